//! Checks somebody else's search from its trace, in whatever order it takes the jumps. A correct search leaves a
//! square only when every free jump from it has been tried, or is hopeless by the pruning tests. So the squares
//! that it enters are enough to work out the squares that it takes back.

mod simulation;

use super::{BrokenRule, Event, Jump, Problem, Square, Tour};
use crate::puzzle::Position;
use simulation::SimulatedSearch;

/// Without its exits, a trace that prunes may fit several paths at once. No more than this many are followed.
const MOST_SIMULATIONS: usize = 16;

/// A trace prunes only if that explains this many more steps than a plain search does. Otherwise an illegal step
/// could pass for a retreat, in a part of the search that is hopeless anyway.
const STEPS_THAT_SHOW_PRUNING: usize = 8;

/// How a search behaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchBehaviour {
    TriesAll,
    Prunes,
    NeverUnmarks,
    LacksJump(Jump),
    /// It reaches a tour, goes on, and ends by saying that there is none.
    LosesItsResult,
    Unknown,
}

impl SearchBehaviour {
    /// Its name in JSON, if this behaviour is a mistake.
    pub fn bug(self) -> Option<&'static str> {
        match self {
            Self::NeverUnmarks => Some("no-undo"),
            Self::LacksJump(_) => Some("missing-jump"),
            Self::LosesItsResult => Some("lost-result"),
            Self::TriesAll | Self::Prunes | Self::Unknown => None,
        }
    }
}

/// A line of a trace, after the one for its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Logged {
    Enters(Square),
    Leaves(Square),
    ReturnsTo(Square),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TraceEnd {
    /// It has a tour after this many steps.
    Tour {
        step: usize,
    },
    /// It has tried all that it was going to.
    GivesUp,
    Interrupted,
    /// At this step, the square that it enters is one that it may not.
    Illegal {
        step: usize,
        square: Square,
        broken: BrokenRule,
    },
}

/// At this step a search leaves a square, with a jump that is neither tried nor hopeless.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MissedJump {
    pub step: usize,
    pub left: Square,
    pub untried: Square,
}

pub struct Trace<S> {
    pub problem: Problem,
    pub steps: S,
    /// Whether it logs every square that it takes back.
    pub has_exits: bool,
    /// Whether it ends by saying that there is no tour.
    pub is_denied: bool,
    /// Whether the steps are wanted as events.
    pub is_replayed: bool,
}

pub struct TraceAnalysis {
    pub behaviour: SearchBehaviour,
    pub ending: TraceEnd,
    pub missed_jump: Option<MissedJump>,
    pub path: Vec<Square>,
    pub undone: u64,
    /// Those of the legal steps, if they were wanted.
    pub events: Vec<Event>,
}

/// A square that a simulation has entered. These form a linked list that runs backwards.
#[derive(Clone, Copy)]
struct EnteredSquare {
    previous: usize,
    square: Square,
    /// How long the path was before it.
    length: u32,
}

/// How far a trace can be followed if the search is assumed to behave in one way.
struct Hypothesis {
    /// There is always at least one. The one that has gone back least is first.
    simulations: Vec<SimulatedSearch>,
    steps: usize,
    /// The step that none of them can take.
    stuck_at: Option<Logged>,
    has_left_the_start: bool,
    record: Vec<EnteredSquare>,
}

