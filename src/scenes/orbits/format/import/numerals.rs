//! Numbers as people, textbooks, Fortran and spreadsheets write them.

use super::faults::{AMBIGUOUS, NUMBER, RANGE};
use crate::runtime::{Limits, Result};

const MINUS_SIGNS: [char; 4] = ['−', '–', '‐', '⁻'];
pub const TIMES_SIGNS: [char; 6] = ['x', 'X', '×', '*', '·', '⋅'];
const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// The decimal marks that a file is seen to use. They settle what `29,800` and `1.496` are.
#[derive(Clone, Copy, Debug, Default)]
pub struct Notation {
    has_point: bool,
    has_comma: bool,
}

impl Notation {
    /// That of programs.
    pub const POINT: Self = Self {
        has_point: true,
        has_comma: false,
    };

    /// That of the numbers among `words`.
    pub fn of<'a>(words: impl Iterator<Item = &'a str>) -> Self {
        let mut notation = Self::default();
        for word in words {
            let is_news = (!notation.has_point && word.contains('.'))
                || (!notation.has_comma && word.contains(','));
            match is_news.then(|| Numeral::read(word)).flatten() {
                Some(Numeral::Sure(_, Some('.'))) => notation.has_point = true,
                Some(Numeral::Sure(_, Some(_))) => notation.has_comma = true,
                _ => {}
            }
        }
        notation
    }

    /// For a file with semicolons, in which a point is only taken for a decimal mark on evidence.
    pub fn doubting_points(mut self) -> Self {
        if !self.has_point && !self.has_comma {
            (self.has_point, self.has_comma) = (true, true);
        }
        self
    }

    /// The number that `word` is, as the value of `name` on `line`.
    pub fn read(self, line: usize, name: &str, word: &str) -> Result<f64> {
        match Numeral::read(word).ok_or_else(|| NUMBER.at(line, &[name, word]))? {
            Numeral::Sure(value, _) => Ok(value),
            Numeral::Either(mark, [fraction, thousands]) => {
                match (self.has_point, self.has_comma, mark) {
                    (_, false, '.') | (false, true, ',') => Ok(fraction),
                    (true, false, _) | (false, true, _) => Ok(thousands),
                    _ => {
                        let [longer, whole] = [[word, "0"].concat(), word.replace(mark, "")];
                        Err(AMBIGUOUS.at(line, &[name, word, &longer, &whole]))
                    }
                }
            }
        }
    }

    /// Like [`read`](Self::read), times `unit` and within `limits`.
    pub fn measure(
        self,
        line: usize,
        (name, limits): (&str, Limits),
        word: &str,
        unit: f64,
    ) -> Result<f64> {
        let [lowest, highest] = limits.written;
        Some(self.read(line, name, word)? * unit)
            .filter(|&value| limits.contains(value))
            .ok_or_else(|| RANGE.at(line, &[name, word, lowest, highest]))
    }
}

/// Whether `word` is a number in any notation.
pub fn is_number(word: &str) -> bool {
    Numeral::read(word).is_some()
}

enum Numeral {
    /// Its value, and the decimal mark that it gives away.
    Sure(f64, Option<char>),
    /// Its one mark, and its values if that is the decimal mark and if it groups thousands.
    Either(char, [f64; 2]),
}

impl Numeral {
    /// Nearly all are short and plain, with a decimal mark that is beyond doubt.
    fn read_plain(word: &str) -> Option<Self> {
        let (mut buffer, mut mark) = ([0; 32], None);
        let digits = buffer.get_mut(..word.len())?;
        for (digit, byte) in digits.iter_mut().zip(word.bytes()) {
            *digit = match byte {
                b'0'..=b'9' | b'+' | b'-' | b'e' | b'E' => byte,
                b'.' | b',' => {
                    mark = Some(char::from(byte));
                    b'.'
                }
                _ => return None,
            };
        }
        let may_group =
            word.len() <= "-123,456".len() && mark.is_some_and(|mark| is_grouped(word, mark));
        let value = str::from_utf8(digits).ok()?.parse().ok()?;
        (!may_group).then_some(Self::Sure(value, mark))
    }

