//! Tests that prove a jump hopeless without trying it. They never reject a jump that leads to a
//! tour, so a search finds the same tour with them as without.

use super::padded::{FreeSquares, Spot};
use super::reach::Reach;
use super::walk::Lookahead;
use crate::puzzle::knight::{Problem, Square};

/// Why no tour can follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PruneReason {
    /// No jump would lead to this square.
    Stranded(Square),
    /// Two squares would each have a way in and no way out, so both would have to be last.
    TwoEnds(Square, Square),
    /// This square would have to be last, but the last square has the other colour.
    WrongColour(Square),
    /// It is in a part of the board that the knight could not get to.
    CutOff(Square),
    /// It would have to be last, and no jump leads from it to the start.
    FarFromStart(Square),
    /// No free square would be left from which to return to this, the start.
    NoWayBack(Square),
}

impl PruneReason {
    /// The square that the reason is about.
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
    findings: Vec<TestResult>,
    /// The finding for the jump that passed last, if any has been tested.
    passed: TestResult,
    reach: Reach,
    /// The free squares that the test under way looks at.
    suspects: Vec<Spot>,
}

#[derive(Clone, Copy, Debug)]
enum TestResult {
    /// The path was given, and this position was never tested.
    Untested,
    /// It passed, and this free square, if any, has to be last.
    Sound { last: Option<Spot> },
}

impl Pruner {
    /// Starts with no square visited.
    pub fn new(problem: Problem, spots: usize) -> Self {
        Self {
            problem,
            findings: Vec::new(),
            passed: TestResult::Untested,
            reach: Reach::new(spots),
            suspects: Vec::new(),
        }
    }

    pub fn footprint(&self) -> usize {
        size_of_val(&self.findings[..]) + self.reach.footprint()
    }

    /// Says why no tour could follow if the knight jumped from `from` to `to`.
    pub fn test_jump(&mut self, free: &FreeSquares, from: Spot, to: Spot) -> Option<PruneReason> {
        free.set_free(to, false);
        self.suspects.clear();
        let mut far_end = None;
        match self.findings.last() {
            Some(&TestResult::Sound { last }) => {
                self.suspects.extend(free.free_neighbours(from));
                far_end = last.filter(|last| *last != to && !self.suspects.contains(last));
                self.suspects.extend(far_end);
                // Sorting makes this name the same square as a test of the whole board would.
                self.suspects.sort_unstable();
            }
            _ => self.suspects.extend(free.free_spots()),
        }
        let prune_reason = self.test(free, to, far_end, self.findings.len() + 1).err();
        free.set_free(to, true);
        prune_reason
    }

    /// Says why no tour can follow from the position, with the knight on `knight`. After a position has passed,
    /// testing its jumps is quick.
    pub fn test_position(&mut self, free: &FreeSquares, knight: Spot) -> Option<PruneReason> {
        self.suspects.clear();
        self.suspects.extend(free.free_spots());
        let prune_reason = self.test(free, knight, None, self.findings.len()).err();
        if let (None, Some(finding)) = (prune_reason, self.findings.last_mut()) {
            *finding = self.passed;
        }
        prune_reason
    }

    /// `far_end` is a suspect only because it already had to be last. No jump has come near it, so it
    /// is still in reach if the others are.
    fn test(
        &mut self,
        free: &FreeSquares,
        knight: Spot,
        far_end: Option<Spot>,
        visited: usize,
    ) -> Result<(), PruneReason> {
        let Problem { board, start, closed } = self.problem;
        let square = |spot| free.addressing.square(spot);
        let beside_knight = |spot| free.free_neighbours(knight).any(|other| other == spot);
        let mut last = None;
        for &spot in &self.suspects {
            let ways = free.free_jumps(spot).size();
            match (if ways < 2 { ways + u8::from(beside_knight(spot)) } else { ways }, last) {
                (0, _) => return Err(PruneReason::Stranded(square(spot))),
                (1, Some(other)) => return Err(PruneReason::TwoEnds(square(other), square(spot))),
                (1, None) => last = Some(spot),
                _ => {}
            }
        }
        if let Some(last) = last.map(square) {
            if !self.problem.has_the_last_colour(last) {
                return Err(PruneReason::WrongColour(last));
            }
            if !self.problem.may_end_on(last) {
                return Err(PruneReason::FarFromStart(last));
            }
        }
        let ways_back = free.free_jumps(free.addressing.spot(start)).size();
        if closed && visited < board.area() && ways_back == 0 {
            return Err(PruneReason::NoWayBack(start));
        }
        let near = self.suspects.iter().copied().filter(|&spot| Some(spot) != far_end);
        if let Some(lost) = self.reach.first_cut_off(free, knight, near) {
            return Err(PruneReason::CutOff(square(lost)));
        }
        self.passed = TestResult::Sound { last };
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
