//! A board whose squares are blocks of whole cells.

use std::cell::Cell;

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::contents::{BoardContents, Tint};
use super::{piece, thread};
use crate::puzzle::knight::{Board, Square};
use crate::tui::input::Place;
use crate::tui::widgets::{Pen, Target, Tone, centred, row, width_of};

/// Beyond this, larger squares only spread the board out.
const TALLEST_SQUARE: u16 = 9;

/// The squares that are on show, and where.
pub struct BoardGeometry {
    area: Rect,
    /// What it was fitted into.
    room: Rect,
    square: Size,
    first: Square,
    shown: Board,
    /// The width of the greatest number on the board.
    digits: u16,
}

impl BoardGeometry {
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
    pub fn around(board: Board, room: Rect, focus: Square, camera: &Cell<Square>) -> Option<Self> {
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
        let first = Square::new(
            follow(camera.get().row, focus.row, rows, board.rows),
            follow(camera.get().col, focus.col, cols, board.cols),
        );
        camera.set(first);
        (rows > 0 && cols > 0)
            .then(|| Self::new(room, square, first, Board::new(rows, cols), digits, labels))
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
pub fn draw(pen: &mut Pen, geometry: &BoardGeometry, contents: &BoardContents) -> Rect {
    let theme = &pen.styles.theme;
    for (square, cells) in geometry.squares() {
        let visited = contents.tour.number(square).map(|number| contents.along(number));
        let colour = match (contents.tint, contents.heat(square), visited) {
            (_, Some(heat), _) => contents.colours.heat.at(heat),
            (Tint::Starts, ..) | (.., None) => contents.ground(square, square.is_light()),
            (.., Some(along)) => contents.colours.visited[usize::from(square.is_light())].at(along),
        };
        let texture = if theme.is_mono && !square.is_light() { '░' } else { ' ' };
        pen.fill(cells, texture, Style::new().fg(theme.muted).bg(colour));
    }
    lines(pen, geometry, contents);
    for (square, cells) in geometry.squares() {
        if let Some((text, style)) = label(contents, square, geometry, pen) {
            let padded = format!(" {text} ");
            let is_roomy = width_of(&padded) <= cells.width;
            pen.centre(geometry.text_row(cells), if is_roomy { &padded } else { &text }, style);
        }
    }
    for mark in &contents.marks {
        let Some(cells) = geometry.cells(mark.square) else { continue };
        // A mark on a numbered square goes under the number.
        let is_taken = contents.tour.number(mark.square).is_some();
        let place = if is_taken {
            row(cells, geometry.square.height.div_ceil(2))
        } else {
            geometry.text_row(cells)
        };
        let is_on_red = contents.faded(mark.square).is_some();
        let style = theme.style(if is_on_red { Tone::Strong } else { mark.tone });
        pen.centre(place, &mark.text, if is_taken { style.bg(theme.page) } else { style });
    }
    let number = contents.tour.path().len().to_string();
    let shows_number =
        contents.motion.is_none() && matches!(contents.tint, Tint::None | Tint::Tiles(_));
    piece::draw(
        pen,
        contents.colours,
        geometry.area,
        geometry.offset(contents.knight()),
        geometry.square,
        shows_number.then_some(&number[..]),
    );
    if let Some(cells) = contents.pointer.and_then(|pointer| geometry.cells(pointer)) {
        let line = geometry.text_row(cells);
        let style = contents.colours.knight(theme);
        pen.text(line.x, line.y, "▸", style);
        pen.text(line.right() - 1, line.y, "◂", style);
    }
    axes(pen, geometry);
    let first = Place { row: geometry.first.row, col: geometry.first.col };
    pen.target(
        geometry.area,
        Target::Places { first, rows: geometry.shown.rows, cols: geometry.shown.cols },
    );
    geometry.area
}

/// The path where squares are large enough for it, and the closing jump in any case.
fn lines(pen: &mut Pen, geometry: &BoardGeometry, contents: &BoardContents) {
    let theme = &pen.styles.theme;
    let is_tour_on_show = !matches!(contents.tint, Tint::Heat(..));
    let shows_path = geometry.square.height >= 3 && is_tour_on_show && !pen.styles.ascii;
    if !shows_path && contents.closing_jump().is_none() {
        return;
    }
    let dot = |square: Square| {
        let (x, y) = geometry.offset((square.row as f32, square.col as f32));
        let middle = (
            f64::from(geometry.square.width) - 0.5,
            f64::from((geometry.square.height - 1) / 2) * 4.0 + 1.5,
        );
        (2.0 * f64::from(x) + middle.0.floor(), 4.0 * f64::from(y) + middle.1.ceil())
    };
    let path = if shows_path { contents.travelled() } else { &[] };
    let jumps = (1..).zip(path.windows(2)).map(|(number, jump)| {
        ([jump[0], jump[1]], contents.colours.line.at(contents.along(number)))
    });
    let on_show = jumps.filter(|(ends, _)| ends.iter().any(|&end| geometry.cells(end).is_some()));
    thread::draw(pen, geometry.area, dot, on_show);
    // Over a visited square the line is a dark shade of that square, which keeps the board calm.
    for (square, cells) in geometry.squares() {
        if let Some(number) = contents.tour.number(square) {
            pen.buffer.set_style(cells, contents.colours.thread.at(contents.along(number)));
        }
    }
    thread::draw(
        pen,
        geometry.area,
        dot,
        contents.closing_jump().map(|jump| (jump, theme.ink)).into_iter(),
    );
}

/// What is written on a square, marks apart.
fn label(
    contents: &BoardContents,
    square: Square,
    geometry: &BoardGeometry,
    pen: &Pen,
) -> Option<(String, Style)> {
    let theme = &pen.styles.theme;
    match (contents.tint, contents.tour.number(square)) {
        (Tint::Starts, _) => {
            contents.is_good_start(square).then(|| ("✓".into(), theme.style(Tone::Good)))
        }
        (Tint::Heat(effort, _), _) => {
            let style = Style::new().fg(contents.colours.on_heat.at(contents.heat(square)?));
            Some((abbreviated(effort.entries(square), geometry.square.width - 1), style))
        }
        (_, Some(number)) => {
            let text = if geometry.has_numbers() { number.to_string() } else { "#".into() };
            Some((text, Style::new().fg(theme.ink).bold()))
        }
        _ if contents.marks.iter().any(|mark| mark.square == square) => None,
        _ if contents.faded(square).is_some() => Some(("×".into(), theme.style(Tone::Plain))),
        _ if contents.is_in_core(square) => Some(("•".into(), theme.style(Tone::Now))),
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
fn axes(pen: &mut Pen, geometry: &BoardGeometry) {
    let style = pen.styles.theme.style(Tone::Muted);
    let mut free = geometry.area.x;
    for (square, cells) in geometry.squares() {
        let number = (square.row + 1).to_string();
        if square.col == geometry.first.col
            && let Some(x) = geometry.area.x.checked_sub(width_of(&number) + 1)
            && x >= geometry.room.x
        {
            pen.text(x, geometry.text_row(cells).y, &number, style);
        }
        let number = (square.col + 1).to_string();
        let x = cells.x + cells.width.saturating_sub(width_of(&number)) / 2;
        if square.row == geometry.first.row
            && x >= free
            && x + width_of(&number) <= geometry.area.right()
        {
            free = pen.text(x, geometry.area.bottom(), &number, style) + 1;
        }
    }
}
