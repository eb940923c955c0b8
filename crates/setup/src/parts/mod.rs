//! What each part wants of which file, and how it is taken out again. All of it is text in, text out.

mod files;
mod old_hooks;
mod setting;
mod status_line;
pub(crate) mod tabs;
pub(crate) mod tmux;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use bellboard_core::{Agent, tr};
use bellboard_protocol::setup::Part;
use serde::{Deserialize, Serialize};

use crate::jsonc::Document;
use crate::program::Program;
use crate::{SetupTargets, file};

pub(crate) const DEFAULT: [Part; 5] =
    [Part::Statusline, Part::Hooks, Part::Skill, Part::Tabs, Part::Copilot];

/// One file that one part may change.
pub(crate) struct PartFile {
    pub part: Part,
    pub path: PathBuf,
    /// The config folder that it is in.
    pub folder: Option<PathBuf>,
}

/// The edit that a part wants in one file.
pub(crate) enum DesiredEdit {
    /// With the id of the message that says why nothing is to be done.
    NotNeeded(&'static str),
    Write {
        text: String,
        undo: Undo,
        why: &'static str,
    },
    /// It would not work there, for this reason.
    Refused(&'static str),
}

/// How to take a part out of a file that has changed since.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Undo {
    StatusLine(status_line::Undo),
    Setting(setting::Undo),
    Tmux(tmux::Undo),
    /// The file is all ours for as long as it has one of these digests.
    File {
        digests: Vec<String>,
    },
    OldHooks {
        removed: Vec<old_hooks::Removed>,
    },
}

pub(crate) fn runs_bellboard(part: Part) -> bool {
    matches!(part, Part::Statusline | Part::Hooks | Part::Answers | Part::Skill | Part::Tmux)
}

pub(crate) fn is_whole_file(part: Part) -> bool {
    matches!(part, Part::Hooks | Part::Answers | Part::Skill)
}

pub(crate) fn part_files(part: Part, targets: &SetupTargets) -> Vec<PartFile> {
    let within = |agent: Agent, names: &[&str]| {
        let folders = targets.folders.iter().filter(|folder| folder.agent == agent);
        let part_file = |folder: &Path, name: &str| {
            let path = name.split('/').fold(folder.to_owned(), |path, part| path.join(part));
            PartFile { part, path, folder: Some(folder.into()) }
        };
        folders.flat_map(|folder| names.iter().map(|name| part_file(&folder.path, name))).collect()
    };
    match part {
        Part::Statusline | Part::OldHooks => within(Agent::Claude, &["settings.json"]),
        Part::Hooks | Part::Answers => {
            within(Agent::Claude, &Vec::from_iter(files::plugin(part).iter().map(|it| it.name)))
        }
        Part::Skill => within(Agent::Claude, &[files::SKILL]),
        Part::Copilot => within(Agent::Copilot, &["settings.json"]),
        Part::Tmux if cfg!(windows) => Vec::new(),
        Part::Tmux => {
            vec![PartFile { part, path: tmux::config_file(&targets.paths), folder: None }]
        }
        Part::Tabs => {
            let files = targets.editors.iter().flat_map(|editor| tabs::settings_files(editor));
            files.map(|path| PartFile { part, path, folder: None }).collect()
        }
    }
}

impl PartFile {
    /// `text` is None for a missing file, and `earlier` is what the record has of this part there.
    pub fn desired_edit(
        &self,
        text: Option<&str>,
        earlier: Option<&Undo>,
        command: Option<&str>,
        targets: &SetupTargets,
    ) -> Result<DesiredEdit> {
        let program = Program::new(&targets.paths);
        match self.part {
            part if runs_bellboard(part) && !targets.has_shell => {
                Ok(DesiredEdit::Refused("setup-no-shell"))
            }
            Part::Statusline | Part::Hooks | Part::Answers if self.disables_hooks() => {
                Ok(DesiredEdit::Refused("setup-hooks-disabled"))
            }
            Part::Statusline => {
                status_line::desired_edit(&agents_settings(text)?, earlier, command, &program)
            }
            Part::Hooks | Part::Answers | Part::Skill => {
                Ok(files::desired_edit(self, text, earlier, &program))
            }
            Part::OldHooks => {
                old_hooks::desired_edit(&agents_settings(text)?, earlier, self, &targets.paths)
            }
            Part::Tabs => tabs::desired_edit(&Document::parse(text.unwrap_or_default())?),
            Part::Tmux => Ok(tmux::desired_edit(text.unwrap_or_default(), earlier, &program)),
            Part::Copilot => setting::copilot(&agents_settings(text)?),
        }
    }

    /// The text of another file of its config folder, if it can be read.
    fn read_sibling(&self, name: &str) -> Option<String> {
        file::decode(&file::read(&self.folder.as_ref()?.join(name)).ok()??).ok()
    }

    fn disables_hooks(&self) -> bool {
        let text = self.read_sibling("settings.json").unwrap_or_default();
        Document::parse(&text).is_ok_and(|it| it.value(&["disableAllHooks"]) == Some(true.into()))
    }

    /// What is known to be ours with no record, as in settings that were copied from another machine.
    pub fn undo_without_record(&self, targets: &SetupTargets) -> Option<Undo> {
        match self.part {
            Part::Statusline => Some(Undo::StatusLine(status_line::Undo::default())),
            Part::Hooks | Part::Answers | Part::Skill => {
                Some(files::undo(self, None, &Program::new(&targets.paths)))
            }
            Part::Tmux => Some(Undo::Tmux(tmux::Undo::usual())),
            Part::Tabs | Part::Copilot | Part::OldHooks => None,
        }
    }
}

/// Only a missing file counts as empty: the agent may be in the middle of writing a blank one.
fn agents_settings(text: Option<&str>) -> Result<Document<'_>> {
    let document = Document::parse(text.unwrap_or_default())?;
    if text.is_some() && document.is_blank() {
        bail!(tr!("setup-blank"));
    }
    Ok(document)
}

impl Undo {
    /// Whether the user has made something else of our command, which still runs us.
    pub fn still_runs_bellboard(&self, text: &str) -> bool {
        matches!(self, Undo::StatusLine(_))
            && Document::parse(text).is_ok_and(|it| status_line::is_wrapped_by_user(&it))
    }

    /// The file without the part. None if nothing of it is left.
    pub fn take_out(&self, text: &str) -> Result<Option<String>> {
        let document = || Document::parse(text);
        let edited = match self {
            Undo::File { digests } if digests.contains(&bellboard_os::digest(text.as_bytes())) => {
                return Ok(None);
            }
            Undo::File { .. } => None,
            Undo::StatusLine(undo) => undo.take_out(&document()?)?,
            Undo::Setting(undo) => undo.take_out(&document()?)?,
            Undo::Tmux(undo) => undo.take_out(text),
            Undo::OldHooks { removed } => Some(old_hooks::put_back(text, removed)?),
        };
        Ok(Some(edited.unwrap_or_else(|| text.into())))
    }
}
