//! The search as pseudocode, with its current line.

use ratatui::layout::Size;
use ratatui::text::Line;

use super::{Contents, View};
use crate::puzzle::knight::Strategy;
use crate::text::Lang;
use crate::tui::knight::decision::Decision;
use crate::tui::knight::scene::KnightScene;
use crate::tui::tab::Panel;
use crate::tui::widgets::{Lines, Styles, Tone};

pub(super) const VIEW: View = View {
    least_height: 8,
    shows_effort: false,
    outlasts_the_run: true,
    contents: Contents::OfASearch(panel),
};

/// The lines of the pseudocode.
const VISIT: usize = 0;
const DONE: usize = 1;
const EACH_JUMP: usize = 2;
const TEST: usize = 3;
const RECURSE: usize = 4;
const TAKE_BACK: usize = 5;

fn panel(scene: &KnightScene, strategy: Strategy, styles: &Styles, _: Size) -> Panel {
    let lang = styles.lang;
    let current = current_index(&scene.decision, strategy);
    let line = |(index, text)| styles.marked(index == current, Tone::Muted, text);
    let mut lines: Lines = code(strategy, lang).lines().enumerate().map(line).collect();
    let depth = lang.number(scene.tab.tour().path().len() as u64);
    lines.extend([Line::default(), styles.line(Tone::Plain, lang.code_depth(depth))]);
    Panel::new(lang.title_code(), lines)
}

pub(super) fn current_line(decision: &Decision, strategy: Strategy, lang: Lang) -> String {
    let code = code(strategy, lang);
    code.lines().nth(current_index(decision, strategy)).unwrap_or_default().trim_start().to_owned()
}

fn current_index(decision: &Decision, strategy: Strategy) -> usize {
    match decision.tab.playback.player().last_event() {
        _ if decision.tab.tour().is_solved() => DONE,
        _ if decision.fine > 0 && strategy.fewest_first => EACH_JUMP,
        _ if decision.fine > 0 => TEST,
        None => VISIT,
        Some(event) if event.enters => RECURSE,
        Some(_) => TAKE_BACK,
    }
}

fn code(strategy: Strategy, lang: Lang) -> String {
    lang.knight_code(
        if strategy.fewest_first { lang.code_each_fewest() } else { lang.code_each_in_order() },
        if strategy.prunes { lang.code_test_hopeless() } else { lang.code_test_free() },
    )
}
