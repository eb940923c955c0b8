//! The first release wrote its tints among the user's own colours. They are known by key and value.

use super::has_watermark;

const HEAT_BACKGROUNDS: [&str; 6] =
    ["#b39a62", "#d99a35", "#ee7d1b", "#c9400c", "#c41a16", "#e80021"];
const HEAT_OPACITIES: [&str; 5] = ["1f", "4d", "66", "a6", "ff"];
const HEAT_FOREGROUNDS: [&str; 2] = ["#030201", "#fffdfb"];

const PROJECT_KEYS: [&str; 15] = [
    "titleBar.activeBackground",
    "titleBar.inactiveBackground",
    "titleBar.activeForeground",
    "titleBar.inactiveForeground",
    "commandCenter.foreground",
    "activityBar.background",
    "activityBar.foreground",
    "activityBar.inactiveForeground",
    "activityBar.activeBorder",
    "statusBar.background",
    "statusBar.foreground",
    "statusBarItem.warningBackground",
    "statusBarItem.warningHoverBackground",
    "statusBarItem.warningForeground",
    "statusBarItem.warningHoverForeground",
];

const HEAT_BACKGROUND_KEYS: [&str; 11] = [
    "titleBar.activeBackground",
    "titleBar.inactiveBackground",
    "editorGroupHeader.tabsBackground",
    "tab.inactiveBackground",
    "sideBar.background",
    "activityBar.background",
    "panel.background",
    "statusBar.background",
    "statusBar.noFolderBackground",
    "window.activeBorder",
    "window.inactiveBorder",
];

const HEAT_FOREGROUND_KEYS: [&str; 13] = [
    "titleBar.activeForeground",
    "titleBar.inactiveForeground",
    "commandCenter.foreground",
    "tab.inactiveForeground",
    "sideBar.foreground",
    "sideBarTitle.foreground",
    "activityBar.foreground",
    "activityBar.inactiveForeground",
    "panelTitle.activeForeground",
    "panelTitle.inactiveForeground",
    "terminal.foreground",
    "statusBar.foreground",
    "statusBar.noFolderForeground",
];

/// Whether the first release wrote this colour for heat. Its backgrounds always had an opacity, and
/// its foregrounds never.
pub fn is_heat_color(key: &str, color: &str) -> bool {
    let is_background = color.split_at_checked(7).is_some_and(|(start, opacity)| {
        HEAT_BACKGROUNDS.contains(&start) && HEAT_OPACITIES.contains(&opacity)
    });
    HEAT_BACKGROUND_KEYS.contains(&key) && is_background
        || HEAT_FOREGROUND_KEYS.contains(&key) && HEAT_FOREGROUNDS.contains(&color)
}

/// Every colour that heat had, for any key.
pub fn heat_colors() -> Vec<String> {
    let with_opacities = |color: &&str| HEAT_OPACITIES.map(|opacity| format!("{color}{opacity}"));
    let backgrounds = HEAT_BACKGROUNDS.iter().flat_map(with_opacities);
    backgrounds.chain(HEAT_FOREGROUNDS.map(String::from)).collect()
}

/// Whether the first release wrote this colour for a project. It did so only in a workspace's
/// settings.
pub fn is_project_color(key: &str, color: &str) -> bool {
    PROJECT_KEYS.contains(&key) && has_watermark(color)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_users_colour_that_resembles_one_of_heat_is_not_taken_for_it() {
        for (key, color, is_heat) in [
            ("statusBar.background", "#c41a16ff", true),
            ("titleBar.activeBackground", "#c41a164d", true),
            ("terminal.foreground", "#fffdfb", true),
            ("statusBar.background", "#c41a16", false),
            ("statusBar.background", "#c41a1680", false),
            ("terminal.ansiRed", "#c41a16", false),
            ("sideBar.background", "#fffdfb", false),
        ] {
            assert_eq!(is_heat_color(key, color), is_heat, "{key} {color}");
        }
    }
}
