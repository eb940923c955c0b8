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
use sha2::{Digest, Sha256};

pub fn unwritable(path: &Path, error: &io::Error) -> anyhow::Error {
    anyhow!(tr!("file-unwritable", path = path.display().to_string(), cause = error.to_string()))
}

/// A one-way hash: the first half of SHA-256, in hexadecimal.
pub fn digest(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}
