//! The buttons of a touch screen. Each does what a key does, and has the word of that key's hint.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

use super::{BrowserResult, dom};
use crate::tui::input::{Action, KeyCode};
use crate::tui::shell::App;
use crate::tui::shell::layout::Focus;
use crate::tui::tab::SizePanel;

/// The media query for a touch screen, which is the same as in the style sheet.
const TOUCH_SCREEN: &str = "(pointer: coarse)";

type Button = (Action, String);

#[derive(Default)]
pub struct Buttons {
    /// The rows of buttons: first those that move through the run, and then the rest.
    rows: [Vec<Button>; 2],
}

impl Buttons {
    pub fn update(&mut self, app: &App) -> BrowserResult {
        let rows =
            if dom::media(TOUCH_SCREEN)?.matches() { rows_for(app) } else { Default::default() };
        if rows == self.rows {
            return Ok(());
        }
        let bar: Element = dom::element("buttons")?;
        for (row, (line, buttons)) in
            children(&bar, "div", rows.len())?.iter().zip(&rows).enumerate()
        {
            let elements = children(line, "button", buttons.len())?;
            for (place, (element, (_, label))) in elements.iter().zip(buttons).enumerate() {
                element.set_text_content(Some(label));
                element.set_attribute("value", &format!("{row} {place}"))?;
            }
        }
        self.rows = rows;
        Ok(())
    }

    pub fn action_of(&self, click: &Event) -> Option<Action> {
        let value = click.target()?.dyn_into::<Element>().ok()?.get_attribute("value")?;
        let (row, place) = value.split_once(' ')?;
        let buttons = self.rows.get(row.parse::<usize>().ok()?)?;
        Some(buttons.get(place.parse::<usize>().ok()?)?.0)
    }
}

/// Gives an element this many children. Those that it has stay, so that none loses the focus.
fn children(parent: &Element, tag: &str, count: usize) -> BrowserResult<Vec<Element>> {
    let present =
        std::iter::successors(parent.first_element_child(), Element::next_element_sibling);
    let mut children: Vec<Element> = present.collect();
    children.iter().skip(count).for_each(Element::remove);
    while children.len() < count {
        children.push(
            parent.append_child(dom::document()?.create_element(tag)?.as_ref())?.unchecked_into(),
        );
    }
    children.truncate(count);
    Ok(children)
}

fn rows_for(app: &App) -> [Vec<Button>; 2] {
    let lang = app.look.lang;
    let keymap = app.keymap();
    let of_bindings = keymap.bindings().map(|it| (it.keys[0], (it.help)(lang)));
    if app.overlay.is_some() {
        // A lesson is chosen by a tap on its row.
        let buttons = of_bindings.map(|((_, action), label)| (action, label));
        let is_needed = |(action, _): &Button| !matches!(action, Action::Answer(_));
        return [Vec::new(), buttons.filter(is_needed).collect()];
    }
    let status = app.status();
    let mut driving = if status.is_predicting {
        // That key takes a move back, or answers that the knight goes back.
        let back = of_bindings.filter(|((key, _), _)| *key == KeyCode::Char('u'));
        let back = back.map(|((_, action), label)| match action {
            Action::Back => (action, lang.hint_undo()),
            _ => (action, label),
        });
        back.chain([
            (Action::Hint, lang.hint_answer()),
            (Action::Predict, lang.hint_end_predicting()),
        ])
        .collect()
    } else if status.is_by_hand {
        vec![
            (Action::Back, lang.hint_undo()),
            (Action::Forward, lang.hint_redo()),
            (Action::Hint, lang.hint_hint()),
            (Action::Hand, lang.hint_hand_over()),
            (Action::Restart, lang.help_restart()),
        ]
    } else {
        vec![
            (Action::Back, format!("← {}", lang.hint_step())),
            (Action::Play, status.hint_to_play(lang)),
            (Action::Forward, format!("{} →", lang.hint_step())),
            (Action::Slower, lang.hint_slower()),
            (Action::Faster, lang.hint_faster()),
        ]
    };
    driving.retain(|&(action, _)| keymap.key_for(action).is_some());
    if let Some(progress) = &app.lesson {
        let next = if progress.is_waiting() { lang.hint_skip() } else { lang.hint_next() };
        let turning = vec![
            (Action::PreviousLessonStep, lang.hint_previous()),
            (Action::Close, lang.hint_leave()),
            (Action::NextLessonStep, next),
        ];
        return [driving, turning];
    }
    let SizePanel { less, more, .. } = app.tab().scene(None).size(lang);
    let mut others = vec![(Action::Smaller, less), (Action::Larger, more)];
    others.extend((!status.is_by_hand).then(|| (Action::Hand, lang.by_hand())));
    others.push((Action::NextView, lang.hint_explain()));
    let is_in_a_race_or_walk = app.tab().has_something_open() && !status.is_a_persons_turn();
    if app.focus != Focus::Everything || is_in_a_race_or_walk {
        others.push((Action::Close, lang.hint_close()));
    }
    others.push((Action::ListLessons, lang.hint_lessons()));
    others.push((Action::Help, lang.hint_help()));
    others.retain(|&(action, _)| keymap.key_for(action).is_some());
    [driving, others]
}
