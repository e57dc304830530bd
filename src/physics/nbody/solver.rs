//! Runs the method that suits the bodies.

use glam::DVec2;

use super::block::{Output, SPARE, Scaled};
use super::choice::{Method, demands, likeliest};
use super::direct::Direct;
use super::input::{Answer, Input, Receiver};
use super::job::{Pace, finish};
use super::mesh::{Demands, Mesh};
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
            in_order: false,
            total_mass: particles.iter().map(|particle| particle.mass).sum(),
            softening: law.softening,
            lead: 0.0,
        };
        self.accelerations_of(asked, law.g, input)
    }

    pub(super) fn accelerations_of(
        &mut self,
        asked: Option<Method>,
        g: f64,
        input: Input,
    ) -> (Vec<DVec2>, Method) {
        let accelerations = vec![DVec2::ZERO; input.particles.len()];
        let mut list = List { g, accelerations };
        let method = finish(self.solve(asked, input, &mut list));
        (list.accelerations, method)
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
        let (method, demands) = match asked {
            Some(method) => (method, Demands::NONE),
            None => (likeliest(input), demands(input)),
        };
        if method == Method::Mesh {
            (self.tree, self.output) = Default::default();
            let mesh = self.mesh.get_or_insert_default();
            if mesh.survey(input, demands, pace).await {
                mesh.solve(input, receiver, pace).await;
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
        answers: impl Iterator<Item = Answer<'a>>,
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
