//! The frame cap: however often things change, they are drawn together, once a frame.

use std::time::Duration;

use crate::playback::FRAME;
use crate::tui::tab::Change;

pub(super) struct Pacer {
    /// What has changed since the last frame.
    undrawn: Change,
    /// How long until another may be drawn.
    rest: Duration,
}

impl Pacer {
    /// With the first frame due.
    pub fn new() -> Self {
        Self { undrawn: Change::Any, rest: Duration::ZERO }
    }

    pub fn note(&mut self, change: Change) {
        self.undrawn = self.undrawn.max(change);
    }

    pub fn elapse(&mut self, elapsed: Duration) {
        self.rest = self.rest.saturating_sub(elapsed);
    }

    /// What to draw now, which is nothing if it is too soon.
    pub fn take_frame(&mut self) -> Change {
        if self.undrawn == Change::None || !self.rest.is_zero() {
            return Change::None;
        }
        self.rest = FRAME;
        std::mem::replace(&mut self.undrawn, Change::None)
    }

    /// How long until the frame that is owed, if one is.
    pub fn until_frame(&self) -> Option<Duration> {
        (self.undrawn != Change::None).then_some(self.rest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_thousand_changes_in_a_second_make_some_sixty_frames_and_the_last_is_not_lost() {
        let mut pacer = Pacer::new();
        let mut frames = 0;
        for _ in 0..1000 {
            pacer.elapse(Duration::from_millis(1));
            pacer.note(Change::Any);
            frames += usize::from(pacer.take_frame() != Change::None);
        }
        assert_eq!(frames, 63);
        pacer.note(Change::Motion);
        pacer.elapse(pacer.until_frame().unwrap());
        assert_eq!(pacer.take_frame(), Change::Any);
        assert_eq!(pacer.until_frame(), None);
    }
}
