//! The colours of badges, and how one is kept legible.

use palette::color_difference::{Ciede2000, Wcag21RelativeContrast};
use palette::{FromColor, Lab, Mix, Srgb};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::text::one_line;
use crate::{Settings, tr};

/// WCAG's least contrast for text.
pub const LEGIBLE: f32 = 4.5;
/// A slightly higher contrast for text on a tint, which lets a little of what is behind it through.
pub const LEGIBLE_ON_TINT: f32 = 4.65;
pub const BLACK: Rgb = Rgb(Srgb::new(0, 0, 0));
pub const WHITE: Rgb = Rgb(Srgb::new(255, 255, 255));
/// A little nearer to grey than the status bars and side bars of the editor's usual themes.
const DARK_BAR: Rgb = Rgb::of(0x222222);
const LIGHT_BAR: Rgb = Rgb::of(0xf3f3f3);
const SHADES: u8 = 50;
const LONGEST_NAME: usize = 30;

/// The named colours: the id, the variant for dark themes, and that for light ones. A colour's name
/// is the message `hue-<id>`.
pub const NAMED: [(&str, Rgb, Rgb); 14] = [
    ("red", Rgb::of(0xff5b53), Rgb::of(0xcc2322)),
    ("orange", Rgb::of(0xff941b), Rgb::of(0xae5502)),
    ("yellow", Rgb::of(0xfedc37), Rgb::of(0x856b11)),
    ("olive", Rgb::of(0xa39e36), Rgb::of(0x494709)),
    ("lime", Rgb::of(0xb4ef61), Rgb::of(0x4e7a00)),
    ("green", Rgb::of(0x22b559), Rgb::of(0x024d1e)),
    ("mint", Rgb::of(0x93f5d2), Rgb::of(0x087c5b)),
    ("teal", Rgb::of(0x00a8a9), Rgb::of(0x025b65)),
    ("sky", Rgb::of(0x70d5ff), Rgb::of(0x0074ab)),
    ("blue", Rgb::of(0x5e8eff), Rgb::of(0x123ab0)),
    ("violet", Rgb::of(0xc8aaff), Rgb::of(0x854ed8)),
    ("magenta", Rgb::of(0xf150e1), Rgb::of(0x8a0c77)),
    ("pink", Rgb::of(0xfd9eb7), Rgb::of(0xd40a76)),
    ("sand", Rgb::of(0xc7a996), Rgb::of(0x6e4531)),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rgb(Srgb<u8>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "BadgeColor")]
pub struct Color {
    /// The id of a named colour, else `#rrggbb`.
    pub id: String,
    pub name: String,
    /// `#rrggbb`, legible in dark themes.
    pub dark: String,
    pub light: String,
}

impl Rgb {
    pub const fn of(value: u32) -> Rgb {
        let [_, red, green, blue] = value.to_be_bytes();
        Rgb(Srgb::new(red, green, blue))
    }

    /// Parses `#rgb` or `#rrggbb`, with or without the `#`.
    pub fn parse(text: &str) -> Option<Rgb> {
        let digits = hex_digits(text)?;
        if !matches!(digits.len(), 3 | 6) {
            return None;
        }
        digits.parse().ok().map(Rgb)
    }

    /// Parses one of the editor's colours, which may be translucent, and blends it over this one.
    pub fn under(self, text: &str) -> Option<Rgb> {
        let digits = hex_digits(text)?;
        let (color, alpha) = match digits.len() {
            4 => (&digits[..3], digits[3..].repeat(2)),
            8 => (&digits[..6], digits[6..].into()),
            _ => (digits, "ff".into()),
        };
        let opacity = f32::from(u8::from_str_radix(&alpha, 16).ok()?) / 255.0;
        Some(self.mixed(Rgb::parse(color)?, opacity))
    }

    pub fn hex(self) -> String {
        format!("#{:x}", self.0)
    }

    pub fn bytes(self) -> [u8; 3] {
        self.0.into()
    }

    pub fn mixed(self, other: Rgb, share: f32) -> Rgb {
        Rgb(self.0.into_format::<f32>().mix(other.0.into_format(), share).into_format())
    }

