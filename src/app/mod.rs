//! The state of the TUI, and how input and time change it. It neither draws nor touches the terminal.

mod action;
mod deck;
mod form;
mod hanoi;
mod keys;
mod knight;
mod lesson;
mod targets;
mod update;

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::layout::{Position, Rect};

pub use action::{Action, Direction, Tab};
pub use deck::{Change, Deck, Status, Transport};
pub use form::{Field, Form, Topic, Value};
pub use hanoi::{HanoiLesson, HanoiView};
pub use keys::{Binding, Key, Mode};
pub use knight::{KnightLesson, KnightView, Race};
pub use lesson::{Lesson, Listing};
pub use targets::{Drawn, Target};

use crate::playback::Speed;
use crate::puzzle::Step;
use crate::puzzle::hanoi::Pegs;
use crate::puzzle::knight::Tour;
use crate::setup::{HanoiSetup, KnightSetup, Look};
use crate::text::Complaint;
use crate::worker::Tasks;

/// A seek that is over within this time is not shown, and keys typed meanwhile wait for it. After
/// that it shows its progress, and a key cancels it.
const SEEK_GRACE: Duration = Duration::from_millis(120);

/// The puzzle to open with, and the file to replay instead of its solver.
pub enum Subject {
    Hanoi(HanoiSetup, Option<Listing<Pegs>>),
    Knight(KnightSetup, Option<Listing<Tour>>),
}

/// How to open.
pub struct Launch {
    pub subject: Subject,
    pub look: Look,
    pub at: Option<Step>,
    pub speed: Option<Speed>,
    /// What to do once at that step: play, or hand the puzzle to the person.
    pub then: Option<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Press(Position),
    Drag(Position),
    Wheel { up: bool },
}

/// What is open on top of the puzzle.
#[derive(Clone, Debug, PartialEq)]
pub enum Overlay {
    Help,
    GoTo(Form),
    SetUp(Form),
    Command(String),
    /// Whether to lose the person's moves, and do this.
    Question(Pending),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Pending {
    Act(Action),
    Apply(Form),
    Quit,
}

/// What the app wants of the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Quit,
    Suspend,
}

pub struct App {
    pub look: Look,
    pub tab: Tab,
    pub hanoi: HanoiLesson,
    pub knight: KnightLesson,
    pub overlay: Option<Overlay>,
    /// Why the last key was refused.
    pub complaint: Option<Complaint>,
    /// The command line last asked for, to be printed on the way out.
    pub command: Option<String>,
    pub drawn: Drawn,
    wish: Option<Wish>,
    /// How long the present seek has taken.
    seek_age: Duration,
    waiting_keys: VecDeque<Key>,
    after_seek: Option<Action>,
    /// The timeline as it was when a drag began on it.
    dragged: Option<(Rect, Target)>,
}

impl App {
    pub fn new(launch: Launch, tasks: &Tasks) -> Self {
        let mut hanoi = (HanoiSetup::classic(HanoiSetup::DEFAULT_DISCS), None);
        let mut knight = (KnightSetup::DEFAULT, None);
        let tab = match launch.subject {
            Subject::Hanoi(setup, listing) => {
                hanoi = (setup, listing);
                Tab::Hanoi
            }
            Subject::Knight(setup, listing) => {
                knight = (setup, listing);
                Tab::Knight
            }
        };
        let mut app = Self {
            look: launch.look,
            tab,
            hanoi: HanoiLesson::new(hanoi.0, hanoi.1, tasks.clone()),
            knight: KnightLesson::new(knight.0, knight.1, tasks.clone()),
            overlay: None,
            complaint: None,
            command: None,
            drawn: Drawn::default(),
            wish: None,
            seek_age: Duration::ZERO,
            waiting_keys: VecDeque::new(),
            after_seek: launch.then,
            dragged: None,
        };
        let opening = [launch.speed.map(Action::SetSpeed), launch.at.map(Action::Seek)];
        opening.into_iter().flatten().for_each(|action| app.act(action));
        app
    }

    pub fn lesson(&self) -> &dyn Lesson {
        match self.tab {
            Tab::Hanoi => &self.hanoi,
            Tab::Knight => &self.knight,
        }
    }

