//! The Tower of Hanoi on screen.

mod lanes;
mod narration;
mod patterns;
mod pegs;
mod recursion;
mod tallies;
mod tree;

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::card::confetti;
use super::kit::{Kit, Lines};
use super::pen::{Pen, width_of};
use super::scene::{Card, Panel, Scene, Staged};
use super::theme::Tone;
use crate::app::{Form, HanoiLesson, HanoiView};
use crate::movelist::{Fault, Slip};
use crate::playback::{Author, Player};
use crate::puzzle::hanoi::{Breach, Disc, Peg, Pegs, Recursion};
use crate::setup::HanoiSetup;
use crate::text::Lang;

/// A disc that is off its peg: held, or on its way.
#[derive(Clone, Copy)]
struct Lift {
    disc: Disc,
    from: Peg,
    to: Peg,
    phase: f32,
}

/// What the stage shows, whichever way it is drawn.
struct Picture {
    pegs: Pegs,
    lift: Option<Lift>,
    /// The word under each peg.
    roles: [(Tone, String); 3],
    /// The discs up to this size are the current call's.
    in_call: u8,
    /// The discs that an illegal move is about.
    at_fault: Vec<Disc>,
    /// The peg pointed at, in play by hand.
    pointer: Option<Peg>,
}

impl Picture {
    fn resting(&self, peg: Peg) -> impl Iterator<Item = Disc> {
        self.pegs.stack(peg).filter(|&disc| self.lift.is_none_or(|lift| lift.disc != disc))
    }

    fn emphasis(&self, disc: Disc) -> Option<Tone> {
        let at_fault = self.at_fault.contains(&disc).then_some(Tone::Bad);
        at_fault.or((disc.0 <= self.in_call).then_some(Tone::Now))
    }

    fn letter(&self, peg: Peg) -> (Tone, String) {
        if self.pointer == Some(peg) {
            (Tone::Key, format!("[{peg}]"))
        } else {
            (Tone::Strong, peg.to_string())
        }
    }
}

pub(super) struct HanoiScene<'a> {
    lesson: &'a HanoiLesson,
    player: &'a Player<Pegs>,
    recursion: Option<Recursion>,
    /// What the set-up form describes, while it is open.
    draft: Option<HanoiSetup>,
}

impl<'a> HanoiScene<'a> {
    pub fn new(lesson: &'a HanoiLesson, form: Option<&Form>) -> Self {
        let draft =
            form.map(|form| HanoiLesson::draft(form, Lang::English).unwrap_or(lesson.setup));
        Self { lesson, player: lesson.deck.player(), recursion: lesson.recursion(), draft }
    }

    fn is_solved(&self) -> bool {
        self.lesson.position() == self.lesson.setup.goal
            && self.player.is_at_end()
            && self.fault().is_none()
    }

    fn fault(&self) -> Option<&Fault> {
        self.lesson.listing.as_ref()?.fault_at(self.player)
    }

    /// Whether the run is over, with nothing still moving and no return being followed.
    fn is_over(&self) -> bool {
        let is_stepping = self.recursion.is_some() && self.player.cursor().fine > 0;
        self.player.is_at_end()
            && self.player.motion().is_none()
            && !is_stepping
            && self.draft.is_none()
    }

    fn picture(&self, lang: Lang) -> Picture {
        let grip = self.lesson.grip;
        let setup = self.draft.unwrap_or(self.lesson.setup);
        let pegs = self.draft.map_or(self.lesson.position(), |draft| draft.start);
        let held = grip.held.and_then(|peg| {
            Some(Lift { disc: pegs.top(peg)?, from: peg, to: peg, phase: Lift::HELD })
        });
        let moving = self.player.motion().map(|motion| {
            let begun = if grip.was_held { Lift::HELD } else { 0.0 };
            let phase = begun + (1.0 - begun) * motion.phase();
            Lift { disc: motion.event.disc, from: motion.event.from, to: motion.event.to, phase }
        });
        let is_done = self.is_solved() && self.is_over();
        let call = self
            .recursion
            .filter(|_| self.draft.is_none() && !is_done)
            .map(|recursion| recursion.current());
        let role = |peg| match call {
            Some(call) if peg == call.from => (Tone::Key, lang.role_from()),
            Some(call) if peg == call.to => (Tone::Good, lang.role_to()),
            Some(_) => (Tone::Muted, lang.role_spare()),
            None if setup.goal.tower_peg() == Some(peg) => (Tone::Good, lang.role_goal()),
            None => (Tone::Good, goal_on(&setup.goal, peg, lang)),
        };
        let at_fault = match self.fault().map(|fault| &fault.slip) {
            Some(Slip::Hanoi(Breach::LargerOnSmaller { larger, smaller })) => {
                vec![*larger, *smaller]
            }
            Some(Slip::Hanoi(Breach::NotOnTop { top, .. })) => vec![*top],
            _ => Vec::new(),
        };
        let shows_call = matches!(self.lesson.views()[0], HanoiView::Recursion | HanoiView::Tree);
        Picture {
            pegs,
            lift: held.or(moving).filter(|_| self.draft.is_none()),
            roles: Peg::ALL.map(role),
            in_call: call.filter(|_| shows_call).map_or(0, |call| call.discs),
            at_fault,
            pointer: self.lesson.deck.is_by_hand().then_some(grip.pointer),
        }
    }
}

