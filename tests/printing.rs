//! Printing, through the real binary: the reference tables, the formats and the exit codes.

mod common;

use std::io::Read;
use std::process::Stdio;

use common::{command, run, run_with, table};
use serde_json::json;

/// A printed grid as the tables have it.
fn one_line(grid: &str) -> String {
    let row = |row: &str| row.split_whitespace().collect::<Vec<_>>().join(" ");
    grid.lines().map(row).collect::<Vec<_>>().join("/")
}

fn knight(row: &[String], solver: &str) -> String {
    format!("knight {}x{} --start {},{} --solver {solver}", row[0], row[1], row[2], row[3])
}

#[test]
fn backtrack_matches_the_classic_program() {
    for row in table("knight-backtrack.tsv") {
        let arguments = knight(&row, "backtrack --search-anyway");
        let ran = run(&format!("{arguments} --format json"));
        let found = ["outcome", "tried", "placed", "undone"]
            .map(|field| ran.json()[field].to_string().replace('"', ""));
        assert_eq!(found, row[4..8], "{arguments}");
        let board = run(&arguments);
        let is_solved = row[4] == "solved";
        assert_eq!((ran.code, board.code), if is_solved { (0, 0) } else { (1, 1) });
        assert_eq!(one_line(&board.out), row[8].replace('-', ""));
        assert_eq!(board.err.contains("There is no tour"), !is_solved);
    }
}

#[test]
fn warnsdorff_and_pruned_match_their_tables() {
    for row in table("knight-warnsdorff.tsv") {
        let object = run(&knight(&row, "warnsdorff --format json")).json();
        assert_eq!([object["placed"].to_string(), object["undone"].to_string()], row[4..6]);
        assert_eq!(one_line(&run(&knight(&row, "warnsdorff")).out), row[6]);
    }
    for row in table("knight-first-tours.tsv") {
        assert_eq!(one_line(&run(&knight(&row, "pruned")).out), row[4]);
    }
}

#[test]
fn auto_answers_as_the_existence_table_does() {
    for row in table("knight-existence.tsv") {
        let size = format!("{}x{}", row[0], row[1]);
        let closed = if row[2] == "yes" { "--closed" } else { "" };
        let marks = row[3].replace('/', "");
        let cols = row[1].parse::<usize>().unwrap();
        for (at, mark) in ['0', '1'].into_iter().filter_map(|mark| Some((marks.rfind(mark)?, mark)))
        {
            let problem =
                format!("knight {size} --start {},{} {closed}", at / cols + 1, at % cols + 1);
            let ran = run(&format!("{problem} --format moves"));
            assert_eq!(
                (ran.code, ran.out.is_empty()),
                if mark == '1' { (0, false) } else { (1, true) }
            );
            let verdict = run_with(&mut command(&format!("check {problem}")), &ran.out);
            assert_eq!(verdict.code == 0, mark == '1', "{problem}: {verdict:?}");
        }
    }
}

#[test]
fn hanoi_matches_its_tables() {
    for row in table("hanoi-positions.tsv") {
        let object = run(&format!("hanoi {} --at {} --format json", row[0], row[1])).json();
        assert_eq!((&object["step"], &object["position"]), (&json!(row[1]), &json!(row[2])));
    }
    for row in table("hanoi-distances.tsv") {
        let ends = format!("--start {} --goal {}", row[0], row[1]);
        let moves = run(&format!("hanoi {ends}")).out;
        assert_eq!(moves.lines().count().to_string(), row[2]);
        let check = format!("check hanoi {} {ends} --optimal", row[0].len());
        assert_eq!(run_with(&mut command(&check), &moves).code, 0);
    }
}

#[test]
fn long_lists_of_moves_are_right_and_stop_where_asked() {
    let whole = run("hanoi 15").out;
    assert!(run_with(&mut command("check hanoi 15"), &whole).out.contains("optimal"));
    for at in [0, 1, 4095, 4096, 12_345, 32_767] {
        assert_eq!(run(&format!("hanoi 15 --at {at}")).out, whole[..7 * at]);
    }
    let mixed = "16 --start CABBACABCABBCABA --goal BCCABACBBACABCAC";
    let moves = run(&format!("hanoi {mixed}")).out;
    assert!(
        run_with(&mut command(&format!("check hanoi {mixed}")), &moves).out.contains("optimal")
    );
}

