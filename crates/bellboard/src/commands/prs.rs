//! `bellboard prs`. It goes through the engine, so that it shares the windows' fetch and their rate limit.

use std::process::ExitCode;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use bellboard_core::pulls::verdict::Base;
use bellboard_core::pulls::{Listing, TroubleKind};
use bellboard_os::Paths;
use bellboard_os::child::Environment;
use bellboard_protocol::pulls::{Asker, Request};
use bellboard_protocol::{Call, Diagnosis};

use super::exit_code;
use crate::{backend, view};

const PAUSE: Duration = Duration::from_millis(50);
/// GitHub works a merge state out when it is first asked, and this is time for asking once more.
const PATIENCE: Duration = Duration::from_secs(3);

pub fn run(paths: &Paths, json: bool) -> Result<ExitCode> {
    let mut engine = backend::engine(paths)?;
    // A host that is mistyped falls back on the default, of which the user must know.
    engine.call::<Diagnosis>(Call::Diagnose)?.problems.iter().for_each(|it| view::warn(it));
    let (folders, variables) =
        (Vec::from_iter(std::env::current_dir()), Environment::own_variables());
    let asker = Some(Asker { folders, variables, sign_in: None, is_passing: true });
    engine.call::<()>(Call::Pulls(Request::Show { asker }))?;
    let mut fetching_at = None;
    let listing = loop {
        let (listing, is_settled): (Listing, bool) = engine.call(Call::Pulls(Request::Glance))?;
        let is_awaited = fetching_at.is_some_and(|at: Instant| at.elapsed() < PATIENCE)
            && listing.status.trouble.is_none()
            && listing.rows().any(|row| row.base.state == Base::Unknown);
        if listing.status.fetching {
            fetching_at = Some(Instant::now());
        } else if is_settled && !is_awaited {
            break listing;
        }
        thread::sleep(PAUSE);
    };
    let trouble = listing.status.trouble.as_ref();
    trouble.iter().for_each(|trouble| view::warn(&trouble.message));
    if json {
        view::print_json(&listing)?;
    } else if trouble.is_none() || !listing.groups.is_empty() {
        view::print(&view::pulls::table(&listing, view::width()))?;
    }
    Ok(exit_code(trouble.is_none_or(|trouble| trouble.kind == TroubleKind::TooMany)))
}
