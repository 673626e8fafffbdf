//! The Hanoi tab: what is set up, what is on show, and what each action does.

use super::keys::{self, HanoiAction};
use super::scene::HanoiScene;
use super::stage::DiscColours;
use super::views::{VIEWS, View};
use super::{HanoiListing, form};
use crate::movelist::hanoi::Departure;
use crate::playback::{Author, Cursor, Run, Speed};
use crate::puzzle::Step;
use crate::puzzle::hanoi::{
    Breach, MAX_DISCS, Moment, Move, Peg, Pegs, Plan, Recursion, Shortest, Tower,
};
use crate::setup::{HanoiSetup, LimitError, NotationError};
use crate::text::{Complaint, Lang};
use crate::tui::input::{Action, Direction, Form, Keymap};
use crate::tui::tab::{ChosenView, Playback, PlaybackControls, PuzzleTab, Scene, command_at};
use crate::tui::widgets::Look;
use crate::worker::Tasks;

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
            chosen_view: ChosenView::default(),
            tasks: tasks.clone(),
        }
    }

    pub fn position(&self) -> Pegs {
        *self.playback.player().position()
    }

    /// The shortest way from the position on show.
    pub fn way_on(&self) -> Plan {
        self.setup.plan_from(self.position())
    }

    /// The first move of that way, if it was asked for.
    pub fn hint(&self) -> Option<Move> {
        if self.grip.wants_hint { self.way_on().move_after(0) } else { None }
    }

    /// The outermost call, where the moves on show are those of the plain recursion.
    pub fn tower(&self) -> Option<Tower> {
        if self.playback.is_by_hand() || !(self.is_the_solvers() || self.is_before_the_slip()) {
            return None;
        }
        self.setup.rules.plain_recursion(self.setup.start, self.setup.goal)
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

    /// Whether a replayed list has so far done just what the solver does.
    fn is_before_the_slip(&self) -> bool {
        let player = self.playback.player();
        player.author() == Author::File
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
        self.restart();
    }

    fn resize(&mut self, change: i8) -> Result<(), LimitError> {
        let discs = self.setup.start.discs().saturating_add_signed(change);
        if !(1..=MAX_DISCS).contains(&discs) {
            return Err(LimitError::Discs);
        }
        self.set_up(self.setup.with_discs(discs));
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
    fn reach(&mut self, action: Action) -> Result<(), Breach> {
        let pegs = self.setup.rules.pegs();
        let Grip { pointer, held, .. } = self.grip;
        let moved = |places: usize| pegs[(pointer.index() + places) % pegs.len()];
        match action {
            Action::Point(Direction::Left) => self.grip.pointer = moved(pegs.len() - 1),
            Action::Point(Direction::Right) => self.grip.pointer = moved(1),
            Action::Point(Direction::Up) if held.is_some() => {}
            Action::Point(Direction::Down) if held.is_none() => {}
            Action::Choose(index) => match pegs.get(usize::from(index)) {
                Some(&peg) if self.playback.is_by_hand() => self.touch(peg)?,
                _ => {}
            },
            _ => self.touch(pointer)?,
        }
        Ok(())
    }

    /// Lifts the top disc of a peg, or drops the lifted one on it.
    fn touch(&mut self, peg: Peg) -> Result<(), Breach> {
        self.grip.pointer = peg;
        match self.grip.held.take() {
            None => {
                self.position().top(peg).ok_or(Breach::EmptyPeg(peg))?;
                self.grip.held = Some(peg);
            }
            Some(from) if from == peg => {}
            Some(from) => {
                self.playback.play_own(self.setup.rules.check(&self.position(), from, peg)?);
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
            Some(_) => keys::REPLAYING_A_SLIP,
            None => keys::WATCHING,
        }
    }

    fn act(&mut self, action: Action) -> Result<(), Complaint> {
        self.grip.was_held = false;
        if action == Action::Accept
            && !self.playback.is_by_hand()
            && let Some(departure) = self.departure()
        {
            self.playback.go_to(Step::from(departure.at.number - 1).into());
            return Ok(());
        }
        if matches!(action, Action::Point(_) | Action::Choose(_) | Action::Accept) {
            return Ok(self.reach(action)?);
        }
        self.grip.held = None;
        self.grip.wants_hint = action == Action::Hint;
        let last_fine = self.recursion().map_or(0, |recursion| recursion.last_fine());
        match action {
            Action::FineForward => self.playback.fine_forward(last_fine),
            Action::FineBack => self.playback.fine_back(last_fine),
            Action::Larger => self.resize(1)?,
            Action::Smaller => self.resize(-1)?,
            Action::Restart => self.restart(),
            Action::NextView => self.chosen_view.advance(&self.views(), self.playback.is_by_hand()),
            Action::Hand if self.playback.is_by_hand() => {
                let plan = self.way_on();
                self.playback.hand_over(|_| Box::new(Shortest::new(plan)));
            }
            Action::Hand => self.playback.take_over(),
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
        self.grip.held.is_some()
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

    fn validate(&self, form: &Form) -> Result<(), NotationError> {
        form::draft(form).map(drop)
    }

    fn apply(&mut self, form: &Form) {
        if let Ok(setup) = form::draft(form) {
            self.set_up(setup);
        }
    }

    fn command(&self) -> Option<String> {
        self.is_the_solvers()
            .then(|| command_at(&self.setup.arguments(), self.playback.player().step()))
    }

    fn restyle(&mut self, look: Look) {
        self.colours = DiscColours::new(look);
    }

    fn scene(&self, form: Option<&Form>) -> Box<dyn Scene + '_> {
        let draft = form.map(|form| form::draft(form).unwrap_or(self.setup));
        Box::new(HanoiScene::new(self, draft))
    }
}
