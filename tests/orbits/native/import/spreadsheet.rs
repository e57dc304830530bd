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
            "line 3: rows that are no bodies were left out, from here on: 2",
            "the header has no units, so they were taken to be m, kg and s",
            "these columns were not used: albedo"
        ]
    );
    let small = "name,jd,x (au),y,vx (km/s),vy\nRock,2460000.5,2,0,0,21";
    assert_eq!(read(small).entries[0].centre, Centre::Named("Sun".into()));
    assert!(notes(small)[0].starts_with("places were taken to be from the Sun"));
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
    ] {
        let epoch = read(&sheet(heading, date)).entries[0].epoch.unwrap();
        assert!((epoch - 8839.5 * DAY).abs() < 1e-6, "{heading}");
    }
    for date in ["01/02/2024", "45366", "3/15/2024 6:00 PM", "15/3/24"] {
        assert_refused(
            &sheet("date", date),
            "line 2: date must be a Julian day or a date",
        );
    }
}

#[test]
fn faults_give_the_line_and_the_cause() {
    let broken = |from, to| STATES.replacen(from, to, 1);
    for (text, message) in [
        (
            broken("vy (km/s)", "speed"),
            "line 1: the header needs a column vy",
        ),
        (
            broken("mass (kg)", "weight"),
            "line 1: the header needs a column mass",
        ),
        (
            broken("colour", "x (km)"),
            "line 1: the header has the column \"x (km)\" twice",
        ),
        (
            broken("x (km)", "x (furlong)"),
            "line 1: the unit of \"x (furlong)\" is not known",
        ),
        (broken(" (kg)", ""), "line 1: \"mass\" needs a unit"),
        (
            broken("\n\"Moon, the\",384400", "\n\n\nMoon,"),
            "line 5: x is missing",
        ),
        (
            broken("-1250.5", "-1250,5"),
            "line 3: this row has more cells than the header",
        ),
        (broken("384400", "384400 km"), "line 3: x must be a number"),
        (broken("7.35e22", ""), "line 3: mass is missing"),
        (broken("blue", "bleu"), "line 2: \"bleu\" is not a colour"),
        (
            "x;y;vx;vy;mass\n1.496;0;0;0;1".into(),
            "line 2: x can be read in two ways",
        ),
        (
            "x,y,vx,vy,mass\n".into(),
            "line 1: there are no bodies below this header",
        ),
        (
            "x,y,vx,vy,mass,G\n0,0,0,0,1,1\n1,0,0,0,1,2".into(),
            "line 3: G must be the same",
        ),
        (
            "x,y,vx,vy,mass,jd\n0,0,0,0,1,2.4e6\n1,0,0,0,1,2.5e6".into(),
            "line 3: all rows of a scene",
        ),
        (
            ELEMENTS.replacen("2460600.5", "", 1),
            "line 2: date is missing",
        ),
        (
            ELEMENTS.replace("2460700.5", ""),
            "line 3: mean anomaly is missing",
        ),
        (
            "name,mass,a\nStar,0,\nb,0,1e9".into(),
            "line 3: this body needs a primary with mass",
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
            assert!((0..2).all(|id| again.label(id) == world.label(id)));
            assert_eq!(again.scales().is_dated, world.scales().is_dated);
            assert!(!again.scales().is_dated || (time(&opened) - time(&player)).abs() < 1e-4);
            assert_eq!(opened.scene().files().notes(), []);
        }
    }
}
