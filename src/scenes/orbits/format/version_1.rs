//! The layout of version 1 saves. It is frozen: people's links depend on it.
//!
//! They hold an integrator in mid-step and not the bodies, so the two polynomials that give the
//! bodies are frozen here as well.

use crate::runtime::document::{Record, Value};
use crate::runtime::save::from_bytes;
use crate::view::{Colour, CssColour};
use glam::DVec2;
use serde::Deserialize;

#[derive(Deserialize)]
struct Save {
    paused: bool,
    owed: f64,
    source: Source,
    g: f64,
    time: f64,
    integrator_started: f64,
    backwards: bool,
    _work: u64,
    integrator: Integrator,
    /// In order of id.
    labels: Vec<(u32, Label)>,
    _next_id: u32,
    /// `x, y, radius, warp, mass`.
    scales: [f64; 5],
    dated: bool,
    warp: f64,
    _step_end: Option<(f64, u64)>,
    follows: Option<u32>,
    view_offset: [f64; 2],
    view_radius: f64,
}

#[derive(Deserialize)]
enum Source {
    Preset(String),
    File {
        g: f64,
        bodies: Vec<(Body, Label)>,
        _view_radius: Option<f64>,
        _warp: Option<f64>,
        _dated: bool,
    },
}

#[derive(Deserialize)]
enum Integrator {
    Waiting(Vec<(u32, Body)>),
    Collocation {
        tracks: Vec<Track>,
        start: [f64; 2],
        step: f64,
        _longest_step: f64,
    },
    Hermite(Vec<HermiteBody>, #[allow(dead_code)] f64),
}

#[derive(Clone, Copy, Deserialize)]
struct Body {
    position: [f64; 2],
    velocity: [f64; 2],
    mass: f64,
    radius: f64,
}

/// A name and its red, green and blue.
type Label = (String, [u8; 3]);

#[derive(Deserialize)]
struct Track {
    id: u32,
    body: Body,
    rounding: [f64; 2],
    /// Its x and y at each node.
    acceleration: [[f64; 8]; 2],
}

#[derive(Deserialize)]
struct HermiteBody {
    id: u32,
    body: Body,
    time: f64,
    _schedule: (f64, u8, bool),
    /// The acceleration and its first three derivatives.
    derivatives: [[f64; 2]; 4],
    _calmest: f64,
}

pub fn upgrade(bytes: &[u8]) -> Option<Record> {
    let save: Save = from_bytes(bytes)?;
    let sign = if save.backwards { -1.0 } else { 1.0 };
    let bodies = save
        .integrator
        .bodies((save.time - save.integrator_started) * sign);
    let bodies = bodies.into_iter().map(|(id, mut body)| {
        body.velocity = body.velocity.map(|part| part * sign);
        let label = save.labels.binary_search_by_key(&id, |entry| entry.0).ok();
        body.keys(label.map(|index| &save.labels[index].1))
            .with("id", id)
    });
    let scales = Record::of_numbers(&["x", "y", "radius", "warp", "mass"], &save.scales);
    let (preset, start) = match &save.source {
        Source::Preset(name) => (Some(name.replace("-triangle", "")), None),
        Source::File { g, bodies, .. } => {
            let bodies = bodies.iter().map(|(body, label)| body.keys(Some(label)));
            let start = Record::default()
                .with("G", *g)
                .with("scales", scales.clone());
            (None, Some(start.with("bodies", bodies.collect::<Value>())))
        }
    };
    let moment = Record::of_numbers(&["G", "time", "warp"], &[save.g, save.time, save.warp])
        .with("basedOn", preset)
        .with("dated", save.dated)
        .with("scales", scales)
        .with("follow", save.follows)
        .with("centre", Record::of_numbers(&["x", "y"], &save.view_offset))
        .with("viewRadius", save.view_radius)
        .with("bodies", bodies.collect::<Value>());
    let contents = Record::default()
        .with("moment", moment)
        .with("start", start);
    Some(contents.with("paused", save.paused).with("owed", save.owed))
}

impl Body {
    fn keys(&self, label: Option<&Label>) -> Record {
        let colour = label.map(|(_, rgb)| CssColour::from(Colour::rgb(*rgb)));
        Record::of_numbers(&["x", "y"], &self.position)
            .and(Record::of_numbers(&["vx", "vy"], &self.velocity))
            .with("mass", self.mass)
            .with("radius", self.radius)
            .with("name", label.map(|(name, _)| name.as_str()))
            .with("colour", colour.as_ref())
    }

