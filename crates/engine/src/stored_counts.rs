//! The counts of the running engine, in a file, so that a prompt can show them without asking it.

use bellboard_core::counts::Counts;
use bellboard_os::Paths;
use bellboard_os::socket::Lease;
use bellboard_store::{Access, Durability, Format, Persisted};
use serde::{Deserialize, Serialize};

pub(crate) const FORMAT: Format<StoredCounts> =
    Format::new("counts.json", Durability::SurvivesCrash);

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct StoredCounts {
    pub counts: Option<Counts>,
}

/// None unless an engine runs and has written them.
pub fn read(paths: &Paths) -> Option<Counts> {
    if Lease::is_taken(paths) {
        Persisted::open(&paths.run, &FORMAT, Access::ReadOnly).counts
    } else {
        None
    }
}

/// For an engine that starts, since those of one that was killed no longer hold.
pub(crate) fn forget(paths: &Paths) {
    let _ = std::fs::remove_file(paths.run.join(FORMAT.name));
}
