//! A file of any length into records, in constant memory.

use std::io::Read;

use super::fingerprint::Fingerprint;
use super::more_pegs;
use super::repeats::{Likeness, Splitter};
use super::source::Source;
use super::tokens::{Lexeme, Record, Token, lexeme};
use super::{LineNumber, Quote, Unreadable};

/// In bytes.
const LONGEST_TOKEN: usize = 4096;

/// A longer line is handed over in parts.
const MOST_TOKENS_HELD: usize = 1 << 16;
const MOST_BYTES_HELD: usize = 1 << 20;

/// How far past a token's end the text has to be looked at, to know that it ends there.
const LOOKAHEAD: usize = 8;

/// What takes the records of a file.
pub(super) trait Sink {
    /// How the like parts of a line may differ.
    fn likeness(&self) -> Likeness;

    /// Takes a line if it knows at a glance that the line is one record.
    fn take_at_a_glance(
        &mut self,
        _line: Record,
        _print: Option<Fingerprint>,
    ) -> Result<bool, Unreadable> {
        Ok(false)
    }

    /// Takes a line if it remembers one that it took at a glance, with the same fingerprint.
    fn take_again(&mut self, _print: Fingerprint, _line: LineNumber) -> Result<bool, Unreadable> {
        Ok(false)
    }

    fn take(&mut self, record: Record) -> Result<(), Unreadable>;

    /// Takes the beginning of a record that is too long to hold.
    fn take_beginning(&mut self, record: Record) -> Result<(), Unreadable> {
        self.take(record)
    }

    fn has_had_enough(&self) -> bool {
        false
    }
}

/// What there is to say of a file as a whole.
pub(super) struct Extent {
    /// Those that are not blank.
    pub lines: u64,
    pub opening: Option<Quote>,
}

impl Extent {
    /// The reason, if no move was found.
    pub fn without_moves(self) -> Unreadable {
        self.opening.map_or(Unreadable::Empty, Unreadable::NoMoves)
    }
}

/// Counts the lines that some records take up, which come in order.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct LineCount {
    pub count: u64,
    last: LineNumber,
}

impl LineCount {
    #[inline]
    pub fn add(&mut self, first: LineNumber, last: LineNumber) {
        self.count += (last + 1).saturating_sub(first.max(self.last + 1));
        self.last = last;
    }
}

struct Scanner<'a, S> {
    sink: &'a mut S,
    splitter: Splitter,
    /// How many pegs there are, if more than three.
    more_pegs: Option<usize>,
    text: Vec<u8>,
    /// Those not yet handed over.
    tokens: Vec<Token>,
    /// How many of them are of earlier lines: an opening bracket, and fields of a line each.
    carried: usize,
    line: LineNumber,
    /// That of this line, and where it ends.
    print: Option<(Fingerprint, usize)>,
    extent: Extent,
}

pub(super) fn scan(input: impl Read, sink: &mut impl Sink) -> Result<Extent, Unreadable> {
    let mut source = Source::new(input);
    let mut scanner = Scanner {
        splitter: Splitter::new(sink.likeness()),
        more_pegs: match sink.likeness() {
            Likeness::Pegs(pegs @ 4..) => Some(pegs),
            _ => None,
        },
        sink,
        text: Vec::new(),
        tokens: Vec::new(),
        carried: 0,
        line: 1,
        print: None,
        extent: Extent { lines: 0, opening: None },
    };
    let mut cursor = 0;
    loop {
        let has_more = source.read_into(&mut scanner.text)?;
        if !has_more {
            scanner.text.push(b'\n');
        }
        cursor = scanner.scan_from(cursor, if has_more { LOOKAHEAD } else { 0 })?;
        if scanner.sink.has_had_enough() {
            return Ok(scanner.extent);
        }
        if !has_more {
            scanner.hand_over(scanner.tokens.len())?;
            return Ok(scanner.extent);
        }
        cursor -= scanner.forget_before(cursor)?;
    }
}

