//! The eight jumps and their fates.

use ratatui::layout::Size;
use ratatui::text::Line;

use super::{Contents, View, code, tiles};
use crate::puzzle::knight::{Choice, Fate, Jump};
use crate::tui::knight::decision::Decision;
use crate::tui::knight::scene::KnightScene;
use crate::tui::tab::Panel;
use crate::tui::widgets::{Lines, Styles, Tone, width_of};

pub(super) const VIEW: View = View {
    name: "jumps",
    least_height: 9,
    history: None,
    outlasts_the_run: false,
    contents: Contents::Watching(panel),
};

/// The columns that a row has in the narrowest panel. On the largest boards the direction may have to go.
const NARROWEST_ROW: u16 = 26;

fn panel(scene: &KnightScene, styles: &Styles, room: Size) -> Panel {
    match scene.tiling() {
        Some(tiling) => tiles::panel(scene.tab, tiling, styles, room),
        None => {
            let mut panel = list(&scene.decision, styles);
            // The jumps matter more than the line of code under them.
            panel.lines.truncate(room.height.max(Jump::COUNT.into()).into());
            with_legend(panel, &scene.decision, styles, room)
        }
    }
}

/// Says what each kind of number on the board is, where there is room.
pub(super) fn with_legend(
    mut panel: Panel,
    decision: &Decision,
    styles: &Styles,
    room: Size,
) -> Panel {
    let lang = styles.lang;
    let tab = decision.tab;
    let counts_onward = tab.strategy().is_some_and(|strategy| strategy.fewest_first)
        && !tab.playback.is_predicting();
    let number = tab.tour().path().len();
    let entries = [
        (number.to_string(), lang.legend_order()),
        if counts_onward {
            ("[2]".into(), lang.legend_onward())
        } else {
            ("(3)".into(), lang.legend_jump())
        },
        (
            tab.setup.names().of(tab.tour().knight()),
            if tab.setup.is_in_chess { lang.legend_chess() } else { lang.legend_coordinates() },
        ),
    ];
    let width = entries.iter().map(|(sample, _)| sample.len()).max().unwrap_or(0);
    if panel.lines.len() + entries.len() < room.height.into() {
        let line = |(sample, meaning): (String, String)| {
            Line::from(vec![
                styles.span(Tone::Strong, format!("  {sample:>width$} ")),
                styles.span(Tone::Muted, meaning),
            ])
        };
        panel.lines.push(Line::default());
        panel.lines.extend(entries.map(line));
    }
    panel
}

/// Which way a jump points: the long way first.
fn direction(jump: Jump) -> String {
    let down = if jump.rows() > 0 { "↓" } else { "↑" };
    let across = if jump.cols() > 0 { "→" } else { "←" };
    if jump.rows().abs() == 2 { [down, down, across] } else { [across, across, down] }.concat()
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
    let square = choice.landing.map_or(String::new(), |square| {
        format!("{:width$} ", decision.tab.setup.names().of(square))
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
    let mut text = format!("{number} {} {square}{onward}{fate}", direction(choice.jump));
    if width_of(text.trim_end()) > NARROWEST_ROW {
        text = format!("{number} {square}{onward}{fate}");
    }
    styles.marked(is_current, tone, text.trim_end())
}
