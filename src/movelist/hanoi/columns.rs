//! Which slots of a template are its pegs and its disc, judged by the values that they take.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::sample::{Slots, Template};
use super::words::{Meaning, Third, meaning};
use crate::movelist::tokens::{Kind, Record, Token};

/// With fewer rows than this, a slot's values say little about it.
const TELLING_ROWS: usize = 3;

/// A record with more slots that vary is no move, and would be slow to pair up.
const MOST_SLOTS: usize = 16;

/// Where a template has the parts of a move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Columns {
    pub from: usize,
    pub to: usize,
    pub disc: Option<usize>,
    /// Whether a word calls that number a disc.
    pub is_disc_named: bool,
    /// Whether a word or an arrow says which peg is the source.
    pub is_directed: bool,
    /// Whether another pair of slots could as well be the pegs.
    pub is_ambiguous: bool,
    pub has_a_third_peg: bool,
    /// How many marks of a call trace it has: a third peg, a count that goes down, the brackets of a call.
    pub signs_of_a_trace: u8,
}

/// Two slots that could be the pegs.
#[derive(Clone, Copy)]
struct Pair {
    first: usize,
    second: usize,
    /// The rows in which they are two different ones of their few commonest values.
    fit: usize,
    /// What the words say for them, less what they say against.
    support: i8,
    direction: Option<Direction>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Direction {
    SourceFirst,
    TargetFirst,
}

/// A template, being looked into.
pub(super) struct Table<'a> {
    template: &'a Template<'a>,
    model: Record<'a>,
    slots: Vec<usize>,
    /// The word over each slot, where the line before the first row is a header.
    header: Vec<Option<Meaning>>,
    pegs: usize,
}

impl<'a> Table<'a> {
    pub fn new(
        template: &'a Template<'a>,
        line_before: Option<Record>,
        slots: &Slots,
        pegs: usize,
    ) -> Self {
        let model = template.rows[0];
        let slots: Vec<usize> =
            (0..model.tokens.len()).filter(|&place| slots.has(&model.tokens[place])).collect();
        let mut header = Vec::new();
        if let Some(line) = line_before
            && model.tokens.iter().filter(|token| token.is_atom()).count() == slots.len()
            && line.tokens.iter().filter(|token| token.is_atom()).count() == slots.len()
        {
            header.extend(
                line.tokens.iter().filter(|token| token.is_atom()).map(|word| meaning(line, word)),
            );
        }
        Self { template, model, slots, header, pegs }
    }

    /// `None` if no two slots behave like pegs.
    pub fn columns(&self) -> Option<Columns> {
        let candidates: Vec<usize> =
            self.slots.iter().copied().filter(|&slot| self.could_be_a_peg(slot)).collect();
        if candidates.len() > MOST_SLOTS {
            return None;
        }
        let mut pairs = Vec::new();
        for (index, &first) in candidates.iter().enumerate() {
            pairs.extend(
                candidates[index + 1..].iter().filter_map(|&second| self.pair(first, second)),
            );
        }
        let is_adjacent =
            |pair: &Pair| !self.slots.iter().any(|&slot| pair.first < slot && slot < pair.second);
        let merit = |pair: &Pair| (pair.support, pair.fit);
        let best = *pairs.iter().max_by_key(|pair| (merit(pair), is_adjacent(pair), pair.first))?;
        let differs = |one, other| !self.template.values(one).eq(self.template.values(other));
        let is_a_rival = |pair: &Pair| {
            merit(pair) == merit(&best)
                && (differs(pair.first, best.first) || differs(pair.second, best.second))
        };
        let (from, to) = match best.direction {
            Some(Direction::TargetFirst) => (best.second, best.first),
            _ => (best.first, best.second),
        };
        let others: Vec<usize> =
            self.slots.iter().copied().filter(|&slot| slot != from && slot != to).collect();
        let numbers = others.iter().copied().filter(|&slot| self.token(slot).is_number());
        let named = numbers.clone().find(|&slot| self.is_called_a_disc(slot));
        let unnamed = numbers
            .clone()
            .filter(|&slot| !self.template.is_constant(slot) && !self.counts_up(slot));
        let has_a_third_peg = others.iter().any(|&slot| self.is_third_peg(slot, best));
        let signs = [
            has_a_third_peg,
            numbers.clone().any(|slot| self.counts_calls(slot)),
            self.model
                .tokens
                .windows(2)
                .any(|two| two[0].is_word() && two[1].is_mark("(") && two[0].end == two[1].start),
        ];
        Some(Columns {
            from,
            to,
            disc: named.or(unnamed.min_by_key(|&slot| Reverse(self.alternations(slot)))),
            is_disc_named: named.is_some(),
            is_directed: best.direction.is_some(),
            is_ambiguous: (has_a_third_peg || (self.rows() == 1 && !self.token(from).is_number()))
                && pairs.iter().any(is_a_rival),
            has_a_third_peg,
            signs_of_a_trace: signs.into_iter().map(u8::from).sum(),
        })
    }

