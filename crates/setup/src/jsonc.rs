//! The smallest edits to a JSON file that may have comments. Removing what was added gives back the
//! same text, which the parser's own editing does not for an object on one line.

use std::ops::Range;

use anyhow::{Result, anyhow, bail};
use bellboard_core::tr;
use jsonc_parser::ast::Value as Node;
use jsonc_parser::common::Ranged;
use jsonc_parser::tokens::{Token, TokenAndRange};
use jsonc_parser::{CollectOptions, CommentCollectionStrategy, ParseOptions, parse_to_ast};
use serde::Serialize;
use serde_json::Value;
use serde_json::ser::{PrettyFormatter, Serializer};

/// A path through it is a list of keys, and of indexes as text.
pub(crate) struct Document<'a> {
    text: &'a str,
    /// None in a file with nothing but comments.
    root: Option<Node<'a>>,
    /// Without the comments.
    tokens: Vec<TokenAndRange<'a>>,
    comments: Vec<TokenAndRange<'a>>,
}

/// Whether a text is an object that holds nothing but white space.
pub(crate) fn is_empty_object(text: &str) -> bool {
    String::from_iter(text.split_whitespace()) == "{}"
}

fn span(node: &impl Ranged) -> Range<usize> {
    node.start()..node.end()
}

/// Each property or element: its key, the whole of it, and its value.
fn items<'n, 'a>(node: &'n Node<'a>) -> Vec<(String, Range<usize>, &'n Node<'a>)> {
    match node {
        Node::Object(object) => object
            .properties
            .iter()
            .map(|it| (it.name.clone().into_string(), span(it), &it.value))
            .collect(),
        Node::Array(array) => array
            .elements
            .iter()
            .enumerate()
            .map(|(at, it)| (at.to_string(), span(it), it))
            .collect(),
        _ => Vec::new(),
    }
}

impl<'a> Document<'a> {
    pub fn parse(text: &'a str) -> Result<Document<'a>> {
        let options = ParseOptions {
            allow_comments: true,
            allow_trailing_commas: true,
            allow_loose_object_property_names: false,
            allow_missing_commas: false,
            allow_single_quoted_strings: false,
            allow_hexadecimal_numbers: false,
            allow_unary_plus_numbers: false,
            allow_bare_decimal_point_numbers: false,
            allow_non_finite_numbers: false,
            allow_extended_string_escapes: false,
        };
        let collect =
            CollectOptions { comments: CommentCollectionStrategy::AsTokens, tokens: true };
        let parsed = parse_to_ast(text, &collect, &options).map_err(|error| {
            anyhow!(tr!(
                "setup-not-json",
                line = error.line_display(),
                column = error.column_display(),
                cause = error.kind().to_string()
            ))
        })?;
        if parsed.value.as_ref().is_some_and(|root| root.as_object().is_none()) {
            bail!(tr!("setup-not-an-object"));
        }
        let (comments, tokens) = (parsed.tokens.unwrap_or_default().into_iter())
            .partition(|it| matches!(it.token, Token::CommentLine(_) | Token::CommentBlock(_)));
        Ok(Document { text, root: parsed.value, tokens, comments })
    }

    pub fn text(&self) -> &'a str {
        self.text
    }

    pub fn is_blank(&self) -> bool {
        self.root.is_none()
    }

