//! The figures for the TUI, in a pseudo-terminal of 120×40 unless they say otherwise.

use std::time::{Duration, Instant};

use crate::common::run;
use crate::common::terminal::{LEFT, RIGHT, Terminal};
use crate::{mebibytes, milliseconds, peak_memory, quantile, report};

/// A search that no machine will finish.
pub const ENDLESS: &str = "knight 8 --start 1,2 --solver backtrack";

/// Linux counts processor time in hundredths of a second.
const TICKS_A_SECOND: f64 = 100.0;

fn step_on(terminal: &Terminal) -> u64 {
    step_in(&terminal.screen())
}

pub fn step_in(screen: &str) -> u64 {
    let counter = screen.split("│ Step ").nth(1).unwrap_or_default();
    counter.split(' ').next().unwrap().replace(',', "").parse().unwrap_or(0)
}

fn processor_seconds(terminal: &Terminal) -> Option<f64> {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", terminal.pid())).ok()?;
    let ticks = stat.rsplit_once(") ")?.1.split(' ').skip(11).take(2);
    Some(ticks.filter_map(|ticks| ticks.parse::<f64>().ok()).sum::<f64>() / TICKS_A_SECOND)
}

pub fn top_speed() {
    const SHARE: u64 = 200_000_000;
    let mut terminal = Terminal::open_at(&format!("{ENDLESS} --speed max"), 120, 40);
    let mut printing = 0.0;
    let mut playing = 0.0;
    for round in 1..=5 {
        printing += milliseconds(|| _ = run(&format!("{ENDLESS} --at {SHARE}")));
        playing += milliseconds(|| {
            _ = terminal.keys(" ").until("the step", |it| step_on(it) >= round * SHARE)
        });
        terminal.keys(" ").shows("paused");
    }
    let played = step_on(&terminal) as f64 / playing / 1e3;
    let printed = (5 * SHARE) as f64 / printing / 1e3;
    let figure = format!(
        "{played:.0} against {printed:.0} million steps/s printing: {:.0}%",
        100.0 * played / printed
    );
    report("the TUI at top speed", figure, "70%");
    report("  after a billion steps", mebibytes(peak_memory(terminal.pid())), "32 MiB");

    terminal.keys(" ").shows("playing");
    report_times("a key during that search", &key_times(&mut terminal, 300));
    let seek = |round: u64| {
        let step = round * 7_777_777_777 % 1_000_000_000;
        terminal.keys(&format!("g{step}")).shows(&format!("{step}_"));
        milliseconds(|| _ = terminal.keys("\r").until("the step", |it| step_on(it) == step))
    };
    let seeks: Vec<f64> = (1..=300).map(seek).collect();
    report_times("going to a step already passed", &seeks);
}

/// How long each of this many keys takes to show.
fn key_times(terminal: &mut Terminal, keys: usize) -> Vec<f64> {
    let answer = |round: usize| {
        terminal.read(Duration::from_millis(7));
        let title = ["Reproducción", "Playback"][round % 2];
        milliseconds(|| _ = terminal.keys("e").shows(title))
    };
    (0..keys).map(answer).collect()
}

fn report_times(work: &str, times: &[f64]) {
    let figure = format!(
        "median {:.1} ms, 99th percentile {:.1} ms",
        quantile(times, 0.5),
        quantile(times, 0.99)
    );
    report(work, figure, "50 ms");
}

/// What the program cost while it was watched.
struct Cost {
    frames_a_second: f64,
    kilobytes_a_second: f64,
    processor: String,
}

fn watch(terminal: &mut Terminal, seconds: u64) -> Cost {
    let time = Duration::from_secs(seconds);
    let frames = terminal.frames();
    let bytes = terminal.written.len();
    let used = processor_seconds(terminal);
    let began = Instant::now();
    while let Some(left) = time.checked_sub(began.elapsed()) {
        terminal.read(left);
    }
    let seconds = time.as_secs_f64();
    let processor = match (used, processor_seconds(terminal)) {
        (Some(then), Some(now)) => format!("{:.1}% of a core", 100.0 * (now - then) / seconds),
        _ => "processor not measured".into(),
    };
    Cost {
        frames_a_second: (terminal.frames() - frames) as f64 / seconds,
        kilobytes_a_second: (terminal.written.len() - bytes) as f64 / seconds / 1e3,
        processor,
    }
}

