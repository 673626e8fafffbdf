//! A line of characters, laid over whatever is there.

use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

use super::{BLOCKS, Pen};
use crate::picture::Point;

pub const EMPTY_BRAILLE: u32 = 0x2800;

/// The Braille dot for each of a cell's four rows, on its left and its right.
pub const BRAILLE_DOTS: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];

/// What a line is made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grain {
    /// Braille: fine and faint.
    Dots,
    /// Quarters of cells: coarse and bright.
    Blocks,
}

impl Grain {
    /// How many it has down a cell. Either has two across.
    fn rows(self) -> i32 {
        if self == Self::Dots { 4 } else { 2 }
    }
}

/// Lines of one grain, gathered so that those which share a cell all show in it.
pub struct Thread {
    area: Rect,
    grain: Grain,
    /// For each cell, a bit for each lit part, and the colour of the last line through it.
    cells: Vec<(u8, Color)>,
}

impl Thread {
    pub fn new(area: Rect, grain: Grain) -> Self {
        Self { area, grain, cells: vec![(0, Color::Reset); area.area() as usize] }
    }

    /// The ends are in cells from the top left of the area.
    pub fn line(&mut self, from: Point, to: Point, colour: Color) {
        let rows = self.grain.rows();
        let in_parts = |end: Point| Point::new(2.0 * end.x, rows as f32 * end.y);
        let [from, to] = [from, to].map(in_parts);
        let steps = (to.x - from.x).abs().max((to.y - from.y).abs()).round().max(1.0);
        for step in 0..steps as i32 {
            let Point { x, y } = from.towards(to, (step as f32 + 0.5) / steps);
            self.light(x.floor() as i32, y.floor() as i32, colour);
        }
    }

    fn light(&mut self, x: i32, y: i32, colour: Color) {
        let rows = self.grain.rows();
        let width = i32::from(self.area.width);
        if !(0..2 * width).contains(&x) || !(0..rows * i32::from(self.area.height)).contains(&y) {
            return;
        }
        let (bits, shown) = &mut self.cells[(y / rows * width + x / 2) as usize];
        *shown = colour;
        *bits |= match self.grain {
            Grain::Dots => BRAILLE_DOTS[(y % rows) as usize][(x % 2) as usize],
            Grain::Blocks => 1 << (y % rows * 2 + x % 2),
        };
    }

    pub fn show(&self, pen: &mut Pen) {
        let is_ascii = pen.styles.ascii;
        for (at, &(bits, colour)) in
            self.area.positions().zip(&self.cells).filter(|(_, (bits, _))| *bits != 0)
        {
            let symbol = match self.grain {
                Grain::Dots => char::from_u32(EMPTY_BRAILLE + u32::from(bits)).unwrap_or(' '),
                Grain::Blocks if is_ascii => '*',
                Grain::Blocks => BLOCKS[usize::from(bits)],
            };
            if let Some(cell) = pen.cell(at.x, at.y) {
                let is_bold = is_ascii && self.grain == Grain::Blocks;
                cell.set_char(symbol).set_fg(colour).modifier =
                    if is_bold { Modifier::BOLD } else { Modifier::empty() };
            }
        }
    }
}
