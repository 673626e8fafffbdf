//! The calls of our own recursion for Hanoi, which are computed from the move on screen.

use std::cmp::Ordering;

use super::NodeState;
use super::call_tree::{CallSource, Padding, TreePart};
use crate::picture::Palette;
use crate::picture::pegs::disc_colour;
use crate::puzzle::Step;
use crate::puzzle::hanoi::{Activity, Call, Part, Recursion, Tower};
use crate::text::Lang;

pub struct ComputedCalls {
    pub recursion: Recursion,
    pub hides_the_future: bool,
    pub lang: Lang,
    pub palette: Palette,
}

/// A call, and the moves made before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Node {
    tower: Tower,
    begins: Step,
}

impl ComputedCalls {
    fn is_hidden(&self, state: NodeState) -> bool {
        self.hides_the_future && state == NodeState::ToCome
    }

    fn state_of_a_move(&self, number: Step) -> NodeState {
        match number.cmp(&self.now()) {
            Ordering::Greater => NodeState::ToCome,
            Ordering::Equal if self.recursion.activity() == Activity::Move => NodeState::Now,
            _ => NodeState::Done,
        }
    }
}

impl CallSource for ComputedCalls {
    type Call = Node;

    /// The calls in progress, without those that have no disc to move.
    fn stack(&self) -> Vec<Node> {
        let node =
            |&Call { tower, begins, .. }| (tower.discs > 0).then_some(Node { tower, begins });
        self.recursion.stack().iter().filter_map(node).collect()
    }

    fn now(&self) -> Step {
        self.recursion.step()
    }

    fn span(&self, node: Node) -> [Step; 2] {
        [node.begins, node.begins + node.tower.moves()]
    }

    fn parts(&self, node: Node) -> Vec<TreePart<Node>> {
        let mut next = node.begins;
        let in_the_tree = |part: Part| {
            let begins = next;
            next += part.moves();
            match part {
                Part::Call(tower) => TreePart::Call(Node { tower, begins }),
                Part::Move(made) => {
                    let state = self.state_of_a_move(next);
                    let made = Some(made).filter(|_| !self.is_hidden(state));
                    let hue = made.map(|made| disc_colour(made.disc, &self.palette));
                    TreePart::Move { pegs: made.map(|made| [made.from, made.to]), state, hue }
                }
            }
        };
        node.tower.parts().into_iter().map(in_the_tree).collect()
    }

    fn state(&self, node: Node) -> NodeState {
        let stack = self.stack();
        match stack.iter().position(|&open| open == node) {
            Some(depth)
                if depth + 1 == stack.len() && self.recursion.activity() != Activity::Move =>
            {
                NodeState::Now
            }
            Some(_) => NodeState::Open,
            None if node.begins < self.now() => NodeState::Done,
            None => NodeState::ToCome,
        }
    }

    fn label(&self, node: Node) -> String {
        let Tower { discs, from, to, .. } = node.tower;
        if self.is_hidden(self.state(node)) {
            format!("{discs}:?")
        } else {
            format!("{discs}:{from}→{to}")
        }
    }

    fn cost(&self, Node { tower, .. }: Node) -> String {
        match tower.moves() {
            moves @ ..100_000 => moves.to_string(),
            moves if (moves + 1).is_power_of_two() => format!("2^{}-1", (moves + 1).ilog2()),
            moves if moves + 1 == Step::pow(3, tower.discs.into()) => {
                format!("3^{}-1", tower.discs)
            }
            moves => self.lang.short(moves as f64),
        }
    }

    /// Two calls with no move between them need a move's room all the same.
    fn padding(&self, node: Node, _width_of_parts: i32, width_of_a_move: i32) -> Padding {
        let has_no_move = node.tower.parts().iter().all(|part| matches!(part, Part::Call(_)));
        Padding { between: if has_no_move { width_of_a_move } else { 0 }, around: 0 }
    }
}
