//! Keys, the mouse and resizes, read on a thread of their own.

use crossterm::event::{self, Event, KeyCode as Code, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;
use tokio::sync::mpsc::Sender;

use super::News;
use crate::tui::input::{Input, Key, KeyCode};

/// The thread is never joined: half an escape sequence blocks crossterm's reader for good, and a
/// dead terminal makes it spin.
pub(super) fn listen(typed_already: Vec<Event>, news: Sender<News>) {
    std::thread::spawn(move || {
        let events = typed_already.into_iter().map(Ok).chain(std::iter::repeat_with(event::read));
        for event in events {
            let is_last = event.is_err();
            let heard = event.map_or_else(|error| Some(News::Unreadable(error)), translate);
            if heard.is_some_and(|heard| news.blocking_send(heard).is_err()) || is_last {
                return;
            }
        }
    });
}

/// Releases and plain mouse motion stop here, so they cost no frame.
fn translate(event: Event) -> Option<News> {
    match event {
        Event::Key(key) => key_of(key).map(Input::Key).map(News::Input),
        Event::Mouse(mouse) => gesture_of(mouse).map(News::Input),
        Event::Paste(text) => Some(News::Input(Input::Paste(text))),
        Event::Resize(..) => Some(News::Resized),
        _ => None,
    }
}

fn key_of(key: KeyEvent) -> Option<Key> {
    // Windows reports AltGr, which a Spanish keyboard needs for brackets, as Ctrl and Alt.
    let is_control =
        key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT);
    match key.code {
        _ if key.kind == KeyEventKind::Release => None,
        Code::Char('c' | 'C') if is_control => Some(Key::Interrupt),
        Code::Char('z' | 'Z') if is_control => Some(Key::Suspend),
        // Some terminals send these for Backspace and Enter.
        Code::Char('h') if is_control => Some(Key::Plain(KeyCode::Backspace)),
        Code::Char('j') if is_control => Some(Key::Plain(KeyCode::Enter)),
        Code::Char(_) if is_control => None,
        code => Some(Key::Plain(code_of(code))),
    }
}

fn code_of(code: Code) -> KeyCode {
    match code {
        Code::Char(letter) => KeyCode::Char(letter),
        Code::Enter => KeyCode::Enter,
        Code::Esc => KeyCode::Esc,
        Code::Tab => KeyCode::Tab,
        Code::BackTab => KeyCode::BackTab,
        Code::Backspace => KeyCode::Backspace,
        Code::Delete => KeyCode::Delete,
        Code::Left => KeyCode::Left,
        Code::Right => KeyCode::Right,
        Code::Up => KeyCode::Up,
        Code::Down => KeyCode::Down,
        Code::Home => KeyCode::Home,
        Code::End => KeyCode::End,
        Code::PageUp => KeyCode::PageUp,
        Code::PageDown => KeyCode::PageDown,
        _ => KeyCode::Other,
    }
}

fn gesture_of(mouse: MouseEvent) -> Option<Input> {
    let at = Position::new(mouse.column, mouse.row);
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Input::Press(at)),
        MouseEventKind::Drag(MouseButton::Left) => Some(Input::Drag(at)),
        MouseEventKind::ScrollUp => Some(Input::Wheel { up: true }),
        MouseEventKind::ScrollDown => Some(Input::Wheel { up: false }),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn altgr_and_repeats_are_keys_but_releases_are_not() {
        let bracket = |kind| {
            KeyEvent::new_with_kind(
                Code::Char(']'),
                KeyModifiers::CONTROL | KeyModifiers::ALT,
                kind,
            )
        };
        assert_eq!(key_of(bracket(KeyEventKind::Press)), Some(Key::Plain(KeyCode::Char(']'))));
        assert_eq!(key_of(bracket(KeyEventKind::Repeat)), Some(Key::Plain(KeyCode::Char(']'))));
        assert_eq!(key_of(bracket(KeyEventKind::Release)), None);
    }
}
