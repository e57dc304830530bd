//! What holds after any series of moves.

use super::editor::{BEND, change, level};
use super::game::{on_level, solved};
use super::scene::{apply, drag, playing};
use super::seeded::seeded;
use glam::DVec2;
use gravity_toy::runtime::{Gesture, Player, Purpose, Undo};
use gravity_toy::scenes::dots::Dots;
use gravity_toy::scenes::dots::format::saves::kept_document;
use gravity_toy::scenes::dots::game::Game;
use gravity_toy::scenes::dots::levels::LEVELS;
use gravity_toy::scenes::dots::model::moves::{Destination, Move};
use gravity_toy::scenes::dots::round::Round;
use proptest::prelude::*;

/// Its kind, a choice within that kind, and two places.
type Act = (u8, usize, DVec2, DVec2);

fn acts() -> impl Strategy<Value = Vec<Act>> {
    let place = || (0.0..1200.0, 0.0..800.0).prop_map(DVec2::from);
    prop::collection::vec((0..22u8, 0..42usize, place(), place()), 1..60)
}

fn perform(player: &mut Player<Dots>, (kind, pick, from, to): Act) {
    let game = player.scene().game();
    let placed = game.round().map_or(&[][..], |round| round.layout.placed());
    let well = placed.get(pick % 3).copied();
    let (id, on_well) = well.map_or((0, from), |well| (well.id, well.well.position));
    let stock = LEVELS[pick % 7].clone();
    let wanted = match kind {
        0 => Move::Place(from, None),
        1 => Move::Place(from, Some([0.5, 1.0, 2.0][pick % 3])),
        2 => Move::Shift(id, to),
        3 => Move::Remove(id),
        4 | 5 => Move::Launch,
        6 => Move::Retry,
        7 => Move::Reset,
        8 => Move::Hint,
        9 => Move::Edit(pick as u32),
        10 => Move::Try,
        11 => Move::Go(match pick % 6 {
            0 => Destination::Levels,
            1 => Destination::Afresh(stock),
            2 | 3 => Destination::AsLeft(stock),
            _ => Destination::New(pick as u32),
        }),
        12 | 13 => return drag(player, on_well, to - on_well, 400.0),
        14 => return drag(player, on_well, DVec2::ZERO, 50.0),
        15 => {
            player.gesture(|gesture| gesture.down(1, on_well, 0.0, false));
            player.gesture(|gesture| gesture.moved(1, to, 50.0));
            return player.gesture(Gesture::cancel);
        }
        16 | 17 if game.draft().is_some() => {
            let title = r#"{"title": {"nl": "Bocht", "en": "Bend"}}"#;
            let changes = [title, r#"{"wellMasses": [2, 0.5]}"#, r#"{"walls": []}"#];
            return assert!(change(player, changes[pick % 3]));
        }
        18 => return player.load(BEND).unwrap(),
        19 => return player.load(&playing(solved(1 + pick % 7)).save()).unwrap(),
        _ => return player.step(pick as u32 * 10),
    };
    apply(player, wanted);
}

/// What the player has set up: the level without the solver's findings, and the wells.
fn setup(player: &Player<Dots>) -> String {
    let of = |round: &Round| {
        let level = round.level();
        let identity = (level.number, level.own, &level.title);
        let course = (level.target, &level.walls, &level.masses);
        format!("{identity:?} {course:?} {:?}", round.layout.wells())
    };
    player.scene().game().round().map(of).unwrap_or_default()
}

fn opened(text: &str) -> Player<Dots> {
    let mut player = playing(Game::new(2));
    player.load(text).unwrap();
    player
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn undo_and_redo_are_exact(acts in acts()) {
        let mut player = playing(on_level(4));
        let mut setups = vec![setup(&player)];
        for act in acts {
            let work = player.scene().game().work();
            perform(&mut player, act);
            player.scene_mut().undo_stack().end_adjusting();
            player.scene_mut().undo_stack().next_frame();
            let now = setup(&player);
            if act.0 == 11 {
                setups = vec![now];
            } else if setups.last() != Some(&now) {
                prop_assert_ne!(player.scene().game().work(), work);
                setups.push(now);
            }
        }
        for earlier in setups.iter().rev().skip(1) {
            prop_assert!(player.undo());
            prop_assert_eq!(&setup(&player), earlier);
        }
        prop_assert!(!player.undo());
        for later in &setups[1..] {
            prop_assert!(player.redo());
            prop_assert_eq!(&setup(&player), later);
        }
        prop_assert!(!player.redo());
    }

    #[test]
    fn a_reload_a_kept_round_a_file_and_a_link_bring_back_the_work(acts in acts()) {
        let mut player = playing(on_level(4));
        acts.into_iter().for_each(|act| perform(&mut player, act));
        let session = player.save_for(Purpose::Session);
        prop_assert_eq!(opened(&session).save_for(Purpose::Session), session);
        let Some(round) = player.scene().game().round() else { return Ok(()) };

        let kept = opened(&kept_document(round));
        prop_assert_eq!(setup(&kept), setup(&player));
        prop_assert_eq!(kept_document(kept.scene().game().round().unwrap()), kept_document(round));
        prop_assert_eq!(kept.scene().game().work().version, 0);

        for (purpose, has_wells) in [(Purpose::File, true), (Purpose::Link, round.level().is_stock())] {
            let copy = opened(&player.save_for(purpose));
            let wells = copy.scene().game().round().unwrap().layout.wells();
            prop_assert_eq!(wells, if has_wells { round.layout.wells() } else { vec![] });
            prop_assert!(level(&copy).plays_like(round.level()));
            prop_assert_eq!(&level(&copy).title, &round.level().title);
        }
    }
}
