//! A program in a folder of its own: compiling it, and running it.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::crash::{self, Crash};
use super::language::{Family, Tool};
use super::process::{self, Folder};
use super::record::CallLog;
use super::source::{SourceFile, SourceLine};
use super::{EarlyEnd, ProgramInput, Refusal, RunSettings};

/// The most output that a program may write, in bytes.
pub const MOST_OUTPUT: u64 = 256_000_000;
pub const MOST_MEMORY: u64 = 1 << 30;

pub const MOST_CALLS_RECORDED: u32 = 1_000_000;

const TIME_TO_COMPILE: Duration = Duration::from_secs(60);

/// Recording may take this many times the timeout, on top of the timeout itself.
const TIMEOUTS_TO_RECORD: u32 = 3;

/// The bytes of standard error that are searched for a crash.
const ERRORS_READ: u64 = 1 << 20;

/// The bytes at the end of the output that are searched for a prompt or a line end.
const LAST_OUTPUT_READ: u64 = 1000;

const TRACER: &str = include_str!("../../assets/tracer.py");
const PRELUDE: &str = include_str!("../../assets/prelude.c");

/// How a process has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum ProcessEnd {
    Exited {
        is_a_success: bool,
    },
    /// It was killed by the signal of this name.
    Killed(String),
    TimedOut,
    TooMuchOutput,
}

#[derive(Default)]
pub(super) struct Limits {
    pub time: Duration,
    /// Once this file exists, the process has this much time left.
    pub extension: Option<(PathBuf, Duration)>,
    pub memory: Option<u64>,
    pub outputs: Vec<PathBuf>,
}

/// Whether a run is recorded line by line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tracing {
    Off,
    /// The program goes on when the record is full.
    ToTheEnd,
    /// The program is ended after this many calls, since only its record is wanted.
    UpTo(u32),
}

pub(super) struct PreparedProgram<'a> {
    pub source: &'a SourceFile,
    settings: &'a RunSettings,
    folder: Folder,
    /// The command that runs it, apart from its arguments.
    command: Vec<PathBuf>,
    runs: std::cell::Cell<u32>,
}

/// What one run has left behind.
pub(super) struct Execution {
    pub input: ProgramInput,
    /// The file that holds what is to be judged, and how much of it is whole lines.
    output: (PathBuf, u64),
    pub trouble: Option<EarlyEnd>,
    pub has_run_out_of_input: bool,
    pub record: Option<CallLog>,
}

impl<'a> PreparedProgram<'a> {
    /// The inner error is that it does not compile.
    pub fn build(
        source: &'a SourceFile,
        settings: &'a RunSettings,
    ) -> Result<Result<Self, EarlyEnd>, Refusal> {
        let language = source.language;
        if settings.call.is_some() && !language.can_be_traced() {
            return Err(Refusal::CallIsForPython);
        }
        let command_of = |tool: &Tool| {
            let path = process::find(tool.names)
                .ok_or(Refusal::ToolMissing { language, tool: tool.names[0] })?;
            Ok::<Vec<PathBuf>, Refusal>(
                [path].into_iter().chain(tool.options.iter().map(Into::into)).collect(),
            )
        };
        let compiler = language.compiler.as_ref().map(command_of).transpose()?;
        let interpreter = language.interpreter.as_ref().map(command_of).transpose()?;
        let folder = Folder::new()?;
        let command = interpreter.unwrap_or_default();
        let mut program = Self { source, settings, folder, command, runs: 0.into() };
        fs::create_dir(program.home())?;
        // javac takes no byte order mark, and one encoding only.
        let java = (language.family == Family::Java).then(|| source.lines.join("\n").into_bytes());
        fs::write(program.home().join(source.file_name()), java.as_ref().unwrap_or(&source.bytes))?;
        if let Some(trouble) = compiler.map(|it| program.compile(it)).transpose()?.flatten() {
            return Ok(Err(trouble));
        }
        program.command.push(match language.family {
            Family::Java => {
                main_class(&program.home(), &source.file_name())?.ok_or(Refusal::NoMain)?.into()
            }
            Family::C => program.home().join("program.exe"),
            Family::Python | Family::JavaScript => source.file_name().into(),
        });
        Ok(Ok(program))
    }

    /// The folder that the program is in, and runs in. Our own files are beside it.
    fn home(&self) -> PathBuf {
        self.folder.path().join("program")
    }

