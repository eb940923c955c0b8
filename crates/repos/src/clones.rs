//! Finds a folder's checkout and the other worktrees of its clone, each with its branch. That takes
//! only files, and a git outside the repository whenever its configuration has changed.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bellboard_core::pulls::{Address, Checkout, Host};
use bellboard_os::child::{self, Environment};
use bellboard_os::files::Stamp;

use crate::remotes::{KEYS, Remotes};
use crate::user_git::UserGit;
use crate::{git_dir, locate};

const USERS_CONFIGS: [&str; 2] = [".gitconfig", ".config/git/config"];
const SSH_DEADLINE: Duration = Duration::from_secs(3);
/// What `HEAD` says where the references are in a reftable.
const NO_BRANCH: &str = ".invalid";

pub struct Clones {
    host: Host,
    home: PathBuf,
    /// The remotes of each clone, by the git folder that its worktrees share.
    configs: Mutex<BTreeMap<PathBuf, (Vec<Stamp>, Remotes)>>,
    /// The machine that each name of the user's SSH configuration stands for.
    aliases: Mutex<BTreeMap<String, Option<String>>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Clones {
    pub fn new(host: Host, home: &Path) -> Clones {
        Clones { host, home: home.into(), configs: Mutex::default(), aliases: Mutex::default() }
    }

    /// The checkouts of a folder's clone, the folder's own first. Empty if the clone has no remote
    /// on the host.
    pub fn read(
        &self,
        folder: &Path,
        environment: &Environment,
        is_trusted: bool,
    ) -> Vec<Checkout> {
        self.try_to_read(folder, environment, is_trusted).unwrap_or_default()
    }

    fn try_to_read(
        &self,
        folder: &Path,
        environment: &Environment,
        is_trusted: bool,
    ) -> Option<Vec<Checkout>> {
        let found = locate(folder, &self.home).ok()?;
        let root = found.checkout?;
        let Remotes { remotes, upstreams } = self.remotes(&root, environment)?;
        if remotes.is_empty() {
            return None;
        }
        let main = found.main.unwrap_or(root.clone());
        let linked = git_dir::linked_worktrees(&root);
        let others =
            Vec::from_iter([main.clone()].into_iter().chain(linked).filter(|it| *it != root));
        let checkouts = [root].into_iter().chain(others).map(|root| {
            let branch = match git_dir::branch(&root) {
                Some(name) if name == NO_BRANCH => {
                    if is_trusted {
                        ask_for_branch(&root, environment)
                    } else {
                        None
                    }
                }
                other => other,
            };
            let upstream = branch.as_ref().and_then(|name| upstreams.get(name).cloned());
            Checkout { root, main: main.clone(), branch, upstream, remotes: remotes.clone() }
        });
        Some(checkouts.collect())
    }

    /// Has all settings read again, since a change to an included file goes unnoticed.
    pub fn forget_settings(&self) {
        lock(&self.configs).clear();
    }

    /// Whether a folder belongs to `checkout`. A folder of another worktree that lies inside
    /// `checkout` does not.
    pub(crate) fn is_within(&self, folder: &Path, checkout: &Path) -> bool {
        locate(folder, &self.home)
            .is_ok_and(|path_info| path_info.checkout.as_deref() == Some(checkout))
    }

    pub(crate) fn remotes(&self, checkout: &Path, environment: &Environment) -> Option<Remotes> {
        let common = git_dir::common_folder(checkout)?;
        let mut stamps = vec![Stamp::of(&common.join("config")).ok()?];
        stamps.extend(USERS_CONFIGS.iter().filter_map(|it| Stamp::of(&self.home.join(it)).ok()));
        if let Some((cached_stamps, remotes)) = lock(&self.configs).get(&common)
            && *cached_stamps == stamps
        {
            return Some(remotes.clone());
        }
        let listed = read_config(&common, environment)?;
        let remotes = Remotes::parse(&listed, |address| self.is_on_host(address, environment));
        if stamps.iter().all(|stamp| stamp.is_reliable()) {
            lock(&self.configs).insert(common, (stamps, remotes.clone()));
        }
        Some(remotes)
    }

    fn is_on_host(&self, address: &Address, environment: &Environment) -> bool {
        let is_alias = || {
            let mut aliases = lock(&self.aliases);
            let meant = aliases
                .entry(address.machine.clone())
                .or_insert_with(|| self.resolve(&address.machine, environment));
            meant.as_ref().is_some_and(|machine| self.host.is_at(machine))
        };
        self.host.is_at(&address.machine) || address.is_ssh && is_alias()
    }

    /// The machine that an SSH alias stands for. `ssh -G` only prints its configuration, and does
    /// not connect.
    fn resolve(&self, alias: &str, environment: &Environment) -> Option<String> {
        let config = self.home.join(".ssh").join("config");
        if !config.is_file() {
            return None;
        }
        let mut ssh = environment.command(&environment.find("ssh")?);
        let printed =
            child::output(ssh.arg("-F").arg(config).args(["-G", alias]), SSH_DEADLINE).ok()?;
        printed.lines().find_map(|line| Some(line.strip_prefix("hostname ")?.trim().to_lowercase()))
    }
}

/// The user's settings and those of one repository. git is told its folder, since an `includeIf` may
/// depend on that. Reading settings runs nothing of the repository's.
fn read_config(git_folder: &Path, environment: &Environment) -> Option<String> {
    let git = UserGit::new(git_folder.ancestors().last()?, environment).ok()?;
    let folder = git_folder.to_string_lossy();
    // git also fails when no key matches.
    let listed = git.run(&["--git-dir", &folder, "config", "--null", "--get-regexp", KEYS]);
    Some(listed.unwrap_or_default())
}

fn ask_for_branch(checkout: &Path, environment: &Environment) -> Option<String> {
    let head = UserGit::new(checkout, environment).ok()?.run(&["symbolic-ref", "HEAD"]).ok()?;
    head.trim().strip_prefix("refs/heads/").map(String::from)
}
