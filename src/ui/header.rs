//! The top line: the name, the tabs, and the keys that are always useful.

use ratatui::layout::Rect;

use super::pen::{Hint, Pen, width_of};
use super::theme::Tone;
use crate::app::{Action, App, Mode, Tab, Target};

pub(super) fn draw(pen: &mut Pen, area: Rect, app: &App) {
    let theme = &pen.kit.theme;
    let lang = pen.kit.lang;
    pen.fill(area, ' ', theme.style(Tone::Plain).bg(theme.raised));
    let name = if area.width >= 48 { " knightower  " } else { "" };
    let mut x = pen.text(area.x, area.y, name, theme.style(Tone::Now));
    for (tab, name) in [(Tab::Hanoi, lang.tab_hanoi()), (Tab::Knight, lang.tab_knight())] {
        let (label, tone) = if tab == app.tab {
            (format!("[{name}]"), Tone::Key)
        } else {
            (format!(" {name} "), Tone::Muted)
        };
        pen.target(Rect::new(x, area.y, width_of(&label), 1), Target::Button(Action::Show(tab)));
        x = pen.text(x, area.y, &label, theme.style(tone));
    }

    let mut hints: Vec<Hint> = vec![
        (&[Action::OtherTab], lang.hint_puzzle()),
        (&[Action::SetUp], lang.hint_set_up()),
        (&[Action::Help], lang.hint_help()),
        (&[Action::Quit], lang.hint_quit()),
    ];
    match pen.mode {
        Mode::Knight => hints.insert(1, (&[Action::NextSolver], lang.hint_solver())),
        Mode::Race => hints.insert(1, (&[Action::Race], lang.hint_end_race())),
        _ => {}
    }
    if matches!(pen.mode, Mode::Hanoi | Mode::Knight) {
        hints.insert(0, (&[Action::Hand], lang.by_hand()));
    }
    let room = area.right().saturating_sub(x);
    let fitting =
        (0..=hints.len()).map(|skip| &hints[skip..]).find(|it| pen.width_of_hints(it) <= room);
    let hints = fitting.unwrap_or_default();
    let width = pen.width_of_hints(hints);
    pen.hints(Rect { x: area.right() - width, width, ..area }, hints);
}
