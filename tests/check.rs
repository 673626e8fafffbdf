//! `knightower check` on files and pipes.
#![allow(clippy::unwrap_used)]

mod common;

use std::io::Write;
use std::process::Stdio;

use common::{command, data, run, run_with, table};
use serde_json::{Value, json};

fn sample(name: &str) -> String {
    shell_words::quote(&data(&format!("samples/{name}"))).into_owned()
}

#[test]
fn every_sample_gets_the_verdict_that_its_name_gives() {
    let files: Vec<_> = std::fs::read_dir(data("samples")).unwrap().collect();
    assert_eq!(files.len(), 13);
    for file in files {
        let name = file.unwrap().file_name().into_string().unwrap();
        let words: Vec<_> = name.splitn(3, '-').collect();
        let ran = run(&format!("check {} {} {} --format json", words[0], words[1], sample(&name)));
        let (code, expected) = match words[2] {
            "illegal-move-4.txt" => (
                1,
                json!({"verdict": "illegal", "move": 4, "line": 4, "rule": "larger-on-smaller"}),
            ),
            "illegal-jump-to-12.txt" => {
                (1, json!({"verdict": "illegal", "move": 11, "line": 4, "rule": "not-a-jump"}))
            }
            "ends-on-b.txt" => (1, json!({"verdict": "wrong", "moves": 7})),
            _ if words[0] == "hanoi" => (0, json!({"verdict": "optimal", "moves": 7})),
            _ => (0, json!({"verdict": "solved", "moves": 24, "closed": false})),
        };
        assert_eq!(ran.code, code, "{ran:?}");
        for (field, value) in expected.as_object().unwrap() {
            assert_eq!(&ran.json()[field], value, "{ran:?}");
        }
    }
}

#[test]
fn every_piece_of_homework_gets_its_verdict() {
    let cases = table("homework/cases.tsv");
    assert_eq!(cases.len(), 55);
    let miss = |case: &Vec<String>| {
        let ran = run_with(
            command(&format!("check {} --format json", case[1]))
                .arg(data(&format!("homework/{}", case[0]))),
            "",
        );
        (ran.json()["verdict"] != case[2]).then(|| format!("{case:?}: {}", ran.out))
    };
    assert_eq!(cases.iter().filter_map(miss).collect::<String>(), "");
}

#[test]
fn json_says_why() {
    let mistake = "A->C\nA->B\nC->A\nA->C\nB->C\nB->A\nC->B\n";
    let found = run_with(&mut command("check hanoi 3 --format json"), mistake).json();
    assert_eq!(
        [&found["departs"], &found["expected"], &found["diagnosis"]],
        [&json!(3), &json!("C -> B"), &json!("second-call")]
    );
    let never_unmarks = "1 1\n3 2\n2 4\n1 2\n3 3\n1 4\n2 2\n3 4\n1 3\n2 1\n3 1\n2 3\n";
    let found =
        run_with(&mut command("check knight 3x4 --trace --format json"), never_unmarks).json();
    assert_eq!([&found["verdict"], &found["diagnosis"]], ["wrong", "no-undo"]);
}

#[test]
fn a_suggested_command_passes() {
    for (arguments, printed) in [("3", "2"), ("2 --goal B", "4 --goal B"), ("3", "2 --goal B")] {
        let moves = run(&format!("hanoi {printed}")).out;
        let said = run_with(&mut command(&format!("check hanoi {arguments}")), &moves).out;
        let hint = said.lines().find_map(|line| line.split_once("Try: "));
        assert_eq!(hint.is_some(), arguments.len() == printed.len(), "{said}");
        assert!(
            hint.is_none_or(|(_, hint)| run_with(&mut command(hint), &moves).code == 0),
            "{said}"
        );
    }
}

#[test]
fn a_class_gets_a_table_and_a_tally() {
    let folder = tempfile::tempdir().unwrap();
    let files = [("=SUM(A1).txt", "A -> C\n"), ("-ana, b.txt", "B -> C\n"), ("@x", "A -> C\n")];
    files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    let mut check = command("check hanoi 1 --format csv -- +missing");
    let ran = run_with(check.args(files.map(|(name, _)| name)).current_dir(folder.path()), "");
    let rows: Vec<_> =
        csv::Reader::from_reader(ran.out.as_bytes()).records().map(Result::unwrap).collect();
    assert!(ran.out.starts_with("file,verdict,moves,move,line,rule,diagnosis,message\n"));
    assert_eq!(
        rows.iter().map(|row| &row[0]).collect::<Vec<_>>(),
        ["'+missing", "'=SUM(A1).txt", "'-ana, b.txt", "'@x"]
    );
    assert_eq!(
        rows[2].iter().skip(1).take(6).collect::<Vec<_>>(),
        ["illegal", "1", "1", "1", "empty-peg", "move-pegs"]
    );
    assert_eq!((ran.code, ran.err.as_str()), (2, "4 files: 2 optimal, 1 illegal, 1 unreadable.\n"));
}

/// What `check` finds of a text that is repeated for as long as it will read.
fn checked_without_end(arguments: &str, text: &str) -> Value {
    let mut check = command(&format!("check {arguments} --format json"));
    let mut child = check.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let text = text.repeat(1000);
    while input.write_all(text.as_bytes()).is_ok() {}
    serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap()
}

