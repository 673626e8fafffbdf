//! Keeping within what a slow terminal reads.
//!
//! Writing blocks once the terminal's buffer is full, and by then a key would show only after all
//! that is in it. So when writes keep blocking, less is sent than gets through, and it empties.

use std::time::Duration;

/// Writing is judged over at least so long and so many frames, so that one stall counts for nothing.
const SHORTEST_SPELL: Duration = Duration::from_millis(300);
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
struct Spell {
    time: Duration,
    blocked: Duration,
    bytes: usize,
    frames: u32,
}

#[derive(Default)]
pub(super) struct Throttle {
    /// In bytes a second, once the terminal has been found slow.
    rate: Option<f64>,
    spell: Spell,
}

impl Throttle {
    pub fn elapse(&mut self, elapsed: Duration) {
        self.spell.time += elapsed;
    }

    /// Returns how long the terminal should be given to read that frame.
    pub fn after_frame(&mut self, bytes: usize, blocked: Duration) -> Duration {
        let spell = &mut self.spell;
        if spell.time >= SHORTEST_SPELL && spell.frames >= FEWEST_FRAMES {
            let is_strained = spell.blocked.div_duration_f64(spell.time) >= STRAINED;
            if is_strained {
                self.rate = Some(EASING * spell.bytes as f64 / spell.time.as_secs_f64());
            }
            *spell = Spell::default();
        }
        spell.blocked += blocked;
        spell.bytes += bytes;
        spell.frames += 1;

        let Some(rate) = &mut self.rate else { return Duration::ZERO };
        let seconds = bytes as f64 / *rate;
        *rate *= 1.0 + RECOVERY * seconds;
        Duration::from_secs_f64(seconds)
    }

    pub fn most_bytes(&self) -> usize {
        self.rate.map_or(MOST_BYTES, |rate| MOST_BYTES.min(rate * LONGEST_FRAME_SECONDS)) as usize
    }
}
