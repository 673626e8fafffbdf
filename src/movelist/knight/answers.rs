//! Which of a file's blocks are its answers, and the verdict on them.

use super::blocks::Block;
use super::claim::Claim;
use super::notation::Notation;
use super::verdict::{Finding, Judged, Note, Verdict};
use super::{Asked, Assignment, Standing, grids, lists};
use crate::movelist::{LineNumber, MOST_MOVES, Unreadable};
use crate::puzzle::knight::{Board, Problem, Square};

/// More "no solution"s than this add nothing to a verdict.
const MOST_DENIALS: usize = 1 << 12;

/// However short an answer is, holding it costs as much as so many squares.
const LEAST_HELD: usize = 12;

/// A line that says there is no tour.
#[derive(Clone, Copy, Debug)]
pub(super) struct Denial {
    pub line: LineNumber,
    /// The square that it names, or that the title above it does.
    pub start: Option<[i32; 2]>,
}

/// What a block was found to be.
struct Part {
    standing: Standing,
    line: LineNumber,
    /// How many lines it takes.
    lines: u64,
    is_a_grid: bool,
    /// Whether it comes after boards that were progress.
    follows_progress: bool,
    claim: Result<Claim, Unreadable>,
}

impl Part {
    fn is_unfinished(&self) -> bool {
        self.claim.as_ref().is_ok_and(Claim::is_unfinished)
    }
}

pub(super) struct Answers {
    asked: Asked,
    parts: Vec<Part>,
    /// The largest of the blocks that are used only if there is nothing else.
    doubtful: Option<Part>,
    denials: Vec<Denial>,
    /// The squares that the parts hold.
    held: usize,
    progress: u64,
}

impl Answers {
    pub fn new(asked: Asked) -> Self {
        Self { asked, parts: Vec::new(), doubtful: None, denials: Vec::new(), held: 0, progress: 0 }
    }

    pub fn deny(&mut self, denial: Denial) {
        // What a program had got to when it gave up is no answer.
        self.drop_the_last(|part| part.standing == Standing::Log || part.is_unfinished());
        if self.denials.len() < MOST_DENIALS {
            self.denials.push(denial);
        }
    }

    pub fn add(&mut self, mut block: Block) -> Result<(), Unreadable> {
        let columns = block.list_columns();
        let is_turns = block.template.width == 3
            && self.asked.board.is_some_and(|board| board.area() == block.rows && board.cols > 1);
        let (standing, claims) = match columns.or_else(|| is_turns.then(Default::default)) {
            Some(columns) => lists::read(&mut block, columns, self.asked),
            None => grids::read(&block, self.asked),
        };
        let claims =
            claims.map_or_else(|why| vec![Err(why)], |claims| claims.into_iter().map(Ok).collect());
        let mut lines = block.lines_used.count;
        for claim in claims {
            let line = claim.as_ref().map_or(block.line(0), |claim| claim.line);
            let is_a_grid = columns.is_none() && !is_turns;
            self.add_part(Part {
                standing,
                line,
                lines: std::mem::take(&mut lines),
                is_a_grid,
                follows_progress: false,
                claim,
            });
        }
        if self.held > 2 * (MOST_MOVES + 1) {
            Err(Unreadable::TooManyMoves(MOST_MOVES))
        } else {
            Ok(())
        }
    }

    fn add_part(&mut self, mut part: Part) {
        let is_blank =
            part.claim.as_ref().is_ok_and(|claim| claim.is_unfinished() && claim.start.is_none());
        if part.standing == Standing::Doubtful || is_blank {
            if self.doubtful.as_ref().is_none_or(|largest| part.lines > largest.lines) {
                self.doubtful = Some(part);
            }
            return;
        }
        if let Some(last) = self.parts.last()
            && is_progress(last, &part)
        {
            self.drop_one();
            part.follows_progress = true;
        }
        self.held += part.claim.as_ref().map_or(0, Claim::visited).max(LEAST_HELD);
        self.parts.push(part);
    }

    fn drop_one(&mut self) {
        let dropped = self.parts.pop().and_then(|part| part.claim.ok());
        self.held -= dropped.map_or(0, |claim| claim.visited()).max(LEAST_HELD);
        self.progress += 1;
    }

    fn drop_the_last(&mut self, is_no_answer: impl Fn(&Part) -> bool) {
        while self.parts.last().is_some_and(&is_no_answer) {
            self.drop_one();
        }
    }

    /// The claims that are answers, in the order of the file, and the lines that they take.
    fn claims(&mut self) -> Result<(Vec<Claim>, u64), Unreadable> {
        // Blocks of different templates end out of order, so what is progress is asked again.
        let mut parts = std::mem::take(&mut self.parts);
        parts.sort_by_key(|part| part.line);
        let last_answer = parts
            .iter()
            .rfind(|part| part.is_a_grid || part.claim.as_ref().is_ok_and(Claim::is_complete))
            .map(|part| part.line);
        for part in parts {
            if part.standing == Standing::Log && last_answer.is_some_and(|line| line > part.line) {
                self.progress += 1;
            } else {
                self.add_part(part);
            }
        }
        let has_a_tour = self.parts.iter().any(|part| !part.is_unfinished());
        if !self.denials.is_empty() && !has_a_tour {
            self.drop_the_last(|_| true);
        } else if self.parts.is_empty() {
            self.parts.extend(self.doubtful.take());
        }
        let lines = self.parts.iter().map(|part| part.lines).sum();
        Ok((self.parts.drain(..).map(|part| part.claim).collect::<Result<_, _>>()?, lines))
    }

