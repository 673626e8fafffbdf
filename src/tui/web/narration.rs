//! The screen as text in the document, and what a screen reader is told.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use web_sys::Element;

use super::{BrowserResult, dom};
use crate::tui::shell::App;
use crate::tui::widgets::Styles;

pub fn update(app: &App, screen: &Buffer) -> BrowserResult {
    set_text("text", &text_in(screen.area, screen))?;
    let lesson = app.lesson.as_ref().map(|progress| progress.spoken(&Styles::new(app.look)));
    set_text("lesson", &lesson.unwrap_or_default())?;
    // While a run plays, speech could never keep up with it.
    if app.status().is_playing && app.overlay.is_none() || app.is_seeking() {
        return set_text("narration", "");
    }
    let spoken = match app.drawn.covered.last() {
        Some(&dialog) if app.overlay.is_some() => text_in(dialog.inner(Margin::new(2, 0)), screen),
        _ => {
            let scene = app.tab().scene(None);
            format!("{}. {}", scene.counter(app.look.lang).text, app.caption(&*scene).text)
        }
    };
    set_text("narration", &spoken.replace('─', ""))
}

fn text_in(area: Rect, screen: &Buffer) -> String {
    let line = |row: Rect| {
        let symbols = row.positions().filter_map(|at| Some(screen.cell(at)?.symbol()));
        symbols.collect::<String>().trim_end().to_owned() + "\n"
    };
    area.rows().map(line).collect()
}

/// Text that is set again would be spoken again.
fn set_text(id: &str, text: &str) -> BrowserResult {
    let element: Element = dom::element(id)?;
    if element.text_content().as_deref() != Some(text) {
        element.set_text_content(Some(text));
    }
    Ok(())
}
