use super::mixer::{Mixer, Mixing, Stir, document, mix, player};
use super::persistence::{change_values, edits, resealed};
use super::trial::{Move, Trial, moves};
use gravity_toy::runtime::document::{Record, Value};
use gravity_toy::runtime::run::{Change, Playback, Run, Running};
use gravity_toy::runtime::{BodyScene, Deadline, Player, Purpose, Undo};
use proptest::prelude::*;
use std::rc::Rc;

fn any_change(scene: &mut Mixing, number: u64) -> Change<Mixer> {
    let input = (number >> 8) as u32 % 9;
    match number % 16 {
        0..4 => Change::Make(Stir::In(input)),
        4..8 => Change::Do(Stir::In(input)),
        8 => Change::Make(Stir::Slowly(input)),
        9 => Change::Do(Stir::Slowly(input)),
        10 => Change::Make(Stir::Scale(input)),
        11 => scene.0.scripted(Stir::In(input)),
        12 if input < 3 => Change::SetStart,
        13 if input < 2 => Change::Open(document(Mixer::default())),
        _ => Change::Do(Stir::Slide(input + 1)),
    }
}

fn apply(player: &mut Player<Mixing>, change: Change<Mixer>) {
    player.scene_mut().0.apply(change).unwrap();
}

fn value(player: &Player<Mixing>) -> u32 {
    player.scene().0.model().value
}

/// The value after `inputs`, of which a step is 1.
fn after(inputs: &[u32]) -> u32 {
    inputs.iter().fold(0, |value, &input| mix(value, input))
}

fn set(record: &mut Value, key: &'static str, value: impl Into<Value>) {
    let Value::Record(record) = record else {
        panic!()
    };
    record.0.push((key.into(), value.into()));
}

proptest! {
    #![proptest_config(super::seeded::seeded(256))]

    #[test]
    fn undo_run_again_and_saves_lose_nothing(moves in moves()) {
        Trial { new: player, choose: any_change, view_keys: &[] }.check(&moves);
    }

    #[test]
    fn the_timeline_agrees_with_keeping_every_state(moves in moves()) {
        let (mut player, mut states, mut now) = (player(), vec![0], 0);
        for next in moves {
            match next {
                Move::Change(number) => for _ in 0..number % 25 + 1 {
                    apply(&mut player, Change::Do(Stir::In(7)));
                    states.truncate(now + 1);
                    states[now] = mix(states[now], 7);
                },
                Move::Play(steps) => {
                    player.step(steps);
                    now += steps as usize;
                }
                Move::Seek(step) => {
                    player.go_to(step, &Deadline::NONE);
                    now = step as usize;
                }
                _ => {}
            }
            while states.len() <= now {
                states.push(mix(states[states.len() - 1], 1));
            }
            let run = &player.scene().0;
            prop_assert_eq!((run.model().value, run.span()), (states[now], 0..=states.len() as u64 - 1));
            let rows: Vec<_> = run.rows().since(0).copied().collect();
            prop_assert!(states.starts_with(&rows) && rows.len() + 1 >= states.len());
        }
    }

    #[test]
    fn an_altered_save_is_refused_or_opens_in_bounded_work(edits in edits()) {
        let mut sender = player();
        for change in [Change::Make(Stir::In(3)), Change::Do(Stir::Slowly(2)), Change::Do(Stir::In(4))] {
            sender.step(20);
            apply(&mut sender, change);
        }
        sender.seek(50, &Deadline::NONE);
        let forged = resealed::<Mixing>(&sender.save(), |contents, _| change_values(contents, &edits));
        let mut player = player();
        let before = player.save();
        if player.restore(&forged).is_err() {
            prop_assert_eq!(player.save(), before);
        }
        for frame in 0..5 {
            player.tick(f64::from(frame) * 17.0, &Deadline::NONE);
        }
        prop_assert!(player.scene().0.model().steps.get() < 10_000);
        player.restore(&player.save()).unwrap();
    }
}

