//! The typefaces, DejaVu Sans and DejaVu Sans Mono, which are built in so that no system font is needed.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, OutlineCurve};
use tiny_skia::{Path, PathBuilder};

use super::{Point, Weight};

/// The face's own units in a text of size 1.
const UNITS: f32 = 2048.0;

/// How far the baseline is below the middle of the capitals, in a text of size 1.
pub(super) const BASELINE: f32 = 0.365;

static REGULAR: LazyLock<Option<FontRef>> =
    LazyLock::new(|| FontRef::try_from_slice(dejavu::sans::regular()).ok());
static BOLD: LazyLock<Option<FontRef>> =
    LazyLock::new(|| FontRef::try_from_slice(dejavu::sans::bold()).ok());
static CODE: LazyLock<Option<FontRef>> =
    LazyLock::new(|| FontRef::try_from_slice(dejavu::sans_mono::regular()).ok());
static BOLD_CODE: LazyLock<Option<FontRef>> =
    LazyLock::new(|| FontRef::try_from_slice(dejavu::sans_mono::bold()).ok());

fn font(weight: Weight) -> Option<&'static FontRef<'static>> {
    match weight {
        Weight::Regular => REGULAR.as_ref(),
        Weight::Bold => BOLD.as_ref(),
        Weight::Code => CODE.as_ref(),
        Weight::BoldCode => BOLD_CODE.as_ref(),
    }
}

pub(super) fn has_letter(letter: char, weight: Weight) -> bool {
    font(weight).is_some_and(|font| font.glyph_id(letter).0 != 0)
}

pub(super) fn width(text: &str, size: f32, weight: Weight) -> f32 {
    let Some(font) = font(weight) else { return 0.0 };
    let advances = text.chars().map(|letter| font.h_advance_unscaled(font.glyph_id(letter)));
    advances.sum::<f32>() * size / UNITS
}

/// The size, up to `size`, at which a text fits a width.
pub(super) fn size_to_fit(text: &str, size: f32, weight: Weight, room: f32) -> f32 {
    size.min(room / width(text, 1.0, weight))
}

/// The outlines of a text's letters; none if it is all spaces.
pub(super) fn outlines(text: &str, centre: Point, size: f32, weight: Weight) -> Option<Path> {
    let font = font(weight)?;
    let scale = size / UNITS;
    // A baseline on a whole pixel keeps small letters sharp.
    let baseline = (centre.y + BASELINE * size).round();
    let mut left = centre.x - width(text, size, weight) / 2.0;
    let mut path = PathBuilder::new();
    for glyph in text.chars().map(|letter| font.glyph_id(letter)) {
        let placed =
            |point: ab_glyph::Point| Point::new(left + point.x * scale, baseline - point.y * scale);
        let mut pen = None;
        for curve in font.outline(glyph).map(|outline| outline.curves).unwrap_or_default() {
            let [start, first, second, end] = as_cubic(&curve, placed);
            if pen != Some(start) {
                path.move_to(start.x, start.y);
            }
            path.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
            pen = Some(end);
        }
        left += font.h_advance_unscaled(glyph) * scale;
    }
    path.finish()
}

fn as_cubic(curve: &OutlineCurve, placed: impl Fn(ab_glyph::Point) -> Point) -> [Point; 4] {
    match *curve {
        OutlineCurve::Line(start, end) => [start, start, end, end].map(placed),
        OutlineCurve::Cubic(start, first, second, end) => [start, first, second, end].map(placed),
        OutlineCurve::Quad(start, control, end) => {
            let [start, control, end] = [start, control, end].map(placed);
            [start, start.towards(control, 2.0 / 3.0), end.towards(control, 2.0 / 3.0), end]
        }
    }
}
