//! ratatui's cells on a canvas.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use web_sys::{CanvasRenderingContext2d, FontFace};

use super::{BrowserResult, dom, symbols};
use crate::picture::{Extent, Palette, Rgb};
use crate::tui::widgets::{Look, SIXTEEN_COLOURS, width_of};

/// The faces that are built in, so that the page looks the same everywhere. The second has the few
/// signs that the first lacks.
const MONO: &str = "knightower mono";
const SANS: &str = "knightower sans";

/// The monospaced face's measures: its advance in sizes of the face, and its baseline in heights of a cell.
const ADVANCE: f64 = 0.602;
const BASELINE: f64 = 0.76;

pub async fn load_fonts() -> BrowserResult {
    for (family, weight, bytes) in [
        (MONO, "normal", dejavu::sans_mono::regular()),
        (MONO, "bold", dejavu::sans_mono::bold()),
        (SANS, "normal", dejavu::sans::regular()),
    ] {
        let face = FontFace::new_with_u8_array(family, bytes)?;
        face.set_weight(weight);
        face.load()?.await?;
        dom::document()?.fonts().add(&face)?;
    }
    Ok(())
}

pub struct CellPainter<'a> {
    context: &'a CanvasRenderingContext2d,
    width: f64,
    height: f64,
    palette: Palette,
    /// The colour and the font that the context was last given. Setting either again is slow.
    colour: Option<Rgb>,
    modifier: Option<Modifier>,
}

impl<'a> CellPainter<'a> {
    pub fn new(context: &'a CanvasRenderingContext2d, cell: Extent, look: Look) -> Self {
        let [width, height] = [cell.width, cell.height].map(f64::from);
        Self { context, width, height, palette: look.palette(), colour: None, modifier: None }
    }

    /// Draws the part of each row that differs.
    pub fn paint(&mut self, before: &Buffer, after: &Buffer) -> BrowserResult {
        let columns = usize::from(after.area.width).max(1);
        let mut old_rows = before.content.chunks(columns);
        for (y, row) in after.content.chunks(columns).enumerate() {
            let old = old_rows.next().unwrap_or_default();
            let mut changed = (0..row.len()).filter(|&x| old.get(x) != Some(&row[x]));
            let Some(first) = changed.next() else { continue };
            let last = changed.next_back().unwrap_or(first);
            // A letter may reach into the cells beside it.
            self.paint_run(row, y, first.saturating_sub(1), (last + 2).min(row.len()))?;
        }
        Ok(())
    }

    fn paint_run(&mut self, row: &[Cell], y: usize, start: usize, end: usize) -> BrowserResult {
        let top = y as f64 * self.height;
        let left_of = |x: usize, width: f64| x as f64 * width;
        self.context.save();
        self.context.begin_path();
        self.context.rect(
            left_of(start, self.width),
            top,
            left_of(end - start, self.width),
            self.height,
        );
        self.context.clip();
        self.context.set_text_align("center");
        self.colour = None;
        self.modifier = None;

        let mut x = start;
        for alike in row[start..end].chunk_by(|one, next| one.style() == next.style()) {
            self.use_colour(self.colours_of(&alike[0]).1);
            let [left, width] = [x, alike.len()].map(|cells| left_of(cells, self.width));
            self.context.fill_rect(left, top, width, self.height);
            x += alike.len();
        }
        let reaching_in = row.iter().enumerate().take(end + 1).skip(start.saturating_sub(1));
        for (x, cell) in reaching_in.filter(|(_, cell)| cell.symbol() != " ") {
            self.paint_symbol(cell, left_of(x, self.width), top)?;
        }
        self.context.restore();
        Ok(())
    }

    fn paint_symbol(&mut self, cell: &Cell, left: f64, top: f64) -> BrowserResult {
        self.use_colour(self.colours_of(cell).0);
        let place = symbols::CellBox { left, top, width: self.width, height: self.height };
        let symbol = cell.symbol();
        if symbol
            .chars()
            .next()
            .map_or(Ok(true), |letter| symbols::draw(self.context, letter, place))?
        {
            return Ok(());
        }
        if self.modifier.replace(cell.modifier) != Some(cell.modifier) {
            let has = |modifier, word| if cell.modifier.contains(modifier) { word } else { "" };
            self.context.set_font(&format!(
                "{}{}{}px '{MONO}', '{SANS}', monospace",
                has(Modifier::ITALIC, "italic "),
                has(Modifier::BOLD, "bold "),
                self.width / ADVANCE
            ));
        }
        let middle = left + f64::from(width_of(symbol)) * self.width / 2.0;
        self.context.fill_text(symbol, middle, top + (BASELINE * self.height).round())
    }

    fn use_colour(&mut self, colour: Rgb) {
        if self.colour.replace(colour) != Some(colour) {
            self.context.set_fill_style_str(&format!("#{colour:x}"));
        }
    }

    /// The colours of a cell's symbol and of its background.
    fn colours_of(&self, cell: &Cell) -> (Rgb, Rgb) {
        let ink = rgb_of(cell.fg).unwrap_or(self.palette.text);
        let background = rgb_of(cell.bg).unwrap_or(self.palette.page);
        if cell.modifier.contains(Modifier::REVERSED) {
            (background, ink)
        } else {
            (ink, background)
        }
    }
}

fn rgb_of(colour: Color) -> Option<Rgb> {
    let index = match colour {
        Color::Rgb(red, green, blue) => return Some(Rgb::new(red, green, blue)),
        Color::Indexed(index) => index,
        named => SIXTEEN_COLOURS.iter().position(|&known| known == named)? as u8,
    };
    let shown = termprofile::ansi256_to_rgb(index.into());
    Some(Rgb::new(shown.r(), shown.g(), shown.b()))
}
