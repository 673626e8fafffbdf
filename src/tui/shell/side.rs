//! The side columns: the counters, a card if there is one, and as many views as fit.

use ratatui::layout::{Margin, Rect, Size};

use super::layout::ScreenLayout;
use crate::tui::input::Action;
use crate::tui::tab::{Scene, SideView, StageResult};
use crate::tui::widgets::{Card, Hint, Lines, PANEL, Pen, Tone, figure};

pub(super) fn draw(
    pen: &mut Pen,
    layout: &ScreenLayout,
    scene: &dyn Scene,
    counters: &Lines,
    staged: StageResult,
) {
    let mut columns = layout.columns.clone();
    let is_large = layout.has_only_views;
    if !layout.counters_under_the_stage.is_empty() {
        pen.lines(layout.counters_under_the_stage.inner(Margin::new(1, 0)), counters);
    } else if !is_large && let Some(first) = columns.first_mut() {
        let area = take_top(first, counters.len() as u16 + PANEL.height);
        pen.panel(area, &pen.styles.lang.title_counters(), Tone::Faint, counters);
    }
    let mut views = scene.views();
    if let Some((top, column)) = views.first_mut().zip(columns.first()) {
        let wanted = scene.top_view_size(column.width, pen.styles.lang).height;
        top.least_height = top.least_height.max(wanted.saturating_sub(PANEL.height));
    }
    let mut first_view = 0;
    if pen.shows_cards
        && !staged.has_card
        && let Some(card) = scene.card(pen.styles.lang)
    {
        // A card goes where the stage has room, or else in the first column, or else over the stage.
        let top_view_stays =
            !columns.is_empty() && views.first().is_some_and(|view| !view.yields_to_card);
        if let Some(area) = card.place_in(pen, staged.spare) {
            card.draw(pen, area);
        } else if top_view_stays {
            // The caption says what the card would.
        } else if !is_large
            && let Some(column) = columns.first_mut()
            && card_in_column(pen, &card, column, views.get(1))
        {
            first_view = 1;
        } else if card.tone == Tone::Bad
            && let Some(area) = card.place_in(pen, layout.stage)
        {
            card.draw(pen, area);
        }
    }
    pen.drawn.views = first_view..first_view;
    // A large view that has no use for all of its room leaves the rest to the next ones.
    let is_alone = layout.has_a_large_view && views.first().is_some_and(|view| view.grows);
    for column in columns {
        fill_column(pen, column, &views, if is_alone { 1 } else { views.len() });
    }
}

/// Cuts this many rows from the top of a column.
fn take_top(column: &mut Rect, height: u16) -> Rect {
    let top = Rect { height: height.min(column.height), ..*column };
    column.y += top.height;
    column.height -= top.height;
    top
}

/// Draws the card at the top of the column if it fits, and in all of it unless `next` fits below.
fn card_in_column(pen: &mut Pen, card: &Card, column: &mut Rect, next: Option<&SideView>) -> bool {
    let Some(Rect { height, .. }) = card.place_in(pen, *column) else { return false };
    let leaves_room = next.is_some_and(|view| height + outer_height(view) <= column.height);
    let height = if leaves_room { height } else { column.height };
    card.draw(pen, take_top(column, height));
    true
}

fn outer_height(view: &SideView) -> u16 {
    view.least_height + PANEL.height
}

/// Takes the next of the first `most` views for as long as they fit, and shares the spare rows among
/// those that have a use for them.
fn fill_column(pen: &mut Pen, mut column: Rect, views: &[SideView], most: usize) {
    let first = pen.drawn.views.end;
    let mut end = first;
    let mut needed = 0;
    // The chosen view is drawn even where it has to be cut.
    while let Some(view) = views.get(end)
        && end < most
        && (end == 0 || needed + outer_height(view) <= column.height)
    {
        needed += outer_height(view);
        end += 1;
    }
    let mut spare = column.height.saturating_sub(needed);
    let shown = &views[first.min(end)..end];
    let any_grows = shown.iter().any(|view| view.grows);
    let takes_more = |index: usize| views[index].grows || index == 0 || !any_grows;
    for (index, view) in (first..).zip(shown) {
        let takers = (index..end).filter(|&later| takes_more(later)).count();
        let extra = if takes_more(index) { spare / takers as u16 } else { 0 };
        spare -= extra;
        let area = take_top(&mut column, outer_height(view) + extra);
        let room = Size::new(
            area.width.saturating_sub(PANEL.width),
            area.height.saturating_sub(PANEL.height),
        );
        let mut panel = (view.panel)(pen.styles, room);
        if index == 0 && views.len() > 1 {
            panel.hints.push(Hint::new(Action::NextView, pen.styles.lang.hint_views()));
        }
        if let Some(figure) = &panel.figure {
            let mut inside = pen.panel(area, &panel.title, Tone::Faint, &[]);
            let height = inside.height.saturating_sub(panel.lines.len() as u16);
            figure::draw(pen, take_top(&mut inside, height), figure);
            pen.lines(inside, &panel.lines);
        } else {
            pen.panel(area, &panel.title, Tone::Faint, &panel.lines);
        }
        pen.footer(area, &panel.hints);
    }
    pen.drawn.views.end = end;
}
