//! The editor colours that tint a window.

use std::collections::BTreeMap;

use super::{Band, Ramp, Surface};

/// From this opacity the theme's own text may no longer be legible.
const NEARLY_OPAQUE: f64 = 0.85;

/// The side bar and the panel are full of text, and the editor lays their colour on several times.
const PANE: f64 = 0.12;

/// Each band's colour from warm up, and text that is legible on it. No theme uses these values, not
/// even the blacks and whites, so a window knows them as Bellboard's wherever it finds them.
pub const PALETTE: [[&str; 2]; 6] = [
    ["#b39a62", "#030201"],
    ["#d99a35", "#030201"],
    ["#ee7d1b", "#030201"],
    ["#c9400c", "#fffdfb"],
    ["#c41a16", "#fffdfb"],
    ["#e80021", "#fffdfb"],
];

/// Its opacity on the ramp, which goes by how far down the window it is; its backgrounds; and its
/// foregrounds.
fn keys(surface: Surface) -> (f64, &'static [&'static str], &'static [&'static str]) {
    match surface {
        Surface::TitleBar => (
            0.3,
            &["titleBar.activeBackground", "titleBar.inactiveBackground"],
            &[
                "titleBar.activeForeground",
                "titleBar.inactiveForeground",
                "commandCenter.foreground",
            ],
        ),
        Surface::Tabs => (
            0.4,
            &["editorGroupHeader.tabsBackground", "tab.inactiveBackground"],
            &["tab.inactiveForeground"],
        ),
        Surface::SideBar => {
            (PANE, &["sideBar.background"], &["sideBar.foreground", "sideBarTitle.foreground"])
        }
        Surface::ActivityBar => (
            0.65,
            &["activityBar.background"],
            &["activityBar.foreground", "activityBar.inactiveForeground"],
        ),
        Surface::Panel => (
            PANE,
            &["panel.background"],
            &[
                "panelTitle.activeForeground",
                "panelTitle.inactiveForeground",
                "terminal.foreground",
            ],
        ),
        Surface::StatusBar => (
            1.0,
            &["statusBar.background", "statusBar.noFolderBackground"],
            &["statusBar.foreground", "statusBar.noFolderForeground"],
        ),
        Surface::Border => (1.0, &["window.activeBorder", "window.inactiveBorder"], &[]),
    }
}

/// The values for `workbench.colorCustomizations`. A cold window has none.
pub(super) fn tint(band: Band, surfaces: &[Surface], ramp: Ramp) -> BTreeMap<String, String> {
    let Some([color, text]) = (band as usize).checked_sub(1).map(|at| PALETTE[at]) else {
        return BTreeMap::new();
    };
    let mut tint = BTreeMap::new();
    for (opacity, backgrounds, foregrounds) in surfaces.iter().copied().map(keys) {
        let opacity = if ramp == Ramp::Flat { 1.0 } else { opacity };
        let background = format!("{color}{:02x}", (opacity * 255.0).round() as u8);
        tint.extend(backgrounds.iter().map(|key| (key.to_string(), background.clone())));
        if opacity >= NEARLY_OPAQUE {
            tint.extend(foregrounds.iter().map(|key| (key.to_string(), text.to_owned())));
        }
    }
    tint
}
