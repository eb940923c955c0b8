//! An agent's Markdown as a tree that can only be drawn. It has no link, image or script: HTML stays
//! text, and an address stands beside its words.

use std::collections::HashMap;

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, LinkType, Options, Parser, Tag};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::reveal;

const DEEPEST: usize = 24;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(untagged)]
#[ts(rename = "MarkdownNode")]
pub enum Node {
    Text(String),
    Element {
        tag: Element,
        children: Vec<Node>,
        /// The first number of a numbered list.
        start: Option<u64>,
    },
}

/// Each is named as in HTML.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "MarkdownElement")]
pub enum Element {
    P,
    H3,
    H4,
    H5,
    Blockquote,
    Pre,
    Code,
    Ul,
    Ol,
    Li,
    Em,
    Strong,
    Del,
    Table,
    Tr,
    Td,
    Hr,
    Br,
    Small,
    #[serde(other)]
    Span,
}

/// A text whose layout would hide a word of it, or is nested too deeply, is shown as it was written.
pub fn layout(text: &str) -> Vec<Node> {
    match parse(text) {
        Some(nodes) if has_every_word(&nodes, text) => nodes,
        _ => vec![element(Element::Pre, vec![Node::Text(text.into())])],
    }
}

fn element(tag: Element, children: Vec<Node>) -> Node {
    Node::Element { tag, children, start: None }
}

/// An entity can spell a hidden character.
fn text_node(text: &str) -> Node {
    Node::Text(reveal::in_prose(text))
}

fn parse(text: &str) -> Option<Vec<Node>> {
    let mut open: Vec<(Tag, Vec<Node>)> = Vec::new();
    let mut nodes = Vec::new();
    let parser = Parser::new_ext(text, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH);
    if parser.reference_definitions().iter().next().is_some() {
        return None;
    }
    for event in parser {
        match event {
            Event::Start(Tag::Link { title, .. } | Tag::Image { title, .. })
                if !title.is_empty() =>
            {
                return None;
            }
            Event::Start(_) if open.len() == DEEPEST => return None,
            Event::Start(tag) => open.push((tag, std::mem::take(&mut nodes))),
            Event::End(_) => {
                let (tag, earlier) = open.pop()?;
                let children = std::mem::replace(&mut nodes, earlier);
                nodes.push(closed(tag, children));
            }
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                nodes.push(text_node(&text))
            }
            Event::Code(code) => nodes.push(element(Element::Code, vec![text_node(&code)])),
            Event::SoftBreak | Event::HardBreak => nodes.push(element(Element::Br, Vec::new())),
            Event::Rule => nodes.push(element(Element::Hr, Vec::new())),
            _ => {}
        }
    }
    Some(nodes)
}

fn closed(tag: Tag, mut children: Vec<Node>) -> Node {
    let aside = |text: &str| element(Element::Small, vec![text_node(text)]);
    let name = match tag {
        Tag::List(Some(start)) => {
            return Node::Element { tag: Element::Ol, children, start: Some(start) };
        }
        Tag::Link { link_type: LinkType::Autolink | LinkType::Email, .. } => Element::Span,
        Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => {
            children.push(aside(&format!(" ({dest_url})")));
            Element::Span
        }
        Tag::CodeBlock(CodeBlockKind::Fenced(language)) if !language.is_empty() => {
            children.insert(0, aside(&format!("{language}\n")));
            Element::Pre
        }
        Tag::CodeBlock(_) | Tag::HtmlBlock => Element::Pre,
        Tag::Paragraph => Element::P,
        Tag::Heading { level: HeadingLevel::H1, .. } => Element::H3,
        Tag::Heading { level: HeadingLevel::H2, .. } => Element::H4,
        Tag::Heading { .. } => Element::H5,
        Tag::BlockQuote(_) => Element::Blockquote,
        Tag::List(None) => Element::Ul,
        Tag::Item => Element::Li,
        Tag::Table(_) => Element::Table,
        Tag::TableHead | Tag::TableRow => Element::Tr,
        Tag::TableCell => Element::Td,
        Tag::Emphasis => Element::Em,
        Tag::Strong => Element::Strong,
        Tag::Strikethrough => Element::Del,
        _ => Element::Span,
    };
    element(name, children)
}

fn has_every_word(nodes: &[Node], source: &str) -> bool {
    let mut missing: HashMap<&str, usize> = HashMap::new();
    for word in words(source) {
        *missing.entry(word).or_default() += 1;
    }
    strike_shown_words(nodes, &mut missing);
    missing.values().all(|count| *count == 0)
}

fn strike_shown_words<'a>(nodes: &'a [Node], missing: &mut HashMap<&'a str, usize>) {
    for node in nodes {
        match node {
            Node::Text(text) => {
                for word in words(text) {
                    missing.entry(word).and_modify(|count| *count = count.saturating_sub(1));
                }
            }
            Node::Element { children, .. } => strike_shown_words(children, missing),
        }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}
