//! What a search finds. Its JSON is public.

use std::ops::Range;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Agent;
use crate::text::one_line;

/// In characters.
const BEFORE_MATCH: usize = 30;
const LONGEST_SNIPPET: usize = 160;

/// A conversation that has all the words.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "SearchHit")]
pub struct Hit {
    pub id: String,
    pub agent: Agent,
    /// The config folder.
    pub account: String,
    pub name: String,
    pub cwd: Option<String>,
    pub project: Option<String>,
    pub branch: Option<String>,
    /// When it was last active.
    #[ts(type = "string")]
    pub at: Timestamp,
    pub snippet: String,
    /// What the snippet is from.
    pub part: Part,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ConversationPart")]
pub enum Part {
    Title,
    Prompt,
    Reply,
}

/// One line of a text, from shortly before a match in it.
pub fn snippet(text: &str, found: Range<usize>) -> String {
    let before = &text[..found.start];
    let Some((earliest, _)) = before.char_indices().rev().nth(BEFORE_MATCH) else {
        return one_line(text, LONGEST_SNIPPET);
    };
    let start = earliest + before[earliest..].find(char::is_whitespace).unwrap_or(0);
    format!("…{}", one_line(&text[start..], LONGEST_SNIPPET))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_snippet_starts_at_a_word_shortly_before_the_match() {
        let of = |text: &str| {
            let at = text.find("重试").unwrap();
            super::snippet(text, at..at + 6)
        };
        assert_eq!(of("Fix\nthe 重试\x1b loop"), "Fix the 重试 loop");
        assert_eq!(
            of(&format!("{}重试", "seventeen ".repeat(9))),
            "…seventeen seventeen seventeen 重试"
        );
        assert_eq!(of(&format!("{}重试", "请".repeat(99))), format!("…{}重试", "请".repeat(31)));
    }
}
