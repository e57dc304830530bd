//! A problem in SI, played with its books checked at every step.

use gravity_toy::physics::Body;
use gravity_toy::runtime::Player;
use gravity_toy::scenes::lab::{Happening, Lab, Occasion, World};

use super::user::{opened, player};

pub const G: f64 = 9.81;

pub struct Problem(pub Player<Lab>);

impl Problem {
    /// On Earth, without bounce, in a box of 100 by 50 m, unless these `keys` say otherwise.
    pub fn new(keys: &str) -> Self {
        let usual = r#""units": "si", "gravity": "earth", "restitution": 0, "box": {"width": 100, "height": 50}"#;
        Self(opened(&format!("{{{usual}, {keys}}}")))
    }

    pub fn lesson(name: &str) -> Self {
        Self(player(name, 1))
    }

    pub fn world(&self) -> &World {
        self.0.scene().world()
    }

    pub fn ball(&self, index: usize) -> Body {
        self.world().bodies()[index]
    }

    /// Plays in real time, and with books that balance.
    #[track_caller]
    pub fn play(mut self, seconds: f64) -> Self {
        for _ in 0..(60.0 * seconds).round() as u32 {
            let before = self.world().frame();
            self.0.step(1);
            let reading = self.world().reading();
            let scale = reading.books.initial.abs() + reading.books.added.abs() + 1e-3;
            assert!(
                reading.error().abs() < 1e-8 * scale,
                "{before}: {reading:?}"
            );
            assert_eq!(self.world().frame(), before + 1.0);
        }
        self
    }

    pub fn all(&self, occasion: Occasion) -> Vec<Happening> {
        let all = self.0.scene().measurements().happenings().into_iter();
        (all.map(|(_, happening)| happening.clone())
            .filter(|one| one.occasion == occasion))
        .collect()
    }

    /// Checks these `figures` of the happening that is at `place` among those of its kind.
    #[track_caller]
    pub fn assert_told(&self, occasion: Occasion, place: usize, figures: &[(&str, f64)]) {
        let all = self.all(occasion);
        let happening = all
            .get(place)
            .unwrap_or_else(|| panic!("no {occasion:?} {place}"));
        for &(name, expected) in figures {
            let told = happening.figure(name).unwrap_or(happening.seconds);
            assert!(
                is_close(told, expected),
                "{name} is not {expected} in {happening:?}"
            );
        }
    }

    /// Checks the size of some forces on the ball with `id`.
    #[track_caller]
    pub fn assert_forces(&self, id: u32, sizes: &[(&str, f64)]) {
        use gravity_toy::physics::mechanics::Forces;
        let forces = self.world().forces(id).unwrap();
        for (name, expected) in sizes {
            let kind = Forces::NAMES
                .iter()
                .position(|known| known == name)
                .unwrap();
            assert!(
                is_close(forces.0[kind].length(), *expected),
                "{name} is not {expected} in {forces:?}"
            );
        }
    }
}

fn is_close(value: f64, expected: f64) -> bool {
    (value - expected).abs() <= 1e-8 * expected.abs().max(1.0)
}

#[track_caller]
pub fn assert_close(value: f64, expected: f64) {
    assert!(is_close(value, expected), "{value} is not {expected}");
}
