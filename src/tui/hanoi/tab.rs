//! The Hanoi tab: what is set up, what is on show, and what each action does.

use super::keys::{self, HanoiAction};
use super::scene::HanoiScene;
use super::stage::DiscColours;
use super::views::{VIEWS, View};
use super::{HanoiListing, form, prediction};
use crate::movelist::hanoi::Departure;
use crate::playback::{Author, Cursor, Run, Speed};
use crate::program::CodeLanguage;
use crate::puzzle::Step;
use crate::puzzle::hanoi::{
    Breach, MAX_DISCS, Moment, Move, Peg, Pegs, Plan, Recursion, Shortest, Tower,
};
use crate::setup::{HanoiSetup, LimitError, NotationError, OptionError};
use crate::text::{Complaint, Lang};
use crate::tui::input::{Action, Direction, Form, Keymap};
use crate::tui::tab::{ChosenView, Playback, PlaybackControls, Presentation, PuzzleTab, Scene};
use crate::tui::widgets::Look;
use crate::worker::Tasks;

/// The view that has the code.
pub(super) const CODE_VIEW: &str = "recursion";

const OPENING_SPEED: Speed = Speed::PerSecond(2.0);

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

pub struct HanoiTab {
    pub setup: HanoiSetup,
    pub playback: Playback<Pegs>,
    pub listing: Option<HanoiListing>,
    pub grip: Grip,
    pub colours: DiscColours,
    code: CodeLanguage,
    chosen_view: ChosenView,
    tasks: Tasks,
}

impl HanoiTab {
    pub fn new(
        setup: HanoiSetup,
        listing: Option<HanoiListing>,
        look: Look,
        tasks: &Tasks,
    ) -> Self {
        Self {
            setup,
            playback: Playback::new([opening_run(setup, listing.as_ref())], OPENING_SPEED, tasks),
            listing,
            grip: Grip { pointer: Peg::A, held: None, was_held: false, wants_hint: false },
            colours: DiscColours::new(look),
            code: CodeLanguage::Pseudo,
            chosen_view: ChosenView::default(),
            tasks: tasks.clone(),
        }
    }

    pub fn position(&self) -> Pegs {
        *self.playback.player().position()
    }

    /// The shortest way from the position on show. In play by hand it is always known.
    pub fn way_on(&self) -> Option<Plan> {
        self.setup.plan_from(self.position())
    }

    /// The move to make, or the answer to the question, if it was asked for.
    pub fn hint(&self) -> Option<Move> {
        match self.grip.wants_hint {
            true if self.playback.is_predicting() => self.move_due(),
            true => self.way_on()?.moves_after(0).next(),
            false => None,
        }
    }

    fn move_due(&self) -> Option<Move> {
        let player = self.playback.player();
        player.run().last_events(1, player.step() + 1).pop().filter(|_| !player.is_at_end())
    }

    fn view_names(&self) -> Vec<(usize, &'static str)> {
        self.views().into_iter().map(|(row, view)| (row, view.name)).collect()
    }

    fn last_fine(&self) -> u8 {
        self.recursion().map_or(0, |recursion| recursion.last_fine())
    }

    fn has_real_code(&self) -> bool {
        self.tower().is_some_and(Tower::is_plain)
    }

    /// The language that was chosen, if this run has a program.
    pub fn code_on_show(&self) -> CodeLanguage {
        if self.has_real_code() { self.code } else { CodeLanguage::Pseudo }
    }

    fn show_code(&mut self, code: CodeLanguage) -> Result<(), OptionError> {
        if !self.has_real_code() {
            return Err(OptionError::NoCode);
        }
        self.code = code;
        self.chosen_view.choose(CODE_VIEW, self.view_names())
    }

    fn begin_predicting(&mut self) -> Result<(), Complaint> {
        if !matches!(self.playback.player().next_author(), Author::Solver | Author::Successor) {
            return Err(Lang::nothing_to_predict.into());
        }
        self.playback.set_predicting(true);
        Ok(())
    }

    /// The outermost call, where the moves on show are those of the recursion.
    pub fn tower(&self) -> Option<Tower> {
        if self.playback.is_by_hand() || !(self.is_the_solvers() || self.is_before_the_slip()) {
            return None;
        }
        self.setup.recursion()
    }

