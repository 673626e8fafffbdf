//! Keeping within what a slow terminal reads.
//!
//! Writing blocks once the terminal's buffer is full, and by then a key would show only after all
//! that is in it. So when writes keep blocking, less is sent than gets through, and it empties.

use std::time::Duration;

/// Writing is judged over at least so long and this many frames, so that one stall counts for nothing.
const SHORTEST_INTERVAL: Duration = Duration::from_millis(300);
const FEWEST_FRAMES: u32 = 3;

/// A terminal is slow if writing takes this share of the time.
const STRAINED: f64 = 0.6;

/// The share of what got through that is then sent, and how that grows each second, in case the
/// terminal has become faster.
const EASING: f64 = 0.6;
const RECOVERY: f64 = 0.03;

/// A frame holds no more of a picture than this, or than the terminal reads in this time.
const MOST_BYTES: f64 = 96e3;
const LONGEST_FRAME_SECONDS: f64 = 0.1;

#[derive(Default)]
struct Interval {
    time: Duration,
    blocked: Duration,
    bytes: usize,
    frames: u32,
}

#[derive(Default)]
pub(super) struct Throttle {
    /// The most bytes to send each second, once the terminal has been found to be slow.
    rate: Option<f64>,
    interval: Interval,
}

impl Throttle {
    pub fn elapse(&mut self, elapsed: Duration) {
        self.interval.time += elapsed;
    }

    /// Returns how long the terminal should be given to read that frame.
    pub fn after_frame(&mut self, bytes: usize, blocked: Duration) -> Duration {
        let interval = &mut self.interval;
        if interval.time >= SHORTEST_INTERVAL && interval.frames >= FEWEST_FRAMES {
            let is_strained = interval.blocked.div_duration_f64(interval.time) >= STRAINED;
            if is_strained {
                self.rate = Some(EASING * interval.bytes as f64 / interval.time.as_secs_f64());
            }
            *interval = Interval::default();
        }
        interval.blocked += blocked;
        interval.bytes += bytes;
        interval.frames += 1;

        let Some(rate) = &mut self.rate else { return Duration::ZERO };
        let seconds = bytes as f64 / *rate;
        *rate *= 1.0 + RECOVERY * seconds;
        Duration::from_secs_f64(seconds)
    }

    pub fn most_bytes(&self) -> usize {
        self.rate.map_or(MOST_BYTES, |rate| MOST_BYTES.min(rate * LONGEST_FRAME_SECONDS)) as usize
    }
}
