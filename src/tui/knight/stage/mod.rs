//! The board in character cells, at the largest scale that fits.

mod colours;
mod contents;
mod miniature;
mod piece;
mod squares;
mod thread;

use ratatui::layout::Rect;

pub use colours::BoardColours;
pub use contents::{BoardContents, Mark, Tint};

use crate::tui::widgets::Pen;
use squares::BoardGeometry;

/// How a board came to be drawn.
pub struct Placed {
    pub area: Rect,
    /// Whether zooming in would show, or does show, numbers that the whole board has no room for.
    pub can_zoom: bool,
}

/// Shows the whole board, unless the camera is to zoom in. The row under `area` is a border, on
/// which the columns' numbers may go.
pub fn draw(pen: &mut Pen, area: Rect, contents: &BoardContents) -> Placed {
    let whole = BoardGeometry::whole(contents.board(), area);
    let can_zoom = !whole.as_ref().is_some_and(BoardGeometry::has_numbers);
    let focus = contents.pointer.unwrap_or(contents.tour.knight());
    let zoomed = match contents.camera {
        Some(camera) if can_zoom => BoardGeometry::around(contents.board(), area, focus, camera),
        _ => None,
    };
    // Squares with no room for numbers are only worth drawing to mark them, or with no Braille.
    let needs_squares = pen.styles.ascii || matches!(contents.tint, Tint::Starts | Tint::Heat(..));
    let whole = if !can_zoom || needs_squares { whole } else { None };
    let area = match zoomed.or(whole) {
        Some(geometry) => squares::draw(pen, &geometry, contents),
        None => miniature::draw(pen, area, contents),
    };
    Placed { area, can_zoom }
}
