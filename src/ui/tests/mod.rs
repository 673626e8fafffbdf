//! The real app, with its tasks, fed keys and drawn into a buffer.

mod behaviour;
mod looks;

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use tokio::runtime::{Builder, Runtime};

use super::Painter;
use crate::app::{App, Input, Key, Launch, Listing, Subject};
use crate::palette::Shade;
use crate::puzzle::knight::{Board, Method, Problem, Square};
use crate::setup::{Colours, HanoiSetup, KnightSetup, Look};
use crate::text::Lang;
use crate::worker::Tasks;

const LOOK: Look =
    Look { lang: Lang::English, shade: Shade::Dark, colours: Colours::True, ascii: false };

fn hanoi(discs: u8) -> Subject {
    Subject::Hanoi(HanoiSetup::classic(discs), None)
}

fn knight(rows: u32, cols: u32, (row, col): (u32, u32), method: Method) -> Subject {
    let problem = Problem {
        board: Board::new(rows, cols),
        start: Square::new(row - 1, col - 1),
        closed: false,
    };
    Subject::Knight(KnightSetup { problem, method, search_anyway: false }, None)
}

fn hanoi_replay(discs: u8, text: &str) -> Subject {
    let setup = HanoiSetup::classic(discs);
    let replay = crate::movelist::hanoi::replay(text.as_bytes(), setup).unwrap();
    Subject::Hanoi(setup, Some(Listing::new("mine.txt".into(), replay)))
}

fn knight_replay(text: &str) -> Subject {
    let replay = crate::movelist::knight::replay(text.as_bytes(), None, false).unwrap();
    let setup = KnightSetup {
        problem: replay.opening.problem(),
        method: Method::Auto,
        search_anyway: true,
    };
    Subject::Knight(setup, Some(Listing::new("mine.txt".into(), replay)))
}

struct Desk {
    app: App,
    painter: Painter,
    buffer: Buffer,
    tasks: Tasks,
    runtime: Runtime,
}

impl Desk {
    fn new(subject: Subject) -> Self {
        Self::with(subject, LOOK, (80, 24))
    }

    fn with(subject: Subject, look: Look, (width, height): (u16, u16)) -> Self {
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_time().build().unwrap();
        let tasks = Tasks::new(runtime.handle().clone());
        let app = App::new(Launch { subject, look, at: None, speed: None, then: None }, &tasks);
        let buffer = Buffer::empty(Rect::new(0, 0, width, height));
        let mut desk = Self { app, painter: Painter::new(look), buffer, tasks, runtime };
        desk.settle();
        desk
    }

    fn draw(&mut self) {
        self.buffer.reset();
        self.app.drawn = self.painter.paint(&self.app, &mut self.buffer);
    }

    fn is_waiting(&self) -> bool {
        let hanoi = &self.app.hanoi;
        let knight = &self.app.knight;
        let mut players =
            knight.deck.players().chain(knight.race.iter().flat_map(|race| race.deck.players()));
        let replayed = knight.chronicler.effort.as_ref().map(|effort| effort.steps());
        hanoi.deck.player().is_waiting()
            || players.any(|player| player.is_waiting())
            || (knight.deck.is_by_hand() && knight.adviser.feasibility.is_none())
            || (self.app.drawn.shows_history && replayed != Some(knight.deck.player().step()))
    }

    /// Waits for the tasks, with no time passing for the app.
    fn exchange(&mut self) {
        loop {
            self.app.exchange();
            self.draw();
            self.app.exchange();
            if !self.is_waiting() {
                return self.draw();
            }
            let answered = async {
                tokio::time::timeout(Duration::from_secs(120), self.tasks.answered()).await
            };
            self.runtime.block_on(answered).expect("a task should answer");
        }
    }

    fn pass(&mut self, time: Duration) -> &mut Self {
        self.app.elapse(time);
        self.exchange();
        self
    }

    /// Lets whatever is moving come to rest, unless it is playing.
    fn settle(&mut self) {
        self.exchange();
        if !self.app.status().is_playing {
            self.pass(Duration::from_secs(2));
        }
    }

    fn press(&mut self, code: KeyCode) {
        self.app.handle(Input::Key(Key::Plain(code)));
    }

    /// Each character is a key; the arrows and `⏎` `⇥` `⎋` `⇤` (Home) `⇲` (End) stand for theirs.
    fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.press(code_of(key));
            self.settle();
        }
        self
    }

    fn click_on(&mut self, text: &str) -> &mut Self {
        let screen = self.text();
        let found = screen
            .lines()
            .enumerate()
            .find_map(|(y, line)| Some((line[..line.find(text)?].chars().count(), y)));
        let (x, y) = found.unwrap_or_else(|| panic!("no {text:?} in\n{screen}"));
        self.app.handle(Input::Press(Position::new(x as u16, y as u16)));
        self.settle();
        self
    }

    fn text(&self) -> String {
        let row = |cells: &[ratatui::buffer::Cell]| {
            cells.iter().map(|cell| cell.symbol()).collect::<String>()
        };
        let rows = self.buffer.content.chunks(self.buffer.area.width.max(1).into());
        rows.map(|cells| row(cells).trim_end().to_owned() + "\n").collect()
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.text().contains(text), "no {text:?} in\n{}", self.text());
        self
    }
}

fn code_of(key: char) -> KeyCode {
    match key {
        '←' => KeyCode::Left,
        '→' => KeyCode::Right,
        '↑' => KeyCode::Up,
        '↓' => KeyCode::Down,
        '⏎' => KeyCode::Enter,
        '⇥' => KeyCode::Tab,
        '⎋' => KeyCode::Esc,
        '⌫' => KeyCode::Backspace,
        '⇤' => KeyCode::Home,
        '⇲' => KeyCode::End,
        '⇞' => KeyCode::PageUp,
        '⇟' => KeyCode::PageDown,
        _ => KeyCode::Char(key),
    }
}