    fn rows(&self) -> usize {
        self.template.rows.len()
    }

    fn token(&self, slot: usize) -> &'a Token {
        &self.model.tokens[slot]
    }

    fn could_be_a_peg(&self, slot: usize) -> bool {
        let before = slot.checked_sub(1).and_then(|before| meaning(self.model, self.token(before)));
        match self.token(slot).kind {
            Kind::Number if before == Some(Meaning::Disc) => false,
            Kind::Number => {
                self.rows() < TELLING_ROWS
                    || !(self.counts_up(slot) || self.follows_the_discs(slot))
            }
            // In `source: A`, it is a label.
            Kind::Word if self.template.is_constant(slot) => {
                let next = self.model.tokens[slot + 1..].iter().find(|token| !token.is_mark(":="));
                !next.is_some_and(|next| {
                    next.is_number() || (next.kind == Kind::Letter && next.value != 'a' as i64)
                })
            }
            _ => true,
        }
    }

    fn pair(&self, first: usize, second: usize) -> Option<Pair> {
        let is_numeric = self.token(first).is_number();
        if is_numeric != self.token(second).is_number() {
            return None;
        }
        let rows = || self.template.values(first).zip(self.template.values(second));
        let names =
            commonest(self.template.values(first).chain(self.template.values(second)), self.pegs);
        let named = rows().filter(|(one, other)| names.contains(one) && names.contains(other));
        let fit = named.clone().filter(|(one, other)| one != other).count();
        let labels = [self.label(first, None), self.label(second, Some(first))];
        let has_arrow = self.model.tokens[first..second].iter().any(Token::is_arrow);
        let direction = match labels {
            [Some(Third::Middle), _] | [_, Some(Third::Middle)] => return None,
            [_, Some(Third::Last)] | [Some(Third::First), None] => Some(Direction::SourceFirst),
            [Some(Third::Last), Some(Third::First)] => Some(Direction::TargetFirst),
            [None, Some(Third::First)] => Some(Direction::TargetFirst),
            _ => None,
        };
        // A program that is stuck may print one move for ever, but a fixed word beside a slot is no peg.
        let constants = [first, second]
            .into_iter()
            .filter(|&slot| self.rows() >= TELLING_ROWS && self.template.is_constant(slot))
            .count();
        let goes_one_way = self.rows() > TELLING_ROWS
            && !self.model.tokens[first..second].iter().any(Token::is_word)
            && (rows().all(|(one, other)| one > other) || rows().all(|(one, other)| one < other));
        let is_plausible = match (is_numeric, direction) {
            (_, Some(_)) => 2 * named.count() > self.rows(),
            // The discs on a peg are numbers too, but only ever go one way.
            (true, None) => 4 * fit >= 3 * self.rows() && constants == 0 && !goes_one_way,
            (false, None) => 2 * fit > self.rows() && constants < 2,
        };
        let is_a_disc = |slot| self.is_called_a_disc(slot);
        let support = labels.iter().flatten().count() + usize::from(has_arrow);
        let doubts =
            2 * constants + [first, second].into_iter().filter(|&slot| is_a_disc(slot)).count();
        // Beside capitals, a small letter is a word.
        let is_capital = |slot| self.model.bytes_of(self.token(slot))[0].is_ascii_uppercase();
        let is_mixed =
            self.token(first).kind == Kind::Letter && is_capital(first) != is_capital(second);
        let support = support as i8 - doubts as i8 - i8::from(is_mixed) - i8::from(fit == 0);
        is_plausible.then_some(Pair { first, second, fit, support, direction })
    }

    fn headed(&self, slot: usize) -> Option<Meaning> {
        self.header.get(self.slots.binary_search(&slot).ok()?).copied().flatten()
    }

    /// The role that the nearest telling word or arrow before a slot gives it, or else the header.
    fn label(&self, slot: usize, partner: Option<usize>) -> Option<Third> {
        let role = |meaning| match meaning {
            Some(Meaning::Before(role) | Meaning::Role(role)) => Some(role),
            _ => None,
        };
        let is_fixed = |&place: &usize| {
            Some(place) != partner
                && !self.token(place).is_number()
                && self.template.is_constant(place)
        };
        let said = (0..slot).rev().take_while(is_fixed).find_map(|place| match self.token(place) {
            Token { kind: Kind::Arrow, .. } if partner.is_some() => Some(Third::Last),
            Token { kind: Kind::BackArrow, .. } if partner.is_some() => Some(Third::First),
            // Spanish has "a" for "to".
            Token { kind: Kind::Letter, value, .. }
                if *value == 'a' as i64 && partner.is_some() =>
            {
                Some(Third::Last)
            }
            token => role(meaning(self.model, token)),
        });
        said.or(role(self.headed(slot)))
    }

    fn is_called_a_disc(&self, slot: usize) -> bool {
        let before =
            self.model.tokens[..slot].iter().rev().filter(|token| !token.is_mark(":=#(°º"));
        let mut meanings = before
            .filter(|token| token.kind != Kind::Letter)
            .map(|token| meaning(self.model, token));
        self.token(slot).is_number()
            && (meanings.find(|&meaning| meaning != Some(Meaning::Filler))
                == Some(Some(Meaning::Disc))
                || self.headed(slot) == Some(Meaning::Disc))
    }

    fn steps(&self, slot: usize) -> impl Iterator<Item = (i64, i64)> {
        self.template.values(slot).zip(self.template.values(slot).skip(1))
    }

    fn counts_up(&self, slot: usize) -> bool {
        let rises = self.steps(slot).filter(|(one, next)| next > one).count();
        rises > 0 && 4 * rises >= 3 * (self.rows() - 1)
    }

    /// How often it returns to the value before last, as the smallest disc does.
    fn alternations(&self, slot: usize) -> usize {
        let threes = self.steps(slot).zip(self.template.values(slot).skip(2));
        threes.filter(|&((one, between), other)| one == other && one != between).count()
    }

    /// Whether it goes 1, 2, 1, 3, 1, 2, 1, from whatever it begins with.
    fn follows_the_discs(&self, slot: usize) -> bool {
        let first = self.token(slot).value;
        let agrees = |&(number, value): &(u64, i64)| {
            value.abs_diff(first) == u64::from(number.trailing_zeros())
        };
        5 * (1..).zip(self.template.values(slot)).filter(agrees).count() >= 4 * self.rows()
    }

    /// Calls begin 3, 2, 1, and returns 1, 1, 2. No disc moves twice running in a right solution.
    fn counts_calls(&self, slot: usize) -> bool {
        match self.template.values(slot).take(TELLING_ROWS).collect::<Vec<_>>()[..] {
            [first, second, third] => {
                (second == first.wrapping_sub(1) && third <= second)
                    || (second == first && third == first.wrapping_add(1))
            }
            _ => false,
        }
    }

    fn is_third_peg(&self, slot: usize, pair: Pair) -> bool {
        let is_numeric = self.token(slot).is_number();
        let values = |slot| self.template.values(slot);
        let names = commonest(values(pair.first).chain(values(pair.second)), self.pegs);
        let rows = values(slot).zip(values(pair.first).zip(values(pair.second)));
        is_numeric == self.token(pair.first).is_number()
            && self.rows() > usize::from(is_numeric) + 1
            && !self.template.is_constant(slot)
            && !self.is_called_a_disc(slot)
            && rows.into_iter().all(|(third, (one, other))| {
                third != one && third != other && names.contains(&third)
            })
    }
}

/// The values that come most often, up to so many; of equals, the earliest.
pub(super) fn commonest(values: impl Iterator<Item = i64>, most: usize) -> Vec<i64> {
    let mut counts = FxHashMap::default();
    for (place, value) in values.enumerate() {
        counts.entry(value).or_insert((0usize, place)).0 += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, (count, first))| (Reverse(count), first));
    counts.into_iter().take(most).map(|(value, _)| value).collect()
}
