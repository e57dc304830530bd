//! Taylor series of the softened potential, to fourth order, four at a time.
//!
//! A symmetric tensor of order n is an array of n + 1 components, from xⁿ to yⁿ. Lengths are in
//! units of the cell's radius, so that no power of a distance can leave the range of an `f32`.

use std::array::from_fn;

use wide::f32x4;

use crate::nbody::block::{spread, sum};

type Tensor<const N: usize> = [f32x4; N];

/// Σ m xᵃ yᵇ / a! b! about the centre of mass, where the first order vanishes.
#[derive(Clone, Copy, Default)]
pub struct Moments {
    pub mass: f32x4,
    second: Tensor<3>,
    third: Tensor<4>,
}

/// The acceleration at a cell's centre, and its derivatives.
#[derive(Clone, Copy, Default)]
pub struct Field {
    pub acceleration: Tensor<2>,
    second: Tensor<3>,
    third: Tensor<4>,
    fourth: Tensor<5>,
}

impl Moments {
    /// A point mass at the centre.
    #[inline]
    pub fn point(mass: f32x4) -> Self {
        Self {
            mass,
            ..Self::default()
        }
    }

    /// Adds point masses at `x, y`.
    #[inline]
    pub fn add_points(&mut self, mass: f32x4, x: f32x4, y: f32x4) {
        let (second, third) = powers(x, y);
        self.mass += mass;
        add(&mut self.second, scaled(second, mass));
        add(&mut self.third, scaled(third, mass));
    }

    /// The moments in a parent in which these cells lie at `x, y` and have radius `size`.
    #[inline]
    pub fn shifted(&self, x: f32x4, y: f32x4, size: f32x4) -> Self {
        let [xx, xy, yy] = scaled(self.second, size * size);
        let mut shifted = Self {
            mass: f32x4::ZERO,
            second: [xx, xy, yy],
            third: [xx * x, xx * y + xy * x, xy * y + yy * x, yy * y],
        };
        add(&mut shifted.third, scaled(self.third, size * size * size));
        shifted.add_points(self.mass, x, y);
        shifted
    }

    /// Sets `lane` to the sum of the lanes of `parts`.
    #[inline]
    pub fn collect(&mut self, lane: usize, parts: &Self) {
        self.mass.as_mut_array()[lane] = sum(parts.mass);
        add_sums(&mut self.second, lane, &parts.second);
        add_sums(&mut self.third, lane, &parts.third);
    }

    #[inline]
    pub fn spread(&self, lane: usize) -> Self {
        Self {
            mass: spread(&self.mass, lane),
            second: spread_all(&self.second, lane),
            third: spread_all(&self.third, lane),
        }
    }
}

impl Field {
    /// The acceleration at `x, y`.
    #[inline]
    pub fn at(&self, x: f32x4, y: f32x4) -> Tensor<2> {
        let (second, third) = powers(x, y);
        let mut pull = self.acceleration;
        add(&mut pull, contract(&self.second, &[x, y]));
        add(&mut pull, contract(&self.third, &second));
        add(&mut pull, contract(&self.fourth, &third));
        pull
    }

    /// Takes over the field of a `parent` in which these cells lie at `x, y` and have radius `size`.
    #[inline]
    pub fn inherit(&mut self, parent: &Self, x: f32x4, y: f32x4, size: f32x4) {
        let (mut second, mut third) = (parent.second, parent.third);
        add(&mut second, contract(&parent.third, &[x, y]));
        add(&mut second, contract(&parent.fourth, &powers(x, y).0));
        add(&mut third, contract(&parent.fourth, &[x, y]));
        add(&mut self.acceleration, parent.at(x, y));
        add(&mut self.second, scaled(second, size));
        add(&mut self.third, scaled(third, size * size));
        add(&mut self.fourth, scaled(parent.fourth, size * size * size));
    }

    /// Adds the sum of the lanes of `parts` to `lane`.
    #[inline]
    pub fn collect(&mut self, lane: usize, parts: &Self) {
        add_sums(&mut self.acceleration, lane, &parts.acceleration);
        add_sums(&mut self.second, lane, &parts.second);
        add_sums(&mut self.third, lane, &parts.third);
        add_sums(&mut self.fourth, lane, &parts.fourth);
    }

