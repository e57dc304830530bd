//! What is measured at each step: where the bodies that stand out are. Trails are drawn from that.

use crate::physics::orbital::{Particle, System, sort_by};
use std::rc::Rc;

/// Up to this many bodies all get a path and a name. More are a crowd.
const FEW: usize = 64;
/// In a crowd, up to this many massive bodies still do.
const FEW_MASSIVE: usize = 32;

/// The row of one step.
#[derive(Clone, Debug)]
pub struct Places {
    pub(crate) time: f64,
    pub(crate) bodies: Rc<[Particle]>,
    pub(crate) leap: Leap,
}

/// The bodies that did not get to where they are by one step from the moment before. That is no
/// part of a path.
#[derive(Clone, Debug, PartialEq)]
pub enum Leap {
    Of(Vec<u32>),
    All,
}

impl Leap {
    pub const NONE: Self = Self::Of(Vec::new());

    pub fn has(&self, id: u32) -> bool {
        !matches!(self, Self::Of(ids) if !ids.contains(&id))
    }

    pub fn add(&mut self, more: Vec<u32>) {
        if let Self::Of(ids) = self {
            ids.retain(|id| !more.contains(id));
            ids.extend(more);
            if ids.len() > FEW {
                *self = Self::All;
            }
        }
    }
}

/// The bodies that get a path and a name: all, or these ids, rising.
pub struct Featured(Option<Vec<u32>>);

impl Featured {
    /// All of a few. Of a crowd, the massive ones if they are few, and those that are `singled_out`.
    pub fn of(system: &System, singled_out: impl Iterator<Item = u32>) -> Self {
        Self((system.count() > FEW).then(|| {
            let massive = system.massive();
            let few_massive = massive.iter().filter(|_| massive.len() <= FEW_MASSIVE);
            let mut ids: Vec<u32> = few_massive.map(|body| body.id).chain(singled_out).collect();
            sort_by(&mut ids, |&id| id.into());
            ids.dedup();
            ids
        }))
    }

    pub fn contains(&self, id: u32) -> bool {
        (self.0.as_ref()).is_none_or(|ids| ids.binary_search(&id).is_ok())
    }

    pub fn among(&self, system: &System) -> Vec<Particle> {
        system.particles_where(&|id| self.contains(id))
    }

    /// How many there are, out of `all`.
    pub fn count(&self, all: usize) -> usize {
        self.0.as_ref().map_or(all, Vec::len)
    }
}
