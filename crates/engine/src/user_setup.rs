//! Where the optional set-up can go, and carrying it out: for the command line and the engine alike.

use std::collections::BTreeSet;

use anyhow::Result;
use bellboard_agents::Kind;
use bellboard_agents::claude::spool::Spool;
use bellboard_client::{Client, environment, stable_binary};
use bellboard_core::offer::Offers;
use bellboard_core::{Agent, Settings};
use bellboard_os::Paths;
use bellboard_protocol::Folder;
use bellboard_protocol::lifetime::ListFolders;
use bellboard_protocol::setup::Task;
use bellboard_setup::{Plan, SetupTargets};
use bellboard_store::{Access, Durability, Format, Persisted};

use crate::config::Config;
use crate::resume_records;
use crate::sessions::folders;

const OFFERS: Format<Offers> = Format::new("offers.json", Durability::SurvivesPowerLoss);

/// What is known of the set-up's targets before any file has been looked at.
pub(crate) struct Targets {
    pub folders: BTreeSet<Folder>,
    pub settings: Settings,
    pub search_path: Option<String>,
}

impl Targets {
    /// Keeps those of the folders that exist, and whose agent is watched.
    pub fn find(mut self, paths: &Paths) -> SetupTargets {
        let is_watched =
            |it: &Folder| Kind::of(it.agent).is_some_and(|kind| (kind.is_watched)(&self.settings));
        self.folders.extend(bellboard_setup::folders(paths));
        SetupTargets {
            folders: self
                .folders
                .into_iter()
                .filter(|it| it.path.is_dir() && is_watched(it))
                .collect(),
            editors: bellboard_setup::editor_folders(paths),
            markers: self.settings.owned_folder_markers.clone(),
            has_shell: cfg!(unix) || which::which_in("git", self.search_path, &paths.home).is_ok(),
            paths: paths.clone(),
        }
    }
}

/// For the command line. It starts and writes nothing. An agent that has no config folder yet gets
/// its usual one if it is among `wanted`.
pub fn known_targets(paths: &Paths, wanted: &[Agent]) -> SetupTargets {
    let settings = Config::read(paths).settings;
    let own = environment(paths);
    let known = known_folders(paths, &settings);
    let search_path = own.variables.get("PATH").cloned();
    let mut targets = Targets { folders: known, settings, search_path }.find(paths);
    for folder in own.folders {
        let has_one = targets.folders.iter().any(|known| known.agent == folder.agent);
        if wanted.contains(&folder.agent) && !has_one && !folder.path.exists() {
            targets.folders.push(folder);
        }
    }
    targets
}

/// Every config folder of an agent that is watched, also one that is no longer used. It starts and writes nothing.
pub fn watched_folders(paths: &Paths) -> Vec<Folder> {
    let settings = Config::read(paths).settings;
    let is_watched =
        |it: &Folder| Kind::of(it.agent).is_some_and(|kind| (kind.is_watched)(&settings));
    let mut all = known_folders(paths, &settings);
    all.extend(folders::found_with_unused(&paths.home));
    all.into_iter().filter(is_watched).collect()
}

fn known_folders(paths: &Paths, settings: &Settings) -> BTreeSet<Folder> {
    let mut known = BTreeSet::from_iter(environment(paths).folders);
    known.extend(folders::listed(settings, paths));
    known.extend(folders::spooled(&Spool::new(paths.spool())));
    known.extend(folders::found(&paths.home));
    known.extend(resume_records::read_folders(paths));
    if let Ok(Some(mut client)) = Client::find(paths)
        && client.is_understood()
    {
        known.extend(client.call::<ListFolders>(()).unwrap_or_default());
    }
    known
}

pub fn apply(plan: &Plan, task: &Task, paths: &Paths) -> Result<()> {
    if plan.needs_binary() {
        stable_binary::keep(paths)?;
    }
    plan.apply()?;
    // Whoever takes the extras out does not want them offered again.
    if matches!(task, Task::Undo { .. }) && !plan.preview().diff.is_empty() {
        let _ = decline(paths);
    }
    Ok(())
}

pub(crate) fn open_offers(paths: &Paths) -> Persisted<Offers> {
    Persisted::open(&paths.data, &OFFERS, Access::ReadWrite)
}

pub(crate) fn decline(paths: &Paths) -> Result<()> {
    let mut offers = open_offers(paths);
    offers.get_mut().declined = true;
    offers.save()
}
