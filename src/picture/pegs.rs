//! The pegs and their discs.

use std::io::{self, Write};

use super::{Palette, Rgb, Shade, svg};
use crate::puzzle::hanoi::{Disc, Peg, Pegs};

/// A disc's colour, the same in a tower of any height. Neighbours differ clearly.
pub fn disc_colour(disc: Disc, palette: &Palette) -> Rgb {
    palette.vivid(22.0 + 41.0 * f32::from(disc.0 - 1))
}

pub fn write_svg(out: &mut impl Write, pegs: &Pegs, shade: Shade) -> io::Result<()> {
    let palette = Palette::of(shade);
    let discs = u32::from(pegs.discs());
    let thickness = (320 / discs).clamp(14, 36);
    let growth = (160 / discs).clamp(4, 28) / 2 * 2;
    let margin = 24;
    let column = 44 + growth * discs + 28;
    let floor = margin + thickness * discs + 28;
    let wood = palette.wood;
    let text = palette.text;
    let ink = palette.ink;
    let page = palette.page;
    svg::begin(out, 3 * column + 2 * margin, floor + 68, &palette)?;
    for peg in Peg::ALL {
        let middle = margin + column * peg.index() as u32 + column / 2;
        let left = middle - 5;
        let height = floor - margin + 5;
        let below = floor + 48;
        writeln!(
            out,
            r##"<rect x="{left}" y="{margin}" width="10" height="{height}" rx="5" fill="#{wood:x}"/>
<text x="{middle}" y="{below}" font-size="26" font-weight="bold" fill="#{text:x}">{peg}</text>"##
        )?;
        for (level, disc) in (1..).zip(pegs.stack(peg)) {
            let width = 44 + growth * u32::from(disc.0);
            let left = middle - width / 2;
            let top = floor - level * thickness;
            let radius = thickness * 2 / 5;
            let size = thickness * 3 / 5 + 2;
            let fill = disc_colour(disc, &palette);
            let baseline = top + (thickness + size * 3 / 4) / 2;
            writeln!(
                out,
                r##"<rect x="{left}" y="{top}" width="{width}" height="{thickness}" rx="{radius}" fill="#{fill:x}" stroke="#{page:x}" stroke-width="1.5"/>
<text x="{middle}" y="{baseline}" font-size="{size}" font-weight="bold" fill="#{ink:x}">{disc}</text>"##
            )?;
        }
    }
    let width = 3 * column;
    writeln!(
        out,
        r##"<rect x="{margin}" y="{floor}" width="{width}" height="14" rx="7" fill="#{wood:x}"/>
</svg>"##
    )
}
