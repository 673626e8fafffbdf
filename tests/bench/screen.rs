//! The figures for the TUI, in a pseudo-terminal of 120×40.

use std::time::{Duration, Instant};

use crate::common::run;
use crate::common::terminal::Terminal;
use crate::{mebibytes, milliseconds, peak_memory, quantile, report};

/// A search that no machine will finish.
const ENDLESS: &str = "knight 8 --start 1,2 --solver backtrack";

/// Linux counts processor time in hundredths of a second.
const TICKS_A_SECOND: f64 = 100.0;

fn step_on(terminal: &Terminal) -> u64 {
    let screen = terminal.screen();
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
    let answer = |round: usize| {
        terminal.read(Duration::from_millis(7));
        let title = ["Reproducción", "Playback"][round % 2];
        milliseconds(|| _ = terminal.keys("e").shows(title))
    };
    let keys: Vec<f64> = (0..300).map(answer).collect();
    let seek = |round: u64| {
        let step = round * 7_777_777_777 % 1_000_000_000;
        terminal.keys(&format!("g{step}")).shows(&format!("{step}_"));
        milliseconds(|| _ = terminal.keys("\r").until("the step", |it| step_on(it) == step))
    };
    let seeks: Vec<f64> = (1..=300).map(seek).collect();
    for (work, times) in
        [("a key during that search", keys), ("going to a step already passed", seeks)]
    {
        let figure = format!(
            "median {:.1} ms, 99th percentile {:.1} ms",
            quantile(&times, 0.5),
            quantile(&times, 0.99)
        );
        report(work, figure, "50 ms");
    }
}

pub fn animation() {
    const WATCHED: Duration = Duration::from_secs(10);
    // A disc is in the air for nine tenths of each move's time.
    const MOVING: f64 = 0.9;
    let mut terminal = Terminal::open_at("hanoi 8 --speed 2", 120, 40);
    let watch = |terminal: &mut Terminal, time: Duration| {
        let frames = terminal.frames();
        let used = processor_seconds(terminal);
        let began = Instant::now();
        while let Some(left) = time.checked_sub(began.elapsed()) {
            terminal.read(left);
        }
        let share = processor_seconds(terminal)
            .zip(used)
            .map(|(now, then)| (now - then) / time.as_secs_f64());
        (
            terminal.frames() - frames,
            share.map_or("processor not measured".into(), |it| {
                format!("{:.1}% of a core", 100.0 * it)
            }),
        )
    };
    let (frames, processor) = watch(terminal.keys(" "), WATCHED);
    // Each move also has one frame with its disc at rest.
    let rate = (frames as f64 - 2.0 * WATCHED.as_secs_f64()) / WATCHED.as_secs_f64() / MOVING;
    report(
        "8 discs at 2 moves/s",
        format!("{rate:.0} frames/s while a disc moves, {processor}"),
        "60, 5%",
    );
    watch(terminal.keys(" "), Duration::from_secs(1));
    let (frames, processor) = watch(&mut terminal, Duration::from_secs(3));
    report("paused", format!("{frames} frames, {processor}"), "0, 0%");
}
