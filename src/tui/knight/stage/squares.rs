//! A board whose squares are blocks of whole cells.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::geometry::BoardGeometry;
use super::{CellColours, piece};
use crate::picture::Point;
use crate::picture::board::{BoardContents, Mark, MarkKind, Stroke, Tint, abbreviated, label_step};
use crate::puzzle::knight::Square;
use crate::tui::widgets::{Grain, Pen, Thread, Tone, row, width_of};

/// How much of the path is drawn, in jumps from its end.
#[derive(Clone, Copy)]
struct Trail {
    /// In blocks, brightly.
    bright: usize,
    /// In blocks of any colour.
    solid: usize,
    /// At all; the rest of these are dots.
    drawn: usize,
}

impl Trail {
    /// The smaller the squares, the sooner lines tangle.
    fn of(geometry: &BoardGeometry, contents: &BoardContents, is_ascii: bool) -> Self {
        let all = usize::MAX;
        let trail = match geometry.square.height {
            1 => Self { bright: 3, solid: 3, drawn: 3 },
            2 => Self { bright: 5, solid: 5, drawn: 16 },
            3 => Self { bright: 8, solid: 8, drawn: all },
            _ => Self { bright: 8, solid: all, drawn: all },
        };
        match geometry.square.height {
            // A finished tour is there to be seen whole.
            2 if contents.is_complete() && !is_ascii => Self { drawn: all, ..trail },
            3.. if contents.is_complete() && !is_ascii => {
                Self { bright: all, solid: all, drawn: all }
            }
            // In ASCII, dots are the dark squares of a board with no colour.
            _ if is_ascii => Self { solid: trail.bright, drawn: trail.bright, ..trail },
            _ => trail,
        }
    }
}

pub fn draw(
    pen: &mut Pen,
    geometry: &BoardGeometry,
    contents: &BoardContents,
    colours: &CellColours,
) {
    let trail = Trail::of(geometry, contents, pen.styles.ascii);
    let painter = SquaresPainter { geometry, contents, colours, trail };
    painter.grounds(pen);
    painter.path(pen, Grain::Dots);
    // In squares of one row, the bright path has nowhere to go but over the older numbers.
    let is_flat = geometry.square.height == 1;
    if !is_flat {
        painter.path(pen, Grain::Blocks);
    }
    geometry.squares().for_each(|(square, cells)| painter.contents_of(pen, square, cells));
    if is_flat {
        painter.path(pen, Grain::Blocks);
        let recent = contents.tour.path().iter().rev().take(trail.bright + 1);
        recent.for_each(|&square| painter.chip(pen, square));
    }
    contents.marks.iter().for_each(|mark| painter.mark(pen, mark));
    painter.knight(pen);
    painter.labels(pen);
}

struct SquaresPainter<'a> {
    geometry: &'a BoardGeometry,
    contents: &'a BoardContents<'a>,
    colours: &'a CellColours,
    trail: Trail,
}

