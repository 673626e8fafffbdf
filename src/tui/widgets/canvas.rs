//! Cells that show real pixels, in a terminal that has them.

use ratatui::layout::Rect;

use crate::picture::{Area, Extent};

#[derive(Clone, Copy, Debug)]
pub struct Canvas {
    pub cells: Rect,
    /// The pixels of one cell.
    pub cell: Extent,
}

impl Canvas {
    pub fn extent(self) -> Extent {
        Extent {
            width: u32::from(self.cells.width) * self.cell.width,
            height: u32::from(self.cells.height) * self.cell.height,
        }
    }

    /// Where some of its pixels are on the screen, in cells that need not be whole.
    pub fn on_screen(self, pixels: Area) -> Area {
        let cell = Area::from(self.cell);
        Area::new(
            f32::from(self.cells.x) + pixels.x / cell.width,
            f32::from(self.cells.y) + pixels.y / cell.height,
            pixels.width / cell.width,
            pixels.height / cell.height,
        )
    }

    /// The cells whose middles are among those pixels.
    pub fn cells_of(self, pixels: Area) -> Rect {
        let area = self.on_screen(pixels);
        let [left, top, right, bottom] =
            [area.x, area.y, area.right(), area.bottom()].map(|edge| edge.round() as u16);
        Rect::new(left, top, right.saturating_sub(left), bottom.saturating_sub(top))
            .intersection(self.cells)
    }
}
