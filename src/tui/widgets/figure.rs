//! A figure in a panel: in pixels where the stage is, and else in character cells.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{CellLines, LineKind, Pen, Theme, Tone};
use crate::picture::Point;
use crate::picture::figure::{
    self, Chart, Diagram, DiagramCell, DiagramSize, Figure, Link, NodeState,
};

/// A cell of a line has a bit for each direction in which the line leaves it.
const UP: u8 = 1;
const DOWN: u8 = 2;
const LEFT: u8 = 4;
const RIGHT: u8 = 8;

/// The character for each combination of those bits.
const JOINTS: [char; 16] =
    [' ', '│', '│', '│', '─', '╯', '╮', '┤', '─', '╰', '╭', '├', '─', '┴', '┬', '┼'];

/// A cell is about twice as high as it is wide, so an equilateral triangle has this many columns for a row.
const COLUMNS_A_ROW: f32 = 2.3;

/// The columns that a line of a chart needs to be seen.
const SHORTEST_LINE: f32 = 3.0;

pub fn draw(pen: &mut Pen, area: Rect, figure: &Figure) {
    if area.is_empty() {
        return;
    }
    if let Some((canvas, mut drawing)) = pen.canvas(area) {
        figure::draw(
            &mut drawing,
            canvas.extent().into(),
            figure,
            canvas.cell.height as f32,
            &pen.styles.palette,
        );
        return pen.drawn.pictures.push((canvas, drawing));
    }
    match figure {
        Figure::Diagram(lay_out) => {
            let grid = DiagramSize { columns: area.width.into(), rows: area.height.into() };
            diagram(pen, area, grid, &lay_out(grid));
        }
        Figure::Chart(lay_out) => {
            // Two columns on each side are for the corners' names.
            let width =
                f32::from(area.width.saturating_sub(4)).min(COLUMNS_A_ROW * f32::from(area.height));
            chart(pen, area, width, &lay_out((width / SHORTEST_LINE) as u32));
        }
    }
}

fn style_of(state: NodeState, theme: &Theme) -> Style {
    match state {
        NodeState::Remark | NodeState::Done => theme.style(Tone::Muted),
        NodeState::Blank | NodeState::ToCome => theme.style(Tone::Plain),
        NodeState::Cut => theme.style(Tone::Muted).italic(),
        NodeState::Failed => theme.style(Tone::Bad).not_bold(),
        NodeState::Open => theme.style(Tone::Key),
        NodeState::Now => theme.on(theme.gold).fg(theme.page),
    }
}

/// The cells of a link, each with its arms: down to the row above its end, across, and down again.
fn course(Link { from, to, .. }: Link) -> Vec<(DiagramCell, u8)> {
    let turn = (to.row - 1).max(from.row).min(from.row + 1);
    let mut spots = Vec::from_iter((from.row..turn).map(|row| DiagramCell { row, ..from }));
    let columns = (0..=(to.column - from.column).abs())
        .map(|far| from.column + far * (to.column - from.column).signum());
    spots.extend(columns.map(|column| DiagramCell { column, row: turn }));
    spots.extend((turn + 1..=to.row).map(|row| DiagramCell { row, ..to }));
    let arm = |at: DiagramCell, other: Option<&DiagramCell>| match other {
        Some(other) if other.row < at.row => UP,
        Some(other) if other.row > at.row => DOWN,
        Some(other) if other.column < at.column => LEFT,
        Some(_) => RIGHT,
        None => 0,
    };
    let arms = |(index, &at): (usize, &DiagramCell)| {
        (
            at,
            arm(at, index.checked_sub(1).map(|before| &spots[before]))
                | arm(at, spots.get(index + 1)),
        )
    };
    spots.iter().enumerate().map(arms).collect()
}

fn diagram(pen: &mut Pen, area: Rect, grid: DiagramSize, diagram: &Diagram) {
    let theme = &pen.styles.theme;
    let is_inside = |spot: DiagramCell| {
        (0..grid.columns).contains(&spot.column) && (0..grid.rows).contains(&spot.row)
    };
    let mut arms = vec![0; area.area() as usize];
    let mut links = diagram.links.clone();
    links.sort_by_key(|link| (link.state, !link.is_dotted));
    for link in links {
        for (spot, more) in course(link).into_iter().filter(|&(spot, _)| is_inside(spot)) {
            let all = &mut arms[(spot.row * grid.columns + spot.column) as usize];
            *all |= more;
            let joint =
                if link.is_dotted && *all == UP | DOWN { '┊' } else { JOINTS[usize::from(*all)] };
            let tone = match link.state {
                NodeState::Now => Tone::Now,
                NodeState::Open => Tone::Key,
                _ => Tone::Faint,
            };
            pen.text(
                area.x + spot.column as u16,
                area.y + spot.row as u16,
                joint.encode_utf8(&mut [0; 4]),
                theme.style(tone),
            );
        }
    }
    for chip in diagram
        .chips
        .iter()
        .filter(|chip| (0..grid.rows).contains(&chip.at.row) && chip.width() <= grid.columns)
    {
        pen.text(
            area.x + chip.left(grid) as u16,
            area.y + chip.at.row as u16,
            &chip.text,
            style_of(chip.state, theme),
        );
    }
}

fn chart(pen: &mut Pen, area: Rect, width: f32, chart: &Chart) {
    let theme = &pen.styles.theme;
    // Each position is in the middle of a cell's width, and as near the middle of its height as may be.
    let lines = chart.side as f32;
    let across = ((width - 1.0) / lines / 2.0).floor().max(0.5) * 2.0 * lines;
    let down = (across / 2.0).min(f32::from(area.height) - 1.0);
    let corner = Point::new(
        ((f32::from(area.width) - across) / 2.0).floor() + 0.5,
        ((f32::from(area.height) - 1.0 - down) / 2.0).floor() + 0.5,
    );
    let place = |point: Point| corner.moved(point.x * across, point.y * down);
    let mut lines = CellLines::new(area, LineKind::Dots);
    chart.lines.iter().for_each(|&[from, to]| lines.line(place(from), place(to), theme.muted));
    lines.show(pen);
    let mut route = CellLines::new(area, LineKind::Blocks);
    for ([from, to], share) in chart.travelled() {
        route.line(
            place(from),
            place(to),
            share.map_or(theme.accent, |share| theme.trail.at(share)),
        );
    }
    route.show(pen);
    let mut write = |at: Point, text: &str, tone| {
        if (0.0..f32::from(area.width)).contains(&at.x)
            && (0.0..f32::from(area.height)).contains(&at.y)
        {
            pen.text(area.x + at.x as u16, area.y + at.y as u16, text, theme.style(tone));
        }
    };
    let corners =
        [(Point::new(0.5, 0.0), 2.0), (Point::new(0.0, 1.0), -2.0), (Point::new(1.0, 1.0), 2.0)];
    for ((point, aside), name) in corners.into_iter().zip(&chart.corners) {
        write(place(point).moved(aside, 0.0), name, Tone::Strong);
    }
    for (row, text) in
        chart.remark.iter().enumerate().filter(|(_, text)| text.chars().count() < area.width.into())
    {
        write(Point::new(0.0, row as f32), text, Tone::Muted);
    }
    if let Some(goal) = chart.goal {
        write(place(goal), "○", Tone::Good);
    }
    write(place(chart.here), "●", Tone::Now);
}
