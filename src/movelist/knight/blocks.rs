//! Gathers rows into blocks: the rows of one template, until a title or a gap parts them.

use super::rows::{Row, Template, is_a_jump};
use crate::movelist::lines::LineCount;
use crate::movelist::{LineNumber, MOST_MOVES};
use crate::puzzle::knight::Board;

/// What a block is is told from no more than so many rows.
const ROWS_EXAMINED: usize = 256;

/// A wider row is no square of a list.
const WIDEST_LIST: usize = 12;

/// What came between two rows. The greater parts them more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gap {
    pub has_words: bool,
    pub lines: u64,
}

/// A row of another template, next to a block or within it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stray {
    pub line: LineNumber,
    pub template: Template,
    /// Its first two numbers, and its last few. What it lacks is off any board.
    pub head: [i32; 2],
    ending: [i32; 6],
}

impl Stray {
    pub fn of(row: &Row) -> Self {
        let number = |index: Option<usize>| {
            index.and_then(|index| row.numbers.get(index)).copied().unwrap_or(i32::MIN)
        };
        let ending = [6, 5, 4, 3, 2, 1].map(|back| number(row.numbers.len().checked_sub(back)));
        Self { line: row.line, template: row.template, head: [0, 1].map(Some).map(number), ending }
    }

    pub fn tail(self) -> [i32; 2] {
        self.pair_from_the_end(2)
    }

    /// The two numbers that begin so many from its end, or else its last two.
    pub fn pair_from_the_end(self, back: usize) -> [i32; 2] {
        let start = self.ending.len()
            - if back <= self.template.width.min(self.ending.len()) { back } else { 2 };
        [self.ending[start], self.ending[start + 1]]
    }
}

/// Where the rows of a list have their squares.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ListColumns {
    /// The first of the two that hold the square.
    pub square: usize,
    /// Likewise for the square that it came from, in a list of jumps.
    pub origin: Option<usize>,
    /// Whether most rows are a jump from the one before.
    pub is_a_path: bool,
    /// The column that counts the rows.
    pub counter: Option<usize>,
}

#[derive(Debug)]
pub(super) struct Block {
    pub template: Template,
    /// Row after row. Past the limit of moves, rows are only counted.
    numbers: Vec<i32>,
    lines: Vec<u32>,
    pub rows: usize,
    pub lines_used: LineCount,
    last_line: LineNumber,
    /// The gap after the first row, and the greatest of the later ones.
    first_gap: Gap,
    usual_gap: Gap,
    /// The wording of the last line with words before it.
    title: Option<i64>,
    is_retitled: bool,
    has_words_since: bool,
    pub before: Option<Stray>,
    /// The first stray since its last row.
    pub after: Option<Stray>,
    /// The first stray between two of its rows, and how many gaps have one.
    pub intruder: Option<Stray>,
    pub intrusions: usize,
}

impl Block {
    pub fn new(row: &Row, before: Option<Stray>, title: Option<i64>) -> Self {
        let mut block = Self {
            template: row.template,
            numbers: Vec::new(),
            lines: Vec::new(),
            rows: 0,
            lines_used: LineCount::default(),
            last_line: row.line,
            first_gap: Gap::default(),
            usual_gap: Gap::default(),
            title,
            is_retitled: false,
            has_words_since: false,
            before,
            after: None,
            intruder: None,
            intrusions: 0,
        };
        block.push(row);
        block
    }

    pub fn push(&mut self, row: &Row) {
        match self.rows {
            0 => {}
            1 => self.first_gap = self.gap_before(row),
            _ => self.usual_gap = self.usual_gap.max(self.gap_before(row)),
        }
        if let Some(stray) = self.after.take() {
            self.intruder.get_or_insert(stray);
            self.intrusions += 1;
        }
        self.append(row);
        self.is_retitled = false;
        self.has_words_since = false;

        // A lone row with more room under it than the rest have is a heading, such as the board's size.
        if self.rows == 4 && self.first_gap > self.usual_gap {
            self.drop_first_row();
        }
    }

    /// Adds a row, with no regard to what came before it.
    pub fn append(&mut self, row: &Row) {
        if self.rows <= MOST_MOVES + 1 {
            self.numbers.extend(&row.numbers);
            self.lines.push(row.line as u32);
        }
        self.template.has_words &= row.template.has_words;
        self.rows += 1;
        self.lines_used.add(row.line, row.last_line);
        self.last_line = row.last_line;
    }

    /// Notes a line that is not one of its rows.
    pub fn pass(&mut self, wording: Option<i64>, stray: Option<Stray>) {
        self.has_words_since |= wording.is_some();
        self.is_retitled |= wording.is_some() && wording == self.title;
        self.after = self.after.or(stray);
    }

    pub fn drop_first_row(&mut self) {
        let numbers = self.numbers.drain(..self.template.width).collect();
        let line = self.lines.remove(0).into();
        self.before =
            Some(Stray::of(&Row { numbers, template: self.template, line, last_line: line }));
        self.first_gap = self.usual_gap;
        self.rows -= 1;
        self.lines_used.count -= 1;
    }

