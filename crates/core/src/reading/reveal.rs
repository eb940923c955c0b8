//! Writes out the characters that cannot be seen, or that reorder others, as `⟨U+202E⟩`.

use std::fmt::Write;

/// For a command, a path or a diff, where any character can change what happens.
pub fn in_code(text: &str) -> String {
    written_out(text, is_hidden)
}

/// For sentences. It keeps what emoji and several scripts are spelled with.
pub fn in_prose(text: &str) -> String {
    written_out(&text.replace("\r\n", "\n"), |c| is_hidden(c) && !is_part_of_spelling(c))
}

fn written_out(text: &str, is_wanted: impl Fn(char) -> bool) -> String {
    let mut visible = String::with_capacity(text.len());
    for character in text.chars() {
        if is_wanted(character) {
            let _ = write!(visible, "⟨U+{:04X}⟩", u32::from(character));
        } else {
            visible.push(character);
        }
    }
    visible
}

/// Controls, unusual spaces, Unicode's default ignorable code points, and a few more that draw nothing.
fn is_hidden(character: char) -> bool {
    match character {
        ' ' | '\n' | '\t' => false,
        '\u{ad}'
        | '\u{34f}'
        | '\u{61c}'
        | '\u{115f}'..='\u{1160}'
        | '\u{17b4}'..='\u{17b5}'
        | '\u{180b}'..='\u{180f}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}'
        | '\u{2800}'
        | '\u{3164}'
        | '\u{fe00}'..='\u{fe0f}'
        | '\u{feff}'
        | '\u{ffa0}'
        | '\u{fff0}'..='\u{fffb}'
        | '\u{1bca0}'..='\u{1bca3}'
        | '\u{1d173}'..='\u{1d17a}'
        | '\u{e0000}'..='\u{e0fff}' => true,
        _ => character.is_control() || character.is_whitespace(),
    }
}

/// Joiners, the marks of direction, emoji's selectors, and the spaces that typography uses.
fn is_part_of_spelling(character: char) -> bool {
    matches!(
        character,
        '\u{a0}' | '\u{61c}' | '\u{2000}'..='\u{200a}' | '\u{200c}'..='\u{200f}' | '\u{202f}' | '\u{3000}' | '\u{fe0e}' | '\u{fe0f}'
    )
}
