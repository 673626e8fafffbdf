//! The palette as named roles, converted once to the colours that the terminal has.

use ratatui::style::Color::{self, *};
use ratatui::style::{Modifier, Style};

use crate::palette::{Palette, Rgb, Shade, blend};
use crate::puzzle::hanoi::{Disc, MAX_DISCS};
use crate::setup::{Colours, Look};

/// Colours from one end of a scale to the other.
#[derive(Clone, Debug)]
pub(super) struct Ramp(Vec<Color>);

impl Ramp {
    const STOPS: u8 = 96;

    pub fn at(&self, fraction: f32) -> Color {
        self.0[((fraction * self.0.len() as f32) as usize).min(self.0.len() - 1)]
    }
}

/// What a piece of text means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tone {
    Plain,
    Strong,
    Muted,
    /// Borders and other lines.
    Faint,
    /// A key, or something to click.
    Key,
    /// What is happening now.
    Now,
    Good,
    Bad,
}

#[derive(Clone, Debug)]
pub(super) struct Theme {
    pub page: Color,
    pub raised: Color,
    pub text: Color,
    pub muted: Color,
    pub rule: Color,
    pub accent: Color,
    pub gold: Color,
    pub good: Color,
    pub bad: Color,
    pub wood: Color,
    /// Text on a vivid colour.
    pub ink: Color,
    /// The knight, and what it stands on.
    pub piece: Color,
    pub plate: Color,
    /// Dark, then light, as are the other pairs.
    pub squares: [Color; 2],
    pub visited: [Ramp; 2],
    /// A square taken back, from just now to long ago.
    pub fading: [Ramp; 2],
    /// Free squares in the core of `tiles`, and in every second tile.
    pub core: [Color; 2],
    pub tile: [Color; 2],
    pub trail: Ramp,
    /// The path over visited squares, and over the page.
    pub thread: Ramp,
    pub line: Ramp,
    pub heat: Ramp,
    pub on_heat: Ramp,
    discs: Vec<Color>,
    /// Whether there is no colour at all, so that glyphs have to say everything.
    pub is_mono: bool,
    pub is_light: bool,
}

impl Theme {
    pub fn new(look: Look) -> Self {
        let palette = Palette::of(look.shade);
        match look.colours {
            Colours::True => Self::of(&palette, |rgb| Color::Rgb(rgb.red, rgb.green, rgb.blue)),
            Colours::Indexed => Self::of(&palette, nearest_of_256),
            Colours::Sixteen => Self::basic(look.shade),
            Colours::None => Self { is_mono: true, ..Self::of(&palette, |_| Reset) },
        }
    }

    pub fn disc(&self, disc: Disc) -> Color {
        self.discs[usize::from(disc.0 - 1) % self.discs.len()]
    }

    pub fn style(&self, tone: Tone) -> Style {
        let (colour, is_bold) = match tone {
            Tone::Plain => (self.text, false),
            Tone::Strong => (self.text, true),
            Tone::Muted => (self.muted, false),
            Tone::Faint => (self.rule, false),
            Tone::Key => (self.accent, true),
            Tone::Now => (self.gold, true),
            Tone::Good => (self.good, true),
            Tone::Bad => (self.bad, true),
        };
        let style = Style::new().fg(colour);
        if is_bold { style.bold() } else { style.remove_modifier(Modifier::BOLD) }
    }

    /// Text on a solid block of a vivid colour.
    pub fn on(&self, colour: Color) -> Style {
        let style = Style::new().fg(self.ink).bg(colour).bold();
        if self.is_mono { style.reversed() } else { style }
    }

    /// The knight on its plate.
    pub fn knight(&self) -> Style {
        self.on(self.plate).fg(self.piece)
    }

