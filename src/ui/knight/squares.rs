//! A board whose squares are blocks of whole cells.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::board::{Picture, Tint};
use super::{piece, thread};
use crate::app::Target;
use crate::puzzle::knight::{Board, Square};
use crate::ui::pen::{Pen, centred, row, width_of};
use crate::ui::theme::Tone;

/// Beyond this, larger squares only spread the board out.
const TALLEST_SQUARE: u16 = 9;

/// The squares that are on show, and where.
pub(super) struct Grid {
    area: Rect,
    /// What it was fitted into.
    room: Rect,
    square: Size,
    first: Square,
    shown: Board,
    /// The width of the greatest number on the board.
    digits: u16,
}

impl Grid {
    /// The whole board, if each square can have two cells.
    pub fn whole(board: Board, room: Rect) -> Option<Self> {
        let rows = board.rows as u16;
        let cols = board.cols as u16;
        let digits = digits(board.area());
        let labels = digits_of_rows(board) + 1;
        // Cells are about twice as tall as wide, and an odd width has a middle.
        let sizes = (1..=TALLEST_SQUARE).rev().flat_map(|height| {
            [(2 * height + 1, labels), (2 * height, labels), (2 * height, 0)]
                .map(|(width, labels)| (Size::new(width, height), labels))
        });
        let fits = |&(square, labels): &(Size, u16)| {
            // Numbers of three digits would run together, so the width would gain nothing.
            let is_needlessly_wide = square == Size::new(3, 1) && board.area() > 100;
            square.height * rows <= room.height
                && square.width * cols + labels <= room.width
                && !is_needlessly_wide
        };
        let (square, _) = sizes.into_iter().find(fits)?;
        Some(Self::new(room, square, Square::CORNER, board, digits, labels))
    }

    /// As much of the board as fits with numbers. The camera moves only when `focus` nears an edge.
    pub fn around(board: Board, room: Rect, focus: Square, camera: &mut Square) -> Option<Self> {
        let digits = digits(board.area());
        let labels = digits_of_rows(board) + 1;
        let square = Size::new(digits.max(4) + 1, if room.height >= 30 { 3 } else { 2 });
        let square = Size { width: square.width.max(2 * square.height + 1), ..square };
        let rows = u32::from(room.height / square.height).min(board.rows);
        let cols = u32::from(room.width.saturating_sub(labels) / square.width).min(board.cols);
        let follow = |first: u32, focus: u32, shown: u32, all: u32| {
            let margin = 2.min(shown.saturating_sub(1) / 2);
            first
                .min(focus.saturating_sub(margin))
                .max((focus + margin + 1).saturating_sub(shown))
                .min(all - shown)
        };
        *camera = Square::new(
            follow(camera.row, focus.row, rows, board.rows),
            follow(camera.col, focus.col, cols, board.cols),
        );
        (rows > 0 && cols > 0)
            .then(|| Self::new(room, square, *camera, Board::new(rows, cols), digits, labels))
    }

    fn new(
        room: Rect,
        square: Size,
        first: Square,
        shown: Board,
        digits: u16,
        labels: u16,
    ) -> Self {
        let width = square.width * shown.cols as u16;
        let height = square.height * shown.rows as u16;
        let mut area = centred(room, width, height);
        area.x = area.x.max((room.x + labels).min(room.right() - width));
        Self { area, room, square, first, shown, digits }
    }

    pub fn has_numbers(&self) -> bool {
        self.digits <= self.square.width
    }

    /// The top left corner of a square, in cells from that of the first on show.
    fn offset(&self, (row, col): (f32, f32)) -> (f32, f32) {
        (
            (col - self.first.col as f32) * f32::from(self.square.width),
            (row - self.first.row as f32) * f32::from(self.square.height),
        )
    }

    fn cells(&self, square: Square) -> Option<Rect> {
        let row = square.row.checked_sub(self.first.row)?;
        let col = square.col.checked_sub(self.first.col)?;
        let Size { width, height } = self.square;
        let at = || {
            Rect::new(
                self.area.x + col as u16 * width,
                self.area.y + row as u16 * height,
                width,
                height,
            )
        };
        self.shown.contains(Square::new(row, col)).then(at)
    }

    fn squares(&self) -> impl Iterator<Item = (Square, Rect)> {
        let on_board = |at: Square| Square::new(self.first.row + at.row, self.first.col + at.col);
        self.shown.squares().map(on_board).filter_map(|square| Some((square, self.cells(square)?)))
    }

    /// The row of a square that its text goes on.
    fn text_row(&self, cells: Rect) -> Rect {
        row(cells, (self.square.height - 1) / 2)
    }
}

fn digits(number: usize) -> u16 {
    number.ilog10() as u16 + 1
}

fn digits_of_rows(board: Board) -> u16 {
    digits(board.rows as usize)
}

