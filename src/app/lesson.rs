//! What the app needs of a puzzle, so that it never has to ask which one it has.

use super::{Action, Form, Mode, Transport};
use crate::movelist::{Fault, Replay};
use crate::playback::{Author, Player, Run};
use crate::puzzle::{Position, Recording};
use crate::text::{Complaint, Lang};

pub trait Lesson {
    fn transport(&self) -> &dyn Transport;
    fn transport_mut(&mut self) -> &mut dyn Transport;
    fn mode(&self) -> Mode;

    /// Carries out an action, or says why not.
    fn act(&mut self, action: Action, lang: Lang) -> Result<(), Complaint>;

    /// Whether it has something of its own for `Close` to close.
    fn has_something_open(&self) -> bool;

    /// Whether the action would lose moves that a person made.
    fn would_discard(&self, action: Action) -> bool;

    /// Whether starting afresh would.
    fn has_own_moves(&self) -> bool;

    /// The set-up form, filled in with what is set up now.
    fn form(&self) -> Form;

    /// Takes a key or a click meant for the set-up form.
    fn edit(&self, form: &mut Form, action: Action) {
        form.edit(action);
    }

    /// Whether the form can be applied, or what is wrong with it.
    fn validate(&self, form: &Form, lang: Lang) -> Result<(), Complaint>;

    /// Starts afresh as a valid form says.
    fn apply(&mut self, form: &Form);

    /// The arguments that open the solver's run, unless the step on show is not part of it.
    fn arguments(&self) -> Option<String>;

    /// Talks to its tasks. `shows_history` says whether the screen has a view that needs a replay.
    /// Returns whether there is anything new to show.
    fn exchange(&mut self, _shows_history: bool) -> bool {
        self.transport_mut().exchange()
    }
}

/// Whether an action loses a person's moves, in the ways that both puzzles have.
pub(super) fn discards(transport: &dyn Transport, action: Action) -> bool {
    match action {
        Action::Larger | Action::Smaller | Action::Restart => transport.own_moves() > 0,
        Action::Hand => transport.would_drop_later_moves(),
        _ => false,
    }
}

/// The views in their cycle, from the chosen one, or from the first if that one does not apply.
pub(super) fn chosen_first<V: PartialEq>(mut views: Vec<V>, chosen: V) -> Vec<V> {
    let place = views.iter().position(|view| *view == chosen).unwrap_or(0);
    views.rotate_left(place);
    views
}

/// A move list from a file, standing in for the solver.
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
        self.fault.as_ref().filter(|_| is_its_end)
    }
}
