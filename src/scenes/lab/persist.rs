use serde::{Deserialize, Serialize};

use super::{Choices, Lab, Preset, Tools, World};
use crate::physics::Random;
use crate::runtime::{Persist, Result, save};

/// What a save holds.
#[derive(Serialize, Deserialize)]
pub struct State {
    preset: String,
    layout: u32,
    layouts: Random,
    choices: Choices,
    tools: Tools,
    selected: Option<u32>,
    world: World,
}

impl Persist for Lab {
    const KIND: &'static str = "lab";
    type State = State;

    fn snapshot(&self) -> State {
        State {
            preset: self.preset.name.into(),
            layout: self.layout,
            layouts: self.layouts.clone(),
            choices: self.choices,
            tools: self.tools,
            selected: self.selected(),
            world: self.world().clone(),
        }
    }

    fn adopt(&mut self, state: State) -> Result<()> {
        let preset = Preset::named(&state.preset);
        let settings_hold = state.choices.checked().is_ok() && state.tools.checked().is_ok();
        save::require(preset.is_ok() && settings_hold && state.world.is_sound())?;
        self.preset = preset?;
        (self.layout, self.layouts) = (state.layout, state.layouts);
        (self.choices, self.tools) = (state.choices, state.tools);
        self.start(state.world.clone());
        (self.restored, self.selected) = (Some(state.world), state.selected);
        Ok(())
    }
}
