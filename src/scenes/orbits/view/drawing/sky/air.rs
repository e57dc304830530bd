//! The light of the sky: night, twilight, day, and the dusk of an eclipse.

use crate::physics::orbital::find;
use crate::scenes::orbits::sky::{Discs, apparent};
use crate::scenes::orbits::view::{Dome, Picture};
use crate::view::{Colour, Falloff, Painter};
use glam::{DVec2, DVec3};

const NIGHT: Colour = Colour::hex(0x060a18);
const DAY: Colour = Colour::hex(0x2f68b4);
const DUSK: Colour = Colour::hex(0xf0894a);
static AFTERGLOW: Falloff = Falloff(&[(0.0, 1.0), (0.35, 0.35), (1.0, 0.0)]);

/// The air above an observer.
#[derive(Default)]
pub struct Air {
    /// From 0 at night to 1 by day.
    pub daylight: f64,
    /// The part of the Sun that the Moon covers.
    pub obscuration: f64,
    /// A unit vector to the Sun, and how red the sky is there.
    sun: DVec3,
    redness: f64,
}

impl Air {
    pub fn of(picture: &Picture, dome: &Dome) -> Self {
        let lit = || {
            let (sky, eye) = (picture.sky?, &dome.site.eye);
            let sun = find(&picture.particles, sky.sun)?;
            let moon = sky.moon.and_then(|id| find(&picture.particles, id));
            let obscuration = moon.map_or(0.0, |moon| Discs::of_sun(eye, sun, moon).obscuration());
            let sun = apparent(eye, sun).normalize_or_zero();
            // Without ground there is no air. Twilight ends with the Sun some 14° down.
            let height = picture
                .observer
                .map_or(-1.0, |_| sun.dot(dome.site.axes.z_axis));
            let dawn = ((height + 0.24) / 0.32).clamp(0.0, 1.0);
            Some(Self {
                daylight: dawn * dawn * (0.1 + 0.9 * (1.0 - obscuration).max(0.0).sqrt().sqrt()),
                obscuration,
                sun,
                redness: (1.0 - (height + 0.03).abs() / 0.17).max(0.0),
            })
        };
        lit().unwrap_or_default()
    }

    /// What is `night` at night and `day` by day.
    pub fn between(&self, night: Colour, day: Colour) -> Colour {
        let channel = |index: usize| {
            let [night, day] = [night, day].map(|colour| f64::from(colour.rgb[index]));
            (night + (day - night) * self.daylight) as u8
        };
        Colour::rgb([0, 1, 2].map(channel))
    }

    pub fn colour(&self) -> Colour {
        self.between(NIGHT, DAY)
    }

    /// How well the stars show, from 0 to 1.
    pub fn starlight(&self) -> f64 {
        (1.0 - 1.6 * self.daylight).max(0.0)
    }

    pub fn draw(&self, painter: &mut dyn Painter, dome: &Dome) {
        painter.clear();
        painter.rect(DVec2::ZERO, dome.size, self.colour());
        if let Some(sun) = dome.project(self.sun).filter(|_| self.redness > 0.0) {
            let radius = (0.9 * sun.z).min(2e4);
            painter.glow(
                sun.truncate(),
                radius,
                DUSK.with_alpha(0.55 * self.redness),
                &AFTERGLOW,
            );
        }
    }
}
