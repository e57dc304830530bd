//! The reader of spreadsheets, and our own export.

use super::reading::*;
use crate::native::playing::*;
use crate::native::support::*;
use glam::DVec3;
use gravity_toy::physics::orbital::Phase;
use gravity_toy::scenes::orbits::{Centre, PRESETS, time_of};

pub const STATES: &str = "name,x (km),y (km),vx (km/s),vy (km/s),mass (kg),colour\n\
    Earth,0,0,0,0,5.972e24,blue\n\
    \"Moon, the\",384400,-1250.5,-0.01,1.022,7.35e22,#ccc\n";
/// As JPL's Small-Body Database writes them.
pub const ELEMENTS: &str = "full_name,epoch,e,a,q,i,om,w,ma,tp,H,G,diameter\n\
    \"     9 Some (A900 AA)\",2460600.5,0.2,2.5,2.0,10,80,70,145,,5.5,0.15,120\n\
    C/2030 A1,2460600.5,1.0,,0.5,130,20,10,,2460700.5,,,\n";
pub const COMETS: &str = "full_name,name,e,q,i,om,w,ad,tp_cal,per_y,epoch.mjd\n\
    \"  (2001 AA1)\",,0.5,1.0,10,20,30,3.0,2020-05-31.5,2.83,59000\n\
    C/-146 P1,Old,1.0000,0.43,71,330,261,,-146-06-28.0,,59000\n";
/// As NASA's pastes: a column for each body, and the powers of ten flattened.
pub const FACT_SHEET: &str = "MERCURY \t EARTH \t MOON\n\
    Mass (1024kg)\t0.330\t5.97\t0.073\n\
    Diameter (km)\t4879\t12,756\t3475\n\
    Distance from Sun (106 km)\t57.9\t149.6\t0.384*\n\
    Perihelion (106 km)\t46.0\t147.1\t0.363*\n\
    Orbital Period (days)\t88.0\t365.2\t27.3*\n\
    Orbital Eccentricity\t0.206\t0.017\t0.055\n\
    Ring System?\tNo\tNo\tNo\n";

#[test]
fn units_in_the_header_are_converted() {
    let moon = &read(STATES).entries[1];
    assert_eq!(
        state(moon),
        (
            DVec3::new(3.844e8, -1.2505e6, 0.0),
            DVec3::new(-10.0, 1022.0, 0.0)
        )
    );
    assert_eq!(
        (&*moon.name, moon.mass, moon.colour),
        ("Moon, the", 7.35e22, Some([204; 3]))
    );
    let sheet = "x [AU],y,z,vx_au_yr,vy (km s^-1),vz in m/s,Mass (M_sun),Diameter (10^3 km)\n1,2,3,1,1,1,2,4";
    let body = &read(sheet).entries[0];
    assert_eq!(
        state(body),
        (
            DVec3::new(1.0, 2.0, 3.0) * AU,
            DVec3::new(AU / YEAR, 1e3, 1.0)
        )
    );
    assert!((body.mass / 3.976_82e30 - 1.0).abs() < 1e-6 && body.radius == 2e6);
}

#[test]
fn the_way_that_it_was_saved_changes_nothing() {
    let cells = |delimiter: &str| {
        STATES
            .replace(',', delimiter)
            .replace(&format!("Moon{delimiter}"), "Moon,")
    };
    let dutch = cells(";")
        .replace('.', ",")
        .replace("name", "Naam")
        .replace("mass", "Massa");
    for variant in [
        format!("\u{feff}{}", STATES.replace('\n', "\r\n")),
        format!("Two bodies\n,,,\n{STATES},,,,,,\n"),
        format!("sep=;\n{dutch}"),
        dutch
            .replace("384400", "384.400")
            .replace("-1250,5", "−1 250,5"),
        cells("\t"),
        cells(" , ").replace(" \"", "\""),
        STATES.replace("384400", "\"384,400\""),
        STATES.replace("5.972e24", "5.972 × 10^24"),
        STATES
            .to_uppercase()
            .replace("EARTH", "Earth")
            .replace("MOON, THE", "Moon, the"),
        STATES.replacen(
            STATES.lines().next().unwrap(),
            "name,x,y,vx,vy,mass,colour\n,km,km,km/s,km/s,kg,",
            1,
        ),
    ] {
        assert_eq!(entries(&variant), entries(STATES), "{variant}");
        assert_eq!(notes(&variant), [""; 0]);
    }
    let aligned = "# name  x (km)  y  vx (km/s)  vy  mass (kg)\nEarth  0  0  0  0  5.972e24";
    assert_eq!(read(aligned).entries[0].mass, 5.972e24);
}

