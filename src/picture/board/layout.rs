//! Where the board goes in a picture, and how much each of its squares can hold.

use super::{BoardContents, Window};
use crate::picture::{Area, Extent, Medium, Point};
use crate::puzzle::knight::{Board, Square};

/// The largest side of a square, in pixels. Larger squares would only spread the board out.
const LARGEST_SIDE: f32 = 170.0;
const SMALLEST_LEGIBLE_TEXT: f32 = 8.5;
const LEAST_SIDE_FOR_LINES: f32 = 7.0;
const LEAST_SIDE_FOR_A_CHEQUER: f32 = 4.0;

/// The width of a bold digit, as a fraction of the font size.
pub(super) const DIGIT_WIDTH: f32 = 0.7;

#[derive(Clone, Copy, Debug)]
pub struct BoardLayout {
    /// `room` is the area that the board was fitted into, and `area` holds the squares that are shown.
    pub room: Area,
    pub area: Area,
    pub window: Window,
    /// Whether zooming in would show, or does show, numbers that the whole board has no room for.
    pub can_zoom: bool,
    pub(super) side: f32,
    /// The font size of the labels.
    pub(super) lettering: f32,
    /// The width of the greatest number on the board.
    digits: f32,
}

impl BoardLayout {
    /// Lays the board out at the largest scale that shows all of it, unless the camera zooms in.
    pub fn new(room: Area, contents: &BoardContents) -> Self {
        let board = contents.board();
        let lettering = (room.width.min(room.height) / 36.0).clamp(11.0, 22.0).round();
        let left = lettering * (1.0 + DIGIT_WIDTH * digits(board.rows as usize));
        let below = 1.7 * lettering;
        let gap = 0.4 * lettering;
        let within = Area::new(
            room.x + left,
            room.y + gap,
            room.width - left - gap,
            room.height - below - gap,
        );
        let fitted = |window: Window, largest: f32| {
            let Board { rows, cols } = window.shown;
            let side =
                (within.width / cols as f32).min(within.height / rows as f32).clamp(0.0, largest);
            // Squares of whole pixels make an even chequer.
            let side = if side >= 2.0 * LEAST_SIDE_FOR_LINES { side.floor() } else { side };
            let area = Area::around(
                Point::new(room.centre().x, within.centre().y),
                side * cols as f32,
                side * rows as f32,
            );
            let area = Area { x: area.x.max(within.x).round(), y: area.y.round(), ..area };
            Self {
                room,
                area,
                window,
                can_zoom: false,
                side,
                lettering,
                digits: digits(board.area()),
            }
        };
        let whole = fitted(Window::whole(board), LARGEST_SIDE);
        if whole.has_numbers() {
            return whole;
        }
        let side = lettering * (2.0 + 0.5 * whole.digits);
        let most = Board::new((within.height / side) as u32, (within.width / side) as u32);
        let shown = contents.zoomed(most).map_or(whole, |window| fitted(window, 1.2 * side));
        Self { can_zoom: true, ..shown }
    }

    pub(super) fn centre(&self, place: impl Into<Point>) -> Point {
        let Point { x, y } = self.window.offset(place.into());
        Point::new(self.area.x + (x + 0.5) * self.side, self.area.y + (y + 0.5) * self.side)
    }

    pub(super) fn square(&self, square: Square) -> Area {
        Area::around(self.centre(square), self.side, self.side)
    }

    pub(super) fn chip_radius(&self) -> f32 {
        self.side * (0.165 + 0.05 * self.digits.max(2.0))
    }

    pub(super) fn number_size(&self) -> f32 {
        1.58 * self.chip_radius() / (DIGIT_WIDTH * self.digits.max(2.0))
    }

    pub(super) fn has_numbers(&self) -> bool {
        self.number_size() >= SMALLEST_LEGIBLE_TEXT
    }

    /// Whether a square can hold a character or two.
    pub(super) fn has_marks(&self) -> bool {
        self.side >= 2.0 * SMALLEST_LEGIBLE_TEXT
    }

    pub(super) fn has_lines(&self) -> bool {
        self.side >= LEAST_SIDE_FOR_LINES
    }

    pub(super) fn has_chequer(&self) -> bool {
        self.side >= LEAST_SIDE_FOR_A_CHEQUER
    }
}

fn digits(number: usize) -> f32 {
    (number.ilog10() + 1) as f32
}

/// The size of a stage that this board would fill.
pub fn wanted_extent(board: Board, medium: Medium) -> Extent {
    let longer = board.longer_side() as f32;
    // The board's longer side in pixels, and what its labels add.
    let (length, margin) = match medium {
        Medium::Vector => ((60.0 * longer).max(800.0), 80.0),
        Medium::Still => ((60.0 * longer).clamp(960.0, 2400.0), 80.0),
        Medium::Film => (520.0, 44.0),
    };
    let side = (length / longer).min(LARGEST_SIDE);
    let across = |squares: u32| side * squares as f32 + margin;
    // A small or narrow board still gets a sheet that its caption can be read on.
    Extent {
        width: across(board.cols).max(0.8 * length.min(960.0)) as u32,
        height: across(board.rows) as u32,
    }
}
