//! Splits the softened law into Gaussians, which can be convolved one axis at a time.
//!
//! (d² + ε²)^-1.5 is the integral of 4/√π t³ exp(-t² (d² + ε²)) over ln t. The trapezoidal rule, with
//! widths √2 apart, gives that to 0.003%. Each level takes two terms. Lengths are in its node spacing.

use std::array::from_fn;
use std::f64::consts::{FRAC_2_SQRT_PI, LN_2, PI, SQRT_2};
use std::sync::LazyLock;

use super::transfer;

/// The softening length, in the spacing of the finest level.
pub const SOFTENING_NODES: f64 = 3.5;
/// The standard deviations of a level's two Gaussians.
const WIDTHS: [f64; 2] = [SQRT_2, 2.0];
/// The finest level also stands for all narrower terms. These widths and weights are the least-squares
/// fit to that sum, relative to the whole force, and miss it by at most 0.06% of that.
const FINEST: [(f64, f64); 2] = [(1.315, 0.004_527_3), (1.98, 0.008_116_4)];
/// How many nodes to either side a convolution takes in, for the wider one.
pub const REACH: usize = 7;
/// Beyond this, the levels below give less than 0.1% of a pair's force.
pub const PAIR_RANGE: f64 = 32.0 / 7.0;
/// The length of the polynomial that stands for the levels above, within that range.
pub const TERMS: usize = 7;

/// One Gaussian as two filters, from the middle outwards: itself, and the distance times it.
#[derive(Clone, Copy)]
pub struct Taps<const N: usize> {
    pub even: [f32; N],
    pub odd: [f32; N],
}

/// The part of the law that one level sums.
pub struct Kernel {
    pub narrow: Taps<6>,
    pub wide: Taps<{ REACH + 1 }>,
    /// ε².
    pub softening: f32,
    /// This level and all above it together, as a polynomial in d², highest power first.
    pub smooth: [f32; TERMS],
}

impl Kernel {
    /// What the levels below this one give to the force at d² = `squared`, over d.
    pub fn short_range(&self, squared: f64) -> f64 {
        let terms = self.smooth.iter();
        let smooth = terms.fold(0.0, |sum, &term| sum * squared + f64::from(term));
        let softened = squared + f64::from(self.softening);
        1.0 / (softened * softened.sqrt()) - smooth
    }
}

/// The kernel of `level`.
pub fn kernel(level: u32) -> &'static Kernel {
    static KERNELS: LazyLock<Vec<Kernel>> = LazyLock::new(|| {
        // Transfers further down than this no longer change the filters.
        let fits = [1, 2].map(|depth| (fit(WIDTHS[0], depth), fit(WIDTHS[1], depth)));
        let kernel = |level: usize| {
            let softening = libm::scalbn(SOFTENING_NODES * SOFTENING_NODES, -2 * level as i32);
            let ((narrow, wide), weights) = match level {
                0 => (
                    (fit(FINEST[0].0, 0), fit(FINEST[1].0, 0)),
                    FINEST.map(|(_, weight)| weight),
                ),
                _ => (
                    fits[level.min(2) - 1],
                    WIDTHS.map(|width| term(width, softening)),
                ),
            };
            Kernel {
                narrow: narrow.weighted(weights[0]),
                wide: wide.weighted(weights[1]),
                softening: softening as f32,
                smooth: polynomial(|squared| {
                    let widths = std::iter::successors(Some(SQRT_2), |width| Some(width * SQRT_2));
                    let terms = widths
                        .take(20)
                        .map(|width| term(width, softening + squared));
                    terms.sum()
                }),
            }
        };
        (0..=41).map(kernel).collect()
    });
    &KERNELS[level as usize]
}

/// The term of the sum with that `width`, where d² + ε² is `squared`.
fn term(width: f64, squared: f64) -> f64 {
    let t = 1.0 / (SQRT_2 * width);
    LN_2 * FRAC_2_SQRT_PI * t * t * t * libm::exp(-t * t * squared)
}

impl<const N: usize> Taps<N> {
    fn weighted(self, weight: f64) -> Self {
        Self {
            odd: self.odd.map(|tap| tap * weight as f32),
            ..self
        }
    }
}

/// The filters that give a Gaussian of `width` with the least squared error, between bodies whose
/// mass has come through the spline and `depth` restrictions: an optimal influence function, of
/// limited reach. The integrals are taken over wavenumbers.
fn fit<const N: usize>(width: f64, depth: usize) -> Taps<N> {
    const SAMPLES: usize = 32;
    let response_squared = |k: f64| {
        let sinc = libm::sin(k / 2.0) / (k / 2.0);
        let corrections = (1..=depth).map(|level| transfer::correction(k / f64::from(1 << level)));
        libm::pow(libm::pow(sinc, 4.0) * corrections.product::<f64>(), 2.0)
    };
    let solve = |wave: fn(f64) -> f64, spectrum: &dyn Fn(f64) -> f64| {
        let mut equations = [([0.0; N], 0.0); N];
        for k in (0..SAMPLES).map(|sample| PI * (sample as f64 + 0.5) / SAMPLES as f64) {
            let aliases = [-2.0, -1.0, 0.0, 1.0].map(|turns| k + 2.0 * PI * turns);
            let power: f64 = aliases.map(response_squared).iter().sum();
            let wanted: f64 = aliases
                .map(|k| response_squared(k) * spectrum(k))
                .iter()
                .sum();
            let waves: [f64; N] = from_fn(|tap| wave(k * tap as f64) * (1 + tap.min(1)) as f64);
            for ((row, right), own) in equations.iter_mut().zip(waves) {
                *row = from_fn(|tap| row[tap] + own * waves[tap] * power * power);
                *right += own * wanted;
            }
        }
        eliminate(equations).map(|tap| tap as f32)
    };
    let gaussian = |k: f64| (2.0 * PI).sqrt() * width * libm::exp(-0.5 * width * width * k * k);
    Taps {
        even: solve(libm::cos, &gaussian),
        odd: solve(libm::sin, &|k| width * width * k * gaussian(k)),
    }
}

/// The polynomial that meets `function` of d² at the Chebyshev nodes of the pairs' range.
fn polynomial(function: impl Fn(f64) -> f64) -> [f32; TERMS] {
    let mut powers = eliminate(from_fn(|node| {
        let part = 0.5 + 0.5 * libm::cos(PI * (node as f64 + 0.5) / TERMS as f64);
        let squared = part * PAIR_RANGE * PAIR_RANGE;
        let row = from_fn(|power| libm::pow(squared, power as f64));
        (row, function(squared))
    }));
    powers.reverse();
    powers.map(|coefficient| coefficient as f32)
}

/// Gauss-Jordan elimination, which these systems allow without pivoting. An unknown that no
/// equation mentions, as the middle of an odd filter, is zero.
fn eliminate<const N: usize>(mut equations: [([f64; N], f64); N]) -> [f64; N] {
    for unknown in 0..N {
        let (row, right) = equations[unknown];
        if row[unknown] == 0.0 {
            continue;
        }
        let pivot = (row.map(|value| value / row[unknown]), right / row[unknown]);
        for (row, right) in &mut equations {
            let factor = row[unknown];
            *row = from_fn(|column| row[column] - factor * pivot.0[column]);
            *right -= factor * pivot.1;
        }
        equations[unknown] = pivot;
    }
    equations.map(|(_, value)| value)
}
