//! Gets each frame to the terminal in one piece.

use std::io;

use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::guard;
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
    let mut backend = CrosstermBackend::new(&mut frame);
    match before {
        Some(before) => backend.draw(before.diff(after).into_iter())?,
        None => {
            backend.clear()?;
            backend.draw(Buffer::empty(after.area).diff(after).into_iter())?;
        }
    }
    frame.extend(END_SYNCHRONIZED);
    guard::write_frame(&if colours == Colours::Sixteen {
        with_basic_colours(&frame)
    } else {
        frame
    })
}

/// crossterm writes even the 16 basic colours as indices into 256, which a terminal of 16 colours
/// need not understand.
fn with_basic_colours(frame: &[u8]) -> Vec<u8> {
    let mut text = String::from_utf8_lossy(frame).into_owned();
    for (indexed, basic) in [("[38", 30), ("[48", 40), (";48", 40)] {
        for index in 0..16 {
            let code = basic + index % 8 + index / 8 * 60;
            for end in [';', 'm'] {
                let short = format!("{}{code}{end}", &indexed[..1]);
                text = text.replace(&format!("{indexed};5;{index}{end}"), &short);
            }
        }
    }
    text.into_bytes()
}
