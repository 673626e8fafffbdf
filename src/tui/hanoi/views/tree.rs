//! The tree of calls, and the recurrence that counts its moves.

use ratatui::layout::Size;

use crate::picture::figure::{ComputedCalls, call_tree};
use crate::puzzle::hanoi::Rule;
use crate::setup::HanoiSetup;
use crate::text::Lang;
use crate::tui::hanoi::HanoiTab;
use crate::tui::tab::{Panel, View, ViewKind};
use crate::tui::widgets::{Lines, Styles, Tone};

pub const VIEW: View<HanoiTab> = View {
    name: "tree",
    least_height: 12,
    grows: true,
    outlasts_the_run: true,
    has_a_worksheet: true,
    kind: ViewKind::OfARun { applies: |tab| tab.tower().is_some(), panel },
};

/// The reason for the recurrence goes under the tree if that leaves it this many rows.
const ROWS_FOR_THE_TREE: usize = 12;

fn panel(tab: &HanoiTab, styles: &Styles, room: Size) -> Panel {
    let Some(recursion) = &tab.recursion() else { return Panel::default() };
    let (recurrence, why) = recurrence(tab.setup, styles.lang);
    let mut lines: Lines = recurrence.lines().map(|line| styles.line(Tone::Strong, line)).collect();
    let why = styles.wrapped(Tone::Muted, &why, room.width);
    let rows_needed = ROWS_FOR_THE_TREE.min(2 * usize::from(recursion.root().discs) + 1);
    if rows_needed + lines.len() + why.len() <= room.height.into() {
        lines.extend(why);
    }
    let hides_the_future = tab.playback.is_predicting();
    let calls = ComputedCalls {
        recursion: recursion.clone(),
        hides_the_future,
        lang: styles.lang,
        palette: styles.palette,
    };
    let figure = call_tree(calls, styles.lang);
    Panel { figure: Some(figure), ..Panel::new(styles.lang.title_tree(), lines) }
}

/// The recurrence, and the sentence that explains it.
fn recurrence(setup: HanoiSetup, lang: Lang) -> (&'static str, String) {
    const SPLIT: &str = "M(n,k) = 2·M(t,k)+M(n-t,k-1)";
    match setup.rules.rule() {
        Rule::Any if !setup.rules.has_more_pegs() => ("M(n) = 2·M(n-1) + 1", lang.tree_why()),
        Rule::Any if setup.is_proved() => (SPLIT, lang.tree_why_proved()),
        Rule::Any => (SPLIT, lang.tree_why_best_known()),
        Rule::Adjacent => ("M(n) = 3·M(n-1) + 2", lang.tree_why_adjacent()),
        Rule::Cyclic => {
            ("Q(n) = 2·R(n-1) + 1\nR(n) = 2·R(n-1) + Q(n-1) + 2", lang.tree_why_cyclic())
        }
    }
}
