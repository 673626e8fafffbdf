//! The TUI's contact with the world: the terminal, input, signals, and the loop that waits on them.

mod guard;
mod input;
mod screen;
#[cfg(unix)]
mod signals;
#[cfg(all(test, unix))]
mod tests;

use std::io;
use std::time::Instant;

use tokio::sync::mpsc::{self, Receiver};

use super::input::{Input, Key};
use super::launch::Launch;
use super::shell::{App, TerminalRequest};
use super::tab::Change;
use crate::worker::Tasks;
use guard::Guard;
use screen::Screen;

/// What the threads that listen to the world have to tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), expect(dead_code))]
enum News {
    Input(Input),
    Resized,
    Suspend,
    Continued,
    Gone,
}

/// Runs the TUI until it is quit. Returns the command line that the person asked for, if they did.
pub fn run(launch: Launch) -> io::Result<Option<String>> {
    let runtime = Tasks::runtime()?;
    let tasks = Tasks::new(runtime.handle().clone());
    let mut app = launch.open(&tasks);
    let (sender, news) = mpsc::channel(256);
    #[cfg(unix)]
    signals::listen(sender.clone())?;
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
    let mut change = Change::Any;
    let mut then = Instant::now();
    loop {
        if app.exchange() {
            change = Change::Any;
        }
        match app.take_request() {
            Some(TerminalRequest::Quit) => return Ok(()),
            Some(TerminalRequest::Suspend) => {
                #[cfg(unix)]
                signals::suspend()?;
                screen.forget();
                change = Change::Any;
                then = Instant::now();
            }
            None => {}
        }
        match change {
            // The position that a quick seek is about to replace is not worth a frame.
            _ if app.is_seeking() && !app.shows_seek() => {}
            Change::None => {}
            Change::Motion => {
                screen.draw_motion(app)?;
                change = Change::None;
            }
            Change::Any => {
                let views_before = app.drawn.views.clone();
                app.drawn = screen.draw(app)?;
                change = Change::None;
                // A view that has come or gone may need its task started or stopped.
                if app.drawn.views != views_before {
                    continue;
                }
            }
        }

        let due = app.next_change().map(|wait| then + wait);
        let mut heard = tokio::select! {
            heard = news.recv() => heard.or(Some(News::Gone)),
            () = tasks.answered() => None,
            () = tokio::time::sleep_until(due.unwrap_or(then).into()), if due.is_some() => None,
        };
        let now = Instant::now();
        change = change.max(app.elapse(now - std::mem::replace(&mut then, now)));
        while let Some(item) = heard {
            match item {
                News::Input(input) => app.handle(input),
                News::Suspend => app.handle(Input::Key(Key::Suspend)),
                News::Resized => screen.forget(),
                News::Continued => {
                    #[cfg(unix)]
                    signals::resume()?;
                    screen.forget();
                }
                News::Gone => return Ok(()),
            }
            heard = news.try_recv().ok();
            change = Change::Any;
        }
    }
}
