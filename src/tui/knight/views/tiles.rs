//! `tiles` chooses no jumps, so in their place it shows how the board is cut.

use ratatui::layout::Size;
use ratatui::text::Line;

use crate::puzzle::knight::Tiling;
use crate::tui::knight::KnightTab;
use crate::tui::tab::Panel;
use crate::tui::widgets::{Styles, Tone};

pub(super) fn panel(tab: &KnightTab, tiling: Tiling, styles: &Styles, room: Size) -> Panel {
    let lang = styles.lang;
    if tiling.tiles() == 0 {
        return Panel::new(
            lang.title_tiles(),
            styles.wrapped(Tone::Plain, &lang.tiles_only_core(), room.width),
        );
    }
    let mut lines = styles.wrapped(
        Tone::Plain,
        &lang.tiles_how(tiling.core(), lang.tiles(tiling.tiles())),
        room.width,
    );
    let place = if tiling.block_of(tab.tour().knight()) == (0, 0) {
        lang.in_core()
    } else {
        lang.in_tile()
    };
    lines.extend([Line::default(), styles.line(Tone::Now, place)]);
    Panel::new(lang.title_tiles(), lines)
}
