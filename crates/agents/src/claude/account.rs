//! What the sessions of one config folder share.

use std::path::PathBuf;

use super::project_settings::ProjectSettings;
use super::settings::SettingsFile;
use super::spool::Spool;

pub(super) struct Account {
    pub folder: PathBuf,
    pub settings: SettingsFile,
    pub projects: ProjectSettings,
    pub spool: Spool,
    /// Without one, no session has notes to look for.
    pub has_spool: bool,
    pub is_compaction_off_in_state: bool,
}

impl Account {
    pub fn look_for_spool(&mut self) {
        self.has_spool = self.has_spool || self.spool.path().exists();
    }
}
