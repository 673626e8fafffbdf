//! Reading the trace of a search: the squares as they were entered, with or without lines for taking them back.

use std::io::Read;

use super::blocks::{Block, Stray};
use super::denial::Denials;
use super::notation::Notation;
use super::rows::{Fillers, Row, Template, is_a_jump};
use super::verdict::{Fault, Finding, Judged, Note, Offence, Verdict};
use super::{Asked, Assignment, lists};
use crate::movelist::lines::{self, Sink};
use crate::movelist::repeats::Likeness;
use crate::movelist::tokens::{Kind, Record, mixed};
use crate::movelist::{LineNumber, MOST_MOVES, Replay, Unreadable, Whereabouts};
use crate::puzzle::knight::{
    Audit, Board, Breach, Ending, Habit, Logged, MAX_SIDE, Problem, Square, Tour, Trace,
};

/// Enough rows for the first square to have been taken back, on any board that can be searched.
const SAMPLE: usize = (MAX_SIDE * MAX_SIDE) as usize + 64;

/// A trace has few templates. Rows in any more than these are passed over.
const MOST_TEMPLATES: usize = 64;

/// A template of the trace, and the first of its two columns that hold the square.
#[derive(Clone, Copy)]
struct Form {
    template: Template,
    column: usize,
}

#[derive(Clone, Copy)]
struct Forms {
    entry: Form,
    exit: Option<Form>,
    /// Whether an exit names the square that the knight is back on, and not the one that it leaves.
    exit_names_the_return: bool,
}

/// A row of the trace, in as little room as will do.
#[derive(Clone, Copy)]
struct Step {
    pair: [i16; 2],
    line: u32,
}

impl Step {
    fn new(pair: [i32; 2], line: LineNumber) -> Self {
        Self {
            pair: pair.map(|number| number.clamp(i16::MIN.into(), i16::MAX.into()) as i16),
            line: line as u32,
        }
    }
}

struct Reader {
    row: Row,
    sample: Vec<Row>,
    forms: Option<Forms>,
    steps: Vec<Step>,
    is_exit: Vec<bool>,
    entries: usize,
    denials: Denials,
    denial: Option<LineNumber>,
}

pub fn check(input: impl Read, assignment: Assignment) -> Result<Verdict, Unreadable> {
    Ok(judge(input, assignment.into(), false)?.verdict)
}

pub fn replay(input: impl Read, asked: Asked) -> Result<Replay<Tour, Verdict>, Unreadable> {
    judge(input, asked, true)
}

fn judge(
    input: impl Read,
    asked: Asked,
    is_replayed: bool,
) -> Result<Replay<Tour, Verdict>, Unreadable> {
    let mut reader = Reader {
        row: Row::default(),
        sample: Vec::new(),
        forms: None,
        steps: Vec::new(),
        is_exit: Vec::new(),
        entries: 0,
        denials: Denials::new(asked.closed),
        denial: None,
    };
    let extent = lines::scan(input, &mut reader)?;
    reader.study_the_sample()?;
    let lines_passed_over =
        extent.lines.saturating_sub(reader.steps.len() as u64 + u64::from(reader.denial.is_some()));
    let forms = reader.forms.ok_or_else(|| extent.without_moves())?;
    let mut replay = reader.audit(forms, asked, is_replayed)?;
    replay.verdict.notes.insert(0, Note::Read { denial: None, lines_passed_over });
    Ok(replay)
}

impl Reader {
    fn study_the_sample(&mut self) -> Result<(), Unreadable> {
        let sample = std::mem::take(&mut self.sample);
        let Some((forms, start)) = forms_of(&sample) else { return Ok(()) };
        self.forms = Some(forms);
        if let Some(start) = start {
            self.push(start, false)?;
        }
        sample.iter().try_for_each(|row| self.hear(row, forms))
    }

    fn hear(&mut self, row: &Row, forms: Forms) -> Result<(), Unreadable> {
        let is_exit = !row.template.is_like(forms.entry.template);
        let form = if is_exit { forms.exit } else { Some(forms.entry) };
        let Some(Form { column, .. }) = form.filter(|form| row.template.is_like(form.template))
        else {
            return Ok(());
        };
        self.push(Step::new([row.numbers[column], row.numbers[column + 1]], row.line), is_exit)
    }

