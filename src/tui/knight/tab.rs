//! The knight's tab: what is set up, and what is on show.

use std::cell::Cell;
use std::ops::Range;

use super::keys::{self, KnightAction};
use super::race::{Entrant, Race, RaceScene};
use super::scene::KnightScene;
use super::stage::{CellColours, cell_colours};
use super::trackers::{EffortTracker, FeasibilityTracker};
use super::views::{VIEWS, View};
use super::{KnightListing, form};
use crate::playback::{Author, Run, Speed};
use crate::puzzle::knight::{Choices, Feasibility, Obstacle, Square, Strategy, Tour};
use crate::setup::{KnightSetup, NotationError};
use crate::text::{Complaint, Lang};
use crate::tui::input::{Action, Form, Keymap};
use crate::tui::tab::{ChosenView, Playback, PlaybackControls, PuzzleTab, Scene, command_at};
use crate::tui::widgets::{Hint, Look};
use crate::worker::Tasks;

/// In steps a second.
pub(super) const OPENING_RATE: f64 = 5.0;

pub struct KnightTab {
    pub(super) setup: KnightSetup,
    pub(super) solver: Entrant,
    pub playback: Playback<Tour>,
    /// The finished search, while `playback` walks the tour that it found.
    pub(super) search_set_aside: Option<Playback<Tour>>,
    pub(super) listing: Option<KnightListing>,
    pub(super) race: Option<Race>,
    pub(super) feasibility_tracker: FeasibilityTracker,
    pub(super) effort_tracker: EffortTracker,
    /// The square that a person who plays by hand points at, unless it is the knight's.
    pub(super) pointer: Option<Square>,
    pub(super) wants_hint: bool,
    pub(super) is_zoomed: bool,
    /// The top left square of each zoomed board. Drawing moves it, and only when it has to.
    pub(super) cameras: [Cell<Square>; 2],
    pub(super) colours: CellColours,
    pub(super) chosen_view: ChosenView,
    pub(super) tasks: Tasks,
}

impl KnightTab {
    pub(super) fn new(
        setup: KnightSetup,
        listing: Option<KnightListing>,
        look: Look,
        tasks: &Tasks,
    ) -> Self {
        let solver = Entrant::new(setup.method, setup.problem);
        let run = opening_run(solver, setup, listing.as_ref());
        Self {
            setup,
            solver,
            effort_tracker: EffortTracker::new(run.clone(), tasks),
            playback: Playback::new([run], Speed::PerSecond(OPENING_RATE), tasks),
            listing,
            search_set_aside: None,
            race: None,
            feasibility_tracker: FeasibilityTracker::new(tasks),
            pointer: None,
            wants_hint: false,
            is_zoomed: false,
            cameras: Default::default(),
            colours: cell_colours(look),
            chosen_view: ChosenView::default(),
            tasks: tasks.clone(),
        }
    }

    pub fn tour(&self) -> &Tour {
        self.playback.player().position()
    }

    pub(super) fn is_walking(&self) -> bool {
        self.search_set_aside.is_some()
    }

    /// Whether a search has just found its tour.
    pub(super) fn can_walk(&self) -> bool {
        self.is_watching()
            && self.strategy().is_some()
            && self.tour().is_solved()
            && self.tour().path().len() > 1
    }

    pub(super) fn end_walk(&mut self) {
        if let Some(search) = self.search_set_aside.take() {
            self.playback = search;
        }
    }

    /// The run that was set up, with whatever a person has made of it.
    fn main_playback(&self) -> &Playback<Tour> {
        self.search_set_aside.as_ref().unwrap_or(&self.playback)
    }

    /// Whether one run is on show, and nobody is playing by hand.
    pub(super) fn is_watching(&self) -> bool {
        self.race.is_none() && !self.playback.is_by_hand()
    }

    /// Why there is no tour, while that is what the stage has to say.
    pub(super) fn ruling(&self) -> Option<Obstacle> {
        if self.is_watching() && self.listing.is_none() { self.setup.ruled_out_by() } else { None }
    }

    /// Who goes on from the position on show.
    pub(super) fn author(&self) -> Author {
        if self.playback.is_by_hand() {
            Author::Person
        } else {
            self.playback.player().next_author()
        }
    }

    /// How the next jump is chosen, if by a search.
    pub(super) fn strategy(&self) -> Option<Strategy> {
        match self.author() {
            _ if self.is_walking() => None,
            Author::Solver => self.solver.chosen.strategy(),
            Author::Successor => Some(Strategy::GUIDED),
            Author::File | Author::Person => None,
        }
    }

    /// The jumps from the knight's square, as whoever chooses next sees them.
    pub(super) fn choices(&self) -> Choices {
        let player = self.playback.player();
        let strategy = match self.strategy() {
            Some(strategy) if !self.tour().is_solved() => strategy,
            _ => return Choices::open_to(self.tour()),
        };
        let segment = player.run().segment_from(player.step());
        let last = if player.step() > segment.first { player.last_event() } else { None };
        let given = (segment.author == Author::Successor).then(|| segment.solver.position());
        let mut choices =
            Choices::of_search(self.tour(), strategy, last, given.as_ref().map_or(&[], Tour::path));
        if player.is_at_end() {
            // The last step has examined all that there was.
            choices.examined.clear();
        }
        choices
    }

    /// The views that apply, the chosen one first, each with its place in [`VIEWS`].
    pub(super) fn views(&self) -> Vec<(usize, &'static View)> {
        self.chosen_view.in_turn(VIEWS, self.playback.is_by_hand(), |view| view.applies_to(self))
    }

