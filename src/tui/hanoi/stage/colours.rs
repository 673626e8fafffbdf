//! The colours that only Hanoi has, converted once to those of the terminal.

use ratatui::style::Color::{self, *};

use crate::picture::pegs::{disc_colour, highlight};
use crate::picture::{Palette, Shade, blend};
use crate::puzzle::hanoi::{Disc, MAX_DISCS};
use crate::tui::widgets::{Colours, Look};

pub struct DiscColours {
    pub wood: Color,
    pub base: Color,
    pub on_base: Color,
    /// Whether there are enough to tell discs apart that are too thin for numbers.
    pub are_many: bool,
    /// The colour of each disc, from the smallest. The colours repeat if there are more discs.
    discs: Vec<Color>,
    highlights: Vec<Color>,
}

impl DiscColours {
    pub fn new(look: Look) -> Self {
        if look.colours == Colours::Sixteen {
            return Self {
                wood: if look.shade == Shade::Dark { Gray } else { DarkGray },
                base: Gray,
                on_base: Black,
                are_many: false,
                discs: vec![LightRed, LightYellow, LightGreen, LightCyan, LightBlue, LightMagenta],
                highlights: vec![White],
            };
        }
        let palette = Palette::of(look.shade);
        let nearest = |colour| look.colours.nearest(colour);
        let discs = (1..=MAX_DISCS).map(|size| disc_colour(Disc(size), &palette));
        Self {
            wood: nearest(palette.wood),
            base: nearest(blend(palette.wood, palette.ink, 0.3)),
            on_base: nearest(Palette::of(Shade::Light).page),
            are_many: look.colours != Colours::None,
            discs: discs.clone().map(nearest).collect(),
            highlights: discs.map(highlight).map(nearest).collect(),
        }
    }

    pub fn disc(&self, disc: Disc) -> Color {
        self.discs[usize::from(disc.0 - 1) % self.discs.len()]
    }

    pub fn highlight(&self, disc: Disc) -> Color {
        self.highlights[usize::from(disc.0 - 1) % self.highlights.len()]
    }
}
