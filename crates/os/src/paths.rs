//! Where Bellboard keeps its files.

use std::io;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use crate::process::{Processes, System};
use crate::{short_hash, snap, sys};

pub(crate) const FOLDER: &str = "bellboard";
pub const HOME_VARIABLE: &str = "BELLBOARD_HOME";

#[derive(Debug, Clone)]
pub struct Paths {
    /// The user's home folder.
    pub home: PathBuf,
    pub config: PathBuf,
    /// What cannot be derived from the agents' files.
    pub data: PathBuf,
    /// The lock, the socket, the log and all else that belongs to one pid domain.
    pub run: PathBuf,
    /// The one folder that holds all of these, if the user has named one.
    root: Option<PathBuf>,
}

impl Paths {
    /// The platform's usual folders, or those under `BELLBOARD_HOME`.
    pub fn find() -> io::Result<Paths> {
        let base = etcetera::base_strategy::choose_native_strategy().map_err(io::Error::other)?;
        let home = base.home_dir().to_owned();
        if let Some(root) = std::env::var_os(HOME_VARIABLE).filter(|root| !root.is_empty()) {
            return Ok(Paths::under(&std::path::absolute(root)?, home));
        }
        let [config, data, state] = sys::usual_folders(&base);
        let data = snap::lasting_data_home(data, &home);
        let [config, data, state] = [config, data, state].map(|base| base.join(FOLDER));
        Ok(Paths { home, config, data, run: run_folder(&state), root: None })
    }

    pub fn under(root: &Path, home: PathBuf) -> Paths {
        let run = run_folder(root);
        Paths { home, config: root.into(), data: root.into(), run, root: Some(root.into()) }
    }

    /// The variable that leads a process in another working folder to the same paths.
    pub fn variable(&self) -> Option<(&'static str, &Path)> {
        Some((HOME_VARIABLE, self.root.as_deref()?))
    }

    /// A folder as a person types it, where `~` is the home folder, as is the base of a relative one.
    pub fn expand(&self, typed: &str) -> PathBuf {
        let typed = Path::new(typed.trim());
        self.home.join(typed.strip_prefix("~").unwrap_or(typed))
    }

    pub fn config_file(&self) -> PathBuf {
        self.config.join("config.toml")
    }

    /// Where desktop programs keep their settings, and where those that follow XDG keep their data.
    pub fn of_other_programs(&self) -> (PathBuf, PathBuf) {
        let native = etcetera::base_strategy::choose_native_strategy().ok();
        let config = native.map(|base| sys::usual_folders(&base)[0].clone());
        let data = etcetera::base_strategy::choose_base_strategy().map(|base| base.data_dir());
        (config.unwrap_or(self.home.clone()), data.unwrap_or(self.home.clone()))
    }

    /// The files that tmux reads its settings from, in its order.
    pub fn tmux_configs(&self) -> Vec<PathBuf> {
        let of_xdg = etcetera::base_strategy::choose_base_strategy().map(|base| base.config_dir());
        let folders = of_xdg.into_iter().chain([self.home.join(".config")]);
        let in_folders = folders.map(|folder| folder.join("tmux").join("tmux.conf"));
        [self.home.join(".tmux.conf")].into_iter().chain(in_folders).collect()
    }

    pub fn token_counts(&self) -> PathBuf {
        self.data.join("counts.bin")
    }

    /// Where the status line and the hooks leave what they are told.
    pub fn spool(&self) -> PathBuf {
        self.data.join("spool")
    }

    /// The copy of the binary whose path does not change with its version.
    pub fn stable_binary(&self) -> PathBuf {
        self.data.join("bin").join(format!("bellboard{}", std::env::consts::EXE_SUFFIX))
    }
}

fn run_folder(state: &Path) -> PathBuf {
    let domain = System.domain();
    let namespace = domain.namespace.as_deref().unwrap_or_default();
    state.join("run").join(short_hash(format!("{}:{namespace}", domain.machine).as_bytes()))
}
