//! `knightower check` on files and pipes.

mod common;

use common::{command, data, run, run_with};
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
    assert!(check("").out.starts_with("standard input: solved in 2 moves, with 1 to spare"));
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
