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

/// Checks over the next `steps` steps that there is an event for each, that it is legal, that
/// seeking gives the position that replaying does, and that going back undoes going forward. If it
/// has fewer steps, it has to stop where `is_an_end` allows.
pub fn check_solver<P: Position + PartialEq>(
    solver: &(dyn Solver<P> + 'static),
    steps: usize,
    is_legal: impl Fn(&P, P::Event) -> bool,
    is_an_end: impl Fn(&P) -> bool,
) {
    let mut events = Vec::new();
    let mut emitting = dyn_clone::clone_box(solver);
    emitting.emit(steps, &mut events);
    assert!(events.len() == steps || emitting.is_finished(), "it stopped short of its end");
    assert_eq!(
        events.len() as Step,
        dyn_clone::clone_box(solver).skip(steps as Step),
        "events and steps"
    );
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
    assert_eq!(emitting.position(), position);
    assert!(events.len() == steps || is_an_end(&position), "it ended in {position:?}");
}

#[cfg(test)]
mod tests {
    use super::check_solver;
    use crate::puzzle::Recording;
    use crate::puzzle::hanoi::{Peg, Pegs};

    #[test]
    #[should_panic(expected = "it ended in")]
    fn a_solver_that_emits_nothing_fails_the_check() {
        let idle = Recording::new(Pegs::tower(3, Peg::A), Vec::new());
        check_solver(&idle, 7, |_, _| true, |pegs| pegs.tower_peg() == Some(Peg::C));
    }
}
