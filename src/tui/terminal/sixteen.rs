//! Writing cells for a terminal of 16 colours. crossterm writes even those as indices
//! into 256, which such a terminal need not understand.

use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use crossterm::queue;
use ratatui::buffer::Cell;
use ratatui::style::Color::{self, Black};
use ratatui::style::Modifier;

use crate::tui::widgets::SIXTEEN_COLOURS;

const FOREGROUND: usize = 30;
const BACKGROUND: usize = 40;
/// The amounts that are added to a foreground or background code for a bright colour, and for the terminal's
/// default colour.
const BRIGHT: usize = 60;
const DEFAULT: usize = 9;

const RESET: &str = "\x1b[0m";

/// Each change of style begins with a reset: on the Linux console a bright colour turns bold on,
/// and the next colour does not turn it off.
pub(super) fn write<'a>(
    out: &mut impl Write,
    cells: impl Iterator<Item = (u16, u16, &'a Cell)>,
) -> io::Result<()> {
    let mut cursor = None;
    let mut style = None;
    for (x, y, cell) in cells {
        if cursor != Some((x, y)) {
            queue!(out, MoveTo(x, y))?;
        }
        if style != Some(cell.style()) {
            write_style(out, cell)?;
        }
        out.write_all(cell.symbol().as_bytes())?;
        cursor = Some((x + 1, y));
        style = Some(cell.style());
    }
    out.write_all(RESET.as_bytes())
}

fn write_style(out: &mut impl Write, cell: &Cell) -> io::Result<()> {
    write!(out, "{RESET}\x1b[{};{}m", code(cell.fg, FOREGROUND), code(cell.bg, BACKGROUND))?;
    // These terminals show bold as bright, which would turn black to grey.
    if cell.modifier.contains(Modifier::BOLD) && cell.fg != Black {
        write!(out, "\x1b[1m")?;
    }
    if cell.modifier.contains(Modifier::REVERSED) {
        write!(out, "\x1b[7m")?;
    }
    Ok(())
}

fn code(colour: Color, base: usize) -> usize {
    match SIXTEEN_COLOURS.iter().position(|&known| known == colour) {
        Some(index) => base + index % 8 + index / 8 * BRIGHT,
        None => base + DEFAULT,
    }
}
