//! The engine of a command that finds no service: it reads the files once, and answers the same requests.

use std::thread;
use std::time::Duration;

use anyhow::Result;
use bellboard_os::Paths;
use bellboard_os::process::System;
use bellboard_protocol::lifetime::Introduce;
use bellboard_protocol::{Environment, Request};
use bellboard_store::Access;
use jiff::Timestamp;

use super::LocalEngine;
use crate::clock::Clock;
use crate::context::Role;
use crate::sessions::LookStore;

/// A turn that has only just ended is waited for, since no later reading would put it right.
const LONGEST_SETTLING: Duration = Duration::from_millis(300);
/// Long enough for a registry entry that is being rewritten to be whole again.
const REWRITE: Duration = Duration::from_millis(10);
/// For the looks at the sessions' folders, any of which may be on a mount that hangs.
const LONGEST_PROBES: Duration = Duration::from_millis(500);
const NO_SWEEP: Duration = Duration::from_hours(24);

pub struct OneOffEngine(LocalEngine);

impl OneOffEngine {
    /// Reads the environment's folders, and those that the settings list or that sessions have run in.
    pub fn read(paths: &Paths, environment: Environment) -> Result<OneOffEngine> {
        let mut local = LocalEngine::new(Role::OneOff, NO_SWEEP, Clock::System, paths);
        local.call::<Introduce>(environment, &System)?;
        let reports = local.engine.sessions_mut().observer.reports();
        if reports.iter().any(|report| !report.unreadable.is_empty()) {
            thread::sleep(REWRITE);
            local.engine.sessions_mut().request_full_read();
        }
        local.finish_tasks(LONGEST_PROBES, &System);
        local.engine.await_settling(LONGEST_SETTLING, &System);
        Ok(OneOffEngine(local))
    }

    /// Dates the first start of a fresh home back, so that made-up finishes since then are unseen.
    pub fn pretend_first_start(paths: &Paths, at: Timestamp) {
        LookStore::open(paths, Access::ReadWrite, at);
    }

    /// Reads every transcript in full, which gives the totals.
    pub fn count_totals(&mut self) {
        self.0.engine.sessions_mut().count_totals();
        self.0.finish_tasks(Duration::MAX, &System);
    }

    pub fn call<R: Request>(&mut self, params: R::Params) -> Result<R::Response> {
        self.0.call::<R>(params, &System)
    }
}
