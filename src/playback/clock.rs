//! Turns elapsed time into the number of steps that should be played.

use std::time::Duration;

use crate::puzzle::Step;

/// The time from one frame to the next while something moves: just over 60 a second.
pub const FRAME: Duration = Duration::from_millis(16);

/// How fast a run plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speed {
    PerSecond(f64),
    Top,
}

impl Speed {
    /// The speeds that `+` and `-` go through below the top speed, in steps a second.
    const RATES: [f64; 9] = [0.5, 1.0, 2.0, 5.0, 10.0, 30.0, 100.0, 1_000.0, 50_000.0];

    /// The number of speeds, including the top speed.
    pub const LEVELS: usize = Self::RATES.len() + 1;

    /// The steps a second for a run of `total` steps. `None` means as fast as the machine can go, which is the
    /// top speed of a search. A run of known length is not played that fast, because it would be over before it
    /// was seen.
    pub fn rate(self, total: Option<Step>) -> Option<f64> {
        let top = total.map(|total| (total as f64 / 10.0).max(10_000.0));
        match self {
            Self::PerSecond(rate) => Some(top.map_or(rate, |top| rate.min(top))),
            Self::Top => top,
        }
    }

    /// The place of this speed among all the speeds, from 1.
    pub fn level(self) -> usize {
        match self {
            Self::PerSecond(rate) => Self::RATES.partition_point(|&level| level <= rate).max(1),
            Self::Top => Self::LEVELS,
        }
    }

    /// The speed at this place among all the speeds, from 1.
    pub fn of_level(level: usize) -> Self {
        Self::RATES.get(level.saturating_sub(1)).map_or(Self::Top, |&rate| Self::PerSecond(rate))
    }

    pub fn faster(self, total: Option<Step>) -> Self {
        let now = self.rate(total);
        let top = Self::Top.rate(total);
        let fits =
            |&level: &f64| now.is_some_and(|now| level > now) && top.is_none_or(|t| level < t);
        Self::RATES.into_iter().find(fits).map_or(Self::Top, Self::PerSecond)
    }

    pub fn slower(self, total: Option<Step>) -> Self {
        let fits = |&level: &f64| self.rate(total).is_none_or(|now| level < now);
        Self::RATES.into_iter().rfind(fits).map_or(self, Self::PerSecond)
    }
}

/// Counts the steps that should have been played by now.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    /// The steps that are waiting to be played, including a fraction of one. It is `None` while paused.
    owed: Option<f64>,
    /// Until this has passed no more steps are handed out, since no frame could show them.
    rest: Duration,
}

impl Clock {
    /// After a stall, play goes on from where it was rather than catching up.
    const LONGEST_BACKLOG_SECONDS: f64 = 0.1;

    pub fn is_playing(self) -> bool {
        self.owed.is_some()
    }

    /// Starts, with the first step due at once.
    pub fn play(&mut self) {
        self.owed = Some(1.0);
        self.rest = Duration::ZERO;
    }

    pub fn pause(&mut self) {
        self.owed = None;
    }

    pub fn elapse(&mut self, elapsed: Duration, rate: f64) {
        self.rest = self.rest.saturating_sub(elapsed);
        let most = 1.0 + rate * Self::LONGEST_BACKLOG_SECONDS;
        self.owed = self.owed.map(|owed| (owed + elapsed.as_secs_f64() * rate).min(most));
    }

    /// Returns the whole steps that should be played now, and stops counting them. It does so at most once a
    /// frame.
    pub fn take_due(&mut self) -> Step {
        let due = self.owed.map_or(0, |owed| owed as Step);
        if due == 0 || !self.rest.is_zero() {
            return 0;
        }
        self.owed = self.owed.map(f64::fract);
        self.rest = FRAME;
        due
    }

    /// How long until there are steps to take.
    pub fn until_due(self, rate: f64) -> Option<Duration> {
        let seconds = (1.0 - self.owed?).max(0.0) / rate;
        Some(Duration::from_secs_f64(seconds).max(self.rest))
    }
}
