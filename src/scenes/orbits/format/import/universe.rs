//! Reads universe files: the number of bodies, the view's half-width, then for each body a row of
//! `x y vx vy mass` and a name, an image's name or `r g b`. Prose may come before and after.

use super::columns::Column;
use super::contents::{Centre, Entry, Import};
use super::faults::*;
use super::lines::lines;
use super::numerals::{Notation, TIMES_SIGNS, is_number};
use super::spreadsheet::Header;
use super::units::Dimension;
use crate::limits;
use crate::runtime::{Limits, Result};
use crate::scenes::orbits::model::{COLUMNS, MAX_BODIES, Placement, VIEW_LIMITS};
use glam::DVec3;

/// The value of G that these files are written for.
const G: f64 = 6.67e-11;
const IMAGES: [&str; 7] = ["gif", "png", "jpg", "jpeg", "bmp", "svg", "webp"];
/// A line with this many numbers is meant as a row.
const ROW_NUMBERS: usize = 3;
const ROW: [Column; 5] = [Column::X, Column::Y, Column::Vx, Column::Vy, Column::Mass];

/// The unread part of a line.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    rest: &'a str,
    /// Whether every comma ends a word.
    has_cells: bool,
    notation: Notation,
}

/// Whether the lines above `header` are a count and a radius, as in a universe file.
pub fn starts_above(text: &str, header: &Header) -> bool {
    let above = worded_lines(text).take_while(|line| line.number < header.line);
    let numbers: Vec<_> = above
        .flat_map(|line| line.take_while(|word| is_number(word)))
        .collect();
    matches!(numbers[..], [.., count, _] if count.parse::<u32>().is_ok())
}

/// `header` is the file's header row, if it has one.
pub fn read(text: &str, header: Option<Header>) -> Result<Import> {
    let mut lines = worded_lines(text).peekable();
    let mut heads = Vec::new();
    // A title may hold numbers too, but not at its start.
    let is_row = |line: &Line, is_below_count: bool| match is_below_count {
        true => line.filter(|word| is_number(word)).count() >= ROW_NUMBERS,
        false => line.leading_numbers() >= ROW_NUMBERS,
    };
    while let Some(line) = lines.next_if(|line| !is_row(line, heads.len() >= 2)) {
        heads.extend(Some(line).filter(|line| line.leading_numbers() > 0));
    }
    let first_row = lines.peek().copied();
    let notation = match text.contains(',') {
        true => Notation::of(
            heads
                .iter()
                .copied()
                .chain(lines.clone().filter(Line::is_row))
                .flatten(),
        ),
        false => Notation::POINT,
    };
    let mut lines = lines.map(|line| Line { notation, ..line });
    let (count, mut line, view_radius) = read_head(&heads, first_row, notation)?;
    if let Some(header) =
        header.filter(|header| first_row.is_some_and(|row| header.line < row.number))
    {
        check_header(&header)?;
    }
    let mut import = Import {
        g: Some(G),
        view_radius: Some(view_radius),
        ..Import::default()
    };
    let mut all_tagged = true;
    for found in 0..count {
        let short = || SHORT.at(line.number, &[&found.to_string(), &count.to_string()]);
        line = lines.next().ok_or_else(short)?;
        let mut entry = line.state_and_mass()?;
        // A file cut off inside its last mass would otherwise load, with the wrong mass.
        let is_tagged = line.peek().is_some();
        all_tagged &= is_tagged || (found > 0 && found + 1 == count);
        if all_tagged && !is_tagged {
            return Err(TAG.at(line.number, &[]));
        }
        line.label(&mut entry)?;
        import.push(entry)?;
    }
    let mut extra = lines.filter(Line::is_row);
    if let Some(first) = extra.next() {
        let details = [count, 1 + extra.count()].map(|number| number.to_string());
        (import.notes).push(EXTRA_ROWS.at(first.number, &[&details[0], &details[1]]));
    }
    Ok(import)
}

