use std::fmt;
use std::ops::Deref;

/// A refused request. The scene it was made to is unchanged.
/// It dereferences to its [`Refusal`], which is boxed because a small `Result` saves kilobytes of wasm.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Refusal>);

impl Deref for Error {
    type Target = Refusal;

    fn deref(&self) -> &Refusal {
        &self.0
    }
}

/// Why a request was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// A stable key by which pages pick a translation, such as `argument` or `save-newer`.
    pub code: &'static str,
    /// The cause, in English.
    pub message: String,
    /// The values that a translation fills in as `{0}`, `{1}` and so on.
    pub details: Vec<String>,
}

/// The result of anything that takes outside input.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// An error without details.
    pub fn new(code: &'static str, message: impl Into<String>) -> Self {
        Self(Box::new(Refusal {
            code,
            message: message.into(),
            details: Vec::new(),
        }))
    }

    /// The argument or option `name` is not `expected`.
    pub fn argument(name: &str, expected: &str) -> Self {
        Self::new("argument", joined(&[name, " must be ", expected]))
    }

    /// `name` is none of the `known` names for a `kind` of thing.
    pub fn unknown(kind: &str, name: &str, known: &[&str]) -> Self {
        let mut message = joined(&["unknown ", kind, " \"", name, "\"; use one of:"]);
        for known in known {
            message = joined(&[&message, " ", known]);
        }
        Self::new("argument", message)
    }

    /// The refusal of a document's key, as that of an argument. Only its limits are translated.
    pub fn into_argument(mut self) -> Self {
        if std::mem::replace(&mut self.0.code, "argument") != "document-range" {
            self.0.details.clear();
        }
        self
    }

    /// Adds a value for translations.
    pub fn with(mut self, detail: impl Into<String>) -> Self {
        self.0.details.push(detail.into());
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// The range that a number from outside must lie in. Write one with [`limits!`](crate::limits).
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The lowest value allowed.
    pub min: f64,
    /// The highest value allowed.
    pub max: f64,
    /// Both as text, fixed at compile time because formatting floats adds 10 KB of wasm.
    pub written: [&'static str; 2],
}

/// [`Limits`] from two literals: `limits!(0, 1e6)`.
#[macro_export]
macro_rules! limits {
    ($min:literal, $max:literal) => {
        $crate::runtime::Limits {
            min: $min as f64,
            max: $max as f64,
            written: [stringify!($min), stringify!($max)],
        }
    };
}

/// What a seed may be.
pub const SEED: Limits = limits!(0, 4294967295.0);

impl Limits {
    /// Whether `value` is in range. NaN never is.
    pub fn contains(&self, value: f64) -> bool {
        (self.min..=self.max).contains(&value)
    }

    /// `value`, or an error whose details are `name` and the two limits.
    pub fn check(&self, name: &str, value: f64) -> Result<f64> {
        if self.contains(value) {
            return Ok(value);
        }
        let [min, max] = self.written;
        let error = Error::argument(name, &joined(&["a number from ", min, " to ", max]));
        Err(error.with(name).with(min).with(max))
    }

    /// Like [`check`](Self::check), for a count or a seed.
    pub fn check_whole(&self, name: &str, value: f64) -> Result<u32> {
        if self.check(name, value)?.fract() == 0.0 {
            Ok(value as u32)
        } else {
            Err(Error::argument(name, "a whole number"))
        }
    }
}

/// `parts` end to end. `concat` and `format!` would each add a kilobyte of wasm.
#[inline(never)]
pub fn joined(parts: &[&str]) -> String {
    parts.iter().copied().collect()
}
