//! The knight's tab: what is set up, and what is on show.

use std::cell::Cell;
use std::ops::Range;

use super::keys::{self, KnightAction};
use super::race::{Entrant, Race, RaceScene};
use super::scene::KnightScene;
use super::stage::{CellColours, cell_colours};
use super::trackers::{FeasibilityTracker, HistoryTracker};
use super::views::{Replayed, VIEWS, View, code, jumps};
use super::{KnightListing, form};
use crate::checker::knight::Assignment;
use crate::playback::{Author, Run, Speed};
use crate::program::CodeLanguage;
use crate::program::knight::has_a_program;
use crate::puzzle::knight::{
    BranchCosts, Choices, Effort, Feasibility, Obstacle, Problem, SearchOptions, Square, Strategy,
    Tour,
};
use crate::runner::{Played, play_knight};
use crate::setup::{KnightSetup, NotationError};
use crate::text::{Complaint, Lang};
use crate::tui::input::{Action, Form, Keymap};
use crate::tui::tab::{
    Checked, Ending, Offer, Playback, PlaybackControls, Presentation, ProgramState, PuzzleTab,
    Scene, Showing, StudentProgram, Submission, VerdictNotice,
};
use crate::tui::widgets::{Hint, Look};
use crate::worker::Tasks;

/// In steps a second.
pub(super) const USUAL_RATE: f64 = 5.0;

/// Slow enough for a newcomer to see each dead end, and each step back.
const FIRST_LESSONS_RATE: f64 = 2.0;

pub struct KnightTab {
    pub(super) setup: KnightSetup,
    /// What runs. It is as set up, unless it has been sent on past its tour.
    pub(super) solver: Entrant,
    pub playback: Playback<Tour>,
    /// The finished search, while `playback` walks the tour that it found.
    pub(super) search_set_aside: Option<Playback<Tour>>,
    pub(super) listing: Option<KnightListing>,
    pub(super) program: Option<StudentProgram<Tour>>,
    pub(super) race: Option<Race>,
    pub(super) feasibility_tracker: FeasibilityTracker,
    pub(super) effort_tracker: HistoryTracker<Effort>,
    pub(super) branch_tracker: HistoryTracker<BranchCosts>,
    /// The square that a person who plays by hand points at, unless it is the knight's.
    pub(super) pointer: Option<Square>,
    pub(super) wants_hint: bool,
    /// Whether the view of the jumps is on screen.
    pub(super) shows_jumps: bool,
    pub(super) is_zoomed: bool,
    /// The top left square of each zoomed board. Drawing moves it, and only when it has to.
    pub(super) cameras: [Cell<Square>; 2],
    pub(super) colours: CellColours,
    pub(super) showing: Showing,
    pub(super) tasks: Tasks,
}

impl KnightTab {
    pub(super) fn new(
        setup: KnightSetup,
        listing: Option<KnightListing>,
        look: Look,
        tasks: &Tasks,
    ) -> Self {
        let solver = Entrant::new(setup);
        let run = opening_run(solver, setup, listing.as_ref());
        Self {
            setup,
            solver,
            effort_tracker: HistoryTracker::new(run.clone(), tasks),
            branch_tracker: HistoryTracker::new(run.clone(), tasks),
            playback: Playback::new([run], opening_speed(setup), tasks),
            listing,
            program: None,
            search_set_aside: None,
            race: None,
            feasibility_tracker: FeasibilityTracker::new(tasks),
            pointer: None,
            wants_hint: false,
            shows_jumps: false,
            is_zoomed: false,
            cameras: Default::default(),
            colours: cell_colours(look),
            showing: Showing::default(),
            tasks: tasks.clone(),
        }
    }

    /// Shows a student's program from its start, in place of the solver's run.
    pub(super) fn show(&mut self, played: Played<Tour>) {
        self.setup = KnightSetup::of_a_replay(played.opening.problem());
        self.program = Some(StudentProgram::new(played, play_knight, &self.tasks));
        self.restart();
    }

