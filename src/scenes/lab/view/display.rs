use glam::DVec2;

use crate::runtime::{Error, Kind, Result, Slot, Table};
use crate::scenes::lab::model::{Quantity, Sample, Units};
use crate::{choices, limits, properties};

choices! {
    /// What a press on empty space does.
    pub enum Mode {
        /// Lets a ball go from rest.
        Drop = "drop",
        /// Shoots a ball like a slingshot: against the direction of the drag.
        Fling = "fling",
        /// Nothing: a drag only moves the balls that are there.
        Move = "move",
    }
}

properties! {
    /// The settings that only change how the scene is shown and handled. Undo leaves them.
    pub struct Display(units: &'static Units) {
        /// Whether velocities are drawn. In SI they are by default.
        "arrows" arrows: bool = units.is_si, Kind::Flag;
        /// In SI, whether the free-body diagram of the chosen ball is drawn.
        "freeBody" free_body: bool = false, Kind::Flag;
        /// Whether the momenta are drawn tip to tail.
        "momenta" momenta: bool = false, Kind::Flag;
        /// Whether the centre of mass is marked.
        "centreOfMass" centre_of_mass: bool = false, Kind::Flag;
        /// Whether named balls leave a dot every tenth of a second.
        "strobe" strobe: bool = false, Kind::Flag;
        /// Whether balls have their names and figures.
        "names" names: bool = true, Kind::Flag;
        /// In SI, whether the clock shows. Unless set, it does if the scene is not bare.
        "clock" clock: Option<bool> = None, Kind::Flag;
        /// In SI, whether the grid shows. Unless set, it does if the scene is not bare.
        "grid" grid: Option<bool> = None, Kind::Flag;
        /// Whether balls leave trails.
        "trails" trails: bool = false, Kind::Flag;
        /// Whether the ruler is out. A drag then measures.
        "ruler" ruler: bool = false, Kind::Flag;
        /// Whether dragging keeps to round numbers, and lines balls up. In SI it does by default.
        "snap" snap: bool = units.is_si, Kind::Flag;
        /// Whether the controls give a velocity as a speed and an angle.
        "polar" polar: bool = false, Kind::Flag;
        /// Whether the graph is read for slopes and means. A drag on it then marks a stretch.
        "stretch" stretch: bool = false, Kind::Flag;
        /// The share by which trails dim each frame.
        "fade" fade: f64 = 0.16, Kind::Number(limits!(0.01, 1));
        /// The share of real time at which `tick` runs.
        "speed" speed: f64 = 1.0, Kind::Number(limits!(0.01, 1));
        /// What a press on empty space does. In SI that is nothing by default: `"move"`.
        "mode" mode: Mode = if units.is_si { Mode::Move } else { Mode::Drop }, Kind::Choice(Mode::NAMES);
        /// The radius of the next ball. In SI it is from 0.001 to 1000 m, and 0.15 by default.
        "size" size: f64 = if units.is_si { 0.15 } else { 20.0 }, Kind::Number(units.size);
        /// The graph that the controls show. In SI it is `"px"` by default.
        "graph" graph: GraphName = GraphName::usual(units), Kind::Choice(&GraphName::NAMES);
    }
}

impl Display {
    /// The mass of the next ball.
    pub fn mass(&self, units: &Units) -> f64 {
        if units.is_si {
            1.0
        } else {
            self.size * self.size
        }
    }
}

/// All that is only looked through.
#[derive(Clone, Copy, Debug)]
pub struct View {
    /// Its settings.
    pub display: Display,
    /// Where the ruler was last put.
    pub ruler_ends: Option<[DVec2; 2]>,
    /// The seconds between which the graph is read. Without them, that is the run's last minute.
    pub stretch_ends: Option<[f64; 2]>,
    /// The id of the marked ball, which may be gone.
    pub selected: Option<u32>,
}

impl View {
    /// As it is until it is changed.
    pub fn usual(units: &'static Units) -> Self {
        Self {
            display: Display::usual(units),
            ruler_ends: None,
            stretch_ends: None,
            selected: None,
        }
    }
}

/// Which graph: each quantity of a ball has one, two more show the totals, and one the forces on a ball.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GraphName(usize);

impl GraphName {
    /// The energy books.
    pub const ENERGY: Self = Self(Quantity::OF_A_BALL.len());

    /// The sizes of the forces on the chosen ball.
    pub const FORCES: Self = Self(Self::ENERGY.0 + 2);

    /// Their names in the API.
    pub const NAMES: [&str; Self::FORCES.0 + 1] = {
        let (mut names, mut index) = (["momentum"; Self::FORCES.0 + 1], 0);
        while index < Self::ENERGY.0 {
            names[index] = Quantity::OF_A_BALL[index].name;
            index += 1;
        }
        (names[index], names[Self::FORCES.0]) = ("energy", "forces");
        names
    };

    /// The one that is called `name`.
    pub fn named(name: &str) -> Result<Self> {
        let found = Self::NAMES.iter().position(|known| *known == name);
        (found.map(Self)).ok_or_else(|| Error::unknown("chart", name, &Self::NAMES))
    }

    /// What it shows of each ball, unless it is of the totals.
    pub fn quantity(self) -> Option<&'static Quantity<Sample>> {
        Quantity::OF_A_BALL.get(self.0)
    }

    fn usual(units: &Units) -> Self {
        let in_si = units.is_si.then(|| Self::named("px").ok());
        in_si.flatten().unwrap_or(Self::ENERGY)
    }
}

impl Slot for GraphName {
    fn get(&self) -> Option<f64> {
        Some(self.0 as f64)
    }

    fn put(&mut self, index: f64) {
        self.0 = index as usize;
    }
}
