//! On more pegs, the part of the Recursion view that says how many discs a call sets aside, and why.

use ratatui::layout::Size;
use ratatui::text::Line;

use crate::puzzle::hanoi::{Part, Recursion};
use crate::tui::widgets::{Lines, Styles, Tone, width_of};

/// The question, a row of splits, and a row of their costs.
pub(super) const TABLE_ROWS: u16 = 3;

/// The table's rows, with a blank line above it and the reason in words below it.
const ALL_ROWS: u16 = TABLE_ROWS + 5;

/// The reason is shown only if the stack then has this many rows more than its minimum.
const ROWS_FOR_THE_STACK: u16 = 2;

/// The rows to keep for it, where this many are to spare.
pub(super) fn rows_within(spare: u16) -> u16 {
    if spare >= ALL_ROWS + ROWS_FOR_THE_STACK {
        ALL_ROWS
    } else {
        spare.clamp(TABLE_ROWS, TABLE_ROWS + 1)
    }
}

/// The lines for the innermost call that had a choice. The reason in words is added only if it fits.
pub(super) fn lines(recursion: &Recursion, styles: &Styles, room: Size) -> Lines {
    let lang = styles.lang;
    let mut calls = recursion.stack().iter().map(|call| call.tower);
    let Some(call) = calls.rfind(|call| call.spares.count() > 1 && call.discs > 2) else {
        return Vec::new();
    };
    let best = call.split();
    let labels = [lang.split_aside(), lang.split_moves()];
    let label_width = labels.iter().map(|label| width_of(label)).max().unwrap_or(0);
    let cost = |aside: u8| Part::moves_of_all(&call.split_at(aside));
    let cells = |aside: u8| [aside.to_string(), lang.short(cost(aside) as f64)];
    let cell_width = |aside: u8| width_of(&cells(aside)[1]).max(2) + 1;

    // It shows as many splits as fit, starting from the best one.
    let mut splits: Vec<u8> = (1..call.discs).collect();
    splits.sort_by_key(|aside| aside.abs_diff(best));
    let mut used = label_width;
    let fitting = splits.iter().take_while(|&&aside| {
        used += cell_width(aside);
        used <= room.width
    });
    let mut shown: Vec<u8> = fitting.copied().collect();
    shown.sort_unstable();

    let row = |(row, label): (usize, &String)| -> Line {
        let cell = |&aside: &u8| {
            let tone = if aside == best { Tone::Good } else { Tone::Muted };
            styles.span(tone, format!("{:>1$}", cells(aside)[row], cell_width(aside).into()))
        };
        let label = styles.span(Tone::Plain, format!("{label:0$}", label_width.into()));
        std::iter::once(label).chain(shown.iter().map(cell)).collect()
    };
    let mut lines = vec![styles.line(Tone::Strong, lang.split_question(call.discs))];
    lines.extend(labels.iter().enumerate().map(row));
    let [aside, rest, _] = call.split_at(best).map(|part| lang.number(part.moves()));
    let sum = format!("2·{aside} + {rest} = {}", lang.number(call.moves()));
    let whys = [lang.split_why(&sum), lang.split_why_in_brief(&sum)]
        .map(|why| styles.wrapped(Tone::Muted, &why, room.width));
    let rows_left = usize::from(room.height).saturating_sub(lines.len());
    lines.extend(whys.into_iter().find(|why| why.len() <= rows_left).unwrap_or_default());
    lines
}
