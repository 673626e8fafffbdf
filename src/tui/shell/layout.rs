//! Where each part of the screen goes. As the terminal shrinks the side panels go first, then the
//! control panels shrink to a line. A narrow screen that is tall, as a phone's is, has a view under the
//! stage.

use ratatui::layout::{Rect, Size};

use crate::tui::widgets::{PANEL, row};

pub(super) const PANEL_OF_ONE_LINE: u16 = 1 + PANEL.height;

/// Side panels appear from this size.
pub const FULL: Size = Size::new(80, 24);

/// Below this the control panels are a line.
const WITH_CONTROLS: Size = Size::new(66, 16);

/// Two columns of side panels appear from this width.
const WIDE: u16 = 150;

/// A side column is this wide at 80 columns, which fits the pseudocode, and grows to the widest.
const NARROWEST_COLUMN: u16 = 32;
const WIDEST_COLUMN: u16 = 56;

/// A large view of text is no wider than this, and leaves the rest to the stage.
const WIDEST_TEXT: u16 = 64;

/// From this height a caption of two lines has rows of its own, and does not take the timeline's.
const HEIGHT_FOR_A_LONG_CAPTION: u16 = 26;

/// A narrow screen counts as upright from this height.
const UPRIGHT_HEIGHT: u16 = 30;

/// On an upright screen a caption takes more lines.
const UPRIGHT_CAPTION_HEIGHT: u16 = 4;

/// The least height of a view under the stage. A view is put there unasked if the stage keeps the same height.
const VIEW_UNDER_THE_STAGE: u16 = 14;

const HEADER_HEIGHT: u16 = 1;

/// A lesson's panel has room for a line of text and a line of response, at the least.
const LOWEST_LESSON: u16 = 2 + PANEL.height;

/// Under the stage and over a lesson, a view makes do with this height.
const VIEW_OVER_A_LESSON: u16 = 12;

/// The caption, and the timeline under it.
const CAPTION_HEIGHT: u16 = 2;

/// What the stage's title and margins add to it each way, and the counter's margins to its width.
const BORDER: u16 = 2;

/// A counter may take two rows. The first row also has a word, so it is this much wider than half of the
/// counter.
const COUNTER_WORD: u16 = 6;

/// Beside a large view, the stage has one part in this many of the width.
const PARTS_WITH_A_SMALL_STAGE: u16 = 3;

/// What gets most of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Everything,
    /// The top view, beside a small stage.
    View,
    Stage,
}

/// What a scene needs of the screen.
#[derive(Clone, Copy)]
pub(super) struct SceneNeeds {
    pub stage: Size,
    pub most_columns: u16,
    pub counter_width: u16,
    /// The lines of all the counters.
    pub counter_lines: u16,
    /// The panel that shows all of the top view, if that may be more than the usual one.
    pub top_view: Size,
    pub top_view_grows: bool,
    /// Whether a person is picking moves on the stage, which should then be large.
    pub is_played_on: bool,
    /// The height of a lesson's panel with all of its text, or 0.
    pub lesson_height: u16,
    /// Whether a lesson talks about the top view.
    pub needs_a_view: bool,
}

impl SceneNeeds {
    /// The smallest terminal that meets these needs.
    pub fn least_screen(self) -> Size {
        let width = self.stage.width.max(self.counter_width / 2 + COUNTER_WORD) + BORDER;
        let lesson = self.lesson_height.min(LOWEST_LESSON);
        let counter_rows = if lesson > 0 { 0 } else { self.counter_rows_in(width) };
        Size::new(width, self.height_with(counter_rows, 1) + lesson)
    }

    /// A lesson's panel leaves the puzzle at least two fifths of the screen, and what it needs.
    fn lesson_rows(self, screen_height: u16) -> u16 {
        let puzzle = self.height_with(0, 1).max(screen_height * 2 / 5);
        self.lesson_height.min(screen_height.saturating_sub(puzzle).max(LOWEST_LESSON))
    }

    /// The most that a column can take from a stage that needs this much.
    pub fn widest_column(screen: Rect, stage: Size) -> u16 {
        screen.width.saturating_sub(stage.width + BORDER)
    }

    fn counter_rows_in(self, width: u16) -> u16 {
        if self.counter_width + BORDER > width { 2 } else { 1 }
    }

