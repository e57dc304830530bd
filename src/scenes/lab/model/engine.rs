use std::cell::Cell;

use crate::physics::mechanics::Solver;

thread_local! {
    /// Working memory, which never affects a result. So one serves every world and each of its copies.
    static SOLVER: Cell<Option<Box<Solver>>> = const { Cell::new(None) };
}

/// Lends the solver to `work`. If that crashes, the next caller gets a new one.
pub fn with_solver(work: &mut dyn FnMut(&mut Solver)) {
    let mut solver = SOLVER.take().unwrap_or_default();
    work(&mut solver);
    SOLVER.set(Some(solver));
}
