//! What the last frame offers to the mouse.

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use crate::puzzle::Step;
use crate::tui::input::{Action, Place};

#[derive(Clone, Copy, Debug)]
pub enum Target {
    Button(Action),
    /// From step 0 at the left to this step at the right.
    Timeline(Step),
    /// So many rows and columns of places, from this one, spread evenly.
    Places {
        first: Place,
        rows: u32,
        cols: u32,
    },
    /// Something that only covers what is under it.
    Cover,
}

/// What the app needs to know of the frame on screen.
#[derive(Debug, Default)]
pub struct Drawn {
    /// In the order drawn, so the last is on top.
    pub targets: Vec<(Rect, Target)>,
    /// Where the puzzle is; empty if there was no room for it.
    pub stage: Rect,
    /// Which of the scene's side views there was room for.
    pub views: Range<usize>,
}

impl Drawn {
    pub fn target_at(&self, at: Position) -> Option<(Rect, Target)> {
        self.targets.iter().rfind(|(area, _)| area.contains(at)).copied()
    }
}

impl Target {
    /// What pointing here means. A drag may have left the area.
    pub fn action(self, area: Rect, at: Position) -> Option<Action> {
        let x = at.x.saturating_sub(area.x);
        let y = at.y.saturating_sub(area.y);
        let share =
            |offset: u16, length: u16, parts: u32| u32::from(offset) * parts / u32::from(length);
        match self {
            Self::Button(action) => Some(action),
            Self::Timeline(last) => {
                let span = area.width.saturating_sub(1).max(1);
                Some(Action::Seek((last * Step::from(x.min(span))).div_ceil(span.into())))
            }
            Self::Places { first, rows, cols } => Some(Action::Pick(Place {
                row: first.row + share(y, area.height, rows),
                col: first.col + share(x, area.width, cols),
            })),
            Self::Cover => None,
        }
    }
}
