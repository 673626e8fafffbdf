//! SVG, PNG and GIF, of any puzzle.

use std::io::{self, Write};
use std::time::Duration;

use super::progress::ProgressLine;
use super::{Format, Printing};
use crate::picture::{Film, Medium, svg};
use crate::playback::Speed;
use crate::puzzle::Step;
use crate::text::{Complaint, Lang};
use crate::tui::{PictureTaker, TabOpener};

/// The longest film, the longest that is made unasked, and the length of a film at the top speed.
const LONGEST_SECONDS: f64 = 120.0;
const LONGEST_UNASKED_SECONDS: f64 = 30.0;
const TOP_SPEED_SECONDS: f64 = 10.0;

/// How far a search is run to learn its length.
const LONGEST_LOOK_AHEAD: Step = 100_000_000;

/// How long the first and the last picture stay, so that the loop can be seen to begin and end.
const OPENING_HOLD: Duration = Duration::from_millis(500);
const CLOSING_HOLD: Duration = Duration::from_millis(1000);

/// Up to this many steps a second, pieces are seen to move, and frames are close together. Beyond,
/// every frame differs all over, and fewer keep the file small.
const FASTEST_SMOOTH: f64 = 8.0;
const SMOOTH_FRAME: Duration = Duration::from_millis(40);
const COARSE_FRAME: Duration = Duration::from_millis(160);

/// The part of a run that a film shows.
#[derive(Clone, Copy)]
struct FilmRange {
    first: Step,
    last: Step,
    steps_a_second: f64,
}

/// A picture or a film that has passed its checks. Its picture taker is at the last step.
pub(super) struct PictureJob<'a> {
    pub picture_taker: PictureTaker,
    printing: &'a Printing,
    /// It is `None` for a still, and for a film in which nothing happens.
    range: Option<FilmRange>,
}

impl<'a> PictureJob<'a> {
    /// A picture of the opening position, whatever step was asked for.
    pub fn of_the_opening(opener: TabOpener, printing: &'a Printing) -> Result<Self, Complaint> {
        let Printing { is_blank, console, shade, .. } = *printing;
        let picture_taker = PictureTaker::new(
            opener,
            printing.presentation.clone(),
            is_blank,
            console.lang,
            shade,
        )?;
        Ok(Self { picture_taker, printing, range: None })
    }

    pub fn new(opener: TabOpener, printing: &'a Printing) -> Result<Self, Complaint> {
        let mut job = Self::of_the_opening(opener, printing)?;
        if printing.format == Format::Gif {
            job.range = job.plan_the_film()?;
        } else {
            job.seek(printing.at.unwrap_or(Step::MAX)).map_err(Complaint::of_writing)?;
            job.picture_taker.step_finely(printing.fine).map_err(Complaint::of_writing)?;
        }
        Ok(job)
    }

    pub fn write(&mut self, out: &mut impl Write) -> io::Result<()> {
        match self.printing.format {
            Format::Gif => self.write_film(out),
            Format::Png => {
                let image = self.picture_taker.picture(Medium::Still)?.to_image();
                out.write_all(&image.to_png(png::Compression::Balanced)?)
            }
            _ => svg::write(out, &self.picture_taker.picture(Medium::Vector)?),
        }
    }

    fn seek(&mut self, step: Step) -> io::Result<()> {
        let mut progress = ProgressLine::while_thinking(self.printing);
        self.picture_taker
            .seek(step, |reached| progress.show(|lang| lang.step_counter(lang.number(reached))))
    }

    /// Runs no further than it has to, to learn whether the film is within its limit.
    fn plan_the_film(&mut self) -> Result<Option<FilmRange>, Complaint> {
        let Printing { from: first, at, speed, .. } = *self.printing;
        let opening = self.picture_taker.status();
        let wanted = at.or(opening.total).unwrap_or(LONGEST_LOOK_AHEAD);
        let allowed = match speed {
            Some(Speed::PerSecond(rate)) => first.saturating_add((rate * LONGEST_SECONDS) as Step),
            Some(Speed::Top) | None => Step::MAX,
        };
        self.seek(wanted.min(allowed)).map_err(Complaint::of_writing)?;
        let reached = self.picture_taker.status();
        let last = reached.step;
        if !reached.is_at_end() && allowed < wanted {
            return Err(Complaint::new(move |lang| {
                lang.film_too_long(lang.steps(allowed - first))
            }));
        }
        if !reached.is_at_end() && at.is_none() {
            return Err(Complaint::new(|lang| {
                lang.film_has_no_end(lang.steps(LONGEST_LOOK_AHEAD))
            }));
        }
        let steps = last
            .checked_sub(first)
            .ok_or(move |lang: Lang| lang.start_past_the_end(lang.number(last)))?;
        let rate_to_take =
            |seconds: f64| steps as f64 / (seconds - (OPENING_HOLD + CLOSING_HOLD).as_secs_f64());
        let steps_a_second = match speed {
            Some(Speed::PerSecond(rate)) => rate,
            Some(Speed::Top) => rate_to_take(TOP_SPEED_SECONDS),
            None => rate_to_take(LONGEST_UNASKED_SECONDS).max(opening.rate.unwrap_or(0.0)),
        };
        Ok((steps > 0).then_some(FilmRange { first, last, steps_a_second }))
    }

    fn write_film(&mut self, out: &mut impl Write) -> io::Result<()> {
        let closing = self.picture_taker.picture(Medium::Film)?;
        let mut film = Film::new(out, closing.extent)?;
        if let Some(range) = self.range {
            self.seek(range.first)?;
            film.show(&self.picture_taker.picture(Medium::Film)?, OPENING_HOLD)?;
            self.record(&mut film, range)?;
        }
        film.show(&closing, CLOSING_HOLD)?;
        film.finish()
    }

    fn record(&mut self, film: &mut Film<impl Write>, range: FilmRange) -> io::Result<()> {
        let FilmRange { first, last, steps_a_second } = range;
        let is_smooth = steps_a_second <= FASTEST_SMOOTH;
        let frame = if is_smooth { SMOOTH_FRAME } else { COARSE_FRAME };
        let steps_a_frame = steps_a_second * frame.as_secs_f64();
        let frames = ((last - first) as f64 / steps_a_frame).round() as u32;
        let mut progress = ProgressLine::while_writing(self.printing);
        if is_smooth {
            self.picture_taker.play(steps_a_second)?;
        }
        for shown in 0..frames {
            if !is_smooth {
                let due = first + (f64::from(shown + 1) * steps_a_frame) as Step;
                self.picture_taker.seek(due.min(last), |_| {})?;
            } else if self.picture_taker.status().step == last {
                self.picture_taker.pause();
            }
            film.show(&self.picture_taker.picture(Medium::Film)?, frame)?;
            if is_smooth {
                self.picture_taker.pass(frame)?;
            }
            progress.show(|lang| lang.frame_counter(lang.number(shown + 1), lang.number(frames)));
        }
        Ok(())
    }
}
