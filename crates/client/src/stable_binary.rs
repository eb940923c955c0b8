//! A copy of the binary at a path that does not change with its version, as an extension's does.

use std::path::PathBuf;

use anyhow::Result;
use bellboard_os::Paths;
use bellboard_os::desktop::notifier_app;
use bellboard_os::files;
use bellboard_store::{Access, Durability, Format, Persisted, unwritable};
use semver::Version;
use serde::{Deserialize, Serialize};

use crate::version;

const FORMAT: Format<Record> = Format::new("version.json", Durability::SurvivesPowerLoss);

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Record {
    binary_version: Option<Version>,
}

fn open_record(paths: &Paths) -> Persisted<Record> {
    Persisted::open(&paths.stable_binary().with_file_name(""), &FORMAT, Access::ReadWrite)
}

fn kept_version(record: &Record, paths: &Paths) -> Option<Version> {
    if files::is_program(&paths.stable_binary()) { record.binary_version.clone() } else { None }
}

/// Copies the running binary there, and on macOS the app beside it, unless one as new is there already.
pub fn keep(paths: &Paths) -> Result<()> {
    let mut record = open_record(paths);
    record.check()?;
    let own = std::env::current_exe()?;
    let stable = paths.stable_binary();
    let is_outdated = kept_version(&record, paths).is_none_or(|kept| kept < version());
    if is_outdated {
        files::install_program(&own, &stable).map_err(|error| unwritable(&stable, &error))?;
        record.get_mut().binary_version = Some(version());
        record.save()?;
    }
    let lacks_app = notifier_app::beside(&[&stable]).is_none();
    if let Some(app) = notifier_app::beside(&[&own])
        && (is_outdated || lacks_app)
    {
        notifier_app::install(&app, &stable).map_err(|error| unwritable(&stable, &error))?;
    }
    Ok(())
}

/// The binary to start the engine from. Taking the newest keeps an old window from bringing an old
/// engine back in the middle of a handover.
pub(crate) fn newest(paths: &Paths) -> Result<PathBuf> {
    let kept = kept_version(&open_record(paths), paths);
    match std::env::current_exe().ok().filter(|own| own.is_file()) {
        Some(own) if kept.as_ref().is_none_or(|kept| *kept <= version()) => Ok(own),
        _ if kept.is_some() => Ok(paths.stable_binary()),
        // Linux names a program that has been replaced on disk "… (deleted)".
        _ => Ok(std::env::current_exe()?.to_string_lossy().trim_end_matches(" (deleted)").into()),
    }
}
