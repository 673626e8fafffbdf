//! What the shared parts of the screen need of a puzzle.

use ratatui::layout::{Rect, Size};

use super::kit::{Kit, Lines};
use super::pen::{Hint, Pen};
use super::theme::Tone;
use crate::app::Action;
use crate::movelist::Fault;
use crate::text::Lang;

/// The contents of a side panel.
pub(super) struct Panel {
    pub title: String,
    pub lines: Lines,
    pub hints: Vec<Hint>,
    pub needs_history: bool,
}

impl Panel {
    pub fn new(title: String, lines: Lines) -> Self {
        Self { title, lines, hints: Vec::new(), needs_history: false }
    }
}

/// Something to stop and read: the end of a run, or why there is none.
pub(super) struct Card {
    pub title: String,
    pub tone: Tone,
    pub text: String,
    /// What to try next.
    pub hints: Vec<Hint>,
}

impl Card {
    /// Where a replayed file stops: at its illegal move if it has one, or else as `text` says.
    pub fn end_of_list(fault: Option<&Fault>, text: String, lang: Lang) -> Self {
        let (title, text) = fault.map_or((lang.title_list_ends(), text), |fault| {
            let which = lang.replay_fault(
                lang.number(fault.number),
                &fault.written,
                lang.number(fault.line),
            );
            (lang.title_illegal(), format!("{which} {}", lang.slip(&fault.slip)))
        });
        Self {
            title,
            tone: Tone::Bad,
            text,
            hints: vec![(&[Action::Hand], lang.hint_go_on_by_hand())],
        }
    }
}

/// What is left to do after the stage is drawn.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Staged {
    /// Where the stage has room for a card.
    pub spare: Rect,
    /// Whether it has shown the card itself.
    pub has_card: bool,
}

pub(super) trait Scene {
    /// The least room, inside its border, that the stage can be drawn in.
    fn least_stage(&self) -> Size;

    /// The most columns of side panels that it can fill.
    fn side_columns(&self) -> u16;

    /// Draws the puzzle, with its border.
    fn stage(&self, pen: &mut Pen, area: Rect) -> Staged;

    /// The main counter, and the greatest width that it will have in this run.
    fn counter(&self, lang: Lang) -> (String, u16);

    /// The other counters.
    fn counters(&self, _kit: &Kit) -> Lines {
        Lines::new()
    }

    /// The least height of each side view, the chosen one first.
    fn view_heights(&self) -> Vec<u16> {
        Vec::new()
    }

    /// The `index`th of those views.
    fn view(&self, _index: usize, _kit: &Kit, _room: Size) -> Panel {
        Panel::new(String::new(), Lines::new())
    }

    /// One sentence on the step on show.
    fn caption(&self, lang: Lang) -> (Tone, String);

    fn card(&self, _lang: Lang) -> Option<Card> {
        None
    }

    /// Whether a card that fits nowhere else may take the chosen view's place.
    fn view_yields_to_card(&self) -> bool {
        true
    }

    /// What the Size panel says, and the words for less and for more.
    fn size(&self, lang: Lang) -> [String; 3];

    /// A speed in this puzzle's word for a step.
    fn rate(&self, rate: String, lang: Lang) -> String;

    /// Whether the run is a search that another solver might spare.
    fn is_a_search(&self) -> bool {
        false
    }
}
