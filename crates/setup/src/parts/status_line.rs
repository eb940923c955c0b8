//! `statusLine` in Claude Code's settings. The user's own command is kept inside ours.

use anyhow::{Result, bail};
use bellboard_core::tr;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::DesiredEdit;
use crate::jsonc::Document;
use crate::program::{Author, Program, author};

const KEY: [&str; 1] = ["statusLine"];
const COMMAND: [&str; 2] = ["statusLine", "command"];

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Undo {
    /// The user's command as it was spelled, or `null` where the whole setting was that.
    earlier: Option<String>,
    /// The command that we wrote last. None if we do not know what was there before.
    ours: Option<String>,
}

#[derive(Serialize)]
struct Setting<'a> {
    r#type: &'a str,
    command: &'a str,
}

fn command_of(settings: &Document) -> Option<String> {
    Some(settings.value(&COMMAND)?.as_str()?.to_owned())
}

/// `chosen` takes the place of the user's command; an empty one removes it.
pub(super) fn desired_edit(
    settings: &Document,
    earlier: Option<&super::Undo>,
    chosen: Option<&str>,
    program: &Program,
) -> Result<DesiredEdit> {
    let present = command_of(settings);
    let own = match (chosen.map(author), present.as_deref().map(author)) {
        (Some(Author::Other), _) => return Ok(DesiredEdit::Refused("setup-command-runs-us")),
        (Some(_), Some(Author::Other)) => return Ok(DesiredEdit::Refused("setup-not-our-wrapper")),
        (None, Some(Author::Other)) => return Ok(DesiredEdit::NotNeeded("setup-done")),
        // A command of ours is never wrapped again.
        (Some(Author::Bellboard(own)), _) | (None, Some(Author::Bellboard(own))) => own,
        _ => chosen.or(present.as_deref()).map(String::from),
    };
    let wanted = program.status_line(own.as_deref().filter(|own| !own.trim().is_empty()));
    let replacing =
        |path| Undo { earlier: settings.raw(path).map(String::from), ours: Some(wanted.clone()) };
    let (text, undo, why) = match (settings.value(&KEY), present) {
        (None | Some(Value::Null), _) => {
            let text = settings.set(&KEY, &Setting { r#type: "command", command: &wanted })?;
            (text, replacing(&KEY), "setup-missing")
        }
        (_, None) => bail!(tr!("setup-odd-value", key = KEY[0])),
        (_, Some(command)) if program.are_same(&command, &wanted) => {
            return Ok(DesiredEdit::NotNeeded("setup-done"));
        }
        (_, Some(command)) if author(&command) == Author::User => {
            (settings.set(&COMMAND, &wanted)?, replacing(&COMMAND), "setup-missing")
        }
        (_, Some(command)) => {
            let undo = match earlier {
                Some(super::Undo::StatusLine(undo)) if undo.still_wraps(&command) => {
                    Undo { ours: Some(wanted.clone()), ..undo.clone() }
                }
                _ => Undo::default(),
            };
            let why = if chosen.is_some() { "setup-other-command" } else { "setup-outdated" };
            (settings.set(&COMMAND, &wanted)?, undo, why)
        }
    };
    Ok(DesiredEdit::Write { text, undo: super::Undo::StatusLine(undo), why })
}

pub(super) fn is_wrapped_by_user(settings: &Document) -> bool {
    command_of(settings).is_some_and(|command| author(&command) == Author::Other)
}

impl Undo {
    /// Whether the user's command within ours is the one that we put there.
    fn still_wraps(&self, command: &str) -> bool {
        self.ours.as_deref().is_some_and(|ours| author(ours) == author(command))
    }

    /// None if the command is no longer ours. One that the user has edited within ours is kept.
    pub(super) fn take_out(&self, settings: &Document) -> Result<Option<String>> {
        let command = command_of(settings).unwrap_or_default();
        let Author::Bellboard(own) = author(&command) else { return Ok(None) };
        let text = match (self.still_wraps(&command), self.earlier.as_deref(), own) {
            (true, Some("null"), _) => settings.set_raw(&KEY, "null"),
            (true, Some(raw), _) => settings.set_raw(&COMMAND, raw),
            (false, _, Some(own)) => settings.set(&COMMAND, &own),
            // With no command, the rest of the setting would be invalid.
            (true, None, _) | (false, _, None) => settings.remove(&KEY),
        };
        text.map(Some)
    }
}
