//! `bellboard status`.

use anyhow::Result;
use bellboard_core::catalog::label;
use bellboard_core::counts::Counts;
use bellboard_core::report::FolderReport;
use bellboard_core::tr;
use bellboard_engine::stored_counts;
use bellboard_os::Paths;
use bellboard_protocol::diagnosis::Diagnose;
use bellboard_protocol::sessions::GetSnapshot;
use jiff::Timestamp;

use crate::backend::Backend;
use crate::view::{self, sessions};

pub fn run(paths: &Paths, json: bool) -> Result<()> {
    let (mut backend, engine_error) = Backend::open(paths)?;
    let snapshot = backend.call::<GetSnapshot>(())?;
    let diagnosis = backend.call::<Diagnose>(())?;
    let engine_error = engine_error.map(|error| format!("{error:#}"));
    for problem in engine_error.iter().chain(&diagnosis.problems) {
        view::warn(problem);
    }
    for line in &sessions::absent_hosts(&snapshot) {
        view::warn(line);
    }
    if json {
        view::print_json(&snapshot)
    } else if snapshot.rows().is_empty() {
        view::print(&where_it_looked(&diagnosis.folders))
    } else {
        view::print(&sessions::table(&snapshot, &paths.home, Timestamp::now(), view::width()))
    }
}

/// `status --short` runs at every prompt, so with an engine it does without the argument parser.
/// Returns whether that was the command line, and has been done.
pub fn print_stored_counts() -> bool {
    if !std::env::args_os().skip(1).eq(["status", "--short"]) {
        return false;
    }
    if std::env::var_os("HOME").is_none_or(|home| home.is_empty()) {
        bellboard_os::avoid_name_service_libraries();
    }
    let counts = Paths::find().ok().and_then(|paths| stored_counts::read(&paths));
    counts.is_some_and(|counts| print_counts(counts).is_ok())
}

pub fn run_short(paths: &Paths) -> Result<()> {
    let (mut backend, _) = Backend::open(paths)?;
    let snapshot = backend.call::<GetSnapshot>(())?;
    print_counts(Counts::of(snapshot.rows(), &snapshot.hosts))
}

fn print_counts(counts: Counts) -> Result<()> {
    if counts == Counts::default() { Ok(()) } else { view::print(&counts.to_string()) }
}

fn where_it_looked(folders: &[FolderReport]) -> String {
    let mut lines = vec![tr!("status-none")];
    for folder in folders {
        let message = if folder.exists { "status-folder" } else { "status-folder-missing" };
        let line = tr!(message, path = &folder.path, agent = label("agent", folder.agent));
        let unreadable = folder
            .unreadable
            .iter()
            .map(|it| tr!("file-unreadable", path = &it.path, cause = &it.cause));
        lines.extend(
            [line].into_iter().chain(unreadable).map(|line| format!("  {}", view::clean(&line))),
        );
    }
    lines.push(tr!("status-hint"));
    lines.join("\n")
}
