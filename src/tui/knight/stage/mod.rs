//! The board: in pixels, or in character cells at the largest scale that fits.

mod colours;
mod geometry;
mod miniature;
mod piece;
mod squares;

use ratatui::layout::Rect;

pub use colours::{CellColours, cell_colours};

use crate::picture::Area;
use crate::picture::board::{self, BoardContents, BoardLayout, Window};
use crate::tui::input::StagePosition;
use crate::tui::widgets::{Pen, Target};
use geometry::BoardGeometry;

/// Where and how the board was drawn.
pub struct BoardPlacement {
    pub area: Rect,
    /// Whether zooming in would show, or does show, numbers that the whole board has no room for.
    pub can_zoom: bool,
}

/// Shows the whole board, unless the camera is to zoom in.
pub fn draw(
    pen: &mut Pen,
    room: Rect,
    contents: &BoardContents,
    colours: &CellColours,
) -> BoardPlacement {
    if let Some((canvas, mut drawing)) = pen.canvas(room) {
        let layout = BoardLayout::new(canvas.extent().into(), contents);
        board::draw(&mut drawing, &layout, contents, &pen.styles.palette);
        pen.drawn.pictures.push((canvas, drawing));
        let area = canvas.cells_of(layout.area);
        pen.target(area, squares_target(layout.window, canvas.on_screen(layout.area)));
        return BoardPlacement { area, can_zoom: layout.can_zoom };
    }
    let whole = BoardGeometry::whole(contents.board(), room);
    let can_zoom = !whole.as_ref().is_some_and(BoardGeometry::has_numbers);
    let zoomed = if can_zoom { BoardGeometry::zoomed(contents, room) } else { None };
    let (area, window) = match zoomed.or(whole) {
        Some(geometry) => {
            squares::draw(pen, &geometry, contents, colours);
            (geometry.area, geometry.window)
        }
        None => (miniature::draw(pen, room, contents, colours), Window::whole(contents.board())),
    };
    let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(f32::from);
    pen.target(area, squares_target(window, Area { x, y, width, height }));
    BoardPlacement { area, can_zoom }
}

fn squares_target(window: Window, span: Area) -> Target {
    let first = StagePosition { row: window.first.row, col: window.first.col };
    Target::Places { first, rows: window.shown.rows, cols: window.shown.cols, span }
}
