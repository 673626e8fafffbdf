//! The knight's explanations. Each is a file with a [`View`], and a row of [`VIEWS`].

mod by_hand;
mod code;
mod effort;
mod jumps;
mod tiles;

use ratatui::layout::Size;

use super::KnightTab;
use super::scene::KnightScene;
use crate::puzzle::knight::Strategy;
use crate::tui::tab::{Panel, SideView};
use crate::tui::widgets::Styles;

/// In the order in which `i` goes through them.
pub const VIEWS: &[View] = &[by_hand::VIEW, jumps::VIEW, code::VIEW, effort::VIEW];

pub struct View {
    /// Inside its border.
    least_height: u16,
    /// Whether it needs the run replayed. As the top view, it also makes the board a heat map.
    pub shows_effort: bool,
    /// Whether it still has something to say at the end, and so keeps its place from the card.
    outlasts_the_run: bool,
    contents: Contents,
}

/// How a view is made, and so which runs have it.
enum Contents {
    OfAnyRun(fn(&KnightScene, &Styles, Size) -> Panel),
    ByHand(fn(&KnightScene, &Styles, Size) -> Panel),
    Watching(fn(&KnightScene, &Styles, Size) -> Panel),
    OfASearch(fn(&KnightScene, Strategy, &Styles, Size) -> Panel),
}

impl View {
    pub fn applies_to(&self, tab: &KnightTab) -> bool {
        match self.contents {
            Contents::OfAnyRun(_) => true,
            Contents::ByHand(_) => tab.playback.is_by_hand(),
            Contents::Watching(_) => !tab.playback.is_by_hand(),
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
        };
        SideView {
            least_height: self.least_height,
            yields_to_card: !self.outlasts_the_run,
            panel: Box::new(panel),
        }
    }
}
