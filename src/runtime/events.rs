use std::collections::VecDeque;

/// A headless user may never read events, so only the newest are kept.
const CAPACITY: usize = 1024;

/// Something that happened, for the page to act on after the tick.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    /// Its type, such as `merge`.
    pub name: &'static str,
    /// Its named numbers.
    pub fields: Vec<(&'static str, f64)>,
}

/// The events that a scene has queued. Rust never calls back into the page.
#[derive(Clone, Debug, Default)]
pub struct Events(VecDeque<Event>);

impl Events {
    /// Queues an event.
    pub fn push(&mut self, name: &'static str, fields: &[(&'static str, f64)]) {
        if self.0.len() == CAPACITY {
            self.0.pop_front();
        }
        let fields = fields.into();
        self.0.push_back(Event { name, fields });
    }

    /// Hands over the queued events, oldest first.
    pub fn drain(&mut self) -> impl Iterator<Item = Event> + '_ {
        std::iter::from_fn(|| self.0.pop_front())
    }
}
