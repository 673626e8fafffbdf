//! The call tree, open along the calls in progress and folded everywhere else.

use ratatui::layout::Size;
use ratatui::text::Line;

use super::{Contents, View};
use crate::puzzle::hanoi::{Activity, Call, Recursion, Tower};
use crate::tui::hanoi::HanoiTab;
use crate::tui::tab::Panel;
use crate::tui::widgets::{Lines, Styles, Tone, width_of};

pub(super) const VIEW: View = View {
    least_height: 12,
    marks_the_call: true,
    outlasts_the_run: true,
    contents: Contents::OfRecursion(panel),
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Done,
    Open,
    Now,
    ToCome,
}

struct Tree<'a> {
    styles: &'a Styles,
    width: u16,
    activity: Activity,
    lines: Lines,
}

fn panel(_: &HanoiTab, recursion: &Recursion, styles: &Styles, room: Size) -> Panel {
    let mut why = vec![styles.line(Tone::Strong, "M(n) = 2·M(n-1) + 1")];
    why.extend(styles.wrapped(Tone::Muted, &styles.lang.tree_why(), room.width));
    let rows = usize::from(room.height).saturating_sub(why.len());

    // An open call takes three rows; the outermost ones go if they do not all fit.
    let stack = recursion.stack();
    let open = stack.iter().filter(|call| call.tower.discs > 0).count();
    let most_open = (usize::from(room.width).saturating_sub(20) / 2).max(1);
    let fit = (rows.saturating_sub(1 + usize::from(3 * open + 1 > rows || open > most_open)) / 3)
        .clamp(1, most_open);
    let hidden = open.saturating_sub(fit);
    let mut tree =
        Tree { styles, width: room.width, activity: recursion.activity(), lines: Vec::new() };
    if hidden > 0 {
        tree.lines.push(styles.line(Tone::Muted, format!("⋮ {}", styles.lang.more_calls(hidden))));
    }
    tree.open(&stack[hidden..], "", "");
    tree.lines.resize(rows, Line::default());
    tree.lines.extend(why);
    Panel::new(styles.lang.title_tree(), tree.lines)
}

impl Tree<'_> {
    /// The first call of `stack` and its three parts, one of which may be the next call.
    fn open(&mut self, stack: &[Call], branch: &str, trunk: &str) {
        let Some((&Call { tower, past_middle }, inner)) = stack.split_first() else { return };
        let is_here = inner.is_empty();
        self.call(
            branch,
            if is_here && self.activity != Activity::Move { State::Now } else { State::Open },
            tower,
        );
        if tower.discs == 0 {
            return;
        }
        let fork = format!("{trunk}├");
        let last = format!("{trunk}└");
        let middle = match past_middle {
            true if is_here && self.activity == Activity::Move => State::Now,
            true => State::Done,
            false => State::ToCome,
        };
        match (past_middle, is_here) {
            (false, false) => self.open(inner, &fork, &format!("{trunk}│")),
            _ => self.call(
                &fork,
                if past_middle { State::Done } else { State::ToCome },
                tower.first_half(),
            ),
        }
        self.row(
            &fork,
            middle,
            &self.styles.lang.tree_move(tower.discs, tower.from, tower.to),
            "1".into(),
        );
        match (past_middle, is_here) {
            (true, false) => self.open(inner, &last, &format!("{trunk} ")),
            _ if is_here && self.activity == Activity::Return => {
                self.call(&last, State::Done, tower.second_half())
            }
            _ => self.call(&last, State::ToCome, tower.second_half()),
        }
    }

    fn call(&mut self, branch: &str, state: State, tower: Tower) {
        let cost = match tower.discs {
            ..=13 => self.styles.lang.number(tower.moves()),
            discs => format!("2^{discs}-1"),
        };
        self.row(
            branch,
            state,
            &format!("hanoi({}, {}→{})", tower.discs, tower.from, tower.to),
            cost,
        );
    }

    fn row(&mut self, branch: &str, state: State, text: &str, cost: String) {
        let (mark, mark_tone, tone) = match state {
            State::Done => ('✓', Tone::Good, Tone::Muted),
            State::Open => ('▼', Tone::Plain, Tone::Plain),
            State::Now => ('▸', Tone::Now, Tone::Now),
            State::ToCome => ('·', Tone::Muted, Tone::Muted),
        };
        let room = usize::from(self.width.saturating_sub(width_of(branch) + 2 + width_of(text)));
        self.lines.push(Line::from(vec![
            self.styles.span(Tone::Faint, branch),
            self.styles.span(mark_tone, format!("{mark} ")),
            self.styles.span(tone, format!("{text}{cost:>room$}")),
        ]));
    }
}
