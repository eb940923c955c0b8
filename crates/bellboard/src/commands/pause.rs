//! `bellboard pause`.

use std::time::Duration;

use anyhow::Result;
use bellboard_os::Paths;
use bellboard_protocol::Call;

use crate::{backend, view};

pub fn run(paths: &Paths, time: Duration) -> Result<()> {
    let call = Call::Pause { seconds: time.as_secs_f64() };
    view::print(&backend::engine(paths)?.call::<String>(call)?)
}
