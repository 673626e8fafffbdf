//! Shapes as SVG, in ASCII alone.

use std::io::{self, Write};

use super::{Area, Drawing, Extent, Point, Shape, Weight, face};

/// A larger picture is shown scaled down to this.
const LONGEST_SHOWN: f32 = 1600.0;

/// Faces of about the widths of the one that the text was measured in.
const FACES: &str = "DejaVu Sans, Verdana, Arial, sans-serif";
const CODE_FACES: &str = "DejaVu Sans Mono, Menlo, Courier New, monospace";

pub fn write(out: &mut impl Write, drawing: &Drawing) -> io::Result<()> {
    let Extent { width, height } = drawing.extent;
    let scale = (LONGEST_SHOWN / width.max(height) as f32).min(1.0);
    let [shown_width, shown_height] = [width, height].map(|side| (side as f32 * scale).ceil());
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{shown_width}" height="{shown_height}" viewBox="0 0 {width} {height}" font-family="{FACES}" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">"#
    )?;
    writeln!(out, r##"<rect width="{width}" height="{height}" fill="#{:x}"/>"##, drawing.page)?;
    for shape in &drawing.shapes {
        writeln!(out, "{}", element(shape))?;
    }
    writeln!(out, "</svg>")
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Rectangle { area: Area { x, y, width, height }, radius, fill } => {
            let [x, y, width, height, radius] = [x, y, width, height, radius].map(short);
            format!(
                r##"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="#{fill:x}"/>"##
            )
        }
        Shape::Circle { centre, radius, fill } => {
            let [x, y, radius] = [&centre.x, &centre.y, radius].map(short);
            format!(r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="#{fill:x}"/>"##)
        }
        Shape::Line { from, to, width, colour, is_dotted } => {
            let pitch = short(&(width * Shape::DOT_PITCH));
            let dots = if *is_dotted {
                format!(r#" stroke-dasharray="0 {pitch}""#)
            } else {
                String::new()
            };
            let [x1, y1, x2, y2, width] = [&from.x, &from.y, &to.x, &to.y, width].map(short);
            format!(
                r##"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" stroke="#{colour:x}" stroke-width="{width}"{dots}/>"##
            )
        }
        Shape::Outline { points, fill, edge, edge_width } => {
            let point = |Point { x, y }: &Point| format!("{},{}", short(x), short(y));
            let points = points.iter().map(point).collect::<Vec<_>>().join(" ");
            let width = short(edge_width);
            format!(
                r##"<polygon points="{points}" fill="#{fill:x}" stroke="#{edge:x}" stroke-width="{width}"/>"##
            )
        }
        Shape::Text { centre, size, text, weight, colour } => {
            let [x, y, size] = [&centre.x, &(centre.y + face::BASELINE * size), size].map(short);
            let is_bold = matches!(weight, Weight::Bold | Weight::BoldCode);
            let mut style = if is_bold { r#" font-weight="bold""# } else { "" }.to_owned();
            if matches!(weight, Weight::Code | Weight::BoldCode) {
                style += &format!(r#" font-family="{CODE_FACES}""#);
            }
            let text: String = text.chars().map(escaped).collect();
            format!(
                r##"<text x="{x}" y="{y}" font-size="{size}"{style} fill="#{colour:x}">{text}</text>"##
            )
        }
    }
}

/// Rounds a measure to a tenth of a pixel.
fn short(measure: &f32) -> f32 {
    (measure * 10.0).round() / 10.0
}

fn escaped(letter: char) -> String {
    if letter.is_ascii() && !matches!(letter, '<' | '>' | '&') {
        letter.into()
    } else {
        format!("&#{};", u32::from(letter))
    }
}
