//! Files and documents that join a running scene.

use super::{horizons, mpc, spreadsheet, universe};
use crate::native::persistence::assert_round_trips;
use crate::native::playing::*;
use crate::native::support::*;
use gravity_toy::runtime::{BodyScene, Deadline, Purpose, Scene, Undo};

fn sky(date: &str) -> Playing {
    playing_document(&format!(
        r#"{{"preset": "solar-system", "date": "{date}"}}"#
    ))
}

fn asteroids(count: u32) -> String {
    let line = mpc::ASTEROIDS.lines().next().unwrap();
    let nth = |n| line.replace(" 90.00000", &format!("{:9.5}", 0.1 * f64::from(n))) + "\n";
    (0..count).map(nth).collect()
}

fn codes(player: &Playing) -> Vec<&str> {
    player
        .scene()
        .files()
        .notes()
        .iter()
        .map(|note| note.code)
        .collect()
}

#[test]
fn a_body_is_carried_from_its_epoch_to_the_scenes_date() {
    let (mut added, mut opened) = (sky("2022-06-01"), playing_document(mpc::ASTEROIDS));
    assert_eq!(added.scene_mut().add_text(mpc::ASTEROIDS), Ok(vec![10, 11]));
    let span = time(&added) - time(&opened);
    opened.scene_mut().travel().advance(span).unwrap();
    for name in ["Van Swinden", "2024 YZ99"] {
        assert!(
            named(&added, name)
                .position
                .distance(named(&opened, name).position)
                < 1e3
        );
    }
    assert!(added.scene_mut().undo());
    assert_eq!(added.scene().count(), 10);
}

#[test]
fn thousands_arrive_with_progress_and_leave_the_planets_alone() {
    let mut player = sky("1980-01-01");
    let earth = named(&player, "Earth");
    assert_eq!(
        player.scene_mut().add_text(&asteroids(3000)).unwrap().len(),
        3000
    );
    let mut seen = Vec::new();
    while let Some(progress) = player.progress() {
        seen.push(progress);
        player.tick(0.0, &Deadline::NONE);
    }
    assert!(!seen.is_empty() && seen.is_sorted());
    assert_eq!(
        (player.scene().count(), named(&player, "Earth")),
        (3010, earth)
    );
}

#[test]
fn bodies_that_are_still_on_their_way_are_not_left_out_of_a_save_or_the_start() {
    let arrived = |player: &mut Playing| {
        assert!(player.progress().is_some());
        player.scene_mut().travel().advance(0.0).unwrap();
        (time(player), player.scene().bodies())
    };
    for goes_on in [false, true] {
        let mut player = sky("1980-01-01");
        player.scene_mut().add_text(&asteroids(1)).unwrap();
        player.scene_mut().add_text(&asteroids(1500)).unwrap();
        if goes_on {
            let to = time(&player) - YEAR;
            player.scene_mut().travel().go_to(to).unwrap();
        }
        let saves = [player.save(), player.save_for(Purpose::Session)];
        let expected = arrived(&mut player);
        assert_eq!(player.scene().count(), 1510);
        for save in saves {
            let mut other = playing("lagrange");
            other.restore(&save).unwrap();
            let (time, bodies) = arrived(&mut other);
            assert_eq!((time, bodies.len()), (expected.0, expected.1.len()));
            let errors = bodies.iter().zip(&expected.1).map(|(a, b)| (a - b).abs());
            let worst = errors.fold(0.0, f64::max);
            assert!(worst <= if goes_on { 100.0 } else { 0.0 }, "{worst}");
        }
        player.scene_mut().reset();
        player.scene_mut().travel().advance(0.0).unwrap();
        assert_eq!(player.scene().count(), 1510);
    }
}

#[test]
fn reset_keeps_a_file_that_was_opened_while_the_sky_ran() {
    let mut player = sky("2026-01-01");
    player.scene_mut().step();
    let scene = player.scene_mut();
    scene.add_if_they_belong(mpc::ASTEROIDS).unwrap();
    let opened = scene.bodies();
    scene.step();
    scene.reset();
    assert_eq!((scene.count(), scene.bodies()), (12, opened));
}

#[test]
fn an_opened_file_is_the_start_and_can_be_saved() {
    let mut player = playing_document(mpc::COMETS);
    let first = player.scene().bodies();
    player.scene_mut().travel().advance(YEAR).unwrap();
    assert_round_trips(&player, &mut playing("lagrange"));
    player.scene_mut().reset();
    assert_eq!(
        (player.scene().bodies(), player.scene().count()),
        (first, 13)
    );
}

#[test]
fn a_namesake_is_replaced_and_a_planet_is_not_doubled() {
    let mut player = sky("2026-01-01");
    player
        .scene_mut()
        .edit()
        .add_from_catalogue("Apophis")
        .unwrap();
    assert_eq!(
        player.scene_mut().add_text(&horizons::apophis()),
        Ok(vec![11])
    );
    assert_eq!(
        (player.scene().count(), codes(&player)),
        (11, vec!["note-replaced"])
    );
    let halley = "full_name,e,q,i,om,w,tp\n1P/Halley,0.967,0.586,162,58,111,2446467.4";
    let scene = player.scene_mut();
    scene.edit().add_from_catalogue("Halley").unwrap();
    assert_eq!(scene.add_text(halley), Ok(vec![13]));
    assert_eq!(scene.edit().add_from_catalogue("Halley"), Ok(Some(13)));
    assert_eq!(scene.count(), 12);
    let mars = horizons::apophis().replace("99942 Apophis (2004 MN4)", "Mars (499)");
    let error = player.scene_mut().add_text(&mars).unwrap_err();
    assert_eq!(error.message, "The solar system already has Mars.");
}