/// The discs that a mixed goal wants on a peg, from the bottom up, if they are few enough to list.
fn goal_on(goal: &Pegs, peg: Peg, lang: Lang) -> String {
    let discs: Vec<_> = goal.stack(peg).map(|disc| disc.to_string()).collect();
    match discs.join(" ") {
        list if goal.tower_peg().is_none() && (1..=9).contains(&list.len()) => {
            format!("{}: {list}", lang.role_goal())
        }
        _ => String::new(),
    }
}

impl Scene for HanoiScene<'_> {
    fn least_stage(&self) -> Size {
        let least = lanes::least(self.draft.unwrap_or(self.lesson.setup).goal.discs());
        Size { width: least.width.max(26), ..least }
    }

    fn side_columns(&self) -> u16 {
        if self.view_heights().len() > 2 { 2 } else { 1 }
    }

    fn stage(&self, pen: &mut Pen, area: Rect) -> Staged {
        let lang = pen.kit.lang;
        let title = match (self.player.author(), &self.lesson.listing) {
            _ if self.lesson.deck.is_by_hand() => {
                format!("{} · {}", lang.title_hanoi(), lang.by_hand())
            }
            (Author::File, Some(listing)) => {
                format!("{} · {}", lang.title_hanoi(), listing.name)
            }
            _ => lang.title_hanoi(),
        };
        let celebrates = self.is_solved() && self.is_over();
        let inside = pen.frame(area, &title, if celebrates { Tone::Good } else { Tone::Faint });
        let picture = self.picture(lang);
        let Some(geometry) = pegs::Geometry::new(inside, picture.pegs.discs(), pen.kit.ascii)
        else {
            lanes::draw(pen, inside, &picture);
            return Staged::default();
        };
        pegs::draw(pen, &geometry, &picture);
        if celebrates {
            confetti(pen, Rect { height: geometry.bay(Peg::A).height, ..inside });
        }
        let beside = match picture.pegs.tower_peg() {
            Some(Peg::A) => geometry.bay(Peg::B).union(geometry.bay(Peg::C)),
            Some(Peg::C) => geometry.bay(Peg::A).union(geometry.bay(Peg::B)),
            _ => Rect::default(),
        };
        let is_sky_enough = geometry.sky().height >= 7 || beside.is_empty();
        Staged {
            spare: if is_sky_enough {
                geometry.sky()
            } else {
                Rect { height: beside.height.min(8), ..beside }
            },
            has_card: false,
        }
    }

    fn counter(&self, lang: Lang) -> (String, u16) {
        let step = self.player.step();
        let total = self.player.total().unwrap_or(0);
        if self.lesson.deck.is_by_hand() {
            let counter = format!("{} {}", lang.move_word(), lang.number(step));
            return (counter.clone(), width_of(&counter));
        }
        let counter = |step| lang.move_counter(lang.number(step), lang.number(total));
        (counter(step), width_of(&counter(total)))
    }

    fn counters(&self, kit: &Kit) -> Lines {
        let Some(made) = self.player.last_event() else {
            return vec![kit.line(Tone::Muted, kit.lang.at_the_start())];
        };
        let disc = kit.span(Tone::Plain, format!(" {} ", kit.lang.disc_numbered(made.disc)));
        let way = kit.span(Tone::Plain, format!("  {} → {}", made.from, made.to));
        vec![Line::from(vec![disc.style(kit.theme.on(kit.theme.disc(made.disc))), way])]
    }

    fn view_heights(&self) -> Vec<u16> {
        let height = |view| match view {
            HanoiView::Rule | HanoiView::Binary => 10,
            HanoiView::Legend => 11,
            HanoiView::Recursion | HanoiView::Tree | HanoiView::Moves => 12,
        };
        if self.lesson.deck.is_by_hand() {
            vec![7]
        } else {
            self.lesson.views().into_iter().map(height).collect()
        }
    }

    fn view(&self, index: usize, kit: &Kit, room: Size) -> Panel {
        let lesson = self.lesson;
        let step = self.player.step();
        if lesson.deck.is_by_hand() {
            return tallies::by_hand(lesson, kit, room);
        }
        match (lesson.views()[index], self.recursion.zip(lesson.tower())) {
            (HanoiView::Recursion, Some((recursion, _))) => recursion::panel(&recursion, kit, room),
            (HanoiView::Tree, Some((recursion, _))) => tree::panel(&recursion, kit, room),
            (HanoiView::Rule, Some((_, tower))) => patterns::rule(tower, step, kit, room),
            (HanoiView::Binary, _) => patterns::binary(&lesson.position(), step, kit, room),
            (HanoiView::Legend, _) => tallies::legend(lesson, kit, room),
            _ => tallies::moves(lesson, kit, room),
        }
    }

    fn caption(&self, lang: Lang) -> (Tone, String) {
        self.narrate(lang)
    }

    fn card(&self, lang: Lang) -> Option<Card> {
        self.conclude(lang)
    }

    fn view_yields_to_card(&self) -> bool {
        self.lesson.deck.is_by_hand()
            || matches!(self.lesson.views()[0], HanoiView::Recursion)
            || !self.is_solved()
    }

    fn size(&self, lang: Lang) -> [String; 3] {
        [lang.discs(self.lesson.setup.goal.discs()), lang.hint_fewer(), lang.hint_more()]
    }

    fn rate(&self, rate: String, lang: Lang) -> String {
        lang.moves_a_second(rate)
    }
}
