//! Finds the moves in a clause. There are two shapes: two names joined by an arrow or by "from"
//! and "to", and bare names side by side.

use super::words::{Name, Part};
use crate::movelist::Unreadable;
use crate::movelist::tokens::Context;
use crate::puzzle::hanoi::Peg;

/// The items at the end of a cut clause that wait for the rest of their phrase.
const UNSETTLED: usize = 24;

/// Why something with the shape of a move may not be one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Doubt {
    /// It follows a prompt or a title on its line: `Discs? A -> C`, but also `Hanoi: A -> C`.
    AfterHeading,
    /// It is worded like a title or a call trace: `Moving 3 discs from A to C`.
    InHeading,
    /// Bare numbers, which may be the discs on a peg.
    BareNumbers,
}

/// Something in a file that may be a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Mention {
    pub from: Name,
    pub to: Name,
    /// The number after the word "disc".
    pub disc: Option<u64>,
    /// A number before it with no such word: a disc's, or the line's.
    pub lead: Option<u64>,
    pub line: u64,
    pub last_line: u64,
    pub doubt: Option<Doubt>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Item {
    pub part: Part,
    pub line: u64,
    capital: bool,
    /// Whether it is "source" or the like, standing for "from" or "to".
    was_role: bool,
    /// Its place in the clause before any item was dropped.
    place: usize,
}

impl Item {
    pub fn new(part: Part, context: &Context) -> Self {
        Self { part, line: context.line, capital: context.capital, was_role: false, place: 0 }
    }

    fn name(&self) -> Option<Name> {
        if let Part::Name(name) = self.part { Some(name) } else { None }
    }

    fn number(&self) -> Option<u64> {
        if let Part::Name(Name::Number(number)) = self.part { Some(number) } else { None }
    }
}

#[derive(Default)]
pub(super) struct Clause {
    pub items: Vec<Item>,
    /// Whether a prompt or a title came earlier on the line, with no move since.
    pub follows_heading: bool,
    /// The items once each word's meaning is settled, and the moves found in them, each with the
    /// place of its last item. They are fields only to keep their allocations.
    settled: Vec<Item>,
    mentions: Vec<(Mention, usize)>,
    has_found_any: bool,
}

impl Clause {
    pub fn has_heading(&self) -> bool {
        self.items.iter().any(|item| item.part == Part::Heading)
    }

    /// Reports the clause's moves and empties it. One that `is_cut` goes on, and keeps its end.
    pub fn read(
        &mut self,
        is_cut: bool,
        text: &str,
        found: &mut impl FnMut(Mention) -> Result<(), Unreadable>,
    ) -> Result<(), Unreadable> {
        let Some(line) = self.items.first().map(|item| item.line) else { return Ok(()) };
        self.settle();
        self.mentions.clear();
        let rest = self.find_joined().or_else(|| self.find_bare(is_cut)).unwrap_or(0);
        let rest = &self.settled[rest..];
        if !is_cut && looks_like_a_move(rest, self.mentions.last().map(|(last, _)| last.to)) {
            let line = rest.first().map_or(line, |item| item.line);
            return Err(Unreadable::Unclear { line, text: text.to_owned() });
        }
        let limit = self.items.len().saturating_sub(if is_cut { UNSETTLED } else { 0 });
        let mut used = None;
        for &(mention, last) in self.mentions.iter().take_while(|(_, last)| *last < limit) {
            let after_heading =
                (self.follows_heading && used.is_none()).then_some(Doubt::AfterHeading);
            found(Mention { doubt: mention.doubt.or(after_heading), ..mention })?;
            used = Some(last + 1);
        }
        self.has_found_any |= used.is_some();
        self.follows_heading = used.is_none() && (self.follows_heading || self.has_heading());
        self.items.drain(..used.filter(|_| is_cut).unwrap_or(limit));
        Ok(())
    }

