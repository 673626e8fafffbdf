//! Squares as text, fast: a list, a trace and a grid.

use std::io::{self, Write};

use crate::print::CHUNK;
use crate::print::progress::ProgressLine;
use crate::puzzle::Step;
use crate::puzzle::knight::{Board, Square};

/// Caches the digits of recent numbers. Each square is near the one before, so the same few numbers are used for
/// a long time.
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

/// A line for each square. `before` writes what comes before it, such as the sign of a trace.
fn write_lines<T>(
    out: &mut impl Write,
    squares: impl Iterator<Item = (T, Square)>,
    before: impl Fn(T, &mut Vec<u8>),
    mut progress: ProgressLine,
) -> io::Result<()> {
    let mut rows = Digits::new(b' ');
    let mut cols = Digits::new(b'\n');
    let mut text = Vec::with_capacity(CHUNK + 64);
    for (step, (sign, square)) in squares.enumerate() {
        before(sign, &mut text);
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

pub(super) fn write_moves(
    out: &mut impl Write,
    path: impl Iterator<Item = Square>,
    progress: ProgressLine,
) -> io::Result<()> {
    write_lines(out, path.map(|square| ((), square)), |(), _| {}, progress)
}

/// Each square comes with whether it is entered.
pub(super) fn write_trace(
    out: &mut impl Write,
    steps: impl Iterator<Item = (bool, Square)>,
    progress: ProgressLine,
) -> io::Result<()> {
    write_lines(
        out,
        steps,
        |enters, text| text.extend_from_slice(if enters { b"+ " } else { b"- " }),
        progress,
    )
}

pub(super) fn write_grid(
    out: &mut impl Write,
    board: Board,
    path: impl Iterator<Item = Square>,
    mut progress: ProgressLine,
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
