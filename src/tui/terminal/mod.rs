//! The TUI's contact with the world: the terminal, input, signals, and the loop that waits on them.

mod graphics;
mod guard;
mod input;
mod pacer;
mod screen;
#[cfg(unix)]
mod signals;
mod sixteen;
#[cfg(all(test, unix))]
mod tests;
mod throttle;

use std::io;
use std::time::{Duration, Instant};

use tokio::runtime::Runtime;
use tokio::sync::mpsc::{self, Receiver};

use super::input::Input;
use super::launch::{Graphics, Launch};
use super::shell::{App, Parting, TerminalRequest};
use super::tab::Change;
use crate::playback::FRAME;
use crate::text::{Complaint, Failure};
use crate::worker::Tasks;
use graphics::Protocol;
use guard::Guard;
use pacer::Pacer;
use screen::Screen;

/// Sixel is slow to make and slow to show, so it gets about 30 frames a second.
const SIXEL_FRAME: Duration = Duration::from_millis(32);

/// News that may wait unread before the thread that brings it has to.
const NEWS_BACKLOG: usize = 256;

/// What the threads that listen to the world have to tell.
#[derive(Debug)]
#[cfg_attr(not(unix), expect(dead_code))]
enum News {
    Input(Input),
    Resized,
    /// The process was stopped, or might have been, and runs again.
    Continued,
    Unreadable(io::Error),
    Gone,
}

/// Runs the TUI until it is quit.
pub fn run(launch: Launch) -> Result<Parting, Complaint> {
    #[cfg(unix)]
    signals::hold_back_suspension().map_err(Failure::Terminal)?;
    let runtime = Tasks::runtime().map_err(Failure::Terminal)?;
    let tasks = Tasks::new(runtime.handle().clone());
    let wanted_graphics = launch.graphics;
    let mut app = launch.open(&tasks)?;
    let ended = show(&mut app, wanted_graphics, &runtime, &tasks);
    runtime.shutdown_background();
    ended.map_err(Failure::Terminal)?;
    Ok(app.parting)
}

fn show(
    app: &mut App,
    wanted_graphics: Graphics,
    runtime: &Runtime,
    tasks: &Tasks,
) -> io::Result<()> {
    let (sender, news) = mpsc::channel(NEWS_BACKLOG);
    #[cfg(unix)]
    signals::listen(sender.clone())?;
    let _guard = Guard::take()?;
    let detected = graphics::detect(wanted_graphics, app.look);
    input::listen(detected.typed, sender);
    runtime.block_on(serve(app, tasks, detected.protocol, news))
}

/// Draws only when something has changed, and sets a timer only while something will.
async fn serve(
    app: &mut App,
    tasks: &Tasks,
    protocol: Option<Protocol>,
    mut news: Receiver<News>,
) -> io::Result<()> {
    let mut screen = Screen::new(app, protocol);
    screen.forget(app);
    let mut pacer = Pacer::new();
    let mut woke = Instant::now();
    loop {
        if app.exchange() {
            pacer.note(Change::Any);
        }
        match app.take_request() {
            Some(TerminalRequest::Quit) => return Ok(()),
            #[cfg(unix)]
            Some(TerminalRequest::Suspend) => signals::ask_to_suspend()?,
            _ => {}
        }
        // The position that a quick seek is about to replace is not worth a frame.
        let is_worth_drawing = !app.is_seeking() || app.shows_seek();
        if is_worth_drawing {
            let views_before = app.drawn.views.clone();
            let is_sixel = protocol == Some(Protocol::Sixel) && app.wants_pixels;
            pacer.interval = if is_sixel { SIXEL_FRAME } else { FRAME };
            match pacer.due() {
                Change::None => {}
                Change::Motion => pacer.drew(screen.draw_motion(app, pacer.most_bytes())?),
                Change::Any => pacer.drew(screen.draw(app, pacer.most_bytes())?),
            }
            // A view that has come or gone may need its task started or stopped.
            if app.drawn.views != views_before {
                continue;
            }
        }

        let frame = if is_worth_drawing { pacer.until_frame() } else { None };
        let due = frame.into_iter().chain(app.next_change()).min().map(|wait| woke + wait);
        let mut heard = tokio::select! {
            heard = news.recv() => heard.or(Some(News::Gone)),
            () = tasks.answered() => None,
            () = tokio::time::sleep_until(due.unwrap_or(woke).into()), if due.is_some() => None,
        };
        let elapsed = woke.elapsed();
        woke += elapsed;
        pacer.elapse(elapsed);
        pacer.note(app.elapse(elapsed));
        while let Some(item) = heard {
            match item {
                News::Input(input) => app.handle(input),
                News::Resized => screen.forget(app),
                News::Continued => {
                    #[cfg(unix)]
                    signals::resume()?;
                    screen.forget(app);
                }
                News::Unreadable(error) => return Err(error),
                News::Gone => return Ok(()),
            }
            pacer.note_input();
            heard = news.try_recv().ok();
        }
    }
}
