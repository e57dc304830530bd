use crate::runtime::document::Record;
use crate::scenes::orbits::model::arrivals::Arrivals;
use crate::scenes::orbits::model::scales::Scales;
use crate::scenes::orbits::model::setup::Setup;
use crate::scenes::orbits::model::world::World;
use crate::scenes::orbits::view::camera::Camera;
use std::rc::Rc;

/// A checked document of Orbits.
#[derive(Clone, Debug)]
pub struct Document {
    pub(crate) title: String,
    pub(crate) question: String,
    /// The preset that it came from, or an empty name.
    pub(crate) based_on: &'static str,
    pub(crate) world: World,
    pub(crate) camera: Camera,
    /// The time that the world is yet to go to.
    pub(crate) destination: Option<f64>,
    /// The bodies that are to join it there.
    pub(crate) arrivals: Option<Arrivals>,
    /// The keys that it was read from, if its bodies are only known once it has been opened.
    pub(crate) source: Option<Rc<Record>>,
    /// Whether it is a preset with nothing added.
    pub(crate) is_stock: bool,
    /// Whether it leaves out what it shares with its preset, to keep a link short.
    pub(crate) is_brief: bool,
}

impl Document {
    /// `setup` at time zero, in its first view.
    pub(crate) fn of(setup: &Setup, based_on: &'static str) -> Self {
        let scales = Scales::of(setup);
        Self {
            is_stock: !based_on.is_empty(),
            ..Self::showing(
                World::new(setup, 0.0, scales),
                Camera::home(&scales),
                based_on,
            )
        }
    }

    /// `world` as it is.
    pub(crate) fn showing(world: World, camera: Camera, based_on: &'static str) -> Self {
        Self {
            title: String::new(),
            question: String::new(),
            based_on,
            world,
            camera,
            destination: None,
            arrivals: None,
            source: None,
            is_stock: false,
            is_brief: false,
        }
    }
}
