//! Makes text from agents safe to show: no control characters, and a bounded length.

use unicode_segmentation::UnicodeSegmentation;

/// One line of at most `longest` characters, with white space collapsed.
pub fn one_line(text: &str, longest: usize) -> String {
    let mut after_space = true;
    let chars = visible(text).filter_map(|c| {
        let repeated = std::mem::replace(&mut after_space, c.is_whitespace());
        if !c.is_whitespace() {
            Some(c)
        } else if repeated {
            None
        } else {
            Some(' ')
        }
    });
    shorten(chars, longest)
}

/// At most `longest` characters, keeping line breaks and tabs.
pub fn excerpt(text: &str, longest: usize) -> String {
    let text = text.trim();
    let is_plain = |byte: u8| matches!(byte, b' '..=b'~' | b'\n');
    if text.len() <= longest && text.bytes().all(is_plain) {
        return text.to_owned();
    }
    shorten(visible(text), longest)
}

/// The whole text, less what a terminal would obey if it were pasted there.
pub fn without_controls(text: &str) -> String {
    text.chars().filter(|&c| !c.is_control() || matches!(c, '\n' | '\t')).collect()
}

/// A path as it is from `folder`, if it lies within that.
pub fn relative_path<'a>(path: &'a str, folder: Option<&str>) -> &'a str {
    let rest = folder.and_then(|folder| path.strip_prefix(folder.trim_end_matches(['/', '\\'])));
    match rest.and_then(|rest| rest.strip_prefix(['/', '\\'])) {
        Some(within) if !within.is_empty() && !within.starts_with(['/', '\\']) => within,
        _ => path,
    }
}

/// Drops what a terminal would obey, and what would reorder the text around this one.
fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| match c {
        '\n' | '\t' => true,
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => false,
        _ => !c.is_control(),
    })
}

fn shorten(mut chars: impl Iterator<Item = char>, longest: usize) -> String {
    let mut text: String = chars.by_ref().take(longest).collect();
    let cut = chars.any(|c| !c.is_whitespace());
    if cut {
        // The last cluster makes room for the ellipsis, and may have been cut in two.
        text.truncate(text.grapheme_indices(true).next_back().map_or(0, |(at, _)| at));
    }
    text.truncate(text.trim_end().len());
    if cut {
        text.push('…');
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_line_is_clean_and_short() {
        for (text, longest, expected) in [
            ("  fix\r\n\tthe  bug ", 20, "fix the bug"),
            ("a\x1b]0;b\x07\u{9b}c\u{202e}d", 20, "a]0;bcd"),
            ("exactly ten", 11, "exactly ten"),
            ("one two three", 9, "one two…"),
            ("ab👨‍👩‍👧 and more", 5, "ab…"),
        ] {
            assert_eq!(one_line(text, longest), expected);
        }
    }

    #[test]
    fn excerpt_keeps_lines() {
        assert_eq!(excerpt(" a\r\n\tb\x1b ", 20), "a\n\tb");
        assert_eq!(excerpt(&"x".repeat(100_000), 4), "xxx…");
    }
}
