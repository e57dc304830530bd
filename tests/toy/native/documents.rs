use super::*;

const SUN_AND_PLANET: &str = r##"{ "scene": "toy", "width": 800, "height": 450, "bodies": [
  { "name": "Sun", "x": 400, "y": 225, "mass": 2000, "fixed": true, "colour": "hotpink" },
  { "x": 550, "y": 225, "mass": 20, "orbits": "Sun", "colour": "#4af" } ] }"##;

fn opened(text: &str) -> Player<Toy> {
    let mut player = player(preset("chaos", 1, false));
    player.load(text).unwrap();
    player
}

#[test]
fn a_body_that_orbits_keeps_its_distance_from_a_fixed_or_a_free_star() {
    for text in [SUN_AND_PLANET, &SUN_AND_PLANET.replace("true", "false")] {
        let mut player = opened(text);
        for _ in 0..1000 {
            player.step(1);
            let [sun, planet] = [0, 1].map(|index| player.scene().orbs()[index].body.position);
            assert_close(sun.distance(planet), 150.0, 1.0);
        }
    }
}

#[test]
fn the_frame_is_fitted_to_any_stage_and_keeps_its_coordinates_and_colours() {
    let mut player = opened(SUN_AND_PLANET);
    for (stage, planet) in [
        (at(1600.0, 2000.0), at(1100.0, 1000.0)),
        (at(900.0, 225.0), at(525.0, 112.5)),
    ] {
        player.resize(screen(stage.x, stage.y));
        assert_eq!(player.scene().bodies()[..2], [400.0, 225.0]);
        let sphere = |mark: &Mark| match mark {
            Mark::Sphere(centre, _, colour) => Some((*centre, colour.to_hex())),
            _ => None,
        };
        let spheres: Vec<_> = marks(&mut player).iter().filter_map(sphere).collect();
        assert_eq!(spheres, [(stage * 0.5, 0xff69b4), (planet, 0x44aaff)]);
    }
}

#[test]
fn reset_returns_to_what_was_opened_or_made_the_start_until_a_preset_is_chosen() {
    let mut player = opened(SUN_AND_PLANET);
    for make_start in [false, true] {
        if make_start {
            player
                .scene_mut()
                .spawn(at(9.0, 9.0), at(1.0, 0.0), 5.0, false)
                .unwrap();
            player.scene_mut().start_here();
        }
        let start = player.scene().bodies();
        player.step(50);
        let mut friend = opened(&player.save());
        for player in [&mut player, &mut friend] {
            player.scene_mut().reset();
            assert_eq!(player.scene().bodies(), start);
        }
    }
    player.scene_mut().preset("solar").unwrap();
    player.scene_mut().reset();
    assert_eq!(player.scene().count(), 9);
}

#[test]
fn a_document_can_add_to_a_preset() {
    let player = opened(r#"{"preset": "solar", "seed": 3, "bodies": [{"x": 10}]}"#);
    let stock = Toy::new(Screen::default(), 3, Settings::default());
    assert_eq!(player.scene().bodies()[..54], stock.bodies());
    assert_eq!(
        (player.scene().count(), player.scene().preset_name()),
        (10, "solar")
    );
}

#[test]
fn orbiting_nobody_is_refused_with_the_path() {
    let error =
        opened("{}").load(&SUN_AND_PLANET.replace(": \"Sun\", \"colour", ": \"Son\", \"colour"));
    assert_eq!(error.unwrap_err().details, ["bodies[1].orbits"]);
}
