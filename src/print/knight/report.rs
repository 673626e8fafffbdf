//! Where a knight's run ended or was stopped, as data and in words.

use serde::{Serialize, Serializer};

use crate::print::progress::ProgressLine;
use crate::print::{Exit, Printing};
use crate::puzzle::knight::{
    Counters, MAX_SIDE, Method, Obstacle, Outcome, Problem, Search, Square, Squares, Strategy,
    Technique, Tour,
};
use crate::puzzle::{Solver, Step, saturating_count};
use crate::setup::KnightSetup;
use crate::text::Lang;

/// The squares to print. A built tour is never held in memory.
pub(super) enum PathToPrint {
    Listed(Vec<Square>),
    Built { build: fn(Problem) -> Option<Squares>, problem: Problem, length: usize },
}

impl PathToPrint {
    pub fn squares(&self) -> std::iter::Take<Squares> {
        let none = || -> Squares { Box::new(std::iter::empty()) };
        match *self {
            Self::Listed(ref squares) => {
                (Box::new(squares.clone().into_iter()) as Squares).take(squares.len())
            }
            Self::Built { build, problem, length } => {
                build(problem).unwrap_or_else(none).take(length)
            }
        }
    }
}

impl Serialize for PathToPrint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.squares().map(|square| [square.row + 1, square.col + 1]))
    }
}

pub(super) struct SearchResult {
    pub problem: Problem,
    pub method: Method,
    pub finds_all: bool,
    pub outcome: Result<Outcome, Obstacle>,
    pub counters: Counters,
    pub path: PathToPrint,
}

#[derive(Serialize)]
pub(super) struct KnightJson<'a> {
    puzzle: &'static str,
    rows: u32,
    cols: u32,
    closed: bool,
    solver: &'static str,
    outcome: &'static str,
    reason: Option<&'static str>,
    step: String,
    tried: u64,
    placed: u64,
    undone: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    tours: Option<u64>,
    path: &'a PathToPrint,
}

impl SearchResult {
    pub fn unbegun(setup: KnightSetup) -> Self {
        Self {
            problem: setup.problem,
            method: setup.method,
            finds_all: setup.options.finds_all,
            outcome: setup.ruled_out_by().map_or(Ok(Outcome::Running), Err),
            counters: Counters::default(),
            path: PathToPrint::Listed(Vec::new()),
        }
    }

    pub fn exit(&self) -> Exit {
        if matches!(self.outcome, Ok(Outcome::Running | Outcome::Solved)) {
            Exit::Done
        } else {
            Exit::No
        }
    }

    pub fn of(setup: KnightSetup, printing: &Printing) -> Self {
        let mut report = Self::unbegun(setup);
        if setup.is_ruled_out() {
            return report;
        }
        let chosen = setup.chosen();
        report.method = chosen.method;
        let stop = printing.at.unwrap_or(Step::MAX);
        match chosen.technique {
            Technique::Search(strategy) => {
                report.search(strategy, stop, ProgressLine::while_thinking(printing))
            }
            Technique::Build(build) => report.build(build, stop),
        }
        report
    }

    pub fn search(&mut self, strategy: Strategy, stop: Step, mut progress: ProgressLine) {
        let mut search = Search::new(&Tour::new(self.problem), strategy);
        let mut step = 0;
        while step < stop && !search.is_finished() {
            step += search.skip(search.slice().min(stop - step));
            let work = if self.finds_all { Lang::work_and_tours } else { Lang::work_done };
            progress.show(|lang| work(lang, search.counters()));
        }
        self.outcome = Ok(search.outcome());
        self.counters = search.counters();
        if self.finds_all {
            self.path = PathToPrint::Listed(search.latest_tour().collect());
        } else if search.outcome() != Outcome::Exhausted {
            self.path = PathToPrint::Listed(search.path().collect());
        }
    }

    fn build(&mut self, build: fn(Problem) -> Option<Squares>, stop: Step) {
        let total = self.problem.board.area() - 1;
        let placed = saturating_count(stop).min(total);
        self.outcome = Ok(if placed == total { Outcome::Solved } else { Outcome::Running });
        self.counters =
            Counters { tried: placed as u64, placed: placed as u64, ..Counters::default() };
        self.path = PathToPrint::Built { build, problem: self.problem, length: placed + 1 };
    }

    pub fn object(&self) -> KnightJson<'_> {
        KnightJson {
            puzzle: "knight",
            rows: self.problem.board.rows,
            cols: self.problem.board.cols,
            closed: self.problem.closed,
            solver: self.method.name(),
            outcome: match self.outcome {
                Ok(Outcome::Running) => "running",
                Ok(Outcome::Solved) => "solved",
                Ok(Outcome::Exhausted) => "exhausted",
                Err(_) => "impossible",
            },
            reason: self.outcome.err().map(Obstacle::name),
            step: self.counters.steps().to_string(),
            tried: self.counters.tried,
            placed: self.counters.placed,
            undone: self.counters.undone,
            tours: self.finds_all.then_some(self.counters.tours),
            path: &self.path,
        }
    }

    pub fn summary(&self, lang: Lang) -> String {
        let problem = self.problem;
        let solver = self.method.name();
        let work = lang.work_done(self.counters);
        match self.outcome {
            Ok(Outcome::Solved) if self.finds_all => {
                lang.summary_all(lang.tours_of(problem, self.counters.tours), solver, work)
            }
            Ok(Outcome::Running) if self.finds_all => {
                lang.summary_stopped(solver, lang.work_and_tours(self.counters))
            }
            Ok(Outcome::Solved) => lang.summary_solved(lang.tour_of(problem), solver, work),
            Ok(Outcome::Running) => lang.summary_stopped(solver, work),
            Ok(Outcome::Exhausted) => lang.summary_exhausted(lang.no_tour(problem), solver, work),
            Err(obstacle) => {
                let nearest = problem.nearest_possible();
                let closed = if nearest.closed { " --closed" } else { "" };
                // With no format it would be opened on screen, where it does not fit.
                let format =
                    if nearest.board.longer_side() > MAX_SIDE { " --format moves" } else { "" };
                let works =
                    format!("{} --start {}{closed}{format}", nearest.board.brief(), nearest.start);
                let why = lang.obstacle(problem, obstacle);
                lang.summary_impossible(lang.no_tour(problem), why, works)
            }
        }
    }
}