    /// A command whose output goes to new files, and the limits on those.
    fn command(&self, words: &[PathBuf]) -> io::Result<(Command, Limits)> {
        let run = self.runs.replace(self.runs.get() + 1);
        let outputs =
            ["output", "errors"].map(|name| self.folder.path().join(format!("{name}-{run}")));
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .current_dir(self.home())
            .env("TMPDIR", self.home())
            .stdin(Stdio::null());
        command.stdout(File::create(&outputs[0])?).stderr(File::create(&outputs[1])?);
        Ok((
            command,
            Limits { time: self.settings.timeout, outputs: outputs.into(), ..Limits::default() },
        ))
    }

    fn compile(&self, mut words: Vec<PathBuf>) -> Result<Option<EarlyEnd>, Refusal> {
        let file = self.source.file_name();
        words.push(file.clone().into());
        if self.source.language.family == Family::C {
            let prelude =
                self.folder.path().join("prelude").with_extension(self.source.language.endings[0]);
            fs::write(&prelude, PRELUDE)?;
            words.extend([prelude, "-lm".into()]);
        }
        let (mut command, limits) = self.command(&words)?;
        command.env("LC_MESSAGES", "C").env("LANGUAGE", "en");
        let ending = process::run(
            command,
            &Limits { time: TIME_TO_COMPILE, outputs: limits.outputs.clone(), ..limits },
        )?;
        let errors = text_of(File::open(&limits.outputs[1])?.take(ERRORS_READ))?;
        match ending {
            ProcessEnd::Exited { is_a_success: true } => Ok(None),
            ProcessEnd::TimedOut => Ok(Some(EarlyEnd::Timeout(TIME_TO_COMPILE))),
            _ if crash::lacks_main(&errors) => Err(Refusal::NoMain),
            _ => Ok(Some(EarlyEnd::Crash(Crash::of_a_compiler(&errors, &file)))),
        }
    }

    pub fn run(&self, input: ProgramInput, tracing: Tracing) -> io::Result<Execution> {
        let folder = self.folder.path();
        let family = self.source.language.family;
        let tracing = if family == Family::Python { tracing } else { Tracing::Off };
        let mut words = self.command.clone();
        if tracing != Tracing::Off || self.settings.call.is_some() {
            fs::write(folder.join("tracer.py"), TRACER)?;
            words.insert(words.len() - 1, folder.join("tracer.py"));
        }
        fs::write(
            folder.join("input"),
            input.lines.iter().map(|line| format!("{line}\n")).collect::<String>(),
        )?;
        fs::write(folder.join("notes"), "")?;
        let (mut command, mut limits) = self.command(&words)?;
        command.args(&input.arguments).stdin(File::open(folder.join("input"))?);
        // Java and Node set aside far more addresses than they use, so their own options limit them.
        limits.memory = Some(MOST_MEMORY).filter(|_| matches!(family, Family::Python | Family::C));
        self.pass_settings(&mut command, &mut limits, tracing);

        let ending = process::run(command, &limits)?;
        let errors = text_of(end_of(&limits.outputs[1], ERRORS_READ)?)?;
        let notes = text_of(File::open(folder.join("notes"))?.take(ERRORS_READ))?;
        let trouble = match ending {
            ProcessEnd::TimedOut => Some(EarlyEnd::Timeout(self.settings.timeout)),
            ProcessEnd::TooMuchOutput => Some(EarlyEnd::TooMuchOutput),
            ProcessEnd::Exited { is_a_success: true } => None,
            ProcessEnd::Exited { .. } => {
                Crash::of_an_error(&errors, self.source).map(EarlyEnd::Crash)
            }
            ProcessEnd::Killed(signal) => Some(EarlyEnd::Crash(Crash::of_a_signal(
                signal,
                &errors,
                &notes,
                self.lines_at(&notes)?,
                self.source,
            ))),
        };
        let is_silent = limits.outputs[0].metadata()?.len() == 0 && trouble.is_none();
        let judged = &limits.outputs[usize::from(is_silent)];
        let is_cut_off = matches!(trouble, Some(EarlyEnd::Timeout(_) | EarlyEnd::TooMuchOutput));
        let has_crashed = matches!(trouble, Some(EarlyEnd::Crash(_)));
        // A program that catches the error may ask its question for ever.
        let last_output = text_of(end_of(judged, LAST_OUTPUT_READ)?)?;
        let is_repeated = |prompt| last_output.matches(prompt).count() > 2;
        let keeps_asking = is_cut_off && self.source.prompts().any(is_repeated);
        Ok(Execution {
            input,
            output: (
                judged.clone(),
                if is_cut_off { length_of_whole_lines(judged)? } else { u64::MAX },
            ),
            has_run_out_of_input: notes.starts_with("input")
                || keeps_asking
                || matches!(&trouble, Some(EarlyEnd::Crash(crash)) if crash.is_about_input),
            record: (tracing != Tracing::Off)
                .then(|| CallLog::load(folder, has_crashed))
                .transpose()?,
            trouble,
        })
    }

