//! Stands in for `process` in a browser, which has no folders and can run nothing.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::program::{Limits, ProcessEnd};

pub fn stop_all() {}

pub struct Interruptions;

impl Interruptions {
    pub fn put_off() -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

pub(super) enum Folder {}

impl Folder {
    pub fn new() -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn path(&self) -> &Path {
        match *self {}
    }
}

pub(super) fn find(_names: &[&str]) -> Option<PathBuf> {
    None
}

pub(super) fn run(_command: Command, _limits: &Limits) -> io::Result<ProcessEnd> {
    Err(io::ErrorKind::Unsupported.into())
}
