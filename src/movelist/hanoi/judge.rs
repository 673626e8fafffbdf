//! Cuts a file's moves into runs and judges each, under one set of choices.

use super::attempt::{Attempt, Purpose};
use super::names::{Ground, Names, Naming};
use super::reading::{Certainty, Entry, Gap, Mention};
use super::verdict::{Departure, Note, Verdict};
use crate::movelist::{Grade, LineNumber, Quote, Unreadable};
use crate::puzzle::Step;
use crate::puzzle::hanoi::{MAX_DISCS, Move, Peg};
use crate::setup::HanoiSetup;

/// A list may never end, so its verdict comes this many moves after its first illegal one.
pub const MOVES_READ_AFTER_A_FAULT: u64 = 1_000_000;

/// Whether there is such a move is asked only so often.
const MOVES_BETWEEN_LOOKS: u64 = 1 << 16;

/// What a file leaves open, settled one way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Choices {
    pub naming: Naming,
    pub is_target_first: bool,
    /// Whether a first line that could be a title is one.
    pub skips_titles: bool,
    /// Whether a break ends a run that has moved a smaller tower than was asked for.
    pub has_other_sizes: bool,
}

pub(super) struct Judge {
    pub choices: Choices,
    setup: HanoiSetup,
    purpose: Purpose,
    current: Attempt,
    /// The worst of the runs that count, with its grade.
    worst: Option<(Grade, Attempt)>,
    /// The last right solution of another size, and how many there are.
    other_size: Option<Attempt>,
    other_sizes: u64,
    runs: u64,
    has_titles: bool,
    /// The moves heard, and those of them that could be played.
    heard: u64,
    playable: u64,
    /// The count of moves heard at which it stops.
    last_to_hear: Option<u64>,
    /// The last move, if it could be a title, came after a finished run, and has had nothing after it.
    dangling: Option<Certainty>,
    /// A line within a run that might be one of its moves.
    suspect: Option<Quote>,
    /// The last such line before the first move.
    opening: Option<Quote>,
    title: Option<LineNumber>,
}

impl Judge {
    pub fn new(choices: Choices, setup: HanoiSetup, purpose: Purpose) -> Self {
        Self {
            choices,
            setup,
            purpose,
            current: Attempt::new(setup, purpose),
            worst: None,
            other_size: None,
            other_sizes: 0,
            runs: 0,
            has_titles: false,
            heard: 0,
            playable: 0,
            last_to_hear: None,
            dangling: None,
            suspect: None,
            opening: None,
            title: None,
        }
    }

    #[inline]
    pub fn has_had_enough(&self) -> bool {
        self.last_to_hear == Some(self.heard)
    }

    #[inline]
    pub fn hear(&mut self, entry: &Entry, names: &Names) {
        match entry {
            _ if self.has_had_enough() => {}
            Entry::Move(mention) => self.hear_move(*mention, names),
            Entry::Suspect(quote)
                if self.current.moves == 0
                    || self.is_run_over()
                    || self.current.first_fault().is_some() =>
            {
                self.title.get_or_insert(quote.line);
                if self.heard == 0 {
                    self.opening = Some(Quote::clone(quote));
                }
            }
            Entry::Suspect(quote) => _ = self.suspect.get_or_insert_with(|| Quote::clone(quote)),
        }
    }

    #[inline]
    fn hear_move(&mut self, mut mention: Mention, names: &Names) {
        if self.choices.is_target_first {
            std::mem::swap(&mut mention.from, &mut mention.to);
        }
        let naming = &self.choices.naming;
        let pegs = naming.peg(mention.from).zip(naming.peg(mention.to)).map(<[Peg; 2]>::from);
        self.dangling = None;
        if mention.certainty != Certainty::Sure && (self.current.moves == 0 || self.is_run_over()) {
            if self.current.moves > 0 {
                self.end_run(names);
                self.has_titles = true;
            }
            self.dangling = (self.runs > 0).then_some(mention.certainty);
            if self.choices.skips_titles {
                self.title.get_or_insert(mention.line);
                return;
            }
        } else if mention.gap != Gap::Usual && self.begins_a_run(mention.gap, pegs) {
            self.end_run(names);
            self.has_titles |= mention.gap == Gap::Title;
        }
        self.current.play(mention, pegs);
        self.heard += 1;
        if self.heard.is_multiple_of(MOVES_BETWEEN_LOOKS) {
            self.look_for_a_fault();
        }
    }

    fn is_run_over(&self) -> bool {
        self.current.is_complete()
            || (self.choices.has_other_sizes && self.current.tower_moved().is_some())
    }

    fn begins_a_run(&self, gap: Gap, pegs: Option<[Peg; 2]>) -> bool {
        let could_be_first = pegs.is_some_and(|[from, _]| self.setup.start.top(from).is_some());
        let is_retitled =
            gap == Gap::Title && (self.choices.has_other_sizes || self.current.is_broken());
        self.current.moves > 0 && (is_retitled || (could_be_first && self.is_run_over()))
    }

