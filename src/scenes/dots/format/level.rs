//! A level as a document. Its keys are public, and so frozen.

use crate::limits;
use crate::physics::wells::field::{FIELD, TARGET_RADIUS, is_on_field};
use crate::physics::wells::flight::wins;
use crate::physics::wells::wall::Wall;
use crate::physics::wells::well::{MASSES, Well};
use crate::runtime::document::{Field, Fields, MAX_NAME, Record, Value, Words, parse};
use crate::runtime::{Error, Limits, Result, SEED, joined};
use crate::scenes::dots::model::level::{Flaw, Level, MAX_WALLS, MAX_WELLS};
use glam::DVec2;

/// The keys that a maker can change.
const EDITABLE_KEYS: [&str; 4] = ["title", "targetPosition", "walls", "wellMasses"];

const DIFFICULTIES: [&str; 3] = ["Tutorial", "Intermediate", "Expert"];
const WALL_KEYS: [&str; 4] = ["x", "y", "width", "height"];
const COORDINATE: Limits = limits!(-10000, 10000);
const LENGTH: Limits = limits!(1, 20000);

/// The level that `fields` describe in full.
pub fn read(fields: &Fields) -> Result<Level> {
    fields.need("targetPosition")?;
    let mut level = edited(&Level::default(), fields)?.unrated();
    level.own = fields.whole("own", SEED)?;
    let difficulty = fields.choice("difficulty", &DIFFICULTIES)?;
    level.difficulty = difficulty.map_or("", |index| DIFFICULTIES[index]);
    let radius = fields.number("hitboxRadius", LENGTH)?;
    if radius.is_some_and(|radius| radius != TARGET_RADIUS) {
        return Err(fields.refuse("hitboxRadius", "dots-hitbox", &["is always 32"]));
    }
    if let Some(solution) = fields.get("solution") {
        let wells = read_solution(&solution, &level)?;
        level.set_solution(&wells);
        level.par = wells.len().max(1);
    }
    if let Some(par) = fields.get("par") {
        level.par = par.whole(limits!(1, 3))? as usize;
        if level.par > level.masses.len() {
            return Err(par.refuse("dots-par", &["is more than the wells in wellMasses"]));
        }
    }
    Ok(level)
}

/// `level` with the keys of the JSON object `changes`.
pub fn changed(level: &Level, changes: &str) -> Result<Level> {
    edited(
        level,
        &Field::root(&parse(changes)?).fields(&EDITABLE_KEYS)?,
    )
}

fn edited(level: &Level, fields: &Fields) -> Result<Level> {
    let mut level = level.clone();
    if let Some(title) = fields.get("title") {
        level.title = Words::read(&title, MAX_NAME)?;
    }
    if let Some(target) = fields.get("targetPosition") {
        level.target = read_place(&target)?;
    }
    if let Some(walls) = fields.get("walls") {
        level.walls = read_list(&walls, MAX_WALLS, read_wall)?;
    }
    if let Some(masses) = fields.get("wellMasses") {
        level.masses = read_list(&masses, MAX_WELLS, read_mass)?;
        if level.masses.is_empty() {
            return Err(masses.refuse("dots-empty", &["needs at least one well"]));
        }
    }
    match level.flaw() {
        Some(flaw) => Err(refusal(flaw)),
        None => Ok(level),
    }
}

fn refusal(flaw: Flaw) -> Error {
    let wall = |index: usize| joined(&["walls[", &(index as u32).to_string(), "]"]);
    let (code, path, cause, other) = match flaw {
        Flaw::TargetInWall(index) => ("dots-buried", None, " lies inside ", wall(index)),
        Flaw::TargetOnStart => ("dots-start", None, " touches the dot's start", "".into()),
        Flaw::WallOnStart(index) => (
            "dots-start",
            Some(wall(index)),
            " touches the dot's start",
            "".into(),
        ),
        Flaw::TooManyWalls => unreachable!("the list's reader refuses that"),
    };
    let path = path.unwrap_or("targetPosition".into());
    let error = Error::new(code, joined(&[&path, cause, &other]));
    error.with(path).with(other)
}