fn worded_lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let all = lines(text).map(|(number, rest)| Line {
        number,
        rest,
        has_cells: rest.contains(',') && rest.split([' ', '\t', ';']).any(holds_cells),
        notation: Notation::POINT,
    });
    all.filter(|line| line.peek().is_some())
}

/// Whether `word` has too many commas to be one number.
fn holds_cells(word: &str) -> bool {
    word.matches(',').count() >= 4 && !is_number(word)
}

/// The count, the line of the view radius, and that radius: the last two numbers among `heads`.
fn read_head<'a>(
    heads: &[Line<'a>],
    first_row: Option<Line>,
    notation: Notation,
) -> Result<(usize, Line<'a>, f64)> {
    let (mut first, second) = match (heads, first_row) {
        ([.., both], _) if both.leading_numbers() == 2 => (*both, None),
        ([.., count, radius], _) => (*count, Some(*radius)),
        (_, Some(row)) => return Err(HEADER.at(row.number, &[])),
        ([only], None) if only.count() == 1 => return Err(NO_RADIUS.at(only.number, &[])),
        _ => return Err(UNKNOWN.of_file(&[])),
    };
    let word = first.next().unwrap_or_default();
    // A count has no fraction, so a mark before three digits groups thousands.
    let count = [Notation::POINT, notation]
        .into_iter()
        .find_map(|notation| {
            let count = notation.read(first.number, "", word).ok()?;
            (count.fract() == 0.0 && (0.0..=MAX_BODIES as f64).contains(&count)).then_some(count)
        });
    let count = count.ok_or_else(|| COUNT.at(first.number, &[word]))? as usize;
    let mut line = Line {
        notation,
        ..second.unwrap_or(first)
    };
    let radius = line.measure(("R", VIEW_LIMITS))?;
    Ok((count, line, radius))
}

fn check_header(header: &Header) -> Result<()> {
    let fits = header.headings().zip(ROW).all(|(heading, column)| {
        let is_si =
            heading.unit.is_empty() || column.dimension().size_of(&heading.unit) == Some(1.0);
        heading.column == column && is_si
    });
    fits.then_some(()).ok_or_else(|| ORDER.at(header.line, &[]))
}

/// The words of a line up to a remark. `1.989 x 10^30` is one word.
impl<'a> Iterator for Line<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let (start, mut length) = self.piece(self.rest)?;
        let is_numeric = start.starts_with(|letter: char| !letter.is_alphabetic());
        while is_numeric
            && !is_whole(&start[..length], &start[length..])
            && let Some((next, next_length)) = self.piece(&start[length..])
            && continues(&start[..length], &next[..next_length])
        {
            length = start.len() - next.len() + next_length;
        }
        self.rest = &start[length..];
        Some(&start[..length])
    }
}

/// Whether `word` and what comes `after` it are plainly two numbers, as nearly all are.
fn is_whole(word: &str, after: &str) -> bool {
    let ends_in_digit = word.as_bytes().last().is_some_and(u8::is_ascii_digit);
    ends_in_digit
        && matches!(
            after.trim_ascii_start().as_bytes(),
            [] | [b'0'..=b'9' | b'-', ..]
        )
}

/// Whether `piece` belongs to the power of ten of the number that `word` begins.
fn continues(word: &str, piece: &str) -> bool {
    let is_power = |rest: &str| rest.is_empty() || rest.starts_with("10");
    let starts_power = (piece.strip_prefix(TIMES_SIGNS).is_some_and(is_power))
        || (piece.strip_prefix(['e', 'E'])).is_some_and(|power| power.parse::<i16>().is_ok());
    (starts_power && !word.contains(['e', 'E', '^']) && is_number(word))
        || (word.ends_with(TIMES_SIGNS) && piece.starts_with("10"))
        || (word.ends_with('^') || piece.starts_with('^'))
}

