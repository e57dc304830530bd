//! Opening a file as the scene, and adding its bodies to the scene.

use super::document::{check_g, document_of, read, read_additions, read_bodies};
use super::import::faults::{MANY_ROWS, NEEDS_SKY, REPLACED};
use super::import::{Import, read_file};
use crate::runtime::document::{Field, parse};
use crate::runtime::run::Document;
use crate::runtime::{Error, Result};
use crate::scenes::orbits::model::names::short;
use crate::scenes::orbits::model::{MAX_ROWS, NamedWorld, Newcomer, World, time_by};
use std::collections::HashMap;

/// Reads files for the scene.
#[derive(Clone, Default)]
pub struct Files {
    /// Gives the present moment in milliseconds of Unix time.
    clock: Option<fn() -> f64>,
    notes: Vec<Error>,
}

impl Files {
    /// Tells it how to read the present moment, in milliseconds of Unix time.
    pub fn set_clock(&mut self, unix_ms: fn() -> f64) {
        self.clock = Some(unix_ms);
    }

    /// The time of an ISO 8601 date, or of `now` if it has been given a clock.
    pub fn time_of(&self, date: &str) -> Result<f64> {
        time_by(self.clock, date)
    }

    /// What was left out or assumed when a file was last opened or added.
    pub fn notes(&self) -> &[Error] {
        &self.notes
    }

    pub(crate) fn set_notes(&mut self, notes: Vec<Error>) {
        self.notes = notes;
    }

    /// The scene in `text` and the notes on it, unless that is meant as a document. Bodies of the
    /// solar system that have no date get that of `world`.
    pub(crate) fn scene_in(
        &self,
        text: &str,
        world: &World,
    ) -> Option<Result<(Document<World>, Vec<Error>)>> {
        let open = |mut import: Import| {
            check_rows(import.entries.iter().map(|entry| entry.rows.len()).sum())?;
            let document = match import.to_setup() {
                Some(setup) => document_of(&setup),
                None => {
                    let keys = import.make_document(date_of(world).unwrap_or(0.0))?.into();
                    read(&Field::root(&keys).fields(&[])?, |date| self.time_of(date))
                        .map_err(|error| import.at_its_line(error))?
                }
            };
            Ok((document, import.notes))
        };
        Some(read_file(text)?.and_then(open))
    }

    /// The bodies of a document or a file, for `world`. One from a dated file replaces its namesake.
    pub(crate) fn additions_in(&mut self, text: &str, world: NamedWorld) -> Result<Vec<Newcomer>> {
        if let Some(import) = read_file(text) {
            return self.take(import?, world);
        }
        let newcomers = read_additions(&parse(text)?, world, |date| self.time_of(date))?;
        check_room_for_rows(&newcomers, world)?;
        self.notes.clear();
        Ok(newcomers)
    }

    /// What `text` holds, if that is bodies that are no scene by themselves and belong in `world`.
    pub(crate) fn belonging_in(text: &str, world: NamedWorld) -> Result<Option<Import>> {
        let import = read_file(text).transpose()?;
        Ok(import.filter(|import| import.belongs_in(world)))
    }

    pub(crate) fn take(&mut self, mut import: Import, world: NamedWorld) -> Result<Vec<Newcomer>> {
        check_g(import.g, &world).map_err(|error| match import.needs_sky {
            true => NEEDS_SKY.of_file(&[]),
            false => error,
        })?;
        let join_sky = world.is_sky() && import.is_of_sky();
        let bodies = import.make_bodies(world.next_id(), join_sky, |name| world.id_of(name))?;
        let mut newcomers = read_bodies(bodies.into_iter().collect(), world)
            .map_err(|error| import.at_its_line(error))?;
        if join_sky {
            import.notes.extend(mark_namesakes(&mut newcomers, world));
        }
        check_room_for_rows(&newcomers, world)?;
        self.notes = import.notes;
        Ok(newcomers)
    }
}

fn date_of(world: &World) -> Option<f64> {
    world.scales().is_dated.then(|| world.destination())
}

fn check_rows(count: usize) -> Result<()> {
    (count <= MAX_ROWS)
        .then_some(())
        .ok_or_else(|| MANY_ROWS.of_file(&[]))
}

/// Refuses tables that do not fit beside those that stay in `world`.
fn check_room_for_rows(newcomers: &[Newcomer], world: NamedWorld) -> Result<()> {
    let system = world.system();
    let mut count: usize = (system
        .followers()
        .iter()
        .map(|one| one.ephemeris.rows.len()))
    .sum();
    for newcomer in newcomers {
        let old = newcomer.replaces.and_then(|id| system.follower(id));
        count += newcomer.ephemeris.as_ref().map_or(0, |new| new.rows.len());
        count -= old.map_or(0, |old| old.ephemeris.rows.len());
    }
    check_rows(count)
}

/// Has each newcomer replace the body of its name, and gives the note that says so.
fn mark_namesakes(newcomers: &mut [Newcomer], world: NamedWorld) -> Option<Error> {
    let particles = world.system().particles();
    // One that has struck something would come back by its table.
    let followers = world.system().followers().iter().map(|one| &one.body);
    let mut ids = HashMap::new();
    for body in followers.chain(&particles) {
        ids.insert(
            short(&world.label(body.id).name).to_owned(),
            body.id as usize,
        );
    }
    ids.remove("");
    let mut names = Vec::new();
    for newcomer in newcomers {
        newcomer.replaces = ids.remove(short(&newcomer.label.name)).map(|id| id as u32);
        names.extend(newcomer.replaces.map(|id| world.label(id).name.as_str()));
    }
    (!names.is_empty()).then(|| REPLACED.of_file(&[&names.join(", ")]))
}
