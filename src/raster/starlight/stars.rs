//! Adds each body's light to the buffer.

use std::array::from_fn;
use std::hint::black_box;
use std::sync::LazyLock;

use glam::{DVec2, Vec2};
use wide::bytemuck::cast;
use wide::{f64x2, i16x8, u64x2};

use super::appearance::{Appearance, HEIGHTS_PER_UNIT, MAGNITUDES, brightness};
use super::black_hole::BlackHole;
use super::light::{CELL, Light, LightBuffer};
use super::palette::{Colouring, HUES, Palette};
use super::shot::Shot;
use super::tone::HALF_WHITE;
use gravity_physics::direction;
use gravity_physics::nbody::{Particle, lanes};

/// The light of all stars together, as the area of the scene that it could make half white.
const TOTAL_LIGHT: f64 = 170_000.0;
/// The most light that a usual star gets, however few there are or however close the view.
const MAX_STAR_LIGHT: f64 = 7.0;
/// The least, in half whites. Less would be rounded away.
const MIN_STAR_LIGHT: f64 = 0.01;
/// With less light than this a star gets one pixel. No eye follows it to the next.
const FAINT_LIGHT: u32 = 700;
/// Unless stars up to this magnitude are faint, too few are to set apart.
const USUAL_MAGNITUDE: usize = 7;
/// More light than this is shared among several points, which makes bright stars larger.
const POINT_LIGHT: u32 = 9000;
const MAX_POINTS: usize = 64;
/// The radius of the lightest heavy body, in units of the scene before any zoom, and how many times
/// that the heaviest may get.
const HEAVY_SIZE: f64 = 1.3;
const MAX_HEAVY_RADIUS: f64 = 3.5;
/// Added to a number, this leaves its 256ths in the low bits, at less cost than a cast.
const ROUNDER: f64 = 1.5 * (1u64 << 44) as f64;
const GOLDEN_ANGLE: f64 = 2.399_963;
/// The faint stars among so many bodies are drawn first, and then the rest.
const RUN: usize = 256;
/// Any more are drawn as stars.
const MAX_BLACK_HOLES: usize = 64;

/// A spiral that fills a disc from its middle, in 256ths of a pixel.
static POINTS: LazyLock<[[i32; 2]; MAX_POINTS]> = LazyLock::new(|| {
    from_fn(|index| {
        let offset = direction(index as f64 * GOLDEN_ANGLE) * 0.36 * libm::pow(index as f64, 0.65);
        offset.to_array().map(|pixels| (256.0 * pixels) as i32)
    })
});

/// Returns the black holes, which give no light.
pub fn draw(buffer: &mut LightBuffer, particles: &[Particle], shot: &Shot) -> Vec<BlackHole> {
    match shot.colouring {
        Colouring::Origin => draw_all::<false>(buffer, particles, shot),
        Colouring::Speed => draw_all::<true>(buffer, particles, shot),
    }
}

fn draw_all<const BY_SPEED: bool>(
    buffer: &mut LightBuffer,
    particles: &[Particle],
    shot: &Shot,
) -> Vec<BlackHole> {
    let (lens, lighting) = (Lens::<BY_SPEED>::new(shot), Lighting::new(shot));
    let mut black_holes = Vec::new();
    let Some(faint) = lighting.faint_table() else {
        draw_sharp(
            buffer,
            particles.iter(),
            lens,
            &lighting,
            shot,
            &mut black_holes,
        );
        return black_holes;
    };
    let mut others = [0; RUN];
    for run in particles.chunks(RUN) {
        let count = draw_faint(buffer, run, lens, &faint, &mut others);
        let others = others[..count]
            .iter()
            .map(|&index| &run[usize::from(index)]);
        draw_sharp(buffer, others, lens, &lighting, shot, &mut black_holes);
    }
    black_holes
}

/// Where and how bodies are seen.
#[derive(Clone, Copy)]
struct Lens<const BY_SPEED: bool> {
    back: f64x2,
    centre: f64x2,
    scale: f64x2,
    middle: f64x2,
    rounder: u64x2,
    /// How far each unit of [`Appearance::height`] moves a body down, in 65,536ths of a pixel.
    lift: i64,
    hues_per_speed: f64x2,
    heavy_mass: f64,
}

impl<const BY_SPEED: bool> Lens<BY_SPEED> {
    fn new(shot: &Shot) -> Self {
        // Hidden from the optimiser, because V8 would build a vector constant anew at each use.
        black_box(Self {
            back: (-shot.lag).into(),
            centre: lanes(shot.centre),
            scale: lanes(DVec2::new(1.0, shot.tilt.x) * shot.scale),
            middle: lanes(shot.size / 2.0 + (CELL as f64 - 0.5) + ROUNDER),
            rounder: u64x2::splat(ROUNDER.to_bits()),
            lift: (65536.0 * shot.tilt.y * shot.scale / HEIGHTS_PER_UNIT).min(1e14) as i64,
            hues_per_speed: ((HUES / 2) as f64 / 256.0 / shot.usual_speed.max(1e-30)).into(),
            heavy_mass: shot.heavy_mass,
        })
    }

    /// The place of `body` in 256ths of a pixel, which is very large left of the buffer or above it.
    #[inline(always)]
    fn see(&self, body: &Particle) -> ([u64; 2], Appearance) {
        let mut look = Appearance::from(body.tag);
        if BY_SPEED {
            let squares = lanes(body.velocity) * lanes(body.velocity);
            let speed = (squares + squares.interleave_high(squares)).sqrt();
            let hue =
                cast::<_, u64x2>(speed * self.hues_per_speed + cast::<_, f64x2>(self.rounder))
                    - self.rounder;
            look.hue = hue.as_array()[0].min(HUES as u64 - 1) as usize;
        }
        let at = (body.after(self.back) - self.centre) * self.scale + self.middle;
        let [x, y] = (cast::<_, u64x2>(at) - self.rounder).to_array();
        (
            [
                x,
                y.wrapping_add_signed((i64::from(look.height) * self.lift) >> 8),
            ],
            look,
        )
    }
}

