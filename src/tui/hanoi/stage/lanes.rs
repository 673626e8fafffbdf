//! Draws towers that have no room even as bricks. Each peg gets a lane, and each disc a column, with the largest
//! first.

use ratatui::layout::{Rect, Size};

use super::DiscColours;
use crate::picture::pegs::PegsContents;
use crate::puzzle::hanoi::{Disc, Peg};
use crate::tui::widgets::{Pen, PixelRect, Pixels, Tone, row, width_of};

/// The columns kept for a peg's letter.
const LABEL: u16 = 4;

/// The least size: half a column for each disc, two rows for each lane, and a row for the ruler.
pub fn least(discs: u8, pegs: u16) -> Size {
    Size::new(LABEL + u16::from(discs).div_ceil(2), 2 * pegs + 1)
}

pub fn draw(pen: &mut Pen, area: Rect, contents: &PegsContents, colours: &DiscColours) {
    let theme = &pen.styles.theme;
    let discs = i32::from(contents.pegs.discs());
    let room = 2 * i32::from(area.width.saturating_sub(LABEL));
    let pitch = match room / discs {
        ..2 => 1,
        pitch => (pitch / 2 * 2).min(8),
    };
    let width = ((discs * pitch + 1) / 2) as u16;
    let count = contents.poles().count() as u16;
    let lane_height = area.height.saturating_sub(1) / count;
    let left = area.x + LABEL + area.width.saturating_sub(LABEL + width) / 2;
    let top = area.y + area.height.saturating_sub(1 + count * lane_height) / 2;
    let lanes = Rect::new(left, top, width, count * lane_height).intersection(area);

    for (peg, y) in contents.poles().zip((top..).step_by(lane_height.max(1).into())) {
        let lane = Rect { y, height: lane_height, ..lanes };
        let line = row(lane, lane_height.saturating_sub(1));
        pen.fill(line, '─', theme.style(Tone::Plain).fg(colours.wood).bg(theme.page));
        let (tone, letter) = if contents.pointer == Some(peg) {
            (Tone::Key, format!("[{peg}]"))
        } else {
            (Tone::Strong, peg.to_string())
        };
        pen.centre(Rect { x: left - LABEL, width: LABEL - 1, ..line }, &letter, theme.style(tone));
        let role = &contents.roles[peg.index()];
        if !role.text.is_empty() {
            pen.centre(line, &format!(" {} ", role.text), theme.style(role.tone));
        }
        pen.target(Rect { x: area.x, width: area.width, ..lane }, super::target_of(peg));
    }

    let tallest = 2 * i32::from(lane_height.saturating_sub(1)) - i32::from(lane_height > 2);
    let floor = |peg: Peg| 2 * i32::from(lane_height) * (peg.index() as i32 + 1) - 2;
    let column = |disc: Disc| (discs - i32::from(disc.0)) * pitch;
    let mut pixels = Pixels::new(lanes);
    for disc in (1..=discs as u8).map(Disc) {
        let floor = match contents.lift.filter(|lift| lift.disc == disc) {
            Some(lift) if lift.from == lift.to => floor(lift.from) - 2,
            Some(lift) => lift.x(|peg| floor(peg) as f32).round() as i32,
            None => floor(contents.pegs.peg_of(disc)),
        };
        let height = tallest.min(2) + (tallest - 2).max(0) * i32::from(disc.0) / discs;
        let width = if pitch >= 4 { pitch - 1 } else { pitch };
        pixels.fill(
            PixelRect { x: column(disc), y: floor - height, width, height },
            colours.disc(disc),
        );
    }
    pixels.show(pen);

    // The ruler underlines the discs that stand out, and numbers as many as it has room for.
    let y = lanes.bottom();
    let mut free = left;
    for disc in (1..=discs as u8).rev().map(Disc) {
        let x = left + column(disc) as u16 / 2;
        let number = disc.to_string();
        let tone = contents.emphasis(disc);
        let is_round =
            disc.0.is_multiple_of(8) || disc.0 == 1 || i32::from(disc.0) == discs || pitch >= 6;
        if is_round && x >= free && x + width_of(&number) <= area.right() {
            free = pen.text(x, y, &number, theme.style(tone.unwrap_or(Tone::Muted))) + 1;
        } else if let Some(tone) = tone
            && x + 1 >= free
            && column(disc) % 2 == 0
        {
            pen.text(x, y, "━", theme.style(tone));
        }
    }
}