impl<S: Iterator<Item = Logged> + Clone> Trace<S> {
    pub fn analyse(&self) -> TraceAnalysis {
        let plain = self.pursue(SearchBehaviour::TriesAll);
        let is_whole = |hypothesis: &Hypothesis| hypothesis.stuck_at.is_none();
        if is_whole(&plain) && self.is_finished(&plain) {
            return self.conclude(plain);
        }
        let pruned = self.pursue(SearchBehaviour::Prunes);
        let shows_pruning = pruned.steps >= plain.steps + STEPS_THAT_SHOW_PRUNING;
        let says_it_is_over = self.is_denied || self.has_exits || plain.steps == 0;
        if is_whole(&pruned) && self.is_finished(&pruned) && (!is_whole(&plain) || says_it_is_over)
        {
            return self.conclude(pruned);
        }
        let bugs = [SearchBehaviour::NeverUnmarks]
            .into_iter()
            .chain(Jump::all().map(SearchBehaviour::LacksJump));
        let mut fitting: Vec<_> = bugs.map(|bug| self.pursue(bug)).filter(is_whole).collect();
        let looks_like_a_revisit = matches!(plain.stuck_at, Some(Logged::Enters(square)) if plain.simulations[0].path.contains(&square));
        let is_sound =
            is_whole(&plain) || (is_whole(&pruned) && (shows_pruning || !looks_like_a_revisit));
        // If a correct search could be in the middle of this trace, a mistake is named only if the faulty search
        // would end exactly here.
        if is_sound {
            fitting.retain(|bug| self.is_finished(bug));
        }
        match fitting.pop() {
            Some(bug) if fitting.is_empty() => self.conclude(bug),
            _ if is_whole(&plain) => self.conclude(plain),
            _ if is_sound => self.conclude(pruned),
            _ => self.conclude(self.go_on_anyhow(if shows_pruning { pruned } else { plain })),
        }
    }

    fn pursue(&self, behaviour: SearchBehaviour) -> Hypothesis {
        let start = EnteredSquare { previous: 0, square: self.problem.start, length: 0 };
        let simulations = vec![SimulatedSearch::new(self.problem, behaviour)];
        self.go_on(Hypothesis {
            simulations,
            steps: 0,
            stuck_at: None,
            has_left_the_start: false,
            record: vec![start],
        })
    }

    /// Goes on past a step that a correct search would not take, and from there checks only that the jumps are
    /// legal.
    fn go_on_anyhow(&self, mut hypothesis: Hypothesis) -> Hypothesis {
        hypothesis.simulations.truncate(1);
        let simulation = &mut hypothesis.simulations[0];
        simulation.behaviour = SearchBehaviour::Unknown;
        // A jump onto the path is far likelier to be just that than a retreat that happens to lead there.
        let is_a_revisit = |square: Square| {
            simulation.path.contains(&square) && simulation.knight().jump_to(square).is_some()
        };
        if matches!(hypothesis.stuck_at, Some(Logged::Enters(square)) if is_a_revisit(square)) {
            return hypothesis;
        }
        hypothesis.stuck_at = None;
        self.go_on(hypothesis)
    }

    fn go_on(&self, mut hypothesis: Hypothesis) -> Hypothesis {
        for logged in self.steps.clone().skip(hypothesis.steps) {
            if hypothesis.has_left_the_start
                || hypothesis.simulations.iter().any(SimulatedSearch::has_a_tour)
            {
                break;
            }
            let is_taken = match logged {
                Logged::Enters(square) => self.enter(&mut hypothesis, square),
                Logged::Leaves(square) => hypothesis.retreat(square, 0),
                Logged::ReturnsTo(square) => hypothesis.retreat(square, 1),
            };
            if !is_taken {
                hypothesis.stuck_at = Some(logged);
                break;
            }
            hypothesis.steps += 1;
        }
        hypothesis
    }

    /// Each simulation enters the square from every place on its path where it could be by now.
    fn enter(&self, hypothesis: &mut Hypothesis, square: Square) -> bool {
        let Hypothesis { simulations, record, steps, .. } = hypothesis;
        let mut enter = |simulation: &mut SimulatedSearch, jump| {
            if self.is_replayed {
                record.push(EnteredSquare {
                    previous: simulation.last_entry,
                    square,
                    length: simulation.path.len() as u32,
                });
                simulation.last_entry = record.len() - 1;
            }
            simulation.enter(jump, square);
        };
        let may_branch = simulations[0].behaviour == SearchBehaviour::Prunes && !self.has_exits;
        if self.has_exits && simulations[0].behaviour == SearchBehaviour::Unknown {
            simulations[0].forget_what_was_taken();
        }
        if !may_branch && let Some(jump) = simulations[0].jump_to(square) {
            enter(&mut simulations[0], jump);
            return true;
        }
        if self.has_exits {
            return false;
        }
        let mut next = Vec::new();
        for mut simulation in simulations.iter().cloned() {
            while next.len() < MOST_SIMULATIONS {
                if let Some(jump) = simulation.jump_to(square) {
                    let mut entered = simulation.clone();
                    enter(&mut entered, jump);
                    next.push(entered);
                    if !may_branch {
                        break;
                    }
                }
                if simulation.path.len() == 1 || !simulation.may_leave(*steps) {
                    break;
                }
                simulation.leave();
            }
        }
        let is_taken = !next.is_empty();
        if is_taken {
            *simulations = next;
        }
        is_taken
    }