#[test]
fn a_dated_sheet_is_measured_from_its_own_sun() {
    let mut player = playing("solar-system");
    let sheet = "naam;datum (TT);x (au);y;vx (km/s);vy;massa (kg)\nZon;2451545;1;0;0;0;2e30\nRots;2451545;4;0;0;17;0";
    assert_eq!(player.scene_mut().add_text(sheet), Ok(vec![10]));
    let rock = named(&player, "Rots").relative_to(&named(&player, "Sun"));
    assert!((rock.position.x - 3.0 * AU).abs() < 1.0 && codes(&player) == ["note-known"]);
    let mut own = playing_document(sheet);
    assert_eq!(own.scene_mut().add_text(mpc::ASTEROIDS), Ok(vec![2, 3]));
    assert_eq!(own.scene().count(), 4, "its \"Zon\" serves as the Sun");
}

#[test]
fn a_documents_bodies_get_new_ids_and_keep_their_primaries() {
    let mut player = playing("solar-system");
    let text = r#"{"G": 6.674e-11, "bodies": [{"id": 3, "name": "Earth", "mass": 1e24, "x": 1e13},
        {"name": "A", "orbits": "Earth", "a": 1e8}, {"name": "B", "orbits": 3, "a": 2e8},
        {"name": "C", "orbits": "Maan", "q": 3e6, "e": 1, "trueAnomaly": 90}]}"#;
    assert_eq!(player.scene_mut().add_text(text), Ok(vec![10, 11, 12, 13]));
    let system = player.scene().world().system();
    for (id, primary, distance) in [(11, 10, 1e8), (12, 10, 2e8), (13, MOON, 6e6)] {
        assert!((offset(system, id, primary).length() - distance).abs() < 0.01);
    }
}

#[test]
fn a_dated_document_is_carried_from_its_date() {
    let text = r#"{"preset": "solar-system", "date": "2001-01-01", "bodies": [{"name": "A", "orbits": "Sun", "a": 3e11}]}"#;
    let (mut added, opened) = (playing("solar-system"), playing_document(text));
    added.scene_mut().add_text(text).unwrap();
    added.scene_mut().travel().advance(time(&opened)).unwrap();
    assert!(
        named(&added, "A")
            .position
            .distance(named(&opened, "A").position)
            < 1e3
    );
}

#[test]
fn only_bodies_that_are_no_scene_by_themselves_belong() {
    let mut player = playing("solar-system");
    for text in [
        universe::FILE,
        spreadsheet::STATES,
        r#"{"G": 1, "bodies": []}"#,
    ] {
        assert_eq!(player.scene_mut().add_if_they_belong(text), Ok(None));
    }
    assert_eq!(
        player.scene_mut().add_if_they_belong(spreadsheet::ELEMENTS),
        Ok(Some(vec![10, 11]))
    );
    assert_eq!(
        playing("lagrange")
            .scene_mut()
            .add_if_they_belong(mpc::COMETS),
        Ok(None)
    );
}

#[test]
fn what_does_not_fit_the_scene_is_refused_and_changes_nothing() {
    for (preset, text, code) in [
        ("lagrange", mpc::COMETS, "file-sky"),
        ("trappist-1", mpc::COMETS, "file-sky"),
        ("lagrange", universe::FILE, "file-other-g"),
        (
            "solar-system",
            r#"{"G": 1, "bodies": [{"mass": 1}]}"#,
            "file-other-g",
        ),
        (
            "solar-system",
            "name,a (km),orbits\nA,7000,Vulcan",
            "sheet-primary",
        ),
        (
            "solar-system",
            "name,jd,a (au),mass (kg),orbits\nA,2451545,3,1e21,Sun\nB,2451545,1e-5,0,A",
            "sheet-dated-primary",
        ),
        (
            "solar-system",
            r#"{"bodies": [{"orbits": "Sun", "a": 1e11, "eccentricity": 0.5}]}"#,
            "document-slip",
        ),
        (
            "solar-system",
            r#"{"bodies": [{"orbits": "Sun", "q": 1e9, "e": 2, "trueAnomaly": 170}]}"#,
            "document-asymptote",
        ),
    ] {
        let mut player = playing(preset);
        let before = player.scene().bodies();
        assert_eq!(player.scene_mut().add_text(text).unwrap_err().code, code);
        assert_eq!(player.scene().bodies(), before);
    }
}

#[test]
fn a_body_is_found_by_its_name_in_either_language() {
    let player = playing_document(r#"{"preset": "solar-system", "follow": "Aarde"}"#);
    assert_eq!(player.scene().sight().following(), Some(EARTH));
    assert_eq!(player.scene().world().id_of("maan"), Some(MOON));
}