impl SquaresPainter<'_> {
    fn grounds(&self, pen: &mut Pen) {
        let theme = &pen.styles.theme;
        // A square with no room for a chip is one.
        let is_a_speck = self.contents.shows_tour() && self.geometry.square.height == 1;
        for (square, cells) in self.geometry.squares() {
            let colour = if is_a_speck && !self.geometry.has_numbers() {
                self.contents.speck(square, square.is_light(), self.colours)
            } else {
                self.contents.ground(square, square.is_light(), self.colours)
            };
            let texture = if theme.is_mono && !square.is_light() { '░' } else { ' ' };
            pen.fill(cells, texture, Style::new().fg(theme.muted).bg(colour));
        }
    }

    fn path(&self, pen: &mut Pen, grain: Grain) {
        let theme = &pen.styles.theme;
        let Trail { bright, solid, drawn } = self.trail;
        let mut thread = Thread::new(self.geometry.area, grain);
        let is_wanted = |stroke: &Stroke| {
            (stroke.age < solid) == (grain == Grain::Blocks) && self.geometry.window.meets(stroke)
        };
        for stroke in self.contents.strokes(drawn).filter(is_wanted) {
            // Dots are faint enough as they are.
            let ramp = if stroke.age < bright || grain == Grain::Dots {
                &self.colours.line
            } else {
                &self.colours.old_line
            };
            let colour = if stroke.is_retreat { theme.bad } else { ramp.at(stroke.along) };
            thread.line(self.geometry.middle(stroke.from), self.geometry.middle(stroke.to), colour);
        }
        if let (Grain::Blocks, Some([from, to])) = (grain, self.contents.closing_jump()) {
            thread.line(self.geometry.middle(from), self.geometry.middle(to), theme.text);
        }
        thread.show(pen);
    }

    fn contents_of(&self, pen: &mut Pen, square: Square, cells: Rect) {
        let place = self.geometry.text_of(cells);
        if let (Tint::Heat(effort, _), Some(heat)) =
            (self.contents.tint, self.contents.heat(square))
        {
            let count = abbreviated(effort.entries(square), usize::from(cells.width) - 1);
            self.write(pen, place, &count, Style::new().fg(self.colours.on_heat.at(heat)));
        } else if let Some(sign) = self.contents.sign(square) {
            self.write(pen, place, &sign.symbol.to_string(), pen.styles.theme.style(sign.tone));
        } else {
            self.chip(pen, square);
        }
    }

    fn chip(&self, pen: &mut Pen, square: Square) {
        let theme = &pen.styles.theme;
        let (Some(number), Some(cells), true) =
            (self.contents.number(square), self.geometry.cells(square), self.contents.shows_tour())
        else {
            return;
        };
        if Point::from(square) == self.contents.knight() {
            return;
        }
        let along = self.contents.along(number);
        let age = self.contents.tour.path().len() - number as usize;
        let is_bright = age <= self.trail.bright;
        let style = if is_bright {
            theme.on(self.colours.line.at(along)).fg(self.colours.on_piece)
        } else {
            Style::new().fg(self.colours.on_chip).bg(self.colours.chip.at(along)).bold()
        };
        let place = self.geometry.text_of(cells);
        if self.geometry.has_numbers() {
            self.write(pen, place, &format!("{number:>2}"), style);
        } else if is_bright {
            pen.fill(place, ' ', style);
        } else if theme.is_mono {
            pen.centre(place, "•", style);
        }
    }

    /// With a space on each side, where that leaves the square some of its own colour.
    fn write(&self, pen: &mut Pen, place: Rect, text: &str, style: Style) {
        let padded = format!(" {} ", text.trim_start());
        let is_roomy = width_of(&padded) + 2 <= place.width;
        pen.centre(place, if is_roomy { &padded } else { text }, style);
    }

    fn mark(&self, pen: &mut Pen, mark: &Mark) {
        let theme = &pen.styles.theme;
        let Some(cells) = self.geometry.cells(mark.square) else { return };
        // It goes under a number, or under another mark.
        let shares = mark.kind == MarkKind::Trouble
            && self.contents.marks.iter().filter(|it| it.square == mark.square).count() > 1;
        let is_taken = self.contents.tour.number(mark.square).is_some() || shares;
        let place = if is_taken {
            row(cells, cells.height.div_ceil(2))
        } else {
            self.geometry.text_of(cells)
        };
        let style = theme.style(mark.tone).bg(theme.page);
        let text = mark.kind.to_string();
        let text = if width_of(&text) <= place.width {
            &text
        } else {
            text.trim_matches(['(', ')', '[', ']'])
        };
        pen.centre(place, text, if mark.tone == Tone::Now { style.reversed() } else { style });
    }

    fn knight(&self, pen: &mut Pen) {
        let contents = self.contents;
        let shows_number = contents.leap.is_none() && contents.shows_tour();
        let number =
            if shows_number { contents.tour.path().len().to_string() } else { String::new() };
        if contents.leap.is_some() || self.geometry.window.contains(contents.tour.knight()) {
            let corner = self.geometry.corner(contents.knight());
            piece::draw(
                pen,
                self.colours,
                self.geometry.area,
                corner,
                self.geometry.square,
                &number,
            );
        }
        if let Some(cells) = contents.pointer.and_then(|pointer| self.geometry.cells(pointer)) {
            let line = self.geometry.text_of(cells);
            let style = piece::style(self.colours, &pen.styles.theme);
            pen.text(line.x, line.y, "▸", style);
            pen.text(line.right() - 1, line.y, "◂", style);
        }
    }

    /// The rows' names on the left, and the columns' below.
    fn labels(&self, pen: &mut Pen) {
        let style = pen.styles.theme.style(Tone::Muted);
        let BoardGeometry { area, window, square: size, .. } = *self.geometry;
        let names = self.contents.names;
        let widest = width_of(&names.column(window.first.col + window.shown.cols - 1));
        let step = label_step(f32::from(widest + 1) / f32::from(size.width));
        for (square, cells) in self.geometry.squares() {
            if square.col == window.first.col {
                let name = names.row(square.row);
                pen.text(
                    area.x.saturating_sub(width_of(&name) + 1),
                    self.geometry.text_of(cells).y,
                    &name,
                    style,
                );
            }
            if square.row == window.first.row && (square.col + 1) % step == 0 {
                let name = names.column(square.col);
                let x = (2 * cells.x + cells.width).saturating_sub(width_of(&name)) / 2;
                pen.text(
                    x.min(area.right().saturating_sub(width_of(&name))),
                    area.bottom(),
                    &name,
                    style,
                );
            }
        }
    }
}
