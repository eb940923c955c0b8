//! What cannot be derived from the agents' files, in small versioned JSON files.
//!
//! Each file has a [`Format`], and a [`Persisted`] value stands for it in memory.

mod format;
mod lock;
mod persisted;

use std::io;
use std::path::Path;

use anyhow::anyhow;
use bellboard_core::tr;
pub use bellboard_os::files::Durability;
pub use format::Format;
pub use lock::lock;
pub use persisted::{Access, Persisted, Stored, Write, Written};

pub fn unwritable(path: &Path, error: &io::Error) -> anyhow::Error {
    anyhow!(tr!("file-unwritable", path = path.display().to_string(), cause = error.to_string()))
}
