//! A block as a list of squares, or of jumps.

use std::ops::Range;

use super::blocks::{Block, ListColumns, Stray};
use super::claim::{Claim, Walk};
use super::notation::Notation;
use super::rows::{FILLER, is_a_jump};
use super::verdict::Offence;
use super::{Asked, Standing};
use crate::movelist::{LineNumber, MOST_MOVES, Unreadable};
use crate::puzzle::knight::Board;

/// Fewer rows than this may be anything.
const FEWEST_ROWS: usize = 3;

/// A stray is part of how a list is written if more than one gap in so many has one.
const ROWS_A_RARE_STRAY: usize = 8;

/// A square as the file has it.
#[derive(Clone, Copy)]
struct Written {
    pair: [i32; 2],
    /// Where the jump to it set out from, if the file says.
    origin: Option<[i32; 2]>,
    line: LineNumber,
}

/// The squares of a block in order, with a first or a last that is on a line with other words.
struct List<'a> {
    block: &'a Block,
    columns: ListColumns,
    /// The row for each turn, where the rows say their turns and are in another order.
    order: Option<Vec<usize>>,
    first: Vec<Written>,
    last: Option<Written>,
}

pub(super) fn read(
    block: &mut Block,
    columns: ListColumns,
    asked: Asked,
) -> (Standing, Result<Vec<Claim>, Unreadable>) {
    let area = asked.board.map(Board::area);
    let sides = asked.board.map(|board| [board.rows as i32, board.cols as i32]);
    let is_the_size = |pair| Some(pair) == sides;
    let first = block.pair(0, columns.square);
    let last = block.pair(block.kept() - 1, columns.square);
    // A date above the list may have as many numbers as its rows.
    let is_out_of_turn = columns.counter.is_some_and(|column| {
        block.row(0)[column] > block.row(1)[column]
            && !is_a_jump(first, block.pair(1, columns.square))
    });
    let is_one_too_many = area == Some(block.rows - 1) && first != last;
    let lacks_only_a_prompted_row = area == Some(block.rows + 1)
        && block.before.is_some_and(|stray| stray.template.width == block.template.width);
    let stands_apart = block.rows > 1
        && area != Some(block.rows)
        && !lacks_only_a_prompted_row
        && !is_a_jump(first, block.pair(1, columns.square));
    // A table may have a row of units under its header, with a dash for each.
    let is_all_marks =
        block.rows > FEWEST_ROWS && block.row(0).iter().all(|&number| number == FILLER);
    if is_all_marks || is_out_of_turn || (is_the_size(first) && (is_one_too_many || stands_apart)) {
        block.drop_first_row();
    }
    let mut list = List { block, columns, order: None, first: Vec::new(), last: None };
    if !columns.is_a_path {
        list.sort_by_turn();
    }
    let stray = list.take_in_strays(asked.board, is_the_size);
    let standing = match area {
        _ if list.len() < FEWEST_ROWS && block.template.has_words && !list.columns.is_a_path => {
            return (Standing::Doubtful, Ok(Vec::new()));
        }
        _ if list.len() < FEWEST_ROWS => Standing::Doubtful,
        Some(area) if block.rows > area + 1 => Standing::Log,
        // Beside a grid, a list of that length is an answer however wrong it is.
        Some(area) if list.len() >= area && !block.template.has_words => Standing::Answer,
        _ if !list.columns.is_a_path => Standing::Doubtful,
        _ => Standing::Answer,
    };
    let claims = match stray {
        Some(stray) => Err(Unreadable::StraySquare(stray.line)),
        None if list.is_half_a_table(asked) => Err(Unreadable::NoTour(block.line(0))),
        None if !list.columns.is_a_path
            && block.template.has_words
            && !list.is_plainly_squares(asked) =>
        {
            Err(Unreadable::NoTour(block.line(0)))
        }
        None => list.claims(asked),
    };
    let are_all_tours = claims.as_ref().is_ok_and(|claims| claims[0].is_complete());
    (if are_all_tours && standing == Standing::Log { Standing::Answer } else { standing }, claims)
}

