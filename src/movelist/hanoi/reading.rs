//! How the records of one file are read: what each is, once its templates are known.

use rustc_hash::{FxHashMap, FxHashSet};

use super::columns::Columns;
use super::forms::{Form, Forms};
use super::names::{NameIndex, Names, Naming};
use super::sample::{Sample, Slots};
use super::strays::{Stray, Strays};
use crate::movelist::fingerprint::{COUNTER_DIGITS, Fingerprint, Memory};
use crate::movelist::lines::LineCount;
use crate::movelist::tokens::Record;
use crate::movelist::{LineNumber, Quote, Unreadable};
use crate::setup::HanoiSetup;

/// The wordings of a blank line and of a lone number, which no hash of words is likely to equal.
const BLANK: i64 = 1;
const ONE_NUMBER: i64 = 2;

/// What came between a move and the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    /// Nothing, or what comes between most moves.
    #[default]
    Usual,
    Break,
    /// A line like one of those before the first move.
    Title,
}

/// Whether a move could be something else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Certainty {
    Sure,
    /// It has other words on its line, and it names the start and the goal.
    OrTitle,
    /// Likewise, and one of them is a word of titles and totals.
    OrTotal,
}

/// The number that comes with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct DiscNumber {
    pub value: i16,
    /// Whether a word calls it a disc.
    pub is_named: bool,
}

/// A move as the file has it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mention {
    pub line: LineNumber,
    pub from: NameIndex,
    pub to: NameIndex,
    pub disc: Option<DiscNumber>,
    pub certainty: Certainty,
    pub gap: Gap,
}

/// What a judge has to hear of.
#[derive(Clone, Debug)]
pub(super) enum Entry {
    Move(Mention),
    /// A line that is a title or a total if it stands outside a run, and might be a move if it does not.
    Suspect(Box<Quote>),
}

pub(super) struct Reading {
    pub names: Names,
    /// Whether the file says which peg of a move is the source.
    pub is_directed: bool,
    pub lines_used: LineCount,
    /// The last move that could be a title or a total.
    pub last_doubtful: Option<Quote>,
    slots: Slots,
    memory: Memory<Mention>,
    /// By the key of their template.
    moves: Vec<(i64, Columns)>,
    traces: FxHashSet<i64>,
    strays: Strays,
    /// The wordings of the lines before the first move, and of those between most moves.
    titles: FxHashSet<i64>,
    usual: FxHashSet<i64>,
    /// A first row such as `3 7`, which may give the discs and the moves.
    counts_line: Option<LineNumber>,
    gap: Gap,
}

impl Reading {
    /// `None` if the sample has no moves.
    pub fn of(sample: &Sample, setup: HanoiSetup) -> Result<Option<Self>, Unreadable> {
        let slots = sample.slots();
        let templates = sample.templates(|record| slots.key(record));
        let Some(Forms { moves, traces }) =
            Forms::of(sample, &templates, &slots, setup.rules.pegs().len())?
        else {
            return Ok(None);
        };
        let mut pegs = Vec::new();
        for Form { template, columns, .. } in &moves {
            for &row in &template.rows {
                pegs.extend([columns.from, columns.to].map(|place| (row, &row.tokens[place])));
            }
        }
        let mut names = Names::default();
        let namings = names.namings(&pegs, setup);
        if namings.is_empty() {
            return Ok(None);
        }
        let places: FxHashSet<usize> =
            moves.iter().flat_map(|form| form.template.places.iter().copied()).collect();
        let (titles, usual) = wordings(sample, &places);
        let main = &moves[0];
        let gives_counts = match main.model().tokens {
            [discs, moves] => {
                main.is_bare()
                    && (1..63).contains(&discs.value)
                    && moves.value == (1 << discs.value) - 1
            }
            _ => false,
        };
        Ok(Some(Self {
            strays: Strays::new(&moves, &traces, &slots, namings, setup),
            names,
            is_directed: main.columns.is_directed,
            lines_used: LineCount::default(),
            last_doubtful: None,
            counts_line: gives_counts.then(|| main.model().line()),
            moves: moves.iter().map(|form| (form.template.key, form.columns)).collect(),
            traces: traces.iter().map(|form| form.template.key).collect(),
            slots,
            memory: Memory::new(),
            titles,
            usual,
            gap: Gap::Usual,
        }))
    }

    /// The ways to read the names that are still open, the usual one first.
    pub fn namings(&self) -> &[Naming] {
        &self.strays.namings
    }

    pub fn settle_on(&mut self, naming: Naming) {
        self.strays.namings = vec![naming];
    }

