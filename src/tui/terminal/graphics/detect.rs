//! Whether the terminal shows pictures, and how large its cells are.

use std::env;

use crossterm::event::Event;

use super::Protocol;
use crate::picture::Extent;
use crate::tui::launch::Graphics;
use crate::tui::widgets::{Colours, Look};

/// Where a protocol is forced on a terminal that does not tell.
const USUAL_CELL: Extent = Extent { width: 10, height: 20 };

/// A terminal that claims more is not believed.
const LARGEST_CELL_SIDE: u32 = 200;

/// Set inside a multiplexer, which has to pass pictures on, and over ssh, where they are slow.
const GO_BETWEENS: [&str; 6] = ["TMUX", "STY", "ZELLIJ", "SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"];

/// Terminals that list sixel but are reported to draw it wrongly, by their names in lower case.
const FAULTY_SIXEL: [&str; 4] = ["konsole", "wezterm", "rio", "contour"];

pub struct Detected {
    pub protocol: Option<Protocol>,
    /// What the person typed while the terminal was being asked.
    pub typed: Vec<Event>,
}

/// The terminal must be in raw mode, and nothing else may be reading it.
pub fn detect(graphics: Graphics, look: Look) -> Detected {
    let settled = |protocol| Detected { protocol, typed: Vec::new() };
    let term = variable("TERM");
    let is_passed_on = GO_BETWEENS.iter().any(|name| !variable(name).is_empty())
        || term.starts_with("tmux")
        || term.starts_with("screen");
    let is_plain = look.ascii || look.colours == Colours::None;
    match graphics {
        Graphics::Kitty => settled(Some(Protocol::Kitty)),
        Graphics::Sixel => settled(Some(Protocol::Sixel)),
        Graphics::Off => settled(None),
        Graphics::Auto if is_plain || is_passed_on || told_cell_extent().is_none() => settled(None),
        Graphics::Auto if term == "xterm-kitty" || term == "xterm-ghostty" => {
            settled(Some(Protocol::Kitty))
        }
        Graphics::Auto if has_faulty_sixel() => settled(None),
        #[cfg(unix)]
        Graphics::Auto => super::question::ask_for_sixel(),
        #[cfg(not(unix))]
        Graphics::Auto => settled(None),
    }
}

pub fn cell_extent() -> Extent {
    told_cell_extent().unwrap_or(USUAL_CELL)
}

fn told_cell_extent() -> Option<Extent> {
    let window = crossterm::terminal::window_size().ok()?;
    let side = |pixels: u16, cells: u16| {
        pixels
            .checked_div(cells)
            .map(u32::from)
            .filter(|side| (1..=LARGEST_CELL_SIDE).contains(side))
    };
    Some(Extent {
        width: side(window.width, window.columns)?,
        height: side(window.height, window.rows)?,
    })
}

fn has_faulty_sixel() -> bool {
    let names = ["TERM", "TERM_PROGRAM", "TERMINAL_NAME"].map(|name| variable(name).to_lowercase());
    let is_named =
        names.iter().flat_map(|name| name.split('-')).any(|word| FAULTY_SIXEL.contains(&word));
    is_named || !variable("KONSOLE_VERSION").is_empty()
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}
