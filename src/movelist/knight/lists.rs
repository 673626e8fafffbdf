//! Reads lists of squares: pairs of coordinates, or chess notation.

use std::cmp::Reverse;

use super::records::{Gap, NEGATIVE, Setting, Table};
use super::trial::{Form, Reading, Stop, Trial, count_lines};
use crate::movelist::{MOST_MOVES, Unreadable};
use crate::puzzle::knight::{Board, Square};

/// Two numbers that name a square, whatever they count from.
#[derive(Clone, Copy)]
struct Pair {
    numbers: [u32; 2],
    line: u64,
    is_set_apart: bool,
}

/// Which number of each record counts the steps, if one does.
pub(super) fn counter_column(table: &Table, width: usize) -> Option<usize> {
    let rows =
        || table.records.iter().map(|record| table.of(record)).filter(|row| row.len() == width);
    [0, width - 1].into_iter().find(|&col| {
        let steps = rows().zip(rows().skip(1));
        let in_ones = steps.clone().filter(|(a, b)| a[col].wrapping_add(1) == b[col]).count();
        width % 2 == 1 && in_ones > 0 && 4 * in_ones >= 3 * steps.count()
    })
}

/// The squares of `table`, most of whose records have `width` numbers.
pub(super) fn read(
    table: &Table,
    width: usize,
    is_chess: bool,
    asked: Option<Board>,
) -> Result<Reading, Unreadable> {
    let pairs = without_repeats(pairs_in(table, width, asked)?);
    let lowest = pairs.iter().flat_map(|pair| pair.numbers).min().ok_or(Unreadable::NoMoves)?;
    let lines = count_lines(pairs.iter().map(|pair| pair.line));

    let own_form = match is_chess {
        true => Form::Chess,
        false => Form::Pairs { first: lowest.min(1), column_first: false },
    };
    let own_board = board_around(&pairs, own_form);
    let on_own = own_board.map(|board| walk(&pairs, board, own_form)).filter(Trial::is_complete);
    let board = asked.or(own_board).ok_or(Unreadable::TooManyMoves)?;

    let forms = [(1, false), (0, false), (1, true), (0, true)]
        .map(|(first, column_first)| Form::Pairs { first, column_first });
    let misfits =
        |form| pairs.iter().filter(|pair| !board.contains(square(pair, board, form))).count();
    let form = match is_chess {
        true => Form::Chess,
        false => forms
            .into_iter()
            .min_by_key(|&form| (misfits(form), Reverse(form == own_form)))
            .unwrap_or(own_form),
    };
    let trials: Vec<_> =
        split(&pairs, board).into_iter().map(|tour| walk(tour, board, form)).collect();
    Ok(match on_own.filter(|own| own.board != board && own.board.area() > 1) {
        Some(own) if !trials[0].is_complete() => Reading { trials: vec![own], lines, rival: None },
        rival => Reading { trials, lines, rival },
    })
}

fn pairs_in(table: &Table, width: usize, asked: Option<Board>) -> Result<Vec<Pair>, Unreadable> {
    let counter = counter_column(table, width);
    let (mut pairs, mut start, mut is_set_apart) = (Vec::<Pair>::new(), None, false);
    for record in &table.records {
        let (mut numbers, line) = (table.of(record), record.line);
        is_set_apart |= record.gap != Gap::None;
        match counter.filter(|_| numbers.len() == width) {
            Some(0) => numbers = &numbers[1..],
            Some(last) => numbers = &numbers[..last],
            None => {}
        }
        let is_paired = numbers.len().is_multiple_of(2);
        match (record.setting, numbers) {
            (Setting::Heading, &[rows, cols]) if asked == Some(Board::new(rows, cols)) => {}
            (Setting::Start | Setting::Heading, &[row, col]) => {
                start = Some(Pair { numbers: [row, col], line, is_set_apart: true })
            }
            (Setting::Start | Setting::Heading, _) if numbers.len() <= 4 => is_set_apart = true,
            // A count before the list or after it.
            (_, [_])
                if pairs.is_empty()
                    || record.setting != Setting::Plain
                    || table.records.last().is_some_and(|last| last.line == line) => {}
            (_, _) if is_paired => {
                for two in numbers.chunks(2) {
                    let pair = Pair { numbers: [two[0], two[1]], line, is_set_apart };
                    // A square named in a heading is the first, if the list goes on from it.
                    pairs.extend(start.take().filter(|start| is_a_jump(start, &pair)));
                    pairs.push(pair);
                    is_set_apart = false;
                }
            }
            (Setting::Plain, _) => {
                return Err(Unreadable::Ragged {
                    line,
                    found: table.of(record).len(),
                    expected: width + usize::from(counter.is_none()) * (width % 2),
                });
            }
            _ => is_set_apart = true,
        }
    }
    if pairs.len() > MOST_MOVES + 1 { Err(Unreadable::TooManyMoves) } else { Ok(pairs) }
}

fn is_a_jump(from: &Pair, to: &Pair) -> bool {
    let square = |pair: &Pair| Square::new(pair.numbers[0], pair.numbers[1]);
    square(from).jump_to(square(to)).is_some()
}

/// A list of jumps, `a1-b3 b3-c5`, names each square twice.
fn without_repeats(mut pairs: Vec<Pair>) -> Vec<Pair> {
    let repeats = pairs.windows(2).filter(|two| two[0].numbers == two[1].numbers).count();
    if 3 * repeats >= pairs.len() {
        let mut index = 0;
        pairs.dedup_by(|next, kept| {
            index += 1;
            index % 2 == 0 && next.numbers == kept.numbers
        });
    }
    pairs
}

/// Several tours are told apart by their length, or else by the lines between them.
fn split(pairs: &[Pair], board: Board) -> Vec<&[Pair]> {
    let area = board.area();
    let length = [area, area + 1].into_iter().find(|&length| pairs.len().is_multiple_of(length));
    if let Some(length) = length {
        return pairs.chunks(length).collect();
    }
    let mut since = 0;
    let stays = |_: &Pair, next: &Pair| {
        since += 1;
        let parts = next.is_set_apart && 2 * since > area && pairs.len() > area + 1;
        since *= usize::from(!parts);
        !parts
    };
    pairs.chunk_by(stays).collect()
}

/// The smallest board that holds all the squares, if it is no larger than a list may be long.
fn board_around(pairs: &[Pair], form: Form) -> Option<Board> {
    let greatest =
        |at: usize| pairs.iter().map(|pair| pair.numbers[at]).filter(|&n| n != NEGATIVE).max();
    let board = match form {
        Form::Pairs { first, .. } => Board::new(greatest(0)? + 1 - first, greatest(1)? + 1 - first),
        _ => Board::new(greatest(1)?, greatest(0)?),
    };
    (1..=MOST_MOVES + 1).contains(&board.area()).then_some(board)
}

/// Squares before the first row or column wrap round to numbers far off any board.
fn square(pair: &Pair, board: Board, form: Form) -> Square {
    let [a, b] = pair.numbers;
    match form {
        Form::Pairs { first, column_first } => {
            let (row, col) = if column_first { (b, a) } else { (a, b) };
            Square::new(row.wrapping_sub(first), col.wrapping_sub(first))
        }
        _ => Square::new(board.rows.wrapping_sub(b), a - 1),
    }
}

fn walk(pairs: &[Pair], board: Board, form: Form) -> Trial {
    let stop = |pair: &Pair| Stop { square: square(pair, board, form), line: pair.line };
    Trial::of(&pairs.iter().map(stop).collect::<Vec<_>>(), board, form)
}
