//! Linux, through `/proc`.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read};
use std::mem::MaybeUninit;
use std::os::fd::OwnedFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{FileTypeExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use etcetera::BaseStrategy;
use jiff::Timestamp;
use rustix::event::epoll;
use rustix::io::Errno;
use rustix::process::{Pid, PidfdFlags, pidfd_open};
use rustix::time::{ClockId, clock_gettime};

use crate::process::{Domain, Launch, Process, ProcessId};

/// The fields of `/proc/<pid>/stat` that matter here.
#[derive(Debug, PartialEq)]
struct Stat {
    ended: bool,
    parent: u32,
    group: i64,
    terminal: u64,
    front_group: i64,
    start: u64,
}

impl Stat {
    /// None if there is no such process.
    fn read(pid: u32) -> io::Result<Option<Stat>> {
        let mut bytes = [0; 1024];
        let file = File::open(format!("/proc/{pid}/stat"));
        match file.and_then(|mut file| file.read(&mut bytes)) {
            Ok(length) => {
                Ok(Some(Stat::parse(&bytes[..length]).ok_or(io::ErrorKind::InvalidData)?))
            }
            Err(error) if is_gone(&error) => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn parse(bytes: &[u8]) -> Option<Stat> {
        // The name before the fields is in parentheses, and may hold any bytes.
        let name_end = bytes.iter().rposition(|byte| *byte == b')')?;
        let mut fields = str::from_utf8(&bytes[name_end + 1..]).ok()?.split_ascii_whitespace();
        Some(Stat {
            ended: matches!(fields.next()?, "Z" | "X"),
            parent: fields.next()?.parse().ok()?,
            group: fields.next()?.parse().ok()?,
            terminal: fields.nth(1)?.parse::<i32>().ok()?.cast_unsigned().into(),
            front_group: fields.next()?.parse().ok()?,
            start: fields.nth(13)?.parse().ok()?,
        })
    }
}

/// Whether an error from a file in `/proc/<pid>` says that there is no such process.
pub(super) fn is_gone(error: &io::Error) -> bool {
    matches!(Errno::from_io_error(error), Some(Errno::NOENT | Errno::SRCH))
}

pub(crate) fn find(pid: u32) -> io::Result<Option<Process>> {
    let Some(stat) = Stat::read(pid)?.filter(|stat| !stat.ended) else { return Ok(None) };
    let since_boot = stat.start.saturating_mul(1000) / rustix::param::clock_ticks_per_second();
    Ok(Some(Process {
        id: ProcessId { pid, start: stat.start },
        started_at: Timestamp::from_millisecond(*BOOTED + since_boot as i64).ok(),
        terminal: if stat.terminal == 0 { None } else { Some(stat.terminal) },
        in_front: stat.group == stat.front_group,
    }))
}

/// In epoch milliseconds. `/proc/stat` has it only to the second, which cannot order two starts.
static BOOTED: LazyLock<i64> = LazyLock::new(|| {
    let up = clock_gettime(ClockId::Boottime);
    Timestamp::now().as_millisecond() - up.tv_sec * 1000 - up.tv_nsec / 1_000_000
});

pub(crate) fn launches(pids: &[u32], variables: &[&str]) -> Vec<Launch> {
    pids.iter().map(|pid| launch(*pid, variables)).collect()
}

fn launch(pid: u32, variables: &[&str]) -> Launch {
    let read = |name| fs::read(format!("/proc/{pid}/{name}")).unwrap_or_default();
    let link = |name| fs::read_link(format!("/proc/{pid}/{name}")).ok();
    let environment = if variables.is_empty() { Vec::new() } else { read("environ") };
    let variable = |name: &&str| {
        let mut entries = environment.split(|byte| *byte == 0);
        let value = entries.find_map(|e| e.strip_prefix(name.as_bytes())?.strip_prefix(b"="))?;
        Some((name.to_string(), OsStr::from_bytes(value).to_owned()))
    };
    let command_line = read("cmdline");
    let command_line = String::from_utf8_lossy(&command_line);
    // A program that renames itself pads its arguments with null characters.
    let arguments = command_line.trim_end_matches('\0').split_terminator('\0');
    Launch {
        arguments: arguments.map(String::from).collect(),
        variables: variables.iter().filter_map(variable).collect(),
        cwd: link("cwd"),
        program: link("exe"),
        kernel_name: None,
    }
}

pub(crate) fn domain() -> Domain {
    let files = ["/etc/machine-id", "/var/lib/dbus/machine-id"];
    let machine = files.iter().find_map(|path| fs::read_to_string(path).ok()).unwrap_or_default();
    let namespace = fs::read_link("/proc/self/ns/pid").ok();
    Domain {
        system: "linux",
        machine: machine.trim().to_owned(),
        namespace: namespace.map(|link| link.to_string_lossy().into_owned()),
    }
}

pub(crate) struct Family {
    /// Every pid with its parent, on a kernel that does not list children.
    parents: Option<LazyLock<Vec<(u32, u32)>>>,
}

impl Family {
    pub fn read() -> Family {
        if Path::new("/proc/thread-self/children").exists() {
            return Family { parents: None };
        }
        Family { parents: Some(LazyLock::new(all_parents)) }
    }

    pub fn parent(&self, pid: u32) -> Option<u32> {
        Some(Stat::read(pid).ok()??.parent)
    }

    pub fn children(&self, pid: u32) -> Vec<u32> {
        if let Some(parents) = &self.parents {
            return parents
                .iter()
                .filter(|(_, parent)| *parent == pid)
                .map(|pair| pair.0)
                .collect();
        }
        // Only the main thread's: shells and launchers have no other.
        let listed = fs::read_to_string(format!("/proc/{pid}/task/{pid}/children"));
        listed.unwrap_or_default().split_whitespace().filter_map(|pid| pid.parse().ok()).collect()
    }
}

fn all_parents() -> Vec<(u32, u32)> {
    pids().into_iter().filter_map(|pid| Some((pid, Stat::read(pid).ok()??.parent))).collect()
}

pub(crate) fn pids() -> Vec<u32> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect()
}

/// One of the process's own descriptors, since `/dev/pts/N` is another terminal in a container.
pub(super) fn terminal_path(pid: u32, number: u64) -> io::Result<PathBuf> {
    // bash keeps its terminal at 255, and zsh at 10.
    let paths = [0, 1, 2, 255, 10].map(|fd| PathBuf::from(format!("/proc/{pid}/fd/{fd}")));
    let found = paths.into_iter().find(|path| is_device(path, number));
    found.ok_or_else(|| io::Error::other("its terminal is not open"))
}

/// Whether the terminal with this number is the process's input.
pub(crate) fn reads(pid: u32, terminal: u64) -> bool {
    is_device(format!("/proc/{pid}/fd/0").as_ref(), terminal)
}

fn is_device(path: &Path, number: u64) -> bool {
    fs::metadata(path).is_ok_and(|it| it.file_type().is_char_device() && it.rdev() == number)
}

pub(super) struct ExitQueue(OwnedFd);

/// The process is watched for as long as this is kept.
pub(super) type ExitWatch = OwnedFd;

impl ExitQueue {
    pub fn new() -> io::Result<ExitQueue> {
        Ok(ExitQueue(epoll::create(epoll::CreateFlags::CLOEXEC)?))
    }

    pub fn add(&self, pid: Pid) -> io::Result<ExitWatch> {
        let handle = pidfd_open(pid, PidfdFlags::empty())?;
        let data = epoll::EventData::new_u64(pid.as_raw_nonzero().get() as u64);
        epoll::add(&self.0, &handle, data, epoll::EventFlags::IN | epoll::EventFlags::ONESHOT)?;
        Ok(handle)
    }

    /// Returns the pids of some processes that have ended.
    pub fn wait(&self) -> rustix::io::Result<Vec<u32>> {
        let mut buffer = [MaybeUninit::<epoll::Event>::uninit(); 32];
        let (events, _) = epoll::wait(&self.0, &mut buffer, None)?;
        Ok(events.iter().map(|event| event.data.u64() as u32).collect())
    }
}

/// For settings, stored data and run-time state.
pub(crate) fn usual_folders(base: &impl BaseStrategy) -> [PathBuf; 3] {
    [base.config_dir(), base.data_dir(), base.state_dir().unwrap_or_else(|| base.data_dir())]
}

pub(crate) fn is_placeholder(_: &std::path::Path) -> bool {
    false
}

/// Linux has only the variables.
pub(crate) fn locale() -> Option<String> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_cannot_shift_the_fields() {
        let line = b"7 (a) Z \xff) S 3 7 3 34816 9 4194304 1 0 0 0 0 0 0 0 20 0 1 0 236129 1 2\n";
        let expected = Stat {
            ended: false,
            parent: 3,
            group: 7,
            terminal: 34816,
            front_group: 9,
            start: 236129,
        };
        assert_eq!(Stat::parse(line), Some(expected));
    }

    #[test]
    fn fuzz_stat_and_tmux() {
        let seeds =
            ["7 (a) b) S 1 7 7 34816 7 0 0 0 0 0 0 0 0 0 20 0 1 0 99 0", "/tmp/a,b/default,12,0"];
        bellboard_fuzz::bytes(&seeds, |bytes| {
            assert!(Stat::parse(bytes).is_none() || bytes.contains(&b')'));
            let server =
                crate::tmux::Server::parse(std::os::unix::ffi::OsStrExt::from_bytes(bytes));
            assert!(server.is_none() || bytes.contains(&b','));
        });
    }
}
