//! Hanoi's tree as on a blackboard: each call over its parts, and the moves in order along the bottom.

use std::cmp::Ordering;

use super::{Chip, Diagram, Figure, Grid, Link, Spot, Standing, width_of};
use crate::picture::Palette;
use crate::picture::pegs::disc_colour;
use crate::puzzle::Step;
use crate::puzzle::hanoi::{Activity, Call, Move, Part, Recursion, Tower};
use crate::text::Lang;

/// In rows, from one level to the next.
const CLOSEST_LEVELS: i32 = 2;
const FURTHEST_LEVELS: i32 = 5;

/// A tree is spread to no more than so many times the width that it needs.
const MOST_SPREAD: i32 = 3;

/// How a move is written: `A→C`, or the same downwards.
#[derive(Clone, Copy)]
struct MoveForm {
    columns: i32,
    rows: i32,
    /// The columns by which the calls at the two ends are wider than their moves.
    overhang: i32,
}

const ACROSS: MoveForm = MoveForm { columns: 4, rows: 1, overhang: 0 };
const DOWNWARDS: MoveForm = MoveForm { columns: 3, rows: 3, overhang: 3 };

/// A call, and the moves made before it.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Node {
    tower: Tower,
    begins: Step,
}

impl Node {
    fn parts(self) -> impl Iterator<Item = (Part, Step)> {
        self.tower.parts().into_iter().scan(self.begins, |next, part| {
            Some((part, std::mem::replace(next, *next + part.moves())))
        })
    }

    fn calls(self) -> impl Iterator<Item = Self> {
        self.parts().filter_map(|(part, begins)| {
            if let Part::Call(tower) = part { Some(Self { tower, begins }) } else { None }
        })
    }

    /// Two calls with no move between them need a move's room all the same, or their names would touch.
    fn gaps(self) -> i32 {
        if self.tower.parts().iter().all(|part| matches!(part, Part::Call(_))) { 2 } else { 0 }
    }

    /// In moves.
    fn distance_from(self, step: Step) -> Step {
        self.begins.saturating_sub(step).max(step.saturating_sub(self.begins + self.tower.moves()))
    }
}

struct Tree {
    /// The calls in progress that have discs to move.
    stack: Vec<Node>,
    step: Step,
    activity: Activity,
    hides_the_future: bool,
    lang: Lang,
    palette: Palette,
}

/// Which calls are on show. Those that are not `open` are folded into their cost.
struct Selection {
    /// How many calls in progress are above the top one.
    hidden: usize,
    open: Vec<Node>,
    levels: usize,
    form: MoveForm,
}

pub fn call_tree(
    recursion: &Recursion,
    hides_the_future: bool,
    lang: Lang,
    palette: Palette,
) -> Figure {
    let node = |&Call { tower, begins, .. }| (tower.discs > 0).then_some(Node { tower, begins });
    let stack = recursion.stack().iter().filter_map(node).collect();
    let tree = Tree {
        stack,
        step: recursion.step(),
        activity: recursion.activity(),
        hides_the_future,
        lang,
        palette,
    };
    Figure::Diagram(Box::new(move |grid| tree.diagram(grid)))
}

impl Tree {
    fn diagram(&self, grid: Grid) -> Diagram {
        let [across, downwards] = [ACROSS, DOWNWARDS].map(|form| self.select(grid, form));
        let is_whole = |selection: &Selection| {
            selection.hidden == 0 && self.folded(self.stack[0], &selection.open, 0).is_empty()
        };
        let selection = if is_whole(&downwards) && !is_whole(&across) { downwards } else { across };
        let top = self.stack[selection.hidden];
        let needed = self.width(top, &selection.open, selection.form);
        let spread = (grid.columns - selection.form.overhang).min(needed * MOST_SPREAD);
        let first_row = i32::from(selection.hidden > 0);
        let room = grid.rows - first_row - selection.form.rows;
        let pitch = (room / selection.levels as i32).clamp(1, FURTHEST_LEVELS);
        let margin = (room - pitch * selection.levels as i32).max(0) / 2;
        let mut painter = Painter {
            tree: self,
            selection: &selection,
            diagram: Diagram { is_whole: is_whole(&selection), ..Diagram::default() },
            column_of: &|halves| (grid.columns - spread) / 2 + halves * spread / (2 * needed),
            used: 0,
            pitch,
            baseline: first_row + margin + pitch * selection.levels as i32,
        };
        painter.call(top, first_row + margin);
        let mut diagram = painter.diagram;
        if selection.hidden > 0 {
            let text = format!("⋮ {}", self.lang.more_calls(selection.hidden));
            diagram.chips.push(Chip::new(grid.columns / 2, margin, text, Standing::Remark));
        }
        diagram
    }

