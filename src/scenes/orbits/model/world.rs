use super::label::{Label, Labels};
use super::orbit::strongest_tide;
use super::scales::{Scales, WARP_LIMITS};
use super::setup::{MAX_BODIES, Setup};
use super::{solar, waypoint};
use crate::limits;
use crate::physics::orbital::{Merger, Particle, System, sort_by};
use crate::runtime::save::{from_bytes, to_bytes};
use crate::runtime::{Deadline, Error, Limits, Model, Result, STEPS_PER_SECOND};
use crate::view::kit::UnitSystem;

/// What the simulated time may be.
pub const TIME_LIMITS: Limits = limits!(-1e18, 1e18);

/// A step ends early after this much work, about 10 ms. Time then runs slower than the warp asks,
/// along the same path, and replaying a step is never slow.
pub const WORK_PER_STEP: u64 = 2_000_000;
/// `advance` refuses a span that would take more work than this: several minutes.
const WORK_PER_ADVANCE: f64 = 1e11;
/// A new body's primary is looked for among this many of the massive ones.
const MAX_HOSTS: usize = 1000;
/// It becomes one of them if it has this part of its primary's mass.
const LIGHTEST_HOST: f64 = 1e-12;

const WORKING_TAG: u8 = 2;
/// The working state of more bodies than this would double a save that is large already.
const MAX_WORKING_BODIES: usize = 2000;

/// Everything that is simulated, and nothing of how it is seen.
#[derive(Clone, Debug)]
pub struct World {
    system: System,
    labels: Labels,
    next_id: u32,
    scales: Scales,
    warp: f64,
    /// The time and the work at which the unfinished step ends.
    step_end: Option<(f64, u64)>,
    /// The massive bodies, while nothing happens but spawning. That keeps each spawn cheap.
    hosts: Option<Vec<Particle>>,
}

impl World {
    /// `setup` at `time`.
    pub fn new(setup: &Setup, time: f64, scales: Scales) -> Self {
        let labels = (setup.bodies.iter()).map(|(body, label)| (body.id, label.clone()));
        Self {
            system: System::new(setup.gravity, time, setup.particles()),
            labels: labels.collect(),
            next_id: setup.bodies.last().map_or(0, |(last, _)| last.id + 1),
            scales,
            warp: scales.warp,
            step_end: None,
            hosts: None,
        }
    }

    /// The bodies and the time.
    pub fn system(&self) -> &System {
        &self.system
    }

    /// The scales of the scene.
    pub fn scales(&self) -> &Scales {
        &self.scales
    }

    /// Whether G is nature's, to within 1%. With any other, the units are the scene's own.
    pub fn is_si(&self) -> bool {
        solar::is_natural(self.system.g())
    }

    /// The units in which it is told.
    pub fn unit_system(&self) -> UnitSystem {
        if self.is_si() {
            UnitSystem::Astronomical
        } else {
            UnitSystem::Nameless
        }
    }

    /// Whether it has dates and a Sun, so that bodies of the solar system can join it.
    pub fn is_sky(&self) -> bool {
        self.scales.is_dated && self.id_of(solar::SUN).is_some()
    }

    /// Simulated time per second; negative runs backwards.
    pub fn warp(&self) -> f64 {
        self.warp
    }

    /// The name and colour of a body.
    pub fn label(&self, id: u32) -> &Label {
        self.labels.get(id)
    }

    /// The id of the body called `name`: exactly, or else in any case or in the other language.
    pub fn id_of(&self, name: &str) -> Option<u32> {
        (self.labels).id_of(name, |id| self.system.particle(id).is_some())
    }

    /// The body with this id.
    pub fn body(&self, id: u32) -> Result<Particle> {
        let found = self.system.particle(id);
        found.ok_or_else(|| Error::argument("body", "the id or name of a body in the scene"))
    }

    /// Among bodies with a size, in SI units: the radius of this much rock, or from ten Earths up
    /// of gas. Otherwise zero.
    pub(crate) fn natural_radius(&self, mass: f64) -> f64 {
        let density = if mass < 6e25 { 5000.0 } else { 1400.0 };
        match self.is_si() && self.system.massive().iter().any(|body| body.radius > 0.0) {
            true => libm::cbrt(mass.abs() / (density * 4.0 / 3.0 * std::f64::consts::PI)),
            false => 0.0,
        }
    }

    /// The id that the next body gets.
    pub fn next_id(&self) -> u32 {
        self.next_id
    }

