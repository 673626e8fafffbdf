//! What a board shows, whether it is drawn in shapes or in character cells.

use std::cell::Cell;
use std::fmt;

use super::BoardColours;
use crate::picture::{Point, Tone};
use crate::puzzle::knight::{Board, Effort, Obstacle, Problem, Square, SquareNames, Tiling, Tour};

/// A zoomed board moves when the knight is this near its edge: as far as one jump.
const CAMERA_MARGIN: u32 = 2;

/// Where the colours of the tour are green.
const GREEN: f32 = 0.36;

/// What the colour of the squares shows, apart from the tour.
#[derive(Clone, Copy)]
pub enum Tint<'a> {
    None,
    /// How often each was entered, and the most that any was.
    Heat(&'a Effort, u64),
    Tiles(Tiling),
    /// Which starts have a tour, and why this one has none.
    Starts(Option<Obstacle>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkKind {
    /// The jump with this number lands here.
    Jump(u8),
    /// This many jumps lead on from here.
    Onward(u8),
    /// The jump to here has failed, or is skipped.
    Failed,
    /// A search for every tour has finished with the jump to here.
    Explored,
    /// The square that would be stranded, or that an illegal jump lands on.
    Trouble,
}

/// Each kind of number has its own brackets, wherever it is written.
impl fmt::Display for MarkKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Jump(number) => write!(f, "‹{number}›"),
            Self::Onward(count) => write!(f, "[{count}]"),
            Self::Failed => write!(f, "×"),
            Self::Explored => write!(f, "✓"),
            Self::Trouble => write!(f, "!"),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub square: Square,
    pub kind: MarkKind,
    pub tone: Tone,
}

/// One character on a square that has no number and no mark.
#[derive(Clone, Copy, Debug)]
pub struct Sign {
    pub symbol: char,
    pub tone: Tone,
}

/// The knight in mid-jump, between the last square that stays on the path and another square.
#[derive(Clone, Copy, Debug)]
pub struct Leap {
    pub far_end: Square,
    /// How far out towards that it is, from 0 to 1.
    pub out: f32,
    /// Whether the step takes that square back.
    pub is_retreat: bool,
}

/// One jump of the path, or the part of one that the knight has made. Its ends are in squares from
/// the top left square.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub from: Point,
    pub to: Point,
    /// How far along the whole tour it is, from 0 to 1.
    pub along: f32,
    /// How many strokes come after it.
    pub age: usize,
    pub is_retreat: bool,
}

/// The squares that are on screen.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub first: Square,
    pub shown: Board,
}

impl Window {
    pub fn whole(board: Board) -> Self {
        Self { first: Square::CORNER, shown: board }
    }

    pub fn squares(self) -> impl Iterator<Item = Square> {
        self.shown
            .squares()
            .map(move |at| Square::new(self.first.row + at.row, self.first.col + at.col))
    }

    pub fn contains(self, square: Square) -> bool {
        let inside = Square::new(
            square.row.wrapping_sub(self.first.row),
            square.col.wrapping_sub(self.first.col),
        );
        self.shown.contains(inside)
    }

    /// A place on the board, in squares from the first on screen.
    pub fn offset(self, place: Point) -> Point {
        place.moved(-(self.first.col as f32), -(self.first.row as f32))
    }

    /// Whether any of a stroke can be on screen.
    pub fn meets(self, stroke: &Stroke) -> bool {
        let Point { x, y } = self.offset(stroke.from);
        let reach = CAMERA_MARGIN as f32;
        (-reach..self.shown.cols as f32 + reach).contains(&x)
            && (-reach..self.shown.rows as f32 + reach).contains(&y)
    }
}

impl From<Square> for Point {
    fn from(square: Square) -> Self {
        Self::new(square.col as f32, square.row as f32)
    }
}

pub struct BoardContents<'a> {
    pub tour: &'a Tour,
    pub names: SquareNames,
    pub leap: Option<Leap>,
    /// Squares just taken back, each with how far it has faded, from 0 to 1.
    pub fading: Vec<(Square, f32)>,
    pub marks: Vec<Mark>,
    pub tint: Tint<'a>,
    pub pointer: Option<Square>,
    /// If the board is to be zoomed in on the knight, the top left square that was last on screen.
    pub camera: Option<&'a Cell<Square>>,
}

