use glam::DVec2;

/// Steps that the survivor of a merge flashes white.
pub const FLASH_LIFE: u8 = 14;

/// What a ripple marks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    Merge,
    Launch,
}

impl Cause {
    pub fn life(self) -> u8 {
        match self {
            Self::Merge => 35,
            Self::Launch => 20,
        }
    }
}

/// Rings that spread from where something happened. They age by steps, so a pause freezes them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ripple {
    pub cause: Cause,
    pub centre: DVec2,
    pub radius: f64,
    pub age: u8,
}
