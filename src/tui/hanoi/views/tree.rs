//! The tree of calls, and the recurrence that counts its moves.

use ratatui::layout::Size;

use super::{Contents, View};
use crate::picture::figure::call_tree;
use crate::puzzle::hanoi::Recursion;
use crate::tui::hanoi::HanoiTab;
use crate::tui::tab::Panel;
use crate::tui::widgets::{Styles, Tone};

pub(super) const VIEW: View = View {
    name: "tree",
    least_height: 12,
    marks_the_call: true,
    outlasts_the_run: true,
    contents: Contents::OfRecursion(panel),
};

/// The reason for the recurrence goes under the tree if that leaves it so many rows.
const ROWS_FOR_THE_TREE: usize = 12;

fn panel(tab: &HanoiTab, recursion: &Recursion, styles: &Styles, room: Size) -> Panel {
    let mut lines = vec![styles.line(Tone::Strong, "M(n) = 2·M(n-1) + 1")];
    let why = styles.wrapped(Tone::Muted, &styles.lang.tree_why(), room.width);
    let rows_needed = ROWS_FOR_THE_TREE.min(2 * usize::from(recursion.root().discs) + 1);
    if rows_needed + lines.len() + why.len() <= room.height.into() {
        lines.extend(why);
    }
    let figure = call_tree(recursion, tab.playback.is_predicting(), styles.lang, styles.palette);
    Panel { figure: Some(figure), ..Panel::new(styles.lang.title_tree(), lines) }
}
