//! The one table of keys, from which come both the key handling and the help.

use crossterm::event::KeyCode;
use crossterm::event::KeyCode::*;

use super::Action::{self, Point};
use super::Direction;
use crate::playback::Speed::{PerSecond, Top};
use crate::puzzle::hanoi::Peg;
use crate::puzzle::knight::Jump;
use crate::text::Lang;

/// What the keys are talking to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Hanoi,
    Knight,
    Race,
    HanoiByHand,
    KnightByHand,
    Form,
    Help,
    Question,
}

/// A key, or one of the two chords that mean the same everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Plain(KeyCode),
    Interrupt,
    Suspend,
}

type Keys = &'static [(KeyCode, Action)];

/// A row of the help.
pub struct Binding {
    pub modes: &'static [Mode],
    pub keys: Keys,
    /// Other keys for the same, which the help has no room for.
    pub aliases: Keys,
    pub help: fn(Lang) -> String,
}

const fn bind(modes: &'static [Mode], keys: Keys, help: fn(Lang) -> String) -> Binding {
    Binding { modes, keys, aliases: &[], help }
}

const fn jump(number: u8) -> (KeyCode, Action) {
    (Char((b'0' + number) as char), Action::Jump(Jump::numbered(number)))
}

impl Binding {
    const fn or(self, aliases: Keys) -> Self {
        Self { aliases, ..self }
    }
}

const WATCHING: &[Mode] = &[Mode::Hanoi, Mode::Knight, Mode::Race];
const ONE_RUN: &[Mode] = &[Mode::Hanoi, Mode::Knight];
const BY_HAND: &[Mode] = &[Mode::HanoiByHand, Mode::KnightByHand];
const PUZZLES: &[Mode] =
    &[Mode::Hanoi, Mode::Knight, Mode::Race, Mode::HanoiByHand, Mode::KnightByHand];
const ARROWS: Keys = &[
    (Left, Point(Direction::Left)),
    (Up, Point(Direction::Up)),
    (Down, Point(Direction::Down)),
    (Right, Point(Direction::Right)),
];

