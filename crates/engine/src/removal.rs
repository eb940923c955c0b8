//! Taking Bellboard off a machine. Its folders may be shared, under `BELLBOARD_HOME`, so only what it
//! has named is deleted.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io, thread};

use anyhow::{Result, ensure};
use bellboard_client::Client;
use bellboard_core::tr;
use bellboard_os::desktop::notifier_app;
use bellboard_os::socket::Lease;
use bellboard_os::{Paths, files, users_file};
use bellboard_protocol::lifetime::Uninstall;
use bellboard_setup::Plan;
use bellboard_setup::tint::TintedFiles;
use bellboard_store::{Access, Persisted, unwritable};

use crate::features::projects::FORMAT as PROJECTS;
use crate::{snap_data, user_setup};

/// For the windows to hear that they are to start no other engine.
const LEAVING: Duration = Duration::from_millis(1500);
const STORED: [&str; 5] = ["looks", "projects", "quota", "setup", "offers"];

/// It writes nothing.
pub fn plan(paths: &Paths) -> Result<Plan> {
    let registry = Persisted::open(&paths.data, &PROJECTS, Access::ReadOnly);
    let opened = registry.all().filter(|(_, record)| record.opened_at.is_some());
    let projects = Vec::from_iter(opened.map(|(path, _)| path.clone()));
    let search_path = std::env::var("PATH").ok();
    let is_tracked = |file: &Path| bellboard_repos::may_be_tracked(file, search_path.as_deref());
    Plan::uninstall(&user_setup::known_targets(paths, &[]), &projects, &is_tracked)
}

/// Ends the engine, which takes its marks and tints off, and keeps its clients from starting another. Returns how
/// many windows it had.
pub fn end_engine(paths: &Paths) -> Result<usize> {
    let Some(mut client) = Client::find(paths)? else { return Ok(0) };
    if !client.is_understood() {
        // An older engine hands over, so that its fixes and windows are known.
        client = Client::start(paths)?;
    }
    let windows = if client.is_understood() { client.call::<Uninstall>(())? } else { 0 };
    if windows > 0 {
        thread::sleep(LEAVING);
    }
    ensure!(client.stop_engine(), tr!("engine-would-not-stop"));
    Ok(windows)
}

/// Takes out the tints that killed engines have left. One that cannot be taken out is still in the next
/// [`plan`], which says why.
pub fn remove_recorded_tints(paths: &Paths) {
    let remove_all = |folder: &Path| {
        let mut files = TintedFiles::open(folder);
        for path in files.tinted() {
            let _ = files.remove(&path);
        }
    };
    if paths.run.exists()
        && let Ok(Some(_lease)) = Lease::take(paths)
    {
        remove_all(&paths.run);
    }
    for (folder, _lock) in Lease::vacant_neighbours(paths) {
        remove_all(&folder);
    }
}

pub fn delete_binary(paths: &Paths) -> Result<()> {
    let binary = paths.stable_binary();
    checked(&binary, files::remove_program(&binary))?;
    // An update on Windows leaves this.
    let _ = files::remove_program(&binary.with_extension("old"));
    let app = binary.with_file_name(notifier_app::BUNDLE);
    checked(&app, fs::remove_dir_all(&app))?;
    delete_files([binary.with_file_name("version.json")])?;
    delete_files(files::drafts_in(&binary.with_file_name("")))?;
    remove_empty_folders(binary.ancestors().skip(1).take(2));
    Ok(())
}

/// The folder of an engine that runs in another container is left to it.
pub fn delete_data(paths: &Paths) -> Result<()> {
    bellboard_setup::delete_backups(paths);
    let ends = ["json", "json.damaged", "lock"];
    let stored =
        STORED.iter().flat_map(|name| ends.map(|end| paths.data.join(name).with_extension(end)));
    let config_draft = users_file::draft_of(&users_file::resolve(&paths.config_file()));
    delete_files(stored.chain([paths.config_file(), config_draft, paths.token_counts()]))?;
    delete_files([&paths.data, &paths.config].into_iter().flat_map(|it| files::drafts_in(it)))?;
    let vacant = Vec::from_iter(Lease::vacant_neighbours(paths).map(|(folder, _)| folder));
    let own_folders = [paths.run.clone(), paths.spool(), paths.data.join(snap_data::SET_ASIDE)];
    for folder in vacant.into_iter().chain(own_folders) {
        checked(&folder, fs::remove_dir_all(&folder))?;
    }
    let folders = paths.run.ancestors().skip(1).take(2).chain([&*paths.data, &paths.config]);
    remove_empty_folders(folders);
    Ok(())
}

fn remove_empty_folders<'a>(folders: impl Iterator<Item = &'a Path>) {
    for folder in folders {
        let _ = fs::remove_dir(folder);
    }
}

fn delete_files(paths: impl IntoIterator<Item = PathBuf>) -> Result<()> {
    paths.into_iter().try_for_each(|path| checked(&path, fs::remove_file(&path)))
}

fn checked(path: &Path, deleted: io::Result<()>) -> Result<()> {
    match deleted {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(unwritable(path, &error)),
        _ => Ok(()),
    }
}
