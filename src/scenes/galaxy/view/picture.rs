//! Decides what picture to make, and when the last one will do.

use glam::DVec2;

use super::backdrop;
use super::camera::Camera;
use crate::limits;
use crate::physics::nbody::Swarm;
use crate::raster::starlight::{Renderer, SKY, Shot};
use crate::runtime::{Error, Frame, Framing, Result, Screen};
use crate::scenes::galaxy::stars::Place;
use crate::view::{Colour, Painter};

/// Drawing costs by the pixel, so a larger or denser canvas gets a stretched picture.
const MAX_LIVE_PIXELS: f64 = 1.5e6;
const MAX_LIVE_RATIO: f64 = 2.0;
const MAX_EXPORT_PIXELS: f64 = 16e6;
/// A body with this part of all mass is drawn with rays. That bounds how many are.
const HEAVY_SHARE: f64 = 0.01;

/// What there is to draw.
pub struct Subject<'a> {
    pub swarm: &'a Swarm,
    pub place: Place,
    /// How many steps a replay has yet to take.
    pub steps_left: u32,
    pub camera: &'a Camera,
    /// The steps since the start, and whether a backdrop has come round to that again.
    pub age: f64,
    pub was_renewed: bool,
}

impl Subject<'_> {
    fn shot(&self, size: DVec2, blend: f64) -> Shot {
        let (recipe, camera) = (self.place.recipe, self.camera);
        let enlargement = (size / camera.viewport.size).min_element();
        let mass = self.swarm.total_mass();
        // Before the first step there is no earlier moment to blend from.
        let is_between_steps = self.place.step > 0 && self.steps_left == 0;
        let lag = if is_between_steps { 1.0 - blend } else { 0.0 };
        // An added galaxy brings its own light, and takes none from the preset's stars.
        let crowd = match recipe.stars() {
            0 => self.swarm.particles().len(),
            stars => stars + self.place.joined,
        };
        Shot {
            size,
            centre: camera.viewport.centre,
            scale: camera.viewport.scale * enlargement,
            tilt: camera.lean(),
            home_scale: camera.home_scale() * enlargement,
            exposure: match camera.framing().backdrop {
                true => backdrop::exposure(self.age - lag, self.was_renewed),
                false => 1.0,
            },
            lag: lag * recipe.settings.dt,
            colouring: camera.look().colouring,
            // That of a circular orbit halfway to the edge of the view.
            usual_speed: (recipe.settings.g * mass / (recipe.layout.preset.extent().y / 4.0))
                .sqrt(),
            crowd,
            heavy_mass: mass * HEAVY_SHARE,
        }
    }
}

/// The size of the picture that `screen` is given.
pub fn live_size(screen: Screen, framing: Framing) -> DVec2 {
    let full = DVec2::from_array(screen.device_size().map(f64::from));
    let most = match framing.backdrop {
        true => backdrop::MAX_PIXELS,
        false => MAX_LIVE_PIXELS,
    };
    let shrink = (most / full.element_product())
        .sqrt()
        .min(MAX_LIVE_RATIO / screen.pixel_ratio);
    (full * shrink.min(1.0)).ceil()
}

/// The size of a picture to export, if there can be one.
pub fn export_size(width: f64, height: f64) -> Result<DVec2> {
    let side = limits!(1, 8192);
    side.check_whole("width", width)?;
    side.check_whole("height", height)?;
    if width * height > MAX_EXPORT_PIXELS {
        return Err(Error::argument("width × height", "at most 16 million"));
    }
    Ok(DVec2::new(width, height))
}

/// All that is in view, in rows of RGBA bytes.
pub fn still(subject: &Subject, size: DVec2) -> Vec<u8> {
    let mut renderer = Renderer::default();
    renderer.render(subject.swarm.particles(), &subject.shot(size, 1.0));
    renderer.rgba
}

/// The picture on the canvas. While a long step is under way, it is shown again and not remade.
#[derive(Default)]
pub struct LivePicture {
    renderer: Renderer,
    shown: Option<(Place, Shot, Camera)>,
}

impl LivePicture {
    /// Whether it holds on to a later moment of the galaxy that a replay has at `place`.
    pub fn is_ahead_of(&self, place: Place) -> bool {
        (self.shown)
            .is_some_and(|(shown, ..)| shown.recipe == place.recipe && shown.step > place.step)
    }

    /// Without a `subject`, it shows the last picture.
    pub fn paint(&mut self, painter: &mut dyn Painter, subject: Option<Subject>, frame: &Frame) {
        if let Some(subject) = subject {
            let size = live_size(frame.screen, subject.camera.framing());
            let shot = subject.shot(size, frame.blend);
            if !self.will_do(&subject, &shot, frame.reduced_motion) {
                self.renderer.render(subject.swarm.particles(), &shot);
                self.shown = Some((subject.place, shot, *subject.camera));
            }
        }
        match self.shown {
            Some((_, shot, _)) => painter.pixels(&self.renderer.rgba, shot.size.x as u32),
            None => painter.rect(DVec2::ZERO, frame.screen.size, Colour::hex(SKY)),
        }
    }

    /// A replay is shown only once it is nearer to its goal than the picture is. Otherwise each step
    /// back would flash up a keyframe, and run forwards from there.
    fn will_do(&self, subject: &Subject, shot: &Shot, stands_still: bool) -> bool {
        let Some((place, old_shot, camera)) = self.shown else {
            return false;
        };
        if subject.steps_left == 0 {
            return (place, old_shot) == (subject.place, *shot);
        }
        let distance = place.step.abs_diff(subject.place.step + subject.steps_left);
        (place.recipe, camera, old_shot.size) == (subject.place.recipe, *subject.camera, shot.size)
            && (stands_still || distance <= subject.steps_left)
    }
}
