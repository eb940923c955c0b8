//! What a running process takes of the machine.

use std::fs;
use std::time::Duration;

use anyhow::{Context, Result};

/// Of all threads, from the scheduler's own count in nanoseconds.
pub fn processor_time(pid: u32) -> Result<Duration> {
    let of_thread = |thread: std::io::Result<fs::DirEntry>| {
        let counts = fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?;
        Some(Duration::from_nanos(counts.split(' ').next()?.parse().ok()?))
    };
    Ok(fs::read_dir(format!("/proc/{pid}/task"))?.filter_map(of_thread).sum())
}

/// In MiB: `VmRSS` for what is resident now, and `VmHWM` for the most that has been.
pub fn memory(pid: u32, field: &str) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status"))?;
    let line = status.lines().find_map(|line| line.strip_prefix(field)?.strip_suffix(" kB"));
    Ok(line.context("no such field")?[1..].trim().parse::<f64>()? / 1024.0)
}

pub fn open_files(pid: u32) -> Result<usize> {
    Ok(fs::read_dir(format!("/proc/{pid}/fd"))?.count())
}
