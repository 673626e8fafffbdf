//! Tests that prove a jump hopeless without trying it. They never reject a jump that leads to a
//! tour, so a search finds the same tour with them as without.

use super::padded::{FreeSquares, Spot};
use super::reach::Reach;
use super::walk::Lookahead;
use crate::puzzle::knight::{Problem, Square};

/// Why no tour can follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doom {
    /// No jump would lead to this square.
    Stranded(Square),
    /// Each would have a way in and none out, so both would have to be last.
    TwoEnds(Square, Square),
    /// It would have to be last, and the last square has the other colour.
    WrongColour(Square),
    /// It is in a part of the board that the knight could not get to.
    CutOff(Square),
    /// It would have to be last, and no jump leads from it to the start.
    FarFromStart(Square),
    /// No free square would be left from which to return to this, the start.
    NoWayBack(Square),
}

impl Doom {
    /// The square in trouble.
    pub fn square(self) -> Square {
        match self {
            Self::Stranded(square)
            | Self::TwoEnds(square, _)
            | Self::WrongColour(square)
            | Self::CutOff(square)
            | Self::FarFromStart(square)
            | Self::NoWayBack(square) => square,
        }
    }
}

/// Runs the tests. A jump from a position that passed them changes only the squares around the
/// one that it leaves, so only those are looked at again.
#[derive(Clone, Debug)]
pub(super) struct Pruner {
    problem: Problem,
    /// What is known of the position at each depth of the path.
    findings: Vec<Finding>,
    /// The finding for the jump that passed last, if any has been tested.
    passed: Finding,
    reach: Reach,
    /// The free squares that the test under way looks at.
    suspects: Vec<Spot>,
}

#[derive(Clone, Copy, Debug)]
enum Finding {
    /// The path was given, and this position was never tested.
    Untested,
    /// It passed, and this free square, if any, has to be last.
    Sound { last: Option<Spot> },
}

impl Pruner {
    /// With no square visited.
    pub fn new(problem: Problem, spots: usize) -> Self {
        Self {
            problem,
            findings: Vec::new(),
            passed: Finding::Untested,
            reach: Reach::new(spots),
            suspects: Vec::new(),
        }
    }

    pub fn footprint(&self) -> usize {
        size_of_val(&self.findings[..]) + self.reach.footprint()
    }

    /// What would doom the tour if the knight, now on `from`, went to `to`.
    pub fn test_jump(&mut self, free: &FreeSquares, from: Spot, to: Spot) -> Option<Doom> {
        free.set_free(to, false);
        self.suspects.clear();
        let mut far_end = None;
        match self.findings.last() {
            Some(&Finding::Sound { last }) => {
                self.suspects.extend(free.free_neighbours(from));
                far_end = last.filter(|last| *last != to && !self.suspects.contains(last));
                self.suspects.extend(far_end);
                // So that the square named is the one that a test of the whole board would name.
                self.suspects.sort_unstable();
            }
            _ => self.suspects.extend(free.free_spots()),
        }
        let doom = self.test(free, to, far_end, self.findings.len() + 1).err();
        free.set_free(to, true);
        doom
    }

    /// What dooms the tour as it stands, with the knight on `knight`. If nothing does, testing
    /// the jumps from here is quick.
    pub fn test_position(&mut self, free: &FreeSquares, knight: Spot) -> Option<Doom> {
        self.suspects.clear();
        self.suspects.extend(free.free_spots());
        let doom = self.test(free, knight, None, self.findings.len()).err();
        if let (None, Some(finding)) = (doom, self.findings.last_mut()) {
            *finding = self.passed;
        }
        doom
    }

    /// `far_end` is a suspect only because it already had to be last. No jump has come near it, so it
    /// is still in reach if the others are.
    fn test(
        &mut self,
        free: &FreeSquares,
        knight: Spot,
        far_end: Option<Spot>,
        visited: usize,
    ) -> Result<(), Doom> {
        let Problem { board, start, closed } = self.problem;
        let square = |spot| free.addressing.square(spot);
        let beside_knight = |spot| free.free_neighbours(knight).any(|other| other == spot);
        let mut last = None;
        for &spot in &self.suspects {
            let ways = free.free_jumps(spot).size();
            match (if ways < 2 { ways + u8::from(beside_knight(spot)) } else { ways }, last) {
                (0, _) => return Err(Doom::Stranded(square(spot))),
                (1, Some(other)) => return Err(Doom::TwoEnds(square(other), square(spot))),
                (1, None) => last = Some(spot),
                _ => {}
            }
        }
        if let Some(last) = last.map(square) {
            if !self.problem.has_the_last_colour(last) {
                return Err(Doom::WrongColour(last));
            }
            if !self.problem.may_end_on(last) {
                return Err(Doom::FarFromStart(last));
            }
        }
        let ways_back = free.free_jumps(free.addressing.spot(start)).size();
        if closed && visited < board.area() && ways_back == 0 {
            return Err(Doom::NoWayBack(start));
        }
        let near = self.suspects.iter().copied().filter(|&spot| Some(spot) != far_end);
        if let Some(lost) = self.reach.first_cut_off(free, knight, near) {
            return Err(Doom::CutOff(square(lost)));
        }
        self.passed = Finding::Sound { last };
        Ok(())
    }
}

impl Lookahead for Pruner {
    #[inline]
    fn passes(&mut self, free: &FreeSquares, from: Spot, to: Spot) -> bool {
        self.test_jump(free, from, to).is_none()
    }

    fn enter(&mut self, _: Spot) {
        self.findings.push(self.passed);
    }

    fn leave(&mut self, _: Spot) {
        self.findings.pop();
    }
}
