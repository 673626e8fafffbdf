//! Where each part of the screen goes. As the terminal shrinks the side panels go first, then the
//! control panels shrink to a line.

use ratatui::layout::{Rect, Size};

use super::pen::row;

/// Side panels appear from this size.
const FULL: Size = Size::new(80, 24);

/// Below this the control panels are a line.
const WITH_CONTROLS: Size = Size::new(66, 16);

/// Two columns of side panels appear from this width.
const WIDE: u16 = 150;

/// The header, the counter, the caption, the timeline, a line of controls, and the stage's border.
const LEAST_SURROUND: Size = Size::new(2, 7);

pub(super) struct Layout {
    pub header: Rect,
    pub stage: Rect,
    pub columns: Vec<Rect>,
    /// Empty unless the counter needs a row of its own.
    pub counter: Rect,
    /// Its second row is the timeline's, which a long caption may take.
    pub caption: Rect,
    pub controls: Rect,
}

impl Layout {
    /// The least terminal for a stage of that size.
    pub fn least(stage: Size, counter_width: u16) -> Size {
        let width = (stage.width + LEAST_SURROUND.width).max(counter_width.min(33) + 2);
        Size::new(
            width,
            stage.height + LEAST_SURROUND.height + u16::from(counter_width + 2 > width),
        )
    }

    pub fn new(screen: Rect, most_columns: u16, counter_width: u16, least_stage: Size) -> Self {
        let is_full = screen.width >= FULL.width && screen.height >= FULL.height;
        let count = most_columns.min(u16::from(is_full) * (1 + u16::from(screen.width >= WIDE)));
        let column_width = match count {
            2 => (screen.width / 5 + 2).min(44),
            _ => (32 + screen.width.saturating_sub(FULL.width) / 8).min(44),
        };
        let counter = match count > 0 && counter_width + 4 <= column_width {
            true => 0,
            false if is_full && most_columns == 0 => 0,
            false => 1 + u16::from(counter_width + 2 > screen.width),
        };
        let has_panels = screen.width >= WITH_CONTROLS.width
            && screen.height >= WITH_CONTROLS.height.max(least_stage.height + counter + 8);
        let controls = if has_panels { 3 } else { 1 };
        let body = screen.height.saturating_sub(1 + counter + 2 + controls);
        let band = |top: u16, height: u16| Rect { height, ..row(screen, top) }.intersection(screen);
        let stage = Rect { width: screen.width - count * column_width, ..band(1, body) };
        let column =
            |index| Rect { x: stage.right() + index * column_width, width: column_width, ..stage };
        Self {
            header: band(0, 1),
            stage,
            columns: (0..count).map(column).collect(),
            counter: band(1 + body, counter),
            caption: band(1 + body + counter, 2),
            controls: band(3 + body + counter, controls),
        }
    }
}