impl<S: Sink> Scanner<'_, S> {
    /// Goes on to within `margin` of the end of the text, and returns where it stopped.
    fn scan_from(&mut self, mut cursor: usize, margin: usize) -> Result<usize, Unreadable> {
        while cursor < self.text.len() {
            let special =
                self.more_pegs.and_then(|pegs| more_pegs::lexeme(&self.text, cursor, pegs));
            let (found, mut end) = special.unwrap_or_else(|| lexeme(&self.text, cursor));
            if end - cursor > LONGEST_TOKEN {
                return Err(Unreadable::LongToken(self.line));
            }
            if end + margin > self.text.len() {
                break;
            }
            match found {
                Lexeme::Nothing => {}
                Lexeme::LineEnd => {
                    self.print =
                        self.print.filter(|&(_, line_end)| line_end == end && self.carried == 0);
                    self.end_line()?;
                    end = self.take_known_lines(end)?;
                    if self.sink.has_had_enough() {
                        break;
                    }
                }
                Lexeme::Token(kind, value) => {
                    if self.tokens.len() == MOST_TOKENS_HELD {
                        self.hand_over_a_part()?;
                    }
                    self.tokens.push(Token {
                        kind,
                        value,
                        start: cursor as u32,
                        end: end as u32,
                        line: self.line,
                    });
                }
            }
            cursor = end;
        }
        Ok(cursor)
    }

    /// Returns where the first line that the sink does not remember begins.
    #[inline]
    fn take_known_lines(&mut self, mut cursor: usize) -> Result<usize, Unreadable> {
        self.print = None;
        while self.carried == 0
            && let Some((print, length)) = Fingerprint::of(&self.text[cursor..])
        {
            if !self.sink.take_again(print, self.line)? {
                self.print = Some((print, cursor + length));
                break;
            }
            cursor += length;
            self.line += 1;
            self.extent.lines += 1;
        }
        Ok(cursor)
    }

    /// Drops the text that nothing points into, and returns how long it was.
    fn forget_before(&mut self, cursor: usize) -> Result<usize, Unreadable> {
        if self.text.len() > MOST_BYTES_HELD && !self.tokens.is_empty() {
            self.hand_over_a_part()?;
        }
        // One byte stays, since it tells a sign from a dash.
        let dropped =
            self.tokens.first().map_or(cursor, |first| first.start as usize).saturating_sub(1);
        self.text.drain(..dropped);
        self.print = None;
        for token in &mut self.tokens {
            token.start -= dropped as u32;
            token.end -= dropped as u32;
        }
        Ok(dropped)
    }

    /// JSON that is laid out a field a line has its records between brackets, not between line ends.
    #[inline]
    fn end_line(&mut self) -> Result<(), Unreadable> {
        self.line += 1;
        self.extent.lines += u64::from(self.tokens.len() > self.carried);
        if self.carried > 0 {
            let (before, line) = self.tokens.split_at(self.carried);
            if before.last().is_some_and(|last| last.is_mark("[{,")) && is_a_field(line) {
                self.carried = self.tokens.len();
                return Ok(());
            }
            if !line.first().is_some_and(Token::closes) {
                self.hand_over(self.carried)?;
            }
        }
        match &self.tokens[..] {
            [] => self.sink.take(Record { text: &[], tokens: &[] }),
            [rest @ .., last] if last.is_mark("[{") => {
                self.hand_over(rest.len())?;
                self.carried = 1;
                Ok(())
            }
            all => self.hand_over(all.len()),
        }
    }

    /// Hands over so many tokens, as one record or as several.
    #[inline]
    fn hand_over(&mut self, count: usize) -> Result<(), Unreadable> {
        let line = Record { text: &self.text, tokens: &self.tokens[..count] };
        if count > 0
            && !self.sink.take_at_a_glance(
                line,
                self.print.take().filter(|_| count == self.tokens.len()).map(|(print, _)| print),
            )?
        {
            self.extent.opening.get_or_insert_with(|| line.quote());
            for part in self.splitter.parts(line.tokens) {
                self.sink.take(Record { tokens: &line.tokens[part.clone()], ..line })?;
            }
        }
        self.drop_tokens(count);
        Ok(())
    }

    /// Makes room in a long line. Its last parts stay, so that their pattern is still to be seen.
    fn hand_over_a_part(&mut self) -> Result<(), Unreadable> {
        let line = Record { text: &self.text, tokens: &self.tokens };
        self.extent.opening.get_or_insert_with(|| line.quote());
        let parts = self.splitter.parts(line.tokens);
        let mut count = line.tokens.len();
        if parts.len() == 1 {
            self.sink.take_beginning(line)?;
        } else {
            for part in &parts[..parts.len() / 2] {
                self.sink.take(Record { tokens: &line.tokens[part.clone()], ..line })?;
                count = part.end;
            }
        }
        self.drop_tokens(count);
        Ok(())
    }

    #[inline]
    fn drop_tokens(&mut self, count: usize) {
        self.carried = self.carried.saturating_sub(count);
        if count == self.tokens.len() {
            self.tokens.clear();
        } else {
            self.tokens.drain(..count);
        }
    }
}

/// Whether a line holds one value, with or without a key.
fn is_a_field(line: &[Token]) -> bool {
    let Some((_, before_last)) = line.split_last() else { return false };
    !before_last.iter().any(|token| token.is_mark(","))
        && !line.iter().any(|token| token.opens() || token.closes() || token.is_arrow())
        && line.iter().filter(|token| token.is_number()).count() <= 1
}
