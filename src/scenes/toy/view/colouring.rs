//! Which colour an orb is drawn in.

use crate::scenes::toy::model::{Class, Orb};
use crate::view::{Colour, Theme};

/// The speed, in px a frame, at which a small orb is at its hottest.
const HOTTEST: f64 = 3.0;

/// Its own colour, else its turn in the page's `palette`, else the theme's for its mass and speed.
pub fn colour_of(orb: &Orb, palette: &[Colour], theme: &Theme) -> Colour {
    if let Some(own) = &orb.look.colour {
        return own.colour();
    }
    if !palette.is_empty() {
        return palette[orb.id.wrapping_sub(1) as usize % palette.len()];
    }
    let heat = (orb.body.velocity.length() / HOTTEST).min(1.0);
    let (hue, saturation, lightness) = match (orb.class(), theme.is_light) {
        (Class::Star, false) => (45.0, 90.0, 72.0),
        (Class::Giant, false) => (30.0, 85.0, 65.0),
        (Class::Small, false) => (220.0 - heat * 180.0, 70.0 + heat * 20.0, 65.0 + heat * 15.0),
        (Class::Star, true) => (28.0, 100.0, 44.0),
        (Class::Giant, true) => (12.0, 85.0, 50.0),
        // Green and yellow turn muddy when dark enough for white, so heat goes by way of violet.
        (Class::Small, true) => (205.0 + heat * 150.0, 82.0, 44.0 + heat * 6.0),
    };
    Colour::hsl(hue, saturation, lightness)
}
