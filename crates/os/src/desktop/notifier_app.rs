//! `Bellboard.app`, which shows notifications on macOS, where only an app may ask to, withdraw one or hear
//! of a click. Its program is `crates/notifier`. It runs as a child, and withdraws all when its input ends.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::notification::{Delivery, Notification, OnAction};
use crate::files;
use crate::helper::Helper;

/// It lies beside the binary.
pub const BUNDLE: &str = "Bellboard.app";
/// Within the bundle.
pub const PROGRAM: &str = "Contents/MacOS/bellboard-notifier";
/// macOS checks an app before its first start.
const DEADLINE: Duration = Duration::from_secs(15);

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// The first one has the user asked for the permission, and is shown once they give it.
    Show(Notification),
    Withdraw(u64),
    /// It asks the user nothing.
    Check,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// There is one for each request.
    Answer(Result<Permission, String>),
    Action {
        id: u64,
        key: String,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Permission {
    Granted,
    Undecided,
    Refused,
}

/// The bundle beside the first of these binaries that has one.
pub fn beside(binaries: &[impl AsRef<Path>]) -> Option<PathBuf> {
    let mut bundles =
        binaries.iter().map(|binary| files::real_path(binary.as_ref()).with_file_name(BUNDLE));
    bundles.find(|bundle| bundle.join(PROGRAM).is_file())
}

/// Replaces the bundle beside a binary. A signed program that is copied over in place is killed at its
/// next start, so the copy is made aside.
pub fn install(bundle: &Path, binary: &Path) -> io::Result<()> {
    let target = binary.with_file_name(BUNDLE);
    let aside = tempfile::tempdir_in(binary.with_file_name(""))?;
    let copy = aside.path().join("new");
    for entry in walkdir::WalkDir::new(bundle) {
        let entry = entry?;
        let to = copy.join(entry.path().strip_prefix(bundle).map_err(io::Error::other)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(to)?;
        } else {
            fs::copy(entry.path(), to)?;
        }
    }
    if target.exists() {
        fs::rename(&target, aside.path().join("old"))?;
    }
    fs::rename(copy, target)
}

pub(super) struct NotifierApp {
    on_action: OnAction,
    running: Option<Helper<Result<Permission, String>>>,
}

impl NotifierApp {
    pub fn new(on_action: OnAction) -> NotifierApp {
        NotifierApp { on_action, running: None }
    }

    pub fn ask(&mut self, bundle: &Path, request: &Request) -> io::Result<Delivery> {
        self.running.take_if(|app| !app.is_running());
        let mut app = match self.running.take() {
            Some(app) => app,
            None => self.start(bundle)?,
        };
        let answer = app.ask(request, DEADLINE)?;
        self.running = Some(app);
        match answer.map_err(io::Error::other)? {
            Permission::Granted => Ok(Delivery::Confirmed),
            Permission::Undecided => Ok(Delivery::Unconfirmed),
            Permission::Refused => Ok(Delivery::Refused),
        }
    }

    pub fn withdraw(&mut self, id: u64) {
        self.running.take_if(|app| app.ask(&Request::Withdraw(id), DEADLINE).is_err());
    }

    fn start(&self, bundle: &Path) -> io::Result<Helper<Result<Permission, String>>> {
        let on_action = self.on_action.clone();
        Helper::start(&mut Command::new(bundle.join(PROGRAM)), move |event| match event {
            Event::Answer(answer) => Some(answer),
            Event::Action { id, key } => {
                on_action(id, &key);
                None
            }
        })
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::desktop::stand_ins::StandIns;

    #[test]
    fn a_bundle_is_replaced_by_new_files_and_found_beside_its_binary() {
        let program = format!("package/{BUNDLE}/{PROGRAM}");
        let files =
            StandIns::new(&[(&program, "new"), (&format!("bin/{BUNDLE}/{PROGRAM}"), "old")]);
        let installed = files.path(&format!("bin/{BUNDLE}"));
        let running = fs::File::open(installed.join(PROGRAM)).unwrap();
        fs::write(installed.join("left over"), "").unwrap();
        fs::write(files.path("package/bellboard"), "").unwrap();
        std::os::unix::fs::symlink(files.path("package/bellboard"), files.path("link")).unwrap();

        let bundle = beside(&[files.path("elsewhere/bellboard"), files.path("link")]).unwrap();
        install(&bundle, &files.path("bin/bellboard")).unwrap();
        assert!(files::is_program(&installed.join(PROGRAM)));
        assert_eq!(fs::read_to_string(installed.join(PROGRAM)).unwrap(), files.read(&program));
        assert!(io::read_to_string(running).unwrap().ends_with("old\n"));
        assert_eq!(files::list(&installed).unwrap(), ["Contents"]);
        assert_eq!(files::list(&files.path("bin")).unwrap(), [BUNDLE]);
    }
}