impl<'a> BoardContents<'a> {
    pub fn still(tour: &'a Tour, names: SquareNames) -> Self {
        Self {
            tour,
            names,
            leap: None,
            fading: Vec::new(),
            marks: Vec::new(),
            tint: Tint::None,
            pointer: None,
            camera: None,
        }
    }

    pub fn board(&self) -> Board {
        self.tour.board()
    }

    /// Up to this many squares around the knight, if the board is to be zoomed in. The camera moves
    /// only when the knight nears an edge.
    pub fn zoomed(&self, most: Board) -> Option<Window> {
        let camera = self.camera?;
        let board = self.board();
        let shown = Board::new(most.rows.min(board.rows), most.cols.min(board.cols));
        let focus = self.pointer.unwrap_or(self.tour.knight());
        let follow = |first: u32, focus: u32, shown: u32, all: u32| {
            let margin = CAMERA_MARGIN.min(shown.saturating_sub(1) / 2);
            let earliest = (focus + margin + 1).saturating_sub(shown);
            first.min(focus.saturating_sub(margin)).max(earliest).min(all - shown)
        };
        let row = follow(camera.get().row, focus.row, shown.rows, board.rows);
        let col = follow(camera.get().col, focus.col, shown.cols, board.cols);
        camera.set(Square::new(row, col));
        (shown.area() > 0).then_some(Window { first: camera.get(), shown })
    }

    /// Whether the squares are about the tour, and not about heat or starts.
    pub fn shows_tour(&self) -> bool {
        matches!(self.tint, Tint::None | Tint::Tiles(_))
    }

    /// Whether the knight has come to rest on a board that it has filled.
    pub fn is_complete(&self) -> bool {
        self.tour.is_full() && self.leap.is_none()
    }

    /// How far along the whole tour a square with this number is, from 0 to 1.
    pub fn along(&self, number: u32) -> f32 {
        (number - 1) as f32 / self.board().area() as f32
    }

