//! Finds the moves in a file, and judges none of them.
//!
//! A program prints from a few format strings. So the first records, the `sample`, are sorted by their
//! templates. The values in a template's slots show which `columns` are pegs, and which templates are the
//! `forms` of moves. With the pegs' `names`, those make the file's `layout`, by which every record is read.
//! What is in no form is one of the `other_lines`, and may be in doubt.

mod columns;
mod forms;
mod layout;
mod names;
mod other_lines;
mod regroup;
mod sample;
mod words;

use std::io::Read;

pub use layout::Layout;
pub use names::{Ground, NameIndex, Names, Naming};

use super::scan::{self, Likeness, Record, Token};
use super::{LineNumber, Pattern, Quote, Summary, Unreadable};
use crate::setup::HanoiSetup;
use sample::Sample;

/// What a record was found to be.
#[derive(Clone, Debug)]
pub enum Entry {
    Move(WrittenMove),
    Gap(Gap),
    Doubtful(Box<DoubtfulLine>),
}

impl Entry {
    fn is_taken_for_a_move(&self) -> bool {
        match self {
            Self::Move(_) => true,
            Self::Gap(_) => false,
            Self::Doubtful(line) => line.leaning == Leaning::Move,
        }
    }
}

/// A move as the file has it.
#[derive(Clone, Copy, Debug)]
pub struct WrittenMove {
    pub line: LineNumber,
    pub from: NameIndex,
    pub to: NameIndex,
    pub disc: Option<DiscNumber>,
}

/// The number that comes with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiscNumber {
    pub value: i16,
    /// Whether a word calls it a disc.
    pub is_named: bool,
}

/// A line that does not come between most moves, and so may part two runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    Break,
    /// It is like one of the lines before the first move.
    Title,
}

/// A line that may be a move, and may be other text.
#[derive(Clone, Debug)]
pub struct DoubtfulLine {
    pub quote: Quote,
    /// `None` if it is too damaged to say which move.
    pub as_a_move: Option<WrittenMove>,
    pub leaning: Leaning,
}

/// Which of the two a doubtful line looks more like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaning {
    /// It is a whole move after words that could be a prompt.
    Move,
    /// It is a whole move from the start to the goal, among words that could be a title.
    Title,
    /// It is a sentence that names pegs.
    Text,
    Neither,
}

/// What takes the entries of a file.
pub trait Listener {
    /// Comes first, with the entries that the layout was found from.
    fn begin(&mut self, layout: &Layout, entries: &[Entry]);

    fn add(&mut self, entry: Entry) -> Result<(), Unreadable>;

    /// A count that grows for as long as more moves are worth reading.
    fn moves_found(&self) -> u64;

    fn has_had_enough(&self) -> bool;
}

/// Hands the entries of a file to the listener. There is no layout if the file has no moves.
pub fn read(
    input: impl Read,
    pattern: Option<&Pattern>,
    setup: HanoiSetup,
    listener: &mut impl Listener,
) -> Result<(Result<Option<Layout>, Unreadable>, Summary), Unreadable> {
    let is_by_pattern = pattern.is_some();
    let mut reader = Reader {
        setup,
        is_by_pattern,
        has_had_a_prompt: is_by_pattern,
        sample: Sample::default(),
        layout: None,
        listener,
    };
    let summary = scan::scan(input, pattern, &mut reader)?;
    Ok((reader.study_the_sample().map(|()| reader.layout), summary))
}

/// Gathers a sample until it knows the file's layout, and from then on passes each record on as it comes.
struct Reader<'a, L> {
    setup: HanoiSetup,
    is_by_pattern: bool,
    has_had_a_prompt: bool,
    sample: Sample,
    layout: Option<Layout>,
    listener: &'a mut L,
}

impl<L: Listener> Reader<'_, L> {
    /// A sample with no moves is dropped, and the next may have some.
    fn study_the_sample(&mut self) -> Result<(), Unreadable> {
        let sample = std::mem::take(&mut self.sample);
        let layout = if self.is_by_pattern {
            Layout::of_matches(&sample, self.setup)
        } else {
            Layout::of(&sample, self.setup)?
        };
        let Some(layout) = layout.map(|layout| self.layout.insert(layout)) else { return Ok(()) };
        let entries = Vec::from_iter(sample.records().flat_map(|record| layout.entries(record)));
        self.listener.begin(layout, &entries);
        entries.into_iter().try_for_each(|entry| self.listener.add(entry))
    }
}

impl<L: Listener> scan::Reader for Reader<'_, L> {
    type Known = WrittenMove;

    fn likeness(&self) -> Likeness {
        Likeness::Pegs {
            names: self.setup.rules.pegs().len(),
            has_one_disc: self.setup.start.discs() == 1,
        }
    }

    fn regroup(&self, text: &[u8], tokens: &mut Vec<Token>) {
        regroup::regroup(text, tokens, self.setup.rules.pegs().len());
    }

    fn recognise(&mut self, line: Record) -> Option<WrittenMove> {
        self.layout.as_mut()?.plain_move(line.trimmed())
    }

    #[inline]
    fn take_known(&mut self, written: WrittenMove, line: LineNumber) -> Result<bool, Unreadable> {
        self.layout.iter_mut().for_each(|layout| layout.lines_used.add(line, line));
        self.listener.add(Entry::Move(WrittenMove { line, ..written })).map(|()| true)
    }

    fn take(&mut self, record: Record) -> Result<(), Unreadable> {
        if let Some(layout) = &mut self.layout {
            return layout.entries(record.trimmed()).try_for_each(|entry| self.listener.add(entry));
        }
        // What follows the first prompt is a record of its own, so that it is in the template of its fellows.
        let prompt = if self.has_had_a_prompt { None } else { words::length_of_a_prompt(record) };
        self.has_had_a_prompt |= prompt.is_some();
        let (prompt, rest) =
            record.tokens.split_at(prompt.filter(|&it| it < record.tokens.len()).unwrap_or(0));
        for tokens in Some(prompt).filter(|it| !it.is_empty()).into_iter().chain([rest]) {
            self.sample.add(Record { tokens, ..record }.trimmed());
        }
        if self.sample.is_full() { self.study_the_sample() } else { Ok(()) }
    }

    fn take_match(&mut self, groups: Record) -> Result<bool, Unreadable> {
        let is_a_move = groups.tokens.get(2).is_none_or(Token::is_number);
        self.take(groups).map(|()| is_a_move)
    }

    fn moves_found(&self) -> u64 {
        self.listener.moves_found()
    }

    fn has_had_enough(&self) -> bool {
        self.listener.has_had_enough()
    }
}
