//! The polynomial through eight Gauss–Legendre nodes of a step, and its integrals.
//! Time is measured in steps, from 0 to 1.

use crate::orbital::lanes::Vector;
use wide::{f64x2, f64x8};

/// The nodes in a step.
pub const STAGES: usize = 8;

/// One number for each node.
pub type Stages = [f64; STAGES];

/// The x, y and z of a vector at each node.
pub type NodeVector = [Stages; 3];

/// `table[j][i]`: what the value at node `j` adds to result `i`.
pub type Table = [Stages; STAGES];

/// Where the nodes lie.
pub const NODES: Stages = [
    0.019855071751231884,
    0.10166676129318664,
    0.2372337950418355,
    0.4082826787521751,
    0.591717321247825,
    0.7627662049581645,
    0.8983332387068134,
    0.9801449282487681,
];

const QUADRATURE: Stages = [
    0.05061426814518813,
    0.11119051722668724,
    0.15685332293894363,
    0.181341891689181,
    0.181341891689181,
    0.15685332293894363,
    0.11119051722668724,
    0.05061426814518813,
];

/// What the acceleration at each node adds to the motion at some moment.
#[derive(Clone, Copy)]
pub struct Weights {
    /// To be multiplied by the step.
    pub velocity: Stages,
    /// To be multiplied by the step squared.
    pub position: Stages,
}

/// The weights at the end of a step, where the method is of order 16.
pub const AT_END: Weights = Weights::exactly_at(1.0);
/// The weights at the last node.
pub const AT_LAST_NODE: Weights = Weights::exactly_at(NODES[STAGES - 1]);

/// From accelerations to velocities, and to positions, at the nodes.
pub static INTEGRALS: [Table; 2] = {
    let mut tables = [[[0.0; STAGES]; STAGES]; 2];
    let mut cell = 0;
    while cell < STAGES * STAGES {
        let (j, i) = (cell / STAGES, cell % STAGES);
        let weights = Weights::exactly_at(NODES[i]);
        (tables[0][j][i], tables[1][j][i]) = (weights.velocity[j], weights.position[j]);
        cell += 1;
    }
    tables
};

impl Weights {
    /// The weights at `time`. Over that time, and over its square, they are polynomials of the same
    /// degree as the acceleration, so they can be interpolated between the nodes as it is.
    pub fn at(time: f64) -> Self {
        let basis = basis_at(time);
        let mut sums = [f64x8::ZERO; 2];
        for (node, weights) in AT_NODES.iter().enumerate() {
            let ratio = time / NODES[node];
            sums[0] += f64x8::from_array(weights.velocity) * (basis[node] * ratio);
            sums[1] += f64x8::from_array(weights.position) * (basis[node] * ratio * ratio);
        }
        Self {
            velocity: sums[0].to_array(),
            position: sums[1].to_array(),
        }
    }

    /// Integrates the polynomial up to `time`, by the quadrature that is exact for it.
    const fn exactly_at(time: f64) -> Self {
        let (mut velocity, mut position) = ([0.0; STAGES], [0.0; STAGES]);
        let mut cell = 0;
        while cell < STAGES * STAGES {
            let (j, k) = (cell / STAGES, cell % STAGES);
            let slice = time * QUADRATURE[k] * (vanishing(j, time * NODES[k]) / SCALES[j]);
            velocity[j] += slice;
            position[j] += slice * time * NODES[STAGES - 1 - k];
            cell += 1;
        }
        Self { velocity, position }
    }
}

/// What the value at each node adds to the polynomial at `time`.
pub fn basis_at(time: f64) -> Stages {
    lagrange(time)
}

/// The table that reads the polynomial off at eight other `times`.
pub fn resampling(times: f64x8) -> Table {
    lagrange(times).map(f64x8::to_array)
}

/// The rows of `table`, weighted by `values` and summed.
#[inline(always)]
pub fn transform(table: &Table, values: &Stages) -> f64x8 {
    let term = |j: usize| f64x8::from_array(table[j]) * values[j];
    (1..STAGES).fold(term(0), |sum, j| sum + term(j))
}

/// Two neighbouring nodes of a vector. Eight at once would not fit the processor's registers.
#[inline(always)]
pub fn couple(vector: &NodeVector, couple: usize) -> Vector<f64x2> {
    Vector::from_axes(|axis| f64x2::from_array(vector[axis].as_chunks().0[couple]))
}

/// Writes what [`couple`] reads.
#[inline(always)]
pub fn set_couple(vector: &mut NodeVector, couple: usize, Vector(lanes): Vector<f64x2>) {
    for axis in 0..3 {
        vector[axis].as_chunks_mut().0[couple] = lanes[axis].to_array();
    }
}

/// The sum of `values` times `weights`, in an order that is the same on every target.
#[inline(always)]
pub fn weigh(values: f64x8, weights: &Stages) -> f64 {
    let p = (values * f64x8::from_array(*weights)).to_array();
    ((p[0] + p[2]) + (p[4] + p[6])) + ((p[1] + p[3]) + (p[5] + p[7]))
}

/// Lagrange's basis: each is the product of the factors before its node and those after it.
#[inline(always)]
fn lagrange<T>(time: T) -> [T; STAGES]
where
    T: Copy + From<f64> + std::ops::Sub<Output = T> + std::ops::Mul<Output = T>,
{
    let mut basis = SCALES.map(|scale| T::from(1.0 / scale));
    let (mut before, mut after) = (T::from(1.0), T::from(1.0));
    for early in 0..STAGES {
        let late = STAGES - 1 - early;
        basis[early] = basis[early] * before;
        basis[late] = basis[late] * after;
        before = before * (time - NODES[early].into());
        after = after * (time - NODES[late].into());
    }
    basis
}

static AT_NODES: [Weights; STAGES] = {
    let mut weights = [AT_END; STAGES];
    let mut node = 0;
    while node < STAGES {
        weights[node] = Weights::exactly_at(NODES[node]);
        node += 1;
    }
    weights
};

const SCALES: Stages = {
    let mut scales = [0.0; STAGES];
    let mut j = 0;
    while j < STAGES {
        scales[j] = vanishing(j, NODES[j]);
        j += 1;
    }
    scales
};

/// The polynomial that is zero at every node but `node`.
const fn vanishing(node: usize, time: f64) -> f64 {
    let (mut product, mut k) = (1.0, 0);
    while k < STAGES {
        if k != node {
            product *= time - NODES[k];
        }
        k += 1;
    }
    product
}
