//! The Hanoi tab: what is set up, what is on show, and what its own keys do.

use super::lesson::{chosen_first, discards};
use super::{Action, Deck, Direction, Field, Form, Lesson, Listing, Mode, Topic, Transport};
use crate::notation;
use crate::playback::{Author, Cursor, Run, Speed};
use crate::puzzle::hanoi::{
    Breach, MAX_DISCS, Moment, Move, Peg, Pegs, Plan, Recursion, Shortest, Tower,
};
use crate::setup::HanoiSetup;
use crate::text::{Complaint, Lang};
use crate::worker::Tasks;

/// An explanation in the side panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HanoiView {
    Recursion,
    Tree,
    Rule,
    Binary,
    Moves,
    Legend,
}

/// What a person who plays by hand is doing.
#[derive(Clone, Copy, Debug)]
pub struct Grip {
    pub pointer: Peg,
    /// The peg whose top disc is lifted.
    pub held: Option<Peg>,
    /// Whether the move in motion began with its disc already lifted.
    pub was_held: bool,
    pub wants_hint: bool,
}

pub struct HanoiLesson {
    pub setup: HanoiSetup,
    pub deck: Deck<Pegs>,
    pub listing: Option<Listing<Pegs>>,
    pub grip: Grip,
    view: HanoiView,
    tasks: Tasks,
}

impl HanoiLesson {
    const SPEED: Speed = Speed::PerSecond(2.0);

    pub fn new(setup: HanoiSetup, listing: Option<Listing<Pegs>>, tasks: Tasks) -> Self {
        let deck = Deck::new([opening_run(setup, listing.as_ref())], Self::SPEED, &tasks);
        let grip = Grip { pointer: Peg::A, held: None, was_held: false, wants_hint: false };
        Self { setup, deck, listing, grip, view: HanoiView::Recursion, tasks }
    }

    pub fn position(&self) -> Pegs {
        *self.deck.player().position()
    }

    /// The shortest way from the position on show.
    pub fn way_on(&self) -> Plan {
        self.setup.plan_from(self.position())
    }

    /// The outermost call, where the moves on show are those of the plain recursion.
    pub fn tower(&self) -> Option<Tower> {
        self.setup
            .rules
            .plain_recursion(self.setup.start, self.setup.goal)
            .filter(|_| self.is_the_solvers() && !self.deck.is_by_hand())
    }

    pub fn recursion(&self) -> Option<Recursion> {
        let Cursor { step, fine } = self.deck.player().cursor();
        self.tower().map(|tower| Recursion::new(tower, Moment { step, fine }))
    }

    /// The views that apply, the chosen one first.
    pub fn views(&self) -> Vec<HanoiView> {
        use HanoiView::{Binary, Legend, Moves, Rule, Tree};
        let views = match self.tower() {
            Some(_) => vec![HanoiView::Recursion, Tree, Rule, Binary, Moves, Legend],
            None => vec![Moves, Legend],
        };
        chosen_first(views, self.view)
    }

    /// What the form describes. A position of several letters sets the discs unless those were typed.
    pub fn draft(form: &Form, lang: Lang) -> Result<HanoiSetup, Complaint> {
        let start = notation::letters(form.text(Topic::From), lang)?;
        let goal = notation::letters(form.text(Topic::Goal), lang)?;
        let implied = notation::discs_in(&start).or(notation::discs_in(&goal));
        let discs = match implied.filter(|_| !form.is_edited(Topic::Discs)) {
            Some(discs) => discs,
            None => notation::discs(form.text(Topic::Discs), lang)?,
        };
        let position = |letters: &[Peg]| notation::position(letters, discs, lang);
        Ok(HanoiSetup::between(position(&start)?, position(&goal)?))
    }

    fn is_the_solvers(&self) -> bool {
        self.deck.player().author() == Author::Solver
    }

    fn restart(&mut self) {
        self.deck.load(opening_run(self.setup, self.listing.as_ref()), &self.tasks);
    }

    fn set_up(&mut self, setup: HanoiSetup) {
        self.setup = setup;
        self.listing = None;
        self.grip.held = None;
        self.restart();
    }

    /// Towers stay on their pegs; a mixed position becomes a tower.
    fn resize(&mut self, change: i8, lang: Lang) -> Result<(), Complaint> {
        let discs = self.setup.start.discs().saturating_add_signed(change);
        if !(1..=MAX_DISCS).contains(&discs) {
            return Err(lang.disc_limit(MAX_DISCS));
        }
        let from = self.setup.start.tower_peg();
        let to = self.setup.goal.tower_peg();
        let from = from.unwrap_or(if to == Some(Peg::A) { Peg::C } else { Peg::A });
        let to = to.unwrap_or(if from == Peg::C { Peg::A } else { Peg::C });
        self.set_up(HanoiSetup::between(Pegs::tower(discs, from), Pegs::tower(discs, to)));
        Ok(())
    }

