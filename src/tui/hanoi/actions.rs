//! What each action does to the Hanoi tab.

use super::tab::HandState;
use super::{HanoiTab, prediction};
use crate::playback::Author;
use crate::puzzle::hanoi::{BrokenRule, MAX_DISCS, Peg, Recursion, Shortest};
use crate::puzzle::{Cursor, Step};
use crate::text::{Complaint, Lang};
use crate::tui::input::{Action, Direction, StagePosition};
use crate::tui::tab::{HasViews, PlaybackControls, RunOrigin};

impl HanoiTab {
    pub(super) fn carry_out(&mut self, action: Action) -> Result<(), Complaint> {
        self.hand.was_held = false;
        if let RunOrigin::Program(program) = &mut self.origin
            && program.act(action, &mut self.playback)?
        {
            return Ok(());
        }
        if action == Action::Accept
            && !self.playback.is_a_persons_turn()
            && let Some(wrong_move) = self.wrong_move()
        {
            self.playback.go_to(Step::from(wrong_move.at.number - 1).into());
            return Ok(());
        }
        match action {
            Action::Point(_) | Action::Choose(_) | Action::Accept => return self.reach(action),
            Action::Pick(place) => return self.reach(Action::Choose(place.col as u8)),
            Action::Drag { from, over } => return self.drag(from, over),
            Action::Drop(place) if self.hand.held.is_some() => {
                return self.reach(Action::Choose(place.col as u8));
            }
            Action::Drop(_) => return Ok(()),
            _ => {}
        }
        let was_holding = self.hand.held.take().is_some();
        self.hand.wants_hint = action == Action::Hint;
        let last_fine = self.last_fine();
        match action {
            Action::FineForward => self.playback.fine_forward(last_fine),
            Action::FineBack => self.playback.fine_back(last_fine),
            Action::Larger => self.resize(1)?,
            Action::Smaller => self.resize(-1)?,
            Action::Restart => self.restart(),
            Action::NextView => self.view_choice.advance(&self.views(), self.playback.is_by_hand()),
            Action::NextCodeLanguage => {
                self.view_choice.show_the_next_language(&self.available_views())?
            }
            Action::Close if was_holding => {}
            Action::Predict | Action::Close if self.playback.is_predicting() => {
                self.playback.set_predicting(false)
            }
            Action::Predict => self.begin_predicting()?,
            Action::Hand if self.playback.is_by_hand() => {
                if let Some(plan) = self.way_on() {
                    self.playback.hand_over(|_| Box::new(Shortest::new(plan)));
                }
            }
            Action::Hand => self.take_over()?,
            Action::StepOver => self.go_to_a_return(Recursion::over)?,
            Action::StepOut => self.go_to_a_return(Recursion::out)?,
            Action::Race => {
                return Err(Lang::race_is_for_the_knight.into());
            }
            _ => self.playback.control(action),
        }
        Ok(())
    }

    fn take_over(&mut self) -> Result<(), Complaint> {
        self.setup.allows_mixing()?;
        self.playback.take_over();
        Ok(())
    }

    /// To drag a disc is to play by hand, so that needs no key first.
    fn drag(&mut self, from: StagePosition, over: StagePosition) -> Result<(), Complaint> {
        let pegs = self.setup.rules.pegs();
        let (Some(&from), Some(&over)) = (pegs.get(from.col as usize), pegs.get(over.col as usize))
        else {
            return Ok(());
        };
        self.hand.held = None;
        self.position().top(from).ok_or(BrokenRule::EmptyPeg(from))?;
        if !self.playback.is_a_persons_turn() {
            self.take_over()?;
        }
        self.hand.held = Some(from);
        self.hand.pointer = over;
        Ok(())
    }

    fn begin_predicting(&mut self) -> Result<(), Complaint> {
        if !matches!(self.playback.player().next_author(), Author::Solver | Author::Successor) {
            return Err(Lang::nothing_to_predict.into());
        }
        self.playback.set_predicting(true);
        Ok(())
    }

    fn resize(&mut self, change: i8) -> Result<(), Complaint> {
        let discs = self.setup.start.discs().saturating_add_signed(change);
        if !(1..=MAX_DISCS).contains(&discs) {
            return Err(Complaint::new(|lang| lang.disc_limit(MAX_DISCS)));
        }
        self.set_up(self.playable(self.setup.with_discs(discs))?)
    }

    fn go_to_a_return(&mut self, target: fn(&Recursion) -> Cursor) -> Result<(), Complaint> {
        let cursor = target(&self.recursion().ok_or(Lang::no_recursion)?);
        self.playback.go_to(cursor);
        Ok(())
    }

    /// Points at a peg, or lifts or drops a disc. Only these actions keep a lifted disc and a hint as they are.
    fn reach(&mut self, action: Action) -> Result<(), Complaint> {
        let pegs = self.setup.rules.pegs();
        let HandState { pointer, held, .. } = self.hand;
        let moved = |places: usize| pegs[(pointer.index() + places) % pegs.len()];
        match action {
            Action::Point(Direction::Left) => self.hand.pointer = moved(pegs.len() - 1),
            Action::Point(Direction::Right) => self.hand.pointer = moved(1),
            Action::Point(Direction::Up) if held.is_some() => {}
            Action::Point(Direction::Down) if held.is_none() => {}
            Action::Choose(index) => match pegs.get(usize::from(index)) {
                Some(&peg) if self.playback.is_a_persons_turn() => self.touch(peg)?,
                _ => {}
            },
            _ => self.touch(pointer)?,
        }
        Ok(())
    }

    /// Lifts the top disc of a peg, or drops the lifted one on it.
    fn touch(&mut self, peg: Peg) -> Result<(), Complaint> {
        self.hand.pointer = peg;
        match self.hand.held.take() {
            None => {
                self.position().top(peg).ok_or(BrokenRule::EmptyPeg(peg))?;
                self.hand.held = Some(peg);
            }
            Some(from) if from == peg => {}
            Some(from) => {
                let made = self.setup.rules.check(&self.position(), from, peg)?;
                match self.right_move() {
                    _ if !self.playback.is_predicting() => self.playback.play_own(made),
                    Some(right) if right == made => self.playback.play_the_prediction(),
                    Some(right) => return Err(prediction::why_not(self, made, right)),
                    None => return Err(Lang::nothing_comes_next.into()),
                }
                self.hand.was_held = true;
                self.hand.wants_hint = false;
            }
        }
        Ok(())
    }
}
