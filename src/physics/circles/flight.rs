//! Continuous collision detection: each circle's path, and the events that lie on it.

use glam::DVec2;

use super::arena::{Arena, Wall};
use super::grid::Grid;
use super::path::Path;
use super::queue::{Event, Obstacle, Queue};
use super::state::Circles;
use super::thresholds::{THRESHOLDS, budget};
use crate::apparatus::Ramp;

/// A fast circle searches this many cells ahead; it seldom gets further undisturbed.
const HORIZON_CELLS: f64 = 2.0;
/// So few circles are all tested against each other, however far they fly.
const ALL_PAIRS: usize = 16;
/// The work of an event beside its searches, each time that the queue looks at it: twice at most.
const EVENT_WORK: usize = 25;

/// A free circle that passes one in contact, whose path is known for one substep at a time.
#[derive(Clone, Copy)]
struct Watch {
    free: u32,
    version: u32,
    in_contact: u32,
}

/// The circles during one step. Times count from its start.
#[derive(Default)]
pub struct Flight {
    pub paths: Vec<Path>,
    pub masses: Vec<f64>,
    /// Per circle in contact: where it last looked for neighbours.
    pub anchors: Vec<DVec2>,
    pub ramps: Vec<Ramp>,
    pub grid: Grid,
    pub now: f64,
    /// When the contact solver next changes the paths of its circles.
    pub substep_end: f64,
    /// Two circles in contact that approach more slowly than this are the contact solver's.
    pub contact_speed: f64,
    /// Circles that were found deep inside another.
    pub overlapping: Vec<u32>,
    /// The rattles of all circles together.
    pub rattles: usize,
    /// The energy that contacts took from the circles they carried.
    pub absorbed: f64,
    /// Work done outside the grid.
    pub work: usize,
    budget: usize,
    queue: Queue,
    watches: Vec<Watch>,
}

impl Flight {
    /// Sets each circle on its path, without looking ahead yet.
    pub fn start(&mut self, circles: &Circles, arena: &Arena) {
        let bodies = &circles.bodies;
        self.paths.clear();
        self.paths.extend(bodies.iter().map(|body| Path {
            origin: body.position,
            launch: body.velocity,
            start: 0.0,
            fall: free_fall(body.position, body.velocity, body.radius, arena),
            radius: body.radius,
            version: 0,
            rattles: 0,
            in_contact: false,
        }));
        self.masses.clear();
        self.masses.extend(bodies.iter().map(|body| body.mass));
        self.anchors.clone_from(&circles.anchors);
        self.grid.reset(bodies, arena.step);
        self.queue.reset(arena.step);
        self.watches.clear();
        self.overlapping.clear();
        (self.now, self.substep_end, self.absorbed) = (0.0, 0.0, 0.0);
        (self.rattles, self.work) = (0, 0);
    }

    /// The work of this step so far, with that of the grid.
    pub fn total_work(&self) -> usize {
        self.work + self.grid.work
    }

    /// Whether this step has done all the work that it may.
    pub fn is_spent(&self) -> bool {
        self.total_work() > self.budget
    }

    /// Makes sure of some progress, however much it has cost to begin the step.
    pub fn reserve_work(&mut self) {
        let usual = budget(self.paths.len());
        self.budget = usual.max(self.total_work() + usual / 8);
    }

    /// Circle `index`'s position and velocity now.
    #[inline]
    pub fn state(&self, index: usize) -> (DVec2, DVec2) {
        let path = &self.paths[index];
        (path.position(self.now), path.velocity(self.now))
    }

    /// Gives circle `index` a new path from now on.
    #[inline]
    pub fn redirect(&mut self, index: usize, state: (DVec2, DVec2), fall: f64, arena: &Arena) {
        let carried = self.paths[index].redirect(self.now, state, fall, arena.gravity);
        self.absorbed += self.masses[index] * carried;
    }

    /// Redirects circle `index` after an impact, and counts that if it is a rattle.
    pub fn deflect(&mut self, index: usize, state: (DVec2, DVec2), arena: &Arena) {
        let path = &mut self.paths[index];
        let (travel, near) = (state.0 - path.origin, THRESHOLDS.rattle * path.radius);
        if path.version > 0 && travel.length_squared() < near * near {
            path.rattles = path.rattles.saturating_add(1);
            self.rattles += 1;
        }
        let fall = free_fall(state.0, state.1, path.radius, arena);
        self.redirect(index, state, fall, arena);
    }

    /// Takes the next event up to `limit` that still holds.
    pub fn next_event(&mut self, limit: f64) -> Option<Event> {
        self.queue.pop(limit, |event| {
            self.work += EVENT_WORK;
            let holds = |body: u32, version| self.paths[body as usize].version == version;
            let other_holds = match event.obstacle {
                Obstacle::Circle { other, version } => holds(other, version),
                _ => true,
            };
            holds(event.body, event.version) && other_holds
        })
    }

