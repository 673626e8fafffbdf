//! The lines that are in no template of moves or traces. None that might be a move is passed over in silence.

use std::collections::BTreeSet;

use super::columns::Columns;
use super::forms::Form;
use super::names::{NameIndex, Names, Naming};
use super::reading::Certainty;
use super::sample::Slots;
use super::words::{Meaning, Third, meaning};
use crate::movelist::tokens::{Kind, Record, Token};
use crate::puzzle::hanoi::Peg;
use crate::setup::HanoiSetup;

/// With more words than this, a line that names two pegs is likelier to be about them than a move.
const MOST_WORDS_OF_A_MOVE: usize = 4;

pub(super) enum Stray {
    Harmless,
    /// It might be a move, or else a title or a total.
    Suspect,
    /// It might be a move, and is nothing else that we know.
    Unclear,
    /// A move in one of the forms, from this token on, with a prompt before it or a remark after.
    Move {
        form: usize,
        start: usize,
        certainty: Certainty,
    },
}

/// What is kept of a form of moves, to know it within a longer line.
struct Model {
    shapes: Vec<i64>,
    columns: Columns,
}

pub(super) struct Strays {
    models: Vec<Model>,
    /// The shapes of the traces' templates.
    traces: Vec<Vec<i64>>,
    /// The fixed words of the main form.
    words: BTreeSet<i64>,
    has_numbered_pegs: bool,
    is_bare: bool,
    has_brackets: bool,
    /// The ways to read the names that are still open, the usual one first.
    pub namings: Vec<Naming>,
    setup: HanoiSetup,
}

impl Strays {
    pub fn new(
        forms: &[Form],
        traces: &[Form],
        slots: &Slots,
        namings: Vec<Naming>,
        setup: HanoiSetup,
    ) -> Self {
        let shapes =
            |form: &Form| form.model().tokens.iter().map(|token| slots.shape(token)).collect();
        let model = |form: &Form| Model { shapes: shapes(form), columns: form.columns };
        let main = forms[0].model().tokens;
        Self {
            models: forms.iter().map(model).collect(),
            traces: traces.iter().map(shapes).collect(),
            words: main
                .iter()
                .filter(|token| token.is_word() && !slots.has(token))
                .map(|word| word.value)
                .collect(),
            has_numbered_pegs: forms[0].has_numbered_pegs(),
            is_bare: forms[0].is_bare(),
            has_brackets: main.iter().any(Token::opens),
            namings,
            setup,
        }
    }

    /// `is_usual` says that lines with these words come between most moves.
    pub fn classify(&self, record: Record, slots: &Slots, names: &Names, is_usual: bool) -> Stray {
        let tokens = record.tokens;
        // The first line of a trace may come after a prompt.
        let ends_as = |shapes: &Vec<i64>| {
            tokens
                .iter()
                .rev()
                .map(|token| slots.shape(token))
                .take(shapes.len())
                .eq(shapes.iter().rev().copied())
        };
        if !tokens.iter().any(|token| slots.has(token)) || self.traces.iter().any(ends_as) {
            return Stray::Harmless;
        }
        let meanings: Vec<_> = tokens.iter().map(|token| meaning(record, token)).collect();
        let has = |wanted| meanings.contains(&Some(wanted));
        let is_headed = has(Meaning::Heading);
        let pegs = self.pegs_named(record, names);
        let arrows = (0..tokens.len()).filter(|&place| self.is_a_pegs_arrow(tokens, place, names));
        let lists_all = self.lists_all(&pegs) && arrows.clone().count() == 0;

        if !lists_all
            && let Some((form, start)) = self.embedded_move(tokens, slots, names, is_usual)
        {
            let Model { shapes, columns } = &self.models[form];
            let end = start + shapes.len();
            let ends = [columns.from, columns.to].map(|place| names.find(&tokens[start + place]));
            let certainty =
                match self.are_start_and_goal(&ends.into_iter().flatten().collect::<Vec<_>>()) {
                    _ if arrows.clone().any(|place| !(start..end).contains(&place)) => {
                        return Stray::Unclear;
                    }
                    false => Certainty::Sure,
                    true if is_headed && tokens[end..].iter().any(Token::is_atom) => {
                        return Stray::Harmless;
                    }
                    true if is_headed => Certainty::OrTotal,
                    true => Certainty::OrTitle,
                };
            return Stray::Move { form, start, certainty };
        }

        let words = tokens.iter().filter(|token| token.kind == Kind::Word);
        let shared_words = self
            .words
            .iter()
            .filter(|&&word| words.clone().any(|token| token.value == word))
            .count();
        let is_like_a_move = shared_words >= 2 && 3 * shared_words >= 2 * self.words.len();
        let has_direction = has(Meaning::Before(Third::First)) || has(Meaning::Before(Third::Last));
        let names_a_peg = !pegs.is_empty() && (has_direction || !self.has_numbered_pegs);
        let names_two = pegs.iter().any(|&name| name != pegs[0]);
        let has_arrow = arrows.count() > 0;
        match self.has_numbered_pegs {
            _ if lists_all
                || (is_usual
                    && !has_arrow
                    && (self.has_numbered_pegs || !names_two)
                    && words.clone().count() > 0) =>
            {
                Stray::Harmless
            }
            _ if is_headed
                && !has_arrow
                && (!names_two || self.has_numbered_pegs || self.are_start_and_goal(&pegs)) =>
            {
                Stray::Harmless
            }
            _ if self.are_start_and_goal(&pegs) && words.clone().count() > 0 => Stray::Suspect,
            _ if has_arrow || (is_like_a_move && !is_usual) => Stray::Unclear,
            _ if has(Meaning::Verb)
                && has(Meaning::Disc)
                && tokens.iter().any(Token::is_number) =>
            {
                Stray::Unclear
            }
            _ if has(Meaning::Verb) && names_a_peg && !self.is_goal(pegs[0]) => Stray::Unclear,
            true if words.clone().count() == 0 => {
                let is_a_pegs_contents =
                    (is_usual || !self.has_brackets) && tokens.iter().any(Token::opens);
                let is_a_sum = tokens.iter().any(|token| token.is_mark("="));
                if self.is_bare && !pegs.is_empty() && !is_a_pegs_contents && !is_a_sum {
                    Stray::Suspect
                } else {
                    Stray::Harmless
                }
            }
            true if names_two && pegs.len() == 2 => Stray::Suspect,
            false if names_two && (is_headed || words.count() > MOST_WORDS_OF_A_MOVE) => {
                Stray::Suspect
            }
            false if names_two => Stray::Unclear,
            _ if has(Meaning::Verb) && names_a_peg => Stray::Suspect,
            _ => Stray::Harmless,
        }
    }

