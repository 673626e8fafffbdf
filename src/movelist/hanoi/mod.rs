//! Reading and judging a list of Hanoi moves.
//!
//! The first records are a `sample`. Their templates give the `columns` that are pegs, the `forms` that
//! are moves, and the pegs' `names`: together, a `reading`. With the ties settled (`choosing`), the
//! whole file streams past one `judge`, which plays each run as an `attempt`.

mod attempt;
mod causes;
mod choosing;
mod columns;
mod discs;
mod forms;
mod judge;
mod names;
mod reading;
mod sample;
mod strays;
mod verdict;
mod words;

use std::io::Read;

pub use judge::MOVES_READ_AFTER_A_FAULT;
pub use verdict::{Departure, Fault, Finding, Notation, Note, Numbering, Offence, Verdict};

use super::fingerprint::Fingerprint;
use super::lines::{self, Extent, Sink};
use super::repeats::Likeness;
use super::tokens::Record;
use super::{LineNumber, MOST_MOVES, Replay, Unreadable};
use crate::puzzle::hanoi::{MAX_DISCS, Move, Pegs};
use crate::setup::HanoiSetup;
use attempt::Purpose;
use judge::Judge;
use reading::{Entry, Reading};
use sample::Sample;

/// Whether a replay's size is that of its set-up, or is to be found in the file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Size {
    Given,
    FromTheFile,
}

/// The verdict on a list of any length, read in constant memory.
pub fn check(input: impl Read, setup: HanoiSetup) -> Result<Verdict, Unreadable> {
    match Reader::new(setup, false).read(input) {
        Err(Unreadable::Empty | Unreadable::NoMoves(_)) if setup.start == setup.goal => {
            Ok(Verdict {
                setup,
                finding: Finding::Optimal,
                moves: 0,
                moves_lacking: 0,
                departure: None,
                diagnosis: None,
                notation: Notation::usual(),
                notes: Vec::new(),
            })
        }
        read => read.and_then(|(hearing, extent)| Ok(hearing.conclude(extent)?.0)),
    }
}

/// The worst run of a file, up to its first illegal move.
pub fn replay(
    input: impl Read,
    mut setup: HanoiSetup,
    size: Size,
) -> Result<Replay<Pegs, Verdict>, Unreadable> {
    let tried_on = if size == Size::Given { setup } else { setup.with_discs(MAX_DISCS) };
    let (mut hearing, extent) = Reader::new(tried_on, true).read(input)?;
    if size == Size::FromTheFile {
        setup = setup.with_discs(hearing.judge.discs_meant());
    }
    hearing.judge = Judge::new(hearing.judge.choices, setup, Purpose::Replay);
    for entry in hearing.kept.take().unwrap_or_default() {
        hearing.judge.hear(&entry, &hearing.reading.names);
    }
    let (verdict, events) = hearing.conclude(extent)?;
    Ok(Replay { opening: setup.start, events, verdict })
}

/// Gathers a sample until it has a reading, and from then on hears each record as it comes.
struct Reader {
    setup: HanoiSetup,
    keeps_entries: bool,
    sample: Sample,
    hearing: Option<Hearing>,
}

struct Hearing {
    reading: Reading,
    judge: Judge,
    kept: Option<Vec<Entry>>,
}

impl Reader {
    fn new(setup: HanoiSetup, keeps_entries: bool) -> Self {
        Self { setup, keeps_entries, sample: Sample::default(), hearing: None }
    }

    fn read(mut self, input: impl Read) -> Result<(Hearing, Extent), Unreadable> {
        let extent = lines::scan(input, &mut self)?;
        if self.hearing.is_none() {
            self.study_the_sample()?;
        }
        match self.hearing {
            Some(hearing) => Ok((hearing, extent)),
            None => Err(extent.without_moves()),
        }
    }

    /// A sample with no moves is dropped, and the next may have some.
    fn study_the_sample(&mut self) -> Result<(), Unreadable> {
        let sample = std::mem::take(&mut self.sample);
        let Some(mut reading) = Reading::of(&sample, self.setup)? else { return Ok(()) };
        let choosing::Chosen { choices, entries } =
            choosing::choose(&mut reading, &sample, self.setup)?;
        let judge = Judge::new(choices, self.setup, Purpose::Check);
        let hearing = self.hearing.insert(Hearing {
            reading,
            judge,
            kept: self.keeps_entries.then(Vec::new),
        });
        entries.into_iter().try_for_each(|entry| hearing.hear(entry))
    }
}

impl Hearing {
    #[inline]
    fn hear(&mut self, entry: Entry) -> Result<(), Unreadable> {
        self.judge.hear(&entry, &self.reading.names);
        match &mut self.kept {
            Some(kept) if kept.len() == MOST_MOVES => {
                return Err(Unreadable::TooManyMoves(MOST_MOVES));
            }
            Some(kept) => kept.push(entry),
            None => {}
        }
        Ok(())
    }

    fn conclude(self, extent: Extent) -> Result<(Verdict, Vec<Move>), Unreadable> {
        let (mut verdict, events) =
            self.judge.conclude(&self.reading.names, self.reading.last_doubtful)?;

        verdict.notes.push(Note::PassedOver {
            lines: extent.lines.saturating_sub(self.reading.lines_used.count),
        });
        Ok((verdict, events))
    }
}

impl Sink for Reader {
    fn likeness(&self) -> Likeness {
        Likeness::Pegs(self.setup.rules.pegs().len())
    }

    #[inline]
    fn take_at_a_glance(
        &mut self,
        line: Record,
        print: Option<Fingerprint>,
    ) -> Result<bool, Unreadable> {
        let Some(hearing) = &mut self.hearing else { return Ok(false) };
        let Some(mention) = hearing.reading.plain_move(line.trimmed(), print) else {
            return Ok(false);
        };
        hearing.hear(Entry::Move(mention)).map(|()| true)
    }

    #[inline]
    fn take_again(&mut self, print: Fingerprint, line: LineNumber) -> Result<bool, Unreadable> {
        let Some(hearing) = self.hearing.as_mut().filter(|hearing| !hearing.judge.has_had_enough())
        else {
            return Ok(false);
        };
        let Some(mention) = hearing.reading.known_move(print, line) else { return Ok(false) };
        hearing.hear(Entry::Move(mention)).map(|()| true)
    }

    fn take(&mut self, record: Record) -> Result<(), Unreadable> {
        let record = record.trimmed();
        if let Some(hearing) = &mut self.hearing {
            return hearing.reading.entry(record)?.map_or(Ok(()), |entry| hearing.hear(entry));
        }
        self.sample.add(record);
        if self.sample.is_full() { self.study_the_sample() } else { Ok(()) }
    }

    #[inline]
    fn has_had_enough(&self) -> bool {
        self.hearing.as_ref().is_some_and(|hearing| hearing.judge.has_had_enough())
    }
}
