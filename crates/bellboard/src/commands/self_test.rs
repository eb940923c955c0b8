//! `bellboard doctor --self-test`: does once what an alert does, and reports what came of it.

use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Result;
use bellboard_client::Client;
use bellboard_core::tr;
use bellboard_os::process::{self, Process, Processes, System};
use bellboard_os::{Paths, console};
use bellboard_protocol::diagnosis::{
    CLICK_TIMEOUT, DoctorLine, Grade, TestMark, TestNotification, TestSound,
};

use super::doctor;
use crate::{backend, view};

/// The engine gives up each step sooner.
const STEP_TIMEOUT: Duration = Duration::from_secs(130);

/// `terminal` is the shell of the terminal to mark, if that is not this process's own.
pub fn run(paths: &Paths, terminal: Option<u32>, is_verbose: bool) -> Result<ExitCode> {
    let mut lines = vec![try_lock_look_up()];
    let tried =
        backend::engine(paths).and_then(|mut engine| try_alerts(&mut engine, terminal, &mut lines));
    if let Err(error) = tried {
        lines.push(Grade::Fail.line(format!("{error:#}")));
    }
    doctor::run(paths, lines, is_verbose)
}

fn try_alerts(
    engine: &mut Client,
    terminal: Option<u32>,
    lines: &mut Vec<DoctorLine>,
) -> Result<()> {
    let shells = match terminal {
        Some(shell) => vec![shell],
        None => own_lineage().iter().map(|process| process.id.pid).collect(),
    };
    lines.extend(engine.call_within::<TestMark>(STEP_TIMEOUT, shells)?);
    lines.extend(engine.call_within::<TestSound>(STEP_TIMEOUT, ())?);
    if io::stderr().is_terminal() {
        view::warn(&tr!("self-test-click-now", seconds = CLICK_TIMEOUT.as_secs()));
    }
    lines.extend(engine.call_within::<TestNotification>(STEP_TIMEOUT, ())?);
    Ok(())
}

/// This process and those of its ancestors that are in its terminal.
fn own_lineage() -> Vec<Process> {
    let lineage = process::lineage(std::process::id());
    match lineage.first() {
        Some(own) if console::MAY_HIDE_SHELL => console::lineage(own.id).unwrap_or(lineage),
        _ => process::sharing_terminal(&lineage).to_vec(),
    }
}

/// Codex and Copilot are found by who holds their locks.
fn try_lock_look_up() -> DoctorLine {
    match time_lock_look_up() {
        Ok(Some(time)) => {
            Grade::Ok.line(tr!("self-test-locks", milliseconds = time.as_millis() as u64))
        }
        Ok(None) => Grade::Fail.line(tr!("self-test-locks-wrong")),
        Err(error) => Grade::Fail.line(tr!("self-test-locks-failed", cause = error.to_string())),
    }
}

/// None if the answer is wrong.
fn time_lock_look_up() -> io::Result<Option<Duration>> {
    let held = tempfile::NamedTempFile::new()?;
    held.as_file().lock()?;
    let free = tempfile::NamedTempFile::new()?.into_temp_path();
    let begun_at = Instant::now();
    let holders = System.checked_holders(&[held.path().into(), free.to_path_buf()])?;
    let time = begun_at.elapsed();
    let is_own = Vec::from_iter(holders.iter().map(|pids| pids.contains(&std::process::id())));
    Ok(if is_own == [true, false] { Some(time) } else { None })
}
