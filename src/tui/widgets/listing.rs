//! Code with its current line lit, and the variables' values beside it.

use ratatui::layout::Size;
use ratatui::text::Line;

use super::{Lines, PANEL, Styles, Tone, width_of};

/// The columns for the mark before a line.
const MARK: u16 = 2;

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
    /// That of a panel which shows every line whole, under so many other rows.
    pub fn panel_size(&self, other_rows: u16) -> Size {
        Size::new(self.panel_width(), self.height(0) as u16 + other_rows + PANEL.height)
    }

    fn panel_width(&self) -> u16 {
        self.lines.iter().map(|(text, _)| width_of(text)).max().unwrap_or(0) + MARK + PANEL.width
    }

    /// The rows that it takes at so wide a width.
    pub fn height(&self, width: u16) -> usize {
        self.lines.len() + usize::from(self.variables.is_some() && !self.has_room_beside(width))
    }

    fn has_room_beside(&self, width: u16) -> bool {
        self.variables.as_ref().is_some_and(|values| {
            self.panel_width() - PANEL.width + MARK + width_of(values) <= width
        })
    }

    /// Where it is too long, the part around the current line.
    pub fn show(&self, styles: &Styles, room: Size) -> Lines {
        let is_beside = self.has_room_beside(room.width);
        let code_width = usize::from(self.panel_width() - PANEL.width);
        let line = |(text, lit): &(String, Lit)| match (lit, &self.variables) {
            (Lit::Fully, Some(values)) if is_beside => Line::from(vec![
                styles.span(Tone::Now, format!("▸ {text:code_width$}")),
                styles.span(Tone::Key, values),
            ]),
            (Lit::Faintly, _) => styles.line(Tone::Plain, format!("· {text}")),
            _ => styles.marked(*lit == Lit::Fully, Tone::Muted, text),
        };
        let excess =
            self.height(room.width).saturating_sub(room.height.into()).min(self.lines.len() - 1);
        let current = self.lines.iter().position(|(_, lit)| *lit == Lit::Fully).unwrap_or(0);
        let shown = self.lines.len() - excess;
        // It scrolls only as far as it has to, so that it mostly holds still.
        let first = (current + 2).saturating_sub(shown).min(excess).min(current);
        let mut lines: Lines = self.lines[first..first + shown].iter().map(line).collect();
        if !is_beside {
            lines.extend(
                self.variables.iter().map(|values| styles.line(Tone::Key, format!("  {values}"))),
            );
        }
        lines
    }
}
