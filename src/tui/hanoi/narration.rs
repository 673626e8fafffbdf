//! What Hanoi says: a caption for each step, and a card at the end.

use super::scene::HanoiScene;
use crate::puzzle::hanoi::{Activity, Disc, MAX_DISCS, Recursion};
use crate::setup::HanoiSetup;
use crate::text::Lang;
use crate::tui::input::Action;
use crate::tui::tab::{Caption, end_of_list};
use crate::tui::widgets::{Card, Hint, Tone};

/// A goal of more discs than this is too long to spell out in a caption.
const MOST_DISCS_SPELLED_OUT: u8 = 10;

impl HanoiScene<'_> {
    pub(super) fn conclude(&self, lang: Lang) -> Option<Card> {
        let position = self.tab.position();
        let goal = self.tab.setup.goal;
        if !self.is_over() {
            return None;
        }
        if self.is_solved() {
            let mut hints = Vec::new();
            if goal.discs() < MAX_DISCS {
                hints.push(Hint::new(&[Action::Larger], lang.hint_one_more_disc()));
            }
            let again = if self.tab.playback.is_by_hand() { Action::Restart } else { Action::Play };
            hints.push(Hint::new(&[again], lang.hint_again()));
            hints.push(Hint::new(&[Action::NextTab], lang.title_knight()));
            return Some(Card {
                title: lang.title_solved(),
                tone: Tone::Good,
                text: self.achievement(lang),
                hints,
            });
        }
        let text = match position.tower_peg() {
            Some(peg) if position != self.tab.setup.start => {
                lang.tower_on_other_peg(peg, goal.brief())
            }
            _ => lang.list_unfinished(),
        };
        (!self.tab.playback.is_by_hand()).then(|| end_of_list(self.fault(), text, lang))
    }

    pub(super) fn narrate(&self, lang: Lang) -> Caption {
        if self.draft.is_some() {
            return Caption::new(Tone::Plain, self.rules(lang));
        }
        if let Some(fault) = self.fault() {
            return Caption::new(Tone::Bad, lang.slip(&fault.slip));
        }
        if let Some(recursion) = &self.recursion
            && self.player.cursor().fine > 0
        {
            return Caption::new(Tone::Plain, call_or_return(recursion, lang));
        }
        if self.is_solved() {
            return Caption::new(
                Tone::Good,
                format!("{} {}", lang.title_solved(), self.achievement(lang)),
            );
        }
        if self.tab.playback.is_by_hand() {
            return self.caption_by_hand(lang);
        }
        let text = match self.player.last_event() {
            None => self.rules(lang),
            Some(made) if made.disc == Disc(1) => lang.disc_goes(made.disc, made.from, made.to),
            Some(made) => {
                lang.disc_goes_freed(made.disc, made.from, made.to, made.from.third(made.to))
            }
        };
        Caption::new(Tone::Plain, text)
    }

    fn achievement(&self, lang: Lang) -> String {
        let discs = lang.discs(self.tab.setup.goal.discs());
        let fewest = self.tab.setup.plan().moves();
        match self.player.step() {
            made if made == fewest => lang.solved_in_fewest(discs, lang.moves(made)),
            made => lang.solved_with_spare(discs, lang.moves(made), lang.number(fewest)),
        }
    }

    fn rules(&self, lang: Lang) -> String {
        let HanoiSetup { start, goal, .. } = self.draft.unwrap_or(self.tab.setup);
        match goal.tower_peg() {
            Some(peg) => lang.hanoi_rules(peg),
            None if start.discs() <= MOST_DISCS_SPELLED_OUT => lang.hanoi_rules_mixed(goal),
            None => lang.hanoi_rules_mixed(lang.the_goal()),
        }
    }

    fn caption_by_hand(&self, lang: Lang) -> Caption {
        let held = self.tab.grip.held.and_then(|peg| self.tab.position().top(peg));
        match (self.tab.hint(), held) {
            (Some(hint), _) => {
                Caption::new(Tone::Now, lang.hint_move(hint.disc, hint.from, hint.to))
            }
            (_, Some(disc)) => Caption::new(Tone::Plain, lang.holding(disc)),
            _ => Caption::new(Tone::Plain, lang.how_to_move_discs()),
        }
    }
}

fn call_or_return(recursion: &Recursion, lang: Lang) -> String {
    let call = recursion.current();
    match recursion.activity() {
        Activity::Return if call.discs == 0 => lang.base_case(),
        Activity::Return => lang.call_returns(lang.discs(call.discs), call.to),
        Activity::Call | Activity::Move => {
            lang.call_begins(lang.discs(call.discs), call.from, call.to, call.spare())
        }
    }
}
