//! The two ways to send pixels to a terminal.

use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use crossterm::cursor::MoveTo;
use crossterm::queue;
use icy_sixel::{BackgroundMode, EncodeOptions, QuantizeMethod, SixelImage};
use quantette::PaletteBuf;
use ratatui::layout::Rect;

use crate::picture::Image;

/// The most that kitty takes in one escape sequence.
const KITTY_CHUNK: usize = 4096;

/// Each colour of a sixel costs bytes in every band of rows that has it, and a tile needs few.
const SIXEL_COLOURS: u16 = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Sixel,
}

impl Protocol {
    /// The sequence that removes every picture from the screen. It is needed because kitty's pictures outlive
    /// the text under them.
    pub fn clearing(self) -> &'static str {
        match self {
            Self::Kitty => "\x1b_Ga=d,d=A,q=2\x1b\\",
            Self::Sixel => "\x1b[2J",
        }
    }

    /// Shows an image over these cells, in place of any that was sent for them before.
    pub(super) fn send(self, frame: &mut Vec<u8>, cells: Rect, image: Image) -> io::Result<()> {
        queue!(frame, MoveTo(cells.x, cells.y))?;
        match self {
            Self::Kitty => send_to_kitty(frame, cells, &image),
            Self::Sixel => frame.write_all(sixel(image)?.as_bytes()),
        }
    }
}

/// No two patches start in one cell. An id may not be 0.
fn kitty_id(cells: Rect) -> u32 {
    (u32::from(cells.y) << u16::BITS | u32::from(cells.x)) + 1
}

/// `q=2` asks for no answer, and `C=1` leaves the cursor where it is.
fn send_to_kitty(frame: &mut Vec<u8>, cells: Rect, image: &Image) -> io::Result<()> {
    let text = STANDARD.encode(image.to_png(png::Compression::Fast)?);
    let mut keys =
        format!("a=T,f=100,i={},p=1,c={},r={},C=1,", kitty_id(cells), cells.width, cells.height);
    let mut chunks = text.as_bytes().chunks(KITTY_CHUNK).peekable();
    while let Some(chunk) = chunks.next() {
        write!(
            frame,
            "\x1b_G{}q=2,m={};",
            std::mem::take(&mut keys),
            u8::from(chunks.peek().is_some())
        )?;
        frame.extend(chunk);
        frame.extend(b"\x1b\\");
    }
    Ok(())
}

pub(super) fn delete_from_kitty(frame: &mut Vec<u8>, cells: Rect) -> io::Result<()> {
    write!(frame, "\x1b_Ga=d,d=I,i={},q=2\x1b\\", kitty_id(cells))
}

fn sixel(image: Image) -> io::Result<String> {
    let colours = PaletteBuf::try_from(image.commonest_colours(SIXEL_COLOURS.into()))
        .map_err(io::Error::other)?;
    let options = EncodeOptions {
        max_colors: SIXEL_COLOURS,
        diffusion: 0.0,
        quantize_method: QuantizeMethod::from(colours),
    };
    let [width, height] = [image.extent.width, image.extent.height].map(|side| side as usize);
    // Sixels come in bands of six rows, and the last must not paint past the image.
    let sixel = SixelImage::from_rgba(image.pixels.into_flattened(), width, height)
        .with_background_mode(BackgroundMode::Transparent);
    sixel.encode_with(&options).map_err(io::Error::other)
}
