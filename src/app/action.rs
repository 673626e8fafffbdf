//! Everything that a key or a click can ask for.

use crate::playback::Speed;
use crate::puzzle::Step;
use crate::puzzle::hanoi::Peg;
use crate::puzzle::knight::{Jump, Square};

/// One of the two puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Hanoi,
    Knight,
}

/// An arrow key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// In rows and columns.
    pub fn offset(self) -> (i32, i32) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    // The app as a whole.
    Quit,
    Suspend,
    Close,
    Help,
    OtherTab,
    Show(Tab),
    OtherTheme,
    OtherLanguage,
    ShowCommand,
    AskForStep,
    SetUp,

    // Time, the same for every run.
    Play,
    /// Play, but not again from the start.
    Resume,
    Forward,
    Back,
    PageForward,
    PageBack,
    First,
    Last,
    Seek(Step),
    Faster,
    Slower,
    SetSpeed(Speed),

    // Either puzzle, each in its own way.
    FineForward,
    FineBack,
    Larger,
    Smaller,
    Restart,
    NextView,
    Hand,
    Hint,
    Point(Direction),
    Accept,

    // Hanoi.
    StepOver,
    StepOut,
    Peg(Peg),

    // The knight.
    NextSolver,
    Race,
    NextRival,
    Zoom,
    NextDeadEnd,
    NextDeepest,
    Jump(Jump),
    Square(Square),

    // Forms.
    Type(char),
    Erase,
    NextField,
    PreviousField,
    Field(usize),
}
