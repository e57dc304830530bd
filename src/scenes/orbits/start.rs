//! The start that Reset returns to, and showing a document.

use super::format::document::Document;
use super::model::setup::Setup;
use super::state::Orbits;
use crate::runtime::{BodyScene, Deadline, Documented, Start, Timeline};
use std::rc::Rc;

impl Orbits {
    /// Replaces the scene by one that was read from a file.
    pub fn load(&mut self, setup: &Setup) {
        self.open(Document::of(setup, ""), None);
    }

    /// What its document asks the reader; empty if nothing.
    pub fn question(&self) -> &str {
        &self.start.scene.question
    }

    /// Starts a new timeline from `document`, in its view.
    pub(super) fn show(&mut self, mut document: Document) {
        self.interrupt();
        self.settle();
        self.plan = None;
        (self.trails, self.flashes, self.kin, self.speedometer) = Default::default();
        (self.is_setup, self.opening) = (false, self.opening.wrapping_add(1));
        let unfinished = document.source.is_some().then(|| Rc::new(document.clone()));
        document.world.finish_editing();
        (self.world, self.camera) = (Timeline::new(document.world), document.camera);
        if document.destination.is_some() || document.arrivals.is_some() {
            let to = document.destination.unwrap_or(self.world.system().time());
            self.set_off(to, document.arrivals);
            if let Some(journey) = &mut self.journey {
                journey.opening = unfinished;
            }
            self.continue_journey(&Deadline::NONE);
        }
    }

    /// The present, if it has been set up. An emptied sky is no set-up.
    pub(super) fn pending_start(&self) -> Option<Start<Document>> {
        (self.is_setup && self.count() > 0).then(|| self.present_as_start())
    }

    pub(super) fn present_as_start(&self) -> Start<Document> {
        Start {
            scene: self.document(),
            is_own: true,
        }
    }

    /// Call it before the present moves away from a set-up.
    pub(super) fn keep_setup(&mut self) {
        if let Some(start) = self.pending_start() {
            self.start = Rc::new(start);
        }
        self.is_setup = false;
    }
}
