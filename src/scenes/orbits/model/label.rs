use super::names::{are_same, english};
use crate::runtime::document::{MAX_NAME, printable};
use std::rc::Rc;

const KNOWN: [(&str, [u8; 3]); 22] = [
    ("sun", [255, 214, 120]),
    ("mercury", [186, 176, 166]),
    ("venus", [240, 212, 160]),
    ("earth", [96, 165, 250]),
    ("moon", [208, 212, 220]),
    ("mars", [240, 122, 84]),
    ("jupiter", [226, 184, 140]),
    ("saturn", [234, 212, 150]),
    ("uranus", [150, 226, 230]),
    ("neptune", [110, 134, 250]),
    ("pluto", [206, 180, 160]),
    ("ceres", [176, 170, 162]),
    ("halley", [150, 240, 200]),
    ("apophis", [255, 126, 168]),
    ("voyager 1", [190, 160, 255]),
    ("io", [244, 220, 100]),
    ("europa", [226, 232, 240]),
    ("ganymede", [190, 170, 146]),
    ("callisto", [146, 150, 176]),
    ("trappist-1", [255, 140, 84]),
    ("star", [255, 238, 200]),
    ("blackhole", [170, 130, 250]),
];

const PALETTE: [[u8; 3]; 6] = [
    [255, 190, 110],
    [110, 200, 255],
    [255, 126, 168],
    [134, 232, 170],
    [190, 160, 255],
    [250, 232, 130],
];

/// How a body is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    /// Empty if it has none.
    pub name: String,
    /// Red, green and blue.
    pub colour: [u8; 3],
}

impl Label {
    /// Whether its colour is merely the one that goes with its id.
    pub(crate) fn has_stock_colour(&self, id: u32) -> bool {
        self.colour == PALETTE[id as usize % PALETTE.len()]
    }

    /// The label of the body with this `id`. Familiar names get their familiar colours.
    pub fn new(name: &str, id: usize) -> Self {
        let familiar = english(name);
        let known = KNOWN
            .iter()
            .find(|known| known.0.eq_ignore_ascii_case(familiar));
        Self {
            name: printable(name, MAX_NAME),
            colour: known.map_or(PALETTE[id % PALETTE.len()], |known| known.1),
        }
    }
}

/// The labels of a scene, in order of id. Copies share them until one changes.
#[derive(Clone, Debug, Default)]
pub struct Labels {
    all: Rc<Vec<(u32, Label)>>,
    /// The ids of the first bodies with a name of their own.
    named: Vec<u32>,
    /// The ids of those among thousands whose name is familiar.
    familiar: Vec<u32>,
}

impl Labels {
    /// Among more names than this, only the familiar ones stand out.
    const FEW_NAMES: usize = 40;

    /// Adds the label of an id above all others.
    pub fn push(&mut self, id: u32, label: Label) {
        if !label.name.is_empty() && !label.name.starts_with('#') {
            let is_familiar = KNOWN
                .iter()
                .any(|known| known.0.eq_ignore_ascii_case(&label.name));
            for (list, belongs) in [(&mut self.named, true), (&mut self.familiar, is_familiar)] {
                if belongs && list.len() <= Self::FEW_NAMES {
                    list.push(id);
                }
            }
        }
        Rc::make_mut(&mut self.all).push((id, label));
    }

    /// The label of `id`, which is white and nameless if there is none.
    pub fn get(&self, id: u32) -> &Label {
        static UNKNOWN: Label = Label {
            name: String::new(),
            colour: [255; 3],
        };
        let found = self.all.binary_search_by_key(&id, |(id, _)| *id);
        found.map_or(&UNKNOWN, |index| &self.all[index].1)
    }

    /// Each id and its label.
    pub fn all(&self) -> &[(u32, Label)] {
        &self.all
    }

    /// The first id that `exists` and is called `name`: exactly, or else in any case or in the
    /// other language.
    pub fn id_of(&self, name: &str, exists: impl Fn(u32) -> bool) -> Option<u32> {
        let first = |is_same: fn(&str, &str) -> bool| {
            let mut named = self
                .all
                .iter()
                .filter(|(_, label)| is_same(&label.name, name));
            named.find(|(id, _)| exists(*id)).map(|(id, _)| *id)
        };
        let found = (first(|a, b| a == b).or_else(|| first(str::eq_ignore_ascii_case)))
            .or_else(|| first(are_same));
        found.filter(|_| !name.is_empty())
    }

    /// The ids, rising, of the few bodies that their name sets apart from a crowd.
    pub fn notable(&self) -> &[u32] {
        let mut lists = [&self.named, &self.familiar].into_iter();
        (lists.find(|list| list.len() <= Self::FEW_NAMES)).map_or(&[], Vec::as_slice)
    }
}

impl FromIterator<(u32, Label)> for Labels {
    fn from_iter<I: IntoIterator<Item = (u32, Label)>>(all: I) -> Self {
        let mut labels = Self::default();
        all.into_iter()
            .for_each(|(id, label)| labels.push(id, label));
        labels
    }
}
