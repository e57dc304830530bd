//! The reader of universe files.

use super::reading::*;
use crate::native::support::*;
use gravity_toy::scenes::orbits::Entry;

pub const FILE: &str = "3\n22e10\n\
    0 0 0 0 2.0e+30 sun.gif\n\
    01.000e11 0 .5 -2.000e004 -1e-50 images/red_dwarf.png\n\
    -3 +4 5. 6E2 5e41 10 20 255\n";

/// The first of two bodies, whose row ends in `rest`.
fn first(rest: &str) -> Entry {
    let text = format!("2\n2.5e11\n0 0 0 0 {rest}\n1.5e11 0 0 29800 6e24 earth.gif");
    read(&text).entries.remove(0)
}

#[test]
fn numbers_names_and_colours_are_read() {
    let setup = read(FILE).to_setup().unwrap();
    let rows: Vec<_> = setup.bodies.iter().map(|(body, _)| row(body)).collect();
    assert_eq!(
        (setup.gravity.g, setup.view_radius),
        (6.67e-11, Some(2.2e11))
    );
    assert_eq!(rows[1], [1e11, 0.0, 0.5, -2e4, -1e-50, 0.0]);
    assert_eq!(rows[2], [-3.0, 4.0, 5.0, 600.0, 5e41, 0.0]);
    assert_eq!(setup.bodies[1].1.name, "red dwarf");
    assert_eq!(setup.bodies[2].1.colour, [10, 20, 255]);
}

#[test]
fn layout_and_notation_change_nothing() {
    let rows_start = FILE.find("0 0 0 0").unwrap();
    let (head, rows) = FILE.split_at(rows_start);
    for variant in [
        format!("\u{feff}{FILE}"),
        FILE.replace('\n', "\r\n"),
        FILE.replace('\n', "\r"),
        FILE.replace('\n', " \t\n\n  "),
        FILE.replace(' ', "\t"),
        FILE.replace(' ', "\u{a0}"),
        FILE.replace(' ', ", "),
        FILE.replace(' ', ","),
        FILE.replace(' ', ";"),
        FILE.replacen('\n', " ", 1),
        FILE.replacen('\n', " bodies\n", 1),
        FILE.trim_end().to_owned(),
        format!("# A comment\n{FILE}\nMade in 2008, with 3 bodies."),
        format!("My universe, 12 March 2024\n{FILE}"),
        format!("3 body problem\n{FILE}"),
        format!("{head}x y vx vy mass image\n{rows}"),
        format!("{head}x (m)\ty (m)\tvx (m/s)\tvy (m/s)\tmass (kg)\n{rows}"),
        FILE.replace("2.0e", "2,0e").replace(" .5", " 0,5"),
        FILE.replace("e+30", "D+30"),
        FILE.replace(" -", " −"),
        FILE.replace(".gif", ".gif # the star"),
    ] {
        assert_eq!(entries(&variant), entries(FILE), "{variant:?}");
        assert_eq!(read(&variant).view_radius, Some(2.2e11));
        assert_eq!(notes(&variant), [""; 0]);
    }
}

#[test]
fn a_textbook_mass_keeps_its_power_of_ten() {
    for mass in [
        "1.989 x 10^30",
        "1.989 ×10^30",
        "1.989 x 1030",
        "1.989×10³⁰",
        "1,989 · 10^30",
        "1.989 * 10 ^ 30",
        "1.989*10**30",
        "1.989 E30",
        "1.989e30 kg",
    ] {
        let body = first(&format!("{mass} sun.gif"));
        assert_eq!((body.mass, &*body.name), (1.989e30, "sun"), "{mass}");
    }
    assert_eq!(first("10^30 Sun").mass, 1e30);
    assert_eq!(read("0\n2.5 x 10^11").view_radius, Some(2.5e11));
    assert_refused(
        "1\n1\n0 0 0 0 1.989 x 1000 sun.gif",
        "Line 3: mass must be a number",
    );
    assert_refused(
        "1\n1\n0 0 0 0 1.989 E30",
        "Line 3: mass can be read in two ways",
    );
}

#[test]
fn a_comma_before_three_digits_is_settled_by_the_other_numbers_or_refused() {
    let speed = |radius: &str| {
        state(&read(&format!("1\n{radius}\n0 0 0 29,800 1 a")).entries[0])
            .1
            .y
    };
    assert_eq!((speed("2.5e11"), speed("2,5e11")), (29_800.0, 29.8));
    assert_refused(
        "1\n100\n0 0 0 29,800 1 a",
        "Line 3: vy can be read in two ways: write “29,800” as 29,8000 or as 29800",
    );
}

