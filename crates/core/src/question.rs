//! Whether a reply asks the user something.

const QUESTION_MARKS: &str = "?？؟\u{37e}፧⁇⁈⁉‽⸮﹖";

/// Whether the last paragraph has a question, in any script. A list or a block of code belongs to
/// the paragraph that leads to it, as choices do to "Which one?".
pub fn asks(reply: &str) -> bool {
    let mut has_question = false;
    let mut in_code_block = false;
    let mut follows_blank_line = false;
    for line in reply.lines() {
        let text = line.trim();
        if text.starts_with("```") {
            in_code_block = !in_code_block;
        } else if !in_code_block && !text.is_empty() {
            if follows_blank_line && !is_part_of_list(line) {
                has_question = false;
            }
            // Every other part lies between backticks.
            has_question |= text.split('`').step_by(2).any(has_question_mark);
        }
        follows_blank_line = text.is_empty();
    }
    has_question
}

fn is_part_of_list(line: &str) -> bool {
    let label = line.split(' ').next().unwrap_or_default().trim_matches(['*', '(']);
    let is_numbered = label.strip_suffix(['.', ')']).is_some_and(|number| {
        number.parse::<u8>().is_ok() || number.len() == 1 && number.is_ascii()
    });
    is_numbered
        || line.starts_with([' ', '\t', '|'])
        || ["- ", "* ", "• "].iter().any(|it| line.starts_with(it))
}

/// One within a word, as in an address or in `user?.name`, asks nothing.
fn has_question_mark(prose: &str) -> bool {
    prose.match_indices(|c| QUESTION_MARKS.contains(c)).any(|(at, mark)| {
        let rest_of_word = prose[at + mark.len()..].split(' ').next().unwrap_or_default();
        !mark.is_ascii() || !rest_of_word.contains(|c: char| c.is_ascii_alphanumeric())
    })
}

#[cfg(test)]
mod tests {
    use super::asks;

    #[test]
    fn a_reply_asks_if_its_last_paragraph_does() {
        for reply in [
            "Shall I?",
            "**Go on?** 🙂\n",
            "(Or \"not?\")",
            "続けますか？どちらでも。",
            "هل أتابع؟",
            "Shall I run `make`?",
            "Done.\n\nShall I merge? I can also wait for CI.",
            "Which one do you want?\r\n\r\n1. Redis\r\n2. Postgres\r\n",
            "Which one?\n\n- **A**: fast\n\n  It needs a server.\n\n- B",
            "Which?\n\n**A)** Keep it\n\n**B)** Drop it",
            "Shall I run this?\n\n```\nmake\n\nmake test\n```",
        ] {
            assert!(asks(reply), "{reply}");
        }
        for reply in [
            "",
            "Why did it fail?\n\nThe total was not set. It is now.",
            "Use `foo()?`",
            "```\nlet x = y?\n```",
            "It is at https://example.com/cart?id=7 now.",
            "I changed it to user?.name.",
        ] {
            assert!(!asks(reply), "{reply}");
        }
    }
}
