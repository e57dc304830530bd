//! How hard each day of the week is.

/// The masses of a solution's wells, in the order in which the dot meets them. Those with the same
/// sign turn it the same way.
pub type Figure = &'static [f64];

/// What is asked of one day's level.
pub struct Grade {
    /// The weeks take these in turn. Their length is the par.
    pub figures: &'static [Figure],
    /// The solution still wins with every well this far off, in px.
    pub slip: f64,
    /// How far the walls keep from the winning flights, in px.
    pub room: f64,
    /// Whether the wells are handed out by mass, which leaves their order to the player.
    pub hides_order: bool,
}

/// From Monday to Sunday.
#[rustfmt::skip]
pub const WEEK: [Grade; 7] = [
    Grade { slip: 7.0, room: 60.0, hides_order: false, figures: &[&[0.5], &[1.0], &[0.5]] },
    Grade { slip: 4.0, room: 30.0, hides_order: false, figures: &[&[2.0], &[1.0], &[2.0]] },
    Grade { slip: 3.5, room: 28.0, hides_order: false, figures: &[
        &[0.5, -0.5], &[0.5, 0.5], &[0.5, -1.0],
    ] },
    Grade { slip: 3.0, room: 24.0, hides_order: false, figures: &[
        &[0.5, -2.0], &[1.0, -1.0], &[0.5, 1.0], &[1.0, -2.0], &[1.0, -0.5],
    ] },
    Grade { slip: 3.0, room: 20.0, hides_order: true, figures: &[
        &[2.0, 2.0], &[2.0, -2.0], &[1.0, 2.0], &[2.0, -1.0], &[0.5, 2.0],
    ] },
    Grade { slip: 3.0, room: 20.0, hides_order: false, figures: &[
        &[0.5, -0.5, 0.5], &[0.5, -0.5, -1.0], &[1.0, -0.5, -0.5], &[0.5, 0.5, -1.0],
        &[0.5, -1.0, 0.5],
    ] },
    Grade { slip: 3.0, room: 18.0, hides_order: true, figures: &[
        &[0.5, -1.0, 1.0], &[1.0, -1.0, -1.0], &[0.5, -2.0, 1.0], &[0.5, -1.0, -1.0],
        &[0.5, 0.5, -2.0], &[1.0, -1.0, 0.5], &[0.5, -2.0, 0.5],
    ] },
];
