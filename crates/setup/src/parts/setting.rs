//! A part that is one value in a settings file.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::DesiredEdit;
use crate::jsonc::Document;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Undo {
    key: String,
    /// As it was spelled. None if there was no such key.
    earlier: Option<String>,
    ours: Value,
}

pub(super) fn desired_edit(
    settings: &Document,
    key: &str,
    ours: Value,
    why: &'static str,
) -> Result<DesiredEdit> {
    if settings.value(&[key]).as_ref() == Some(&ours) {
        return Ok(DesiredEdit::NotNeeded("setup-done"));
    }
    let text = settings.set(&[key], &ours)?;
    let undo = Undo { key: key.into(), earlier: settings.raw(&[key]).map(String::from), ours };
    Ok(DesiredEdit::Write { text, undo: super::Undo::Setting(undo), why })
}

pub(super) fn copilot(settings: &Document) -> Result<DesiredEdit> {
    desired_edit(settings, "terminalProgress", false.into(), "setup-copilot-competes")
}

impl Undo {
    /// None if the user has changed the value.
    pub(super) fn take_out(&self, settings: &Document) -> Result<Option<String>> {
        let path = [self.key.as_str()];
        if settings.value(&path).as_ref() != Some(&self.ours) {
            return Ok(None);
        }
        let undone = match &self.earlier {
            Some(raw) => settings.set_raw(&path, raw)?,
            None => settings.remove(&path)?,
        };
        Ok(Some(undone))
    }
}
