//! The reader of JPL Horizons' tables.

use super::reading::*;
use crate::native::playing::*;
use crate::native::support::*;
use glam::DVec3;
use gravity_toy::scenes::orbits::{Centre, read_file};

const RULE: &str =
    "*******************************************************************************";
const JANUARY_2026: f64 = 9496.5 * DAY;

/// An answer with these settings, names of columns and rows.
fn answer(settings: &str, names: &str, rows: &str) -> String {
    format!(
        "{RULE}\nJPL/HORIZONS\n   GM= 2.5             RAD= .170     ROTPER= 30\n{RULE}\n\
        Target body name: 99942 Apophis (2004 MN4)        {{source: JPL#220}}\n\
        Center body name: Sun (10)                        {{source: DE441}}\n\
        Center-site name: BODY CENTER\n{RULE}\n{settings}\n{RULE}\n{names}\n{RULE}\n\
        $$SOE\n{rows}\n$$EOE\n{RULE}\nNotes follow.\n"
    )
}

/// The figures are from JPL's solution 220.
pub fn apophis() -> String {
    answer(
        "Output units    : KM-S\nOutput type     : GEOMETRIC cartesian states\nReference frame : ICRF",
        "JDTDB\n   X     Y     Z\n   VX    VY    VZ",
        "2461041.500000000 = A.D. 2026-Jan-01 00:00:00.0000 TDB \n \
        X = 9.480954597570202E+07 Y =-5.596500837806697E+07 Z =-1.840700813915400E+07\n \
        VX= 1.962918159611483E+01 VY= 2.993050516524555E+01 VZ= 1.161621104926178E+01\n\
        2461771.500000000 = A.D. 2028-Jan-01 00:00:00.0000 TDB \n \
        X = 1.853715808736043E+07 Y = 1.329472440516924E+08 Z = 4.986643713224443E+07\n \
        VX=-2.835261099716908E+01 VY= 8.999511729628885E+00 VZ= 2.629994431927877E+00\n\
        2462231.500000000 = A.D. 2029-Apr-05 00:00:00.0000 TDB \n \
        X =-1.477969685068369E+08 Y =-3.789558483117553E+07 Z =-1.779712769314442E+07\n \
        VX= 1.156008097721194E+01 VY=-2.366396869311999E+01 VZ=-8.497939313048276E+00",
    )
    .replace("GM= 2.5 ", "GM= n.a.")
}

/// A circle of 1 au, a quarter turn past its node, as vectors and as elements.
pub fn circles() -> [String; 2] {
    let frame = "Reference frame : Ecliptic of J2000.0";
    let date = "2461041.500000000, A.D. 2026-Jan-01 00:00:00.0000";
    [
        answer(
            &format!("Output units    : AU-D\n{frame}"),
            "  JDTDB,  Calendar Date (TDB),  X,  Y,  Z,  VX,  VY,  VZ,",
            &format!("{date}, 0.0E+00, 8.0E-01, 6.0E-01, -2.0E-02, 0.0E+00, 0.0E+00,"),
        ),
        answer(
            &format!("Keplerian GM    : 4.0E-04 au^3/d^2\nOutput units    : AU-D, deg\n{frame}"),
            "  JDTDB,  Calendar Date (TDB),  EC,  QR,  IN,  OM,  W,  Tp,  N,  MA,  TA,",
            &format!(
                "{date}, 0.0E+00, 1.0E+00, 3.686989764584402E+01, 0.0, 3.0E+01, 0, 0, 0, 6.0E+01,"
            ),
        ),
    ]
}

#[track_caller]
fn assert_is_circle(text: &str) {
    let entry = &read(text).entries[0];
    let (position, velocity) = state(entry);
    assert!(
        position.distance(DVec3::new(0.0, 0.8, 0.6) * AU) < 0.01,
        "{position}"
    );
    assert!(
        velocity.distance(DVec3::X * -0.02 * AU / DAY) < 1e-9,
        "{velocity}"
    );
    assert_eq!(entry.epoch, Some(JANUARY_2026));
}

#[test]
fn vectors_and_elements_give_the_same_body_as_text_and_as_csv() {
    let [vectors, elements] = circles();
    let entry = &read(&vectors).entries[0];
    assert_eq!(
        (&*entry.name, &entry.centre),
        ("Apophis", &Centre::Named("Sun".into()))
    );
    assert_eq!((entry.mass, entry.radius), (2.5e9 / 6.6743e-11, 170.0));
    let day = "2461041.500000000 = A.D. 2026-Jan-01 00:00:00.0000 TDB";
    let old_frame = "Reference frame : ICRF/J2000.0\nCoordinate systm: Ecliptic and Mean Equinox of Reference Epoch";
    for text in [
        vectors.replace('\n', "\r\n"),
        vectors
            .replace(',', ";")
            .replace(".0E", ",0E")
            .replace(".500000000", ",5"),
        serde_json::json!({ "result": vectors, "signature": {} }).to_string(),
        vectors[..vectors.find("$$EOE").unwrap()].into(),
        vectors,
        elements,
        answer(
            &format!("Output units    : KM-D\n{old_frame}"),
            "JDTDB\n X Y Z\n VX VY VZ",
            &format!("{day}\n 0.0E+00 1.1967829656E+08 8.975872242E+07\n -2.991957414E+06 0.0 0.0"),
        ),
        answer(
            &format!(
                "System GM       : 4.0E-04 au^3/d^2\nOutput units    : AU-D, deg\n{old_frame}"
            ),
            "JDTDB\n EC QR IN\n OM W Tp\n N MA TA",
            &format!(
                "{day}\n EC= 0.0 QR= 1.0 IN= 3.686989764584402E+01\n OM= 0.0 W = 0.0 Tp= 1.0\n N = 1.0 MA= 9.0E+01 TA= 9.0E+01"
            ),
        ),
    ] {
        assert_is_circle(&text);
    }
}

