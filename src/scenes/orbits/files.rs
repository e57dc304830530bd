//! Opening a file as the scene, and adding its bodies to the scene.

use super::format::document::{check_g, read_additions, read_bodies};
use super::format::import::{Import, NEEDS_SKY, REPLACED, read_file};
use super::model::arrivals::Newcomer;
use super::model::calendar::time_by;
use super::model::world::World;
use super::state::Orbits;
use crate::runtime::document::{Field, parse};
use crate::runtime::save::read_document;
use crate::runtime::{Documented, Error, Result};
use std::collections::HashMap;

impl Orbits {
    /// Adds the bodies of a document or a file at the scene's time, and returns their ids. A body
    /// from a dated file replaces one of the same name.
    pub fn add_text(&mut self, text: &str) -> Result<Vec<u32>> {
        if let Some(import) = read_file(text, self.date_heading_for()) {
            return self.add_import(import?);
        }
        let (document, clock) = (parse(text)?, self.clock);
        let time_of = |date: &str| time_by(clock, date);
        let ids = self.add(|world| read_additions(&document, world, time_of))?;
        self.notes.clear();
        Ok(ids)
    }

    /// Adds the bodies in `text` if they are no scene by themselves, and belong in this one. Like
    /// any file that is opened, they are part of the start.
    pub fn add_if_they_belong(&mut self, text: &str) -> Result<Option<Vec<u32>>> {
        let import = read_file(text, self.date_heading_for()).transpose()?;
        let import = import.filter(|import| import.belongs_in(&self.world));
        let ids = import.map(|import| self.add_import(import)).transpose()?;
        self.is_setup |= ids.as_ref().is_some_and(|ids| !ids.is_empty());
        Ok(ids)
    }

    /// What was left out or assumed when a file was last opened or added.
    pub fn notes(&self) -> &[Error] {
        &self.notes
    }

    /// Opens `text` unless it is meant as a document.
    pub(super) fn open_file(&mut self, text: &str) -> Option<Result<()>> {
        let open = |mut import: Import| {
            match import.to_setup() {
                Some(setup) => self.load(&setup),
                None => {
                    let keys = import.make_document(self.date_heading_for().unwrap_or(0.0))?;
                    let document = read_document(self, &Field::root(&keys.into()))?;
                    self.open(document, None);
                }
            }
            self.notes = import.notes;
            Ok(())
        };
        Some(read_file(text, None)?.and_then(open))
    }

    fn add_import(&mut self, mut import: Import) -> Result<Vec<u32>> {
        let ids = self.add(|world| {
            check_g(import.g, world).map_err(|error| match import.needs_sky {
                true => NEEDS_SKY.of_file(&[]),
                false => error,
            })?;
            let join_sky = world.is_sky() && import.is_of_sky();
            let bodies = import.make_bodies(world.next_id(), join_sky, |name| world.id_of(name))?;
            let mut newcomers = read_bodies(bodies, world)?;
            if join_sky {
                import.notes.extend(mark_namesakes(&mut newcomers, world));
            }
            Ok(newcomers)
        })?;
        self.notes = import.notes;
        Ok(ids)
    }

    fn date_heading_for(&self) -> Option<f64> {
        let time = (self.journey.as_ref()).map_or(self.world.system().time(), |journey| journey.to);
        self.world.scales().is_dated.then_some(time)
    }
}

/// Has each newcomer replace the body of its name, and gives the note that says so.
fn mark_namesakes(newcomers: &mut [Newcomer], world: &World) -> Option<Error> {
    let particles = world.system().particles();
    let named = (particles.iter()).map(|body| (world.label(body.id).name.as_str(), body.id));
    let mut ids: HashMap<_, _> = named.filter(|(name, _)| !name.is_empty()).collect();
    let mut names = Vec::new();
    for newcomer in newcomers {
        let namesake = ids.remove_entry(newcomer.label.name.as_str());
        newcomer.replaces = namesake.map(|(_, id)| id);
        names.extend(namesake.map(|(name, _)| name));
    }
    (!names.is_empty()).then(|| REPLACED.of_file(&[&names.join(", ")]))
}
