//! The knight itself, facing left in a square of side 1.

use crate::picture::{Area, Drawing, Point, Rgb};

const fn at(x: f32, y: f32) -> Point {
    Point::new(x, y)
}

/// The outline runs clockwise from the foot of the chest. Each curve has two control points and an end.
const START: Point = at(0.31, 0.80);
const CURVES: [[Point; 3]; 11] = [
    // The chest, the jaw and the muzzle.
    [at(0.31, 0.66), at(0.47, 0.60), at(0.49, 0.46)],
    [at(0.44, 0.51), at(0.38, 0.51), at(0.34, 0.54)],
    [at(0.31, 0.57), at(0.29, 0.62), at(0.24, 0.62)],
    [at(0.17, 0.61), at(0.10, 0.56), at(0.13, 0.48)],
    // The face.
    [at(0.17, 0.41), at(0.22, 0.36), at(0.25, 0.29)],
    [at(0.27, 0.24), at(0.30, 0.21), at(0.33, 0.19)],
    // The ears.
    [at(0.32, 0.15), at(0.32, 0.11), at(0.33, 0.06)],
    [at(0.37, 0.09), at(0.40, 0.12), at(0.42, 0.15)],
    [at(0.43, 0.11), at(0.45, 0.08), at(0.48, 0.05)],
    [at(0.50, 0.09), at(0.52, 0.12), at(0.52, 0.16)],
    // The mane.
    [at(0.75, 0.19), at(0.84, 0.45), at(0.81, 0.80)],
];
const POINTS_A_CURVE: u8 = 8;

const BASE: Area = Area::new(0.23, 0.80, 0.66, 0.13);
const EYE: Point = at(0.335, 0.31);
const NOSTRIL: Point = at(0.18, 0.51);
const MANE: [[Point; 2]; 4] = [
    [at(0.56, 0.25), at(0.60, 0.20)],
    [at(0.62, 0.31), at(0.68, 0.27)],
    [at(0.67, 0.39), at(0.74, 0.36)],
    [at(0.70, 0.47), at(0.78, 0.45)],
];

/// Where its number goes.
pub(super) const FLANK: Point = at(0.61, 0.655);

/// Below this side, in pixels, its features would only blur it.
const LEAST_SIDE_FOR_FEATURES: f32 = 26.0;

fn outline() -> Vec<Point> {
    let mut points = vec![START];
    let mut start = START;
    for [first, second, end] in CURVES {
        points.extend((1..=POINTS_A_CURVE).map(|step| {
            let share = f32::from(step) / f32::from(POINTS_A_CURVE);
            let middle = first.towards(second, share);
            let early = start.towards(first, share).towards(middle, share);
            early.towards(middle.towards(second.towards(end, share), share), share)
        }));
        start = end;
    }
    points
}

/// Where a point of the piece is when that fills `square`.
pub(super) fn placed(point: Point, square: Area) -> Point {
    Point::new(square.x + point.x * square.width, square.y + point.y * square.height)
}

pub(super) fn draw(drawing: &mut Drawing, square: Area, fill: Rgb, edge: Rgb) {
    let side = square.width;
    let edge_width = (0.028 * side).max(1.0);
    let points = outline().into_iter().map(|point| placed(point, square)).collect();
    drawing.polygon(points, fill, edge, edge_width);
    let base = Area::around(placed(BASE.centre(), square), BASE.width * side, BASE.height * side);
    drawing.rounded(base.grown(edge_width / 2.0), 0.06 * side, edge);
    drawing.rounded(base.grown(-edge_width / 2.0), 0.04 * side, fill);
    if side >= LEAST_SIDE_FOR_FEATURES {
        drawing.circle(placed(EYE, square), 0.028 * side, edge);
        drawing.circle(placed(NOSTRIL, square), 0.016 * side, edge);
        for [from, to] in MANE {
            drawing.line(placed(from, square), placed(to, square), 0.02 * side, edge);
        }
    }
}
