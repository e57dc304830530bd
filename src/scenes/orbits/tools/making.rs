//! Getting what the user makes into the start, which may lack the bodies that it is about.

use crate::runtime::run::{Change, Model, Run};
use crate::runtime::{Deadline, Events, Result};
use crate::scenes::orbits::model::{Action, NamedWorld, Newcomer, World, heavier_primary};

/// Applies `action` to the moment shown and to the start. Of the bodies that it `needs`, those that
/// were launched on the way join the start as well, or what is built on them would be lost.
pub fn make(run: &mut Run<World>, action: Action, needs: &[u32]) -> Result<()> {
    let (mut start, unheard) = (run.start().into_owned(), &mut Events::default());
    start.work(&Deadline::NONE, unheard);
    if start.journey().is_some() {
        // The user would have to wait for the start's journey all over again.
        return run.apply(Change::SetUp(action));
    }
    let mut actions = adoptions(NamedWorld::of(run), &start, needs);
    actions.push(action.clone());
    if (actions.iter()).any(|action| start.apply(action, unheard).is_err()) {
        return run.apply(Change::Do(action));
    }
    run.apply_with(Change::Make(actions.remove(0)), |run| {
        (actions.into_iter()).try_for_each(|action| run.amend(Change::Make(action)))
    })
}

/// The spawns that give `start` the bodies with these `ids`, each after its primary and on the orbit
/// that it has in `world`.
fn adoptions(world: NamedWorld, start: &World, ids: &[u32]) -> Vec<Action> {
    let system = world.system();
    let (massive, mut spawns) = (system.massive(), Vec::new());
    for &id in ids {
        let mut next = system.particle(id);
        while let Some(body) = next.filter(|body| start.body(body.id).is_err()) {
            next = heavier_primary(&body, &massive, system.g());
            let (relative, label) = (
                body.relative_to(&next.unwrap_or_default()),
                world.label(body.id),
            );
            let newcomer = Newcomer::of(&relative, next.map(|primary| primary.id), label.clone());
            spawns.push(Action::Spawn {
                newcomer: newcomer.into(),
                lacks_depth: false,
            });
        }
    }
    spawns.reverse();
    spawns
}
