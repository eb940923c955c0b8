//! Which of the editor's colours each surface takes.
//!
//! A bar gets both its backgrounds and its foregrounds, in every state, so no theme can make it
//! illegible. A pane is full of the theme's own text, so it gets only a background, which is as dark
//! or as light as a theme's.

use super::{Colors, WATERMARK};
use crate::heat::Surface;
use crate::projects::color::{BLACK, LEGIBLE_ON_TINT, Rgb, WHITE};

/// The side bars of the editor's usual themes.
const DARK_PANE: Rgb = Rgb::of(0x181818);
const LIGHT_PANE: Rgb = Rgb::of(0xf3f3f3);
/// The editor draws the title bar's text with this opacity in a window that has no focus.
const UNFOCUSED_OPACITY: f32 = 0.6;
/// A little more than WCAG asks of icons, and than the default themes give that text.
const UNFOCUSED_CONTRAST: f32 = 3.3;

/// What a key's colour is for.
#[derive(Clone, Copy)]
enum Role {
    Fill,
    UnfocusedTitleFill,
    /// Behind what is selected or pointed at.
    Highlight,
    Text,
    FaintText,
    Pane,
    Fixed(Rgb),
}

type Keys = &'static [(&'static str, Role)];

use Role::{FaintText, Fill, Fixed, Highlight, Pane, Text, UnfocusedTitleFill};

const TITLE_BAR: Keys = &[
    ("titleBar.activeBackground", Fill),
    ("titleBar.activeForeground", Text),
    ("titleBar.inactiveBackground", UnfocusedTitleFill),
    ("titleBar.inactiveForeground", Text),
    ("commandCenter.background", Highlight),
    ("commandCenter.foreground", Text),
    ("commandCenter.activeBackground", Highlight),
    ("commandCenter.activeForeground", Text),
    ("commandCenter.inactiveForeground", Text),
    ("menubar.selectionBackground", Highlight),
    ("menubar.selectionForeground", Text),
];
const ACTIVITY_BAR: Keys = &[
    ("activityBar.background", Fill),
    ("activityBar.foreground", Text),
    ("activityBar.inactiveForeground", FaintText),
    ("activityBar.activeBackground", Highlight),
    ("activityBar.activeBorder", Text),
    ("modernActivityBar.background", Fill),
    ("modernActivityBar.inactiveBackground", Fill),
    ("modernActivityBarItem.activeBackground", Highlight),
    ("modernActivityBarItem.activeForeground", Text),
    ("modernActivityBarItem.hoverBackground", Highlight),
    ("modernActivityBarItem.hoverForeground", Text),
];
/// The status bar's keys. The fixed colours are set too, because themes let them follow the bar's
/// text or the bar itself.
const STATUS_BAR: Keys = &[
    ("statusBar.background", Fill),
    ("statusBar.foreground", Text),
    ("statusBar.inactiveBackground", Fill),
    ("statusBar.noFolderBackground", Fill),
    ("statusBar.noFolderForeground", Text),
    ("statusBar.debuggingBackground", Fixed(Rgb::of(0x0069cc))),
    ("statusBar.debuggingForeground", Fixed(WHITE)),
    ("statusBarItem.activeBackground", Highlight),
    ("statusBarItem.hoverBackground", Highlight),
    ("statusBarItem.hoverForeground", Text),
    ("statusBarItem.compactHoverBackground", Highlight),
    ("statusBarItem.prominentBackground", Highlight),
    ("statusBarItem.prominentForeground", Text),
    ("statusBarItem.prominentHoverBackground", Highlight),
    ("statusBarItem.prominentHoverForeground", Text),
    ("statusBarItem.remoteBackground", Highlight),
    ("statusBarItem.remoteForeground", Text),
    ("statusBarItem.remoteHoverBackground", Highlight),
    ("statusBarItem.remoteHoverForeground", Text),
    ("statusBarItem.offlineForeground", Fixed(WHITE)),
    ("statusBarItem.warningBackground", Fixed(Rgb::of(0x5c4400))),
    ("statusBarItem.warningForeground", Fixed(WHITE)),
    ("statusBarItem.errorBackground", Fixed(Rgb::of(0x6c1717))),
    ("statusBarItem.errorForeground", Fixed(WHITE)),
];
const BORDER: Keys = &[("window.activeBorder", Fill), ("window.inactiveBorder", Fill)];
const TABS: Keys = &[
    ("editorGroupHeader.tabsBackground", Pane),
    ("tab.inactiveBackground", Pane),
    ("tab.unfocusedInactiveBackground", Pane),
];
const SIDE_BAR: Keys = &[("sideBar.background", Pane), ("sideBarSectionHeader.background", Pane)];
const PANEL: Keys = &[("panel.background", Pane), ("terminal.background", Pane)];
/// The filled tag's keys. The editor allows a status bar item only the backgrounds of warnings and
/// errors.
const TAG: Keys = &[
    ("statusBarItem.warningBackground", Fill),
    ("statusBarItem.warningForeground", Text),
    ("statusBarItem.warningHoverBackground", Fill),
    ("statusBarItem.warningHoverForeground", Text),
];

