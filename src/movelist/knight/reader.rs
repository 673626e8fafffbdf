//! Takes a file's records, and hands each finished block to the answers.

use super::Asked;
use super::answers::{Answers, Denial};
use super::blocks::{Block, Stray};
use super::denial::Denials;
use super::rows::{Fillers, Row, Template, is_a_jump};
use crate::movelist::lines::Sink;
use crate::movelist::repeats::Likeness;
use crate::movelist::tokens::{Record, Token};
use crate::movelist::{MOST_MOVES, Unreadable};

/// So many templates may take turns without any of their blocks being cut.
const MOST_OPEN_BLOCKS: usize = 8;

/// A line of at least so many bare numbers may be a whole list of squares.
const SHORTEST_FLAT_LIST: usize = 8;

pub(super) struct Reader {
    asked: Asked,
    most_rows: usize,
    rows: usize,
    row: Row,
    /// The one with the latest row is last.
    open: Vec<Block>,
    last_stray: Option<Stray>,
    last_wording: Option<i64>,
    denials: Denials,
    answers: Answers,
}

impl Reader {
    pub fn new(asked: Asked, most_rows: usize) -> Self {
        Self {
            asked,
            most_rows,
            rows: 0,
            row: Row::default(),
            open: Vec::new(),
            last_stray: None,
            last_wording: None,
            denials: Denials::new(asked.closed),
            answers: Answers::new(asked),
        }
    }

    pub fn finish(mut self) -> Result<Answers, Unreadable> {
        self.close_all()?;
        Ok(self.answers)
    }

    fn close_all(&mut self) -> Result<(), Unreadable> {
        self.open.drain(..).try_for_each(|block| self.answers.add(block))
    }

    fn take_row(&mut self, row: &Row, wording: Option<i64>) -> Result<(), Unreadable> {
        self.rows += 1;
        if self.rows > self.most_rows {
            return Err(Unreadable::TooManyMoves(self.most_rows - 1));
        }
        let own = self
            .open
            .iter()
            .rposition(|block| block.template.is_like(row.template))
            .map(|index| self.open.remove(index));
        let stray = Stray::of(row);
        self.open.iter_mut().for_each(|block| block.pass(wording, Some(stray)));
        let block = match own {
            Some(mut block) if !block.ends_before(row, self.asked.board) => {
                block.push(row);
                block
            }
            _ => {
                let oldest = (self.open.len() == MOST_OPEN_BLOCKS).then(|| self.open.remove(0));
                own.into_iter().chain(oldest).try_for_each(|block| self.answers.add(block))?;
                let before = self.last_stray.filter(|stray| !stray.template.is_like(row.template));
                Block::new(row, before, self.last_wording)
            }
        };
        self.open.push(block);
        self.last_stray = Some(stray);
        Ok(())
    }

    /// `1 1 3 2 5 1`.
    fn is_a_flat_list(&self, row: &Row) -> bool {
        let (pairs, rest) = row.numbers.as_chunks::<2>();
        row.template.could_be_a_grid()
            && row.numbers.len() >= SHORTEST_FLAT_LIST
            && rest.is_empty()
            && 4 * pairs.windows(2).filter(|two| is_a_jump(two[0], two[1])).count()
                >= 3 * pairs.len()
    }
}

impl Sink for Reader {
    fn likeness(&self) -> Likeness {
        Likeness::Squares
    }

    fn take_beginning(&mut self, record: Record) -> Result<(), Unreadable> {
        self.row.extend(record, Fillers::Never);
        if self.row.numbers.len() > 2 * (MOST_MOVES + 1) {
            return Err(Unreadable::TooManyMoves(MOST_MOVES));
        }
        Ok(())
    }

    fn take(&mut self, record: Record) -> Result<(), Unreadable> {
        let mut row = std::mem::take(&mut self.row);
        row.extend(
            record,
            Fillers::InAGrid { columns: self.asked.board.map(|board| board.cols as usize) },
        );
        let has_words = row.template.has_words
            || (record.tokens.iter().any(Token::is_word) && row.numbers.is_empty());
        let wording = has_words.then(|| record.wording());
        if has_words && self.denials.is_one(record) {
            self.close_all()?;
            let title = self
                .last_stray
                .filter(|stray| stray.template.has_words && stray.line + 1 == record.line());
            let named = if row.numbers.is_empty() { title } else { Some(Stray::of(&row)) };
            let start = named
                .filter(|stray| stray.template.width == 2 && !stray.template.has_words_within)
                .map(|stray| stray.head);
            self.answers.deny(Denial { line: record.line(), start });
        } else if row.numbers.is_empty() {
            self.open.iter_mut().for_each(|block| block.pass(wording, None));
        } else if self.is_a_flat_list(&row) {
            let mut square = Row {
                template: Template { width: 2, ..Template::default() },
                numbers: Vec::new(),
                ..row
            };
            for pair in row.numbers.chunks(2) {
                square.numbers.splice(.., pair.iter().copied());
                self.take_row(&square, None)?;
            }
        } else {
            self.take_row(&row, wording)?;
        }
        self.last_wording = wording.or(self.last_wording);
        row.numbers.clear();
        self.row = row;
        Ok(())
    }
}
