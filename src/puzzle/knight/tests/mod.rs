mod branches;
mod counting;

use proptest::prelude::{Strategy as _, *};

use super::{Strategy, *};
use crate::puzzle::{History, Position, Solver};
use crate::testing::{check_solver, seeded, table};

fn problem(rows: u32, cols: u32, row: u32, col: u32, closed: bool) -> Problem {
    Problem { board: Board::new(rows, cols), start: Square::new(row - 1, col - 1), closed }
}

fn problems_on(board: Board, closed: bool) -> impl Iterator<Item = Problem> {
    board.squares().map(move |start| Problem { board, start, closed })
}

/// The opening position after these squares, each jump checked.
fn walk(problem: Problem, squares: impl IntoIterator<Item = Square>) -> Tour {
    let mut tour = Tour::new(problem);
    for square in squares {
        tour.apply(tour.check(square).unwrap_or_else(|broken| panic!("{problem:?}: {broken:?}")));
    }
    tour
}

fn finished(mut search: Search) -> Search {
    search.skip(50_000_000);
    assert_ne!(search.outcome(), Outcome::Running);
    search
}

fn is_legal(tour: &Tour, event: Event) -> bool {
    if event.enters {
        tour.check(event.square).is_ok()
    } else {
        tour.knight() == event.square && tour.path().len() > 1
    }
}

/// A tour, or the knight back on its start where there is none or no other.
fn is_an_end(tour: &Tour) -> bool {
    let is_spent = tour.problem().obstacle().is_some() || tour.counters().tours > 0;
    tour.is_solved() || (tour.path().len() == 1 && is_spent)
}

#[test]
fn the_existence_rules_match_the_reference_either_way_up() {
    for row in table(include_str!("../../../../tests/data/knight-existence.tsv")) {
        let board = Board::new(row[0].parse().unwrap(), row[1].parse().unwrap());
        let marks = row[3].chars().filter(|&mark| mark != '/');
        for (problem, mark) in problems_on(board, row[2] == "yes").zip(marks) {
            let turned = Problem {
                board: Board::new(board.cols, board.rows),
                start: Square::new(problem.start.col, problem.start.row),
                ..problem
            };
            assert_eq!(problem.obstacle().is_none(), mark == '1', "{problem:?}");
            assert_eq!(turned.obstacle(), problem.obstacle(), "{turned:?}");
        }
    }
}

#[test]
fn search_agrees_with_the_theorems_and_pruning_keeps_the_tour() {
    for (rows, cols) in (1..=5).flat_map(|rows| (rows..=24 / rows).map(move |cols| (rows, cols))) {
        let board = Board::new(rows, cols);
        for problem in problems_on(board, false).chain(problems_on(board, true)) {
            let run = |strategy| finished(Search::new(&Tour::new(problem), strategy));
            let plain = run(Strategy::CLASSIC);
            let pruned = run(Strategy::PRUNED);
            assert_eq!(plain.outcome() == Outcome::Solved, problem.obstacle().is_none());
            assert!(plain.path().eq(pruned.path()), "{problem:?}");
            assert_eq!(run(Strategy::WARNSDORFF).outcome(), plain.outcome(), "{problem:?}");
            assert_eq!(run(Strategy::GUIDED).outcome(), plain.outcome(), "{problem:?}");
        }
    }
}

#[test]
fn pruning_finishes_every_start_of_the_chessboard_in_few_placements() {
    for (closed, most) in [(false, 31_000), (true, 19_000)] {
        let mut placed = 0;
        for problem in problems_on(Board::new(8, 8), closed) {
            let search = finished(Search::new(&Tour::new(problem), Strategy::PRUNED));
            assert!(walk(problem, search.path().skip(1)).is_solved());
            placed += search.counters().placed;
        }
        assert!(placed < most, "{placed} placements");
    }
}

#[test]
fn every_impossible_problem_has_a_possible_neighbour() {
    let sides = || (1..=10).chain([255, 256]);
    for board in sides().flat_map(|rows| sides().map(move |cols| Board::new(rows, cols))) {
        let some = |closed| problems_on(board, closed).step_by(1 + board.area() / 100);
        for problem in some(false).chain(some(true)) {
            let nearest = problem.nearest_possible();
            assert!(nearest.obstacle().is_none() && nearest.board.longer_side() <= MAX_SIDE);
        }
    }
}

