//! The path as a line of Braille dots, laid over whatever is there.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{Canvas, Line};

use crate::puzzle::knight::Square;
use crate::tui::widgets::Pen;

/// Draws each jump in its colour. `dot` places a square in dots from the top left of `area`, of
/// which a cell has two across and four down.
pub fn draw(
    pen: &mut Pen,
    area: Rect,
    dot: impl Fn(Square) -> (f64, f64),
    jumps: impl Iterator<Item = ([Square; 2], Color)>,
) {
    let line = |([from, to], colour): ([Square; 2], Color)| {
        let (x1, y1) = dot(from);
        let (x2, y2) = dot(to);
        Line::new(x1, -y1, x2, -y2, colour)
    };
    let lines: Vec<Line> = jumps.map(line).collect();
    // The canvas paints its own background, so it draws on a sheet from which the dots are copied.
    let mut sheet = Buffer::empty(area);
    Canvas::default()
        .x_bounds([0.0, 2.0 * f64::from(area.width) - 1.0])
        .y_bounds([1.0 - 4.0 * f64::from(area.height), 0.0])
        .paint(|context| lines.iter().for_each(|line| context.draw(line)))
        .render(area, &mut sheet);
    for (at, dots) in area.positions().zip(&sheet.content).filter(|(_, dots)| dots.symbol() != " ")
    {
        if let Some(cell) = pen.cell(at.x, at.y) {
            cell.set_symbol(dots.symbol()).set_fg(dots.fg);
        }
    }
}
