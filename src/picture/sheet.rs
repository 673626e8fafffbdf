//! A picture to take away: a stage, under its title and over its counter and caption.

use super::Caption;
use super::{Area, Drawing, Extent, Palette, Point, Tone, ViewPicture, Weight, face};

/// What a picture is for, which sets how large it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// Any size, since it scales.
    Vector,
    Still,
    /// Small, since every pixel costs in every frame.
    Film,
}

/// The caption's font size is the sheet's width divided by this.
const TEXTS_ACROSS: f32 = 42.0;

/// The smallest font size in pixels, so that even a small film can be read.
const SMALLEST_TEXT: f32 = 17.0;

/// The sheet is never narrower than this share of the stage's height, so that a caption fits.
const LEAST_WIDTH: f32 = 0.9;

/// With a view, the two together are this much wider than the stage alone, but no wider than the widest.
const WIDTH_WITH_A_VIEW: f32 = 1.6;
const WIDEST_STILL: f32 = 2400.0;
const WIDEST_FILM: f32 = 714.0;

/// The stage's share of that width when the view is beside it, and their height as a fraction of that width.
const STAGE_SHARE: f32 = 0.46;
const HEIGHT_SIDE_BY_SIDE: f32 = 0.46;

/// The heights of the stage and of a wide view under it, for that width.
const HEIGHT_OVER_A_VIEW: f32 = 0.22;
const HEIGHT_OF_A_WIDE_VIEW: f32 = 0.42;

// These sizes are multiples of the caption's font size.
const MARGIN: f32 = 1.0;
const TITLE_BAND: f32 = 2.8;
const COUNTER_BAND: f32 = 2.2;
const LINE_HEIGHT: f32 = 1.45;

pub struct Sheet {
    pub title: String,
    pub counter: String,
    pub caption: Caption,
    /// What goes beside the stage, or under it.
    pub view: Option<ViewPicture>,
    /// A worksheet keeps the caption's room, for the student to write in.
    pub is_blank: bool,
}

impl Sheet {
    /// `stage` draws in the area that it is given, which has the extent `wanted` if there is no view. The frames of a
    /// film are all of one extent, whatever their captions.
    pub fn draw(
        &self,
        wanted: Extent,
        medium: Medium,
        palette: &Palette,
        stage: impl FnOnce(&mut Drawing, Area),
    ) -> Drawing {
        let (body, stage_area, view_area) = self.share_out(wanted.into(), medium);
        let text_width = body.width.max(LEAST_WIDTH * body.height);
        // A view makes the sheet wider, but is no reason for larger letters.
        let texts_across = TEXTS_ACROSS * if self.view.is_some() { 1.4 } else { 1.0 };
        let size = (text_width / texts_across).max(SMALLEST_TEXT);
        let width = (text_width + 2.0 * MARGIN * size).round();
        let mut caption_size = size;
        let mut lines = wrapped(&self.caption.text, caption_size, text_width);
        let rows = if medium == Medium::Film { 2.0 } else { lines.len() as f32 };
        while lines.len() as f32 * caption_size > rows * size {
            caption_size *= 0.95;
            lines = wrapped(&self.caption.text, caption_size, text_width);
        }

        let top = (TITLE_BAND * size).round();
        let placed = |area: Area| Area {
            x: area.x + ((width - body.width) / 2.0).round(),
            y: area.y + top,
            ..area
        };
        let caption_top = top + body.height + COUNTER_BAND * size;
        let height = caption_top + (rows * LINE_HEIGHT + MARGIN) * size;
        let mut drawing =
            Drawing::new(Extent { width: width as u32, height: height as u32 }, palette.page);
        stage(&mut drawing, placed(stage_area));
        if let Some(view) = &self.view {
            view.draw(&mut drawing, placed(view_area), 0.9 * size, medium, palette);
        }

        let middle = |y| Point::new(width / 2.0, y);
        let mut headline = |text: &str, y: f32, size: f32, tone| {
            let size = face::size_to_fit(text, size, Weight::Bold, text_width);
            drawing.bold(middle(y), size, text, palette.tone(tone));
        };
        headline(&self.title, 0.55 * top, 1.1 * size, Tone::Muted);
        headline(&self.counter, caption_top - COUNTER_BAND * size / 2.0, 1.25 * size, Tone::Strong);
        for (row, line) in lines.into_iter().enumerate().filter(|_| !self.is_blank) {
            let y = caption_top + (row as f32 + 0.5) * LINE_HEIGHT * caption_size;
            drawing.text(
                middle(y),
                caption_size,
                line,
                Weight::Regular,
                palette.tone(self.caption.tone),
            );
        }
        drawing
    }

    /// Divides the room between the title and the counter into the stage's part and the view's.
    fn share_out(&self, wanted: Area, medium: Medium) -> (Area, Area, Area) {
        let Some(view) = &self.view else { return (wanted, wanted, Area::default()) };
        let width = match medium {
            Medium::Vector => WIDTH_WITH_A_VIEW * wanted.width,
            Medium::Still => (WIDTH_WITH_A_VIEW * wanted.width).min(WIDEST_STILL),
            Medium::Film => WIDEST_FILM,
        };
        if view.is_wide {
            let stage = Area::new(width / 4.0, 0.0, width / 2.0, HEIGHT_OVER_A_VIEW * width);
            let view = Area::new(0.0, stage.bottom(), width, HEIGHT_OF_A_WIDE_VIEW * width);
            return (Area::new(0.0, 0.0, width, view.bottom()), stage, view);
        }
        let body = Area::new(0.0, 0.0, width, HEIGHT_SIDE_BY_SIDE * width);
        let stage = Area { width: STAGE_SHARE * width, ..body };
        let left = stage.right() + width / TEXTS_ACROSS;
        (body, stage, Area { x: left, width: width - left, ..body })
    }
}

/// A line breaks between words, but not between the groups of a number's digits.
fn wrapped(text: &str, size: f32, room: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in crate::text::unbroken_words(text) {
        match lines.last_mut() {
            Some(line)
                if face::width(format!("{line}{word}").trim_end(), size, Weight::Regular)
                    <= room =>
            {
                line.push_str(word)
            }
            _ => lines.push(word.into()),
        }
    }
    lines.into_iter().map(|line| line.trim_end().into()).collect()
}
