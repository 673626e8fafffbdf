//! The shortest way between any two positions on three pegs, under any rule.

use super::tower::Passage;
use super::{Disc, Part, Peg, Pegs, Rules, Tower};

/// Only the largest misplaced disc has a choice: to move once, or twice by way of the third peg.
pub(super) fn route(rules: Rules, start: &Pegs, goal: &Pegs) -> Vec<Part> {
    let Some(disc) = largest(start.discs(), |disc| start.peg_of(disc) != goal.peg_of(disc)) else {
        return Vec::new();
    };
    let around = |passage: Passage| {
        let before = gather(rules, start, disc.0 - 1, passage.gathered_on);
        let after = scatter(rules, goal, disc.0 - 1, passage.left_on);
        [before, passage.parts, after].concat()
    };
    let tower = rules.tower(disc.0, start.peg_of(disc), goal.peg_of(disc));
    let can_go_round =
        tower.rule.allows(tower.from, tower.spare()) && tower.rule.allows(tower.spare(), tower.to);
    let once = (!tower.goes_round()).then(|| around(tower.direct_passage()));
    let twice = can_go_round.then(|| around(tower.roundabout_passage()));
    once.into_iter().chain(twice).min_by_key(|legs| Part::moves_of_all(legs)).unwrap_or_default()
}

/// The legs that pile the smallest `discs` discs on one peg.
fn gather(rules: Rules, start: &Pegs, discs: u8, to: Peg) -> Vec<Part> {
    let Some(disc) = largest(discs, |disc| start.peg_of(disc) != to) else { return Vec::new() };
    let passage = best_passage(rules.tower(disc.0, start.peg_of(disc), to));
    let mut legs = gather(rules, start, disc.0 - 1, passage.gathered_on);
    legs.extend(passage.parts);
    legs.push(Part::Call(rules.tower(disc.0 - 1, passage.left_on, to)));
    legs
}

/// The legs that take them from such a pile to their places.
fn scatter(rules: Rules, goal: &Pegs, discs: u8, from: Peg) -> Vec<Part> {
    let Some(disc) = largest(discs, |disc| goal.peg_of(disc) != from) else { return Vec::new() };
    let passage = best_passage(rules.tower(disc.0, from, goal.peg_of(disc)));
    let mut legs = vec![Part::Call(rules.tower(disc.0 - 1, from, passage.gathered_on))];
    legs.extend(passage.parts);
    legs.extend(scatter(rules, goal, disc.0 - 1, passage.left_on));
    legs
}

/// Chooses how one disc gets to its peg. Going by way of the third peg is never shorter to or from a whole pile.
fn best_passage(tower: Tower) -> Passage {
    if tower.goes_round() { tower.roundabout_passage() } else { tower.direct_passage() }
}

fn largest(discs: u8, is_misplaced: impl Fn(Disc) -> bool) -> Option<Disc> {
    (1..=discs).rev().map(Disc).find(|&disc| is_misplaced(disc))
}
