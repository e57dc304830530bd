//! The run: what is made stays, what is done is taken back, and saves bring back the past.

use super::persistence::{change_values, edits, resealed};
use super::playing::*;
use super::support::*;
use super::trial::{Trial, moves};
use glam::{DVec2, DVec3};
use gravity_toy::physics::orbital::{Ephemeris, Particle, Row};
use gravity_toy::runtime::document::{Value, parse};
use gravity_toy::runtime::run::{Change, Intent, Playback, Running};
use gravity_toy::runtime::{BodyScene, Deadline, Purpose, Setting, Strings};
use gravity_toy::scenes::orbits::{
    Action, Burn, Ending, Label, Newcomer, Orbit, Orbits, PRESETS, Placement, World, time_of,
};
use proptest::prelude::*;

const PURPOSES: [Purpose; 3] = [Purpose::File, Purpose::Link, Purpose::Session];
const TODAY: &str = r#"{"preset": "solar-system", "date": "2027-01-02T09:00Z"}"#;

fn reopened(player: &Playing, purpose: Purpose) -> Playing {
    let mut copy = playing_document(&player.save_for(purpose));
    copy.step(0);
    copy
}

/// As the page does it.
fn making<T>(player: &mut Playing, act: impl FnOnce(&mut Orbits) -> T) -> T {
    player.scene_mut().run_mut().intent = Some(Intent::Make);
    let outcome = act(player.scene_mut());
    player.scene_mut().run_mut().intent = None;
    outcome
}

fn change(scene: &mut Orbits, id: u32, keys: &str) {
    scene.edit().change(id, &parse(keys).unwrap()).unwrap();
}

fn names(player: &Playing) -> Vec<String> {
    let world = player.scene().world();
    let name = |body: &Particle| world.label(body.id).name.clone();
    world.system().particles().iter().map(name).collect()
}

fn orbit_of(player: &Playing, name: &str) -> Orbit {
    let system = player.scene().world().system();
    Orbit::of(&named(player, name), &system.massive(), system.g()).unwrap()
}

fn burn(player: &mut Playing, prograde: f64) {
    let burn = Burn {
        prograde,
        ..Burn::default()
    };
    let probe = named(player, "Probe").id;
    player.scene_mut().burn(probe, burn).unwrap();
}

