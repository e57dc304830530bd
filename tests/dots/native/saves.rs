use super::game::{fly, round, solved};
use super::scene::{picture, playing};
use glam::DVec2;
use gravity_toy::physics::Random;
use gravity_toy::runtime::save;
use gravity_toy::scenes::dots::game::{Game, Mode};
use gravity_toy::scenes::dots::levels::{FIELD, LEVELS};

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

        let copy = &mut friend.scene_mut().game;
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
    let game = &reader.scene().game;
    assert_eq!(game.mode(), Mode::Playing);
    assert_eq!([1, 6].map(|index| game.stars.best(&LEVELS[index])), [3, 0]);

    reader.restore(&playing(Game::new(1)).save()).unwrap();
    assert_eq!(reader.scene().game.mode(), Mode::Select);
}

#[test]
fn a_save_that_breaks_the_rules_is_refused_and_changes_nothing() {
    let spot = Some(DVec2::splat(100.0));
    let mut player = playing(solved(4));
    let before = player.save();
    for state in [
        (8_u8, [None; 3]),
        (0, [spot, None, None]),
        (1, [None, spot, None]),
        (2, [Some(FIELD + 1.0), None, None]),
        (2, [spot, Some(DVec2::NAN), None]),
    ] {
        let text = save::encode("dots", &(false, 0.0, state));
        assert_eq!(player.restore(&text).unwrap_err().code, "save-damaged");
        assert_eq!(player.save(), before);
    }
}

#[test]
fn no_altered_save_upsets_the_game() {
    let original = save::unseal("dots", include_str!("../save-v1.txt")).unwrap();
    let mut random = Random::new(2);
    let mut accepted = 0;
    for _ in 0..3000 {
        let mut bytes = original.clone();
        for _ in 0..=random.seed() % 3 {
            bytes[random.seed() as usize % original.len()] = random.seed() as u8;
        }
        let mut player = playing(solved(2));
        let before = player.save();
        if player.restore(&save::seal("dots", bytes)).is_err() {
            assert_eq!(player.save(), before);
            continue;
        }
        accepted += 1;
        picture(&mut player);
        let game = &mut player.scene_mut().game;
        fly(game);
        assert!(round(game).ghost.iter().all(|point| point.is_finite()));
        picture(&mut player);
    }
    assert!((500..2500).contains(&accepted), "{accepted} accepted");
}