    /// Decides what the words with two meanings mean here, and drops those that add nothing.
    fn settle(&mut self) {
        let items = &mut self.settled;
        items.clear();
        for (place, &item) in self.items.iter().enumerate() {
            let before = items.last().map(|item| item.part);
            match (before, item.part) {
                // A key of JSON, or a label: `"from": "A"`.
                (Some(Part::From | Part::To | Part::DiscWord), Part::Colon) => {}
                (Some(Part::Name(Name::Role(_))), Part::Colon) => {}
                (Some(Part::DiscWord), Part::Name(Name::Number(number))) => {
                    items.pop();
                    items.push(Item { part: Part::Disc(number), place, ..item });
                }
                // "The tower from A to C" is a task, not a move.
                (Some(Part::Verb), Part::Noun)
                    if self.items.get(place + 1).is_some_and(|next| next.part == Part::From) =>
                {
                    items.push(Item { part: Part::Heading, place, ..item });
                }
                (_, Part::Noun)
                    if self.items.get(place + 2).is_none_or(|i| i.part != Part::Colon) => {}
                // "Move 1 disc" counts discs.
                (Some(Part::Name(Name::Number(1))), Part::DiscWord)
                    if items.iter().nth_back(1).is_some_and(|verb| verb.part == Part::Verb) =>
                {
                    items.pop();
                    items.push(Item { place, ..item });
                }
                _ => items.push(Item { place, ..item }),
            }
        }
        settle_the_word_a(items);
        settle_roles(items);
    }

    /// `A -> C`, `from A to C`, `to C from A`. Returns where the last of them ends.
    fn find_joined(&mut self) -> Option<usize> {
        let (items, mut start, mut at) = (&self.settled, 0, 0);
        while at < items.len() {
            let Some((from, to, end)) = joined_at(items, at) else {
                at += 1;
                continue;
            };
            let colon = items[start..at].iter().rposition(|item| item.part == Part::Colon);
            let opening = colon.map_or(start, |colon| start + colon + 1);
            let verb = items[opening..at].iter().rposition(|item| item.part == Part::Verb);
            let is_alone =
                start == 0 && (end..items.len()).all(|at| joined_at(items, at).is_none());
            let closing = if is_alone { items.len() } else { end };
            let disc = items[start..closing].iter().rev().find_map(disc_of);
            // A move may follow a prompt that has no colon, if it begins with its verb or disc.
            let own = verb.filter(|_| disc.is_some()).map_or(opening, |verb| opening + verb);
            let is_heading = |item: &Item| item.part == Part::Heading;
            let is_task =
                |item: &Item| is_heading(item) || (item.part == Part::Via && disc.is_none());
            let doubt =
                if items[own..if disc.is_some() { end } else { closing }].iter().any(is_task) {
                    Some(Doubt::InHeading)
                } else {
                    // `Source: A, target: C` at the top may only state the task.
                    let states_task = items[at + 1].was_role && !self.has_found_any && start == 0;
                    (states_task || items[start..own].iter().any(is_heading))
                        .then_some(Doubt::AfterHeading)
                };
            let is_mark = |item: &&Item| matches!(item.part, Part::Colon | Part::From | Part::Verb);
            let lead = items[start..at].iter().rev().find(|item| !is_mark(item));
            let lead = lead.and_then(Item::number).filter(|_| doubt.is_none());
            let (line, last_line) = (items[at].line, items[end - 1].line);
            let mention = Mention { from, to, disc, lead, line, last_line, doubt };
            self.mentions.push((mention, items[end - 1].place));
            (start, at) = (end, end);
        }
        (start > 0).then_some(start)
    }