#[test]
fn an_endless_list_with_an_illegal_move_gets_its_verdict() {
    for text in ["A -> B\n", "Move disk 2 from A to B\nMove disk 2 from B to A\n", "1 2 "] {
        let found = checked_without_end("hanoi 5", text);
        assert_eq!(found["verdict"], "illegal");
        assert_eq!(found["moves"], found["move"].as_u64().unwrap() + 1_000_000);
    }
}

#[test]
fn other_endless_input_is_refused() {
    let prompt = "That is not a number. Please try again, with a whole number from one to nine.\n";
    for (arguments, text, cause) in [
        ("knight 5", "1 2 3 4 5\n", "never to end"),
        ("knight 5", prompt, "never to end"),
        ("knight 5 --trace", prompt, "never to end"),
        ("hanoi 3", prompt, "never to end"),
        (
            "hanoi 2",
            "Again!\nDisc 1 from A to B\nDisc 2 from A to C\nDisc 1 from B to C\n",
            "never to end",
        ),
        ("hanoi 3 --pattern '(?<from>A)(?<to>C)'", prompt, "never to end"),
        ("hanoi 3 --pattern '(?<from>A)(?<to>C)'", "no line end ", "over the limit"),
    ] {
        let found = checked_without_end(arguments, text);
        assert_eq!(found["verdict"], "unreadable", "{arguments}");
        assert!(found["message"].as_str().unwrap().contains(cause), "{arguments}: {found}");
    }
}

#[test]
fn a_pattern_reads_what_nothing_else_does_and_a_bad_one_is_refused() {
    let check = |arguments: &str| {
        run(&format!(
            "check knight 5 {} {arguments}",
            shell_words::quote(&data("homework/two-digit-squares.txt"))
        ))
    };
    assert!(check("").out.contains("--pattern"));
    assert_eq!(check(r"--pattern '(?<row>\d)(?<col>\d)'").code, 0);
    let long = format!("(?<row>1)(?<col>1){}", "x?".repeat(500));
    for (pattern, cause) in [
        (r"(?<row>\d)", "no group named col"),
        ("(?<row>", "unclosed group"),
        (&long, "1,000 characters"),
    ] {
        let ran = check(&format!("--pattern '{pattern}'"));
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains(cause), "{ran:?}");
    }
    assert!(run("hanoi 3 --pattern x").err.contains("--replay"));
}

#[test]
fn a_log_longer_than_the_limit_of_moves_is_judged_on_its_answer() {
    let log = "1 1\n2 3\n".repeat(5_100_000) + "no solution\n";
    assert_eq!(run_with(&mut command("check knight 4"), &log).code, 0);
}

#[test]
fn one_bad_file_does_not_stop_the_rest() {
    let right = sample("hanoi-3-sentences.txt");
    let wrong = sample("hanoi-3-ends-on-b.txt");
    let ran = run(&format!("check hanoi 3 no-such-file {wrong} . {right} --format json"));
    let verdict = |line| serde_json::from_str::<Value>(line).unwrap()["verdict"].clone();
    assert_eq!(
        ran.out.lines().map(verdict).collect::<Vec<_>>(),
        ["unreadable", "wrong", "unreadable", "optimal"]
    );
    assert_eq!(ran.code, 2);
    assert_eq!(run(&format!("check hanoi 3 {wrong} {right}")).code, 1);
    assert_eq!(run(&format!("check hanoi 3 {wrong} --goal B")).code, 0);
}

#[test]
fn moves_to_spare_fail_only_under_optimal() {
    let check = |flag| run_with(&mut command(&format!("check hanoi 1 {flag}")), "A -> B\nB -> C\n");
    assert_eq!((check("").code, check("--optimal").code), (0, 1));
    assert!(
        check("").out.starts_with("standard input: solved in 2 moves, which is 1 more than needed")
    );
}

#[test]
fn a_tour_is_held_to_its_start_and_to_closing() {
    let check =
        |flags| run(&format!("check knight 5 {} {flags}", sample("knight-5-grid-with-title.txt")));
    assert_eq!(
        [check("--start a5").code, check("--start 3,3").code, check("--closed").code],
        [0, 1, 1]
    );
    let denial =
        |flags| run_with(&mut command(&format!("check knight 5 {flags}")), "No solution\n").code;
    assert_eq!([denial("--start 1,2"), denial("--closed"), denial("--start 1,1")], [0, 0, 1]);
}

#[test]
fn our_own_output_passes() {
    for (size, format) in [
        ("3x4", "board"),
        ("11x3", "board"),
        ("40", "board"),
        ("5x100", "moves"),
        ("8", "json"),
        ("1", "board"),
    ] {
        let printed = run(&format!("knight {size} --format {format}")).out;
        let ran = run_with(&mut command(&format!("check knight {size}")), &printed);
        assert_eq!(ran.code, 0, "{size} as {format}: {ran:?}");
    }
}

#[cfg(unix)]
#[test]
fn nothing_from_a_file_can_control_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ñ\x1b[2J\u{9b}.txt");
    std::fs::write(&path, "Move disk 1 from A \x07\x08\u{9b}2J\u{202e} to").unwrap();
    for format in ["text", "json"] {
        let ran = run_with(command(&format!("check hanoi 3 --format {format}")).arg(&path), "");
        let is_harmful =
            |letter: char| (letter.is_control() && letter != '\n') || letter == '\u{202e}';
        assert!(ran.code == 2 && !ran.out.contains(is_harmful), "{ran:?}");
    }
}
