//! Where the squares go, on a board whose squares are blocks of whole cells.

use ratatui::layout::{Rect, Size};

use crate::picture::Point;
use crate::picture::board::{BoardContents, Window};
use crate::puzzle::knight::{Board, Square};
use crate::tui::widgets::{centred, row};

/// Beyond this, larger squares only spread the board out.
const TALLEST_SQUARE: u16 = 9;

/// From this many rows, a zoomed board has squares of three rows, not two.
const TALL_ROOM: u16 = 30;

pub struct BoardGeometry {
    pub area: Rect,
    pub square: Size,
    pub window: Window,
    /// The width of the greatest number on the board.
    digits: u16,
}

impl BoardGeometry {
    /// The whole board, if each square can have two cells.
    pub fn whole(board: Board, room: Rect) -> Option<Self> {
        let within = beside_labels(board, room);
        // Cells are about twice as tall as wide, and an odd width has a middle.
        let tall = (2..=TALLEST_SQUARE)
            .rev()
            .flat_map(|height| [2 * height + 1, 2 * height].map(|width| Size::new(width, height)));
        // In one row, numbers need a cell between them.
        let flat = [digits(board.area()).max(3) + 1, 3, 2].map(|width| Size::new(width, 1));
        let fits = |square: &Size| {
            u32::from(square.height) * board.rows <= within.height.into()
                && u32::from(square.width) * board.cols <= within.width.into()
        };
        let square = tall.chain(flat).find(fits)?;
        Some(Self::new(room, board, square, Window::whole(board)))
    }

    /// As much of the board as fits with numbers, if it is to be zoomed in.
    pub fn zoomed(contents: &BoardContents, room: Rect) -> Option<Self> {
        let board = contents.board();
        let within = beside_labels(board, room);
        let height = if room.height >= TALL_ROOM { 3 } else { 2 };
        let square = Size::new((digits(board.area()) + 2).max(2 * height + 1), height);
        let most = Board::new(
            (within.height / square.height).into(),
            (within.width / square.width).into(),
        );
        Some(Self::new(room, board, square, contents.zoomed(most)?))
    }

    fn new(room: Rect, board: Board, square: Size, window: Window) -> Self {
        let within = beside_labels(board, room);
        let width = square.width * window.shown.cols as u16;
        let height = square.height * window.shown.rows as u16;
        let area = centred(Rect { height: within.height, ..room }, width, height);
        Self {
            area: Rect { x: area.x.max(within.x), ..area },
            square,
            window,
            digits: digits(board.area()),
        }
    }

    pub fn has_numbers(&self) -> bool {
        self.digits < self.square.width
            || (self.digits == self.square.width && self.square.height > 1)
    }

    /// The top left corner of a place on the board, in cells from that of the first square on screen.
    pub fn corner(&self, place: Point) -> Point {
        let Point { x, y } = self.window.offset(place);
        Point::new(x * f32::from(self.square.width), y * f32::from(self.square.height))
    }

    /// The middle of a square's number, measured in the same way.
    pub fn middle(&self, place: Point) -> Point {
        self.corner(place)
            .moved(f32::from(self.square.width) / 2.0, f32::from(self.text_row()) + 0.5)
    }

    pub fn cells(&self, square: Square) -> Option<Rect> {
        let Point { x, y } = self.corner(square.into());
        let cells = || {
            Rect::new(
                self.area.x + x as u16,
                self.area.y + y as u16,
                self.square.width,
                self.square.height,
            )
        };
        self.window.contains(square).then(cells)
    }

    pub fn squares(&self) -> impl Iterator<Item = (Square, Rect)> {
        self.window.squares().filter_map(|square| Some((square, self.cells(square)?)))
    }

    /// The row of a square that its text goes on.
    pub fn text_of(&self, cells: Rect) -> Rect {
        row(cells, self.text_row())
    }

    fn text_row(&self) -> u16 {
        (self.square.height - 1) / 2
    }
}

/// What is left of the room by the rows' names on the left and the columns' below.
fn beside_labels(board: Board, room: Rect) -> Rect {
    let names = (digits(board.rows as usize) + 1).min(room.width);
    Rect::new(room.x + names, room.y, room.width - names, room.height.saturating_sub(1))
}

fn digits(number: usize) -> u16 {
    number.ilog10() as u16 + 1
}
