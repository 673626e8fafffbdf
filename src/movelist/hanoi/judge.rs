//! Plays the mentions of a file under one reading, in constant memory.

use super::phrases::{Doubt, Mention};
use super::words::Naming;
use crate::movelist::{Fault, Slip};
use crate::puzzle::Position;
use crate::puzzle::hanoi::{Breach, Disc, MAX_DISCS, Move, Peg, Pegs, Rules};
use crate::setup::HanoiSetup;

/// What the number that comes with a move may mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Numbering {
    DiscsFromOne,
    DiscsFromZero,
    /// The largest disc is 1.
    DiscsDownwards,
    /// It counts the moves, and says nothing of discs.
    Moves,
}

impl Numbering {
    const ALL: [Self; 4] =
        [Self::DiscsFromOne, Self::DiscsFromZero, Self::DiscsDownwards, Self::Moves];
}

/// How well each numbering explains one column of numbers.
#[derive(Clone, Debug, Default)]
struct Column {
    seen: u64,
    last: Option<u64>,
    /// For each numbering, how many numbers disagree with it, and the first that does.
    misses: [(u64, Option<Fault>); 4],
}

impl Column {
    fn note(&mut self, named: u64, made: Move, discs: u8, fault: impl Fn(Slip) -> Fault) {
        let (size, discs) = (u64::from(made.disc.0), u64::from(discs));
        let counts_on = self.last.is_none_or(|last| named > last);
        let agrees = [named == size, named == size - 1, named == discs + 1 - size, counts_on];
        for ((count, first), _) in self.misses.iter_mut().zip(agrees).filter(|(_, agrees)| !agrees)
        {
            *count += 1;
            let breach = Breach::NotOnTop { named, top: made.disc, peg: made.from };
            first.get_or_insert_with(|| fault(Slip::Hanoi(breach)));
        }
        (self.seen, self.last) = (self.seen + 1, Some(named));
    }

    /// The numbering with the fewest disagreements, and the first of them. Numbers that are not
    /// called discs are taken for discs only if most of them are right.
    fn best(&self, are_called_discs: bool) -> Option<(Numbering, Option<&Fault>)> {
        let options =
            Numbering::ALL.into_iter().zip(&self.misses).take(4 - usize::from(are_called_discs));
        // Another numbering than the usual has to earn its place with more than one lucky number.
        let is_fair = |&(numbering, (misses, _)): &(Numbering, &(u64, _))| {
            numbering == Numbering::DiscsFromOne || 2 * misses < self.seen
        };
        let (numbering, (misses, first)) =
            options.filter(is_fair).min_by_key(|(_, (misses, _))| misses)?;
        match numbering {
            _ if self.seen == 0 => None,
            Numbering::Moves => Some((numbering, None)),
            _ if !are_called_discs && 2 * misses > self.seen => Some((Numbering::Moves, None)),
            _ => Some((numbering, first.as_ref())),
        }
    }
}

/// One way of reading a file, and what came of it.
#[derive(Clone, Debug)]
pub(super) struct Judge {
    pub naming: Naming,
    /// The doubtful mentions that it passes over, each kind with the first line that it was on.
    pub skips: Vec<(Doubt, u64)>,
    pub moves: u64,
    /// The pegs mentioned that the naming does not have.
    pub strangers: u64,
    pub lines: u64,
    pub position: Pegs,
    /// The legal moves, if they are wanted.
    pub kept: Option<Vec<Move>>,
    roles: [Peg; 3],
    last_line: u64,
    breach: Option<Fault>,
    discs: Column,
    leads: Column,
    /// The same moves on the tallest tower while they are legal there, and the largest disc moved.
    tallest: Option<(Pegs, Disc)>,
}

impl Judge {
    pub fn new(naming: Naming, setup: HanoiSetup, keeps_moves: bool) -> Self {
        let roles = setup
            .rules
            .plain_recursion(setup.start, setup.goal)
            .map_or(Peg::ALL, |tower| [tower.from, tower.spare(), tower.to]);
        Self {
            naming,
            skips: Vec::new(),
            moves: 0,
            strangers: 0,
            lines: 0,
            position: setup.start,
            kept: keeps_moves.then(Vec::new),
            roles,
            last_line: 0,
            breach: None,
            discs: Column::default(),
            leads: Column::default(),
            tallest: setup.start.tower_peg().map(|peg| (Pegs::tower(MAX_DISCS, peg), Disc(0))),
        }
    }

    pub fn skips(&self, doubt: Doubt) -> bool {
        self.skips.iter().any(|&(skipped, _)| skipped == doubt)
    }

    pub fn hear(&mut self, mention: &Mention) {
        if mention.doubt.is_some_and(|doubt| self.skips(doubt)) {
            return;
        }
        self.moves += 1;
        self.lines += mention.last_line + 1 - mention.line.max(self.last_line + 1);
        self.last_line = mention.last_line;
        let (number, Mention { line, from, to, .. }) = (self.moves, *mention);
        let fault = |slip| Fault { number, line, written: format!("{from} -> {to}"), slip };
        let pegs = [from, to].map(|name| self.naming.peg(name, self.roles));
        let [Some(source), Some(target)] = pegs else {
            self.strangers += pegs.iter().filter(|peg| peg.is_none()).count() as u64;
            let stranger = if pegs[0].is_none() { from } else { to };
            self.breach.get_or_insert_with(|| fault(Slip::NoSuchPeg(stranger.to_string())));
            self.tallest = None;
            return;
        };
        self.tallest = self.tallest.and_then(|(mut tallest, largest)| {
            let made = Rules::CLASSIC.check(&tallest, source, target).ok()?;
            tallest.apply(made);
            Some((tallest, largest.max(made.disc)))
        });
        if self.breach.is_some() {
            return;
        }
        match Rules::CLASSIC.check(&self.position, source, target) {
            Err(breach) => self.breach = Some(fault(Slip::Hanoi(breach))),
            Ok(made) => {
                self.position.apply(made);
                self.kept.iter_mut().for_each(|kept| kept.push(made));
                for (column, named) in
                    [(&mut self.discs, mention.disc), (&mut self.leads, mention.lead)]
                {
                    named.inspect(|&named| column.note(named, made, self.position.discs(), fault));
                }
            }
        }
    }

    /// What the numbers beside the moves were taken for, and the first that is wrong.
    pub fn numbering(&self) -> Option<(Numbering, Option<&Fault>)> {
        self.discs.best(true).or_else(|| self.leads.best(false))
    }

    /// The first illegal move. Numbers are only noted on legal moves, so theirs comes first.
    pub fn fault(&self) -> Option<&Fault> {
        self.numbering().and_then(|(_, fault)| fault).or(self.breach.as_ref())
    }

    pub fn legal_moves(&self) -> u64 {
        self.fault().map_or(self.moves, |fault| fault.number - 1)
    }

    /// The height of the tower that the moves carry whole to another peg, and that peg.
    pub fn tower_moved(&self) -> Option<(u8, Peg)> {
        let (tallest, largest) = self.tallest.filter(|(_, largest)| largest.0 > 0)?;
        let peg = tallest.peg_of(largest);
        (tallest.height(peg) == largest.0).then_some((largest.0, peg))
    }
}
