//! The first records of a file, sorted by their templates.

use rustc_hash::{FxHashMap, FxHashSet};

use super::words::{Meaning, meaning};
use crate::movelist::tokens::{Kind, Record, Token, mixed};

/// Enough to hold several runs, with traces, and little enough to judge in many ways.
const MOST_TOKENS: usize = 1 << 16;

/// A word with more values than the most pegs and a stray one is no peg.
const MOST_NAMES: usize = 7;

/// Records, with copies of their text.
#[derive(Default)]
pub(super) struct Sample {
    records: Vec<(Vec<u8>, Vec<Token>)>,
    tokens: usize,
}

/// The records that one format string wrote.
pub(super) struct Template<'a> {
    pub key: i64,
    pub rows: Vec<Record<'a>>,
    /// The place of each row in the sample.
    pub places: Vec<usize>,
}

/// Tells a template's slots from its fixed parts. Numbers and letters are always slots.
#[derive(Default)]
pub(super) struct Slots {
    words: FxHashSet<i64>,
}

impl Slots {
    #[inline]
    pub fn has(&self, token: &Token) -> bool {
        match token.kind {
            Kind::Number | Kind::Letter => true,
            Kind::Word => !self.words.is_empty() && self.words.contains(&token.value),
            _ => false,
        }
    }

    /// What a token adds to its template.
    #[inline]
    pub fn shape(&self, token: &Token) -> i64 {
        match token.kind {
            Kind::Number => 1,
            Kind::Arrow => 2,
            Kind::BackArrow => 3,
            _ if self.has(token) => 4,
            _ => token.value,
        }
    }

    #[inline]
    pub fn key(&self, record: Record) -> i64 {
        record.tokens.iter().fold(0, |hash, token| mixed(hash, self.shape(token)))
    }
}

impl Sample {
    pub fn add(&mut self, record: Record) {
        let start = record.tokens.first().map_or(0, |first| first.start);
        let end = record.tokens.last().map_or(0, |last| last.end);
        let moved =
            |token: &Token| Token { start: token.start - start, end: token.end - start, ..*token };
        let text = record.text[start as usize..end as usize].to_vec();
        self.records.push((text, record.tokens.iter().map(moved).collect()));
        self.tokens += record.tokens.len() + 1;
    }

    pub fn is_full(&self) -> bool {
        self.tokens >= MOST_TOKENS
    }

    pub fn get(&self, place: usize) -> Record<'_> {
        let (text, tokens) = &self.records[place];
        Record { text, tokens }
    }

    pub fn records(&self) -> impl Iterator<Item = Record<'_>> {
        (0..self.records.len()).map(|place| self.get(place))
    }

    /// In the order in which they first appear.
    pub fn templates(&self, key: impl Fn(Record) -> i64) -> Vec<Template<'_>> {
        let mut templates = Vec::new();
        let mut indices = FxHashMap::default();
        for (place, record) in self.records().enumerate() {
            let key = key(record);
            let index = *indices.entry((key, record.tokens.len())).or_insert(templates.len());
            if index == templates.len() {
                templates.push(Template { key, rows: Vec::new(), places: Vec::new() });
            }
            templates[index].rows.push(record);
            templates[index].places.push(place);
        }
        templates
    }

    /// A word is a slot if it is a known name of a peg, or if it is one of a few that take turns in two
    /// places of otherwise like records.
    pub fn slots(&self) -> Slots {
        let shape = |token: &Token| if token.is_word() { 0 } else { Slots::default().shape(token) };
        let mut words = FxHashSet::default();
        for like in self.templates(|record| {
            record.tokens.iter().fold(0, |hash, token| mixed(hash, shape(token)))
        }) {
            let model = like.rows[0];
            let places = (0..model.tokens.len()).filter(|&place| model.tokens[place].is_word());
            let columns: Vec<_> = places
                .map(|place| like.distinct(place))
                .filter(|values| values.len() <= MOST_NAMES)
                .collect();
            let mut columns_with = FxHashMap::<i64, usize>::default();
            for (_, token) in columns.iter().filter(|values| values.len() > 1).flatten() {
                *columns_with.entry(token.value).or_default() += 1;
            }
            for values in &columns {
                let is_shared = |(_, token): &(Record, Token)| {
                    columns_with.get(&token.value).is_some_and(|&count| count > 1)
                };
                let takes_turns = values.len() > 1 && values.iter().any(is_shared);
                for (record, token) in values {
                    match meaning(*record, token) {
                        Some(Meaning::Side(_) | Meaning::Role(_)) => _ = words.insert(token.value),
                        None if takes_turns && token.kind == Kind::Word => {
                            _ = words.insert(token.value)
                        }
                        _ => {}
                    }
                }
            }
        }
        Slots { words }
    }
}

impl<'a> Template<'a> {
    pub fn values(&self, place: usize) -> impl Iterator<Item = i64> + Clone {
        self.rows.iter().map(move |row| row.tokens[place].value)
    }

    pub fn is_constant(&self, place: usize) -> bool {
        self.values(place).all(|value| value == self.rows[0].tokens[place].value)
    }

    /// The different tokens at a place, up to one more than could be pegs.
    fn distinct(&self, place: usize) -> Vec<(Record<'a>, Token)> {
        let mut found: Vec<(Record, Token)> = Vec::new();
        for &row in &self.rows {
            if found.len() <= MOST_NAMES
                && found.iter().all(|(_, token)| token.value != row.tokens[place].value)
            {
                found.push((row, row.tokens[place]));
            }
        }
        found
    }
}