#[test]
fn equatorial_vectors_are_turned_to_the_ecliptic() {
    let (position, velocity) = state(&read(&apophis()).entries[0]);
    let expected = &reference("small-bodies")["bodies"][2];
    assert!(position.distance(vector(expected, ["x", "y", "z"])) < 1e-3);
    assert!(velocity.distance(vector(expected, ["vx", "vy", "vz"])) < 1e-9);
}

#[test]
fn from_its_first_row_apophis_meets_the_later_rows_within_50_km() {
    let mut player = playing_document(&apophis());
    assert_eq!(time(&player), JANUARY_2026);
    for date in [2461771.5, 2462231.5].map(|day| (day - 2_451_545.0) * DAY) {
        let row = &read_file(&apophis(), Some(date + DAY))
            .unwrap()
            .unwrap()
            .entries[0];
        assert_eq!(row.epoch, Some(date));
        let span = date - time(&player);
        player.scene_mut().travel().advance(span).unwrap();
        let ours = named(&player, "Apophis").position - named(&player, "Sun").position;
        assert!(
            ours.distance(state(row).0) < 5e4,
            "{}",
            ours.distance(state(row).0)
        );
    }
}

#[test]
fn the_centre_may_be_a_planet_or_the_barycentre() {
    let about = |centre: &str| circles()[0].replace("Sun (10)", centre);
    assert_eq!(
        read(&about("Solar System Barycenter (0)")).entries[0].centre,
        Centre::Origin
    );
    for (centre, name) in [
        ("Earth (399)", "Earth"),
        ("Moon (301)", "Moon"),
        ("Jupiter Barycenter (5)", "Jupiter"),
    ] {
        let player = playing_document(&about(centre));
        let distance = named(&player, "Apophis")
            .position
            .distance(named(&player, name).position);
        assert!((distance - AU).abs() < 1.0);
    }
}

#[test]
fn each_of_several_answers_gives_a_body_with_its_own_name() {
    let targets = [
        ("Voyager 1 (spacecraft) (-31)", "Voyager 1"),
        ("1P/Halley", "1P/Halley"),
        ("ATLAS (C/2025 N1)", "C/2025 N1 (ATLAS)"),
        ("(2024 YR4)", "2024 YR4"),
        ("612345 (2002 AB1)", "2002 AB1"),
        ("Io (501)", "Io"),
        ("Mars Barycenter (4)", "Mars"),
    ];
    let answers =
        targets.map(|(target, _)| circles()[0].replace("99942 Apophis (2004 MN4)", target));
    let names: Vec<_> = entries(&answers.concat())
        .into_iter()
        .map(|entry| entry.name)
        .collect();
    assert_eq!(names, targets.map(|(_, name)| name));
}

#[test]
fn a_moon_has_the_mass_and_radius_of_its_fact_sheet() {
    let facts = " Core radius (km) = 500   Mean radius (km)  = 1821.5 +- 0.1\n GM 1-sigma (km^3/s^2) = 7   GM (km^3/s^2) = 5959.9+- 0.004";
    let moon = &read(&circles()[0].replace("GM= 2.5             RAD= .170", facts)).entries[0];
    assert_eq!(
        (moon.mass, moon.radius),
        (5959.9 * 1e9 / 6.6743e-11, 1_821_500.0)
    );
}

#[test]
fn universal_time_is_converted_or_refused() {
    let universal = circles()[0].replace("JDTDB", "JDUT ");
    assert_eq!(
        read(&universal).entries[0].epoch,
        Some(JANUARY_2026 + 69.184)
    );
    assert_refused(
        &universal.replace("2461041", "2441041"),
        "a time in UT from before 2017",
    );
}

#[test]
fn what_cannot_be_used_is_named_with_what_to_ask_for() {
    let table = &circles()[0];
    let altered = |from, to| table.replacen(from, to, 1);
    for (text, message) in [
        (
            answer(
                "Atmos refraction: NO",
                " Date__(UT)__HR:MN  R.A._(ICRF)_DEC",
                " 2026-Jan-01 00:00  18 45",
            ),
            "this is a JPL Horizons observer table, with places on the sky; ask Horizons for a Vector Table",
        ),
        (
            table[..table.find("Target").unwrap()].into(),
            "this answer from JPL Horizons holds no vectors",
        ),
        (
            table[table.find("$$SOE").unwrap()..].into(),
            "this JPL Horizons table lacks its line",
        ),
        (
            "2461041.5 = A.D. 2026-Jan-01\n X = 1".into(),
            "this JPL Horizons table lacks its line",
        ),
        (
            altered("  VX,  VY,  VZ,", ""),
            "this JPL Horizons table has no VX",
        ),
        (
            altered(
                "Output units",
                "Output type : LT CORRECTED cartesian states\nOutput units",
            ),
            "line 9: these vectors are corrected",
        ),
        (
            altered("Sun (10)", "Earth-Moon Barycenter (3)"),
            "line 6: the centre \"Earth-Moon Barycenter (3)\" cannot",
        ),
        (
            altered("BODY CENTER", "Mauna Kea"),
            "line 7: the centre \"Mauna Kea\" cannot",
        ),
        (
            altered("Ecliptic of J2000.0", "Ecliptic of B1950.0"),
            "line 10: the frame \"Ecliptic of B1950.0\" cannot",
        ),
        (
            altered(
                "Ecliptic of J2000.0",
                "IAU_MARS body equator and node of date",
            ),
            "line 10: the frame",
        ),
        (altered("8.0E-01", "n.a."), "line 15: Y must be a number"),
    ] {
        assert_refused(&text, message);
    }
}
