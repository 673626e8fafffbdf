//! Where a run has spent its steps, in memory that does not grow with them.

use std::ops::RangeInclusive;

use super::{Board, Event, Square, Tour};
use crate::puzzle::{History, Step};

/// The shortest and the longest path during a stretch of steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Span {
    low: u32,
    high: u32,
}

impl Span {
    fn joined(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }
}

/// The depth over time, and how often each square was entered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Effort {
    board: Board,
    entries: Vec<u64>,
    /// Each covers `stride` steps, but for the last, which is still filling.
    spans: Vec<Span>,
    stride: u64,
    depth: u32,
    steps: u64,
}

impl History<Tour> for Effort {
    fn begin(opening: &Tour) -> Self {
        let board = opening.board();
        let depth = opening.path().len() as u32;
        let entries = board.squares().map(|square| opening.number(square).is_some().into());
        let spans = vec![Span { low: depth, high: depth }];
        Self { board, entries: entries.collect(), spans, stride: 1, depth, steps: 0 }
    }

    fn record(&mut self, events: &[Event]) {
        for event in events {
            self.entries[self.board.index(event.square)] += u64::from(event.enters);
            self.depth = self.depth + 2 * u32::from(event.enters) - 1;
            self.steps += 1;
            let here = Span { low: self.depth, high: self.depth };
            match self.spans.last_mut() {
                Some(span) if self.steps & (self.stride - 1) != 0 => *span = span.joined(here),
                _ => self.begin_span(here),
            }
        }
    }

    fn footprint(&self) -> usize {
        size_of_val(&self.entries[..]) + size_of_val(&self.spans[..])
    }
}

impl Effort {
    /// More than any chart has columns. When they are used up, each pair becomes one.
    const MOST_SPANS: usize = 512;

    fn begin_span(&mut self, span: Span) {
        if self.spans.len() == Self::MOST_SPANS {
            self.spans = self.spans.chunks(2).map(|pair| pair[0].joined(pair[1])).collect();
            self.stride *= 2;
        }
        self.spans.push(span);
    }

    pub fn steps(&self) -> Step {
        self.steps.into()
    }

    pub fn entries(&self, square: Square) -> u64 {
        self.entries[self.board.index(square)]
    }

    /// The square entered most often, and how often.
    pub fn busiest(&self) -> (Square, u64) {
        let counted = self.board.squares().zip(self.entries.iter().copied());
        counted
            .reduce(|best, other| if other.1 > best.1 { other } else { best })
            .unwrap_or_default()
    }

    /// The lengths that the path had during the `part`th of `parts` equal parts of the run.
    pub fn depths(&self, part: usize, parts: usize) -> RangeInclusive<u32> {
        let first = part * self.spans.len() / parts;
        let end = (part + 1) * self.spans.len() / parts;
        let span = self.spans[first..end].iter().copied().fold(self.spans[first], Span::joined);
        span.low..=span.high
    }
}
