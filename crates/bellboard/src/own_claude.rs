//! The user's own `claude`, for a run in the background.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use bellboard_agents::claude::state_file::StateFile;
use bellboard_agents::claude::{KIND, one_shot};
use bellboard_core::tr;
use bellboard_os::Paths;
use tempfile::TempDir;

pub struct OwnClaude {
    pub command: Command,
    /// It runs where no project's settings or hooks apply.
    _empty: TempDir,
}

impl OwnClaude {
    /// With the sign-in of this config folder. Of the variables that choose an endpoint or an account,
    /// it has only `provider`. An error is a cause.
    pub fn new(
        folder: &Path,
        provider: &[(String, OsString)],
        paths: &Paths,
    ) -> Result<OwnClaude, String> {
        // An editor's PATH often lacks the installer's folder.
        let program = which::which(KIND.program)
            .or_else(|_| which::which(paths.home.join(".local/bin").join(KIND.program)));
        let mut command = Command::new(program.map_err(|_| tr!("launch-no-claude"))?);
        // Naming the default folder would make it read another state file.
        if StateFile::read(folder).path().starts_with(folder) {
            command.env(KIND.folder_variable, folder);
        } else {
            command.env_remove(KIND.folder_variable);
        }
        for name in KIND.start_options.variables() {
            command.env_remove(name);
        }
        command.envs(provider.iter().cloned());
        for (name, value) in one_shot::VARIABLES {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        let empty = tempfile::tempdir().map_err(|error| error.to_string())?;
        command.current_dir(&empty);
        Ok(OwnClaude { command, _empty: empty })
    }
}