    /// Tells the tracer or the prelude what to do.
    fn pass_settings(&self, command: &mut Command, limits: &mut Limits, tracing: Tracing) {
        let folder = self.folder.path();
        command.env("KNIGHTOWER_FOLDER", folder).env("KNIGHTOWER_NOTES", folder.join("notes"));
        command.envs(self.settings.call.iter().map(|call| ("KNIGHTOWER_EXPRESSION", call)));
        let (calls, at_the_limit) = match tracing {
            Tracing::Off => return,
            Tracing::ToTheEnd => (MOST_CALLS_RECORDED, "go on"),
            Tracing::UpTo(calls) => (calls, "exit"),
        };
        let time = self.settings.timeout * TIMEOUTS_TO_RECORD;
        command
            .env("KNIGHTOWER_CALLS", calls.to_string())
            .env("KNIGHTOWER_AT_THE_LIMIT", at_the_limit);
        command.env("KNIGHTOWER_SECONDS", time.as_secs_f64().to_string());
        // Time spent traced never makes a timeout.
        let _ = fs::remove_file(folder.join("untraced"));
        limits.extension = Some((folder.join("untraced"), self.settings.timeout));
        limits.time += time;
    }

    /// The program's lines at the addresses in a prelude's notes, where `addr2line` is there to say.
    fn lines_at(&self, notes: &str) -> io::Result<Vec<SourceLine>> {
        let addresses = Vec::from_iter(notes.lines().filter_map(|line| line.strip_prefix("at ")));
        let Some(tool) = process::find(&["addr2line"]).filter(|_| !addresses.is_empty()) else {
            return Ok(Vec::new());
        };
        let (mut command, limits) = self.command(&[tool, "--exe=program.exe".into()])?;
        command.args(addresses.iter().map(|address| format!("0x{address}")));
        process::run(command, &limits)?;
        Ok(crash::lines_in(&text_of(File::open(&limits.outputs[0])?)?, &self.source.file_name()))
    }
}

impl Execution {
    /// What the program has printed.
    pub fn output(&self) -> io::Result<impl Read + use<>> {
        Ok(File::open(&self.output.0)?.take(self.output.1))
    }

    /// The last line that it has printed, which is its prompt if it stopped for input.
    pub fn last_line(&self) -> io::Result<Option<String>> {
        let text = text_of(end_of(&self.output.0, LAST_OUTPUT_READ)?)?;
        Ok(text.lines().map(str::trim).rfind(|line| !line.is_empty()).map(String::from))
    }
}

fn text_of(mut file: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Opens a file at this many bytes before its end.
fn end_of(path: &Path, bytes: u64) -> io::Result<File> {
    let mut file = File::open(path)?;
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(bytes)))?;
    Ok(file)
}

/// A program that is stopped may be in the middle of a line, which is then no move.
fn length_of_whole_lines(path: &Path) -> io::Result<u64> {
    let mut ending = Vec::new();
    end_of(path, LAST_OUTPUT_READ)?.read_to_end(&mut ending)?;
    let cut = ending.iter().rev().position(|&byte| byte == b'\n').unwrap_or(0);
    Ok(path.metadata()?.len() - cut as u64)
}

/// The compiled class that has a `main` method. Of several, it is the one that the file is named after.
fn main_class(home: &Path, file_name: &str) -> io::Result<Option<String>> {
    // A class file has each name after its length.
    const MAIN: &[u8] = b"\x01\x00\x04main";
    let mut found = Vec::new();
    let mut pending = vec![home.to_owned()];
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            fs::read_dir(&path)?.try_for_each(|entry| entry.map(|it| pending.push(it.path())))?;
        } else if path.extension().is_some_and(|it| it == "class")
            && fs::read(&path)?.windows(MAIN.len()).any(|it| it == MAIN)
        {
            found.push(path.strip_prefix(home).unwrap_or(&path).with_extension(""));
        }
    }
    let class = found
        .into_iter()
        .min_by_key(|class| (!class.with_extension("java").ends_with(file_name), class.clone()));
    Ok(class.map(|class| class.to_string_lossy().replace(std::path::MAIN_SEPARATOR, ".")))
}