pub fn frame_cap() {
    for (work, arguments, keys) in [
        ("64 discs at top speed", "hanoi 64", "5 "),
        ("64 discs at 50,000 moves/s", "hanoi 64 --speed 50000", " "),
        ("a search at 10,000 steps/s", &format!("{ENDLESS} --speed 10000"), " "),
        ("a search at top speed", ENDLESS, "5 "),
        ("a race at top speed", ENDLESS, "vbbb5 "),
    ] {
        let mut terminal = Terminal::open_at(arguments, 120, 40);
        watch(terminal.keys(keys), 1);
        let Cost { frames_a_second, kilobytes_a_second, processor } = watch(&mut terminal, 4);
        report(
            work,
            format!("{frames_a_second:.0} frames/s, {kilobytes_a_second:.0} kB/s, {processor}"),
            "about 60 at most",
        );
    }
}

pub fn large_board() {
    for solver in ["warnsdorff", "pruned", "tiles"] {
        let arguments = format!("knight 256 --solver {solver} --speed 1000 --autoplay");
        let at = if solver == "pruned" { 0 } else { 40_000 };
        let mut terminal = Terminal::open_at(&format!("{arguments} --at {at}"), 400, 120);
        terminal.shows("playing");
        report_times(
            &format!("a key while {solver} plays 256×256"),
            &key_times(&mut terminal, 100),
        );
    }
}

fn with_pixels(arguments: &str, graphics: &str) -> Terminal {
    let mut terminal =
        Terminal::with_pixels(&format!("exec \"$K\" {arguments} --graphics {graphics}"), 160, 48);
    terminal.shows("Playback");
    terminal
}

pub fn animation() {
    // A piece is in the air for nine tenths of each step's time.
    const MOVING: f64 = 0.9;
    for (graphics, target) in
        [("off", "60, 5%"), ("kitty", "60, 15%, 1,500 kB/s"), ("sixel", "30, 15%, 1,000 kB/s")]
    {
        for puzzle in ["hanoi 8", "knight 8 --at 30"] {
            let mut terminal = with_pixels(&format!("{puzzle} --speed 2"), graphics);
            watch(&mut terminal, 1);
            let Cost { frames_a_second, kilobytes_a_second, processor } =
                watch(terminal.keys(" "), 5);
            // Each step also has one frame with its piece at rest.
            let rate = (frames_a_second - 2.0) / MOVING;
            let figure = format!(
                "{rate:.0} frames/s while it moves, {processor}, {kilobytes_a_second:.0} kB/s"
            );
            report(&format!("{puzzle}, graphics {graphics}"), figure, target);
            report_times("  a key meanwhile", &key_times(&mut terminal, 100));
            watch(terminal.keys(" "), 1);
            let paused = watch(&mut terminal, 1);
            let memory = mebibytes(peak_memory(terminal.pid()));
            report(
                "  paused",
                format!(
                    "{} kB/s, {}; {memory} at most",
                    paused.kilobytes_a_second, paused.processor
                ),
                "nothing; 64 MiB",
            );
        }
    }
}

pub fn heavy_pixels() {
    for graphics in ["kitty", "sixel"] {
        for (work, arguments) in [
            ("a search at top speed", &format!("{ENDLESS} --speed max")[..]),
            ("256×256", "knight 256 --at 40000 --speed 1000"),
            ("100×100", "knight 100 --at 8000 --speed 100"),
        ] {
            let mut terminal = with_pixels(&format!("{arguments} --autoplay"), graphics);
            let times = key_times(terminal.shows("playing"), 100);
            report_times(&format!("a key in {work}, {graphics}"), &times);
            report("  memory", mebibytes(peak_memory(terminal.pid())), "64 MiB");
        }
    }
}

/// A step on and back in each view, as large as it gets.
pub fn views() {
    let hanoi = ["recursion", "tree", "rule", "binary", "moves", "legend", "map"]
        .map(|view| ("hanoi 64", view));
    let knight = ["jumps", "code", "effort", "tree"].map(|view| (ENDLESS, view));
    for graphics in ["off", "kitty"] {
        for (puzzle, view) in hanoi.into_iter().chain(knight) {
            let mut terminal = with_pixels(&format!("{puzzle} --at 1e9 --view {view}"), graphics);
            terminal.shows("1,000,000,000").keys("f").shows("layout");
            let step = |round: usize| {
                terminal.read(Duration::from_millis(7));
                let (key, counter) = [(RIGHT, "1,000,000,001"), (LEFT, "1,000,000,000")][round % 2];
                let is_there = |it: &Terminal| {
                    let screen = it.screen();
                    [" Move ", " Step "]
                        .iter()
                        .any(|word| screen.contains(&format!("\n{word}{counter}")))
                };
                milliseconds(|| _ = terminal.keys(key).until(counter, is_there))
            };
            let times: Vec<f64> = (0..100).map(step).collect();
            report_times(
                &format!("a step in {} {view}, graphics {graphics}", &puzzle[..6]),
                &times,
            );
        }
    }
}
