//! The property table. One row declares a setting, and from it come its key in documents, its
//! option, accessor and attribute, its step for undo, its type, and the limits of its field.

use super::document::{Field, Fields, Record, Value};
use super::{Error, Limits, Result};

/// Declares a struct of settings and its [`Table`]. Each row has a description, a key, a field, a
/// default and a [`Kind`]. The last two may depend on a context, such as the scene's units.
///
/// ```
/// use gravity_toy::runtime::{Kind, Table};
///
/// gravity_toy::properties! {
///     /// How balls move.
///     pub struct Laws(is_si: bool) {
///         /// Downward acceleration.
///         "gravity" gravity: f64 = if is_si { 9.81 } else { 0.3 }, Kind::Number(gravity_toy::limits!(0, 300));
///         /// Whether the box stops balls.
///         "walls" has_walls: bool = true, Kind::Flag;
///     }
/// }
/// assert_eq!(Laws::usual(true).gravity, 9.81);
/// ```
#[macro_export]
macro_rules! properties {
    (
        $(#[$meta:meta])*
        $visibility:vis struct $name:ident($context:tt: $context_type:ty) {
            $($(#[doc = $about:literal])+ $key:literal $field:ident: $type:ty = $usual:expr, $kind:expr;)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        $visibility struct $name {
            $($(#[doc = $about])+ pub $field: $type,)+
        }

        #[allow(unused_variables)]
        impl $crate::runtime::Table for $name {
            type Context = $context_type;
            const NAME: &'static str = stringify!($name);
            const KEYS: &'static [&'static str] = &[$($key),+];

            fn usual($context: $context_type) -> Self {
                Self { $($field: $usual,)+ }
            }

            fn check(&self, $context: $context_type) -> $crate::runtime::Result<()> {
                $($kind.check($key, &self.$field)?;)+
                Ok(())
            }

            fn rows(&mut self, $context: $context_type) -> Vec<$crate::runtime::TableRow<'_>> {
                vec![$($crate::runtime::TableRow {
                    key: $key,
                    about: concat!($($about),+),
                    kind: $kind,
                    slot: &mut self.$field,
                }),+]
            }
        }
    };
}

/// Declares an enum whose variants have names, for a row of the kind `Kind::Choice(Self::NAMES)`.
#[macro_export]
macro_rules! choices {
    (
        $(#[$meta:meta])*
        $visibility:vis enum $name:ident { $($(#[$about:meta])* $variant:ident = $text:literal,)+ }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $name { $($(#[$about])* $variant,)+ }

        #[allow(dead_code)]
        impl $name {
            /// All of them, in order.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];
            /// Their names in documents and the API.
            pub const NAMES: &'static [&'static str] = &[$($text),+];

            /// Its name in documents and the API.
            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        impl $crate::runtime::Slot for $name {
            fn get(&self) -> Option<f64> {
                Some(*self as usize as f64)
            }

            fn put(&mut self, index: f64) {
                *self = Self::ALL[index as usize];
            }
        }
    };
}

/// What a setting may be.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// `true` or `false`.
    Flag,
    /// A number within limits.
    Number(Limits),
    /// A whole one.
    Whole(Limits),
    /// A number, or one of these names for one.
    Named(Limits, &'static [(&'static str, f64)]),
    /// One of these names.
    Choice(&'static [&'static str]),
}

impl Kind {
    /// The limits of a number.
    pub fn limits(&self) -> Option<Limits> {
        match *self {
            Self::Number(limits) | Self::Whole(limits) | Self::Named(limits, _) => Some(limits),
            Self::Flag | Self::Choice(_) => None,
        }
    }

    /// Refuses a number in the field of `key` that is outside those limits.
    pub fn check(&self, key: &str, slot: &dyn Slot) -> Result<()> {
        match slot.get().zip(self.limits()) {
            Some((number, limits)) => limits.check(key, number).map(drop),
            None => Ok(()),
        }
    }

    /// The names that it takes.
    pub fn names(&self) -> Vec<&'static str> {
        match self {
            Self::Choice(names) => names.to_vec(),
            Self::Named(_, named) => named.iter().map(|(name, _)| *name).collect(),
            _ => Vec::new(),
        }
    }

    fn read(&self, field: &Field) -> Result<f64> {
        Ok(match (*self, field.value()) {
            (Self::Flag, _) => field.flag()?.into(),
            (Self::Whole(limits), _) => field.whole(limits)?.into(),
            (Self::Choice(names), _) => field.choice(names)? as f64,
            (Self::Named(_, named @ [_, ..]), Value::Text(given)) => {
                let found = named
                    .iter()
                    .position(|(name, _)| name.eq_ignore_ascii_case(given));
                named[found.map_or_else(|| field.choice(&self.names()), Ok)?].1
            }
            (Self::Number(limits) | Self::Named(limits, _), _) => field.number(limits)?,
        })
    }
}

/// A field of a table. Each holds a number at heart: a flag is 0 or 1, and a choice is its index.
pub trait Slot {
    /// That number, unless it is unset.
    fn get(&self) -> Option<f64>;

    /// Takes a number that its row's [`Kind`] allows.
    fn put(&mut self, number: f64);

    /// Unsets it, and says whether it is of a type that can be.
    fn unset(&mut self) -> bool {
        false
    }
}

macro_rules! slots {
    ($($type:ty => |$number:ident| $value:expr),*) => {
        $(impl Slot for $type {
            fn get(&self) -> Option<f64> {
                Some((*self).into())
            }

            fn put(&mut self, $number: f64) {
                *self = $value;
            }
        })*
    };
}

slots!(bool => |number| number != 0.0, u32 => |number| number as u32, f64 => |number| number);

impl<T: Slot + Default> Slot for Option<T> {
    fn get(&self) -> Option<f64> {
        self.as_ref()?.get()
    }

    fn put(&mut self, number: f64) {
        self.get_or_insert_default().put(number);
    }

    fn unset(&mut self) -> bool {
        *self = None;
        true
    }
}

/// A row of a table, with its field.
#[allow(missing_docs)]
pub struct TableRow<'a> {
    pub key: &'static str,
    pub about: &'static str,
    pub kind: Kind,
    pub slot: &'a mut dyn Slot,
}

impl TableRow<'_> {
    fn value(&self) -> Value {
        match (self.kind, self.slot.get()) {
            (Kind::Flag, Some(number)) => (number != 0.0).into(),
            (Kind::Choice(names), Some(index)) => names[index as usize].into(),
            (_, number) => number.into(),
        }
    }

    /// A script's argument is refused under another code than a document's key.
    fn set(&mut self, value: &Value) -> Result<()> {
        if *value != Value::Null || !self.slot.unset() {
            let read = self.kind.read(&Field::argument(self.key, value));
            self.slot.put(read.map_err(Error::into_argument)?);
        }
        Ok(())
    }
}

