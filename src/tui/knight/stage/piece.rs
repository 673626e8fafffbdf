//! The knight itself: a plate the size of a square, with the piece on it.

use ratatui::layout::{Rect, Size};

use super::colours::BoardColours;
use crate::picture::board::KNIGHT_OUTLINE;
use crate::tui::widgets::{Patch, Pen, Pixels, row};

/// From this height a square has pixels enough for a horse's head; below it, the font's is better.
const SCULPTED_FROM: u16 = 5;

/// `offset` is in cells from the top left of `board`, and may fall between them.
pub fn draw(
    pen: &mut Pen,
    colours: &BoardColours,
    board: Rect,
    offset: (f32, f32),
    size: Size,
    number: Option<&str>,
) {
    let theme = &pen.styles.theme;
    let half_cells = |cells: f32| {
        if pen.styles.ascii { 2 * cells.round() as i32 } else { (2.0 * cells).round() as i32 }
    };
    // A plate one row high would hide its piece between rows.
    let y = if size.height == 1 { 2 * offset.1.round() as i32 } else { half_cells(offset.1) };
    let plate = Patch {
        x: half_cells(offset.0),
        y,
        width: 2 * i32::from(size.width),
        height: 2 * i32::from(size.height),
    };
    let is_sculpted = size.height >= SCULPTED_FROM && !pen.styles.ascii && !theme.is_mono;

    let mut pixels = Pixels::new(board);
    pixels.fill(plate, colours.plate);
    if is_sculpted {
        for (x, y) in (0..plate.height).flat_map(|y| (0..plate.width).map(move |x| (x, y))) {
            if is_within_outline(
                (x as f32 + 0.5) / plate.width as f32,
                (y as f32 + 0.5) / plate.height as f32,
            ) {
                pixels.set(plate.x + x, plate.y + y, colours.piece);
            }
        }
    }
    pixels.show(pen);

    // The cells that the plate covers wholly.
    let inner = |start: i32, length: i32| {
        ((start + 1).div_euclid(2).max(0), (start + length).div_euclid(2).max(0))
    };
    let (left, right) = inner(plate.x, plate.width);
    let (top, bottom) = inner(plate.y, plate.height);
    let face = Rect::new(
        board.x + left as u16,
        board.y + top as u16,
        (right - left) as u16,
        (bottom - top) as u16,
    );
    let face = face.intersection(board);
    let style = colours.knight(theme);
    if is_sculpted {
        let corner =
            Rect { width: number.map_or(0, |number| number.len() as u16).min(face.width), ..face };
        return pen.centre(corner, number.unwrap_or_default(), style);
    }
    pen.fill(face, ' ', style);
    let middle = face.height.saturating_sub(1) / 2;
    pen.centre(row(face, middle), "♞", style);
    number.into_iter().for_each(|number| pen.centre(row(face, middle + 1), number, style));
}

/// By the number of edges that a ray to the left of the point crosses.
fn is_within_outline(x: f32, y: f32) -> bool {
    let edges = KNIGHT_OUTLINE.iter().zip(KNIGHT_OUTLINE.iter().cycle().skip(1));
    let crosses = |(a, b): &(&(f32, f32), &(f32, f32))| {
        (a.1 > y) != (b.1 > y) && a.0 + (y - a.1) / (b.1 - a.1) * (b.0 - a.0) < x
    };
    edges.filter(crosses).count() % 2 == 1
}
