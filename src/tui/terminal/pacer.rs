//! When to draw: however often things change, they are drawn together, once a frame at most, and
//! less often for a terminal that cannot keep up. Only a key or a click need not wait for that.

use std::time::Duration;

use super::screen::SentFrame;
use super::throttle::Throttle;
use crate::playback::FRAME;
use crate::tui::tab::Change;

/// However small its allowance, a frame has room for a tile beside its text.
const LEAST_PICTURE_BYTES: usize = 4096;

pub(super) struct Pacer {
    /// What has changed since the last frame, and whether the person's input caused any of it.
    undrawn: Change,
    is_urgent: bool,
    /// Whether the last frame left part of a picture unsent.
    is_behind: bool,
    /// How long until another frame may be drawn, and until one that is not urgent may.
    rest: Duration,
    long_rest: Duration,
    /// The least time between frames that are not urgent.
    pub interval: Duration,
    throttle: Throttle,
}

impl Pacer {
    /// Starts with the first frame ready to be drawn.
    pub fn new() -> Self {
        Self {
            undrawn: Change::Any,
            is_urgent: true,
            is_behind: false,
            rest: Duration::ZERO,
            long_rest: Duration::ZERO,
            interval: FRAME,
            throttle: Throttle::default(),
        }
    }

    pub fn note(&mut self, change: Change) {
        self.undrawn = self.undrawn.max(change);
    }

    pub fn note_input(&mut self) {
        self.undrawn = Change::Any;
        self.is_urgent = true;
    }

    pub fn elapse(&mut self, elapsed: Duration) {
        self.rest = self.rest.saturating_sub(elapsed);
        self.long_rest = self.long_rest.saturating_sub(elapsed);
        self.throttle.elapse(elapsed);
    }

    /// How long until the next frame should be drawn, if anything is waiting to be drawn.
    pub fn until_frame(&self) -> Option<Duration> {
        let wait = if self.is_urgent { self.rest } else { self.long_rest };
        (self.undrawn != Change::None).then_some(wait)
    }

    /// What to draw now, which is nothing if it is too soon.
    pub fn due(&self) -> Change {
        if self.until_frame() == Some(Duration::ZERO) { self.undrawn } else { Change::None }
    }

    /// The most bytes that pictures may bring this frame to. An urgent frame that comes early has text only, and
    /// so does the answer to a key while the pictures are behind.
    pub fn most_bytes(&self) -> usize {
        if self.long_rest > self.interval || (self.is_urgent && self.is_behind) {
            0
        } else {
            self.throttle.most_bytes().max(LEAST_PICTURE_BYTES)
        }
    }

    pub fn drew(&mut self, sent: SentFrame) {
        self.undrawn = if sent.is_whole { Change::None } else { Change::Any };
        self.is_urgent = false;
        self.is_behind = !sent.is_whole;
        self.rest = FRAME;
        let reading = self.throttle.after_frame(sent.bytes, sent.time);
        let interval = if sent.is_whole { self.interval } else { FRAME };
        self.long_rest = (self.long_rest + reading).max(interval);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MILLISECOND: Duration = Duration::from_millis(1);

    /// Changes something every millisecond, for a terminal that reads this many bytes in each and
    /// buffers 64 kB. Returns the frames drawn and the bytes unread, second by second.
    fn watch(reads: usize, seconds: u32) -> Vec<(u32, usize)> {
        const FRAME_BYTES: usize = 12_000;
        const BUFFER: usize = 64_000;
        let mut pacer = Pacer::new();
        let mut unread = 0;
        let mut log = vec![(0, 0); seconds as usize];
        let mut now = Duration::ZERO;
        while let Some((frames, backlog)) = log.get_mut(now.as_secs() as usize) {
            pacer.note(Change::Any);
            let mut time = MILLISECOND;
            if pacer.due() != Change::None {
                *frames += 1;
                *backlog = unread;
                unread += FRAME_BYTES;
                let blocked = MILLISECOND * (unread.saturating_sub(BUFFER) / reads) as u32;
                pacer.drew(SentFrame { bytes: FRAME_BYTES, time: blocked, is_whole: true });
                time = time.max(blocked);
            }
            unread = unread.saturating_sub(reads * time.as_millis() as usize);
            pacer.elapse(time);
            now += time;
        }
        log
    }

    #[test]
    fn a_thousand_changes_in_a_second_make_some_sixty_frames() {
        assert_eq!(watch(100_000, 2), [(63, 0), (62, 0)]);
    }

    #[test]
    fn a_slow_terminal_gets_fewer_frames_and_no_backlog() {
        let log = watch(100, 15);
        assert!(
            log[5..].iter().all(|&(frames, backlog)| (4..=9).contains(&frames) && backlog < 12_000),
            "{log:?}"
        );
    }

    #[test]
    fn while_pictures_are_behind_a_key_is_answered_with_text_alone() {
        let mut pacer = Pacer::new();
        pacer.drew(SentFrame { bytes: 0, time: Duration::ZERO, is_whole: false });
        pacer.elapse(FRAME);
        assert!(pacer.most_bytes() > 0);
        pacer.note_input();
        assert_eq!(pacer.most_bytes(), 0);
    }

    #[test]
    fn a_key_does_not_wait_for_a_slow_terminal_and_no_change_is_lost() {
        let mut pacer = Pacer::new();
        pacer.interval = 10 * FRAME;
        pacer.drew(SentFrame { bytes: 0, time: Duration::ZERO, is_whole: true });
        assert_eq!(pacer.until_frame(), None);
        pacer.note(Change::Motion);
        assert_eq!(pacer.until_frame(), Some(10 * FRAME));
        pacer.note_input();
        pacer.elapse(FRAME);
        assert_eq!(pacer.due(), Change::Any);
    }
}
