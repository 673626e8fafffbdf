//! The chart of depth over the whole run, and the key to the heat map.

use ratatui::layout::Size;
use ratatui::text::{Line, Span};

use crate::app::KnightLesson;
use crate::puzzle::knight::Effort;
use crate::ui::kit::{Kit, Lines};
use crate::ui::scene::Panel;
use crate::ui::theme::Tone;

/// The Braille dots of a cell's left and right column, from the bottom up.
const DOTS: [[u32; 4]; 2] = [[0x40, 0x04, 0x02, 0x01], [0x80, 0x20, 0x10, 0x08]];
const NO_DOTS: u32 = 0x2800;

pub(super) fn panel(lesson: &KnightLesson, shows_heat: bool, kit: &Kit, room: Size) -> Panel {
    let lang = kit.lang;
    let tour = lesson.tour();
    let step = lesson.deck.player().step();
    let mut lines =
        vec![kit.line(Tone::Plain, lang.effort_depth(lang.number(tour.deepest() as u64)))];
    if let Some(effort) = &lesson.chronicler.effort {
        let rows = room.height.saturating_sub(2 + u16::from(shows_heat));
        lines.extend(chart(effort, tour.board().area() as u32, Size { height: rows, ..room }, kit));
        let (square, most) = effort.busiest();
        if shows_heat {
            lines.push(key(most, room.width, kit));
        }
        // While playing, the replay is always a little behind; that is not worth a flicker.
        lines.push(
            match (100 * effort.steps())
                .checked_div(step)
                .filter(|&share| share < 97 && step > 1 << 16)
            {
                Some(share) => kit.line(Tone::Now, lang.effort_catching_up(share)),
                None => kit.line(Tone::Muted, lang.effort_busiest(square, lang.short(most as f64))),
            },
        );
    }
    Panel { needs_history: true, ..Panel::new(lang.title_effort(), lines) }
}

/// Each column of dots spans the depths that the path had during its part of the run.
fn chart(effort: &Effort, squares: u32, room: Size, kit: &Kit) -> Lines {
    let top = squares.to_string();
    let width = usize::from(room.width).saturating_sub(top.len() + 1);
    let rows = u32::from(room.height);
    let level = |depth: u32| {
        (depth.saturating_sub(1) * (4 * rows).saturating_sub(1)).div_ceil((squares - 1).max(1))
    };
    let spans: Vec<_> = (0..2 * width)
        .map(|part| effort.depths(part, 2 * width))
        .map(|it| level(*it.start())..=level(*it.end()))
        .collect();
    let line = |row: u32| {
        let cell = |pair: &[std::ops::RangeInclusive<u32>]| {
            let lit = |side: usize| {
                (0..4)
                    .filter(move |dot| pair[side].contains(&(4 * row + dot)))
                    .map(move |dot| DOTS[side][dot as usize])
            };
            char::from_u32(NO_DOTS + lit(0).chain(lit(1)).sum::<u32>())
                .filter(|&dots| dots as u32 != NO_DOTS)
                .unwrap_or(' ')
        };
        let label = if row + 1 == rows {
            &top
        } else if row == 0 {
            "1"
        } else {
            ""
        };
        let colour = kit.theme.line.at((row as f32 + 0.5) / rows as f32);
        Line::from(vec![
            kit.span(Tone::Muted, format!("{label:>0$}", top.len())),
            kit.span(Tone::Faint, "│"),
            Span::styled(spans.chunks(2).map(cell).collect::<String>(), colour),
        ])
    };
    (0..rows).rev().map(line).collect()
}

fn key(most: u64, width: u16, kit: &Kit) -> Line<'static> {
    let start = format!("{} 1 ", kit.lang.effort_entries());
    let end = format!(" {}", kit.lang.short(most as f64));
    let stops = usize::from(width).saturating_sub(start.chars().count() + end.len());
    let stop = |at: usize| {
        let heat = (at as f32 + 0.5) / stops as f32;
        let symbol =
            if kit.theme.is_mono { ["░", "▒", "▓", "█"][4 * at / stops] } else { "■" };
        Span::styled(symbol, kit.theme.heat.at(heat))
    };
    let scale = (0..stops).map(stop);
    [kit.span(Tone::Muted, start)]
        .into_iter()
        .chain(scale)
        .chain([kit.span(Tone::Muted, end)])
        .collect()
}
