//! A block as a numbered grid.

use std::ops::Range;

use super::blocks::{Block, counts_in_ones};
use super::claim::{Claim, Walk};
use super::notation::Notation;
use super::verdict::Offence;
use super::{Asked, Standing};
use crate::movelist::{MOST_MOVES, Unreadable};
use crate::puzzle::knight::{Board, Square};

/// A number that no square has, or that two have.
const NOWHERE: u32 = u32::MAX;
const TWICE: u32 = u32::MAX - 1;

/// Enough to tell a numbering from a table of something else.
const MOST_NUMBERS_COMPARED: usize = 1024;

/// The part of a block that is not labels.
struct Grid<'a> {
    block: &'a Block,
    rows: Range<usize>,
    columns: Range<usize>,
}

pub(super) fn read(block: &Block, asked: Asked) -> (Standing, Result<Vec<Claim>, Unreadable>) {
    let grid = Grid::within(block, asked.board);
    // With its labels, a tour of another board may have just the size that was asked for.
    let bare = Grid::within(block, None);
    let is_another_tour = bare.board() != grid.board()
        && bare.board().area() > 1
        && [0, 1].into_iter().any(|first| bare.walk(first).is_complete());
    let grid = if is_another_tour { bare } else { grid };
    let board = grid.board();
    let is_as_asked = asked.board == Some(board);
    if board.area() > MOST_MOVES + 1 {
        return (Standing::Log, Err(Unreadable::TooManyMoves(MOST_MOVES)));
    }
    if !is_as_asked && (board.rows < 2 || board.cols < 2) {
        return (Standing::Doubtful, Ok(Vec::new()));
    }
    let has_mark_for_unvisited = grid.numbers().any(|number| number < 0);
    let firsts = match grid.numbers().filter(|&number| number == 0).count() {
        0 => &[1][..],
        _ if has_mark_for_unvisited => &[0],
        1 => &[1, 0],
        _ => &[1],
    };
    let claims = firsts.iter().map(|&first| grid.walk(first));
    let Some(claim) = claims.max_by_key(Claim::visited) else {
        return (Standing::Doubtful, Ok(Vec::new()));
    };

    // A table of something else, such as the jumps from each square, has few different numbers.
    let is_a_numbering = claim.fault.is_none() || grid.has_different_numbers();
    let is_whole = grid.numbers().all(|number| number as i64 <= board.area() as i64);
    let ragged = [block.intruder, block.after, block.before].into_iter().flatten().find(|stray| {
        let is_near = (block.line(0).saturating_sub(2)..=block.line(block.kept() - 1) + 2)
            .contains(&stray.line);
        is_near
            && stray.template.width != block.template.width
            && 2 * stray.template.width > block.template.width
    });
    let is_cut_short =
        asked.board.is_some_and(|asked| asked.cols == board.cols && asked.rows > board.rows);
    match ragged {
        _ if is_as_asked || claim.is_complete() => {
            (if is_a_numbering { Standing::Answer } else { Standing::Doubtful }, Ok(vec![claim]))
        }
        Some(stray) if is_a_numbering && (is_cut_short || !is_whole) => {
            let ragged = Unreadable::Ragged {
                line: stray.line,
                found: stray.template.width,
                expected: block.template.width,
            };
            (Standing::Answer, Err(ragged))
        }
        _ if is_whole && is_a_numbering && !is_cut_short && board.rows > 2 => {
            (Standing::Answer, Ok(vec![claim]))
        }
        _ => (
            if is_cut_short && is_a_numbering { Standing::Answer } else { Standing::Doubtful },
            Err(Unreadable::NoTour(block.line(0))),
        ),
    }
}

impl<'a> Grid<'a> {
    fn within(block: &'a Block, asked: Option<Board>) -> Self {
        let mut grid = Self { block, rows: 0..block.kept(), columns: 0..block.template.width };
        let is_done = |grid: &Self| asked == Some(grid.board());
        let is_an_axis = |row: usize| block.template.width > 1 && counts_in_ones(block.row(row));
        if !is_done(&grid) && is_an_axis(0) {
            grid.rows.start += 1;
        }
        if !is_done(&grid) && grid.rows.len() > 1 && is_an_axis(grid.rows.end - 1) {
            grid.rows.end -= 1;
        }
        if !is_done(&grid) && grid.is_labels(0) {
            grid.columns.start += 1;
        }
        if !is_done(&grid) && grid.is_labels(grid.columns.end - 1) {
            grid.columns.end -= 1;
        }
        grid
    }

    /// Whether a column counts the rows, up or down. Two squares of a tour in one column never differ by one.
    fn is_labels(&self, column: usize) -> bool {
        let steps =
            self.rows.clone().skip(1).map(|row| {
                self.block.row(row)[column].wrapping_sub(self.block.row(row - 1)[column])
            });
        self.rows.len() > 2
            && [1, -1].into_iter().any(|step| steps.clone().all(|found| found == step))
    }

    fn board(&self) -> Board {
        Board::new(self.rows.len() as u32, self.columns.len() as u32)
    }

    /// In row-major order.
    fn numbers(&self) -> impl Iterator<Item = i32> {
        self.rows.clone().flat_map(|row| self.block.row(row)[self.columns.clone()].iter().copied())
    }

    fn has_different_numbers(&self) -> bool {
        let mut numbers: Vec<i32> =
            self.numbers().filter(|&number| number > 0).take(MOST_NUMBERS_COMPARED).collect();
        let count = numbers.len();
        numbers.sort_unstable();
        numbers.dedup();
        2 * numbers.len() > count
    }

    fn walk(&self, first: u32) -> Claim {
        let board = self.board();
        let turns = || {
            self.numbers().map(|number| usize::try_from(i64::from(number) - i64::from(first)).ok())
        };
        let mut places = vec![NOWHERE; board.area()];
        for (place, turn) in (0..).zip(turns()) {
            if let Some(known) = turn.and_then(|turn| places.get_mut(turn)) {
                *known = if *known == NOWHERE { place } else { TWICE };
            }
        }
        let square = |place: u32| Square::new(place / board.cols, place % board.cols);
        let line = |square: Square| self.block.line(self.rows.start + square.row as usize);
        let numbered = turns().flatten().count();
        let mut walk = Walk::new(Notation::Grid { first }, board, self.block.line(0));
        for (turn, &place) in places.iter().enumerate().take(numbered) {
            let number = turn as u64 + u64::from(first);
            match place {
                _ if walk.is_stopped() => break,
                NOWHERE => walk
                    .stop(Offence::MissingNumber(number), line(walk.knight().unwrap_or_default())),
                TWICE => {
                    let mut holders = (0..)
                        .zip(turns())
                        .filter(|&(_, found)| found == Some(turn))
                        .map(|(place, _)| square(place));
                    let both = [holders.next(), holders.next()].map(Option::unwrap_or_default);
                    walk.stop(Offence::RepeatedNumber(number, both), line(both[1]));
                }
                _ => walk.enter(square(place), line(square(place))),
            }
        }
        walk.end(numbered.saturating_sub(1))
    }
}
