//! The help, made from the table that handles the keys.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::tui::input::{Action, Binding};
use crate::tui::tab::PuzzleTab;
use crate::tui::widgets::{Hint, Lines, PANEL, Pen, Styles, Tone, centred, width_of};

/// Two fit 80 columns.
const COLUMN_WIDTH: u16 = 38;

/// The most rows that the rules take, with the gap under them.
const RULES_HEIGHT: u16 = 4;

/// Lists a puzzle's keys, under its rules where there is room.
pub(super) fn draw(pen: &mut Pen, screen: Rect, tab: &dyn PuzzleTab) {
    let styles = pen.styles;
    let lang = pen.styles.lang;
    let rows: Vec<_> =
        tab.keymap().bindings().map(|row| (keys_of(row, styles), (row.help)(lang))).collect();
    let keys_width = rows.iter().map(|(keys, _)| width_of(keys)).max().unwrap_or(0).into();
    let line = |(keys, help): &(String, String)| {
        Line::from(vec![
            styles.span(Tone::Key, format!("{keys:>keys_width$} ")),
            styles.span(Tone::Plain, help),
        ])
    };
    let lines: Lines = rows.iter().map(line).collect();
    let columns = (screen.width.saturating_sub(PANEL.width) / COLUMN_WIDTH).clamp(1, 2);
    let width = columns * COLUMN_WIDTH;
    let height = (lines.len() as u16).div_ceil(columns);

    let mut above = Lines::new();
    if height + PANEL.height + RULES_HEIGHT <= screen.height {
        above = styles.wrapped(Tone::Muted, &tab.rules(lang), width);
        above.push(Line::default());
    }
    let area = centred(screen, width + PANEL.width, height + above.len() as u16 + PANEL.height);
    let inside = pen.popup(area, &lang.title_help(), Tone::Key, &above);
    for (index, column) in (0..).zip(lines.chunks(height.into())) {
        let at = Rect::new(
            inside.x + index * COLUMN_WIDTH,
            inside.y + above.len() as u16,
            COLUMN_WIDTH,
            height,
        );
        pen.lines(at.intersection(inside), column);
    }
    pen.footer(area, &[Hint::new(&[Action::Close], lang.hint_close())]);
}

pub fn keys_of(binding: &Binding, styles: &Styles) -> String {
    let names: Vec<_> = binding.keys.iter().map(|&(code, _)| styles.key_name(code)).collect();
    match (binding.keys, &names[..]) {
        ([(KeyCode::Left, _), _, _, _], _) => styles.lang.key_arrows(),
        (_, [first, _, _, .., last]) => format!("{first}-{last}"),
        _ => names.join(" "),
    }
}
