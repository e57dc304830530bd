//! What a search finds, and what that is called.

use super::eclipse::{Eclipse, Extent};
use super::passage::Passage;
use crate::physics::orbital::Particle;
use crate::runtime::Strings;
use crate::scenes::orbits::model::NamedWorld;

crate::choices! {
    /// What happens.
    pub enum EventKind {
        /// The Sun or the Moon is eclipsed.
        Eclipse = "eclipse",
        /// A body is opposite the Sun, in apparent ecliptic longitude.
        Opposition = "opposition",
        /// It crosses the Sun's disc.
        Transit = "transit",
        /// Two bodies pass each other in the sky.
        Conjunction = "conjunction",
        /// They are at their nearest in space.
        Approach = "approach",
    }
}

/// Something that happens in the sky.
#[derive(Clone, Copy, Debug)]
pub struct Event {
    /// What it is.
    pub kind: EventKind,
    /// When it is. For an eclipse that an observer sees, this is the best moment there.
    pub time: f64,
    /// The body that it is about, and the one that it meets or is opposite to.
    pub bodies: [Particle; 2],
    /// The metres between the two at an approach, or the degrees at a conjunction or a transit.
    pub gap: Option<f64>,
    /// The eclipse as a whole.
    pub eclipse: Option<Eclipse>,
    /// An eclipse as the observer sees it, or a transit.
    pub passage: Option<Passage>,
    /// When the observer sees it best, if at all.
    pub seen_at: Option<f64>,
}

impl Event {
    /// Its name for a reader of `strings`.
    pub fn title(&self, world: NamedWorld, strings: &Strings) -> String {
        if let Some(eclipse) = self.eclipse {
            let (of, adjective) = if eclipse.is_solar {
                ("sun.", " solar")
            } else {
                ("moon.", " lunar")
            };
            let extent = self.extent_seen().unwrap_or(eclipse.extent).name();
            let mut english = [extent, adjective, " eclipse"].concat();
            english[..1].make_ascii_uppercase();
            return strings
                .get(&["eclipse.", of, extent].concat(), &english)
                .into();
        }
        let english = match self.kind {
            EventKind::Opposition => "{0} at opposition",
            EventKind::Transit => "{0} crosses the Sun",
            EventKind::Conjunction => "{0} beside {1}",
            _ => "{0} nearest to {1}",
        };
        let [body, other] = self.bodies.map(|body| world.label(body.id).shown(strings));
        let words = strings.get(&["event.", self.kind.name()].concat(), english);
        words.replace("{1}", &other).replacen("{0}", &body, 1)
    }

    /// The passage that the observer sees.
    pub fn local(&self) -> Option<Passage> {
        self.seen_at.and(self.passage)
    }

    /// A speed at which it can be watched.
    pub fn warp(&self) -> f64 {
        let passing = self.bodies[0].relative_to(&self.bodies[1]);
        match self.kind {
            // The bodies move by their own distance in some ten seconds.
            EventKind::Approach => {
                (0.1 * passing.position.length() / passing.velocity.length()).clamp(1e-18, 1e18)
            }
            EventKind::Eclipse if self.seen_at.is_some() => 60.0,
            _ => 600.0,
        }
    }

    /// The time to go to. For the sake of a private place it is `coarse`: to the minute, unless that
    /// could miss totality.
    pub fn time_to_show(&self, is_coarse: bool) -> f64 {
        let central = self.passage.and_then(|passage| passage.central);
        let grain = if central.is_some_and(|[begins, ends]| ends - begins < 90.0) {
            10.0
        } else {
            60.0
        };
        match self.seen_at {
            Some(time) if is_coarse => (time / grain).round() * grain,
            seen_at => seen_at.unwrap_or(self.time),
        }
    }

    /// What is total only under the horizon is partial to the observer.
    fn extent_seen(&self) -> Option<Extent> {
        let passage = self.passage?;
        Some(match passage.central {
            Some([begins, ends]) if !(begins..=ends).contains(&passage.time()) => Extent::Partial,
            _ => passage.extent,
        })
    }
}
