//! The three pegs standing side by side, with their discs.

use ratatui::layout::Rect;

use super::{Lift, PegsContents};
use crate::puzzle::hanoi::{Disc, Peg};
use crate::tui::input::Action;
use crate::tui::widgets::{Patch, Pen, Pixels, Target, Tone, between, eased, row};

/// The rows under the discs: the base, the pegs' letters, and their roles.
const FOOT: u16 = 3;

/// The share of a move's time spent lifting, and again dropping; the rest is spent crossing.
const RISE: f32 = 0.32;

/// Measures in pixels of half a cell, from the top left of `area`.
pub struct Geometry {
    area: Rect,
    discs: i32,
    /// The columns for each peg; odd, so that the peg has a middle one.
    slot: u16,
    thickness: i32,
    floor: i32,
    /// How far the smallest and the largest disc reach out from the peg's column.
    reach: (i32, i32),
}

impl Geometry {
    /// `None` if the tower does not fit upright. ASCII has no half cells.
    pub fn new(area: Rect, discs: u8, ascii: bool) -> Option<Self> {
        let discs = i32::from(discs);
        let slot = (area.width / 3).checked_sub(1)? | 1;
        let room = 2 * i32::from(area.height.checked_sub(FOOT)?);
        let fits = |&thickness: &i32| {
            let is_in_proportion = thickness <= 2 || 7 * thickness <= 2 * i32::from(slot);
            (discs + 1) * thickness < room && is_in_proportion && (thickness > 1 || !ascii)
        };
        let thickness = [10, 8, 6, 4, 2, 1].into_iter().find(fits)?;
        let most = i32::from(slot) - 3;
        let wanted = if thickness == 1 { 0 } else { thickness.clamp(3, 8) - thickness / 4 };
        let least = wanted.min(most - (discs - 1)).max(i32::from(thickness > 1));
        let growth = ((most - least) / (discs - 1).max(1)).min(3 * thickness);
        let largest = if growth > 0 { least + growth * (discs - 1) } else { most };
        let spare = room - (discs + 2) * thickness - 2;
        // The whole sits a little below the middle, which looks steadier than dead centre.
        let floor = room - spare.max(0) / 3 / 2 * 2;
        let geometry = Self { area, discs, slot, thickness, floor, reach: (least, largest) };
        (most >= least && 2 * (most + 1) >= discs).then_some(geometry)
    }

    /// The columns of a peg, from the top of the stage to its base.
    pub fn bay(&self, peg: Peg) -> Rect {
        let x =
            self.area.x + (self.area.width - 3 * self.slot) / 2 + self.slot * peg.index() as u16;
        Rect { x, width: self.slot, height: self.floor as u16 / 2, ..self.area }
    }

    /// The rows above the pegs.
    pub fn sky(&self) -> Rect {
        Rect { height: self.peg_top().max(0) as u16 / 2, ..self.area }
    }

    /// The left pixel of the peg's own column.
    fn middle(&self, peg: Peg) -> i32 {
        2 * i32::from(self.bay(peg).x - self.area.x + self.slot / 2)
    }

    fn peg_top(&self) -> i32 {
        let top = self.floor - self.discs * self.thickness - self.thickness.min(4) / 2;
        // A short tower still gets a peg that looks like one, and a whole cell to end in.
        (top.min(self.floor - 6) / 2 * 2).max(self.thickness)
    }

    /// The top of a disc that has `level` discs under it.
    fn top_at(&self, level: u8) -> i32 {
        self.floor - (i32::from(level) + 1) * self.thickness
    }

    fn patch(&self, disc: Disc, middle: i32, y: i32) -> Patch {
        let (least, most) = self.reach;
        let reach = least + (most - least) * i32::from(disc.0 - 1) / (self.discs - 1).max(1);
        Patch { x: middle - reach, y, width: 2 + 2 * reach, height: self.thickness }
    }

