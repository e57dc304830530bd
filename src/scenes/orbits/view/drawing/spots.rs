//! Sorts the bodies into spots, which are drawn with care, and specks.

use crate::physics::orbital::{Particle, sort_by};
use crate::raster::specks::Speck;
use crate::scenes::orbits::model::{Label, solar};
use crate::scenes::orbits::view::Picture;
use crate::view::{Colour, Theme};
use glam::{DVec2, DVec3};

/// A body of a crowd is a speck below this radius in pixels.
const SPECK: f64 = 1.8;
/// Specks whose colour nobody chose share this one, or a belt would be confetti.
const DUST: [u8; 3] = [214, 202, 184];
/// A marker this near to that of a weightier body, in pixels, would only stain it.
const HIDDEN: f64 = 2.0;

/// A body on screen.
#[derive(Clone, Copy)]
pub struct Spot<'a> {
    pub particle: Particle,
    /// Its pixel, and as z its nearness.
    pub centre: DVec3,
    /// Its true radius in pixels, or that of its marker if that is larger.
    pub radius: f64,
    pub is_true_size: bool,
    pub is_featured: bool,
    /// For lines and dots: it stands out from the ground.
    pub colour: Colour,
    /// For its surface.
    pub own_colour: Colour,
    pub name: &'a str,
}

pub struct Sorted<'a> {
    /// The chosen one first, and then the heaviest.
    pub spots: Vec<Spot<'a>>,
    pub specks: Vec<Speck>,
}

impl Spot<'_> {
    pub fn at(&self) -> DVec2 {
        self.centre.truncate()
    }

    /// The planet whose looks it has, if any.
    pub fn planet(&self) -> &str {
        planet(self.name, &self.particle)
    }
}

/// `name`, if `body` also has the size of that planet. A mere namesake does not get its looks.
pub fn planet<'a>(name: &'a str, body: &Particle) -> &'a str {
    let is_its_size = |radius: f64| (body.radius / radius - 1.0).abs() < 0.05;
    match solar::radius_of(name).is_some_and(is_its_size) {
        true => name,
        false => "",
    }
}

pub fn sort<'a>(picture: &Picture<'a>, theme: &Theme) -> Sorted<'a> {
    let total: f64 = picture.massive.iter().map(|body| body.mass.abs()).sum();
    let per_mass = 1.0 / total.max(f64::MIN_POSITIVE);
    let (viewport, mut inks) = (&picture.view.viewport, Inks::default());
    let mut labels = picture.world.labels.all().iter().peekable();
    let (mut spots, mut specks) = (Vec::new(), Vec::with_capacity(picture.particles.len()));
    for particle in &picture.particles {
        while labels.next_if(|(id, _)| *id < particle.id).is_some() {}
        let own = labels.next_if(|(id, _)| *id == particle.id);
        let label = own.map_or(Label::UNKNOWN, |(_, label)| label);
        let is_featured = picture.featured.contains(particle.id);
        let root_share = (particle.mass.abs() * per_mass).min(1.0).sqrt();
        let marker = match is_featured {
            true => 2.0 + 5.0 * root_share.sqrt().sqrt(),
            false => 0.9 + 5.0 * root_share,
        };
        let (centre, size) = (
            picture.view.project(particle.position),
            particle.radius * viewport.scale,
        );
        let radius = if size > marker { size } else { marker };
        if !is_featured && !viewport.shows(centre.truncate(), 5.0 * radius) {
            continue;
        }
        let is_dust = radius < SPECK && label.has_stock_colour(particle.id);
        let rgb = inks.get(if is_dust { DUST } else { label.colour }, theme);
        if radius < SPECK {
            specks.push(Speck {
                centre,
                radius: radius as f32,
                rgb,
            });
        } else {
            spots.push(Spot {
                particle: *particle,
                centre,
                radius,
                is_true_size: size > marker,
                is_featured,
                colour: Colour::rgb(rgb),
                own_colour: Colour::rgb(lifted(label.colour)),
                name: &label.name,
            });
        }
    }
    sort_by(&mut spots, |spot| match picture.is_chosen(&spot.particle) {
        true => f64::NEG_INFINITY,
        false => -spot.particle.mass.abs(),
    });
    Sorted { spots, specks }
}

/// The spots that show, the furthest first. Of two that are as near, the weightier is on top.
pub fn back_to_front<'a>(spots: &'a [Spot], picture: &Picture) -> Vec<&'a Spot<'a>> {
    let mut shown: Vec<&Spot> = Vec::new();
    for spot in spots {
        let hides = |other: &&Spot| other.centre.distance_squared(spot.centre) < HIDDEN * HIDDEN;
        let is_hidden = spot.is_featured && !spot.is_true_size && shown.iter().any(hides);
        if !is_hidden
            && picture
                .view
                .viewport
                .shows(spot.at(), 2.5 * spot.radius + 35.0)
        {
            shown.push(spot);
        }
    }
    shown.reverse();
    sort_by(&mut shown, |spot| spot.centre.z);
    shown
}

/// Files ask for pure blue and even black, which would vanish against the night sky.
pub fn lifted(rgb: [u8; 3]) -> [u8; 3] {
    rgb.map(|channel| channel.max(84))
}

/// The colours that labels come out in, remembered because a crowd has few.
#[derive(Default)]
struct Inks([Option<([u8; 3], [u8; 3])>; 32]);

impl Inks {
    #[inline]
    fn get(&mut self, asked: [u8; 3], theme: &Theme) -> [u8; 3] {
        if !theme.is_light {
            return lifted(asked);
        }
        let slot =
            &mut self.0[(Colour::rgb(asked).to_hex().wrapping_mul(0x9e37_79b1) >> 27) as usize];
        slot.take_if(|known| known.0 != asked);
        slot.get_or_insert_with(|| (asked, theme.legible(Colour::rgb(asked)).rgb))
            .1
    }
}
