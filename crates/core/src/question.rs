//! Whether a reply asks the user something.

use pulldown_cmark::{Event, Options, Parser, Tag};

const QUESTION_MARKS: &str = "?？؟\u{37e}፧⁇⁈⁉‽⸮﹖";
/// What may stand between a question mark and the end of its sentence.
const CLOSERS: &str = "?!)]\"'’”»*_";

/// Whether the last paragraph has a question, in any script. Choices, lists, quotations and code belong
/// to the paragraph that leads to them, as they do to "Which one?".
pub fn asks(reply: &str) -> bool {
    let mut has_question = false;
    let mut open_tags = Vec::new();
    let mut prose = String::new();
    for event in Parser::new_ext(reply, Options::ENABLE_TABLES) {
        match event {
            Event::Start(tag) => open_tags.push(tag),
            Event::Text(text) if open_tags.iter().all(holds_own_words) => prose.push_str(&text),
            // It counts as a word that may start a sentence.
            Event::Text(_) | Event::Code(_) => prose.push('X'),
            Event::SoftBreak | Event::HardBreak => prose.push('\n'),
            Event::End(_) => match open_tags.pop() {
                Some(Tag::Heading { .. }) => {
                    has_question = false;
                    prose.clear();
                }
                Some(tag) if open_tags.is_empty() => {
                    let belongs_to_previous = tag != Tag::Paragraph || is_choice(&prose);
                    has_question = has_question && belongs_to_previous || has_question_mark(&prose);
                    prose.clear();
                }
                Some(Tag::Paragraph | Tag::Item) => prose.push('\n'),
                _ => {}
            },
            _ => {}
        }
    }
    has_question
}

fn holds_own_words(tag: &Tag) -> bool {
    !matches!(tag, Tag::CodeBlock(_) | Tag::Link { .. } | Tag::Table(_) | Tag::BlockQuote(_))
}

/// It starts as "A)", "2:", "Option B:" and "•" do.
fn is_choice(paragraph: &str) -> bool {
    let is_label = |word: &str| {
        word.trim_start_matches('(').strip_suffix(['.', ')', ':']).is_some_and(|label| {
            label.parse::<u8>().is_ok() || label.len() == 1 && label.is_ascii()
        })
    };
    paragraph.starts_with('•') || paragraph.split(' ').take(2).any(is_label)
}

/// One within a word or a sentence asks nothing, as in `user?.name` or `a ? b : c`.
pub(crate) fn has_question_mark(prose: &str) -> bool {
    prose.match_indices(|c| QUESTION_MARKS.contains(c)).any(|(at, mark)| {
        let rest = prose[at + mark.len()..].trim_start_matches(|c| CLOSERS.contains(c));
        match rest.strip_prefix(' ') {
            _ if !mark.is_ascii() => true,
            Some(next_word) => !next_word.starts_with(|c: char| c.is_ascii_lowercase()),
            None => !rest.starts_with(|c: char| c.is_ascii_alphanumeric() || ".,:=[".contains(c)),
        }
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
            "Which?\n\n**Option A:** Redis\n\n**Option B:** Postgres\n\n---",
            "Use this message?\n\n> Fix the cart",
            "Proceed?(y/n)",
            "Ready?—or should I wait",
            "A stray ` is left. Remove it?",
            "Two things are open:\n\n- Keep it?\n- rename it",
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
            "## What changed?\n\n- Fixed the cart",
            "Replaced || with ?? in cart.js, and it uses String? for the name.",
            "It now says \"Delete this file?\" before removing it.",
            "See [How do I undo a commit? - A site](https://example.com).",
            "| Known |\n|---|\n| ? |",
            "Done:\n\n~~~\na ? B : c\n~~~",
        ] {
            assert!(!asks(reply), "{reply}");
        }
    }
}
