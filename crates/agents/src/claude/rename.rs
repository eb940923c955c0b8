//! How Claude Code is asked for a name, and how one is typed into it.

use unicode_segmentation::UnicodeSegmentation;

/// One hidden answer from the cheapest model, with no tools and no saved session. The instructions follow.
pub const ASK: [&str; 7] =
    ["-p", "--model", "haiku", "--no-session-persistence", "--tools", "", "--system-prompt"];

/// Each keeps hooks, servers and CLAUDE.md out. Only the first keeps a sign-in that the settings
/// give, and older versions lack it.
pub const ISOLATIONS: [&[&str]; 2] = [
    &["--safe-mode"],
    &["--setting-sources", "", "--strict-mcp-config", "--disable-slash-commands"],
];

/// Null unsets one. An entry point that an editor has set would make the run a row.
pub const VARIABLES: [(&str, Option<&str>); 4] = [
    ("CLAUDECODE", None),
    ("CLAUDE_CODE_ENTRYPOINT", None),
    ("CLAUDE_CODE_MAX_RETRIES", Some("1")),
    ("MAX_THINKING_TOKENS", Some("0")),
];

/// A write of 64 characters is taken for a paste, in which no key counts.
const LONGEST_WRITE: usize = 60;

/// Ctrl+S puts half-typed text aside until the command has run. On an empty line it would instead bring
/// back what was put aside before, so a dot goes at the line's end first, and is deleted afterwards.
const MAKE_ROOM: &str = "\x05·\x13";
const BACKSPACE: &str = "\x7f";

/// The space keeps a last `@word` from being completed, and a last `\` from taking the Enter.
pub(super) fn keys(name: &str) -> Vec<String> {
    let mut writes = vec![format!("{MAKE_ROOM}/rename ")];
    for piece in name.graphemes(true).chain([" \r"]) {
        match writes.last_mut() {
            Some(last) if last.len() + piece.len() <= LONGEST_WRITE => last.push_str(piece),
            _ => writes.push(piece.into()),
        }
    }
    writes.push(BACKSPACE.into());
    writes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_write_is_long_enough_to_be_a_paste() {
        assert_eq!(
            keys("cart-total"),
            [format!("{MAKE_ROOM}/rename cart-total \r"), BACKSPACE.into()]
        );
        let long = "🕘長い名前".repeat(16);
        assert!(keys(&long).iter().all(|write| write.len() < 64));
        assert_eq!(keys(&long).concat(), format!("{MAKE_ROOM}/rename {long} \r{BACKSPACE}"));
    }
}
