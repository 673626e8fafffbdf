//! One process and its children, under limits. Its streams are files, so nothing can wait on a pipe.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use signal_hook::consts::{SIGINT, SIGTERM};

use super::program::{Limits, MOST_OUTPUT, ProcessEnd};

/// A process is looked at soon after it starts, since most end at once, and later at this interval.
const LONGEST_WAIT: Duration = Duration::from_millis(10);

/// The time that a process gets to save its output, once it has been asked to end.
#[cfg(unix)]
const TIME_TO_END: Duration = Duration::from_millis(300);

/// How long we wait for the processes to be gone, when we are ending ourselves.
const TIME_TO_CLEAN_UP: Duration = Duration::from_secs(3);

/// The signal that has asked us to end, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static IS_QUITTING: AtomicBool = AtomicBool::new(false);
static FOLDERS: AtomicUsize = AtomicUsize::new(0);

fn is_stopping() -> bool {
    IS_QUITTING.load(Ordering::SeqCst) || SIGNAL.load(Ordering::SeqCst) != 0
}

/// Ends every program that is running on another thread, and waits until its folder is gone.
pub fn stop_all() {
    IS_QUITTING.store(true, Ordering::SeqCst);
    let deadline = Instant::now() + TIME_TO_CLEAN_UP;
    while FOLDERS.load(Ordering::SeqCst) > 0 && Instant::now() < deadline {
        std::thread::sleep(LONGEST_WAIT);
    }
}

/// While this lives, Ctrl-C ends the programs first. When it is dropped, a signal that has come has its usual effect.
pub struct Interruptions(());

impl Interruptions {
    pub fn put_off() -> io::Result<Self> {
        #[cfg(unix)]
        let others = [signal_hook::consts::SIGHUP, signal_hook::consts::SIGQUIT];
        #[cfg(not(unix))]
        let others = [];
        for signal in [SIGINT, SIGTERM].into_iter().chain(others) {
            signal_hook::flag::register_usize(signal, Arc::clone(&SIGNAL), signal as usize)?;
        }
        Ok(Self(()))
    }
}

impl Drop for Interruptions {
    fn drop(&mut self) {
        if let signal @ 1.. = SIGNAL.load(Ordering::SeqCst) {
            let _ = signal_hook::low_level::emulate_default_handler(signal as i32);
        }
    }
}

/// A fresh temporary folder, which goes when this is dropped.
pub(super) struct Folder(Option<tempfile::TempDir>);

impl Folder {
    pub fn new() -> io::Result<Self> {
        FOLDERS.fetch_add(1, Ordering::SeqCst);
        let mut folder = Self(None);
        if is_stopping() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        folder.0 = Some(tempfile::Builder::new().prefix("knightower-").tempdir()?);
        Ok(folder)
    }

    pub fn path(&self) -> &Path {
        self.0.as_ref().map_or(Path::new(""), tempfile::TempDir::path)
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        drop(self.0.take());
        FOLDERS.fetch_sub(1, Ordering::SeqCst);
    }
}

/// The first of some programs that is on the PATH.
pub(super) fn find(names: &[&str]) -> Option<PathBuf> {
    names.iter().find_map(|name| std::path::absolute(which::which(name).ok()?).ok())
}

/// Runs a command until it ends or reaches a limit. Either way, none of its children is left.
pub(super) fn run(command: Command, limits: &Limits) -> io::Result<ProcessEnd> {
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    let mut child = command.spawn()?;
    limit_memory(child.id(), limits.memory);
    let ending = watch(&mut *child, limits);
    #[cfg(unix)]
    if matches!(ending, Ok(ProcessEnd::TimedOut | ProcessEnd::TooMuchOutput))
        && child.signal(SIGTERM).is_ok()
    {
        watch(&mut *child, &Limits { time: TIME_TO_END, ..Limits::default() }).ok();
    }
    // This fails only if they have all ended already.
    let _ = child.start_kill();
    child.wait()?;
    ending
}

fn watch(child: &mut dyn ChildWrapper, limits: &Limits) -> io::Result<ProcessEnd> {
    let began = Instant::now();
    let mut deadline = began + limits.time;
    let mut extension = limits.extension.as_ref();
    loop {
        let has_ended = child.try_wait()?;
        let output: u64 =
            limits.outputs.iter().filter_map(|path| path.metadata().ok()).map(|it| it.len()).sum();
        if let Some((_, time)) = extension.take_if(|(sign, _)| sign.exists()) {
            deadline = Instant::now() + *time;
        }
        match has_ended {
            _ if is_stopping() => return Err(io::ErrorKind::Interrupted.into()),
            _ if output > MOST_OUTPUT => return Ok(ProcessEnd::TooMuchOutput),
            Some(status) => return Ok(ending_of(status)),
            None if Instant::now() > deadline => return Ok(ProcessEnd::TimedOut),
            None => {
                std::thread::sleep((began.elapsed() / 16).clamp(LONGEST_WAIT / 16, LONGEST_WAIT))
            }
        }
    }
}

#[cfg(unix)]
fn ending_of(status: ExitStatus) -> ProcessEnd {
    use std::os::unix::process::ExitStatusExt;
    let name = |signal| {
        signal_hook::low_level::signal_name(signal).map_or(signal.to_string(), String::from)
    };
    status.signal().map_or(ProcessEnd::Exited { is_a_success: status.success() }, |it| {
        ProcessEnd::Killed(name(it))
    })
}

/// Windows has no signals, and gives the same faults exit codes from 0xC0000000.
#[cfg(not(unix))]
fn ending_of(status: ExitStatus) -> ProcessEnd {
    match status.code().map(|code| code as u32) {
        Some(code @ 0xC000_0000..0xC100_0000) => ProcessEnd::Killed(format!("{code:#X}")),
        _ => ProcessEnd::Exited { is_a_success: status.success() },
    }
}

#[cfg(target_os = "linux")]
fn limit_memory(process: u32, bytes: Option<u64>) {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    // Each fails only if the process has ended, or has a lower limit already.
    let process = Pid::from_raw(process as i32);
    let _ = prlimit(process, Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
    if bytes.is_some() {
        let _ = prlimit(process, Resource::As, Rlimit { current: bytes, maximum: bytes });
    }
}

#[cfg(not(target_os = "linux"))]
fn limit_memory(_process: u32, _bytes: Option<u64>) {}
