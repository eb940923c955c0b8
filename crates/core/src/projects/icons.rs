//! The codicons that a badge can have. None of them shows a state or heat elsewhere in Bellboard.

use crate::tr;

/// The icon of a project that has not been given one.
pub const PLAIN: &str = "package";

/// The icons by section. A section's title is the message `icons-<id>`.
#[rustfmt::skip]
pub const SECTIONS: [(&str, &[&str]); 7] = [
    ("things", &[
        "archive", "beaker", "book", "bookmark", "briefcase", "coffee", "compass", "gift",
        "jersey", "key", "lightbulb", "lock", "magnet", "package", "paintcan", "pinned", "plug",
        "rocket", "shield", "symbol-ruler", "tag", "telescope", "tools", "trash", "wand", "watch",
    ]),
    ("nature", &[
        "bug", "cloud", "eye", "globe", "heart", "hubot", "octoface", "robot", "ruby", "snake",
        "sparkle", "squirrel", "star-full", "symbol-event", "terminal-linux", "terminal-debian",
    ]),
    ("work", &[
        "calendar", "checklist", "clippy", "credit-card", "dashboard", "graph", "graph-line",
        "graph-scatter", "inbox", "law", "library", "mortar-board", "note", "notebook",
        "percentage", "pie-chart", "project", "table", "target", "verified",
    ]),
    ("people", &[
        "account", "broadcast", "call-outgoing", "comment", "comment-discussion", "feedback",
        "live-share", "mail", "megaphone", "mention", "organization", "person", "quote", "rss",
        "send", "smiley", "thumbsup",
    ]),
    ("devices", &[
        "chip", "circuit-board", "database", "desktop-download", "device-camera",
        "device-camera-video", "device-mobile", "game", "mic", "radio-tower", "record-keys",
        "save", "server", "server-environment", "vm", "vr",
    ]),
    ("code", &[
        "browser", "code", "extensions", "file-binary", "filter", "gear", "github-action", "json",
        "layers", "link", "markdown", "pulse", "python", "regex", "repo-forked", "search",
        "settings", "symbol-method", "symbol-numeric", "symbol-operator", "terminal-bash",
        "type-hierarchy",
    ]),
    ("arts", &[
        "color-mode", "edit", "file-media", "symbol-misc", "home", "location", "map", "milestone",
        "mirror", "music", "piano", "play-circle", "symbol-color", "text-size", "unmute",
    ]),
];

pub fn all() -> impl Iterator<Item = &'static str> {
    SECTIONS.iter().flat_map(|(_, icons)| icons.iter().copied())
}

/// On a row these would read as buttons, so only the user gives them to a project.
#[rustfmt::skip]
const LIKE_ACTIONS: [&str; 26] = [
    "archive", "bookmark", "call-outgoing", "clippy", "comment", "desktop-download", "edit", "eye",
    "feedback", "filter", "gear", "github-action", "link", "live-share", "lock", "mic", "pinned",
    "play-circle", "repo-forked", "save", "search", "send", "settings", "thumbsup", "trash", "unmute",
];

/// Whether a project can get it without the user's choosing it.
pub fn is_automatic(icon: &str) -> bool {
    !LIKE_ACTIONS.contains(&icon)
}

pub fn is_known(icon: &str) -> bool {
    all().any(|known| known == icon)
}

/// An icon's name, and the other words that a search finds it by. Both are in the message
/// `icon-<id>`.
pub fn words(icon: &str) -> (String, String) {
    let text = tr!(&format!("icon-{icon}"));
    let (name, others) = text.split_once(", ").unwrap_or((&text, ""));
    (name.into(), others.into())
}
