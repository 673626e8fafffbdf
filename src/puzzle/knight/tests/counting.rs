//! Searches that go on after a tour, and that try the jumps in another order.

use super::{Strategy, *};
use crate::puzzle::Step;

const ALL: SearchOptions = SearchOptions { finds_all: true, ..SearchOptions::USUAL };

fn search(problem: Problem, strategy: Strategy, options: SearchOptions) -> Search {
    Search::new(&Tour::new(problem), Strategy { options, ..strategy })
}

fn tours(mut search: Search) -> Vec<Vec<Square>> {
    let mut tours = Vec::new();
    loop {
        if search.counters().tours > tours.len() as u64 {
            tours.push(search.latest_tour().collect());
        }
        if search.skip_to_a_tour(Step::MAX) == 0 {
            return tours;
        }
    }
}

/// As a textbook has it.
fn tours_by_recursion(tour: &mut Tour, order: JumpOrder, found: &mut Vec<Vec<Square>>) {
    if tour.is_solved() {
        found.push(tour.path().to_vec());
    }
    for jump in order.jumps() {
        let landing = tour.board().landing(tour.knight(), jump);
        if let Some(event) = landing.and_then(|square| tour.check(square).ok()) {
            tour.apply(event);
            tours_by_recursion(tour, order, found);
            tour.revert(event);
        }
    }
}

#[test]
fn the_counts_are_those_of_the_reference() {
    for row in table(include_str!("../../../../tests/data/knight-tour-counts.tsv")) {
        let [rows, cols, start_row, start_col] = [0, 1, 2, 3].map(|at| row[at].parse().unwrap());
        for (closed, expected) in [(false, row[4]), (true, row[5])] {
            let problem = problem(rows, cols, start_row, start_col, closed);
            let mut search = search(problem, Strategy::PRUNED, ALL);
            search.skip(Step::MAX);
            assert_eq!(search.counters().tours.to_string(), expected, "{problem:?}");
            let outcome = if expected == "0" { Outcome::Exhausted } else { Outcome::Solved };
            assert_eq!(search.outcome(), outcome);
        }
    }
}

#[test]
fn pruning_finds_the_very_tours_of_backtracking_in_order() {
    for problem in
        [problem(5, 5, 1, 1, false), problem(3, 10, 2, 2, true), problem(1, 1, 1, 1, false)]
    {
        let plain = tours(search(problem, Strategy::CLASSIC, ALL));
        assert!(!plain.is_empty());
        assert_eq!(tours(search(problem, Strategy::PRUNED, ALL)), plain);
    }
}

#[test]
fn the_step_after_a_tour_takes_its_last_square_back_and_can_be_undone() {
    let mut search = search(problem(3, 4, 1, 1, false), Strategy::CLASSIC, ALL);
    check_solver(&search, 1_000, is_legal, is_an_end);
    let mut events = Vec::new();
    search.emit(1_000, &mut events);
    let after_tours: Vec<_> = events.windows(2).filter(|pair| pair[0].completes).collect();
    assert_eq!(after_tours.len(), 2);
    assert!(after_tours.iter().all(|pair| !pair[1].enters && pair[1].square == pair[0].square));
}

#[test]
fn an_order_is_the_digits_1_to_8_once_each() {
    assert_eq!(JumpOrder::from_digits("12345678"), Some(JumpOrder::CLASSIC));
    assert_eq!(JumpOrder::from_digits("81726354").unwrap().to_string(), "81726354");
    for text in ["", "1234567", "123456781", "11345678", "01234567", "23456789", "1234567é"] {
        assert_eq!(JumpOrder::from_digits(text), None, "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn any_order_finds_the_tours_of_a_plain_recursion_in_that_order(
        (rows, cols) in prop::sample::select(vec![(3, 4), (4, 5), (7, 3), (3, 8)]),
        row in 1..=3u32,
        options in any_options(),
    ) {
        let problem = problem(rows, cols, row, 1, false);
        let options = SearchOptions { finds_all: true, ..options };
        let mut expected = Vec::new();
        tours_by_recursion(&mut Tour::new(problem), options.order, &mut expected);
        prop_assert_eq!(&tours(search(problem, Strategy::CLASSIC, options)), &expected);
        prop_assert_eq!(&tours(search(problem, Strategy::PRUNED, options)), &expected);
        prop_assert_eq!(tours(search(problem, Strategy::WARNSDORFF, options)).len(), expected.len());
    }

    /// The jump list asks the tests that give reasons, and a search of these boards asks the sieve.
    #[test]
    fn a_small_board_is_pruned_by_the_same_tests_as_any_other(
        (rows, cols) in prop::sample::select(vec![(3, 12), (10, 3), (5, 6), (6, 6), (7, 7), (8, 6), (4, 14)]),
        (row, col, closed) in (1..=3u32, 1..=3u32, any::<bool>()),
        skipped in 0..50_000u32,
    ) {
        let strategy = Strategy { options: ALL, ..Strategy::PRUNED };
        let mut search = search(problem(rows, cols, row, col, closed), strategy, ALL);
        search.skip(skipped.into());
        let mut tour = search.position();
        let mut events = Vec::new();
        search.emit(600, &mut events);
        for pair in events.windows(2) {
            tour.apply(pair[0]);
            let choices = Choices::of_search(&tour, strategy, Some(pair[0]), &[]);
            let foretold = choices.next().and_then(|choice| choice.landing);
            prop_assert_eq!(foretold, pair[1].enters.then_some(pair[1].square));
        }
    }
}
