//! Black holes and added galaxies.

use gravity_toy::runtime::{Launch, Setting, Undo};
use gravity_toy::scenes::galaxy::{Form, Missile, Spin};

use super::*;

fn opened(document: &str) -> Player<Galaxy> {
    let mut player = preset("spiral", 1, with_count(0));
    player.load(document).unwrap();
    player
}

fn choose(player: &mut Player<Galaxy>, key: &'static str, name: &str) {
    (player.scene_mut().set_property(Setting::new(key, name))).unwrap();
}

fn weighed(stars: &[Particle], of: impl Fn(&Particle) -> DVec2) -> DVec2 {
    stars.iter().map(|star| of(star) * star.mass).sum()
}

fn spin(stars: &[Particle]) -> f64 {
    let each = |star: &Particle| star.mass * star.position.perp_dot(star.velocity);
    stars.iter().map(each).sum()
}

#[test]
fn an_added_galaxy_has_the_mass_the_course_and_the_stars_that_are_asked_for() {
    let player = opened(
        r#"{ "count": 8000, "bodies": [
            { "kind": "galaxy", "x": 500, "y": -20, "vx": -1, "mass": 90, "share": 0.3 }] }"#,
    );
    let added = &stars(&player)[8000..];
    assert_eq!((added.len(), player.scene().count()), (2400, 10_400));
    assert!((weighed(added, |_| DVec2::X).x - 90.0).abs() < 1e-9);
    let centre = weighed(added, |star| star.position) / 90.0;
    assert!(centre.abs_diff_eq(DVec2::new(500.0, -20.0), 1e-9));
    assert!((weighed(added, |star| star.velocity) / 90.0).abs_diff_eq(-DVec2::X, 1e-9));
}

#[test]
fn a_galaxy_of_any_mass_holds_together_and_turns_either_way() {
    let spiral = spin(&stars(&preset("spiral", 1, with_count(2000))));
    for (mass, way, sign) in [(30, "clockwise", 1.0), (600, "anticlockwise", -1.0)] {
        let body = format!(r#"{{ "kind": "galaxy", "spin": "{way}", "mass": {mass} }}"#);
        let mut player = opened(&format!(
            r#"{{ "basedOn": "spiral", "count": 12000, "bodies": [{body}] }}"#
        ));
        let radius = |player: &Player<Galaxy>| mass_radius(&stars(player), 0.5);
        let before = radius(&player);
        player.step(200);
        let growth = radius(&player) / before;
        assert!((growth - 1.0).abs() < 0.25, "{growth} at {mass}");
        assert!(sign * spin(&stars(&player)) * spiral > 0.0);
    }
}

#[test]
fn whatever_is_thrown_is_in_links_documents_and_undo() {
    let mut player = preset("spiral", 1, with_count(600));
    let mut before = Vec::new();
    for (throws, way) in [
        ("galaxy", "anticlockwise"),
        ("black-hole", "anticlockwise"),
        ("galaxy", "clockwise"),
    ] {
        player.step(5);
        before.push(stars(&player));
        choose(&mut player, "throws", throws);
        choose(&mut player, "spin", way);
        throw(&mut player);
    }
    assert_eq!(player.scene().count(), 600 + 1000 + 1 + 480);
    let mut linked = preset("ring", 2, with_count(10));
    linked.restore(&player.save()).unwrap();
    for mut copy in [linked, opened(&player.document())] {
        assert!(stars(&copy) == stars(&player));
        assert_eq!(copy.scene().count(), stars(&copy).len());
        assert!(pixels(&mut copy) == pixels(&mut player));
    }
    while let Some(earlier) = before.pop() {
        assert!(player.scene_mut().undo());
        assert!(stars(&player) == earlier);
    }
}

#[test]
fn galaxies_are_refused_once_their_shares_are_used_up() {
    let mut player = preset("spiral", 1, with_count(100));
    let half = Form::of(Missile::Galaxy, Spin::Clockwise, 0.5);
    let launch = Launch {
        position: DVec2::X,
        velocity: DVec2::ZERO,
        mass: 10.0,
    };
    let ids = [half, half, half, Form::BODY].map(|form| player.scene_mut().spawn_as(form, launch));
    assert_eq!(
        ids.map(Result::unwrap),
        [Some(100), Some(2100), None, Some(4100)]
    );
    let body = r#"{ "kind": "galaxy", "mass": 1, "share": 0.6 }"#;
    let refusal = player.load(&format!(r#"{{ "bodies": [{body}, {body}] }}"#));
    assert_eq!(refusal.unwrap_err().code, "galaxy-shares");
    assert_eq!(player.scene().count(), 4101);
}

#[test]
fn a_black_hole_is_dark_where_a_body_shines_and_may_lie_on_any_edge() {
    let middle = |kind: &str, x: f64| {
        let body = format!(r#"{{ "kind": "{kind}", "x": {x}, "y": {x}, "mass": 500 }}"#);
        pixels(&mut opened(&format!(
            r#"{{ "count": 3000, "bodies": [{body}] }}"#
        )))[70 * 200 + 100]
    };
    assert_eq!(middle("black-hole", 0.0), [0, 0, 0, 255]);
    assert!(middle("body", 0.0)[0] > 200);
    for x in [-1e9, -400.0, -280.0, 280.0, 400.0, 1e5] {
        assert!(middle("black-hole", x)[0] > 100, "the core shows");
    }
}
