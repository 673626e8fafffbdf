//! Sorts the blocks of a file into its answers, and the progress that led to them.

use super::Asked;
use super::blocks::Block;
use super::columns::ListColumns;
use super::denials::Denials;
use super::path::Path;
use super::rows::Template;
use super::{Contents, grids, lists};
use crate::movelist::{LineNumber, MOST_MOVES, Unreadable};

/// However short an answer is, holding it costs as much as so many squares.
const LEAST_HELD: usize = 36;

/// The most places of doubtful blocks that are remembered, and the most templates of a log.
const MOST_REMEMBERED: usize = 64;

/// How surely a block is an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    Answer,
    /// It shows a search at work, so it is an answer only if no other follows.
    Log,
    /// It is an answer only if the file has no other.
    Doubtful,
}

/// What is made of a block.
pub(super) struct Reading {
    pub standing: Standing,
    pub paths: Result<Vec<Path>, Unreadable>,
    /// The lines next to the block that hold its first or last square.
    pub lines_taken_in: Vec<LineNumber>,
}

impl Reading {
    pub fn new(standing: Standing, paths: Result<Vec<Path>, Unreadable>) -> Self {
        Self { standing, paths, lines_taken_in: Vec::new() }
    }
}

/// One path of a block, or the reason why it has none.
struct Part {
    line: LineNumber,
    last_line: LineNumber,
    lines_used: u64,
    template: Template,
    is_a_grid: bool,
    /// Whether it comes after boards that were progress.
    follows_progress: bool,
    path: Result<Path, Unreadable>,
}

impl Part {
    fn is(&self, test: fn(&Path) -> bool) -> bool {
        self.path.as_ref().is_ok_and(test)
    }

    /// Whether it is an answer even in the middle of a log.
    fn is_whole(&self) -> bool {
        self.is_a_grid || self.is(Path::is_complete)
    }

    fn size(&self) -> usize {
        self.path.as_ref().map_or(0, Path::visited).max(LEAST_HELD)
    }
}

pub(super) struct Answers {
    asked: Asked,
    pub denials: Denials,
    parts: Vec<Part>,
    /// Everything that shows a search at work, as one part, and the templates of its lines.
    log: Option<Part>,
    log_templates: Vec<Template>,
    /// The largest of the doubtful blocks, and where each of them begins.
    doubtful: Option<Part>,
    unused: Vec<(LineNumber, Template)>,
    lines_taken_in: Vec<LineNumber>,
    /// The squares that the parts hold.
    held: usize,
    progress: u64,
}

impl Answers {
    pub fn new(asked: Asked) -> Self {
        Self {
            asked,
            denials: Denials::new(asked.closed),
            parts: Vec::new(),
            log: None,
            log_templates: Vec::new(),
            doubtful: None,
            unused: Vec::new(),
            lines_taken_in: Vec::new(),
            held: 0,
            progress: 0,
        }
    }

    pub fn add(&mut self, mut block: Block) -> Result<(), Unreadable> {
        // A table with a row for each square gives their turns.
        let has_turns = block.template.width == 3
            && self.asked.board.is_some_and(|board| board.area() == block.rows && board.cols > 1);
        let columns = ListColumns::of(&block).or(has_turns.then(ListColumns::default));
        let first_line = block.line(0);
        let reading = match columns {
            Some(columns) => lists::read(&mut block, columns, self.asked),
            None => grids::read(&mut block, self.asked),
        };
        let is_a_heading =
            first_line < block.line(0) && block.before.is_some_and(|it| it.line == first_line);
        if (reading.standing == Standing::Doubtful || is_a_heading)
            && self.unused.len() < MOST_REMEMBERED
        {
            self.unused.push((first_line, block.template));
        }
        self.add_reading(&block, reading, columns.is_none());
        if self.held > 2 * (MOST_MOVES + 1) {
            Err(Unreadable::TooManyMoves(MOST_MOVES))
        } else {
            Ok(())
        }
    }

    pub fn add_reading(&mut self, block: &Block, reading: Reading, is_a_grid: bool) {
        let Reading { standing, paths, lines_taken_in } = reading;
        if standing != Standing::Doubtful {
            self.lines_taken_in.extend(lines_taken_in);
        }
        let mut lines_used = block.lines_used.count;
        for path in
            paths.map_or_else(|why| vec![Err(why)], |paths| paths.into_iter().map(Ok).collect())
        {
            let part = Part {
                line: path.as_ref().map_or(block.line(0), |path| path.line),
                last_line: block.last_line,
                lines_used: std::mem::take(&mut lines_used),
                template: block.template,
                is_a_grid,
                follows_progress: false,
                path,
            };
            let is_blank = part.is(|path| path.is_unfinished() && path.start.is_none());
            match standing {
                Standing::Answer if !is_blank => self.add_answer(part),
                Standing::Log => self.add_log(part),
                _ if self
                    .doubtful
                    .as_ref()
                    .is_some_and(|largest| largest.lines_used >= part.lines_used) => {}
                _ => self.doubtful = Some(part),
            }
        }
    }

