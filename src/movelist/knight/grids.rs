//! Reads numbered grids.
//!
//! Squares side by side are never a jump apart, so a row or a column that counts in ones is no
//! part of a tour: it is an axis.

use std::collections::HashSet;

use super::records::{Gap, NEGATIVE, Setting, Table};
use super::trial::{Form, Reading, Stop, Trial, count_lines};
use crate::movelist::{Fault, Slip, Unreadable};
use crate::puzzle::knight::{Board, Square};

#[derive(Clone, Copy)]
struct Row<'a> {
    numbers: &'a [u32],
    line: u64,
    gap: Gap,
}

/// Whether three or more numbers go up, or down, in ones.
pub(super) fn counts_in_ones(numbers: impl Iterator<Item = u32> + Clone) -> bool {
    let mut pairs = numbers.clone().zip(numbers.skip(1));
    pairs.clone().nth(1).is_some()
        && (pairs.clone().all(|(a, b)| a.wrapping_add(1) == b)
            || pairs.all(|(a, b)| b.wrapping_add(1) == a))
}

/// The grids whose rows have `width` numbers, labels included.
pub(super) fn read(
    table: &Table,
    width: usize,
    asked: Option<Board>,
) -> Result<Reading, Unreadable> {
    let (mut rows, mut gap) = (Vec::new(), Gap::None);
    for record in &table.records {
        let (numbers, line) = (table.of(record), record.line);
        gap = gap.max(record.gap);
        let is_axis = counts_in_ones(numbers.iter().copied());
        // A row with a word, such as NaN, in the place of one number.
        let lacks_a_cell = || {
            let all_differ = numbers.iter().collect::<HashSet<_>>().len() == numbers.len();
            record.setting == Setting::Labelled && numbers.len() + 1 == width && all_differ
        };
        if numbers.len() == width && !record.is_wordy && !is_axis {
            rows.push(Row { numbers, line, gap: std::mem::take(&mut gap) });
        } else if numbers.len() > 2
            && !is_axis
            && (record.setting == Setting::Plain || lacks_a_cell())
        {
            return Err(Unreadable::Ragged { line, found: numbers.len(), expected: width });
        } else {
            gap = Gap::Text;
        }
    }
    let mut readings = split(&rows, asked).into_iter().map(|grid| {
        let grid = without_axes(grid);
        let [from_one, from_zero] = [1, 0].map(|first| walk(&grid, first));
        let zeros = grid.iter().flat_map(|row| row.numbers).filter(|&&number| number == 0).count();
        let has = |wanted| grid.iter().any(|row| row.numbers.contains(&wanted));
        // A single 0 is either the start or the one square never reached.
        match (zeros, from_zero.fault.as_ref().map(|fault| fault.number)) {
            (0, _) => (from_one, None),
            _ if has(NEGATIVE) => (from_zero, None),
            (1, None) => (from_zero, None),
            (1, _) if has(from_one.board.area() as u32) => (from_one, None),
            (1, Some(1)) => (from_one, Some(from_zero)),
            (1, _) => (from_zero, None),
            _ => (from_one, None),
        }
    });
    let (first, rival) = readings.next().ok_or(Unreadable::NoMoves)?;
    let trials = std::iter::once(first).chain(readings.map(|(trial, _)| trial)).collect();
    Ok(Reading { trials, lines: count_lines(rows.iter().map(|row| row.line)), rival })
}

/// Grids are told apart by the text or blank lines between them, or else by their height.
fn split<'a, 'b>(rows: &'a [Row<'b>], asked: Option<Board>) -> Vec<&'a [Row<'b>]> {
    let is_double_spaced = rows.iter().skip(1).take(2).all(|row| row.gap != Gap::None);
    let height = asked.map(|board| board.rows as usize);
    if Some(rows.len()) == height {
        return vec![rows];
    }
    let parts = |row: &Row| row.gap == Gap::Text || (row.gap == Gap::Blank && !is_double_spaced);
    let by_height = |run: &'a [Row<'b>]| {
        let ones = run.iter().flat_map(|row| row.numbers).filter(|&&number| number == 1).count();
        let height =
            height.filter(|height| run.len().is_multiple_of(*height) && ones >= run.len() / height);
        run.chunks(height.unwrap_or(run.len()))
    };
    rows.chunk_by(|_, next| !parts(next)).flat_map(by_height).collect()
}

fn without_axes<'a>(grid: &[Row<'a>]) -> Vec<Row<'a>> {
    let width = grid[0].numbers.len();
    let is_axis = |col: usize| width > 3 && counts_in_ones(grid.iter().map(|row| row.numbers[col]));
    let cols = usize::from(is_axis(0))..width - usize::from(is_axis(width - 1));
    grid.iter().map(|row| Row { numbers: &row.numbers[cols.clone()], ..*row }).collect()
}

/// Follows the numbers from `first` for as long as each stands exactly once.
fn walk(grid: &[Row], first: u32) -> Trial {
    let board = Board::new(grid.len() as u32, grid[0].numbers.len() as u32);
    let mut places: Vec<Option<Stop>> = vec![None; board.area() + 1];
    let (mut repeated, mut numbered) = (None, 0);
    for (square, &number) in board.squares().zip(grid.iter().flat_map(|row| row.numbers)) {
        let Some(index) = number.checked_sub(first).filter(|_| number != NEGATIVE) else {
            continue;
        };
        let (index, line) = ((index as usize).min(board.area()), grid[square.row as usize].line);
        numbered += 1;
        if places[index].replace(Stop { square, line }).is_some() && index < board.area() {
            repeated = repeated.filter(|&(earlier, _)| earlier <= index).or(Some((index, line)));
        }
    }
    let sound = repeated.map_or(board.area(), |(index, _)| index);
    let stops: Vec<Stop> = places[..sound].iter().map_while(|&place| place).collect();
    let mut trial = Trial::of(&stops, board, Form::Grid { first });
    trial.moves = (numbered as u64).saturating_sub(1);
    if trial.fault.is_none() && stops.len() < numbered {
        let number = stops.len() as u64 + u64::from(first);
        let last =
            stops.last().copied().unwrap_or(Stop { square: Square::CORNER, line: grid[0].line });
        let (slip, line) = match repeated.filter(|&(index, _)| index == stops.len()) {
            Some((_, line)) => (Slip::RepeatedNumber(number), line),
            None => (Slip::MissingNumber(number), last.line),
        };
        let written = if stops.is_empty() {
            number.to_string()
        } else {
            format!("{} -> {number}", number - 1)
        };
        trial.fault = Some(Fault { number: stops.len() as u64, line, written, slip });
    }
    trial
}
