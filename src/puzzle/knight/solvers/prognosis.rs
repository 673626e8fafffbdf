//! What the pruning tests say of one position, with their reasons.

use super::Doom;
use super::padded::{PaddedBoard, Spot};
use super::pruning::Pruner;
use super::walk::Lookahead;
use crate::puzzle::knight::{JumpOrder, Problem, Square};

#[derive(Clone)]
pub(in crate::puzzle::knight) struct Prognosis {
    padded: PaddedBoard,
    pruner: Pruner,
    knight: Spot,
}

impl Prognosis {
    pub fn new(problem: Problem, path: &[Square]) -> Self {
        let mut padded = PaddedBoard::new(problem.board, JumpOrder::CLASSIC);
        let mut pruner = Pruner::new(problem, padded.addressing.spots());
        let free = padded.open();
        let mut knight = Spot::default();
        for &square in path {
            knight = free.addressing.spot(square);
            free.set_free(knight, false);
            pruner.enter(knight);
        }
        Self { padded, pruner, knight }
    }

    /// What dooms the position itself. If nothing does, testing its jumps is quick from then on.
    pub fn of_the_position(&mut self) -> Option<Doom> {
        self.pruner.test_position(&self.padded.open(), self.knight)
    }

    /// What would doom it if the knight jumped to this free square.
    pub fn of_a_jump_to(&mut self, square: Square) -> Option<Doom> {
        let free = self.padded.open();
        self.pruner.test_jump(&free, self.knight, free.addressing.spot(square))
    }
}
