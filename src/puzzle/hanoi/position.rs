//! Pegs, discs, moves, and where the discs are.

use std::fmt;

use crate::puzzle::Position;

/// The legend's number, and the bits in the word that holds a peg's discs.
pub const MAX_DISCS: u8 = 64;

/// One of the three pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Peg {
    A,
    B,
    C,
}

impl Peg {
    pub const ALL: [Self; 3] = [Self::A, Self::B, Self::C];

    /// The peg that a letter names, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|peg| peg.letter() == letter.to_ascii_uppercase())
    }

    pub fn letter(self) -> char {
        char::from(b'A' + self as u8)
    }

    /// From 0, left to right.
    pub fn index(self) -> usize {
        self as usize
    }

    /// The peg that is neither this one nor `other`, which must differ.
    pub fn third(self, other: Self) -> Self {
        Self::ALL[(6 - self.index() - other.index()) % 3]
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// A disc by its size: 1 is the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Disc(pub u8);

impl Disc {
    fn bit(self) -> u64 {
        1 << (self.0 - 1)
    }
}

impl fmt::Display for Disc {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One disc carried from one peg to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub disc: Disc,
    pub from: Peg,
    pub to: Peg,
}

impl Move {
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} -> {}", self.from, self.to)
    }
}

/// The rule that an attempted move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    EmptyPeg(Peg),
    SamePeg(Peg),
    LargerOnSmaller { larger: Disc, smaller: Disc },
}

/// Where every disc is. Any assignment of discs to pegs is legal, since a peg's order is forced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pegs {
    /// For each peg, a bit for each of its discs; the lowest bit is disc 1.
    stacks: [u64; 3],
}

impl Pegs {
    /// All of `discs` discs on one peg.
    pub fn tower(discs: u8, peg: Peg) -> Self {
        Self::from_pegs(std::iter::repeat_n(peg, discs.into()))
    }

    /// From the peg of each disc, smallest first.
    pub fn from_pegs(pegs: impl IntoIterator<Item = Peg>) -> Self {
        let mut stacks = [0; 3];
        for (size, peg) in (1..=MAX_DISCS).zip(pegs) {
            stacks[peg.index()] |= Disc(size).bit();
        }
        Self { stacks }
    }

    pub fn discs(&self) -> u8 {
        self.stacks.iter().map(|stack| stack.count_ones() as u8).sum()
    }

    pub fn peg_of(&self, disc: Disc) -> Peg {
        Peg::ALL.into_iter().find(|&peg| self.holds(peg, disc)).unwrap_or(Peg::A)
    }

    /// The discs on a peg, from the bottom up.
    pub fn stack(&self, peg: Peg) -> impl Iterator<Item = Disc> {
        (1..=MAX_DISCS).rev().map(Disc).filter(move |&disc| self.holds(peg, disc))
    }

    pub fn height(&self, peg: Peg) -> u8 {
        self.stacks[peg.index()].count_ones() as u8
    }

    pub fn top(&self, peg: Peg) -> Option<Disc> {
        let stack = self.stacks[peg.index()];
        (stack != 0).then(|| Disc(stack.trailing_zeros() as u8 + 1))
    }

    /// The peg that holds every disc, if one does.
    pub fn tower_peg(&self) -> Option<Peg> {
        Peg::ALL.into_iter().find(|&peg| self.height(peg) == self.discs())
    }

    /// The move of the top disc of `from` to `to`, unless no form of the puzzle allows it.
    pub(super) fn check(&self, from: Peg, to: Peg) -> Result<Move, Breach> {
        let disc = self.top(from).ok_or(Breach::EmptyPeg(from))?;
        match self.top(to) {
            _ if from == to => Err(Breach::SamePeg(from)),
            Some(smaller) if smaller < disc => {
                Err(Breach::LargerOnSmaller { larger: disc, smaller })
            }
            _ => Ok(Move { disc, from, to }),
        }
    }

    /// Puts a disc on a peg, wherever it was.
    pub(super) fn place(&mut self, disc: Disc, peg: Peg) {
        self.stacks = self.stacks.map(|stack| stack & !disc.bit());
        self.stacks[peg.index()] |= disc.bit();
    }

    /// The shortest notation: one letter for a tower, else a letter a disc.
    pub fn brief(&self) -> String {
        self.tower_peg().map_or_else(|| self.to_string(), |peg| peg.to_string())
    }

    fn holds(&self, peg: Peg, disc: Disc) -> bool {
        self.stacks[peg.index()] & disc.bit() != 0
    }
}

/// A letter a disc, smallest first.
impl fmt::Display for Pegs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (1..=self.discs()).try_for_each(|size| write!(f, "{}", self.peg_of(Disc(size))))
    }
}

impl Position for Pegs {
    type Event = Move;

    fn apply(&mut self, event: Move) {
        self.place(event.disc, event.to);
    }

    fn revert(&mut self, event: Move) {
        self.place(event.disc, event.from);
    }

    fn footprint(&self) -> usize {
        size_of::<Self>()
    }
}
