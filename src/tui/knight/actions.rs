//! What each action does to the knight's tab.

use super::KnightTab;
use super::prediction::Guess;
use super::race::Race;
use super::tab::{Mode, USUAL_RATE};
use crate::playback::{Author, Run, Speed};
use crate::puzzle::FineStep;
use crate::puzzle::knight::{
    Board, BrokenRule, Event, Jump, MAX_SIDE, Method, Problem, Search, Square, Strategy,
};
use crate::setup::KnightSetup;
use crate::text::{Complaint, Lang};
use crate::tui::input::Action;
use crate::tui::tab::{HasViews, Playback, PlaybackControls, PuzzleTab, RunOrigin};

/// A large tour is walked faster, so as to take no longer than this.
const LONGEST_WALK_SECONDS: f64 = 60.0;

impl KnightTab {
    pub(super) fn carry_out(&mut self, action: Action) -> Result<(), Complaint> {
        if let RunOrigin::Program(program) = &mut self.origin
            && program.act(action, &mut self.playback)?
        {
            return Ok(());
        }
        self.wants_hint = action == Action::Hint;
        match action {
            Action::Larger => self.resize(1)?,
            Action::Smaller => self.resize(-1)?,
            Action::NextView => self.view_choice.advance(&self.views(), self.playback.is_by_hand()),
            Action::Zoom => self.is_zoomed = !self.is_zoomed,
            Action::NextCodeLanguage => {
                self.view_choice.show_the_next_language(&self.available_views())?
            }
            Action::Predict | Action::Close if self.playback.is_predicting() => {
                self.playback.set_predicting(false);
                self.pointer = None;
            }
            Action::Predict => self.begin_predicting()?,
            Action::GuessBack => self.predict(Guess::GoesBack)?,
            Action::NextTour => self.go_to_the_next_tour()?,
            Action::PreviousTour => self.go_to_the_tour_before()?,
            Action::Drag { over, .. } => self.pointer = Some(Square::new(over.row, over.col)),
            _ if self.playback.is_a_persons_turn() => self.act_by_hand(action)?,
            // A stray click must not run a program.
            Action::Pick(_) | Action::Drop(_) if self.origin.program().is_some() => {}
            Action::Pick(place) | Action::Drop(place) => {
                self.set_problem(Problem {
                    start: Square::new(place.row, place.col),
                    ..self.setup.problem
                });
            }
            _ => match &self.mode {
                Mode::OneRun => self.act_while_watching(action),
                Mode::Walking { .. } => self.act_on_walk(action),
                Mode::Racing(race) => self.act_in_race(action, race.asked()),
            },
        }
        Ok(())
    }

    pub(super) fn start_race(&mut self, asked: [Method; 2]) {
        let speed = self.controls().status().speed;
        self.mode = Mode::Racing(Race::new(asked, self.setup, speed, &self.tasks));
    }

    fn act_while_watching(&mut self, action: Action) {
        let problem = self.setup.problem;
        match action {
            Action::Restart => self.restart(),
            Action::Hand => self.playback.take_over(),
            Action::Accept if self.can_walk() => self.start_walk(),
            Action::Accept if problem.obstacle().is_some() => {
                self.set_problem(problem.nearest_possible())
            }
            Action::NextSolver => {
                self.set_up(KnightSetup { method: self.after(self.setup.method), ..self.setup });
            }
            Action::Race => {
                self.playback.pause();
                let method = self.solver.chosen.method;
                self.start_race([method, rival_of(method)]);
            }
            _ => self.travel(action),
        }
    }

    fn after(&self, method: Method) -> Method {
        self.setup.able_method(method.next())
    }

    fn go_to_the_next_tour(&mut self) -> Result<(), Complaint> {
        if !self.can_find_more() {
            return Err(Complaint::new(|lang| lang.next_tour_takes_a_search(lang.searches())));
        }
        if self.tour().is_solved() && !self.finds_all() {
            self.prolong();
        }
        self.travel(Action::NextTour);
        Ok(())
    }

    fn go_to_the_tour_before(&mut self) -> Result<(), Complaint> {
        let player = self.playback.player();
        let found = self.tour().counters().tours;
        // At the end the last tour is on screen. If that is the only one, this goes to where it was found.
        let is_shown = self.tour().is_solved() || (player.is_at_end() && found > 1);
        let wanted = found.saturating_sub(is_shown.into());
        if wanted == 0 {
            return Err(Lang::no_earlier_tour.into());
        }
        self.playback.go_back_to_count(|tour| tour.counters().tours, wanted);
        Ok(())
    }

