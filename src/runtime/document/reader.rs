//! Takes checked values out of a document. Every refusal has the path as its first detail.

use super::parsers;
use super::slip::is_slip_of;
use super::value::{Record, Value};
use crate::runtime::{Error, Limits, Result, joined};
use crate::view::CssColour;
use glam::DVec2;

/// A name is cut at this many characters.
pub const MAX_NAME: usize = 60;
/// A title is cut at this many characters.
pub const MAX_TITLE: usize = 200;

/// A value, and where in its document it stands.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    value: &'a Value,
    step: Step<'a>,
    parent: Option<&'a Field<'a>>,
}

/// The path is only put into words for an error, which keeps long lists quick.
#[derive(Clone, Copy)]
enum Step<'a> {
    Key(&'a str),
    Index(usize),
}

/// An object whose keys have been checked for slips.
#[derive(Clone, Copy)]
pub struct Fields<'a> {
    field: &'a Field<'a>,
    record: &'a Record,
}

impl<'a> Field<'a> {
    /// A whole document.
    pub fn root(value: &'a Value) -> Self {
        Self {
            value,
            step: Step::Key(""),
            parent: None,
        }
    }

    /// A value that a script gave for `name`.
    pub fn argument(name: &'a str, value: &'a Value) -> Self {
        let step = Step::Key(name);
        Self {
            step,
            ..Self::root(value)
        }
    }

    fn child(&'a self, step: Step<'a>, value: &'a Value) -> Self {
        let parent = Some(self);
        Self {
            value,
            step,
            parent,
        }
    }

    /// For a key that may be of several types.
    pub fn value(&self) -> &'a Value {
        self.value
    }

    /// Such as `bodies[2].mass`.
    pub fn path(&self) -> String {
        let before = self.parent.map(Self::path).unwrap_or_default();
        match self.step {
            Step::Key(key) => joined(&[&before, if before.is_empty() { "" } else { "." }, key]),
            Step::Index(index) => joined(&[&before, "[", &(index as u32).to_string(), "]"]),
        }
    }

    /// An error whose message is the path followed by `cause`.
    pub fn refuse(&self, code: &'static str, cause: &[&str]) -> Error {
        let path = match (self.parent, self.step) {
            (None, Step::Key("")) => "JSON".into(),
            _ => self.path(),
        };
        Error::new(code, joined(&[&path, " ", &joined(cause)])).with(path)
    }

    /// The refusal of its key, where the key `meant` was called for.
    pub fn mistaken_for(&self, meant: &str) -> Error {
        let cause = ["is not a key here: did you mean \"", meant, "\"?"];
        self.refuse("document-slip", &cause).with(meant)
    }

    /// A number within `limits`.
    pub fn number(&self, limits: Limits) -> Result<f64> {
        let [min, max] = limits.written;
        match self.value {
            Value::Number(number) if limits.contains(*number) => Ok(*number),
            Value::Number(_) => {
                let cause = ["must be a number from ", min, " to ", max];
                Err(self.refuse("document-range", &cause).with(min).with(max))
            }
            _ => Err(self.refuse("document-number", &["must be a number, without quotes"])),
        }
    }

    /// A whole number within `limits`.
    pub fn whole(&self, limits: Limits) -> Result<u32> {
        match self.number(limits)? {
            number if number.fract() == 0.0 => Ok(number as u32),
            _ => Err(self.refuse("document-whole", &["must be a whole number"])),
        }
    }

    /// `true` or `false`.
    pub fn flag(&self) -> Result<bool> {
        match self.value {
            Value::Flag(flag) => Ok(*flag),
            _ => Err(self.refuse("document-flag", &["must be true or false, without quotes"])),
        }
    }

    /// A string.
    pub fn text(&self) -> Result<&'a str> {
        match self.value {
            Value::Text(text) => Ok(text),
            _ => Err(self.refuse("document-text", &["must be text, in quotes"])),
        }
    }

    /// Which of `names` it is.
    pub fn choice(&self, names: &[&str]) -> Result<usize> {
        let given = self.text()?;
        names.iter().position(|name| *name == given).ok_or_else(|| {
            let mut list = String::new();
            for name in names {
                list = joined(&[&list, if list.is_empty() { "" } else { ", " }, name]);
            }
            (self.refuse("document-choice", &["must be one of: ", &list])).with(list)
        })
    }

    /// Any CSS colour. Its opacity is ignored.
    pub fn colour(&self) -> Result<CssColour> {
        let cause = ["must be a CSS colour, such as \"hotpink\" or \"#4af\""];
        css_colour(self.text()?).ok_or_else(|| self.refuse("document-colour", &cause))
    }

    /// Hands each of at most `limit` items to `read`.
    pub fn each(&self, limit: usize, read: &mut dyn FnMut(&Field) -> Result<()>) -> Result<()> {
        let Value::List(items) = self.value else {
            return Err(self.refuse("document-list", &["must be a list, in [ ]"]));
        };
        if items.len() > limit {
            let limit = (limit as u32).to_string();
            let cause = ["has more than ", &limit, " items"];
            return Err(self.refuse("document-long", &cause).with(limit));
        }
        let mut numbered = items.iter().enumerate();
        numbered.try_for_each(|(index, item)| read(&self.child(Step::Index(index), item)))
    }

    /// An object that may have `keys`. Any other key is left alone, as the writer's own, unless it
    /// looks like a slip for one that is absent.
    pub fn fields(&'a self, keys: &[&str]) -> Result<Fields<'a>> {
        let Value::Record(record) = self.value else {
            return Err(self.refuse("document-object", &["must be an object, in { }"]));
        };
        for (given, value) in record.0.iter().filter(|(key, _)| !keys.contains(&&**key)) {
            let is_meant = |key: &&&str| is_slip_of(given, key) && record.get(key).is_none();
            if let Some(meant) = keys.iter().find(is_meant) {
                return Err(self.child(Step::Key(given), value).mistaken_for(meant));
            }
        }
        Ok(Fields {
            field: self,
            record,
        })
    }
}

