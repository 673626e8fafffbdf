//! The legend of the 64 discs, and how long this tower has to go.

use ratatui::layout::Size;
use ratatui::text::Line;

use super::{Contents, View};
use crate::puzzle::hanoi::{Peg, Rule, Rules};
use crate::tui::hanoi::HanoiTab;
use crate::tui::tab::{Panel, PlaybackControls};
use crate::tui::widgets::{Styles, Tone};

pub(super) const VIEW: View = View {
    name: "legend",
    least_height: 11,
    marks_the_call: false,
    outlasts_the_run: true,
    contents: Contents::OfAnyRun(panel),
};

fn panel(tab: &HanoiTab, styles: &Styles, room: Size) -> Panel {
    let lang = styles.lang;
    let status = tab.playback.status();
    let discs = tab.setup.goal.discs();
    let left = status.total.map_or(0, |total| total - status.step) as f64;

    let rules = tab.setup.rules;
    let moves = rules.tower(discs, Peg::A, rules.last_peg()).moves();
    let formula = match rules.rule() {
        Rule::Any if !rules.has_more_pegs() => format!("2^{discs} - 1 = {}", lang.number(moves)),
        Rule::Adjacent => format!("3^{discs} - 1 = {}", lang.number(moves)),
        _ => format!("{}: {}", lang.discs(discs), lang.moves(moves)),
    };
    let mut lines = styles.wrapped(Tone::Strong, &formula, room.width);
    for (label, rate) in
        [(lang.left_at_one(), 1.0), (lang.left_at_this_speed(), status.rate.unwrap_or(1.0))]
    {
        lines.push(styles.line(Tone::Plain, label));
        let time = lang.duration(left / rate, styles.ascii);
        for mut line in styles.wrapped(Tone::Now, &time, room.width.saturating_sub(2)) {
            line.spans.insert(0, "  ".into());
            lines.push(line);
        }
    }
    // The longest figures leave no room for the story.
    let story = styles.wrapped(Tone::Muted, &lang.legend(), room.width);
    if story.len() + lines.len() < room.height.into() || rules == Rules::CLASSIC {
        lines.splice(..0, story.into_iter().chain([Line::default()]));
    }
    Panel::new(lang.title_legend(), lines)
}
