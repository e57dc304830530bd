//! Ramps, springs and ropes as documents and logs have them, where balls go by id.

use glam::DVec2;

use super::balls::Balls;
use super::labels::Labels;
use super::play_area::PlayArea;
use crate::limits;
use crate::physics::mechanics::{End, Link, Ramp};
use crate::runtime::document::{Field, Fields, Record, Value};
use crate::runtime::{Limits, Result};

/// The most ramps in a box, and the most springs, and the most ropes.
pub const MAX_PARTS: usize = 100;

const ID: Limits = limits!(0, 4e9);
const PLACE: Limits = limits!(-1e5, 1e5);
const STIFFNESS: Limits = limits!(0.001, 1e7);
const SPRING_LENGTH: Limits = limits!(0, 100000);
const ROPE_LENGTH: Limits = limits!(0.001, 100000);
const SHORTEST_RAMP: f64 = 0.001;

/// What a document's balls are known by.
#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub struct Cast<'a> {
    pub area: PlayArea,
    pub balls: &'a Balls,
    pub labels: &'a Labels,
}

/// All of them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Parts {
    /// The ramps.
    pub ramps: Vec<Ramp>,
    /// The springs, and then the ropes.
    pub links: Vec<Link>,
}

impl Parts {
    /// Their keys in a document.
    pub const KEYS: [&str; 3] = ["ramps", "springs", "ropes"];

    /// These, with each list that `fields` give in place of their own, or after it if that `is_added`.
    /// Without a `cast`, as in a log, balls go by id alone and every length is given.
    pub fn read(mut self, fields: &Fields, cast: Option<Cast>, is_added: bool) -> Result<Self> {
        let is_kept = |key| is_added || fields.get(key).is_none();
        self.ramps.retain(|_| is_kept("ramps"));
        fields.each("ramps", MAX_PARTS - self.ramps.len(), |ramp| {
            read_ramp(ramp).map(|ramp| self.ramps.push(ramp))
        })?;
        let mut links = Vec::new();
        for (key, is_spring) in [("springs", true), ("ropes", false)] {
            let first = links.len();
            let is_own = |link: &&Link| link.stiffness.is_some() == is_spring && is_kept(key);
            links.extend(self.links.iter().filter(is_own));
            fields.each(key, MAX_PARTS + first - links.len(), |link| {
                read_link(link, is_spring, cast).map(|link| links.push(link))
            })?;
        }
        Ok(Self { links, ..self })
    }

    /// The keys that [`read`](Self::read) takes. Empty lists are only written if `is_whole`.
    pub fn write(&self, is_whole: bool) -> Record {
        let mut lists = [const { Vec::<Value>::new() }; 3];
        for &Ramp([from, to]) in &self.ramps {
            let ramp = Record::default().with("from", point(from));
            lists[0].push(ramp.with("to", point(to)).into());
        }
        for link in &self.links {
            let to = match link.to {
                End::Body(id) => Value::from(id),
                End::Point(place) => point(place).into(),
            };
            let record = (Record::default().with("body", link.body).with("to", to))
                .with("stiffness", link.stiffness)
                .with("length", link.length);
            lists[1 + usize::from(link.stiffness.is_none())].push(record.into());
        }
        let mut record = Record::default();
        for (key, list) in Self::KEYS.into_iter().zip(lists) {
            record = record.with(
                key,
                (is_whole || !list.is_empty()).then_some(Value::List(list)),
            );
        }
        record
    }
}

/// Such as `{ "x": 1, "y": 2 }`.
pub fn point(vector: DVec2) -> Record {
    Record::default().with_vector(["x", "y"], vector)
}

/// Reads that, with what it leaves out from `usual`.
pub fn read_point(field: &Field, limits: Limits, usual: DVec2) -> Result<DVec2> {
    field.fields(&["x", "y"])?.vector(["x", "y"], limits, usual)
}

fn read_ramp(field: &Field) -> Result<Ramp> {
    let fields = field.fields(&["from", "to"])?;
    let end = |key| read_point(&fields.need(key)?, PLACE, DVec2::ZERO);
    let [from, to] = [end("from")?, end("to")?];
    match from.distance(to) < SHORTEST_RAMP {
        true => Err(field.refuse("document-ramp", &["must be at least 1 mm long"])),
        false => Ok(Ramp([from, to])),
    }
}

fn read_link(field: &Field, is_spring: bool, cast: Option<Cast>) -> Result<Link> {
    let fields = field.fields(&["body", "to", "length", "stiffness"])?;
    let (body, far) = (read_ball(&fields.need("body")?, cast)?, fields.need("to")?);
    let place = |id| {
        cast.and_then(|cast| cast.balls.get(id))
            .map_or(DVec2::ZERO, |ball| ball.position)
    };
    let (to, mut offset) = match far.value() {
        Value::Record(_) => {
            let point = read_point(&far, PLACE, place(body))?;
            (End::Point(point), point - place(body))
        }
        _ => match read_ball(&far, cast)? {
            other if other == body => {
                return Err(far.refuse("document-self", &["must be another body"]));
            }
            other => (End::Body(other), place(other) - place(body)),
        },
    };
    offset.y *= f64::from(!cast.is_some_and(|cast| cast.area.laws.track));
    let (limits, stiffness) = match is_spring {
        true => (
            SPRING_LENGTH,
            Some(fields.need("stiffness")?.number(STIFFNESS)?),
        ),
        false => (ROPE_LENGTH, None),
    };
    let usual = offset.length().max(limits.min).min(limits.max);
    Ok(Link {
        body,
        to,
        length: fields.number("length", limits)?.unwrap_or(usual),
        stiffness,
    })
}

/// The id of the ball that `field` names, by that or by its name in any language.
fn read_ball(field: &Field, cast: Option<Cast>) -> Result<u32> {
    let is_there = |id: &u32| cast.is_none_or(|cast| cast.balls.get(*id).is_some());
    let found = match (field.value(), cast) {
        (Value::Text(name), Some(cast)) => {
            let named = cast
                .labels
                .iter()
                .filter(|(_, label)| label.name.all().any(|own| own == name));
            named.map(|(id, _)| id).find(is_there)
        }
        _ => Some(field.whole(ID)?).filter(is_there),
    };
    found.ok_or_else(|| field.refuse("document-body", &["names no body of this scene"]))
}