    fn push(&mut self, step: Step, is_exit: bool) -> Result<(), Unreadable> {
        self.entries += usize::from(!is_exit);
        if self.entries > MOST_MOVES + 1 || self.steps.len() > 2 * MOST_MOVES {
            return Err(Unreadable::TooManyMoves(MOST_MOVES));
        }
        self.steps.push(step);
        self.is_exit.push(is_exit);
        Ok(())
    }

    fn audit(
        &self,
        forms: Forms,
        asked: Asked,
        is_replayed: bool,
    ) -> Result<Replay<Tour, Verdict>, Unreadable> {
        let pairs = self.steps.iter().map(|step| step.pair.map(i32::from));
        let is_chess = forms.entry.template.is_file(forms.entry.column);
        let own = || lists::own_board(pairs.clone(), is_chess).map(|(board, _)| board);
        let board: Board = asked.board.or_else(own).ok_or(Unreadable::TooManyMoves(MOST_MOVES))?;
        let notation = if is_chess {
            Notation::Chess
        } else {
            Notation::of_pairs(pairs.clone().take(SAMPLE), board, asked.start)
        };
        let squares = pairs.map(|pair| notation.square(pair, board));
        let first = squares.clone().next().unwrap_or_default();
        // A program may log only its jumps, and not where it starts.
        let unlogged = asked.start.filter(|start| start.jump_to(first).is_some());
        let skipped = usize::from(unlogged.is_none());
        let line_of =
            |step: usize| self.steps[(step + skipped).min(self.steps.len() - 1)].line.into();
        let judged =
            |finding| Judged { finding, moves: (self.entries - skipped) as u64, board, notation };
        let verdict = |finding| Verdict {
            worst: judged(finding),
            all: Vec::new(),
            diagnosis: None,
            notes: Vec::new(),
        };
        let problem = Problem { board, start: unlogged.unwrap_or(first), closed: asked.closed };
        if !board.contains(problem.start) {
            let at = Whereabouts { number: 0, line: self.steps[0].line.into() };
            let verdict = verdict(Finding::Illegal(Fault {
                at,
                from: None,
                offence: Offence::OffBoard(first),
            }));
            return Ok(Replay {
                opening: Tour::new(Problem { start: Square::CORNER, ..problem }),
                events: Vec::new(),
                verdict,
            });
        }

        let logged =
            |(square, &is_exit): (Square, &bool)| match (is_exit, forms.exit_names_the_return) {
                (false, _) => Logged::Enters(square),
                (true, false) => Logged::Leaves(square),
                (true, true) => Logged::ReturnsTo(square),
            };
        let steps = squares.zip(&self.is_exit).map(logged).skip(skipped);
        let is_denied = self.denial > self.steps.last().map(|last| last.line.into());
        let trace =
            Trace { problem, steps, has_exits: forms.exit.is_some(), is_denied, is_replayed };
        let Audit { habit, ending, lapse, path, undone, events } = trace.audit();
        let assignment = Assignment { board, start: asked.start, closed: asked.closed };
        let knight = path[path.len() - 1];
        let placed = undone + path.len() as u64 - 1;
        let mut verdict = verdict(match ending {
            Ending::Tour => assignment
                .finding_on(Problem { closed: knight.jump_to(problem.start).is_some(), ..problem }),
            Ending::GivesUp => assignment.finding_on_denial(asked.start.unwrap_or(problem.start)),
            Ending::Interrupted => Finding::Interrupted,
            Ending::Illegal { step, square, breach } => {
                let offence = match breach {
                    Breach::OffBoard => Offence::OffBoard(square),
                    Breach::NotAJump { .. } => Offence::NotAJump(square),
                    Breach::Visited { .. } => Offence::Visited(square),
                };
                Finding::Illegal(Fault {
                    at: Whereabouts { number: placed + 1, line: line_of(step) },
                    from: Some(knight),
                    offence,
                })
            }
        });
        match habit {
            Habit::TriesAll | Habit::Prunes => {
                verdict.notes.push(Note::Sound { prunes: habit == Habit::Prunes, placed, undone })
            }
            Habit::NeverUnmarks | Habit::LacksJump(_) => verdict.diagnosis = Some(habit),
            Habit::Unknown => {
                verdict.notes.extend(lapse.map(|lapse| Note::Unsound {
                    line: line_of(lapse.step),
                    left: lapse.left,
                    untried: lapse.untried,
                }));
            }
        }
        Ok(Replay { opening: Tour::new(problem), events, verdict })
    }
}

