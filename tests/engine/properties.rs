use gravity_toy::runtime::document::{Field, Value, compact, parse};
use gravity_toy::runtime::{Kind, Setting, Table};
use gravity_toy::{choices, limits, properties};

choices! {
    enum Mode {
        Drop = "drop",
        Fling = "fling",
    }
}

properties! {
    struct Laws(is_si: bool) {
        /// Downward
        /// acceleration.
        "gravity" gravity: f64 = if is_si { 9.81 } else { 0.3 }, Kind::Named(limits!(0, 300), &[("moon", 1.62)]);
        /// Of the walls.
        "wallRestitution" bounce: Option<f64> = None, Kind::Number(limits!(0, 1));
        /// What a press does.
        "mode" mode: Mode = Mode::Drop, Kind::Choice(Mode::NAMES);
        /// Whether there are any.
        "walls" walls: bool = true, Kind::Flag;
    }
}

#[test]
fn one_row_reads_writes_sets_and_describes_a_setting() {
    let (usual, text) = (
        Laws::usual(true),
        r#"{ "gravity": "Moon", "mode": "fling", "wallRestitution": 1 }"#,
    );
    let document = parse(text).unwrap();
    let laws = usual
        .read(&Field::root(&document).fields(Laws::KEYS).unwrap(), true)
        .unwrap();
    let laws = laws
        .with(&Setting::new("wallRestitution", Value::Null), true)
        .unwrap();
    let written = |assumes| compact(&laws.write(assumes, true).into());
    assert_eq!(written(Some(usual)), r#"{"gravity":1.62,"mode":"fling"}"#);
    assert_eq!(
        written(None),
        r#"{"gravity":1.62,"mode":"fling","walls":true}"#
    );
    let [gravity, bounce, ..] = &laws.describe(usual, true)[..] else {
        panic!()
    };
    assert_eq!(
        (gravity.about, &gravity.usual),
        ("Downward acceleration.", &9.81.into())
    );
    assert_eq!((gravity.is_optional, bounce.is_optional), (false, true));
}

#[test]
fn a_wrong_setting_is_refused_by_name() {
    for (setting, message) in [
        (
            Setting::new("gravity", 301.0),
            "gravity must be a number from 0 to 300",
        ),
        (
            Setting::new("gravity", "sun"),
            "gravity must be one of: moon",
        ),
        (
            Setting::new("mode", "spin"),
            "mode must be one of: drop, fling",
        ),
        (
            Setting::new("walls", Value::Null),
            "walls must be true or false, without quotes",
        ),
    ] {
        let error = Laws::usual(true).with(&setting, true).unwrap_err();
        assert_eq!((error.code, &*error.message), ("argument", message));
    }
}
