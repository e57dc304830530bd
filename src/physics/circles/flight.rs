use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::DVec2;

use super::event::{Event, Meeting};
use super::grid::Grid;
use super::path::Path;
use super::rest::Rest;
use super::{Arena, Circles};
use crate::physics::Body;

/// The searching that one flight may do, as a fixed part and a part per circle. A crush that
/// needs more ends early, so it runs slow instead of hanging or letting circles through.
const EFFORT: (usize, usize) = (1_000_000, 200);

/// Moves the circles through a frame, from one impact to the next.
#[derive(Default)]
pub struct Flight {
    paths: Vec<Path>,
    events: BinaryHeap<Reverse<Event>>,
    grid: Grid,
    rest: Rest,
    /// How many of the last flight's impacts involved a jammed circle.
    pub jammed_impacts: usize,
    lost: f64,
}

impl Flight {
    /// Advances one frame. Returns the energy that the circles lost.
    pub fn fly(&mut self, circles: &mut Circles, arena: &Arena) -> f64 {
        self.start(circles, arena);
        self.grid.work = 0;
        let mut end = 1.0;
        while let Some(Reverse(event)) = self.events.pop() {
            self.grid.work += 1;
            if self.is_overworked() {
                end = f64::from_bits(event.time);
                break;
            }
            self.resolve(event, circles, arena);
        }
        for (index, body) in circles.bodies.iter_mut().enumerate() {
            let path = &self.paths[index];
            self.lost += work_on_supports(path, body, end, arena);
            body.position = arena.confine(path.position(end), body.radius);
            body.velocity = path.velocity(end);
            circles.jammed[index] |= path.impacts >= self.rest.patience;
        }
        self.lost
    }

    fn is_overworked(&self) -> bool {
        self.grid.work > EFFORT.0 + EFFORT.1 * self.paths.len()
    }

    fn start(&mut self, circles: &Circles, arena: &Arena) {
        let count = circles.bodies.len();
        (self.rest, self.lost) = (Rest::new(arena, count), 0.0);
        self.jammed_impacts = 0;
        self.events.clear();
        self.paths.clear();
        let mut extents = 0.0;
        for (body, &jammed) in circles.bodies.iter().zip(&circles.jammed) {
            let fall = if jammed { 0.0 } else { arena.gravity };
            let tolerance = self.rest.tolerance(jammed, 0);
            self.paths.push(Path::new(body, fall, tolerance));
            let pace = 0.25 * body.velocity.abs().element_sum();
            extents += 2.0 * body.radius + pace.min(body.radius);
        }
        let extent = extents / count.max(1) as f64;
        self.grid.reset(count, extent);
        // Calm circles cannot hit each other hard enough to bounce, so only the rest need search.
        let mut lively = Vec::new();
        for index in 0..count {
            if self.paths[index].is_calm() {
                self.coast(index, 0.0, arena);
            } else {
                lively.push(index);
            }
        }
        for index in lively {
            // Only thousands on one spot cost this much. They get no impacts until they have parted.
            if self.is_overworked() {
                break;
            }
            self.predict(index, 0.0, arena);
        }
    }

    /// Queues the next event of circle `index`.
    fn predict(&mut self, index: usize, now: f64, arena: &Arena) {
        let path = self.paths[index];
        let (wall, axis) = path.next_wall(now, arena.size);
        let (mut time, mut meeting) = (wall.min(1.0), Meeting::Wall { axis: axis as u8 });
        if arena.collisions {
            // A fast circle searches a few cells at a time; it seldom gets further undisturbed.
            let pace = path.velocity(now).abs().max_element();
            let horizon = now + 3.0 * self.grid.spacing() / pace;
            if horizon < time {
                (time, meeting) = (horizon, Meeting::Nothing);
            }
            let (min, max) = path.bounds(now, time);
            let neighbours = self.grid.claim(index, min, max, |_| true);
            let end = time;
            for &other in neighbours {
                let theirs = &self.paths[other as usize];
                if let Some(impact) = impact_time(&path, theirs, now, end, &self.rest)
                    && impact < time
                {
                    let impacts = theirs.impacts;
                    (time, meeting) = (impact, Meeting::Circle { other, impacts });
                }
            }
        }
        self.queue(index, time, meeting);
    }

    /// Like `predict`, for a calm circle: it looks out for walls, and leaves the rest to others.
    fn coast(&mut self, index: usize, now: f64, arena: &Arena) {
        let (min, max) = self.paths[index].bounds(now, 1.0);
        self.grid.occupy(index, min, max);
        let (time, axis) = self.paths[index].next_wall(now, arena.size);
        self.queue(index, time, Meeting::Wall { axis: axis as u8 });
    }

