use super::camera::Camera;
use super::{Orbits, Setup, World, preset};
use crate::runtime::{Persist, Result, save};
use serde::{Deserialize, Serialize};

/// What a reset returns to.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Source {
    Preset(String),
    File(Setup),
}

impl Source {
    pub fn setup(&self) -> Result<Setup> {
        match self {
            Self::Preset(name) => preset(name),
            Self::File(setup) => Ok(setup.clone()),
        }
    }
}

/// Everything that a save of Orbits holds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State {
    source: Source,
    world: World,
    camera: Camera,
}

impl Persist for Orbits {
    const KIND: &'static str = "orbits";
    type State = State;

    fn snapshot(&self) -> State {
        State {
            source: self.source.clone(),
            world: self.world().clone(),
            camera: self.camera,
        }
    }

    fn adopt(&mut self, state: State) -> Result<()> {
        let has_source = match &state.source {
            Source::Preset(name) => preset(name).is_ok(),
            Source::File(setup) => setup.is_sound(),
        };
        save::require(has_source && state.world.is_sound() && state.camera.is_sound())?;
        self.replace(state.source, state.world);
        self.camera = state.camera;
        Ok(())
    }
}