    /// `A C`, `(1, 3)`, `2 A B`, `A C A B C B`: names, with no other word after the last colon.
    fn find_bare(&mut self, is_cut: bool) -> Option<usize> {
        let items = &self.settled[..];
        let is_wordy = |item: &Item| matches!(item.part, Part::Other | Part::Heading | Part::Noun);
        let opening = match items.iter().rposition(is_wordy) {
            // `Peg 1: 3 2` lists a peg's discs.
            Some(last) if items[last].part == Part::Noun => return None,
            Some(last) => last + 1 + items[last..].iter().position(|i| i.part == Part::Colon)?,
            None => 0,
        };
        let named = || items[opening..].iter().filter(|item| item.name().is_some());
        let last = named().next_back()?.name()?;
        let count = named().count();
        let alike =
            named().rev().take_while(|item| item.name().is_some_and(|n| n.is_like(last))).count();
        let is_numeric = matches!(last, Name::Number(_));
        let leads = match (is_numeric, count) {
            (true, 3 | 4) => count - 2,
            _ => count - alike,
        };
        let in_range = |item: &Item| item.number().is_none_or(|number| number <= 3);
        let is_plain = named().skip(leads).all(in_range);
        let is_prompted = opening > 0 || self.follows_heading;
        let pairs_up = (count - leads) % 2 == 0 || is_cut;
        let has_leads_only = leads <= 2 && named().take(leads).all(|item| item.number().is_some());
        let ends_in_a_label = items.last().is_some_and(|item| item.part == Part::Colon) && !is_cut;
        if !pairs_up
            || ends_in_a_label
            || !has_leads_only
            || (!is_plain && (is_prompted || count > 4))
        {
            return None;
        }
        let disc = items.iter().find_map(disc_of).filter(|_| count - leads == 2);
        let mut lead = named().take(leads).last().and_then(Item::number);
        let mut doubt =
            (is_prompted || !(is_plain || self.has_found_any)).then_some(Doubt::AfterHeading);
        let mut names = named().skip(leads);
        while let (Some(first), Some(second)) = (names.next(), names.next()) {
            let (from, to, line, last_line) =
                (first.name()?, second.name()?, first.line, second.line);
            let doubt =
                doubt.take().or((is_numeric && disc.is_none()).then_some(Doubt::BareNumbers));
            let mention = Mention { from, to, disc, lead: lead.take(), line, last_line, doubt };
            self.mentions.push((mention, second.place));
        }
        Some(items.len())
    }
}

fn disc_of(item: &Item) -> Option<u64> {
    if let Part::Disc(number) = item.part { Some(number) } else { None }
}

/// The move whose phrase begins at `at`, and where that phrase ends.
fn joined_at(items: &[Item], at: usize) -> Option<(Name, Name, usize)> {
    let is_aside = |part| matches!(part, Part::Disc(_) | Part::Verb | Part::Noun);
    let mut parts =
        (at..).zip(&items[at..]).filter(|&(index, item)| index == at || !is_aside(item.part));
    let mut next = || parts.next().map(|(index, item)| (item.part, index + 1));
    match (next()?.0, next()?.0, next()?) {
        (Part::Name(from), Part::To, (Part::Name(to), end)) if from.is_like(to) => {
            Some((from, to, end))
        }
        (Part::To, Part::Name(to), (Part::From, _)) => match next()? {
            (Part::Name(from), end) if from.is_like(to) => Some((from, to, end)),
            _ => None,
        },
        _ => None,
    }
}

