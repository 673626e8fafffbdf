//! The Playback, Speed and Size panels.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::pen::{Hint, Pen, width_of};
use super::scene::Scene;
use super::theme::Tone;
use crate::app::{Action, App, Status, Target};
use crate::playback::Speed;
use crate::text::Lang;

pub(super) fn draw(pen: &mut Pen, area: Rect, app: &App, scene: &dyn Scene) {
    let kit = pen.kit;
    let lang = pen.kit.lang;
    let status = app.status();
    let (tone, state) = state(&status, app.shows_seek(), lang);
    let speed = match (status.speed, status.rate) {
        (Speed::PerSecond(_), Some(rate)) => scene.rate(lang.short(rate), lang),
        _ => lang.top_speed(),
    };
    let [size, less, more] = scene.size(lang);
    if area.height < 3 {
        let mut line = Line::from(kit.span(tone, format!(" {state}")));
        for item in [speed, size].map(|item| format!("  {item}")) {
            if line.width() + usize::from(width_of(&item)) <= area.width.into() {
                line.push_span(kit.span(Tone::Muted, item));
            }
        }
        return pen.lines(area, &[line]);
    }
    let widths = [29, 28, 23].map(Constraint::Fill);
    let [playback, speed_panel, size_panel] = Layout::horizontal(widths).areas(area);

    let inside = pen.panel(playback, &lang.title_playback(), Tone::Faint, &[kit.line(tone, state)]);
    let hints: [Hint; 2] = if status.is_by_hand {
        [(&[Action::Back], lang.hint_undo()), (&[Action::Forward], lang.hint_redo())]
    } else {
        pen.target(inside, Target::Button(Action::Play));
        let space = match status.is_playing {
            true => lang.hint_pause(),
            false if status.is_at_end() => lang.hint_again(),
            false => lang.hint_play(),
        };
        [(&[Action::Play], space), (&[Action::Back, Action::Forward], lang.hint_step())]
    };
    pen.footer(playback, &hints);

    let inside = pen.panel(speed_panel, &lang.title_speed(), Tone::Faint, &[]);
    gauge(pen, inside, status.speed, &speed);
    pen.footer(
        speed_panel,
        &[(&[Action::Slower], lang.hint_slower()), (&[Action::Faster], lang.hint_faster())],
    );

    let inside =
        pen.panel(size_panel, &lang.title_size(), Tone::Faint, &[kit.line(Tone::Plain, size)]);
    pen.target(inside, Target::Button(Action::SetUp));
    pen.footer(size_panel, &[(&[Action::Smaller], less), (&[Action::Larger], more)]);
}

fn state(status: &Status, shows_seek: bool, lang: Lang) -> (Tone, String) {
    match status {
        _ if shows_seek => (Tone::Now, format!("▸▸ {}", lang.seeking())),
        Status { is_by_hand: true, .. } => (Tone::Now, format!("● {}", lang.your_turn())),
        Status { is_playing: true, .. } => (Tone::Good, format!("▶ {}", lang.playing())),
        _ if status.is_at_end() && status.step > 0 => {
            (Tone::Plain, format!("■ {}", lang.finished()))
        }
        _ => (Tone::Plain, format!("❚❚ {}", lang.paused())),
    }
}

/// A box for each rung of the ladder, if there is room for them, and the speed in words.
fn gauge(pen: &mut Pen, area: Rect, speed: Speed, words: &str) {
    let kit = pen.kit;
    let mut x = area.x;
    if width_of(words) + (Speed::RUNGS as u16) < area.width {
        for rung in 1..=Speed::RUNGS {
            let (symbol, tone) =
                if rung <= speed.rung() { ("■", Tone::Key) } else { ("□", Tone::Faint) };
            pen.target(
                Rect { x, width: 1, ..area },
                Target::Button(Action::SetSpeed(Speed::of_rung(rung))),
            );
            x = pen.text(x, area.y, symbol, kit.theme.style(tone));
        }
        x += 1;
    }
    pen.lines(
        Rect { x, width: area.right().saturating_sub(x), ..area },
        &[kit.line(Tone::Plain, words)],
    );
}
