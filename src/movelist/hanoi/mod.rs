//! Judging a list of Hanoi moves.

mod clauses;
mod judge;
mod phrases;
mod words;

use std::cmp::Reverse;
use std::io::Read;

use super::{Grade, MOST_MOVES, Replay, Unreadable, Verdict, tokens};
use crate::puzzle::Step;
use crate::puzzle::hanoi::{MAX_DISCS, Peg, Pegs};
use crate::setup::HanoiSetup;
use crate::text::Lang;
use clauses::Clauses;
use judge::{Judge, Numbering};
use phrases::Doubt;
use words::{Name, Naming};

/// A file, read in every way at once.
struct Hearing {
    setup: HanoiSetup,
    /// The readings that found a move, the one to use first.
    judges: Vec<Judge>,
    lines: u64,
}

/// The verdict on a list of any length, read in constant memory.
pub fn check(input: impl Read, setup: HanoiSetup, lang: Lang) -> Verdict {
    match Hearing::of(input, setup, false) {
        Ok(hearing) => hearing.verdict(lang),
        Err(Unreadable::Empty | Unreadable::NoMoves) if setup.start == setup.goal => {
            Verdict::new(Grade::Optimal, 0, lang.verdict_optimal(lang.moves(0u8)))
        }
        Err(why) => Verdict::unreadable(&why, &lang.hanoi_example(), lang),
    }
}

/// The list's moves up to the first illegal one.
pub fn replay(input: &[u8], setup: HanoiSetup) -> Result<Replay<Pegs>, Unreadable> {
    let mut judge = Hearing::of(input, setup, true)?.judges.swap_remove(0);
    let mut events = judge.kept.take().unwrap_or_default();
    events.truncate(judge.legal_moves() as usize);
    Ok(Replay { opening: setup.start, events, fault: judge.fault().cloned() })
}

/// How many discs a list that starts from a tower on `peg` was written for.
pub fn discs_meant(input: &[u8], peg: Peg) -> Result<u8, Unreadable> {
    let tallest = Pegs::tower(MAX_DISCS, peg);
    let hearing =
        Hearing::of(input, HanoiSetup { start: tallest, ..HanoiSetup::classic(MAX_DISCS) }, true)?;
    let judge = &hearing.judges[0];
    let by_length = (judge.moves + 1).next_power_of_two().ilog2() as u8;
    let largest = judge.kept.iter().flatten().map(|made| made.disc.0).max().unwrap_or(1);
    Ok(match judge.tower_moved() {
        Some((discs, _)) => discs,
        None if (judge.moves + 1).is_power_of_two() => by_length,
        None => largest.max(by_length.min(largest + 1)),
    })
}

impl Hearing {
    fn of(input: impl Read, setup: HanoiSetup, keeps_moves: bool) -> Result<Self, Unreadable> {
        let mut judges = Naming::ALL.map(|naming| Judge::new(naming, setup, keeps_moves)).to_vec();
        let (mut doubts, mut mentions, mut has_sure_move) = (Vec::new(), 0, false);
        // How many pairs of numbers go down, and up. The discs on a peg only ever go one way.
        let mut directions = [0u64; 2];
        let mut clauses = Clauses::new(|mention| {
            // The first mention of a doubtful kind splits every reading in two.
            if let Some(doubt) = mention.doubt.filter(|doubt| !doubts.contains(doubt)) {
                doubts.push(doubt);
                let mut skipping = judges.clone();
                skipping.iter_mut().for_each(|judge| judge.skips.push((doubt, mention.line)));
                judges.extend(skipping);
            }
            judges.iter_mut().for_each(|judge| judge.hear(&mention));
            mentions += 1;
            if let (Name::Number(from), Name::Number(to)) = (mention.from, mention.to) {
                directions[usize::from(from < to)] += 1;
            }
            has_sure_move |= matches!(mention.doubt, None | Some(Doubt::AfterHeading));
            if keeps_moves && mentions > MOST_MOVES {
                Err(Unreadable::TooManyMoves)
            } else {
                Ok(())
            }
        });
        let lines = tokens::scan(input, &mut clauses)?;
        clauses.finish()?;

        let is_solved = |judge: &Judge| judge.fault().is_none() && judge.position == setup.goal;
        // Unless another reading solves the puzzle, a heading is no move and what follows one is.
        let oddness = |judge: &Judge| {
            let takes_headings =
                doubts.contains(&Doubt::InHeading) && !judge.skips(Doubt::InHeading);
            u8::from(takes_headings) + u8::from(judge.skips(Doubt::AfterHeading))
        };
        // Only a naming that knows the most of a file's names is a reading of that file.
        let fewest_strangers = |skips: &[_]| {
            judges.iter().filter(|judge| judge.skips == skips).map(|judge| judge.strangers).min()
        };
        let fits: Vec<_> =
            judges.iter().map(|j| Some(j.strangers) == fewest_strangers(&j.skips)).collect();
        let mut judges: Vec<_> = judges
            .into_iter()
            .zip(fits)
            .filter(|(judge, fits)| *fits && judge.moves > 0)
            .map(|(judge, _)| judge)
            .collect();
        judges.sort_by_key(|judge| {
            (!is_solved(judge), oddness(judge), Reverse(judge.legal_moves()), judge.skips.len())
        });
        // A title alone, or the discs of pictured pegs, must not pass for a wrong solution.
        let is_a_list = |best: &Judge| {
            let are_pairs = doubts.contains(&Doubt::BareNumbers)
                && !matches!(directions, [0, (3..)] | [(2..), 0]);
            has_sure_move || is_solved(best) || best.legal_moves() > 1 || are_pairs
        };
        match judges.first().filter(|best| is_a_list(best)) {
            None => Err(Unreadable::NoMoves),
            Some(best) if best.strangers > best.moves => Err(Unreadable::UnknownPegs),
            Some(_) => Ok(Self { setup, judges, lines }),
        }
    }

