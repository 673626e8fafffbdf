//! Two solvers side by side.

use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};

use super::board::Picture;
use super::{LEAST_STAGE, solver_name, tallies};
use crate::app::{Action, KnightLesson, Race, Target, Transport};
use crate::playback::Player;
use crate::puzzle::knight::Tour;
use crate::text::Lang;
use crate::ui::kit::Lines;
use crate::ui::pen::{Pen, row, width_of};
use crate::ui::scene::{Scene, Staged};
use crate::ui::theme::Tone;

pub(in crate::ui) struct RaceScene<'a> {
    lesson: &'a KnightLesson,
    race: &'a Race,
}

impl<'a> RaceScene<'a> {
    pub fn new(lesson: &'a KnightLesson, race: &'a Race) -> Self {
        Self { lesson, race }
    }

    fn lane(&self, pen: &mut Pen, area: Rect, index: usize, player: &Player<Tour>) {
        let kit = pen.kit;
        let lang = pen.kit.lang;
        let tour = player.position();
        let tone = match player.is_at_end() {
            true if tour.is_solved() => Tone::Good,
            true => Tone::Bad,
            false => Tone::Faint,
        };
        let (asked, chosen) = self.race.methods[index];
        let (key, action) = [('a', Action::NextSolver), ('b', Action::NextRival)][index];
        let inside = pen.frame(area, &format!("{key}: {}", solver_name(asked, chosen)), tone);
        pen.target(row(area, 0), Target::Button(action));

        // The counters go in two columns under the board.
        let [visited, tried, placed, undone] = tallies(tour, 0, lang);
        let step = lang.step_counter(lang.number(player.step()));
        let text = inside.inner(Margin::new(1, 0));
        let mut lines = Lines::new();
        for (tone, left, right) in [
            (Tone::Strong, step, visited),
            (Tone::Muted, placed, undone),
            (Tone::Muted, tried, String::new()),
        ] {
            match text.width.checked_sub(width_of(&left) + width_of(&right)).filter(|&gap| gap > 0)
            {
                Some(gap) => {
                    lines.push(kit.line(tone, format!("{left}{}{right}", " ".repeat(gap.into()))))
                }
                None => lines.extend([kit.line(tone, left), kit.line(tone, right)]),
            }
        }
        lines.truncate(usize::from(inside.height / 3).max(1));
        let height = inside.height.saturating_sub(lines.len() as u16);
        pen.lines(Rect { y: inside.y + height, height: inside.height - height, ..text }, &lines);
        let camera = self.lesson.is_zoomed.then_some(index);
        Picture { camera, ..Picture::of(player) }
            .draw(pen, Rect { height: height.saturating_sub(1), ..inside });
    }
}

impl Scene for RaceScene<'_> {
    fn least_stage(&self) -> Size {
        Size::new(2 * LEAST_STAGE.width + 2, LEAST_STAGE.height + 3)
    }

    fn side_columns(&self) -> u16 {
        0
    }

    fn stage(&self, pen: &mut Pen, area: Rect) -> Staged {
        let halves = Layout::horizontal([Constraint::Fill(1); 2]).areas::<2>(area);
        for (index, player) in self.race.deck.players().enumerate() {
            self.lane(pen, halves[index], index, player);
        }
        Staged::default()
    }

    fn counter(&self, lang: Lang) -> (String, u16) {
        (lang.title_race(), 0)
    }

    fn caption(&self, lang: Lang) -> (Tone, String) {
        let names = self.race.methods.map(|(_, chosen)| chosen.name());
        let mut lanes: Vec<_> = self.race.deck.players().zip(names).collect();
        lanes.sort_by_key(|(player, _)| (!player.is_at_end(), player.step()));
        let [(first, winner), (second, _)] = lanes[..] else {
            return (Tone::Plain, lang.race_rules());
        };
        let steps = lang.steps(first.step());
        let other = lang.number(second.step());
        match (first.is_at_end(), second.is_at_end()) {
            (true, true) if !first.position().is_solved() => {
                (Tone::Bad, lang.race_no_tour(steps, other))
            }
            (true, true) if first.step() == second.step() => (Tone::Good, lang.race_tied(steps)),
            (true, true) => (Tone::Good, lang.race_won(winner, steps, other)),
            (true, false) => (Tone::Now, lang.race_leader(winner, steps)),
            _ => (Tone::Plain, lang.race_rules()),
        }
    }

    fn size(&self, lang: Lang) -> [String; 3] {
        super::size(self.lesson, lang)
    }

    fn rate(&self, rate: String, lang: Lang) -> String {
        lang.steps_a_second(rate)
    }

    fn is_a_search(&self) -> bool {
        self.race.deck.status().total.is_none()
    }
}
