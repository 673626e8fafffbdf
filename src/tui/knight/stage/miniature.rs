//! A board too large for two cells a square: a mosaic, in which a pixel may stand for several
//! squares, with the last of the path drawn over it.

use ratatui::layout::Rect;

use super::colours::needs_texture;
use super::{CellColours, piece};
use crate::picture::Point;
use crate::picture::board::{BoardContents, Tint};
use crate::puzzle::knight::{Board, Square};
use crate::tui::widgets::{CellLines, LineKind, Pen, PixelRect, Pixels, Tone, centred};

/// The characters that stand for the tour's colours, from its start to its end, on a screen without colour.
const SHADES: [char; 4] = ['░', '░', '▒', '▓'];

/// A narrow board is drawn this many pixels thick, to be seen at all.
const THINNEST: f32 = 4.0;

/// A whole number of pixels for each square keeps the chequer even, which is worth making the board this much
/// smaller.
const MOST_SHRINKAGE: f32 = 0.3;

/// The bright end of the path is about this many pixels long.
const TAIL_PIXELS: f32 = 20.0;

/// Returns the cells that the board covers.
pub fn draw(pen: &mut Pen, room: Rect, contents: &BoardContents, colours: &CellColours) -> Rect {
    let board = contents.board();
    let rows = board.rows as f32;
    let cols = board.cols as f32;
    // The number of pixels along each square. A pixel is a cell wide and half a cell high.
    let scale = (f32::from(room.width) / cols).min(2.0 * f32::from(room.height) / rows);
    let has_chequer = scale.floor() >= (1.0 - MOST_SHRINKAGE) * scale;
    let scale = if has_chequer { scale.floor() } else { scale };
    let pixels = |side: f32| (side * scale).round().max(side.min(THINNEST)) as u16;
    let area = centred(room, pixels(cols), pixels(rows).div_ceil(2));
    let image = Board::new(pixels(rows).min(2 * area.height).into(), area.width.into());
    mosaic(pen, area, image, has_chequer, contents, colours);

    let in_cells = |place: Point| {
        Point::new(
            (place.x + 0.5) / cols * image.cols as f32,
            (place.y + 0.5) / rows * image.rows as f32 / 2.0,
        )
    };
    let theme = &pen.styles.theme;
    let tail = if contents.is_complete() { 0.0 } else { TAIL_PIXELS / 2.0 / scale };
    let mut lines = CellLines::new(area, LineKind::Blocks);
    for stroke in contents.strokes(tail as usize) {
        let colour = if stroke.is_retreat { theme.bad } else { colours.recent };
        lines.line(in_cells(stroke.from), in_cells(stroke.to), colour);
    }
    lines.show(pen);

    // The core is around the start, or for a closed tour in the corner.
    let starts = [contents.tour.problem().start, Square::CORNER];
    if let Some(core) = starts.into_iter().find(|&square| contents.is_in_core(square)) {
        let Point { x, y } = in_cells(core.into());
        pen.text(area.x + x as u16, area.y + y as u16, "•", theme.on(theme.gold));
    }
    let Point { x, y } = in_cells(contents.knight());
    let x = (x as u16).min(area.width.saturating_sub(2));
    pen.text(area.x + x, area.y + y as u16, "♞ ", piece::style(colours, theme));
    area
}

/// `image` is the mosaic's size in pixels.
fn mosaic(
    pen: &mut Pen,
    area: Rect,
    image: Board,
    has_chequer: bool,
    contents: &BoardContents,
    colours: &CellColours,
) {
    let board = contents.board();
    let span = |at: u32, pixels: u32, squares: u32| {
        let first = at * squares / pixels;
        first..((at + 1) * squares / pixels).max(first + 1)
    };
    // How strongly a square should colour its pixel, from 0 to 1. A plain square has no weight.
    let weight = |square: Square| match contents.tint {
        Tint::Heat(..) => contents.heat(square),
        Tint::Starts(_) => contents.is_good_start(square).then_some(0.5),
        Tint::None | Tint::Tiles(_) => contents.number(square).map(|number| contents.along(number)),
    };
    let theme = &pen.styles.theme;
    let has_texture = needs_texture(colours) && !theme.is_mono;
    if has_texture {
        pen.fill(area, '░', theme.style(Tone::Faint).bg(theme.page));
    }
    let mut pixels = Pixels::new(area);
    for at in image.squares() {
        let rows = span(at.row, image.rows, board.rows);
        let cols = span(at.col, image.cols, board.cols);
        let corner = Square::new(rows.start, cols.start);
        let squares = rows.flat_map(|row| cols.clone().map(move |col| Square::new(row, col)));
        let weighed = squares.filter_map(|square| Some((weight(square)?, square)));
        let weightiest = weighed.max_by(|one, other| one.0.total_cmp(&other.0));
        if has_texture && weightiest.is_none() {
            continue;
        }
        if !theme.is_mono {
            let square = weightiest.map_or(corner, |(_, square)| square);
            // ASCII has whole cells only, in which the chequer would turn to stripes.
            let is_light = square.is_light() || !has_chequer || pen.styles.ascii;
            let patch = PixelRect { x: 2 * at.col as i32, y: at.row as i32, width: 2, height: 1 };
            pixels.fill(patch, contents.speck(square, is_light, colours));
        } else if let Some(cell) = pen.cell(area.x + at.col as u16, area.y + at.row as u16 / 2) {
            match weightiest {
                Some((weight, _)) => cell.set_char(SHADES[((weight * 4.0) as usize).min(3)]),
                None if cell.symbol() == " " => cell.set_char('·'),
                None => cell,
            };
        }
    }
    pixels.show(pen);
}
