//! The engine's own affairs: whether it stays, and why it ends.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use bellboard_client::version;
use bellboard_core::tr;
use bellboard_protocol::lifetime::Setting;
use bellboard_protocol::{Greeting, WindowCommand};

use crate::context::Context;
use crate::feature::{Feature, ShutdownReason};
use crate::rpc::ClientId;

#[derive(Default)]
pub(crate) struct Lifetime {
    stays: bool,
    shutdown_reason: Option<ShutdownReason>,
}

impl Lifetime {
    /// Whether the user has asked it to run with no client.
    pub fn stays(&self) -> bool {
        self.stays
    }

    pub fn shutdown_reason(&self) -> Option<ShutdownReason> {
        self.shutdown_reason
    }

    pub fn stay(&mut self, cx: &mut Context, client: ClientId) -> Result<()> {
        self.stays = true;
        cx.clients.take_desktop(client);
        cx.sessions.folders.pin_those_of(client);
        Ok(())
    }

    /// The engine that has handed over was asked to stay.
    pub fn keep_staying(&mut self) {
        self.stays = true;
    }

    pub fn stop(&mut self) -> Result<()> {
        self.retire();
        Ok(())
    }

    pub fn retire(&mut self) {
        self.shutdown_reason.get_or_insert(ShutdownReason::Retired);
    }

    pub fn hand_over(&mut self, newer: &Greeting) -> Result<()> {
        ensure!(newer.version > version(), "only a newer version replaces the engine");
        self.shutdown_reason = Some(ShutdownReason::Handover);
        Ok(())
    }
}

impl Feature for Lifetime {
    fn keeps_engine_running(&self, _: &Context) -> bool {
        self.stays
    }
}

pub(crate) fn configure(cx: &mut Context, setting: &Setting) -> Result<()> {
    cx.config.set(&setting.name, &setting.value)?;
    cx.sessions.request_full_read();
    Ok(())
}

pub(crate) fn bin_folder(cx: &Context) -> Result<PathBuf> {
    let mut folder = cx.paths.stable_binary();
    folder.pop();
    Ok(folder)
}

/// Returns how many windows have been told. `running_fix` is the name of one that runs.
pub(crate) fn uninstall(cx: &Context, running_fix: Option<String>) -> Result<usize> {
    if let Some(name) = running_fix {
        bail!(tr!("uninstall-fix-runs", name = name));
    }
    cx.clients.send_to_all(&WindowCommand::Uninstalled);
    Ok(cx.clients.windows().count())
}