    pub(super) fn program_state(&self) -> Option<ProgramState<'_>> {
        Some(self.program.as_ref()?.at(self.playback.player()))
    }

    /// Runs a student's program again for another problem, and says whether there is such a program.
    pub(super) fn run_the_program_on(&mut self, problem: Problem) -> Result<bool, Complaint> {
        let Some(program) = &mut self.program else { return Ok(false) };
        let homework = program.session.request.homework;
        // A program may choose its own start, unless one has been asked for.
        let is_asked = problem.start != self.setup.problem.start
            || homework.assignment().is_some_and(|it| it.start.is_some());
        let asked = Assignment {
            board: problem.board,
            start: is_asked.then_some(problem.start),
            closed: problem.closed,
        };
        program.run_again(Some(homework.with_assignment(asked))).map(|()| true)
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

    /// Whether the search on show goes on after a tour.
    pub(super) fn finds_all(&self) -> bool {
        self.strategy().is_some_and(|strategy| strategy.options.finds_all)
    }

    /// Whether the run is the solver's own search from end to end, and so can go on to another tour.
    pub(super) fn can_find_more(&self) -> bool {
        self.strategy().is_some()
            && self.author() == Author::Solver
            && self.main_playback().own_moves() == 0
    }

    /// Makes the search go on after each tour, until it is restarted.
    pub(super) fn prolong(&mut self) {
        let options = SearchOptions { finds_all: true, ..self.setup.options };
        self.solver =
            Entrant::new(KnightSetup { method: self.solver.chosen.method, options, ..self.setup });
        let run = self.solver.run(self.setup.problem);
        self.playback.prolong(run);
    }

    /// The set-up that gives the run on show.
    fn setup_on_show(&self) -> KnightSetup {
        let options =
            self.solver.chosen.strategy().map_or(self.setup.options, |strategy| strategy.options);
        KnightSetup { method: self.solver.asked, options, ..self.setup }
    }

    /// The jumps from the knight's square, as whoever chooses next sees them.
    pub(super) fn choices(&self) -> Choices {
        let player = self.playback.player();
        let strategy = match self.strategy() {
            Some(strategy) if !self.tour().is_solved() || self.finds_all() => strategy,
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
        self.showing.in_turn(VIEWS, self.playback.is_by_hand(), |view| view.applies_to(self))
    }

    pub(super) fn offer(&self) -> Offer {
        let views = self.views().into_iter().map(|(row, view)| (row, view.name)).collect();
        Offer { views, code_view: self.has_real_code().then_some(code::VIEW.name) }
    }

    fn has_real_code(&self) -> bool {
        self.race.is_none() && self.strategy().is_some_and(has_a_program)
    }

    /// The language that was chosen, if this run has a program.
    pub(super) fn code_on_show(&self) -> CodeLanguage {
        self.showing.code(self.has_real_code())
    }

    pub(super) fn restart(&mut self) {
        self.end_walk();
        self.solver = Entrant::new(self.setup);
        let run = self.program.as_ref().map(|program| program.run.clone());
        let run =
            run.unwrap_or_else(|| opening_run(self.solver, self.setup, self.listing.as_ref()));
        self.effort_tracker = HistoryTracker::new(run.clone(), &self.tasks);
        self.branch_tracker = HistoryTracker::new(run.clone(), &self.tasks);
        self.feasibility_tracker = FeasibilityTracker::new(&self.tasks);
        self.playback.load(run, &self.tasks);
        if self.playback.is_predicting() && (self.strategy().is_none() || self.ruling().is_some()) {
            self.playback.set_predicting(false);
        }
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
            _ if self.playback.is_predicting() => self.choices().next()?.landing,
            Some(Feasibility::Possible { next }) => next,
            Some(Feasibility::Impossible(_)) => None,
            Some(Feasibility::Unknown) | None => {
                Choices::of_search(self.tour(), Strategy::GUIDED, None, &[]).next()?.landing
            }
        }
    }
}

