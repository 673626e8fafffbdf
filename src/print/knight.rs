//! The knight in each format.

use serde::{Serialize, Serializer};

use super::Exit;
use super::pictures::Shoot;
use super::progress::Progress;
use super::squares::{write_grid, write_moves, write_trace};
use super::{Format, Printing, stdout_is_a_file, write_json};
use crate::program::knight::program;
use crate::puzzle::knight::{
    Counters, MAX_SIDE, Method, Obstacle, Outcome, Problem, Search, Square, Squares, Strategy,
    Technique, Tour,
};
use crate::puzzle::{Solver, Step, saturating_count};
use crate::setup::{KnightSetup, LimitError, OptionError};
use crate::text::{Complaint, Lang};
use crate::tui;

/// In steps: about a gigabyte.
const LONGEST_TRACE_IN_A_FILE: Step = 100_000_000;

const EVENTS_AT_ONCE: usize = 1 << 12;

/// The squares to print. A built tour is never held in memory.
enum Path {
    Listed(Vec<Square>),
    Built { build: fn(Problem) -> Option<Squares>, problem: Problem, length: usize },
}

impl Path {
    fn squares(&self) -> std::iter::Take<Squares> {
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

impl Serialize for Path {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.squares().map(|square| [square.row + 1, square.col + 1]))
    }
}

/// Where a run ended or was stopped.
struct Report {
    problem: Problem,
    method: Method,
    outcome: Result<Outcome, Obstacle>,
    counters: Counters,
    path: Path,
}

#[derive(Serialize)]
struct Object<'a> {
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
    path: &'a Path,
}

pub fn print(setup: KnightSetup, printing: Printing) -> Result<Exit, Complaint> {
    let technique = || setup.method.chosen_for(setup.problem).technique;
    match printing.format {
        format if format.is_a_picture() => return print_picture(setup, printing),
        Format::Code => {
            let strategy = if let Technique::Search(strategy) = technique()
                && !setup.method.builds()
            {
                Some(strategy)
            } else {
                None
            };
            let program = strategy
                .and_then(|strategy| program(setup.problem, strategy, printing.code))
                .ok_or(OptionError::NoCode)?;
            return Ok(printing.console.print(&program.source)?);
        }
        Format::Trace if !setup.is_ruled_out() => {
            if let Technique::Search(strategy) = technique() {
                return print_search(setup, strategy, printing);
            }
        }
        _ => {}
    }
    let report = Report::of(setup, printing);
    let progress = || Progress::while_writing(printing);
    printing.deliver(
        |out| match printing.format {
            Format::Json => write_json(out, &report.object()),
            _ if report.exit() == Exit::No => Ok(()),
            Format::Trace => {
                write_trace(out, report.path.squares().map(|square| (true, square)), progress())
            }
            Format::Moves => write_moves(out, report.path.squares(), progress()),
            _ => write_grid(out, setup.problem.board, report.path.squares(), progress()),
        },
        &report.summary(printing.console.lang),
    )?;
    Ok(report.exit())
}

/// Each step as it is taken. A search may never end, so one that is to go into a file is first run ahead.
fn print_search(
    setup: KnightSetup,
    strategy: Strategy,
    printing: Printing,
) -> Result<Exit, Complaint> {
    let mut report =
        Report { method: setup.method.chosen_for(setup.problem).method, ..Report::unbegun(setup) };
    if printing.at.is_none() && stdout_is_a_file() {
        report.search(strategy, LONGEST_TRACE_IN_A_FILE, Progress::while_thinking(printing));
        if report.outcome == Ok(Outcome::Running) {
            return Err(LimitError::TraceHasNoEnd(LONGEST_TRACE_IN_A_FILE).into());
        }
    }
    let mut search = Search::new(&Tour::new(setup.problem), strategy);
    let mut left = printing.at.unwrap_or(Step::MAX);
    let batches = std::iter::from_fn(|| {
        let mut events = Vec::with_capacity(EVENTS_AT_ONCE);
        search.emit(saturating_count(left).min(EVENTS_AT_ONCE), &mut events);
        left -= events.len() as Step;
        (!events.is_empty()).then_some(events)
    });
    let steps = [(true, setup.problem.start)]
        .into_iter()
        .chain(batches.flatten().map(|event| (event.enters, event.square)));
    let is_read =
        printing.write(|out| write_trace(out, steps, Progress::while_writing(printing)))?;
    report.outcome = Ok(search.outcome());
    report.counters = search.counters();
    printing.sum_up(is_read, &report.summary(printing.console.lang));
    Ok(if is_read { report.exit() } else { Exit::Done })
}

