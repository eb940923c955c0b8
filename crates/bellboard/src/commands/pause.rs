//! `bellboard pause`.

use std::time::Duration;

use anyhow::Result;
use bellboard_os::Paths;
use bellboard_protocol::alerts::{Pause, PauseParams};

use crate::{backend, view};

pub fn run(paths: &Paths, time: Duration) -> Result<()> {
    let params = PauseParams { seconds: time.as_secs_f64() };
    view::print(&backend::engine(paths)?.call::<Pause>(params)?)
}
