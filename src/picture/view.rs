//! A view in a picture: its title, its figure if it has one, and its lines of text.

use super::figure::{self, Figure};
use super::{Area, Drawing, Medium, Palette, Point, Rgb, Weight, face};
use super::{BRAILLE_DOTS, EMPTY_BRAILLE};

/// The characters that a view's lines are made to fit in a still. They are then drawn as large as they fit.
const STILL_COLUMNS: u16 = 50;
const STILL_ROWS: u16 = 36;

/// In a film the letters have to keep one size, so the lines always have this room.
const FILM_COLUMNS: u16 = 44;
const FILM_ROWS: u16 = 18;

/// However little there is to say, letters are no larger than in a view of this many columns and rows.
const FEWEST_COLUMNS: usize = 32;
const FEWEST_ROWS: usize = 12;

/// A row's height and a letter's width, as multiples of the font size.
const ROW_HEIGHT: f32 = 1.3;
const LETTER_WIDTH: f32 = 0.602;

/// The rows of ordinary text that a figure is as high as, beside the stage and under it.
const FIGURE_ROWS: f32 = 20.0;
const WIDE_FIGURE_ROWS: f32 = 16.0;

/// The rows that are kept under a figure for its key.
const KEY_ROWS: f32 = 3.5;

/// Braille characters stand for dots, of which the typeface for code has none.
const BRAILLE: std::ops::RangeInclusive<char> = '\u{2800}'..='\u{28ff}';

pub struct ViewPicture {
    pub title: String,
    pub figure: Option<Figure>,
    pub lines: Vec<Vec<Letter>>,
    /// Whether it needs the whole width of the picture, and so goes under the stage.
    pub is_wide: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Letter {
    pub symbol: char,
    pub colour: Rgb,
    pub background: Option<Rgb>,
    pub is_bold: bool,
}

impl ViewPicture {
    /// The columns and rows to make its lines for. A view that `grows` would fill any room, in ever
    /// smaller letters.
    pub fn room_for_lines(medium: Medium, grows: bool) -> [u16; 2] {
        if medium == Medium::Film || grows {
            [FILM_COLUMNS, FILM_ROWS]
        } else {
            [STILL_COLUMNS, STILL_ROWS]
        }
    }

    /// `title_size` is the font size of the view's title.
    pub(super) fn draw(
        &self,
        drawing: &mut Drawing,
        area: Area,
        title_size: f32,
        medium: Medium,
        palette: &Palette,
    ) {
        let size = face::size_to_fit(&self.title, title_size, Weight::Bold, area.width);
        let centre = Point::new(area.centre().x, area.y + title_size / 2.0);
        drawing.bold(centre, size, &self.title, palette.text);
        let band = 1.8 * title_size;
        let area = Area { y: area.y + band, height: area.height - band, ..area };

        let Some(figure) = &self.figure else {
            let widest = self.lines.iter().map(Vec::len).max().unwrap_or(0);
            let [columns, rows] = match medium {
                Medium::Film => [FILM_COLUMNS, FILM_ROWS].map(usize::from),
                _ => [widest.max(FEWEST_COLUMNS), self.lines.len().max(FEWEST_ROWS)],
            };
            return self.write(drawing, area, columns as f32, rows as f32);
        };
        let rows = if self.is_wide { WIDE_FIGURE_ROWS } else { FIGURE_ROWS };
        let row_height = area.height / (rows + KEY_ROWS);
        let above = Area { height: rows * row_height, ..area };
        figure::draw(drawing, above, figure, row_height, palette);
        let below = Area {
            y: above.bottom() + row_height / 2.0,
            height: (KEY_ROWS - 0.5) * row_height,
            ..area
        };
        self.write(
            drawing,
            below,
            FILM_COLUMNS.into(),
            (KEY_ROWS - 0.5).max(self.lines.len() as f32),
        );
    }

    /// Writes the lines at the size at which this many columns and rows fit the area.
    fn write(&self, drawing: &mut Drawing, area: Area, columns: f32, rows: f32) {
        let size = (area.width / (columns * LETTER_WIDTH)).min(area.height / (rows * ROW_HEIGHT));
        let left = area.centre().x - columns * LETTER_WIDTH * size / 2.0;
        let goes_together = |one: &Letter, next: &Letter| {
            // In an SVG, two spaces in a row would be drawn as one.
            let is_a_gap = one.symbol == ' ' && next.symbol == ' ';
            Letter { symbol: one.symbol, ..*next } == *one
                && !is_a_gap
                && is_code(one)
                && is_code(next)
        };
        for (row, line) in self.lines.iter().enumerate() {
            let y = area.y + row as f32 * ROW_HEIGHT * size;
            let mut cells = Area::new(left, y, 0.0, ROW_HEIGHT * size);
            for run in line.chunk_by(goes_together) {
                cells = Area {
                    x: cells.right(),
                    width: run.len() as f32 * LETTER_WIDTH * size,
                    ..cells
                };
                write_a_run(drawing, cells, size, run);
            }
        }
    }
}

fn weight_of(letter: &Letter) -> Weight {
    if letter.is_bold { Weight::BoldCode } else { Weight::Code }
}

/// Whether the typeface for code has it.
fn is_code(letter: &Letter) -> bool {
    !BRAILLE.contains(&letter.symbol) && face::has_letter(letter.symbol, weight_of(letter))
}

/// Letters of one style, or one letter that the typeface for code lacks.
fn write_a_run(drawing: &mut Drawing, cells: Area, size: f32, run: &[Letter]) {
    let first = run[0];
    if let Some(background) = first.background {
        drawing.rectangle(cells, background);
    }
    if BRAILLE.contains(&first.symbol) {
        let bits = (u32::from(first.symbol) - EMPTY_BRAILLE) as u8;
        let [width, height] = [cells.width / 2.0, cells.height / 4.0];
        for (row, pair) in (0u8..).zip(BRAILLE_DOTS) {
            for (column, _) in (0u8..).zip(pair).filter(|(_, dot)| bits & dot != 0) {
                let [x, y] = [f32::from(column) * width, f32::from(row) * height];
                drawing.rectangle(Area::new(cells.x + x, cells.y + y, width, height), first.colour);
            }
        }
        return;
    }
    let text: String = run.iter().map(|letter| letter.symbol).collect();
    let spaces_before = text.len() - text.trim_start().len();
    let spaces_after = text.len() - text.trim_end().len();
    let shift = (spaces_before as f32 - spaces_after as f32) * LETTER_WIDTH * size / 2.0;
    let weight = if is_code(&first) { weight_of(&first) } else { Weight::Regular };
    if !text.trim().is_empty() {
        drawing.text(cells.centre().moved(shift, 0.0), size, text.trim(), weight, first.colour);
    }
}
