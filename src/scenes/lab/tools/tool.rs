use glam::DVec2;

use crate::scenes::lab::view::Grip;

/// What a pointer or the keyboard's cursor is doing.
#[derive(Clone, Copy, Debug)]
pub enum Tool {
    /// Holding a ball.
    Carry {
        /// Which ball.
        id: u32,
        /// From the pointer to its centre.
        offset: DVec2,
        /// Where it is wanted, once the press has become a drag.
        target: Option<DVec2>,
        /// Whether time has moved since then. If it never does, the ball is simply put there.
        is_pulled: bool,
    },
    /// Holding a handle, such as the tip of a ball's arrow.
    Adjust(Grip),
    /// Holding one end of the ruler.
    Measure {
        /// Where the other end stays.
        fixed: DVec2,
    },
    /// Choosing where a new ball goes, and how fast.
    Aim,
}
