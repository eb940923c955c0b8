//! The session registry: `sessions/<pid>.json`, which each process rewrites when its status changes.

use std::io;
use std::path::Path;

use bellboard_core::Place;
use bellboard_core::text::one_line;
use bellboard_os::files;
use bellboard_os::process::{Domain, Process, ProcessId, Processes};
use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;

use crate::json::{Loose, with_repair};

/// A real entry is under a kilobyte.
const LARGEST_ENTRY: u64 = 1 << 20;
/// Linux dates a process from the time of boot, which moves when the clock is set.
const CLOCK_SLACK: SignedDuration = SignedDuration::from_secs(5);

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Entry {
    pub pid: u32,
    pub session_id: String,
    pub cwd: Option<String>,
    pub version: Option<String>,
    /// None in older versions, and for the first moments of a process.
    pub status: Option<Status>,
    /// The agent's own words for a status that is not known here.
    pub unknown_status: Option<String>,
    pub status_since: Option<Timestamp>,
    pub started_at: Option<Timestamp>,
    /// When the process took up this session: at its start, or at `/clear` or `/resume`.
    pub session_since: Option<Timestamp>,
    pub prompted_at: Option<Timestamp>,
    pub given_name: Option<String>,
    pub generated_name: Option<String>,
    pub place: Place,
    /// The process has sent its conversation to this background session, and now only shows that.
    /// Its own status stays `idle`, whatever is on its screen.
    pub parked_job: Option<String>,
    headless: bool,
    /// Started ahead of need, for the next background session.
    spare: bool,
    process_start: Option<u64>,
    domain: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Status {
    Idle,
    Busy,
    /// No turn runs, but a background command does.
    Shell,
    /// For a tool or a plan.
    Permission,
    /// A question, or a form of an MCP server.
    Input,
    /// A menu that the user opened, or a dialog of Claude Code's own, which may hold up a turn.
    Dialog,
    /// Waiting, without saying for what.
    Waiting,
    /// A status, or a cause for waiting, that is not known here.
    Unknown,
}

/// Why an entry is no session.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Exclusion {
    Foreign,
    Stale,
    Headless,
    /// A viewer or a spare.
    Auxiliary,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase", bound(deserialize = "'de: 'a"))]
struct Fields<'a> {
    pid: Loose<'a>,
    proc_start: Loose<'a>,
    pid_domain: Loose<'a>,
    session_id: Loose<'a>,
    session_since: Loose<'a>,
    cwd: Loose<'a>,
    version: Loose<'a>,
    kind: Loose<'a>,
    entrypoint: Loose<'a>,
    status: Loose<'a>,
    waiting_for: Loose<'a>,
    status_updated_at: Loose<'a>,
    started_at: Loose<'a>,
    prompted_at: Loose<'a>,
    name: Loose<'a>,
    name_source: Loose<'a>,
    name_since: Loose<'a>,
    parked_job_id: Loose<'a>,
    spare: Loose<'a>,
}

impl Entry {
    pub fn read(path: &Path) -> io::Result<Entry> {
        let bytes = files::read_small(path, LARGEST_ENTRY)?;
        // The parser's own message could quote the file.
        let parsed =
            with_repair(&bytes, |json| Ok(serde_json::from_str::<Fields>(json)?.entry(path)));
        let invalid = |cause| io::Error::new(io::ErrorKind::InvalidData, cause);
        parsed
            .map_err(|_| invalid("not a JSON object"))?
            .ok_or_else(|| invalid("no pid or session id"))
    }

    /// The process that wrote this entry, if it is a session that a person works in. The outer error
    /// is a failure to ask the system.
    pub fn process(&self, processes: &dyn Processes) -> io::Result<Result<ProcessId, Exclusion>> {
        let domain = processes.domain();
        if self.domain.as_deref().is_some_and(|written| !is_same_domain(written, domain)) {
            return Ok(Err(Exclusion::Foreign));
        }
        let found = processes.try_find(self.pid)?;
        Ok(match found.filter(|process| self.was_written_by(process, domain)) {
            None => Err(Exclusion::Stale),
            Some(_) if self.headless => Err(Exclusion::Headless),
            Some(_) if self.spare || self.parked_job.is_some() => Err(Exclusion::Auxiliary),
            Some(process) => Ok(process.id),
        })
    }

    /// A process that got the pid after the writer died must have started after the entry's
    /// `startedAt`. That serves where `procStart` is missing, and on macOS and Windows, whose forms of it
    /// have not been compared with the system's own.
    fn was_written_by(&self, process: &Process, domain: &Domain) -> bool {
        match (self.process_start, process.started_at.zip(self.started_at)) {
            (Some(start), _) if domain.system == "linux" => start == process.id.start,
            (_, Some((actual, written))) => actual.duration_since(written) <= CLOCK_SLACK,
            (_, None) => true,
        }
    }
}

