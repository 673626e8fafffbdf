//! The product's colours, in true colour, for the screen and for SVG.

use palette::convert::FromColorUnclamped;
use palette::{Clamp, Mix, Oklab, Oklch, Srgb};

use crate::puzzle::hanoi::Disc;

pub type Rgb = Srgb<u8>;

/// A dark page or a light one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    Dark,
    Light,
}

/// The fixed colours of one shade.
#[derive(Clone, Copy, Debug)]
pub struct Palette {
    pub shade: Shade,
    pub page: Rgb,
    pub raised: Rgb,
    pub text: Rgb,
    pub muted: Rgb,
    pub rule: Rgb,
    pub accent: Rgb,
    pub gold: Rgb,
    pub good: Rgb,
    pub bad: Rgb,
    pub wood: Rgb,
    pub light_square: Rgb,
    pub dark_square: Rgb,
    /// Text on a disc, and on any other vivid colour.
    pub ink: Rgb,
}

const fn hex(code: u32) -> Rgb {
    Rgb::new((code >> 16) as u8, (code >> 8) as u8, code as u8)
}

impl Palette {
    pub const fn of(shade: Shade) -> Self {
        match shade {
            Shade::Dark => Self {
                shade,
                page: hex(0x14161f),
                raised: hex(0x262a3a),
                text: hex(0xe6e9f2),
                muted: hex(0x969db5),
                rule: hex(0x485070),
                accent: hex(0x7cc4ff),
                gold: hex(0xffd166),
                good: hex(0x7ee0a1),
                bad: hex(0xff7b86),
                wood: hex(0x8d7b68),
                light_square: hex(0x3b4158),
                dark_square: hex(0x252939),
                ink: hex(0x14161f),
            },
            Shade::Light => Self {
                shade,
                page: hex(0xfcfbf7),
                raised: hex(0xecebe6),
                text: hex(0x1d2130),
                muted: hex(0x5a6074),
                rule: hex(0xa9adbb),
                accent: hex(0x0b5cc0),
                gold: hex(0x965a00),
                good: hex(0x13733b),
                bad: hex(0xc21f35),
                wood: hex(0x8d7358),
                light_square: hex(0xefeade),
                dark_square: hex(0xd3cab6),
                ink: hex(0x14161f),
            },
        }
    }

    /// A disc's colour, the same in a tower of any height. Neighbours differ clearly.
    pub fn disc(&self, disc: Disc) -> Rgb {
        self.vivid(22.0 + 41.0 * f32::from(disc.0 - 1))
    }

    /// The colour of the tour at a fraction of its length: blue, green, yellow, red, violet.
    pub fn trail(&self, fraction: f32) -> Rgb {
        self.vivid(trail_hue(fraction))
    }

    /// A square that the tour has visited, on which `ink` reads and the chequer still shows.
    pub fn visited(&self, light: bool, fraction: f32) -> Rgb {
        let lightness = if self.shade == Shade::Dark { 0.70 } else { 0.76 };
        glowing(lightness + 0.06 * f32::from(light), 0.105, trail_hue(fraction))
    }

    /// The line of the tour over a light ground.
    pub fn thread(&self, fraction: f32) -> Rgb {
        from_oklch(0.47, 0.11, trail_hue(fraction))
    }

    /// The line of the tour over this shade's own ground.
    pub fn line(&self, fraction: f32) -> Rgb {
        if self.shade == Shade::Dark { self.trail(fraction) } else { self.thread(fraction) }
    }

    /// From cold at 0 to hot at 1.
    pub fn heat(&self, fraction: f32) -> Rgb {
        match self.shade {
            Shade::Dark => from_oklch(0.32 + 0.56 * fraction, 0.14, 285.0 + 165.0 * fraction),
            Shade::Light => {
                from_oklch(0.95 - 0.5 * fraction, 0.07 + 0.12 * fraction, 100.0 - 95.0 * fraction)
            }
        }
    }

    pub fn square(&self, light: bool) -> Rgb {
        if light { self.light_square } else { self.dark_square }
    }

    fn vivid(&self, hue: f32) -> Rgb {
        glowing(if self.shade == Shade::Dark { 0.75 } else { 0.70 }, 0.15, hue)
    }
}

/// The colour that is `amount`, from 0 to 1, of the way from one to the other.
pub fn blend(from: Rgb, to: Rgb, amount: f32) -> Rgb {
    let perceived = |colour: Rgb| Oklab::from_color_unclamped(colour.into_format::<f32>());
    Srgb::from_color_unclamped(perceived(from).mix(perceived(to), amount)).clamp().into_format()
}

fn trail_hue(fraction: f32) -> f32 {
    255.0 - 290.0 * fraction
}

/// Where yellow would turn muddy, it is made lighter than asked.
fn glowing(lightness: f32, chroma: f32, hue: f32) -> Rgb {
    let yellowness = (hue - 100.0).to_radians().cos().max(0.0).powi(3);
    from_oklch(lightness + 0.1 * yellowness, chroma, hue)
}

fn from_oklch(lightness: f32, chroma: f32, hue: f32) -> Rgb {
    Srgb::from_color_unclamped(Oklch::new(lightness, chroma, hue)).clamp().into_format()
}

/// The outline of the knight's piece, in a unit square with y downwards.
pub const KNIGHT_OUTLINE: [(f32, f32); 17] = [
    (0.22, 0.91),
    (0.22, 0.81),
    (0.32, 0.79),
    (0.40, 0.66),
    (0.54, 0.50),
    (0.52, 0.40),
    (0.22, 0.60),
    (0.12, 0.56),
    (0.10, 0.44),
    (0.38, 0.20),
    (0.42, 0.06),
    (0.52, 0.16),
    (0.68, 0.24),
    (0.80, 0.48),
    (0.79, 0.79),
    (0.87, 0.81),
    (0.87, 0.91),
];