/// Each item of a list of at most `limit`.
pub fn read_list<T>(
    list: &Field,
    limit: usize,
    mut read: impl FnMut(&Field) -> Result<T>,
) -> Result<Vec<T>> {
    let mut items = Vec::new();
    list.each(limit, &mut |item| read(item).map(|item| items.push(item)))?;
    Ok(items)
}

/// A point of the field.
pub fn read_place(field: &Field) -> Result<DVec2> {
    let place = read_pair(&field.fields(&["x", "y"])?, ["x", "y"], COORDINATE)?;
    is_on_field(place)
        .then_some(place)
        .ok_or_else(|| outside(field))
}

fn read_pair(fields: &Fields, [x, y]: [&'static str; 2], limits: Limits) -> Result<DVec2> {
    let x = fields.need(x)?.number(limits)?;
    Ok(DVec2::new(x, fields.need(y)?.number(limits)?))
}

fn outside(field: &Field) -> Error {
    field.refuse("document-outside", &["lies outside the field"])
}

fn read_wall(field: &Field) -> Result<Wall> {
    let fields = field.fields(&WALL_KEYS)?;
    let wall = Wall {
        min: read_pair(&fields, ["x", "y"], COORDINATE)?,
        size: read_pair(&fields, ["width", "height"], LENGTH)?,
    };
    let shows = wall.min.cmplt(FIELD).all() && wall.max().cmpgt(DVec2::ZERO).all();
    shows.then_some(wall).ok_or_else(|| outside(field))
}

fn read_mass(field: &Field) -> Result<f64> {
    let mass = field.number(limits!(-1e308, 1e308))?;
    let refusal = || field.refuse("dots-mass", &["must be 0.5, 1 or 2"]);
    MASSES.contains(&mass).then_some(mass).ok_or_else(refusal)
}

/// A well without a `mass` has the one in the same place in `wellMasses`.
fn read_solution(list: &Field, level: &Level) -> Result<Vec<Well>> {
    let mut usual = level.masses.iter().copied();
    let wells = read_list(list, level.masses.len(), |field| {
        let given = field.fields(&["mass"])?.get("mass");
        let given = given.map(|mass| read_mass(&mass)).transpose()?;
        Ok(Well {
            position: read_place(field)?,
            mass: given.or(usual.next()).unwrap_or_default(),
        })
    })?;
    let ordered = level.in_hand_order(&wells);
    if !ordered.is_some_and(|wells| wins(level, &wells)) {
        let cause = ["does not reach the target with this level's wells"];
        return Err(list.refuse("dots-solution", &cause));
    }
    Ok(wells)
}

/// What anyone may see of `level`.
pub fn write(level: &Level) -> Record {
    let wall =
        |Wall { min, size }: &Wall| Record::of_numbers(&WALL_KEYS, &[min.x, min.y, size.x, size.y]);
    Record::default()
        .unless("levelNumber", u32::from(level.number), 0)
        .with("day", level.day.map(|day| day.text()))
        .unless("title", &level.title, &Words::default())
        .with("targetPosition", write_place(level.target))
        .with("walls", level.walls.iter().map(wall).collect::<Value>())
        .with(
            "wellMasses",
            level.masses.iter().copied().collect::<Value>(),
        )
        .with("par", level.par as u32)
        .unless("difficulty", level.difficulty, "")
}

/// What stays with its player: whose it is, and how it is won.
pub fn write_private(level: &Level) -> Record {
    let is_known = level.is_custom() && !level.solution.is_empty();
    let record = Record::default().with("own", level.own);
    record.with("solution", is_known.then(|| write_solution(level)))
}

/// The known solution, as a list. If one well is out of turn they all get their mass, because the
/// next well in hand is then no longer the one in the same place in `wellMasses`.
pub fn write_solution(level: &Level) -> Value {
    let wells = level.solution_wells();
    let mut turns = wells.iter().zip(&level.masses);
    let names_masses = turns.any(|(well, &usual)| well.mass != usual);
    let write =
        |well: &Well| write_place(well.position).with("mass", names_masses.then_some(well.mass));
    wells.iter().map(write).collect()
}

/// An `x` and a `y`.
pub fn write_place(place: DVec2) -> Record {
    Record::default().with_vector(["x", "y"], place)
}
