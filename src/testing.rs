//! Helpers that the unit tests share.

use proptest::test_runner::{Config, RngSeed};

use crate::puzzle::{Position, Solver, Step};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1883), failure_persistence: None, ..Config::default() }
}

/// The rows of a tab-separated table, without its header.
pub fn table(text: &str) -> impl Iterator<Item = Vec<&str>> {
    text.lines().skip(1).map(|line| line.split('\t').collect())
}

/// Checks over the next `steps` steps that each event is legal, that seeking gives the position
/// that replaying does, and that going back undoes going forward.
pub fn check_solver<P: Position + PartialEq>(
    solver: &(dyn Solver<P> + 'static),
    steps: usize,
    is_legal: impl Fn(&P, P::Event) -> bool,
) {
    let mut events = Vec::new();
    dyn_clone::clone_box(solver).emit(steps, &mut events);
    let mut position = solver.position();
    for (taken, &event) in (1 as Step..).zip(&events) {
        assert!(is_legal(&position, event), "{event:?} in {position:?}");
        let before = position.clone();
        position.apply(event);
        let mut undone = position.clone();
        undone.revert(event);
        assert_eq!(undone, before);
        let mut sought = dyn_clone::clone_box(solver);
        assert_eq!(sought.skip(taken), taken);
        assert_eq!(sought.position(), position);
    }
}
