//! `bellboard prs`. It goes through the engine, so that it shares the windows' fetch and their rate limit.

use std::process::ExitCode;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use bellboard_core::pulls::FetchErrorKind;
use bellboard_core::pulls::verdict::Base;
use bellboard_os::Paths;
use bellboard_os::child::Environment;
use bellboard_protocol::diagnosis::Diagnose;
use bellboard_protocol::pulls::{CurrentPulls, GetCurrentPulls, PullsTopic, Subscriber};

use super::exit_code;
use crate::{backend, view};

const PAUSE: Duration = Duration::from_millis(50);
/// GitHub works a merge state out when it is first asked, and this is time for asking once more.
const MERGE_STATE_WAIT: Duration = Duration::from_secs(3);

pub fn run(paths: &Paths, json: bool) -> Result<ExitCode> {
    let mut engine = backend::engine(paths)?;
    // A host that is mistyped falls back on the default, of which the user must know.
    for problem in engine.call::<Diagnose>(())?.problems {
        view::warn(&problem);
    }
    engine.subscribe::<PullsTopic>(Subscriber {
        folders: Vec::from_iter(std::env::current_dir()),
        variables: Environment::own_variables(),
        sign_in: None,
        proxy_settings: Default::default(),
        shown_others: Vec::new(),
        is_one_off: true,
    })?;
    let mut fetching_at = None;
    let listing = loop {
        let CurrentPulls { listing, is_settled } = engine.call::<GetCurrentPulls>(())?;
        let listing = listing.context("the engine has lost the subscription")?;
        let is_awaited = fetching_at.is_some_and(|at: Instant| at.elapsed() < MERGE_STATE_WAIT)
            && listing.status.fetch_error.is_none()
            && listing.rows().any(|row| row.base.state == Base::Unknown);
        if listing.status.fetching {
            fetching_at = Some(Instant::now());
        } else if is_settled && !is_awaited {
            break listing;
        }
        thread::sleep(PAUSE);
    };
    let fetch_error = listing.status.fetch_error.as_ref();
    if let Some(fetch_error) = fetch_error {
        view::warn(&fetch_error.message);
    }
    if json {
        view::print_json(&listing)?;
    } else if fetch_error.is_none() || !listing.groups.is_empty() {
        view::print(&view::pulls::table(&listing, view::width()))?;
    }
    Ok(exit_code(fetch_error.is_none_or(|fetch_error| fetch_error.kind == FetchErrorKind::TooMany)))
}
