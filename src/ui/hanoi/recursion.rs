//! The call stack, and the pseudocode with its current line.

use ratatui::layout::Size;
use ratatui::text::Line;

use crate::puzzle::hanoi::{Activity, Call, Recursion};
use crate::ui::kit::{Kit, Lines};
use crate::ui::scene::Panel;
use crate::ui::theme::Tone;

/// The lines of the pseudocode.
const HEADER: usize = 0;
const BASE_CASE: usize = 1;
const FIRST_CALL: usize = 2;
const MOVE: usize = 3;
const SECOND_CALL: usize = 4;

pub(super) fn panel(recursion: &Recursion, kit: &Kit, room: Size) -> Panel {
    let stack = recursion.stack();
    let code = code(recursion, kit);
    let rows = usize::from(room.height).saturating_sub(code.len() + 1).max(3);
    let mut lines = stack_lines(&stack, rows, room.width, kit);
    // The code stays put while the stack grows and shrinks.
    lines.resize(rows.min(usize::from(stack[0].tower.discs) + 1) + 1, Line::default());
    lines.extend(code);
    Panel::new(kit.lang.title_recursion(), lines)
}

/// A stack that is too deep keeps its outermost call and its innermost ones.
fn stack_lines(stack: &[Call], rows: usize, width: u16, kit: &Kit) -> Lines {
    let hidden = if stack.len() > rows { stack.len() + 1 - rows } else { 0 };
    let text =
        |Call { tower, .. }: &Call| kit.lang.call(tower.discs, tower.from, tower.to, tower.spare());
    let mut texts: Vec<String> = stack.iter().map(text).collect();
    if hidden > 0 {
        texts.splice(1..=hidden, [format!("⋮ {}", kit.lang.more_calls(hidden))]);
    }
    let deepest_indent = usize::from(width).saturating_sub(texts[0].chars().count() + 2);
    let line = |(depth, text): (usize, &String)| {
        let tone = if depth == 1 && hidden > 0 { Tone::Muted } else { Tone::Plain };
        let indent = " ".repeat(depth.min(deepest_indent));
        kit.marked(depth + 1 == texts.len(), tone, &format!("{indent}{text}"))
    };
    texts.iter().enumerate().map(line).collect()
}

/// The innermost call's line is marked, and more faintly the line at which its caller waits.
fn code(recursion: &Recursion, kit: &Kit) -> Lines {
    let current = match recursion.activity() {
        Activity::Call => HEADER,
        Activity::Move => MOVE,
        Activity::Return if recursion.current().discs == 0 => BASE_CASE,
        Activity::Return => SECOND_CALL,
    };
    let caller = recursion
        .stack()
        .into_iter()
        .nth_back(1)
        .filter(|_| recursion.activity() != Activity::Move);
    let waiting = caller.map(|caller| if caller.past_middle { SECOND_CALL } else { FIRST_CALL });
    let line = |(index, text)| {
        if Some(index) == waiting && index != current {
            kit.line(Tone::Plain, format!("· {text}"))
        } else {
            kit.marked(index == current, Tone::Muted, text)
        }
    };
    kit.lang.hanoi_code().lines().enumerate().map(line).collect()
}