/// `linux:<machine id>:pid:[<inode>]`, `darwin`, or `win32:<host name in lower case>`.
fn is_same_domain(written: &str, own: &Domain) -> bool {
    let mut parts = written.splitn(3, ':');
    let agrees = |written: Option<&str>, own: &str| {
        written.is_none_or(|it| {
            it.is_empty() || own.is_empty() || it.to_lowercase() == own.to_lowercase()
        })
    };
    parts.next() == Some(own.system)
        && agrees(parts.next(), &own.machine)
        && agrees(parts.next(), own.namespace.as_deref().unwrap_or_default())
}

impl Fields<'_> {
    fn entry(&self, path: &Path) -> Option<Entry> {
        let pid = self.pid.count().or_else(|| path.file_stem()?.to_str()?.parse().ok())?;
        let session_id = self.session_id.text().filter(|id| crate::is_plain_id(id))?;
        let session_since = self.session_since.time().or(self.started_at.time());
        let name = self.name.text().map(|name| one_line(name, 200)).filter(|name| !name.is_empty());
        let (given_name, generated_name) = match self.name_source.text() {
            Some("derived") => (None, None),
            // The title of the session before a `/clear` lingers.
            Some("auto")
                if self
                    .name_since
                    .time()
                    .is_some_and(|at| Some(at) < self.session_since.time()) =>
            {
                (None, None)
            }
            Some("auto") => (None, name),
            None => (name.filter(|name| !self.is_derived(name, session_id)), None),
            Some(_) => (name, None),
        };
        Some(Entry {
            pid: u32::try_from(pid).ok()?,
            session_id: session_id.to_owned(),
            cwd: self.cwd.string(),
            version: self.version.text().map(|version| one_line(version, 40)),
            status: self.status(),
            unknown_status: self.unknown_status(),
            status_since: self.status_updated_at.time(),
            started_at: self.started_at.time(),
            session_since,
            prompted_at: self.prompted_at.time(),
            given_name,
            generated_name,
            place: match (self.kind.text(), self.entrypoint.text()) {
                (Some("bg"), _) => Place::Background,
                (_, Some("claude-vscode")) => Place::Chat,
                _ => Place::Terminal,
            },
            headless: self.entrypoint.text().is_some_and(|entry| entry.starts_with("sdk-")),
            parked_job: self.parked_job_id.string().filter(|job| !job.is_empty()),
            spare: self.spare.is_true(),
            process_start: self.proc_start.count(),
            domain: self.pid_domain.string(),
        })
    }

    fn status(&self) -> Option<Status> {
        Some(match (self.status.text()?, self.waiting_for.text()) {
            ("idle", _) => Status::Idle,
            ("busy", _) => Status::Busy,
            ("shell", _) => Status::Shell,
            ("waiting", Some("permission prompt" | "sandbox request" | "worker request")) => {
                Status::Permission
            }
            ("waiting", Some("input needed" | "goal proposal")) => Status::Input,
            ("waiting", Some("dialog open")) => Status::Dialog,
            ("waiting", None) => Status::Waiting,
            _ => Status::Unknown,
        })
    }

    fn unknown_status(&self) -> Option<String> {
        if self.status()? != Status::Unknown {
            return None;
        }
        let words =
            Vec::from_iter([&self.status, &self.waiting_for].into_iter().filter_map(Loose::text));
        Some(one_line(&words.join(": "), 80))
    }

    /// `<folder>-<two hex digits>`, or the start of a background session's id.
    fn is_derived(&self, name: &str, session_id: &str) -> bool {
        let from_folder = name.rsplit_once('-').is_some_and(|(folder, suffix)| {
            let in_folder = self.cwd.text().is_some_and(|cwd| cwd.ends_with(folder));
            in_folder && suffix.len() == 2 && u8::from_str_radix(suffix, 16).is_ok()
        });
        from_folder || session_id.get(..8) == Some(name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::claude::sample::ProcessForm;

    fn domain(system: &'static str, machine: &str) -> Domain {
        Domain { system, machine: machine.into(), namespace: None }
    }

    #[test]
    fn the_samples_have_the_forms_of_published_entries() {
        let on_macos = ProcessForm::new(&domain("darwin", "0f3a"), 1_788_684_707_250_000);
        assert_eq!([on_macos.domain, on_macos.start], ["darwin", "Sun Sep  6 08:51:47 2026"]);
        assert_eq!(ProcessForm::new(&domain("win32", "DESK-7"), 0).domain, "win32:desk-7");
    }

    #[test]
    fn a_windows_host_name_is_compared_in_any_script() {
        assert!(is_same_domain("win32:büro-пк", &domain("win32", "BÜRO-ПК")));
        assert!(!is_same_domain("win32:büro-пк", &domain("win32", "BURO-ПК")));
        assert!(!is_same_domain("darwin", &domain("win32", "BÜRO-ПК")));
    }
}
