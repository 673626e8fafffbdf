//! More pegs, other rules, every tour and other orders of jumps, on screen.

use super::*;
use crate::puzzle::knight::Method::*;

fn opened(arguments: &str) -> Tester {
    Tester::opened_by(&format!("knightower {arguments}"))
}

fn command(tester: &mut Tester) -> String {
    tester.keys("c⎋").app.exit_message.commands.last().unwrap().replace("knightower ", "")
}

#[test]
fn the_recursion_shows_the_split_that_it_chose_and_what_others_would_cost() {
    let mut tester = Tester::with(variant(6, 4, Rule::Any), LOOK, (120, 40));
    tester.shows("How many of 6 go aside?").shows("put aside  1  2  3  4  5");
    tester.shows("moves     33 21 17 21 27").shows("2·5 + 7 = 17");
}

#[test]
fn only_a_proved_solution_is_called_the_shortest() {
    opened("hanoi 20 --pegs 4 --at 100%").shows("No solution is shorter");
    opened("hanoi 9 --pegs 5 --at 100%").shows("No solution is shorter");
    opened("hanoi 10 --pegs 5 --at 100%").shows("No shorter solution is known");
}

#[test]
fn a_view_that_does_not_apply_is_left_out() {
    for (opener, has_a_map) in
        [(variant(4, 4, Rule::Any), false), (variant(4, 3, Rule::Cyclic), true)]
    {
        let mut tester = Tester::new(opener);
        let screens = tester.screens_along("{each}").concat();
        assert!(screens.contains("Call tree") && screens.contains("Recursion"));
        assert!(!screens.contains("Binary") && !screens.contains("Without recursion"));
        assert_eq!(screens.contains("The map"), has_a_map);
        tester.keys("k").shows("There is no code");
    }
}

#[test]
fn any_step_of_the_longest_run_is_reached_and_left_in_both_directions() {
    let mut tester = Tester::with(variant(64, 3, Rule::Adjacent), LOOK, (160, 48));
    tester.keys("g50%⏎").shows("Move 1,716,841,910,146,256,242,328,924,544,640 /").shows(" 50%");
    tester.keys("⇲←").shows("Move 3,433,683,820,292,512,484,657,849,089,279 /");
    assert_eq!(
        command(&mut tester),
        "hanoi 64 --rule adjacent --at 3433683820292512484657849089279"
    );
}

#[test]
fn following_the_hints_by_hand_is_shortest_in_every_form() {
    for (arguments, first, moves) in [
        ("hanoi 5 --pegs 4", "", 13),
        ("hanoi 4 --pegs 6", "1661", 2 + 7),
        ("hanoi 2 --rule adjacent", "abba", 2 + 8),
        ("hanoi 3 --rule cyclic", "", 21),
    ] {
        let mut tester = opened(&format!("{arguments} --by-hand"));
        tester.keys(first);
        for _ in first.len() / 2..moves {
            let screen = tester.keys("h").text();
            let hint = screen.lines().find(|line| line.contains("Hint:")).unwrap();
            let pegs = hint.matches(|letter| ('A'..='F').contains(&letter));
            tester.keys(
                &pegs.map(|peg| char::from(peg.as_bytes()[0] - b'A' + b'1')).collect::<String>(),
            );
        }
        tester.shows("Solved!").shows(&format!("in {moves} moves"));
    }
}

#[test]
fn a_closed_way_and_a_game_past_the_limit_are_refused_with_their_reasons() {
    opened("hanoi 3 --rule cyclic --by-hand").keys("ac").shows("no disc may go from A to C");
    opened("hanoi 12 --pegs 4").keys("p").shows("up to 11 discs").shows("paused");
    opened("hanoi 8 --pegs 6 --by-hand").keys("]").shows("up to 8 discs");
}

#[test]
fn a_variant_can_be_predicted() {
    let mut tester = opened("hanoi 2 --rule adjacent --predict");
    tester.keys("ac").shows("Move 0 /").keys("abbcab").shows("Move 3 /");
    let mut tester = opened("hanoi 3 --pegs 4 --predict");
    tester.keys("13").shows("Move 0 /").keys("121314").shows("Move 3 /");
}

#[test]
fn the_form_sets_up_every_variant() {
    assert_eq!(command(Tester::new(hanoi(5)).keys("s⇥⇥⇥→→⏎")), "hanoi 5 --pegs 5");
    assert_eq!(command(Tester::new(hanoi(5)).keys("s⇥⇥⇥⇥←⏎")), "hanoi 5 --rule cyclic");
    Tester::new(hanoi(5)).keys("s⇥⇥⇥→⇥→⏎").shows("three pegs. Choose");
    let mut tester = Tester::new(knight(5, 5, (1, 1), Auto));
    tester.keys("s⇥⇥⇥⇥→⇥1234⏎").shows("not an order").keys("8765⏎");
    assert_eq!(command(&mut tester), "knight 5 --start 1,1 --solver pruned --all --jumps 12348765");
}

#[test]
fn n_goes_from_tour_to_tour_and_going_back_crosses_them() {
    let mut tester = Tester::new(knight(5, 5, (1, 1), Backtrack));
    tester.keys("n").shows("Tour complete!").shows("Step 17,654");
    tester
        .keys("n")
        .shows("Tour 2!")
        .keys("n")
        .shows("Tours found: 3")
        .keys("←")
        .shows("Tours found: 2");
    tester
        .keys("g17654⏎")
        .shows("Tour 1!")
        .keys("→")
        .shows("To look for another")
        .shows("Path: 24 of");
    assert_eq!(
        command(&mut tester),
        "knight 5 --start 1,1 --solver backtrack --all --at 17655 --speed 2"
    );
    tester.keys("⇲").shows("304 tours").shows("Every tour found!");
    tester.keys("r⇲").shows("Tour complete!");
}

#[test]
fn n_goes_on_with_the_search_that_auto_chose_and_needs_one() {
    let mut tester = Tester::new(knight(8, 8, (1, 1), Auto));
    tester.keys("⇲n").shows("Tour 2!").shows("warnsdorff");
    Tester::new(knight(8, 8, (1, 1), Tiles)).keys("⇲n").shows("solver that searches");
    Tester::new(knight(5, 5, (1, 1), Pruned)).keys("p1p n").shows("solver that searches");
}

#[test]
fn any_tour_of_the_count_can_be_walked() {
    let mut tester = opened("knight 5 --all");
    let second = tester.keys("nn").knight().tour().path().to_vec();
    assert_eq!(tester.keys("⏎⇲").knight().tour().path(), second);
    tester.keys("⎋n").shows("Tour 3!");
}

#[test]
fn a_jump_keeps_its_number_in_any_order() {
    let mut tester = opened("knight 8 --start 4,4 --jumps 87654321");
    let screen = tester.text();
    assert!(screen.find("‹8› ↓↓←").unwrap() < screen.find("‹1› ↓↓→").unwrap(), "{screen}");
    tester.keys("w1").shows("Jump 8 comes before jump 1").keys("8⎋").shows("jumps to 6,3");
}

#[test]
fn only_searches_take_turns_when_more_is_asked_of_them() {
    let mut tester = opened("knight 5 --all --solver warnsdorff");
    tester.keys("a").shows("backtrack").keys("vbb⇲").shows("Tours found: 304").shows("pruned wins");
    opened("knight 3x4 --all --race auto").shows("b: pruned");
}
