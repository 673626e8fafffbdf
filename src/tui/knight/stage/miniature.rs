//! A board too large for a cell a square: a line drawing while the jumps can be told apart, and
//! beyond that a picture in which a pixel may stand for several squares.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::contents::{BoardContents, Tint};
use super::thread;
use crate::puzzle::knight::{Board, Square};
use crate::tui::input::Place;
use crate::tui::widgets::{Patch, Pen, Pixels, Target, centred};

/// With fewer dots than this along a square, lines run together.
const LEAST_DOTS_A_SQUARE: f64 = 2.6;

/// What stands for a colour, from the start of the tour to its end, where there is none.
const SHADES: [char; 4] = ['░', '▒', '▓', '█'];

/// Returns the cells that the board covers.
pub fn draw(pen: &mut Pen, room: Rect, contents: &BoardContents) -> Rect {
    let board = contents.board();
    let theme = &pen.styles.theme;
    let rows = f64::from(board.rows);
    let cols = f64::from(board.cols);
    // Square pixels, a cell wide and half a cell high, along each square.
    let scale = (f64::from(room.width) / cols).min(2.0 * f64::from(room.height) / rows);
    let shows_tour = matches!(contents.tint, Tint::None | Tint::Tiles(_));
    let is_drawing = 2.0 * scale >= LEAST_DOTS_A_SQUARE && shows_tour && !pen.styles.ascii;
    let scale = if is_drawing || scale < 1.0 { scale } else { scale.floor() };
    // A narrow board is drawn thicker than it is, to be seen at all.
    let pixels = |side: f64| (side * scale).round().max(side.min(4.0)) as u16;
    let area = centred(room, pixels(cols), pixels(rows).div_ceil(2));
    let height = pixels(rows).min(2 * area.height);

    let cell_of = |(row, col): (f32, f32)| {
        let x = (f64::from(col) + 0.5) / cols * f64::from(area.width);
        let y = (f64::from(row) + 0.5) / rows * f64::from(height) / 2.0;
        (area.x + x as u16, area.y + y as u16)
    };

    if is_drawing {
        for at in area.positions() {
            let down = 2.0 * f64::from(at.y - area.y) + 1.0;
            let across = f64::from(at.x - area.x) + 0.5;
            let under = board.clamp(Square::new((down / scale) as u32, (across / scale) as u32));
            let ground = contents.ground(under, theme.is_light);
            let is_dotted = contents.is_in_core(under) && at.x % 4 == 0 && at.y % 2 == 0;
            pen.fill(
                Rect::new(at.x, at.y, 1, 1),
                if is_dotted { '•' } else { ' ' },
                Style::new().fg(theme.gold).bg(ground),
            );
        }
        let dot = |at: Square| {
            (
                (f64::from(at.col) + 0.5) * 2.0 * scale - 0.5,
                (f64::from(at.row) + 0.5) * 2.0 * scale - 0.5,
            )
        };
        let jumps = (1..).zip(contents.travelled().windows(2));
        let jumps = jumps.map(|(number, jump)| {
            ([jump[0], jump[1]], contents.colours.line.at(contents.along(number)))
        });
        thread::draw(
            pen,
            area,
            dot,
            jumps.chain(contents.closing_jump().map(|jump| (jump, theme.text))),
        );
    } else {
        paint(pen, area, Board::new(height.into(), area.width.into()), contents);
        // The core is around the start, or for a closed tour in the corner.
        let core = [contents.tour.problem().start, Square::CORNER]
            .into_iter()
            .find(|&it| contents.is_in_core(it));
        if let Some(core) = core {
            let (x, y) = cell_of((core.row as f32, core.col as f32));
            pen.text(x, y, "•", theme.on(theme.gold));
        }
    }

    let (x, y) = cell_of(contents.knight());
    pen.text(
        x.min(area.right().saturating_sub(2).max(area.x)),
        y,
        "♞ ",
        contents.colours.knight(theme),
    );
    pen.target(
        area,
        Target::Places { first: Place { row: 0, col: 0 }, rows: board.rows, cols: board.cols },
    );
    area
}

/// `image` is the picture's size in pixels.
fn paint(pen: &mut Pen, area: Rect, image: Board, contents: &BoardContents) {
    let board = contents.board();
    let theme = &pen.styles.theme;
    let span = |at: u32, pixels: u32, squares: u32| {
        let first = at * squares / pixels;
        first..((at + 1) * squares / pixels).max(first + 1)
    };
    let mut pixels = Pixels::new(area);
    for at in image.squares() {
        let rows = span(at.row, image.rows, board.rows);
        let cols = span(at.col, image.cols, board.cols);
        let corner = Square::new(rows.start, cols.start);
        let squares = rows.flat_map(|row| cols.clone().map(move |col| Square::new(row, col)));
        let value: Option<(f32, Color)> = match contents.tint {
            Tint::Heat(..) => squares
                .filter_map(|it| contents.heat(it))
                .reduce(f32::max)
                .map(|it| (it, contents.colours.heat.at(it))),
            Tint::Starts => {
                contents.is_good_start(corner).then(|| (0.3, contents.colours.visited[0].at(0.38)))
            }
            _ => squares
                .filter_map(|it| contents.tour.number(it))
                .max()
                .map(|it| contents.along(it))
                .map(|it| (it, theme.trail.at(it))),
        };
        if !theme.is_mono {
            // The chequer would only shimmer where a pixel is more than a square.
            let is_light = corner.is_light() || image.cols < board.cols;
            let ground = || contents.ground(corner, is_light);
            let patch = Patch { x: 2 * at.col as i32, y: at.row as i32, width: 2, height: 1 };
            pixels.fill(patch, value.map_or_else(ground, |(_, colour)| colour));
        } else if let Some(cell) = pen.cell(area.x + at.col as u16, area.y + at.row as u16 / 2) {
            match value {
                Some((value, _)) => cell.set_char(SHADES[((value * 4.0) as usize).min(3)]),
                None if cell.symbol() == " " => cell.set_char('·'),
                None => cell,
            };
        }
    }
    pixels.show(pen);
}