#[rustfmt::skip]
pub const BINDINGS: &[Binding] = &[
    bind(WATCHING, &[(Char(' '), Action::Play)], Lang::help_play),
    bind(WATCHING, &[(Left, Action::Back), (Right, Action::Forward)], Lang::help_step)
        .or(&[(Char('h'), Action::Back), (Char('l'), Action::Forward)]),
    bind(ONE_RUN, &[(Char(','), Action::FineBack), (Char('.'), Action::FineForward)], Lang::help_fine),
    bind(&[Mode::Hanoi], &[(Char('o'), Action::StepOver)], Lang::help_over),
    bind(&[Mode::Hanoi], &[(Char('u'), Action::StepOut)], Lang::help_out),
    bind(&[Mode::Knight], &[(Char('d'), Action::NextDeadEnd)], Lang::help_dead_end),
    bind(&[Mode::Knight], &[(Char('m'), Action::NextDeepest)], Lang::help_deepest),
    bind(WATCHING, &[(PageUp, Action::PageBack), (PageDown, Action::PageForward)], Lang::help_page),

    bind(&[Mode::HanoiByHand],
        &[(Char('a'), Action::Peg(Peg::A)), (Char('b'), Action::Peg(Peg::B)), (Char('c'), Action::Peg(Peg::C))],
        Lang::help_pegs),
    bind(&[Mode::HanoiByHand],
        &[(Char('1'), Action::Peg(Peg::A)), (Char('2'), Action::Peg(Peg::B)), (Char('3'), Action::Peg(Peg::C))],
        Lang::help_pegs),
    bind(&[Mode::KnightByHand],
        &[jump(1), jump(2), jump(3), jump(4), jump(5), jump(6), jump(7), jump(8)],
        Lang::help_jumps),
    bind(BY_HAND, ARROWS, Lang::help_point),
    bind(BY_HAND, &[(Enter, Action::Accept)], Lang::help_pick).or(&[(Char(' '), Action::Accept)]),
    bind(BY_HAND, &[(Char('u'), Action::Back), (Char('y'), Action::Forward)], Lang::help_undo)
        .or(&[(Backspace, Action::Back)]),
    bind(BY_HAND, &[(Char('h'), Action::Hint)], Lang::help_hint),
    bind(BY_HAND, &[(Char('p'), Action::Hand)], Lang::help_hand_over),

    bind(PUZZLES, &[(Home, Action::First), (End, Action::Last)], Lang::help_ends),
    bind(WATCHING, &[(Char('g'), Action::AskForStep)], Lang::help_go_to),
    bind(PUZZLES, &[(Char('-'), Action::Slower), (Char('+'), Action::Faster)], Lang::help_speed)
        .or(&[(Char('='), Action::Faster), (Down, Action::Slower), (Up, Action::Faster)]),
    bind(WATCHING, &[
        (Char('1'), Action::SetSpeed(PerSecond(0.5))),
        (Char('2'), Action::SetSpeed(PerSecond(2.0))),
        (Char('3'), Action::SetSpeed(PerSecond(10.0))),
        (Char('4'), Action::SetSpeed(PerSecond(1000.0))),
        (Char('5'), Action::SetSpeed(Top)),
    ], Lang::help_speeds),
    bind(PUZZLES, &[(Char('r'), Action::Restart)], Lang::help_restart),
    bind(PUZZLES, &[(Char('['), Action::Smaller), (Char(']'), Action::Larger)], Lang::help_size),
    bind(PUZZLES, &[(Char('s'), Action::SetUp)], Lang::help_set_up),
    bind(&[Mode::Knight], &[(Char('a'), Action::NextSolver)], Lang::help_solver),
    bind(&[Mode::Race], &[(Char('a'), Action::NextSolver), (Char('b'), Action::NextRival)], Lang::help_rivals),
    bind(&[Mode::Knight], &[(Enter, Action::Accept)], Lang::help_nearest),
    bind(ONE_RUN, &[(Char('i'), Action::NextView)], Lang::help_view),
    bind(ONE_RUN, &[(Char('p'), Action::Hand)], Lang::help_by_hand),
    bind(WATCHING, &[(Char('v'), Action::Race)], Lang::help_race),
    bind(&[Mode::Knight, Mode::Race, Mode::KnightByHand], &[(Char('z'), Action::Zoom)], Lang::help_zoom),
    bind(PUZZLES, &[(Tab, Action::OtherTab)], Lang::help_tab).or(&[(BackTab, Action::OtherTab)]),
    bind(WATCHING, &[(Char('c'), Action::ShowCommand)], Lang::help_command),
    bind(PUZZLES, &[(Char('t'), Action::OtherTheme)], Lang::help_theme),
    bind(PUZZLES, &[(Char('e'), Action::OtherLanguage)], Lang::help_language),
    bind(PUZZLES, &[(Char('?'), Action::Help)], Lang::help_help),
    bind(PUZZLES, &[(Esc, Action::Close)], Lang::help_close),
    bind(PUZZLES, &[(Char('q'), Action::Quit)], Lang::help_quit),

    bind(&[Mode::Form], &[(Enter, Action::Accept)], Lang::hint_accept),
    bind(&[Mode::Form], &[(Tab, Action::NextField)], Lang::hint_next_field)
        .or(&[(BackTab, Action::PreviousField), (Backspace, Action::Erase), (Delete, Action::Erase)]),
    bind(&[Mode::Form], &[(Esc, Action::Close)], Lang::hint_cancel).or(ARROWS),

    bind(&[Mode::Question], &[(Char('y'), Action::Accept)], Lang::hint_discard)
        .or(&[(Char('s'), Action::Accept), (Enter, Action::Accept)]),
    bind(&[Mode::Question], &[(Char('n'), Action::Close)], Lang::hint_keep)
        .or(&[(Esc, Action::Close), (Char('q'), Action::Quit)]),

    bind(&[Mode::Help], &[(Esc, Action::Close)], Lang::hint_close).or(&[
        (Char('?'), Action::Close),
        (Char(' '), Action::Close),
        (Enter, Action::Close),
        (Char('t'), Action::OtherTheme),
        (Char('e'), Action::OtherLanguage),
        (Char('q'), Action::Quit),
    ]),
];

impl Mode {
    pub fn bindings(self) -> impl Iterator<Item = &'static Binding> {
        BINDINGS.iter().filter(move |binding| binding.modes.contains(&self))
    }

    /// What a key does here; where two rows have it, the first. Caps Lock makes no difference.
    pub fn action(self, key: Key) -> Option<Action> {
        let code = match key {
            Key::Interrupt => return Some(Action::Quit),
            Key::Suspend => return Some(Action::Suspend),
            Key::Plain(Char(letter)) if self == Self::Form => return Some(Action::Type(letter)),
            Key::Plain(Char(letter)) => Char(letter.to_ascii_lowercase()),
            Key::Plain(code) => code,
        };
        let mut keys =
            self.bindings().flat_map(|binding| binding.keys.iter().chain(binding.aliases));
        keys.find(|(bound, _)| *bound == code).map(|&(_, action)| action)
    }

    /// The key to name for an action.
    pub fn key_for(self, action: Action) -> Option<KeyCode> {
        let mut keys = self.bindings().flat_map(|binding| binding.keys);
        keys.find(|(_, bound)| *bound == action).map(|&(code, _)| code)
    }
}