/// One of every kind of action, as each kind of change.
fn any_change(scene: &mut Orbits, number: u64) -> Change<World> {
    scene.run_mut().present();
    let (world, part) = (scene.world(), (number >> 32) as f64 / f64::from(u32::MAX));
    let (scales, bodies) = (*world.scales(), world.system().particles());
    let body = bodies.get((number >> 16) as usize % bodies.len().max(1));
    let body = body.copied().unwrap_or_default();
    let (reach, speed) = (
        scales.view_radius * (0.1 + part),
        0.1 * scales.view_radius / scales.warp,
    );
    let newcomer = Newcomer {
        id: world.next_id(),
        label: Label::new("New", 1),
        mass: if part < 0.5 { 0.0 } else { 1e-3 * scales.mass },
        radius: 0.02 * reach,
        centre: Some(body.id).filter(|_| number & 256 == 0),
        placement: Placement::State(DVec3::new(reach, 1.0, 0.5), DVec3::splat(part * speed)),
        epoch: None,
        true_centre: None,
        replaces: None,
        part_of: None,
        ephemeris: None,
    };
    let travel = |to, newcomers: Vec<Newcomer>| Action::Travel {
        to,
        newcomers: newcomers.into(),
        ending: if number & 4096 == 0 {
            Ending::Announced
        } else {
            Ending::Opening
        },
    };
    let later = world.system().time() + (part - 0.3) * scales.warp;
    let action = match number % 13 {
        0 | 1 => Action::Spawn {
            newcomer: newcomer.into(),
            lacks_depth: number & 512 == 0,
        },
        2 => Action::Edit(
            body.id,
            parse(&format!(r#"{{"e": {part}}}"#)).unwrap().into(),
        ),
        3 => Action::Edit(
            body.id,
            parse(&format!(r#"{{"x": {reach}}}"#)).unwrap().into(),
        ),
        4 => Action::Relabel(body.id, Label::new("Renamed", 2)),
        5 => Action::Drag(
            [Particle {
                velocity: DVec3::splat(speed),
                ..body
            }]
            .into(),
        ),
        6 => Action::Burn(
            body.id,
            Burn {
                prograde: speed,
                radial: 0.0,
                normal: -part * speed,
            },
        ),
        7 if part < 0.1 => Action::Clear,
        7 => Action::Remove(body.id),
        8 if number & 4096 == 0 => return Change::Do(travel(Some(later), Vec::new())),
        8 => travel(Some(later), Vec::new()),
        9 if number & 4096 == 0 => travel(None, vec![newcomer]),
        9 => {
            let rows = (-2..8).map(|row| Row {
                time: later + f64::from(row) * scales.warp / 40.0,
                position: DVec3::Y * scales.view_radius,
                velocity: DVec3::X * speed,
            });
            let ephemeris = Some(Ephemeris {
                centre: Some(body.id),
                rows: rows.collect(),
            });
            travel(
                None,
                vec![Newcomer {
                    ephemeris,
                    ..newcomer
                }],
            )
        }
        10 => return Change::Do(Action::Stop(later)),
        11 if part < 0.2 => return Change::SetStart,
        _ => Action::Set(Setting::new("warp", (4.0 * part - 1.0) * scales.warp)),
    };
    match (number >> 10) % 9 {
        0 => Change::SetUp(action),
        1..5 => Change::Do(action),
        _ => Change::Make(action),
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn undo_run_again_and_saves_hold_for_any_actions(scene in 0..3usize, moves in moves()) {
        let scenes: [fn() -> Playing; 3] =
            [|| playing("solar-system"), || playing("hohmann"), || playing("pythagorean")];
        let trial = Trial { new: scenes[scene], choose: any_change, view_keys: &[] };
        trial.check(&moves);
    }

    #[test]
    fn a_forged_log_is_dropped_or_replayed_without_harm(numbers in any::<[u64; 12]>(), edits in edits()) {
        let mut sender = playing("hohmann");
        for number in numbers {
            let change = any_change(sender.scene_mut(), number);
            let _ = sender.scene_mut().run_mut().apply(change);
            sender.step(1);
        }
        let forged = resealed::<Orbits>(&sender.save_for(Purpose::Link), |contents, _| {
            if let Value::Record(keys) = contents {
                change_values(&mut keys.0.last_mut().unwrap().1, &edits);
            }
        });
        let mut reader = playing("lagrange");
        if reader.restore(&forged).is_ok() {
            reader.seek(3, &after_looks(20));
            reader.set_paused(false);
            for frame in 0..12 {
                reader.tick(f64::from(frame) * 17.0, &after_looks(20));
                marks(&mut reader);
            }
            prop_assert!(reader.scene().bodies().iter().all(|value| value.is_finite()));
        }
    }
}

#[test]
fn a_system_that_is_built_while_the_clock_runs_survives_run_again_and_a_reload() {
    let mut player = playing_document(TODAY);
    for id in 0..10 {
        player.step(7);
        making(&mut player, |scene| scene.remove(id)).unwrap();
    }
    let [star, planet] = [2e30, 6e24].map(|mass| {
        player.step(20);
        making(&mut player, |scene| scene.create(mass, None))
            .unwrap()
            .unwrap()
    });
    player.step(20);
    making(&mut player, |scene| {
        change(scene, star, r#"{"name": "Vega"}"#)
    });
    making(&mut player, |scene| {
        change(scene, planet, r#"{"a": 2e11, "e": 0.3}"#)
    });
    player.step(20);
    let copies = PURPOSES.map(|purpose| reopened(&player, purpose));
    for mut player in copies.into_iter().chain([player]) {
        player.seek(10, &Deadline::NONE);
        assert_eq!(names(&player)[0], "Mercury", "the past has its names");
        player.scene_mut().reset();
        assert_eq!(names(&player), ["Vega", "Planet 1"]);
        assert_eq!(time(&player), time_of("2027-01-02T09:00Z").unwrap());
        let conic = orbit_of(&player, "Planet 1").conic;
        assert!((conic.apoapsis().unwrap() / 2.6e11 - 1.0).abs() < 1e-9);
    }
}

#[test]
fn a_launch_is_taken_back_unless_time_has_not_moved_or_something_is_made_of_it() {
    let launch = |player: &mut Playing, y: f64| {
        let (from, way) = (DVec2::new(300.0, y), DVec2::new(0.0, 80.0));
        hold(player, from, from + way);
        release(player, from + way);
        player.step(3);
    };
    let mut player = playing("geostationary");
    (player.scene_mut().tools_mut().set_launch_mass(Some(1e3))).unwrap();
    [250.0, 300.0, 350.0]
        .into_iter()
        .for_each(|y| launch(&mut player, y));
    making(&mut player, |scene| change(scene, 5, r#"{"mass": 5}"#));
    let period = orbit_of(&player, "Probe 3").conic.period().unwrap();
    player.scene_mut().reset();
    assert_eq!(names(&player)[3..], ["Probe 1", "Probe 3"]);
    let again = orbit_of(&player, "Probe 3").conic.period().unwrap();
    assert!(named(&player, "Probe 3").mass == 5.0 && (again / period - 1.0).abs() < 1e-9);
}

#[test]
fn run_again_leaves_the_view_and_the_speed_but_not_the_direction() {
    let mut player = playing("solar-system");
    player.step(5);
    player.scene_mut().look().follow(EARTH);
    for warp in [3600.0, -3600.0, -60.0] {
        set(player.scene_mut(), "warp", warp);
    }
    player.scene_mut().reset();
    let scene = player.scene();
    assert_eq!(
        (time(&player), scene.sight().following()),
        (0.0, Some(EARTH))
    );
    assert_eq!(scene.world().warp(), 3600.0);
}

#[test]
fn a_probe_that_is_set_up_after_a_journey_leaves_every_other_path_as_it_was() {
    let [plain, with_probe] = [false, true].map(|has_probe| {
        let mut player = playing("solar-system");
        let scene = player.scene_mut();
        scene.travel().advance(YEAR).unwrap();
        if has_probe {
            scene.edit().spawn([3e11, 0.0, 0.0, 2e4, 1.0, 0.0]).unwrap();
        }
        scene.travel().advance(YEAR).unwrap();
        scene.bodies()
    });
    assert_eq!(with_probe[..60], plain);
}

#[test]
fn a_save_of_mars_has_its_loop() {
    let mut sender = playing("retrograde");
    sender.step(500);
    for purpose in PURPOSES {
        assert_eq!(marks(&mut reopened(&sender, purpose)), marks(&mut sender));
    }
    let looped = marks(&mut sender).len();
    assert!(marks(&mut playing_document(&sender.document())).len() < looped);
}

#[test]
fn the_chosen_star_of_a_crowd_has_its_trail_in_a_save() {
    let mut sender = playing_rows(&disc(66, 1e-2, 0.0));
    sender.scene_mut().look().select(Some(7));
    sender.step(20);
    let mut reader = reopened(&sender, Purpose::File);
    assert_eq!(marks(&mut reader), marks(&mut sender));
    assert!(marks(&mut playing_document(&sender.document())).len() < marks(&mut reader).len());
}

#[test]
fn a_link_after_one_burn_keeps_the_lessons_start_and_its_goal() {
    let mut sender = playing("hohmann");
    let start = sender.scene().bodies();
    burn(&mut sender, 2430.0);
    sender.step(100);
    let mut reader = reopened(&sender, Purpose::Link);
    assert_eq!(reader.scene().run().brief(), sender.scene().run().brief());
    let is_reached = |player: &Playing| player.scene().world().goal().unwrap().is_reached;
    let wait = orbit_of(&reader, "Probe").conic.times_to_apsides()[1].unwrap();
    reader.scene_mut().travel().advance(wait).unwrap();
    assert!(!is_reached(&reader), "it is near, but far too slow");
    burn(&mut reader, 1470.0);
    assert!(event_names(&mut reader).contains(&"goal"));
    reader.scene_mut().travel().advance(30.0 * DAY).unwrap();
    assert!(is_reached(&playing_document(&reader.document())));
    reader.scene_mut().reset();
    assert!(reader.scene().bodies() == start && !is_reached(&reader));
}

#[test]
fn any_save_can_be_run_back_across_a_merger() {
    let mut player = playing_document(TODAY);
    let theia = r##"{"bodies": [{"name": "Theia", "colour": "#f00", "mass": 6e23, "orbits": "Earth", "x": 5e7}]}"##;
    player.scene_mut().add_text(theia).unwrap();
    player.step(60);
    for purpose in PURPOSES {
        let mut copy = reopened(&player, purpose);
        assert_eq!(copy.scene().count(), 10);
        copy.scene_mut().travel().advance(-DAY).unwrap();
        let label = copy.scene().world().label(named(&copy, "Theia").id);
        assert_eq!(label.colour, [255, 0, 0]);
    }
}

#[test]
fn a_link_to_a_preset_that_has_run_is_short_and_has_its_start() {
    for mut player in PRESETS
        .map(playing)
        .into_iter()
        .chain([playing_document(TODAY)])
    {
        let start = player.scene().bodies();
        player.step(100);
        set(player.scene_mut(), "warp", 0.5);
        for sender in [&player, &reopened(&player, Purpose::Session)] {
            let length = sender.save_for(Purpose::Link).len();
            assert!(
                length < 1850,
                "{length} for {}",
                sender.scene().preset_name()
            );
            let mut reader = reopened(sender, Purpose::Link);
            assert_eq!(reader.scene().run().span(), 0..=100);
            reader.scene_mut().reset();
            assert_eq!(reader.scene().bodies(), start);
        }
    }
}

#[test]
fn advance_and_step_finish_a_journey() {
    let far = time_of("2400-01-01").unwrap();
    let waits: [fn(&mut Playing); 3] = [
        |player| player.scene_mut().travel().advance(0.0).unwrap(),
        |player| player.step(0),
        |player| player.step(1),
    ];
    for wait in waits {
        let mut player = playing("solar-system");
        player.scene_mut().travel().jump_to(far).unwrap();
        assert!(player.progress().is_some());
        wait(&mut player);
        assert!((far..far + DAY).contains(&time(&player)));
        assert_eq!(event_names(&mut player), ["arrive"]);
    }
}

#[test]
fn a_journey_that_was_stopped_or_turned_round_is_replayed_exactly() {
    let scenes = [playing_document(TODAY), playing_rows(&disc(66, 1e-3, 0.02))];
    for (scene, looks) in scenes
        .iter()
        .flat_map(|scene| (1..9).map(move |looks| (scene, 7 * looks)))
    {
        let mut player = scene.clone();
        for to in [1e17, -1e17] {
            player.scene_mut().travel().go_to(to).unwrap();
            player.tick(0.0, &after_looks(looks));
        }
        player.scene_mut().travel().stop();
        player.step(2);
        let copy = reopened(&player, Purpose::File);
        assert_eq!(copy.scene().run().span(), 0..=2, "its past is true");
        assert!(player.undo() && player.scene().bodies() == scene.scene().bodies());
    }
}

#[test]
fn a_crafted_journey_without_end_keeps_nobody_waiting() {
    let mut sender = playing("figure-eight");
    sender.step(9);
    let crafted = |key: &'static str, text: &str| {
        let save = resealed::<Orbits>(&sender.save_for(Purpose::Link), |contents, _| {
            if let Value::Record(keys) = contents {
                keys.0.push((key.into(), parse(text).unwrap()));
            }
        });
        let mut reader = playing_document(&save);
        reader.scene_mut().run_mut().set_watched();
        reader
    };
    let endless = r#"{"preset": "figure-eight", "goTo": 1e18}"#;
    let past = r#"{"last": 12, "log": [{"step": 10, "goTo": 1e18, "add": []}, {"step": 10, "clear": true}]}"#;
    for (key, text, is_made) in [
        ("start", endless, true),
        ("past", past, true),
        ("moment", endless, false),
    ] {
        let mut reader = crafted(key, text);
        for frame in 0..6 {
            reader.tick(f64::from(frame) * 17.0, &after_looks(200));
        }
        let made = making(&mut reader, |scene| scene.remove(0));
        assert_eq!(
            made.map_err(|error| error.code),
            if is_made { Ok(()) } else { Err("busy") }
        );
        reader.scene_mut().travel().stop();
        assert_eq!(reader.progress(), None, "{key}");
    }
}

#[test]
fn a_name_in_two_languages_is_found_shown_and_saved_in_both() {
    let text = r#"{"G": 1, "bodies": [{"mass": 1, "name": {"nl": "Kei", "en": "Boulder"}}]}"#;
    let mut player = reopened(&playing_document(text), Purpose::Link);
    assert_eq!(named(&player, "kei"), named(&player, "Boulder"));
    player.set_strings(Strings(vec![("language".into(), "nl".into())]));
    assert!(words(&mut player).contains(&"Kei".into()));
}
