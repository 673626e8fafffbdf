//! The knight's tree: the path down the middle, what has failed to its left, and what is still to try to its right.

use super::{Chip, Diagram, DiagramCell, DiagramSize, Figure, Link, NodeState, width_of};
use crate::picture::board::{MarkKind, abbreviated};
use crate::puzzle::knight::{Branch, BranchState, Square, SquareNames};
use crate::text::Lang;

/// With this many rows, each level gets two and its branches fan out.
const ROWS_TO_FAN_OUT: i32 = 14;

/// The characters of a cost with its brackets, at most.
const COST_WIDTH: i32 = 6;

/// The branches from one square of the path.
#[derive(Clone, Debug)]
pub struct Level {
    /// The place in the path, from 1, that these branches would take.
    pub number: usize,
    pub branches: Vec<Branch>,
}

struct SearchTreeChart {
    start: Square,
    steps: u64,
    /// `early` holds the levels from the first failure on, and `late` those down to the knight's own jumps.
    early: Vec<Level>,
    late: Vec<Level>,
    /// Whether the search goes on after a tour, so that a branch which is done with may not have failed.
    finds_all: bool,
    names: SquareNames,
    lang: Lang,
}

/// Where the columns of a tree are.
#[derive(Clone, Copy)]
struct Lanes {
    numbers: i32,
    path: i32,
    path_width: i32,
    /// The first column of the steps spent.
    steps: i32,
}

pub fn search_tree(
    start: Square,
    steps: u64,
    [early, late]: [Vec<Level>; 2],
    finds_all: bool,
    names: SquareNames,
    lang: Lang,
) -> Figure {
    let tree = SearchTreeChart { start, steps, early, late, finds_all, names, lang };
    Figure::Diagram(Box::new(move |grid| tree.diagram(grid)))
}

impl SearchTreeChart {
    fn diagram(&self, grid: DiagramSize) -> Diagram {
        let pitch = if grid.rows >= ROWS_TO_FAN_OUT { 2 } else { 1 };
        let levels = self.select(((grid.rows - 2) / pitch).max(1) as usize, pitch == 1);
        let deepest = self.late.last().map_or(1, |level| level.number);
        let on_the_path = levels
            .iter()
            .flatten()
            .flat_map(|level| &level.branches)
            .filter(|branch| is_on_the_path(branch));
        let path_width = on_the_path
            .map(|branch| branch.square)
            .chain([self.start])
            .map(|square| width_of(&self.names.of(square)))
            .max()
            .unwrap_or(1);
        let numbers = width_of(&deepest.to_string());
        let steps = grid.columns - COST_WIDTH;
        // What has failed needs more room than what is to try, since it has its cost.
        let lanes = Lanes { numbers, path: numbers + (steps - numbers) * 3 / 5, path_width, steps };

        let mut diagram =
            Diagram { is_whole: levels.iter().all(Option::is_some), ..Diagram::default() };
        let [failed, to_try, spent] = self.lang.search_tree_headings(self.finds_all);
        let left = lanes.path - path_width / 2 - 1;
        let right = lanes.path + path_width / 2 + 2;
        let fits_between = right + width_of(&to_try) < grid.columns - width_of(&spent);
        diagram.chips.push(Chip::new(
            left - width_of(&failed) + width_of(&failed) / 2,
            0,
            failed,
            NodeState::Remark,
        ));
        diagram.chips.extend(
            fits_between
                .then(|| Chip::new(right + width_of(&to_try) / 2, 0, to_try, NodeState::Remark)),
        );
        diagram.chips.push(Chip::new(grid.columns, 0, spent, NodeState::Remark));

        let mut parent = DiagramCell { column: lanes.path, row: 1 };
        let root = Chip::new(
            lanes.path,
            1,
            self.names.of(self.start),
            if deepest <= 2 { NodeState::Now } else { NodeState::Open },
        );
        diagram.chips.extend([
            root,
            Chip::new(0, 1, "1", NodeState::Remark),
            self.spent(self.steps, 1, grid),
        ]);
        let mut last_number = 1;
        let mut row = parent.row;
        for level in levels {
            let Some(level) = level else {
                // With one row a level, the dotted line over a gap needs a row of its own.
                row += i32::from(pitch == 1);
                continue;
            };
            row += pitch;
            let follows = std::mem::replace(&mut last_number, level.number) + 1 == level.number;
            // With one row a level, or a gap above it, branches hang from the path beside them.
            let from =
                if pitch > 1 && follows { parent } else { DiagramCell { column: lanes.path, row } };
            if !level.branches.is_empty() {
                diagram.chips.push(Chip::new(0, row, level.number.to_string(), NodeState::Remark));
            }
            self.beside(&mut diagram, level, from, row, lanes);
            if let Some(&Branch { square, state: BranchState::OnThePath(spent), .. }) =
                level.branches.iter().find(|branch| is_on_the_path(branch))
            {
                let state =
                    if level.number + 1 == deepest { NodeState::Now } else { NodeState::Open };
                let chip = Chip::new(lanes.path, row, self.names.of(square), state);
                diagram.links.push(Link {
                    from: parent,
                    to: chip.at,
                    state: NodeState::Open,
                    is_dotted: !follows,
                });
                diagram.chips.push(chip);
                diagram.chips.extend(spent.map(|spent| self.spent(spent, row, grid)));
            } else if pitch == 1 && !level.branches.is_empty() {
                diagram.links.push(Link {
                    from: parent,
                    to: from,
                    state: NodeState::ToCome,
                    is_dotted: false,
                });
            }
            parent.row = row;
        }
        diagram
    }

