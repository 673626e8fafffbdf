//! Judging somebody else's search from its trace, in whatever order it takes the jumps.
//!
//! A sound search leaves a square only when every free jump from it has been tried, or is hopeless by the
//! pruning tests. So the squares as entered are enough to recover the squares taken back.

mod follower;

use super::{Breach, Event, Jump, Problem, Square, Tour};
use crate::puzzle::Position;
use follower::Follower;

/// Without its exits, a trace that prunes may fit several paths at once. No more than so many are followed.
const MOST_FOLLOWERS: usize = 16;

/// A trace prunes only if that explains so many more steps than a plain search does. Otherwise an illegal step
/// could pass for a retreat, in a part of the search that is hopeless anyway.
const STEPS_THAT_SHOW_PRUNING: usize = 8;

/// How a search behaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    TriesAll,
    Prunes,
    NeverUnmarks,
    LacksJump(Jump),
    /// It reaches a tour, goes on, and ends by saying that there is none.
    LosesItsResult,
    Unknown,
}

impl Habit {
    /// The name in JSON, if it is a slip.
    pub fn slip(self) -> Option<&'static str> {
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
pub enum Ending {
    /// It has a tour after so many steps.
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
        breach: Breach,
    },
}

/// At this step a search leaves a square, with a jump that is neither tried nor hopeless.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lapse {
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

pub struct Audit {
    pub habit: Habit,
    pub ending: Ending,
    pub lapse: Option<Lapse>,
    pub path: Vec<Square>,
    pub undone: u64,
    /// Those of the legal steps, if they were wanted.
    pub events: Vec<Event>,
}

/// A square that a follower entered, as part of a list that runs backwards.
#[derive(Clone, Copy)]
struct Entry {
    previous: usize,
    square: Square,
    /// How long the path was before it.
    length: u32,
}

/// How far a trace can be followed on one supposition.
struct Pursuit {
    /// Never empty. The one that has retreated least is first.
    followers: Vec<Follower>,
    steps: usize,
    /// The step that none of them can take.
    stuck_at: Option<Logged>,
    has_left_the_start: bool,
    record: Vec<Entry>,
}

impl<S: Iterator<Item = Logged> + Clone> Trace<S> {
    pub fn audit(&self) -> Audit {
        let plain = self.pursue(Habit::TriesAll);
        let is_whole = |pursuit: &Pursuit| pursuit.stuck_at.is_none();
        if is_whole(&plain) && self.is_finished(&plain) {
            return self.conclude(plain);
        }
        let pruned = self.pursue(Habit::Prunes);
        let shows_pruning = pruned.steps >= plain.steps + STEPS_THAT_SHOW_PRUNING;
        let says_it_is_over = self.is_denied || self.has_exits || plain.steps == 0;
        if is_whole(&pruned) && self.is_finished(&pruned) && (!is_whole(&plain) || says_it_is_over)
        {
            return self.conclude(pruned);
        }
        let slips = [Habit::NeverUnmarks].into_iter().chain(Jump::all().map(Habit::LacksJump));
        let mut fitting: Vec<_> = slips.map(|slip| self.pursue(slip)).filter(is_whole).collect();
        let looks_like_a_revisit = matches!(plain.stuck_at, Some(Logged::Enters(square)) if plain.followers[0].path.contains(&square));
        let is_sound =
            is_whole(&plain) || (is_whole(&pruned) && (shows_pruning || !looks_like_a_revisit));
        // A trace that a sound search could be in the middle of is a slip's only if the slip ends just there.
        if is_sound {
            fitting.retain(|slip| self.is_finished(slip));
        }
        match fitting.pop() {
            Some(slip) if fitting.is_empty() => self.conclude(slip),
            _ if is_whole(&plain) => self.conclude(plain),
            _ if is_sound => self.conclude(pruned),
            _ => self.conclude(self.go_on_anyhow(if shows_pruning { pruned } else { plain })),
        }
    }

    fn pursue(&self, habit: Habit) -> Pursuit {
        let start = Entry { previous: 0, square: self.problem.start, length: 0 };
        let followers = vec![Follower::new(self.problem, habit)];
        self.go_on(Pursuit {
            followers,
            steps: 0,
            stuck_at: None,
            has_left_the_start: false,
            record: vec![start],
        })
    }

    /// Goes on from where a sound search would not, holding it only to the rules.
    fn go_on_anyhow(&self, mut pursuit: Pursuit) -> Pursuit {
        pursuit.followers.truncate(1);
        let follower = &mut pursuit.followers[0];
        follower.habit = Habit::Unknown;
        // A jump onto the path is far likelier to be just that than a retreat that happens to lead there.
        let is_a_revisit = |square: Square| {
            follower.path.contains(&square) && follower.knight().jump_to(square).is_some()
        };
        if matches!(pursuit.stuck_at, Some(Logged::Enters(square)) if is_a_revisit(square)) {
            return pursuit;
        }
        pursuit.stuck_at = None;
        self.go_on(pursuit)
    }

