//! The side columns: the counters, and as many views as fit.

use ratatui::layout::{Rect, Size};

use super::kit::Lines;
use super::pen::Pen;
use super::scene::Scene;
use super::theme::Tone;
use crate::app::Action;

/// Draws the counters at the top of a column, and returns the rest of it.
pub(super) fn counters(pen: &mut Pen, column: Rect, lines: &Lines) -> Rect {
    let height = (lines.len() as u16 + 2).min(column.height);
    pen.panel(Rect { height, ..column }, &pen.kit.lang.title_counters(), Tone::Faint, lines);
    Rect { y: column.y + height, height: column.height - height, ..column }
}

/// Each column takes the next views for as long as they fit, and shares its spare rows among them.
pub(super) fn views(pen: &mut Pen, columns: &[Rect], scene: &dyn Scene, first: usize) {
    let heights = scene.view_heights();
    let mut next = first;
    for column in columns {
        let mut count = 0;
        let mut used = 0;
        while let Some(least) = heights.get(next + count).map(|least| least + 2) {
            if used + least > column.height && (count > 0 || next > 0) {
                break;
            }
            count = count + 1;
            used = used + least;
        }
        let mut y = column.y;
        for (index, left) in (next..).zip((1..=count as u16).rev()) {
            let extra = column.height.saturating_sub(used) / left;
            let height = (heights[index] + 2 + extra).min(column.bottom() - y);
            view(pen, Rect { y, height, ..*column }, scene, index, index == 0 && heights.len() > 1);
            y = y + height;
            used = used + extra;
        }
        next += count;
    }
}

fn view(pen: &mut Pen, area: Rect, scene: &dyn Scene, index: usize, offers_others: bool) {
    let room = Size::new(area.width.saturating_sub(4), area.height.saturating_sub(2));
    let mut panel = scene.view(index, pen.kit, room);
    if offers_others {
        panel.hints.insert(0, (&[Action::NextView], pen.kit.lang.hint_views()));
    }
    pen.panel(area, &panel.title, Tone::Faint, &panel.lines);
    pen.footer(area, &panel.hints);
    pen.drawn.shows_history |= panel.needs_history;
}
