//! Judging knight's tours.

mod grids;
mod lists;
mod records;
mod trial;

use std::collections::{BTreeMap, HashSet};
use std::io::Read;

use super::{Grade, Replay, Unreadable, Verdict, tokens};
use crate::puzzle::Position;
use crate::puzzle::knight::{Board, Problem, Square, Tour};
use crate::text::Lang;
use records::{NEGATIVE, Setting, Sheet};
use trial::{Form, Reading, Trial};

/// What the tours of a file have to be.
#[derive(Clone, Copy, Debug)]
pub struct Assignment {
    pub board: Board,
    /// Where they must start; anywhere, if not given.
    pub start: Option<Square>,
    pub closed: bool,
}

/// The verdict on every tour of a file, or on its claim that there is none.
pub fn check(input: impl Read, assignment: Assignment, lang: Lang) -> Verdict {
    let mut sheet = Sheet::default();
    let judged = tokens::scan(input, &mut sheet).and_then(|lines| {
        let reading = read(&sheet, Some(assignment.board));
        let has_tour = reading.as_ref().is_ok_and(|it| it.trials.iter().any(claims_a_tour));
        let (mut verdict, form, used) = match sheet.denial.filter(|_| !has_tour) {
            Some(line) => (assignment.judge_denial(lang), lang.read_denial(line), 1),
            None => {
                let reading = reading?;
                let form = form_name(reading.trials[0].form, lang);
                (assignment.judge_all(&reading, lang), form, reading.lines)
            }
        };
        verdict.notes.insert(0, lang.read_as(form, lang.lines(lines.saturating_sub(used))));
        Ok(verdict)
    });
    judged.unwrap_or_else(|why| Verdict::unreadable(&why, &lang.knight_example(), lang))
}

/// The first faulty tour of a file, or else its first, up to its first illegal jump. It is on the
/// board that it was written for, which may not be the one asked for.
pub fn replay(
    input: &[u8],
    asked: Option<Board>,
    closed: bool,
) -> Result<Replay<Tour>, Unreadable> {
    let mut sheet = Sheet::default();
    tokens::scan(input, &mut sheet)?;
    let mut trials = read(&sheet, asked)?.trials;
    let Trial { tour, fault, board, .. } =
        trials.swap_remove(trials.iter().position(|trial| !trial.is_complete()).unwrap_or(0));
    let path = tour.as_ref().map_or(&[Square::CORNER][..], Tour::path);
    let opening = Tour::new(Problem { board, start: path[0], closed });
    let mut walked = opening.clone();
    let step = |&square| walked.check(square).ok().inspect(|&event| walked.apply(event));
    Ok(Replay { opening, events: path[1..].iter().map_while(step).collect(), fault })
}

/// A program that gives up often prints its last board too. That is no claim of a tour.
fn claims_a_tour(trial: &Trial) -> bool {
    trial.moves + 1 >= trial.board.area() as u64 && trial.moves > 0
}

/// Chooses between chess notation, pairs and grids by the shape of most of the data.
fn read(sheet: &Sheet, asked: Option<Board>) -> Result<Reading, Unreadable> {
    let table = &sheet.plain;
    let is_data =
        |record: &&records::Record| record.setting < Setting::Start || record.numbers.len() > 4;
    let rows = || table.records.iter().filter(is_data).map(|record| table.of(record));
    let mut numbers_by_width = BTreeMap::new();
    for row in rows().filter(|row| !grids::counts_in_ones(row.iter().copied()) || row.len() == 3) {
        *numbers_by_width.entry(row.len()).or_insert(0) += row.len();
    }
    let commonest = numbers_by_width.into_iter().max_by_key(|&(_, numbers)| numbers);
    let (width, numbers) = commonest.unwrap_or((2, 0));
    if sheet.chess.numbers.len() > numbers {
        return lists::read(&sheet.chess, 2, true, asked);
    }
    // A grid's numbers all differ, while coordinates come again and again.
    let sample = rows().filter(|row| row.len() == width).take(width).flatten();
    let sample: Vec<_> = sample.filter(|&&number| number != 0 && number != NEGATIVE).collect();
    let differ = 2 * sample.iter().collect::<HashSet<_>>().len() > sample.len();
    let goes_on = |(a, b): &(&[u32], &[u32])| a.len() == 4 && b.starts_with(&a[2..]);
    let is_list_of_jumps = 8 * rows().zip(rows().skip(1)).filter(goes_on).count() > numbers;
    let is_numbered_list =
        width <= 5 && lists::counter_column(table, width).is_some() && (width == 3 || !differ);
    match width {
        1 if asked.is_some_and(|board| board.area() == 1) => grids::read(table, 1, asked),
        1 => Err(Unreadable::NoMoves),
        _ if width == 2 || is_numbered_list || is_list_of_jumps => {
            lists::read(table, width, false, asked)
        }
        _ if numbers > width && (differ || width % 2 == 1) => grids::read(table, width, asked),
        _ if differ && width > 8 => Err(Unreadable::NoMoves),
        _ => lists::read(table, width, false, asked),
    }
}

