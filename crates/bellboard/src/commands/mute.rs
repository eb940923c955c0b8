//! `bellboard mute` and `bellboard unmute`.

use anyhow::{Result, bail};
use bellboard_core::catalog::label;
use bellboard_core::{ActionUnavailable, MutedBy, tr};
use bellboard_os::Paths;

use crate::backend::Backend;
use crate::{naming, view};

pub fn run(paths: &Paths, query: &str, muted: bool) -> Result<()> {
    let (mut backend, engine_trouble) = Backend::open(paths);
    // An engine that runs would not notice the file, and would write over it.
    engine_trouble.map_or(Ok(()), Err)?;
    let session = naming::running(&backend.snapshot()?, query)?;
    match session.muted_by {
        Some(MutedBy::Environment) if !muted => {
            bail!(label("unavailable", ActionUnavailable::Ignored))
        }
        _ if session.muted == muted => {}
        _ => backend.set_muted(&session, muted)?,
    }
    view::print(&tr!(if muted { "muted-done" } else { "unmuted-done" }, name = &session.name))
}
