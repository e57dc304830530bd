//! An hour of play by a seeded random user.

use super::playing::*;
use super::support::disc;
use glam::{DVec2, dvec2};
use gravity_toy::physics::Random;
use gravity_toy::runtime::run::Running;
use gravity_toy::runtime::{BodyScene, Input, Scene, Screen, Setting};
use gravity_toy::scenes::orbits::sky::Observer;
use gravity_toy::scenes::orbits::{CATALOGUE, PRESETS};
use gravity_toy::view::Mark;

fn choose<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[(random.unit() * choices.len() as f64) as usize]
}

fn meddle(player: &mut Playing, random: &mut Random) {
    let size = player.screen().size;
    let [a, b] = [0; 2].map(|_| dvec2(random.unit(), random.unit()) * size);
    let (scales, now) = (*player.scene().world().scales(), time(player));
    let (signed, decades) = (
        random.between(-1.0, 1.0),
        libm::exp10(random.between(-4.0, 1.0)),
    );
    let scene = player.scene_mut();
    match (random.unit() * 46.0) as u32 {
        0 => scene.preset(choose(random, &PRESETS)).unwrap(),
        1 if signed > 0.7 => *player = playing_rows(&disc(66, 1e-3, 0.02)),
        1 if signed < -0.7 => scene.clear(),
        1 => scene.reset(),
        2..5 => set(scene, "warp", signed * decades * scales.warp),
        5 => scene
            .travel()
            .go_to(now + 3.0 * signed * scales.warp)
            .unwrap(),
        6..10 => (scene
            .tools_mut()
            .set_launch_mass((signed > -0.7).then_some(decades * scales.mass)))
        .unwrap(),
        10..13 => scene.input(Input::View {
            shift: (a - b) * signed.max(0.0),
            about: a,
            factor: choose(random, &[1e-9, 0.01, 0.5, 2.0, 100.0, 1e9]),
        }),
        13..15 => scene.look().follow((random.unit() * 12.0) as u32),
        15 => scene
            .look()
            .glide_to(None, Some(scales.view_radius))
            .unwrap(),
        16 if signed > 0.5 => drop(scene.go_to_next(eclipses((signed - 0.75).signum()))),
        16 => drop(scene.edit().add_from_catalogue(choose(random, &CATALOGUE))),
        17 => {
            let first = scene.world().system().particles().pop();
            first.inspect(|body| scene.look().fly_back(body));
        }
        18 => {
            let newest = *scene.playback().unwrap().span().end();
            player.seek((newest as f64 * random.unit()) as u64, &after_looks(5));
        }
        19 => player.resize(
            Screen::new(
                1.0 + 1800.0 * random.unit(),
                1.0 + 900.0 * random.unit(),
                2.0,
            )
            .unwrap(),
        ),
        20 => player.restore(&player.save()).unwrap(),
        21 => player.set_reduced_motion(signed > 0.5),
        22..26 => player.set_paused(signed > 0.8),
        26..29 => hold(player, a, b),
        29..35 => release(player, b),
        35..38 => scene
            .set_property(Setting::new("lookUp", signed > 0.0))
            .unwrap(),
        38..40 => scene.stargaze().stand_at(Some(Observer {
            latitude: choose(random, &[-90.0, 90.0 * signed, 90.0]),
            longitude: 180.0 * signed,
            height: 0.0,
        })),
        40 => scene.stargaze().pick_place(signed > 0.0),
        _ => drop(player.key(
            choose(
                random,
                &["Enter", "ArrowUp", "ArrowLeft", "+", "-", "Escape"],
            ),
            false,
        )),
    }
}

/// Canvas throws on a gradient that is not finite, and on a negative radius.
fn is_drawable(mark: &Mark) -> bool {
    let are_finite = |points: &[DVec2]| points.iter().all(|point| point.is_finite());
    match mark {
        Mark::Disc(at, radius, _)
        | Mark::Ring(at, radius, _)
        | Mark::Sphere(at, radius, _)
        | Mark::Glow(at, radius, ..) => at.is_finite() && (0.0..1e7).contains(radius),
        Mark::Rect(at, ..) | Mark::Text(_, at, ..) => at.is_finite(),
        Mark::Polygon(points, _) | Mark::Path(points, _) => are_finite(points),
        Mark::Lines(lines, _) => are_finite(lines.as_flattened()),
        Mark::Clear | Mark::Pixels(..) => true,
    }
}

#[test]
fn an_hour_of_random_play_stays_finite_drawable_and_saveable() {
    let (mut player, mut random) = (playing("solar-system"), Random::new(8));
    for tenth in 0..36_000 {
        if tenth % 5 == 0 {
            meddle(&mut player, &mut random);
        }
        player.tick(f64::from(tenth) * 100.0, &after_looks(40));
        if tenth % 5 == 1 {
            assert_eq!(
                marks(&mut player).iter().find(|mark| !is_drawable(mark)),
                None
            );
            assert!(
                player
                    .scene()
                    .bodies()
                    .iter()
                    .all(|value| value.is_finite())
            );
            assert!(player.save().len() < 40_000);
        }
    }
}