/// Returns the cells that the board covers.
pub(super) fn draw(pen: &mut Pen, grid: &Grid, picture: &Picture) -> Rect {
    let theme = &pen.kit.theme;
    for (square, cells) in grid.squares() {
        let visited = picture.tour.number(square).map(|number| picture.along(number));
        let colour = match (picture.tint, picture.heat(square), visited) {
            (_, Some(heat), _) => theme.heat.at(heat),
            (Tint::Starts, ..) | (.., None) => picture.ground(square, square.is_light(), theme),
            (.., Some(along)) => theme.visited[usize::from(square.is_light())].at(along),
        };
        let texture = if theme.is_mono && !square.is_light() { '░' } else { ' ' };
        pen.fill(cells, texture, Style::new().fg(theme.muted).bg(colour));
    }
    lines(pen, grid, picture);
    for (square, cells) in grid.squares() {
        if let Some((text, style)) = label(picture, square, grid, pen) {
            let padded = format!(" {text} ");
            let is_roomy = width_of(&padded) <= cells.width;
            pen.centre(grid.text_row(cells), if is_roomy { &padded } else { &text }, style);
        }
    }
    for mark in &picture.marks {
        let Some(cells) = grid.cells(mark.square) else { continue };
        // A mark on a numbered square goes under the number.
        let is_taken = picture.tour.number(mark.square).is_some();
        let place = if is_taken {
            row(cells, grid.square.height.div_ceil(2))
        } else {
            grid.text_row(cells)
        };
        let is_on_red = picture.faded(mark.square).is_some();
        let style = theme.style(if is_on_red { Tone::Strong } else { mark.tone });
        pen.centre(place, &mark.text, if is_taken { style.bg(theme.page) } else { style });
    }
    let number = picture.tour.path().len().to_string();
    let shows_number =
        picture.motion.is_none() && matches!(picture.tint, Tint::None | Tint::Tiles(_));
    piece::draw(
        pen,
        grid.area,
        grid.offset(picture.knight()),
        grid.square,
        shows_number.then_some(&number[..]),
    );
    if let Some(cells) = picture.pointer.and_then(|pointer| grid.cells(pointer)) {
        let line = grid.text_row(cells);
        let style = theme.knight();
        pen.text(line.x, line.y, "▸", style);
        pen.text(line.right() - 1, line.y, "◂", style);
    }
    axes(pen, grid);
    pen.target(grid.area, Target::Squares(grid.first, grid.shown));
    grid.area
}

/// The path where squares are large enough for it, and the closing jump in any case.
fn lines(pen: &mut Pen, grid: &Grid, picture: &Picture) {
    let theme = &pen.kit.theme;
    let is_tour_on_show = !matches!(picture.tint, Tint::Heat(..));
    let shows_path = grid.square.height >= 3 && is_tour_on_show && !pen.kit.ascii;
    if !shows_path && picture.closing_jump().is_none() {
        return;
    }
    let dot = |square: Square| {
        let (x, y) = grid.offset((square.row as f32, square.col as f32));
        let middle = (
            f64::from(grid.square.width) - 0.5,
            f64::from((grid.square.height - 1) / 2) * 4.0 + 1.5,
        );
        (2.0 * f64::from(x) + middle.0.floor(), 4.0 * f64::from(y) + middle.1.ceil())
    };
    let path = if shows_path { picture.travelled() } else { &[] };
    let jumps = (1..)
        .zip(path.windows(2))
        .map(|(number, jump)| ([jump[0], jump[1]], theme.line.at(picture.along(number))));
    let on_show = jumps.filter(|(ends, _)| ends.iter().any(|&end| grid.cells(end).is_some()));
    thread::draw(pen, grid.area, dot, on_show);
    // Over a visited square the line is a dark shade of that square, which keeps the board calm.
    for (square, cells) in grid.squares() {
        if let Some(number) = picture.tour.number(square) {
            pen.buffer.set_style(cells, theme.thread.at(picture.along(number)));
        }
    }
    thread::draw(
        pen,
        grid.area,
        dot,
        picture.closing_jump().map(|jump| (jump, theme.ink)).into_iter(),
    );
}

/// What is written on a square, marks apart.
fn label(picture: &Picture, square: Square, grid: &Grid, pen: &Pen) -> Option<(String, Style)> {
    let theme = &pen.kit.theme;
    match (picture.tint, picture.tour.number(square)) {
        (Tint::Starts, _) => {
            picture.is_good_start(square).then(|| ("✓".into(), theme.style(Tone::Good)))
        }
        (Tint::Heat(effort, _), _) => {
            let style = Style::new().fg(theme.on_heat.at(picture.heat(square)?));
            Some((abbreviated(effort.entries(square), grid.square.width - 1), style))
        }
        (_, Some(number)) => {
            let text = if grid.has_numbers() { number.to_string() } else { "#".into() };
            Some((text, Style::new().fg(theme.ink).bold()))
        }
        _ if picture.marks.iter().any(|mark| mark.square == square) => None,
        _ if picture.faded(square).is_some() => Some(("×".into(), theme.style(Tone::Plain))),
        _ if picture.is_in_core(square) => Some(("•".into(), theme.style(Tone::Now))),
        _ => None,
    }
}

/// A count in about `width` characters: 7, 1234, 56k, 7M.
fn abbreviated(count: u64, width: u16) -> String {
    let forms = ["", "k", "M", "G", "T"]
        .into_iter()
        .zip(0..)
        .map(|(unit, power)| (count / 1000u64.pow(power), unit));
    let mut forms =
        forms.take_while(|&(amount, _)| amount > 0).map(|(amount, unit)| format!("{amount}{unit}"));
    let last = forms.clone().last();
    forms.find(|form| width_of(form) <= width).or(last).unwrap_or_default()
}

/// Row numbers on the left and column numbers below, wherever they fit.
fn axes(pen: &mut Pen, grid: &Grid) {
    let style = pen.kit.theme.style(Tone::Muted);
    let mut free = grid.area.x;
    for (square, cells) in grid.squares() {
        let number = (square.row + 1).to_string();
        let x = grid.area.x.checked_sub(width_of(&number) + 1).filter(|&x| x >= grid.room.x);
        if let Some(x) = x.filter(|_| square.col == grid.first.col) {
            pen.text(x, grid.text_row(cells).y, &number, style);
        }
        let number = (square.col + 1).to_string();
        let x = cells.x + cells.width.saturating_sub(width_of(&number)) / 2;
        if square.row == grid.first.row && x >= free && x + width_of(&number) <= grid.area.right() {
            free = pen.text(x, grid.area.bottom(), &number, style) + 1;
        }
    }
}