/// The colour and the light of bodies.
struct Lighting {
    palette: Palette,

    /// By magnitude.
    light: [u32; MAGNITUDES],
}

impl Lighting {
    fn new(shot: &Shot) -> Self {
        static BRIGHTNESS: LazyLock<[f64; MAGNITUDES]> = LazyLock::new(|| from_fn(brightness));
        // Surfaces dim a little as the view closes in, so that a core resolves into stars. A tilted
        // disc brightens less than it shrinks.
        let zoom = shot.scale / shot.home_scale;
        let total = TOTAL_LIGHT * zoom * (zoom * shot.tilt.x).sqrt();
        let usual =
            (total / shot.crowd as f64).min(MAX_STAR_LIGHT) * shot.home_scale * shot.home_scale;
        let usual = usual.max(MIN_STAR_LIGHT) * shot.exposure * f64::from(HALF_WHITE);
        Self {
            palette: Palette::new(shot.colouring),
            light: BRIGHTNESS.map(|brightness| (usual * brightness) as u32),
        }
    }

    /// The light of each [`Appearance::kind`], if most stars are faint. For one that is not, it is
    /// nothing but a 1 in the unused channel.
    fn faint_table(&self) -> Option<Box<FaintTable>> {
        (self.light[USUAL_MAGNITUDE] < FAINT_LIGHT).then(|| {
            let mut table = Box::new([[0, 0, 0, 1]; HUES * MAGNITUDES]);
            let faint = self.light.iter().take_while(|&&light| light < FAINT_LIGHT);
            for (row, &light) in table.chunks_mut(HUES).zip(faint) {
                for (hue, entry) in row.iter_mut().enumerate() {
                    let pair = self.palette.colour(hue).mul_scale_round_n(light as i16);
                    *entry = cast::<_, [Light; 2]>(pair)[0];
                }
            }
            table
        })
    }
}

type FaintTable = [Light; HUES * MAGNITUDES];

/// Draws the faint bodies of `run`, and lists the `others`. Returns how many those are.
#[inline(never)]
fn draw_faint<const BY_SPEED: bool>(
    buffer: &mut LightBuffer,
    run: &[Particle],
    lens: Lens<BY_SPEED>,
    table: &FaintTable,
    others: &mut [u8; RUN],
) -> usize {
    let (mut plot, mut count) = (buffer.plotter(), 0);
    for (index, body) in run.iter().enumerate() {
        let (place, look) = lens.see(body);
        let light = &table[look.kind()];
        // Without a branch, which could not be predicted.
        others[count % RUN] = index as u8;
        count += light[3] as usize | usize::from(body.mass >= lens.heavy_mass);
        plot(place, light);
    }
    count
}

#[inline(never)]
fn draw_sharp<'a, const BY_SPEED: bool>(
    buffer: &mut LightBuffer,
    bodies: impl Iterator<Item = &'a Particle>,
    lens: Lens<BY_SPEED>,
    lighting: &Lighting,
    shot: &Shot,
    black_holes: &mut Vec<BlackHole>,
) {
    for body in bodies {
        let ([x, y], look) = lens.see(body);
        let (Ok(x), Ok(y)) = (i32::try_from(x as i64), i32::try_from(y as i64)) else {
            continue;
        };
        if look.magnitude == Appearance::BLACK_HOLE.magnitude && black_holes.len() < MAX_BLACK_HOLES
        {
            let place = Vec2::new(x as f32, y as f32) / 256.0 - CELL as f32;
            black_holes.push(BlackHole {
                place,
                mass: body.mass,
            });
            continue;
        }
        let (x, y, colour) = (x as u32, y as u32, lighting.palette.colour(look.hue));
        match lighting.light[look.magnitude] {
            light @ ..=POINT_LIGHT => buffer.splat(x, y, colour, light as i16),
            light => draw_bright(buffer, x, y, colour, light),
        }
        if body.mass >= shot.heavy_mass {
            draw_heavy(buffer, x, y, colour, body.mass, shot);
        }
    }
}

/// A disc of as many of `points` as the light calls for, and at least enough to look round.
#[inline(never)]
fn draw_bright(buffer: &mut LightBuffer, x: u32, y: u32, colour: i16x8, light: u32) {
    if !buffer.is_near(x, y, 8) {
        return;
    }
    let count = (2 + light as usize / (POINT_LIGHT / 2) as usize).min(MAX_POINTS);
    let part = (light / count as u32).min(POINT_LIGHT) as i16;
    for &[right, down] in &POINTS[..count] {
        buffer.splat(
            x.wrapping_add_signed(right),
            y.wrapping_add_signed(down),
            colour,
            part,
        );
    }
}

/// A bright core with four rays.
#[cold]
fn draw_heavy(buffer: &mut LightBuffer, x: u32, y: u32, colour: i16x8, mass: f64, shot: &Shot) {
    let radius = (mass / shot.heavy_mass).sqrt().sqrt().min(MAX_HEAVY_RADIUS);
    let radius = (radius * HEAVY_SIZE * shot.home_scale).max(radius);
    let (core_reach, reach) = ((4.0 * radius) as i32, (12.0 * radius) as i32);
    if !buffer.is_near(x, y, reach as usize) {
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
            buffer.splat(
                x.wrapping_add_signed(256 * right),
                y.wrapping_add_signed(256 * down),
                colour,
                (light * shot.exposure) as i16,
            );
        }
    }
}
