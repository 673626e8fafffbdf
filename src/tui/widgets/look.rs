//! How the screen speaks and looks.

use ratatui::style::Color;

use crate::picture::{Rgb, Shade};
use crate::text::Lang;

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    True,
    Indexed,
    Sixteen,
    None,
}

impl Colours {
    /// The nearest of 16 colours would be mostly grey, so for those each role is picked by eye, and
    /// here they stand for no colour.
    pub fn nearest(self, rgb: Rgb) -> Color {
        match self {
            Self::True => Color::Rgb(rgb.red, rgb.green, rgb.blue),
            Self::Indexed => {
                Color::Indexed(termprofile::rgb_to_ansi256((rgb.red, rgb.green, rgb.blue).into()))
            }
            Self::Sixteen | Self::None => Color::Reset,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub lang: Lang,
    pub shade: Shade,
    pub colours: Colours,
    pub ascii: bool,
}
