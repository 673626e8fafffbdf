//! What every SVG begins with.

use std::io::{self, Write};

use super::Palette;

/// Opens the document and paints its page. Large pictures are shown scaled down.
pub(super) fn begin(
    out: &mut impl Write,
    width: u32,
    height: u32,
    palette: &Palette,
) -> io::Result<()> {
    let scale = (1600.0 / f64::from(width.max(height))).min(1.0);
    let [shown_width, shown_height] = [width, height].map(|side| (f64::from(side) * scale).ceil());
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{shown_width}" height="{shown_height}" viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">"#
    )?;
    writeln!(out, r##"<rect width="{width}" height="{height}" fill="#{:x}"/>"##, palette.page)
}
