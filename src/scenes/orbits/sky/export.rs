//! What a search has found, as files.

use super::event::{Event, EventKind};
use crate::runtime::{Csv, Result, Strings, joined};
use crate::scenes::orbits::model::{NamedWorld, unix_ms};
use time::OffsetDateTime;

const COLUMNS: &str = "event,date (UTC),begins (UTC),ends (UTC),obscuration,altitude (°),separation (°),distance (km),seen from here";
/// A line of a calendar file holds 75 bytes.
const LINE: usize = 71;

/// Events, ready to be written.
pub struct Export<'a> {
    /// The events.
    pub events: &'a [Event],
    /// It names their bodies.
    pub world: NamedWorld<'a>,
    /// The reader's words.
    pub strings: &'a Strings,
    /// Whether the events were worked out for an observer.
    pub is_local: bool,
    /// Whether figures are rounded, so that they do not give that place away.
    pub is_coarse: bool,
}

impl Export<'_> {
    /// A row for each event, for a spreadsheet that is set to `language`.
    pub fn csv(&self, language: &str) -> Result<String> {
        let mut csv = Csv::new(language)?;
        (self.strings.get("event.columns", COLUMNS).split(','))
            .for_each(|heading| csv.text(heading));
        csv.end_row();
        for event in self.events {
            csv.text(&event.title(self.world, self.strings));
            let passage = event.passage;
            for time in [
                Some(event.time),
                passage.map(|at| at.begins),
                passage.map(|at| at.ends),
            ] {
                csv.text(&time.and_then(|time| self.date(time)).unwrap_or_default());
            }
            let (seen, is_approach) = (event.local(), event.kind == EventKind::Approach);
            let fineness = if self.is_coarse { 1.0 } else { 100.0 };
            let figures = [
                (
                    seen.map(|at| at.horizon.map_or(at.obscuration, |[_, part]| part)),
                    100.0 * fineness,
                ),
                (seen.map(|at| at.altitude.max(0.0)), fineness),
                (event.gap.filter(|_| !is_approach), 1e5),
                (
                    event.gap.filter(|_| is_approach).map(|metres| metres / 1e3),
                    1.0,
                ),
                (
                    (self.is_local && !is_approach).then_some(event.seen_at.is_some().into()),
                    1.0,
                ),
            ];
            for (figure, parts) in figures {
                csv.number((figure.unwrap_or(f64::NAN) * parts).round() / parts);
            }
            csv.end_row();
        }
        Ok(csv.finish())
    }

    /// An iCalendar file that was made at the time `now`. It has no room for years before the first.
    pub fn calendar(&self, now: f64) -> String {
        let stamp = |time| {
            let date = self.date(time).filter(|date| !date.starts_with('-'))?;
            Some(date.replace(['-', ':'], "").replace(' ', "T") + "Z")
        };
        let entry = |event: &Event| {
            let span = event
                .passage
                .map_or([event.time; 2], |at| [at.begins, at.ends]);
            let mut title = event.title(self.world, self.strings);
            if self.is_local && event.seen_at.is_none() && event.kind != EventKind::Approach {
                title = [
                    &title,
                    " (",
                    self.strings.get("event.unseen", "not seen from here"),
                    ")",
                ]
                .concat();
            }
            let [body, other] = event.bodies.map(|body| body.id.to_string());
            // The same event keeps its id from any place, so that importing it again replaces it.
            let day = &stamp(event.eclipse.map_or(event.time, |eclipse| eclipse.time))?[..13];
            let end = if event.passage.is_some() {
                ["\r\nDTEND:", &stamp(span[1])?].concat()
            } else {
                String::new()
            };
            #[rustfmt::skip]
            let lines = [
                "BEGIN:VEVENT\r\nUID:", day, "-", event.kind.name(), "-", &body, "-", &other, "@gravity-toy",
                "\r\nDTSTAMP:", &stamp(now)?, "\r\nDTSTART:", &stamp(span[0])?, &end,
                "\r\n", &summary(&title), "\r\nEND:VEVENT\r\n",
            ];
            Some(lines.concat())
        };
        let entries: String = self.events.iter().filter_map(entry).collect();
        let head = "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Gravity Toy//Orbits//EN\r\n";
        [head, &entries, "END:VCALENDAR\r\n"].concat()
    }

    /// Such as `2027-08-02 09:05:12`.
    fn date(&self, time: f64) -> Option<String> {
        let grain = if self.is_coarse { 60.0 } else { 1.0 };
        let seconds = (unix_ms(time) / 1e3 / grain).round() * grain;
        let at = OffsetDateTime::from_unix_timestamp(seconds as i64).ok()?;
        let ((year, month, day), (hour, minute, second)) = (at.to_calendar_date(), at.to_hms());
        let [month, day, hour, minute, second] =
            [month as u8, day, hour, minute, second].map(|part| padded(part.into(), 2));
        let sign = if year < 0 { "-" } else { "" };
        let year = padded(year.unsigned_abs(), 4);
        #[rustfmt::skip]
        let parts = [sign, &year, "-", &month, "-", &day, " ", &hour, ":", &minute, ":", &second];
        Some(joined(&parts))
    }
}

/// `number` with zeros in front, up to so many `digits`.
fn padded(number: u32, digits: usize) -> String {
    let text = number.to_string();
    "0".repeat(digits.saturating_sub(text.len())) + &text
}

/// The line that gives `title`, escaped and folded.
fn summary(title: &str) -> String {
    let (mut line, mut fold) = (String::from("SUMMARY:"), LINE);
    for letter in title.chars() {
        if line.len() >= fold {
            fold = line.len() + 2 + LINE;
            line.push_str("\r\n ");
        }
        line.extend(
            ['\\']
                .into_iter()
                .filter(|_| matches!(letter, '\\' | ';' | ',')),
        );
        line.push(if letter.is_control() { ' ' } else { letter });
    }
    line
}
