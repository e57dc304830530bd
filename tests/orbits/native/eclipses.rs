//! Eclipses and other events, in the true sky and in one that was changed.

use super::playing::*;
use super::support::*;
use gravity_toy::runtime::document::parse;
use gravity_toy::runtime::{BodyScene, Undo};
use gravity_toy::scenes::orbits::sky::{
    Eclipse, Event, EventKind, Extent, Observer, Query, Search, Sky,
};
use gravity_toy::scenes::orbits::{Burn, time_of};

fn on(date: &str) -> Playing {
    playing_document(&format!(
        r#"{{"preset": "solar-system", "date": "{date}"}}"#
    ))
}

fn first(player: &Playing, query: Query) -> Option<Event> {
    Search::first(player.scene().world(), query)
}

fn listed(player: &mut Playing, years: f64, query: Query) -> Vec<Event> {
    player.scene_mut().start_search(Query {
        years,
        limit: 10_000,
        ..query
    });
    player.step(0);
    player.scene().search().unwrap().events().to_vec()
}

fn solar(direction: f64) -> Query {
    Query {
        is_solar: Some(true),
        ..eclipses(direction)
    }
}

fn from(latitude: f64, longitude: f64, query: Query) -> Query {
    let observer = Some(Observer {
        latitude,
        longitude,
        height: 0.0,
    });
    Query {
        observer,
        must_be_seen: true,
        ..query
    }
}

#[test]
fn every_solar_eclipse_is_found_and_no_false_one() {
    let expected = reference("solar-eclipses");
    for (date, direction) in [("2001-01-01", 1.0), ("2051-01-01", -1.0)] {
        let mut found = listed(&mut on(date), 50.0, solar(direction));
        found.sort_by(|a, b| a.time.total_cmp(&b.time));
        assert_eq!(found.len(), list(&expected["eclipses"]).len());
        for (ours, truth) in found.iter().zip(list(&expected["eclipses"])) {
            let Eclipse {
                time,
                gamma,
                extent,
                ..
            } = ours.eclipse.unwrap();
            assert!(
                (time - truth["time"].as_f64().unwrap()).abs() < 1.0,
                "{truth}"
            );
            assert!(
                (gamma.abs() - truth["gamma"].as_f64().unwrap()).abs() < 1.2e-4,
                "{truth}"
            );
            // The reference knows no hybrids, and calls it partial when the umbra only grazes Earth.
            let is_unknown = extent == Extent::Hybrid || (0.997..1.02).contains(&gamma.abs());
            assert!(extent.name() == truth["kind"] || is_unknown);
        }
    }
}

/// From Fred Espenak's catalogue, NASA/GSFC.
#[test]
fn kinds_and_gamma_are_those_of_nasas_catalogue() {
    let century = listed(&mut on("2001-01-01"), 100.0, solar(1.0));
    let count = |extent: &Extent| {
        century
            .iter()
            .filter(|event| event.eclipse.unwrap().extent == *extent)
            .count()
    };
    assert_eq!(
        Vec::from_iter(Extent::ALL.iter().map(count)),
        [68, 72, 7, 77, 0]
    );
    let next = |date| first(&on(date), solar(1.0)).unwrap().eclipse.unwrap();
    assert_eq!(next("2023-04-19").extent, Extent::Hybrid);
    assert_eq!(next("1927-01-02").extent, Extent::Annular);
    assert_eq!((next("2026-02-16").gamma * 1e4).round(), -9743.0);
}

#[test]
fn every_lunar_eclipse_is_found() {
    let lunar = Query {
        is_solar: Some(false),
        ..eclipses(1.0)
    };
    let (found, expected) = (
        listed(&mut on("2001-01-01"), 50.0, lunar),
        reference("lunar-eclipses"),
    );
    assert_eq!(found.len(), list(&expected["eclipses"]).len());
    let mut disagreements = 0;
    for (ours, theirs) in found.iter().zip(list(&expected["eclipses"])) {
        assert!((ours.time - theirs["time"].as_f64().unwrap()).abs() < 30.0);
        disagreements += usize::from(ours.eclipse.unwrap().extent.name() != theirs["kind"]);
    }
    // In September 2042 the Moon misses the umbra by 10 km, or dips into it: that depends on the air.
    assert!(disagreements <= 1);
}

#[test]
fn next_and_previous_go_from_eclipse_to_eclipse_and_can_be_undone() {
    let mut player = on("2024-04-01");
    let before = player.document();
    let mut go = |direction| {
        let event = player
            .scene_mut()
            .go_to_next(eclipses(direction))
            .unwrap()
            .unwrap();
        let world = player.scene().world();
        let present = Eclipse::under_way(Sky::of(world).unwrap(), world.system()).unwrap();
        assert!(time(&player) == event.time && (present.time - event.time).abs() < 0.1);
        (present.extent, player.scene().sight().following().unwrap())
    };
    let [april, september] = [(Extent::Total, EARTH), (Extent::Partial, MOON)];
    assert_eq!([1.0, 1.0, -1.0].map(&mut go), [april, september, april]);
    assert!((time(&player) - time_of("2024-04-08T18:17:20Z").unwrap()).abs() < 2.0);
    (0..3).for_each(|_| assert!(player.scene_mut().undo()));
    assert_eq!(player.document(), before);
}

