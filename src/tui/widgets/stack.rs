//! The calls in progress, one a row.

use ratatui::text::Line;

use super::{Styles, Tone};

/// The stack keeps this many rows, however long the code is.
pub const FEWEST_STACK_ROWS: usize = 3;

/// The rows for a stack of this many calls, each with the depth of its call. `name` takes a depth.
/// A stack that is too deep keeps its outermost call and its innermost ones, with a row for the rest.
pub fn stack_rows(
    count: usize,
    name: impl Fn(usize) -> String,
    rows: usize,
    deepest_indent: usize,
    styles: &Styles,
) -> Vec<(Line<'static>, Option<usize>)> {
    let hidden = if count > rows { count + 1 - rows } else { 0 };
    let gap = (hidden > 0).then_some(None);
    let depths = (0..count.min(1)).map(Some).chain(gap).chain((hidden + 1..count).map(Some));
    let row = |(place, depth): (usize, Option<usize>)| {
        let indent = " ".repeat(place.min(deepest_indent));
        let line = match depth {
            Some(depth) => styles.marked(depth + 1 == count, Tone::Plain, &(indent + &name(depth))),
            None => styles.marked(
                false,
                Tone::Muted,
                &format!("{indent}⋮ {}", styles.lang.more_calls(hidden)),
            ),
        };
        (line, depth)
    };
    depths.enumerate().map(row).collect()
}
