//! The list of our own lessons.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Course;
use crate::lesson::{BUILT_IN, Lesson, plain};
use crate::tui::input::{Action, Direction};
use crate::tui::shell::App;
use crate::tui::shell::app::Overlay;
use crate::tui::widgets::{Hint, Lines, PANEL, Pen, Tone, centred};

const WIDEST: u16 = 76;

/// The columns before a title, for the mark and the number.
const INDENT: u16 = 5;

impl App {
    pub fn list_the_lessons(&mut self) {
        let present = self.lesson.as_ref().and_then(|progress| progress.course.place);
        self.open(Overlay::Lessons(present.unwrap_or(0)));
    }

    /// `pointed` is the place of the lesson that is pointed at.
    pub(in crate::tui::shell) fn act_in_the_list(&mut self, pointed: usize, action: Action) {
        let count = BUILT_IN.len();
        let pointed = match action {
            Action::Accept => return self.begin_our_lesson(pointed),
            Action::Answer(place) if usize::from(place) < count => {
                return self.begin_our_lesson(place.into());
            }
            Action::Point(Direction::Up) => (pointed + count - 1) % count,
            Action::Point(Direction::Down) => (pointed + 1) % count,
            _ => pointed,
        };
        self.overlay = Some(Overlay::Lessons(pointed));
    }

    fn begin_our_lesson(&mut self, place: usize) {
        self.complaint = Course::built_in(place).and_then(|it| self.begin_a_lesson(it, 0)).err();
    }
}

/// Each lesson's title, and under it what it teaches, where the screen has room for that.
pub(in crate::tui::shell) fn draw(pen: &mut Pen, screen: Rect, pointed: usize) {
    let styles = pen.styles;
    let lang = styles.lang;
    let width = WIDEST.min(screen.width);
    let entry = |(place, lesson): (usize, Lesson)| {
        let title = format!("{}  {}", place + 1, lesson.title);
        let about = lesson.introduction.first().map(|first| plain(first)).unwrap_or_default();
        let mut lines =
            styles.wrapped(Tone::Muted, &about, width.saturating_sub(PANEL.width + INDENT));
        lines.iter_mut().for_each(|line| line.spans.insert(0, " ".repeat(INDENT.into()).into()));
        lines.insert(0, styles.marked(place == pointed, Tone::Strong, &title));
        lines.push(Line::default());
        lines
    };
    let lessons = BUILT_IN.iter().filter_map(|it| Lesson::parse(lang.markdown_of(it)).ok());
    let mut entries: Vec<Lines> = lessons.enumerate().map(entry).collect();
    let height =
        |entries: &[Lines]| entries.iter().map(Vec::len).sum::<usize>() as u16 + 1 + PANEL.height;
    if height(&entries) > screen.height {
        entries.iter_mut().for_each(|entry| entry.truncate(1));
    }

    let area = centred(screen, width, height(&entries));
    let inside = pen.popup(area, &lang.title_lessons(), Tone::Key, &[]);
    let mut y = inside.y + 1;
    for (place, entry) in (0..).zip(&entries) {
        let rows = Rect { y, height: entry.len() as u16, ..inside }.intersection(inside);
        pen.lines(rows, entry);
        pen.button(rows, Action::Answer(place));
        y += entry.len() as u16;
    }
    let hints =
        [Hint::new(Action::Accept, lang.hint_begin()), Hint::new(Action::Close, lang.hint_close())];
    pen.footer(area, &hints);
}
