//! One window, with the settings files that its tints go to.

use std::path::PathBuf;

use bellboard_core::Language;
use bellboard_core::heat::TintScope;
use bellboard_core::tint::{Wanted, Workspace};
use bellboard_core::tr;
use bellboard_os::users_file::resolve;
use bellboard_protocol::tint::Report;
use bellboard_setup::tint::{Kind, SettingsFile};

use crate::rpc::ClientId;

/// What a window wants, with what the engine knows that bears on it.
pub(crate) struct Request {
    pub wanted: Wanted,
    pub language: Language,
    /// Where to find git.
    pub search_path: Option<String>,
    /// The setting `owned_folder_markers`.
    pub markers: Vec<String>,
}

pub(super) struct Window {
    pub client: ClientId,
    pub request: Request,
    pub workspace_file: Option<SettingsFile>,
    /// Those of all profiles.
    pub global_files: Vec<SettingsFile>,
    /// By real path.
    pub unsaved_files: Vec<PathBuf>,
    /// Its files that have not been searched for left-over tints since its last request.
    pub unsearched: Vec<SettingsFile>,
    /// What it has been told since its last request.
    pub reports: Vec<Report>,
}

impl Window {
    pub fn new(client: ClientId, request: Request) -> Window {
        let wanted = &request.wanted;
        let workspace_file = match &wanted.workspace {
            Workspace::Folder { path } => Some(SettingsFile::of_folder(path)),
            Workspace::File { path } => Some(SettingsFile::new(Kind::Workspace, path.clone())),
            Workspace::None | Workspace::Untitled | Workspace::Unreachable => None,
        };
        let global_files = SettingsFile::global(&wanted.storage, wanted.is_remote);
        Window {
            client,
            unsearched: workspace_file.iter().chain(&global_files).cloned().collect(),
            workspace_file,
            global_files,
            unsaved_files: wanted.unsaved_files.iter().map(|path| resolve(path)).collect(),
            reports: Vec::new(),
            request,
        }
    }

    pub fn wanted(&self) -> &Wanted {
        &self.request.wanted
    }

    pub fn files(&self) -> impl Iterator<Item = &SettingsFile> {
        self.workspace_file.iter().chain(&self.global_files)
    }

    /// Those of its global files that a global tint goes to.
    pub fn files_for_global_tint(&self) -> Vec<SettingsFile> {
        let is_chosen =
            |file: &&SettingsFile| self.wanted().is_remote || file.asks_for_global_tint();
        self.global_files.iter().filter(is_chosen).cloned().collect()
    }

    /// None in a workspace that is not trusted, where no git runs.
    pub fn search_path(&self) -> Option<&str> {
        if self.wanted().is_trusted { self.request.search_path.as_deref() } else { None }
    }

    /// Why it has no file for a tint that it wants.
    pub fn lack_of_file(&self) -> Option<String> {
        let wanted = self.wanted();
        let _language = self.request.language.enter();
        let wants_global = wanted.heat_scope == TintScope::Global && !wanted.heat.is_empty();
        if wants_global && self.files_for_global_tint().is_empty() {
            return Some(tr!("tint-no-user-settings"));
        }
        match wanted.workspace {
            _ if wanted.workspace_colors().is_empty() => None,
            Workspace::None => Some(tr!("tint-no-folder")),
            Workspace::Untitled => Some(tr!("tint-untitled-workspace")),
            Workspace::Unreachable => Some(tr!("tint-unreachable-workspace")),
            Workspace::Folder { .. } | Workspace::File { .. } => None,
        }
    }
}