    fn read(word: &str) -> Option<Self> {
        if let Some(numeral) = Self::read_plain(word) {
            return Some(numeral);
        }
        let word = respelled(word)?;
        let (digits, exponent) = word.split_at(word.find('e').unwrap_or(word.len()));
        let value = |digits: &str| [&digits.replace(',', "."), exponent].concat().parse().ok();
        let Some(at) = digits.rfind(['.', ',']) else {
            return Some(Self::Sure(value(digits)?, None));
        };
        let (mark, other) = match &digits[at..=at] {
            "." => ('.', ','),
            _ => (',', '.'),
        };
        if exponent.is_empty() && is_grouped(digits, mark) {
            let thousands = value(&digits.replace(mark, ""))?;
            return Some(match value(digits) {
                Some(fraction) => Self::Either(mark, [fraction, thousands]),
                None => Self::Sure(thousands, Some(other)),
            });
        }
        let whole = &digits[..at];
        let is_sound = !whole.contains(other) || is_grouped(whole, other);
        let value = value(&digits.replace(other, "")).filter(|_| is_sound)?;
        Some(Self::Sure(value, Some(mark)))
    }
}

/// A text such as `1024kg` or `106 km` with the power of ten that pasting has flattened, if it is one.
pub fn with_power_raised(written: &str) -> Option<String> {
    let rest = written
        .trim_start_matches(TIMES_SIGNS)
        .trim_start()
        .strip_prefix("10")?;
    let power = rest.strip_prefix('-').unwrap_or(rest);
    matches!(power.as_bytes(), [b'1'..=b'9', ..]).then(|| ["10^", rest].concat())
}

/// Whether `digits` is a whole number with `mark` between its thousands.
fn is_grouped(digits: &str, mark: char) -> bool {
    let mut groups = digits.trim_start_matches(['+', '-']).split(mark);
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let first = groups.next().unwrap_or_default();
    let starts = (1..=3).contains(&first.len()) && !first.starts_with('0') && is_digits(first);
    starts && digits.contains(mark) && groups.all(|group| group.len() == 3 && is_digits(group))
}

/// `word` in ASCII digits, signs and marks, with `e` before its power of ten.
fn respelled(word: &str) -> Option<String> {
    let starts = |letter: char| letter.is_ascii_digit() || "+-.,".contains(letter);
    word.starts_with(|letter| starts(letter) || MINUS_SIGNS.contains(&letter))
        .then_some(())?;
    let (mut ascii, mut letters) = (String::with_capacity(word.len()), word.chars().peekable());
    while let Some(letter) = letters.next() {
        let raised = SUPERSCRIPTS.iter().position(|&digit| digit == letter);
        if (raised.is_some() || matches!(letter, '⁻' | '⁺')) && !ascii.contains('^') {
            ascii.push('^');
        }
        let is_between_digits = ascii.ends_with(|last: char| last.is_ascii_digit())
            && letters.peek().is_some_and(char::is_ascii_digit);
        match letter {
            '\'' | '’' if is_between_digits => ascii.push(' '),
            _ if letter.is_whitespace() => ascii.extend(is_between_digits.then_some(' ')),
            '*' if letters.next_if_eq(&'*').is_some() => ascii.push('^'),
            'e' | 'E' | 'd' | 'D' => ascii.push('e'),
            '⁺' => ascii.push('+'),
            _ if MINUS_SIGNS.contains(&letter) => ascii.push('-'),
            _ if TIMES_SIGNS.contains(&letter) => ascii.push('x'),
            _ if starts(letter) || letter == '^' => ascii.push(letter),
            _ => ascii.push(char::from(b'0' + raised? as u8)),
        }
    }
    if is_grouped(ascii.split(['.', ',']).next()?, ' ') {
        ascii.retain(|letter| letter != ' ');
    }
    // Pasting flattens a power of ten.
    if let Some((digits, power)) = ascii.split_once('x')
        && let Some(raised) = with_power_raised(power)
    {
        ascii = [digits, "x", &raised].concat();
    }
    Some(match ascii.split_once("10^") {
        Some((sign @ ("" | "-" | "+"), power)) => [sign, "1e", power].concat(),
        _ => ascii.replace("x10^", "e"),
    })
}
