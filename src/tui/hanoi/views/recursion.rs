//! The call stack, and the pseudocode with its current line.

use ratatui::layout::Size;
use ratatui::text::Line;

use super::{Contents, View};
use crate::puzzle::hanoi::{Activity, Call, Recursion};
use crate::tui::hanoi::HanoiTab;
use crate::tui::tab::Panel;
use crate::tui::widgets::{Lines, Styles, Tone};

pub(super) const VIEW: View = View {
    least_height: 12,
    marks_the_call: true,
    outlasts_the_run: false,
    contents: Contents::OfRecursion(panel),
};

/// The lines of the pseudocode.
const HEADER: usize = 0;
const BASE_CASE: usize = 1;
const FIRST_CALL: usize = 2;
const MOVE: usize = 3;
const SECOND_CALL: usize = 4;

fn panel(_: &HanoiTab, recursion: &Recursion, styles: &Styles, room: Size) -> Panel {
    let stack = recursion.stack();
    let code = code(recursion, styles);
    let rows = usize::from(room.height).saturating_sub(code.len() + 1).max(3);
    let mut lines = stack_lines(&stack, rows, room.width, styles);
    // The code stays put while the stack grows and shrinks.
    lines.resize(rows.min(usize::from(stack[0].tower.discs) + 1) + 1, Line::default());
    lines.extend(code);
    Panel::new(styles.lang.title_recursion(), lines)
}

/// A stack that is too deep keeps its outermost call and its innermost ones.
fn stack_lines(stack: &[Call], rows: usize, width: u16, styles: &Styles) -> Lines {
    let hidden = if stack.len() > rows { stack.len() + 1 - rows } else { 0 };
    let text = |Call { tower, .. }: &Call| {
        styles.lang.call(tower.discs, tower.from, tower.to, tower.spare())
    };
    let mut texts: Vec<String> = stack.iter().map(text).collect();
    if hidden > 0 {
        texts.splice(1..=hidden, [format!("⋮ {}", styles.lang.more_calls(hidden))]);
    }
    let deepest_indent = usize::from(width).saturating_sub(texts[0].chars().count() + 2);
    let line = |(depth, text): (usize, &String)| {
        let tone = if depth == 1 && hidden > 0 { Tone::Muted } else { Tone::Plain };
        let indent = " ".repeat(depth.min(deepest_indent));
        styles.marked(depth + 1 == texts.len(), tone, &format!("{indent}{text}"))
    };
    texts.iter().enumerate().map(line).collect()
}

/// The innermost call's line is marked, and more faintly the line at which its caller waits.
fn code(recursion: &Recursion, styles: &Styles) -> Lines {
    let current = match recursion.activity() {
        Activity::Call => HEADER,
        Activity::Move => MOVE,
        Activity::Return if recursion.current().discs == 0 => BASE_CASE,
        Activity::Return => SECOND_CALL,
    };
    let is_moving = recursion.activity() == Activity::Move;
    let caller = if is_moving { None } else { recursion.stack().into_iter().nth_back(1) };
    let waiting = caller.map(|caller| if caller.past_middle { SECOND_CALL } else { FIRST_CALL });
    let line = |(index, text)| {
        if Some(index) == waiting && index != current {
            styles.line(Tone::Plain, format!("· {text}"))
        } else {
            styles.marked(index == current, Tone::Muted, text)
        }
    };
    styles.lang.hanoi_code().lines().enumerate().map(line).collect()
}