#[test]
fn names_stay_whole() {
    for name in [
        "Alpha Centauri A",
        "KOI-1611.02",
        "51 Pegasi",
        "1I/ʻOumuamua",
        "E30",
        "x",
    ] {
        assert_eq!(first(&format!("2e30 {name}")).name, name);
    }
    assert_eq!(first("2e30 my sun.GIF shines").name, "my sun");
    assert_eq!(first("2e30 255 255 0 Sun").name, "Sun");
}

#[test]
fn rows_need_no_tag_if_none_has_one() {
    assert_eq!(read("2\n1\n0 0 0 0 1\n1 0 0 0 2").entries[1].mass, 2.0);
}

#[test]
fn what_is_dropped_or_garbled_is_said() {
    assert_eq!(
        notes(&format!(
            "{FILE}\n1 2 3 4 5 extra.gif\n1 2 3 4 5\nBy 3 students"
        )),
        ["Line 7: the count is 3, so the rows from here on were left out: 2."]
    );
    let garbled = String::from_utf8_lossy(b"1\n1\n0 0 0 0 1 Plut\xf3n");
    assert!(notes(&garbled)[0].starts_with("Line 3: some letters were lost"));
}

#[test]
fn a_course_file_of_30_000_bodies_opens() {
    let rows: String = (0..30_000)
        .map(|x| format!("{x}e6 1 2 3 1e20 255 255 0\n"))
        .collect();
    assert_eq!(read(&format!("30000\n1e12\n{rows}")).entries.len(), 30_000);
}

#[test]
fn faults_give_the_line_and_the_cause() {
    let broken = |from, to| FILE.replacen(from, to, 1);
    for (text, message) in [
        (" \n".to_owned(), "The file is empty"),
        (
            "Dear class,\nhere it is.".to_owned(),
            "This is not a scene, a universe file",
        ),
        ("PK\u{3}\u{4}\0\0".to_owned(), "This is not a text file"),
        (
            "3\n".to_owned(),
            "Line 1: the file ends before the view radius",
        ),
        (broken("3", "2.5"), "Line 1: the number of bodies must"),
        (broken("3", "50001"), "Line 1: the number of bodies must"),
        (
            broken("3", "4"),
            "Line 5: the file ends after 3 of its 4 bodies",
        ),
        (broken("22e10", "-1"), "Line 2: R is out of range"),
        (
            broken("22e10\n0", "7"),
            "Line 2: the number of bodies and the view",
        ),
        (
            broken("22e10\n", "22e10\nmass x y vx vy\n"),
            "Line 3: the rows of a universe file are",
        ),
        (
            broken("22e10\n", "22e10\nx (km) y vx vy mass\n"),
            "Line 3: the rows of a universe file are",
        ),
        (broken("0 0 0 0", "O 0 0 0"), "Line 3: x must be a number"),
        (broken("2.0e+30", "NaN"), "Line 3: mass must be a number"),
        (broken("2.0e+30", "1e999"), "Line 3: mass is out of range"),
        (broken(" 2.0e+30 sun.gif", ""), "Line 3: mass is missing"),
        (
            broken("0 0 0 0", "0 0 0 0 0"),
            "Line 3: the mass must be followed",
        ),
        (broken(" 255", ""), "Line 5: the mass must be followed"),
        (
            broken("1 10 20 255", ""),
            "Line 5: the mass must be followed",
        ),
        (
            broken("255", "256"),
            "Line 5: b is out of range: “256” is not from 0 to 255",
        ),
        (" ".repeat(32_000_001), "The file is larger than 32 MB"),
    ] {
        assert_refused(&text, message);
    }
}

/// The file of the COS 126 course, from the planets' rounded distances, speeds and masses.
#[test]
fn the_inner_planets_end_where_an_accurate_integrator_puts_them() {
    let text = "5\n2.5e11\n1.496e11 0 0 29800 5.974e24\n2.279e11 0 0 24100 6.419e23\n\
        5.79e10 0 0 47900 3.302e23\n0 0 0 0 1.989e30\n1.082e11 0 0 35000 4.869e24";
    let mut system = system_of(&read(text).to_setup().unwrap());
    let expected = reference("planets-expected");
    run(&mut system, expected["t"].as_f64().unwrap());
    assert!(worst_error(&system, &rows(&expected["ias15"])) < 10.0);
}
