//! A disc of two rows or more, with round ends. Each of its columns begins and ends on an eighth of
//! a row, which also lets it rise and fall smoothly.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::picture::Area;
use crate::tui::widgets::Pen;

/// A cell filled from the bottom, by eighths.
const LOWER_BLOCKS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const EIGHTHS: i32 = 8;

/// How deep the highlight along the top is, in eighths.
const HIGHLIGHT: i32 = 2;

/// A cell is about half as wide as it is tall.
const ROWS_A_COLUMN: f32 = 0.5;

/// `body` is in cells from the top left of `stage`, and its left edge and width are whole.
pub fn draw(pen: &mut Pen, stage: Rect, body: Area, colour: Color, highlight: Color) {
    let theme = &pen.styles.theme;
    let radius = body.height / 2.0;
    let in_eighths = |rows: f32| (rows * EIGHTHS as f32).round() as i32;
    for column in 0..body.width as u16 {
        let from_the_end = (f32::from(column) + 0.5).min(body.width - f32::from(column) - 0.5);
        let into_the_curve = (radius - from_the_end * ROWS_A_COLUMN).max(0.0);
        let cut = in_eighths(radius - (radius.powi(2) - into_the_curve.powi(2)).sqrt());
        let top = in_eighths(body.y) + cut;
        let bottom = in_eighths(body.y) + in_eighths(body.height) - cut;
        for row in top / EIGHTHS..=(bottom - 1) / EIGHTHS {
            let bare_above = (top - row * EIGHTHS).max(0);
            let bare_below = ((row + 1) * EIGHTHS - bottom).max(0);
            let solid = theme.on(colour).not_bold();
            let (eighths, style) = if bare_above > 0 {
                (EIGHTHS - bare_above, Style::new().fg(colour).bg(theme.page))
            } else if bare_below > 0 {
                (bare_below, solid.fg(theme.page))
            } else if row * EIGHTHS == top && theme.is_mono {
                // With no colour, a gap is what tells one disc from the next.
                (EIGHTHS - 1, Style::new())
            } else if row * EIGHTHS == top {
                (EIGHTHS - HIGHLIGHT, Style::new().fg(colour).bg(highlight))
            } else {
                (0, solid)
            };
            let cell = Rect::new(stage.x + body.x as u16 + column, stage.y + row as u16, 1, 1);
            pen.fill(cell.intersection(stage), LOWER_BLOCKS[eighths as usize], style);
        }
    }
}
