//! Hanoi's explanations. Each has a file with a [`View`], and a row in the table below.

mod binary;
mod by_hand;
mod legend;
mod map;
mod moves;
pub(super) mod recursion;
mod rule;
mod split;
pub(super) mod tree;

use super::HanoiTab;
use crate::tui::tab::{HasViews, ProgramState, ProgramView, View, ViewChoice, ViewKind};

/// What stands for an answer on a worksheet.
const BLANK: &str = "___";

impl HasViews for HanoiTab {
    type PanelInput<'a> = Self;

    const VIEWS: &[View<Self>] = &[
        by_hand::VIEW,
        recursion::VIEW,
        View { kind: ViewKind::Program(ProgramView::Code), ..recursion::VIEW },
        tree::VIEW,
        View { kind: ViewKind::Program(ProgramView::Tree), ..tree::VIEW },
        rule::VIEW,
        binary::VIEW,
        moves::VIEW,
        legend::VIEW,
        map::VIEW,
        View::output(5),
    ];

    const CODE_VIEW: &str = recursion::VIEW.name;

    fn view_choice(&self) -> ViewChoice {
        self.view_choice
    }

    fn is_by_hand(&self) -> bool {
        self.playback.is_by_hand()
    }

    fn program_state(&self) -> Option<ProgramState<'_>> {
        self.origin.program_state(self.playback.player())
    }

    fn has_real_code(&self) -> bool {
        self.has_plain_recursion()
    }
}
