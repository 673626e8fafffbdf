//! Figures beside the stage: trees and the map. Each is laid out once, for the room that there is, and both
//! the character cells and the shapes are drawn from that.

mod call_tree;
mod computed_calls;
mod drawing;
mod map;
mod search_tree;
#[cfg(test)]
mod tests;

pub use call_tree::{CallSource, Padding, TreePart, call_tree};
pub use computed_calls::ComputedCalls;
pub use drawing::draw;
pub use map::map;
pub use search_tree::{Level, search_tree};

use super::{Point, Rgb};

/// The state of a part of a tree. Later variants are drawn over earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NodeState {
    /// A remark about the tree, which is not part of it.
    Remark,
    /// A box for a student to fill in. Its text only sets its width.
    Blank,
    Done,
    ToCome,
    Cut,
    Failed,
    /// On the way to what is happening now.
    Open,
    Now,
}

/// The room for a diagram, in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiagramSize {
    pub columns: i32,
    pub rows: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiagramCell {
    pub column: i32,
    pub row: i32,
}

/// A short text, centred on a column.
#[derive(Clone, Debug, PartialEq)]
pub struct Chip {
    pub at: DiagramCell,
    pub text: String,
    pub state: NodeState,
    /// The colour of what it stands for, where there are pixels to show that.
    pub hue: Option<Rgb>,
}

impl Chip {
    fn new(column: i32, row: i32, text: impl Into<String>, state: NodeState) -> Self {
        Self { at: DiagramCell { column, row }, text: text.into(), state, hue: None }
    }

    pub fn width(&self) -> i32 {
        width_of(&self.text)
    }

    /// Its first column, moved as far as it has to be to lie within the grid.
    pub fn left(&self, grid: DiagramSize) -> i32 {
        (self.at.column - self.width() / 2).min(grid.columns - self.width()).max(0)
    }
}

/// A line from a chip to one below it or beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub from: DiagramCell,
    pub to: DiagramCell,
    pub state: NodeState,
    pub is_dotted: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Diagram {
    pub chips: Vec<Chip>,
    pub links: Vec<Link>,
    /// Whether more room would show no more.
    pub is_whole: bool,
}

/// A triangle of lines. Its points run from 0 to 1 each way, with the apex at the top.
#[derive(Clone, Debug)]
pub struct Chart {
    /// How many lines make a side.
    pub side: u32,
    pub lines: Vec<[Point; 2]>,
    /// The moves that led to the position, the oldest first.
    pub route: Vec<[Point; 2]>,
    /// Whether its lines make one path, which the route then colours from end to end.
    pub is_one_path: bool,
    pub here: Point,
    pub goal: Option<Point>,
    /// At the apex, the bottom left and the bottom right.
    pub corners: [String; 3],
    /// What it leaves out, if anything.
    pub remark: Vec<String>,
}

impl Chart {
    /// Each line of the route, with how far along the one path it is, if there is one.
    pub fn travelled(&self) -> impl Iterator<Item = ([Point; 2], Option<f32>)> {
        let share = |index: usize| (index as f32 / self.lines.len() as f32).min(1.0);
        self.route
            .iter()
            .enumerate()
            .map(move |(index, &ends)| (ends, self.is_one_path.then(|| share(index))))
    }
}

pub enum Figure {
    Diagram(Box<dyn Fn(DiagramSize) -> Diagram>),
    /// The function takes the most lines that a side has room for.
    Chart(Box<dyn Fn(u32) -> Chart>),
}

impl Figure {
    /// Turns it into a worksheet, with an empty box for each label.
    pub fn blank(self) -> Self {
        let Self::Diagram(lay_out) = self else { return self };
        Self::Diagram(Box::new(move |grid| {
            let mut diagram = lay_out(grid);
            for chip in diagram.chips.iter_mut().filter(|chip| chip.state != NodeState::Remark) {
                chip.state = NodeState::Blank;
            }
            diagram.links.iter_mut().for_each(|link| link.state = NodeState::Blank);
            diagram
        }))
    }
}

fn width_of(text: &str) -> i32 {
    text.chars().count() as i32
}
