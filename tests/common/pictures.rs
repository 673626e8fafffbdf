//! Decoding the pictures that the program makes, as a viewer or a terminal would.

use std::collections::BTreeMap;

use base64::Engine;

pub type Colour = [u8; 3];

/// The pixels of a cell in the tests' terminals.
pub const CELL: (usize, usize) = (10, 20);

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    /// Row by row; `None` where nothing was drawn.
    pub pixels: Vec<Option<Colour>>,
}

/// The least rectangle around some pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
}

impl Bounds {
    pub fn middle(self) -> (usize, usize) {
        ((self.left + self.right) / 2, (self.top + self.bottom) / 2)
    }
}

impl Picture {
    pub fn empty(width: usize, height: usize) -> Self {
        Self { width, height, pixels: vec![None; width * height] }
    }

    pub fn of_png(bytes: &[u8]) -> Self {
        let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
        let mut buffer = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut buffer).unwrap();
        let pixels = buffer.chunks(3).map(|pixel| pixel.try_into().ok()).collect();
        Self { width: info.width as usize, height: info.height as usize, pixels }
    }

    fn of_rgba(width: usize, bytes: &[u8]) -> Self {
        let pixels: Vec<_> =
            bytes.chunks(4).map(|it| (it[3] > 0).then(|| [it[0], it[1], it[2]])).collect();
        Self { width, height: pixels.len() / width, pixels }
    }

    fn lay(&mut self, over: &Self, left: usize, top: usize) {
        for (index, pixel) in over.pixels.iter().enumerate().filter(|(_, pixel)| pixel.is_some()) {
            let (x, y) = (left + index % over.width, top + index / over.width);
            assert!(x < self.width && y < self.height, "a picture goes past the edge");
            self.pixels[y * self.width + x] = *pixel;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.pixels.iter().all(Option::is_none)
    }

    /// Where there is a colour, in runs too long to be a soft edge or a letter. Sixel has colours
    /// in per cent, so they are matched a little loosely.
    pub fn find(&self, colour: Colour) -> Option<Bounds> {
        const SHORTEST_RUN: usize = 12;
        let is_it = |pixel: &Option<Colour>| {
            pixel.is_some_and(|it| (0..3).all(|part| it[part].abs_diff(colour[part]) <= 2))
        };
        let runs =
            self.pixels.windows(SHORTEST_RUN).enumerate().filter(|(_, run)| run.iter().all(is_it));
        let bounds = runs.map(|(index, _)| {
            let (left, top) = (index % self.width, index / self.width);
            Bounds { left, top, right: left + SHORTEST_RUN, bottom: top + 1 }
        });
        bounds.reduce(|all, one| Bounds {
            left: all.left.min(one.left),
            right: all.right.max(one.right),
            bottom: one.bottom,
            ..all
        })
    }
}

pub struct Film {
    pub loops: bool,
    /// Each as it is seen, with its hundredths of a second.
    pub frames: Vec<(Picture, u16)>,
}

impl Film {
    pub fn of_gif(bytes: &[u8]) -> Self {
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(bytes).unwrap();
        let mut seen = Picture::empty(decoder.width().into(), decoder.height().into());
        let mut frames = Vec::new();
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            assert_eq!(frame.dispose, gif::DisposalMethod::Keep);
            seen.lay(
                &Picture::of_rgba(frame.width.into(), &frame.buffer),
                frame.left.into(),
                frame.top.into(),
            );
            frames.push((seen.clone(), frame.delay));
        }
        Self { loops: decoder.repeat() == gif::Repeat::Infinite, frames }
    }

    pub fn seconds(&self) -> f64 {
        self.frames.iter().map(|&(_, delay)| f64::from(delay)).sum::<f64>() / 100.0
    }
}

/// What the pictures in a terminal's output leave on its screen. kitty's stay until they are
/// deleted; sixels stay until text is written on their cells.
pub fn on_screen(written: &[u8], cols: usize, rows: usize) -> Picture {
    let mut screen = Screen {
        sixels: Picture::empty(cols * CELL.0, rows * CELL.1),
        kittys: BTreeMap::new(),
        cursor: (0, 0),
        keys: String::new(),
        payload: String::new(),
    };
    let text = String::from_utf8_lossy(written);
    let whole_frames = text
        .rfind("\x1b[?2026h")
        .filter(|&start| !text[start..].contains("\x1b[?2026l"))
        .map_or(&text[..], |start| &text[..start]);
    whole_frames.split('\x1b').skip(1).for_each(|sequence| screen.take(sequence));
    for ((col, row), image) in screen.kittys.values() {
        screen.sixels.lay(image, col * CELL.0, row * CELL.1);
    }
    screen.sixels
}

