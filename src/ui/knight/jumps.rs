//! The eight jumps and their fates, as a list and as marks on the board, and the pseudocode that
//! goes through them.

use ratatui::layout::Size;
use ratatui::text::Line;

use super::board::Mark;
use crate::app::{Action, KnightLesson};
use crate::puzzle::knight::{Choice, Choices, Fate, Feasibility, Jump, Strategy, Tiling};
use crate::text::Lang;
use crate::ui::kit::{Kit, Lines};
use crate::ui::scene::Panel;
use crate::ui::theme::Tone;

/// The lines of the pseudocode.
const VISIT: usize = 0;
const DONE: usize = 1;
const EACH_JUMP: usize = 2;
const TEST: usize = 3;
const RECURSE: usize = 4;
const TAKE_BACK: usize = 5;

/// The choice that the knight faces at the step on show.
pub(super) struct Decision<'a> {
    lesson: &'a KnightLesson,
    pub choices: Choices,
    /// The jumps examined since the step began.
    pub fine: usize,
}

impl<'a> Decision<'a> {
    pub fn of(lesson: &'a KnightLesson) -> Self {
        let choices = lesson.choices();
        let fine = usize::from(lesson.deck.player().cursor().fine).min(choices.examined.len());
        Self { lesson, choices, fine }
    }

    /// The jump that a fine step is looking at.
    pub fn examining(&self) -> Option<&Choice> {
        let jump = self.choices.examined[self.fine.checked_sub(1)?];
        self.choices.list.iter().find(|choice| choice.jump == jump)
    }

    fn counts_onward(&self) -> bool {
        self.lesson.deck.is_by_hand() || self.lesson.strategy().is_some_and(|it| it.fewest_first)
    }

    /// The jump to point at: the one being examined, or else the one to be taken.
    fn current(&self) -> Option<Jump> {
        self.examining().or(self.choices.next()).map(|choice| choice.jump)
    }

    /// Jumps are in round brackets, and counts of onward jumps in square ones.
    pub fn marks(&self) -> Vec<Mark> {
        let mut marks = Vec::new();
        for choice in &self.choices.list {
            let Some(square) = choice.landing else { continue };
            let is_current = Some(choice.jump) == self.current();
            let label = match choice
                .onward
                .filter(|_| self.counts_onward() && !self.lesson.deck.is_by_hand())
            {
                Some(onward) => format!("[{onward}]"),
                None => format!("({})", choice.jump.number()),
            };
            let (tone, text) = match choice.fate {
                Fate::Visited(_) if !is_current => continue,
                Fate::Failed | Fate::Skipped(_) => {
                    (Tone::Bad, format!("×{}", choice.jump.number()))
                }
                _ => (if is_current { Tone::Now } else { Tone::Key }, label),
            };
            if let Fate::Skipped(doom) = choice.fate {
                marks.insert(0, Mark { square: doom.square(), text: "!".into(), tone: Tone::Bad });
            }
            marks.push(Mark { square, text, tone });
        }
        marks
    }

    pub fn list(&self, kit: &Kit) -> Panel {
        let mut lines: Lines =
            self.choices.list.iter().map(|choice| self.row(choice, kit)).collect();
        if let Some(strategy) = self.lesson.strategy() {
            let code = code(strategy, kit.lang);
            let current = code.lines().nth(self.line_of_code(strategy)).unwrap_or_default();
            lines.push(kit.line(Tone::Key, current.trim_start()));
        }
        Panel::new(kit.lang.title_jumps(self.lesson.tour().knight()), lines)
    }

