//! The first release wrote its tints among the user's own colours. They are known by key and value.

use super::has_watermark;

/// Every colour of heat began with one of these.
pub const PALETTE: [&str; 8] =
    ["#b39a62", "#d99a35", "#ee7d1b", "#c9400c", "#c41a16", "#e80021", "#030201", "#fffdfb"];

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

/// The parts of the window that heat had keys in.
const HEAT_PARTS: [&str; 12] = [
    "titleBar",
    "commandCenter",
    "editorGroupHeader",
    "tab",
    "sideBar",
    "sideBarTitle",
    "activityBar",
    "panel",
    "panelTitle",
    "terminal",
    "statusBar",
    "window",
];

pub fn is_heat_color(key: &str, color: &str) -> bool {
    let part = key.split('.').next().unwrap_or_default();
    HEAT_PARTS.contains(&part) && PALETTE.iter().any(|start| color.starts_with(start))
}

/// These were written only to a workspace's settings.
pub fn is_project_color(key: &str, color: &str) -> bool {
    PROJECT_KEYS.contains(&key) && has_watermark(color)
}
