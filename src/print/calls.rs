//! Hanoi's moves as text, fast: alone, or under their calls.

use std::collections::HashMap;
use std::io::{self, Write};
use std::rc::Rc;

use super::progress::ProgressLine;
use crate::puzzle::Step;
use crate::puzzle::hanoi::{Part, Plan, Tower};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Detail {
    Moves,
    /// The calls are printed too, with what each does indented under it.
    Trace,
}

impl Detail {
    /// Calls of up to this many moves are written once and then copied. Two such blocks fill a pipe.
    fn moves_in_a_block(self) -> Step {
        match self {
            Self::Moves => 1 << 12,
            Self::Trace => 1 << 9,
        }
    }

    /// The depth at which the parts of a call are printed.
    fn deeper(self, depth: usize) -> usize {
        depth + usize::from(self == Self::Trace)
    }

    fn line(self, part: Part, depth: usize) -> String {
        let indent = "  ".repeat(depth);
        match part {
            Part::Move(made) => format!("{indent}{made}\n"),
            Part::Call(_) if self == Self::Moves => String::new(),
            Part::Call(Tower { discs, from, to, spares, .. }) => {
                let spares: String = spares.iter().map(|peg| format!(", {peg}")).collect();
                format!("{indent}hanoi({discs}, {from}, {to}{spares})\n")
            }
        }
    }
}

/// Writes a plan until this many moves are made.
pub(super) fn write(
    out: &mut impl Write,
    plan: &Plan,
    moves: Step,
    detail: Detail,
    progress: ProgressLine,
) -> io::Result<()> {
    Writer { out, detail, moves, done: 0, blocks: HashMap::new(), progress }.write(plan.legs(), 0)
}

struct Writer<'a, W> {
    out: &'a mut W,
    detail: Detail,
    moves: Step,
    done: Step,
    /// The same few small calls come round again and again, so the text of each is kept.
    blocks: HashMap<(Tower, usize), Rc<str>>,
    progress: ProgressLine,
}

impl<W: Write> Writer<'_, W> {
    /// All the text of a small call.
    fn block(&mut self, call: Tower, depth: usize) -> Rc<str> {
        if let Some(known) = self.blocks.get(&(call, depth)) {
            return Rc::clone(known);
        }
        let mut text = self.detail.line(Part::Call(call), depth);
        let inside = self.detail.deeper(depth);
        for part in call.parts() {
            match part {
                Part::Call(inner) => text += &self.block(inner, inside),
                Part::Move(_) => text += &self.detail.line(part, inside),
            }
        }
        Rc::clone(self.blocks.entry((call, depth)).or_insert(text.into()))
    }
    fn write(&mut self, parts: &[Part], depth: usize) -> io::Result<()> {
        let detail = self.detail;
        for &part in parts {
            let left = self.moves - self.done;
            match part {
                _ if left == 0 => break,
                Part::Call(call) if call.moves() <= detail.moves_in_a_block().min(left) => {
                    let block = self.block(call, depth);
                    self.out.write_all(block.as_bytes())?;
                    self.done += call.moves();
                    self.progress.show(|lang| {
                        lang.move_counter(lang.number(self.done), lang.number(self.moves))
                    });
                }
                Part::Call(call) => {
                    self.out.write_all(detail.line(part, depth).as_bytes())?;
                    self.write(&call.parts(), detail.deeper(depth))?;
                }
                Part::Move(_) => {
                    self.out.write_all(detail.line(part, depth).as_bytes())?;
                    self.done += 1;
                }
            }
        }
        Ok(())
    }
}
