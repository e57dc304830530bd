//! When a series stops holding, and what can be told on the way there.

use glam::DVec2;

use super::contact::{Contact, Kind, Mode};
use super::island::{GROUND, Island, STILL};
use super::motion::Stretch;
use super::reactions::mobility;
use super::series::{self, Curve, Series, TERMS};
use super::sign::{Cue, Sign};

/// A quantity is told to have reached zero when it gets this near. So a zero that falls on a frame is
/// told once, whatever the rounding.
const NEAR_ZERO: f64 = 1e-11;

/// Quantities that must stay positive, and the time until the first of them does not.
struct Guards {
    terms: usize,
    span: f64,
    has_event: bool,
}

impl Guards {
    /// One that starts within `tolerance` of zero may go that much further. What follows an event
    /// is then never in doubt.
    #[inline(never)]
    fn keep(&mut self, tolerance: f64, term: &dyn Fn(usize) -> f64) {
        let mut series = collect(self.terms, term);
        series[0] = series[0].max(2.0 * tolerance);
        if let Some(time) = series::first_root(&series[..self.terms], self.span) {
            (self.span, self.has_event) = (time, true);
        }
    }

    /// A length is only a series until its vector has passed through zero.
    #[inline(never)]
    fn keep_direction(&mut self, curve: &[DVec2]) {
        if let Some(lead) = series::lead(curve) {
            let along = |power| {
                curve
                    .get(lead + power)
                    .map_or(0.0, |term: &DVec2| term.dot(curve[lead]))
            };
            self.keep(0.0, &along);
        }
    }

    fn keep_contact(
        &mut self,
        contact: &Contact,
        island: &Island,
        stretch: Stretch,
        tolerance: f64,
    ) {
        let offset = island.offset(contact.balls, contact.point);
        if contact.gap > series::travel(&offset[..stretch.terms], self.span) {
            return;
        }
        if let Kind::Ramp(ramp) = contact.kind {
            // Between its face and its ends, the contact changes its shape.
            let (share, way) = (ramp.share(offset[0] + contact.point), ramp.0[1] - ramp.0[0]);
            let (length, along) = (way.length(), way.normalize());
            for end in [0.0, 1.0] {
                let side = if share > end || share == 0.0 && end == 0.0 {
                    1.0
                } else {
                    -1.0
                };
                self.keep(contact.tolerance, &|power| match power {
                    0 => side * (share - end) * length,
                    _ => side * offset[power].dot(along),
                });
            }
        }
        let force = mobility(island, island.nodes(contact.balls));
        let [pressure, grip] = &contact.forces;
        match contact.mode {
            Mode::Idle => self.keep(contact.tolerance, &|power| match power {
                0 if contact.curvature == 0.0 => contact.gap,
                0 => contact.gap * (1.0 + 0.5 * contact.side() * contact.gap / contact.reach),
                _ if contact.curvature == 0.0 => offset[power].dot(contact.normal),
                _ => 0.5 * contact.side() * series::dot(&offset, &offset, power) / contact.reach,
            }),
            Mode::Sticks => {
                for way in [1.0, -1.0] {
                    let room =
                        |power: usize| contact.friction * pressure[power] + way * grip[power];
                    self.keep(tolerance, &|power| force * room(power));
                }
            }
            Mode::Slides(way) => {
                self.keep(tolerance, &|power| force * pressure[power]);
                if island.friction.resting > 0.0 && contact.is_rough() {
                    let (velocity, tangent) = (
                        &island.balls[contact.balls[0]].velocity,
                        contact.normal.perp(),
                    );
                    let way = if contact.friction > 0.0 {
                        way
                    } else {
                        velocity[0].dot(tangent).signum()
                    };
                    self.keep(STILL, &|power| way * velocity[power].dot(tangent));
                }
            }
        }
    }
}

