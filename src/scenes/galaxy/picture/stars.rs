//! Puts each body's light on the film.

use std::array::from_fn;

use glam::DVec2;
use wide::bytemuck::cast;
use wide::{f64x2, i16x8};

use super::Shot;
use super::film::{CELL, Film};
use super::palette::{Colouring, Look, Palette};
use super::tone::HALF_WHITE;
use crate::physics::direction;
use crate::physics::nbody::Swarm;

/// The light of all stars together, as the area of the scene that it could make half white.
const TOTAL_LIGHT: f64 = 170_000.0;
/// The most light that a usual star gets, however few there are or however close the view.
const MAX_STAR_LIGHT: f64 = 7.0;
/// More light than this is shared among several points, which makes bright stars larger.
const POINT_LIGHT: u32 = 9000;
const MAX_POINTS: usize = 64;
const GOLDEN_ANGLE: f64 = 2.399_963;

pub fn expose(film: &mut Film, swarm: &Swarm, shot: &Shot) {
    let (palette, viewport) = (Palette::new(shot.colouring), shot.viewport);
    let strength = strength(swarm.len(), shot);
    let points: [[i32; 2]; MAX_POINTS] = from_fn(|index| {
        let offset = direction(index as f64 * GOLDEN_ANGLE) * 0.36 * libm::pow(index as f64, 0.65);
        offset.to_array().map(|pixels| (256.0 * pixels) as i32)
    });
    let wide = |point: DVec2| f64x2::from_array(point.to_array());
    let (centre, middle) = (
        wide(viewport.centre),
        wide(viewport.size / 2.0 + (CELL as f64 - 0.5)),
    );
    let hues_per_speed = 128.0 / shot.usual_speed;

    for particles in swarm.runs() {
        for particle in particles {
            // `Viewport::to_screen`, on both axes at once.
            let at = wide(particle.position) - wide(particle.velocity) * shot.lag;
            let [x, y] = to_fixed_point((at - centre) * viewport.scale + middle);
            let look = Look::from(particle.tag);
            let colour = palette.colour(match shot.colouring {
                Colouring::Origin => look.hue,
                Colouring::Speed => (particle.velocity.length() * hues_per_speed) as u8,
            });
            let light = ((u64::from(look.brightness) * strength) >> 8) as u32;
            if light <= POINT_LIGHT {
                film.expose(x, y, colour, light as i16);
            } else {
                expose_bright(film, x, y, colour, light, &points);
            }
            if particle.mass >= shot.heavy_mass {
                let radius = (particle.mass / shot.heavy_mass).sqrt().sqrt().min(3.5);
                expose_heavy(
                    film,
                    x,
                    y,
                    colour,
                    (radius * 1.3 * shot.home_scale).max(radius),
                );
            }
        }
    }
}

/// In 256ths of a pixel. What is left of the film or above it becomes very large.
#[inline(always)]
fn to_fixed_point(at: f64x2) -> [u32; 2] {
    let near = at.fast_max(f64x2::splat(-1e6)).fast_min(f64x2::splat(1e6));
    // Above 2⁴⁴ the low bits of a float count 256ths.
    let [x, _, y, _] = cast::<_, [u32; 4]>(near + 1.5 * (1u64 << 44) as f64);
    [x, y]
}

/// The light of a star of brightness 1, in 256ths. Surfaces dim a little as the view closes in,
/// so that a core resolves into stars.
fn strength(count: usize, shot: &Shot) -> u64 {
    let zoom = shot.viewport.scale / shot.home_scale;
    let light = (TOTAL_LIGHT * zoom * zoom.sqrt() / count as f64).min(MAX_STAR_LIGHT);
    // Less than the floor would be rounded away.
    let half_whites = (light * shot.home_scale * shot.home_scale).max(0.01);
    (half_whites * f64::from(HALF_WHITE) * 256.0 / f64::from(Look::USUAL)) as u64
}

/// A disc of as many of `points` as the light calls for, and at least enough to look round.
#[inline(never)]
fn expose_bright(film: &mut Film, x: u32, y: u32, colour: i16x8, light: u32, points: &[[i32; 2]]) {
    if !film.is_near(x, y, 8) {
        return;
    }
    let count = (2 + light as usize / 4500).min(points.len());
    let part = (light / count as u32).min(POINT_LIGHT) as i16;
    for &[right, down] in &points[..count] {
        film.expose(
            x.wrapping_add_signed(right),
            y.wrapping_add_signed(down),
            colour,
            part,
        );
    }
}

/// A bright core of `radius` pixels, with four rays.
#[cold]
fn expose_heavy(film: &mut Film, x: u32, y: u32, colour: i16x8, radius: f64) {
    let (core_reach, reach) = ((4.0 * radius) as i32, (12.0 * radius) as i32);
    if !film.is_near(x, y, reach as usize) {
        return;
    }
    for down in -reach..=reach {
        let across = match down.abs() {
            close if close <= core_reach / 4 => reach,
            close if close <= core_reach => core_reach,
            _ => core_reach / 4,
        };
        for right in -across..=across {
            let offset = DVec2::new(right.into(), down.into()).abs() / radius;
            let core = 1.0 / (1.0 + offset.length_squared());
            let ray = (1.0 - offset.max_element() / 12.0)
                / (1.0 + 10.0 * offset.min_element() * offset.min_element());
            let light = 90_000.0 * core * core * core + 9000.0 * ray * ray * ray;
            film.expose(
                x.wrapping_add_signed(256 * right),
                y.wrapping_add_signed(256 * down),
                colour,
                light as i16,
            );
        }
    }
}
