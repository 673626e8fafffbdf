//! What the stage shows, whichever way it is drawn.

use super::DiscColours;
use crate::puzzle::hanoi::{Disc, Peg, Pegs};
use crate::tui::widgets::Tone;

/// A disc that is off its peg: held, or on its way.
#[derive(Clone, Copy)]
pub struct Lift {
    pub disc: Disc,
    pub from: Peg,
    pub to: Peg,
    pub phase: f32,
}

pub struct PegsContents<'a> {
    pub pegs: Pegs,
    pub colours: &'a DiscColours,
    pub lift: Option<Lift>,
    /// The word under each peg.
    pub roles: [(Tone, String); 3],
    /// The discs up to this size are the current call's.
    pub in_call: u8,
    /// The discs that an illegal move is about.
    pub at_fault: Vec<Disc>,
    /// The peg pointed at, in play by hand.
    pub pointer: Option<Peg>,
}

impl PegsContents<'_> {
    pub(super) fn resting(&self, peg: Peg) -> impl Iterator<Item = Disc> {
        self.pegs.stack(peg).filter(|&disc| self.lift.is_none_or(|lift| lift.disc != disc))
    }

    pub(super) fn emphasis(&self, disc: Disc) -> Option<Tone> {
        let at_fault = self.at_fault.contains(&disc).then_some(Tone::Bad);
        at_fault.or((disc.0 <= self.in_call).then_some(Tone::Now))
    }

    pub(super) fn letter(&self, peg: Peg) -> (Tone, String) {
        if self.pointer == Some(peg) {
            (Tone::Key, format!("[{peg}]"))
        } else {
            (Tone::Strong, peg.to_string())
        }
    }
}