/// Where there is no tour, the picture shows why.
fn print_picture(setup: KnightSetup, printing: Printing) -> Result<Exit, Complaint> {
    let subject = tui::knight::subject(setup, None);
    let mut shoot = if setup.is_ruled_out() {
        Shoot::of_the_opening(subject, printing)?
    } else {
        Shoot::new(subject, printing)?
    };
    let mut report = Report::unbegun(setup);
    if let (Ok(outcome), Some(tour)) = (&mut report.outcome, shoot.studio.tour()) {
        report.method = setup.method.chosen_for(setup.problem).method;
        report.counters = tour.counters();
        if tour.is_solved() {
            *outcome = Outcome::Solved;
        } else if shoot.studio.status().is_at_end() {
            *outcome = Outcome::Exhausted;
        }
    }
    printing.deliver(|out| shoot.write(out), &report.summary(printing.console.lang))?;
    Ok(report.exit())
}

impl Report {
    fn unbegun(setup: KnightSetup) -> Self {
        Self {
            problem: setup.problem,
            method: setup.method,
            outcome: setup.ruled_out_by().map_or(Ok(Outcome::Running), Err),
            counters: Counters::default(),
            path: Path::Listed(Vec::new()),
        }
    }

    fn exit(&self) -> Exit {
        if matches!(self.outcome, Ok(Outcome::Running | Outcome::Solved)) {
            Exit::Done
        } else {
            Exit::No
        }
    }

    fn of(setup: KnightSetup, printing: Printing) -> Self {
        let mut report = Self::unbegun(setup);
        if setup.is_ruled_out() {
            return report;
        }
        let chosen = setup.method.chosen_for(setup.problem);
        report.method = chosen.method;
        let stop = printing.at.unwrap_or(Step::MAX);
        match chosen.technique {
            Technique::Search(strategy) => {
                report.search(strategy, stop, Progress::while_thinking(printing))
            }
            Technique::Build(build) => report.build(build, stop),
        }
        report
    }

    fn search(&mut self, strategy: Strategy, stop: Step, mut progress: Progress) {
        let mut search = Search::new(&Tour::new(self.problem), strategy);
        let mut step = 0;
        while step < stop && !search.is_finished() {
            step += search.skip(search.slice().min(stop - step));
            progress.show(|lang| lang.work_done(search.counters()));
        }
        self.outcome = Ok(search.outcome());
        self.counters = search.counters();
        if search.outcome() != Outcome::Exhausted {
            self.path = Path::Listed(search.path().collect());
        }
    }

    fn build(&mut self, build: fn(Problem) -> Option<Squares>, stop: Step) {
        let total = self.problem.board.area() - 1;
        let placed = saturating_count(stop).min(total);
        self.outcome = Ok(if placed == total { Outcome::Solved } else { Outcome::Running });
        self.counters = Counters { tried: placed as u64, placed: placed as u64, undone: 0 };
        self.path = Path::Built { build, problem: self.problem, length: placed + 1 };
    }

    fn object(&self) -> Object<'_> {
        Object {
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
            path: &self.path,
        }
    }

    fn summary(&self, lang: Lang) -> String {
        let problem = self.problem;
        let solver = self.method.name();
        let work = lang.work_done(self.counters);
        match self.outcome {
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
