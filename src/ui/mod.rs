//! Drawing. It reads the app and changes nothing in it.

mod ascii;
mod card;
mod controls;
mod forms;
mod hanoi;
mod header;
mod help;
mod kit;
mod knight;
mod layout;
mod pen;
mod pixels;
mod scene;
mod side;
#[cfg(test)]
mod tests;
mod theme;
mod timeline;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};

use crate::app::{Action, App, Drawn, Overlay, Tab, Target};
use crate::puzzle::knight::Square;
use crate::setup::Look;
use kit::Kit;
use layout::Layout;
use pen::{Pen, centred, row};
use scene::{Scene, Staged};
use theme::Tone;

/// Draws frames, and keeps between them only what makes that quick or steady.
pub struct Painter {
    look: Look,
    kit: Kit,
    cameras: [Square; 2],
}

impl Painter {
    pub fn new(look: Look) -> Self {
        Self { look, kit: Kit::new(look), cameras: [Square::CORNER; 2] }
    }

    /// `buffer` must be empty.
    pub fn paint(&mut self, app: &App, buffer: &mut Buffer) -> Drawn {
        self.paint_with(app, buffer, |pen, scene| screen(pen, app, scene))
    }

    /// Paints the stage alone, on an empty buffer that covers just that.
    pub fn paint_stage(&mut self, app: &App, buffer: &mut Buffer) {
        self.paint_with(app, buffer, |pen, scene| _ = scene.stage(pen, pen.buffer.area));
    }

    fn paint_with(
        &mut self,
        app: &App,
        buffer: &mut Buffer,
        draw: impl FnOnce(&mut Pen, &dyn Scene),
    ) -> Drawn {
        if self.look != app.look {
            self.look = app.look;
            self.kit = Kit::new(app.look);
        }
        let form = if let Some(Overlay::SetUp(form)) = &app.overlay { Some(form) } else { None };
        let scene: Box<dyn Scene> = match (app.tab, &app.knight.race) {
            (Tab::Hanoi, _) => Box::new(hanoi::HanoiScene::new(&app.hanoi, form)),
            (Tab::Knight, Some(race)) if form.is_none() => {
                Box::new(knight::RaceScene::new(&app.knight, race))
            }
            (Tab::Knight, _) => Box::new(knight::KnightScene::new(&app.knight, form)),
        };
        let mode = app.lesson().mode();
        let drawn = Drawn::default();
        let mut pen = Pen { buffer, kit: &self.kit, mode, drawn, cameras: &mut self.cameras };
        pen.lay_page();
        draw(&mut pen, &*scene);
        if self.look.ascii {
            ascii::convert(pen.buffer);
        }
        pen.drawn
    }
}

fn screen(pen: &mut Pen, app: &App, scene: &dyn Scene) {
    let kit = pen.kit;
    let lang = pen.kit.lang;
    let area = pen.buffer.area;
    let (counter, counter_width) = scene.counter(lang);
    let least = Layout::least(scene.least_stage(), counter_width);
    if area.width < least.width || area.height < least.height {
        let lines =
            kit.wrapped(Tone::Strong, &lang.needs_room(least.width, least.height), area.width);
        let width = lines.iter().map(|line| line.width() as u16).max().unwrap_or(0);
        return pen.lines(centred(area, width, lines.len() as u16), &lines);
    }
    let layout = Layout::new(area, scene.side_columns(), counter_width, scene.least_stage());

    pen.drawn.stage = layout.stage;
    header::draw(pen, layout.header, app);
    let staged = scene.stage(pen, layout.stage);
    let mut counters = scene.counters(kit);
    match layout.counter.inner(Margin::new(1, 0)) {
        own_row if own_row.is_empty() => counters.insert(0, kit.line(Tone::Strong, counter)),
        own_row => pen.lines(own_row, &kit.wrapped(Tone::Strong, &counter, own_row.width)),
    }
    let mut columns = layout.columns.clone();
    if let Some(first) = columns.first_mut() {
        *first = side::counters(pen, *first, &counters);
    }
    views_and_card(pen, scene, &mut columns, layout.stage, staged);
    caption(pen, layout.caption, app, scene);
    controls::draw(pen, layout.controls, app, scene);
    overlay(pen, app, &layout);
}

