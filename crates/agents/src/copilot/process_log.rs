//! `logs/process-<start>-<pid>.log`. Until its first prompt, a resumed session has no lock and no session
//! has events, so only this says which one a process shows, and whether it has got past its start.

use std::path::{Path, PathBuf};

use bellboard_os::files::{self, Stamp};
use bellboard_os::process::{Process, Processes};
use jiff::{SignedDuration, Timestamp};
use memchr::memmem;

use crate::is_plain_id;

const LARGEST_LOG: u64 = 4 << 20;
/// Between a process's start and that of its log.
const LONGEST_LOADING: SignedDuration = SignedDuration::from_mins(1);
const QUIET: SignedDuration = SignedDuration::from_secs(2);
const SHOWS_SESSION: &[u8] = b"Registering foreground session: ";
/// Language servers are set up only in a folder that is trusted.
const AFTER_TRUST: &[u8] = b"[rust:lsp::";

pub(super) struct ProcessLog {
    pub process: Process,
    pub path: PathBuf,
    stamp: Option<Stamp>,
    /// The id of the session that the process shows.
    pub session: Option<String>,
    is_past_trust: bool,
}

impl ProcessLog {
    /// Those of the processes that run.
    pub fn find_all(home: &Path, processes: &dyn Processes) -> Vec<ProcessLog> {
        let folder = home.join("logs");
        let find = |name: &str| {
            let (start, pid) =
                name.strip_prefix("process-")?.strip_suffix(".log")?.split_once('-')?;
            let start = Timestamp::from_millisecond(start.parse().ok()?).ok()?;
            let pid = pid.parse().ok().filter(|pid| processes.may_exist(*pid))?;
            let process = processes.find(pid)?;
            if process.started_at?.duration_since(start).abs() > LONGEST_LOADING {
                return None;
            }
            let mut log = ProcessLog {
                process,
                path: folder.join(name),
                stamp: None,
                session: None,
                is_past_trust: false,
            };
            log.refresh();
            Some(log)
        };
        files::list(&folder)
            .unwrap_or_default()
            .iter()
            .filter_map(|name| find(name.to_str()?))
            .collect()
    }

    pub fn refresh(&mut self) {
        let stamp = Stamp::of(&self.path).ok();
        if stamp == self.stamp {
            return;
        }
        let Ok(bytes) = files::read_small(&self.path, LARGEST_LOG) else { return };
        self.stamp = stamp;
        self.is_past_trust = memmem::find(&bytes, AFTER_TRUST).is_some();
        self.session = memmem::rfind(&bytes, SHOWS_SESSION).and_then(|at| {
            let id = bytes[at + SHOWS_SESSION.len()..].split(u8::is_ascii_whitespace).next()?;
            str::from_utf8(id).ok().filter(|id| is_plain_id(id)).map(String::from)
        });
    }

    /// Since when it has stood at the question whether to trust its folder.
    pub fn asks_for_trust_since(&self) -> Option<Timestamp> {
        if self.is_past_trust || self.session.is_none() {
            return None;
        }
        self.process.started_at?.checked_add(crate::LONGEST_START).ok()
    }

    /// On a busy machine a start can take long, but it keeps writing.
    pub fn is_quiet(&self, now: Timestamp) -> bool {
        self.stamp
            .and_then(|stamp| stamp.time())
            .is_some_and(|at| now.duration_since(at).abs() >= QUIET)
    }
}
