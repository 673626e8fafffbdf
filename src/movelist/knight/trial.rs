//! Walks one claimed tour, square by square.

use crate::movelist::{Fault, Slip};
use crate::puzzle::Position;
use crate::puzzle::knight::{Board, Breach, Problem, Square, Tour};

/// A square of a claimed tour, which may lie off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stop {
    pub square: Square,
    pub line: u64,
}

/// How the file writes its tours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Grid { first: u32 },
    Pairs { first: u32, column_first: bool },
    Chess,
}

impl Form {
    /// The `index`th square of a tour, as the file has it.
    fn written(self, index: usize, square: Square, board: Board) -> String {
        let shown = |at: u32, first: u32| at.wrapping_add(first) as i32;
        match self {
            Self::Grid { first } => (index + first as usize).to_string(),
            Self::Pairs { first, column_first } => {
                let (row, col) = (shown(square.row, first), shown(square.col, first));
                if column_first { format!("({col},{row})") } else { format!("({row},{col})") }
            }
            Self::Chess => {
                let rank = board.rows.wrapping_sub(square.row);
                format!("{}{rank}", char::from(b'a' + square.col as u8))
            }
        }
    }
}

/// A claimed tour, walked as far as it is legal.
#[derive(Clone, Debug)]
pub(super) struct Trial {
    pub form: Form,
    /// `None` if it does not even start on the board.
    pub tour: Option<Tour>,
    pub board: Board,
    pub moves: u64,
    pub fault: Option<Fault>,
}

impl Trial {
    pub fn of(stops: &[Stop], board: Board, form: Form) -> Self {
        // A closed tour may be written with its start again at the end.
        let returns =
            stops.len() == board.area() + 1 && stops[0].square == stops[board.area()].square;
        let moves = stops.len().saturating_sub(1 + usize::from(returns)) as u64;
        let mut trial = Self { form, tour: None, board, moves, fault: None };
        for (index, &Stop { square, line }) in stops.iter().enumerate() {
            let stepped = match &mut trial.tour {
                Some(tour) if returns && tour.closes() => Ok(()),
                Some(tour) => tour.check(square).map(|event| tour.apply(event)),
                None if board.contains(square) => {
                    trial.tour = Some(Tour::new(Problem { board, start: square, closed: false }));
                    Ok(())
                }
                None => Err(Breach::OffBoard),
            };
            if let Err(breach) = stepped {
                let written = |at: usize| form.written(at, stops[at].square, board);
                let written = (index.saturating_sub(1)..=index).map(written).collect::<Vec<_>>();
                let (number, slip) = (index as u64, Slip::Knight(breach));
                trial.fault = Some(Fault { number, line, written: written.join(" -> "), slip });
                break;
            }
        }
        trial
    }

    pub fn visited(&self) -> usize {
        self.tour.as_ref().map_or(0, |tour| tour.path().len())
    }

    pub fn is_complete(&self) -> bool {
        self.fault.is_none() && self.visited() == self.board.area()
    }
}

/// The tours of a file, as one reading has them.
#[derive(Debug)]
pub(super) struct Reading {
    /// Never empty.
    pub trials: Vec<Trial>,
    /// The lines that hold them.
    pub lines: u64,
    /// Another way to read the first, if that is as likely and ends otherwise.
    pub rival: Option<Trial>,
}

/// How many different lines there are in a rising sequence of them.
pub(super) fn count_lines(lines: impl Iterator<Item = u64>) -> u64 {
    lines.fold((0, 0), |(count, last), line| (count + u64::from(line != last), line)).0
}
