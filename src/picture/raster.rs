//! Shapes as pixels.

use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, PixmapMut, Stroke, StrokeDash, Transform,
};

use super::image::opaque;
use super::{Area, Drawing, Image, PixelArea, Point, Rgb, Shape, face};

/// How far along a corner's sides its curve's controls lie, for a quarter of a circle.
const CORNER_CONTROL: f32 = 0.5523;

impl Drawing {
    pub fn to_image(&self) -> Image {
        render(&self.shapes, self.page, PixelArea { x: 0, y: 0, extent: self.extent })
    }
}

/// The part of some shapes that is in `area`.
pub(super) fn render<'a>(
    shapes: impl IntoIterator<Item = &'a Shape>,
    page: Rgb,
    area: PixelArea,
) -> Image {
    let mut image = Image::filled(area.extent, page);
    let shift = Transform::from_translate(-(area.x as f32), -(area.y as f32));
    for shape in shapes {
        match shape {
            Shape::Rectangle { area: block, radius: 0.0, fill } => {
                fill_block(&mut image, area, *block, *fill)
            }
            _ => _ = draw(&mut image, shape, shift),
        }
    }
    image
}

/// Fills a rectangle directly. The largest board has 65,536 squares, and a path for each would be too slow.
fn fill_block(image: &mut Image, shown: PixelArea, block: Area, fill: Rgb) {
    let within = |edge: f32, first: u32, length: u32| {
        (edge.round() as u32).saturating_sub(first).min(length) as usize
    };
    let [left, right] = [block.x, block.right()].map(|x| within(x, shown.x, shown.extent.width));
    let [top, bottom] = [block.y, block.bottom()].map(|y| within(y, shown.y, shown.extent.height));
    for y in top..bottom {
        image.pixels[y * shown.extent.width as usize..][left..right].fill(opaque(fill));
    }
}

/// `None` where there is nothing to draw.
fn draw(image: &mut Image, shape: &Shape, shift: Transform) -> Option<()> {
    let bytes = image.pixels.as_flattened_mut();
    let mut pixmap = PixmapMut::from_bytes(bytes, image.extent.width, image.extent.height)?;
    let mut fill = |path: &Path, colour| {
        pixmap.fill_path(path, &paint(colour), FillRule::Winding, shift, None)
    };
    match *shape {
        Shape::Rectangle { area, radius, fill: colour } => fill(&rounded(area, radius)?, colour),
        Shape::Circle { centre, radius, fill: colour } => {
            fill(&PathBuilder::from_circle(centre.x, centre.y, radius)?, colour)
        }
        Shape::Text { centre, size, ref text, weight, colour } => {
            fill(&face::outlines(text, centre, size, weight)?, colour)
        }
        Shape::Line { from, to, width, colour, is_dotted } => {
            let dash = if is_dotted {
                StrokeDash::new(vec![0.0, width * Shape::DOT_PITCH], 0.0)
            } else {
                None
            };
            let path = through(&[from, to]).finish()?;
            pixmap.stroke_path(
                &path,
                &paint(colour),
                &Stroke { dash, ..stroke(width) },
                shift,
                None,
            );
        }
        Shape::Outline { ref points, fill: colour, edge, edge_width } => {
            let mut path = through(points);
            path.close();
            let path = path.finish()?;
            fill(&path, colour);
            pixmap.stroke_path(&path, &paint(edge), &stroke(edge_width), shift, None);
        }
    }
    Some(())
}

fn paint(colour: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(colour.red, colour.green, colour.blue, u8::MAX);
    paint
}

fn stroke(width: f32) -> Stroke {
    Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() }
}

fn through(points: &[Point]) -> PathBuilder {
    let mut path = PathBuilder::new();
    for point in points {
        if path.is_empty() {
            path.move_to(point.x, point.y)
        } else {
            path.line_to(point.x, point.y)
        }
    }
    path
}

fn rounded(area: Area, radius: f32) -> Option<Path> {
    let mut path = through(&[Point::new(area.x + radius, area.y)]);
    // Each corner, clockwise, with the direction in which the outline comes up to it.
    for (corner, right, down) in [
        (Point::new(area.right(), area.y), 1.0, 0.0),
        (Point::new(area.right(), area.bottom()), 0.0, 1.0),
        (Point::new(area.x, area.bottom()), -1.0, 0.0),
        (Point::new(area.x, area.y), 0.0, -1.0),
    ] {
        let start = corner.moved(-right * radius, -down * radius);
        let end = corner.moved(-down * radius, right * radius);
        let [first, second] = [start, end].map(|side| side.towards(corner, CORNER_CONTROL));
        path.line_to(start.x, start.y);
        path.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
    }
    path.close();
    path.finish()
}
