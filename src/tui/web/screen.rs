//! The screen in a page: a canvas of cells, and over it a canvas of pictures. Both have a pixel
//! for each of the display's own, and only what has changed is drawn.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement, ImageData, MouseEvent};
use web_time::Instant;

use super::cells::CellPainter;
use super::{BrowserResult, dom};
use crate::picture::{Extent, Palette};
use crate::tui::patches::{ShownPatches, WantedPatches};
use crate::tui::shell::layout::FULL;
use crate::tui::shell::{App, FramePainter};
use crate::tui::widgets::{DrawnFrame, Look};

/// Pictures are laid out for cells of this size and then magnified, so that they look the same on
/// every display.
pub const PICTURE_CELL: Extent = Extent { width: 10, height: 20 };

/// The widths of a cell, in CSS pixels. It is narrower than usual only to fit the full screen.
const USUAL_CELL_WIDTH: f64 = 10.0;
const NARROWEST_CELL_WIDTH: f64 = 8.0;

/// After so long the rest of a picture waits for the next frame, so that keys need not.
const LONGEST_PAINTING: Duration = Duration::from_millis(40);

/// How the window is divided into cells.
#[derive(Clone, Copy, PartialEq, Eq)]
struct CellGrid {
    cells: Size,
    /// In the display's pixels.
    cell: Extent,
}

pub struct CanvasScreen {
    painter: FramePainter,
    text: CanvasRenderingContext2d,
    pictures: CanvasRenderingContext2d,
    /// `None` until the window has been measured.
    grid: Option<CellGrid>,
    look: Option<Look>,
    shown: Buffer,
    patches: ShownPatches,
}

impl CanvasScreen {
    pub fn new(look: Look) -> BrowserResult<Self> {
        Ok(Self {
            painter: FramePainter::new(look),
            text: context_of("cells")?,
            pictures: context_of("pictures")?,
            grid: None,
            look: None,
            shown: Buffer::default(),
            patches: ShownPatches::default(),
        })
    }

    pub fn shown(&self) -> &Buffer {
        &self.shown
    }

    /// Has the next frame drawn whole, at whatever size the window then has.
    pub fn forget(&mut self) {
        self.grid = None;
    }

    /// The cell under the pointer, or the nearest one.
    pub fn cell_at(&self, event: &MouseEvent) -> BrowserResult<Position> {
        let canvas = dom::element::<HtmlElement>("cells")?.get_bounding_client_rect();
        let index = |offset: f64, length: f64, count: u16| {
            ((offset / length * f64::from(count)) as u16).min(count.saturating_sub(1))
        };
        let cells = self.shown.area;
        Ok(Position {
            x: index(f64::from(event.client_x()) - canvas.left(), canvas.width(), cells.width),
            y: index(f64::from(event.client_y()) - canvas.top(), canvas.height(), cells.height),
        })
    }

    /// Returns false if part of a picture has to follow.
    pub fn draw(&mut self, app: &mut App) -> BrowserResult<bool> {
        if self.look.replace(app.look) != Some(app.look) {
            style_the_document(app.look)?;
            self.forget();
        }
        let grid = match self.grid {
            Some(grid) => grid,
            None => self.fit_the_window()?,
        };
        let mut fresh = Buffer::empty(Rect::from(grid.cells));
        app.drawn = self.painter.paint(app, &mut fresh);
        CellPainter::new(&self.text, grid.cell, app.look).paint(&self.shown, &fresh)?;
        self.shown = fresh;
        self.draw_pictures(&mut app.drawn, grid.cell)
    }

    fn draw_pictures(&mut self, drawn: &mut DrawnFrame, cell: Extent) -> BrowserResult<bool> {
        let began = Instant::now();
        let mut pictures = std::mem::take(&mut drawn.pictures);
        for (canvas, drawing) in &mut pictures {
            drawing.magnify(cell.width as f32 / canvas.cell.width as f32);
            canvas.cell = cell;
        }
        let wanted = WantedPatches::new(&pictures, &drawn.covered);
        let across = |cells: u16| f64::from(u32::from(cells) * cell.width);
        let down = |cells: u16| f64::from(u32::from(cells) * cell.height);
        for Rect { x, y, width, height } in self.patches.take_unwanted(&wanted) {
            self.pictures.clear_rect(across(x), down(y), across(width), down(height));
        }
        while let Some(patch) = self.patches.next_stale(&wanted) {
            if began.elapsed() >= LONGEST_PAINTING {
                return Ok(false);
            }
            let image = self.patches.render(patch, &wanted);
            let pixels = Clamped(image.pixels.as_flattened());
            let data = ImageData::new_with_u8_clamped_array(pixels, image.extent.width)?;
            self.pictures.put_image_data(&data, across(patch.cells.x), down(patch.cells.y))?;
        }
        Ok(true)
    }

    /// Sizes both canvases, which clears them.
    fn fit_the_window(&mut self) -> BrowserResult<CellGrid> {
        let density = dom::window()?.device_pixel_ratio();
        let room = dom::element::<HtmlElement>("screen")?.get_bounding_client_rect();
        let [width, height] = [room.width(), room.height()].map(|side| side * density);
        let fitting =
            (width / f64::from(FULL.width)).min(height / f64::from(FULL.height) / 2.0).floor();
        let [narrowest, usual] =
            [NARROWEST_CELL_WIDTH, USUAL_CELL_WIDTH].map(|css| (css * density).round().max(1.0));
        let cell_width = fitting.clamp(narrowest, usual);
        let cell = Extent { width: cell_width as u32, height: 2 * cell_width as u32 };
        let cells = Size::new((width / cell_width) as u16, (height / cell_width / 2.0) as u16);

        let used_width = u32::from(cells.width) * cell.width;
        let used_height = u32::from(cells.height) * cell.height;
        let left = ((width - f64::from(used_width)) / 2.0).floor();
        for id in ["cells", "pictures"] {
            let canvas: HtmlCanvasElement = dom::element(id)?;
            canvas.set_width(used_width);
            canvas.set_height(used_height);
            let measures =
                [("left", left), ("width", used_width.into()), ("height", used_height.into())];
            for (name, pixels) in measures {
                canvas.style().set_property(name, &format!("{}px", pixels / density))?;
            }
        }
        self.shown = Buffer::default();
        self.patches = ShownPatches::default();
        Ok(*self.grid.insert(CellGrid { cells, cell }))
    }
}

fn context_of(id: &str) -> BrowserResult<CanvasRenderingContext2d> {
    let context = dom::element::<HtmlCanvasElement>(id)?.get_context("2d")?;
    Ok(context.ok_or("this browser has no canvas")?.unchecked_into())
}

/// Gives the margins and the buttons the theme's colours, and a screen reader the language.
fn style_the_document(look: Look) -> BrowserResult {
    let root = dom::document()?.document_element().ok_or("the document is empty")?;
    let root: HtmlElement = root.unchecked_into();
    let Palette { page, raised, text, accent, .. } = look.palette();
    for (name, colour) in
        [("--page", page), ("--raised", raised), ("--text", text), ("--accent", accent)]
    {
        root.style().set_property(name, &format!("#{colour:x}"))?;
    }
    root.set_lang(&look.lang.tag());
    dom::element::<HtmlElement>("file")?.set_attribute("aria-label", &look.lang.label_file())
}
