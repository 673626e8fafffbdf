//! Time: which step of a run is on screen, and how to get to another. Nothing here knows which
//! puzzle it plays, and nothing reads a clock: elapsed time is an argument.

mod clock;
mod history;
mod length_finder;
mod player;
mod run;
mod stream;
mod tape;
#[cfg(test)]
mod tests;

pub use clock::{Clock, FRAME, Speed};
pub use history::HistoryReplay;
pub use length_finder::{Length, LengthFinder};
pub use player::{Motion, Player, SeekProgress};
pub use run::{Author, Run, Segment};
pub use stream::Streamer;

/// Long work, cut into slices of about a millisecond so that a newer request can replace it.
pub trait Job: Send + 'static {
    type Request: Clone + Send + Sync + 'static;
    type Answer: Send + 'static;

    /// Drops what it was doing, and takes up this request.
    fn begin(&mut self, request: Self::Request);

    /// Works for one slice. An answer ends the request.
    fn work(&mut self) -> Option<Self::Answer>;

    /// Something to show while the work goes on.
    fn interim(&mut self) -> Option<Self::Answer> {
        None
    }
}
