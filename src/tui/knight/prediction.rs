//! Asking for the search's next step, and saying why it does not take the one that a person predicted.

use super::KnightTab;
use crate::puzzle::knight::{Choice, Choices, Fate, Ranking, Square};
use crate::text::{Complaint, Lang};

#[derive(Clone, Copy)]
pub(super) enum Guess {
    JumpsTo(Square),
    GoesBack,
}

impl KnightTab {
    pub(super) fn begin_predicting(&mut self) -> Result<(), Complaint> {
        self.strategy().ok_or(Lang::nothing_to_predict)?;
        self.setup.search_anyway |= self.ruling().is_some();
        self.playback.set_predicting(true);
        Ok(())
    }

    /// A right guess plays.
    pub(super) fn predict(&mut self, guess: Guess) -> Result<(), Complaint> {
        if self.playback.player().is_at_end() {
            return Err(Lang::nothing_comes_next.into());
        }
        let names = self.setup.names();
        let choices = self.choices();
        let guessed = match guess {
            Guess::GoesBack => None,
            Guess::JumpsTo(square) => {
                self.tour().check(square).map_err(|breach| (breach, names))?;
                choices.list.iter().find(|choice| choice.landing == Some(square)).copied()
            }
        };
        let ranking = self.strategy().map_or(Ranking::InOrder, |strategy| strategy.ranking);
        let number = |choice: Choice| choice.jump.number();
        let reason: Complaint = match (guessed, choices.next().copied()) {
            (None, None) | (Some(Choice { fate: Fate::Next, .. }), _) => {
                self.playback.play_the_prediction();
                self.pointer = None;
                return Ok(());
            }
            (None, Some(due)) => {
                (move |lang: Lang| lang.guess_goes_back_too_soon(number(due))).into()
            }
            (Some(guessed @ Choice { fate: Fate::Skipped(doom), .. }), _) => {
                (move |lang: Lang| lang.guess_is_pruned(number(guessed), lang.doom(doom, names)))
                    .into()
            }
            (Some(guessed @ Choice { fate: Fate::Free, .. }), Some(due)) => {
                (move |lang: Lang| lang.guess_is_not_first(ranking, guessed, due)).into()
            }
            (Some(guessed), _) if self.finds_all() => {
                (move |lang: Lang| lang.guess_is_explored(number(guessed))).into()
            }
            (Some(guessed), _) => (move |lang: Lang| lang.guess_has_failed(number(guessed))).into(),
        };
        Err(reason)
    }

    /// The jumps with nothing that the search has yet to find out or to decide.
    pub(super) fn unanswered_choices(&self) -> Choices {
        let mut choices = self.choices();
        choices.list.sort_by_key(|choice| self.setup.options.order.place_of(choice.jump));
        choices.examined.clear();
        for choice in &mut choices.list {
            if matches!(choice.fate, Fate::Next | Fate::Skipped(_)) {
                choice.fate = Fate::Free;
            }
        }
        choices
    }
}
