//! What a document says to its reader, and the lessons, which are documents with a question.

use super::Result;
use super::document::{Field, Fields, MAX_TITLE, Record, Value, Words, parse};

/// A question or an answer is cut at this many characters.
pub const MAX_QUESTION: usize = 1000;
const MAX_TAB: usize = 40;

/// The words above a scene, and how its page presents it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Brief {
    /// What the scene is called.
    pub title: Words,
    /// What the reader is asked to predict, or told to watch.
    pub question: Words,
    /// What stays hidden until the reader asks for it.
    pub answer: Words,
    /// The tab that is open at first, such as `bodies`, or a page of one, such as `bodies/burn`.
    pub tab: String,
    /// Whether it stands still at its start until the reader plays it.
    pub waits: bool,
}

impl Brief {
    /// The keys that any scene's document may have for it.
    pub const KEYS: [&str; 5] = ["title", "question", "answer", "tab", "waits"];

    /// `usual`, with what `fields` give in its place.
    pub fn read(fields: &Fields, usual: Self) -> Result<Self> {
        let words = |key, length, usual| {
            (fields.get(key)).map_or(Ok(usual), |field: Field| Words::read(&field, length))
        };
        let usual = usual.asking(words("question", MAX_QUESTION, usual.question.clone())?);
        Ok(Self {
            title: words("title", MAX_TITLE, usual.title)?,
            question: usual.question,
            answer: words("answer", MAX_QUESTION, usual.answer)?,
            tab: match fields.get("tab") {
                Some(_) => fields.label("tab", MAX_TAB)?,
                None => usual.tab,
            },
            waits: fields.flag("waits")?.unwrap_or(usual.waits),
        })
    }

    /// One with only the title that `fields` give.
    pub fn titled(fields: &Fields) -> Result<Self> {
        let mut brief = Self::default();
        if let Some(title) = fields.get("title") {
            brief.title = Words::read(&title, MAX_TITLE)?;
        }
        Ok(brief)
    }

    /// The keys in which it differs from `usual`.
    pub fn write(&self, usual: &Self) -> Record {
        let assumed = usual.asking(self.question.clone());
        Record::default()
            .unless("title", &self.title, &usual.title)
            .unless("question", &self.question, &usual.question)
            .unless("answer", &self.answer, &assumed.answer)
            .unless("tab", self.tab.as_str(), &assumed.tab)
            .unless("waits", self.waits, usual.waits)
    }

    /// What is left of it under another `question`: not its answer, and not the tab of a scene that
    /// asked nothing, which was for setting the problem up.
    pub fn asking(&self, question: Words) -> Self {
        let mut brief = self.clone();
        if question != self.question {
            (brief.question, brief.answer) = (question, Words::default());
            if self.question.is_empty() {
                brief.tab.clear();
            }
        }
        brief
    }
}

/// A document that opens by name, as a preset does.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    /// Its name in the API.
    pub name: &'static str,
    /// Its document.
    pub text: &'static str,
}

/// The [`Lesson`]s in `src/scenes/<scene>/lessons`, in the order of their files' names.
#[macro_export]
macro_rules! lessons {
    ($scene:literal) => {
        include!(concat!(env!("OUT_DIR"), "/", $scene, "-lessons.rs"))
    };
}

impl Lesson {
    /// The one of `lessons` that is called `name`.
    pub fn named(lessons: &[Self], name: &str) -> Option<Self> {
        lessons.iter().find(|lesson| lesson.name == name).copied()
    }

    /// Its document.
    pub fn parsed(&self) -> Result<Value> {
        parse(self.text)
    }

    /// The brief of the one that is called `name`, or an empty one.
    pub fn brief_of(lessons: &[Self], name: &str) -> Brief {
        let read = |lesson: Self| {
            let document = lesson.parsed().ok()?;
            Brief::read(&Field::root(&document).fields(&[]).ok()?, Brief::default()).ok()
        };
        Self::named(lessons, name)
            .and_then(read)
            .unwrap_or_default()
    }
}
