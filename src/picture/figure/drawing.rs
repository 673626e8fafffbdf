//! Draws the trees and the map as shapes.

use super::{Chart, Chip, Diagram, DiagramCell, DiagramSize, Figure, Link, NodeState};
use crate::picture::{Area, Drawing, Palette, Point, Rgb, Weight, blend, face};

/// A diagram is drawn at the first of these sizes at which it is whole, or else at the usual one.
/// The last makes up for a terminal whose characters are narrow.
const MAGNIFICATIONS: [f32; 6] = [2.4, 1.9, 1.5, 1.25, 1.0, 0.85];
const USUAL_MAGNIFICATION: f32 = 1.3;

/// Below this many rows, there is no room to magnify a diagram that is not whole.
const ROWS_TO_MAGNIFY: f32 = 24.0;

/// A magnified diagram keeps at least this many characters each way.
const FEWEST_COLUMNS: i32 = 28;
const FEWEST_ROWS: i32 = 9;

/// The height of an equilateral triangle, for its side.
const HEIGHT_OF_A_TRIANGLE: f32 = 0.866;

/// The shortest line of a chart that can still be seen, as a fraction of the height of a row of text.
const SHORTEST_LINE: f32 = 0.45;

/// `row_height` is that of a line of ordinary text, in pixels. A character is half as wide.
pub fn draw(
    drawing: &mut Drawing,
    area: Area,
    figure: &Figure,
    row_height: f32,
    palette: &Palette,
) {
    match figure {
        Figure::Diagram(lay_out) => {
            let at = |magnification: f32| {
                let row = row_height * magnification;
                let grid = DiagramSize {
                    columns: (2.0 * area.width / row) as i32,
                    rows: (area.height / row) as i32,
                };
                (lay_out(grid), grid)
            };
            let usual =
                if area.height >= ROWS_TO_MAGNIFY * row_height { USUAL_MAGNIFICATION } else { 1.0 };
            let mut large_enough = MAGNIFICATIONS
                .into_iter()
                .map(at)
                .filter(|(_, grid)| grid.columns >= FEWEST_COLUMNS && grid.rows >= FEWEST_ROWS);
            let (diagram, grid) =
                large_enough.find(|(diagram, _)| diagram.is_whole).unwrap_or_else(|| at(usual));
            DiagramPainter { drawing, area, grid, palette }.diagram(&diagram);
        }
        Figure::Chart(lay_out) => {
            let room = area.grown(-row_height);
            let width = room.width.min(room.height / HEIGHT_OF_A_TRIANGLE);
            let chart = lay_out((width / (SHORTEST_LINE * row_height)) as u32);
            draw_chart(
                drawing,
                Area::around(room.centre(), width, width * HEIGHT_OF_A_TRIANGLE),
                &chart,
                row_height,
                palette,
            );
            for (row, text) in chart.remark.iter().enumerate() {
                let size = 0.7 * row_height;
                let centre = Point::new(
                    area.x + face::width(text, size, Weight::Regular) / 2.0,
                    area.y + (row as f32 + 0.5) * row_height,
                );
                drawing.text(centre, size, text, Weight::Regular, palette.muted);
            }
        }
    }
}

struct DiagramPainter<'a> {
    drawing: &'a mut Drawing,
    area: Area,
    grid: DiagramSize,
    palette: &'a Palette,
}

