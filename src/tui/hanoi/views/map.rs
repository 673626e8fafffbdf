//! Every position as a point, with the route so far.

use ratatui::layout::Size;

use super::{Contents, View};
use crate::picture::figure::map;
use crate::puzzle::Step;
use crate::tui::hanoi::HanoiTab;
use crate::tui::tab::Panel;
use crate::tui::widgets::{Styles, Tone};

pub(super) const VIEW: View = View {
    name: "map",
    least_height: 12,
    marks_the_call: false,
    outlasts_the_run: true,
    contents: Contents::OfAnyRun(panel),
};

/// More than the largest part of the map has positions.
const LONGEST_ROUTE: Step = 2500;

fn panel(tab: &HanoiTab, styles: &Styles, room: Size) -> Panel {
    let player = tab.playback.player();
    let moves = player.run().last_events(LONGEST_ROUTE, player.step());
    let figure = map(tab.setup.rules, tab.position(), tab.setup.goal, moves, styles.lang);
    let lines = styles.wrapped(Tone::Muted, &styles.lang.map_why(), room.width);
    Panel { figure: Some(figure), ..Panel::new(styles.lang.title_map(), lines) }
}