    fn go_on(&self, mut pursuit: Pursuit) -> Pursuit {
        for logged in self.steps.clone().skip(pursuit.steps) {
            if pursuit.has_left_the_start || pursuit.followers.iter().any(Follower::has_a_tour) {
                break;
            }
            let is_taken = match logged {
                Logged::Enters(square) => self.enter(&mut pursuit, square),
                Logged::Leaves(square) => pursuit.retreat(square, 0),
                Logged::ReturnsTo(square) => pursuit.retreat(square, 1),
            };
            if !is_taken {
                pursuit.stuck_at = Some(logged);
                break;
            }
            pursuit.steps += 1;
        }
        pursuit
    }

    /// Each follower enters the square from every place on its path where it could be by now.
    fn enter(&self, pursuit: &mut Pursuit, square: Square) -> bool {
        let Pursuit { followers, record, steps, .. } = pursuit;
        let mut enter = |follower: &mut Follower, jump| {
            if self.is_replayed {
                record.push(Entry {
                    previous: follower.last_entry,
                    square,
                    length: follower.path.len() as u32,
                });
                follower.last_entry = record.len() - 1;
            }
            follower.enter(jump, square);
        };
        let may_branch = followers[0].habit == Habit::Prunes && !self.has_exits;
        if self.has_exits && followers[0].habit == Habit::Unknown {
            followers[0].forget_what_was_taken();
        }
        if !may_branch && let Some(jump) = followers[0].jump_to(square) {
            enter(&mut followers[0], jump);
            return true;
        }
        if self.has_exits {
            return false;
        }
        let mut next = Vec::new();
        for mut follower in followers.iter().cloned() {
            while next.len() < MOST_FOLLOWERS {
                if let Some(jump) = follower.jump_to(square) {
                    let mut entered = follower.clone();
                    enter(&mut entered, jump);
                    next.push(entered);
                    if !may_branch {
                        break;
                    }
                }
                if follower.path.len() == 1 || !follower.may_leave(*steps) {
                    break;
                }
                follower.leave();
            }
        }
        let is_taken = !next.is_empty();
        if is_taken {
            *followers = next;
        }
        is_taken
    }

    fn has_unwound(&self, pursuit: &Pursuit) -> bool {
        !self.has_exits || self.is_denied || pursuit.followers[0].path.len() == 1
    }

    /// Whether a search with this habit would end just where the trace does.
    fn is_finished(&self, pursuit: &Pursuit) -> bool {
        pursuit.followers.iter().any(|follower| {
            follower.has_a_tour() || (self.has_unwound(pursuit) && follower.is_spent())
        })
    }

    fn conclude(&self, mut pursuit: Pursuit) -> Audit {
        let is_finished = self.is_finished(&pursuit);
        let index = pursuit.followers.iter().position(Follower::has_a_tour).unwrap_or(0);
        let mut follower = pursuit.followers.swap_remove(index);
        let ending = match pursuit.stuck_at {
            Some(Logged::Enters(square)) => {
                let tour = Tour::along(
                    self.problem,
                    follower.path.clone(),
                    Default::default(),
                    follower.path.len(),
                );
                let breach = tour
                    .check(square)
                    .err()
                    .unwrap_or(Breach::NotAJump { from: follower.knight(), to: square });
                Ending::Illegal { step: pursuit.steps, square, breach }
            }
            _ if follower.has_a_tour() => Ending::Tour { step: pursuit.steps },
            _ if is_finished || self.is_denied || pursuit.has_left_the_start => Ending::GivesUp,
            _ => Ending::Interrupted,
        };
        if ending == Ending::GivesUp {
            // One that gives up too soon is not sound, whatever it did until then.
            if !is_finished {
                follower.habit = Habit::Unknown;
            }
            while follower.may_leave(pursuit.steps.saturating_sub(1)) && follower.path.len() > 1 {
                follower.leave();
            }
        }
        let events =
            if self.is_replayed { self.events(&pursuit.record, &follower) } else { Vec::new() };
        Audit {
            habit: follower.habit,
            ending,
            lapse: follower.lapse,
            undone: follower.undone,
            path: follower.path,
            events,
        }
    }

    fn events(&self, record: &[Entry], follower: &Follower) -> Vec<Event> {
        let backwards =
            std::iter::successors(Some(follower.last_entry), |&index| Some(record[index].previous));
        let entries: Vec<usize> = backwards.take_while(|&index| index > 0).collect();
        let mut tour = Tour::new(self.problem);
        let mut events = Vec::new();
        let steps = entries
            .into_iter()
            .rev()
            .map(|index| (record[index].length as usize, Some(record[index].square)));
        for (length, square) in steps.chain([(follower.path.len(), None)]) {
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

impl Pursuit {
    /// Takes back the squares after this one, and it too unless one is `kept`. A square that is not on the
    /// path was only tried, so that line says nothing.
    fn retreat(&mut self, square: Square, kept: usize) -> bool {
        let follower = &mut self.followers[0];
        let Some(depth) = follower.path.iter().rposition(|&on_path| on_path == square) else {
            return true;
        };
        while follower.path.len() > (depth + kept).max(1) {
            if !follower.may_leave(self.steps) {
                return false;
            }
            follower.leave();
        }
        self.has_left_the_start = depth + kept == 0;
        true
    }
}