fn sweep(longest: u32, longest_narrow: u32) {
    for rows in 1..=longest {
        for cols in rows..=if rows <= 6 { longest_narrow } else { longest } {
            let board = Board::new(rows, cols);
            let closed = problems_on(board, true);
            let turned = [false, true]
                .into_iter()
                .flat_map(|closed| problems_on(Board::new(cols, rows), closed).step_by(7));
            for problem in problems_on(board, false).chain(closed).chain(turned) {
                let tiles = TiledTour::new(problem);
                assert_eq!(tiles.is_some(), problem.obstacle().is_none(), "{problem:?}");
                if let Some(mut tiles) = tiles {
                    assert_eq!(tiles.next(), Some(problem.start));
                    assert!(walk(problem, tiles).is_solved(), "{problem:?}");
                }
            }
        }
    }
}

#[test]
fn tiles_tours_every_start_of_small_boards() {
    sweep(13, 26);
}

/// Larger boards only repeat these cores, so this is the proof for all of them.
#[test]
#[ignore = "slow without optimisation; .ci/run runs it in release"]
fn tiles_tours_every_start_of_every_core() {
    sweep(30, 120);
}

/// Backtracking as a textbook has it, noting after every step the fate of each jump.
struct TextbookSearch {
    tour: Tour,
    fewest_first: bool,
    log: Vec<Vec<(Jump, JumpStatus)>>,
}

impl TextbookSearch {
    fn visit(&mut self) -> bool {
        let here = self.tour.knight();
        let status = |jump| match self.tour.board().landing(here, jump) {
            None => JumpStatus::OffBoard,
            Some(square) => self.tour.number(square).map_or(JumpStatus::Free, JumpStatus::Visited),
        };
        let mut jumps: Vec<_> = Jump::all().map(|jump| (jump, status(jump))).collect();
        let board = self.tour.board();
        let landing = |jump| board.landing(here, jump).unwrap();
        if self.fewest_first {
            jumps.sort_by_key(|&(jump, status)| match status {
                JumpStatus::Free => self.tour.free_jumps(landing(jump)).count(),
                _ => 9,
            });
        }
        for at in 0..8 {
            if jumps[at].1 == JumpStatus::Free {
                jumps[at].1 = JumpStatus::Next;
                self.log.push(jumps.clone());
                let event = self.tour.check(landing(jumps[at].0)).unwrap();
                self.tour.apply(event);
                if self.visit() {
                    return true;
                }
                self.tour.revert(event);
                jumps[at].1 = JumpStatus::Failed;
            }
        }
        self.log.push(jumps);
        self.tour.is_solved()
    }
}

#[test]
fn the_jump_list_matches_plain_recursion_at_every_step() {
    let problems = [(3, 4, 1, 1), (4, 4, 2, 2), (5, 5, 1, 3), (3, 3, 2, 2)];
    for (rows, cols, row, col) in problems {
        for strategy in [Strategy::CLASSIC, Strategy::WARNSDORFF] {
            let mut tour = Tour::new(problem(rows, cols, row, col, false));
            let fewest_first = strategy.ranking.compares();
            let mut textbook = TextbookSearch { tour: tour.clone(), fewest_first, log: Vec::new() };
            textbook.visit();
            let mut events = Vec::new();
            Search::new(&tour, strategy).emit(textbook.log.len(), &mut events);
            assert_eq!(events.len() + 1, textbook.log.len());
            let mut last = None;
            for (step, expected) in textbook.log.iter().enumerate().take(5_000) {
                let choices = Choices::of_search(&tour, strategy, last, &[]);
                let statuses: Vec<_> = choices.list.iter().map(|c| (c.jump, c.status)).collect();
                assert_eq!(&statuses, expected, "step {step}");
                last = events.get(step).copied();
                last.inspect(|&event| tour.apply(event));
            }
        }
    }
}

#[test]
fn warnsdorff_shows_the_onward_counts() {
    let tour = walk(problem(8, 8, 1, 1, false), [Square::new(2, 1)]);
    let choices = Choices::of_search(&tour, Strategy::WARNSDORFF, None, &[]);
    assert_eq!(choices.list.iter().filter_map(|c| c.onward).collect::<Vec<_>>(), [3, 3, 5, 7, 7]);
}

#[test]
fn effort_counts_every_entry_in_bounded_memory() {
    let opening = Tour::new(problem(5, 5, 1, 1, false));
    let mut events = Vec::new();
    Search::new(&opening, Strategy::CLASSIC).emit(20_000, &mut events);
    let mut effort = Effort::begin(&opening);
    effort.record(&events);
    let entries: u64 = opening.board().squares().map(|square| effort.entries(square)).sum();
    assert_eq!((entries, effort.steps()), (8_839 + 1, 8_839 + 8_815));
    assert_eq!(effort.depths(0, 1), 1..=25);
    assert!(effort.footprint() < 5_000);
}

