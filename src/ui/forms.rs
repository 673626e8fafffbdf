//! Forms, and the small boxes that ask or tell one thing.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::kit::{Kit, Lines};
use super::pen::{Hint, Pen, centred, row, width_of};
use super::theme::Tone;
use crate::app::{Action, Field, Form, Target, Topic, Value};
use crate::puzzle::knight::Method;
use crate::text::Lang;

const WIDTH: u16 = 46;
const LABEL_WIDTH: usize = 7;

/// In `column` if there is one, so that the stage stays in view, or else over the stage.
pub(super) fn form(pen: &mut Pen, stage: Rect, column: Option<Rect>, title: &str, form: &Form) {
    let kit = pen.kit;
    let lang = pen.kit.lang;
    let width = column.map_or(WIDTH.min(stage.width), |column| column.width).saturating_sub(4);
    let line = |(index, field)| field_line(field, index == form.focus, width, kit);
    let mut lines: Lines = form.fields.iter().enumerate().map(line).collect();
    lines.push(Line::default());
    lines.extend(match &form.complaint {
        Some(complaint) => kit.wrapped(Tone::Bad, complaint, width),
        None => kit.wrapped(Tone::Muted, &explanation(form, lang), width),
    });
    let has_several = form.fields.len() > 1;
    let area = column
        .unwrap_or_else(|| centred(stage, WIDTH, lines.len() as u16 + 2 + u16::from(has_several)));
    let inside = pen.popup(area, title, Tone::Key, &lines);
    for index in 0..form.fields.len() {
        pen.target(row(inside, index as u16), Target::Button(Action::Field(index)));
    }
    if has_several && lines.len() < inside.height.into() {
        let last = Rect { x: inside.x - 1, ..row(inside, inside.height - 1) };
        pen.hints(last, &[(&[Action::NextField], lang.hint_next_field())]);
    }
    pen.footer(
        area,
        &[(&[Action::Accept], lang.hint_accept()), (&[Action::Close], lang.hint_cancel())],
    );
}

/// A box in the middle of the screen, as wide as its first text if that can be.
pub(super) fn message(
    pen: &mut Pen,
    screen: Rect,
    title: &str,
    texts: &[(Tone, &str)],
    hints: &[Hint],
) {
    let wanted = texts.iter().map(|(_, text)| width_of(text)).max().unwrap_or(0);
    let width = wanted.max(pen.width_of_hints(hints)).saturating_add(4).min(screen.width);
    let wrapped =
        |&(tone, text): &(Tone, &str)| pen.kit.wrapped(tone, text, width.saturating_sub(4));
    let mut lines = vec![Line::default()];
    lines.extend(texts.iter().flat_map(wrapped));
    let area = centred(screen, width, lines.len() as u16 + 3);
    pen.popup(area, title, Tone::Key, &lines);
    pen.footer(area, hints);
}

fn field_line(field: &Field, is_focused: bool, width: u16, kit: &Kit) -> Line<'static> {
    let label = format!("{:LABEL_WIDTH$}", label(field.topic, kit.lang));
    let mut line = kit.marked(is_focused, Tone::Muted, &label);
    match &field.value {
        Value::Text { text, is_edited } => {
            // A long text scrolls, so that its end stays in view.
            let room = usize::from(width).saturating_sub(LABEL_WIDTH + 3);
            let shown: String =
                text.chars().skip(text.chars().count().saturating_sub(room)).collect();
            let is_selected = is_focused && !is_edited;
            let style = kit.theme.style(Tone::Strong);
            line.push_span(kit.span(Tone::Strong, shown).style(if is_selected {
                style.reversed()
            } else {
                style
            }));
            line.push_span(kit.span(Tone::Now, if is_focused { "_" } else { "" }));
        }
        Value::Choice { chosen, .. } => {
            let name = match (field.topic, chosen) {
                (Topic::Closed, 0) => kit.lang.value_open(),
                (Topic::Closed, _) => kit.lang.value_closed(),
                _ => Method::ALL[*chosen].name().into(),
            };
            line.push_span(
                kit.span(Tone::Strong, if is_focused { format!("◂ {name} ▸") } else { name }),
            );
        }
    }
    line
}

fn label(topic: Topic, lang: Lang) -> String {
    match topic {
        Topic::Step => lang.field_step(),
        Topic::Discs => lang.field_discs(),
        Topic::From | Topic::Start => lang.field_start(),
        Topic::Goal => lang.field_goal(),
        Topic::Size => lang.field_size(),
        Topic::Closed => lang.field_tour(),
        Topic::Solver => lang.field_solver(),
    }
}

fn explanation(form: &Form, lang: Lang) -> String {
    match form.focused() {
        Topic::Step => lang.explain_step(),
        Topic::Discs => lang.explain_discs(),
        Topic::From | Topic::Goal => lang.explain_position(),
        Topic::Size => lang.explain_size(),
        Topic::Start => lang.explain_start(),
        Topic::Closed => lang.explain_closed(),
        Topic::Solver => lang.about_method(Method::ALL[form.choice(Topic::Solver)]),
    }
}