/// The colours that tint one surface. `strength` is the share of `color` in the mix, from 0 to 1.
pub fn paint_surface(surface: Surface, color: Rgb, strength: f32, is_light: bool) -> Colors {
    let keys = match surface {
        Surface::TitleBar => TITLE_BAR,
        Surface::ActivityBar => ACTIVITY_BAR,
        Surface::StatusBar => STATUS_BAR,
        Surface::Border => BORDER,
        Surface::Tabs => TABS,
        Surface::SideBar => SIDE_BAR,
        Surface::Panel => PANEL,
    };
    let plain = if is_light { LIGHT_PANE } else { DARK_PANE };
    paint(keys, plain.mixed(color, strength), plain)
}

pub fn paint_tag(color: Rgb) -> Colors {
    paint(TAG, color, DARK_PANE)
}

/// Whether a key colours a pane. Such a colour suits only dark themes, or only light ones.
pub(super) fn is_pane_key(key: &str) -> bool {
    [TABS, SIDE_BAR, PANEL].concat().iter().any(|(name, _)| *name == key)
}

/// Gives each key its colour. `plain` is the colour of a pane with no tint.
fn paint(keys: Keys, fill: Rgb, plain: Rgb) -> Colors {
    let text = fill.text_color();
    let color_for = |role| match role {
        Fill => fill,
        UnfocusedTitleFill => unfocused_title_fill(fill),
        Highlight => highlight(fill),
        Text => text,
        FaintText => fill.shade_towards(text, |shade| shade.contrast(fill) >= LEGIBLE_ON_TINT),
        Pane => pane(fill, plain),
        Fixed(color) => color,
    };
    keys.iter().map(|(key, role)| (key.to_string(), color_for(*role).hex() + WATERMARK)).collect()
}

fn opposite(text: Rgb) -> Rgb {
    if text == BLACK { WHITE } else { BLACK }
}

fn unfocused_title_fill(fill: Rgb) -> Rgb {
    let text = fill.text_color();
    fill.shade_towards(opposite(text), |shade| {
        shade.mixed(text, UNFOCUSED_OPACITY).contrast(shade) >= UNFOCUSED_CONTRAST
    })
}

/// The background of a selected item. It is shifted away from the text's colour, unless the fill is
/// already so far from that colour that the shift would not show.
fn highlight(fill: Rgb) -> Rgb {
    let text = fill.text_color();
    if fill.contrast(text) > 15.0 {
        fill.mixed(text, 0.08)
    } else {
        fill.mixed(opposite(text), 0.25)
    }
}

fn pane(fill: Rgb, plain: Rgb) -> Rgb {
    let text = plain.text_color();
    fill.shade_towards(opposite(text), |shade| shade.contrast(text) >= plain.contrast(text))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::projects::color::LEGIBLE;

    fn color_of(colors: &Colors, key: &str) -> Rgb {
        Rgb::parse(&colors[key][..7]).unwrap()
    }

    /// The keys of the backgrounds that a foreground can be drawn on.
    fn backgrounds(foreground: &str) -> Vec<String> {
        let others: &[&str] = match foreground {
            "statusBar.foreground" => &["statusBar.inactiveBackground"],
            "activityBar.foreground" => &["activityBar.activeBackground"],
            "activityBar.inactiveForeground" => return vec!["activityBar.background".into()],
            "commandCenter.inactiveForeground" => return vec!["commandCenter.background".into()],
            "statusBarItem.offlineForeground" => return Vec::new(),
            _ => &[],
        };
        let own =
            foreground.replace("foreground", "background").replace("Foreground", "Background");
        others.iter().map(|key| key.to_string()).chain([own]).collect()
    }

    proptest! {
        #[test]
        fn text_is_legible_on_any_colour_in_every_state(
            color in (0..=0xff_ffff_u32).prop_map(Rgb::of),
            strength in 0.0..=1.0_f32,
            is_light: bool,
        ) {
            let bars = [Surface::TitleBar, Surface::ActivityBar, Surface::StatusBar];
            let painted = bars.map(|bar| paint_surface(bar, color, strength, is_light));
            for colors in painted.iter().chain([&paint_tag(color)]) {
                for key in colors.keys().filter(|key| key.ends_with("oreground")) {
                    for background in backgrounds(key) {
                        let contrast = color_of(colors, key).contrast(color_of(colors, &background));
                        prop_assert!(contrast >= LEGIBLE, "{key} on {background}: {contrast}");
                    }
                }
            }
        }

        #[test]
        fn a_pane_is_as_dark_or_as_light_as_a_plain_one(color in (0..=0xff_ffff_u32).prop_map(Rgb::of)) {
            let pane = |is_light| {
                color_of(&paint_surface(Surface::Panel, color, 1.0, is_light), "panel.background")
            };
            prop_assert!(pane(false).contrast(WHITE) >= 17.7);
            prop_assert!(pane(true).contrast(BLACK) >= 18.9);
        }
    }
}
