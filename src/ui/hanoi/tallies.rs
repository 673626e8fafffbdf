//! The views that count: the moves around this one, the legend's arithmetic, and a person's score.

use std::cmp::Ordering;

use ratatui::layout::Size;
use ratatui::text::Line;

use crate::app::{Action, HanoiLesson, Transport};
use crate::playback::Author;
use crate::puzzle::hanoi::Disc;
use crate::puzzle::{Position, Step, saturating_count};
use crate::ui::kit::{Kit, Lines};
use crate::ui::scene::Panel;
use crate::ui::theme::Tone;

/// A file's moves have no formula, and beyond so many they are not counted for every frame.
const MOST_MOVES_COUNTED: Step = 1 << 18;

pub(super) fn moves(lesson: &HanoiLesson, kit: &Kit, room: Size) -> Panel {
    let lang = kit.lang;
    let player = lesson.deck.player();
    let step = player.step();
    let reach = Step::from(room.height.saturating_sub(3) / 4).clamp(2, 5);
    let first = step.saturating_sub(reach).max(1);
    let digits = lang.number(first + 2 * reach).len();
    let line = |number: Step| {
        let label = if digits + 21 <= room.width.into() {
            format!("{:>digits$}", lang.number(number))
        } else {
            format!("{:>+2}", number as i128 - step as i128)
        };
        player.event_into(number).map_or_else(Line::default, |made| {
            let tone = if number < step { Tone::Muted } else { Tone::Plain };
            kit.marked(
                number == step,
                tone,
                &format!("{label}  {made}  {}", lang.disc_numbered(made.disc)),
            )
        })
    };
    let mut lines: Lines = (first..=first + 2 * reach).map(line).collect();
    let note = match lesson.tower() {
        Some(_) => Vec::new(),
        None => kit.wrapped(Tone::Muted, &lang.only_from_a_tower(), room.width),
    };
    if let Some(counts) = times_moved(lesson) {
        lines.push(kit.line(Tone::Strong, lang.times_moved()));
        let rows = usize::from(room.height).saturating_sub(lines.len() + note.len());
        lines.extend(tally(&counts, rows, room.width, kit));
    }
    lines.extend(note);
    Panel::new(lang.title_moves(), lines)
}

/// For each disc, smallest first, how often it has moved.
fn times_moved(lesson: &HanoiLesson) -> Option<Vec<Step>> {
    let player = lesson.deck.player();
    let mut counts = vec![0; lesson.setup.goal.discs().into()];
    for (segment, made) in player.run().shares_of(player.step()) {
        if matches!(segment.author, Author::Solver | Author::Successor) {
            let plan = lesson.setup.plan_from(segment.solver.position());
            (1..)
                .zip(&mut counts)
                .for_each(|(size, count)| *count += plan.times_moved(Disc(size), made));
        } else {
            let mut moves = Vec::new();
            let made = Some(made).filter(|&made| made <= MOST_MOVES_COUNTED)?;
            segment.solver.clone().emit(saturating_count(made), &mut moves);
            moves.iter().for_each(|made| counts[usize::from(made.disc.0) - 1] += 1);
        }
    }
    Some(counts)
}

/// A bar a disc if there are rows enough; else columns of as many discs as fit, and the largest.
fn tally(counts: &[Step], rows: usize, width: u16, kit: &Kit) -> Lines {
    let count = |index: usize| kit.lang.short(counts[index] as f64);
    let digits = (0..counts.len()).map(|index| count(index).len()).max().unwrap_or(1);
    let entry = |index: usize| {
        let disc = Disc(index as u8 + 1);
        [
            kit.span(Tone::Plain, format!("{disc:>2}")).style(kit.theme.on(kit.theme.disc(disc))),
            kit.span(Tone::Plain, format!(" {:<digits$} ", count(index))),
        ]
    };
    if counts.len() <= rows {
        let most = counts.iter().max().map_or(1, |&most| most.max(1));
        let room = usize::from(width).saturating_sub(digits + 4);
        let bar = |index: usize| {
            let length = (counts[index] * room as Step).div_ceil(most) as usize;
            let colour = kit.theme.disc(Disc(index as u8 + 1));
            ratatui::text::Span::styled("━".repeat(length), colour)
        };
        return (0..counts.len())
            .map(|index| entry(index).into_iter().chain([bar(index)]).collect())
            .collect();
    }
    let columns = (usize::from(width) / (digits + 4)).max(1);
    let mut shown: Vec<Option<usize>> = (0..counts.len()).map(Some).collect();
    if shown.len() > rows * columns {
        shown.splice((rows * columns).saturating_sub(2)..counts.len() - 1, [None]);
    }
    let gap = || vec![kit.span(Tone::Muted, format!(" ⋮{:1$}", "", digits + 2))];
    let cell = |index: &Option<usize>| index.map_or_else(gap, |index| entry(index).to_vec());
    shown.chunks(columns).take(rows).map(|row| row.iter().flat_map(cell).collect()).collect()
}

pub(super) fn legend(lesson: &HanoiLesson, kit: &Kit, room: Size) -> Panel {
    let lang = kit.lang;
    let status = lesson.deck.status();
    let discs = lesson.setup.goal.discs();
    let left = status.total.map_or(0, |total| total - status.step) as f64;
    let mut lines = kit.wrapped(Tone::Muted, &lang.legend(), room.width);
    let formula = format!("2^{discs} - 1 = {}", lang.number(((1 as Step) << discs) - 1));
    lines.push(Line::default());
    lines.extend(kit.wrapped(Tone::Strong, &formula, room.width));
    for (label, rate) in
        [(lang.left_at_one(), 1.0), (lang.left_at_this_speed(), status.rate.unwrap_or(1.0))]
    {
        lines.push(kit.line(Tone::Plain, label));
        lines.push(kit.line(Tone::Now, format!("  {}", lang.duration(left / rate))));
    }
    Panel::new(lang.title_legend(), lines)
}

pub(super) fn by_hand(lesson: &HanoiLesson, kit: &Kit, room: Size) -> Panel {
    let lang = kit.lang;
    let player = lesson.deck.player();
    let left = lesson.way_on().moves();
    let made = player.run().own_moves(player.step());
    let mut lines = kit.wrapped(Tone::Plain, &lang.moves_made(lang.number(made)), room.width);
    lines.extend(kit.wrapped(Tone::Strong, &lang.fewest_left(lang.number(left)), room.width));
    if let Some(last) = player.last_event().filter(|_| made > 0) {
        let mut before = lesson.position();
        before.revert(last);
        let (tone, mark, text) = match left.cmp(&lesson.setup.plan_from(before).moves()) {
            Ordering::Less => (Tone::Good, '✓', lang.last_move_helped()),
            Ordering::Equal => (Tone::Now, '=', lang.last_move_idle()),
            Ordering::Greater => (Tone::Bad, '×', lang.last_move_hurt()),
        };
        lines.push(Line::default());
        lines.extend(kit.wrapped(tone, &format!("{mark} {text}"), room.width));
    }
    let hints =
        vec![(&[Action::Hint][..], lang.hint_hint()), (&[Action::Hand], lang.hint_hand_over())];
    Panel { hints, ..Panel::new(lang.title_by_hand(), lines) }
}