/// A row of a table as the API shows it.
#[derive(Clone, Debug)]
pub struct Property {
    /// Its key in documents, options and the API.
    pub key: &'static str,
    /// The name of its table, by which a page can group its controls.
    pub table: &'static str,
    /// What it does.
    pub about: &'static str,
    /// What it may be.
    pub kind: Kind,
    /// Whether it may also be `null`.
    pub is_optional: bool,
    /// What it is.
    pub value: Value,
    /// What it is until it is set.
    pub usual: Value,
}

/// A new value for one property.
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    /// The property's key, which is also what the action [adjusts](super::run::Action::adjusts).
    pub key: &'static str,
    /// Its value, not yet checked.
    pub value: Value,
}

impl Setting {
    /// Sets the property `key` to `value`.
    pub fn new(key: &'static str, value: impl Into<Value>) -> Self {
        let value = value.into();
        Self { key, value }
    }

    /// Its entry in a log.
    pub fn write(&self) -> Record {
        (Record::default().with("set", self.key)).with("to", self.value.clone())
    }

    /// Reads such an entry, if it is one, for one of `keys`.
    pub fn read(entry: &Fields, keys: &[&'static str]) -> Result<Option<Self>> {
        let value = entry.get("to").map(|to| to.value().clone());
        Ok((entry.choice("set", keys)?).map(|index| Self::new(keys[index], value)))
    }
}

/// A struct of settings, from [`properties!`](crate::properties).
pub trait Table: Copy {
    /// What its limits and defaults depend on.
    type Context: Copy;
    /// The struct's name.
    const NAME: &'static str;
    /// The keys of its rows.
    const KEYS: &'static [&'static str];

    /// Every setting at its default.
    fn usual(context: Self::Context) -> Self;

    /// Refuses, by name, the first number that was put in a field directly and is outside its limits.
    fn check(&self, context: Self::Context) -> Result<()>;

    /// Its rows.
    fn rows(&mut self, context: Self::Context) -> Vec<TableRow<'_>>;

    /// Itself, with what a document gives in its place.
    fn read(mut self, fields: &Fields, context: Self::Context) -> Result<Self> {
        for row in self.rows(context) {
            if let Some(field) = fields.get(row.key) {
                row.slot.put(row.kind.read(&field)?);
            }
        }
        Ok(self)
    }

    /// The keys for a document: those that differ from what a reader `assumes`, or all.
    fn write(mut self, mut assumes: Option<Self>, context: Self::Context) -> Record {
        let assumed = assumes.as_mut().map(|assumes| assumes.rows(context));
        let mut record = Record::default();
        for (index, row) in self.rows(context).iter().enumerate() {
            let usual = assumed.as_ref().map(|rows| rows[index].value());
            record = record.unless(row.key, row.value(), usual.into());
        }
        record
    }

    /// Itself after `setting`, which leaves it as it is if it is of another table.
    fn with(mut self, setting: &Setting, context: Self::Context) -> Result<Self> {
        for mut row in self.rows(context) {
            if row.key == setting.key {
                row.set(&setting.value)?;
            }
        }
        Ok(self)
    }

    /// Itself, unless Rust code has put a field outside its row's limits.
    fn checked(mut self, context: Self::Context) -> Result<Self> {
        for mut row in self.rows(context) {
            row.set(&row.value())?;
        }
        Ok(self)
    }

    /// Its rows for the API, with the defaults in `usual`.
    fn describe(mut self, mut usual: Self, context: Self::Context) -> Vec<Property> {
        let property = |(row, usual): (TableRow, TableRow)| Property {
            key: row.key,
            table: Self::NAME,
            about: row.about.trim_ascii(),
            kind: row.kind,
            value: row.value(),
            usual: usual.value(),
            is_optional: row.slot.unset(),
        };
        let rows = self.rows(context).into_iter();
        rows.zip(usual.rows(context)).map(property).collect()
    }
}
