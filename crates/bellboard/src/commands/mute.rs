//! `bellboard mute` and `bellboard unmute`.

use anyhow::{Result, bail};
use bellboard_core::catalog::label;
use bellboard_core::{Action, ActionUnavailable, MutedBy, tr};
use bellboard_os::Paths;
use bellboard_protocol::actions::{Act, ActionRequest};
use bellboard_protocol::sessions::GetSnapshot;

use crate::backend::Backend;
use crate::{naming, view};

pub fn run(paths: &Paths, query: &str, muted: bool) -> Result<()> {
    let (mut backend, engine_error) = Backend::open(paths)?;
    // An engine that runs would not notice the file, and would write over it.
    engine_error.map_or(Ok(()), Err)?;
    let session = naming::running(&backend.call::<GetSnapshot>(())?, query)?;
    match session.muted_by {
        Some(MutedBy::Environment) if !muted => {
            bail!(label("unavailable", ActionUnavailable::Ignored))
        }
        _ if session.muted == muted => {}
        _ => {
            let action = if muted { Action::Mute } else { Action::Unmute };
            backend.call::<Act>(ActionRequest::new(session.key(), action))?;
        }
    }
    view::print(&tr!(if muted { "muted-done" } else { "unmuted-done" }, name = &session.name))
}
