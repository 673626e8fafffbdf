//! A line of characters, laid over whatever is there.

use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

use super::{BLOCKS, Pen};
use crate::picture::{BRAILLE_DOTS, EMPTY_BRAILLE, Point};

/// What a line is made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
    /// Braille: fine and faint.
    Dots,
    /// Quarters of cells: coarse and bright.
    Blocks,
}

impl LineKind {
    /// The number of dots down a cell. Both kinds have two across.
    fn rows(self) -> i32 {
        if self == Self::Dots { 4 } else { 2 }
    }
}

/// Lines of one kind, gathered so that all the lines through a cell show in it.
pub struct CellLines {
    area: Rect,
    line_kind: LineKind,
    /// For each cell, a bit for each lit part, and the colour of the last line through it.
    cells: Vec<(u8, Color)>,
}

impl CellLines {
    pub fn new(area: Rect, line_kind: LineKind) -> Self {
        Self { area, line_kind, cells: vec![(0, Color::Reset); area.area() as usize] }
    }

    /// The ends are in cells from the top left of the area.
    pub fn line(&mut self, from: Point, to: Point, colour: Color) {
        let rows = self.line_kind.rows();
        let in_parts = |end: Point| Point::new(2.0 * end.x, rows as f32 * end.y);
        let [from, to] = [from, to].map(in_parts);
        let steps = (to.x - from.x).abs().max((to.y - from.y).abs()).round().max(1.0);
        for step in 0..steps as i32 {
            let Point { x, y } = from.towards(to, (step as f32 + 0.5) / steps);
            self.light(x.floor() as i32, y.floor() as i32, colour);
        }
    }

    fn light(&mut self, x: i32, y: i32, colour: Color) {
        let rows = self.line_kind.rows();
        let width = i32::from(self.area.width);
        if !(0..2 * width).contains(&x) || !(0..rows * i32::from(self.area.height)).contains(&y) {
            return;
        }
        let (bits, shown) = &mut self.cells[(y / rows * width + x / 2) as usize];
        *shown = colour;
        *bits |= match self.line_kind {
            LineKind::Dots => BRAILLE_DOTS[(y % rows) as usize][(x % 2) as usize],
            LineKind::Blocks => 1 << (y % rows * 2 + x % 2),
        };
    }

    pub fn show(&self, pen: &mut Pen) {
        let is_ascii = pen.styles.ascii;
        for (at, &(bits, colour)) in
            self.area.positions().zip(&self.cells).filter(|(_, (bits, _))| *bits != 0)
        {
            let symbol = match self.line_kind {
                LineKind::Dots => char::from_u32(EMPTY_BRAILLE + u32::from(bits)).unwrap_or(' '),
                LineKind::Blocks if is_ascii => '*',
                LineKind::Blocks => BLOCKS[usize::from(bits)],
            };
            if let Some(cell) = pen.cell(at.x, at.y) {
                let is_bold = is_ascii && self.line_kind == LineKind::Blocks;
                cell.set_char(symbol).set_fg(colour).modifier =
                    if is_bold { Modifier::BOLD } else { Modifier::empty() };
            }
        }
    }
}
