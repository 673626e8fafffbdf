//! Tests that prove a jump hopeless without trying it. They never reject a jump that leads to a
//! tour, so a search finds the same tour with them as without.

use super::padded::{FreeSquares, Spot};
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
    /// The finding for the jump that passed last.
    passed: Finding,
    /// Scratch space of the flood; all false and empty between tests.
    seen: Vec<bool>,
    queue: Vec<Spot>,
}

#[derive(Clone, Copy, Debug)]
enum Finding {
    /// The path was given, and this position was never tested.
    Untested,
    /// It passed, and this free square, if any, has to be last.
    Sound { last: Option<Spot> },
}

impl Pruner {
    /// For a path of `length` squares that nobody has tested.
    pub fn new(problem: Problem, length: usize, spots: usize) -> Self {
        let findings = vec![Finding::Untested; length];
        let seen = vec![false; spots];
        let queue = Vec::new();
        Self { problem, findings, passed: Finding::Untested, seen, queue }
    }

    pub fn footprint(&self) -> usize {
        size_of_val(&self.findings[..]) + self.seen.len()
    }

    /// Follows the jump that passed last.
    pub fn enter(&mut self) {
        self.findings.push(self.passed);
    }

    pub fn leave(&mut self) {
        self.findings.pop();
    }

    /// What would doom the tour if the knight, now on `from`, went to `to`.
    pub fn test_jump(&mut self, free: &FreeSquares, from: Spot, to: Spot) -> Option<Doom> {
        free.set_free(to, false);
        let suspects: Vec<Spot> = match self.findings.last() {
            Some(&Finding::Sound { last }) => {
                let last = last.filter(|&last| last != to);
                free.free_neighbours(from).filter(|&spot| Some(spot) != last).chain(last).collect()
            }
            _ => free.free_spots().collect(),
        };
        let doom = self.test(free, to, &suspects, self.findings.len() + 1).err();
        free.set_free(to, true);
        doom
    }

    /// What dooms the tour as it stands, with the knight on `knight`.
    pub fn test_position(&mut self, free: &FreeSquares, knight: Spot) -> Option<Doom> {
        let suspects: Vec<Spot> = free.free_spots().collect();
        self.test(free, knight, &suspects, self.findings.len()).err()
    }

    fn test(
        &mut self,
        free: &FreeSquares,
        knight: Spot,
        suspects: &[Spot],
        visited: usize,
    ) -> Result<(), Doom> {
        let Problem { board, start, closed } = self.problem;
        let square = |spot| free.addressing.square(spot);
        let beside_knight = |spot| free.free_neighbours(knight).any(|other| other == spot);
        let mut last = None;
        for &spot in suspects {
            let ways = free.free_jumps(spot).size();
            match (if ways < 2 { ways + u8::from(beside_knight(spot)) } else { ways }, last) {
                (0, _) => return Err(Doom::Stranded(square(spot))),
                (1, Some(other)) => return Err(Doom::TwoEnds(square(other), square(spot))),
                (1, None) => last = Some(spot),
                _ => {}
            }
        }
        if let Some(last) = last.map(square) {
            if (last.is_light() == start.is_light()) != (board.area() % 2 == 1) {
                return Err(Doom::WrongColour(last));
            }
            if closed && last.jump_to(start).is_none() {
                return Err(Doom::FarFromStart(last));
            }
        }
        let ways_back = free.free_jumps(free.addressing.spot(start)).size();
        if closed && visited < board.area() && ways_back == 0 {
            return Err(Doom::NoWayBack(start));
        }
        if let Some(lost) = self.first_out_of_reach(free, knight, suspects) {
            return Err(Doom::CutOff(square(lost)));
        }
        self.passed = Finding::Sound { last };
        Ok(())
    }

    /// Floods outwards from the knight, and stops as soon as it has met all that are `wanted`.
    fn first_out_of_reach(
        &mut self,
        free: &FreeSquares,
        knight: Spot,
        wanted: &[Spot],
    ) -> Option<Spot> {
        let mut missing = wanted.iter().copied().peekable();
        self.queue.push(knight);
        let mut spread = 0;
        while let (Some(_), Some(&spot)) = (missing.peek(), self.queue.get(spread)) {
            for neighbour in free.free_neighbours(spot) {
                if !std::mem::replace(&mut self.seen[neighbour as usize], true) {
                    self.queue.push(neighbour);
                }
            }
            spread += 1;
            while missing.next_if(|&spot| self.seen[spot as usize]).is_some() {}
        }
        self.queue.drain(..).for_each(|spot| self.seen[spot as usize] = false);
        missing.next()
    }
}
