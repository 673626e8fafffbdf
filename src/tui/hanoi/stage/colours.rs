//! The colours that only Hanoi has, converted once to those of the terminal.

use ratatui::style::Color::{self, *};

use crate::picture::pegs::disc_colour;
use crate::picture::{Palette, Shade};
use crate::puzzle::hanoi::{Disc, MAX_DISCS};
use crate::tui::widgets::{Colours, Look};

pub struct DiscColours {
    pub wood: Color,
    /// From the smallest, and round again if there are more discs.
    discs: Vec<Color>,
}

impl DiscColours {
    pub fn new(look: Look) -> Self {
        if look.colours == Colours::Sixteen {
            return Self {
                wood: if look.shade == Shade::Dark { Gray } else { DarkGray },
                discs: vec![LightRed, LightYellow, LightGreen, LightCyan, LightBlue, LightMagenta],
            };
        }
        let palette = Palette::of(look.shade);
        let disc = |size| look.colours.nearest(disc_colour(Disc(size), &palette));
        Self {
            wood: look.colours.nearest(palette.wood),
            discs: (1..=MAX_DISCS).map(disc).collect(),
        }
    }

    pub fn disc(&self, disc: Disc) -> Color {
        self.discs[usize::from(disc.0 - 1) % self.discs.len()]
    }
}
