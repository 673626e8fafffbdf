//! The help, made from the table that handles the keys.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::kit::{Kit, Lines};
use super::pen::{Pen, centred, width_of};
use super::theme::Tone;
use crate::app::{Action, Binding, Mode};

const COLUMN_WIDTH: u16 = 38;

/// Lists the keys of `mode`, under the puzzle's rules where there is room.
pub(super) fn draw(pen: &mut Pen, screen: Rect, mode: Mode) {
    let kit = pen.kit;
    let lang = pen.kit.lang;
    let rows: Vec<_> = mode.bindings().map(|row| (keys_of(row, kit), (row.help)(lang))).collect();
    let keys_width = rows.iter().map(|(keys, _)| width_of(keys)).max().unwrap_or(0).into();
    let line = |(keys, help): &(String, String)| {
        Line::from(vec![
            kit.span(Tone::Key, format!("{keys:>keys_width$} ")),
            kit.span(Tone::Plain, help),
        ])
    };
    let lines: Lines = rows.iter().map(line).collect();
    let columns = (screen.width.saturating_sub(4) / COLUMN_WIDTH).clamp(1, 2);
    let width = columns * COLUMN_WIDTH;
    let height = (lines.len() as u16).div_ceil(columns);

    let rules = match mode {
        Mode::Hanoi | Mode::HanoiByHand => lang.hanoi_rules_mixed(lang.the_goal()),
        _ => lang.knight_rules(),
    };
    let mut above = kit.wrapped(Tone::Muted, &rules, width);
    above.push(Line::default());
    above.retain(|_| height + 6 <= screen.height);
    let area = centred(screen, width + 4, height + above.len() as u16 + 2);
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
    pen.footer(area, &[(&[Action::Close], lang.hint_close())]);
}

pub(super) fn keys_of(binding: &Binding, kit: &Kit) -> String {
    let names: Vec<_> = binding.keys.iter().map(|&(code, _)| kit.key_name(code)).collect();
    match (binding.keys, &names[..]) {
        ([(KeyCode::Left, _), _, _, _], _) => kit.lang.key_arrows(),
        (_, [first, _, _, .., last]) => format!("{first}-{last}"),
        _ => names.join(" "),
    }
}