    fn has_unwound(&self, hypothesis: &Hypothesis) -> bool {
        !self.has_exits || self.is_denied || hypothesis.simulations[0].path.len() == 1
    }

    /// Whether a search with this behaviour would end exactly where the trace does.
    fn is_finished(&self, hypothesis: &Hypothesis) -> bool {
        hypothesis.simulations.iter().any(|simulation| {
            simulation.has_a_tour() || (self.has_unwound(hypothesis) && simulation.is_spent())
        })
    }

    fn conclude(&self, mut hypothesis: Hypothesis) -> TraceAnalysis {
        let is_finished = self.is_finished(&hypothesis);
        let index =
            hypothesis.simulations.iter().position(SimulatedSearch::has_a_tour).unwrap_or(0);
        let mut simulation = hypothesis.simulations.swap_remove(index);
        let ending = match hypothesis.stuck_at {
            Some(Logged::Enters(square)) => {
                let tour = Tour::along(
                    self.problem,
                    simulation.path.clone(),
                    Default::default(),
                    simulation.path.len(),
                );
                let broken = tour
                    .check(square)
                    .err()
                    .unwrap_or(BrokenRule::NotAJump { from: simulation.knight(), to: square });
                TraceEnd::Illegal { step: hypothesis.steps, square, broken }
            }
            _ if simulation.has_a_tour() => TraceEnd::Tour { step: hypothesis.steps },
            _ if is_finished || self.is_denied || hypothesis.has_left_the_start => {
                TraceEnd::GivesUp
            }
            _ => TraceEnd::Interrupted,
        };
        if ending == TraceEnd::GivesUp {
            // One that gives up too soon is not sound, whatever it did until then.
            if !is_finished {
                simulation.behaviour = SearchBehaviour::Unknown;
            }
            while simulation.may_leave(hypothesis.steps.saturating_sub(1))
                && simulation.path.len() > 1
            {
                simulation.leave();
            }
        }
        let events = if self.is_replayed {
            self.events(&hypothesis.record, &simulation)
        } else {
            Vec::new()
        };
        TraceAnalysis {
            behaviour: simulation.behaviour,
            ending,
            missed_jump: simulation.missed_jump,
            undone: simulation.undone,
            path: simulation.path,
            events,
        }
    }

    fn events(&self, record: &[EnteredSquare], simulation: &SimulatedSearch) -> Vec<Event> {
        let backwards = std::iter::successors(Some(simulation.last_entry), |&index| {
            Some(record[index].previous)
        });
        let entries: Vec<usize> = backwards.take_while(|&index| index > 0).collect();
        let mut tour = Tour::new(self.problem);
        let mut events = Vec::new();
        let steps = entries
            .into_iter()
            .rev()
            .map(|index| (record[index].length as usize, Some(record[index].square)));
        for (length, square) in steps.chain([(simulation.path.len(), None)]) {
            while tour.path().len() > length {
                events.push(Event::leaving(tour.knight(), 0));
                tour.apply(events[events.len() - 1]);
            }
            if let Some(square) = square {
                events.push(tour.entering(square));
                tour.apply(events[events.len() - 1]);
            }
        }
        events
    }
}

impl Hypothesis {
    /// Takes back the squares after this one, and it too unless one is `kept`. A square that is not on the
    /// path was only tried, so that line says nothing.
    fn retreat(&mut self, square: Square, kept: usize) -> bool {
        let simulation = &mut self.simulations[0];
        let Some(depth) = simulation.path.iter().rposition(|&on_path| on_path == square) else {
            return true;
        };
        while simulation.path.len() > (depth + kept).max(1) {
            if !simulation.may_leave(self.steps) {
                return false;
            }
            simulation.leave();
        }
        self.has_left_the_start = depth + kept == 0;
        true
    }
}
