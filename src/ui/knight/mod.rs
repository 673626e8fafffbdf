//! The Knight's Tour on screen.

mod board;
mod effort;
mod jumps;
mod miniature;
mod narration;
mod piece;
mod race;
mod squares;
mod thread;

use ratatui::layout::{Margin, Rect, Size};

pub(super) use race::RaceScene;

use super::card::confetti;
use super::kit::{Kit, Lines};
use super::pen::{Pen, row, width_of};
use super::scene::{Card, Panel, Scene, Staged};
use super::theme::Tone;
use crate::app::{Action, Form, KnightLesson, KnightView, Transport};
use crate::movelist::{Fault, Slip};
use crate::playback::{Author, Player};
use crate::puzzle::knight::{
    Breach, Feasibility, Method, Obstacle, Problem, Refutation, Tiling, Tour,
};
use crate::text::Lang;
use board::{Mark, Picture, Tint};
use jumps::Decision;

/// Any board can be drawn in this, if only as a few pixels.
const LEAST_STAGE: Size = Size::new(22, 5);

/// Faster than this, marks on the board would only flicker.
const FASTEST_MARKED: f64 = 10.0;

pub(super) struct KnightScene<'a> {
    lesson: &'a KnightLesson,
    player: &'a Player<Tour>,
    decision: Decision<'a>,
    /// The opening that the set-up form describes, while it is open.
    draft: Option<Tour>,
}

impl<'a> KnightScene<'a> {
    pub fn new(lesson: &'a KnightLesson, form: Option<&Form>) -> Self {
        let draft = form.map(|form| Tour::new(lesson.preview(form)));
        Self { lesson, player: lesson.deck.player(), decision: Decision::of(lesson), draft }
    }

    fn problem(&self) -> Problem {
        self.draft.as_ref().unwrap_or(self.lesson.tour()).problem()
    }

    /// Why there is no tour, while that is what the stage is about.
    fn ruling(&self) -> Option<Obstacle> {
        self.lesson.ruling().filter(|_| self.draft.is_none())
    }

    fn fault(&self) -> Option<&Fault> {
        self.lesson.listing.as_ref()?.fault_at(self.player)
    }

    fn is_solved(&self) -> bool {
        self.lesson.tour().is_solved() && self.fault().is_none() && self.draft.is_none()
    }

    fn is_exhausted(&self) -> bool {
        self.player.is_at_end()
            && self.lesson.strategy().is_some()
            && !self.is_solved()
            && self.ruling().is_none()
    }

    fn tiling(&self) -> Option<Tiling> {
        (self.lesson.chosen == Method::Tiles && self.lesson.author() == Author::Solver)
            .then(|| Tiling::new(self.problem()))
    }

    fn chosen_view(&self) -> KnightView {
        if self.lesson.deck.is_by_hand() { KnightView::Jumps } else { self.lesson.views()[0] }
    }

    fn picture(&self) -> Picture<'_> {
        let lesson = self.lesson;
        let status = self.lesson.deck.status();
        let camera = (lesson.is_zoomed != (status.is_by_hand && self.draft.is_none())).then_some(0);
        if let Some(opening) = self.draft.as_ref().or(self.ruling().map(|_| lesson.tour())) {
            return Picture { tint: Tint::Starts, camera, ..Picture::still(opening) };
        }
        let tint = match (self.chosen_view(), &lesson.chronicler.effort) {
            (KnightView::Effort, Some(effort)) => Tint::Heat(effort, effort.busiest().1),
            _ => self.tiling().map_or(Tint::None, Tint::Tiles),
        };
        let is_calm = !status.is_playing || status.rate.is_some_and(|rate| rate <= FASTEST_MARKED);
        let is_choosing =
            (lesson.strategy().is_some() || status.is_by_hand) && self.player.motion().is_none();
        let mut marks = if matches!(tint, Tint::None) && is_calm && is_choosing {
            self.decision.marks()
        } else {
            Vec::new()
        };
        let trouble = match (self.fault().map(|fault| &fault.slip), lesson.adviser.feasibility) {
            (
                Some(Slip::Knight(
                    Breach::NotAJump { to: square, .. } | Breach::Visited { square, .. },
                )),
                _,
            ) => Some(*square),
            (_, Some(Feasibility::Impossible(Refutation::Doom(doom)))) => Some(doom.square()),
            _ => None,
        };
        marks.splice(..0, trouble.map(|square| Mark { square, text: "!".into(), tone: Tone::Bad }));
        Picture { marks, tint, pointer: lesson.pointer, camera, ..Picture::of(self.player) }
    }

    fn title(&self, lang: Lang) -> String {
        let who = match (self.lesson.author(), &self.lesson.listing) {
            _ if self.draft.is_some() || self.ruling().is_some() => return lang.title_knight(),
            (Author::Person, _) => lang.by_hand(),
            (Author::Successor, _) => lang.handed_over(),
            (Author::File, Some(listing)) => listing.name.clone(),
            _ => solver_name(self.lesson.setup.method, self.lesson.chosen),
        };
        format!("{} · {who}", lang.title_knight())
    }

    /// The reason goes on the stage, with the board in what room is left, or under it.
    fn stage_ruling(&self, pen: &mut Pen, inside: Rect, card: &Card) -> bool {
        let Some(place) = card.place_in(pen, inside) else {
            self.picture().draw(pen, inside);
            return false;
        };
        let above = Rect { height: (inside.height - place.height).saturating_sub(1), ..inside };
        if above.height >= 3 {
            self.picture().draw(pen, above);
        }
        card.draw(pen, Rect { y: inside.bottom() - place.height, ..place });
        true
    }
}

