//! The eight jumps and their fates.

use ratatui::layout::Size;
use ratatui::text::Line;

use super::{Contents, View, code, tiles};
use crate::puzzle::knight::{Choice, Fate};
use crate::tui::knight::decision::Decision;
use crate::tui::knight::scene::KnightScene;
use crate::tui::tab::Panel;
use crate::tui::widgets::{Lines, Styles, Tone};

pub(super) const VIEW: View = View {
    least_height: 9,
    shows_effort: false,
    outlasts_the_run: false,
    contents: Contents::Watching(panel),
};

fn panel(scene: &KnightScene, styles: &Styles, room: Size) -> Panel {
    match scene.tiling() {
        Some(tiling) => tiles::panel(scene.tab, tiling, styles, room),
        None => list(&scene.decision, styles),
    }
}

pub(super) fn list(decision: &Decision, styles: &Styles) -> Panel {
    let mut lines: Lines =
        decision.choices.list.iter().map(|choice| row(decision, choice, styles)).collect();
    if let Some(strategy) = decision.tab.strategy() {
        lines.push(styles.line(Tone::Key, code::current_line(decision, strategy, styles.lang)));
    }
    Panel::new(
        styles.lang.title_jumps(decision.tab.setup.names().of(decision.tab.tour().knight())),
        lines,
    )
}

fn row(decision: &Decision, choice: &Choice, styles: &Styles) -> Line<'static> {
    let lang = styles.lang;
    let number = choice.jump.number();
    let board = decision.tab.tour().board();
    let width = format!("{},{}", board.rows, board.cols).len();
    let gap = if width <= 5 { "  " } else { " " };
    let square = choice.landing.map_or(String::new(), |square| {
        format!("{:width$}{gap}", decision.tab.setup.names().of(square))
    });
    let onward = match (decision.onward(choice), choice.fate) {
        (None, _) | (_, Fate::Skipped(_)) => String::new(),
        (Some(onward), _) => format!("{} ", lang.onward(onward)),
    };
    let (tone, fate) = match choice.fate {
        Fate::Free if !onward.is_empty() => (Tone::Plain, String::new()),
        Fate::Free | Fate::Next => (Tone::Plain, decision.fate_of(choice, lang)),
        Fate::Failed | Fate::Skipped(_) => (Tone::Bad, decision.fate_of(choice, lang)),
        Fate::OffBoard | Fate::Visited(_) => (Tone::Muted, decision.fate_of(choice, lang)),
    };
    let is_pointed_at = choice.landing.is_some() && choice.landing == decision.tab.pointer;
    let is_current = Some(choice.jump) == decision.current() || is_pointed_at;
    styles.marked(is_current, tone, format!("{number}{gap}{square}{onward}{fate}").trim_end())
}
