//! What must hold for the run of any scene, whatever its user does.
#![allow(dead_code)]

use gravity_toy::runtime::document::Record;
use gravity_toy::runtime::run::{Change, Model, Playback, Running};
use gravity_toy::runtime::{Deadline, Player, Purpose, Undo};
use proptest::prelude::*;
use std::fmt::Debug;

#[derive(Clone, Copy, Debug)]
pub enum Move {
    Play(u32),
    Seek(u64),
    Pause(bool),
    Again,
    /// One of the scene's own changes, which the number picks.
    Change(u64),
}

pub fn moves() -> impl Strategy<Value = Vec<Move>> {
    let any_move = prop_oneof![
        6 => (1..40u32).prop_map(Move::Play),
        2 => (0..120u64).prop_map(Move::Seek),
        1 => any::<bool>().prop_map(Move::Pause),
        1 => Just(Move::Again),
        8 => any::<u64>().prop_map(Move::Change),
    ];
    prop::collection::vec(any_move, 1..25)
}

/// All that the user would miss.
#[derive(Debug, PartialEq)]
struct Outcome {
    moment: Record,
    start: Record,
    timeline: [u64; 4],
    rows: String,
}

/// A scene to put through its moves.
pub struct Trial<S: Running> {
    /// Gives the same scene each time.
    pub new: fn() -> Player<S>,
    /// Picks a change by a number. It may be one that is refused.
    pub choose: fn(&mut S, u64) -> Change<S::Model>,
    /// The keys of its documents that are only looking.
    pub view_keys: &'static [&'static str],
}

impl<S: Running> Trial<S>
where
    <S::Model as Model>::Row: Debug,
{
    /// Undo and redo are exact; Run again keeps all that was made and nothing that was done; a file,
    /// a link and a reload bring back the start, the moment and the measurements.
    pub fn check(&self, moves: &[Move]) {
        // The maker never lets time run, and does nothing but make.
        let (mut player, mut maker) = ((self.new)(), Some((self.new)()));
        for &next in moves {
            match next {
                Move::Play(steps) => player.step(steps),
                Move::Seek(step) => player.seek(step, &Deadline::NONE),
                Move::Pause(paused) => player.set_paused(paused),
                Move::Again => assert!(self.apply(&mut player, Change::Again)),
                Move::Change(number) => {
                    let change = (self.choose)(player.scene_mut(), number);
                    let made = match &change {
                        Change::Make(action) => Some(Change::Make(action.clone())),
                        Change::Do(_) | Change::Reword(_) => None,
                        _ => maker.take().and(None),
                    };
                    if self.apply(&mut player, change)
                        && let Some((maker, made)) = maker.as_mut().zip(made)
                    {
                        maker.scene_mut().run_mut().apply(made).unwrap();
                        maker.step(0);
                    }
                }
            }
        }
        let outcome = self.outcome(&mut player);
        for purpose in [Purpose::File, Purpose::Link, Purpose::Session] {
            let mut copy = (self.new)();
            copy.restore(&player.save_for(purpose)).unwrap();
            assert_eq!(self.outcome(&mut copy), outcome, "{purpose:?}");
        }
        player.scene_mut().change(Change::Again);
        player.step(0);
        if let Some(maker) = maker {
            assert_eq!(player.scene().bodies(), maker.scene().bodies());
        }
    }

    fn apply(&self, player: &mut Player<S>, change: Change<S::Model>) -> bool {
        let before = self.outcome(player);
        player.scene_mut().undo_stack().end_adjusting();
        player.scene_mut().undo_stack().next_frame();
        let is_taken = player.scene_mut().run_mut().apply(change).is_ok();
        player.scene_mut().jumped();
        let after = self.outcome(player);
        if is_taken {
            assert!(player.undo());
            assert_eq!(self.outcome(player), before);
            assert!(player.redo());
            assert_eq!(self.outcome(player), after);
        } else {
            assert_eq!(after, before);
        }
        is_taken
    }

    fn outcome(&self, player: &mut Player<S>) -> Outcome {
        player.step(0);
        let (scene, run) = (player.scene(), player.scene().run());
        let write = |model: &S::Model| {
            let mut document = scene.write(model, Purpose::File);
            (document.0).retain(|(key, _)| !self.view_keys.contains(&&**key));
            document
        };
        let (oldest, newest) = run.span().into_inner();
        let rows: Vec<_> = (oldest..newest).map(|step| run.rows().get(step)).collect();
        Outcome {
            moment: write(run.model()).and(run.brief().write(&Default::default())),
            start: write(&run.start()),
            timeline: [oldest, run.start_step(), run.position(), newest],
            rows: format!("{rows:?}"),
        }
    }
}
