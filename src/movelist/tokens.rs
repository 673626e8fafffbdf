//! Characters into words, numbers and a few marks. Other punctuation only separates.

use std::io::Read;

use super::{Unreadable, decode};

const LONGEST_TOKEN: usize = 4096;

/// How much of a line is kept to be quoted.
const LONGEST_EXCERPT: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// In lower case, without accents. `fromPeg` and `peg1` are two tokens each.
    Word(&'a str),
    Number(u64),
    /// A number with a minus sign.
    Negative,
    /// A decimal, a time of day or a sign of arithmetic, which is never part of a move.
    Measure,
    Arrow,
    /// A colon or a question mark: what ends a label or a prompt.
    Colon,
    Dot,
    Open(char),
    Close,
    EndOfLine,
}

/// Where a token stands.
#[derive(Debug, Default)]
pub(super) struct Context {
    /// From 1.
    pub line: u64,
    /// The start of the line, as far as it has been read.
    pub text: String,
    /// Whether the token touches a word or a number before it.
    pub glued: bool,
    /// Whether a word began with a capital.
    pub capital: bool,
}

/// Something that looks for moves among tokens.
pub(super) trait Sink {
    fn take(&mut self, token: Token, context: &Context) -> Result<(), Unreadable>;
}

/// Feeds all the tokens of `input` to `sink`, and returns the number of lines that are not blank.
pub(super) fn scan(input: impl Read, sink: &mut impl Sink) -> Result<u64, Unreadable> {
    let context = Context { line: 1, ..Context::default() };
    let mut lexer = Lexer { sink, context, run: String::new(), last: ' ', signed: false, lines: 0 };
    decode::each_char(input, |letter| lexer.feed(letter))?;
    lexer.feed('\n')?;
    if lexer.lines == 0 { Err(Unreadable::Empty) } else { Ok(lexer.lines) }
}

struct Lexer<'a, S> {
    sink: &'a mut S,
    context: Context,
    /// The word or number being read.
    run: String,
    last: char,
    /// Whether a minus sign, and not a dash between two things, came just before.
    signed: bool,
    lines: u64,
}

impl<S: Sink> Lexer<'_, S> {
    fn feed(&mut self, letter: char) -> Result<(), Unreadable> {
        let is_indent = letter.is_whitespace() && self.context.text.is_empty();
        if self.context.text.len() < LONGEST_EXCERPT && letter != '\n' && !is_indent {
            self.context.text.push(letter);
        }
        // The `e` after a number was no exponent, but the start of a word, as in `c3e4`.
        if self.run.ends_with('e')
            && self.run.starts_with(|c: char| c.is_ascii_digit())
            && !matches!(letter, '+' | '-')
        {
            self.run.pop();
            self.end_run()?;
            (self.run, self.context.glued) = ("e".into(), true);
        }
        if !self.continues_run(letter) {
            self.end_run()?;
            self.begin(letter)?;
        }
        if letter.is_ascii_digit() || is_letter(letter) || !self.run.is_empty() {
            self.extend_run(letter)?;
        }
        self.last = letter;
        Ok(())
    }

    fn continues_run(&self, letter: char) -> bool {
        match self.run.as_bytes().first() {
            None => false,
            Some(b'0'..=b'9') => {
                letter.is_ascii_digit()
                    || (matches!(letter, '.' | ':') && self.last.is_ascii_digit())
                    || (matches!(letter, 'e' | 'E') && self.last.is_ascii_digit())
                    || (matches!(letter, '+' | '-') && self.run.ends_with('e'))
            }
            Some(_) => is_letter(letter) && !(letter.is_uppercase() && self.last.is_lowercase()),
        }
    }

    fn extend_run(&mut self, letter: char) -> Result<(), Unreadable> {
        match letter.is_ascii() {
            true => self.run.push(letter.to_ascii_lowercase()),
            false => self.run += &deunicode::deunicode_char(letter).unwrap_or("").to_lowercase(),
        }
        match self.run.len() > LONGEST_TOKEN {
            true => Err(Unreadable::LongToken { line: self.context.line }),
            false => Ok(()),
        }
    }

    fn end_run(&mut self) -> Result<(), Unreadable> {
        let (run, signed) = (self.run.as_str(), self.signed);
        let Some(first) = run.bytes().next() else { return Ok(()) };
        if !first.is_ascii_digit() {
            self.sink.take(Token::Word(run), &self.context)?;
        } else {
            let digits = run.trim_end_matches(['.', ':']);
            // A spreadsheet writes 3 as 3.0, and NumPy as 3.000e+00.
            let real = digits.contains(['.', 'e']).then(|| digits.parse::<f64>().ok()).flatten();
            let real = real.filter(|real| real.fract() == 0.0).map(|real| real.to_string());
            let whole = real.as_deref().unwrap_or(digits);
            let number = |text: &str| Token::Number(text.parse().unwrap_or(u64::MAX));
            match whole.split_once(':') {
                // A label and what it labels, as in `1:3`, rather than a time, as in `1:30`.
                Some((label, rest)) if rest.len() == 1 => {
                    for token in [number(label), Token::Colon, number(rest)] {
                        self.sink.take(token, &self.context)?;
                    }
                }
                _ if whole.contains(['.', ':', 'e']) => {
                    self.sink.take(Token::Measure, &self.context)?
                }
                _ if signed => self.sink.take(Token::Negative, &self.context)?,
                _ => self.sink.take(number(whole), &self.context)?,
            }
            if digits.len() < run.len() {
                self.context.glued = true;
                let mark = if run.ends_with('.') { Token::Dot } else { Token::Colon };
                self.sink.take(mark, &self.context)?;
            }
        }
        self.run.clear();
        self.signed = false;
        Ok(())
    }

    /// Takes a character that is not part of the token before it.
    fn begin(&mut self, letter: char) -> Result<(), Unreadable> {
        self.context.glued = self.last.is_alphanumeric();
        self.context.capital = letter.is_uppercase();
        self.signed = match letter {
            '-' | '−' => matches!(self.last, ' ' | '\t' | '\n' | ',' | ';' | '(' | '[' | '|'),
            _ => self.signed && letter.is_ascii_digit(),
        };
        let token = match letter {
            '>' if self.last == '>' => return Ok(()),
            '>' | '→' | '⇒' | '⇨' | '↦' | '⟶' | '⟹' | '➔' | '➜' | '➝' | '➡' | '►' | '▶' => {
                Token::Arrow
            }
            // Not read, and so kept as a word: dropping it would read the move backwards.
            '<' | '←' => Token::Word("<"),
            '^' | '%' => Token::Measure,
            ':' | '?' => Token::Colon,
            '(' | '[' | '{' => Token::Open(letter),
            ')' | ']' | '}' => Token::Close,
            '\n' => return self.end_line(),
            _ => return Ok(()),
        };
        self.sink.take(token, &self.context)
    }

    fn end_line(&mut self) -> Result<(), Unreadable> {
        self.sink.take(Token::EndOfLine, &self.context)?;
        self.lines += u64::from(!self.context.text.is_empty());
        self.context.text.clear();
        self.context.line += 1;
        Ok(())
    }
}

fn is_letter(letter: char) -> bool {
    letter.is_alphabetic() && !matches!(letter, 'º' | 'ª')
}