    fn queue(&mut self, index: usize, time: f64, meeting: Meeting) {
        if time < 1.0 {
            self.events.push(Reverse(Event {
                time: time.abs().to_bits(),
                body: index as u32,
                impacts: self.paths[index].impacts,
                meeting,
            }));
        }
    }

    fn resolve(&mut self, event: Event, circles: &Circles, arena: &Arena) {
        let (index, now) = (event.body as usize, f64::from_bits(event.time));
        if self.paths[index].impacts != event.impacts {
            return;
        }
        match event.meeting {
            Meeting::Wall { axis } => {
                let was_calm = self.paths[index].is_calm();
                self.hit_wall(index, axis.into(), now, circles, arena);
                if was_calm {
                    return self.coast(index, now, arena);
                }
            }
            Meeting::Circle { other, impacts } if self.paths[other as usize].impacts == impacts => {
                self.collide([index, other as usize], now, circles, arena);
                self.predict(other as usize, now, arena);
            }
            _ => {}
        }
        self.predict(index, now, arena);
    }

    fn hit_wall(&mut self, index: usize, axis: usize, now: f64, circles: &Circles, arena: &Arena) {
        let (path, body) = (&mut self.paths[index], &circles.bodies[index]);
        let (mut position, mut velocity) = (path.position(now), path.velocity(now));
        let speed = velocity[axis].abs();
        let is_far = position[axis] > 0.5 * arena.size[axis];
        let mut rebound = arena.restitution * speed;
        let lands = axis == 1 && is_far && rebound <= self.rest.landing;
        if lands || speed < path.tolerance {
            rebound = 0.0;
        }
        (position[axis], velocity[axis]) = if is_far {
            (arena.size[axis] - body.radius, 0.0 - rebound)
        } else {
            (body.radius, rebound)
        };
        self.lost += 0.5 * body.mass * (speed * speed - rebound * rebound);
        let fall = match (rebound == 0.0, axis == 1 && is_far) {
            (true, true) => 0.0,
            // Brushing a wall does not knock a circle off its supports.
            (true, false) if speed < path.tolerance => path.fall,
            _ => arena.gravity,
        };
        self.lost += work_on_supports(path, body, now, arena);
        path.redirect(now, position, velocity, fall);
        self.lost -= work_on_supports(path, body, now, arena);
        path.tolerance = self.rest.tolerance(circles.jammed[index], path.impacts);
    }

    /// The impulse method: only motion along the line between the centres changes.
    fn collide(&mut self, pair: [usize; 2], now: f64, circles: &Circles, arena: &Arena) {
        let [first, second] = pair.map(|index| &self.paths[index]);
        let normal = (second.position(now) - first.position(now)).normalize_or(DVec2::X);
        let approach = (first.velocity(now) - second.velocity(now)).dot(normal);
        self.jammed_impacts +=
            usize::from(first.tolerance.max(second.tolerance) >= self.rest.leaning);
        let masses = pair.map(|index| circles.bodies[index].mass);
        let reduced_mass = masses[0] * masses[1] / (masses[0] + masses[1]);
        let impulse = (1.0 + arena.restitution) * reduced_mass * approach;
        self.lost += 0.5 * (1.0 - arena.restitution) * impulse * approach;
        for (index, impulse) in pair.into_iter().zip([-impulse, impulse]) {
            let (path, body) = (&mut self.paths[index], &circles.bodies[index]);
            let velocity = path.velocity(now) + normal * (impulse / body.mass);
            self.lost += work_on_supports(path, body, now, arena);
            path.redirect(now, path.position(now), velocity, arena.gravity);
            path.tolerance = self.rest.tolerance(circles.jammed[index], path.impacts);
        }
    }
}

/// When two circles meet hard enough to bounce, if they do between `start` and `end`.
#[inline]
fn impact_time(path: &Path, other: &Path, start: f64, end: f64, rest: &Rest) -> Option<f64> {
    let (time, line, velocity) = path.meets(other, start, end)?;
    let closing = velocity.dot(line);
    if closing <= 0.0 {
        return None;
    }
    let distance = line.length();
    let slope = f64::from(path.fall != other.fall) * line.y / distance;
    let tolerance = rest.pair_tolerance(path.tolerance, other.tolerance, slope);
    // However crowded it gets, no centre may come near the other within the frame.
    let room = distance - path.radius.max(other.radius);
    (closing > tolerance.min(room.max(rest.leaning)) * distance).then_some(time)
}

/// The energy of height that a supported circle gave up until `time` without gaining speed.
fn work_on_supports(path: &Path, body: &Body, time: f64, arena: &Arena) -> f64 {
    body.mass * (arena.gravity - path.fall) * path.velocity(0.0).y * time
}