    /// Of two equal keys the last counts.
    fn find(&self, path: &[&str]) -> Option<&Node<'a>> {
        path.iter().try_fold(self.root.as_ref()?, |node, key| {
            items(node).into_iter().rfind(|(name, ..)| name == key).map(|(.., value)| value)
        })
    }

    pub fn value(&self, path: &[&str]) -> Option<Value> {
        self.find(path).cloned().map(Value::from)
    }

    /// A value as it is spelled.
    pub fn raw(&self, path: &[&str]) -> Option<&'a str> {
        self.find(path).map(|node| &self.text[span(node)])
    }

    /// Whether it is an object that holds neither a property nor a comment.
    pub fn is_bare_object(&self, path: &[&str]) -> bool {
        self.raw(path).is_some_and(is_empty_object)
    }

    /// The white space before the closing brace of an object that has no properties. Adding the first
    /// one and removing it again may change that.
    pub fn padding(&self, path: &[&str]) -> Option<&'a str> {
        self.padding_span(path).map(|span| &self.text[span])
    }

    /// It changes nothing where there is no such object.
    pub fn set_padding(&self, path: &[&str], padding: &str) -> Result<String> {
        let Some(span) = self.padding_span(path) else { return Ok(self.text.into()) };
        let edited = self.splice(&[(span, padding)]);
        Document::parse(&edited)?;
        Ok(edited)
    }

    fn padding_span(&self, path: &[&str]) -> Option<Range<usize>> {
        let object = self.find(path)?.as_object()?;
        if !object.properties.is_empty() {
            return None;
        }
        let close = object.end() - 1;
        Some(self.text[..close].trim_end().len()..close)
    }

    pub fn set(&self, path: &[&str], value: &impl Serialize) -> Result<String> {
        self.set_raw(path, &self.format_value(value, path)?)
    }

    /// Replaces a value, or adds it to the end of its object or list, which must exist.
    pub fn set_raw(&self, path: &[&str], raw: &str) -> Result<String> {
        let (key, parent) = path.split_last().expect("a path names something");
        let edited = match (self.find(path), self.find(parent)) {
            (Some(old), _) => self.splice(&[(span(old), raw)]),
            (None, Some(list @ Node::Array(_))) => self.append(list, raw, path.len()),
            (None, Some(object @ Node::Object(_))) => {
                self.append(object, &format!("{}: {raw}", Value::from(*key)), path.len())
            }
            (None, None) if self.is_blank() => {
                let gap = if self.text.is_empty() || self.text.ends_with('\n') {
                    ""
                } else {
                    self.line_end()
                };
                let text = format!("{}{gap}{{}}{}", self.text, self.line_end());
                Document::parse(&text)?.set_raw(path, raw)?
            }
            _ => bail!(tr!("setup-odd-value", key = parent.join("."))),
        };
        Document::parse(&edited)?;
        Ok(edited)
    }

    fn append(&self, parent: &Node, item: &str, depth: usize) -> String {
        let items = items(parent);
        let close = parent.end() - 1;
        let end = self.text[..close].trim_end().len();
        let Some((_, last, _)) = items.last() else {
            let closing = if self.text[end..close].contains(['\n', '\r']) {
                String::new()
            } else {
                self.new_line(depth - 1)
            };
            return self.splice(&[(end..end, &format!("{}{item}{closing}", self.new_line(depth)))]);
        };
        let lead = match self.indent_before(last.start) {
            Some(indent) => format!("{}{indent}", self.line_end()),
            None if self.follows_line_comment(end) => self.new_line(depth),
            None => " ".into(),
        };
        match self.comma_after(last.end) {
            Some(_) => self.splice(&[(end..end, &format!("{lead}{item},"))]),
            None => self.splice(&[(last.end..last.end, ","), (end..end, &format!("{lead}{item}"))]),
        }
    }

    pub fn remove(&self, path: &[&str]) -> Result<String> {
        let (key, parent) = path.split_last().expect("a path names something");
        let Some(parent) = self.find(parent) else { return Ok(self.text.into()) };
        let items = items(parent);
        let Some(at) = items.iter().rposition(|(name, ..)| name == key) else {
            return Ok(self.text.into());
        };
        let item = items[at].1.clone();
        let comma =
            self.comma_after(item.end).or_else(|| self.comma_after(items[..at].last()?.1.end));
        let start = self.text[..item.start].trim_end().len();
        let after = match &comma {
            Some(comma) if comma.start == item.end => comma.end,
            _ => item.end,
        };
        // The line break before it may be what ends a comment.
        let ends_its_line =
            self.text[after..].trim_start_matches([' ', '\t']).starts_with(['\n', '\r']);
        let keeps_break = self.follows_line_comment(start)
            && !ends_its_line
            && self.indent_before(item.start).is_some();
        let cut_start = if keeps_break { item.start } else { start };
        let mut cuts = vec![(cut_start..item.end, "")];
        if let Some(comma) = comma {
            cuts.push((comma, ""));
        }
        if start == parent.start() + 1 && self.text[after..parent.end() - 1].trim().is_empty() {
            cuts = vec![(start..parent.end() - 1, "")];
        }
        cuts.sort_by_key(|(range, _)| range.start);
        let edited = self.splice(&cuts);
        Document::parse(&edited)?;
        Ok(edited)
    }

    fn follows_line_comment(&self, at: usize) -> bool {
        let mut lines = self.comments.iter().filter(|it| matches!(it.token, Token::CommentLine(_)));
        lines.any(|comment| comment.start() < at && at <= comment.end())
    }

    fn comma_after(&self, end: usize) -> Option<Range<usize>> {
        let next = self.tokens.get(self.tokens.partition_point(|token| token.start() < end))?;
        if next.token == Token::Comma { Some(span(next)) } else { None }
    }

    /// None if something else comes before it on its line.
    fn indent_before(&self, at: usize) -> Option<&'a str> {
        let before = self.text[..at].trim_end_matches([' ', '\t']);
        if before.ends_with(['\n', '\r']) { Some(&self.text[before.len()..at]) } else { None }
    }

    fn line_end(&self) -> &'static str {
        ["\r\n", "\n", "\r"].into_iter().find(|end| self.text.contains(end)).unwrap_or("\n")
    }

    /// None for a file on one line.
    fn indent_unit(&self) -> Option<&'a str> {
        let first = self.root.as_ref().and_then(|root| Some(items(root).first()?.1.start));
        match first {
            Some(first) => self.indent_before(first),
            None => Some("  "),
        }
    }

    fn new_line(&self, depth: usize) -> String {
        format!("{}{}", self.line_end(), self.indent_unit().unwrap_or_default().repeat(depth))
    }

    /// A value in the file's own style.
    fn format_value(&self, value: &impl Serialize, path: &[&str]) -> Result<String> {
        let Some(unit) = self.indent_unit() else { return Ok(serde_json::to_string(value)?) };
        let mut bytes = Vec::new();
        value.serialize(&mut Serializer::with_formatter(
            &mut bytes,
            PrettyFormatter::with_indent(unit.as_bytes()),
        ))?;
        Ok(String::from_utf8(bytes)?.replace('\n', &self.new_line(path.len())))
    }

    /// The ranges are in order.
    fn splice(&self, edits: &[(Range<usize>, &str)]) -> String {
        let mut text = self.text.to_owned();
        for (range, new) in edits.iter().rev() {
            text.replace_range(range.clone(), new);
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fuzz_an_edit_of_settings() {
        bellboard_fuzz::bytes(&bellboard_fuzz::recorded("settings-cases/", "."), |bytes| {
            let Ok(text) = crate::file::decode(bytes) else { return };
            if let Ok(encoded) = crate::file::encode(&text, Some(bytes)) {
                assert_eq!(encoded, bytes);
            }
            let Ok(before) = Document::parse(&text) else { return };
            let mut expected = before.value(&[]).unwrap_or(serde_json::json!({}));
            let added = before.set(&["added"], &[1]).unwrap();
            let added = Document::parse(&added).unwrap();
            assert_eq!(added.value(&["added", "0"]), Some(1.into()));
            let mut rest = added.remove(&["added"]).unwrap();
            // Each removal leaves all else as it was.
            loop {
                let document = Document::parse(&rest).unwrap();
                assert_eq!(document.value(&[]).as_ref(), Some(&expected));
                let fields = expected.as_object_mut().unwrap();
                let Some(key) = fields.keys().next().cloned() else { break };
                rest = document.remove(&[&key]).unwrap();
                match Document::parse(&rest).unwrap().value(&[&key]) {
                    Some(duplicate) => fields.insert(key, duplicate),
                    None => fields.remove(&key),
                };
            }
        });
    }
}