    /// Whether this many more bodies fit.
    pub fn has_room_for(&self, count: usize) -> bool {
        self.system.count() + count <= MAX_BODIES && self.next_id < u32::MAX - count as u32
    }

    pub(crate) fn labels(&self) -> &Labels {
        &self.labels
    }

    pub(crate) fn set_warp(&mut self, warp: f64) -> Result<()> {
        self.warp = WARP_LIMITS.check("warp", warp)?;
        self.step_end = None;
        Ok(())
    }

    /// Adds `body` under the next id. If it `lacks_depth`, it gets the z and vz of the body that it
    /// would circle as seen from above. Returns it, and the id of that primary.
    pub(crate) fn spawn(
        &mut self,
        mut body: Particle,
        lacks_depth: bool,
        name: Option<&str>,
    ) -> (Particle, Option<u32>) {
        let mut hosts = self.hosts.take().unwrap_or_else(|| self.system.massive());
        hosts.truncate(MAX_HOSTS);
        let place = |host: &Particle| match lacks_depth {
            true => body.position.with_z(host.position.z),
            false => body.position,
        };
        let primary = strongest_tide(&hosts, place);
        if let Some(primary) = primary.filter(|_| lacks_depth) {
            (body.position.z, body.velocity.z) = (primary.position.z, primary.velocity.z);
        }
        body.id = self.next_id;
        let name = name.map_or_else(|| ["#", &body.id.to_string()].concat(), String::from);
        self.add(body, Label::new(&name, body.id as usize));
        if primary.is_none_or(|primary| body.mass > LIGHTEST_HOST * primary.mass) {
            hosts.extend(Some(body).filter(|body| body.mass > 0.0));
        }
        self.hosts = Some(hosts);
        (body, primary.map(|primary| primary.id))
    }

    /// Adds a body whose id is above all others.
    pub(crate) fn add(&mut self, body: Particle, label: Label) {
        let remembered = self.system.mergers().count();
        if self.labels.all().len() > 2 * (self.system_mut().particles_mut().len() + remembered) {
            self.forget_labels();
        }
        self.system.particles_mut().push(body);
        self.labels.push(body.id, label);
        self.next_id = body.id + 1;
    }

    /// Puts each of `bodies` in the place of the one with its id.
    pub(crate) fn put(&mut self, bodies: &[Particle]) {
        for body in bodies {
            let particles = self.system_mut().particles_mut();
            if let Ok(index) = particles.binary_search_by_key(&body.id, |old| old.id) {
                particles[index] = *body;
            }
        }
        self.finish_editing();
    }

    pub(crate) fn relabel(&mut self, id: u32, label: Label) {
        if *self.label(id) != label {
            let all = self.labels.all().iter();
            let chosen =
                |(own, old): &(u32, Label)| (*own, if *own == id { &label } else { old }.clone());
            self.labels = all.map(chosen).collect();
        }
    }

    pub(crate) fn remove(&mut self, mut ids: Vec<u32>) {
        if !ids.is_empty() {
            ids.sort_unstable();
            (self.system_mut().particles_mut()).retain(|body| ids.binary_search(&body.id).is_err());
        }
    }

    /// Skips as much of the way to `time` as is known already.
    pub(crate) fn take_short_cut(&mut self, time: f64) {
        if let Some(waypoint) = waypoint::on_the_way(&self.system, time) {
            *self.system_mut() = waypoint;
        }
    }

    pub(crate) fn finish_editing(&mut self) {
        self.system.finish_editing();
    }

    pub(crate) fn clear(&mut self) {
        self.system_mut().particles_mut().clear();
    }

    /// Works on the next step until `deadline`, and says whether it is finished.
    pub(crate) fn step_until(&mut self, deadline: &Deadline, mergers: &mut Vec<Merger>) -> bool {
        let target = self.system.time() + self.warp / STEPS_PER_SECOND;
        let (target, work) = *self.step_end.get_or_insert((
            target.clamp(TIME_LIMITS.min, TIME_LIMITS.max),
            self.system.work() + WORK_PER_STEP,
        ));
        let finished = travel(self.system_mut(), target, work, deadline, mergers)
            || self.system.work() >= work;
        self.step_end.take_if(|_| finished);
        finished
    }

    /// Heads for `time` until `deadline` or for about this much `work`, and says whether it is there.
    pub(crate) fn jump_until(
        &mut self,
        time: f64,
        work: u64,
        deadline: &Deadline,
        mergers: &mut Vec<Merger>,
    ) -> bool {
        self.step_end = None;
        let work = self.system.work().saturating_add(work);
        travel(self.system_mut(), time, work, deadline, mergers)
    }

