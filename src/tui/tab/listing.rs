//! A move list from a file, standing in for the solver.

use crate::movelist::{Fault, Replay};
use crate::playback::{Author, Player, Run};
use crate::puzzle::{Position, Recording};
use crate::text::Lang;
use crate::tui::input::Action;
use crate::tui::widgets::{Card, Hint, Tone};

pub struct Listing<P: Position> {
    /// The file's name, fit to be shown.
    pub name: String,
    pub run: Run<P>,
    fault: Option<Fault>,
}

impl<P: Position> Listing<P> {
    pub fn new(name: String, replay: Replay<P>) -> Self {
        let run = Run::new(Author::File, Box::new(Recording::new(replay.opening, replay.events)));
        Self { name, run, fault: replay.fault }
    }

    /// The illegal move that comes next, if the player has got to it.
    pub fn fault_at(&self, player: &Player<P>) -> Option<&Fault> {
        let is_its_end =
            self.run.total() == Some(player.step()) && player.next_author() == Author::File;
        if is_its_end { self.fault.as_ref() } else { None }
    }
}

/// Where a replayed file stops: at its illegal move if it has one, or else as `text` says.
pub fn end_of_list(fault: Option<&Fault>, text: String, lang: Lang) -> Card {
    let hints = vec![Hint::new(&[Action::Hand], lang.hint_go_on_by_hand())];
    let card = Card { title: lang.title_list_ends(), tone: Tone::Bad, text, hints };
    let Some(fault) = fault else { return card };
    let which =
        lang.replay_fault(lang.number(fault.number), &fault.written, lang.number(fault.line));
    Card {
        title: lang.title_illegal(),
        text: format!("{which} {}", lang.slip(&fault.slip)),
        ..card
    }
}