    fn look_for_a_fault(&mut self) {
        // It may yet be a right solution of a larger size, which would be set aside.
        let is_reprieved = self.worst.is_some() && !self.current.is_broken();
        let has_been_illegal =
            self.worst.as_ref().is_some_and(|(grade, _)| *grade == Grade::Illegal);
        let since = match self.current.first_fault() {
            Some(number) if !is_reprieved => self.current.moves - number,
            _ if has_been_illegal => 0,
            _ => return,
        };
        self.last_to_hear
            .get_or_insert(self.heard + MOVES_READ_AFTER_A_FAULT.saturating_sub(since));
    }

    fn end_run(&mut self, names: &Names) {
        let run = std::mem::replace(&mut self.current, Attempt::new(self.setup, self.purpose));
        self.runs += 1;
        self.playable += run.playable_moves();
        if run.solves_other().is_some() {
            self.other_sizes += 1;
            self.other_size = Some(run);
        } else {
            self.count(run, names);
        }
    }

    fn count(&mut self, run: Attempt, names: &Names) {
        let grade = run.finding(names, &self.choices.naming).grade();
        if self.worst.as_ref().is_none_or(|(worst, _)| grade > *worst) {
            self.worst = Some((grade, run));
        }
    }

    /// The moves heard, and how many of them could be played.
    pub fn tally(&self) -> (u64, u64) {
        (self.heard, self.playable + self.current.playable_moves())
    }

    /// The fewest moves from where the last run is to the goal.
    pub fn moves_left(&self) -> Step {
        let discs = self.current.largest.clamp(1, self.setup.start.discs());
        match self.current.tower_moved() {
            Some((_, peg)) => Step::from(self.setup.goal.tower_peg() != Some(peg)) << discs,
            None => self.current.moves_lacking(),
        }
    }

    /// How many discs the last run was written for, where the puzzle set has the most there can be.
    pub fn discs_meant(&self) -> u8 {
        let run =
            if self.current.moves > 0 { Some(&self.current) } else { self.other_size.as_ref() };
        let Some(run) = run else { return 1 };
        let length = |discs| self.setup.with_discs(discs).plan().moves();
        let by_length =
            (1..MAX_DISCS).find(|&discs| length(discs) >= run.moves.into()).unwrap_or(MAX_DISCS);
        match run.tower_moved() {
            Some((discs, _)) => discs,
            None if length(by_length) == run.moves.into() => by_length,
            None => run.largest.max(by_length.min(run.largest + 1)),
        }
    }

    /// The verdict on the worst run, and that run's legal moves if they were kept.
    pub fn conclude(
        mut self,
        names: &Names,
        last_doubtful: Option<Quote>,
    ) -> Result<(Verdict, Vec<Move>), Unreadable> {
        match (self.suspect.take(), self.dangling, last_doubtful) {
            (Some(quote), ..) | (_, Some(Certainty::OrTitle), Some(quote)) => {
                return Err(Unreadable::Unclear(quote));
            }
            (_, Some(_), quote) => self.title = self.title.or(quote.map(|total| total.line)),
            _ if self.current.moves > 0 || self.runs == 0 => self.end_run(names),
            _ => {}
        }
        // One more move after a finished run is not a run of one disc, unless a title says so.
        let is_a_stray_move =
            |run: &Attempt| run.moves == 1 && self.other_sizes == 1 && !self.has_titles;
        if let Some(run) =
            self.other_size.take().filter(|run| self.worst.is_none() || is_a_stray_move(run))
        {
            self.other_sizes -= 1;
            self.count(run, names);
        }
        let has_stopped_early = self.has_had_enough();
        let mut run = self.worst.map_or(self.current, |(_, run)| run);
        let mut verdict = run.verdict(names, &self.choices.naming, self.runs == 1);
        // If the list lacks just its first move, a title that names that move may be it.
        let lacks_the_first = |departure: Departure| {
            let is_start_to_goal =
                departure.due.is_some_and(|due| self.setup.goal.tower_peg() == Some(due.to));
            departure.at.number == 1
                && is_start_to_goal
                && Step::from(run.moves) + 1 == self.setup.plan().moves()
        };
        if let Some(quote) = self.opening.filter(|_| verdict.departure.is_some_and(lacks_the_first))
        {
            return Err(Unreadable::Unclear(quote));
        }
        if has_stopped_early {
            verdict.diagnosis = None;
            verdict.notes = vec![Note::StoppedEarly];
        }
        let notes = [
            (self.runs - self.other_sizes > 1)
                .then_some(Note::Runs { count: self.runs, line: run.first_line }),
            (self.other_sizes > 0).then_some(Note::SetAside(self.other_sizes)),
            self.title.map(Note::TakenForATitle),
            self.choices.is_target_first.then_some(Note::TargetFirst),
        ];
        verdict.notes.extend(notes.into_iter().flatten());
        if self.choices.naming.ground == Ground::Nothing {
            let ends_on = run.tower_moved().map(|(_, peg)| peg);
            verdict.notes.extend(ends_on.or(self.setup.goal.tower_peg()).map(Note::GoalInferred));
        }
        // A wrong disc number may have been followed by moves whose pegs were legal.
        let legal = run.first_fault().map_or(usize::MAX, |number| number as usize - 1);
        verdict.moves_lacking =
            verdict.moves_lacking.max(run.events.len().saturating_sub(legal) as Step);
        run.events.truncate(legal);
        Ok((verdict, run.events))
    }
}