#[test]
fn what_is_assumed_or_left_out_is_said() {
    assert_eq!(
        notes("name,x,y,vx,vy,mass,albedo\nA,0,0,0,0,1,0.3\nTotal,0,0,0,0,1,0.3\nMade by us"),
        [
            "Line 3: rows that are no bodies were left out, from here on: 2.",
            "The header has no units, so they were taken to be m, kg and s.",
            "These columns were not used: albedo."
        ]
    );
    let small = "name,jd,x (au),y,vx (km/s),vy\nRock,2460000.5,2,0,0,21";
    assert_eq!(read(small).entries[0].centre, Centre::Named("Sun".into()));
    assert!(notes(small)[0].starts_with("Places were taken to be from the Sun"));
    assert_eq!(
        notes("name,a,e,i,w\nRock,1.5,0.3,10,20"),
        [
            "There is no column for the date, so the bodies were put there at the scene’s date.",
            "Taken to be zero, as there is no column for them: node, mean anomaly.",
            "Headings were read as: a (au)."
        ]
    );
}

#[test]
fn any_two_sizes_give_the_orbit_and_the_rest_are_checked() {
    let sheet = |headings: &str, cells: &str| format!("name,{headings}\nX,{cells}");
    for (headings, cells) in [
        ("a,e,Q", "1,0.5,1.5"),
        ("a,e,q,Q", "1,0.5,0.5,1.5"),
        ("q,Q", "0.5,1.5"),
        ("e,Q", "0.5,1.5"),
        ("E,Q,AD", "0.5,0.5,1.5"),
        ("a,q", "1,0.5"),
        ("e,period (d)", "0.5,365.2569"),
    ] {
        let orbit = elements(&entries(&sheet(headings, cells))[0]);
        assert!(
            (orbit.semi_major_axis() / AU - 1.0).abs() < 1e-6,
            "{headings}"
        );
        assert!((orbit.eccentricity - 0.5).abs() < 1e-12, "{headings}");
        assert!(!note_codes(&sheet(headings, cells)).contains(&"note-clash"));
    }
    for (headings, cells, used, other) in [
        ("a,e,Q", "1,0.5,2", "e", "Q"),
        ("a,jd,per_y", "1,2451545,2", "a", "per_y"),
        (
            "a,radius (km),diameter (km)",
            "1,5,5",
            "radius (km)",
            "diameter (km)",
        ),
        (
            "a,epoch,epoch_cal",
            "1,2451545,20010101.0",
            "epoch",
            "epoch_cal",
        ),
        ("a,epoch,tp,ma", "1,2451545,2451545,90", "tp", "ma"),
    ] {
        let clash = format!("Line 2: “{used}” was used, and “{other}” contradicts it.");
        let notes = notes(&sheet(headings, cells));
        assert!(
            notes.iter().any(|note| note.starts_with(&clash)),
            "{notes:?}"
        );
    }
}

#[test]
fn jpls_other_headings_are_read() {
    let [rock, comet] = &entries(COMETS)[..] else {
        panic!()
    };
    assert_eq!((&*rock.name, &*comet.name), ("2001 AA1", "Old"));
    assert_eq!(elements(rock).phase, Phase::SincePeriapsis(-0.5 * DAY));
    // 28 June 147 BC in the Julian calendar began at Julian day 1,667,909.5.
    let since = (2_459_000.5 - 1_667_909.5) * DAY;
    assert_eq!(elements(comet).phase, Phase::SincePeriapsis(since));
    assert_eq!(note_codes(COMETS), ["note-read-as"]);
}

#[test]
fn astroquerys_rows_for_one_body_are_its_table() {
    let sheet = "targetname,datetime_jd,H,G,x,y,z,vx,vy,vz\n\
        Rock,2451546,3.3,0.12,2,0.012,0,0,0.012,0\nRock,2451545,3.3,0.12,2,0,0,0,0.012,0";
    let import = read(sheet);
    assert_eq!((import.entries.len(), import.entries[0].rows.len()), (1, 2));
    let expected = (DVec3::X * 2.0 * AU, DVec3::Y * 0.012 * (AU / DAY));
    assert_eq!(
        (state(&import.entries[0]), import.g),
        (expected, Some(6.6743e-11))
    );
}

