//! Gets each frame to the terminal in one piece.

use std::io;
use std::time::{Duration, Instant};

use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::decoder::TerminalReply;
use super::graphics::{Detection, PictureLayer, Protocol};
use super::{guard, sixteen};
use crate::tui::patches::WantedPatches;
use crate::tui::shell::{App, FramePainter};
use crate::tui::widgets::{Colours, DrawnFrame};

const BEGIN_SYNCHRONIZED: &[u8] = b"\x1b[?2026h";
const END_SYNCHRONIZED: &[u8] = b"\x1b[?2026l";

/// How a frame went.
#[derive(Clone, Copy)]
pub(super) struct SentFrame {
    pub bytes: usize,
    /// How long the terminal took to accept them.
    pub time: Duration,
    /// False if part of a picture has to follow.
    pub is_whole: bool,
}

/// The screen in a terminal. It drives ratatui's backend itself, because ratatui's `Terminal` always draws the
/// whole screen, asks for the cursor's position to clear it, and panics when it is dropped on a terminal that is
/// gone.
pub(super) struct TerminalScreen {
    painter: FramePainter,
    /// What the terminal shows, unless that is not known.
    shown: Option<Buffer>,
    /// The stage, where it has been drawn since `shown` was.
    stage: Option<Buffer>,
    detection: Detection,
    pictures: Option<PictureLayer>,
}

impl TerminalScreen {
    pub fn new(app: &mut App, detection: Detection) -> io::Result<Self> {
        // The theme has already taken NO_COLOR into account, and `--color` may have overruled it.
        crossterm::style::force_color_output(true);
        let painter = FramePainter::new(app.look);
        let mut screen = Self { painter, shown: None, stage: None, detection, pictures: None };
        screen.follow_the_answers(app)?;
        Ok(screen)
    }

    pub fn protocol(&self) -> Option<Protocol> {
        self.pictures.as_ref().map(|layer| layer.protocol)
    }

    /// An answer that comes late still counts. Returns whether it changes what is to be shown.
    pub fn hear(&mut self, answer: TerminalReply, app: &mut App) -> io::Result<bool> {
        self.detection.note(answer);
        self.follow_the_answers(app)
    }

    /// Has the next frame drawn whole, at whatever size the terminal then has.
    pub fn forget(&mut self, app: &mut App) -> io::Result<()> {
        self.shown = None;
        self.stage = None;
        self.follow_the_answers(app)?;
        guard::write_frame(self.detection.question_after_a_resize().as_bytes())
    }

    /// Returns whether the protocol or the size of a cell has changed.
    fn follow_the_answers(&mut self, app: &mut App) -> io::Result<bool> {
        let protocol = self.detection.protocol();
        let cell_extent = protocol.map(|_| self.detection.cell_extent());
        if (protocol, cell_extent) == (self.protocol(), app.cell_extent) {
            return Ok(false);
        }
        guard::write_frame(self.protocol().map_or("", Protocol::clearing).as_bytes())?;
        guard::clear_on_leaving(protocol.map_or("", Protocol::clearing));
        self.pictures = protocol.map(PictureLayer::new);
        self.shown = None;
        self.stage = None;
        app.cell_extent = cell_extent;
        Ok(true)
    }

    /// No more of a picture is sent once the frame has `most_bytes`.
    pub fn draw(&mut self, app: &mut App, most_bytes: usize) -> io::Result<SentFrame> {
        let mut before = self.shown.take();
        if let Some((before, stage)) = before.as_mut().zip(self.stage.take()) {
            before.merge(&stage);
        }
        let area = match &before {
            Some(before) => before.area,
            None => {
                crossterm::terminal::size().map(|(width, height)| Rect::new(0, 0, width, height))?
            }
        };
        let mut fresh = Buffer::empty(area);
        app.drawn = self.painter.paint(app, &mut fresh);
        let sent = self.send(before.as_ref(), &fresh, &app.drawn, app.look.colours, most_bytes);
        let stage = app.drawn.stage;
        app.drawn.pictures.retain(|(canvas, _)| !stage.intersects(canvas.cells));
        self.shown = Some(fresh);
        sent
    }

    /// Draws the stage alone, for a frame in which only a piece has moved on.
    pub fn draw_motion(&mut self, app: &mut App, most_bytes: usize) -> io::Result<SentFrame> {
        let Some(shown) = &self.shown else { return self.draw(app, most_bytes) };
        let area = app.drawn.stage;
        let before = self.stage.take().unwrap_or_else(|| Buffer {
            area,
            content: area.positions().map(|at| shown[at].clone()).collect(),
        });
        let mut fresh = Buffer::empty(area);
        let mut drawn = self.painter.paint_stage(app, &mut fresh);
        // The pictures beside the stage stay as they are.
        drawn.pictures.extend(app.drawn.pictures.iter().cloned());
        let sent = self.send(Some(&before), &fresh, &drawn, app.look.colours, most_bytes);
        self.stage = Some(fresh);
        sent
    }

    /// Writes what has changed, or everything on a cleared screen.
    fn send(
        &mut self,
        before: Option<&Buffer>,
        after: &Buffer,
        drawn: &DrawnFrame,
        colours: Colours,
        most_bytes: usize,
    ) -> io::Result<SentFrame> {
        let mut frame = BEGIN_SYNCHRONIZED.to_vec();
        let mut changes = match before {
            Some(before) => before.diff(after),
            None => {
                self.pictures.iter_mut().for_each(|layer| layer.clear(&mut frame));
                CrosstermBackend::new(&mut frame).clear()?;
                Buffer::empty(after.area).diff(after)
            }
        };
        let wanted = WantedPatches::new(&drawn.pictures, &drawn.covered);
        if let Some(layer) = &mut self.pictures {
            let bared = layer.remove_unwanted(&mut frame, &wanted)?;
            // These go first, since one may be the second half of a wide character.
            changes.splice(
                ..0,
                bared.into_iter().filter_map(|at| Some((at.x, at.y, after.cell(at)?))),
            );
            changes.iter().for_each(|&(x, y, _)| layer.note_text(Position { x, y }));
        }
        if colours == Colours::Sixteen {
            sixteen::write(&mut frame, changes.into_iter())?;
        } else {
            CrosstermBackend::new(&mut frame).draw(changes.into_iter())?;
        }
        let is_whole = match &mut self.pictures {
            Some(layer) => layer.paint(&mut frame, &wanted, most_bytes)?,
            None => true,
        };
        frame.extend(END_SYNCHRONIZED);
        let began = Instant::now();
        guard::write_frame(&frame)?;
        Ok(SentFrame { bytes: frame.len(), time: began.elapsed(), is_whole })
    }
}
