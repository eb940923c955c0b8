//! A container that is started again is a new pid domain, and inherits the sessions of the one before.

use std::fs::File;

use bellboard_core::end_reason::EndReason;
use bellboard_os::Paths;
use bellboard_os::socket::Lease;
use bellboard_store::{Access, Persisted};
use jiff::Timestamp;

use crate::resume_records::{ENDED, RUNNING, Record, Records, Status};

/// The sessions that have been taken from another pid domain, whose files still have them.
pub(super) struct Inheritance {
    pub records: Vec<Record>,
    files: [Persisted<Records>; 2],
    _lock: File,
}

/// It looks at the sessions' own folders, and so may hang.
pub(super) fn find(paths: &Paths, now: Timestamp) -> Vec<Inheritance> {
    // An unwatched session may still run there.
    let is_ours = |record: &mut Record| {
        (record.status == Status::Running || record.awaits_offer()) && record.address.cwd.is_dir()
    };
    let mut found = Vec::new();
    for (folder, lock) in Lease::vacant_neighbours(paths) {
        let mut files =
            [&RUNNING, &ENDED].map(|it| Persisted::open(&folder, it, Access::ReadWrite));
        let mut records = Vec::new();
        for file in &mut files {
            records.extend(file.get_mut().sessions.extract_if(.., is_ours));
        }
        for record in &mut records {
            record.end(EndReason::CutOff, record.ended_at().unwrap_or(now));
        }
        if !records.is_empty() {
            found.push(Inheritance { records, files, _lock: lock });
        }
    }
    found
}

impl Inheritance {
    /// To be called once the records are stored here. If it fails, they are inherited again.
    pub fn remove_from_neighbour(mut self) {
        for file in &mut self.files {
            let _ = file.save();
        }
    }
}
