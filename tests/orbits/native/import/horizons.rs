//! The reader of JPL Horizons' tables.

use super::reading::*;
use crate::native::playing::*;
use crate::native::support::*;
use glam::DVec3;
use gravity_toy::scenes::orbits::Centre;

const RULE: &str =
    "*******************************************************************************";
pub const JANUARY_2026: f64 = 9496.5 * DAY;

/// An answer with these settings, names of columns and rows.
pub fn answer(settings: &str, names: &str, rows: &str) -> String {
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
    let table = apophis();
    let first = table[..table.find("2461771").unwrap()].to_owned() + "$$EOE";
    let mut player = playing_document(&first);
    assert_eq!(time(&player), JANUARY_2026);
    for row in &read(&table).entries[0].rows[1..] {
        let date = row.time;
        let span = date - time(&player);
        player.scene_mut().travel().advance(span).unwrap();
        let ours = named(&player, "Apophis").position - named(&player, "Sun").position;
        assert!(
            ours.distance(row.position) < 5e4,
            "{}",
            ours.distance(row.position)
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
fn a_moon_has_the_mass_and_radius_of_its_fact_sheet_however_that_is_typed() {
    let of_gm = |gm: f64| gm * 1e9 / 6.6743e-11;
    for (facts, mass, radius) in [
        (
            " Core radius (km) = 500   Mean radius (km)  = 1821.5 +- 0.1\n GM 1-sigma (km^3/s^2) = 7   GM (km^3/s^2) = 5959.9+- 0.004",
            of_gm(5959.9),
            1821.5,
        ),
        (
            "GM   (km^3/s^2)  = 3202.7+- 0.005\n Radius (km) = 4x2x1",
            of_gm(3202.7),
            2.0,
        ),
        (
            "GM (planet) km^3/s^2 = 869.3\n Radius (km, IAU2015) = 606 +- 0.5",
            of_gm(869.3),
            606.0,
        ),
        (
            "Radius (km) = 16 x8 x4   Density = 1.9\n Mass (10^20 kg ) =  1.08 (10^-4)",
            1.08e16,
            8.0,
        ),
    ] {
        let moon = &read(&circles()[0].replace("GM= 2.5             RAD= .170", facts)).entries[0];
        assert!((moon.mass / mass - 1.0).abs() < 1e-12, "{facts}");
        assert!((moon.radius - 1e3 * radius).abs() < 1e-6, "{facts}");
    }
}

#[test]
fn universal_time_is_converted_with_the_delta_t_of_its_date() {
    let universal = circles()[0].replace("JDTDB", "JDUT ");
    let epoch = |text: &str| read(text).entries[0].epoch.unwrap();
    assert_eq!(epoch(&universal), JANUARY_2026 + 69.184);
    let in_1971 = epoch(&universal.replace("2461041", "2441041")) - JANUARY_2026 + 20_000.0 * DAY;
    assert!((in_1971 - 41.4).abs() < 1.0, "{in_1971}");
}

#[test]
fn uncertainties_and_the_notes_below_an_earlier_answer_change_nothing() {
    let table = &circles()[0];
    assert_is_circle(
        &(table.replace("JDTDB,", "JDTDB ").replace("VZ,", "VZ, X_s,"))
            .replace(",\n$$EOE", ", n.a.,\n$$EOE"),
    );
    let old = table.replace(
        "Notes follow.",
        "Coordinate system description:\n  Ecliptic",
    );
    let both = entries(&(old + &table.replace("99942 Apophis", "433 Eros")));
    assert_eq!(both[0].rows, both[1].rows);
}

#[test]
fn answers_about_one_body_are_one_table_and_one_that_is_cut_off_says_so() {
    let table = apophis();
    let later = table.replace("246", "247");
    assert_eq!(read(&(later + &table)).entries[0].rows.len(), 6);
    let cut = &table[..table.find("VX= 1.156").unwrap() + 8];
    assert_eq!(
        (read(cut).entries[0].rows.len(), note_codes(cut)),
        (2, vec!["note-cut"])
    );
}

/// The row is JPL's PLU060, and the barycentre is the catalogue's, from DE440.
#[test]
fn pluto_itself_gets_the_velocity_of_its_barycentre() {
    let table = answer(
        "Output units    : KM-S\nReference frame : Ecliptic of J2000.0",
        "JDTDB\n X Y Z\n VX VY VZ",
        "2460310.500000000 = A.D. 2024-Jan-01 00:00:00.0000 TDB\n \
        2.574575382744127E+09 -4.538596532403562E+09 -2.587050606457522E+08\n \
        4.844463314470517E+00 1.482549367525443E+00 -1.568756846977261E+00",
    );
    let mut player = playing_document(&table.replace("99942 Apophis (2004 MN4)", "Pluto (999)"));
    let ours = named(&player, "Pluto");
    player.scene_mut().remove(ours.id).unwrap();
    player
        .scene_mut()
        .edit()
        .add_from_catalogue("Pluto")
        .unwrap();
    assert!(ours.velocity.distance(named(&player, "Pluto").velocity) < 1.0);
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
            "This is a JPL Horizons observer table, with places on the sky. Ask Horizons for a Vector Table",
        ),
        (
            table[..table.find("Target").unwrap()].into(),
            "This answer from JPL Horizons holds no vectors",
        ),
        (
            table[table.find("$$SOE").unwrap()..].into(),
            "This JPL Horizons table lacks its line",
        ),
        (
            "2461041.5 = A.D. 2026-Jan-01\n X = 1".into(),
            "This JPL Horizons table lacks its line",
        ),
        (
            altered("  VX,  VY,  VZ,", ""),
            "This JPL Horizons table has no VX",
        ),
        (
            altered(
                "Output units",
                "Output type : LT CORRECTED cartesian states\nOutput units",
            ),
            "Line 9: these vectors are corrected",
        ),
        (
            altered("Sun (10)", "Earth-Moon Barycenter (3)"),
            "Line 6: the centre “Earth-Moon Barycenter (3)” cannot",
        ),
        (
            altered("BODY CENTER", "Mauna Kea"),
            "Line 7: the centre “Mauna Kea” cannot",
        ),
        (
            altered("Ecliptic of J2000.0", "Ecliptic of B1950.0"),
            "Line 10: the frame “Ecliptic of B1950.0” cannot",
        ),
        (
            altered(
                "Ecliptic of J2000.0",
                "IAU_MARS body equator and node of date",
            ),
            "Line 10: the frame",
        ),
        (
            altered("2461041.500000000", "2461041.501"),
            "Line 15: the Julian day 2461041.501 is not the date beside it",
        ),
        (
            apophis().replacen(" VX=-2.835261099716908E+01", "", 1),
            "Line 21: VZ is missing",
        ),
        (altered("8.0E-01", "n.a."), "Line 15: Y must be a number"),
    ] {
        assert_refused(&text, message);
    }
}
