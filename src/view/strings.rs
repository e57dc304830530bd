/// Words for the canvas, by key, in the reader's language.
#[derive(Clone, Debug, Default)]
pub struct Strings(pub Vec<(String, String)>);

impl Strings {
    /// The page's text for `key`, or `english` when it gave none.
    pub fn get<'a>(&'a self, key: &str, english: &'a str) -> &'a str {
        let given = self.0.iter().find(|(known, _)| known == key);
        given.map_or(english, |(_, text)| text)
    }

    /// The reader's language, such as `nl`, which picks among a document's own words.
    pub fn language(&self) -> &str {
        self.get("language", "en")
    }
}