    /// Reads the sample from its beginning.
    pub fn entries(&mut self, sample: &Sample) -> Result<Vec<Entry>, Unreadable> {
        self.lines_used = LineCount::default();
        self.gap = Gap::Usual;
        sample.records().filter_map(|record| self.entry(record).transpose()).collect()
    }

    /// The move, if the record is in one of the templates of moves.
    #[inline]
    pub fn plain_move(&mut self, record: Record, print: Option<Fingerprint>) -> Option<Mention> {
        let key = self.slots.key(record);
        let &(_, columns) = self.moves.iter().find(|(known, _)| *known == key)?;
        let is_counts = self.counts_line == Some(record.line());
        let mention = self.mention(
            record,
            columns,
            if is_counts { Certainty::OrTotal } else { Certainty::Sure },
        )?;
        let is_left_out = |place: usize| {
            record.tokens[place].is_number()
                && record.bytes_of(&record.tokens[place]).len() >= COUNTER_DIGITS
        };
        if let Some(print) = print
            && ![columns.from, columns.to].into_iter().chain(columns.disc).any(is_left_out)
        {
            self.memory.remember(print, mention);
        }
        Some(mention)
    }

    /// The move, if a line like this has been read before.
    #[inline]
    pub fn known_move(&mut self, print: Fingerprint, line: LineNumber) -> Option<Mention> {
        let mention = self.memory.recall(print)?;
        self.lines_used.add(line, line);
        Some(Mention { line, gap: std::mem::take(&mut self.gap), ..mention })
    }

    pub fn entry(&mut self, record: Record) -> Result<Option<Entry>, Unreadable> {
        if let Some(mention) = self.plain_move(record, None) {
            return Ok(Some(Entry::Move(mention)));
        }
        if self.traces.contains(&self.slots.key(record)) {
            return Ok(None);
        }
        let wording = wording(record);
        let is_usual = self.usual.contains(&wording);
        let is_a_title = !is_usual && wording != BLANK && self.titles.contains(&wording);
        if !is_usual {
            self.gap = self.gap.max(if is_a_title { Gap::Title } else { Gap::Break });
        }
        match self.strays.classify(record, &self.slots, &self.names, is_usual) {
            Stray::Harmless => Ok(None),
            Stray::Suspect if is_a_title && record.wording() != 0 && self.lines_used.count > 0 => {
                Ok(None)
            }
            Stray::Suspect => Ok(Some(Entry::Suspect(record.quote().into()))),
            Stray::Unclear => Err(Unreadable::Unclear(record.quote())),
            Stray::Move { form, start, certainty } => {
                if certainty != Certainty::Sure {
                    self.last_doubtful = Some(record.quote());
                }
                let part = Record { tokens: &record.tokens[start..], ..record };
                Ok(self.mention(part, self.moves[form].1, certainty).map(Entry::Move))
            }
        }
    }

    #[inline]
    fn mention(
        &mut self,
        record: Record,
        columns: Columns,
        certainty: Certainty,
    ) -> Option<Mention> {
        let from = record.tokens.get(columns.from)?;
        let to = record.tokens.get(columns.to)?;
        let disc =
            columns.disc.and_then(|place| record.tokens.get(place)).map(|token| DiscNumber {
                value: token.value.clamp(i16::MIN.into(), i16::MAX.into()) as i16,
                is_named: columns.is_disc_named,
            });
        self.lines_used.add(record.line(), record.last_line());
        Some(Mention {
            line: from.line,
            from: self.names.add(record, from),
            to: self.names.add(record, to),
            disc,
            certainty,
            gap: std::mem::take(&mut self.gap),
        })
    }
}

fn wording(record: Record) -> i64 {
    match record.tokens {
        [] => BLANK,
        [only] if only.is_number() => ONE_NUMBER,
        _ => record.wording(),
    }
}

/// The wordings that come before the first move, and those that come between most moves.
fn wordings(
    sample: &Sample,
    places_of_moves: &FxHashSet<usize>,
) -> (FxHashSet<i64>, FxHashSet<i64>) {
    let mut gaps = vec![FxHashSet::default()];
    for (place, record) in sample.records().enumerate() {
        if places_of_moves.contains(&place) {
            gaps.push(FxHashSet::default());
        } else if let Some(gap) = gaps.last_mut() {
            gap.insert(wording(record));
        }
    }
    let titles = gaps.remove(0);
    let mut counts = FxHashMap::<i64, usize>::default();
    gaps.iter().flatten().for_each(|&wording| *counts.entry(wording).or_default() += 1);
    let usual = counts
        .into_iter()
        .filter(|&(_, count)| 2 * count > gaps.len() && count > 1)
        .map(|(wording, _)| wording);
    (titles, usual.collect())
}
