//! Adding a tint to the text of a settings file, and removing it. None stands for a missing file.

use anyhow::{Result, bail, ensure};
use bellboard_core::tint::{self, Colors, THEME_SCOPE, has_watermark};
use bellboard_core::tr;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Kind, legacy};
use crate::jsonc::Document;

pub(super) const COLORS: &str = "workbench.colorCustomizations";

/// What it takes to give a file its bytes back. It holds none of the file's text but white space.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Original {
    pub was_missing: bool,
    /// How many of the objects from the root down to the tint's own were there.
    objects: usize,
    /// The [padding](Document::padding) of the last of those, or with none, the white space that the
    /// text ended in.
    padding: Option<String>,
}

impl Original {
    fn of(text: Option<&str>, path: &[&str]) -> Result<Original> {
        let document = Document::parse(text.unwrap_or_default())?;
        let objects =
            (0..=path.len()).take_while(|&it| document.raw(&path[..it]).is_some()).count();
        let padding = match objects.checked_sub(1) {
            Some(depth) => document.padding(&path[..depth]),
            None => Some(&document.text()[document.text().trim_end().len()..]),
        };
        Ok(Original { was_missing: text.is_none(), objects, padding: padding.map(String::from) })
    }

    /// For a tint of which there is no record.
    pub fn unknown(kind: Kind) -> Original {
        Original { was_missing: false, objects: kind.settings().len() + 1, padding: None }
    }
}

fn path_of_tint(kind: Kind) -> Vec<&'static str> {
    [kind.settings(), &[COLORS, THEME_SCOPE]].concat()
}

/// The keys of the colours that are the tint's, and not the user's.
fn tint_keys(document: &Document, path: &[&str]) -> Vec<String> {
    let Some(Value::Object(colors)) = document.value(path) else { return Vec::new() };
    let own = colors.into_iter().filter(|(_, color)| color.as_str().is_some_and(has_watermark));
    own.map(|(key, _)| key).collect()
}

/// It refuses unless removing the tint would give this very text back.
pub(super) fn add(text: Option<&str>, kind: Kind, colors: &Colors) -> Result<(String, Original)> {
    let path = path_of_tint(kind);
    let original = Original::of(text, &path)?;
    let document = Document::parse(text.unwrap_or_default())?;
    ensure!(tint_keys(&document, &path).is_empty(), tr!("tint-already-there"));
    let innermost = &path[..original.objects.saturating_sub(1)];
    if document.value(innermost).is_some_and(|it| !it.is_object()) {
        bail!(tr!("setup-odd-value", key = innermost.join(".")));
    }
    let tinted = if innermost.len() == path.len() {
        add_beside_users_colors(document.text(), &path, colors)?
    } else {
        let (first_missing, within) = path.split_at(innermost.len() + 1);
        let value = within.iter().rfold(json!(colors), |value, key| json!({ *key: value }));
        document.set(first_missing, &value)?
    };
    ensure!(remove(&tinted, kind, &original)?.as_deref() == text, tr!("tint-not-reversible"));
    Ok((tinted, original))
}

/// The user has written something of their own into the tint's object.
fn add_beside_users_colors(text: &str, path: &[&str], colors: &Colors) -> Result<String> {
    let mut text = text.to_owned();
    for (key, color) in colors {
        let document = Document::parse(&text)?;
        let path = [path, &[key]].concat();
        if document.raw(&path).is_none() {
            text = document.set(&path, color)?;
        }
    }
    Ok(text)
}

/// Whatever the user has written since the tint was added stays.
pub(super) fn remove(text: &str, kind: Kind, original: &Original) -> Result<Option<String>> {
    let path = path_of_tint(kind);
    let mut text = text.to_owned();
    let document = Document::parse(&text)?;
    if document.raw(&path).is_none() {
        ensure!(!is_shadowed(&document, &path)?, tr!("tint-shadowed", key = COLORS));
        return Ok(Some(text));
    }
    for key in tint_keys(&document, &path) {
        text = Document::parse(&text)?.remove(&[&path[..], &[&key]].concat())?;
    }
    for depth in (original.objects.max(1)..=path.len()).rev() {
        let document = Document::parse(&text)?;
        if document.is_bare_object(&path[..depth]) {
            text = document.remove(&path[..depth])?;
        }
    }
    let Some(padding) = &original.padding else { return Ok(Some(text)) };
    let document = Document::parse(&text)?;
    if let Some(depth) = original.objects.checked_sub(1) {
        return document.set_padding(&path[..depth.min(path.len())], padding).map(Some);
    }
    let before_root = text.trim_end().strip_suffix("{}").map(str::trim_end);
    match before_root {
        Some("") if original.was_missing => Ok(None),
        Some(comments) if Document::parse(comments).is_ok_and(|it| it.is_blank()) => {
            Ok(Some(format!("{comments}{padding}")))
        }
        _ => Ok(Some(text)),
    }
}

/// Whether the tint is in a setting that a later one of the same name hides.
fn is_shadowed(document: &Document, path: &[&str]) -> Result<bool> {
    let without_later = document.remove(&path[..path.len() - 1])?;
    Ok(Document::parse(&without_later)?.raw(path).is_some())
}

/// False for a text that is sure to have no tint of any release, whether or not it parses.
pub(crate) fn may_have_tint(text: &str) -> bool {
    let has_old_color =
        text.contains("fe\"") || tint::legacy::heat_colors().iter().any(|it| text.contains(it));
    text.contains(THEME_SCOPE)
        || text.contains(legacy::COVERED)
        || text.contains(COLORS) && has_old_color
}

/// Without the tints of any release, whoever wrote them.
pub fn without_any_tint(text: &str, kind: Kind) -> Result<String> {
    let text = remove(text, kind, &Original::unknown(kind))?.unwrap_or_default();
    legacy::remove(&text, kind)
}

impl Original {
    /// The text as it was before this tint, and without those of the first release.
    pub fn restore(&self, text: &str, kind: Kind) -> Result<Option<String>> {
        remove(text, kind, self)?.map(|text| legacy::remove(&text, kind)).transpose()
    }
}
