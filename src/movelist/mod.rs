//! Reading and judging what people's programs print. What comes out is data, which `text` words.
//!
//! A program prints from a few format strings, so a file is read as those. Bytes become text
//! (`source`), text becomes records of tokens (`lines`, `tokens`, `repeats`), and each puzzle sorts
//! the records by their templates, to find the ones that are its data.

mod fingerprint;
pub mod hanoi;
pub mod knight;
mod lines;
mod more_pegs;
mod repeats;
mod source;
#[cfg(test)]
mod tests;
mod tokens;

use std::io;

/// The most moves of a list that has to be held in memory.
pub const MOST_MOVES: usize = 10_000_000;

/// A line of a file, from 1.
pub type LineNumber = u64;

/// The kind of verdict. Of several in one file, the greatest stands for all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    Optimal,
    Solved,
    Unfinished,
    /// Legal, but not what was asked for.
    Wrong,
    Illegal,
    Unreadable,
}

impl Grade {
    pub fn is_solved(self) -> bool {
        self <= Self::Solved
    }
}

/// A line, and what it says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    pub line: LineNumber,
    pub text: String,
}

/// Why a file gets no verdict on its moves.
#[derive(Debug)]
pub enum Unreadable {
    Io(io::Error),
    Empty,
    Binary,
    LongToken(LineNumber),
    /// It has more moves than this limit.
    TooManyMoves(usize),
    /// There is text, which begins so, but no move in a form that is read.
    NoMoves(Quote),
    /// A line might be a move, but cannot be read as one.
    Unclear(Quote),
    /// A move names three pegs, and nothing says which two it is between.
    ThreePegs(Quote),
    /// A line among the squares of a tour might be one, but is written otherwise.
    StraySquare(LineNumber),
    /// The numbers from this line on are neither a path nor a whole grid.
    NoTour(LineNumber),
    /// A line has another count of numbers than those around it.
    Ragged {
        line: LineNumber,
        found: usize,
        expected: usize,
    },
}

impl From<io::Error> for Unreadable {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// A move of a list, from 1, and its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Whereabouts {
    pub number: u64,
    pub line: LineNumber,
}

/// A file's legal moves, ready to be played, and the verdict on them.
pub struct Replay<P: crate::puzzle::Position, V> {
    pub opening: P,
    pub events: Vec<P::Event>,
    pub verdict: V,
}
