//! What a running process takes of the machine.

use std::fs;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

/// Of all threads, including those that have ended, but of no child process.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
pub fn processor_time(pid: u32) -> Result<Duration> {
    let mut clock = 0;
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: each pointer is to a value of the type that the call fills in.
    let is_read = unsafe {
        libc::clock_getcpuclockid(pid.cast_signed(), &mut clock) == 0
            && libc::clock_gettime(clock, &mut time) == 0
    };
    anyhow::ensure!(is_read, "The process {pid} has ended.");
    Ok(Duration::new(time.tv_sec.try_into()?, time.tv_nsec.try_into()?))
}

#[cfg(not(target_os = "linux"))]
pub fn processor_time(_pid: u32) -> Result<Duration> {
    anyhow::bail!("The benchmark runs on Linux.")
}

/// The percent of a core that a process takes while `work` runs.
pub fn core_percent(pid: u32, work: impl FnOnce() -> Result<()>) -> Result<f64> {
    let start = Instant::now();
    let before = processor_time(pid)?;
    work()?;
    let used = processor_time(pid)? - before;
    Ok(used.as_secs_f64() / start.elapsed().as_secs_f64() * 100.0)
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

pub fn threads(pid: u32) -> Result<usize> {
    Ok(fs::read_dir(format!("/proc/{pid}/task"))?.count())
}

/// All that it has passed to `write` so far, for files, pipes and terminals alike.
pub fn bytes_written(pid: u32) -> Result<u64> {
    let counts = fs::read_to_string(format!("/proc/{pid}/io"))?;
    let count = counts.lines().find_map(|line| line.strip_prefix("wchar: "));
    Ok(count.context("no count of written bytes")?.parse()?)
}

/// How many files and folders it watches.
pub fn watches(pid: u32) -> Result<usize> {
    let mut watches = 0;
    for descriptor in fs::read_dir(format!("/proc/{pid}/fdinfo"))? {
        // A descriptor may have been closed since it was listed.
        let details = fs::read_to_string(descriptor?.path()).unwrap_or_default();
        watches += details.lines().filter(|line| line.starts_with("inotify ")).count();
    }
    Ok(watches)
}
