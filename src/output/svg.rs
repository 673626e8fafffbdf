//! A position as a picture for a handout. It holds letters and numbers only, in no language.

use std::io::{self, Write};

use crate::palette::{KNIGHT_OUTLINE, Palette, Shade};
use crate::puzzle::hanoi::{Peg, Pegs};
use crate::puzzle::knight::{Board, Square};

/// The side of a square of the board, in the picture's units.
const SQUARE: u32 = 60;

/// Opens the document and paints its page. Large pictures are shown scaled down.
fn begin(out: &mut impl Write, width: u32, height: u32, palette: &Palette) -> io::Result<()> {
    let scale = (1600.0 / f64::from(width.max(height))).min(1.0);
    let [shown_width, shown_height] = [width, height].map(|side| (f64::from(side) * scale).ceil());
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{shown_width}" height="{shown_height}" viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">"#
    )?;
    writeln!(out, r##"<rect width="{width}" height="{height}" fill="#{:x}"/>"##, palette.page)
}

pub(super) fn write_pegs(out: &mut impl Write, pegs: &Pegs, shade: Shade) -> io::Result<()> {
    let palette = Palette::of(shade);
    let discs = u32::from(pegs.discs());
    let thickness = (320 / discs).clamp(14, 36);
    let growth = (160 / discs).clamp(4, 28) / 2 * 2;
    let margin = 24;
    let column = 44 + growth * discs + 28;
    let floor = margin + thickness * discs + 28;
    let wood = palette.wood;
    let text = palette.text;
    let ink = palette.ink;
    let page = palette.page;
    begin(out, 3 * column + 2 * margin, floor + 68, &palette)?;
    for peg in Peg::ALL {
        let middle = margin + column * peg.index() as u32 + column / 2;
        let left = middle - 5;
        let height = floor - margin + 5;
        let below = floor + 48;
        writeln!(
            out,
            r##"<rect x="{left}" y="{margin}" width="10" height="{height}" rx="5" fill="#{wood:x}"/>
<text x="{middle}" y="{below}" font-size="26" font-weight="bold" fill="#{text:x}">{peg}</text>"##
        )?;
        for (level, disc) in (1..).zip(pegs.stack(peg)) {
            let width = 44 + growth * u32::from(disc.0);
            let left = middle - width / 2;
            let top = floor - level * thickness;
            let radius = thickness * 2 / 5;
            let size = thickness * 3 / 5 + 2;
            let fill = palette.disc(disc);
            let baseline = top + (thickness + size * 3 / 4) / 2;
            writeln!(
                out,
                r##"<rect x="{left}" y="{top}" width="{width}" height="{thickness}" rx="{radius}" fill="#{fill:x}" stroke="#{page:x}" stroke-width="1.5"/>
<text x="{middle}" y="{baseline}" font-size="{size}" font-weight="bold" fill="#{ink:x}">{disc}</text>"##
            )?;
        }
    }
    let width = 3 * column;
    writeln!(
        out,
        r##"<rect x="{margin}" y="{floor}" width="{width}" height="14" rx="7" fill="#{wood:x}"/>
</svg>"##
    )
}

pub(super) fn write_tour(
    out: &mut impl Write,
    board: Board,
    path: &[Square],
    closes: bool,
    shade: Shade,
) -> io::Result<()> {
    let palette = Palette::of(shade);
    begin(out, (board.cols + 1) * SQUARE + 10, (board.rows + 1) * SQUARE + 10, &palette)?;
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
        let colour = palette.line(along(index));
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
        let fill = palette.visited(true, along(index));
        let ring = palette.line(along(index));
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
    let Palette { light_square, dark_square, muted, wood, .. } = *palette;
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