    /// Moves on by `seconds`, unless the first stretch shows that this would take too long. The
    /// world is then left somewhere on the way.
    pub(crate) fn advance(&mut self, seconds: f64) -> Result<Vec<Merger>> {
        let (time, work) = (self.system.time(), self.system.work());
        let target = TIME_LIMITS.check("the time after advance", time + seconds)?;
        let (count, massive) = (
            self.system.count() as u64,
            self.system.massive().len() as u64,
        );
        let (stretch, mut mergers) = (50_000_000 + 10 * count * massive, Vec::new());
        while !self.jump_until(target, stretch, &Deadline::NONE, &mut mergers) {
            let covered = (self.system.time() - time) / seconds;
            if (self.system.work() - work) as f64 > covered * WORK_PER_ADVANCE {
                let expected = "a span that these bodies cover within minutes of computing";
                return Err(Error::argument("seconds", expected));
            }
        }
        Ok(mergers)
    }

    /// What a document leaves out: the integrators' state, and the bodies that running back restores.
    pub(crate) fn working_state(&self) -> Vec<u8> {
        if self.system.count() + self.system.mergers().count() > MAX_WORKING_BODIES {
            return Vec::new();
        }
        let absorbed = self.system.mergers().map(|merger| {
            let label = self.label(merger.absorbed.id);
            (&label.name, label.colour)
        });
        let absorbed: Vec<_> = absorbed.collect();
        to_bytes(&(
            WORKING_TAG,
            self.system.to_numbers(),
            absorbed,
            self.next_id,
            self.step_end,
        ))
    }

    /// This world with that taken on, if it fits.
    pub(crate) fn resumed(&self, working_state: &[u8]) -> Option<Self> {
        type Stored = (
            u8,
            Vec<f64>,
            Vec<(String, [u8; 3])>,
            u32,
            Option<(f64, u64)>,
        );
        let (tag, numbers, absorbed, next_id, step_end): Stored = from_bytes(working_state)?;
        let system = System::from_numbers(&numbers).filter(|_| tag == WORKING_TAG)?;
        let is_sound_end = |(time, work): (f64, u64)| {
            TIME_LIMITS.contains(time) && work <= system.work() + WORK_PER_STEP
        };
        let fits = next_id >= self.next_id
            && step_end.is_none_or(is_sound_end)
            && system.mergers().all(|merger| merger.absorbed.id < next_id)
            && (system.gravity(), system.time()) == (self.system.gravity(), self.system.time())
            && system.particles() == self.system.particles();
        let mut labels = self.labels.all().to_vec();
        for (merger, (name, colour)) in system.mergers().zip(absorbed) {
            let id = merger.absorbed.id;
            if let Err(index) = labels.binary_search_by_key(&id, |(id, _)| *id) {
                labels.insert(
                    index,
                    (
                        id,
                        Label {
                            colour,
                            ..Label::new(&name, 0)
                        },
                    ),
                );
            }
        }
        fits.then(|| Self {
            system,
            labels: labels.into_iter().collect(),
            next_id,
            step_end,
            hosts: None,
            ..*self
        })
    }

    fn system_mut(&mut self) -> &mut System {
        self.hosts = None;
        &mut self.system
    }

    /// Drops the labels of bodies that are gone for good.
    fn forget_labels(&mut self) {
        let absorbed = self.system.mergers().map(|merger| merger.absorbed.id);
        let mut ids: Vec<u32> = absorbed
            .chain(self.system.particles().iter().map(|body| body.id))
            .collect();
        sort_by(&mut ids, |&id| id.into());
        let kept = (self.labels.all().iter()).filter(|(id, _)| ids.binary_search(id).is_ok());
        self.labels = kept.cloned().collect();
    }
}

impl Model for World {
    fn step(&mut self) {
        self.step_until(&Deadline::NONE, &mut Vec::new());
    }

    fn bytes(&self) -> usize {
        1024 + 280 * (self.system.count() + self.system.mergers().count())
    }
}

/// Moves `system` until it is at `time`, has done `work` in all, or `deadline` passes. Returns
/// whether it is at `time`.
pub(crate) fn travel(
    system: &mut System,
    time: f64,
    work: u64,
    deadline: &Deadline,
    mergers: &mut Vec<Merger>,
) -> bool {
    loop {
        // Slices can be shorter than a look at the clock.
        for _ in 0..4 {
            if system.approach(time, mergers) {
                return true;
            }
            if system.work() >= work {
                return false;
            }
        }
        if deadline.passed() {
            return false;
        }
    }
}
