//! Changes one setting of `config.toml`, and keeps every comment of the user's.

use anyhow::Result;
use bellboard_os::digest;
use serde::Serialize;
use serde_json::Value;
use toml_edit::visit::{self, Visit};
use toml_edit::{Decor, DocumentMut, Item, RawString};

/// The value follows, so that a later edit by hand shows even if it leaves the note.
const NOTE: &str = " # set in the editor to ";
/// A longer value may hold a secret, which must go when the user deletes it from the setting.
const LONGEST_NOTED: usize = 20;

fn noted(value: &Value) -> Value {
    let json = value.to_string();
    if json.len() <= LONGEST_NOTED {
        return value.clone();
    }
    format!("…{}", &digest(json.as_bytes())[..6]).into()
}

/// Whether the editor has set the item to this value.
pub(super) fn has_note(item: &Item, value: &Value) -> bool {
    let suffix = item.as_value().map_or("", |it| text(it.decor().suffix()));
    split_off_note(suffix).1.is_some_and(|note| noted(&note) == noted(value))
}

/// The document's text, with the setting at this value.
pub(super) fn with(mut document: DocumentMut, name: &str, value: &Value) -> Result<String> {
    let comments = Comments::of(&document, name);
    let mut new = value.serialize(toml_edit::ser::ValueSerializer::new())?;
    new.decor_mut().set_suffix(format!("{}{NOTE}{}", comments.beside, noted(value)));
    replace(&mut document, name, new, comments.above);
    Ok(document.to_string())
}

/// The document's text, with the setting's comments in the place of the setting.
pub(super) fn without(mut document: DocumentMut, name: &str) -> String {
    let Comments { mut above, beside } = Comments::of(&document, name);
    above += &comment_lines(&beside);
    // A comment needs an entry to stand above. No valid document holds a null character.
    let mut placeholder = toml_edit::Value::from(0);
    placeholder.decor_mut().set_suffix("\0");
    replace(&mut document, name, placeholder, above);
    document.to_string().split_inclusive('\n').filter(|line| !line.contains('\0')).collect()
}

fn replace(document: &mut DocumentMut, name: &str, value: toml_edit::Value, above: String) {
    document[name] = Item::Value(value);
    if let Some(mut key) = document.key_mut(name) {
        *key.leaf_decor_mut() = Decor::new(above, " ");
    }
}

/// The user's comments at one setting.
#[derive(Default)]
struct Comments {
    /// The lines above it, and then the comments within its value.
    above: String,
    /// What follows its value on the same line.
    beside: String,
}

impl Comments {
    fn of(document: &DocumentMut, name: &str) -> Comments {
        let mut comments = Comments::default();
        let Some((key, item)) = document.get_key_value(name) else { return comments };
        comments.above = text(key.leaf_decor().prefix()).to_owned();
        match item.as_value() {
            Some(value) => {
                comments.beside = split_off_note(text(value.decor().suffix())).0;
                visit::visit_value(&mut comments, value);
            }
            None => comments.visit_item(item),
        }
        comments
    }

    fn take(&mut self, space: Option<&RawString>) {
        self.above += &comment_lines(text(space));
    }
}

impl Visit<'_> for Comments {
    fn visit_table(&mut self, table: &toml_edit::Table) {
        self.take(table.decor().prefix());
        self.take(table.decor().suffix());
        visit::visit_table(self, table);
    }

    fn visit_table_like(&mut self, table: &dyn toml_edit::TableLike) {
        for (name, item) in table.iter() {
            self.take(table.key(name).and_then(|key| key.leaf_decor().prefix()));
            self.visit_item(item);
        }
    }

    fn visit_inline_table(&mut self, table: &toml_edit::InlineTable) {
        visit::visit_inline_table(self, table);
        self.take(Some(table.trailing()));
    }

    fn visit_array(&mut self, array: &toml_edit::Array) {
        visit::visit_array(self, array);
        self.take(Some(array.trailing()));
    }

    fn visit_value(&mut self, value: &toml_edit::Value) {
        self.take(value.decor().prefix());
        visit::visit_value(self, value);
        self.take(value.decor().suffix());
    }
}

fn text(space: Option<&RawString>) -> &str {
    space.and_then(RawString::as_str).unwrap_or_default()
}

/// Each comment in the space between two tokens, on a line of its own.
fn comment_lines(space: &str) -> String {
    let comments = space.lines().map(str::trim).filter(|line| !line.is_empty());
    comments.flat_map(|comment| [comment, "\n"]).collect()
}

/// The user's part of a comment, and the value in the editor's note. The user may write on either side.
fn split_off_note(comment: &str) -> (String, Option<Value>) {
    let Some((before, note)) = comment.split_once(NOTE) else { return (comment.into(), None) };
    let mut values = serde_json::Deserializer::from_str(note).into_iter::<Value>();
    let Some(Ok(value)) = values.next() else { return (comment.into(), None) };
    let own = format!("{before}{}", &note[values.byte_offset()..]);
    if own.trim().is_empty() {
        (String::new(), Some(value))
    } else if own.trim_start().starts_with('#') {
        (own, Some(value))
    } else {
        (format!(" #{own}"), Some(value))
    }
}