fn any_problem(longest: u32) -> impl proptest::strategy::Strategy<Value = Problem> {
    (1..=longest, 1..=longest, any::<(u32, u32, bool)>()).prop_map(
        |(rows, cols, (r, c, closed))| Problem {
            board: Board::new(rows, cols),
            start: Square::new(r % rows, c % cols),
            closed,
        },
    )
}

fn any_options() -> impl proptest::strategy::Strategy<Value = SearchOptions> {
    (Just(b"12345678".to_vec()).prop_shuffle(), any::<bool>()).prop_map(|(digits, finds_all)| {
        let order = JumpOrder::from_digits(str::from_utf8(&digits).unwrap()).unwrap();
        SearchOptions { order, finds_all }
    })
}

/// A legal path that takes the `pick`th free jump each time.
fn wander(problem: Problem, picks: &[usize]) -> Tour {
    let mut tour = Tour::new(problem);
    for pick in picks {
        let free: Vec<_> = tour.free_jumps(tour.knight()).collect();
        let Some(&(_, square)) = free.get(pick % free.len().max(1)) else { break };
        tour.apply(tour.check(square).unwrap());
    }
    tour
}

fn has_a_tour(tour: &mut Tour) -> bool {
    let free: Vec<_> = tour.free_jumps(tour.knight()).collect();
    tour.is_solved()
        || free.into_iter().any(|(_, square)| {
            let event = tour.check(square).unwrap();
            tour.apply(event);
            let found = has_a_tour(tour);
            tour.revert(event);
            found
        })
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn every_solver_is_legal_seekable_and_reversible(problem in any_problem(9), skip in 0..3000u32) {
        for method in Method::ALL {
            let mut solver = method.chosen_for(problem).solver(problem);
            check_solver(&*solver, 150, is_legal, is_an_end);
            solver.skip(skip.into());
            check_solver(&*solver, 150, is_legal, is_an_end);
        }
    }

    #[test]
    fn the_jump_list_foretells_every_search_from_any_path(
        problem in any_problem(7),
        picks in prop::collection::vec(0..8usize, 0..20),
        options in any_options(),
    ) {
        let given = wander(problem, &picks);
        let from_the_start = [Strategy::CLASSIC, Strategy::PRUNED, Strategy::WARNSDORFF]
            .map(|strategy| (Tour::new(problem), Strategy { options, ..strategy }));
        for (opening, strategy) in from_the_start.into_iter().chain([(given, Strategy::GUIDED)]) {
            let mut search = Search::new(&opening, strategy);
            check_solver(&search, 100, is_legal, is_an_end);
            let mut events = Vec::new();
            search.emit(200, &mut events);
            // The last step also carries the start square's remaining jumps.
            events.pop();
            let mut tour = opening.clone();
            let mut last = None;
            for event in events {
                let choices = Choices::of_search(&tour, strategy, last, opening.path());
                let foretold = choices.next().and_then(|choice| choice.landing);
                prop_assert_eq!(foretold, event.enters.then_some(event.square));
                let deciding = event.enters && !strategy.ranking.compares();
                prop_assert_eq!(choices.examined.len() + usize::from(deciding), usize::from(event.tried));
                tour.apply(event);
                last = Some(event);
            }
        }
    }

    #[test]
    fn feasibility_is_never_wrong(
        (rows, cols) in prop::sample::select(vec![(3, 4), (5, 5), (4, 5), (3, 7), (3, 10), (4, 6)]),
        closed in prop::bool::weighted(0.2),
        picks in prop::collection::vec(0..8usize, 1..9),
    ) {
        let mut tour = wander(problem(rows, cols, 1, 1, closed), &picks);
        let mut check = FeasibilityCheck::new(tour.clone());
        match std::iter::repeat_with(|| check.work()).flatten().next().unwrap() {
            Feasibility::Possible { next } => {
                next.inspect(|&square| tour.apply(tour.check(square).unwrap()));
                prop_assert!(has_a_tour(&mut tour));
            }
            Feasibility::Impossible(_) => prop_assert!(!has_a_tour(&mut tour)),
            Feasibility::Unknown => prop_assert!(false, "these boards are small enough to settle"),
        }
    }
}
