//! Everything around the puzzle: tabs, overlays, layout and help. It never asks which puzzle it has.

mod app;
mod controls;
mod forms;
mod header;
pub mod help;
mod layout;
mod overlay;
mod painter;
mod side;
mod timeline;
mod update;

pub use app::{App, Parting, TerminalRequest};
pub use painter::Painter;