impl<'a> Line<'a> {
    /// `text` from its first piece on, and the length of that piece.
    fn piece(&self, text: &'a str) -> Option<(&'a str, usize)> {
        let separates = |letter: char| {
            letter.is_whitespace()
                || matches!(letter, ';' | '"')
                || (letter == ',' && self.has_cells)
        };
        let mut start = text.trim_start_matches(separates);
        loop {
            // Digits and most letters are passed over as bytes, which is much quicker.
            let is_plain = |byte: &u8| (b'-'..b';').contains(byte) || byte.is_ascii_alphabetic();
            let plain = start.bytes().take_while(is_plain).count();
            let rest = &start[plain..];
            let piece = &start[..plain + rest.find(separates).unwrap_or(rest.len())];
            let is_remark = piece.starts_with('#') || piece.starts_with("//");
            match piece.trim_end_matches(',').len() {
                _ if piece.is_empty() || is_remark => return None,
                0 => start = start[piece.len()..].trim_start_matches(separates),
                length => return Some((start, length)),
            }
        }
    }

    fn peek(&self) -> Option<&'a str> {
        self.clone().next()
    }

    fn leading_numbers(&self) -> usize {
        self.take_while(|word| is_number(word)).count()
    }

    fn is_row(&self) -> bool {
        self.leading_numbers() >= ROW.len()
    }

    fn measure(&mut self, range: (&str, Limits)) -> Result<f64> {
        let word = self
            .next()
            .ok_or_else(|| MISSING.at(self.number, &[range.0]))?;
        self.notation.measure(self.number, range, word, 1.0)
    }

    fn state_and_mass(&mut self) -> Result<Entry> {
        let [x, y, vx, vy] = [0, 1, 2, 3].map(|column| self.measure(COLUMNS[column]));
        let state = Placement::State(DVec3::new(x?, y?, 0.0), DVec3::new(vx?, vy?, 0.0));
        let word = self.peek().unwrap_or_default();
        let mut mass = self.measure(COLUMNS[4])?;
        // At the end of a row, the `E30` of `1.989 E30` could as well be a name.
        if let Some((digits, power)) = word.split_once(char::is_whitespace)
            && power.trim_start().starts_with(['e', 'E'])
            && self.peek().is_none()
        {
            let joined = [digits, power.trim_start()].concat();
            let named = [digits, "e0 ", power].concat();
            return Err(AMBIGUOUS.at(self.number, &["mass", word, &joined, &named]));
        }
        let unit = self
            .peek()
            .filter(|word| word.len() > 1 && !is_number(word));
        if let Some(size) = unit.and_then(|unit| Dimension::Mass.size_of(unit)) {
            mass *= size;
            self.next();
        }
        Ok(Entry {
            mass,
            ..Entry::new(self.number, Centre::Origin, state)
        })
    }

    /// Reads `r g b`, a name, or both.
    fn label(&mut self, entry: &mut Entry) -> Result<()> {
        let numbers = self.leading_numbers();
        if numbers == 3 {
            let [r, g, b] = ["r", "g", "b"].map(|name| self.measure((name, limits!(0, 255))));
            entry.colour = Some([r? as u8, g? as u8, b? as u8]);
        }
        let words: Vec<&str> = self.collect();
        let image = words.iter().enumerate().find_map(|(index, word)| {
            let (stem, extension) = word.rsplit_once('.')?;
            let is_image = IMAGES
                .iter()
                .any(|known| known.eq_ignore_ascii_case(extension));
            is_image.then(|| (index, stem.rsplit(['/', '\\']).next().unwrap_or(stem)))
        });
        // "51 Pegasi" is a name. Any other number here is a column too many.
        let is_numbered_name =
            numbers == 1 && words.len() > 1 && image.is_none() && words[0].parse::<u32>().is_ok();
        if ![0, 3].contains(&numbers) && !is_numbered_name {
            return Err(TAG.at(self.number, &[]));
        }
        let name = match image {
            Some((index, stem)) => [&words[..index], &[stem]].concat().join(" "),
            None => words.join(" "),
        };
        entry.name = name.replace('_', " ");
        Ok(())
    }
}
