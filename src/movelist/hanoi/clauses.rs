//! Cuts a stream of tokens into clauses: a line, or what one pair of brackets holds.

use super::phrases::{Clause, Item, Mention};
use super::words::{Name, Part, part_of};
use crate::movelist::Unreadable;
use crate::movelist::tokens::{Context, Sink, Token};

/// A clause of this many items is read so far and cut, so that a line may be of any length.
const LONGEST_CLAUSE: usize = 256;

/// Brackets deeper than this are not followed.
const DEEPEST: usize = 32;

#[derive(Clone, Copy)]
struct Bracket {
    mark: char,
    /// How many items the clause had when it opened.
    start: usize,
    /// The word that it follows with no space, as a function's name.
    callee: Option<Part>,
    /// Whether it ended its line, as in indented JSON, so that line ends within it mean nothing.
    is_block: bool,
}

pub(super) struct Clauses<F> {
    clause: Clause,
    brackets: Vec<Bracket>,
    just_opened: bool,
    found: F,
}

impl<F: FnMut(Mention) -> Result<(), Unreadable>> Clauses<F> {
    /// Calls `found` with everything that may be a move.
    pub fn new(found: F) -> Self {
        Self { clause: Clause::default(), brackets: Vec::new(), just_opened: false, found }
    }

    /// Reads what an unclosed bracket has left.
    pub fn finish(&mut self) -> Result<(), Unreadable> {
        self.end_clause(&Context::default(), false)
    }

    fn push(&mut self, part: Part, context: &Context) {
        self.clause.items.push(Item::new(part, context));
    }

    fn last_part(&self) -> Option<Part> {
        self.clause.items.last().map(|item| item.part)
    }

    fn names_since(&self, start: usize) -> usize {
        let items = self.clause.items.iter().skip(start);
        items.filter(|item| matches!(item.part, Part::Name(_))).count()
    }

    fn word(&mut self, word: &str, context: &Context) {
        match *word.as_bytes() {
            [from @ b'a'..=b'c', to @ b'a'..=b'c'] => {
                self.push(Part::Name(Name::Letter(from)), context);
                self.push(Part::Name(Name::Letter(to)), context);
            }
            _ => part_of(word).into_iter().for_each(|part| self.push(part, context)),
        }
    }

    /// `d1` is a disc, and `t1` or `p1` a peg.
    fn number(&mut self, number: u64, context: &Context) {
        if let (true, Some(prefix)) = (context.glued, self.clause.items.last_mut()) {
            prefix.part = match prefix.part {
                Part::Name(Name::Letter(b'd')) => Part::DiscWord,
                Part::Name(Name::Letter(b't' | b'p')) => Part::Noun,
                other => other,
            };
        }
        self.push(Part::Name(Name::Number(number)), context);
    }

    fn open(&mut self, mark: char, context: &Context) -> Result<(), Unreadable> {
        // In JSON, the fields before a list of moves are not part of its first move.
        if self.last_part() == Some(Part::Colon) && self.clause.has_heading() {
            self.end_clause(context, false)?;
        }
        if self.brackets.len() < DEEPEST {
            let callee = self.last_part().filter(|_| context.glued && mark == '(');
            let start = self.clause.items.len();
            self.brackets.push(Bracket { mark, start, callee, is_block: false });
        }
        Ok(())
    }

    fn close(&mut self, context: &Context) -> Result<(), Unreadable> {
        let Some(bracket) = self.brackets.pop() else {
            self.drop_line_number();
            return Ok(());
        };
        if self.just_opened {
            // Empty brackets are an empty peg, so the names around them are labels.
            self.push(Part::Other, context);
        }
        let names = self.names_since(bracket.start);
        let is_call_trace = match bracket.callee {
            Some(Part::Heading) => true,
            Some(Part::Other | Part::Noun | Part::Name(_)) => names >= 3,
            Some(Part::Verb | Part::DiscWord) => names >= 4,
            _ => false,
        };
        if is_call_trace {
            self.clause.items.truncate(bracket.start.saturating_sub(1));
        } else if names >= 2 {
            self.end_clause(context, false)?;
        }
        Ok(())
    }

    /// The number of `1.` or `1)` at the start of a line.
    fn drop_line_number(&mut self) {
        if let [Item { part: Part::Name(Name::Number(_)), .. }] = self.clause.items[..] {
            self.clause.items.clear();
        }
    }

    fn end_line(&mut self, context: &Context) -> Result<(), Unreadable> {
        if let Some(bracket) = self.brackets.last_mut() {
            bracket.is_block |= self.just_opened;
        }
        let on_this_line = self.clause.items.partition_point(|item| item.line < context.line);
        match self.brackets.last() {
            Some(Bracket { is_block: true, mark: '{', .. }) if on_this_line > 0 => return Ok(()),
            Some(Bracket { is_block: true, .. }) if self.names_since(on_this_line) < 2 => {
                return Ok(());
            }
            _ => self.brackets.retain(|bracket| bracket.is_block),
        }
        self.end_clause(context, false)?;
        self.clause.follows_heading = false;
        Ok(())
    }

    fn end_clause(&mut self, context: &Context, is_cut: bool) -> Result<(), Unreadable> {
        self.brackets.iter_mut().for_each(|open| (open.start, open.callee) = (0, None));
        self.clause.read(is_cut, &context.text, &mut self.found)
    }
}

impl<F: FnMut(Mention) -> Result<(), Unreadable>> Sink for Clauses<F> {
    fn take(&mut self, token: Token, context: &Context) -> Result<(), Unreadable> {
        match token {
            Token::Word(word) => self.word(word, context),
            Token::Number(number) => self.number(number, context),
            Token::Negative => self.number(u64::MAX, context),
            Token::Measure => self.push(Part::Other, context),
            Token::Arrow => self.push(Part::To, context),
            Token::Colon => self.push(Part::Colon, context),
            Token::Dot => self.drop_line_number(),
            Token::Open(mark) => self.open(mark, context)?,
            Token::Close => self.close(context)?,
            Token::EndOfLine => self.end_line(context)?,
        }
        self.just_opened = matches!(token, Token::Open(_));
        if self.clause.items.len() >= LONGEST_CLAUSE {
            self.end_clause(context, true)?;
        }
        Ok(())
    }
}
