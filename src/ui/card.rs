//! Cards: the end of a run, or the reason why there is none.

use ratatui::layout::Rect;

use super::pen::{Pen, centred, row};
use super::scene::Card;
use super::theme::Tone;

const NARROWEST: u16 = 28;
const WIDEST: u16 = 60;

impl Card {
    /// Where it would go in the middle of `area`, if it fits.
    pub(super) fn place_in(&self, pen: &Pen, area: Rect) -> Option<Rect> {
        let width = area.width.min(if self.text.len() < 100 { 40 } else { WIDEST });
        let text = pen.kit.wrapped(Tone::Plain, &self.text, width.saturating_sub(4));
        let height = (text.len() + self.hint_rows(pen, width) + 2) as u16;
        (width >= NARROWEST && height <= area.height).then(|| centred(area, width, height))
    }

    pub(super) fn draw(&self, pen: &mut Pen, area: Rect) {
        let mut text = pen.kit.wrapped(Tone::Plain, &self.text, area.width.saturating_sub(4));
        let rows = self.hint_rows(pen, area.width);
        if text.len() + rows + 3 <= area.height.into() {
            text.push(Default::default());
        }
        let inside = pen.popup(area, &self.title, self.tone, &text);
        let inside = Rect { x: inside.x.saturating_sub(1), width: inside.width + 2, ..inside };
        match rows {
            0 => pen.footer(area, &self.hints),
            _ => (text.len() as u16..)
                .zip(self.hints.chunks(1))
                .for_each(|(at, hint)| pen.hints(row(inside, at), hint)),
        }
    }

    /// Hints go on the border if they all fit there, and else get a row each.
    fn hint_rows(&self, pen: &Pen, width: u16) -> usize {
        if pen.width_of_hints(&self.hints) + 2 <= width { 0 } else { self.hints.len() }
    }
}

/// Scatters sparks over the empty cells of an area, always in the same places.
pub(super) fn confetti(pen: &mut Pen, area: Rect) {
    let theme = &pen.kit.theme;
    for at in area.positions() {
        let mixed = (u32::from(at.x) * 7919 + u32::from(at.y) * 104_729).wrapping_mul(0x9E37_79B9);
        let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x85EB_CA6B) >> 8;
        let is_empty =
            |cell: &&mut ratatui::buffer::Cell| cell.symbol() == " " && cell.bg == theme.page;
        if let Some(cell) =
            pen.cell(at.x, at.y).filter(is_empty).filter(|_| mixed.is_multiple_of(29))
        {
            let spark = ['✦', '·', '•', '·'][(mixed / 29 % 4) as usize];
            cell.set_char(spark).set_fg(theme.trail.at((mixed % 97) as f32 / 97.0));
        }
    }
}
