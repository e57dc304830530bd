use super::editor::change;
use super::game::{on_level, solved};
use super::scene::{apply, picture, playing};
use gravity_toy::physics::Random;
use gravity_toy::runtime::{Deadline, Gesture, Player, Purpose, Screen, Undo};
use gravity_toy::scenes::dots::Dots;
use gravity_toy::scenes::dots::field::is_on_field;
use gravity_toy::scenes::dots::flight::{MAX_STEPS, wins};
use gravity_toy::scenes::dots::levels::LEVELS;
use gravity_toy::scenes::dots::model::moves::{Destination, Move};

const KEYS: [&str; 6] = [
    "Enter",
    "Escape",
    "ArrowUp",
    "ArrowDown",
    "ArrowLeft",
    "ArrowRight",
];

fn go(player: &mut Player<Dots>, destination: Destination) {
    apply(player, Move::Go(destination));
}

fn act_at_random(player: &mut Player<Dots>, random: &mut Random, now: f64) {
    let at = (random.offset(0.6) + 0.5) * player.screen().size;
    let pick = random.seed() as usize;
    let finger = i32::from(pick.is_multiple_of(8));
    match random.seed() % 48 {
        0..6 => player.gesture(|gesture| gesture.down(finger, at, now, false)),
        6..10 => player.gesture(|gesture| gesture.moved(finger, at, now)),
        10..17 => player.gesture(|gesture| gesture.up(finger, at, now)),
        17..19 => player.gesture(Gesture::cancel),
        19..24 => _ = player.key(KEYS[pick % KEYS.len()], false),
        24..31 => _ = apply(player, Move::Launch),
        31 => _ = apply(player, [Move::Retry, Move::Reset][pick % 2].clone()),
        32 => _ = apply(player, Move::Hint),
        33 => go(player, Destination::Afresh(LEVELS[pick % 7].clone())),
        34 => player
            .restore(&playing(solved(1 + pick % 7)).save())
            .unwrap(),
        35 => player.restore(&player.save()).unwrap(),
        36 => {
            let [width, height] = [(); 2].map(|_| random.between(1.0, 2000.0));
            player.resize(Screen::new(width, height, random.between(0.5, 3.0)).unwrap());
        }
        37 => player.set_reduced_motion(pick.is_multiple_of(2)),
        38 if pick.is_multiple_of(4) => go(player, Destination::Levels),
        39 if pick.is_multiple_of(3) => go(player, Destination::New(pick as u32)),
        40 => _ = apply(player, Move::Edit(pick as u32)),
        41 | 42 => _ = apply(player, Move::Try),
        43 => _ = player.scene_mut().undo(),
        44 => _ = player.scene_mut().redo(),
        45 => player.restore(&player.save_for(Purpose::Session)).unwrap(),
        46 if player.scene().game().draft().is_some() => {
            let masses = ["[2]", "[0.5, 1]", "[1, 2, 2]"][pick % 3];
            change(player, &format!("{{\"wellMasses\": {masses}}}"));
        }
        _ => player.set_paused(pick.is_multiple_of(4)),
    }
}

/// It is later at every reading, so the solver gets the least that it can.
fn racing_clock() -> f64 {
    thread_local!(static NOW: std::cell::Cell<f64> = const { std::cell::Cell::new(0.0) });
    NOW.replace(NOW.get() + 1.0)
}

#[test]
fn an_hour_of_random_play_stays_finite_and_bounded_and_loses_no_star() {
    let mut random = Random::new(1);
    let mut player = playing(on_level(1));
    let (mut now, mut best) = (0.0, [0; 7]);
    while player.scene().game().time() < 3600.0 {
        act_at_random(&mut player, &mut random, now);
        for _ in 0..random.seed() % 90 {
            let stalled = random.unit() < 0.001;
            now += if stalled { 60_000.0 } else { 1000.0 / 60.0 };
            player.tick(now, &Deadline::after(1e9, racing_clock));
        }
        let marks = picture(&mut player);
        assert!(marks.len() < 500, "{} marks", marks.len());
        if random.unit() < 0.1 {
            let text = format!("{marks:?}");
            assert!(!text.contains("NaN") && !text.contains("inf"));
        }

        let game = player.scene().game();
        for (level, best) in LEVELS.iter().zip(&mut best) {
            assert!(game.stars.best(level) >= *best);
            *best = game.stars.best(level);
        }
        let Some(round) = game.round() else { continue };
        let wells = round.layout.wells();
        assert!(wells.len() <= round.level().masses.len());
        assert!(wells.iter().all(|well| is_on_field(well.position)));
        assert!(round.flown.len().max(round.ghost.len()) <= MAX_STEPS as usize + 1);
        assert!(round.trail(game.time()).len() <= 13);
        let level = round.level();
        assert!(level.flaw().is_none() && (1..=level.masses.len()).contains(&level.par()));
        let solution = level.in_hand_order(&level.solution_wells()).unwrap();
        assert!(solution.is_empty() || wins(level, &solution));
    }
    assert_eq!(best, [3; 7], "the random player should also win");
}
