//! Gets each frame to the terminal in one piece.

use std::io::{self, Write};

use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::guard;
use crate::app::{App, Drawn};
use crate::ui::Painter;

const BEGIN_SYNCHRONIZED: &[u8] = b"\x1b[?2026h";
const END_SYNCHRONIZED: &[u8] = b"\x1b[?2026l";

/// Collects a frame's bytes. It never fails, so dropping ratatui's `Terminal`, which reports
/// errors with `eprintln!`, cannot panic on a terminal that is gone.
#[derive(Default)]
struct FrameBytes(std::rc::Rc<std::cell::RefCell<Vec<u8>>>);

impl Write for FrameBytes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(super) struct Screen {
    terminal: Terminal<CrosstermBackend<FrameBytes>>,
    frame: FrameBytes,
    painter: Painter,
}

impl Screen {
    pub fn new(app: &App) -> io::Result<Self> {
        // The theme has already taken NO_COLOR into account, and `--color` may have overruled it.
        crossterm::style::force_color_output(true);
        let frame = FrameBytes::default();
        let terminal = Terminal::new(CrosstermBackend::new(FrameBytes(frame.0.clone())))?;
        Ok(Self { terminal, frame, painter: Painter::new(app.look) })
    }

    pub fn draw(&mut self, app: &App) -> io::Result<Drawn> {
        let mut drawn = Drawn::default();
        self.terminal.draw(|frame| drawn = self.painter.paint(app, frame.buffer_mut()))?;
        let mut frame = self.frame.0.take();
        if app.look.colours == crate::setup::Colours::Sixteen {
            frame = with_basic_colours(&frame);
        }
        guard::write_frame(&[BEGIN_SYNCHRONIZED, &frame, END_SYNCHRONIZED].concat())?;
        Ok(drawn)
    }

    /// Has the next frame drawn whole. `Terminal::clear` would ask for the cursor's position, and
    /// the input thread would take the answer.
    pub fn forget(&mut self) -> io::Result<()> {
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }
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