    fn spent(&self, steps: u64, row: i32, grid: DiagramSize) -> Chip {
        Chip::new(grid.columns, row, cost_of(steps), NodeState::Remark)
    }

    /// The levels that this many rows hold, with `None` wherever some are left out.
    fn select(&self, rows: usize, gaps_take_a_row: bool) -> Vec<Option<&Level>> {
        let plan = |early: usize, late: usize| {
            let late = &self.late[self.late.len().saturating_sub(late)..];
            let early = self
                .early
                .iter()
                .take(early)
                .filter(|level| late.first().is_some_and(|first| level.number < first.number));
            let mut last = 1;
            let mut levels = Vec::new();
            for level in early.chain(late) {
                if std::mem::replace(&mut last, level.number) + 1 != level.number {
                    levels.push(None);
                }
                levels.push(Some(level));
            }
            levels
        };
        let fits = |levels: &Vec<Option<&Level>>| {
            levels.iter().filter(|level| gaps_take_a_row || level.is_some()).count() <= rows
        };
        // Where the early levels run into the late ones, those can go further up.
        let plans = (1..=2 * rows).rev().map(|count| plan(count / 2, count - count / 2));
        [plan(0, rows)]
            .into_iter()
            .filter(|all| all.iter().all(Option::is_some))
            .chain(plans)
            .find(fits)
            .unwrap_or_default()
    }

    /// The branches of a level on each side of the path, in as much detail as there is room for.
    fn beside(
        &self,
        diagram: &mut Diagram,
        level: &Level,
        from: DiagramCell,
        row: i32,
        lanes: Lanes,
    ) {
        let (over, to_try): (Vec<Branch>, Vec<Branch>) = level
            .branches
            .iter()
            .filter(|branch| !is_on_the_path(branch))
            .partition(|branch| branch.state != BranchState::ToTry);
        let left = lanes.path - lanes.path_width / 2 - 1;
        let right = lanes.path + lanes.path_width / 2 + 2;
        for (branches, room, is_left) in
            [(over, left - lanes.numbers - 1, true), (to_try, lanes.steps - right, false)]
        {
            let width = |texts: &Vec<(String, NodeState)>, gap: i32| {
                texts.iter().map(|(text, _)| width_of(text) + gap).sum::<i32>() - gap
            };
            let forms = self.forms(&branches);
            let Some(texts) = forms.iter().find(|texts| width(texts, 1) <= room).or(forms.last())
            else {
                continue;
            };
            let gap = if width(texts, 2) < room { 2 } else { 1 };
            let mut column =
                if is_left { left - width(texts, gap) - (gap - 1) } else { right + (gap - 1) };
            for (text, state) in texts {
                let chip = Chip::new(column + width_of(text) / 2, row, text, *state);
                column += chip.width() + gap;
                diagram.links.push(Link { from, to: chip.at, state: *state, is_dotted: false });
                diagram.chips.push(chip);
            }
        }
    }

    /// Ways to write some branches, the longest first.
    fn forms(&self, branches: &[Branch]) -> Vec<Vec<(String, NodeState)>> {
        let (over, sign) = if self.finds_all {
            (NodeState::Done, MarkKind::Explored)
        } else {
            (NodeState::Failed, MarkKind::Failed)
        };
        let state = |branch: &Branch| match branch.state {
            BranchState::Failed(_) => over,
            BranchState::Cut => NodeState::Cut,
            _ => NodeState::ToCome,
        };
        let cost = |branch: &Branch| {
            if let BranchState::Failed(cost) = branch.state { cost } else { None }
        };
        let with_cost =
            |cost: Option<u64>| format!("{sign}{}", cost.map_or(String::new(), cost_of));
        let mark = |branch: &Branch| match branch.state {
            BranchState::Failed(cost) => with_cost(cost),
            BranchState::Cut => self.lang.branch_cut(),
            _ => String::new(),
        };
        let named = |branch: &Branch| {
            format!("{} {}", self.names.of(branch.square), mark(branch)).trim_end().to_owned()
        };
        let brief = |branch: &Branch| {
            if branch.state == BranchState::ToTry {
                MarkKind::Jump(branch.jump.number()).to_string()
            } else {
                mark(branch)
            }
        };
        let Some(first) = branches.first() else { return Vec::new() };
        let total = branches.iter().filter_map(cost).reduce(|sum, cost| sum + cost);
        let together = match first.state {
            _ if branches.iter().any(|branch| state(branch) == over) => (with_cost(total), over),
            BranchState::Cut => (self.lang.branch_cut(), NodeState::Cut),
            _ => (self.lang.more_branches(branches.len()), NodeState::ToCome),
        };
        let each = |text: &dyn Fn(&Branch) -> String| {
            branches.iter().map(|branch| (text(branch), state(branch))).collect()
        };
        vec![each(&named), each(&brief), vec![together]]
    }
}

/// Steps that were spent are in round brackets, which no other number has.
fn cost_of(steps: u64) -> String {
    format!("({})", abbreviated(steps, 3))
}

fn is_on_the_path(branch: &Branch) -> bool {
    matches!(branch.state, BranchState::OnThePath(_))
}
