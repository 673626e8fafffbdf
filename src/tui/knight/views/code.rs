//! The search as code, with its current line.

use ratatui::layout::Size;
use ratatui::text::Line;

use super::{Contents, View};
use crate::program::knight::{Moment, conditions, program, variables};
use crate::program::{CodeLanguage, Program, ShownLine};
use crate::puzzle::knight::Strategy;
use crate::text::Lang;
use crate::tui::knight::decision::Decision;
use crate::tui::knight::scene::KnightScene;
use crate::tui::tab::Panel;
use crate::tui::widgets::{CodeListing, Lit, Styles, Tone};

pub const VIEW: View = View {
    name: "code",
    least_height: 9,
    grows: false,
    history: None,
    outlasts_the_run: true,
    contents: Contents::OfASearch(panel),
};

fn panel(scene: &KnightScene, strategy: Strategy, styles: &Styles, room: Size) -> Panel {
    let lang = styles.lang;
    let language = scene.tab.code_on_show();
    let mut lines = listing(&scene.decision, strategy, language, lang).show(styles, room);
    if lines.len() + 2 <= room.height.into() {
        let depth = lang.number(scene.tab.tour().path().len() as u64);
        lines.extend([Line::default(), styles.line(Tone::Plain, lang.code_depth(depth))]);
    }
    Panel::new(language.title().map_or(lang.title_code(), |name| lang.title_program(name)), lines)
}

pub fn listing(
    decision: &Decision,
    strategy: Strategy,
    language: CodeLanguage,
    lang: Lang,
) -> CodeListing {
    let tour = decision.tab.tour();
    let left = decision.tab.playback.player().last_event().filter(|event| !event.enters);
    // The programs count from 0 and the screen from 1, so the square is named both ways.
    let values_at = |square, number, tested| {
        lang.variables_of(variables(square, number, tested), decision.tab.setup.names().of(square))
    };
    let here = |tested| values_at(tour.knight(), tour.path().len(), tested);
    let (current, values) = match left {
        _ if tour.is_solved() && decision.fine == 0 => (Moment::Done, here(None)),
        _ if decision.fine > 0 && strategy.fewest_first => (Moment::Each, here(None)),
        _ if decision.fine > 0 => (Moment::Test, here(decision.current())),
        Some(event) => (Moment::Unmark, values_at(event.square, tour.path().len() + 1, None)),
        None => (Moment::Mark, here(None)),
    };
    let real = program(tour.problem(), strategy, language);
    let variables = real.is_some().then_some(values);
    let template =
        if strategy.options.finds_all { lang.knight_code_for_all() } else { lang.knight_code() };
    let pseudocode =
        || Program::from_template(&template, &conditions(tour.problem(), strategy), &[]);
    let lit = |line: ShownLine<Moment>| {
        (line.text, if line.moment == Some(current) { Lit::Fully } else { Lit::No })
    };
    CodeListing {
        lines: real.unwrap_or_else(pseudocode).shown.into_iter().map(lit).collect(),
        variables,
        file: None,
    }
}
