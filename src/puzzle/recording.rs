//! A fixed list of events, a person's or a file's, played as if a solver had produced it.

use std::sync::Arc;

use super::{Position, Solver, Step, saturating_count};

/// Legal events and a place among them.
#[derive(Clone)]
pub struct Recording<P: Position> {
    position: P,
    events: Arc<Vec<P::Event>>,
    played: usize,
}

impl<P: Position> Recording<P> {
    /// The events must be legal, one after another, from `opening`.
    pub fn new(opening: P, events: Vec<P::Event>) -> Self {
        Self { position: opening, events: Arc::new(events), played: 0 }
    }

    fn play(&mut self, steps: usize) -> &[P::Event] {
        let coming = &self.events[self.played..];
        let played = &coming[..steps.min(coming.len())];
        played.iter().for_each(|&event| self.position.apply(event));
        self.played += played.len();
        played
    }
}

impl<P: Position> Solver<P> for Recording<P> {
    fn position(&self) -> P {
        self.position.clone()
    }

    fn remaining(&self) -> Option<Step> {
        Some((self.events.len() - self.played) as Step)
    }

    fn skip(&mut self, steps: Step) -> Step {
        self.play(saturating_count(steps)).len() as Step
    }

    fn emit(&mut self, steps: usize, events: &mut Vec<P::Event>) {
        events.extend_from_slice(self.play(steps));
    }

    fn slice(&self) -> Step {
        1 << 16
    }

    fn footprint(&self) -> usize {
        self.position.footprint()
    }
}
