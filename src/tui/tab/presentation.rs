//! Which view is on top, and in which language the code is.

use crate::program::CodeLanguage;
use crate::setup::OptionError;

/// As the arguments ask for them.
#[derive(Clone, Debug, Default)]
pub struct Presentation {
    pub view: Option<String>,
    pub code: Option<CodeLanguage>,
}

/// Which row of a puzzle's table of views is on top. Play by hand has a choice of its own, so that
/// it opens on its own view and leaves the other choice as it was.
#[derive(Clone, Copy, Default)]
pub struct ChosenView {
    watching: usize,
    by_hand: usize,
}

impl ChosenView {
    /// The views that apply, in their cycle from the chosen one, or from the first if that one does
    /// not apply. Each comes with its row.
    pub fn in_turn<V>(
        self,
        table: &[V],
        is_by_hand: bool,
        applies: impl Fn(&V) -> bool,
    ) -> Vec<(usize, &V)> {
        let chosen = if is_by_hand { self.by_hand } else { self.watching };
        let mut views: Vec<_> =
            table.iter().enumerate().filter(|(_, view)| applies(view)).collect();
        let first = views.iter().position(|&(row, _)| row == chosen).unwrap_or(0);
        views.rotate_left(first);
        views
    }

    /// Chooses the second of what [`Self::in_turn`] gave.
    pub fn advance<V>(&mut self, in_turn: &[(usize, V)], is_by_hand: bool) {
        let chosen = if is_by_hand { &mut self.by_hand } else { &mut self.watching };
        *chosen = in_turn.get(1).map_or(*chosen, |&(row, _)| row);
    }

    /// Chooses a view by its name, among the rows and names of those that apply.
    pub fn choose(
        &mut self,
        name: &str,
        mut views: Vec<(usize, &'static str)>,
    ) -> Result<(), OptionError> {
        views.sort_unstable();
        let Some(&(row, _)) = views.iter().find(|(_, known)| *known == name) else {
            return Err(OptionError::NoSuchView {
                name: name.into(),
                known: views.into_iter().map(|(_, name)| name).collect(),
            });
        };
        *self = Self { watching: row, by_hand: row };
        Ok(())
    }
}

impl Presentation {
    /// The arguments for it, where `views` are those that apply from the top one on.
    pub fn arguments(views: &[(usize, &'static str)], code: CodeLanguage) -> String {
        let mut arguments = String::new();
        // Real code brings its own view to the top, unless another is asked for.
        if let Some(top) = views
            .first()
            .filter(|&top| Some(top) != views.iter().min() || code != CodeLanguage::Pseudo)
        {
            arguments += &format!(" --view {}", top.1);
        }
        if code != CodeLanguage::Pseudo {
            arguments += &format!(" --code {}", <&str>::from(code));
        }
        arguments
    }
}