    /// As many calls in progress as there is room for, and then the calls nearest to the step on show.
    fn select(&self, grid: Grid, form: MoveForm) -> Selection {
        let most_levels = |hidden: usize| {
            ((grid.rows - i32::from(hidden > 0) - form.rows) / CLOSEST_LEVELS).max(1) as usize
        };
        // The way goes on down past the current call, so that the view holds still while that goes up and down.
        let mut way = self.stack.clone();
        while let Some(next) = way.last().and_then(|last| {
            last.calls().min_by_key(|call| (call.distance_from(self.step), self.step > call.begins))
        }) {
            way.push(next);
        }
        let fits = |hidden: usize, open: &[Node]| {
            self.width(way[hidden], open, form) + form.overhang <= grid.columns
        };
        let last = self.stack.len() - 1;
        let shows_the_rest = |&hidden: &usize| {
            way.len() - hidden <= most_levels(hidden) && fits(hidden, &way[hidden..])
        };
        let hidden = (0..last).find(shows_the_rest).unwrap_or(last);
        let mut open = self.stack[hidden..].to_vec();
        loop {
            let mut folded = self.folded(way[hidden], &open, 1);
            folded.retain(|&(node, level)| {
                level + usize::from(node.tower.discs > 1) <= most_levels(hidden)
            });
            folded.sort_by_key(|(node, _)| node.distance_from(self.step));
            let Some((node, _)) =
                folded.into_iter().find(|&(node, _)| fits(hidden, &[&open[..], &[node]].concat()))
            else {
                break;
            };
            open.push(node);
        }
        Selection { hidden, levels: self.depth(way[hidden], &open), open, form }
    }

    fn is_open(node: Node, open: &[Node]) -> bool {
        node.tower.discs == 1 || open.contains(&node)
    }

    /// The folded calls under a call, each with its level.
    fn folded(&self, node: Node, open: &[Node], level: usize) -> Vec<(Node, usize)> {
        if Self::is_open(node, open) {
            node.calls().flat_map(|call| self.folded(call, open, level + 1)).collect()
        } else {
            vec![(node, level)]
        }
    }

    fn depth(&self, node: Node, open: &[Node]) -> usize {
        1 + if Self::is_open(node, open) {
            node.calls().map(|call| self.depth(call, open)).max().unwrap_or(0)
        } else {
            0
        }
    }

    fn width(&self, node: Node, open: &[Node], form: MoveForm) -> i32 {
        if !Self::is_open(node, open) {
            return 1 + width_of(&label(node.tower)).max(width_of(&self.cost(node.tower)));
        }
        let width = |(part, begins)| match part {
            Part::Move(_) => form.columns,
            Part::Call(tower) => self.width(Node { tower, begins }, open, form),
        };
        node.parts().map(width).sum::<i32>() + node.gaps() * form.columns
    }

    fn cost(&self, tower: Tower) -> String {
        match tower.moves() {
            moves @ ..100_000 => moves.to_string(),
            moves if (moves + 1).is_power_of_two() => format!("2^{}-1", (moves + 1).ilog2()),
            moves if moves + 1 == Step::pow(3, tower.discs.into()) => {
                format!("3^{}-1", tower.discs)
            }
            moves => self.lang.short(moves as f64),
        }
    }