    /// How many of its rows are kept.
    pub fn kept(&self) -> usize {
        self.lines.len()
    }

    pub fn row(&self, index: usize) -> &[i32] {
        &self.numbers[index * self.template.width..][..self.template.width]
    }

    pub fn line(&self, index: usize) -> LineNumber {
        self.lines[index].into()
    }

    pub fn pair(&self, index: usize, column: usize) -> [i32; 2] {
        [self.row(index)[column], self.row(index)[column + 1]]
    }

    fn gap_before(&self, row: &Row) -> Gap {
        Gap { has_words: self.has_words_since, lines: row.line.saturating_sub(self.last_line) }
    }

    /// Whether a row of its template begins another block.
    pub fn ends_before(&self, row: &Row, asked: Option<Board>) -> bool {
        let gap = self.gap_before(row);
        let is_set_apart = self.rows > 1 && gap > self.usual_gap.max(self.first_gap);
        let is_a_whole_grid = asked.is_some_and(|board| {
            (self.rows, self.template.width) == (board.rows as usize, board.cols as usize)
                && self.numbers.iter().all(|&number| number as i64 <= board.area() as i64)
                && !counts_in_ones(self.row(0))
        });
        if !is_set_apart && !is_a_whole_grid {
            return false;
        }
        let Some(ListColumns { square, .. }) = self.list_columns() else {
            // An empty row does not end a grid whose numbers show that there is more of it.
            let has_more =
                self.numbers.iter().any(|&number| number as i64 > self.numbers.len() as i64);
            return is_a_whole_grid
                || gap.has_words
                || !has_more
                || asked.is_some_and(|board| self.rows == board.rows as usize);
        };
        let goes_on = is_a_jump(
            self.pair(self.kept() - 1, square),
            [row.numbers[square], row.numbers[square + 1]],
        );
        let is_full =
            asked.is_some_and(|board| self.rows + 1 >= board.area() + usize::from(goes_on));
        // The words within the log of a search are no titles.
        is_set_apart && (is_full || if gap.has_words { self.is_retitled } else { !goes_on })
    }

    /// `None` if it is no list.
    pub fn list_columns(&self) -> Option<ListColumns> {
        self.list_columns_anyhow().filter(|columns| {
            // The numbers of a grid all differ, so in a few rows they can look like jumps only by chance.
            let is_a_path = columns.is_a_path && self.repeats_numbers(columns.square);
            !self.template.could_be_a_grid()
                || (columns.counter.is_some() && self.template.width == 3)
                || is_a_path
        })
    }

    /// The likeliest columns, if it is a list.
    pub fn list_columns_anyhow(&self) -> Option<ListColumns> {
        let Template { width, files, .. } = self.template;
        if !(2..=WIDEST_LIST).contains(&width) {
            return None;
        }
        let steps = self.kept().min(ROWS_EXAMINED) - 1;
        let share =
            |holds: &dyn Fn(usize) -> bool| (0..steps).filter(|&index| holds(index)).count();
        let counts = |column: usize| {
            let rises = share(&|index| {
                self.row(index)[column].checked_add(1) == Some(self.row(index + 1)[column])
            });
            width > 2 && rises > 0 && 4 * rises >= 3 * steps
        };
        let jumps = |column: usize| {
            share(&|index| is_a_jump(self.pair(index, column), self.pair(index + 1, column)))
        };
        let pairs = (0..width - 1).filter(|&column| files == 0 || self.template.is_file(column));
        let merit = |&column: &usize| {
            (
                4 * jumps(column) >= 3 * steps && steps > 1,
                !counts(column) && !counts(column + 1),
                jumps(column),
            )
        };
        let best = pairs.clone().rev().max_by_key(merit)?;
        let is_a_chain = |&(from, to): &(usize, usize)| {
            let links = share(&|index| self.pair(index, to) == self.pair(index + 1, from));
            to > from + 1
                && 2 * links >= steps
                && (steps > 1 || is_a_jump(self.pair(0, from), self.pair(0, to)))
        };
        let chain = pairs.flat_map(|other| [(best, other), (other, best)]).find(is_a_chain);
        let (origin, square) = chain.map_or((None, best), |(from, to)| (Some(from), to));
        let counter = (0..width)
            .find(|&column| counts(column) && (files == 0 || !self.template.is_file(column)));
        let is_a_path = 2 * jumps(square) > steps;
        Some(ListColumns { square, origin, is_a_path, counter })
    }

    fn repeats_numbers(&self, column: usize) -> bool {
        let mut numbers: Vec<i32> = (0..self.kept().min(ROWS_EXAMINED))
            .flat_map(|index| self.pair(index, column))
            .collect();
        numbers.retain(|&number| number > 0);
        numbers.sort_unstable();
        numbers.windows(2).filter(|two| two[0] == two[1]).count() >= 2
    }
}

/// Whether it could be the labels along an edge of a grid.
pub(super) fn counts_in_ones(row: &[i32]) -> bool {
    matches!(row.first(), Some(0 | 1)) && row.windows(2).all(|two| two[0] + 1 == two[1])
}
