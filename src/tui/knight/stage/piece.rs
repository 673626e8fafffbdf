//! The knight itself in character cells: a horse's head where there is room, and else the font's.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::CellColours;
use crate::picture::Point;
use crate::tui::widgets::{Pen, Pixels, Theme, row};

/// The horse's heads, from the largest, in pixels of half a cell each way.
#[rustfmt::skip]
const HEADS: [&[&str]; 2] = [
    &[
        "       #  #         ",
        "     #########      ",
        "   ###  ########    ",
        " #################  ",
        "######## #########  ",
        " ###    ########### ",
        "      ############# ",
        "     ############## ",
        "      ############  ",
        "    ################",
    ],
    &[
        "     #  #       ",
        "    ########    ",
        "  ### ########  ",
        "############### ",
        "###    ######## ",
        "     ########## ",
        "    ########### ",
        "   #############",
    ],
];

/// The knight on its gold square.
pub fn style(colours: &CellColours, theme: &Theme) -> Style {
    theme.on(colours.piece).fg(colours.on_piece)
}

/// `corner` is that of its square, in cells from the top left of `board`, and may fall between them.
pub fn draw(
    pen: &mut Pen,
    colours: &CellColours,
    board: Rect,
    corner: Point,
    square: Size,
    number: &str,
) {
    let style = style(colours, &pen.styles.theme);
    let cells = |corner: Point, size: Size| {
        let left = (f32::from(board.x) + corner.x).round() as u16;
        let top = (f32::from(board.y) + corner.y).round() as u16;
        Rect::new(left, top, size.width, size.height).intersection(board)
    };
    let size_of = |head: &[&str]| Size::new(head[0].len() as u16 / 2, head.len() as u16 / 2);
    let fits =
        |head: &&[&str]| size_of(head).width < square.width && size_of(head).height < square.height;
    let plate = cells(corner, square);
    pen.fill(plate, ' ', style);
    let has_a_head = !pen.styles.ascii && !pen.styles.theme.is_mono;
    let Some(head) = HEADS.into_iter().find(fits).filter(|_| has_a_head) else {
        let middle = plate.height.saturating_sub(1) / 2;
        pen.centre(row(plate, middle), "♞", style);
        return pen.centre(row(plate, middle + 1), number, style);
    };

    let size = size_of(head);
    let corner = Point::new(corner.x.round(), corner.y.round()).moved(
        f32::from((square.width - size.width) / 2),
        f32::from((square.height - size.height) / 2),
    );
    let mut pixels = Pixels::new(board);
    for (y, line) in ((2.0 * corner.y).round() as i32..).zip(head) {
        for (x, _) in
            ((2.0 * corner.x).round() as i32..).zip(line.chars()).filter(|&(_, pixel)| pixel == '#')
        {
            pixels.set(x, y, colours.on_piece);
        }
    }
    pixels.show(pen);
    // The head faces left, so its foot is the right three quarters.
    let foot = row(cells(corner, size), size.height - 1);
    let inset = (size.width / 4).min(foot.width);
    let on_the_head = style.fg(colours.piece).bg(colours.on_piece);
    pen.centre(Rect { x: foot.x + inset, width: foot.width - inset, ..foot }, number, on_the_head);
}