#[test]
fn a_journey_after_a_search_has_the_bits_of_one_without() {
    for direction in [1.0, -1.0] {
        let [mut searched, mut plain] = [0, 1].map(|_| on("2027-01-01"));
        let event = first(&searched, from(52.37, 4.9, solar(direction))).unwrap();
        let [searched, plain] = [&mut searched, &mut plain].map(|player| {
            player.scene_mut().travel().jump_to(event.time).unwrap();
            player.scene().world().system().to_numbers()
        });
        assert_eq!(searched, plain);
    }
}

/// For the world it is greatest at 10:06, and in Somalia an hour later.
#[test]
fn an_eclipse_that_is_still_to_peak_here_is_the_next_one() {
    let mut player = on("2027-08-02T10:30Z");
    let here = from(11.0, 49.0, solar(1.0));
    let event = player.scene_mut().go_to_next(here).unwrap().unwrap();
    assert!(event.time - time_of("2027-08-02T10:30Z").unwrap() < 3600.0);
    assert!(first(&player, here).unwrap().time - event.time > 100.0 * DAY);
}

#[test]
fn an_eclipse_that_is_total_under_the_horizon_is_shown_on_it_as_partial() {
    // The path of 12 August 2026 ends at sunset, just beyond Mallorca. This is north of Algeria.
    let player = on("2026-08-11");
    let event = first(&player, from(38.0, 6.5, solar(1.0))).unwrap();
    let passage = event.passage.unwrap();
    let [time, covered] = passage.horizon.unwrap();
    assert!(passage.altitude < -0.6 && passage.begins < time && time < passage.greatest);
    assert!(0.5 < covered && covered < passage.obscuration && event.time == time);
    assert_eq!(
        event.title(player.scene().world(), &Default::default()),
        "Partial solar eclipse"
    );
}

#[test]
fn a_sky_without_its_moon_or_with_one_that_has_left_has_no_eclipses() {
    assert!(first(&playing("jupiter-moons"), eclipses(1.0)).is_none());
    let mut player = playing("solar-system");
    let burn = Burn {
        prograde: 300.0,
        ..Burn::default()
    };
    player.scene_mut().burn(MOON, burn).unwrap();
    assert!(first(&player, eclipses(1.0)).is_none());
    player.scene_mut().clear();
    assert!(first(&player, eclipses(1.0)).is_none());
}

#[test]
fn renaming_the_sun_earth_and_the_moon_changes_no_eclipse() {
    let mut player = on("2027-07-25");
    let before = first(&player, eclipses(1.0)).unwrap().time;
    for (id, name) in [(SUN, "Sol"), (EARTH, "Terra"), (MOON, "Luna"), (5, "Moon")] {
        let keys = parse(&format!(r#"{{"name": "{name}"}}"#)).unwrap();
        player.scene_mut().edit().change(id, &keys).unwrap();
    }
    for player in [playing_document(&player.document()), player] {
        assert_eq!(first(&player, eclipses(1.0)).unwrap().time, before);
    }
}

#[test]
fn a_moon_in_the_ecliptic_eclipses_the_sun_every_month() {
    let mut player = on("2027-01-01");
    let keys = parse(r#"{"orbits": "Earth", "a": 3e8, "e": 0, "i": 0}"#).unwrap();
    player.scene_mut().edit().change(MOON, &keys).unwrap();
    let found = listed(&mut player, 1.0, solar(1.0));
    assert!((18..=19).contains(&found.len()), "{}", found.len());
    assert!(
        found
            .iter()
            .all(|event| event.eclipse.unwrap().extent == Extent::Total)
    );
}

#[test]
fn an_approach_is_the_periapsis_in_any_units_and_a_collision_is_the_last() {
    let approach = Query {
        kind: Some(EventKind::Approach),
        body: Some(1),
        other: Some(0),
        ..Query::default()
    };
    let falling = |radius: f64| {
        playing_rows(&[
            [0.0, 0.0, 0.0, 0.0, 1.0, radius],
            [1.9, 0.0, 0.0, (0.1f64 / 1.9).sqrt(), 0.0, 0.0],
        ])
    };
    let event = first(&falling(0.0), approach).unwrap();
    assert!(
        (event.time - std::f64::consts::PI).abs() < 1e-6 && (event.gap.unwrap() - 0.1).abs() < 1e-8
    );
    let found = listed(&mut falling(0.5), 1.0, approach);
    assert!(found.len() == 1 && (found[0].gap.unwrap() - 0.5).abs() < 1e-3);
}
