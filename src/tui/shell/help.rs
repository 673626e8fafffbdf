//! The help, made from the table that handles the keys.

use ratatui::layout::Rect;
use ratatui::text::Line;
use strum::VariantArray;

use crate::text::Lang;
use crate::tui::input::{Action, Binding, KeyCode};
use crate::tui::tab::PuzzleTab;
use crate::tui::widgets::{Hint, Lines, PANEL, Pen, Styles, Tone, centred, width_of};

/// Two fit 72 columns, with no gap between them.
const NARROWEST_COLUMN: u16 = 34;
const WIDEST_GAP: u16 = 4;

/// The most rows that the rules take, with the gap under them.
const RULES_HEIGHT: u16 = 4;

/// In the order of the help.
#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
enum Topic {
    Everyday,
    Travelling,
    Teaching,
    SettingUp,
    Screen,
}

impl Topic {
    fn of(binding: &Binding, is_a_persons_turn: bool) -> Self {
        use Action::*;
        match binding.keys[0].1 {
            Play | Back | Slower | Smaller | NextView | NextTab | Quit | Choose(_) | Point(_)
            | Hint => Self::Everyday,
            Accept | Hand | Predict if is_a_persons_turn => Self::Everyday,
            FineBack | PageBack | First | AskForStep | SetSpeed(_) => Self::Travelling,
            Restart | SetUp => Self::SettingUp,
            NextFocus | PixelsOrCells | OtherTheme | OtherLanguage | Help | Close => Self::Screen,
            _ => Self::Teaching,
        }
    }

    fn heading(self, lang: Lang) -> String {
        match self {
            Self::Everyday => lang.topic_everyday(),
            Self::Travelling => lang.topic_travelling(),
            Self::Teaching => lang.topic_teaching(),
            Self::SettingUp => lang.topic_setting_up(),
            Self::Screen => lang.topic_screen(),
        }
    }
}

/// Lists a puzzle's keys by topic, under its rules where there is room.
pub(super) fn draw(pen: &mut Pen, screen: Rect, tab: &dyn PuzzleTab) {
    let styles = pen.styles;
    let lang = pen.styles.lang;
    let room = screen.width.saturating_sub(PANEL.width);
    let count = (room / NARROWEST_COLUMN).clamp(1, 2);
    let rows = screen.height.saturating_sub(PANEL.height).into();
    let columns: Vec<Lines> = columns(groups(tab, styles), count.into(), rows)
        .iter()
        .map(|column| aligned(column, styles))
        .collect();
    let widest = |column: &Lines| column.iter().map(Line::width).max().unwrap_or(0) as u16;
    let text_width: u16 = columns.iter().map(widest).sum();
    let gap = room.saturating_sub(text_width).clamp(1, WIDEST_GAP);
    let width = (text_width + gap * (count - 1)).max(count * NARROWEST_COLUMN).min(room);
    let height = columns.iter().map(Vec::len).max().unwrap_or(0) as u16;

    let mut above = Lines::new();
    if height + PANEL.height + RULES_HEIGHT <= screen.height {
        above = styles.wrapped(Tone::Muted, &tab.rules(lang), width);
        above.push(Line::default());
    }
    let area = centred(screen, width + PANEL.width, height + above.len() as u16 + PANEL.height);
    let inside = pen.popup(area, &lang.title_help(), Tone::Key, &above);
    let mut left = inside.x;
    for column in &columns {
        let at = Rect::new(left, inside.y + above.len() as u16, widest(column), height);
        pen.lines(at.intersection(inside), column);
        left = at.right() + gap;
    }
    pen.footer(area, &[Hint::new(&[Action::Close], lang.hint_close())]);
}

/// A heading and a blank row have no keys.
#[derive(Clone, Default)]
struct Row {
    keys: String,
    text: String,
}

/// Each topic's heading and rows.
fn groups(tab: &dyn PuzzleTab, styles: &Styles) -> Vec<Vec<Row>> {
    let status = tab.controls().status();
    let row = |binding: &Binding| Row {
        keys: keys_of(binding, styles),
        text: (binding.help)(styles.lang),
    };
    let group = |&topic: &Topic| {
        let heading = Row { keys: String::new(), text: topic.heading(styles.lang) };
        let is_its_own = |binding: &&Binding| {
            Topic::of(binding, status.is_by_hand || status.is_predicting) == topic
        };
        std::iter::once(heading)
            .chain(tab.keymap().bindings().filter(is_its_own).map(row))
            .collect::<Vec<_>>()
    };
    Topic::VARIANTS.iter().map(group).filter(|group| group.len() > 1).collect()
}

fn aligned(column: &[Row], styles: &Styles) -> Lines {
    let keys_width = column.iter().map(|row| width_of(&row.keys)).max().unwrap_or(0).into();
    let line = |Row { keys, text }: &Row| {
        let tone = if keys.is_empty() { Tone::Now } else { Tone::Plain };
        Line::from(vec![
            styles.span(Tone::Key, format!("{keys:>keys_width$} ")),
            styles.span(tone, text.clone()),
        ])
    };
    column.iter().map(line).collect()
}

/// No group is cut, unless the columns would then be too high. Blank rows part the groups where there is room.
fn columns(groups: Vec<Vec<Row>>, count: usize, room: usize) -> Vec<Vec<Row>> {
    let height = |groups: &[Vec<Row>], gap: usize| {
        groups.iter().map(|group| group.len() + gap).sum::<usize>().saturating_sub(gap)
    };
    let tallest = |cut: usize, gap| height(&groups[..cut], gap).max(height(&groups[cut..], gap));
    let cut = if count == 1 {
        groups.len()
    } else {
        (1..=groups.len()).min_by_key(|&cut| tallest(cut, 0)).unwrap_or(0)
    };
    if tallest(cut, 0) > room {
        let lines = groups.concat();
        return lines.chunks(lines.len().div_ceil(count).max(1)).map(<[_]>::to_vec).collect();
    }
    let gap = vec![Row::default(); usize::from(tallest(cut, 1) <= room)];
    vec![groups[..cut].join(&gap[..]), groups[cut..].join(&gap[..])]
}

pub fn keys_of(binding: &Binding, styles: &Styles) -> String {
    let names: Vec<_> = binding.keys.iter().map(|&(code, _)| styles.key_name(code)).collect();
    match (binding.keys, &names[..]) {
        ([(KeyCode::Left, _), _, _, _], _) => styles.lang.key_arrows(),
        (_, [first, _, _, .., last]) => format!("{first}-{last}"),
        _ => names.join(" "),
    }
}
