//! The Toy on somebody's page: its place on the stage, its colours, and as a backdrop.

use super::*;
use gravity_toy::runtime::Framing;
use gravity_toy::view::{Colour, Theme};

pub const BANNER: DVec2 = DVec2::new(1400.0, 320.0);

pub fn spheres(player: &mut Player<Toy>) -> Vec<(DVec2, f64, Colour)> {
    let sphere = |mark| match mark {
        Mark::Sphere(centre, radius, colour) | Mark::Disc(centre, radius, colour) => {
            Some((centre, radius, colour))
        }
        _ => None,
    };
    marks(player).into_iter().filter_map(sphere).collect()
}

pub fn backdrop(name: &str, seed: u32) -> Player<Toy> {
    let mut player = player(preset(name, seed, false));
    player.resize(screen(BANNER.x, BANNER.y));
    player.scene_mut().set_framing(Framing {
        backdrop: true,
        ..Framing::default()
    });
    player
}

#[test]
fn centre_and_zoom_move_the_picture_and_not_the_motion() {
    let [mut framed, mut plain] = [(); 2].map(|_| player(preset("solar", 1, false)));
    framed.scene_mut().set_framing(Framing {
        centre: Some(at(0.75, 0.25)),
        zoom: 2.0,
        backdrop: false,
    });
    let (sun, radius, _) = spheres(&mut framed)[0];
    assert_eq!(
        (sun, radius),
        (at(825.0, 155.0), 2.0 * spheres(&mut plain)[0].1)
    );
    framed.step(600);
    plain.step(600);
    assert_eq!(framed.scene().bodies(), plain.scene().bodies());
}

#[test]
fn a_toy_that_has_not_begun_is_laid_out_for_the_size_that_it_gets() {
    let mut hidden = Toy::new(Screen::default(), 4, Settings::default());
    let mut shown = Toy::new(screen(400.0, 700.0), 4, Settings::default());
    hidden.preset("chaos").unwrap();
    shown.preset("chaos").unwrap();
    hidden.resize(screen(400.0, 700.0));
    assert_eq!(hidden.bodies(), shown.bodies());
}

#[test]
fn a_palette_colours_the_orbs_in_turn_after_every_reset() {
    let palette = [0xff0000, 0x0000ff].map(Colour::hex);
    let mut player = player(preset("solar", 1, false));
    player.scene_mut().set_palette(palette.into());
    player.scene_mut().reset();
    let colours: Vec<_> = spheres(&mut player).iter().map(|sphere| sphere.2).collect();
    assert_eq!(colours[..3], [palette[0], palette[1], palette[0]]);
}

#[test]
fn every_orb_and_theme_colour_stands_out_from_its_ground() {
    let masses = [10.0, 300.0, 900.0];
    let orbs = (0..60).map(|n| {
        [
            f64::from(n) * 18.0,
            300.0,
            f64::from(n) / 19.0,
            0.0,
            masses[n as usize % 3],
        ]
    });
    let mut player = player(toy_of(&orbs.collect::<Vec<_>>()));
    for theme in [&Theme::DARK, &Theme::LIGHT] {
        player.set_theme(theme);
        for (.., colour) in spheres(&mut player) {
            assert!(colour.contrast(theme.ground) >= 3.0, "{colour:?}");
        }
        let text = [
            theme.ink,
            theme.muted,
            theme.accent,
            theme.refusal,
            theme.highlight,
        ];
        for colour in text.into_iter().chain(theme.series) {
            assert!(colour.contrast(theme.ground) >= 4.5, "{colour:?}");
        }
        assert!(theme.legible(Colour::hex(0xffeecc)).contrast(theme.ground) >= 3.0);
    }
}

#[test]
fn a_backdrop_keeps_its_sun_beside_the_heading() {
    assert_eq!(
        spheres(&mut backdrop("solar", 1))[0].0,
        BANNER * at(0.75, 0.5)
    );
}

#[test]
fn a_backdrop_never_runs_down_and_never_jumps() {
    for (name, seed) in [("chaos", 1), ("chaos", 2), ("chaos", 3)] {
        let mut player = backdrop(name, seed);
        let (mut light_before, mut sparse_steps, mut renewals) = (None, 0, 0);
        for _ in 0..10 * 3600 {
            let count = player.scene().count();
            player.step(1);
            let shown = spheres(&mut player);
            // Only an orb that enters from an edge may add more than a fading layout does.
            let light: f64 = shown.iter().map(|sphere| sphere.2.alpha).sum();
            assert!(light - light_before.replace(light).unwrap_or(light) < 4.0);
            renewals += u32::from(player.scene().count() > count);
            sparse_steps = if shown.len() < 2 { sparse_steps + 1 } else { 0 };
            assert!(sparse_steps < 600, "{name} stayed empty");
        }
        assert!(renewals >= 10, "{name} was renewed {renewals} times");
    }
}

#[test]
fn a_binary_backdrop_keeps_its_two_suns() {
    for seed in 1..=8 {
        let mut player = backdrop("binary", seed);
        for second in 0..120 {
            let count = player.scene().count();
            player.step(60);
            assert!(player.scene().count() <= count, "{seed} at {second} s");
        }
        let suns = spheres(&mut player)
            .into_iter()
            .filter(|(centre, radius, _)| {
                *radius > 10.0 && centre.cmpge(DVec2::ZERO).all() && centre.cmple(BANNER).all()
            });
        assert_eq!(suns.count(), 2, "{seed}");
    }
}
