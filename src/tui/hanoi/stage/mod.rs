//! The pegs and their discs: in pixels, or in character cells in the best way that has room.

mod bricks;
mod colours;
mod lanes;
mod pill;
mod stand;
mod upright;

use ratatui::layout::Rect;

pub use colours::DiscColours;
pub use lanes::least;

use crate::picture::pegs::{self, PegsContents, PegsLayout};
use crate::puzzle::hanoi::Peg;
use crate::tui::input::{Action, StagePosition};
use crate::tui::widgets::{Pen, Target};

/// Where the pegs were drawn. Both fields are empty if they were drawn as lanes.
#[derive(Default)]
pub struct PegsPlacement {
    /// The rows above the poles.
    pub sky: Rect,
    /// Each peg's columns, from the top of the stage to its foot.
    pub bays: Vec<Rect>,
}

pub fn draw(
    pen: &mut Pen,
    area: Rect,
    contents: &PegsContents,
    colours: &DiscColours,
) -> PegsPlacement {
    let placed = if let Some((canvas, mut drawing)) = pen.canvas(area) {
        let layout = PegsLayout::new(canvas.extent().into(), contents);
        pegs::draw(&mut drawing, &layout, contents, &pen.styles.palette);
        pen.drawn.pictures.push((canvas, drawing));
        PegsPlacement {
            sky: canvas.cells_of(layout.sky()),
            bays: contents.poles().map(|peg| canvas.cells_of(layout.bay(peg))).collect(),
        }
    } else if let Some(stand) = upright::draw(pen, area, contents, colours)
        .or_else(|| bricks::draw(pen, area, contents, colours))
    {
        stand.draw_arrows(pen, &contents.arrows);
        PegsPlacement {
            sky: stand.sky(),
            bays: contents.poles().map(|peg| stand.bay(peg)).collect(),
        }
    } else {
        lanes::draw(pen, area, contents, colours);
        PegsPlacement::default()
    };
    for (peg, &bay) in contents.poles().zip(&placed.bays) {
        pen.target(bay, target_of(peg));
    }
    placed
}

/// Makes the pegs clickable, as the columns of a stage with one row.
fn target_of(peg: Peg) -> Target {
    Target::Button(Action::Pick(StagePosition { row: 0, col: peg.index() as u32 }))
}
