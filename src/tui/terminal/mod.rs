//! The TUI's contact with the world: the terminal, input, signals, and the loop that waits on them.

mod guard;
mod input;
mod pacer;
mod screen;
#[cfg(unix)]
mod signals;
mod sixteen;
#[cfg(all(test, unix))]
mod tests;

use std::io;
use std::time::Instant;

use tokio::sync::mpsc::{self, Receiver};

use super::input::Input;
use super::launch::Launch;
use super::shell::{App, TerminalRequest};
use super::tab::Change;
use crate::worker::Tasks;
use guard::Guard;
use pacer::Pacer;
use screen::Screen;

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

/// Runs the TUI until it is quit. Returns the command line that the person asked for, if they did.
pub fn run(launch: Launch) -> io::Result<Option<String>> {
    let (sender, news) = mpsc::channel(NEWS_BACKLOG);
    #[cfg(unix)]
    signals::listen(sender.clone())?;
    let runtime = Tasks::runtime()?;
    let tasks = Tasks::new(runtime.handle().clone());
    let mut app = launch.open(&tasks);
    let guard = Guard::take()?;
    input::listen(sender);
    let ended = runtime.block_on(serve(&mut app, &tasks, news));
    drop(guard);
    runtime.shutdown_background();
    ended.map(|()| app.command)
}

/// Draws only when something has changed, and sets a timer only while something will.
async fn serve(app: &mut App, tasks: &Tasks, mut news: Receiver<News>) -> io::Result<()> {
    let mut screen = Screen::new(app);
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
            match pacer.take_frame() {
                Change::None => {}
                Change::Motion => screen.draw_motion(app)?,
                Change::Any => app.drawn = screen.draw(app)?,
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
                News::Resized => screen.forget(),
                News::Continued => {
                    #[cfg(unix)]
                    signals::resume()?;
                    screen.forget();
                }
                News::Unreadable(error) => return Err(error),
                News::Gone => return Ok(()),
            }
            pacer.note(Change::Any);
            heard = news.try_recv().ok();
        }
    }
}