    fn debug(&mut self, target: fn(&Recursion) -> Moment, lang: Lang) -> Result<(), Complaint> {
        let Moment { step, fine } = target(&self.recursion().ok_or_else(|| lang.no_recursion())?);
        self.deck.go_to(Cursor { step, fine });
        Ok(())
    }

    /// Lifts the top disc of a peg, or drops the lifted one on it.
    fn touch(&mut self, peg: Peg, held: Option<Peg>) -> Result<(), Breach> {
        self.grip.pointer = peg;
        match held {
            None => {
                self.position().top(peg).ok_or(Breach::EmptyPeg(peg))?;
                self.grip.held = Some(peg);
            }
            Some(from) if from == peg => {}
            Some(from) => {
                self.deck.play_own(self.setup.rules.check(&self.position(), from, peg)?);
                self.grip.was_held = true;
                self.grip.wants_hint = false;
            }
        }
        Ok(())
    }

    /// The first move of the shortest way on, if it was asked for.
    pub fn hint(&self) -> Option<Move> {
        self.way_on().move_after(0).filter(|_| self.grip.wants_hint)
    }
}

fn opening_run(setup: HanoiSetup, listing: Option<&Listing<Pegs>>) -> Run<Pegs> {
    let solver = || Run::new(Author::Solver, Box::new(Shortest::new(setup.plan())));
    listing.map_or_else(solver, |listing| listing.run.clone())
}

impl Lesson for HanoiLesson {
    fn transport(&self) -> &dyn Transport {
        &self.deck
    }

    fn transport_mut(&mut self) -> &mut dyn Transport {
        &mut self.deck
    }

    fn mode(&self) -> Mode {
        if self.deck.is_by_hand() { Mode::HanoiByHand } else { Mode::Hanoi }
    }

    fn act(&mut self, action: Action, lang: Lang) -> Result<(), Complaint> {
        let last_fine = self.recursion().map_or(0, |recursion| recursion.last_fine());
        let Grip { pointer, held, wants_hint, .. } = self.grip;
        let is_reaching = matches!(action, Action::Point(_) | Action::Peg(_) | Action::Accept);
        self.grip =
            Grip { pointer, held: None, was_held: false, wants_hint: wants_hint && is_reaching };
        match action {
            Action::FineForward => self.deck.fine_forward(last_fine),
            Action::FineBack => self.deck.fine_back(last_fine),
            Action::StepOver => self.debug(Recursion::over, lang)?,
            Action::StepOut => self.debug(Recursion::out, lang)?,
            Action::Larger => self.resize(1, lang)?,
            Action::Smaller => self.resize(-1, lang)?,
            Action::Restart => self.restart(),
            Action::NextView => self.view = self.views()[1],
            Action::Race => return Err(lang.race_is_for_the_knight()),
            Action::Hand if self.deck.is_by_hand() => {
                let plan = self.way_on();
                self.deck.hand_over(|_| Box::new(Shortest::new(plan)));
            }
            Action::Hand => self.deck.take_over(),
            Action::Hint => self.grip.wants_hint = true,
            Action::Point(Direction::Left) => {
                self.grip =
                    Grip { pointer: Peg::ALL[(pointer.index() + 2) % 3], held, ..self.grip };
            }
            Action::Point(Direction::Right) => {
                self.grip =
                    Grip { pointer: Peg::ALL[(pointer.index() + 1) % 3], held, ..self.grip };
            }
            Action::Point(Direction::Up) if held.is_some() => self.grip.held = held,
            Action::Point(Direction::Down) if held.is_none() => {}
            Action::Point(_) | Action::Accept => {
                self.touch(pointer, held).map_err(|breach| lang.hanoi_breach(breach))?;
            }
            Action::Peg(peg) if self.deck.is_by_hand() => {
                self.touch(peg, held).map_err(|breach| lang.hanoi_breach(breach))?;
            }
            _ => self.deck.control(action),
        }
        Ok(())
    }

    fn has_something_open(&self) -> bool {
        self.grip.held.is_some()
    }

    fn has_own_moves(&self) -> bool {
        self.deck.own_moves() > 0
    }

    fn would_discard(&self, action: Action) -> bool {
        discards(&self.deck, action)
    }

    fn form(&self) -> Form {
        Form::new(vec![
            Field::text(Topic::Discs, self.setup.start.discs()),
            Field::text(Topic::From, self.setup.start.brief()),
            Field::text(Topic::Goal, self.setup.goal.brief()),
        ])
    }

    fn validate(&self, form: &Form, lang: Lang) -> Result<(), Complaint> {
        Self::draft(form, lang).map(drop)
    }

    fn apply(&mut self, form: &Form) {
        if let Ok(setup) = Self::draft(form, Lang::English) {
            self.set_up(setup);
        }
    }

    fn arguments(&self) -> Option<String> {
        self.is_the_solvers().then(|| self.setup.arguments())
    }
}
