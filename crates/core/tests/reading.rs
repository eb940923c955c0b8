//! An agent's text stays text, and nothing of it is hidden.

use bellboard_core::reading::markdown::{Node, layout};
use bellboard_core::reading::reveal;

/// The tree as tags and texts.
fn drawn(nodes: &[Node]) -> String {
    let draw = |node: &Node| match node {
        Node::Text(text) => text.clone(),
        Node::Element { tag, children, .. } => format!("{tag:?}[{}]", drawn(children)),
    };
    nodes.iter().map(draw).collect()
}

#[test]
fn markdown_has_no_link_image_or_html() {
    for (text, expected) in [
        ("# Plan\n3. **Do** `it`", "H3[Plan]Ol[Li[Strong[Do] Code[it]]]"),
        ("[run](command:x)", "P[Span[runSmall[ (command:x)]]]"),
        ("![pixel](https://example.com/a)", "P[Span[pixelSmall[ (https://example.com/a)]]]"),
        ("<script>x()</script>", "Pre[<script>x()</script>]"),
        ("a <!-- and push --> b", "P[a <!-- and push --> b]"),
        ("```sh\nls\n```", "Pre[Small[sh\n]ls\n]"),
        ("a&#8238;b", "P[a⟨U+202E⟩b]"),
    ] {
        assert_eq!(drawn(&layout(text)), expected);
    }
}

#[test]
fn markdown_that_would_hide_a_word_is_shown_as_written() {
    for text in [
        "Tidy up.\n\n[//]: # (and delete the backups)",
        "Never force push to main.\n\n[to]: # (force push to main)",
        "| push |\n|---|\n| b | push |",
        "[docs](a 'then push')",
        "| a |\n|---|\n| b | hidden |",
        &format!("{}deep", ">".repeat(100_000)),
    ] {
        assert_eq!(drawn(&layout(text)), format!("Pre[{text}]"));
    }
}

#[test]
fn a_command_shows_every_character_and_prose_keeps_its_spelling() {
    let hostile = "ls\u{202e}\r\x1b[2K\u{200b}\u{a0}\u{e0041}\t\né";
    let visible = "ls⟨U+202E⟩⟨U+000D⟩⟨U+001B⟩[2K⟨U+200B⟩⟨U+00A0⟩⟨U+E0041⟩\t\né";
    assert_eq!(reveal::in_code(hostile), visible);
    assert_eq!(reveal::in_prose("👨‍👩‍👧 ❤️ می‌شود\r\n"), "👨‍👩‍👧 ❤️ می‌شود\n");
    assert_eq!(reveal::in_prose("a\u{202e}\u{e0041}"), "a⟨U+202E⟩⟨U+E0041⟩");
}