    fn peg_name(&self, token: &Token, names: &Names) -> Option<NameIndex> {
        let name = names
            .find(token)
            .filter(|_| token.is_atom() && token.is_number() == self.has_numbered_pegs)?;
        self.namings.iter().any(|naming| naming.peg(name).is_some()).then_some(name)
    }

    /// The pegs that a line speaks of. In `A: [3, 2]` a name only heads its discs, and "a" is no `A`.
    fn pegs_named(&self, record: Record, names: &Names) -> Vec<NameIndex> {
        let named = |(place, token): (usize, &Token)| {
            let name = self.peg_name(token, names)?;
            let heads = record.tokens.get(place + 1).is_some_and(|next| next.is_mark(":=["));
            let is_a_word = token.kind == Kind::Letter
                && record.bytes_of(token) != names.spelling(name).as_bytes();
            (!heads && !is_a_word).then_some(name)
        };
        record.tokens.iter().enumerate().filter_map(named).collect()
    }

    fn is_a_pegs_arrow(&self, tokens: &[Token], place: usize, names: &Names) -> bool {
        let sides = [place.checked_sub(1), Some(place + 1)]
            .map(|side| side.and_then(|side| tokens.get(side)));
        // In `discs -> 3` the number is no peg.
        let is_a_count = self.has_numbered_pegs && sides[0].is_some_and(Token::is_word);
        tokens[place].is_arrow()
            && !is_a_count
            && sides.into_iter().flatten().any(|side| self.peg_name(side, names).is_some())
    }

    /// Which form of moves is within the line, and at which token.
    fn embedded_move(
        &self,
        tokens: &[Token],
        slots: &Slots,
        names: &Names,
        is_usual: bool,
    ) -> Option<(usize, usize)> {
        let numbers = |tokens: &[Token]| tokens.iter().filter(|token| token.is_number()).count();
        self.models.iter().enumerate().find_map(|(form, Model { shapes, columns })| {
            let matches = |part: &[Token]| {
                part.iter().map(|token| slots.shape(token)).eq(shapes.iter().copied())
                    && [columns.from, columns.to]
                        .iter()
                        .all(|&place| self.peg_name(&part[place], names).is_some())
            };
            let start = tokens.windows(shapes.len()).rposition(matches)?;
            // Two bare numbers are a move only where words alone stand beside them, or a whole prompt.
            let follows_a_prompt = start > 0
                && tokens[start - 1].is_mark(":?>")
                && start + shapes.len() == tokens.len();
            let stands_out = tokens.iter().any(|token| token.kind == Kind::Word)
                && (follows_a_prompt
                    || numbers(tokens) == numbers(&tokens[start..start + shapes.len()]));
            (!self.is_bare || (stands_out && !is_usual)).then_some((form, start))
        })
    }

    /// Whether they are all the pegs from left to right, as under a picture.
    fn lists_all(&self, pegs: &[NameIndex]) -> bool {
        let is_in_order = |naming: &Naming| {
            pegs.iter().map(|&name| naming.peg(name)).eq(self
                .setup
                .rules
                .pegs()
                .iter()
                .copied()
                .map(Some))
        };
        !self.has_numbered_pegs && self.namings.iter().any(is_in_order)
    }

    fn is_goal(&self, name: NameIndex) -> bool {
        self.namings.iter().any(|naming| is_on(self.setup.goal.tower_peg(), naming, name))
    }

    /// Whether the start is among them, and after it the goal.
    fn are_start_and_goal(&self, pegs: &[NameIndex]) -> bool {
        self.namings.iter().any(|naming| {
            let mut rest = pegs.iter();
            rest.any(|&name| is_on(self.setup.start.tower_peg(), naming, name))
                && rest.any(|&name| is_on(self.setup.goal.tower_peg(), naming, name))
        })
    }
}

fn is_on(peg: Option<Peg>, naming: &Naming, name: NameIndex) -> bool {
    peg.is_some() && naming.peg(name) == peg
}
