//! The knight's board and its tour.

use std::io::{self, Write};

use super::palette::{from_oklch, glowing, hex, trail_hue};
use super::{Palette, Rgb, Shade, svg};
use crate::puzzle::knight::{Board, Square};

/// The side of a square of the board, in the picture's units.
const SQUARE: u32 = 60;

/// The outline of the knight's piece, in a unit square with y downwards.
pub const KNIGHT_OUTLINE: [(f32, f32); 17] = [
    (0.22, 0.91),
    (0.22, 0.81),
    (0.32, 0.79),
    (0.40, 0.66),
    (0.54, 0.50),
    (0.52, 0.40),
    (0.22, 0.60),
    (0.12, 0.56),
    (0.10, 0.44),
    (0.38, 0.20),
    (0.42, 0.06),
    (0.52, 0.16),
    (0.68, 0.24),
    (0.80, 0.48),
    (0.79, 0.79),
    (0.87, 0.81),
    (0.87, 0.91),
];

/// The colours that only the board has.
#[derive(Clone, Copy, Debug)]
pub struct BoardPalette {
    palette: Palette,
}

impl BoardPalette {
    pub const fn of(shade: Shade) -> Self {
        Self { palette: Palette::of(shade) }
    }

    /// A square that the tour has visited, on which `ink` reads and the chequer still shows.
    pub fn visited(&self, light: bool, fraction: f32) -> Rgb {
        let lightness = if self.palette.shade == Shade::Dark { 0.70 } else { 0.76 };
        glowing(lightness + 0.06 * f32::from(light), 0.105, trail_hue(fraction))
    }

    /// The line of the tour over a light ground.
    pub fn thread(&self, fraction: f32) -> Rgb {
        from_oklch(0.47, 0.11, trail_hue(fraction))
    }

    /// The line of the tour over this shade's own ground.
    pub fn line(&self, fraction: f32) -> Rgb {
        if self.palette.shade == Shade::Dark {
            self.palette.trail(fraction)
        } else {
            self.thread(fraction)
        }
    }

    /// From cold at 0 to hot at 1.
    pub fn heat(&self, fraction: f32) -> Rgb {
        match self.palette.shade {
            Shade::Dark => from_oklch(0.32 + 0.56 * fraction, 0.14, 285.0 + 165.0 * fraction),
            Shade::Light => {
                from_oklch(0.95 - 0.5 * fraction, 0.07 + 0.12 * fraction, 100.0 - 95.0 * fraction)
            }
        }
    }

    pub fn square(&self, light: bool) -> Rgb {
        hex(match (self.palette.shade, light) {
            (Shade::Dark, true) => 0x3b4158,
            (Shade::Dark, false) => 0x252939,
            (Shade::Light, true) => 0xefeade,
            (Shade::Light, false) => 0xd3cab6,
        })
    }
}

pub fn write_svg(
    out: &mut impl Write,
    board: Board,
    path: &[Square],
    closes: bool,
    shade: Shade,
) -> io::Result<()> {
    let palette = Palette::of(shade);
    let colours = BoardPalette::of(shade);
    svg::begin(out, (board.cols + 1) * SQUARE + 10, (board.rows + 1) * SQUARE + 10, &palette)?;
    writeln!(out, r#"<g transform="translate(50 50)">"#)?;
    write_board(out, board, &palette)?;
    let along = |index: usize| index as f32 / board.area() as f32;
    let line = |from: Square, to: Square| {
        let (x1, y1) = centre(from);
        let (x2, y2) = centre(to);
        format!(r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}""#)
    };
    writeln!(out, r#"<g stroke-width="3.5" stroke-linecap="round">"#)?;
    for (index, jump) in path.windows(2).enumerate() {
        let colour = colours.line(along(index));
        writeln!(out, r##"{} stroke="#{colour:x}"/>"##, line(jump[0], jump[1]))?;
    }
    if let (true, [first, .., last]) = (closes, path) {
        let line = line(*last, *first);
        let colour = palette.text;
        writeln!(out, r##"{line} stroke="#{colour:x}" stroke-dasharray="3 7"/>"##)?;
    }
    let size = [17, 17, 14, 11, 9][(board.area().ilog10() as usize).min(4)];
    writeln!(out, r#"</g><g font-size="{size}" font-weight="bold">"#)?;
    for (index, &square) in path.iter().enumerate() {
        let (x, y) = centre(square);
        let number = index + 1;
        let text = palette.ink;
        let fill = colours.visited(true, along(index));
        let ring = colours.line(along(index));
        let baseline = y + size * 3 / 8;
        if number == path.len() {
            write_knight(out, square, number, &palette)?;
        } else {
            writeln!(
                out,
                r##"<circle cx="{x}" cy="{y}" r="16" fill="#{fill:x}" stroke="#{ring:x}" stroke-width="2"/><text x="{x}" y="{baseline}" fill="#{text:x}">{number}</text>"##
            )?;
        }
    }
    writeln!(out, "</g></g></svg>")
}

/// The squares, with the rows numbered on the left and the columns above.
fn write_board(out: &mut impl Write, board: Board, palette: &Palette) -> io::Result<()> {
    let width = board.cols * SQUARE;
    let height = board.rows * SQUARE;
    let pair = 2 * SQUARE;
    let Palette { muted, wood, .. } = *palette;
    let [dark_square, light_square] =
        [false, true].map(|light| BoardPalette::of(palette.shade).square(light));
    writeln!(
        out,
        r##"<pattern id="chequer" width="{pair}" height="{pair}" patternUnits="userSpaceOnUse"><rect width="{pair}" height="{pair}" fill="#{light_square:x}"/><path d="M{SQUARE} 0H{pair}V{SQUARE}H0V{pair}H{SQUARE}z" fill="#{dark_square:x}"/></pattern>
<rect width="{width}" height="{height}" fill="url(#chequer)" stroke="#{wood:x}" stroke-width="2"/>
<g font-size="16" fill="#{muted:x}">"##
    )?;
    let middle = |number: u32| number * SQUARE - SQUARE / 2;
    for row in 1..=board.rows {
        writeln!(out, r#"<text x="-20" y="{}">{row}</text>"#, middle(row) + 6)?;
    }
    for col in 1..=board.cols {
        writeln!(out, r#"<text x="{}" y="-12">{col}</text>"#, middle(col))?;
    }
    writeln!(out, "</g>")
}

/// The piece, with its square's number on its neck.
fn write_knight(
    out: &mut impl Write,
    square: Square,
    number: usize,
    palette: &Palette,
) -> io::Result<()> {
    let scaled = |index: u32, offset: f32| (index as f32 + offset) * SQUARE as f32;
    let point = |(x, y)| format!("{:.1},{:.1}", scaled(square.col, x), scaled(square.row, y));
    let (x, y) = centre(square);
    let points = KNIGHT_OUTLINE.map(point).join(" ");
    let text = palette.text;
    let page = palette.page;
    let x = x + 3;
    let y = y + 21;
    writeln!(
        out,
        r##"<polygon points="{points}" fill="#{text:x}" stroke="#{page:x}" stroke-linejoin="round"/><text x="{x}" y="{y}" fill="#{page:x}">{number}</text>"##
    )
}

fn centre(square: Square) -> (u32, u32) {
    (square.col * SQUARE + SQUARE / 2, square.row * SQUARE + SQUARE / 2)
}
