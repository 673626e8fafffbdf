//! The page's address, whose part after `#` is a command line.

use std::ffi::OsString;

use super::environment::Origin;
use super::{Environment, Request, quoting};
use crate::text::{Complaint, Lang};
use crate::tui::Look;
use crate::tui::web::AddressRequest;

/// `command` may have the program's name first, as one copied from a terminal has.
pub fn read_address(command: &str, usual: Look) -> AddressRequest {
    let Ok(words) = shell_words::split(command) else {
        return AddressRequest {
            lang: usual.lang,
            launch: Err(Complaint::new(|lang| lang.see_help(lang.quote_unclosed()))),
        };
    };
    let mut arguments: Vec<OsString> = words.into_iter().map(OsString::from).collect();
    if arguments.first().is_none_or(|first| first != "knightower") {
        arguments.insert(0, "knightower".into());
    }
    let environment =
        Environment { origin: Origin::Address, ..Environment::new(&arguments, usual) };
    let launch = super::parse(&arguments, environment).and_then(|request| match request {
        Request::Watch(launch) => Ok(launch),
        _ => Err(quoting(command, Lang::needs_a_terminal)),
    });
    AddressRequest { lang: environment.console.lang, launch }
}