    fn of(palette: &Palette, convert: fn(Rgb) -> Color) -> Self {
        let ramp = |colour: &dyn Fn(f32) -> Rgb| {
            let fraction = |stop| f32::from(stop) / f32::from(Ramp::STOPS - 1);
            Ramp((0..Ramp::STOPS).map(|stop| convert(colour(fraction(stop)))).collect())
        };
        let tinted = |tint, amount| {
            [false, true].map(|light| convert(blend(palette.square(light), tint, amount)))
        };
        let is_dark = palette.shade == Shade::Dark;
        let on_hottest = if is_dark { palette.ink } else { palette.page };
        Self {
            page: convert(palette.page),
            raised: convert(palette.raised),
            text: convert(palette.text),
            muted: convert(palette.muted),
            rule: convert(palette.rule),
            accent: convert(palette.accent),
            gold: convert(palette.gold),
            good: convert(palette.good),
            bad: convert(palette.bad),
            wood: convert(palette.wood),
            ink: convert(palette.ink),
            piece: convert(palette.page),
            plate: convert(palette.text),
            squares: [false, true].map(|light| convert(palette.square(light))),
            visited: [false, true].map(|light| ramp(&|at| palette.visited(light, at))),
            fading: [false, true].map(|light| {
                ramp(&|at| blend(palette.square(light), palette.bad, 0.55 * (1.0 - at)))
            }),
            core: tinted(palette.gold, 0.22),
            tile: tinted(palette.accent, 0.16),
            trail: ramp(&|at| palette.trail(at)),
            thread: ramp(&|at| palette.thread(at)),
            line: ramp(&|at| palette.line(at)),
            heat: ramp(&|at| palette.heat(at)),
            on_heat: ramp(&|at| {
                if at < if is_dark { 0.5 } else { 0.72 } { palette.text } else { on_hottest }
            }),
            discs: (1..=MAX_DISCS).map(|size| convert(palette.disc(Disc(size)))).collect(),
            is_mono: false,
            is_light: !is_dark,
        }
    }

    /// The nearest of 16 colours would be mostly grey, so these are picked one by one.
    fn basic(shade: Shade) -> Self {
        let bright =
            Ramp(vec![LightBlue, LightCyan, LightGreen, LightYellow, LightRed, LightMagenta]);
        let dark = Self {
            page: Black,
            raised: Black,
            text: White,
            muted: Gray,
            rule: DarkGray,
            accent: LightCyan,
            gold: LightYellow,
            good: LightGreen,
            bad: LightRed,
            wood: Gray,
            ink: Black,
            piece: Black,
            plate: White,
            squares: [Black, DarkGray],
            visited: [bright.clone(), bright.clone()],
            fading: [Ramp(vec![Red, Black, Black]), Ramp(vec![Red, DarkGray, DarkGray])],
            core: [Black, DarkGray],
            tile: [Black, Blue],
            line: bright.clone(),
            trail: bright,
            thread: Ramp(vec![Black]),
            heat: Ramp(vec![Blue, Magenta, Red, LightRed, LightYellow]),
            on_heat: Ramp(vec![White, White, White, Black, Black]),
            discs: vec![LightRed, LightYellow, LightGreen, LightCyan, LightBlue, LightMagenta],
            is_mono: false,
            is_light: shade == Shade::Light,
        };
        match shade {
            Shade::Dark => dark,
            Shade::Light => Self {
                page: White,
                raised: White,
                text: Black,
                muted: DarkGray,
                accent: Blue,
                gold: Magenta,
                good: Green,
                bad: Red,
                wood: DarkGray,
                piece: White,
                plate: Black,
                line: Ramp(vec![Blue, Cyan, Green, Red, Magenta]),
                squares: [Gray, White],
                fading: [Ramp(vec![LightRed, Gray, Gray]), Ramp(vec![LightRed, White, White])],
                core: [Gray, White],
                tile: [Cyan, White],
                ..dark
            },
        }
    }
}

fn nearest_of_256(rgb: Rgb) -> Color {
    Indexed(termprofile::rgb_to_ansi256((rgb.red, rgb.green, rgb.blue).into()))
}
