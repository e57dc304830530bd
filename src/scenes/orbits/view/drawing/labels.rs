//! The names of the bodies, the captions of overlays, and the signposts to those out of view.

use super::bodies;
use super::figure::{Caption, Figure};
use super::spots::Spot;
use crate::view::kit::{Area, Placer, write};
use crate::view::{Align, Font, Painter, Theme};
use glam::DVec2;

/// A name that more bodies share than this, such as "asteroid", tells the reader nothing.
const MAX_NAMESAKES: usize = 3;
/// A globe with a radius of more pixels than this may have names written across it.
const BACKDROP: f64 = 40.0;
/// Where a caption that belongs on its point may go instead, in half lines up or down.
const NUDGES: [f64; 5] = [0.0, -1.0, 1.0, -2.0, 2.0];

/// Names the bodies in order of rank, each on the first side that is free, or not at all. The
/// figure's captions come between those in view and the signposts. Returns where each name is.
pub fn draw(
    painter: &mut dyn Painter,
    figure: &Figure,
    spots: &[Spot],
    has_signposts: bool,
) -> Vec<(Area, u32)> {
    let (picture, theme) = (figure.picture, figure.theme);
    let (viewport, mut names) = (&picture.view.viewport, Vec::new());
    let font = Font::new(if theme.is_light { 15 } else { 12 }, Align::Centre);
    let featured = spots.iter().filter(|spot| spot.is_featured);
    let (inside, outside): (Vec<Spot>, Vec<Spot>) = featured
        .clone()
        .partition(|spot| viewport.shows(spot.at(), spot.radius));
    let posts = outside.iter().filter(|_| has_signposts).filter_map(|spot| {
        Some(Spot {
            centre: picture.signpost(&spot.particle)?.extend(0.0),
            radius: 4.0,
            ..*spot
        })
    });
    let places: Vec<Spot> = inside.iter().copied().chain(posts).collect();
    let mut placer = placer_among(figure, &inside);
    for rank in 0..=places.len() {
        for caption in figure.captions.iter().filter(|_| rank == inside.len()) {
            draw_caption(painter, &mut placer, caption, font, theme);
        }
        let Some(spot) = places.get(rank) else {
            break;
        };
        let (is_chosen, is_post) = (picture.is_chosen(&spot.particle), rank >= inside.len());
        let hides = |over: &Spot| {
            let is_backdrop = over.radius > BACKDROP && spot.centre.z > over.centre.z;
            over.at().distance(spot.at()) < over.radius + 3.0 && !is_backdrop
        };
        let own_area = Area::around(spot.at(), spot.radius);
        let is_hidden = places[..rank].iter().any(hides) || (is_post && placer.is_taken(&own_area));
        let is_unwanted = !is_post && !picture.study.marks.names;
        let namesakes = featured
            .clone()
            .filter(|other| other.name == spot.name)
            .count();
        if spot.name.is_empty()
            || is_hidden
            || is_unwanted
            || (namesakes > MAX_NAMESAKES && !is_chosen)
        {
            continue;
        }
        let text = (picture.world.label(spot.particle.id)).shown(figure.notation.strings);
        let gap = bodies::reach(spot) + if is_chosen { 7.0 } else { 3.0 };
        let half = half_of(painter, &text, font);
        let Some(area) = placer.place_beside(half, spot.at(), gap, &Placer::SIDES) else {
            continue;
        };
        let colour = match (is_chosen, is_post) {
            (true, _) => theme.accent,
            (_, true) => theme.muted,
            _ => theme.ink.with_alpha(0.85),
        };
        write(painter, &text, area.middle, font, colour);
        names.push((area, spot.particle.id));
        if is_post {
            placer.take(own_area);
            let outward = (spot.at() - 0.5 * viewport.size).normalize_or_zero();
            let tip = [(4.0, 0.0), (-3.0, 3.5), (-3.0, -3.5)]
                .map(|corner| spot.at() + outward.rotate(corner.into()));
            painter.polygon(&tip, spot.colour.with_alpha(0.8));
        }
    }
    names
}

/// What words must keep off: the page, the bodies in view, the figure's marks and its arrows.
fn placer_among(figure: &Figure, spots: &[Spot]) -> Placer {
    let picture = figure.picture;
    let mut placer = Placer::new(Area::between(DVec2::ZERO, picture.view.viewport.size));
    picture.covered.iter().for_each(|&area| placer.take(area));
    for spot in spots.iter().filter(|spot| spot.radius <= BACKDROP) {
        placer.take(Area::around(spot.at(), spot.radius));
    }
    for caption in figure.captions.iter().filter(|caption| caption.gap > 0.0) {
        placer.take(Area::around(caption.at, 3.0));
    }
    figure.arrows.iter().for_each(|&arrow| placer.avoid(arrow));
    placer
}

/// On its own side if that is free, or else on the nearest to it that is.
fn draw_caption(
    painter: &mut dyn Painter,
    placer: &mut Placer,
    caption: &Caption,
    font: Font,
    theme: &Theme,
) -> Option<()> {
    let Caption { at, gap, .. } = *caption;
    let half = half_of(painter, &caption.text, font);
    let area = if gap == 0.0 {
        placer.place_beside(half, at, gap, &NUDGES.map(|nudge| DVec2::Y * nudge))?
    } else {
        let area = placer.place_beside(half, at, gap, &Placer::sides_towards(caption.side))?;
        // Lines that run behind it would strike it out.
        let plate = half * DVec2::new(1.0, 0.8);
        painter.rect(
            area.middle - plate,
            2.0 * plate,
            theme.ground.with_alpha(0.6),
        );
        area
    };
    write(painter, &caption.text, area.middle, font, caption.colour);
    Some(())
}

/// With a little air on all sides.
fn half_of(painter: &mut dyn Painter, text: &str, font: Font) -> DVec2 {
    0.5 * DVec2::new(painter.text_width(text, font), font.size.into()) + 2.0
}