    pub fn recursion(&self) -> Option<Recursion> {
        let Cursor { step, fine } = self.playback.player().cursor();
        self.tower().map(|tower| Recursion::new(tower, Moment { step, fine }))
    }

    /// The views that apply, the chosen one first, each with its place in [`VIEWS`].
    pub fn views(&self) -> Vec<(usize, &'static View)> {
        self.chosen_view.in_turn(VIEWS, self.playback.is_by_hand(), |view| view.applies_to(self))
    }

    /// Where a replayed list first leaves the shortest way.
    pub fn departure(&self) -> Option<Departure> {
        self.listing.as_ref()?.verdict.departure
    }

    /// The same, if that move is the next.
    pub fn slip_ahead(&self) -> Option<Departure> {
        let player = self.playback.player();
        let is_the_files = player.next_author() == Author::File && !self.playback.is_by_hand();
        self.departure().filter(|departure| {
            is_the_files && Step::from(departure.at.number) == player.step() + 1
        })
    }

    /// Whether a replayed list has so far done just what the solver does. On more pegs, it may be on another
    /// way that is as short.
    fn is_before_the_slip(&self) -> bool {
        let player = self.playback.player();
        player.author() == Author::File
            && !self.setup.rules.has_more_pegs()
            && self.departure().is_none_or(|departure| player.step() < departure.at.number.into())
    }

    fn is_the_solvers(&self) -> bool {
        self.playback.player().author() == Author::Solver
    }

    fn restart(&mut self) {
        self.playback.load(opening_run(self.setup, self.listing.as_ref()), &self.tasks);
    }

    fn set_up(&mut self, setup: HanoiSetup) {
        self.setup = setup;
        self.listing = None;
        self.grip.held = None;
        self.grip.pointer = self.grip.pointer.min(setup.rules.last_peg());
        self.restart();
    }

    /// A person's game goes on in the new set-up, so that has to allow one.
    fn playable(&self, setup: HanoiSetup) -> Result<HanoiSetup, NotationError> {
        if self.playback.is_by_hand() {
            setup.allows_mixing()?;
        }
        Ok(setup)
    }

    fn resize(&mut self, change: i8) -> Result<(), Complaint> {
        let discs = self.setup.start.discs().saturating_add_signed(change);
        if !(1..=MAX_DISCS).contains(&discs) {
            return Err(LimitError::Discs.into());
        }
        self.set_up(self.playable(self.setup.with_discs(discs))?);
        Ok(())
    }

    fn act_own(&mut self, action: HanoiAction) -> Result<(), Complaint> {
        let target = match action {
            HanoiAction::StepOver => Recursion::over,
            HanoiAction::StepOut => Recursion::out,
            HanoiAction::Race => return Err(Lang::race_is_for_the_knight.into()),
        };
        let Moment { step, fine } = target(&self.recursion().ok_or(Lang::no_recursion)?);
        self.playback.go_to(Cursor { step, fine });
        Ok(())
    }

    /// Points at a peg, or lifts or drops a disc. These alone leave a lifted disc and a hint as they are.
    fn reach(&mut self, action: Action) -> Result<(), Complaint> {
        let pegs = self.setup.rules.pegs();
        let Grip { pointer, held, .. } = self.grip;
        let moved = |places: usize| pegs[(pointer.index() + places) % pegs.len()];
        match action {
            Action::Point(Direction::Left) => self.grip.pointer = moved(pegs.len() - 1),
            Action::Point(Direction::Right) => self.grip.pointer = moved(1),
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
        self.grip.pointer = peg;
        match self.grip.held.take() {
            None => {
                self.position().top(peg).ok_or(Breach::EmptyPeg(peg))?;
                self.grip.held = Some(peg);
            }
            Some(from) if from == peg => {}
            Some(from) => {
                let made = self.setup.rules.check(&self.position(), from, peg)?;
                match self.move_due() {
                    _ if !self.playback.is_predicting() => self.playback.play_own(made),
                    Some(due) if due == made => self.playback.control(Action::Forward),
                    Some(due) => return Err(prediction::why_not(self, made, due)),
                    None => return Err(Lang::nothing_comes_next.into()),
                }
                self.grip.was_held = true;
                self.grip.wants_hint = false;
            }
        }
        Ok(())
    }
}

fn opening_run(setup: HanoiSetup, listing: Option<&HanoiListing>) -> Run<Pegs> {
    match listing {
        Some(listing) => listing.run.clone(),
        None => Run::new(Author::Solver, Box::new(Shortest::new(setup.plan()))),
    }
}

impl PuzzleTab for HanoiTab {
    fn name(&self, lang: Lang) -> String {
        lang.tab_hanoi()
    }

