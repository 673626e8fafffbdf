//! Gets each frame to the terminal in one piece.

use std::io;

use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{guard, sixteen};
use crate::tui::shell::{App, Painter};
use crate::tui::widgets::{Colours, Drawn};

const BEGIN_SYNCHRONIZED: &[u8] = b"\x1b[?2026h";
const END_SYNCHRONIZED: &[u8] = b"\x1b[?2026l";

/// It drives ratatui's backend itself. ratatui's `Terminal` always draws the whole screen, asks
/// for the cursor's position to clear it, and panics when dropped on a terminal that is gone.
pub(super) struct Screen {
    painter: Painter,
    /// What the terminal shows, unless that is not known.
    shown: Option<Buffer>,
    /// The stage, where it has been drawn since `shown` was.
    stage: Option<Buffer>,
}

impl Screen {
    pub fn new(app: &App) -> Self {
        // The theme has already taken NO_COLOR into account, and `--color` may have overruled it.
        crossterm::style::force_color_output(true);
        Self { painter: Painter::new(app.look), shown: None, stage: None }
    }

    pub fn draw(&mut self, app: &App) -> io::Result<Drawn> {
        if let Some((shown, stage)) = self.shown.as_mut().zip(self.stage.take()) {
            shown.merge(&stage);
        }
        let area = match &self.shown {
            Some(shown) => shown.area,
            None => {
                crossterm::terminal::size().map(|(width, height)| Rect::new(0, 0, width, height))?
            }
        };
        let mut fresh = Buffer::empty(area);
        let drawn = self.painter.paint(app, &mut fresh);
        send(self.shown.as_ref(), &fresh, app.look.colours)?;
        self.shown = Some(fresh);
        Ok(drawn)
    }

    /// Draws the stage alone, for a frame in which only a piece has moved on.
    pub fn draw_motion(&mut self, app: &App) -> io::Result<()> {
        let Some(shown) = &self.shown else { return Ok(()) };
        let area = app.drawn.stage;
        let before = self.stage.take().unwrap_or_else(|| Buffer {
            area,
            content: area.positions().map(|at| shown[at].clone()).collect(),
        });
        let mut fresh = Buffer::empty(area);
        self.painter.paint_stage(app, &mut fresh);
        send(Some(&before), &fresh, app.look.colours)?;
        self.stage = Some(fresh);
        Ok(())
    }

    /// Has the next frame drawn whole, at whatever size the terminal then has.
    pub fn forget(&mut self) {
        self.shown = None;
        self.stage = None;
    }
}

/// Writes what has changed, or everything on a cleared screen.
fn send(before: Option<&Buffer>, after: &Buffer, colours: Colours) -> io::Result<()> {
    let mut frame = BEGIN_SYNCHRONIZED.to_vec();
    let changes = match before {
        Some(before) => before.diff(after),
        None => {
            CrosstermBackend::new(&mut frame).clear()?;
            Buffer::empty(after.area).diff(after)
        }
    };
    if colours == Colours::Sixteen {
        sixteen::write(&mut frame, changes.into_iter())?;
    } else {
        CrosstermBackend::new(&mut frame).draw(changes.into_iter())?;
    }
    frame.extend(END_SYNCHRONIZED);
    guard::write_frame(&frame)
}