    /// A square's place in the path, once the knight has got there.
    pub fn number(&self, square: Square) -> Option<u32> {
        self.tour.number(square).filter(|&number| number as usize <= self.travelled().len())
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

    /// Whether `tiles` is on screen, has any tiles, and has this square in its core.
    pub fn is_in_core(&self, square: Square) -> bool {
        matches!(self.tint, Tint::Tiles(tiling) if tiling.tiles() > 0 && tiling.block_of(square) == (0, 0))
    }

    pub fn faded(&self, square: Square) -> Option<f32> {
        self.fading.iter().find(|(faded, _)| *faded == square).map(|&(_, amount)| amount)
    }

    /// The colour of a square, under whatever stands on it.
    pub fn background<C: Copy>(
        &self,
        square: Square,
        is_light: bool,
        colours: &BoardColours<C>,
    ) -> C {
        let light = usize::from(is_light);
        if let Some(heat) = self.heat(square) {
            return colours.heat.at(heat);
        }
        if let Some(amount) = self.faded(square).or(self.is_in_trouble(square).then_some(0.0)) {
            return colours.fading[light].at(amount);
        }
        match self.tint {
            Tint::Starts(Some(obstacle)) if obstacle.is_about(self.board(), square) => {
                colours.stressed[light]
            }
            Tint::Tiles(_) if self.is_in_core(square) => colours.stressed[light],
            Tint::Tiles(tiling) if is_second_tile(tiling, square) => colours.tile[light],
            _ => colours.squares[light],
        }
    }

    /// The same as [`Self::background`], but with the visited squares tinted along the path.
    pub fn tinted<C: Copy>(&self, square: Square, is_light: bool, colours: &BoardColours<C>) -> C {
        match self.number(square) {
            Some(number) if self.shows_tour() && !self.is_in_trouble(square) => {
                colours.visited[usize::from(is_light)].at(self.along(number))
            }
            _ => self.background(square, is_light, colours),
        }
    }

    /// The colour of a square that is too small for anything to be drawn on it.
    pub fn speck<C: Copy>(&self, square: Square, is_light: bool, colours: &BoardColours<C>) -> C {
        match self.number(square) {
            Some(number) if self.shows_tour() && self.is_complete() => {
                colours.old_line.at(self.along(number))
            }
            _ if matches!(self.tint, Tint::Starts(_)) && self.is_good_start(square) => {
                colours.old_line.at(GREEN)
            }
            _ => self.tinted(square, is_light, colours),
        }
    }

    fn is_in_trouble(&self, square: Square) -> bool {
        self.marks.iter().any(|mark| mark.square == square && mark.kind == MarkKind::Trouble)
    }

    pub fn sign(&self, square: Square) -> Option<Sign> {
        let sign = |symbol, tone| Some(Sign { symbol, tone });
        match self.tint {
            _ if square == self.tour.knight() => None,
            Tint::Starts(_) if self.is_good_start(square) => sign('✓', Tone::Good),
            Tint::Starts(Some(Obstacle::Unreachable))
                if !self.tour.problem().reaches_on_a_strip(square) =>
            {
                sign('×', Tone::Bad)
            }
            Tint::Starts(_) | Tint::Heat(..) => None,
            _ if self.tour.number(square).is_some() => None,
            _ if self.marks.iter().any(|mark| mark.square == square) => None,
            _ if self.faded(square).is_some() => sign('×', Tone::Bad),
            _ if self.is_in_core(square) => sign('•', Tone::Now),
            _ => None,
        }
    }

    /// Where the knight is, in squares that need not be whole.
    pub fn knight(&self) -> Point {
        let behind = Point::from(self.travelled().last().copied().unwrap_or(self.tour.knight()));
        self.leap.map_or(behind, |leap| behind.towards(leap.far_end.into(), leap.out))
    }

    /// The last this many strokes of the path, in order. The very last ends at the knight.
    pub fn strokes(&self, most: usize) -> impl Iterator<Item = Stroke> {
        let path = if self.shows_tour() { self.travelled() } else { &[] };
        let count = if self.leap.is_some() { path.len() } else { path.len().saturating_sub(1) };
        (count.saturating_sub(most)..count).map(move |index| Stroke {
            from: path[index].into(),
            to: path.get(index + 1).map_or_else(|| self.knight(), |&square| square.into()),
            along: self.along(index as u32 + 1),
            age: count - 1 - index,
            is_retreat: index + 1 == path.len() && self.leap.is_some_and(|leap| leap.is_retreat),
        })
    }

    /// The jump back to the start, once a closed tour is complete.
    pub fn closing_jump(&self) -> Option<[Point; 2]> {
        let problem = self.tour.problem();
        let closes = problem.closed && self.tour.closes() && self.is_complete();
        closes.then(|| [self.knight(), problem.start.into()])
    }

    /// The squares that the knight has stood on and not left for good.
    fn travelled(&self) -> &[Square] {
        let path = self.tour.path();
        let is_arriving = self.leap.is_some_and(|leap| path.last() == Some(&leap.far_end));
        &path[..path.len() - usize::from(is_arriving)]
    }
}

fn is_second_tile(tiling: Tiling, square: Square) -> bool {
    let (down, across) = tiling.block_of(square);
    (down + across) % 2 != 0
}

/// The number of rows or columns from one label to the next, if a label needs this many of them.
pub fn label_step(squares_a_label: f32) -> u32 {
    [1, 2, 5, 10, 20, 50].into_iter().find(|&step| step as f32 >= squares_a_label).unwrap_or(100)
}

/// A count in about `width` characters: 7, 1234, 56k, 7M.
pub fn abbreviated(count: u64, width: usize) -> String {
    let mut form = count.to_string();
    let mut amount = count;
    for unit in ["k", "M", "G", "T"] {
        amount /= 1000;
        if form.len() > width && amount > 0 {
            form = format!("{amount}{unit}");
        }
    }
    form
}
