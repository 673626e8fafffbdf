//! More pegs, other rules, every tour and other orders of jumps, through the real binary.

#![allow(clippy::unwrap_used)]

mod common;

use common::{Ran, command, run, run_with, table};
use serde_json::json;

fn check(puzzle: &str, list: &str) -> Ran {
    run_with(&mut command(&format!("check {puzzle} --format json")), list)
}

#[test]
fn each_total_is_that_of_the_reference_and_each_short_list_is_optimal() {
    for row in table("hanoi-variants.tsv").into_iter().step_by(3) {
        let [pegs, rule, discs, start, goal, moves, by] = &row[..] else { panic!("{row:?}") };
        let puzzle =
            format!("hanoi {discs} --pegs {pegs} --rule {rule} --start {start} --goal {goal}");
        let object = run(&format!("{puzzle} --format json")).json();
        assert_eq!((&object["total"], &object["rule"]), (&json!(moves), &json!(rule)), "{puzzle}");
        if by == "search" {
            let verdict = check(&puzzle, &run(&puzzle).out).json();
            assert_eq!(verdict["verdict"], "optimal", "{puzzle}");
            assert_eq!(verdict["moves"].to_string(), *moves);
        }
    }
}

#[test]
fn what_is_only_the_best_known_is_never_called_shortest_or_optimal() {
    for (puzzle, is_proved) in
        [("hanoi 30 --pegs 4", true), ("hanoi 9 --pegs 5", true), ("hanoi 10 --pegs 5", false)]
    {
        assert_eq!(run(&format!("{puzzle} --format json")).json()["shortest"], is_proved);
        let judged = check(&format!("{puzzle} --optimal"), &run(puzzle).out);
        assert_eq!(judged.json()["verdict"], if is_proved { "optimal" } else { "solved" });
        assert_eq!((judged.code, judged.out.contains("not proved")), (0, !is_proved));
    }
    let longer = run("hanoi 10 --pegs 4").out;
    assert_eq!(check("hanoi 10 --pegs 5 --goal D --optimal", &longer).code, 1);
    assert_eq!(run("hanoi 3 --format json").json().get("shortest"), None);
}

#[test]
fn a_forbidden_move_is_named_and_so_is_the_move_that_was_right() {
    let verdict = check("hanoi 3 --rule adjacent", &run("hanoi 3").out).json();
    let found = ["verdict", "rule", "move", "expected"].map(|field| verdict[field].clone());
    assert_eq!(found, [json!("illegal"), json!("forbidden-move"), json!(1), json!("A -> B")]);
}

#[test]
fn a_variants_list_is_read_as_people_write_it() {
    let forms = [
        "Move from {f} to {t}\n",
        "{f} {t}\r\n",
        "({f}, {t}), ",
        "de la torre {f} a la torre {t}\n",
        "MOVER DE {f} A {t}\n",
    ];
    for (puzzle, names) in [
        ("hanoi 6 --pegs 4", &["1", "2", "3", "4"][..]),
        ("hanoi 6 --pegs 4", &["src", "aux1", "aux2", "dst"]),
        ("hanoi 8 --pegs 6", &["0", "1", "2", "3", "4", "5"]),
        ("hanoi 7 --pegs 5", &["a", "b", "c", "d", "e"]),
        ("hanoi 3 --rule adjacent", &["left", "middle", "right"]),
        ("hanoi 3 --rule adjacent", &["1", "2", "3"]),
        ("hanoi 4 --rule cyclic", &["0", "1", "2"]),
        ("hanoi 4 --rule cyclic", &["X", "Y", "Z"]),
    ] {
        let moves = run(puzzle).out;
        for form in forms {
            let name = |letter: u8| names[usize::from(letter - b'A')];
            let written = |line: &str| {
                form.replace("{f}", name(line.as_bytes()[0]))
                    .replace("{t}", name(line.as_bytes()[5]))
            };
            let list: String = moves.lines().map(written).collect();
            assert_eq!(check(puzzle, &list).json()["verdict"], "optimal", "{puzzle}\n{list}");
        }
    }
}

#[test]
fn a_move_on_more_pegs_may_be_two_letters() {
    for puzzle in ["hanoi 6 --pegs 4", "hanoi 8 --pegs 5", "hanoi 8 --pegs 6"] {
        let pairs = run(puzzle).out.replace(" -> ", "");
        for list in
            [pairs.to_lowercase(), pairs.replace('\n', " "), pairs.replace('\n', ", "), pairs]
        {
            assert_eq!(check(puzzle, &list).json()["verdict"], "optimal", "{puzzle}\n{list}");
        }
    }
}

#[test]
fn a_variants_trace_holds_its_moves_up_to_any_step() {
    for puzzle in [
        "hanoi 9 --pegs 4",
        "hanoi 9 --rule adjacent --at 12345",
        "hanoi --rule cyclic --start CAB",
    ] {
        let trace = run(&format!("{puzzle} --format trace")).out;
        let moves = trace.lines().map(str::trim).filter(|line| line.contains("->"));
        assert!(moves.eq(run(puzzle).out.lines()), "{puzzle}");
    }
}

#[test]
fn every_tour_is_printed_with_an_empty_line_between() {
    for format in ["board", "moves"] {
        let ran = run(&format!("knight 5 --all --format {format}"));
        let plain = run(&format!("knight 5 --all --solver backtrack --format {format}"));
        assert_eq!((ran.out.split("\n\n").count(), ran.code), (304, 0));
        assert!(ran.out == plain.out && ran.err.contains("304 tours"));
        let first = run(&format!("knight 5 --solver backtrack --format {format}")).out;
        assert!(ran.out.starts_with(&format!("{first}\n")) && !ran.out.ends_with("\n\n"));
    }
}

#[test]
fn json_counts_the_tours_so_far_and_has_the_last() {
    let object = run("knight 5 --all --format json").json();
    let found = ["solver", "outcome", "tours"].map(|field| object[field].clone());
    assert_eq!(found, [json!("pruned"), json!("solved"), json!(304)]);
    let squares = object["path"].as_array().unwrap().iter();
    let last: String = squares.map(|square| format!("{} {}\n", square[0], square[1])).collect();
    assert!(run("knight 5 --all --format moves").out.ends_with(&last));

    let stopped = run("knight 5 --all --solver backtrack --at 17660 --format json").json();
    assert_eq!((&stopped["outcome"], &stopped["tours"]), (&json!("running"), &json!(1)));
    assert_eq!(stopped["path"], run("knight --format json").json()["path"]);
    let none = run("knight 4 --all --search-anyway --format json");
    assert_eq!((none.code, &none.json()["tours"]), (1, &json!(0)));
    assert_eq!(run("knight 5 --format json").json().get("tours"), None);
}

#[test]
fn a_count_that_would_never_end_stops_when_its_reader_leaves() {
    let mut child = command("knight 8 --all").stdout(std::process::Stdio::piped()).spawn().unwrap();
    std::io::Read::read_exact(&mut child.stdout.take().unwrap(), &mut [0; 1000]).unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_order_of_jumps_asks_for_backtracking() {
    let classic = run("knight 5 --jumps 12345678 --format json").json();
    assert_eq!(classic, run("knight 5 --solver backtrack --format json").json());
    let trace = run("knight 5 --jumps 28461735 --format trace").out;
    assert!(trace.starts_with("+ 1 1\n+ 2 3\n+ 3 5\n+ 5 4\n"), "{}", &trace[..40]);
    assert_eq!(check("knight 5 --trace", &trace).json()["verdict"], "solved");
}