    /// The first faulty tour, or else the first; of the size asked for, if there is one.
    pub fn into_claim(mut self) -> Result<Option<Claim>, Unreadable> {
        self.denials.clear();
        let is_asked =
            |claim: &Claim, asked: Option<Board>| asked.is_none_or(|board| board == claim.board);
        let asked = self.asked.board;
        Ok(self
            .claims()?
            .0
            .into_iter()
            .min_by_key(|claim| (claim.is_complete(), !is_asked(claim, asked))))
    }

    /// `None` if there is no answer at all.
    pub fn verdict(
        mut self,
        assignment: Assignment,
        lines: u64,
    ) -> Result<Option<Verdict>, Unreadable> {
        let (mut claims, lines_used) = self.claims()?;
        let mut notes = Vec::new();
        let is_of_other_size =
            |claim: &Claim| claim.is_complete() && claim.board != assignment.board;
        let other_sizes = claims.iter().filter(|claim| is_of_other_size(claim)).count();
        let is_among_tours = claims.len() > other_sizes;
        let denials = self
            .denials
            .iter()
            .map(|denial| (denial.line, assignment.judge_denial(denial, is_among_tours)));
        // Among tours of other sizes, "no solution" may be said of any size.
        let denials: Vec<_> =
            denials.filter(|(_, judged)| other_sizes == 0 || judged.grade().is_solved()).collect();
        if other_sizes > 0 && (is_among_tours || !denials.is_empty()) {
            claims.retain(|claim| !is_of_other_size(claim));
            notes.push(Note::SetAside(other_sizes));
        }
        let denial = denials.first().map(|&(line, _)| line).filter(|_| claims.is_empty());
        let lines_passed_over = lines.saturating_sub(lines_used + denials.len() as u64);
        let mut all: Vec<_> =
            claims.iter().map(|claim| (claim.line, claim.judged(assignment))).collect();
        all.extend(denials.into_iter().take(if denial.is_some() { 1 } else { MOST_DENIALS }));
        all.sort_by_key(|&(line, _)| line);
        let mut all: Vec<Judged> = all.into_iter().map(|(_, judged)| judged).collect();
        let Some(worst) = all.iter().rev().max_by_key(|judged| judged.grade()).cloned() else {
            return Ok(None);
        };
        if all.len() == 1 {
            all.clear();
        }
        notes.extend((self.progress > 0).then_some(Note::Progress(self.progress)));
        notes.extend(assignment.note_on(&worst, all.is_empty()));
        notes.insert(0, Note::Read { denial, lines_passed_over });
        Ok(Some(Verdict { worst, all, diagnosis: None, notes }))
    }
}

/// A board that the next one goes on from is progress, and so are those of a search that is printed now and then.
fn is_progress(earlier: &Part, later: &Part) -> bool {
    let (Ok(one), Ok(next)) = (&earlier.claim, &later.claim) else { return false };
    let is_same_search =
        one.start == next.start && (earlier.follows_progress || next.is_unfinished());
    earlier.line < later.line
        && earlier.is_a_grid == later.is_a_grid
        && one.is_unfinished()
        && one.board == next.board
        && (one.leads_to(next) || is_same_search)
}

impl Assignment {
    /// Alone, "no solution" speaks of every start, and a corner works wherever any start does. Among tours
    /// it speaks of one start, which may be any that it could mean.
    fn judge_denial(self, denial: &Denial, is_among_tours: bool) -> Judged {
        let meant = |first| {
            denial.start.map(|pair| {
                Notation::Pairs { first, is_column_first: false }.square(pair, self.board)
            })
        };
        let named: Vec<Square> = [meant(1), meant(0)]
            .into_iter()
            .flatten()
            .filter(|&start| self.board.contains(start))
            .collect();
        let start = match self.start {
            Some(start) => Some(start),
            None if !is_among_tours => None,
            None if named.is_empty() => self.start_without_a_tour(self.board.squares()),
            None => self.start_without_a_tour(named.iter().copied()).or(named.first().copied()),
        };
        let finding = self.finding_on_denial(start.unwrap_or(Square::CORNER));
        Judged { finding, moves: 0, board: self.board, notation: Notation::Grid { first: 1 } }
    }

    fn start_without_a_tour(self, mut starts: impl Iterator<Item = Square>) -> Option<Square> {
        starts.find(|&start| {
            Problem { board: self.board, start, closed: self.closed }.obstacle().is_some()
        })
    }

    fn note_on(self, judged: &Judged, is_alone: bool) -> Option<Note> {
        let Board { rows, cols } = self.board;
        match (&judged.finding, judged.notation) {
            (Finding::WronglyNone(_), _) if self.start.is_none() && is_alone => {
                self.start_without_a_tour(self.board.squares()).map(Note::DependsOnStart)
            }
            (Finding::Tour(..), Notation::Pairs { is_column_first: true, .. }) => {
                Some(Note::OrTurned(Board::new(cols, rows)))
            }
            (Finding::Tour(..), _) => None,
            _ if judged.board != self.board => Some(Note::OtherBoard { asked: self.board }),
            _ if judged.moves > self.board.area() as u64 => Some(Note::LikeATrace),
            _ => None,
        }
    }
}