fn form_name(form: Form, lang: Lang) -> String {
    match form {
        Form::Grid { first } => lang.read_grid(first),
        Form::Pairs { first, column_first: false } => lang.read_pairs(first),
        Form::Pairs { first, column_first: true } => lang.read_pairs_turned(first),
        Form::Chess => lang.read_chess(),
    }
}

impl Assignment {
    fn judge_all(self, reading: &Reading, lang: Lang) -> Verdict {
        let mut tours: Vec<_> =
            reading.trials.iter().map(|trial| self.judge(trial, lang)).collect();
        let worst = (0..tours.len()).rev().max_by_key(|&index| tours[index].grade).unwrap_or(0);
        let mut verdict = match tours.len() {
            1 => tours.remove(0),
            all => {
                let solved = tours.iter().filter(|tour| tour.grade.is_solved()).count();
                let closed =
                    tours.iter().map(|tour| tour.closed).reduce(|a, b| Some(a? && b?)).flatten();
                let sentence = lang.verdict_several(all, solved);
                Verdict { sentence, closed, tours: tours.clone(), ..tours.swap_remove(worst) }
            }
        };
        if let Some(rival) = &reading.rival {
            let other = self.judge(rival, lang).sentence;
            verdict.notes.push(lang.rival_form(form_name(rival.form, lang), other));
        }
        verdict
    }

    fn judge(self, trial: &Trial, lang: Lang) -> Verdict {
        let (moves, board) = (trial.moves, trial.board);
        let mut verdict = match (&trial.fault, &trial.tour) {
            (Some(fault), _) => Verdict::illegal(fault.clone(), moves, lang),
            (None, Some(tour)) if tour.is_full() => {
                let (start, closed) = (tour.problem().start, tour.closes());
                let what = lang.tour_of(Problem { board, start, closed });
                let (grade, sentence) = match self.start.filter(|&asked| asked != start) {
                    _ if board != self.board => {
                        (Grade::Wrong, lang.verdict_other_board(what, self.board))
                    }
                    Some(asked) => (Grade::Wrong, lang.verdict_other_start(what, asked)),
                    None if self.closed && !closed => (Grade::Wrong, lang.verdict_not_closed(what)),
                    None => (Grade::Solved, lang.verdict_tour(what)),
                };
                return Verdict { closed: Some(closed), ..Verdict::new(grade, moves, sentence) };
            }
            (None, _) => {
                let visited = lang.number(trial.visited() as u64);
                let sentence = lang.verdict_unfinished_tour(visited, lang.squares(board.area()));
                Verdict::new(Grade::Unfinished, moves, sentence)
            }
        };
        if board != self.board {
            verdict.notes.push(lang.fits_other_board(board, self.board));
        }
        verdict
    }

    /// "No solution" is right where the theorems agree. A corner works wherever any start does.
    fn judge_denial(self, lang: Lang) -> Verdict {
        let problem = Problem {
            board: self.board,
            start: self.start.unwrap_or(Square::CORNER),
            closed: self.closed,
        };
        if let Some(obstacle) = problem.obstacle() {
            return Verdict::new(
                Grade::Solved,
                0,
                lang.verdict_rightly_none(lang.obstacle(problem, obstacle)),
            );
        }
        let mut verdict =
            Verdict::new(Grade::Wrong, 0, lang.verdict_wrongly_none(lang.tour_of(problem)));
        let fails = |start| Problem { start, ..problem }.obstacle().is_some();
        if let Some(start) =
            self.board.squares().find(|&start| self.start.is_none() && fails(start))
        {
            verdict.notes.push(lang.depends_on_start(start));
        }
        verdict
    }
}
