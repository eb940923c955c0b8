//! `bellboard changes`. The diff goes to stdout, and its summary to stderr.

use std::time::Duration;

use anyhow::Result;
use bellboard_agents::diff::hunks;
use bellboard_core::changes::{FileChange, Scope};
use bellboard_core::reading::reveal;
use bellboard_core::tr;
use bellboard_os::Paths;
use bellboard_protocol::changes::{ChangesParams, GetChanges};
use bellboard_protocol::sessions::GetSnapshot;

use crate::backend::Backend;
use crate::{naming, view};

const TIMEOUT: Duration = Duration::from_secs(120);

pub fn run(paths: &Paths, query: &str, is_of_turn: bool) -> Result<()> {
    let (mut backend, _) = Backend::open(paths)?;
    let session = naming::listed(&backend.call::<GetSnapshot>(())?, query)?.key();
    let scope = if is_of_turn { Scope::Turn } else { Scope::Checkout };
    let review = backend.call_within::<GetChanges>(TIMEOUT, ChangesParams { session, scope })?;
    for file in &review.changes.files {
        view::print(&view::reading::diff(&reveal::in_prose(&diff(file))))?;
    }
    view::warn(&review.summary);
    if review.changes.may_be_incomplete {
        view::warn(&tr!("changes-incomplete"));
    }
    Ok(())
}

fn diff(file: &FileChange) -> String {
    let name = file.name.replace('\n', "\\n");
    let note = file.note.as_ref().map(|note| format!("# {name}: {note}\n")).unwrap_or_default();
    if file.before.is_none() && file.after.is_none() {
        return note;
    }
    let side = |prefix: &str, text: &Option<String>| match text {
        Some(_) => format!("{prefix}/{}", name.trim_start_matches('/')),
        None => "/dev/null".into(),
    };
    let [before, after] =
        [&file.before, &file.after].map(|text| text.as_deref().unwrap_or_default());
    format!(
        "{note}--- {}\n+++ {}\n{}",
        side("a", &file.before),
        side("b", &file.after),
        hunks(before, after)
    )
}
