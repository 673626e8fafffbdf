//! What a board has to show, whichever way it is drawn.

use std::cell::Cell;

use ratatui::style::Color;

use super::BoardColours;
use crate::playback::{Motion, Player};
use crate::puzzle::Step;
use crate::puzzle::knight::{Board, Effort, Event, Problem, Square, Tiling, Tour};
use crate::tui::widgets::{Tone, eased};

/// For how many steps a square that was taken back still shows.
const FADE_STEPS: Step = 4;

/// What the squares' colours say, apart from the tour.
#[derive(Clone, Copy)]
pub enum Tint<'a> {
    None,
    /// How often each was entered, and the most that any was.
    Heat(&'a Effort, u64),
    Tiles(Tiling),
    /// Which starts have a tour.
    Starts,
}

/// A few characters on a square.
pub struct Mark {
    pub square: Square,
    pub text: String,
    pub tone: Tone,
}

pub struct BoardContents<'a> {
    pub tour: &'a Tour,
    pub colours: &'a BoardColours,
    pub motion: Option<Motion<Event>>,
    /// Squares just taken back, each with how far it has faded, from 0 to 1.
    pub fading: Vec<(Square, f32)>,
    pub marks: Vec<Mark>,
    pub tint: Tint<'a>,
    pub pointer: Option<Square>,
    /// If the board is to be zoomed in on the knight, the top left square that was last on show.
    pub camera: Option<&'a Cell<Square>>,
}

impl<'a> BoardContents<'a> {
    pub fn still(tour: &'a Tour, colours: &'a BoardColours) -> Self {
        Self {
            tour,
            colours,
            motion: None,
            fading: Vec::new(),
            marks: Vec::new(),
            tint: Tint::None,
            pointer: None,
            camera: None,
        }
    }

    pub fn of(player: &'a Player<Tour>, colours: &'a BoardColours) -> Self {
        let tour = player.position();
        let step = player.step();
        let motion = player.motion();
        let phase = motion.filter(|motion| motion.forwards).map_or(1.0, |motion| motion.phase());
        let ghost = |age: Step| {
            let event = player.event_into(step.checked_sub(age)?)?;
            let is_free = !event.enters && tour.number(event.square).is_none();
            is_free.then(|| (event.square, (age as f32 + phase) / FADE_STEPS as f32))
        };
        Self {
            motion,
            fading: (0..FADE_STEPS - 1).filter_map(ghost).collect(),
            ..Self::still(tour, colours)
        }
    }

    pub fn board(&self) -> Board {
        self.tour.board()
    }

    /// How far along the whole tour a square with this number is, from 0 to 1.
    pub fn along(&self, number: u32) -> f32 {
        (number - 1) as f32 / self.board().area() as f32
    }

    /// How hot a square is, from 0 to 1, if it was ever entered. The scale is logarithmic.
    pub fn heat(&self, square: Square) -> Option<f32> {
        let Tint::Heat(effort, most) = self.tint else { return None };
        let entries = Some(effort.entries(square)).filter(|&entries| entries > 0)?;
        Some((entries as f32).ln() / (most.max(2) as f32).ln())
    }

    pub fn is_good_start(&self, start: Square) -> bool {
        Problem { start, ..self.tour.problem() }.obstacle().is_none()
    }

    /// Whether `tiles` is on show, has any tiles, and has this square in its core.
    pub fn is_in_core(&self, square: Square) -> bool {
        matches!(self.tint, Tint::Tiles(tiling) if tiling.tiles() > 0 && tiling.block_of(square) == (0, 0))
    }

    pub fn faded(&self, square: Square) -> Option<f32> {
        self.fading.iter().find(|(faded, _)| *faded == square).map(|&(_, amount)| amount)
    }

    /// The colour of a square that the tour is not on.
    pub fn ground(&self, square: Square, is_light: bool) -> Color {
        let light = usize::from(is_light);
        match (self.faded(square), self.tint) {
            (Some(amount), _) => self.colours.fading[light].at(amount),
            (_, Tint::Tiles(tiling)) => match tiling.block_of(square) {
                (0, 0) => self.colours.core[light],
                (down, across) if (down + across) % 2 != 0 => self.colours.tile[light],
                _ => self.colours.squares[light],
            },
            _ => self.colours.squares[light],
        }
    }

    /// The path as far as the knight has come, in the animation too.
    pub fn travelled(&self) -> &[Square] {
        let is_arriving = self.motion.is_some_and(|motion| motion.event.enters == motion.forwards);
        &self.tour.path()[..self.tour.path().len() - usize::from(is_arriving)]
    }

    /// Where the knight is, in rows and columns that need not be whole. It travels a curve that
    /// leans towards the corner of its L.
    pub fn knight(&self) -> (f32, f32) {
        let point = |square: Square| (square.row as f32, square.col as f32);
        let (Some(motion), Some(&behind)) = (self.motion, self.travelled().last()) else {
            return point(self.tour.knight());
        };
        let out = eased(if motion.event.enters { motion.phase() } else { 1.0 - motion.phase() });
        let from = point(behind);
        let to = point(motion.event.square);
        let corner = if (to.0 - from.0).abs() > 1.5 { (to.0, from.1) } else { (from.0, to.1) };
        let curve = |a: f32, b: f32, c: f32| {
            (1.0 - out).powi(2) * a + 2.0 * out * (1.0 - out) * b + out * out * c
        };
        (curve(from.0, corner.0, to.0), curve(from.1, corner.1, to.1))
    }

    /// The jump back to the start, once a closed tour is complete.
    pub fn closing_jump(&self) -> Option<[Square; 2]> {
        let problem = self.tour.problem();
        (problem.closed && self.tour.closes() && self.motion.is_none())
            .then(|| [self.tour.knight(), problem.start])
    }
}
