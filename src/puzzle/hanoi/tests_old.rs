use std::collections::{HashMap, VecDeque};

use proptest::prelude::*;

use super::*;
use crate::puzzle::{Position, Solver, Step};
use crate::testing::{check_solver, seeded};

fn every_position(discs: u8) -> impl Iterator<Item = Pegs> {
    let digits = move |code: usize| (0..discs).map(move |at| code / 3usize.pow(at.into()) % 3);
    (0..3usize.pow(discs.into()))
        .map(move |code| Pegs::from_pegs(digits(code).map(|d| Peg::ALL[d])))
}

fn distances_from(start: Pegs) -> HashMap<Pegs, Step> {
    let mut distances = HashMap::from([(start, 0)]);
    let mut queue = VecDeque::from([start]);
    while let Some(here) = queue.pop_front() {
        for (from, to) in Peg::ALL.into_iter().flat_map(|a| Peg::ALL.map(|b| (a, b))) {
            let Ok(legal) = here.check(from, to) else { continue };
            let mut there = here;
            let distance = distances[&here] + 1;
            there.apply(legal);
            distances.entry(there).or_insert_with(|| {
                queue.push_back(there);
                distance
            });
        }
    }
    distances
}

fn pegs(letters: &str) -> Pegs {
    Pegs::from_pegs(letters.chars().filter_map(Peg::from_letter))
}

#[test]
fn plans_are_as_short_as_breadth_first_search() {
    for discs in 1..=5 {
        for start in every_position(discs) {
            for (goal, distance) in distances_from(start) {
                let plan = Plan::new(start, goal);
                assert_eq!(plan.moves(), distance, "{start} to {goal}");
                assert_eq!(plan.position_after(distance), goal);
            }
        }
    }
}

#[test]
fn a_tie_moves_the_largest_disc_once() {
    // Both routes take three moves.
    let plan = Plan::new(pegs("BA"), pegs("AB"));
    assert_eq!((plan.moves(), plan.times_moved(Disc(2), 3)), (3, 1));
    let plan = Plan::new(pegs("BBA"), pegs("AAB"));
    assert_eq!((plan.moves(), plan.times_moved(Disc(3), 5)), (5, 2));
}

#[test]
fn each_rule_is_named_when_broken() {
    let position = pegs("BAA");
    assert_eq!(position.check(Peg::C, Peg::A), Err(Breach::EmptyPeg(Peg::C)));
    assert_eq!(position.check(Peg::A, Peg::A), Err(Breach::SamePeg(Peg::A)));
    let too_large = Breach::LargerOnSmaller { larger: Disc(2), smaller: Disc(1) };
    assert_eq!(position.check(Peg::A, Peg::B), Err(too_large));
}

fn two_positions() -> impl Strategy<Value = (Pegs, Pegs)> {
    prop::collection::vec((0..3usize, 0..3usize), 1..=64).prop_map(|pairs| {
        let side = |pick: fn(&(usize, usize)) -> usize| {
            Pegs::from_pegs(pairs.iter().map(|pair| Peg::ALL[pick(pair)]))
        };
        (side(|pair| pair.0), side(|pair| pair.1))
    })
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn any_stretch_is_legal_seekable_and_reversible((start, goal) in two_positions(), at: Step) {
        let plan = Plan::new(start, goal);
        prop_assert_eq!(plan.position_after(plan.moves()), goal);
        for first in [0, at % (plan.moves() + 1), plan.moves().saturating_sub(40)] {
            let mut solver = Shortest::new(plan.clone());
            solver.skip(first);
            let is_legal = |pegs: &Pegs, event: Move| pegs.check(event.from, event.to) == Ok(event);
            check_solver(&solver, 70, is_legal, |pegs| *pegs == goal);
        }
    }

    #[test]
    fn the_discs_moves_add_up((start, goal) in two_positions(), at: Step) {
        let plan = Plan::new(start, goal);
        let done = at % (plan.moves() + 1);
        let total: Step = (1..=start.discs()).map(|d| plan.times_moved(Disc(d), done)).sum();
        prop_assert_eq!(total, done);
    }
}

/// The recursion as anybody would write it, noting the stack at every call, move and return.
fn recurse(call: Tower, stack: &mut Vec<Tower>, log: &mut Vec<(Activity, Vec<Tower>)>) {
    stack.push(call);
    log.push((Activity::Call, stack.clone()));
    if let Some(discs) = call.discs.checked_sub(1) {
        let spare = call.from.third(call.to);
        recurse(Tower { discs, from: call.from, to: spare }, stack, log);
        log.push((Activity::Move, stack.clone()));
        recurse(Tower { discs, from: spare, to: call.to }, stack, log);
    }
    log.push((Activity::Return, stack.clone()));
    stack.pop();
}

#[test]
fn the_stack_and_the_debugger_keys_match_plain_recursion() {
    for discs in 1..=6 {
        let root = Tower { discs, from: Peg::A, to: Peg::C };
        let mut log = Vec::new();
        recurse(root, &mut Vec::new(), &mut log);
        let last_fine = |step| Recursion::new(root, Moment { step, fine: 0 }).last_fine();
        let moments: Vec<_> = (0..=root.moves())
            .flat_map(|step| (0..=last_fine(step)).map(move |fine| Moment { step, fine }))
            .collect();
        assert_eq!(moments.len(), log.len());
        let return_from = |first: usize, depth: usize| {
            let ends = |&at: &usize| log[at].0 == Activity::Return && log[at].1.len() == depth;
            moments[(first..log.len()).find(ends).unwrap_or(log.len() - 1)]
        };
        for (at, (stop, stack)) in log.iter().enumerate() {
            let recursion = Recursion::new(root, moments[at]);
            let towers: Vec<_> = recursion.stack().iter().map(|call| call.tower).collect();
            assert_eq!((&recursion.activity(), &towers), (stop, stack), "{:?}", moments[at]);
            let (over, out) = match stop {
                Activity::Call => (return_from(at, stack.len()), return_from(at, stack.len())),
                Activity::Move => (return_from(at, stack.len() + 1), return_from(at, stack.len())),
                Activity::Return => {
                    (moments[(at + 1).min(log.len() - 1)], return_from(at, stack.len() - 1))
                }
            };
            assert_eq!((recursion.over(), recursion.out()), (over, out), "{:?}", moments[at]);
            if *stop == Activity::Move {
                let Tower { discs, from, to } = recursion.current();
                assert_eq!(root.nth_move(moments[at].step), Move { disc: Disc(discs), from, to });
            }
        }
    }
}

#[test]
fn the_last_move_of_64_discs_returns_through_every_call() {
    let root = Tower { discs: 64, from: Peg::A, to: Peg::C };
    let last = Recursion::new(root, Moment { step: root.moves(), fine: 0 });
    assert_eq!(last.stack().len(), 64);
    let end = Recursion::new(root, Moment { step: root.moves(), fine: u8::MAX });
    assert_eq!((end.activity(), end.current()), (Activity::Return, root));
}
