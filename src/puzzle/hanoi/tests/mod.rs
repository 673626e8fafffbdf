//! Every form of the puzzle, held against a search and a recursion that are written plainly here.

mod calls;
mod plans;

use super::*;

/// The classic puzzle first.
fn every_form() -> Vec<Rules> {
    let ruled = [Rule::Adjacent, Rule::Cyclic].map(|rule| Rules::new(3, rule));
    Rules::PEGS.map(|pegs| Rules::new(pegs, Rule::Any)).chain(ruled).flatten().collect()
}

fn pegs(letters: &str) -> Pegs {
    Pegs::from_pegs(letters.chars().filter_map(Peg::from_letter))
}

#[test]
fn each_rule_is_named_when_broken() {
    let position = pegs("BAA");
    let classic = |from, to| Rules::CLASSIC.check(&position, from, to);
    assert_eq!(classic(Peg::C, Peg::A), Err(BrokenRule::EmptyPeg(Peg::C)));
    assert_eq!(classic(Peg::A, Peg::A), Err(BrokenRule::SamePeg(Peg::A)));
    let too_large = BrokenRule::LargerOnSmaller { larger: Disc(2), smaller: Disc(1) };
    assert_eq!(classic(Peg::A, Peg::B), Err(too_large));

    for (rule, from, to) in [(Rule::Adjacent, Peg::A, Peg::C), (Rule::Cyclic, Peg::B, Peg::A)] {
        let rules = Rules::new(3, rule).unwrap();
        assert_eq!(rules.check(&position, from, to), Err(BrokenRule::Forbidden { from, to }));
        assert!(rules.check(&position, Peg::B, Peg::C).is_ok());
    }
}
