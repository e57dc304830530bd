use super::names::{self, are_same, english};
use crate::runtime::document::{Fields, MAX_NAME, Record, Value, Words, printable};
use crate::runtime::{Result, Strings};
use crate::view::{Colour, CssColour};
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
    /// If its document named it in several languages. `name` is then the English one.
    translations: Option<Rc<Words>>,
}

impl Label {
    /// That of a body that has none.
    pub(crate) const UNKNOWN: &Self = &Self {
        name: String::new(),
        colour: [255; 3],
        translations: None,
    };

    /// Whether it has the name of a body that people know.
    pub(super) fn is_familiar(&self) -> bool {
        (KNOWN.iter()).any(|known| known.0.eq_ignore_ascii_case(&self.name))
    }

    /// Whether it has no name, or only its number.
    pub(super) fn is_anonymous(&self) -> bool {
        self.name.is_empty() || self.name.starts_with('#')
    }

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
            translations: None,
        }
    }

    /// That of a body that goes by its `id`.
    pub(crate) fn numbered(id: u32) -> Self {
        Self {
            name: ["#", &id.to_string()].concat(),
            colour: PALETTE[id as usize % PALETTE.len()],
            translations: None,
        }
    }

    /// Itself in another colour.
    pub(crate) fn coloured(self, colour: [u8; 3]) -> Self {
        Self { colour, ..self }
    }

    /// `usual`, with the name and the colour that the body `id` has in a document.
    pub(crate) fn read(body: &Fields, id: u32, usual: Self) -> Result<Self> {
        let mut label = usual.changed(body)?;
        if body.get("name").is_some() && body.get("colour").is_none() {
            label.colour = Self::new(&label.name, id as usize).colour;
        }
        Ok(label)
    }

    /// Itself, with the `name` and the `colour` in `changes`.
    pub(crate) fn changed(mut self, changes: &Fields) -> Result<Self> {
        if let Some(name) = changes.get("name") {
            let words = Words::read(&name, MAX_NAME)?;
            self.name = words.get("en").into();
            self.translations = matches!(name.value(), Value::Record(_)).then(|| words.into());
        }
        if let Some(colour) = changes.colour("colour")? {
            self.colour = colour.colour().rgb;
        }
        Ok(self)
    }

    /// The keys of the body `id`, for a reader that assumes it to be `usual`, or else nameless.
    pub(crate) fn write(&self, id: u32, usual: Option<&Self>) -> Record {
        let is_own_colour = self.colour != Self::new(&self.name, id as usize).colour;
        let colour = is_own_colour.then(|| CssColour::from(Colour::rgb(self.colour)));
        let usual = usual.map_or("", |usual| &usual.name);
        match self.translations.as_deref() {
            Some(words) => Record::default().with("name", words),
            None => Record::default().unless("name", self.name.as_str(), usual),
        }
        .with("colour", colour.as_ref())
    }

    /// Its name for a reader of `strings`.
    pub fn shown(&self, strings: &Strings) -> String {
        match &self.translations {
            Some(words) => words.get(strings.language()).into(),
            None => names::shown(&self.name, strings),
        }
    }

    /// Whether it is called `name` in any language.
    pub(super) fn translates(&self, name: &str) -> bool {
        let mut names = self.translations.iter().flat_map(|words| words.all());
        are_same(&self.name, name) || names.any(|known| known.eq_ignore_ascii_case(name))
    }
}
