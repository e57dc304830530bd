use super::editor::{BEND, editing, level};
use super::game::{SPOT, fly, on_level, round, solved};
use super::persistence::*;
use super::scene::{apply, launch, picture, playing};
use super::seeded::seeded;
use gravity_toy::physics::Random;
use gravity_toy::runtime::Purpose;
use gravity_toy::scenes::dots::Dots;
use gravity_toy::scenes::dots::field::FIELD;
use gravity_toy::scenes::dots::game::{Game, Mode};
use gravity_toy::scenes::dots::levels::LEVELS;
use gravity_toy::scenes::dots::model::moves::{Destination, Move};
use proptest::prelude::*;

#[test]
fn any_layout_comes_back_and_flies_the_same() {
    let mut random = Random::new(1);
    for level in LEVELS.iter().cycle().take(280) {
        let mut game = Game::new(1);
        game.load_level(level);
        let ids = [(); 3].map(|_| game.place_well((random.offset(0.5) + 0.5) * FIELD));
        for id in ids.into_iter().flatten().filter(|_| random.unit() < 0.3) {
            game.remove_well(id);
        }
        let text = playing(game.clone()).save();
        let mut friend = playing(solved(5));
        friend.restore(&text).unwrap();
        assert_eq!(friend.save(), text);

        let copy = &mut friend.scene().game().clone();
        assert_eq!(round(copy).layout.wells(), round(&game).layout.wells());
        assert_eq!(fly(copy), fly(&mut game));
        assert_eq!(round(copy).ghost, round(&game).ghost);
    }
}

#[test]
fn a_shared_win_arrives_ready_to_launch_and_carries_no_stars() {
    let (mut winner, mut reader) = (solved(7), solved(2));
    fly(&mut winner);
    fly(&mut reader);
    let mut reader = playing(reader);
    reader.restore(&playing(winner).save()).unwrap();
    let game = reader.scene().game();
    assert_eq!(game.mode(), Mode::Playing);
    assert_eq!([1, 6].map(|index| game.stars.best(&LEVELS[index])), [3, 0]);

    reader.restore(&playing(Game::new(1)).save()).unwrap();
    assert_eq!(reader.scene().game().mode(), Mode::Select);
}

#[test]
fn a_solution_that_breaks_the_rules_is_refused_and_changes_nothing() {
    let mut player = playing(solved(4));
    for text in [
        r#"{"levelNumber": 8}"#,
        r#"{"wells": [{"x": 100, "y": 100}]}"#,
        r#"{"levelNumber": 1, "wells": [null, {"x": 100, "y": 100}]}"#,
        r#"{"levelNumber": 2, "wells": [{"x": 1201, "y": 100}]}"#,
    ] {
        assert!(!opens_or_changes_nothing(&mut player, text));
    }
}

#[test]
fn bad_saves_are_named() {
    assert_bad_saves_are_named(&mut playing(solved(4)));
}

#[test]
fn stock_and_custom_levels_come_back_from_documents_and_links() {
    for original in [playing(solved(7)), playing(Game::new(1)), editing(BEND)] {
        assert_round_trips(&original, &mut playing(solved(2)));
    }
}

#[test]
fn a_shared_custom_level_opens_unsolved_and_is_not_the_readers_own() {
    let mut maker = editing(BEND);
    apply(&mut maker, Move::Solve);
    apply(&mut maker, Move::Try);
    let well = level(&maker).solution_wells()[0];
    apply(&mut maker, Move::Place(well.position, Some(well.mass)));
    launch(&mut maker, 1);
    for text in [maker.save_for(Purpose::Link), maker.document()] {
        let mut friend = playing(Game::new(1));
        friend.load(&text).unwrap();
        let (game, received) = (friend.scene().game(), level(&friend));
        assert_eq!(
            (game.mode(), round(game).layout.wells()),
            (Mode::Playing, vec![])
        );
        assert_eq!(
            (received.own, received.par(), received.solution.len()),
            (None, 1, 0)
        );
        assert!(received.plays_like(level(&maker)));
    }
}

#[test]
fn a_reload_keeps_wells_hints_misses_and_the_levels_that_were_left() {
    let mut game = on_level(4);
    game.place_well(SPOT);
    (0..3).for_each(|_| _ = fly(&mut game));
    game.show_hint();
    game.new_level(7);
    let text = playing(game.clone()).save_for(Purpose::Session);

    let mut reloaded = playing(Game::new(1));
    reloaded.restore(&text).unwrap();
    assert_eq!(reloaded.save_for(Purpose::Session), text);
    let copy = &mut reloaded.scene().game().clone();
    assert_eq!(
        (copy.mode(), round(copy).level().own),
        (Mode::Editing, Some(7))
    );
    let [before, after] = [&mut game, copy].map(|game| {
        game.resume_level(&LEVELS[3]);
        let round = round(game);
        let counts = (round.attempts, round.launches, round.misses, round.hints);
        (
            counts,
            round.layout.wells(),
            round.outcome(),
            round.ghost.clone(),
        )
    });
    assert_eq!((before.0, &before), ((3, 3, 3, 1), &after));
}

#[test]
fn a_reload_keeps_a_win_in_view_but_awards_nothing() {
    let mut game = solved(2);
    fly(&mut game);
    let mut reloaded = playing(Game::new(1));
    reloaded
        .restore(&playing(game).save_for(Purpose::Session))
        .unwrap();
    let game = reloaded.scene().game();
    assert_eq!(
        (game.mode(), game.stars.best(&LEVELS[1])),
        (Mode::Complete, 0)
    );
}

#[test]
fn of_many_custom_levels_the_oldest_is_forgotten_but_no_stock_one() {
    let mut game = solved(3);
    (0..50).for_each(|id| game.new_level(id));
    let mut player = playing(game);
    player.restore(&player.save_for(Purpose::Session)).unwrap();
    let game = &mut player.scene().game().clone();
    assert_eq!(game.shelved().len(), 32);
    game.resume_level(&LEVELS[2]);
    assert_eq!(round(game).layout.wells().len(), 1);
}

proptest! {
    #![proptest_config(seeded(700))]

    #[test]
    fn a_forged_text_is_refused_or_runs_without_harm(edits in edits()) {
        let mut player = playing(solved(6));
        let mut texts = forgeries(&player, include_str!("../save-v1.txt"), &edits).to_vec();
        launch(&mut player, 1);
        apply(&mut player, Move::Edit(1));
        let session = player.save_for(Purpose::Session);
        texts.push(resealed::<Dots>(&session, |contents, _| change_values(contents, &edits)));
        for text in texts {
            if opens_or_changes_nothing(&mut player, &text) && player.scene().game().round().is_some() {
                picture(&mut player);
                player.restore(&player.save_for(Purpose::Session)).unwrap();
                let game = &mut player.scene().game().clone();
                game.try_level();
                game.reset_level(true);
                fly(game);
                prop_assert!(round(game).ghost.iter().all(|point| point.is_finite()));
            }
        }
    }
}

#[test]
fn an_earlier_session_does_not_roll_back_a_level_that_was_left_since() {
    let mut game = on_level(4);
    game.show_levels();
    let mut player = playing(game);
    let earlier = player.save_for(Purpose::Session);
    let go = |index: usize| Move::Go(Destination::AsLeft(LEVELS[index].clone()));
    for wanted in [go(3), Move::Place(SPOT, None), go(4)] {
        apply(&mut player, wanted);
    }
    player.restore(&earlier).unwrap();
    let game = &mut player.scene().game().clone();
    game.resume_level(&LEVELS[3]);
    assert_eq!(round(game).layout.wells().len(), 1);
}