    fn lesson_mut(&mut self) -> &mut dyn Lesson {
        match self.tab {
            Tab::Hanoi => &mut self.hanoi,
            Tab::Knight => &mut self.knight,
        }
    }

    pub fn status(&self) -> Status {
        self.lesson().transport().status()
    }

    pub fn mode(&self) -> Mode {
        match self.overlay {
            None => self.lesson().mode(),
            Some(Overlay::Help | Overlay::Command(_)) => Mode::Help,
            Some(Overlay::GoTo(_) | Overlay::SetUp(_)) => Mode::Form,
            Some(Overlay::Question(_)) => Mode::Question,
        }
    }

    /// Whether a seek has taken long enough to be shown.
    pub fn shows_seek(&self) -> bool {
        self.is_seeking() && self.seek_age >= SEEK_GRACE
    }

    pub fn is_seeking(&self) -> bool {
        self.status().seeking.is_some()
    }

    pub fn take_wish(&mut self) -> Option<Wish> {
        self.wish.take()
    }

    pub fn handle(&mut self, input: Input) {
        let action = match input {
            Input::Key(key) => return self.press(key),
            Input::Wheel { .. } if self.overlay.is_some() => None,
            Input::Wheel { up } => Some(if up { Action::Faster } else { Action::Slower }),
            Input::Press(at) => {
                let target = self.drawn.target_at(at);
                self.dragged = target.filter(|(_, target)| matches!(target, Target::Timeline(_)));
                target.and_then(|(area, target)| target.action(area, at))
            }
            Input::Drag(at) => self.dragged.and_then(|(area, target)| target.action(area, at)),
        };
        if let Some(action) = action {
            // Keys typed before the click come first.
            self.exchange();
            if self.is_seeking() {
                self.cancel_seek();
            }
            self.act(action);
        }
    }

    pub fn elapse(&mut self, elapsed: Duration) -> Change {
        let showed_seek = self.shows_seek();
        self.seek_age = if self.is_seeking() { self.seek_age + elapsed } else { Duration::ZERO };
        match self.lesson_mut().transport_mut().elapse(elapsed) {
            _ if self.shows_seek() != showed_seek => Change::Any,
            Change::Motion if self.overlay.is_some() || self.drawn.stage.is_empty() => Change::Any,
            change => change,
        }
    }

    /// Talks to the tasks, and then takes the keys that were waiting for them. Returns whether
    /// there is anything new to show.
    pub fn exchange(&mut self) -> bool {
        let mut is_new = false;
        loop {
            let tab = self.tab;
            let shows_history = self.drawn.shows_history;
            is_new |= self.hanoi.exchange(shows_history && tab == Tab::Hanoi);
            is_new |= self.knight.exchange(shows_history && tab == Tab::Knight);
            if !self.is_seeking() {
                self.seek_age = Duration::ZERO;
            } else if !self.shows_seek() {
                return is_new;
            }
            if let Some(action) = self.after_seek.filter(|_| !self.is_seeking()) {
                self.after_seek = None;
                self.act(action);
            } else if let Some(key) = self.waiting_keys.pop_front() {
                self.take_key(key);
            } else {
                return is_new;
            }
            is_new = true;
        }
    }

    /// How soon time will change what is shown. `None` means never.
    pub fn next_change(&self) -> Option<Duration> {
        let grace = SEEK_GRACE.checked_sub(self.seek_age).filter(|_| self.is_seeking());
        grace.into_iter().chain(self.lesson().transport().next_change()).min()
    }

    fn press(&mut self, key: Key) {
        match self.mode().action(key) {
            Some(urgent @ (Action::Quit | Action::Suspend))
                if self.waiting_keys.is_empty() || !matches!(key, Key::Plain(_)) =>
            {
                self.act(urgent);
            }
            _ => self.waiting_keys.push_back(key),
        }
    }

    fn take_key(&mut self, key: Key) {
        self.complaint = None;
        match self.mode().action(key) {
            Some(Action::Quit) => self.act(Action::Quit),
            _ if self.is_seeking() => self.cancel_seek(),
            Some(action) => self.act(action),
            None => {}
        }
    }

    fn cancel_seek(&mut self) {
        self.lesson_mut().transport_mut().pause();
        self.after_seek = None;
        self.seek_age = Duration::ZERO;
    }
}
