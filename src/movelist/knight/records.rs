//! Gathers a file's numbers into records: a line's, or those in one pair of brackets.

use std::ops::Range;

use crate::movelist::tokens::{Context, Sink, Token};
use crate::movelist::{MOST_MOVES, Unreadable};

/// Stands for any negative number: an unvisited square, or a coordinate off the board.
pub(super) const NEGATIVE: u32 = u32::MAX;

/// What came between a record and the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    #[default]
    None,
    Blank,
    Text,
}

/// What the words around a record say of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Setting {
    #[default]
    Plain,
    /// It has words, as in `Step 3: (4, 2)`.
    Labelled,
    /// Its line names the start.
    Start,
    /// Its line is a title, a prompt or a total.
    Heading,
}

#[derive(Clone, Debug)]
pub(super) struct Record {
    pub line: u64,
    /// Where its numbers are in the sheet.
    pub numbers: Range<u32>,
    pub gap: Gap,
    pub setting: Setting,
    /// Whether words stand among its numbers, as in `row 4, column 2`.
    pub is_wordy: bool,
}

/// Numbers and the records that they form.
#[derive(Debug, Default)]
pub(super) struct Table {
    pub numbers: Vec<u32>,
    pub records: Vec<Record>,
}

impl Table {
    pub fn of(&self, record: &Record) -> &[u32] {
        &self.numbers[record.numbers.start as usize..record.numbers.end as usize]
    }

    fn add(&mut self, numbers: &[u32], line: u64, gap: Gap, state: &LineState) {
        let start = self.numbers.len() as u32;
        self.numbers.extend(numbers);
        self.records.push(Record {
            line,
            numbers: start..self.numbers.len() as u32,
            gap,
            setting: state.setting,
            is_wordy: state.is_wordy,
        });
    }
}

/// All that a file says about a knight.
#[derive(Debug, Default)]
pub(super) struct Sheet {
    pub plain: Table,
    /// Squares in chess notation, each a record of its file and its rank, from 1.
    pub chess: Table,
    /// A line that says there is no tour.
    pub denial: Option<u64>,
    /// The numbers since the last record.
    loose: Vec<u32>,
    /// For each open bracket: how many numbers were loose, and whether it ended its line.
    brackets: Vec<(usize, bool)>,
    gap: Gap,
    line: LineState,
}

#[derive(Debug, Default)]
struct LineState {
    setting: Setting,
    /// A letter that a rank may follow.
    file: Option<u32>,
    is_wordy: bool,
    is_prompt: bool,
    after_colon: bool,
    has_words: bool,
    has_negation: bool,
    has_topic: bool,
    /// How many records each table had when the line began.
    first_records: [usize; 2],
    just_opened: bool,
    after_number: bool,
}

impl Sheet {
    fn word(&mut self, word: &str) {
        let line = &mut self.line;
        let setting = match word {
            "start" | "starting" | "initial" | "inicio" | "inicial" | "salida" | "origen"
            | "begin" | "empezando" => Setting::Start,
            "board" | "tablero" | "size" | "tamano" | "total" | "time" | "tiempo" | "enter"
            | "introduce" | "introduzca" | "ingrese" | "ingresa" | "tour" | "recorrido"
            | "solution" | "solucion" | "solutions" | "soluciones" | "found" | "moves"
            | "steps" | "movimientos" | "pasos" | "squares" | "casillas" | "end" | "final"
            | "last" | "tried" | "seconds" | "segundos" | "rows" | "filas" => Setting::Heading,
            _ => Setting::Labelled,
        };
        line.is_wordy |= !self.loose.is_empty();
        // What follows a prompt on its line is the program's next output.
        if line.is_prompt && line.after_colon && line.setting == Setting::Heading {
            (line.setting, line.is_prompt) = (Setting::Plain, false);
        }
        line.is_prompt |=
            matches!(word, "enter" | "introduce" | "introduzca" | "ingrese" | "ingresa");
        line.setting = match (line.setting, setting) {
            (Setting::Start, _) | (_, Setting::Start) => Setting::Start,
            (before, _) => before.max(setting),
        };
        line.has_words = true;
        let is_final = matches!(word, "impossible" | "imposible" | "unsolvable");
        line.has_negation |=
            is_final || matches!(word, "no" | "not" | "sin" | "doesn" | "cannot" | "none");
        line.has_topic |= is_final
            || ["solu", "tour", "recorrido", "path", "camino", "pos", "exist"]
                .iter()
                .any(|stem| word.starts_with(stem));
        // A piece's letter may come first: Nf3, or Cf3 in Spanish.
        line.file = match *word.as_bytes() {
            [b'x'] if line.after_number => None,
            [file @ b'a'..=b'z'] | [b'n' | b'c' | b'k', file @ b'a'..=b'z'] => {
                Some((file - b'a' + 1).into())
            }
            _ => None,
        };
    }