    #[inline]
    pub fn spread(&self, lane: usize) -> Self {
        Self {
            acceleration: spread_all(&self.acceleration, lane),
            second: spread_all(&self.second, lane),
            third: spread_all(&self.third, lane),
            fourth: spread_all(&self.fourth, lane),
        }
    }

    /// Adds the pull of `source`. The sizes are radii over the distance, and `strength` is one
    /// over its square. Negating all three gives the pull across the opposite offset.
    #[inline(always)]
    pub fn add_source(
        &mut self,
        slopes: &Slopes,
        source: &Moments,
        strength: f32x4,
        size: f32x4,
        source_size: f32x4,
    ) {
        let mass = source.mass * strength;
        let second_strength = strength * (source_size * source_size);
        let second = scaled(source.second, second_strength);

        let mut pull = scaled(slopes.first, mass);
        add(&mut pull, contract(&slopes.third, &second));
        add(
            &mut pull,
            scaled(
                contract(&slopes.fourth, &source.third),
                -(second_strength * source_size),
            ),
        );
        add(&mut self.acceleration, pull);

        let mut tide = scaled(slopes.second, mass);
        add(&mut tide, contract(&slopes.fourth, &second));
        add(&mut self.second, scaled(tide, size));

        let third_mass = mass * (size * size);
        add(&mut self.third, scaled(slopes.third, third_mass));
        add(&mut self.fourth, scaled(slopes.fourth, third_mass * size));
    }
}

/// The derivatives of one over the softened distance, where that distance is 1.
pub struct Slopes {
    first: Tensor<2>,
    second: Tensor<3>,
    third: Tensor<4>,
    fourth: Tensor<5>,
}

impl Slopes {
    /// At the offset `x, y` from the source.
    #[inline(always)]
    pub fn new(x: f32x4, y: f32x4) -> Self {
        let (xx, xy, yy) = (x * x, x * y, y * y);
        let (x3, y3) = (3.0 - xx * 15.0, 3.0 - yy * 15.0);
        let (x4, y4) = (xx * 105.0 - 45.0, yy * 105.0 - 45.0);
        Self {
            first: [-x, -y],
            second: [xx * 3.0 - 1.0, xy * 3.0, yy * 3.0 - 1.0],
            third: [x * (x3 + 6.0), y * x3, x * y3, y * (y3 + 6.0)],
            fourth: [
                xx * (x4 - 45.0) + 9.0,
                xy * x4,
                yy * (x4 + 30.0) + x3,
                xy * y4,
                yy * (y4 - 45.0) + 9.0,
            ],
        }
    }
}

/// xᵃ yᵇ / a! b! of the second and the third order.
#[inline(always)]
fn powers(x: f32x4, y: f32x4) -> (Tensor<3>, Tensor<4>) {
    let (xx, yy) = (x * x * 0.5, y * y * 0.5);
    let third = 1.0 / 3.0;
    (
        [xx, x * y, yy],
        [xx * x * third, xx * y, yy * x, yy * y * third],
    )
}

/// Sums `high` against `low`, which leaves a tensor of the difference of their orders.
#[inline(always)]
fn contract<const H: usize, const L: usize, const N: usize>(
    high: &Tensor<H>,
    low: &Tensor<L>,
) -> Tensor<N> {
    const { assert!(H + 1 == L + N) };
    from_fn(|i| (1..L).fold(high[i] * low[0], |total, k| total + high[i + k] * low[k]))
}

#[inline(always)]
fn scaled<const N: usize>(tensor: Tensor<N>, factor: f32x4) -> Tensor<N> {
    from_fn(|i| tensor[i] * factor)
}

#[inline(always)]
fn add<const N: usize>(total: &mut Tensor<N>, term: Tensor<N>) {
    *total = from_fn(|i| total[i] + term[i]);
}

#[inline(always)]
fn add_sums<const N: usize>(total: &mut Tensor<N>, lane: usize, parts: &Tensor<N>) {
    for (total, &parts) in total.iter_mut().zip(parts) {
        total.as_mut_array()[lane] += sum(parts);
    }
}

#[inline(always)]
fn spread_all<const N: usize>(tensor: &Tensor<N>, lane: usize) -> Tensor<N> {
    from_fn(|i| spread(&tensor[i], lane))
}