#[test]
fn the_formats_are_as_promised() {
    let ran = run("hanoi 2");
    assert_eq!((&ran.out[..], &ran.err[..]), ("A -> B\nA -> C\nB -> C\n", "Total moves: 3\n"));
    assert_eq!(run("hanoi --at 12 --format board --quiet").out, "A: 5 2 1\nB: 4 3\nC:\n");
    assert_eq!(run("hanoi 64 --at 1 --quiet").err, "");
    assert_eq!(
        run("hanoi 3 --at 50% --format json").json(),
        json!({"puzzle": "hanoi", "discs": 3, "step": "3", "total": "7", "position": "BBA", "outcome": "running"})
    );
    assert_eq!(run("knight 3x4 --solver backtrack").out, " 1  4  7 10\n12  9  2  5\n 3  6 11  8\n");
    assert_eq!(
        run("knight 3x4 --solver backtrack --at 1").out,
        " 1  0  0  0\n 0  0  0  0\n 0  2  0  0\n"
    );
    assert_eq!(run("knight --at 2 --format moves").out, "1 1\n3 2\n5 3\n");
    assert_eq!(
        run("knight 1 --format json").json(),
        json!({"puzzle": "knight", "rows": 1, "cols": 1, "closed": false, "solver": "warnsdorff", "outcome": "solved",
            "reason": null, "step": "0", "tried": 0, "placed": 0, "undone": 0, "path": [[1, 1]]})
    );
    let built = run("knight 300x7 --start 150,3 --at 50% --format json").json();
    assert_eq!(
        [&built["solver"], &built["step"], &built["tried"]],
        [&json!("tiles"), &json!("1049"), &json!(1049)]
    );
}

#[test]
fn where_there_is_no_tour_the_reason_is_given() {
    let cases = [
        ("2x9", "unreachable", "too narrow"),
        ("5 --start 1,2 --at 3", "colour", "13 light squares and 12 dark"),
        ("7 --closed", "colour", "49 squares"),
        ("9x4 --start 1,2", "four-rows", "outer columns"),
        ("3x8 --closed --solver pruned", "small-board", "knight 3x10 --start 1,1 --closed"),
    ];
    for (problem, reason, words) in cases {
        let plain = run(&format!("knight {problem}"));
        let object = run(&format!("knight {problem} --format json"));
        assert!(
            (plain.code, object.code) == (1, 1)
                && plain.out.is_empty()
                && plain.err.contains(words),
            "{plain:?}"
        );
        let fields = ["outcome", "reason", "path"].map(|field| object.json()[field].clone());
        assert_eq!(fields, [json!("impossible"), json!(reason), json!([])]);
    }
    let running = run("knight 5 --start 1,2 --search-anyway --at 9 --format json").json();
    assert_eq!([&running["outcome"], &running["solver"]], [&json!("running"), &json!("backtrack")]);
}

#[test]
fn every_solver_closes_a_tour() {
    for solver in ["backtrack", "pruned", "warnsdorff", "tiles", "auto"] {
        let grid = run(&format!("knight 3x10 --start 2,3 --closed --solver {solver}")).out;
        assert_eq!(
            run_with(&mut command("check knight 3x10 --closed --start 2,3"), &grid).code,
            0,
            "{solver}"
        );
    }
}

#[test]
fn a_reader_that_leaves_is_no_error() {
    for arguments in [
        "hanoi 64",
        "knight 9000 --format moves",
        "knight 900 --format json",
        "knight 900",
        "hanoi 8 --format gif",
        "knight 40 --format png",
    ] {
        let mut child =
            command(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    for arguments in [
        "hanoi 3",
        "hanoi 20",
        "knight 8",
        "knight 4 --format json",
        "man",
        "--help",
        "check hanoi 3",
    ] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let output = command(arguments).stdout(full).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(2)
                && said.contains("no space")
                && said.lines().count() == 1,
            "{said}"
        );
    }
}

#[test]
fn a_file_is_spared_the_end_of_the_world() {
    let into_a_file =
        |arguments| command(arguments).stdout(tempfile::tempfile().unwrap()).output().unwrap();
    let refused = into_a_file("hanoi 33");
    assert!(
        refused.status.code() == Some(2)
            && String::from_utf8_lossy(&refused.stderr).contains("2^32")
    );
    assert!(into_a_file("hanoi 33 --at 9").status.success());
    assert!(into_a_file("hanoi 33 --format board").status.success());
}