    fn verdict(&self, lang: Lang) -> Verdict {
        let judge = &self.judges[0];
        let mut verdict = self.verdict_of(judge, lang);
        let discs = self.setup.start.discs();
        if let Some((fitted, peg)) = judge.tower_moved().filter(|&(fitted, _)| fitted != discs)
            && !verdict.grade.is_solved()
        {
            verdict.notes.push(lang.fits_other_tower(lang.discs(fitted), peg, fitted));
        }
        let passed_over = lang.lines(self.lines.saturating_sub(judge.lines));
        let numbers = match judge.numbering() {
            None => String::new(),
            Some((Numbering::DiscsFromOne, _)) => lang.read_discs_from(1),
            Some((Numbering::DiscsFromZero, _)) => lang.read_discs_from(0),
            Some((Numbering::DiscsDownwards, _)) => lang.read_discs_downwards(),
            Some((Numbering::Moves, _)) => lang.read_line_numbers(),
        };
        let reading = lang.read_pegs(names(judge.naming, lang), numbers);
        verdict.notes.push(lang.read_as(reading, passed_over));
        verdict.notes.extend(self.rivals(verdict.grade, lang));
        verdict
    }

    /// A note for each reading that is one choice away from the one used, and disagrees with it.
    fn rivals(&self, grade: Grade, lang: Lang) -> impl Iterator<Item = String> {
        let used = &self.judges[0];
        self.judges[1..].iter().filter_map(move |rival| {
            let other = self.verdict_of(rival, lang);
            let mut only_used = used.skips.iter().filter(|skip| !rival.skips.contains(skip));
            let is_one_fewer = rival.skips.len() + 1 == used.skips.len();
            match (only_used.next(), only_used.next()) {
                _ if other.grade == grade && other.fault == self.judges[0].fault().cloned() => None,
                (None, _) if rival.skips == used.skips && rival.strangers == 0 => {
                    let are_numbers = matches!(rival.naming, Naming::NumbersFrom(_));
                    are_numbers
                        .then(|| lang.rival_naming(names(rival.naming, lang), other.sentence))
                }
                (Some(&(doubt, line)), None) if is_one_fewer && rival.naming == used.naming => {
                    Some(match doubt {
                        Doubt::BareNumbers => lang.rival_bare_numbers(line, other.sentence),
                        _ => lang.rival_heading(line, other.sentence),
                    })
                }
                _ => None,
            }
        })
    }

    fn verdict_of(&self, judge: &Judge, lang: Lang) -> Verdict {
        let (moves, HanoiSetup { start, goal, .. }) = (judge.moves, self.setup);
        if let Some(fault) = judge.fault() {
            return Verdict::illegal(fault.clone(), moves, lang);
        }
        let (made, fewest) = (lang.moves(moves), self.setup.plan().moves());
        let (grade, sentence) = match judge.position.tower_peg() {
            _ if judge.position == goal => match Step::from(moves) - fewest {
                0 => (Grade::Optimal, lang.verdict_optimal(made)),
                spare => (
                    Grade::Solved,
                    lang.verdict_spare(made, lang.number(spare), lang.number(fewest)),
                ),
            },
            Some(peg) if judge.position != start => {
                (Grade::Wrong, lang.verdict_other_peg(peg, goal.brief(), made))
            }
            _ => {
                let left = lang.number(self.setup.plan_from(judge.position).moves());
                (Grade::Unfinished, lang.verdict_unfinished_tower(made, left))
            }
        };
        Verdict::new(grade, moves, sentence)
    }
}

fn names(naming: Naming, lang: Lang) -> String {
    let listed = |names: [Name; 3]| names.map(|name| name.to_string()).join("/");
    match naming {
        Naming::Letters(letters) => listed(letters.map(Name::Letter)),
        Naming::NumbersFrom(first) => listed([0, 1, 2].map(|peg| Name::Number(first + peg))),
        Naming::Sides => lang.names_of_sides(),
        Naming::Roles => lang.names_of_roles(),
    }
}
