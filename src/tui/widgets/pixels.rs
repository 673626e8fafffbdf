//! A picture of two pixels across and two down in every cell, drawn with block characters.

use ratatui::layout::Rect;
use ratatui::style::Color;

use super::Pen;

/// The block for each set of lit quarters: top left is 1, top right 2, bottom left 4, bottom right 8.
pub const BLOCKS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

/// A rectangle in pixels, from the top left of the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelRect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

pub struct Pixels {
    area: Rect,
    /// The four quarters of each cell. What is not lit shows what was there before.
    cells: Vec<[Option<Color>; 4]>,
}

impl Pixels {
    pub fn new(area: Rect) -> Self {
        Self { area, cells: vec![[None; 4]; area.area() as usize] }
    }

    pub fn set(&mut self, x: i32, y: i32, colour: Color) {
        let width = i32::from(self.area.width);
        let height = i32::from(self.area.height);
        if (0..2 * width).contains(&x) && (0..2 * height).contains(&y) {
            self.cells[(y / 2 * width + x / 2) as usize][(y % 2 * 2 + x % 2) as usize] =
                Some(colour);
        }
    }

    pub fn fill(&mut self, patch: PixelRect, colour: Color) {
        for y in patch.y..patch.y + patch.height {
            (patch.x..patch.x + patch.width).for_each(|x| self.set(x, y, colour));
        }
    }

    pub fn show(&self, pen: &mut Pen) {
        let ascii = pen.styles.ascii;
        let is_mono = pen.styles.theme.is_mono;
        let cells = self.area.positions().zip(&self.cells);
        for (at, quarters) in cells.filter(|(_, quarters)| quarters.iter().any(Option::is_some)) {
            let share =
                |colour: &Option<Color>| quarters.iter().filter(|other| *other == colour).count();
            let Some(main) =
                quarters.iter().copied().filter(Option::is_some).max_by_key(share).flatten()
            else {
                continue;
            };
            // A cell has two colours, so a third has to pass for one of them.
            let rest = quarters
                .iter()
                .copied()
                .filter(|&other| other != Some(main))
                .max_by_key(|other| (share(other), other.is_none()));
            let is_lit = |quarter: &Option<Color>| {
                *quarter == Some(main) || (share(&Some(main)) == 1 && quarter.is_some())
            };
            let lit = quarters
                .iter()
                .rev()
                .fold(0, |lit, quarter| 2 * lit + usize::from(is_lit(quarter)));
            let Some(cell) = pen.cell(at.x, at.y) else { continue };
            let covered = quarters.iter().flatten().count();
            let behind = cell.bg;
            match (ascii, is_mono) {
                (true, _) if covered < 2 => continue,
                (true, true) => cell.set_char('#'),
                // Fonts leave gaps around a full block, but not around a background.
                (_, false) if ascii || lit == 15 => {
                    cell.reset();
                    cell.set_fg(main).set_bg(main)
                }
                _ => {
                    cell.set_char(BLOCKS[lit]).set_fg(main).set_bg(rest.flatten().unwrap_or(behind))
                }
            };
            cell.modifier = ratatui::style::Modifier::empty();
        }
    }
}