    fn rules(&self, lang: Lang) -> String {
        lang.hanoi_rules_mixed(lang.the_goal())
    }

    fn controls(&self) -> &dyn PlaybackControls {
        &self.playback
    }

    fn controls_mut(&mut self) -> &mut dyn PlaybackControls {
        &mut self.playback
    }

    fn keymap(&self) -> Keymap {
        match self.departure() {
            _ if self.playback.is_by_hand() => keys::BY_HAND,
            _ if self.playback.is_predicting() => keys::PREDICTING,
            Some(_) => keys::REPLAYING_A_SLIP,
            None => keys::WATCHING,
        }
    }

    fn act(&mut self, action: Action) -> Result<(), Complaint> {
        self.grip.was_held = false;
        if action == Action::Accept
            && !self.playback.is_a_persons_turn()
            && let Some(departure) = self.departure()
        {
            self.playback.go_to(Step::from(departure.at.number - 1).into());
            return Ok(());
        }
        if matches!(action, Action::Point(_) | Action::Choose(_) | Action::Accept) {
            return self.reach(action);
        }
        let was_holding = self.grip.held.take().is_some();
        self.grip.wants_hint = action == Action::Hint;
        let last_fine = self.last_fine();
        match action {
            Action::FineForward => self.playback.fine_forward(last_fine),
            Action::FineBack => self.playback.fine_back(last_fine),
            Action::Larger => self.resize(1)?,
            Action::Smaller => self.resize(-1)?,
            Action::Restart => self.restart(),
            Action::NextView => self.chosen_view.advance(&self.views(), self.playback.is_by_hand()),
            Action::NextCodeLanguage => self.show_code(self.code.next())?,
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
            Action::Hand => {
                self.setup.allows_mixing()?;
                self.playback.take_over();
            }
            Action::Own(code) => {
                if let Some(own) = HanoiAction::from_repr(code) {
                    self.act_own(own)?;
                }
            }
            _ => self.playback.control(action),
        }
        Ok(())
    }

    fn has_something_open(&self) -> bool {
        self.grip.held.is_some() || self.playback.is_predicting()
    }

    fn has_own_moves(&self) -> bool {
        self.playback.own_moves() > 0
    }

    fn would_discard(&self, action: Action) -> bool {
        self.playback.would_discard(action)
    }

    fn form(&self, lang: Lang) -> Form {
        form::of(self.setup, lang)
    }

    fn edit(&self, form: &mut Form, action: Action) {
        form::edit(form, action);
    }

    fn validate(&self, form: &Form) -> Result<(), NotationError> {
        self.playable(form::draft(form)?).map(drop)
    }

    fn apply(&mut self, form: &Form) {
        if let Ok(setup) = form::draft(form) {
            self.set_up(setup);
        }
    }

    fn present(&mut self, presentation: &Presentation) -> Result<(), Complaint> {
        if let Some(code) = presentation.code.filter(|&code| code != CodeLanguage::Pseudo) {
            self.show_code(code)?;
        }
        if let Some(name) = &presentation.view {
            self.chosen_view.choose(name, self.view_names())?;
        }
        Ok(())
    }

    fn arguments(&self) -> Option<String> {
        let moment = self.playback.arguments(self.last_fine(), OPENING_SPEED);
        let presentation = if self.playback.is_by_hand() {
            String::new()
        } else {
            Presentation::arguments(&self.view_names(), self.code_on_show())
        };
        self.is_the_solvers().then(|| self.setup.arguments() + &moment + &presentation)
    }

    fn restyle(&mut self, look: Look) {
        self.colours = DiscColours::new(look);
    }

    fn scene(&self, form: Option<&Form>) -> Box<dyn Scene + '_> {
        let draft = form.map(|form| form::draft(form).unwrap_or(self.setup));
        Box::new(HanoiScene::new(self, draft))
    }
}