impl DiagramPainter<'_> {
    fn column_width(&self) -> f32 {
        self.area.width / self.grid.columns.max(1) as f32
    }

    fn row_height(&self) -> f32 {
        self.area.height / self.grid.rows.max(1) as f32
    }

    fn middle(&self, spot: DiagramCell) -> Point {
        Point::new(
            self.area.x + (spot.column as f32 + 0.5) * self.column_width(),
            self.area.y + (spot.row as f32 + 0.5) * self.row_height(),
        )
    }

    fn colour(&self, state: NodeState) -> Rgb {
        let palette = self.palette;
        match state {
            NodeState::Remark | NodeState::Done => palette.muted,
            NodeState::Blank | NodeState::ToCome => palette.text,
            NodeState::Cut => blend(palette.bad, palette.muted, 0.6),
            NodeState::Failed => palette.bad,
            NodeState::Open => palette.accent,
            NodeState::Now => palette.gold,
        }
    }

    fn diagram(&mut self, diagram: &Diagram) {
        let mut links = diagram.links.clone();
        links.sort_by_key(|link| link.state);
        links.into_iter().for_each(|link| self.link(link));
        diagram.chips.iter().for_each(|chip| self.chip(chip));
    }

    fn link(&mut self, link: Link) {
        let is_lit = link.state >= NodeState::Open;
        let colour =
            blend(self.colour(link.state), self.palette.page, if is_lit { 0.0 } else { 0.5 });
        let width = self.row_height() * if is_lit { 0.13 } else { 0.07 };
        let [from, to] = [link.from, link.to].map(|spot| self.middle(spot));
        if link.is_dotted {
            self.drawing.dotted(from, to, width.max(2.0), colour)
        } else {
            self.drawing.line(from, to, width, colour)
        }
    }

    fn chip(&mut self, chip: &Chip) {
        let palette = self.palette;
        let height = 0.94 * self.row_height();
        let width = (chip.width() as f32 + 0.7) * self.column_width();
        let mut centre = self
            .middle(DiagramCell { column: chip.left(self.grid), ..chip.at })
            .moved((chip.width() - 1) as f32 * self.column_width() / 2.0, 0.0);
        centre.x = centre.x.min(self.area.right() - width / 2.0).max(self.area.x + width / 2.0);
        let own = self.colour(chip.state);
        if chip.state == NodeState::Blank {
            let frame = Area::around(centre, width, height);
            self.drawing.rounded(frame, 0.2 * height, own);
            return self.drawing.rounded(frame.grown(-0.04 * height), 0.16 * height, palette.page);
        }
        let (fill, ink) = match (chip.state, chip.hue) {
            (NodeState::Remark, _) => (palette.page, own),
            (NodeState::Done, Some(hue)) => (blend(hue, palette.page, 0.7), palette.text),
            (NodeState::ToCome, Some(hue)) => (hue, palette.ink),
            (NodeState::Open | NodeState::Now, _) => (own, palette.page),
            _ => (blend(own, palette.page, 0.86), own),
        };
        self.drawing.rounded(Area::around(centre, width, height), 0.35 * height, fill);
        let weight = if chip.state >= NodeState::Open { Weight::Bold } else { Weight::Regular };
        let size =
            face::size_to_fit(&chip.text, 0.78 * height, weight, width - 0.4 * self.column_width());
        self.drawing.text(centre, size, &chip.text, weight, ink);
    }
}

fn draw_chart(
    drawing: &mut Drawing,
    area: Area,
    chart: &Chart,
    row_height: f32,
    palette: &Palette,
) {
    let place =
        |point: Point| Point::new(area.x + point.x * area.width, area.y + point.y * area.height);
    let line_length = area.width / chart.side as f32;
    let thin = (0.07 * line_length).min(0.15 * row_height).max(1.4);
    let faint = blend(palette.muted, palette.page, 0.2);
    chart.lines.iter().for_each(|&[from, to]| drawing.line(place(from), place(to), thin, faint));
    if line_length > row_height {
        let ends = chart.lines.iter().flatten();
        ends.for_each(|&end| drawing.circle(place(end), 2.0 * thin, faint));
    }
    for ([from, to], share) in chart.travelled() {
        let colour = share.map_or(palette.accent, |share| palette.trail(share));
        drawing.line(place(from), place(to), 2.5 * thin, colour);
    }
    let radius = (0.25 * line_length).clamp(0.25 * row_height, 0.55 * row_height);
    if let Some(goal) = chart.goal {
        drawing.circle(place(goal), radius, palette.good);
        drawing.circle(place(goal), 0.6 * radius, palette.page);
    }
    drawing.circle(place(chart.here), 1.25 * radius, palette.page);
    drawing.circle(place(chart.here), radius, palette.gold);
    let corners = [Point::new(0.5, 0.0), Point::new(0.0, 1.0), Point::new(1.0, 1.0)].map(place);
    for ((corner, (right, up)), text) in
        corners.into_iter().zip([(1.1, 0.1), (-0.4, 1.0), (0.4, 1.0)]).zip(&chart.corners)
    {
        drawing.bold(
            corner.moved(right * row_height, -up * row_height),
            0.85 * row_height,
            text,
            palette.text,
        );
    }
}
