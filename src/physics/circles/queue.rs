use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::arena::Wall;

/// What a circle runs into.
#[derive(Clone, Copy, PartialEq)]
pub enum Obstacle {
    /// The end of the stretch of its path that was searched.
    Horizon,
    Wall(Wall),
    /// The ramp with this number.
    Ramp(u32),
    Circle {
        other: u32,
        version: u32,
    },
}

/// Something that will happen to a circle, unless a path in it has another version by then.
#[derive(Clone, Copy, PartialEq)]
pub struct Event {
    pub time: f64,
    pub body: u32,
    pub version: u32,
    pub obstacle: Obstacle,
}

impl Eq for Event {}

/// The earliest event is the greatest.
impl Ord for Event {
    fn cmp(&self, other: &Self) -> Ordering {
        other.time.to_bits().cmp(&self.time.to_bits())
    }
}

impl PartialOrd for Event {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// A step is cut into this many slots of time.
const SLOTS: usize = u32::BITS as usize;

/// Events in order of time, which must not be negative: a calendar queue. They wait unsorted until
/// their slot comes up, and in a dense gas most are void by then.
#[derive(Default)]
pub struct Queue {
    /// The events of the slots that were opened.
    soon: BinaryHeap<Event>,
    later: [Vec<Event>; SLOTS],
    /// A bit for each of those that has any.
    filled: u32,
    opened: usize,
    slots_per_unit: f64,
}

impl Queue {
    /// Empties the queue, for a step of this `duration`.
    pub fn reset(&mut self, duration: f64) {
        self.soon.clear();
        while self.filled != 0 {
            self.later[self.filled.trailing_zeros() as usize].clear();
            self.filled &= self.filled - 1;
        }
        (self.opened, self.slots_per_unit) = (0, SLOTS as f64 / duration);
    }

    pub fn push(&mut self, event: Event) {
        debug_assert!(event.time >= 0.0, "an event lies before the step");
        match self.slot(event.time) {
            slot if slot < self.opened => self.soon.push(event),
            slot => {
                self.later[slot].push(event);
                self.filled |= 1 << slot;
            }
        }
    }

    /// Takes the first event up to `limit` that `holds`, and drops those before it.
    pub fn pop(&mut self, limit: f64, mut holds: impl FnMut(&Event) -> bool) -> Option<Event> {
        loop {
            while self.soon.is_empty() && self.opened <= self.slot(limit) {
                // The empty slots on the way are opened at once.
                let slot = (self.filled.trailing_zeros() as usize).min(self.slot(limit));
                (self.soon).extend(self.later[slot].drain(..).filter(&mut holds));
                (self.opened, self.filled) = (slot + 1, self.filled & !(1 << slot));
            }
            self.soon.peek().filter(|event| event.time <= limit)?;
            if let Some(event) = self.soon.pop().filter(&mut holds) {
                return Some(event);
            }
        }
    }

    fn slot(&self, time: f64) -> usize {
        ((time * self.slots_per_unit) as usize).min(SLOTS - 1)
    }
}
