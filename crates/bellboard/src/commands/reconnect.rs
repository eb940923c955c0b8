//! `bellboard reconnect`.

use anyhow::Result;
use bellboard_core::tr;
use bellboard_os::Paths;
use bellboard_protocol::hosts::Reconnect;

use crate::backend::Backend;
use crate::view;

pub fn run(paths: &Paths) -> Result<()> {
    let (mut backend, _) = Backend::open(paths)?;
    let names = backend.call::<Reconnect>(())?;
    view::print(&tr!("hosts-retried", count = names.len(), hosts = names.join(", ")))
}