impl List<'_> {
    fn len(&self) -> usize {
        self.block.kept() + self.first.len() + usize::from(self.last.is_some())
    }

    fn of_row(&self, index: usize) -> Written {
        let row = self.order.as_ref().map_or(index, |order| order[index]);
        let origin = self.columns.origin.map(|column| self.block.pair(row, column));
        Written {
            pair: self.block.pair(row, self.columns.square),
            origin,
            line: self.block.line(row),
        }
    }

    fn squares(&self) -> impl Iterator<Item = Written> + Clone {
        self.first
            .iter()
            .copied()
            .chain((0..self.block.kept()).map(|index| self.of_row(index)))
            .chain(self.last)
    }

    /// "Square 0,1 was reached on turn 22".
    fn sort_by_turn(&mut self) {
        let block = self.block;
        let orders = (0..block.template.width).filter_map(|column| {
            let mut order: Vec<usize> = (0..block.kept()).collect();
            order.sort_by_key(|&row| block.row(row)[column]);
            let is_a_count = order.windows(2).all(|two| {
                block.row(two[0])[column].checked_add(1) == Some(block.row(two[1])[column])
            });
            (is_a_count && !order.is_sorted()).then_some((column, order))
        });
        if let (3, Some((column, order))) = (block.template.width, orders.into_iter().next())
            && block.kept() > FEWEST_ROWS
        {
            self.order = Some(order);
            self.columns =
                ListColumns { square: usize::from(column == 0), is_a_path: true, ..self.columns };
        }
    }

    /// Adds the strays that are its first or last square, and returns one that might be a square and is not.
    fn take_in_strays(
        &mut self,
        board: Option<Board>,
        is_the_size: impl Fn([i32; 2]) -> bool,
    ) -> Option<Stray> {
        let area = board.map(Board::area);
        let block = self.block;
        let first = self.of_row(0);
        let last = self.of_row(block.kept() - 1);
        let opening = first.origin.unwrap_or(first.pair);
        let written = |pair, stray: Stray| Written { pair, origin: None, line: stray.line };
        let is_a_square = |stray: &Stray| {
            stray.template.width >= 2 && (stray.template.files == 0) == (block.template.files == 0)
        };
        let lacking = area
            .map(|area| area as i64 - (block.rows + usize::from(first.origin.is_some())) as i64);

        let after = block
            .after
            .filter(|stray| is_a_square(stray) && stray.line <= last.line + 1 && block.rows > 1);
        let mut doubted = None;
        if let Some(stray) = after.filter(|stray| {
            ![last.pair, opening].iter().any(|known| [stray.head, stray.tail()].contains(known))
        }) {
            match [stray.tail(), stray.head]
                .into_iter()
                .find(|&pair| is_a_jump(last.pair, pair) && !is_the_size(pair))
            {
                Some(pair)
                    if !stray.template.has_words_within || block.template.has_words_within =>
                {
                    self.last = Some(written(pair, stray))
                }
                _ if lacking == Some(1)
                    && !stray.template.has_words_within
                    && !is_the_size(stray.tail()) =>
                {
                    doubted = Some(stray)
                }
                _ => {}
            }
        }
        self.first.extend(first.origin.map(|pair| Written { pair, origin: None, ..first }));
        if let Some(stray) = block.before.filter(is_a_square) {
            // After a prompt, a row ends as the others do.
            let pair = stray.pair_from_the_end(
                block.template.width - self.columns.origin.unwrap_or(self.columns.square),
            );
            let is_wanting = lacking.is_none_or(|lacking| lacking > 0) || pair == last.pair;
            let is_glued = self.last.is_none()
                && first.line.saturating_sub(stray.line) as i64 <= lacking.unwrap_or(0)
                && stray.template.width == block.template.width
                && pair.iter().all(|&number| {
                    i64::from(number) <= i64::from(board.map_or(0, Board::longer_side))
                })
                && !is_the_size(pair);
            let leads_in = is_a_jump(pair, opening) && is_wanting;
            if pair != opening && (leads_in || (is_glued && lacking == Some(1))) {
                self.first.insert(0, written(pair, stray));
                doubted = None;
            } else if pair != opening && is_glued && lacking == Some(2) {
                // It may be the first square of a list that has lost its second.
                doubted = Some(stray);
            }
        }
        let is_rare = block.intrusions * ROWS_A_RARE_STRAY <= block.rows;
        let is_like_a_row = |stray: &Stray| {
            stray.template.has_words == block.template.has_words
                || stray.template.width == block.template.width
        };
        doubted.or(block.intruder.filter(|stray| is_rare && is_like_a_row(stray)))
    }

    /// Whether one number of each pair only counts the rows, so that the other cannot be a whole square.
    fn is_half_a_table(&self, asked: Asked) -> bool {
        let runs_far_off =
            asked.board.is_some_and(|board| self.len() > 2 * board.longer_side() as usize);
        let firsts = self.squares().map(|written| i64::from(written.pair[0]));
        runs_far_off && firsts.clone().zip(firsts.skip(1)).all(|(one, next)| one + 1 == next)
    }

    /// Whether its rows are counted and its numbers are all on the board, though they are no knight's path.
    fn is_plainly_squares(&self, asked: Asked) -> bool {
        let side = asked.board.map_or(0, Board::longer_side) as i32;
        self.columns.counter.is_some()
            && self
                .squares()
                .all(|written| written.pair.iter().all(|number| (0..=side).contains(number)))
    }

    fn claims(&self, asked: Asked) -> Result<Vec<Claim>, Unreadable> {
        let pairs = self.squares().map(|written| written.pair);
        let is_chess = self.block.template.is_file(self.columns.square);
        let own = own_board(pairs.clone(), is_chess);
        let board = asked
            .board
            .or(own.map(|(board, _)| board))
            .ok_or(Unreadable::TooManyMoves(MOST_MOVES))?;
        let notation =
            if is_chess { Notation::Chess } else { Notation::of_pairs(pairs, board, asked.start) };
        let whole = self.walk(0..self.len(), board, notation);
        if whole.is_complete() {
            return Ok(vec![whole]);
        }
        if let Some((other, notation)) = own.filter(|&(other, _)| {
            other != board && other.area() > 1 && self.len().abs_diff(other.area()) <= 1
        }) {
            let claim = self.walk(0..self.len(), other, notation);
            if claim.is_complete() {
                return Ok(vec![claim]);
            }
        }
        // Tours may follow each other with nothing between them.
        for length in [board.area(), board.area() + 1]
            .into_iter()
            .filter(|&length| length > 1 && self.len() > length)
        {
            if self.len().is_multiple_of(length)
                && self.walk(0..length, board, notation).is_complete()
            {
                return Ok((0..self.len())
                    .step_by(length)
                    .map(|start| self.walk(start..start + length, board, notation))
                    .collect());
            }
        }
        Ok(vec![whole])
    }

    fn walk(&self, part: Range<usize>, board: Board, notation: Notation) -> Claim {
        let nth = |index: usize| match index.checked_sub(self.first.len()) {
            None => Some(self.first[index]),
            Some(row) if row < self.block.kept() => Some(self.of_row(row)),
            Some(_) => self.last,
        };
        let mut walk = Walk::new(notation, board, nth(part.start).map_or(0, |first| first.line));
        let mut moves = part.len() - 1;
        for (index, Written { pair, origin, line }) in
            part.clone().filter_map(|index| Some((index, nth(index)?)))
        {
            let square = notation.square(pair, board);
            match origin.map(|origin| notation.square(origin, board)) {
                _ if walk.is_stopped() => break,
                Some(origin) if walk.knight().is_some_and(|knight| knight != origin) => {
                    walk.stop(Offence::FromElsewhere(origin), line)
                }
                _ if index + 1 == part.end && walk.is_closed_by(square) => moves -= 1,
                _ => walk.enter(square, line),
            }
        }
        walk.end(moves)
    }
}

/// The smallest board that holds all the squares, read in the plainest way, unless it is past the limit.
pub(super) fn own_board(
    pairs: impl Iterator<Item = [i32; 2]> + Clone,
    is_chess: bool,
) -> Option<(Board, Notation)> {
    let greatest = |at: usize| pairs.clone().map(|pair| pair[at].max(0) as u32).max();
    let (board, notation) = if is_chess {
        (Board::new(greatest(1)?, greatest(0)?), Notation::Chess)
    } else {
        let first = u32::from(pairs.clone().all(|pair| !pair.contains(&0)));
        (
            Board::new(greatest(0)? + 1 - first, greatest(1)? + 1 - first),
            Notation::Pairs { first, is_column_first: false },
        )
    };
    (1..=MOST_MOVES as u64 + 1)
        .contains(&(u64::from(board.rows) * u64::from(board.cols)))
        .then_some((board, notation))
}