#[test]
fn a_table_of_planets_or_of_moons_is_a_scene_about_what_they_circle() {
    let player = playing_document(FACT_SHEET);
    let [sun, mercury, earth, moon] =
        ["Sun", "Mercury", "Earth", "Moon"].map(|name| named(&player, name));
    assert!((mercury.mass / 3.3e23 - 1.0).abs() < 1e-12 && earth.radius == 6_378_000.0);
    assert!((mercury.position.distance(sun.position) - 46e9).abs() < 1.0);
    assert!((moon.position.distance(earth.position) - 363e6).abs() < 1.0);
    assert_eq!(
        note_codes(FACT_SHEET),
        ["note-star", "note-zero", "note-read-as"]
    );
    assert_refused(
        &FACT_SHEET
            .replace("365.2", "1 year")
            .replace("147.1", "near"),
        "Line 5: Perihelion (106 km) must be",
    );

    let teachers = "planet,a,period\nMercury,0.39,0.24\nMars,1.52,1.88";
    assert_eq!(
        playing("solar-system")
            .scene_mut()
            .add_if_they_belong(teachers),
        Ok(None)
    );
    assert_eq!(
        notes(teachers)[2],
        "Headings were read as: a (au), period (yr)."
    );
    let moons = read("moon,a (km),period (d)\nIo,421800,1.769\nEuropa,671100,3.551");
    assert!((moons.entries[0].mass / 1.898e27 - 1.0).abs() < 0.01 && !moons.needs_sky);
}

#[test]
fn the_small_body_database_needs_no_units() {
    let import = read(ELEMENTS);
    let [asteroid, comet] = [0, 1].map(|index| elements(&import.entries[index]));
    assert!(import.needs_sky && import.entries[0].radius == 6e4);
    assert_eq!(
        (asteroid.periapsis_distance, asteroid.phase),
        (2.0 * AU, Phase::MeanAnomaly(145.0))
    );
    assert_eq!(
        (comet.eccentricity, comet.phase),
        (1.0, Phase::SincePeriapsis(-100.0 * DAY))
    );
}

#[test]
fn a_star_and_the_elements_of_its_planets_are_a_scene() {
    let player = playing_document(
        "name;mass (M_sun);a (au);e;orbits\nStar;0,25;;;\nb;0,0001;1;0,5;Star\nb I;0;0,001;0;b",
    );
    let [star, planet, moon] = ["Star", "b", "b I"].map(|name| named(&player, name).position);
    assert!((planet.distance(star) / AU - 0.5).abs() < 1e-12);
    assert!((moon.distance(planet) / AU - 0.001).abs() < 1e-12);
}

#[test]
fn dates_are_read_where_they_are_beyond_doubt() {
    let sheet = |heading: &str, date: &str| format!("x,y,vx,vy,mass,{heading}\n0,0,0,0,1,{date}");
    let midnight = time_of("2024-03-15T00:00").ok();
    for date in [
        "2024-03-15",
        "2024/03/15",
        "15-3-2024 0:00",
        "3/15/2024",
        "15 Mar 2024",
        "15 maart 2024",
        "2024-03-15T01:00+01:00",
    ] {
        assert_eq!(
            read(&sheet("date", date)).entries[0].epoch,
            midnight,
            "{date}"
        );
    }
    for (heading, date) in [
        ("date (JD)", "2460384.5"),
        ("epoch_mjd", "60384"),
        ("date (TDB)", "2024-Mar-15"),
        ("epoch_cal", "20240315.0"),
    ] {
        let epoch = read(&sheet(heading, date)).entries[0].epoch.unwrap();
        assert!((epoch - 8839.5 * DAY).abs() < 1e-6, "{heading}");
    }
    let universal = read(&sheet("date (UTC)", "2460384.5"));
    assert_eq!(universal.entries[0].epoch, midnight);
    let settled = entries("name;date;a (au)\nP;14-3-2000;1\nQ;3-2-2000;2");
    assert!((settled[1].epoch.unwrap() - time_of("2000-02-03T00:00").unwrap()).abs() < 1e-6);
    assert_refused(
        &sheet("date", "01/02/2024"),
        "Line 2: date can be read in two ways: write “01/02/2024” as 2024-02-01 or as 2024-01-02",
    );
    for date in ["30/02/2024", "45366", "3/15/2024 6:00 PM", "15/3/24"] {
        assert_refused(
            &sheet("date", date),
            "Line 2: date must be a Julian day or a date",
        );
    }
}

