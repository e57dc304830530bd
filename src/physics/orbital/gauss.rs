//! The polynomial through eight Gauss–Legendre nodes of a step, and its integrals.
//! Time is measured in steps, from 0 to 1.

use wide::f64x8;

/// The nodes in a step.
pub const STAGES: usize = 8;

/// One number for each node.
pub type Stages = [f64; STAGES];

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

/// What the acceleration at each node adds to the velocity and the position at some moment.
pub struct Weights {
    /// To be multiplied by the step.
    pub velocity: Stages,
    /// To be multiplied by the step squared.
    pub position: Stages,
}

/// The weights at the end of a step, where the method is of order 16.
pub const AT_END: Weights = Weights::at(1.0);

/// `AT_NODES[j][i]`: what the acceleration at node `j` adds to the position at node `i`.
pub const AT_NODES: [Stages; STAGES] = {
    let mut table = [[0.0; STAGES]; STAGES];
    let mut cell = 0;
    while cell < STAGES * STAGES {
        let (j, i) = (cell / STAGES, cell % STAGES);
        table[j][i] = Weights::at(NODES[i]).position[j];
        cell += 1;
    }
    table
};

impl Weights {
    /// Integrates the polynomial up to `time`, by the quadrature that is exact for it.
    pub const fn at(time: f64) -> Self {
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

/// The table that [`transform`] needs to read the polynomial off at eight other `times`.
pub fn resampling(times: f64x8) -> [Stages; STAGES] {
    std::array::from_fn(|j| {
        let others = (0..STAGES).filter(|&k| k != j);
        let start = f64x8::splat(1.0 / SCALES[j]);
        let basis = others.fold(start, |product, k| product * (times - NODES[k]));
        basis.to_array()
    })
}

/// The rows of `table`, weighted by `values` and summed.
#[inline(always)]
pub fn transform(table: &[Stages; STAGES], values: &Stages) -> f64x8 {
    let term = |j: usize| f64x8::from_array(table[j]) * values[j];
    (1..STAGES).fold(term(0), |sum, j| sum + term(j))
}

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
