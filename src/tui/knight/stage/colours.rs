//! The colours that only the knight has, converted once to those of the terminal.

use ratatui::style::Color::{self, *};
use ratatui::style::Style;

use crate::picture::board::BoardPalette;
use crate::picture::{Palette, Shade, blend};
use crate::tui::widgets::{Colours, Look, Ramp, Theme};

/// Each pair is for a dark square, then a light one.
pub struct BoardColours {
    /// The knight, and what it stands on.
    pub piece: Color,
    pub plate: Color,
    pub squares: [Color; 2],
    pub visited: [Ramp; 2],
    /// A square taken back, from just now to long ago.
    pub fading: [Ramp; 2],
    /// Free squares in the core of `tiles`, and in every second tile.
    pub core: [Color; 2],
    pub tile: [Color; 2],
    /// The path over visited squares, and over the page.
    pub thread: Ramp,
    pub line: Ramp,
    pub heat: Ramp,
    pub on_heat: Ramp,
}

impl BoardColours {
    pub fn new(look: Look) -> Self {
        if look.colours == Colours::Sixteen {
            Self::basic(look.shade)
        } else {
            Self::of(look.shade, look.colours)
        }
    }

    /// The knight on its plate.
    pub fn knight(&self, theme: &Theme) -> Style {
        theme.on(self.plate).fg(self.piece)
    }

    fn of(shade: Shade, colours: Colours) -> Self {
        let palette = Palette::of(shade);
        let board = BoardPalette::of(shade);
        let tinted = |tint, amount| {
            [false, true].map(|light| colours.nearest(blend(board.square(light), tint, amount)))
        };
        // Where the heat map passes from the page's lightness to the opposite.
        let (turning_point, on_hottest) =
            if shade == Shade::Dark { (0.5, palette.ink) } else { (0.72, palette.page) };
        Self {
            piece: colours.nearest(palette.page),
            plate: colours.nearest(palette.text),
            squares: [false, true].map(|light| colours.nearest(board.square(light))),
            visited: [false, true].map(|light| Ramp::new(colours, |at| board.visited(light, at))),
            fading: [false, true].map(|light| {
                Ramp::new(colours, |at| blend(board.square(light), palette.bad, 0.55 * (1.0 - at)))
            }),
            core: tinted(palette.gold, 0.22),
            tile: tinted(palette.accent, 0.16),
            thread: Ramp::new(colours, |at| board.thread(at)),
            line: Ramp::new(colours, |at| board.line(at)),
            heat: Ramp::new(colours, |at| board.heat(at)),
            on_heat: Ramp::new(
                colours,
                |at| if at < turning_point { palette.text } else { on_hottest },
            ),
        }
    }

    /// The Linux console has no bright backgrounds, so the chequer is two of the plain eight.
    fn basic(shade: Shade) -> Self {
        let bright =
            Ramp(vec![LightBlue, LightCyan, LightGreen, LightYellow, LightRed, LightMagenta]);
        let dark = Self {
            piece: Black,
            plate: White,
            squares: [Black, Blue],
            visited: [bright.clone(), bright.clone()],
            fading: [Ramp(vec![Red, Black, Black]), Ramp(vec![Red, Blue, Blue])],
            core: [Black, Blue],
            tile: [Black, Magenta],
            line: bright,
            thread: Ramp(vec![Black]),
            heat: Ramp(vec![Blue, Magenta, Red, LightRed, LightYellow]),
            on_heat: Ramp(vec![White, White, White, Black, Black]),
        };
        match shade {
            Shade::Dark => dark,
            Shade::Light => Self {
                piece: White,
                plate: Black,
                line: Ramp(vec![Blue, Cyan, Green, Red, Magenta]),
                squares: [Cyan, Gray],
                fading: [Ramp(vec![LightRed, Cyan, Cyan]), Ramp(vec![LightRed, Gray, Gray])],
                core: [Cyan, Gray],
                tile: [Green, Gray],
                ..dark
            },
        }
    }
}