    pub(super) fn restart(&mut self) {
        self.end_walk();
        self.solver = Entrant::new(self.setup.method, self.setup.problem);
        let run = opening_run(self.solver, self.setup, self.listing.as_ref());
        self.effort_tracker = EffortTracker::new(run.clone(), &self.tasks);
        self.feasibility_tracker = FeasibilityTracker::new(&self.tasks);
        self.playback.load(run, &self.tasks);
        self.pointer = None;
        if let Some(race) = &self.race {
            self.start_race(race.asked());
        }
    }

    pub(super) fn set_up(&mut self, setup: KnightSetup) {
        self.setup = setup;
        self.listing = None;
        self.restart();
    }

    /// The square to suggest: one on a tour that was found, or else the one with fewest ways on.
    fn hint(&self) -> Option<Square> {
        match self.feasibility_tracker.feasibility {
            Some(Feasibility::Possible { next }) => next,
            Some(Feasibility::Impossible(_)) => None,
            Some(Feasibility::Unknown) | None => {
                Choices::of_search(self.tour(), Strategy::GUIDED, None, &[]).next()?.landing
            }
        }
    }
}

fn opening_run(solver: Entrant, setup: KnightSetup, listing: Option<&KnightListing>) -> Run<Tour> {
    match listing {
        Some(listing) => listing.run.clone(),
        None => solver.run(setup.problem),
    }
}

impl PuzzleTab for KnightTab {
    fn name(&self, lang: Lang) -> String {
        lang.tab_knight()
    }

    fn rules(&self, lang: Lang) -> String {
        lang.knight_rules()
    }

    fn controls(&self) -> &dyn PlaybackControls {
        self.race.as_ref().map_or(&self.playback, |race| &race.playback)
    }

    fn controls_mut(&mut self) -> &mut dyn PlaybackControls {
        self.race.as_mut().map_or(&mut self.playback, |race| &mut race.playback)
    }

    fn keymap(&self) -> Keymap {
        match self.race {
            Some(_) => keys::RACING,
            None if self.playback.is_by_hand() => keys::BY_HAND,
            None if self.is_walking() => keys::WALKING,
            None => keys::WATCHING,
        }
    }

    fn header_hint(&self, lang: Lang) -> Option<Hint> {
        match self.race {
            Some(_) => Some(Hint::new(&[KnightAction::Race.shared()], lang.hint_end_race())),
            None if self.playback.is_by_hand() => None,
            None if self.is_walking() => {
                Some(Hint::new(&[Action::Close], lang.hint_back_to_the_search()))
            }
            None => Some(Hint::new(&[KnightAction::NextSolver.shared()], lang.hint_solver())),
        }
    }

    fn act(&mut self, action: Action) -> Result<(), Complaint> {
        self.carry_out(action)
    }

    fn has_something_open(&self) -> bool {
        self.race.is_some() || self.is_walking()
    }

    fn has_own_moves(&self) -> bool {
        self.main_playback().own_moves() > 0
    }

    fn would_discard(&self, action: Action) -> bool {
        let starts_afresh = match action {
            // That restarts the race or the walk, and leaves the run under it alone.
            Action::Restart if self.has_something_open() => return false,
            Action::Pick(_) => !self.playback.is_by_hand(),
            Action::Accept => self.is_watching() && self.setup.problem.obstacle().is_some(),
            _ => self.is_watching() && action == KnightAction::NextSolver.shared(),
        };
        self.main_playback().would_discard(if starts_afresh { Action::Restart } else { action })
    }

    fn form(&self, lang: Lang) -> Form {
        form::of(self.setup, lang)
    }

    fn edit(&self, form: &mut Form, action: Action) {
        form::edit(form, action, self.setup);
    }

    fn validate(&self, form: &Form) -> Result<(), NotationError> {
        form::draft(form).map(drop)
    }

    fn apply(&mut self, form: &Form) {
        let Ok(setup) = form::draft(form) else { return };
        if let Some(race) = &mut self.race
            && setup.method != self.setup.method
        {
            race.entrants[0].asked = setup.method;
        }
        self.set_up(setup);
    }

    fn command(&self) -> Option<String> {
        if let Some(race) = &self.race {
            let setup =
                KnightSetup { method: race.entrants[0].chosen, search_anyway: true, ..self.setup };
            return Some(command_at(&setup.arguments(), race.playback.status().step));
        }
        let player = self.main_playback().player();
        (player.author() == Author::Solver)
            .then(|| command_at(&self.setup.arguments(), player.step()))
    }

    fn restyle(&mut self, look: Look) {
        self.colours = cell_colours(look);
    }

    fn scene(&self, form: Option<&Form>) -> Box<dyn Scene + '_> {
        let draft = form.map(|form| form::preview(form, self.setup));
        match (&self.race, draft) {
            (Some(race), None) => Box::new(RaceScene::new(self, race)),
            _ => Box::new(KnightScene::new(self, draft)),
        }
    }

    fn exchange(&mut self, views_on_show: Range<usize>) -> bool {
        let mut is_new = self.playback.exchange();
        if let Some(race) = &mut self.race {
            is_new |= race.playback.exchange();
        }
        let views = self.views();
        let mut on_show = views_on_show.filter_map(|index| views.get(index));
        let shows_effort = self.race.is_none() && on_show.any(|(_, view)| view.shows_effort);
        let player = self.playback.player();
        is_new |= self.effort_tracker.follow(shows_effort.then_some(player));
        is_new |=
            self.feasibility_tracker.follow(self.playback.is_by_hand().then(|| player.position()));
        if self.wants_hint {
            self.pointer = self.hint();
        }
        is_new
    }

    fn is_waiting(&self) -> bool {
        self.playback.is_waiting()
            || self.controls().is_waiting()
            || self.feasibility_tracker.is_waiting()
            || self.effort_tracker.is_waiting()
    }
}