#[test]
fn faults_give_the_line_and_the_cause() {
    let broken = |from, to| STATES.replacen(from, to, 1);
    for (text, message) in [
        (
            broken("vy (km/s)", "speed"),
            "Line 1: the header needs a column vy",
        ),
        (
            broken("mass (kg)", "weight"),
            "Line 1: the header needs a column mass",
        ),
        (
            broken("colour", "x (km)"),
            "Line 1: the header has the column “x (km)” twice",
        ),
        (
            broken("x (km)", "x (furlong)"),
            "Line 1: the unit of “x (furlong)” is not known",
        ),
        (broken(" (kg)", ""), "Line 1: “mass” needs a unit"),
        (
            broken("\n\"Moon, the\",384400", "\n\n\nMoon,"),
            "Line 5: x (km) is missing",
        ),
        (
            broken("-1250.5", "-1250,5"),
            "Line 3: this row has more cells than the header",
        ),
        (
            broken("384400", "384400 km"),
            "Line 3: x (km) must be a number",
        ),
        (broken("7.35e22", ""), "Line 3: mass (kg) is missing"),
        (broken("blue", "bleu"), "Line 2: “bleu” is not a colour"),
        (
            "x;y;vx;vy;mass\n1.496;0;0;0;1".into(),
            "Line 2: x can be read in two ways",
        ),
        (
            "x,y,vx,vy,mass\n".into(),
            "Line 1: there are no bodies below this header",
        ),
        (
            "x,y,vx,vy,mass,G\n0,0,0,0,1,1\n1,0,0,0,1,2".into(),
            "Line 3: G must be the same",
        ),
        (
            "x,y,vx,vy,mass,jd\n0,0,0,0,1,2.4e6\n1,0,0,0,1,2.5e6".into(),
            "Line 3: all rows of a scene",
        ),
        (
            ELEMENTS.replacen("2460600.5", "", 1),
            "Line 2: epoch is missing",
        ),
        (ELEMENTS.replace("2460700.5", ""), "Line 3: ma is missing"),
        (
            "name,E,Q\nA,1.2,1".into(),
            "Line 2: “Q” and “E” give no orbit",
        ),
        (
            "name,q,Q\nA,2,1".into(),
            "Line 2: “Q” and “q” give no orbit",
        ),
        (
            "name,a (km),orbits\nA,400,Earth".into(),
            "Line 2: “a (km)” puts this body inside what it orbits",
        ),
        (
            "name,mass,a\nStar,0,\nb,0,1e9".into(),
            "Line 3: this body needs a primary with mass",
        ),
    ] {
        assert_refused(&text, message);
    }
}

#[test]
fn our_own_export_opens_again_in_either_language() {
    let odd = r#"{"G": 1, "bodies": [{"name": "=A; \"b\", 1.234", "mass": 1.234, "colour": "red"},
        {"x": 1.5, "vy": 0.001, "mass": -1e-50}]}"#;
    for mut player in PRESETS
        .into_iter()
        .filter(|name| *name != "empty")
        .map(playing)
        .chain([playing_document(odd)])
    {
        let span = 3.0 * player.scene().world().warp();
        player.scene_mut().travel().advance(span).unwrap();
        let world = player.scene().world();
        for language in [None, Some("en"), Some("nl")] {
            let opened =
                playing_document(&gravity_toy::scenes::orbits::csv(world, language).unwrap());
            let again = opened.scene().world();
            assert_eq!(again.system().particles(), world.system().landed());
            assert_eq!(again.system().g(), world.system().g());
            if world.is_sky() {
                assert_eq!(again.system().gravity(), world.system().gravity());
            }
            assert!((0..2).all(|id| again.label(id) == world.label(id)));
            assert_eq!(again.scales().is_dated, world.scales().is_dated);
            assert!(!again.scales().is_dated || (time(&opened) - time(&player)).abs() < 1e-4);
            assert_eq!(opened.scene().files().notes(), []);
        }
    }
}
