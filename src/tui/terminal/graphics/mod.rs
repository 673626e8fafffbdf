//! Real pixels among the cells. A picture is cut into tiles of whole cells, and only those that have
//! changed are drawn and sent.

mod detect;
mod protocol;
#[cfg(unix)]
mod question;

use std::io;
use std::time::{Duration, Instant};

use ratatui::layout::{Position, Rect, Size};
use rustc_hash::FxHashMap;

pub use detect::{cell_extent, detect};
pub use protocol::Protocol;

use crate::picture::{Drawing, Extent, PixelArea, Tiles};
use crate::tui::widgets::Canvas;

/// In cells. Smaller tiles cost more in overhead than they save in pixels.
const TILE: Size = Size::new(6, 3);

/// After so long the rest of a picture waits for the next frame, so that keys need not.
const LONGEST_PAINTING: Duration = Duration::from_millis(15);

/// What some cells show: so many pixels of a drawing, which are known by their signature.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Showing {
    pixels: PixelArea,
    signature: u64,
}

/// A tile, or as much of one as nothing covers.
struct Patch {
    cells: Rect,
    showing: Showing,
    /// Which of the frame's pictures it is part of.
    picture: usize,
}

/// The pictures of one frame, cut up.
pub struct Wanted<'a> {
    pictures: Vec<Tiles<'a>>,
    patches: Vec<Patch>,
}

impl<'a> Wanted<'a> {
    pub fn new(drawings: &'a [(Canvas, Drawing)], covered: &[Rect]) -> Self {
        let mut wanted = Self { pictures: Vec::new(), patches: Vec::new() };
        for (picture, (canvas, drawing)) in drawings.iter().enumerate() {
            let tiles = Tiles::new(drawing, pixels_of(TILE, canvas.cell));
            // A blank tile is the page, which the cells under it already show.
            for tile in tiles.areas().filter(|&tile| !tiles.is_blank(tile)) {
                let whole = vec![cells_of(tile, *canvas)];
                for cells in covered.iter().fold(whole, |parts, &cover| uncovered(parts, cover)) {
                    let corner = pixels_of(
                        Size::new(cells.x - canvas.cells.x, cells.y - canvas.cells.y),
                        canvas.cell,
                    );
                    let pixels = PixelArea {
                        x: corner.width,
                        y: corner.height,
                        extent: pixels_of(cells.as_size(), canvas.cell),
                    };
                    let showing = Showing { pixels, signature: tiles.signature(tile) };
                    wanted.patches.push(Patch { cells, showing, picture });
                }
            }
            wanted.pictures.push(tiles);
        }
        wanted
    }
}

/// The patches that the terminal shows.
pub struct PictureLayer {
    protocol: Protocol,
    /// `None` where text has made a hole in one.
    shown: FxHashMap<Rect, Option<Showing>>,
    /// Where the last frame ran out of time, so that every patch gets its turn.
    next_patch: usize,
}

impl PictureLayer {
    pub fn new(protocol: Protocol) -> Self {
        Self { protocol, shown: FxHashMap::default(), next_patch: 0 }
    }

    /// Takes every picture away, for a screen that is being cleared.
    pub fn clear(&mut self, frame: &mut Vec<u8>) {
        frame.extend(self.protocol.clearing().as_bytes());
        self.shown.clear();
    }

    /// Takes away what is no longer wanted. Returns the cells that have to be written to do so.
    pub fn remove_unwanted(
        &mut self,
        frame: &mut Vec<u8>,
        wanted: &Wanted,
    ) -> io::Result<Vec<Position>> {
        let mut unwanted = std::mem::take(&mut self.shown);
        self.shown
            .extend(wanted.patches.iter().filter_map(|patch| unwanted.remove_entry(&patch.cells)));
        let mut to_write = Vec::new();
        for cells in unwanted.into_keys() {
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
            let holed = self.shown.iter_mut().filter(|(cells, _)| cells.contains(at));
            holed.for_each(|(_, showing)| *showing = None);
        }
    }

    /// Sends what has changed, until `frame` has `most_bytes`. Returns whether that was all of it.
    pub fn paint(
        &mut self,
        frame: &mut Vec<u8>,
        wanted: &Wanted,
        most_bytes: usize,
    ) -> io::Result<bool> {
        let began = Instant::now();
        let count = wanted.patches.len();
        for index in (self.next_patch..self.next_patch + count).map(|index| index % count) {
            let Patch { cells, showing, picture } = wanted.patches[index];
            if self.shown.get(&cells) == Some(&Some(showing)) {
                continue;
            }
            if frame.len() >= most_bytes || began.elapsed() >= LONGEST_PAINTING {
                self.next_patch = index;
                return Ok(false);
            }
            self.protocol.send(frame, cells, wanted.pictures[picture].render(showing.pixels))?;
            self.shown.insert(cells, Some(showing));
        }
        self.next_patch = 0;
        Ok(true)
    }
}

fn pixels_of(cells: Size, cell: Extent) -> Extent {
    Extent {
        width: u32::from(cells.width) * cell.width,
        height: u32::from(cells.height) * cell.height,
    }
}

fn cells_of(pixels: PixelArea, canvas: Canvas) -> Rect {
    let [x, width] =
        [pixels.x, pixels.extent.width].map(|across| (across / canvas.cell.width) as u16);
    let [y, height] =
        [pixels.y, pixels.extent.height].map(|down| (down / canvas.cell.height) as u16);
    Rect::new(canvas.cells.x + x, canvas.cells.y + y, width, height)
}

/// What is left of some rectangles above, below and beside another.
fn uncovered(parts: Vec<Rect>, cover: Rect) -> Vec<Rect> {
    let around = |part: Rect| {
        let hole = part.intersection(cover);
        if hole.is_empty() {
            return vec![part];
        }
        vec![
            Rect { height: hole.y - part.y, ..part },
            Rect { y: hole.bottom(), height: part.bottom() - hole.bottom(), ..part },
            Rect { x: part.x, width: hole.x - part.x, ..hole },
            Rect { x: hole.right(), width: part.right() - hole.right(), ..hole },
        ]
    };
    parts.into_iter().flat_map(around).filter(|part| !part.is_empty()).collect()
}