    /// Plays the tour on screen from its start, at a pace that can be followed.
    fn start_walk(&mut self) {
        let tour = self.tour();
        let run = Run::new(Author::Solver, Box::new(tour.retraced()));
        let rate = USUAL_RATE.max((tour.path().len() as f64 / LONGEST_WALK_SECONDS).round());
        let mut walk = Playback::new([run], Speed::PerSecond(rate), &self.tasks);
        walk.control(Action::Resume);
        self.mode = Mode::Walking { search: std::mem::replace(&mut self.playback, walk) };
    }

    fn act_on_walk(&mut self, action: Action) {
        match action {
            Action::Close => self.end_walk(),
            Action::Restart => self.playback.control(Action::First),
            _ => self.playback.control(action),
        }
    }

    fn act_in_race(&mut self, action: Action, [left, right]: [Method; 2]) {
        match action {
            Action::Close | Action::Race => self.mode = Mode::OneRun,
            Action::Restart => self.start_race([left, right]),
            Action::NextSolver => self.start_race([self.after(left), right]),
            Action::NextRival => self.start_race([left, self.after(right)]),
            _ => self.controls_mut().control(action),
        }
    }

    fn act_by_hand(&mut self, action: Action) -> Result<(), Complaint> {
        let board = self.setup.problem.board;
        let knight = self.tour().knight();
        match action {
            Action::Restart => self.restart(),
            Action::Hand => {
                self.playback.hand_over(|tour| Box::new(Search::new(tour, Strategy::GUIDED)))
            }
            Action::Point(direction) => {
                let (rows, cols) = direction.offset();
                self.pointer =
                    board.shifted(self.pointer.unwrap_or(knight), rows, cols).or(self.pointer);
            }
            Action::Choose(index) => {
                self.jump_to(
                    board
                        .landing(knight, Jump::numbered(index + 1))
                        .ok_or((BrokenRule::OffBoard, self.setup.names()))?,
                )?;
            }
            Action::Pick(place) | Action::Drop(place) => match Square::new(place.row, place.col) {
                // The knight is being picked up, or put back.
                square if square == knight => self.pointer = None,
                square => self.jump_to(square)?,
            },
            Action::Accept => self.jump_to(self.pointer.ok_or(Lang::point_first)?)?,
            _ => self.travel(action),
        }
        Ok(())
    }

    fn jump_to(&mut self, square: Square) -> Result<(), Complaint> {
        if self.playback.is_predicting() {
            return self.predict(Guess::JumpsTo(square));
        }
        let event = self.tour().check(square).map_err(|broken| (broken, self.setup.names()))?;
        self.playback.play_own(event);
        self.pointer = None;
        // A solver that takes over from them has to search, whatever the theorems say.
        self.setup.search_anyway = true;
        Ok(())
    }

    /// Carries out the actions that move through the run. Moving forward also starts a search that is known to
    /// fail.
    fn travel(&mut self, action: Action) {
        self.setup.search_anyway |= self.shown_obstacle().is_some() && goes_on(action);
        self.pointer = None;
        match action {
            Action::FineForward => self.playback.fine_forward(self.last_fine()),
            Action::FineBack => self.playback.fine_back(self.last_fine()),
            Action::NextDeadEnd => self.playback.go_to_next(Event::is_dead_end),
            Action::NextDeepest => self.playback.go_to_next(Event::is_deepest_yet),
            Action::NextTour => self.playback.go_to_next(Event::is_a_tour),
            _ => self.playback.control(action),
        }
    }

    pub(super) fn last_fine(&self) -> FineStep {
        self.choices().examined.len() as FineStep
    }

    fn set_problem(&mut self, problem: Problem) {
        self.set_up(KnightSetup { problem, search_anyway: false, ..self.setup });
    }

    fn resize(&mut self, change: i32) -> Result<(), Complaint> {
        let problem = self.setup.problem;
        let rows = problem.board.rows.saturating_add_signed(change);
        let cols = problem.board.cols.saturating_add_signed(change);
        if rows.min(cols) == 0 || rows.max(cols) > MAX_SIDE {
            return Err(Complaint::new(|lang| lang.side_limit(MAX_SIDE)));
        }
        let board = Board::new(rows, cols);
        let problem = Problem { board, start: board.clamp(problem.start), ..problem };
        if !self.run_the_program_on(problem)? {
            self.set_problem(problem);
        }
        Ok(())
    }
}

/// The solver that makes the most telling race: the rule of thumb against a plain search.
fn rival_of(method: Method) -> Method {
    let is_plain = method.strategy().is_some_and(|strategy| !strategy.ranking.compares());
    if is_plain { Method::Warnsdorff } else { Method::Backtrack }
}

/// Whether an action asks for a later step.
fn goes_on(action: Action) -> bool {
    use Action::*;
    matches!(
        action,
        Play | Forward
            | PageForward
            | Last
            | Seek(_)
            | FineForward
            | NextDeadEnd
            | NextDeepest
            | NextTour
    )
}
