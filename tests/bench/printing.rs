//! The figures for printing and checking.

use std::cell::Cell;
use std::io::Read;
use std::process::{Command, Stdio};

use crate::common::{command, run};
use crate::{mebibytes, medians, peak_memory, report, textbook};

pub fn search() {
    let object = run("knight 8 --solver backtrack --format json").json();
    assert_eq!(
        ["tried", "placed", "undone"].map(|field| object[field].as_u64().unwrap()),
        textbook::chessboard::<0>()
    );
    let [ours, baseline, fixed] = medians(
        15,
        [
            &|| assert_eq!(run("knight 8 --solver backtrack --print").code, 0),
            &|| _ = textbook::chessboard::<0>(),
            &|| _ = textbook::chessboard::<8>(),
        ],
    );
    let against =
        |other: f64| format!("{ours:.0} ms against {other:.0} ms: {:.2}× faster", other / ours);
    report("backtrack 8×8, against the textbook", against(baseline), "2×");
    report("  the textbook compiled for 8×8 alone", against(fixed), "none");

    let pruned = |at: u32| {
        let arguments =
            format!("knight 8 --solver pruned --print --start {},{}", at / 8 + 1, at % 8 + 1);
        medians(3, [&|| assert_eq!(run(&arguments).code, 0)])[0]
    };
    let slowest = (0..64).map(pruned).fold(0.0, f64::max);
    report(
        "pruned 8×8, slowest of 64 starts",
        format!("{slowest:.1} ms: {:.3} of the textbook's corner", slowest / baseline),
        "0.1",
    );
}

pub fn counting() {
    let all = "knight 6 --all --format json";
    assert_eq!(run(all).json()["tours"], 524_486);
    let [ours, baseline] =
        medians(7, [&|| assert_eq!(run(all).code, 0), &|| _ = textbook::chessboard::<0>()]);
    let figure =
        format!("{ours:.0} ms against the textbook's {baseline:.0} ms: {:.1}×", ours / baseline);
    report("all tours of 6×6", figure, "5×");

    for start in ["1,1", "128,128"] {
        let large = format!("knight 256 --solver pruned --start {start} --at 2e6 --format json");
        let steps: f64 = run(&large).json()["step"].as_str().unwrap().parse().unwrap();
        let [time] = medians(3, [&|| assert_eq!(run(&large).code, 0)]);
        let figure = format!("{:.0} steps a second", steps / time * 1e3);
        report(&format!("pruned 256×256 from {start}"), figure, "200,000");
    }
}

/// Reads all that a command prints. Returns how many bytes that was, and its peak memory.
fn drain(command: &mut Command) -> (usize, Option<f64>) {
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut out = child.stdout.take().unwrap();
    let mut buffer = vec![0; 1 << 17];
    let mut bytes = 0;
    let mut memory = None;
    while let read @ 1.. = out.read(&mut buffer).unwrap() {
        if (bytes + read) >> 23 != bytes >> 23 {
            memory = peak_memory(child.id()).or(memory);
        }
        bytes += read;
    }
    assert!(child.wait().unwrap().success());
    (bytes, memory)
}

pub fn pipes() {
    let tour = |side: u32| format!("knight {side} --start 500,500 --format moves");
    for (arguments, target) in [
        ("hanoi 26".into(), "1.5×"),
        ("hanoi 22 --format trace".into(), "1.5×"),
        ("hanoi 16 --rule adjacent".into(), "3×"),
        ("hanoi 18 --rule cyclic".into(), "3×"),
        (tour(4000), "8×, 16 MiB"),
        ("knight 8 --solver backtrack --format trace".into(), "8×"),
    ] {
        let (bytes, memory) = drain(&mut command(&arguments));
        let [ours, zeros] = medians(
            7,
            [&|| _ = drain(&mut command(&arguments)), &|| {
                drain(Command::new("head").args(["-c", &bytes.to_string(), "/dev/zero"]));
            }],
        );
        let figure = format!(
            "{ours:.0} ms against head's {zeros:.0} ms: {:.2}×, {}",
            ours / zeros,
            mebibytes(memory)
        );
        report(&arguments, figure, target);
    }
    let [small, large] = medians(
        7,
        [&|| _ = drain(&mut command(&tour(1265))), &|| _ = drain(&mut command(&tour(4000)))],
    );
    report(
        "ten times the squares (1265 to 4000)",
        format!("{small:.0} ms to {large:.0} ms: {:.1}×", large / small),
        "about 10×",
    );
}

pub fn film() {
    for (arguments, target) in
        [("hanoi 5 --format gif", "5 s, 2 MB"), ("knight --format gif", "none")]
    {
        let bytes = Cell::new(0);
        let [time] = medians(3, [&|| bytes.set(drain(&mut command(arguments)).0)]);
        report(
            arguments,
            format!("{:.1} s, {:.1} MB", time / 1e3, bytes.get() as f64 / 1e6),
            target,
        );
    }
}
