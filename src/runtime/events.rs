/// A headless user may never read events, so the older half goes when there are this many.
const CAPACITY: usize = 4096;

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
pub struct Events(Vec<Event>);

impl Events {
    /// Queues an event.
    pub fn push(&mut self, name: &'static str, fields: &[(&'static str, f64)]) {
        let fields = fields.into();
        self.queue(Event { name, fields });
    }

    /// Queues all those of `later`.
    pub fn append(&mut self, later: Self) {
        later.0.into_iter().for_each(|event| self.queue(event));
    }

    fn queue(&mut self, event: Event) {
        if self.0.len() == CAPACITY {
            self.0 = self.0.split_off(CAPACITY / 2);
        }
        self.0.push(event);
    }

    /// Hands over the queued events, oldest first.
    pub fn drain(&mut self) -> impl Iterator<Item = Event> + '_ {
        std::mem::take(&mut self.0).into_iter()
    }
}
