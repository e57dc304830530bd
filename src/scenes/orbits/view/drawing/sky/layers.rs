//! The order of things in the sky, and their names.

use super::air::Air;
use super::{horizon, lights, stars};
use crate::runtime::Frame;
use crate::scenes::orbits::sky::HORIZON;
use crate::scenes::orbits::view::{Dome, Picture};
use crate::view::kit::{Area, Placer, write};
use crate::view::{Align, Colour, Font, Painter, Pen, Theme};
use glam::DVec2;

const FONT: Font = Font::new(12, Align::Centre);
/// The name of a silhouette of fewer pixels in radius lies on the Sun.
const SMALL_DISC: f64 = 20.0;

/// Returns where each body and each name is.
pub fn draw(
    painter: &mut dyn Painter,
    frame: &Frame,
    picture: &Picture,
    dome: &Dome,
) -> Vec<(Area, u32)> {
    let has_ground = picture.observer.is_some();
    let air = Air::of(picture, dome);
    air.draw(painter, dome);
    let star_names = stars::draw(painter, dome, air.starlight());
    let lights = lights::draw(painter, picture, dome, &air);
    let mut placer = Placer::new(Area::between(DVec2::ZERO, dome.size));
    picture.covered.iter().for_each(|&area| placer.take(area));
    // The Sun's name must not lie on the Moon.
    for light in lights
        .iter()
        .filter(|light| light.is_silhouette && light.radius >= SMALL_DISC)
    {
        placer.take(Area::around(light.at, 0.8 * light.radius));
    }
    // Whoever looks at the ground wants to know what is under it.
    let is_see_through = !has_ground || dome.gaze.altitude < HORIZON;
    if has_ground {
        horizon::draw(
            painter,
            dome,
            &air,
            is_see_through,
            frame.strings,
            &mut placer,
        );
    }
    let floor = if is_see_through {
        -1.0
    } else {
        HORIZON.to_radians()
    };
    let mut name = |painter: &mut dyn Painter, text: &str, at: DVec2, gap: f64, colour: Colour| {
        if !picture.study.marks.names {
            return None;
        }
        let half = 0.5 * DVec2::new(painter.text_width(text, FONT), FONT.size.into()) + 2.0;
        let area = placer.place_beside(half, at, gap, &Placer::SIDES)?;
        write(painter, text, area.middle, FONT, colour);
        Some(area)
    };
    // The sky has its own colours in any theme.
    let (accent, mut drawn) = (Theme::DARK.accent, Vec::new());
    for light in lights.iter().filter(|light| light.height >= floor) {
        let is_chosen = picture.is_chosen(&light.body);
        if is_chosen && light.radius < 14.0 {
            painter.ring(
                light.at,
                light.radius + 5.0,
                Pen::new(accent.with_alpha(0.9), 1.25),
            );
        }
        let text = picture.world.label(light.body.id).shown(frame.strings);
        let colour = match (
            is_chosen,
            light.is_silhouette && light.radius < SMALL_DISC && dome.gaze.field < 2.0,
        ) {
            (true, _) => accent,
            (_, true) => Colour::hex(0),
            _ => Colour::WHITE.with_alpha(0.9),
        };
        let area = name(
            painter,
            &text,
            light.at,
            light.radius + if is_chosen { 8.0 } else { 4.0 },
            colour,
        );
        let areas = [Some(Area::around(light.at, light.radius)), area];
        drawn.extend(
            areas
                .into_iter()
                .flatten()
                .map(|area| (area, light.body.id)),
        );
    }
    for (text, at, height) in star_names {
        let colour = Theme::DARK.muted.with_alpha(0.85 * air.starlight());
        if height >= floor && air.starlight() > 0.3 {
            name(
                painter,
                frame.strings.get(&["name.", text].concat(), text),
                at,
                5.0,
                colour,
            );
        }
    }
    drawn
}
