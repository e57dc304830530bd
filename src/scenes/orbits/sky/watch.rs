//! One thing that a search looks out for: the sign that it has happened, and what it then was.

use super::earth::{Observer, ecliptic_pole};
use super::eclipse::{self, Eclipse};
use super::event::{Event, EventKind};
use super::passage::{Cover, Passage};
use super::query::Query;
use super::roles::Sky;
use super::scout::{Scout, drifted, with_rate};
use super::sighting::{apparent, bearing};
use glam::DVec3;

/// Bodies that come within this many degrees have met, even if neither passes the other.
const MET: f64 = 5.0;
/// Within this many degrees of the Sun, a conjunction that nobody named is lost in its glare.
const GLARE: f64 = 12.0;
/// A planet is well placed, or just visible, this many degrees up, with the Sun half as far down.
const WELL_PLACED: f64 = 24.0;
const BARELY_PLACED: f64 = 5.0;

#[derive(Clone, Copy)]
pub struct Watch {
    pub kind: EventKind,
    pub ids: [u32; 2],
    /// The widest gap of an approach or a conjunction that counts.
    pub within: f64,
}

impl Watch {
    /// It turns positive at the event. At an opposition it may also turn negative.
    pub fn signal(&self, sky: Option<Sky>, scout: &Scout) -> Option<f64> {
        Some(match self.kind {
            EventKind::Eclipse => eclipse::signal(sky?, scout)?,
            EventKind::Approach => scout.parting(self.ids)?,
            EventKind::Opposition => {
                let [body, sun] = self.ways(sky?, scout, 0.0)?;
                body.cross(sun).dot(ecliptic_pole(scout.time()))
            }
            EventKind::Conjunction | EventKind::Transit => {
                let apart = |seconds| self.ways(sky?, scout, seconds).map(|[a, b]| a - b);
                with_rate(&apart).map(|[offset, rate]| offset.dot(rate))?
            }
        })
    }

    /// The event between two `looks`, at which its signal had these `values`.
    pub fn between(
        &self,
        sky: Option<Sky>,
        query: &Query,
        looks: [&Scout; 2],
        values: [f64; 2],
    ) -> Option<Event> {
        let is_rising = (values[1] - values[0]) * query.direction > 0.0;
        let is_promising = (values[0] > 0.0) != (values[1] > 0.0)
            && match self.kind {
                EventKind::Opposition => true,
                EventKind::Eclipse => {
                    is_rising
                        && eclipse::is_in_season(sky?, looks)?
                        && query.is_solar.is_none_or(|is_solar| {
                            let shadow = sky
                                .and_then(|sky| eclipse::shadow_among(sky, &looks[0].bodies, 0.0));
                            shadow.is_some_and(|(_, target)| is_solar == (target.id == self.ids[1]))
                        })
                }
                _ => is_rising,
            };
        let signal = |scout: &Scout| self.signal(sky, scout);
        self.judge(
            sky,
            query,
            &is_promising.then(|| looks[0].crossing(looks[1], &signal))??,
        )
    }

    /// The event where `scout` is, if that is one.
    pub fn judge(&self, sky: Option<Sky>, query: &Query, scout: &Scout) -> Option<Event> {
        let mut event = Event {
            kind: self.kind,
            time: scout.time(),
            bodies: [*scout.body(self.ids[0])?, *scout.body(self.ids[1])?],
            gap: None,
            eclipse: None,
            passage: None,
            seen_at: None,
        };
        let ([body, other], observer) = (event.bodies, query.observer);
        if self.kind == EventKind::Approach {
            event.gap = Some(body.position.distance(other.position));
            return (event.gap <= Some(self.within)).then_some(event);
        }
        let (sky, [to_body, to_other]) = (sky?, self.ways(sky?, scout, 0.0).unwrap_or_default());
        let apart = degrees_between(to_body, to_other);
        match self.kind {
            EventKind::Eclipse => {
                let eclipse = Eclipse::at(sky, scout)?;
                query
                    .is_solar
                    .is_none_or(|is_solar| is_solar == eclipse.is_solar)
                    .then_some(())?;
                let cover = Cover::of(sky, &eclipse)?;
                event.passage = observer.and_then(|_| Passage::of(sky, observer, scout, cover));
                event.seen_at = event.passage.map(|passage| passage.time());
                (event.time, event.eclipse) = (event.seen_at.unwrap_or(event.time), Some(eclipse));
            }
            EventKind::Transit => {
                let eye = scout.body(sky.earth)?.position;
                let [near, far] = [body, other].map(|body| body.position.distance(eye));
                (near < far && apart.to_radians() < 1.01 * other.radius / far + body.radius / near)
                    .then_some(())?;
                let passage = |observer| Passage::of(sky, observer, scout, Cover::OfSun(body.id));
                let seen = observer.and_then(|_| passage(observer));
                event.seen_at = seen.map(|passage| passage.time());
                (event.passage, event.gap) = (Some(seen.or_else(|| passage(None))?), Some(apart));
            }
            EventKind::Conjunction => {
                let sun = apparent(scout.body(sky.earth)?, scout.body(sky.sun)?);
                let has_passed = (to_body - to_other).normalize_or_zero().z.abs() > 0.7;
                let is_lost = self.within.is_finite() && degrees_between(to_body, sun) < GLARE;
                (apart <= self.within && (apart < MET || has_passed) && !is_lost).then_some(())?;
                event.gap = Some(apart);
            }
            _ => (to_body.truncate().dot(to_other.truncate()) < 0.0).then_some(())?,
        }
        if matches!(self.kind, EventKind::Conjunction | EventKind::Opposition) {
            event.seen_at =
                observer.and_then(|observer| best_moment(sky, observer, scout, body.id));
        }
        (event.seen_at.is_some() || !query.must_be_seen).then_some(event)
    }

    /// Unit vectors to its two bodies from the centre of Earth, once all have drifted for some `seconds`.
    fn ways(&self, sky: Sky, scout: &Scout, seconds: f64) -> Option<[DVec3; 2]> {
        let eye = drifted(scout.body(sky.earth)?, seconds);
        let way = |id| apparent(&eye, &drifted(scout.body(id)?, seconds)).try_normalize();
        Some([way(self.ids[0])?, way(self.ids[1])?])
    }
}

fn degrees_between(a: DVec3, b: DVec3) -> f64 {
    libm::atan2(a.cross(b).length(), a.dot(b)).to_degrees()
}

/// The time within half a day when the body `id` stands best in a dark sky, if it ever does.
fn best_moment(sky: Sky, observer: Observer, scout: &Scout, id: u32) -> Option<f64> {
    let (mut best, mut best_score) = (None, f64::NEG_INFINITY);
    for quarter in -50..=50 {
        let seconds = 900.0 * f64::from(quarter);
        let site = observer.on(
            &drifted(scout.body(sky.earth)?, seconds),
            scout.time() + seconds,
        );
        let altitude = |id| {
            Some(
                bearing(
                    &site,
                    apparent(&site.eye, &drifted(scout.body(id)?, seconds)),
                )[1],
            )
        };
        let placing = altitude(id)?
            .min(-2.0 * altitude(sky.sun)?)
            .min(WELL_PLACED);
        // Of moments that are as good, the nearest.
        let score = placing - 1e-5 * seconds.abs();
        if placing > BARELY_PLACED && score > best_score {
            (best, best_score) = (Some(scout.time() + seconds), score);
        }
    }
    best
}
