//! What Hanoi says: a caption for each step, and a card at the end.

use super::HanoiScene;
use crate::app::Action;
use crate::puzzle::hanoi::{Activity, Disc, MAX_DISCS};
use crate::setup::HanoiSetup;
use crate::text::Lang;
use crate::ui::scene::Card;
use crate::ui::theme::Tone;

impl HanoiScene<'_> {
    pub(super) fn conclude(&self, lang: Lang) -> Option<Card> {
        let position = self.lesson.position();
        let goal = self.lesson.setup.goal;
        if !self.is_over() {
            return None;
        }
        if self.is_solved() {
            let mut hints = vec![(&[Action::Larger][..], lang.hint_one_more_disc())];
            hints.retain(|_| goal.discs() < MAX_DISCS);
            hints.push(if self.lesson.deck.is_by_hand() {
                (&[Action::Restart], lang.hint_again())
            } else {
                (&[Action::Play], lang.hint_again())
            });
            hints.push((&[Action::OtherTab], lang.title_knight()));
            return Some(Card {
                title: lang.title_solved(),
                tone: Tone::Good,
                text: self.achievement(lang),
                hints,
            });
        }
        let text = match position.tower_peg().filter(|_| position != self.lesson.setup.start) {
            Some(peg) => lang.tower_on_other_peg(peg, goal.brief()),
            None => lang.list_unfinished(),
        };
        (!self.lesson.deck.is_by_hand()).then(|| Card::end_of_list(self.fault(), text, lang))
    }

    pub(super) fn narrate(&self, lang: Lang) -> (Tone, String) {
        let stop = self
            .recursion
            .filter(|_| self.player.cursor().fine > 0)
            .map(|it| (it.activity(), it.current()));
        let text = match (stop, self.player.last_event(), self.fault()) {
            _ if self.draft.is_some() => self.rules(lang),
            (.., Some(fault)) => return (Tone::Bad, lang.slip(&fault.slip)),
            (Some((Activity::Return, call)), ..) if call.discs == 0 => lang.base_case(),
            (Some((Activity::Return, call)), ..) => {
                lang.call_returns(lang.discs(call.discs), call.to)
            }
            (Some((_, call)), ..) => {
                lang.call_begins(lang.discs(call.discs), call.from, call.to, call.spare())
            }
            _ if self.is_solved() => {
                return (Tone::Good, format!("{} {}", lang.title_solved(), self.achievement(lang)));
            }
            _ if self.lesson.deck.is_by_hand() => return self.caption_by_hand(lang),
            (_, None, _) => self.rules(lang),
            (_, Some(made), _) if made.disc == Disc(1) => {
                lang.disc_goes(made.disc, made.from, made.to)
            }
            (_, Some(made), _) => {
                lang.disc_goes_freed(made.disc, made.from, made.to, made.from.third(made.to))
            }
        };
        (Tone::Plain, text)
    }

    fn achievement(&self, lang: Lang) -> String {
        let discs = lang.discs(self.lesson.setup.goal.discs());
        let fewest = self.lesson.setup.plan().moves();
        match self.player.step() {
            made if made == fewest => lang.solved_in_fewest(discs, lang.moves(made)),
            made => lang.solved_with_spare(discs, lang.moves(made), lang.number(fewest)),
        }
    }

    fn rules(&self, lang: Lang) -> String {
        let HanoiSetup { start, goal, .. } = self.draft.unwrap_or(self.lesson.setup);
        match goal.tower_peg() {
            Some(peg) => lang.hanoi_rules(peg),
            None if start.discs() <= 10 => lang.hanoi_rules_mixed(goal),
            None => lang.hanoi_rules_mixed(lang.the_goal()),
        }
    }

    fn caption_by_hand(&self, lang: Lang) -> (Tone, String) {
        let held = self.lesson.grip.held.and_then(|peg| self.lesson.position().top(peg));
        match (self.lesson.hint(), held) {
            (Some(hint), _) => (Tone::Now, lang.hint_move(hint.disc, hint.from, hint.to)),
            (_, Some(disc)) => (Tone::Plain, lang.holding(disc)),
            _ => (Tone::Plain, lang.how_to_move_discs()),
        }
    }
}
