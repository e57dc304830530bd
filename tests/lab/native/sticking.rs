//! `stick`, the track, and walls of their own.

use glam::DVec2;
use gravity_toy::physics::Random;
use gravity_toy::scenes::lab::Laws;

use super::rig::{BOX, Rig, is_sound, laws};

fn sticky() -> Laws {
    Laws {
        stick: true,
        ..Laws::ideal()
    }
}

#[test]
fn balls_that_meet_off_centre_move_on_as_one_and_bounce_off_a_wall_as_one() {
    let circles = [
        (2.0, 0.2, [1.0, 1.3], [3.0, 0.0]),
        (1.0, 0.2, [3.0, 1.5], [0.0, 0.0]),
    ];
    let mut rig = Rig::si([6.0, 3.0], sticky(), &circles);
    let bodies = rig.run(60).to_vec();
    assert!(
        bodies
            .iter()
            .all(|body| body.velocity == DVec2::new(2.0, 0.0))
    );
    assert!((rig.world.reading().books.lost - 3.0).abs() < 1e-12);
    let later = rig.run(90);
    assert!(
        later
            .iter()
            .all(|body| body.velocity == DVec2::new(-2.0, 0.0))
    );
    let offsets = [&bodies[..], later].map(|pair| pair[1].position - pair[0].position);
    assert!(offsets[0].distance(offsets[1]) < 1e-9);
}

#[test]
fn a_sticky_swarm_keeps_its_momentum_and_nothing_sinks_in() {
    let mut random = Random::new(3);
    let places =
        (0..400).map(|index| DVec2::new(f64::from(index % 20), f64::from(index / 20)) * 0.5);
    let circles: Vec<_> = places
        .map(|place| {
            (
                random.between(0.1, 5.0),
                0.15,
                place.into(),
                (random.offset(1.0) + 2.0 - 0.3 * place).into(),
            )
        })
        .collect();
    let mut rig = Rig::si(
        [10.0, 10.0],
        Laws {
            walls: false,
            ..sticky()
        },
        &circles,
    );
    let before = rig.world.reading().all.momentum;
    rig.run(600);
    let reading = rig.world.reading();
    assert!(reading.all.momentum.distance(before) < 1e-9 * before.length());
    assert!(
        reading.books.lost > 0.5 * reading.books.initial
            && rig.error() < 1e-9
            && rig.deepest_overlap() < 1e-9
    );
}

#[test]
fn a_sticky_heap_stands_on_the_floor_and_falls_apart_when_stick_is_off() {
    let mut rig = Rig::preset("ball-pit", BOX, 1);
    let laws = rig.world.laws();
    rig.set_laws(Laws {
        stick: true,
        ..laws
    });
    rig.run(600);
    assert!(rig.world.bodies().iter().all(|body| body.velocity.y == 0.0));
    assert!(rig.deepest_overlap() < 1e-6 && rig.error() < 1e-9 && is_sound(&rig.world));
    let standing = rig.energy();
    rig.set_laws(laws);
    rig.run(600);
    assert!(rig.energy() < 0.9 * standing);
}

#[test]
fn a_track_carries_the_weight_and_keeps_everything_on_one_line() {
    let circles = [
        (2.0, 0.4, [1.0, 0.3], [3.0, 5.0]),
        (1.0, 0.1, [3.0, 2.5], [0.0, 0.0]),
        (1.0, 0.1, [3.0, 1.0], [0.0, 0.0]),
    ];
    let mut rig = Rig::si(
        [6.0, 3.0],
        Laws {
            track: true,
            ..laws(9.81, 1.0)
        },
        &circles,
    );
    for _ in 0..600 {
        assert!(
            rig.run(1)
                .iter()
                .all(|body| (body.position.y, body.velocity.y) == (1.5, 0.0))
        );
    }
    assert!((rig.energy() - 9.0).abs() < 1e-9 && rig.deepest_overlap() < 1e-6);
}

#[test]
fn walls_have_their_own_restitution_or_let_a_ball_go() {
    let ball = [(1.0, 0.1, [5.0, 1.0], [3.0, 0.0])];
    let mut padded = Rig::si(
        [6.0, 3.0],
        Laws {
            wall_restitution: Some(0.5),
            ..Laws::ideal()
        },
        &ball,
    );
    assert_eq!(padded.run(60)[0].velocity.x, -1.5);
    let mut open = Rig::si(
        [6.0, 3.0],
        Laws {
            walls: false,
            ..laws(9.81, 1.0)
        },
        &ball,
    );
    assert!(
        open.run(600)[0]
            .position
            .distance(DVec2::new(35.0, 1.0 - 490.5))
            < 1e-9
    );
    assert!(open.world.reading().error().abs() < 1e-9);
}