    fn height_with(self, counter_rows: u16, control_rows: u16) -> u16 {
        HEADER_HEIGHT + self.stage.height + BORDER + counter_rows + CAPTION_HEIGHT + control_rows
    }
}

pub(super) struct ScreenLayout {
    /// Whether the columns hold views and no counters.
    pub has_only_views: bool,
    pub has_a_large_view: bool,
    /// Whether a lesson has left the counters no room but on the line of the controls.
    pub has_counters_by_the_controls: bool,
    /// Whether there is no room for views beside the usual stage, or under it.
    pub is_cramped: bool,
    pub header: Rect,
    pub stage: Rect,
    pub columns: Vec<Rect>,
    /// Empty unless the counter is outside the columns.
    pub counter: Rect,
    /// Empty unless the top view needs the room that the counters have in its column.
    pub counters_under_the_stage: Rect,
    /// Its last row is the timeline's, which a long caption may take.
    pub caption: Rect,
    pub timeline: Rect,
    pub controls: Rect,
    pub lesson: Rect,
}

impl ScreenLayout {
    pub fn new(screen: Rect, needs: SceneNeeds, focus: Focus) -> Self {
        let focus =
            if focus == Focus::View && needs.most_columns == 0 { Focus::Everything } else { focus };
        let is_full = screen.width >= FULL.width && screen.height >= FULL.height;
        let is_upright = !is_full && screen.height >= UPRIGHT_HEIGHT;
        // On a small, wide screen the only way to show a view is in place of most of the stage.
        let needs_the_room =
            needs.needs_a_view && needs.most_columns > 0 && !is_full && !is_upright;
        let focus = if needs_the_room && focus == Focus::Everything { Focus::View } else { focus };
        let lesson_rows = needs.lesson_rows(screen.height).min(screen.height);
        let lesson = Rect { y: screen.bottom() - lesson_rows, height: lesson_rows, ..screen };
        let screen = Rect { height: screen.height - lesson_rows, ..screen };
        let is_short = lesson_rows > 0 && (screen.height < FULL.height || !is_full);
        let columns_that_fit = if !is_full {
            0
        } else if screen.width < WIDE {
            1
        } else {
            2
        };
        let (columns, column_width) = match focus {
            Focus::Everything => {
                let columns = needs.most_columns.min(columns_that_fit);
                let usual = column_width(screen.width, columns);
                // Code needs its lines whole, and at 80 columns the stage has to give way.
                let most = SceneNeeds::widest_column(screen, needs.stage) / columns.max(1);
                (columns, needs.top_view.width.min(most).max(usual))
            }
            Focus::View if is_upright => (0, 0),
            Focus::View => (1, large_view_width(screen.width, needs)),
            Focus::Stage => (0, 0),
        };

        let is_in_a_column = focus == Focus::Everything
            && columns > 0
            && needs.counter_width + PANEL.width <= column_width;
        // A scene with no columns has its counters on the stage.
        let is_on_the_stage = is_full && needs.most_columns == 0;
        // On a projector every row counts: a chessboard needs all but two of twenty.
        let is_bare = focus == Focus::Stage && !is_full && !is_upright && !is_short;
        let is_by_the_timeline = is_bare && needs.counter_width < screen.width / 2;
        let counter_rows = if is_in_a_column || is_on_the_stage || is_by_the_timeline || is_short {
            0
        } else {
            needs.counter_rows_in(screen.width)
        };

        let has_panels = (focus == Focus::Everything || (focus == Focus::View && is_full))
            && !is_short
            && screen.width >= WITH_CONTROLS.width
            && screen.height >= WITH_CONTROLS.height
            && screen.height >= needs.height_with(counter_rows, PANEL_OF_ONE_LINE);
        let control_rows = if has_panels { PANEL_OF_ONE_LINE } else { u16::from(!is_bare) };
        let header_rows = if focus == Focus::Stage { 0 } else { HEADER_HEIGHT };
        let caption_rows = if is_upright {
            UPRIGHT_CAPTION_HEIGHT - u16::from(is_short)
        } else {
            let has_room = screen.height > needs.height_with(counter_rows, control_rows);
            CAPTION_HEIGHT + u16::from(screen.height >= HEIGHT_FOR_A_LONG_CAPTION && has_room)
        };
        let body_rows =
            screen.height.saturating_sub(header_rows + counter_rows + caption_rows + control_rows);
        let view_rows = if is_upright {
            rows_under_the_stage(screen.width, body_rows, needs, focus)
        } else {
            0
        };

        let mut top = 0;
        let mut next_band = |height: u16| {
            let band = Rect { height, ..row(screen, top) }.intersection(screen);
            top += height;
            band
        };
        let header = next_band(header_rows);
        let stage = Rect {
            width: screen.width - columns * column_width,
            ..next_band(body_rows - view_rows)
        };
        let under_the_stage = Some(next_band(view_rows)).filter(|view| !view.is_empty());
        let column =
            |index| Rect { x: stage.right() + index * column_width, width: column_width, ..stage };
        let columns: Vec<Rect> = (0..columns).map(column).collect();
        let counter_lines = needs.counter_lines - u16::from(!is_in_a_column);
        let crowds_the_view = focus == Focus::Everything
            && !columns.is_empty()
            && !is_short
            && counter_lines + PANEL.height + needs.top_view.height > stage.height
            && counter_lines + needs.stage.height + BORDER <= stage.height;
        let rows = if crowds_the_view { counter_lines } else { 0 };
        let counters_under_the_stage = Rect { y: stage.bottom() - rows, height: rows, ..stage };
        let stage = Rect { height: stage.height - rows, ..stage };
        let mut counter = next_band(counter_rows);
        let caption = next_band(caption_rows);
        let mut timeline = row(caption, caption_rows - 1);
        if is_by_the_timeline {
            counter = Rect { width: needs.counter_width + BORDER, ..timeline };
            timeline =
                Rect { x: counter.right(), width: timeline.width - counter.width, ..timeline };
        }
        Self {
            has_only_views: focus == Focus::View || under_the_stage.is_some() || is_short,
            has_a_large_view: focus == Focus::View || under_the_stage.is_some(),
            has_counters_by_the_controls: is_short,
            is_cramped: !is_full && under_the_stage.is_none(),
            header,
            stage,
            columns: columns.into_iter().chain(under_the_stage).collect(),
            counter,
            counters_under_the_stage,
            caption,
            timeline,
            controls: next_band(control_rows),
            lesson,
        }
    }
}

