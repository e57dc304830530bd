//! The one reader of delimited text.

use csv::{ReaderBuilder, StringRecord};

/// A row's cells, with the number of the line on which it starts.
pub type Cells = (usize, StringRecord);

/// The rows of `text` that are not empty, whose first line has the number `line`. As a `delimiter`, a
/// space stands for any run of them.
pub fn rows(text: &str, mut line: usize, delimiter: u8) -> impl Iterator<Item = Cells> {
    let (mut spaced, mut counted) = (text.lines(), 0);
    let mut builder = ReaderBuilder::new();
    let builder = builder.delimiter(delimiter).has_headers(false);
    let mut reader = builder.flexible(true).from_reader(text.as_bytes());
    let next = move || {
        if delimiter == b' ' {
            line += 1;
            let words = spaced.next()?.replace(" (", "(").replace(" [", "[");
            return Some((line - 1, words.split_whitespace().collect()));
        }
        let mut row = StringRecord::new();
        reader.read_record(&mut row).ok().filter(|&found| found)?;
        // A row's own position is that of the blank lines before it.
        let from = row.position().map_or(0, |at| at.byte() as usize);
        let start = text.len() - text[from..].trim_start_matches('\n').len();
        line += text[counted..start].matches('\n').count();
        counted = start;
        Some((line, row))
    };
    std::iter::from_fn(next).filter(|(_, row): &Cells| !row.as_slice().trim().is_empty())
}

/// The cells of one line.
pub fn cells(line: &str, delimiter: u8) -> StringRecord {
    let first = rows(line, 1, delimiter).next();
    first.unwrap_or_default().1
}