    fn number(&mut self, number: u32, context: &Context) {
        match self.line.file.filter(|_| context.glued) {
            Some(file) => {
                let gap = std::mem::take(&mut self.gap);
                self.chess.add(&[file, number], context.line, gap, &self.line);
            }
            None => self.loose.push(number),
        }
    }

    /// What comes before a colon is a label or a prompt, unless it is a field of an object.
    fn colon(&mut self) {
        self.line.after_colon = true;
        if self.brackets.is_empty() {
            self.loose.clear();
            self.line.is_wordy = false;
        }
    }

    fn close(&mut self, context: &Context) {
        match self.brackets.pop() {
            Some((start, _)) if self.loose.len() >= start + 2 => self.add_loose(start, context),
            Some(_) => {}
            None => self.drop_line_number(),
        }
    }

    fn drop_line_number(&mut self) {
        if self.loose.len() == 1 && self.brackets.is_empty() {
            self.loose.clear();
        }
    }

    fn add_loose(&mut self, start: usize, context: &Context) {
        let gap = std::mem::take(&mut self.gap);
        self.plain.add(&self.loose[start..], context.line, gap, &self.line);
        self.loose.clear();
        // Only the innermost brackets hold a record.
        self.brackets.iter_mut().for_each(|(start, _)| *start = usize::MAX / 2);
    }

    fn end_line(&mut self, context: &Context) {
        if let Some((_, is_block)) = self.brackets.last_mut() {
            *is_block |= self.line.just_opened;
        }
        self.brackets.retain(|&(_, is_block)| is_block);
        let [plain, chess] = self.line.first_records;
        let has_records = self.plain.records.len() > plain || self.chess.records.len() > chess;
        if self.brackets.is_empty() {
            if !has_records && !self.loose.is_empty() {
                self.add_loose(0, context);
            } else if !has_records && self.line.has_words {
                self.gap = Gap::Text;
            } else if context.text.is_empty() {
                self.gap = self.gap.max(Gap::Blank);
            }
            self.loose.clear();
        }
        // A heading names one square at most; a longer list after it is data.
        for records in [&mut self.plain.records[plain..], &mut self.chess.records[chess..]] {
            if records.len() > 2 {
                records.iter_mut().for_each(|it| it.setting = it.setting.min(Setting::Labelled));
            }
        }
        if self.line.has_negation && self.line.has_topic {
            self.denial.get_or_insert(context.line);
        }
        let first_records = [self.plain.records.len(), self.chess.records.len()];
        self.line = LineState { first_records, ..LineState::default() };
    }
}

impl Sink for Sheet {
    fn take(&mut self, token: Token, context: &Context) -> Result<(), Unreadable> {
        match token {
            Token::Word(word) => self.word(word),
            Token::Number(number) => self.number(number.min((NEGATIVE - 1).into()) as u32, context),
            Token::Negative => self.loose.push(NEGATIVE),
            Token::Colon => self.colon(),
            Token::Dot => self.drop_line_number(),
            Token::Open(_) if self.brackets.len() < 32 => {
                self.brackets.push((self.loose.len(), false))
            }
            Token::Close => self.close(context),
            Token::EndOfLine => self.end_line(context),
            Token::Measure => self.word("measure"),
            Token::Open(_) | Token::Arrow => {}
        }
        self.line.just_opened = matches!(token, Token::Open(_));
        self.line.after_number = matches!(token, Token::Number(_));
        self.line.file = self.line.file.filter(|_| matches!(token, Token::Word(_)));
        // Room for the longest list with a line number on every square, and some headings.
        let records = self.plain.records.len() + self.chess.records.len();
        let numbers = self.plain.numbers.len() + self.loose.len();
        match records > MOST_MOVES + 1000 || numbers > 3 * MOST_MOVES + 1000 {
            true => Err(Unreadable::TooManyMoves),
            false => Ok(()),
        }
    }
}
