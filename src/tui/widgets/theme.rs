//! The palette as named roles, converted once to the colours that the terminal has.

use ratatui::style::Color::{self, *};
use ratatui::style::{Modifier, Style};

use super::{Colours, Look};
use crate::picture::{Palette, Ramp, Shade, Tone};

/// In the order of their codes: the eight plain colours, and then the eight bright.
pub const SIXTEEN_COLOURS: [Color; 16] = [
    Black,
    Red,
    Green,
    Yellow,
    Blue,
    Magenta,
    Cyan,
    Gray,
    DarkGray,
    LightRed,
    LightGreen,
    LightYellow,
    LightBlue,
    LightMagenta,
    LightCyan,
    White,
];

#[derive(Clone, Debug)]
pub struct Theme {
    pub page: Color,
    pub raised: Color,
    pub text: Color,
    pub muted: Color,
    pub rule: Color,
    pub accent: Color,
    pub gold: Color,
    pub good: Color,
    pub bad: Color,
    /// Text on a vivid colour.
    pub ink: Color,
    /// From the start of a run to its end.
    pub trail: Ramp<Color>,
    /// Whether there is no colour at all, so that glyphs have to say everything.
    pub is_mono: bool,
}

impl Theme {
    pub fn new(look: Look) -> Self {
        if look.colours == Colours::Sixteen {
            Self::basic(look.shade)
        } else {
            Self::of(&Palette::of(look.shade), look.colours)
        }
    }

    pub fn style(&self, tone: Tone) -> Style {
        let (colour, is_bold) = match tone {
            Tone::Plain => (self.text, false),
            Tone::Strong => (self.text, true),
            Tone::Muted => (self.muted, false),
            Tone::Faint => (self.rule, false),
            Tone::Key => (self.accent, true),
            Tone::Now => (self.gold, true),
            Tone::Good => (self.good, true),
            Tone::Bad => (self.bad, true),
        };
        let style = Style::new().fg(colour);
        if is_bold { style.bold() } else { style.remove_modifier(Modifier::BOLD) }
    }

    /// Text on a solid block of a vivid colour.
    pub fn on(&self, colour: Color) -> Style {
        let style = Style::new().fg(self.ink).bg(colour).bold();
        if self.is_mono { style.reversed() } else { style }
    }

    fn of(palette: &Palette, colours: Colours) -> Self {
        Self {
            page: colours.nearest(palette.page),
            raised: colours.nearest(palette.raised),
            text: colours.nearest(palette.text),
            muted: colours.nearest(palette.muted),
            rule: colours.nearest(palette.rule),
            accent: colours.nearest(palette.accent),
            gold: colours.nearest(palette.gold),
            good: colours.nearest(palette.good),
            bad: colours.nearest(palette.bad),
            ink: colours.nearest(palette.ink),

            trail: Ramp::new(|at| colours.nearest(palette.trail(at))),
            is_mono: colours == Colours::None,
        }
    }

    /// The nearest of 16 colours would be mostly grey, so these are picked one by one.
    fn basic(shade: Shade) -> Self {
        let dark = Self {
            page: Black,
            raised: Black,
            text: White,
            muted: Gray,
            rule: DarkGray,
            accent: LightCyan,
            gold: LightYellow,
            good: LightGreen,
            bad: LightRed,
            ink: Black,
            trail: Ramp(vec![
                LightBlue,
                LightCyan,
                LightGreen,
                LightYellow,
                LightRed,
                LightMagenta,
            ]),
            is_mono: false,
        };
        match shade {
            Shade::Dark => dark,
            Shade::Light => Self {
                page: White,
                raised: White,
                text: Black,
                muted: DarkGray,
                accent: Blue,
                gold: Magenta,
                good: Green,
                bad: Red,

                ..dark
            },
        }
    }
}
