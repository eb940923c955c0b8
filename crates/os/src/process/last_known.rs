//! What was last read of each process. It stands in while the system cannot be asked, such as when
//! this process has no file descriptor left.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Process, ProcessId};
use crate::sys;

/// Processes that have ended are looked for once the table has grown by this many.
const PRUNE_AFTER: usize = 1024;

static TABLE: Mutex<Table> = Mutex::new(Table { entries: BTreeMap::new(), prune_at: PRUNE_AFTER });

struct Table {
    entries: BTreeMap<u32, Entry>,
    prune_at: usize,
}

struct Entry {
    process: Process,
    parent: Option<u32>,
}

fn table() -> MutexGuard<'static, Table> {
    TABLE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn remember(process: Process) {
    let mut table = table();
    if table.entries.len() >= table.prune_at {
        table.entries.retain(|pid, _| sys::may_exist(*pid));
        table.prune_at = table.entries.len() + PRUNE_AFTER;
    }
    match table.entries.get_mut(&process.id.pid) {
        Some(entry) if entry.process.id == process.id => entry.process = process,
        _ => {
            table.entries.insert(process.id.pid, Entry { process, parent: None });
        }
    }
}

pub(super) fn remember_parent(child: ProcessId, parent: u32) {
    if let Some(entry) = table().entries.get_mut(&child.pid) {
        entry.parent = Some(parent);
    }
}

pub(super) fn forget(pid: u32) {
    table().entries.remove(&pid);
}

/// It never counts as being in the foreground, since keys are sent on the strength of that.
pub(super) fn process(pid: u32) -> Option<Process> {
    Some(Process { in_front: false, ..table().entries.get(&pid)?.process })
}

pub(super) fn parent(child: ProcessId) -> Option<u32> {
    table().entries.get(&child.pid)?.parent
}
