//! The knight's tab: what is set up, what is on show, and what its own keys do.

mod aides;
mod form;

use super::lesson::{chosen_first, discards};
use super::{Action, Deck, Form, Lesson, Listing, Mode, Transport};
use crate::playback::{Author, Run, Speed};
use crate::puzzle::knight::{
    Board, Breach, Choices, Event, Feasibility, MAX_SIDE, Method, Obstacle, Problem, Search,
    Square, Strategy, Tour,
};
use crate::setup::KnightSetup;
use crate::text::{Complaint, Lang};
use crate::worker::Tasks;
use aides::{Adviser, Chronicler};

/// An explanation in the side panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KnightView {
    Jumps,
    Code,
    Effort,
}

/// Two solvers on one board and one clock.
pub struct Race {
    pub deck: Deck<Tour>,
    /// Each as it was asked for, and the one that really runs.
    pub methods: [(Method, Method); 2],
}

pub struct KnightLesson {
    pub setup: KnightSetup,
    /// The solver that really runs.
    pub chosen: Method,
    pub deck: Deck<Tour>,
    pub listing: Option<Listing<Tour>>,
    pub race: Option<Race>,
    pub adviser: Adviser,
    pub chronicler: Chronicler,
    /// The square that a person who plays by hand points at, unless it is the knight's.
    pub pointer: Option<Square>,
    pub wants_hint: bool,
    pub is_zoomed: bool,
    view: KnightView,
    tasks: Tasks,
}

impl KnightLesson {
    const SPEED: Speed = Speed::PerSecond(5.0);

    pub fn new(setup: KnightSetup, listing: Option<Listing<Tour>>, tasks: Tasks) -> Self {
        let chosen = setup.method.chosen_for(setup.problem).method;
        let run = opening_run(chosen, setup.problem, listing.as_ref());
        Self {
            setup,
            chosen,
            chronicler: Chronicler::new(run.clone(), &tasks),
            deck: Deck::new([run], Self::SPEED, &tasks),
            listing,
            race: None,
            adviser: Adviser::new(&tasks),
            pointer: None,
            wants_hint: false,
            is_zoomed: false,
            view: KnightView::Jumps,
            tasks,
        }
    }

    pub fn tour(&self) -> &Tour {
        self.deck.player().position()
    }

    /// Why there is no tour, while that is what the stage has to say.
    pub fn ruling(&self) -> Option<Obstacle> {
        let is_shown = self.mode() == Mode::Knight && self.listing.is_none();
        self.setup.problem.obstacle().filter(|_| is_shown && self.setup.is_ruled_out())
    }

    /// Who goes on from the position on show.
    pub fn author(&self) -> Author {
        if self.deck.is_by_hand() { Author::Person } else { self.deck.player().next_author() }
    }

    /// How the next jump is chosen, if by a search.
    pub fn strategy(&self) -> Option<Strategy> {
        match self.author() {
            Author::Solver => self.chosen.strategy(),
            Author::Successor => Some(Strategy::GUIDED),
            Author::File | Author::Person => None,
        }
    }

    /// The jumps from the knight's square, as whoever chooses next sees them.
    pub fn choices(&self) -> Choices {
        let player = self.deck.player();
        let Some(strategy) = self.strategy().filter(|_| !self.tour().is_solved()) else {
            return Choices::open_to(self.tour());
        };
        let segment = player.run().segment_from(player.step());
        let last = player.last_event().filter(|_| player.step() > segment.first);
        let given = (segment.author == Author::Successor).then(|| segment.solver.position());
        let mut choices =
            Choices::of_search(self.tour(), strategy, last, given.as_ref().map_or(&[], Tour::path));
        // The last step has examined all that there was.
        choices.examined.retain(|_| !player.is_at_end());
        choices
    }

    /// The views that apply, the chosen one first.
    pub fn views(&self) -> Vec<KnightView> {
        let mut views = vec![KnightView::Jumps, KnightView::Code, KnightView::Effort];
        views.retain(|&view| view != KnightView::Code || self.strategy().is_some());
        chosen_first(views, self.view)
    }

    /// The square to suggest: one on a tour that was found, or else the one with fewest ways on.
    pub fn hint(&self) -> Option<Square> {
        match self.adviser.feasibility {
            Some(Feasibility::Possible { next }) => next,
            Some(Feasibility::Impossible(_)) => None,
            Some(Feasibility::Unknown) | None => {
                Choices::of_search(self.tour(), Strategy::GUIDED, None, &[]).next()?.landing
            }
        }
    }