#[test]
fn making_stays_doing_goes_and_the_view_is_left_alone() {
    let mut player = player();
    player.step(1);
    apply(&mut player, Change::Do(Stir::In(5)));
    apply(&mut player, Change::Make(Stir::In(7)));
    player.scene_mut().0.view = 9;
    assert_eq!(value(&player), after(&[1, 5, 7]));
    player.scene_mut().reset();
    assert_eq!((value(&player), player.scene().0.view), (after(&[7]), 9));
    player.scene_mut().preset("").unwrap();
    assert_eq!(player.scene().0.view, 0);
    player.undo();
    assert_eq!(player.scene().0.view, 9);
}

#[test]
fn undo_stops_the_clock_where_it_stood_and_never_starts_it() {
    let mut player = player();
    player.set_paused(true);
    player.scene_mut().preset("").unwrap();
    player.set_paused(false);
    assert!(player.undo() && player.paused());
    assert!(player.redo() && player.paused());
}

#[test]
fn a_slide_is_one_action_and_can_be_retracted() {
    let mut player = player();
    apply(&mut player, Change::Do(Stir::In(2)));
    for input in 3..9 {
        apply(&mut player, Change::Do(Stir::Slide(input)));
        player.step(1);
    }
    player.scene_mut().0.retract("slider");
    assert_eq!(value(&player), after(&[2]));
    assert!(!player.redo() && player.undo() && !player.undo());
}

#[test]
fn work_tells_a_changed_scene_from_an_opened_one() {
    let mut player = player();
    apply(&mut player, Change::Make(Stir::In(2)));
    let made = player.scene().0.work();
    player.scene_mut().preset("").unwrap();
    let opened = player.scene().0.work();
    assert!(made.version > 0 && opened.version == 0 && opened.scene != made.scene);
    player.undo();
    assert_eq!(player.scene().0.work(), made);
}

#[test]
fn a_long_past_comes_back_in_slices_while_the_moment_is_there_at_once() {
    let (mut sender, mut player) = (player(), player());
    sender.step(20_000);
    sender.set_paused(true);
    player.restore(&sender.save_for(Purpose::Link)).unwrap();
    assert_eq!(value(&player), value(&sender));
    let mut parts = Vec::new();
    while let Some(part) = player.progress() {
        parts.push(part);
        assert!(player.tick(0.0, &Deadline::NONE));
    }
    assert!(parts.len() > 30 && parts.is_sorted(), "{parts:?}");
    assert_eq!(player.scene().0.rows().span(), 0..20_001);
}

#[test]
fn the_moment_wins_over_a_log_that_does_not_lead_to_it() {
    let (mut sender, mut player) = (player(), player());
    sender.step(100);
    let other = Record::default().with("value", 5u32);
    let save = resealed::<Mixing>(&sender.save(), |contents, _| set(contents, "moment", other));
    player.restore(&save).unwrap();
    player.step(1);
    player.seek(0, &Deadline::NONE);
    assert_eq!((value(&player), player.scene().0.span()), (5, 100..=101));
    player.scene_mut().reset();
    assert_eq!(value(&player), 0);
}

#[test]
fn a_watched_run_acts_on_what_is_shown_rather_than_wait_for_a_long_seek() {
    for (is_watched, step) in [(false, 5000), (true, 0)] {
        let mut run = Run::new(document(Mixer::default()));
        if is_watched {
            run.set_watched();
        }
        run.seek(5000);
        assert_eq!(run.progress(), Some(0.0));
        run.apply(Change::Do(Stir::In(2))).unwrap();
        assert_eq!(run.span(), 0..=step);
    }
}

