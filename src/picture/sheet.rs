//! A picture to take away: a stage, under its title and over its counter and caption.

use super::figure::{self, Figure};
use super::{Area, Drawing, Extent, Palette, Point, Tone, Weight, face};

/// What a picture is for, which sets how large it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// Any size, since it scales.
    Vector,
    Still,
    /// Small, since every pixel costs in every frame.
    Film,
}

/// The size of the caption's face is the sheet's width over this.
const TEXTS_ACROSS: f32 = 42.0;

/// In pixels, so that a film, which is small, can still be read.
const SMALLEST_TEXT: f32 = 17.0;

/// The sheet is never narrower than this share of the stage's height, so that a caption fits.
const LEAST_WIDTH: f32 = 0.9;

/// With a figure, its width and the stage's for the stage's usual width, and its height for its width.
const FIGURE_SHARE: f32 = 0.95;
const STAGE_SHARE: f32 = 0.65;
const FIGURE_SHAPE: f32 = 0.62;

/// The rows of ordinary text that a figure is as high as.
const FIGURE_ROWS: f32 = 20.0;

// In sizes of that face.
const MARGIN: f32 = 1.0;
const TITLE_BAND: f32 = 2.8;
const COUNTER_BAND: f32 = 2.2;
const LINE_HEIGHT: f32 = 1.45;

pub struct Sheet {
    pub title: String,
    pub counter: String,
    pub caption: String,
    pub caption_tone: Tone,
    /// What goes beside the stage.
    pub figure: Option<Figure>,
}

impl Sheet {
    /// `stage` draws in the area that it is given, which has the extent `wanted`. The frames of a
    /// film are all of one extent, whatever their captions.
    pub fn draw(
        &self,
        wanted: Extent,
        medium: Medium,
        palette: &Palette,
        stage: impl FnOnce(&mut Drawing, Area),
    ) -> Drawing {
        let mut stage_area = Area::from(wanted);
        let mut figure_width = 0.0;
        if self.figure.is_some() {
            // The two share the sheet's usual width, and a little more.
            figure_width = FIGURE_SHARE * stage_area.width;
            stage_area.width *= STAGE_SHARE;
            stage_area.height =
                stage_area.height.min(stage_area.width).max(FIGURE_SHAPE * figure_width);
            stage_area.width += figure_width;
        }
        let text_width = stage_area.width.max(LEAST_WIDTH * stage_area.height);
        let size = ((text_width - figure_width / 2.0) / TEXTS_ACROSS).max(SMALLEST_TEXT);
        let width = (text_width + 2.0 * MARGIN * size).round();
        let mut caption_size = size;
        let mut lines = wrapped(&self.caption, caption_size, text_width);
        let rows = if medium == Medium::Film { 2.0 } else { lines.len() as f32 };
        while lines.len() as f32 * caption_size > rows * size {
            caption_size *= 0.95;
            lines = wrapped(&self.caption, caption_size, text_width);
        }

        let stage_area = Area {
            x: ((width - stage_area.width) / 2.0).round(),
            y: (TITLE_BAND * size).round(),
            ..stage_area
        };
        let caption_top = stage_area.bottom() + COUNTER_BAND * size;
        let height = caption_top + (rows * LINE_HEIGHT + MARGIN) * size;
        let mut drawing =
            Drawing::new(Extent { width: width as u32, height: height as u32 }, palette.page);
        stage(&mut drawing, Area { width: stage_area.width - figure_width, ..stage_area });
        if let Some(figure) = &self.figure {
            let area = Area {
                x: stage_area.right() - figure_width + size,
                width: figure_width - size,
                ..stage_area
            };
            figure::draw(&mut drawing, area, figure, area.height / FIGURE_ROWS, palette);
        }

        let middle = |y| Point::new(width / 2.0, y);
        let mut headline = |text: &str, y: f32, size: f32, tone| {
            let size = face::size_to_fit(text, size, Weight::Bold, text_width);
            drawing.text(middle(y), size, text, Weight::Bold, palette.tone(tone));
        };
        headline(&self.title, 0.55 * stage_area.y, 1.1 * size, Tone::Muted);
        headline(&self.counter, caption_top - COUNTER_BAND * size / 2.0, 1.25 * size, Tone::Strong);
        for (row, line) in lines.into_iter().enumerate() {
            let y = caption_top + (row as f32 + 0.5) * LINE_HEIGHT * caption_size;
            drawing.text(
                middle(y),
                caption_size,
                line,
                Weight::Regular,
                palette.tone(self.caption_tone),
            );
        }
        drawing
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
