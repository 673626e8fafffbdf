//! A person's legal jumps, under what is known of where they lead.

use ratatui::layout::Size;

use super::{Contents, View, jumps};
use crate::puzzle::knight::Feasibility;
use crate::tui::input::Action;
use crate::tui::knight::scene::KnightScene;
use crate::tui::tab::Panel;
use crate::tui::widgets::{Hint, Styles, Tone};

pub(super) const VIEW: View = View {
    name: "score",
    least_height: 9,
    grows: false,
    history: None,
    outlasts_the_run: false,
    contents: Contents::ByHand(panel),
};

fn panel(scene: &KnightScene, styles: &Styles, room: Size) -> Panel {
    let lang = styles.lang;
    let (tone, answer) = match scene.tab.feasibility_tracker.feasibility {
        Some(Feasibility::Possible { .. }) => (Tone::Good, lang.answer_yes()),
        Some(Feasibility::Impossible(_)) => (Tone::Bad, lang.answer_no()),
        Some(Feasibility::Unknown) => (Tone::Plain, lang.answer_unknown()),
        None => (Tone::Muted, lang.answer_pending()),
    };
    let mut panel = jumps::list(&scene.decision, styles, room);
    panel.lines.insert(0, styles.line(tone, lang.still_possible(answer)));
    panel.hints = vec![
        Hint::new(&[Action::Hint], lang.hint_hint()),
        Hint::new(&[Action::Hand], lang.hint_hand_over()),
    ];
    jumps::with_legend(panel, &scene.decision, styles, room)
}