    fn in_flight(&self, contents: &PegsContents, lift: Lift) -> Patch {
        let level = |peg| contents.resting(peg).count() as u8;
        let start = self.top_at(level(lift.from));
        let end = self.top_at(level(lift.to));
        let above = (self.peg_top() - self.thickness - 2).max(0);
        let y = match lift.phase {
            phase if phase < 0.5 => between(start, above, eased(phase / RISE)),
            phase => between(end, above, eased((1.0 - phase) / RISE)),
        };
        let across = eased((lift.phase - RISE + 0.04) / (1.08 - 2.0 * RISE));
        self.patch(lift.disc, between(self.middle(lift.from), self.middle(lift.to), across), y)
    }
}

impl Lift {
    /// The phase at which a disc has risen and not yet begun to cross.
    pub const HELD: f32 = RISE - 0.04;
}

pub fn draw(pen: &mut Pen, geometry: &Geometry, contents: &PegsContents) {
    let theme = &pen.styles.theme;
    let area = geometry.area;
    for peg in Peg::ALL {
        furniture(pen, geometry, contents, peg);
    }
    let at_rest = |peg| {
        let place = move |(level, disc)| {
            (disc, geometry.patch(disc, geometry.middle(peg), geometry.top_at(level)))
        };
        (0..).zip(contents.resting(peg)).map(place)
    };
    let flying = contents.lift.map(|lift| (lift.disc, geometry.in_flight(contents, lift)));
    let discs: Vec<(Disc, Patch)> = Peg::ALL.into_iter().flat_map(at_rest).chain(flying).collect();

    let mut pixels = Pixels::new(area);
    for &(disc, patch) in &discs {
        // Thick discs have rounded corners.
        let corner = i32::from(patch.height >= 6 && !pen.styles.ascii);
        pixels.fill(
            Patch { y: patch.y + corner, height: patch.height - 2 * corner, ..patch },
            contents.colours.disc(disc),
        );
        pixels.fill(
            Patch { x: patch.x + corner, width: patch.width - 2 * corner, ..patch },
            contents.colours.disc(disc),
        );
    }
    pixels.show(pen);

    for (disc, patch) in discs {
        // The cells that the disc covers wholly.
        let left = (patch.x + 1) / 2;
        let right = (patch.x + patch.width) / 2;
        let y = ((patch.y + 1) / 2).max((2 * patch.y + patch.height - 2) / 4);
        let face =
            Rect::new(area.x + left as u16, area.y + y as u16, (right - left).max(0) as u16, 1);
        if 2 * y + 2 <= patch.y + patch.height {
            pen.centre(face, &disc.to_string(), theme.on(contents.colours.disc(disc)));
        }
        if let Some(tone) = contents.emphasis(disc) {
            let y = area.y + (patch.y + patch.height / 2 - i32::from(patch.height > 1)) as u16 / 2;
            for (x, mark) in [(patch.x / 2 - 1, '▸'), ((patch.x + patch.width + 1) / 2, '◂')] {
                let cell = u16::try_from(x).ok().and_then(|x| pen.cell(area.x + x, y));
                if let Some(cell) =
                    cell.filter(|cell| cell.symbol() == " " && cell.bg == theme.page)
                {
                    cell.set_char(mark).set_style(theme.style(tone));
                }
            }
        }
    }
}

/// A peg, its part of the base, and its labels.
fn furniture(pen: &mut Pen, geometry: &Geometry, contents: &PegsContents, peg: Peg) {
    let theme = &pen.styles.theme;
    let bay = geometry.bay(peg);
    let wood = theme.style(Tone::Plain).fg(contents.colours.wood).bg(theme.page);
    let top = geometry.sky().bottom();
    let pole = Rect::new(bay.x + bay.width / 2, top, 1, bay.bottom().saturating_sub(top));
    pen.fill(pole, if geometry.thickness >= 6 && !pen.styles.ascii { '█' } else { '┃' }, wood);
    let foot = Rect { y: bay.bottom(), height: FOOT, ..bay };
    pen.fill(row(foot, 0), '▀', wood);
    let (tone, letter) = contents.letter(peg);
    pen.centre(row(foot, 1), &letter, theme.style(tone));
    let (tone, role) = &contents.roles[peg.index()];
    pen.centre(row(foot, 2), role, theme.style(*tone));
    if contents.pointer.is_some() {
        pen.target(bay.union(foot), Target::Button(Action::Choose(peg.index() as u8)));
    }
}
