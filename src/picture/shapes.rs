//! What a picture is made of. Measures are in pixels from the top left, and every colour is opaque.

use std::hash::{Hash, Hasher};

use super::{Rgb, between};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The point that is a fraction of the way to another.
    pub fn towards(self, other: Self, fraction: f32) -> Self {
        Self::new(between(self.x, other.x, fraction), between(self.y, other.y, fraction))
    }

    pub fn moved(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub width: u32,
    pub height: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn around(centre: Point, width: f32, height: f32) -> Self {
        Self::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn centre(self) -> Point {
        Point::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// Returns the area made larger by this much on every side.
    pub fn grown(self, margin: f32) -> Self {
        Self::around(self.centre(), self.width + 2.0 * margin, self.height + 2.0 * margin)
    }

    fn holding(points: &[Point]) -> Self {
        let least = |of: fn(&Point) -> f32| points.iter().map(of).fold(f32::MAX, f32::min);
        let most = |of: fn(&Point) -> f32| points.iter().map(of).fold(f32::MIN, f32::max);
        let corner = Point::new(least(|it| it.x), least(|it| it.y));
        Self::new(corner.x, corner.y, most(|it| it.x) - corner.x, most(|it| it.y) - corner.y)
    }
}

impl From<Extent> for Area {
    fn from(extent: Extent) -> Self {
        Self::new(0.0, 0.0, extent.width as f32, extent.height as f32)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
    /// With every letter as wide as every other, for code and tables.
    Code,
    BoldCode,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// With no `radius` to its corners, its edges are moved to whole pixels.
    Rectangle {
        area: Area,
        radius: f32,
        fill: Rgb,
    },
    Circle {
        centre: Point,
        radius: f32,
        fill: Rgb,
    },
    /// Its ends are round.
    Line {
        from: Point,
        to: Point,
        width: f32,
        colour: Rgb,
        is_dotted: bool,
    },
    Outline {
        points: Vec<Point>,
        fill: Rgb,
        edge: Rgb,
        edge_width: f32,
    },
    /// `centre` is the middle of its capital letters, and `size` is the font size.
    Text {
        centre: Point,
        size: f32,
        text: String,
        weight: Weight,
        colour: Rgb,
    },
}

impl Shape {
    /// From one dot of a dotted line to the next, in widths of the line.
    pub(super) const DOT_PITCH: f32 = 2.2;

    fn magnify(&mut self, factor: f32) {
        let scale = |measures: &mut [&mut f32]| measures.iter_mut().for_each(|it| **it *= factor);
        match self {
            Self::Rectangle { area: Area { x, y, width, height }, radius, .. } => {
                scale(&mut [x, y, width, height, radius])
            }
            Self::Circle { centre, radius: size, .. } | Self::Text { centre, size, .. } => {
                scale(&mut [&mut centre.x, &mut centre.y, size])
            }
            Self::Line { from, to, width, .. } => {
                scale(&mut [&mut from.x, &mut from.y, &mut to.x, &mut to.y, width])
            }
            Self::Outline { points, edge_width, .. } => {
                points.iter_mut().for_each(|Point { x, y }| scale(&mut [x, y]));
                *edge_width *= factor;
            }
        }
    }

    /// False only if it is sure to miss an area that its bounds meet. A slanting line misses most.
    pub(super) fn may_touch(&self, area: Area) -> bool {
        let Self::Line { from, to, width, .. } = self else { return true };
        let across = Point::new(from.y - to.y, to.x - from.x);
        let centre = area.centre();
        let distance = ((centre.x - from.x) * across.x + (centre.y - from.y) * across.y).abs();
        let area = area.grown(width / 2.0);
        2.0 * distance <= area.width * across.x.abs() + area.height * across.y.abs()
    }

    /// An area outside which it draws nothing.
    pub(super) fn bounds(&self) -> Area {
        match self {
            Self::Rectangle { area, .. } => *area,
            Self::Circle { centre, radius, .. } => Area::around(*centre, 0.0, 0.0).grown(*radius),
            Self::Line { from, to, width, .. } => Area::holding(&[*from, *to]).grown(width / 2.0),
            Self::Outline { points, edge_width, .. } => {
                Area::holding(points).grown(edge_width / 2.0)
            }
            Self::Text { centre, size, text, weight, .. } => {
                let width = super::face::width(text, *size, *weight);
                Area::around(*centre, width + size / 2.0, 1.4 * size)
            }
        }
    }
}

impl Hash for Shape {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::mem::discriminant(self).hash(state);
        let mut add = |measures: &[f32], colour: &Rgb| {
            measures.iter().for_each(|measure| state.write_u32(measure.to_bits()));
            state.write_u32(u32::from(*colour));
        };
        match self {
            Self::Rectangle { area, radius, fill } => {
                add(&[area.x, area.y, area.width, area.height, *radius], fill)
            }
            Self::Circle { centre, radius, fill } => add(&[centre.x, centre.y, *radius], fill),
            Self::Line { from, to, width, colour, is_dotted } => {
                add(&[from.x, from.y, to.x, to.y, *width], colour);
                is_dotted.hash(state);
            }
            Self::Outline { points, fill, edge, edge_width } => {
                points.iter().for_each(|point| add(&[point.x, point.y], fill));
                add(&[*edge_width], edge);
            }
            Self::Text { centre, size, text, weight, colour } => {
                add(&[centre.x, centre.y, *size], colour);
                (text, weight).hash(state);
            }
        }
    }
}

/// Shapes on a page, each over those before it.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub extent: Extent,
    pub page: Rgb,
    pub shapes: Vec<Shape>,
}

impl Drawing {
    pub fn new(extent: Extent, page: Rgb) -> Self {
        Self { extent, page, shapes: Vec::new() }
    }

    /// The same picture with this many times the pixels each way, for a denser screen.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    pub fn magnify(&mut self, factor: f32) {
        let side = |pixels: u32| (pixels as f32 * factor).round() as u32;
        self.extent = Extent { width: side(self.extent.width), height: side(self.extent.height) };
        self.shapes.iter_mut().for_each(|shape| shape.magnify(factor));
    }

    pub fn rectangle(&mut self, area: Area, fill: Rgb) {
        self.rounded(area, 0.0, fill);
    }

    pub fn rounded(&mut self, area: Area, radius: f32, fill: Rgb) {
        let radius = radius.min(area.width.min(area.height) / 2.0);
        if area.width > 0.0 && area.height > 0.0 {
            self.shapes.push(Shape::Rectangle { area, radius, fill });
        }
    }

    pub fn circle(&mut self, centre: Point, radius: f32, fill: Rgb) {
        self.shapes.push(Shape::Circle { centre, radius, fill });
    }

    pub fn line(&mut self, from: Point, to: Point, width: f32, colour: Rgb) {
        self.shapes.push(Shape::Line { from, to, width, colour, is_dotted: false });
    }

    pub fn dotted(&mut self, from: Point, to: Point, width: f32, colour: Rgb) {
        self.shapes.push(Shape::Line { from, to, width, colour, is_dotted: true });
    }

    pub fn polygon(&mut self, points: Vec<Point>, fill: Rgb, edge: Rgb, edge_width: f32) {
        self.shapes.push(Shape::Outline { points, fill, edge, edge_width });
    }

    pub fn bold(&mut self, centre: Point, size: f32, text: impl ToString, colour: Rgb) {
        self.text(centre, size, text, Weight::Bold, colour);
    }

    pub fn text(
        &mut self,
        centre: Point,
        size: f32,
        text: impl ToString,
        weight: Weight,
        colour: Rgb,
    ) {
        self.shapes.push(Shape::Text { centre, size, text: text.to_string(), weight, colour });
    }
}
