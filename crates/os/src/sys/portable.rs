//! What `sysinfo` does for both macOS and Windows.

use std::path::Path;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

use crate::process::Launch;

pub(crate) fn launch(pid: u32, variables: &[&str]) -> Launch {
    let pid = Pid::from_u32(pid);
    let Ok(mut system) = System::new() else { return Launch::default() };
    let wanted = ProcessRefreshKind::nothing()
        .with_cmd(UpdateKind::Always)
        .with_cwd(UpdateKind::Always)
        .with_exe(UpdateKind::Always)
        .with_environ(if variables.is_empty() { UpdateKind::Never } else { UpdateKind::Always });
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, wanted);
    let Some(process) = system.process(pid) else { return Launch::default() };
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
    }
}
