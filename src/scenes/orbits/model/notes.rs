//! What holds at every moment of a run.

use super::action::Action;
use super::label::Label;
use super::labels::Labels;
use crate::physics::orbital::System;
use std::collections::HashSet;

/// From this many labels on, those of nameless bodies that are gone are let go.
const MANY_LABELS: usize = 1 << 17;

/// The names and colours of a scene, and where it came from.
#[derive(Clone, Debug, Default)]
pub struct Notes {
    /// Of the bodies at any moment, so no id is given out twice.
    pub(crate) labels: Labels,
    /// Whether a label may differ from that in the document which was opened.
    pub(crate) is_relabelled: bool,
    /// The preset or the lesson, or an empty name.
    pub(crate) based_on: &'static str,
    /// The bodies whose paths are recorded even in a crowd.
    pub(crate) tracked: Vec<u32>,
}

impl Notes {
    /// Takes its part of an `action`, which has led to `system`.
    pub(super) fn take(&mut self, action: &Action, system: &System) {
        match action {
            Action::Spawn { newcomer, .. } => self.welcome(newcomer.id, &newcomer.label, system),
            Action::Travel { newcomers, .. } => {
                let next_id = self.labels.next_id();
                for newcomer in newcomers.iter().filter(|newcomer| newcomer.id >= next_id) {
                    self.labels.push(newcomer.id, newcomer.label.clone());
                }
            }
            Action::Relabel(id, label) => {
                self.labels.set(*id, label.clone());
                self.is_relabelled = true;
            }
            Action::Track(ids) => self.tracked.clone_from(ids),
            _ => {}
        }
    }

    fn welcome(&mut self, id: u32, label: &Label, system: &System) {
        if id < self.labels.next_id() {
            return;
        }
        let count = self.labels.all().len();
        if count >= MANY_LABELS && count.is_power_of_two() {
            let merged = system.mergers().map(|merger| merger.absorbed);
            let ids: HashSet<_> = merged
                .chain(system.particles())
                .map(|body| body.id)
                .collect();
            let all = self.labels.all().iter();
            let kept = all.filter(|(id, label)| ids.contains(id) || !label.is_anonymous());
            self.labels = kept.cloned().collect();
        }
        self.labels.push(id, label.clone());
    }
}
