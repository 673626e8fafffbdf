//! The board's colours, converted once to those of the terminal.

use ratatui::style::Color::{self, *};

use crate::picture::board::BoardColours;
use crate::picture::{Ramp, Shade};
use crate::tui::widgets::{Colours, Look};

pub type CellColours = BoardColours<Color>;

pub fn cell_colours(look: Look) -> CellColours {
    let nearest = || BoardColours::of(look.shade).map(|colour| look.colours.nearest(colour));
    match (look.colours, look.shade) {
        (Colours::Sixteen, shade) => basic(shade),
        // The nearest of 256 to a tinted grey is a loud colour, or its neighbour's grey.
        (Colours::Indexed, Shade::Dark) => {
            CellColours { squares: [Indexed(235), Indexed(238)], ..nearest() }
        }
        (Colours::Indexed, Shade::Light) => {
            CellColours { squares: [Indexed(252), Indexed(255)], ..nearest() }
        }
        (Colours::True | Colours::None, _) => nearest(),
    }
}

/// The Linux console has no bright backgrounds, so every ground here is one of the plain eight.
fn basic(shade: Shade) -> CellColours {
    let one = |colour| Ramp(vec![colour]);
    match shade {
        Shade::Dark => CellColours {
            squares: [Black, Blue],
            stressed: [Magenta, Cyan],
            tile: [Black, Magenta],
            piece: White,
            on_piece: Black,
            line: one(LightYellow),
            old_line: one(LightCyan),
            chip: one(Cyan),
            on_chip: Black,
            visited: [one(Green), one(Cyan)],
            fading: [Ramp(vec![Red, Black]), Ramp(vec![Red, Blue])],
            heat: Ramp(vec![Cyan, Green, Yellow, Magenta, Red]),
            on_heat: Ramp(vec![Black, Black, Black, White, White]),
        },
        Shade::Light => CellColours {
            squares: [Cyan, Gray],
            stressed: [Green, Yellow],
            tile: [Green, Gray],
            piece: Black,
            on_piece: White,
            line: one(Red),
            old_line: one(Blue),
            chip: one(Blue),
            on_chip: White,
            visited: [one(Blue), one(Magenta)],
            fading: [Ramp(vec![Magenta, Cyan]), Ramp(vec![Magenta, Gray])],
            heat: Ramp(vec![Green, Yellow, Magenta, Red]),
            on_heat: Ramp(vec![Black, Black, White, White]),
        },
    }
}