    /// Queues what circle `index` will run into, as far ahead as its path is known.
    pub fn predict(&mut self, index: usize, arena: &Arena) {
        let (path, now) = (self.paths[index], self.now);
        let known = if path.in_contact {
            self.substep_end
        } else {
            arena.step
        };
        let mut end = known;
        if arena.collisions && self.paths.len() > ALL_PAIRS {
            let pace = path.velocity(now).abs().max_element();
            end = end.min(now + HORIZON_CELLS * self.grid.spacing() / pace);
        }
        let [mut min, mut max] = path.bounds(now, end);
        let mut meets_wall = false;
        if arena.walls && (min.cmple(arena.min) | max.cmpge(arena.max)).any() {
            meets_wall = self.predict_walls(index, &mut end, arena);
        }
        if !self.ramps.is_empty() {
            self.predict_ramps(index, end);
        }
        if end < known && !meets_wall {
            self.queue.push(event(end, index, &path, Obstacle::Horizon));
        }
        if !arena.collisions {
            return;
        }
        if path.in_contact {
            let [low, high] = self.skin_bounds(index);
            (min, max) = (min.min(low), max.max(high));
        }
        // One test without branches drops most neighbours.
        let is_near = |other: usize| {
            let theirs = &self.paths[other];
            // A free circle watches those in contact whose skin it may enter.
            let reach = (1.0 + THRESHOLDS.skin) * theirs.radius;
            let anchor = self.anchors[other];
            let may_enter = (anchor + reach).cmpge(min).all() & (anchor - reach).cmple(max).all();
            (theirs.in_contact & !path.in_contact & may_enter) | path.may_meet(theirs, now, end)
        };
        for &other in self.grid.claim(index, [min, max], is_near) {
            let theirs = &self.paths[other as usize];
            let mut end = end;
            if path.in_contact | theirs.in_contact {
                end = end.min(self.substep_end);
                if !path.in_contact {
                    self.watches.push(Watch {
                        free: index as u32,
                        version: path.version,
                        in_contact: other,
                    });
                }
            }
            let sunk =
                path.radius + theirs.radius - THRESHOLDS.deep * path.radius.min(theirs.radius);
            if path.position(now).distance_squared(theirs.position(now)) < sunk * sunk {
                self.overlapping.extend([index as u32, other]);
            }
            if let Some(time) = path.meets(theirs, now, end)
                && !(path.in_contact
                    && theirs.in_contact
                    && approach(&path, theirs, time) < self.contact_speed)
            {
                let version = theirs.version;
                self.queue.push(event(
                    time,
                    index,
                    &path,
                    Obstacle::Circle { other, version },
                ));
            }
        }
    }

    /// Queues the walls that circle `index` reaches by `end`, and shortens that to the first.
    fn predict_walls(&mut self, index: usize, end: &mut f64, arena: &Arena) -> bool {
        let path = &self.paths[index];
        let mut meets_wall = false;
        for wall in Wall::ALL {
            let time = path.reaches(wall, self.now, arena);
            let is_left_to_contacts =
                path.in_contact && path.velocity(time).dot(wall.normal()) < self.contact_speed;
            if time <= *end && !is_left_to_contacts {
                self.queue
                    .push(event(time, index, path, Obstacle::Wall(wall)));
                (*end, meets_wall) = (time, true);
            }
        }
        meets_wall
    }

    /// Queues the ramps that circle `index` reaches by `end`, too fast for the contact solver.
    #[cold]
    fn predict_ramps(&mut self, index: usize, end: f64) {
        let path = &self.paths[index];
        self.work += 2 * self.ramps.len();
        for (number, ramp) in (0..).zip(&self.ramps) {
            if let Some((time, approach)) = path.reaches_ramp(ramp, self.now, end)
                && approach >= self.contact_speed
            {
                (self.queue).push(event(time, index, path, Obstacle::Ramp(number)));
            }
        }
    }

    /// The rectangle in which circle `index` stays while it keeps to its anchor.
    #[inline]
    pub fn skin_bounds(&self, index: usize) -> [DVec2; 2] {
        let reach = (1.0 + THRESHOLDS.skin) * self.paths[index].radius;
        [self.anchors[index] - reach, self.anchors[index] + reach]
    }

    /// Has the free circle `free` look out for one that is in contact.
    pub fn watch(&mut self, free: u32, in_contact: u32) {
        let version = self.paths[free as usize].version;
        self.watches.push(Watch {
            free,
            version,
            in_contact,
        });
    }

    /// Queues the impacts of free circles on those in contact, for the substep that begins.
    pub fn predict_watched(&mut self) {
        self.work += self.watches.len();
        self.watches.retain(|watch| {
            let (path, other) = (&self.paths[watch.free as usize], watch.in_contact);
            let theirs = &self.paths[other as usize];
            let holds = path.version == watch.version;
            if holds && let Some(time) = path.meets(theirs, self.now, self.substep_end) {
                let obstacle = Obstacle::Circle {
                    other,
                    version: theirs.version,
                };
                self.queue
                    .push(event(time, watch.free as usize, path, obstacle));
            }
            holds
        });
    }
}

fn event(time: f64, index: usize, path: &Path, obstacle: Obstacle) -> Event {
    Event {
        time,
        body: index as u32,
        version: path.version,
        obstacle,
    }
}

/// The speed at which two circles close in at `time`.
pub fn approach(path: &Path, other: &Path, time: f64) -> f64 {
    let offset = other.position(time) - path.position(time);
    (path.velocity(time) - other.velocity(time)).dot(offset) / offset.length()
}

/// The acceleration of a circle that no other circle carries.
pub fn free_fall(position: DVec2, velocity: DVec2, radius: f64, arena: &Arena) -> f64 {
    if arena.is_on_floor(position, velocity, radius) {
        0.0
    } else {
        arena.gravity
    }
}