    /// The problem to show while the set-up form is open.
    pub fn preview(&self, form: &Form) -> Problem {
        form::preview(form, self.setup.problem)
    }

    fn restart(&mut self) {
        self.chosen = self.setup.method.chosen_for(self.setup.problem).method;
        let run = opening_run(self.chosen, self.setup.problem, self.listing.as_ref());
        self.chronicler = Chronicler::new(run.clone(), &self.tasks);
        self.adviser = Adviser::new(&self.tasks);
        self.deck.load(run, &self.tasks);
        self.pointer = None;
        if let Some(race) = &self.race {
            self.start_race(race.methods.map(|(asked, _)| asked));
        }
    }

    fn set_up(&mut self, setup: KnightSetup) {
        self.setup = setup;
        self.listing = None;
        self.restart();
    }

    fn set_problem(&mut self, problem: Problem) {
        self.set_up(KnightSetup { problem, search_anyway: false, ..self.setup });
    }

    fn resize(&mut self, change: i32, lang: Lang) -> Result<(), Complaint> {
        let problem = self.setup.problem;
        let [rows, cols] =
            [problem.board.rows, problem.board.cols].map(|side| side.saturating_add_signed(change));
        if rows.min(cols) == 0 || rows.max(cols) > MAX_SIDE {
            return Err(lang.side_limit(MAX_SIDE));
        }
        let board = Board::new(rows, cols);
        self.set_problem(Problem { board, start: board.clamp(problem.start), ..problem });
        Ok(())
    }

    fn start_race(&mut self, asked: [Method; 2]) {
        let problem = self.setup.problem;
        let methods = asked.map(|method| (method, method.chosen_for(problem).method));
        let runs = methods.map(|(_, chosen)| opening_run(chosen, problem, None));
        let deck = Deck::new(runs, self.transport().status().speed, &self.tasks);
        self.race = Some(Race { deck, methods });
    }

    fn act_in_race(&mut self, action: Action, [left, right]: [Method; 2]) {
        match action {
            Action::Race | Action::Close => self.race = None,
            Action::NextSolver => self.start_race([left.next(), right]),
            Action::NextRival => self.start_race([left, right.next()]),
            Action::Restart => self.start_race([left, right]),
            _ => self.transport_mut().control(action),
        }
    }

    fn jump_to(&mut self, square: Option<Square>, lang: Lang) -> Result<(), Complaint> {
        let event = square.ok_or(Breach::OffBoard).and_then(|square| self.tour().check(square));
        self.deck.play_own(event.map_err(|breach| lang.knight_breach(breach))?);
        // A solver that takes over from them has to search, whatever the theorems say.
        self.pointer = None;
        self.setup.search_anyway = true;
        Ok(())
    }

    /// The actions that move through the run, which is also how a doomed search is asked for.
    fn travel(&mut self, action: Action) {
        use Action::*;
        self.setup.search_anyway |= self.ruling().is_some()
            && matches!(
                action,
                Play | Forward
                    | PageForward
                    | Last
                    | Seek(_)
                    | FineForward
                    | NextDeadEnd
                    | NextDeepest
            );
        self.pointer = None;
        match action {
            FineForward => self.deck.fine_forward(self.choices().examined.len() as u8),
            FineBack => self.deck.fine_back(self.choices().examined.len() as u8),
            NextDeadEnd => self.deck.go_to_next(Event::is_dead_end),
            NextDeepest => self.deck.go_to_next(Event::is_deepest_yet),
            _ => self.deck.control(action),
        }
    }
}

fn opening_run(method: Method, problem: Problem, listing: Option<&Listing<Tour>>) -> Run<Tour> {
    listing.map_or_else(|| Run::new(Author::Solver, method.solver(problem)), |it| it.run.clone())
}

impl Lesson for KnightLesson {
    fn transport(&self) -> &dyn Transport {
        self.race.as_ref().map_or(&self.deck, |race| &race.deck)
    }

    fn transport_mut(&mut self) -> &mut dyn Transport {
        self.race.as_mut().map_or(&mut self.deck, |race| &mut race.deck)
    }

    fn mode(&self) -> Mode {
        match self.race {
            Some(_) => Mode::Race,
            None if self.deck.is_by_hand() => Mode::KnightByHand,
            None => Mode::Knight,
        }
    }

