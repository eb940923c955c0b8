//! The optional set-up: where it can go, carrying it out, and when the editor offers it.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use bellboard_agents::Kind;
use bellboard_agents::claude::spool::Spool;
use bellboard_core::offer::Offers;
use bellboard_core::{Agent, Settings, tr};
use bellboard_os::Paths;
use bellboard_os::files::Durability;
use bellboard_protocol::setup::{Offer, Part, Preview, Request, Standing, Task};
use bellboard_protocol::{Call, Folder};
use bellboard_setup::{Plan, SetupTargets};
use jiff::Timestamp;

use crate::config::Config;
use crate::observer::{listed_folders, spooled_folders};
use crate::{Client, environment, roster, stable_binary, store};

/// Those of the folders that exist, and whose agent is watched.
pub(crate) fn targets(
    paths: &Paths,
    folders: BTreeSet<Folder>,
    settings: &Settings,
    search_path: Option<String>,
) -> SetupTargets {
    let is_watched =
        |folder: &Folder| Kind::of(folder.agent).is_some_and(|kind| (kind.is_watched)(settings));
    let all = folders.into_iter().chain(bellboard_setup::folders(paths));
    SetupTargets {
        folders: BTreeSet::from_iter(all.filter(|it| it.path.is_dir() && is_watched(it)))
            .into_iter()
            .collect(),
        editors: bellboard_setup::editor_folders(paths),
        markers: settings.owned_folder_markers.clone(),
        has_shell: cfg!(unix) || which::which_in("git", search_path, &paths.home).is_ok(),
        paths: paths.clone(),
    }
}

/// For the command line. It starts and writes nothing. An agent that has no config folder yet gets
/// its usual one if it is among `wanted`.
pub fn known_targets(paths: &Paths, wanted: &[Agent]) -> SetupTargets {
    let (settings, own) = (Config::read(paths).settings, environment(paths));
    let running = Client::find(paths).ok().flatten().filter(Client::is_understood);
    let watched = running.and_then(|mut it| it.call::<Vec<Folder>>(Call::Folders).ok());
    let folders = (own.folders.iter().cloned())
        .chain(listed_folders(&settings, paths))
        .chain(spooled_folders(&Spool::new(paths.spool())))
        .chain(roster::read_folders(paths))
        .chain(watched.unwrap_or_default());
    let mut targets =
        targets(paths, folders.collect(), &settings, own.variables.get("PATH").cloned());
    let is_lacking = |it: &Folder| {
        wanted.contains(&it.agent)
            && !it.path.exists()
            && targets.folders.iter().all(|known| known.agent != it.agent)
    };
    let lacking = Vec::from_iter(own.folders.into_iter().filter(is_lacking));
    targets.folders.extend(lacking);
    targets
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

/// For an editor, whose own settings may be anywhere.
pub(crate) fn answer(request: Request, mut targets: SetupTargets) -> Result<Preview> {
    let own =
        request.storage.ancestors().find(|folder| folder.ends_with("User")).map(PathBuf::from);
    targets.editors.extend(own.filter(|own| !targets.editors.contains(own)));
    let plan = Plan::new(&request.task, &targets)?;
    let preview = plan.preview();
    if let Some(agreed) = request.agreed {
        ensure!(agreed == preview.token, tr!("setup-changed-meanwhile"));
        apply(&plan, &request.task, &targets.paths)?;
    }
    Ok(preview)
}

fn offers_path(paths: &Paths) -> PathBuf {
    paths.data.join("offers.json")
}

/// `targets` has the folders of the sessions that run. Hooks and the skill alone are not worth a question.
pub(crate) fn offer(targets: &SetupTargets, may_ask: bool, now: Timestamp) -> Result<Offer> {
    let path = offers_path(&targets.paths);
    let mut offers: Offers = store::load(&path)?.unwrap_or_default();
    let task = Task::Install { parts: vec![Part::Statusline, Part::Copilot], command: None };
    let is_useful = !offers.declined
        && Plan::new(&task, targets)?
            .preview()
            .findings
            .iter()
            .any(|it| it.standing == Standing::Pending);
    let asks = is_useful && may_ask && offers.ask(now);
    if asks {
        store::save(&path, &offers, Durability::SurvivesPowerLoss)?;
    }
    Ok(Offer { is_useful, asks })
}

pub(crate) fn decline(paths: &Paths) -> Result<()> {
    let mut offers: Offers = store::load(&offers_path(paths))?.unwrap_or_default();
    offers.declined = true;
    store::save(&offers_path(paths), &offers, Durability::SurvivesPowerLoss)
}

pub(crate) fn problems(paths: &Paths) -> Vec<String> {
    [bellboard_setup::problems(paths), store::problems::<Offers>(&offers_path(paths))].concat()
}
