//! A copy of the binary at a path that does not change with its version, as an extension's does.

use std::path::PathBuf;

use anyhow::Result;
use bellboard_os::Paths;
use bellboard_os::files::{self, Durability};
use semver::Version;
use serde::{Deserialize, Serialize};

use crate::{store, version};

#[derive(Serialize, Deserialize)]
struct Record {
    binary_version: Version,
}

fn record_path(paths: &Paths) -> PathBuf {
    paths.stable_binary().with_file_name("version.json")
}

fn kept_version(paths: &Paths) -> Result<Option<Version>> {
    let record = store::load::<Record>(&record_path(paths))?;
    Ok(record
        .map(|record| record.binary_version)
        .filter(|_| files::is_program(&paths.stable_binary())))
}

/// Copies the running binary there, unless one as new is there already.
pub fn keep(paths: &Paths) -> Result<()> {
    if kept_version(paths)?.is_some_and(|kept| kept >= version()) {
        return Ok(());
    }
    let stable = paths.stable_binary();
    files::install_program(&std::env::current_exe()?, &stable)
        .map_err(|it| store::unwritable(&stable, &it))?;
    store::save(
        &record_path(paths),
        &Record { binary_version: version() },
        Durability::SurvivesPowerLoss,
    )
}

/// The binary to start the engine from. Taking the newest keeps an old window from bringing an old
/// engine back in the middle of a handover.
pub(crate) fn newest(paths: &Paths) -> Result<PathBuf> {
    let kept = kept_version(paths).ok().flatten();
    match std::env::current_exe().ok().filter(|own| own.is_file()) {
        Some(own) if kept.as_ref().is_none_or(|kept| *kept <= version()) => Ok(own),
        _ if kept.is_some() => Ok(paths.stable_binary()),
        // Linux names a program that has been replaced on disk "… (deleted)".
        _ => Ok(std::env::current_exe()?.to_string_lossy().trim_end_matches(" (deleted)").into()),
    }
}