fn solver_name(asked: Method, chosen: Method) -> String {
    match asked {
        Method::Auto => format!("{} (auto)", chosen.name()),
        _ => chosen.name().into(),
    }
}

/// Visited, tried, placed and undone, with `examined` more jumps tried by fine steps.
fn tallies(tour: &Tour, examined: usize, lang: Lang) -> [String; 4] {
    let [visited, all] =
        [tour.path().len(), tour.board().area()].map(|count| lang.number(count as u64));
    let counters = tour.counters();
    [
        lang.visited_counter(visited, all),
        lang.tried_counter(lang.number(counters.tried + examined as u64)),
        lang.placed_counter(lang.number(counters.placed)),
        lang.undone_counter(lang.number(counters.undone)),
    ]
}

fn size(lesson: &KnightLesson, lang: Lang) -> [String; 3] {
    let Problem { board, start, .. } = lesson.setup.problem;
    let size = Some(lang.board_from(board, start)).filter(|size| width_of(size) <= 19);
    [size.unwrap_or_else(|| format!("{board} · {start}")), lang.hint_smaller(), lang.hint_larger()]
}

impl Scene for KnightScene<'_> {
    fn least_stage(&self) -> Size {
        LEAST_STAGE
    }

    fn side_columns(&self) -> u16 {
        1
    }

    fn stage(&self, pen: &mut Pen, area: Rect) -> Staged {
        let lang = pen.kit.lang;
        let celebrates = self.is_solved() && self.player.motion().is_none();
        let inside =
            pen.frame(area, &self.title(lang), if celebrates { Tone::Good } else { Tone::Faint });
        if let Some(card) = self.ruling().and_then(|_| self.card(lang)) {
            return Staged { has_card: self.stage_ruling(pen, inside, &card), ..Staged::default() };
        }
        let picture = self.picture();
        let placed = picture.draw(pen, inside);
        let beside = Rect {
            x: placed.area.right(),
            width: inside.right().saturating_sub(placed.area.right()),
            ..inside
        };
        if celebrates {
            let width = placed.area.x.saturating_sub(inside.x + 4);
            [beside, Rect { width, ..inside }].into_iter().for_each(|side| confetti(pen, side));
        }
        if placed.can_zoom && self.draft.is_none() {
            let what =
                if picture.camera.is_some() { lang.hint_whole_board() } else { lang.hint_zoom() };
            let hints = [(&[Action::Zoom][..], what)];
            let top = row(area, 0).inner(Margin::new(1, 0));
            let width = pen.width_of_hints(&hints);
            if width_of(&self.title(lang)) + 2 + width <= top.width {
                pen.hints(Rect { x: top.right() - width, width, ..top }, &hints);
            }
        }
        Staged { spare: beside.inner(Margin::new(1, 0)), has_card: false }
    }

    fn counter(&self, lang: Lang) -> (String, u16) {
        let counter = lang.step_counter(lang.number(self.player.step()));
        (counter.clone(), width_of(&counter))
    }

    fn counters(&self, kit: &Kit) -> Lines {
        let tallies = tallies(self.lesson.tour(), self.decision.fine, kit.lang);
        tallies.into_iter().map(|tally| kit.line(Tone::Plain, tally)).collect()
    }

    fn view_heights(&self) -> Vec<u16> {
        let height = |view| if view == KnightView::Code { 8 } else { 9 };
        if self.lesson.deck.is_by_hand() {
            vec![9]
        } else {
            self.lesson.views().into_iter().map(height).collect()
        }
    }

    fn view(&self, index: usize, kit: &Kit, room: Size) -> Panel {
        match (self.lesson.views()[index], self.lesson.strategy(), self.tiling()) {
            _ if self.lesson.deck.is_by_hand() => self.decision.by_hand(kit),
            (KnightView::Effort, ..) => effort::panel(self.lesson, index == 0, kit, room),
            (KnightView::Code, Some(strategy), _) => self.decision.pseudocode(strategy, kit),
            (.., Some(tiling)) => jumps::tiles(self.lesson, tiling, kit, room),
            _ => self.decision.list(kit),
        }
    }

    fn caption(&self, lang: Lang) -> (Tone, String) {
        self.narrate(lang)
    }

    fn card(&self, lang: Lang) -> Option<Card> {
        self.conclude(lang)
    }

    fn view_yields_to_card(&self) -> bool {
        self.chosen_view() == KnightView::Jumps
    }

    fn size(&self, lang: Lang) -> [String; 3] {
        size(self.lesson, lang)
    }

    fn rate(&self, rate: String, lang: Lang) -> String {
        lang.steps_a_second(rate)
    }

    fn is_a_search(&self) -> bool {
        self.lesson.strategy().is_some() && self.lesson.setup.method != Method::Auto
    }
}
