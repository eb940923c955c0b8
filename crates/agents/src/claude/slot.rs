//! One file of the registry, and the session that it stands for, if any.

use std::io;
use std::path::Path;

use bellboard_os::files::Stamp;
use bellboard_os::process::Processes;
use jiff::{SignedDuration, Timestamp};

use super::account::Account;
use super::registry::{Entry, Exclusion};
use super::session::{Cause, Session};

/// At exit an entry can vanish, come back for 150 ms and vanish again. So a session outlasts its
/// entry by this long, or until its process ends.
const GRACE: SignedDuration = SignedDuration::from_millis(400);

#[derive(Default)]
pub(super) struct Slot {
    /// The one in the file's name.
    pid: Option<u32>,
    /// None if the file has to be read again, whatever its stamp.
    stamp: Option<Stamp>,
    pub session: Option<Box<Session>>,
    pub exclusion: Option<Exclusion>,
    pub error: Option<String>,
    vanished_at: Option<Timestamp>,
}

impl Slot {
    pub fn new(path: &Path) -> Slot {
        let pid = path.file_stem().and_then(|stem| stem.to_str()?.parse().ok());
        Slot { pid, ..Slot::default() }
    }

    /// Returns whether the session has come, gone or changed.
    pub fn refresh(
        &mut self,
        path: &Path,
        account: &Account,
        mut cause: Cause,
        processes: &dyn Processes,
        now: Timestamp,
    ) -> bool {
        let had_session = self.session.is_some();
        match self.read(path, now) {
            Some((entry, written)) => match (entry.process(processes), &mut self.session) {
                (Ok(Ok(process)), Some(session)) if session.process == process => {
                    if session.update(entry, account, now) {
                        cause = Cause::Changed;
                    }
                }
                (Ok(Ok(process)), _) => {
                    let session = Session::new(entry, process, written, account, processes, now);
                    self.session = Some(Box::new(session));
                    self.exclusion = None;
                    return true;
                }
                (Ok(Err(exclusion)), _) => self.exclude(exclusion),
                // The system could not be asked, so the next refresh tries again.
                (Err(_), _) => self.stamp = None,
            },
            None if self.has_ended(processes, now) => {
                self.exclude(Exclusion::Stale);
                // Another process may have written the entry since.
                self.stamp = None;
            }
            None => {}
        }
        match &mut self.session {
            Some(session) => session.refresh(account, cause, now),
            None => had_session,
        }
    }

    fn has_ended(&self, processes: &dyn Processes, now: Timestamp) -> bool {
        let Some(session) = &self.session else { return false };
        processes.current(session.process).is_none()
            || self.vanished_at.is_some_and(|at| now.duration_since(at).abs() >= GRACE)
    }

    fn exclude(&mut self, exclusion: Exclusion) {
        self.session = None;
        self.exclusion = Some(exclusion);
    }

    /// The entry and when it was written, if it may have changed and can be read. It is rewritten
    /// in place, so a failure leaves the session as it was.
    fn read(&mut self, path: &Path, now: Timestamp) -> Option<(Entry, Timestamp)> {
        let stamp = Stamp::of(path);
        if stamp.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::NotFound) {
            self.stamp = None;
            self.vanished_at.get_or_insert(now);
            return None;
        }
        self.vanished_at = None;
        if stamp.as_ref().is_ok_and(|stamp| self.stamp == Some(*stamp)) {
            return None;
        }
        self.stamp = None;
        let read = stamp.and_then(|stamp| self.read_changed(path, stamp, now));
        self.error = read.as_ref().err().map(ToString::to_string);
        read.ok()
    }

    fn read_changed(
        &mut self,
        path: &Path,
        stamp: Stamp,
        now: Timestamp,
    ) -> io::Result<(Entry, Timestamp)> {
        // This is judged before the reading, which a rewrite could follow at once.
        let is_reliable = stamp.is_reliable();
        let entry = Entry::read(path)?;
        if is_reliable {
            self.stamp = Some(stamp);
        }
        Ok((entry, stamp.time().unwrap_or(now)))
    }

    /// Whether its file has gone, and it has no session either.
    pub fn is_empty(&self) -> bool {
        self.vanished_at.is_some() && self.session.is_none()
    }

    /// Whether it cannot have become a session. Only the process that a file is named after writes it.
    pub fn is_dormant(&self, processes: &dyn Processes) -> bool {
        self.exclusion.is_some()
            && self.stamp.is_some()
            && self.pid.is_some_and(|pid| !processes.may_exist(pid))
    }

    /// When a session whose entry has gone ends, or time alone changes another.
    pub fn due(&self) -> Option<Timestamp> {
        match self.vanished_at {
            Some(at) => at.checked_add(GRACE).ok(),
            None => self.session.as_ref()?.due(),
        }
    }
}