    fn add_answer(&mut self, mut part: Part) {
        if let Some(earlier) = self.parts.pop_if(|earlier| is_progress(earlier, &part)) {
            self.held -= earlier.size();
            self.progress += 1;
            part.follows_progress = true;
        }
        self.held += part.size();
        self.parts.push(part);
    }

    /// Joins a part to the log. It is a search's log if any part of it is.
    fn add_log(&mut self, part: Part) {
        if !self.log_templates.contains(&part.template)
            && self.log_templates.len() < MOST_REMEMBERED
        {
            self.log_templates.push(part.template);
        }
        let Some(log) = &mut self.log else { return self.log = Some(part) };
        log.line = log.line.min(part.line);
        log.last_line = log.last_line.max(part.last_line);
        if [&log.path, &part.path].iter().any(|it| matches!(it, Err(Unreadable::SearchLog(_)))) {
            log.path = Err(Unreadable::SearchLog(log.line));
        }
    }

    pub fn finish(mut self) -> Result<Contents, Unreadable> {
        let mut parts = std::mem::take(&mut self.parts);
        parts.sort_by_key(|part| part.line);
        for part in parts {
            let is_in_the_log = self.log.as_ref().is_some_and(|log| part.line <= log.last_line);
            if !part.is_whole() && (is_in_the_log || self.log_templates.contains(&part.template)) {
                self.add_log(part);
            } else {
                // Blocks of different templates end out of order, so what is progress is asked again.
                self.add_answer(part);
            }
        }
        if let Some(log) = &self.log {
            self.denials.drop_those_like_any_in(log.line..log.last_line);
        }
        let denials = std::mem::take(&mut self.denials.found);
        let abandoned = self.drop_what_was_given_up(denials.iter().map(|denial| denial.line));

        let last_answer =
            self.parts.last().map(|part| part.last_line).max(denials.last().map(|it| it.line));
        let mut ignored_log = None;
        match self.log.take() {
            Some(log) if last_answer > Some(log.line) => ignored_log = Some(log.line),
            Some(log) => self.parts.push(log),
            None if last_answer.is_none() => self.parts.extend(self.doubtful.take()),
            None => {}
        }
        let is_like_an_answer = |&(line, template): &(LineNumber, Template)| {
            let is_like = |part: &Part| {
                (part.template.width, part.template.has_words_within)
                    == (template.width, template.has_words_within)
            };
            self.parts.iter().any(is_like)
                && self.parts[0].line != line
                && !self.lines_taken_in.contains(&line)
        };
        Ok(Contents {
            unused_line: self
                .unused
                .iter()
                .copied()
                .filter(is_like_an_answer)
                .map(|(line, _)| line)
                .min(),
            lines_used: self.parts.iter().map(|part| part.lines_used).sum(),
            paths: self.parts.into_iter().map(|part| part.path).collect::<Result<_, _>>()?,
            abandoned,
            denials,
            progress: self.progress,
            log: ignored_log,
        })
    }

    /// What a program had got to when it said that there is no tour is no answer. Returns the first such path.
    fn drop_what_was_given_up(
        &mut self,
        denials: impl Iterator<Item = LineNumber>,
    ) -> Option<Path> {
        let has_a_tour = self.parts.iter().any(|part| !part.is(Path::is_unfinished));
        let mut dropped = Vec::new();
        for line in denials {
            let mut end = if has_a_tour {
                self.parts.partition_point(|it| it.line < line)
            } else {
                self.parts.len()
            };
            while end > 0 && self.parts[end - 1].is(Path::is_unfinished) {
                end -= 1;
                dropped.push(self.parts.remove(end));
            }
        }
        self.progress += dropped.len() as u64;
        dropped.into_iter().next()?.path.ok()
    }
}

/// A board that the next one goes on from is progress, and so are those of a search that is printed now and then.
/// So is a list of the squares that a tour jumps to, which lacks only its start, before the tour itself.
fn is_progress(earlier: &Part, later: &Part) -> bool {
    let (Ok(one), Ok(next)) = (&earlier.path, &later.path) else { return false };
    let is_same_search =
        one.start == next.start && (earlier.follows_progress || next.is_unfinished());
    let leads_on = if earlier.is_a_grid == later.is_a_grid {
        one.leads_to(next) || is_same_search
    } else {
        next.is_complete() && next.jumps.get(1..) == Some(&one.jumps)
    };
    earlier.line < later.line && one.is_unfinished() && one.board == next.board && leads_on
}
