//! Hanoi in each format.

use std::collections::HashMap;
use std::io::{self, Write};

use serde::Serialize;

use super::Exit;
use super::pictures::Shoot;
use super::progress::Progress;
use super::{Format, Printing, write_json};
use crate::puzzle::Step;
use crate::puzzle::hanoi::{Pegs, Plan, Rules, Tower};
use crate::setup::{HanoiSetup, LimitError};
use crate::text::Complaint;
use crate::tui;

/// The most moves that go into a file unasked: 30 GB.
const MOST_MOVES_IN_A_FILE: Step = 1 << 32;

/// Calls of this many discs are written once and then copied. Two fill a pipe.
const DISCS_IN_A_BLOCK: u8 = 12;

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
    let plan = setup.plan();
    let lang = printing.console.lang;
    let total = plan.moves();
    let step = printing.at.map_or(total, |at| at.min(total));
    let is_unasked_list = printing.format == Format::Moves && printing.at.is_none();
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
            Format::Board => write_pegs(out, setup.rules, &position),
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

fn write_pegs(out: &mut impl Write, rules: Rules, position: &Pegs) -> io::Result<()> {
    rules.pegs().iter().try_for_each(|&peg| {
        let discs: String = position.stack(peg).map(|disc| format!(" {disc}")).collect();
        writeln!(out, "{peg}:{discs}")
    })
}

fn stdout_is_a_file() -> bool {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
    handle.and_then(|handle| std::fs::File::from(handle).metadata()).is_ok_and(|it| it.is_file())
}