    fn moved(self, position: DVec2, velocity: DVec2) -> Self {
        Self {
            position: position.into(),
            velocity: velocity.into(),
            ..self
        }
    }
}

impl Integrator {
    /// Each id and body, `elapsed` after the integrator started.
    fn bodies(&self, elapsed: f64) -> Vec<(u32, Body)> {
        match self {
            Self::Waiting(bodies) => bodies.clone(),
            Self::Collocation {
                tracks,
                start,
                step,
                ..
            } => {
                let into_step = (elapsed - start[0] - start[1]).max(0.0).min(*step);
                let weights = gauss_weights(into_step / step.max(1e-60));
                let sample = |track: &Track| (track.id, track.after(into_step, *step, &weights));
                tracks.iter().map(sample).collect()
            }
            Self::Hermite(bodies, _) => bodies.iter().map(|b| (b.id, b.at(elapsed))).collect(),
        }
    }
}

impl Track {
    fn after(&self, time: f64, step: f64, [for_position, for_velocity]: &[[f64; 8]; 2]) -> Body {
        let integral = |weights: &[f64; 8]| {
            let term = |j: usize| DVec2::from(self.acceleration.map(|axis| axis[j])) * weights[j];
            (0..8).map(term).sum::<DVec2>() * step
        };
        let velocity = DVec2::from(self.body.velocity);
        let moved = velocity * time + integral(for_position) * step + DVec2::from(self.rounding);
        let position = DVec2::from(self.body.position) + moved;
        self.body.moved(position, velocity + integral(for_velocity))
    }
}

impl HermiteBody {
    fn at(&self, time: f64) -> Body {
        let t = time - self.time;
        let [t2, t3, t4, t5] = [t * 0.5, t * (1.0 / 3.0), t * 0.25, t * 0.2];
        let [x, v] = [self.body.position, self.body.velocity].map(DVec2::from);
        let [a, j, s, c] = self.derivatives.map(DVec2::from);
        let position = x + (v + (a + (j + (s + c * t5) * t4) * t3) * t2) * t;
        (self.body).moved(position, v + (a + (j + (s + c * t4) * t3) * t2) * t)
    }
}

/// What the acceleration at each Gauss–Legendre node adds to the position and to the velocity, a
/// `part` of the way through a step.
fn gauss_weights(part: f64) -> [[f64; 8]; 2] {
    #[rustfmt::skip]
    const NODES: [f64; 8] = [
        0.019855071751231884, 0.10166676129318664, 0.2372337950418355, 0.4082826787521751,
        0.591717321247825, 0.7627662049581645, 0.8983332387068134, 0.9801449282487681,
    ];
    #[rustfmt::skip]
    const HALF_QUADRATURE: [f64; 4] = [
        0.05061426814518813, 0.11119051722668724, 0.15685332293894363, 0.181341891689181,
    ];
    let vanishing = |j: usize, time: f64| -> f64 {
        let others = (0..8).filter(|&k| k != j);
        others.map(|k| time - NODES[k]).product()
    };
    let [mut position, mut velocity] = [[0.0; 8]; 2];
    for j in 0..8 {
        for k in 0..8 {
            let basis = vanishing(j, part * NODES[k]) / vanishing(j, NODES[j]);
            let slice = part * HALF_QUADRATURE[k.min(7 - k)] * basis;
            velocity[j] += slice;
            position[j] += slice * part * NODES[7 - k];
        }
    }
    [position, velocity]
}
