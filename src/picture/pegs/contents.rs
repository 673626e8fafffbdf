//! What the stage shows, whether it is drawn in shapes or in character cells.

use crate::picture::{Tone, between, eased};
use crate::puzzle::hanoi::{Disc, Peg, Pegs};

/// The share of a move's time spent lifting, and again dropping.
const RISE: f32 = 0.32;

/// The crossing begins this much before the lift ends, which rounds the corner.
const OVERLAP: f32 = 0.04;

/// A disc that is off its peg: held, or on its way.
#[derive(Clone, Copy, Debug)]
pub struct Lift {
    pub disc: Disc,
    pub from: Peg,
    pub to: Peg,
    /// From 0 to 1.
    pub phase: f32,
}

impl Lift {
    /// The phase at which a disc has risen and not yet begun to cross.
    pub const HELD: f32 = RISE - OVERLAP;

    /// Where it is from left to right, given where it would rest on each peg.
    pub fn x(self, x_on: impl Fn(Peg) -> f32) -> f32 {
        let across = eased((self.phase - Self::HELD) / (1.0 - 2.0 * Self::HELD));
        between(x_on(self.from), x_on(self.to), across)
    }

    /// Where it is from top to bottom, given the same, and the height at which it crosses.
    pub fn y(self, y_on: impl Fn(Peg) -> f32, crossing: f32) -> f32 {
        let (peg, since_rest) =
            if self.phase < 0.5 { (self.from, self.phase) } else { (self.to, 1.0 - self.phase) };
        between(y_on(peg), crossing, eased(since_rest / RISE))
    }
}

#[derive(Clone, Debug)]
pub struct Label {
    pub tone: Tone,
    pub text: String,
}

/// A move that is pointed out, from the tip of one pole to another's.
#[derive(Clone, Debug)]
pub struct Arrow {
    pub from: Peg,
    pub to: Peg,
    pub label: Label,
}

pub struct PegsContents {
    pub pegs: Pegs,
    pub lift: Option<Lift>,
    /// The word under each peg.
    pub roles: [Label; 3],
    /// The discs up to this size are the current call's.
    pub in_call: u8,
    /// The discs that an illegal move is about.
    pub at_fault: Vec<Disc>,
    /// From the top down.
    pub arrows: Vec<Arrow>,
    /// The peg pointed at, in play by hand.
    pub pointer: Option<Peg>,
}

impl PegsContents {
    /// From the bottom up.
    pub fn resting(&self, peg: Peg) -> impl Iterator<Item = Disc> {
        self.pegs.stack(peg).filter(|&disc| self.lift.is_none_or(|lift| lift.disc != disc))
    }

    pub fn emphasis(&self, disc: Disc) -> Option<Tone> {
        let at_fault = self.at_fault.contains(&disc).then_some(Tone::Bad);
        at_fault.or((disc.0 <= self.in_call).then_some(Tone::Now))
    }

    /// How large a disc is among these, from 0 to 1. A lone disc is a middling one.
    pub fn size_of(&self, disc: Disc) -> f32 {
        match self.pegs.discs() {
            1 => 0.5,
            discs => f32::from(disc.0 - 1) / f32::from(discs - 1),
        }
    }
}
