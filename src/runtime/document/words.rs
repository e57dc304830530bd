use super::reader::{Field, printable};
use super::value::{Record, Value};
use crate::runtime::Result;

const MAX_LANGUAGES: usize = 50;

/// A title or a name: one text, or one for each language, as `{ "nl": …, "en": … }`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Words(Vec<(String, String)>);

impl Words {
    /// The same `text` in every language, on one line of at most `length` characters.
    pub fn plain(text: &str, length: usize) -> Self {
        match printable(text, length) {
            text if text.is_empty() => Self::default(),
            text => Self(vec![(String::new(), text)]),
        }
    }

    /// Text or an object of texts, each cut at `length` characters.
    pub fn read(field: &Field, length: usize) -> Result<Self> {
        let Value::Record(record) = field.value() else {
            return Ok(Self::plain(field.text()?, length));
        };
        let (fields, mut texts) = (field.fields(&[])?, Vec::new());
        if record.0.len() > MAX_LANGUAGES {
            return Err((field.refuse("document-long", &["has more than 50 items"])).with("50"));
        }
        for (language, _) in &record.0 {
            match fields.label(language, length)? {
                text if text.is_empty() => {}
                text => texts.push((printable(language, length), text)),
            }
        }
        Ok(Self(texts))
    }

    /// The text in `language`, or else in English, or else in any.
    pub fn get(&self, language: &str) -> &str {
        let find = |wanted| self.0.iter().find(|(known, _)| known == wanted);
        let found = find(language).or(find("en")).or(self.0.first());
        found.map_or("", |(_, text)| text)
    }

    /// The text in each of its languages.
    pub fn all(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(_, text)| text.as_str())
    }

    /// Whether there is no text in any language.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl From<&Words> for Value {
    fn from(words: &Words) -> Self {
        match &words.0[..] {
            [] => "".into(),
            [(language, text)] if language.is_empty() => text.as_str().into(),
            texts => {
                let entry = |(language, text): &(String, String)| {
                    (language.clone().into(), text.as_str().into())
                };
                Record(texts.iter().map(entry).collect()).into()
            }
        }
    }
}
