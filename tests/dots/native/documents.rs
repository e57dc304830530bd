use super::editor::{BEND, level};
use super::game::solved;
use super::scene::{launch, playing};
use gravity_toy::physics::Random;
use gravity_toy::runtime::Purpose;
use gravity_toy::scenes::dots::game::Game;
use gravity_toy::scenes::dots::levels::LEVELS;
use gravity_toy::scenes::dots::model::level::MAX_WALLS;

fn with_walls(count: usize) -> String {
    let mut random = Random::new(1);
    let mut number = |low, high| random.between(low, high).round();
    let wall = |_| {
        let [x, y] = [number(100.0, 900.0), number(0.0, 700.0)];
        let [width, height] = [number(20.0, 190.0), number(20.0, 300.0)];
        format!(r#"{{"x": {x}, "y": {y}, "width": {width}, "height": {height}}}"#)
    };
    let walls = Vec::from_iter((0..count).map(wall)).join(",");
    format!(r#"{{"targetPosition": {{"x": 1150, "y": 400}}, "walls": [{walls}]}}"#)
}

#[test]
fn a_target_is_all_that_a_level_needs() {
    let mut player = playing(Game::new(1));
    player
        .load(r#"{"targetPosition": {"x": 900.5, "y": 100}}"#)
        .unwrap();
    assert_eq!(
        player.document(),
        r#"{
  "scene": "dots",
  "version": 2,
  "targetPosition": { "x": 900.5, "y": 100 },
  "walls": [],
  "wellMasses": [ 1, 1, 1 ],
  "par": 3
}"#
    );
}

#[test]
fn a_bad_level_gets_its_cause_and_changes_nothing() {
    let wall = |x, y| format!(r#""walls": [{{"x": {x}, "y": {y}, "width": 100, "height": 100}}]"#);
    let mut player = playing(solved(4));
    let before = player.save_for(Purpose::Session);
    let mut assert_refused = |text: &str, code, message| {
        let error = player.load(text).unwrap_err();
        assert_eq!((error.code, &*error.message), (code, message));
        assert_eq!(player.save_for(Purpose::Session), before);
    };
    #[rustfmt::skip]
    let cases = [
        (&*wall(950, 150), "dots-buried", "targetPosition lies inside walls[0]"),
        (&*wall(39, 350), "dots-start", "walls[0] touches the dot's start"),
        (&*wall(1200, 0), "document-outside", "walls[0] lies outside the field"),
        (r#""walls": [{"x": 1, "y": 1, "width": 0, "height": 5}]"#, "document-range", "walls[0].width must be a number from 1 to 20000"),
        (r#""walls": [{"x": 1, "y": 1, "width": 5}]"#, "document-missing", "walls[0].height is missing"),
        (r#""wellMasses": [1, 1, 1, 1]"#, "document-long", "wellMasses has more than 3 items"),
        (r#""wellMasses": []"#, "dots-empty", "wellMasses needs at least one well"),
        (r#""wellMasses": [1, 3]"#, "dots-mass", "wellMasses[1] must be 0.5, 1 or 2"),
        (r#""wellMases": [1]"#, "document-slip", "wellMases is not a key here: did you mean \"wellMasses\"?"),
        (r#""wellMasses": [1], "par": 2"#, "dots-par", "par is more than the wells in wellMasses"),
        (r#""wellMasses": [1], "wells": [null, {"x": 5, "y": 5}]"#, "dots-wells", "wells has more than the level offers"),
        (r#""par": 0"#, "document-range", "par must be a number from 1 to 3"),
        (r#""hitboxRadius": 60"#, "dots-hitbox", "hitboxRadius is always 32"),
        (r#""solution": [{"x": 5, "y": 5}]"#, "dots-solution", "solution does not reach the target with this level's wells"),
        (r#""targetPosition": {"x": 60, "y": 400}"#, "dots-start", "targetPosition touches the dot's start"),
        (r#""targetPosition": {"x": 60, "y": 801}"#, "document-outside", "targetPosition lies outside the field"),
        (r#""targetPosition": null, "par": 1"#, "document-missing", "targetPosition is missing"),
    ];
    for (keys, code, message) in cases {
        let text = format!(r#"{{"targetPosition": {{"x": 1000, "y": 200}}, {keys}}}"#);
        assert_refused(&text, code, message);
    }
    let crowded = with_walls(MAX_WALLS + 1);
    assert_refused(&crowded, "document-long", "walls has more than 32 items");
}

#[test]
fn the_busiest_level_makes_a_short_link() {
    let mut player = playing(Game::new(1));
    player.load(&with_walls(MAX_WALLS)).unwrap();
    assert!(player.save_for(Purpose::Link).len() < 800);
}

#[test]
fn a_stock_level_is_itself_only_while_nothing_in_it_is_changed() {
    let mut player = playing(solved(4));
    let text = player.document();
    for (text, number) in [
        (text.clone(), 4),
        (text.replace("\"par\": 2", "\"par\": 3"), 0),
        (text.replace("880", "881"), 0),
        (text.replace("\"levelNumber\": 4", "\"levelNumber\": 8"), 0),
    ] {
        player = playing(Game::new(1));
        player.load(&text).unwrap();
        assert_eq!(level(&player).number, number);
        launch(&mut player, 1);
        let game = player.scene().game();
        assert_eq!(game.round().unwrap().rating(), Some(3));
        let total: u8 = LEVELS.iter().map(|level| game.stars.best(level)).sum();
        assert_eq!(total, if number == 4 { 3 } else { 0 });
    }
}

#[test]
fn a_written_solution_gives_the_par_and_the_hints() {
    let mut player = playing(Game::new(1));
    let keys = r#"{"wellMasses": [2, 1], "solution": [{"x": 689, "y": 309, "mass": 1}], "#;
    player.load(&BEND.replacen('{', keys, 1)).unwrap();
    assert_eq!(level(&player).par(), 1);
    assert_eq!(level(&player).solution_wells(), LEVELS[1].solution_wells());
}

#[test]
fn a_title_keeps_its_languages_through_a_link() {
    let (mut maker, mut friend) = (playing(Game::new(1)), playing(Game::new(1)));
    let title = r#"{"title": {"nl": "De bocht", "en": "The bend"}, "#;
    maker.load(&BEND.replacen('{', title, 1)).unwrap();
    friend.restore(&maker.save_for(Purpose::Link)).unwrap();
    let titles = ["nl", "en"].map(|language| level(&friend).title.get(language));
    assert_eq!(titles, ["De bocht", "The bend"]);
}
