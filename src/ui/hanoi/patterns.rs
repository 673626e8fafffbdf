//! Two ways to know a move with no recursion: the alternating rule, and counting in binary.

use ratatui::layout::Size;
use ratatui::text::Line;

use crate::puzzle::Step;
use crate::puzzle::hanoi::{Disc, Pegs, Tower};
use crate::ui::kit::{Kit, Lines};
use crate::ui::scene::Panel;
use crate::ui::theme::Tone;

pub(super) fn rule(tower: Tower, step: Step, kit: &Kit, room: Size) -> Panel {
    let lang = kit.lang;
    let first = tower.nth_move(1);
    let round = format!("{0}→{1}→{2}→{0}", first.from, first.to, first.from.third(first.to));
    let mut lines = Lines::new();
    for (parity, rule) in [(1, lang.rule_odd(round)), (0, lang.rule_even())] {
        let applies = step > 0 && step % 2 == parity;
        for (index, text) in
            textwrap::wrap(&rule, usize::from(room.width.max(3) - 2)).iter().enumerate()
        {
            lines.push(kit.marked(
                applies && index == 0,
                if applies { Tone::Now } else { Tone::Muted },
                text,
            ));
        }
    }
    let why = match (step > 0).then(|| tower.nth_move(step)) {
        None => lang.rule_not_begun(),
        Some(made) if made.disc == Disc(1) => lang.rule_why_odd(made.from, made.to),
        Some(made) => lang.rule_why_even(made.from.third(made.to), made.disc, made.from, made.to),
    };
    lines.push(Line::default());
    lines.extend(kit.wrapped(Tone::Plain, &why, room.width));
    Panel::new(lang.title_rule(), lines)
}

pub(super) fn binary(pegs: &Pegs, step: Step, kit: &Kit, room: Size) -> Panel {
    let lang = kit.lang;
    let discs = pegs.discs();
    let moved = (step > 0).then(|| Disc(step.trailing_zeros() as u8 + 1));
    let bit = |disc: Disc| ((step >> (disc.0 - 1)) & 1).to_string();
    let pointer = |disc| if Some(disc) == moved { "▲".into() } else { String::new() };
    let tone = |disc, usual| if Some(disc) == moved { Tone::Now } else { usual };
    let all: Vec<Disc> = (1..=discs).rev().map(Disc).collect();
    let mut lines = Lines::new();
    if 3 * u16::from(discs) <= room.width {
        let row = |usual, cell: &dyn Fn(Disc) -> String| -> Line {
            all.iter()
                .map(|&disc| kit.span(tone(disc, usual), format!("{:>2} ", cell(disc))))
                .collect()
        };
        lines.extend([
            row(Tone::Muted, &|disc| disc.to_string()),
            row(Tone::Strong, &bit),
            row(Tone::Muted, &|disc| pegs.peg_of(disc).to_string()),
            row(Tone::Now, &pointer),
        ]);
    } else {
        // Rows of whole bytes, aligned on the right as digits are.
        let bits_a_row = usize::from(((room.width + 1) / 9).max(1) * 8);
        for part in all.rchunks(bits_a_row).rev() {
            let missing = (bits_a_row - part.len()) * usize::from(all.len() > bits_a_row);
            let row = |cell: &dyn Fn(Disc) -> String| -> Line {
                let gap = |disc: Disc| {
                    if disc.0 % 8 == 1 && Some(&disc) != part.last() { " " } else { "" }
                };
                let cells = part.iter().map(|&disc| {
                    kit.span(tone(disc, Tone::Plain), format!("{:1}{}", cell(disc), gap(disc)))
                });
                std::iter::once(kit.span(Tone::Plain, " ".repeat(missing + missing / 8)))
                    .chain(cells)
                    .collect()
            };
            lines.push(row(&bit));
            lines.extend(moved.filter(|moved| part.contains(moved)).map(|_| row(&pointer)));
        }
    }
    let why = moved.map_or_else(|| lang.binary_not_begun(), |disc| lang.binary_why(disc));
    lines.extend(kit.wrapped(Tone::Plain, &why, room.width));
    lines.extend(kit.wrapped(Tone::Muted, &lang.binary_position(), room.width));
    Panel::new(lang.title_binary(), lines)
}