fn opening_speed(setup: KnightSetup) -> Speed {
    Speed::PerSecond(if setup.is_the_first_lesson() { FIRST_LESSONS_RATE } else { USUAL_RATE })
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
            None if self.program.is_some() => keys::RUNNING,
            None if self.playback.is_by_hand() => keys::BY_HAND,
            None if self.playback.is_predicting() => keys::PREDICTING,
            None if self.is_walking() => keys::WALKING,
            None => keys::WATCHING,
        }
    }

    fn header_hint(&self, lang: Lang) -> Option<Hint> {
        match self.race {
            Some(_) => Some(Hint::new(&[KnightAction::Race.shared()], lang.hint_end_race())),
            None if self.program.is_some() => self.program_state().map(|state| state.hint(lang)),
            None if self.playback.is_a_persons_turn() => None,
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
        self.race.is_some() || self.is_walking() || self.playback.is_predicting()
    }

    fn has_moves_to_lose(&self) -> bool {
        let playback = self.main_playback();
        playback.own_moves() > 0 && !playback.player().position().is_solved()
    }

    fn would_discard(&self, action: Action) -> bool {
        let starts_afresh = match action {
            // That restarts the race or the walk, and leaves the run under it alone.
            Action::Restart if self.race.is_some() || self.is_walking() => return false,
            Action::Pick(_) | Action::Drop(_) | Action::Accept if self.playback.is_predicting() => {
                return false;
            }
            Action::Pick(_) | Action::Drop(_) => !self.playback.is_by_hand(),
            Action::Accept => self.is_watching() && self.setup.problem.obstacle().is_some(),
            _ => self.is_watching() && action == KnightAction::NextSolver.shared(),
        };
        let action = if starts_afresh { Action::Restart } else { action };
        self.has_moves_to_lose() && self.main_playback().would_discard(action)
    }

    fn ending(&self) -> Option<Ending> {
        let tour = self.tour();
        if tour.is_solved() {
            return Some(Ending::Solved);
        }
        tour.free_jumps(tour.knight()).next().is_none().then_some(Ending::DeadEnd)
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

    fn apply(&mut self, form: &Form) -> Result<(), Complaint> {
        let setup = form::draft(form)?;
        if self.run_the_program_on(setup.problem)? {
            return Ok(());
        }
        if let Some(race) = &mut self.race {
            if setup.method != self.setup.method {
                race.entrants[0].asked = setup.method;
            }
            for entrant in &mut race.entrants {
                entrant.asked = setup.able_method(entrant.asked);
            }
        }
        self.set_up(setup);
        Ok(())
    }

    fn present(&mut self, presentation: &Presentation) -> Result<(), Complaint> {
        Ok(self.showing.present(presentation, &self.offer())?)
    }

    fn arguments(&self) -> Option<String> {
        if let Some(race) = &self.race {
            let [method, rival] = race.asked();
            let setup = KnightSetup { method, search_anyway: false, ..self.setup };
            return Some(format!(
                "{} --race {}{}",
                setup.arguments(),
                rival.name(),
                race.playback.arguments(0, opening_speed(setup))
            ));
        }
        let playback = self.main_playback();
        let last_fine = if self.is_walking() { 0 } else { self.last_fine() };
        let presentation = if playback.is_by_hand() {
            String::new()
        } else {
            self.showing.arguments(&self.offer())
        };
        let is_the_solvers = playback.player().author() == Author::Solver;
        let setup = self.setup_on_show();
        let moment = playback.arguments(last_fine, opening_speed(setup));
        is_the_solvers.then(|| setup.arguments() + &moment + &presentation)
    }

    fn check(&self, submission: Submission) -> Checked {
        super::submission::check(self.setup.problem, submission)
            .unwrap_or_else(|why| Checked::unreadable(why, Lang::knight_example))
    }

    fn verdict(&self) -> Option<VerdictNotice> {
        self.program_state()?.verdict()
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
        let news = self.program.as_mut().and_then(StudentProgram::take_news);
        let mut is_new = news.is_some();
        news.flatten().into_iter().for_each(|played| self.show(played));
        is_new |= self.playback.exchange();
        if let Some(race) = &mut self.race {
            is_new |= race.playback.exchange();
        }
        let views = self.views();
        let on_show: Vec<_> = views_on_show.filter_map(|index| Some(views.get(index)?.1)).collect();
        let shows_jumps = on_show.iter().any(|view| view.name == jumps::VIEW.name);
        is_new |= std::mem::replace(&mut self.shows_jumps, shows_jumps) != shows_jumps;
        let on_show: Vec<_> = on_show.iter().filter_map(|view| view.history).collect();
        let player = self.playback.player();
        let follows = |is_needed: bool| (is_needed && self.race.is_none()).then_some(player);
        is_new |= self.effort_tracker.follow(follows(on_show.contains(&Replayed::Effort)));
        is_new |= self.branch_tracker.follow(follows(on_show.contains(&Replayed::Branches)));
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
            || self.program.as_ref().is_some_and(StudentProgram::is_running)
            || self.feasibility_tracker.is_waiting()
            || self.effort_tracker.is_waiting()
            || self.branch_tracker.is_waiting()
    }
}
