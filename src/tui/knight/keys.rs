//! The knight's own actions, and its keys.

use strum::FromRepr;

use crate::text::{Lang, Message};
use crate::tui::input::KeyCode::{self, Backspace, Char, Enter};
use crate::tui::input::keys::{self, bind};
use crate::tui::input::{Action, Binding, Keymap};

#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
#[repr(u8)]
pub(super) enum KnightAction {
    NextSolver,
    /// Begins a race, or ends it.
    Race,
    /// The next solver for the right-hand board of a race.
    NextRival,
    Zoom,
    NextDeadEnd,
    NextDeepest,
    NextTour,
    PreviousTour,
    /// The answer that the knight goes back.
    GoesBack,
}

impl KnightAction {
    pub const fn shared(self) -> Action {
        Action::Own(self as u8)
    }

    pub fn of(action: Action) -> Option<Self> {
        if let Action::Own(code) = action { Self::from_repr(code) } else { None }
    }
}

const RACE: Binding = bind(&[(Char('v'), KnightAction::Race.shared())], Lang::help_race);
const DEAD_END: Binding =
    bind(&[(Char('d'), KnightAction::NextDeadEnd.shared())], Lang::help_dead_end);
const ZOOM: Binding = bind(&[(Char('z'), KnightAction::Zoom.shared())], Lang::help_zoom);

/// Each keymap, with its heading in the manual page.
pub(super) const MODES: &[(Message, Keymap)] = &[
    (Lang::title_knight, WATCHING),
    (Lang::title_race, RACING),
    (Lang::heading_knight_program, RUNNING),
    (Lang::heading_knight_by_hand, BY_HAND),
    (Lang::heading_knight_predicting, PREDICTING),
];

pub(super) const WATCHING: Keymap = Keymap::new(&[
    keys::STEPPING,
    keys::FINE_STEPPING,
    &[
        DEAD_END,
        bind(&[(Char('m'), KnightAction::NextDeepest.shared())], Lang::help_deepest),
        bind(
            &[
                (Char('j'), KnightAction::PreviousTour.shared()),
                (Char('n'), KnightAction::NextTour.shared()),
            ],
            Lang::help_tours,
        ),
    ],
    keys::TRAVELLING,
    keys::SETTING_UP,
    &[
        bind(&[(Char('a'), KnightAction::NextSolver.shared())], Lang::help_solver),
        bind(&[(Enter, Action::Accept)], Lang::help_offer),
    ],
    keys::VIEWS,
    keys::CODE,
    keys::ASKING,
    keys::TAKING_OVER,
    &[RACE, ZOOM],
    keys::TABS,
    keys::LESSONS,
    keys::COMMAND,
    keys::EVERYWHERE,
]);

pub(super) const RUNNING: Keymap = Keymap::new(&[
    keys::STEPPING,
    keys::FINE_STEPPING,
    keys::CALLS,
    keys::RUNNING,
    &[DEAD_END],
    keys::TRAVELLING,
    keys::VIEWS,
    &[ZOOM],
    keys::TABS,
    keys::EVERYWHERE,
]);

pub(super) const WALKING: Keymap = Keymap::new(&[
    keys::STEPPING,
    keys::TRAVELLING,
    keys::SETTING_UP,
    keys::VIEWS,
    &[ZOOM],
    keys::TABS,
    keys::LESSONS,
    keys::COMMAND,
    keys::EVERYWHERE,
]);

pub(super) const RACING: Keymap = Keymap::new(&[
    keys::STEPPING,
    keys::TRAVELLING,
    keys::SETTING_UP,
    &[
        bind(
            &[
                (Char('a'), KnightAction::NextSolver.shared()),
                (Char('b'), KnightAction::NextRival.shared()),
            ],
            Lang::help_rivals,
        ),
        RACE,
        ZOOM,
    ],
    keys::TABS,
    keys::LESSONS,
    keys::COMMAND,
    keys::EVERYWHERE,
]);

const JUMPS: &[Binding] = &[bind(
    &[jump(1), jump(2), jump(3), jump(4), jump(5), jump(6), jump(7), jump(8)],
    Lang::help_jumps,
)];

pub(super) const PREDICTING: Keymap = Keymap::new(&[
    JUMPS,
    &[bind(&[(Char('u'), KnightAction::GoesBack.shared())], Lang::help_goes_back)
        .or(&[(Backspace, KnightAction::GoesBack.shared())])],
    keys::PREDICTING,
    keys::VIEWS,
    keys::CODE,
    keys::SETTING_UP,
    &[ZOOM],
    keys::TABS,
    keys::EVERYWHERE,
]);

pub(super) const BY_HAND: Keymap = Keymap::new(&[
    JUMPS,
    keys::BY_HAND,
    keys::VIEWS,
    keys::SETTING_UP,
    &[ZOOM],
    keys::TABS,
    keys::EVERYWHERE,
]);

const fn jump(number: u8) -> (KeyCode, Action) {
    (Char((b'0' + number) as char), Action::Choose(number - 1))
}