    fn act(&mut self, action: Action, lang: Lang) -> Result<(), Complaint> {
        let problem = self.setup.problem;
        let knight = self.tour().knight();
        let rivals = self.race.as_ref().map(|race| race.methods.map(|(asked, _)| asked));
        self.wants_hint = action == Action::Hint;
        match (action, rivals) {
            (Action::Larger, _) => self.resize(1, lang)?,
            (Action::Smaller, _) => self.resize(-1, lang)?,
            (Action::Zoom, _) => self.is_zoomed = !self.is_zoomed,
            (Action::Square(square), _) if self.deck.is_by_hand() => {
                self.jump_to(Some(square), lang)?
            }
            (Action::Square(start), _) => self.set_problem(Problem { start, ..problem }),
            (_, Some(rivals)) => self.act_in_race(action, rivals),
            (Action::Race, _) => {
                let is_plain = matches!(self.chosen, Method::Backtrack | Method::Pruned);
                self.deck.pause();
                self.start_race([
                    self.chosen,
                    if is_plain { Method::Warnsdorff } else { Method::Backtrack },
                ]);
            }
            (Action::Restart, _) => self.restart(),
            (Action::NextSolver, _) => {
                self.set_up(KnightSetup { method: self.setup.method.next(), ..self.setup });
            }
            (Action::NextView, _) => self.view = self.views()[1],
            (Action::Hand, _) if self.deck.is_by_hand() => {
                self.deck.hand_over(|tour| Box::new(Search::new(tour, Strategy::GUIDED)));
            }
            (Action::Hand, _) => self.deck.take_over(),
            (Action::Hint, _) => self.pointer = None,
            (Action::Point(direction), _) => {
                let (rows, cols) = direction.offset();
                let moved = problem.board.shifted(self.pointer.unwrap_or(knight), rows, cols);
                self.pointer = moved.or(self.pointer);
            }
            (Action::Jump(jump), _) => self.jump_to(problem.board.landing(knight, jump), lang)?,
            (Action::Accept, _) if self.deck.is_by_hand() => {
                self.jump_to(Some(self.pointer.ok_or_else(|| lang.point_first())?), lang)?;
            }
            (Action::Accept, _) if problem.obstacle().is_some() => {
                self.set_problem(problem.nearest_possible());
            }
            _ => self.travel(action),
        }
        Ok(())
    }

    fn has_something_open(&self) -> bool {
        self.race.is_some()
    }

    fn has_own_moves(&self) -> bool {
        self.deck.own_moves() > 0
    }

    fn would_discard(&self, action: Action) -> bool {
        let starts_afresh = match (action, self.mode()) {
            (Action::Restart, Mode::Race) => return false,
            (Action::NextSolver, Mode::Knight) | (Action::Square(_), Mode::Knight | Mode::Race) => {
                true
            }
            (Action::Accept, Mode::Knight) => self.setup.problem.obstacle().is_some(),
            _ => false,
        };
        discards(&self.deck, if starts_afresh { Action::Restart } else { action })
    }

    fn form(&self) -> Form {
        form::of(self.setup)
    }

    fn edit(&self, form: &mut Form, action: Action) {
        form::edit(form, action, self.setup.problem);
    }

    fn validate(&self, form: &Form, lang: Lang) -> Result<(), Complaint> {
        form::draft(form, lang).map(drop)
    }

    fn apply(&mut self, form: &Form) {
        if let Ok(setup) = form::draft(form, Lang::English) {
            if let Some(race) = self.race.as_mut().filter(|_| setup.method != self.setup.method) {
                race.methods[0].0 = setup.method;
            }
            self.set_up(setup);
        }
    }

    fn arguments(&self) -> Option<String> {
        let player = self.deck.player();
        match &self.race {
            Some(race) => {
                Some(KnightSetup { method: race.methods[0].1, search_anyway: true, ..self.setup })
            }
            None if player.author() == Author::Solver => Some(self.setup),
            None => None,
        }
        .map(KnightSetup::arguments)
    }

    fn exchange(&mut self, shows_history: bool) -> bool {
        let mut is_new = self.deck.exchange();
        if let Some(race) = &mut self.race {
            is_new |= race.deck.exchange();
        }
        let player = self.deck.player();
        is_new |= self.adviser.follow(self.deck.is_by_hand().then(|| player.position()));
        is_new |= self.chronicler.follow(shows_history.then_some(player));
        if self.wants_hint {
            self.pointer = self.hint();
        }
        is_new
    }
}
