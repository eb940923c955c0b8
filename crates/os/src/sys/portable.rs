//! What one library does for both macOS and Windows.

use std::io;
use std::path::Path;

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};
use ureq::tls::{RootCerts, TlsConfig, TlsProvider};

use crate::desktop::Desktop;
use crate::desktop::notification::{Notification, OnAction};
use crate::process::Launch;
use crate::terminal::Traffic;

pub(crate) fn launches(pids: &[u32], variables: &[&str]) -> Vec<Launch> {
    let pids: Vec<_> = pids.iter().copied().map(Pid::from_u32).collect();
    let Ok(mut system) = System::new() else { return vec![Launch::default(); pids.len()] };
    let wanted = ProcessRefreshKind::nothing()
        .with_cmd(UpdateKind::Always)
        .with_cwd(UpdateKind::Always)
        .with_exe(UpdateKind::Always)
        .with_environ(if variables.is_empty() { UpdateKind::Never } else { UpdateKind::Always });
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&pids), false, wanted);
    pids.iter()
        .map(|pid| system.process(*pid).map(|it| launch(it, variables)).unwrap_or_default())
        .collect()
}

/// `sysinfo` does not list a process's open files.
pub(crate) fn reads(_pid: u32, _terminal: u64) -> bool {
    false
}

/// Neither system tells when a terminal is read.
pub(crate) enum Meter {}

impl Meter {
    pub fn of(_process: &crate::process::Process) -> Option<Meter> {
        None
    }

    pub fn take(&mut self) -> Traffic {
        match *self {}
    }
}

pub(crate) fn terminal_size(_process: &crate::process::Process) -> Option<(u16, u16)> {
    None
}

pub(crate) enum InputWatcher {}

impl InputWatcher {
    pub fn start(_report: Box<dyn Fn(crate::terminal::Input) + Send>) -> Option<InputWatcher> {
        None
    }

    pub fn watch(&self, _processes: &[crate::process::ProcessId]) {
        match *self {}
    }
}

fn launch(process: &Process, variables: &[&str]) -> Launch {
    let variable = |name: &&str| {
        let mut entries =
            process.environ().iter().filter_map(|entry| entry.to_str()?.split_once('='));
        let is_named = |key: &str| key == *name || cfg!(windows) && key.eq_ignore_ascii_case(name);
        let (_, value) = entries.find(|(key, _)| is_named(key))?;
        Some((name.to_string(), value.into()))
    };
    Launch {
        arguments: process.cmd().iter().map(|part| part.to_string_lossy().into_owned()).collect(),
        variables: variables.iter().filter_map(variable).collect(),
        cwd: process.cwd().map(Path::to_owned),
        program: process.exe().map(Path::to_owned),
        kernel_name: None,
    }
}

/// The system's own library, with its certificates.
pub(crate) fn tls() -> TlsConfig {
    TlsConfig::builder()
        .provider(TlsProvider::NativeTls)
        .root_certs(RootCerts::PlatformVerifier)
        .build()
}

/// Neither system has a static binary.
pub(crate) fn avoid_name_service_libraries() {}

pub(crate) fn http_agent(config: ureq::config::Config) -> ureq::Agent {
    config.into()
}

/// The first of the user's display languages.
pub(crate) fn locale() -> Option<String> {
    sys_locale::get_locale()
}

/// Neither system has D-Bus.
pub(crate) struct DbusNotifier;

impl DbusNotifier {
    pub fn new(_: OnAction) -> DbusNotifier {
        DbusNotifier
    }

    pub fn show(&mut self, _: &Desktop, _: &Notification) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn withdraw(&mut self, _id: u64) {}

    pub fn service(&mut self, _: &Desktop) -> io::Result<String> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
