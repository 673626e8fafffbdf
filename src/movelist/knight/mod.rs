//! Reading and judging knight's tours, and traces of searches for them.
//!
//! The `reader` turns records into `rows` and gathers those into `blocks`. Each block is one of the
//! `lists` or one of the `grids`, and makes a `claim`. `answers` decides which claims count.

mod answers;
mod blocks;
mod claim;
mod denial;
mod grids;
mod lists;
mod notation;
mod reader;
mod rows;
pub mod trace;
mod verdict;

use std::io::Read;

pub use notation::Notation;
pub use verdict::{Fault, Finding, Judged, Note, Offence, Shortfall, Verdict};

use super::{MOST_MOVES, Replay, Unreadable, lines};
use crate::puzzle::Position;
use crate::puzzle::knight::{Board, Problem, Square, Tour};
use reader::Reader;

/// The most lines of numbers in a file that is checked. Those of a log are not held.
const MOST_ROWS: usize = 100_000_000;

/// What the tours of a file have to be.
#[derive(Clone, Copy, Debug)]
pub struct Assignment {
    pub board: Board,
    /// Where they must start; anywhere, if not given.
    pub start: Option<Square>,
    pub closed: bool,
}

/// What is known of a file's tours before it is read.
#[derive(Clone, Copy, Debug)]
pub struct Asked {
    pub board: Option<Board>,
    pub start: Option<Square>,
    pub closed: bool,
}

impl From<Assignment> for Asked {
    fn from(Assignment { board, start, closed }: Assignment) -> Self {
        Self { board: Some(board), start, closed }
    }
}

/// How surely a block is an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Standing {
    Answer,
    /// It is longer than a tour, so it is one only if no other answer follows.
    Log,
    /// It is one only if the file has no other.
    Doubtful,
}

/// The verdict on every tour of a file, or on its claim that there is none.
pub fn check(input: impl Read, assignment: Assignment) -> Result<Verdict, Unreadable> {
    let mut reader = Reader::new(assignment.into(), MOST_ROWS + 1);
    let extent = lines::scan(input, &mut reader)?;
    reader.finish()?.verdict(assignment, extent.lines)?.ok_or_else(|| extent.without_moves())
}

/// The first faulty tour of a file, or else its first, up to its first illegal jump. It is on the
/// board that it was written for, which may not be the one asked for.
pub fn replay(input: impl Read, asked: Asked) -> Result<Replay<Tour, Verdict>, Unreadable> {
    let mut reader = Reader::new(asked, MOST_MOVES + 1);
    let extent = lines::scan(input, &mut reader)?;
    let claim = reader.finish()?.into_claim()?.ok_or_else(|| extent.without_moves())?;
    let board = claim.board;
    let opening = Tour::new(Problem {
        board,
        start: claim.start.unwrap_or(Square::CORNER),
        closed: asked.closed,
    });
    let mut tour = opening.clone();
    let step = |&jump| {
        let event = tour.check(board.landing(tour.knight(), jump)?).ok()?;
        tour.apply(event);
        Some(event)
    };
    let worst = claim.judged(Assignment { board, start: None, closed: asked.closed });
    let verdict = Verdict { worst, all: Vec::new(), diagnosis: None, notes: Vec::new() };
    Ok(Replay { opening, events: claim.jumps.iter().map_while(step).collect(), verdict })
}
