//! Cards: the end of a run, or the reason why there is none.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Hint, PANEL, Pen, Tone, centred, row};

/// In anything narrower a card would be a column of single words.
const NARROWEST: u16 = 28;

/// A text of fewer bytes than this gets the usual width, and a longer one the widest.
const LONG_TEXT: usize = 100;
const USUAL_WIDTH: u16 = 40;
const WIDEST: u16 = 60;

/// One in this many empty cells gets a spark of confetti.
const CELLS_A_SPARK: u32 = 29;

/// Something to stop and read.
pub struct Card {
    pub title: String,
    pub tone: Tone,
    pub text: String,
    /// What to try next.
    pub hints: Vec<Hint>,
}

impl Card {
    /// Where it would go in the middle of `area`, if it fits.
    pub fn place_in(&self, pen: &Pen, area: Rect) -> Option<Rect> {
        let width = area.width.min(if self.text.len() < LONG_TEXT { USUAL_WIDTH } else { WIDEST });
        let text = pen.styles.wrapped(Tone::Plain, &self.text, width.saturating_sub(PANEL.width));
        let height = (text.len() + self.hint_rows(pen, width)) as u16 + PANEL.height;
        (width >= NARROWEST && height <= area.height).then(|| centred(area, width, height))
    }

    pub fn draw(&self, pen: &mut Pen, area: Rect) {
        let mut text =
            pen.styles.wrapped(Tone::Plain, &self.text, area.width.saturating_sub(PANEL.width));
        let rows = self.hint_rows(pen, area.width);
        if text.len() + rows < area.height.saturating_sub(PANEL.height).into() {
            text.push(Line::default());
        }
        let inside = pen.popup(area, &self.title, self.tone, &text);
        if rows == 0 {
            return pen.footer(area, &self.hints);
        }
        // A hint brings its own margins.
        let inside = Rect { x: inside.x.saturating_sub(1), width: inside.width + 2, ..inside };
        for (index, hint) in (text.len() as u16..).zip(self.hints.chunks(1)) {
            pen.hints(row(inside, index), hint);
        }
    }

    /// Hints go on the border if they all fit there, and else get a row each.
    fn hint_rows(&self, pen: &Pen, width: u16) -> usize {
        if pen.width_of_hints(&self.hints) + 2 <= width { 0 } else { self.hints.len() }
    }
}

/// Scatters sparks over the empty cells of an area, always in the same places.
pub fn confetti(pen: &mut Pen, area: Rect) {
    let theme = &pen.styles.theme;
    for at in area.positions() {
        let chance = scrambled(at.x, at.y);
        let Some(cell) = pen.cell(at.x, at.y) else { continue };
        if cell.symbol() == " " && cell.bg == theme.page && chance.is_multiple_of(CELLS_A_SPARK) {
            let spark = ['✦', '·', '•', '·'][(chance / CELLS_A_SPARK % 4) as usize];
            cell.set_char(spark).set_fg(theme.trail.at((chance % 97) as f32 / 97.0));
        }
    }
}

/// A number that shows no pattern from one cell to the next.
fn scrambled(x: u16, y: u16) -> u32 {
    let mixed = (u32::from(x) * 7919 + u32::from(y) * 104_729).wrapping_mul(0x9E37_79B9);
    (mixed ^ (mixed >> 15)).wrapping_mul(0x85EB_CA6B) >> 8
}
