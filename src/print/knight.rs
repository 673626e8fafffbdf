//! The knight in each format.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::Exit;
use super::pictures::Shoot;
use super::progress::Progress;
use super::{CHUNK, Format, Printing, write_json};
use crate::puzzle::knight::{
    Board, Counters, MAX_SIDE, Method, Obstacle, Outcome, Problem, Search, Square, Squares,
    Strategy, Technique, Tour,
};
use crate::puzzle::{Solver, Step, saturating_count};
use crate::setup::KnightSetup;
use crate::text::{Complaint, Lang};
use crate::tui;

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
    if printing.format.is_a_picture() {
        return print_picture(setup, printing);
    }
    let report = Report::of(setup, printing);
    let progress = || Progress::while_writing(printing);
    printing.deliver(
        |out| match printing.format {
            Format::Json => write_json(out, &report.object()),
            _ if report.exit() == Exit::No => Ok(()),
            Format::Moves => write_moves(out, report.path.squares(), progress()),
            _ => write_grid(out, setup.problem.board, report.path.squares(), progress()),
        },
        &report.summary(printing.console.lang),
    )?;
    Ok(report.exit())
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

/// Each square is near the one before, so a few numbers' digits serve for a long time.
struct Digits {
    /// A number, its digits with a mark after them, and the length of both.
    kept: [(u32, [u8; 16], usize); 64],
    mark: u8,
}

impl Digits {
    fn new(mark: u8) -> Self {
        Self { kept: [(0, [0; 16], 0); 64], mark }
    }

    /// Copies a fixed 16 bytes and cuts them back, which is faster than copying the right few.
    #[inline]
    fn append(&mut self, number: u32, text: &mut Vec<u8>) {
        let (kept, bytes, length) = &mut self.kept[number as usize % 64];
        if *kept != number {
            let mut buffer = itoa::Buffer::new();
            let digits = buffer.format(number).as_bytes();
            bytes[..digits.len()].copy_from_slice(digits);
            bytes[digits.len()] = self.mark;
            *kept = number;
            *length = digits.len() + 1;
        }
        let end = text.len() + *length;
        text.extend_from_slice(bytes);
        text.truncate(end);
    }
}

fn write_moves(
    out: &mut impl Write,
    path: impl Iterator<Item = Square>,
    mut progress: Progress,
) -> io::Result<()> {
    let mut rows = Digits::new(b' ');
    let mut cols = Digits::new(b'\n');
    let mut text = Vec::with_capacity(CHUNK + 64);
    for (step, square) in path.enumerate() {
        rows.append(square.row + 1, &mut text);
        cols.append(square.col + 1, &mut text);
        if text.len() >= CHUNK {
            out.write_all(&text)?;
            text.clear();
            progress.show(|lang| lang.step_counter(lang.number(step as Step)));
        }
    }
    out.write_all(&text)
}

fn write_grid(
    out: &mut impl Write,
    board: Board,
    path: impl Iterator<Item = Square>,
    mut progress: Progress,
) -> io::Result<()> {
    let mut numbers: Vec<u32> = Vec::new();
    numbers.try_reserve_exact(board.area())?;
    numbers.resize(board.area(), 0);
    for (number, square) in (1..).zip(path) {
        numbers[board.index(square)] = number;
        if number % (1 << 16) == 0 {
            progress.show(|lang| lang.step_counter(lang.number(number)));
        }
    }
    let width = board.area().ilog10() as usize + 1;
    let mut buffer = itoa::Buffer::new();
    for (index, row) in (1u32..).zip(numbers.chunks(board.cols as usize)) {
        for (col, &number) in row.iter().enumerate() {
            let digits = buffer.format(number).as_bytes();
            out.write_all(&[b' '; 16][..width + usize::from(col > 0) - digits.len()])?;
            out.write_all(digits)?;
        }
        out.write_all(b"\n")?;
        progress.show(|lang| lang.row_counter(lang.number(index), lang.number(board.rows)));
    }
    Ok(())
}