    pub fn contrast(self, other: Rgb) -> f32 {
        self.0.into_format::<f32>().relative_contrast(other.0.into_format())
    }

    /// The perceived difference of two colours, by CIEDE2000.
    pub fn distance(self, other: Rgb) -> f32 {
        let lab = |it: Rgb| Lab::from_color(it.0.into_format::<f32>());
        lab(self).difference(lab(other))
    }

    /// Black or white, whichever stands out more on this.
    pub fn text_color(self) -> Rgb {
        if self.contrast(BLACK) >= self.contrast(WHITE) { BLACK } else { WHITE }
    }

    /// The nearest shade of this colour that can be read on `background`.
    pub fn legible_on(self, background: Rgb) -> Rgb {
        self.shade_towards(background.text_color(), |shade| shade.contrast(background) >= LEGIBLE)
    }

    /// The first shade on the way to `end` that is good enough, else `end`.
    pub fn shade_towards(self, end: Rgb, is_enough: impl Fn(Rgb) -> bool) -> Rgb {
        let mut shades = (0..SHADES).map(|at| self.mixed(end, f32::from(at) / f32::from(SHADES)));
        shades.find(|shade| is_enough(*shade)).unwrap_or(end)
    }
}

fn hex_digits(text: &str) -> Option<&str> {
    let digits = text.trim().strip_prefix('#').unwrap_or(text.trim());
    if digits.bytes().all(|byte| byte.is_ascii_hexdigit()) { Some(digits) } else { None }
}

impl Color {
    /// Parses the id of a named colour, or hex digits.
    pub fn parse(text: &str) -> Option<Color> {
        let Some((id, dark, light)) = NAMED.iter().find(|(id, ..)| *id == text) else {
            return Rgb::parse(text).map(|own| Color::custom(own, ""));
        };
        let name = tr!(&format!("hue-{id}"));
        Some(Color { id: text.into(), name, dark: dark.hex(), light: light.hex() })
    }

    fn custom(own: Rgb, name: &str) -> Color {
        Color {
            id: own.hex(),
            name: if name.is_empty() { own.hex() } else { one_line(name, LONGEST_NAME) },
            dark: own.legible_on(DARK_BAR).hex(),
            light: own.legible_on(LIGHT_BAR).hex(),
        }
    }

    /// Parses an entry of the user's palette, such as `#ff8800` or `Amber #ff8800`.
    pub(crate) fn of_entry(entry: &str) -> Option<Color> {
        let (name, digits) = entry.rsplit_once('#').unwrap_or(("", entry));
        Some(Color::custom(Rgb::parse(digits)?, name.trim().trim_end_matches([':', '=', ' '])))
    }

    /// The colour as a background, which unlike a text needs no adjusting for contrast.
    pub fn fill(&self) -> Rgb {
        Rgb::parse(&self.id).or(Rgb::parse(&self.dark)).unwrap_or(WHITE)
    }

    /// The colour for a text on `background`.
    pub fn on(&self, background: Rgb) -> Rgb {
        let variant = if background.text_color() == WHITE { &self.dark } else { &self.light };
        let variant = Rgb::parse(variant).unwrap_or(WHITE);
        variant.shade_towards(background.text_color(), |shade| {
            shade.contrast(background) >= LEGIBLE_ON_TINT
        })
    }

    /// The id of the named colour that is most like it.
    pub fn nearest_named(&self) -> &'static str {
        let fill = self.fill();
        let distance =
            |(_, dark, light): &(&str, Rgb, Rgb)| fill.distance(*dark).min(fill.distance(*light));
        NAMED.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(&NAMED[0]).0
    }
}

/// The colours that are handed out: the user's, else the named ones. It is never empty.
pub fn palette(settings: &Settings) -> Vec<Color> {
    let own = Vec::from_iter(settings.project_colors.iter().filter_map(|it| Color::of_entry(it)));
    if own.is_empty() { NAMED.iter().filter_map(|it| Color::parse(it.0)).collect() } else { own }
}