    fn standing_of(&self, node: Node) -> Standing {
        match self.stack.iter().position(|&open| open == node) {
            Some(depth) if depth + 1 == self.stack.len() && self.activity != Activity::Move => {
                Standing::Now
            }
            Some(_) => Standing::Open,
            None if node.begins < self.step => Standing::Done,
            None => Standing::ToCome,
        }
    }
}

fn label(tower: Tower) -> String {
    format!("{}:{}→{}", tower.discs, tower.from, tower.to)
}

/// Goes through the tree from left to right.
struct Painter<'a> {
    tree: &'a Tree,
    selection: &'a Selection,
    diagram: Diagram,
    /// Takes a place in halves of the columns that the tree needs.
    column_of: &'a dyn Fn(i32) -> i32,
    used: i32,
    pitch: i32,
    baseline: i32,
}

impl Painter<'_> {
    /// Takes so many columns, and returns their middle.
    fn take(&mut self, width: i32) -> i32 {
        self.used += width;
        (self.column_of)(2 * self.used - width - 1)
    }

    fn call(&mut self, node: Node, row: i32) -> Spot {
        let standing = self.tree.standing_of(node);
        let Selection { open, form, .. } = self.selection;
        let mut below = Vec::new();
        let mut own = Vec::new();
        if Tree::is_open(node, open) {
            for (part, begins) in node.parts() {
                match part {
                    Part::Move(made) => own.push(self.single(made, begins + 1)),
                    Part::Call(tower) => {
                        let call = Node { tower, begins };
                        if node.gaps() > 0 && !below.is_empty() {
                            self.take(form.columns);
                        }
                        below
                            .push((self.call(call, row + self.pitch), self.tree.standing_of(call)));
                    }
                }
            }
        } else {
            let column = self.take(self.tree.width(node, open, *form));
            let cost = Chip::new(
                column,
                self.baseline + form.rows / 2,
                self.tree.cost(node.tower),
                Standing::Remark,
            );
            own.push((cost.at, standing.min(Standing::Done)));
            self.diagram.chips.push(cost);
        }
        let over = if own.is_empty() { &below } else { &own };
        let column = over.iter().map(|(spot, _)| spot.column).sum::<i32>() / over.len() as i32;
        let from = Spot { column, row };
        self.diagram.links.extend(below.into_iter().map(|(to, standing)| Link {
            from,
            to,
            standing,
            is_dotted: false,
        }));
        self.diagram.links.extend(own.into_iter().map(|(to, standing)| Link {
            from,
            to,
            standing,
            is_dotted: true,
        }));
        let is_hidden = self.tree.hides_the_future && standing == Standing::ToCome;
        let text = if is_hidden { format!("{}:?", node.tower.discs) } else { label(node.tower) };
        self.diagram.chips.push(Chip::new(column, row, text, standing));
        from
    }

    fn single(&mut self, made: Move, number: Step) -> (Spot, Standing) {
        let tree = self.tree;
        let standing = match number.cmp(&tree.step) {
            Ordering::Greater => Standing::ToCome,
            Ordering::Equal if tree.activity == Activity::Move => Standing::Now,
            _ => Standing::Done,
        };
        let column = self.take(self.selection.form.columns);
        let is_hidden = tree.hides_the_future && standing == Standing::ToCome;
        let texts = match self.selection.form.rows {
            _ if is_hidden => vec!["?".into()],
            1 => vec![format!("{}→{}", made.from, made.to)],
            _ => vec![made.from.to_string(), "↓".into(), made.to.to_string()],
        };
        let hue = (!is_hidden).then(|| disc_colour(made.disc, &tree.palette));
        let chip = |(row, text)| Chip { hue, ..Chip::new(column, row, text, standing) };
        self.diagram.chips.extend((self.baseline..).zip(texts).map(chip));
        (Spot { column, row: self.baseline }, standing)
    }
}