    fn row(&self, choice: &Choice, kit: &Kit) -> Line<'static> {
        let lang = kit.lang;
        let number = choice.jump.number();
        let board = self.lesson.tour().board();
        let width = format!("{},{}", board.rows, board.cols).len();
        let gap = if width <= 5 { "  " } else { " " };
        let square = choice
            .landing
            .map_or(String::new(), |square| format!("{:width$}{gap}", square.to_string()));
        let onward = match (choice.onward.filter(|_| self.counts_onward()), choice.fate) {
            (None, _) | (_, Fate::Skipped(_)) => String::new(),
            (Some(onward), _) => format!("{} ", lang.onward(onward)),
        };
        let (tone, fate) = match choice.fate {
            Fate::Free if !onward.is_empty() => (Tone::Plain, String::new()),
            Fate::Free | Fate::Next => (Tone::Plain, fate_of(choice, lang)),
            Fate::Failed | Fate::Skipped(_) => (Tone::Bad, fate_of(choice, lang)),
            Fate::OffBoard | Fate::Visited(_) => (Tone::Muted, fate_of(choice, lang)),
        };
        let is_pointed_at = choice.landing.is_some() && choice.landing == self.lesson.pointer;
        let is_current = Some(choice.jump) == self.current() || is_pointed_at;
        kit.marked(is_current, tone, format!("{number}{gap}{square}{onward}{fate}").trim_end())
    }

    pub fn pseudocode(&self, strategy: Strategy, kit: &Kit) -> Panel {
        let lang = kit.lang;
        let current = self.line_of_code(strategy);
        let line = |(index, text)| kit.marked(index == current, Tone::Muted, text);
        let mut lines: Lines = code(strategy, lang).lines().enumerate().map(line).collect();
        let depth = lang.number(self.lesson.tour().path().len() as u64);
        lines.extend([Line::default(), kit.line(Tone::Plain, lang.code_depth(depth))]);
        Panel::new(lang.title_code(), lines)
    }

    fn line_of_code(&self, strategy: Strategy) -> usize {
        match self.lesson.deck.player().last_event() {
            _ if self.lesson.tour().is_solved() => DONE,
            _ if self.fine > 0 => {
                if strategy.fewest_first {
                    EACH_JUMP
                } else {
                    TEST
                }
            }
            None => VISIT,
            Some(event) => {
                if event.enters {
                    RECURSE
                } else {
                    TAKE_BACK
                }
            }
        }
    }

    /// The person's legal jumps, under what is known of where they lead.
    pub fn by_hand(&self, kit: &Kit) -> Panel {
        let lang = kit.lang;
        let (tone, answer) = match self.lesson.adviser.feasibility {
            Some(Feasibility::Possible { .. }) => (Tone::Good, lang.answer_yes()),
            Some(Feasibility::Impossible(_)) => (Tone::Bad, lang.answer_no()),
            Some(Feasibility::Unknown) => (Tone::Plain, lang.answer_unknown()),
            None => (Tone::Muted, lang.answer_pending()),
        };
        let mut panel = self.list(kit);
        panel.lines.insert(0, kit.line(tone, lang.still_possible(answer)));
        panel.hints =
            vec![(&[Action::Hint], lang.hint_hint()), (&[Action::Hand], lang.hint_hand_over())];
        panel
    }

    /// What a fine step has found.
    pub fn finding(&self, lang: Lang) -> Option<String> {
        let choice = self.examining()?;
        let found = match (choice.fate, choice.onward.filter(|_| self.counts_onward())) {
            (Fate::Skipped(doom), _) => lang.doom(doom),
            (_, Some(onward)) => lang.onward(onward),
            _ => fate_of(choice, lang),
        };
        Some(lang.examines(choice.jump.number(), found))
    }
}

fn fate_of(choice: &Choice, lang: Lang) -> String {
    match choice.fate {
        Fate::OffBoard => lang.fate_off_board(),
        Fate::Visited(number) => lang.fate_visited(number),
        Fate::Failed => lang.fate_failed(),
        Fate::Skipped(doom) => lang.fate_strands(doom.square()),
        Fate::Next => lang.fate_next(),
        Fate::Free => lang.fate_free(),
    }
}

fn code(strategy: Strategy, lang: Lang) -> String {
    lang.knight_code(
        if strategy.fewest_first { lang.code_each_fewest() } else { lang.code_each_in_order() },
        if strategy.prunes { lang.code_test_hopeless() } else { lang.code_test_free() },
    )
}

/// `tiles` chooses no jumps, so in their place it shows how the board is cut.
pub(super) fn tiles(lesson: &KnightLesson, tiling: Tiling, kit: &Kit, room: Size) -> Panel {
    let lang = kit.lang;
    if tiling.tiles() == 0 {
        return Panel::new(
            lang.title_tiles(),
            kit.wrapped(Tone::Plain, &lang.tiles_only_core(), room.width),
        );
    }
    let mut lines = kit.wrapped(
        Tone::Plain,
        &lang.tiles_how(tiling.core(), lang.tiles(tiling.tiles())),
        room.width,
    );
    let place = if tiling.block_of(lesson.tour().knight()) == (0, 0) {
        lang.in_core()
    } else {
        lang.in_tile()
    };
    lines.extend([Line::default(), kit.line(Tone::Now, place)]);
    Panel::new(lang.title_tiles(), lines)
}
