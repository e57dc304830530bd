/// What a circle runs into.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Meeting {
    /// The end of the stretch of its path that was searched.
    Nothing,
    Wall {
        axis: u8,
    },
    Circle {
        other: u32,
        impacts: u32,
    },
}

/// The next thing that happens to a circle. It is void once a circle in it has had more impacts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Event {
    /// The bits of a time, which sort as the time does because it is not negative.
    pub time: u64,
    pub body: u32,
    pub impacts: u32,
    pub meeting: Meeting,
}
