//! Drawings, one after another, as a GIF that loops. Each frame holds only the pixels that changed.

use std::io::{self, Write};
use std::time::Duration;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use rustc_hash::FxHashMap;

use super::image::{Pixel, commonest};
use super::{Drawing, Extent, PictureTiles, Rgb};

const TILE: Extent = Extent { width: 64, height: 64 };

/// A GIF has 256 colours, and one of them stands for "as before".
const MOST_COLOURS: usize = 255;

/// What a GIF counts its delays in.
const TICK: Duration = Duration::from_millis(10);

/// A pixel that differs from the frame before.
struct ChangedPixel {
    x: u32,
    y: u32,
    pixel: Pixel,
}

pub struct Film<W: Write> {
    encoder: Encoder<W>,
    extent: Extent,
    /// The picture so far; transparent until the first frame.
    shown: Vec<Pixel>,
    signatures: Vec<Option<u64>>,
    /// The last frame, which is written once it is known how long it stays on screen.
    unwritten: Option<Frame<'static>>,
}

impl<W: Write> Film<W> {
    pub fn new(out: W, extent: Extent) -> io::Result<Self> {
        let mut encoder =
            Encoder::new(out, extent.width as u16, extent.height as u16, &[]).map_err(to_io)?;
        encoder.set_repeat(Repeat::Infinite).map_err(to_io)?;
        let shown = vec![Pixel::default(); (extent.width * extent.height) as usize];
        Ok(Self { encoder, extent, shown, signatures: Vec::new(), unwritten: None })
    }

    /// Shows a drawing of the film's extent for so long.
    pub fn show(&mut self, drawing: &Drawing, time: Duration) -> io::Result<()> {
        let changes = self.changes(drawing);
        if let Some(frame) = frame_of(&changes) {
            self.write_unwritten()?;
            self.unwritten = Some(frame);
        }
        if let Some(frame) = &mut self.unwritten {
            frame.delay = frame.delay.saturating_add(time.div_duration_f32(TICK).round() as u16);
        }
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.write_unwritten()?;
        self.encoder.into_inner().map(drop).map_err(to_io)
    }

    fn write_unwritten(&mut self) -> io::Result<()> {
        self.unwritten
            .take()
            .map_or(Ok(()), |frame| self.encoder.write_frame(&frame).map_err(to_io))
    }

    fn changes(&mut self, drawing: &Drawing) -> Vec<ChangedPixel> {
        let tiles = PictureTiles::new(drawing, TILE);
        self.signatures.resize(tiles.areas().count(), None);
        let mut changes = Vec::new();
        for (area, signature) in tiles.areas().zip(&mut self.signatures) {
            if signature.replace(tiles.signature(area)) == Some(tiles.signature(area)) {
                continue;
            }
            for (index, pixel) in (0..).zip(tiles.render(area).pixels) {
                let x = area.x + index % area.extent.width;
                let y = area.y + index / area.extent.width;
                if std::mem::replace(&mut self.shown[(y * self.extent.width + x) as usize], pixel)
                    != pixel
                {
                    changes.push(ChangedPixel { x, y, pixel });
                }
            }
        }
        changes
    }
}

/// The smallest frame that holds the changes, if there are any.
fn frame_of(changes: &[ChangedPixel]) -> Option<Frame<'static>> {
    let left = changes.iter().map(|it| it.x).min()?;
    let top = changes.iter().map(|it| it.y).min()?;
    let width = changes.iter().map(|it| it.x).max()? + 1 - left;
    let height = changes.iter().map(|it| it.y).max()? + 1 - top;
    let pixels: Vec<Pixel> = changes.iter().map(|it| it.pixel).collect();
    let mut colours = commonest(&pixels, MOST_COLOURS);

    let as_before = colours.len() as u8;
    let mut indices = vec![as_before; (width * height) as usize];
    let mut known = FxHashMap::default();
    for &ChangedPixel { x, y, pixel } in changes {
        let index = known.entry(pixel).or_insert_with(|| nearest(&colours, pixel));
        indices[((y - top) * width + x - left) as usize] = *index;
    }
    colours.push(Rgb::default());
    Some(Frame {
        left: left as u16,
        top: top as u16,
        width: width as u16,
        height: height as u16,
        buffer: indices.into(),
        palette: Some(colours.into_iter().flat_map(<[u8; 3]>::from).collect()),
        transparent: Some(as_before),
        dispose: DisposalMethod::Keep,
        ..Frame::default()
    })
}

fn nearest(colours: &[Rgb], pixel: Pixel) -> u8 {
    let distance = |colour: Rgb| {
        let parts = <[u8; 3]>::from(colour).into_iter().zip(pixel);
        parts.map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum::<u32>()
    };
    (0..=u8::MAX)
        .zip(colours)
        .min_by_key(|&(_, &colour)| distance(colour))
        .map_or(0, |(index, _)| index)
}

/// Converts the error so that a closed pipe is still recognised as one.
fn to_io(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