/// The stage gets most of any width to spare: a lone column takes a third of it, and each of two a
/// quarter of the screen.
fn column_width(screen_width: u16, columns: u16) -> u16 {
    let width = match columns {
        2 => screen_width / 4,
        _ => NARROWEST_COLUMN + screen_width.saturating_sub(FULL.width) / 3,
    };
    width.min(WIDEST_COLUMN)
}

/// The rows that a view takes of an upright screen's body. The stage has no use for more than a square.
fn rows_under_the_stage(width: u16, body_rows: u16, needs: SceneNeeds, focus: Focus) -> u16 {
    let least_stage = needs.stage.height + BORDER;
    let rows = body_rows.saturating_sub((width / 2).max(least_stage)).max(VIEW_UNDER_THE_STAGE);
    let stage = body_rows.saturating_sub(rows);
    let fits_unasked = stage >= least_stage.max(VIEW_UNDER_THE_STAGE) && !needs.is_played_on;
    match focus {
        Focus::Everything if fits_unasked && needs.most_columns > 0 => rows,
        Focus::Everything if needs.needs_a_view && needs.most_columns > 0 => {
            VIEW_OVER_A_LESSON.max(needs.top_view.height).min(body_rows.saturating_sub(least_stage))
        }
        Focus::View if stage >= least_stage => rows,
        Focus::View => body_rows,
        Focus::Everything | Focus::Stage => 0,
    }
}

/// All of the screen, where that has no room for both the view and the stage.
fn large_view_width(screen_width: u16, needs: SceneNeeds) -> u16 {
    let stage = (needs.stage.width + BORDER).max(screen_width / PARTS_WITH_A_SMALL_STAGE);
    match screen_width.saturating_sub(stage) {
        ..NARROWEST_COLUMN => screen_width,
        rest if needs.top_view_grows => rest,
        rest => rest.min(WIDEST_TEXT),
    }
}
