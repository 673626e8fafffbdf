//! Lines, blocks and Braille as shapes. From a typeface they would leave seams between the cells.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use web_sys::CanvasRenderingContext2d;

use super::BrowserResult;
use crate::picture::{BRAILLE_DOTS, EMPTY_BRAILLE};
use crate::tui::widgets::BLOCKS;

/// The characters that have a line from their middle to each side of the cell.
const TO_THE_TOP: &str = "│┃├┤┴┼└";
const TO_THE_BOTTOM: &str = "│┃├┤┬┼";
const TO_THE_LEFT: &str = "─━┤┬┴┼";
const TO_THE_RIGHT: &str = "─━├┬┴┼└";
const HEAVY: &str = "━┃";

/// A cell, in the canvas's pixels.
#[derive(Clone, Copy)]
pub struct CellBox {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

/// Fills the shape of a character. Returns false, with nothing drawn, if it is not one of these.
pub fn draw(
    context: &CanvasRenderingContext2d,
    symbol: char,
    place: CellBox,
) -> BrowserResult<bool> {
    let pen = ShapePen { context, place };
    match symbol {
        _ if symbol.is_ascii() => return Ok(false),
        '╭' => pen.corner(1.0, 1.0)?,
        '╮' => pen.corner(-1.0, 1.0)?,
        '╰' => pen.corner(1.0, -1.0)?,
        '╯' => pen.corner(-1.0, -1.0)?,
        '▔' => pen.part([0.0, 1.0], [0.0, 0.125]),
        '▁'..='▇' => {
            let eighths = u32::from(symbol) - u32::from('▀');
            pen.part([0.0, 1.0], [1.0 - f64::from(eighths) / 8.0, 1.0]);
        }
        '\u{2800}'..='\u{28ff}' => pen.braille((u32::from(symbol) - EMPTY_BRAILLE) as u8)?,
        _ => match BLOCKS.iter().position(|&block| block == symbol) {
            Some(quarters) => pen.quarters(quarters),
            None => return Ok(pen.lines(symbol)),
        },
    }
    Ok(true)
}

struct ShapePen<'a> {
    context: &'a CanvasRenderingContext2d,
    place: CellBox,
}

impl ShapePen<'_> {
    /// Between two fractions of the cell's width, and two of its height.
    fn part(&self, across: [f64; 2], down: [f64; 2]) {
        let [left, right] =
            across.map(|share| self.place.left + (share * self.place.width).round());
        let [top, bottom] = down.map(|share| self.place.top + (share * self.place.height).round());
        self.context.fill_rect(left, top, right - left, bottom - top);
    }

    fn quarters(&self, lit: usize) {
        for quarter in (0..4).filter(|quarter| lit >> quarter & 1 == 1) {
            let half = |index: i32| [f64::from(index) / 2.0, f64::from(index + 1) / 2.0];
            self.part(half(quarter % 2), half(quarter / 2));
        }
    }

    fn braille(&self, lit: u8) -> BrowserResult {
        let CellBox { left, top, width, height } = self.place;
        for (row, pair) in (0..).zip(BRAILLE_DOTS) {
            for (column, _) in (0..).zip(pair).filter(|(_, dot)| lit & dot != 0) {
                let x = left + (f64::from(column) + 0.5) * width / 2.0;
                let y = top + (f64::from(row) + 0.5) * height / 4.0;
                self.context.begin_path();
                self.context.arc(x, y, width / 7.0, 0.0, TAU)?;
                self.context.fill();
            }
        }
        Ok(())
    }

    fn thickness(&self) -> f64 {
        (self.place.width / 10.0).round().max(1.0)
    }

    /// The top left of the square where lines so thick meet, on whole pixels.
    fn crossing(&self, thickness: f64) -> [f64; 2] {
        let CellBox { left, top, width, height } = self.place;
        [left + ((width - thickness) / 2.0).floor(), top + ((height - thickness) / 2.0).floor()]
    }

    /// Returns whether the character has any.
    fn lines(&self, symbol: char) -> bool {
        let CellBox { left, top, width, height } = self.place;
        let thickness = self.thickness() * if HEAVY.contains(symbol) { 3.0 } else { 1.0 };
        let [x, y] = self.crossing(thickness);
        let arms = [
            (TO_THE_TOP, [x, top, thickness, y + thickness - top]),
            (TO_THE_BOTTOM, [x, y, thickness, top + height - y]),
            (TO_THE_LEFT, [left, y, x + thickness - left, thickness]),
            (TO_THE_RIGHT, [x, y, left + width - x, thickness]),
        ];
        let mut has_any = false;
        for (_, [x, y, width, height]) in arms.into_iter().filter(|(all, _)| all.contains(symbol)) {
            self.context.fill_rect(x, y, width, height);
            has_any = true;
        }
        has_any
    }

    /// A rounded corner whose arms go right or left, and down or up, by the signs given.
    fn corner(&self, right: f64, down: f64) -> BrowserResult {
        let CellBox { left, top, width, height } = self.place;
        let thickness = self.thickness();
        let [x, y] = self.crossing(thickness).map(|edge| edge + thickness / 2.0);
        let radius = if right > 0.0 { left + width - x } else { x - left };
        let centre = [x + right * radius, y + down * radius];
        let upright = if right > 0.0 { PI } else { 0.0 };
        let level = -down * FRAC_PI_2;
        self.context.begin_path();
        self.context.move_to(x, if down > 0.0 { top + height } else { top });
        self.context.arc_with_anticlockwise(
            centre[0],
            centre[1],
            radius,
            upright,
            level,
            right != down,
        )?;
        self.context.set_line_width(thickness);
        self.context
            .set_stroke_style_str(&self.context.fill_style().as_string().unwrap_or_default());
        self.context.stroke();
        Ok(())
    }
}
