//! Real pixels in a terminal, by kitty's protocol or by sixel.

mod detect;
mod protocol;

use std::io;
use std::time::{Duration, Instant};

use ratatui::layout::Position;

pub(super) use detect::Detection;
pub(super) use protocol::Protocol;

use crate::tui::patches::{ShownPatches, WantedPatches};

/// After so long the rest of a picture waits for the next frame, so that keys need not.
const LONGEST_PAINTING: Duration = Duration::from_millis(15);

/// The pictures that the terminal shows.
pub(super) struct PictureLayer {
    pub protocol: Protocol,
    shown: ShownPatches,
}

impl PictureLayer {
    pub fn new(protocol: Protocol) -> Self {
        Self { protocol, shown: ShownPatches::default() }
    }

    /// Takes every picture away, for a screen that is being cleared.
    pub fn clear(&mut self, frame: &mut Vec<u8>) {
        frame.extend(self.protocol.clearing().as_bytes());
        self.shown = ShownPatches::default();
    }

    /// Takes away what is no longer wanted. Returns the cells that have to be written to do so.
    pub fn remove_unwanted(
        &mut self,
        frame: &mut Vec<u8>,
        wanted: &WantedPatches,
    ) -> io::Result<Vec<Position>> {
        let mut to_write = Vec::new();
        for cells in self.shown.take_unwanted(wanted) {
            match self.protocol {
                Protocol::Kitty => protocol::delete_from_kitty(frame, cells)?,
                Protocol::Sixel => to_write.extend(cells.positions()),
            }
        }
        Ok(to_write)
    }

    /// Text replaces the sixels of its cell.
    pub fn note_text(&mut self, at: Position) {
        if self.protocol == Protocol::Sixel {
            self.shown.damage(at);
        }
    }

    /// Sends what has changed, until `frame` has `most_bytes`. Returns whether that was all of it.
    pub fn paint(
        &mut self,
        frame: &mut Vec<u8>,
        wanted: &WantedPatches,
        most_bytes: usize,
    ) -> io::Result<bool> {
        let began = Instant::now();
        while let Some(patch) = self.shown.next_stale(wanted) {
            if frame.len() >= most_bytes || began.elapsed() >= LONGEST_PAINTING {
                return Ok(false);
            }
            self.protocol.send(frame, patch.cells, self.shown.render(patch, wanted))?;
        }
        Ok(true)
    }
}
