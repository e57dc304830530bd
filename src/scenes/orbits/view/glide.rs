use super::projection::Projection;
use crate::view::Tilt;
use glam::DVec2;

/// A glide eases off by a factor of e this many times a second, or less often if it zooms far.
const RATE: f64 = 13.0;
const TURNING_RATE: f64 = 6.0;

/// How the picture still differs from the camera's after a sudden move. The camera itself is
/// there at once, so scripts and saves never see it half way.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Glide {
    /// The logarithm of how much larger things are shown.
    zoom: f64,
    /// How many pixels from the middle the camera's focus is shown.
    shift: DVec2,
    /// How many degrees more the picture is tilted and turned.
    angles: DVec2,
}

impl Glide {
    /// The glide that starts out showing `shown` while the camera has `wanted`.
    pub fn between(shown: &Projection, wanted: &Projection) -> Self {
        let turn = libm::remainder(shown.tilt.turn - wanted.tilt.turn, 360.0);
        Self {
            zoom: libm::log(shown.viewport.scale / wanted.viewport.scale),
            shift: shown.project(wanted.focus).truncate() - 0.5 * shown.viewport.size,
            angles: DVec2::new(shown.tilt.tilt - wanted.tilt.tilt, turn),
        }
    }

    pub fn apply(&self, wanted: &Projection) -> Projection {
        let tilt = Tilt::new(
            wanted.tilt.tilt + self.angles.x,
            wanted.tilt.turn + self.angles.y,
        );
        let scale = wanted.viewport.scale * libm::exp(self.zoom);
        let mut shown =
            Projection::new(wanted.focus, tilt, wanted.axes, scale, wanted.viewport.size);
        shown.viewport.pan(self.shift);
        shown
    }

    /// Eases off about the one pixel that both views share. Returns whether it was moving.
    pub fn ease(&mut self, seconds: f64) -> bool {
        let was_moving = *self != Self::default();
        let left = libm::exp(-RATE / (1.0 + self.zoom.abs()) * seconds);
        self.shift *= match self.zoom.abs() {
            ..1e-6 => left,
            _ => libm::expm1(self.zoom * left) / libm::expm1(self.zoom),
        };
        self.zoom *= left;
        self.angles *= libm::exp(-TURNING_RATE * seconds);
        if self.zoom.abs() < 2e-4 && self.shift.length() < 0.1 && self.angles.length() < 0.02 {
            *self = Self::default();
        }
        was_moving
    }
}