/// The time until the first event within `stretch`, if there is one. Accelerations up to `tolerance`
/// are none.
#[inline(never)]
pub fn next_event(island: &Island, stretch: Stretch, tolerance: f64) -> Option<f64> {
    let mut guards = Guards {
        // The square of a distance along a parabola has five.
        terms: stretch.terms.max(5),
        span: stretch.span,
        has_event: false,
    };
    for contact in &island.contacts {
        let [first, second] = island.nodes(contact.balls);
        if first != second {
            guards.keep_contact(contact, island, stretch, tolerance);
        }
    }
    for ball in island.balls.iter().filter(|ball| ball.load.drag > 0.0) {
        guards.keep_direction(&ball.velocity[..stretch.terms - 1]);
    }
    for spring in island.springs.iter().filter(|spring| spring.length > 0.0) {
        guards.keep_direction(&spring.offset[..stretch.terms - 1]);
    }
    guards.has_event.then_some(guards.span)
}

/// Tells the tops, turns and passes within `stretch`.
#[inline(never)]
pub fn tell_on_the_way(island: &mut Island, stretch: Stretch) {
    let mut lookout = Lookout {
        stretch,
        ball: GROUND,
        arm: [DVec2::ZERO; TERMS],
        tension: [0.0; TERMS],
    };
    for place in GROUND + 1..island.balls.len() {
        let ball = &island.balls[place];
        // With friction, turning round is an event of its own.
        let is_rubbed = ball.is_carried == Some(true) && island.friction.resting > 0.0;
        let (velocity, axis) = (ball.velocity, usize::from(ball.velocity[0].y != 0.0));
        if !is_rubbed && velocity[0].y >= 0.0 {
            lookout.ball = place;
            lookout.tell_zero(island, Cue::Top, &|power| velocity[power][axis]);
        }
    }
    for place in 0..island.springs.len() {
        let spring = &island.springs[place];
        let (arm, cue) = (
            island.offset(spring.balls, spring.point),
            Cue::Turn(spring.link),
        );
        let rate = derivative(&arm);
        (lookout.ball, lookout.arm) = (spring.balls[0], arm);
        lookout.tell_zero(island, cue, &|power| series::dot(&arm, &rate, power));
    }
    for place in 0..island.contacts.len() {
        let contact = &island.contacts[place];
        if let (Kind::Rope(link), true) = (contact.kind, contact.presses()) {
            let arm = island.offset(contact.balls, contact.point);
            let across = derivative(&arm).map(DVec2::perp);
            (lookout.ball, lookout.arm, lookout.tension) =
                (contact.balls[0], arm, contact.forces[0]);
            lookout.tell_zero(island, Cue::Turn(link), &|power| {
                series::dot(&arm, &across, power)
            });
            lookout.tell_zero(island, Cue::Pass(link), &|power| arm[power].x);
        }
    }
}

/// The ball that is being watched, with the series of its link.
struct Lookout {
    stretch: Stretch,
    ball: usize,
    arm: Curve,
    tension: Series,
}

impl Lookout {
    /// Tells `cue`, if the series with these terms gets to zero.
    #[inline(never)]
    fn tell_zero(&self, island: &mut Island, cue: Cue, term: &dyn Fn(usize) -> f64) {
        let (Stretch { terms, span }, side) = (self.stretch, term(0).signum());
        let mut series = collect(terms, &|power| side * term(power));
        series[0] -= NEAR_ZERO;
        if series[0] > 0.0
            && let Some(time) = series::first_root(&series[..terms], span)
        {
            let ball = &island.balls[self.ball];
            island.tell(Sign {
                time: island.now + time,
                index: ball.index,
                cue,
                position: series::point(&ball.path, time),
                velocities: [series::point(&ball.velocity, time); 2],
                arm: series::point(&self.arm, time),
                tension: (self.tension.iter().rev()).fold(0.0, |sum, term| sum * time + term),
            });
        }
    }
}

#[inline(never)]
fn collect(count: usize, term: &dyn Fn(usize) -> f64) -> Series {
    let mut series = [0.0; TERMS];
    for (power, own) in series[..count].iter_mut().enumerate() {
        *own = term(power);
    }
    series
}

#[inline(never)]
fn derivative(curve: &Curve) -> Curve {
    let mut rate = [DVec2::ZERO; TERMS];
    for power in 1..TERMS {
        rate[power - 1] = curve[power] * power as f64;
    }
    rate
}
