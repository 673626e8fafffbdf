//! The knight's explanations. Each is a file with a [`View`], and a row of [`VIEWS`].

mod by_hand;
pub(super) mod code;
mod effort;
pub(super) mod jumps;
mod tiles;
mod tree;

use ratatui::layout::Size;

use super::KnightTab;
use super::scene::KnightScene;
use crate::playback::Author;
use crate::puzzle::knight::Strategy;
use crate::tui::tab::{Panel, ProgramView, SideView};
use crate::tui::widgets::Styles;

/// In the order in which `i` goes through them.
pub const VIEWS: &[View] = &[
    by_hand::VIEW,
    jumps::VIEW,
    code::VIEW,
    View { least_height: 12, contents: Contents::OfAProgram(ProgramView::Code), ..code::VIEW },
    effort::VIEW,
    tree::VIEW,
    View { history: None, contents: Contents::OfAProgram(ProgramView::Tree), ..tree::VIEW },
    View {
        name: "output",
        least_height: 6,
        contents: Contents::OfAProgram(ProgramView::Output),
        ..code::VIEW
    },
];

pub struct View {
    /// On the command line.
    pub name: &'static str,
    /// Inside its border.
    least_height: u16,
    /// Whether it has a use for any amount of room.
    grows: bool,
    pub history: Option<Replayed>,
    /// Whether it still has something to say at the end, and so keeps its place from the card.
    outlasts_the_run: bool,
    contents: Contents,
}

/// What a view needs the run replayed for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Replayed {
    /// As the top view, this also makes the board a heat map.
    Effort,
    Branches,
}

/// How a view is made, and so which runs have it.
enum Contents {
    OfAnyRun(fn(&KnightScene, &Styles, Size) -> Panel),
    ByHand(fn(&KnightScene, &Styles, Size) -> Panel),
    Watching(fn(&KnightScene, &Styles, Size) -> Panel),
    OfASearch(fn(&KnightScene, Strategy, &Styles, Size) -> Panel),
    OfAProgram(ProgramView),
}

impl View {
    pub fn shows_effort(&self) -> bool {
        self.history == Some(Replayed::Effort)
    }

    pub fn is_by_hand(&self) -> bool {
        matches!(self.contents, Contents::ByHand(_))
    }

    pub fn applies_to(&self, tab: &KnightTab) -> bool {
        match self.contents {
            Contents::OfAProgram(view) => {
                tab.program_state().is_some_and(|it| view.applies_to(&it))
            }
            _ if tab.program.is_some() => false,
            Contents::OfAnyRun(_) => true,
            Contents::ByHand(_) => tab.playback.is_by_hand(),
            Contents::Watching(_) => !tab.playback.is_by_hand(),
            // A search that took over from a person has tried their jumps out of turn.
            Contents::OfASearch(_) if self.history.is_some() => {
                tab.strategy().is_some() && tab.author() == Author::Solver
            }
            Contents::OfASearch(_) => tab.strategy().is_some(),
        }
    }

    pub(super) fn of<'a>(&'a self, scene: &'a KnightScene) -> SideView<'a> {
        let panel = move |styles: &Styles, room| match (&self.contents, scene.tab.strategy()) {
            (
                Contents::OfAnyRun(panel) | Contents::ByHand(panel) | Contents::Watching(panel),
                _,
            ) => panel(scene, styles, room),
            (Contents::OfASearch(panel), Some(strategy)) => panel(scene, strategy, styles, room),
            (Contents::OfASearch(_), None) => Panel::default(),
            (Contents::OfAProgram(view), _) => scene
                .tab
                .program_state()
                .map_or_else(Panel::default, |it| view.panel(&it, styles, room)),
        };
        SideView {
            least_height: self.least_height,
            grows: self.grows,
            is_wide: false,
            yields_to_card: !self.outlasts_the_run,
            panel: Box::new(panel),
        }
    }
}
