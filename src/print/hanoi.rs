//! Hanoi in each format.

use std::collections::HashMap;
use std::io::{self, Write};

use serde::Serialize;

use super::Exit;
use super::pictures::Shoot;
use super::progress::Progress;
use super::{Format, Printing, stdout_is_a_file, write_json};
use crate::program::hanoi::program;
use crate::puzzle::Step;
use crate::puzzle::hanoi::{Part, Pegs, Plan, Rules, Tower};
use crate::setup::{HanoiSetup, LimitError, OptionError};
use crate::text::Complaint;
use crate::tui;

/// The most moves that go into a file unasked: 30 GB.
const MOST_MOVES_IN_A_FILE: Step = 1 << 32;

/// Calls of this many discs are written once and then copied. Two fill a pipe.
const DISCS_IN_A_BLOCK: u8 = 12;

/// A trace has some ten times the bytes for each move.
const MOVES_IN_A_TRACED_BLOCK: Step = 1 << 9;

#[derive(Serialize)]
struct Object {
    puzzle: &'static str,
    discs: u8,
    step: String,
    total: String,
    position: String,
    outcome: &'static str,
}

pub fn print(setup: HanoiSetup, printing: Printing) -> Result<Exit, Complaint> {
    if printing.format == Format::Code {
        let tower = setup.rules.plain_recursion(setup.start, setup.goal);
        let program =
            tower.and_then(|tower| program(tower, printing.code)).ok_or(OptionError::NoCode)?;
        return Ok(printing.console.print(&program.source)?);
    }
    let plan = setup.plan();
    let lang = printing.console.lang;
    let total = plan.moves();
    let step = printing.at.map_or(total, |at| at.min(total));
    let is_unasked_list =
        matches!(printing.format, Format::Moves | Format::Trace) && printing.at.is_none();
    if is_unasked_list && total > MOST_MOVES_IN_A_FILE && stdout_is_a_file() {
        return Err(LimitError::TooManyMovesForAFile(total).into());
    }
    let position = plan.position_after(step);
    let summary = if step == total {
        lang.total_moves(lang.number(total))
    } else {
        lang.stopped_at_move(lang.number(step), lang.number(total))
    };
    let object = Object {
        puzzle: "hanoi",
        discs: position.discs(),
        step: step.to_string(),
        total: total.to_string(),
        position: position.to_string(),
        outcome: if step == total { "solved" } else { "running" },
    };
    let shoot = || Shoot::new(tui::hanoi::subject(setup, None), printing);
    let shoot = printing.format.is_a_picture().then(shoot).transpose()?;
    printing.deliver(
        |out| match printing.format {
            Format::Moves => write_moves(out, &plan, step, Progress::while_writing(printing)),
            Format::Trace => {
                Tracer::new(out, step, Progress::while_writing(printing)).write(plan.legs(), 0)
            }
            Format::Board | Format::Code => write_pegs(out, setup.rules, &position),
            Format::Json => write_json(out, &object),
            Format::Svg | Format::Png | Format::Gif => {
                shoot.map_or(Ok(()), |mut shoot| shoot.write(out))
            }
        },
        &summary,
    )?;
    Ok(Exit::Done)
}

/// The same few calls come round again and again, so the text of each is kept.
fn write_moves(
    out: &mut impl Write,
    plan: &Plan,
    moves: Step,
    mut progress: Progress,
) -> io::Result<()> {
    let mut blocks: HashMap<Tower, String> = HashMap::new();
    let mut done = 0;
    while done < moves
        && let Some(next) = plan.move_after(done)
    {
        let most_discs = (moves - done + 1).ilog2().min(DISCS_IN_A_BLOCK.into()) as u8;
        if let Some(call) = plan.call_after(done, most_discs) {
            let text = || (1..=call.moves()).map(|n| format!("{}\n", call.nth_move(n))).collect();
            out.write_all(blocks.entry(call).or_insert_with(text).as_bytes())?;
            done += call.moves();
        } else {
            writeln!(out, "{next}")?;
            done += 1;
        }
        progress.show(|lang| lang.move_counter(lang.number(done), lang.number(moves)));
    }
    Ok(())
}

/// Writes each call, and under it what it does, until so many moves are made.
struct Tracer<'a, W> {
    out: &'a mut W,
    moves: Step,
    done: Step,
    /// The text of each small call, at each depth that it has come at.
    blocks: HashMap<(Tower, usize), Vec<u8>>,
    progress: Progress,
}

impl<'a, W: Write> Tracer<'a, W> {
    fn new(out: &'a mut W, moves: Step, progress: Progress) -> Self {
        Self { out, moves, done: 0, blocks: HashMap::new(), progress }
    }

    fn write(&mut self, parts: &[Part], depth: usize) -> io::Result<()> {
        for &part in parts.iter().filter(|part| part.moves() > 0) {
            match part {
                _ if self.done == self.moves => break,
                Part::Call(call)
                    if call.moves() <= MOVES_IN_A_TRACED_BLOCK.min(self.moves - self.done) =>
                {
                    let block = self
                        .blocks
                        .entry((call, depth))
                        .or_insert_with(|| whole_trace(part, depth).into_bytes());
                    self.out.write_all(block)?;
                    self.done += call.moves();
                    self.progress.show(|lang| {
                        lang.move_counter(lang.number(self.done), lang.number(self.moves))
                    });
                }
                Part::Call(call) => {
                    self.out.write_all(trace_line(part, depth).as_bytes())?;
                    self.write(&call.parts(), depth + 1)?;
                }
                Part::Move(_) => {
                    self.out.write_all(trace_line(part, depth).as_bytes())?;
                    self.done += 1;
                }
            }
        }
        Ok(())
    }
}

fn trace_line(part: Part, depth: usize) -> String {
    let indent = "  ".repeat(depth);
    match part {
        Part::Move(made) => format!("{indent}{made}\n"),
        Part::Call(call) => {
            format!("{indent}hanoi({}, {}, {}, {})\n", call.discs, call.from, call.to, call.spare())
        }
    }
}

fn whole_trace(part: Part, depth: usize) -> String {
    let parts = if let Part::Call(call) = part { call.parts() } else { Vec::new() };
    parts
        .into_iter()
        .fold(trace_line(part, depth), |text, inner| text + &whole_trace(inner, depth + 1))
}

fn write_pegs(out: &mut impl Write, rules: Rules, position: &Pegs) -> io::Result<()> {
    rules.pegs().iter().try_for_each(|&peg| {
        let discs: String = position.stack(peg).map(|disc| format!(" {disc}")).collect();
        writeln!(out, "{peg}:{discs}")
    })
}
