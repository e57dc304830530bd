//! The drawing kit: numbers, units, axes, labels and charts.

use glam::{DVec2, dvec2};
use gravity_toy::view::kit::Dimension::*;
use gravity_toy::view::kit::Precision::*;
use gravity_toy::view::kit::units::{AU, DAY, YEAR};
use gravity_toy::view::kit::{
    Area, Axis, Chart, Line, Misread, Notation, Placer, Stretch, Style, Unit, UnitSystem,
    read_typed,
};
use gravity_toy::view::{Colour, Mark, Painter, Pen, Recording, Strings, Theme};
use proptest::prelude::*;

use super::seeded::seeded;

static ENGLISH: Strings = Strings(Vec::new());

fn dutch() -> Strings {
    let words = [("decimal", ","), ("unit.au", "AE"), ("unit.h", "uren")];
    Strings(words.map(|(key, word)| (key.into(), word.into())).into())
}

fn told(strings: &Strings) -> Notation<'_> {
    Notation::new(strings, UnitSystem::Astronomical)
}

fn parse(text: &str) -> Option<f64> {
    text.parse().ok()
}

#[test]
fn numbers_are_written_in_one_notation() {
    for (value, precision, text) in [
        (2e9, Usual, "2×10⁹"),
        (1e-7, Usual, "10⁻⁷"),
        (-0.25, Usual, "−0.25"),
        (1255.4, Usual, "1255"),
        (12_500.0, Usual, "12\u{202f}500"),
        (999_999.9, Usual, "10⁶"),
        (0.9996, Figures(3), "1.00"),
        (0.0, Figures(3), "0"),
        (-0.004, Decimals(2), "0.00"),
        (0.05, Decimals(2), "0.05"),
        (9.999, Decimals(2), "10.00"),
        (0.1 + 0.2, Place(-1), "0.3"),
        (1.988_41e30, AtMost(12), "1.98841×10³⁰"),
        (f64::NAN, Usual, "–"),
    ] {
        assert_eq!(told(&ENGLISH).number(value, precision), text);
    }
    assert_eq!(told(&dutch()).abbreviated(1.5e6, Usual), "1,5M");
}

#[test]
fn a_quantity_gets_the_unit_that_suits_it() {
    for (value, dimension, text) in [
        (1.5 * AU, Length, "1,5 AE"),
        (-2430.0, Velocity, "−2,43 km/s"),
        (AU * AU / 4.0, Area, "0,25 AE²"),
        (YEAR, Duration, "1 yr"),
        (400.0 * DAY, Duration, "400 d"),
        (23.4, Angle, "23,4°"),
    ] {
        assert_eq!(told(&dutch()).quantity(value, dimension, Usual), text);
    }
    let speed = |units| Notation::new(&ENGLISH, units).quantity(2430.0, Velocity, Usual);
    let systems = [UnitSystem::Si, UnitSystem::Pixels, UnitSystem::Nameless];
    assert_eq!(systems.map(speed), ["2430 m/s", "2430 px/frame", "2430"]);
}

#[test]
fn a_number_is_read_as_people_type_it_or_not_at_all() {
    let dutch = dutch();
    let read = |text, strings| read_typed(text, None, Unit::NONE, &told(strings), parse);
    for (text, value) in [
        ("2,5", 2.5),
        ("2.43", 2.43),
        ("0,125", 0.125),
        ("1234.567", 1234.567),
        ("1.000,5", 1000.5),
        ("1,000.5", 1000.5),
        ("1.000.000", 1e6),
        ("1 000 000", 1e6),
        ("−1,5E+11", -1.5e11),
        ("1.9891 x 10^30", 1.9891e30),
        ("2×10⁻³", 0.002),
        ("-10^6", -1e6),
        (" +.5 ", 0.5),
    ] {
        assert_eq!(
            [read(text, &ENGLISH), read(text, &dutch)],
            [Ok(value), Ok(value)],
            "{text}"
        );
    }
    for text in [
        "", "-", "2 5", "1,2,3", "1-000", "0x10", "5 kg", "inf", "2²", "1e", "1e999",
    ] {
        assert!(read(text, &ENGLISH).is_err(), "{text}");
    }
    let either = Err(Misread::Ambiguous([2.426, 2426.0]));
    assert_eq!(
        [read("2.426", &ENGLISH), read("2,426", &dutch)],
        [Ok(2.426), Ok(2.426)]
    );
    assert_eq!(read("2.426", &dutch), either);
    assert_eq!(read("2,426", &ENGLISH), either);
}

