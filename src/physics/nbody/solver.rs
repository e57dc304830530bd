//! Runs the method that suits the bodies.

use glam::DVec2;

use super::block::{Output, SPARE, Scaled};
use super::choice::{Method, likeliest};
use super::direct::Direct;
use super::input::{Answer, Input, Receiver};
use super::job::{Pace, finish};
use super::mesh::{Cell, Mesh};
use super::particle::Particle;
use super::tree::Tree;
use crate::SoftenedGravity;

/// Finds accelerations. It keeps the buffers of the last method, and nothing that affects a result.
#[derive(Default)]
pub struct Solver {
    direct: Direct,
    tree: Tree,
    output: Output,
    mesh: Option<Box<Mesh>>,
}

impl Solver {
    /// The acceleration of each of `particles`, in their order, and the method that found it:
    /// the one `asked` for, or else the one that a step would use.
    pub fn accelerations(
        &mut self,
        asked: Option<Method>,
        law: SoftenedGravity,
        particles: &[Particle],
    ) -> (Vec<DVec2>, Method) {
        let input = Input {
            particles,
            capacity: particles.len(),
            cells: &[],
            total_mass: particles.iter().map(|particle| particle.mass).sum(),
            heavy_mass: f64::INFINITY,
            law,
            dt: 0.0,
            may_defer: false,
        };
        self.accelerations_of(asked, input)
    }

    pub(super) fn accelerations_of(
        &mut self,
        asked: Option<Method>,
        input: Input,
    ) -> (Vec<DVec2>, Method) {
        let accelerations = vec![DVec2::ZERO; input.particles.len()];
        let mut list = List {
            g: input.law.g,
            accelerations,
        };
        let method = finish(self.solve(asked, input, &mut list));
        (list.accelerations, method)
    }

    /// The cells by which the last answers were in order, if they came from the mesh.
    pub(super) fn cells(&self) -> &[Cell] {
        self.mesh.as_ref().map_or(&[], |mesh| mesh.cells())
    }

    pub(super) async fn solve(
        &mut self,
        asked: Option<Method>,
        input: Input<'_>,
        receiver: &mut impl Receiver,
    ) -> Method {
        let (count, pace) = (input.particles.len(), &mut Pace::default());
        if count == 0 {
            return Method::Direct;
        }
        let method = asked.unwrap_or_else(|| likeliest(input));
        if method == Method::Mesh {
            (self.tree, self.output) = Default::default();
            let mesh = self.mesh.get_or_insert_default();
            if mesh.solve(input, receiver, pace).await {
                return Method::Mesh;
            }
        }
        self.mesh = None;
        let (input, output) = (Scaled::new(input), &mut self.output);
        output.blocks.clear();
        output.indices.clear();
        let method = if method == Method::Direct {
            self.direct.solve(input, output, pace).await;
            Method::Direct
        } else {
            self.tree.solve(input, output, pace).await;
            Method::Tree
        };
        debug_assert_eq!(
            output
                .indices
                .as_flattened()
                .iter()
                .filter(|&&index| index != SPARE)
                .count(),
            count,
            "every body is in one block"
        );
        output.deliver(input, receiver, pace).await;
        method
    }
}

/// Accelerations in the order of the particles.
struct List {
    g: f64,
    accelerations: Vec<DVec2>,
}

impl Receiver for List {
    fn receive<'a, const REMEMBER: bool>(
        &mut self,
        unit: f64,
        _: Option<[DVec2; 2]>,
        answers: impl ExactSizeIterator<Item = Answer<'a>>,
    ) {
        for Answer {
            index,
            acceleration,
            ..
        } in answers
        {
            self.accelerations[index] = DVec2::from(acceleration.map(f64::from)) * (unit * self.g);
        }
    }
}