/// Spanish "a" means "to" where it stands between two names of one kind, in a sentence or in a
/// line of just those three.
fn settle_the_word_a(items: &mut [Item]) {
    let mut is_awaited = false;
    for at in 0..items.len() {
        let name = |at: usize| items.get(at).and_then(Item::name);
        match items[at].part {
            Part::From | Part::Verb | Part::Disc(_) | Part::DiscWord => is_awaited = true,
            Part::To => is_awaited = false,
            Part::Name(Name::Letter(b'a')) if at > 0 => {
                let after = match (name(at + 1), name(at + 2)) {
                    (Some(Name::Role(_)), Some(name @ (Name::Letter(_) | Name::Number(_)))) => {
                        Some(name)
                    }
                    (after, _) => after,
                };
                let is_between = name(at - 1).zip(after).is_some_and(|(a, b)| a.is_like(b));
                let is_letters = matches!(after, Some(Name::Letter(_)));
                let is_word = !is_letters
                    || items.len() == 3
                    || (!items[at].capital && name(at + 2).is_none() && {
                        at < 2 || !matches!(name(at - 2), Some(Name::Letter(_)))
                    });
                let is_among_capitals = !items[at].capital && items[at - 1].capital;
                let precedes_from = after.is_some()
                    && items.get(at + 2).is_some_and(|item| item.part == Part::From);
                if precedes_from || (is_between && (is_awaited || is_word || is_among_capitals)) {
                    (items[at].part, is_awaited) = (Part::To, false);
                }
            }
            _ => {}
        }
    }
}

/// "Source" is a peg's name in `source -> target`, but means "from" in `source A, target C`.
fn settle_roles(items: &mut Vec<Item>) {
    let mut at = 0;
    while let Some(&Item { part, .. }) = items.get(at) {
        let is_other_name = |item: &Item| item.name().is_some_and(|n| !matches!(n, Name::Role(_)));
        let Part::Name(Name::Role(role)) = part else {
            at += 1;
            continue;
        };
        let before = at.checked_sub(1).map(|before| items[before]);
        let follows_mark = before.is_some_and(|item| matches!(item.part, Part::From | Part::To));
        let is_glossing =
            before.is_some_and(|item| is_other_name(&item) && item.number().is_none());
        match items.get(at + 1).is_some_and(is_other_name) {
            true if !follows_mark => {
                items[at].was_role = true;
                items[at].part = match role {
                    Peg::A => Part::From,
                    Peg::B => Part::Via,
                    Peg::C => Part::To,
                };
            }
            false if !is_glossing => at += 1,
            _ => drop(items.remove(at)),
        }
    }
}

/// Whether items in which no move was found were meant as one. `after` is where the move before
/// them in the clause went.
fn looks_like_a_move(items: &[Item], after: Option<Name>) -> bool {
    let opening = items.iter().rposition(|item| item.part == Part::Heading).map_or(0, |last| {
        items[last..].iter().position(|i| i.part == Part::Colon).map_or(items.len(), |c| last + c)
    });
    let items = &items[opening..];
    let has = |wanted: fn(Part) -> bool| items.iter().any(|item| wanted(item.part));
    let is_peg = |part| matches!(part, Part::Name(Name::Letter(b'a'..=b'c') | Name::Side(_)));
    let is_joiner = |part| matches!(part, Part::From | Part::To);
    if let Some(after) = after {
        let goes_on = |item: &Item| item.name().is_some_and(|name| name.is_like(after));
        return matches!(items, [a, b, ..] if is_joiner(a.part) && goes_on(b) && items.len() <= 3)
            || matches!(items, [a, b] if goes_on(a) && is_joiner(b.part));
    }
    let is_about_a_move = has(|part| matches!(part, Part::Verb | Part::Disc(_)));
    let is_name = |item: &Item| item.name().is_some();
    let joins_a_name = items.windows(2).any(|pair| {
        (is_joiner(pair[0].part) && !pair[0].was_role && is_name(&pair[1]))
            || (is_name(&pair[0]) && pair[1].part == Part::To)
    });
    let pegs = items.iter().filter(|item| is_peg(item.part)).count();
    let others = items.iter().filter(|item| item.part == Part::Other).count();
    let is_listing = items.iter().any(|item| item.number().is_some()) && items.len() > 3;
    (is_about_a_move
        && (joins_a_name
            || pegs == 2
            || (pegs == 1 && others == 0)
            || has(|p| p == Part::From) && has(|p| p == Part::To)))
        || (others <= 1 && !is_listing && (joins_a_name || (pegs == 2 && others == 1)))
}
