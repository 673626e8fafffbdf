//! What a press of the mouse, a drag and a release ask for. A finger is a mouse too.

use ratatui::layout::{Position, Rect};

use crate::tui::input::{Action, StagePosition};
use crate::tui::widgets::{DrawnFrame, Target};

/// What the button went down on.
#[derive(Clone, Copy, Default)]
pub(super) enum Mouse {
    #[default]
    Idle,
    /// It went down on the timeline. The timeline is kept as it was then, since it may grow under the pointer.
    OnTheTimeline(Rect, Target),
    /// A place on the stage as it was then, and the last place that it has been dragged over.
    OnTheStage { pressed: (Rect, Target), from: StagePosition, over: Option<StagePosition> },
}

impl Mouse {
    pub fn press(&mut self, at: Position, drawn: &DrawnFrame) -> Option<Action> {
        let target = drawn.target_at(at);
        let action = target.and_then(|(area, target)| target.action(area, at));
        *self = match (target, action) {
            (Some((area, timeline @ Target::Timeline(_))), _) => {
                Self::OnTheTimeline(area, timeline)
            }
            (Some(pressed), Some(Action::Pick(from))) => {
                Self::OnTheStage { pressed, from, over: None }
            }
            _ => Self::Idle,
        };
        action
    }

    pub fn drag(&mut self, at: Position, drawn: &DrawnFrame) -> Option<Action> {
        match self {
            Self::Idle => None,
            Self::OnTheTimeline(area, timeline) => timeline.action(*area, at),
            Self::OnTheStage { pressed: (area, target), from, over } => {
                // The press may have changed the stage under the pointer, which is no drag.
                let has_stayed =
                    area.contains(at) && target.action(*area, at) == Some(Action::Pick(*from));
                if has_stayed && over.is_none() {
                    return None;
                }
                let place = place_at(at, drawn).filter(|&place| place != over.unwrap_or(*from))?;
                *over = Some(place);
                Some(Action::Drag { from: *from, over: place })
            }
        }
    }

    /// A piece that is let go beside the stage lands on the last place that it was over.
    pub fn release(&mut self) -> Option<Action> {
        match std::mem::take(self) {
            Self::OnTheStage { over, .. } => over.map(Action::Drop),
            Self::Idle | Self::OnTheTimeline(..) => None,
        }
    }

    pub fn is_on_the_stage(self) -> bool {
        matches!(self, Self::OnTheStage { .. })
    }
}

fn place_at(at: Position, drawn: &DrawnFrame) -> Option<StagePosition> {
    let (area, target) = drawn.target_at(at)?;
    if let Action::Pick(place) = target.action(area, at)? { Some(place) } else { None }
}
