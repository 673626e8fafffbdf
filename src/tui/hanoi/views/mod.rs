//! Hanoi's explanations. Each is a file with a [`View`], and a row of [`VIEWS`].

mod binary;
mod by_hand;
mod legend;
mod map;
mod moves;
pub(super) mod recursion;
mod rule;
mod split;
mod tree;

use ratatui::layout::Size;

use super::HanoiTab;
use crate::puzzle::hanoi::{Recursion, Tower};
use crate::tui::tab::{Panel, ProgramView, SideView};
use crate::tui::widgets::Styles;

/// In the order in which `i` goes through them.
pub const VIEWS: &[View] = &[
    by_hand::VIEW,
    recursion::VIEW,
    View { contents: Contents::OfAProgram(ProgramView::Code), ..recursion::VIEW },
    tree::VIEW,
    View { contents: Contents::OfAProgram(ProgramView::Tree), ..tree::VIEW },
    rule::VIEW,
    binary::VIEW,
    moves::VIEW,
    legend::VIEW,
    map::VIEW,
    View {
        name: "output",
        least_height: 5,
        contents: Contents::OfAProgram(ProgramView::Output),
        ..recursion::VIEW
    },
];

/// What stands for an answer on a worksheet.
const BLANK: &str = "___";

pub struct View {
    /// On the command line.
    pub name: &'static str,
    /// Inside its border.
    least_height: u16,
    /// Whether it has a use for any amount of room.
    grows: bool,
    /// Whether the stage marks the current call's discs while this is the top view.
    pub marks_the_call: bool,
    /// Whether it still has something to say at the goal, and so keeps its place from the card.
    outlasts_the_run: bool,
    contents: Contents,
}

/// How a view is made, and so which runs have it.
enum Contents {
    OfAnyRun(fn(&HanoiTab, &Styles, Size) -> Panel),
    ByHand(fn(&HanoiTab, &Styles, Size) -> Panel),
    OfThreePegs(fn(&HanoiTab, &Styles, Size) -> Panel),
    OfRecursion(fn(&HanoiTab, &Recursion, &Styles, Size) -> Panel),
    OfPlainRecursion(fn(&HanoiTab, &Recursion, &Styles, Size) -> Panel),
    OfAProgram(ProgramView),
}

impl View {
    pub fn is_by_hand(&self) -> bool {
        matches!(self.contents, Contents::ByHand(_))
    }

    pub fn applies_to(&self, tab: &HanoiTab) -> bool {
        match self.contents {
            Contents::OfAProgram(view) => {
                tab.program_state().is_some_and(|it| view.applies_to(&it))
            }
            _ if tab.program.is_some() => false,
            Contents::OfAnyRun(_) => true,
            Contents::ByHand(_) => tab.playback.is_by_hand(),
            Contents::OfThreePegs(_) => !tab.setup.rules.has_more_pegs(),
            Contents::OfRecursion(_) => tab.tower().is_some(),
            Contents::OfPlainRecursion(_) => tab.tower().is_some_and(Tower::is_plain),
        }
    }

    pub fn of<'a>(&'a self, tab: &'a HanoiTab, is_solved: bool) -> SideView<'a> {
        let panel = move |styles: &Styles, room| match self.contents {
            Contents::OfAnyRun(panel) | Contents::ByHand(panel) | Contents::OfThreePegs(panel) => {
                panel(tab, styles, room)
            }
            Contents::OfRecursion(panel) | Contents::OfPlainRecursion(panel) => tab
                .recursion()
                .map_or_else(Panel::default, |recursion| panel(tab, &recursion, styles, room)),
            Contents::OfAProgram(view) => {
                tab.program_state().map_or_else(Panel::default, |it| view.panel(&it, styles, room))
            }
        };
        SideView {
            least_height: self.least_height,
            grows: self.grows,
            is_wide: self.name == tree::VIEW.name,
            yields_to_card: !(is_solved && self.outlasts_the_run) && tab.program.is_none(),
            panel: Box::new(panel),
        }
    }
}