/// The templates of entries and of exits, and the start if that is on a line of its own kind.
fn forms_of(sample: &[Row]) -> Option<(Forms, Option<Step>)> {
    let mut blocks: Vec<Block> = Vec::new();
    for (index, row) in sample.iter().enumerate() {
        match blocks.iter().position(|block| block.template.is_like(row.template)) {
            Some(known) => blocks[known].append(row),
            None if blocks.len() < MOST_TEMPLATES => blocks.push(Block::new(
                row,
                index.checked_sub(1).map(|last| Stray::of(&sample[last])),
                None,
            )),
            None => {}
        }
    }
    let lists = || blocks.iter().filter_map(|block| Some((block, block.list_columns_anyhow()?)));
    let begins_with_a_jump = |block: &Block, column| {
        block.rows > 1 && is_a_jump(block.pair(0, column), block.pair(1, column))
    };
    let most_rows = lists().map(|(block, _)| block.rows).max()?;
    let large = lists().filter(|(block, _)| 4 * block.rows >= most_rows);
    let (entries, columns) = large.min_by_key(|&(block, columns)| {
        (!begins_with_a_jump(block, columns.square), block.rows == 1 && block.template.has_words)
    })?;

    // The first exit names the square entered last, or the one before it.
    let exit_of = |(block, _): (&Block, _)| {
        let entered =
            (0..entries.kept()).take_while(|&row| entries.line(row) < block.line(0)).count();
        let comes_in_runs =
            sample.windows(2).any(|two| two.iter().all(|row| row.template.is_like(block.template)));
        let found = [1, 2].into_iter().find_map(|back| {
            let named = entries.pair(entered.checked_sub(back)?, columns.square);
            let column =
                (0..block.template.width - 1).rfind(|&column| block.pair(0, column) == named)?;
            Some((Form { template: block.template, column }, back == 2))
        });
        // A line for each dead end is not one for each square taken back.
        let is_complete = comes_in_runs || !has_a_leap(sample, entries.template, columns.square);
        found
            .filter(|_| is_complete && !block.template.is_like(entries.template))
            .map(|found| (block.rows, found))
    };
    let exit = lists().filter_map(exit_of).max_by_key(|&(rows, _)| rows).map(|(_, found)| found);
    let forms = Forms {
        entry: Form { template: entries.template, column: columns.square },
        exit: exit.map(|(form, _)| form),
        exit_names_the_return: exit.is_some_and(|(_, returns)| returns),
    };
    let first = entries.pair(0, columns.square);
    let origin = columns.origin.map(|column| Step::new(entries.pair(0, column), entries.line(0)));
    let title = entries
        .before
        .filter(|stray| !stray.template.has_words_within && is_a_jump(stray.tail(), first));
    Some((forms, origin.or(title.map(|stray| Step::new(stray.tail(), stray.line)))))
}

/// Whether an entry is a jump from neither of the two before it, so that more than one square was taken back.
fn has_a_leap(sample: &[Row], template: Template, column: usize) -> bool {
    let pairs: Vec<[i32; 2]> = sample
        .iter()
        .filter(|row| row.template.is_like(template))
        .map(|row| [row.numbers[column], row.numbers[column + 1]])
        .collect();
    let leaps = pairs
        .windows(4)
        .filter(|four| four[..3].iter().all(|&earlier| !is_a_jump(earlier, four[3])));
    leaps.count() > 1
}

impl Sink for Reader {
    fn likeness(&self) -> Likeness {
        Likeness::Squares
    }

    fn take(&mut self, record: Record) -> Result<(), Unreadable> {
        let mut row = std::mem::take(&mut self.row);
        row.numbers.clear();
        row.extend(record, Fillers::Never);
        // Here a word or a sign is all that tells an exit from an entry.
        let before =
            record.tokens.iter().take_while(|token| !token.is_atom() && !token.opens()).last();
        let sign = before.filter(|token| token.is_mark("+-<>") || token.is_arrow());
        let sign =
            sign.map_or(0, |token| token.value + i64::from(token.kind == Kind::BackArrow) + 1);
        row.template.key = mixed(mixed(row.template.key, record.wording()), sign);
        if record.tokens.iter().any(|token| token.kind == Kind::Word) && self.denials.is_one(record)
        {
            self.denial = Some(record.line());
        } else if row.numbers.len() >= 2 {
            match self.forms {
                Some(forms) => self.hear(&row, forms)?,
                None => self.sample.push(row.clone()),
            }
        }
        self.row = row;
        if self.sample.len() == SAMPLE { self.study_the_sample() } else { Ok(()) }
    }
}
