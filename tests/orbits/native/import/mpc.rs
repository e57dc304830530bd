//! The reader of the Minor Planet Center's lines. The bodies are made up.

use super::reading::*;
use crate::native::playing::*;
use crate::native::support::*;
use gravity_toy::physics::orbital::Phase;
use gravity_toy::scenes::orbits::Centre;

pub const ASTEROIDS: &str = "\
98765   14.2   0.15 K24AH  90.00000   30.00000   60.00000   10.00000  0.2500000  0.12320096   4.0000000  0 MPO123456   321  12 1999-2024 0.50 M-v 3Ek MPCLINUX   0000  (98765) Van Swinden        20240101
K24Y99Z             K251V 350.00000  130.00000  260.00000    3.00000  0.5000000  0.34846493   2.0000000    E2025-A01    20   1   12 days 0.30         MPC        2803          2024 YZ99          20250110
";
pub const COMETS: &str = "\
    CK30A010  2030 01  1.5000  0.500000  1.000000   10.0000   20.0000  130.0000  20291123   8.0  4.0  C/2030 A1 (Parabola)                                     MPEC 2029-X01
0009I         2026 03 15.2500  1.500000  3.000000  200.0000  300.0000   45.0000             9.0  4.0  9I/Visitor                                               MPC123456
0999P      b  2021 11  2.0000  1.200000  0.650000   22.0000   36.0000    4.0000  20211016  11.0  4.0  999P-B/De Vries 2                                         98, 1083
";

#[test]
fn a_comma_in_the_reference_does_not_hide_a_comet() {
    let line = "0001P  1986 02  9.1002  0.603730  0.966221  111.7655   58.8333  162.2409  20211016   4.0  6.0  1P/Halley      98, 1083";
    assert_eq!(read(line).entries[0].name, "1P/Halley");
}

#[test]
fn an_asteroid_has_its_name_its_packed_epoch_and_its_elements() {
    let found = read(ASTEROIDS).entries;
    assert_eq!(
        [&found[0].name, &found[1].name],
        ["Van Swinden", "2024 YZ99"]
    );
    assert_eq!(found[0].centre, Centre::Named("Sun".into()));
    // 17 October 2024 and 31 January 2025 are the Julian days 2460600.5 and 2460706.5.
    assert_eq!(
        [found[0].epoch, found[1].epoch],
        [9055.5, 9161.5].map(|days| Some(days * DAY))
    );
    let orbit = elements(&found[0]);
    assert_eq!(
        (orbit.periapsis_distance, orbit.eccentricity),
        (3.0 * AU, 0.25)
    );
    assert_eq!(
        (orbit.argument_of_periapsis, orbit.node, orbit.inclination),
        (30.0, 60.0, 10.0)
    );
    assert_eq!(orbit.phase, Phase::MeanAnomaly(90.0));
}

#[test]
fn comets_on_open_orbits_pass_their_perihelion_when_the_line_says() {
    let names: Vec<_> = entries(COMETS)
        .into_iter()
        .map(|entry| entry.name)
        .collect();
    assert_eq!(
        names,
        ["C/2030 A1 (Parabola)", "9I/Visitor", "999P-B/De Vries 2"]
    );
    let mut player = playing_document(COMETS);
    for (name, days, q, e) in [
        (&names[0], 10_958.0, 0.5, 1.0),
        (&names[1], 9569.75, 1.5, 3.0),
    ] {
        let span = days * DAY - time(&player);
        player.scene_mut().travel().advance(span).unwrap();
        let comet = named(&player, name).relative_to(&named(&player, "Sun"));
        let speed = (1.327_124_4e20 * (1.0 + e) / (q * AU)).sqrt();
        assert!((comet.position.length() / (q * AU) - 1.0).abs() < 1e-4);
        assert!((comet.velocity.length() / speed - 1.0).abs() < 1e-4);
        assert!(
            comet
                .position
                .normalize()
                .dot(comet.velocity.normalize())
                .abs()
                < 1e-3
        );
    }
}

#[test]
fn a_comet_from_before_1582_is_dated_by_the_julian_calendar() {
    let line = "    CF77V010  1577 10 27.5000  0.177500  1.000000  255.0000   31.0000  104.0000   C/1577 V1";
    assert_eq!(
        read(line).entries[0].epoch,
        Some((2_297_357.0 - 2_451_545.0) * DAY)
    );
}

#[test]
fn a_preamble_and_lost_spaces_change_nothing() {
    let both = [ASTEROIDS, COMETS].concat();
    let squeezed = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n";
    let preamble = "ORBITS, AS OF 2025.\n\nDes'n     H     G   Epoch     M        Peri.      Node       Incl.       e            n           a\n-----------\n";
    assert_eq!(entries(&[preamble, &both].concat()), entries(&both));
    assert_eq!(entries(&both.replace('\n', "\r\n\r\n")), entries(&both));
    assert_eq!(
        entries(&both.lines().take(4).map(squeezed).collect::<String>()),
        entries(&both)[..4]
    );
}

#[test]
fn a_line_that_is_cut_or_altered_is_refused_by_its_number() {
    for text in [
        ASTEROIDS[..203 + 98].to_owned(),
        ASTEROIDS.replace("2.0000000", "2.1000000"),
        ASTEROIDS.replace("0.5000000", "0.5OOOOOO"),
        COMETS[..COMETS.find("45.0000").unwrap() + 4].to_owned(),
        COMETS.replace("2026 03", "2026 13"),
    ] {
        assert_refused(&text, "Line 2: this is not a whole orbit");
    }
}

#[test]
fn what_holds_no_usable_orbit_is_named() {
    let observation =
        "     K24Y99Z  C2024 12 27.23456 08 56 40.97 -00 16 11.9          16.5 oV     W68";
    assert_refused(observation, "These are observations, not orbits");
    let two_lines = "SATELLITE\n1 99999U 24001A   24001.50000000  .00001000  00000-0  10000-3 0  9990\n\
        2 99999  51.6000 100.0000 0005000  90.0000 270.0000 15.50000000000010";
    assert_refused(two_lines, "These are two-line elements");
    assert_refused(
        r#"[{"Principal_desig": "2024 YZ99", "a": 2}]"#,
        "This is JSON from",
    );
}

#[test]
fn more_lines_than_a_scene_holds_are_refused() {
    assert_refused(
        &ASTEROIDS.repeat(25_001),
        "Line 50001: a scene holds at most 50000 bodies",
    );
}
