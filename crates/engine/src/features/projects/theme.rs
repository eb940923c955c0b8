//! The status bar's colour in the file of an editor theme.

use std::path::Path;

use bellboard_core::projects::tag::ThemeBar;
use bellboard_os::files;
use serde_json::Value;

const LARGEST_FILE: u64 = 4 << 20;
const MOST_INCLUDES: usize = 8;

pub(crate) fn bar(file: Option<&Path>) -> ThemeBar {
    file.and_then(|file| read(file, MOST_INCLUDES)).unwrap_or(ThemeBar::Unread)
}

fn read(file: &Path, includes_left: usize) -> Option<ThemeBar> {
    let text = String::from_utf8(files::read_small(file, LARGEST_FILE).ok()?).ok()?;
    let theme: Value = jsonc_parser::parse_to_serde_value(&text, &Default::default()).ok()?;
    match (theme["colors"]["statusBar.background"].as_str(), theme["include"].as_str()) {
        (Some(color), _) => Some(ThemeBar::Set(color.into())),
        (None, Some(base)) => read(&file.parent()?.join(base), includes_left.checked_sub(1)?),
        (None, None) => Some(ThemeBar::Unset),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_theme_is_read_through_comments_and_includes() {
        let folder = tempfile::tempdir().unwrap();
        let bars = [
            (
                "base.json",
                "\u{feff}{\r\n// Pink\r\n\"colors\": {\"statusBar.background\": \"#f0a\",},}",
            ),
            ("own.json", r#"{"include": "./base.json", "colors": {}}"#),
            ("bare.json", "{}"),
            ("loop.json", r#"{"include": "loop.json"}"#),
            ("old.tmTheme", "<plist/>"),
        ]
        .map(|(name, text)| {
            std::fs::write(folder.path().join(name), text).unwrap();
            bar(Some(&folder.path().join(name)))
        });
        let pink = ThemeBar::Set("#f0a".into());
        assert_eq!(bars, [pink.clone(), pink, ThemeBar::Unset, ThemeBar::Unread, ThemeBar::Unread]);
    }
}
