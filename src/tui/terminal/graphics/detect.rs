//! Whether the terminal shows pictures, and how large its cells are: from the environment, and from
//! its answers whenever they come.

use std::env;

use super::Protocol;
use crate::picture::Extent;
use crate::text::Complaint;
use crate::tui::launch::Graphics;
use crate::tui::terminal::decoder::TerminalReply;
use crate::tui::widgets::Look;

/// Whether it could show a picture of one pixel by kitty's protocol.
const KITTY_QUESTION: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
const CELL_QUESTION: &str = "\x1b[16t";
/// Every terminal answers this, so it is asked last, and its answer ends the wait.
const ATTRIBUTES_QUESTION: &str = "\x1b[c";

/// The size of a cell in Windows Terminal's sixel, whatever its font. It is assumed if a terminal does not say.
const USUAL_CELL: Extent = Extent { width: 10, height: 20 };

/// A terminal that claims more is not believed.
const LARGEST_CELL_SIDE: u32 = 200;

/// These variables are set inside a multiplexer, which has to pass pictures on, and over ssh, where pictures are
/// slow.
const GO_BETWEENS: [&str; 4] = ["ZELLIJ", "SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"];

/// Terminals that list sixel but are reported to draw it wrongly, by their names in lower case.
const FAULTY_SIXEL: [&str; 4] = ["konsole", "wezterm", "rio", "contour"];

#[derive(Clone, Copy)]
enum GraphicsChoice {
    Cells,
    /// A protocol was forced, but the multiplexer of this name would drop its pictures.
    Dropped(&'static str),
    Forced(Protocol),
    ByItsAnswers,
}

pub struct Detection {
    choice: GraphicsChoice,
    has_kitty: bool,
    /// `None` until the last answer has come.
    has_sixel: Option<bool>,
    answered_cell: Option<Extent>,
}

impl Detection {
    pub fn new(graphics: Graphics, look: Look) -> Self {
        let forced = |protocol| {
            multiplexer_that_drops(protocol)
                .map_or(GraphicsChoice::Forced(protocol), GraphicsChoice::Dropped)
        };
        let is_passed_on = multiplexer_that_drops(Protocol::Kitty).is_some()
            || GO_BETWEENS.into_iter().any(is_set);
        let choice = match graphics {
            Graphics::Kitty => forced(Protocol::Kitty),
            Graphics::Sixel => forced(Protocol::Sixel),
            Graphics::Auto if look.suits_pixels() && !is_passed_on => GraphicsChoice::ByItsAnswers,
            Graphics::Auto | Graphics::Off => GraphicsChoice::Cells,
        };
        Self { choice, has_kitty: false, has_sixel: None, answered_cell: None }
    }

    /// What to ask at the start, which may be nothing.
    pub fn questions(&self) -> String {
        // On Windows only this one answer can be told from keys.
        let asked: &[&str] = match self.choice {
            GraphicsChoice::Cells | GraphicsChoice::Dropped(_) => &[],
            GraphicsChoice::ByItsAnswers if cfg!(windows) && is_set("WT_SESSION") => {
                &[ATTRIBUTES_QUESTION]
            }
            _ if cfg!(windows) => &[],
            // Apple's Terminal prints kitty's question, and has no pictures anyway.
            _ if variable("TERM_PROGRAM") == "Apple_Terminal" => &[],
            GraphicsChoice::Forced(_) => &[CELL_QUESTION, ATTRIBUTES_QUESTION],
            GraphicsChoice::ByItsAnswers => &[KITTY_QUESTION, CELL_QUESTION, ATTRIBUTES_QUESTION],
        };
        asked.concat()
    }

    /// A resize may be a change of font.
    pub fn question_after_a_resize(&self) -> &'static str {
        if self.answered_cell.is_some() && self.protocol().is_some() { CELL_QUESTION } else { "" }
    }

    pub fn note(&mut self, answer: TerminalReply) {
        match answer {
            TerminalReply::HasKitty => self.has_kitty = true,
            TerminalReply::CellSize(cell) => self.answered_cell = Some(cell).filter(is_credible),
            TerminalReply::Attributes { has_sixel } => self.has_sixel = Some(has_sixel),
        }
    }

    pub fn has_all_answers(&self) -> bool {
        self.has_sixel.is_some()
    }

    pub fn protocol(&self) -> Option<Protocol> {
        let knows_the_cell = || self.told_cell().is_some();
        let is_named_kitty = || ["xterm-kitty", "xterm-ghostty"].contains(&&variable("TERM")[..]);
        match (self.choice, self.has_sixel) {
            (GraphicsChoice::Cells | GraphicsChoice::Dropped(_), _) => None,
            (GraphicsChoice::Forced(protocol), _) => Some(protocol),
            // kitty scales a picture to its cells, but sixel needs their exact size.
            _ if self.has_kitty => Some(Protocol::Kitty),
            (_, Some(true)) if knows_the_cell() && !has_faulty_sixel() => Some(Protocol::Sixel),
            (_, None) if knows_the_cell() && is_named_kitty() => Some(Protocol::Kitty),
            _ => None,
        }
    }

    pub fn cell_extent(&self) -> Extent {
        self.told_cell().unwrap_or(USUAL_CELL)
    }

    /// Why the protocol that was forced is not used.
    pub fn refusal(&self) -> Option<Complaint> {
        let GraphicsChoice::Dropped(multiplexer) = self.choice else { return None };
        Some(Complaint::new(move |lang| lang.pictures_are_dropped(multiplexer)))
    }

    fn told_cell(&self) -> Option<Extent> {
        let of_the_window = cell_of_the_window();
        // A terminal that is started from Windows Terminal inherits its variable.
        if is_set("WT_SESSION") && !is_set("TERM_PROGRAM") && of_the_window.is_none() {
            return Some(USUAL_CELL);
        }
        // The window's pixels may include its padding.
        self.answered_cell.or(of_the_window)
    }
}

fn cell_of_the_window() -> Option<Extent> {
    let window = crossterm::terminal::window_size().ok()?;
    let width = window.width.checked_div(window.columns)?.into();
    let height = window.height.checked_div(window.rows)?.into();
    Some(Extent { width, height }).filter(is_credible)
}

fn is_credible(cell: &Extent) -> bool {
    [cell.width, cell.height].iter().all(|side| (1..=LARGEST_CELL_SIDE).contains(side))
}

fn multiplexer_that_drops(protocol: Protocol) -> Option<&'static str> {
    let term = variable("TERM");
    if is_set("TMUX") || term.starts_with("tmux") {
        Some("tmux")
    } else if is_set("STY") || term.starts_with("screen") {
        Some("screen")
    } else {
        (is_set("ZELLIJ") && protocol == Protocol::Kitty).then_some("Zellij")
    }
}

fn has_faulty_sixel() -> bool {
    let names = ["TERM", "TERM_PROGRAM", "TERMINAL_NAME"].map(|name| variable(name).to_lowercase());
    let is_named =
        names.iter().flat_map(|name| name.split('-')).any(|word| FAULTY_SIXEL.contains(&word));
    is_named || is_set("KONSOLE_VERSION")
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

fn is_set(name: &str) -> bool {
    !variable(name).is_empty()
}
