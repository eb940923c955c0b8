//! `bellboard show`.

use anyhow::Result;
use bellboard_os::Paths;
use bellboard_protocol::reading::Read;
use bellboard_protocol::sessions::GetSnapshot;

use crate::backend::{AGENT_TIMEOUT, Backend};
use crate::{naming, view};

pub fn run(paths: &Paths, query: &str, json: bool) -> Result<()> {
    let (mut backend, _) = Backend::open(paths)?;
    let session = naming::listed(&backend.call::<GetSnapshot>(())?, query)?;
    let reading = backend.call_within::<Read>(AGENT_TIMEOUT, session.key())?.reading;
    if json {
        view::print_json(&reading)
    } else {
        view::print(&view::reading::of(&session, &reading))
    }
}
