//! Code with its current line lit, and the variables' values beside it.

use ratatui::layout::Size;
use ratatui::text::Line;
use textwrap::{Options, WordSeparator, WordSplitter};

use super::{Lines, PANEL, Styles, Tone, width_of};

/// The columns for the mark before a line.
const MARK: u16 = 2;

/// The columns kept for the variables' values, so that the panel holds still while they change.
const ROOM_FOR_VARIABLES: u16 = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lit {
    No,
    /// The caller waits there.
    Faintly,
    Fully,
}

pub struct CodeListing {
    pub lines: Vec<(String, Lit)>,
    pub variables: Option<String>,
}

impl CodeListing {
    /// That of a panel which shows every line, under so many other rows. It is no wider than `widest`.
    pub fn panel_size(&self, widest: u16, other_rows: u16) -> Size {
        let least = if self.variables.is_some() { ROOM_FOR_VARIABLES } else { 0 };
        let width = (self.code_width().max(least) + MARK + PANEL.width).min(widest);
        let height = self.height(width.saturating_sub(PANEL.width)) as u16;
        Size::new(width, height + other_rows + PANEL.height)
    }

    fn code_width(&self) -> u16 {
        self.lines.iter().map(|(text, _)| width_of(text)).max().unwrap_or(0)
    }

    /// The rows that it takes at so wide a width.
    pub fn height(&self, width: u16) -> usize {
        self.rows(width).len() + self.variables_below(width).len()
    }

    fn has_room_beside(&self, width: u16) -> bool {
        let values = self.variables.as_deref().map_or(0, width_of);
        self.code_width() + 2 * MARK + values <= width
    }

    /// A line that is too long goes on in the next row. Each row says whether it begins a line.
    fn rows(&self, width: u16) -> Vec<(String, Lit, bool)> {
        let mut rows = Vec::new();
        for (text, lit) in &self.lines {
            let parts = broken(text, width).into_iter().enumerate();
            rows.extend(parts.map(|(index, part)| (part, *lit, index == 0)));
        }
        rows
    }

    fn variables_below(&self, width: u16) -> Vec<String> {
        let values = self.variables.as_deref().filter(|_| !self.has_room_beside(width));
        values.map_or(Vec::new(), |values| broken(values, width))
    }

    /// Where it is too long, the part around the current line.
    pub fn show(&self, styles: &Styles, room: Size) -> Lines {
        let beside = self.variables.as_ref().filter(|_| self.has_room_beside(room.width));
        let code_width = usize::from(self.code_width() + MARK);
        let line = |(text, lit, begins): &(String, Lit, bool)| match (lit, beside) {
            (Lit::Fully, Some(values)) => Line::from(vec![
                styles.span(Tone::Now, format!("▸ {text:code_width$}")),
                styles.span(Tone::Key, values),
            ]),
            (Lit::Fully, None) => styles.marked(*begins, Tone::Now, text),
            (Lit::Faintly, _) if *begins => styles.line(Tone::Strong, format!("· {text}")),
            (Lit::Faintly | Lit::No, _) => styles.marked(false, Tone::Plain, text),
        };
        let rows = self.rows(room.width);
        let excess = self.height(room.width).saturating_sub(room.height.into()).min(rows.len() - 1);
        let current = rows.iter().position(|(_, lit, _)| *lit == Lit::Fully).unwrap_or(0);
        let shown = rows.len() - excess;
        // It scrolls only as far as it has to, so that it mostly holds still.
        let first = (current + 2).saturating_sub(shown).min(excess).min(current);
        let mut lines: Lines = rows[first..first + shown].iter().map(line).collect();
        let below = self.variables_below(room.width);
        lines.extend(below.iter().map(|values| styles.marked(false, Tone::Key, values)));
        lines
    }
}

/// The rows of one line, in a panel of this width. Those after the first are indented further.
fn broken(text: &str, width: u16) -> Vec<String> {
    let code = text.trim_start();
    let indent = &text[..text.len() - code.len()];
    let deeper = format!("{indent}  ");
    let options = Options::new(width.saturating_sub(MARK).max(1).into())
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation)
        .initial_indent(indent)
        .subsequent_indent(&deeper);
    textwrap::wrap(code, options).into_iter().map(String::from).collect()
}
