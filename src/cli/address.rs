//! The page's address, whose part after `#` is a command line.

use std::ffi::OsString;

use super::environment::Origin;
use super::{Environment, Request};
use crate::setup::{ArgumentError, OptionError};
use crate::tui::Look;
use crate::tui::web::Addressed;

/// `command` may have the program's name first, as one copied from a terminal has.
pub fn read_address(command: &str, usual: Look) -> Addressed {
    let Ok(words) = shell_words::split(command) else {
        return Addressed { lang: usual.lang, launch: Err(ArgumentError::QuoteUnclosed.into()) };
    };
    let mut arguments: Vec<OsString> = words.into_iter().map(OsString::from).collect();
    if arguments.first().is_none_or(|first| first != "knightower") {
        arguments.insert(0, "knightower".into());
    }
    let environment =
        Environment { origin: Origin::Address, ..Environment::new(&arguments, usual) };
    let launch = super::parse(&arguments, environment).and_then(|request| match request {
        Request::Watch(launch) => Ok(launch),
        _ => Err(OptionError::NeedsATerminal(command.into()).into()),
    });
    Addressed { lang: environment.console.lang, launch }
}
