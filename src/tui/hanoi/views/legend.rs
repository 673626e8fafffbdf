//! The legend of the 64 discs, and how long this tower has to go.

use ratatui::layout::Size;
use ratatui::text::Line;

use super::{Contents, View};
use crate::puzzle::Step;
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
    let mut lines = styles.wrapped(Tone::Muted, &lang.legend(), room.width);
    let formula = format!("2^{discs} - 1 = {}", lang.number(((1 as Step) << discs) - 1));
    lines.push(Line::default());
    lines.extend(styles.wrapped(Tone::Strong, &formula, room.width));
    for (label, rate) in
        [(lang.left_at_one(), 1.0), (lang.left_at_this_speed(), status.rate.unwrap_or(1.0))]
    {
        lines.push(styles.line(Tone::Plain, label));
        lines.push(
            styles.line(Tone::Now, format!("  {}", lang.duration(left / rate, styles.ascii))),
        );
    }
    Panel::new(lang.title_legend(), lines)
}