#[test]
fn an_hour_takes_bounded_memory_and_stays_in_reach() {
    for bytes in [100, 400_000, 8_000_000] {
        let mut run = Run::new(document(Mixer {
            bytes,
            ..Mixer::default()
        }));
        for step in 0..60 * 3600 {
            run.step();
            if step % 10 == 0 {
                run.amend(Change::Do(Stir::In(5))).unwrap();
            }
        }
        let (newest, steps) = (run.model().value, run.model().steps.clone());
        // The start, the present and `steps` own it too.
        assert!((Rc::strong_count(&steps) - 3) * bytes <= 64 << 20);
        for step in [7, 60 * 3600] {
            run.seek(step);
            run.finish();
        }
        assert_eq!(run.model().value, newest);
    }
}

#[test]
fn a_full_log_lets_its_older_half_go() {
    let (mut sender, mut copy) = (player(), player());
    for _ in 0..110_000 {
        sender.step(1);
        sender.scene_mut().0.amend(Change::Do(Stir::In(5))).unwrap();
    }
    let span = sender.scene().0.span();
    assert!((50_000..100_000).contains(span.start()), "{span:?}");
    copy.restore(&sender.save()).unwrap();
    copy.step(0);
    assert_eq!(copy.scene().0.span(), span);
}

#[test]
fn stepping_back_again_replays_next_to_nothing() {
    let mut run = Run::new(document(Mixer {
        bytes: 2_500_000,
        ..Mixer::default()
    }));
    (0..250).for_each(|_| run.step());
    let steps = run.model().steps.clone();
    let mut cost_of = |step| {
        steps.set(0);
        run.seek(step);
        run.finish();
        steps.get()
    };
    assert_eq!([249, 248, 247].map(&mut cost_of), [249, 0, 0]);
    assert!((147..247).rev().map(cost_of).sum::<u64>() < 400);
}

#[test]
fn undo_reaches_200_actions_back_with_their_pasts_and_takes_a_scripts_burst_as_one() {
    let mut scene = Mixing(Run::new(document(Mixer {
        bytes: 200_000,
        ..Mixer::default()
    })));
    for action in 0..10_300 {
        if action < 300 {
            scene.0.step();
        }
        scene.0.apply(Change::Do(Stir::In(2))).unwrap();
    }
    assert_eq!(
        std::iter::from_fn(|| scene.undo().then_some(())).count(),
        200
    );
    scene.0.finish();
    assert_eq!(scene.0.span(), 0..=132);
    assert_eq!(scene.0.rows().get(1), Some(&after(&[1, 2])));
}

#[test]
fn a_document_has_the_words_of_its_lesson_where_it_is_silent() {
    let mut player = player();
    player.load(r#"{ "basedOn": "stirring" }"#).unwrap();
    let title = &player.scene().run().brief().title;
    assert_eq!(
        ["nl", "en", "de"].map(|language| title.get(language)),
        ["Roeren", "Stirring", "Stirring"]
    );
    player
        .load(r#"{ "basedOn": "stirring", "title": "Mine" }"#)
        .unwrap();
    let brief = player.scene().run().brief();
    assert_eq!(
        (brief.title.get("nl"), brief.question.get("nl"), brief.waits),
        ("Mine", "How far?", true)
    );
    let error = player.load(r#"{ "title": { "nl": 3 } }"#).unwrap_err();
    assert_eq!(error.message, "title.nl must be text, in quotes");
}

#[test]
fn making_after_rewinding_to_the_start_shows_all_that_was_made() {
    let mut player = player();
    player.step(5);
    apply(&mut player, Change::Make(Stir::In(7)));
    player.seek(0, &Deadline::NONE);
    apply(&mut player, Change::Make(Stir::In(8)));
    assert_eq!(value(&player), after(&[7, 8]));
}

#[test]
fn a_lessons_answer_does_not_go_with_another_question() {
    let mut player = player();
    for (question, answer) in [("How far?", "Far"), ("How long?", "")] {
        let document = format!(r#"{{ "basedOn": "stirring", "question": "{question}" }}"#);
        player.load(&document).unwrap();
        assert_eq!(player.scene().run().brief().answer.get("en"), answer);
    }
}