/// Each method gives `None` for a key that is absent or `null`.
#[allow(missing_docs)]
impl<'a> Fields<'a> {
    pub fn get(&self, key: &'a str) -> Option<Field<'a>> {
        let value = self.record.get(key)?;
        (!matches!(value, Value::Null)).then(|| self.field.child(Step::Key(key), value))
    }

    /// The keys that it has, in their order.
    pub fn keys(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.record.0.iter().map(|(key, _)| &**key)
    }

    /// A key that has no default.
    pub fn need(&self, key: &'a str) -> Result<Field<'a>> {
        let absent = self.field.child(Step::Key(key), &Value::Null);
        (self.get(key)).ok_or_else(|| absent.refuse("document-missing", &["is missing"]))
    }

    /// An error about `key`, whether it is there or not.
    pub fn refuse(&self, key: &'a str, code: &'static str, cause: &[&str]) -> Error {
        (self.field.child(Step::Key(key), &Value::Null)).refuse(code, cause)
    }

    pub fn number(&self, key: &'a str, limits: Limits) -> Result<Option<f64>> {
        self.get(key).map(|field| field.number(limits)).transpose()
    }

    pub fn whole(&self, key: &'a str, limits: Limits) -> Result<Option<u32>> {
        self.get(key).map(|field| field.whole(limits)).transpose()
    }

    pub fn flag(&self, key: &'a str) -> Result<Option<bool>> {
        self.get(key).map(|field| field.flag()).transpose()
    }

    pub fn choice(&self, key: &'a str, names: &[&str]) -> Result<Option<usize>> {
        self.get(key).map(|field| field.choice(names)).transpose()
    }

    pub fn colour(&self, key: &'a str) -> Result<Option<CssColour>> {
        self.get(key).map(|field| field.colour()).transpose()
    }

    /// Two numbers, each with its default in `usual`.
    pub fn vector(&self, [x, y]: [&'a str; 2], limits: Limits, usual: DVec2) -> Result<DVec2> {
        let x = self.number(x, limits)?.unwrap_or(usual.x);
        Ok(DVec2::new(x, self.number(y, limits)?.unwrap_or(usual.y)))
    }

    /// A name or a title, as [`printable`] leaves it; empty if absent.
    pub fn label(&self, key: &'a str, length: usize) -> Result<String> {
        let text = self.get(key).map_or(Ok(""), |field| field.text())?;
        Ok(printable(text, length))
    }

    /// Hands each item of a list to `read`. An absent list is empty.
    pub fn each(
        &self,
        key: &'a str,
        limit: usize,
        mut read: impl FnMut(&Field) -> Result<()>,
    ) -> Result<()> {
        (self.get(key)).map_or(Ok(()), |list| list.each(limit, &mut read))
    }

    /// The `id` of a body. Ids rise along a list, by one unless they are given, so `next` is the
    /// lowest that is free. It moves on.
    pub fn id(&self, next: &mut u32) -> Result<u32> {
        let id = self.whole("id", crate::limits!(0, 4e9))?.unwrap_or(*next);
        if id < *next {
            let cause = ["must be higher than the id before it"];
            return Err(self.refuse("id", "document-id", &cause));
        }
        *next = id + 1;
        Ok(id)
    }
}

/// `text` on one line, of at most `length` characters.
pub fn printable(text: &str, length: usize) -> String {
    let spaced = |letter: char| if letter.is_control() { ' ' } else { letter };
    let line: String = text.chars().map(spaced).take(length).collect();
    line.trim_ascii().into()
}

/// Any CSS colour, without its opacity.
pub fn css_colour(text: &str) -> Option<CssColour> {
    let colour = (text.len() <= MAX_TITLE).then(|| parsers::colour(text))??;
    Some(CssColour::new(text, colour))
}
