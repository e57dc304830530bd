//! Cells for bodies that no step has put in order yet.

use glam::DVec2;

use super::cells::Cell;
use super::cost::Burden;
use super::scale::Scale;
use super::square::Square;
use crate::nbody::input::{Input, MAX_HEAVY};

/// Room for a crowd of newcomers is made by a sample of this many.
const SAMPLE: usize = 4096;

/// The cells of `input`, divided further where many bodies have been added since its last step.
pub fn make_room(input: Input) -> Vec<Cell> {
    let known: u32 = input.cells.iter().map(|cell| cell.count).sum();
    let newcomers = &input.particles[known as usize..];
    let world = [Cell {
        square: Square::WORLD,
        ..Cell::default()
    }];
    let cells = match input.cells {
        [] => &world,
        // Heavy bodies come after the cells in every step.
        cells if newcomers.len() <= MAX_HEAVY => return cells.into(),
        cells => cells,
    };
    let (scale, stride) = (Scale::of(input), (newcomers.len() / SAMPLE) | 1);
    let sample: Vec<_> = newcomers
        .iter()
        .step_by(stride)
        .map(|body| scale.position(body))
        .collect();
    let is_too_large = |level, sampled: usize| {
        Burden::alone(level, (sampled * stride) as f64).oversize(input.particles.len()) > 1.0
    };
    let mut divided = Vec::new();
    for &cell in cells {
        divide(cell, &sample, &is_too_large, &mut divided);
    }
    divided
}

fn divide(
    cell: Cell,
    sample: &[DVec2],
    is_too_large: &impl Fn(u32, usize) -> bool,
    cells: &mut Vec<Cell>,
) {
    let mut inside = sample.to_vec();
    inside.retain(|&position| cell.square.contains(position));
    if !is_too_large(cell.square.level, inside.len()) {
        return cells.push(cell);
    }
    for quarter in cell.quarters() {
        divide(quarter, &inside, is_too_large, cells);
    }
}