#[test]
fn a_typed_unit_outranks_that_of_the_field() {
    let dutch = dutch();
    let read = |text, dimension, units: UnitSystem| {
        let notation = Notation::new(&dutch, units);
        read_typed(
            text,
            Some(dimension),
            units.unit_for(dimension, 2e3),
            &notation,
            parse,
        )
    };
    for (text, dimension, value) in [
        ("2,43", Velocity, 2430.0),
        ("2430 m/s", Velocity, 2430.0),
        ("36km/u", Velocity, 10.0),
        ("1,5 au", Length, 1.5 * AU),
        ("1.989e3 m", Length, 1989.0),
        ("35 cm", Length, 0.35),
        ("2 uren", Duration, 7200.0),
        ("250 g", Mass, 0.25),
        ("9,81 m/s^2", Acceleration, 9.81),
    ] {
        assert_eq!(
            read(text, dimension, UnitSystem::Astronomical),
            Ok(value),
            "{text}"
        );
    }
    for (text, dimension, units) in [
        ("2 kg", Length, UnitSystem::Si),
        ("2 Mm", Length, UnitSystem::Si),
        ("2 m", Length, UnitSystem::Pixels),
        ("2 m", Length, UnitSystem::Nameless),
    ] {
        assert!(
            matches!(read(text, dimension, units), Err(Misread::Unit(_))),
            "{text}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn what_is_written_reads_back(digits in -9.99..9.99_f64, power in -30..30_i32, figures in 1..13_i32) {
        let (value, dutch) = (digits * libm::exp10(power.into()), dutch());
        for notation in [told(&ENGLISH), told(&dutch)] {
            let text = notation.quantity(value, Length, AtMost(figures));
            let read = read_typed(&text, Some(Length), Unit::METRE, &notation, parse).unwrap();
            prop_assert!((read - value).abs() <= 5.01 * libm::exp10((-figures).into()) * value.abs(), "{text}");
        }
    }

    #[test]
    fn an_axis_holds_its_values_on_few_ticks_with_different_labels(
        low in -1.0..0.0_f64, high in 0.001..1.0_f64, power in -20..20_i32, steps in 1.5..8.0_f64,
    ) {
        let ends = [low, high].map(|end| end * libm::exp10(power.into()));
        let axis = Axis::covering(ends, steps);
        prop_assert!(axis.share(ends[0]) > -0.021 && axis.share(ends[1]) < 1.0);
        let mut labels: Vec<_> = axis.ticks().map(|tick| told(&ENGLISH).abbreviated(tick, axis.precision())).collect();
        labels.dedup();
        prop_assert!(labels.len() == axis.ticks().len() && labels.contains(&"0".into()));
        prop_assert!((2.0..steps + 3.1).contains(&(labels.len() as f64)));
    }
}

#[test]
fn a_label_keeps_off_what_is_taken_and_off_arrows_while_it_can() {
    let (at, half) = (dvec2(100.0, 100.0), dvec2(20.0, 8.0));
    let mut placer = Placer::new(Area::between(DVec2::ZERO, dvec2(200.0, 110.0)));
    placer.avoid([at, at + dvec2(60.0, 0.0)]);
    placer.take(Area::around(dvec2(70.0, 100.0), 4.0));
    let mut next = || placer.place_beside(half, at, 10.0, &Placer::SIDES[..4]);
    let places = [next(), next(), next()].map(|area| area.map(|area| area.middle - at));
    assert_eq!(
        places,
        [Some(dvec2(0.0, -18.0)), Some(dvec2(30.0, 0.0)), None]
    );
}

#[test]
fn a_chart_stays_in_its_area_and_tells_what_is_under_a_pointer() {
    let points = vec![dvec2(0.0, -1.2e33), dvec2(10.0, -2.7e33)];
    let chart = Chart {
        lines: vec![Line {
            points: points.clone(),
            pen: Pen::new(Colour::WHITE, 1.0),
        }],
        span: [0.0, 10.0],
        unit: Unit::YEAR,
        cursor: None,
        noise: 0.0,
    };
    let style = Style {
        theme: &Theme::LIGHT,
        notation: told(&ENGLISH),
        size: dvec2(900.0, 600.0),
    };
    let area = Area::between(dvec2(100.0, 50.0), dvec2(500.0, 300.0));
    let mut recording = Recording::default();
    let plot = chart.draw(&mut recording, &style, area);
    let Some(Mark::Path(pixels, _)) = recording.0.last() else {
        panic!("the line was expected");
    };
    for (pixel, point) in pixels.iter().zip(points) {
        assert!(
            (plot.point(*pixel) - point)
                .abs()
                .cmple(1e-9 * point.abs())
                .all()
        );
    }
    let label = |wanted: &str| {
        let found = recording.0.iter().find_map(|mark| match mark {
            Mark::Text(text, at, font, _) if text == wanted => Some((*at, *font)),
            _ => None,
        });
        let (at, font) = found.expect(wanted);
        at.x - Recording::default().text_width(wanted, font)
    };
    assert!(label("−2.5×10³³") >= area.min().x - 0.5 && label("10 yr") < area.max().x);
}

#[test]
fn a_stretch_gives_the_slope_between_its_ends_and_the_mean_by_area() {
    let points = [
        dvec2(0.0, 9.0),
        dvec2(1.0, 0.0),
        dvec2(2.0, 6.0),
        dvec2(4.0, 6.0),
    ];
    let trend = Stretch([4.0, 0.5]).trend(&points).unwrap();
    assert_eq!((trend.slope, trend.mean), (2.0, 5.0));
    assert_eq!(Stretch([1.5, 3.0]).trend(&points), None);
}
