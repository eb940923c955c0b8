//! Claude Code, read with no hooks. docs/claude-code.md describes the files.
//!
//! The [`registry`] says what a live process is doing. Its [`conversation`], a transcript and
//! those of its subagents, says why a turn ended and all the rest: each [`record`] is folded into
//! a [`summary`]. [`observe`] joins the two, [`session`] keeps them fresh, and [`source`] does so
//! for a whole config folder.

mod calls;
mod compaction;
mod conversation;
mod location;
mod model;
mod observe;
mod record;
mod registry;
pub mod sample;
mod session;
mod source;
mod summary;
mod user_text;

use std::io;
use std::path::Path;

use bellboard_core::Agent;

use crate::{Inspection, Kind};
use compaction::{Compaction, SettingsFile};
use conversation::Conversation;

pub const KIND: Kind = Kind {
    agent: Agent::Claude,
    default_title: "Claude Code",
    folder_variable: "CLAUDE_CONFIG_DIR",
    default_folder: ".claude",
    listed_folders: |settings| &settings.claude_config_dirs,
    runs_in: |folder, pid| location::registry_entry(folder, pid).is_file(),
    attaches_to,
    open: |folder| Box::new(source::ConfigFolder::new(folder)),
    inspect,
};

/// `claude attach <id>` has no registry entry of its own.
fn attaches_to(arguments: &[String]) -> Option<&str> {
    match arguments {
        [_, command, id, ..] if command == "attach" && id.len() >= 8 => Some(id),
        _ => None,
    }
}

/// `usual_folder` gives the settings for a transcript that lies in no config folder.
fn inspect(path: &Path, usual_folder: &Path) -> io::Result<Option<Inspection>> {
    let conversation = Conversation::read_whole(path)?;
    let summary = conversation.summary();
    if !summary.is_transcript {
        return Ok(None);
    }
    let path = std::path::absolute(path)?;
    let folder = location::folder_of(&path);
    let mut compaction = Compaction::new(summary.cwd.as_deref());
    compaction.refresh();
    let user_settings = SettingsFile::read(location::settings(folder.unwrap_or(usual_folder)));
    let evidence = observe::Evidence {
        folder,
        conversation: Some(&conversation),
        compaction: &compaction,
        user_settings: &user_settings,
    };
    let observation = evidence.of_transcript(&path);
    Ok(Some(Inspection { observation, skipped_lines: conversation.skipped_lines() }))
}