struct Screen {
    sixels: Picture,
    /// By id, each with its cell.
    kittys: BTreeMap<String, ((usize, usize), Picture)>,
    cursor: (usize, usize),
    /// Of the kitty command whose chunks are coming.
    keys: String,
    payload: String,
}

impl Screen {
    /// An escape sequence without its escape, and the text after it.
    fn take(&mut self, sequence: &str) {
        if let Some(command) = sequence.strip_prefix("_G") {
            self.take_kitty(command);
        } else if sequence.starts_with('P') {
            let image =
                icy_sixel::SixelImage::decode(format!("\x1b{sequence}\x1b\\").as_bytes()).unwrap();
            self.sixels.lay(
                &Picture::of_rgba(image.width, &image.pixels),
                self.cursor.0 * CELL.0,
                self.cursor.1 * CELL.1,
            );
        } else if let Some(control) = sequence.strip_prefix('[') {
            let end = control.find(|it: char| it.is_ascii_alphabetic()).unwrap_or(0);
            match (&control[..end], control[end..].chars().next()) {
                (place, Some('H')) => {
                    let (row, col) = place.split_once(';').unwrap();
                    self.cursor =
                        (col.parse::<usize>().unwrap() - 1, row.parse::<usize>().unwrap() - 1);
                }
                ("2", Some('J')) => self.sixels.pixels.fill(None),
                _ => {}
            }
            control[end..].chars().skip(1).for_each(|_| self.write_a_cell());
        }
    }

    fn write_a_cell(&mut self) {
        let (col, row) = self.cursor;
        for y in row * CELL.1..(row + 1) * CELL.1 {
            let first = y * self.sixels.width + col * CELL.0;
            self.sixels.pixels.get_mut(first..first + CELL.0).unwrap_or_default().fill(None);
        }
        self.cursor.0 += 1;
    }

    fn take_kitty(&mut self, command: &str) {
        let (keys, chunk) = command.split_once(';').unwrap_or((command, ""));
        assert!(chunk.len() <= 4096 && keys.contains("q=2"), "{keys}");
        self.keys += &format!("{keys},");
        self.payload += chunk;
        if keys.contains("m=1") {
            return;
        }
        let keys = std::mem::take(&mut self.keys);
        let payload = std::mem::take(&mut self.payload);
        let value =
            |name: &str| keys.split(',').find_map(|key| key.strip_prefix(name)).unwrap_or_default();
        match (value("a="), value("d=")) {
            ("T", _) => {
                let png = base64::engine::general_purpose::STANDARD.decode(payload).unwrap();
                self.kittys.insert(value("i=").into(), (self.cursor, Picture::of_png(&png)));
            }
            ("d", "I") => assert!(self.kittys.remove(value("i=")).is_some()),
            ("d", "A") => self.kittys.clear(),
            _ => panic!("{keys}"),
        }
    }
}

/// The colours of discs 1 to 3, of the knight and of a light square, in the dark theme.
pub const DISCS: [Colour; 3] = [[0xff, 0x84, 0x83], [0xff, 0xa6, 0x4a], [0xde, 0xd2, 0x4e]];
pub const KNIGHT: Colour = [0xf6, 0xf7, 0xfb];
pub const LIGHT_SQUARE: Colour = [0x34, 0x3a, 0x4f];

/// The peg of each of three discs, smallest first, in a stage that is the left `width` of a picture.
pub fn position(picture: &Picture, width: usize) -> String {
    let peg = |colour| {
        picture
            .find(colour)
            .map_or('?', |disc| ['A', 'B', 'C', '?'][(3 * disc.middle().0 / width).min(3)])
    };
    DISCS.into_iter().map(peg).collect()
}

/// The row and column, from 1, of the knight on a board of this many squares a side.
pub fn knight(picture: &Picture, side: usize) -> Option<(usize, usize)> {
    let board = picture.find(LIGHT_SQUARE)?;
    let (x, y) = picture.find(KNIGHT)?.middle();
    let along = |at: usize, first: usize, last: usize| {
        Some(1 + side * at.checked_sub(first)? / (last - first))
    };
    Some((along(y, board.top, board.bottom)?, along(x, board.left, board.right)?))
}