/// A card goes where the stage has room, or else in the first column, or else over the stage.
fn views_and_card(
    pen: &mut Pen,
    scene: &dyn Scene,
    columns: &mut [Rect],
    stage: Rect,
    staged: Staged,
) {
    let mut first_view = 0;
    if let Some(card) = scene.card(pen.kit.lang).filter(|_| !staged.has_card) {
        let in_column = columns.first().and_then(|&column| card.place_in(pen, column));
        match (card.place_in(pen, staged.spare), in_column, columns.first_mut()) {
            (Some(area), ..) => card.draw(pen, area),
            (_, _, Some(_)) if !scene.view_yields_to_card() => {}
            (_, Some(Rect { height, .. }), Some(column)) => {
                let next = scene.view_heights().get(1).map_or(u16::MAX, |least| least + 2);
                let height = if next <= column.height - height { height } else { column.height };
                card.draw(pen, Rect { height, ..*column });
                column.y = column.y + height;
                column.height = column.height - height;
                first_view = 1;
            }
            _ if card.tone == Tone::Bad => {
                card.place_in(pen, stage).into_iter().for_each(|area| card.draw(pen, area))
            }
            _ => {}
        }
    }
    side::views(pen, columns, scene, first_view);
}

/// The caption, and under it the timeline unless the caption needs that row too.
fn caption(pen: &mut Pen, area: Rect, app: &App, scene: &dyn Scene) {
    let lang = pen.kit.lang;
    let status = app.status();
    let (tone, text) = match (&app.complaint, status.seeking) {
        (Some(complaint), _) => (Tone::Bad, complaint.clone()),
        (_, Some(progress)) if app.shows_seek() => {
            let reached = match progress {
                crate::playback::SeekProgress::Begun => status.step,
                crate::playback::SeekProgress::Reached(step) => step,
            };
            (Tone::Now, lang.seek_progress(lang.number(reached)))
        }
        _ => scene.caption(lang),
    };
    let inside = area.inner(Margin::new(1, 0));
    let lines = pen.kit.wrapped(tone, &text, inside.width);
    let takes_both = lines.len() > 1 && !status.is_playing;
    pen.lines(if takes_both { inside } else { row(inside, 0) }, &lines);
    if !takes_both {
        timeline::draw(pen, row(area, 1), &status, scene.is_a_search());
    }
}

fn overlay(pen: &mut Pen, app: &App, layout: &Layout) {
    let Some(overlay) = &app.overlay else { return };
    let lang = pen.kit.lang;
    let screen = pen.buffer.area;
    let beneath = std::mem::replace(&mut pen.mode, app.mode());
    // While the set-up form is open its start can be picked on the board; nothing else answers.
    let is_set_up = matches!(overlay, Overlay::SetUp(_));
    pen.drawn.targets.retain(|(_, target)| is_set_up && matches!(target, Target::Squares(..)));
    if matches!(overlay, Overlay::Help | Overlay::Command(_)) {
        pen.target(screen, Target::Button(Action::Close));
    }
    match overlay {
        Overlay::Help => help::draw(pen, screen, beneath),
        Overlay::GoTo(form) => forms::form(pen, screen, None, &lang.title_go_to(), form),
        Overlay::SetUp(form) => {
            forms::form(pen, screen, layout.columns.first().copied(), &lang.title_set_up(), form)
        }
        Overlay::Command(command) => {
            let texts = [(Tone::Strong, &command[..]), (Tone::Muted, &lang.command_is_kept())];
            forms::message(
                pen,
                screen,
                &lang.title_command(),
                &texts,
                &[(&[Action::Close], lang.hint_close())],
            );
        }
        Overlay::Question(_) => {
            let hints = [
                (&[Action::Accept][..], lang.hint_discard()),
                (&[Action::Close], lang.hint_keep()),
            ];
            forms::message(
                pen,
                screen,
                &lang.title_question(),
                &[(Tone::Plain, &lang.question_discard())],
                &hints,
            );
        }
    }
}
