//! Linux: who holds a file, and whether a terminal is used.

use std::collections::BTreeSet;
use std::mem::MaybeUninit;
use std::os::fd::OwnedFd;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::{fs, io};

use rustix::fs::inotify::{self, CreateFlags, ReadFlags, WatchFlags};

use super::linux::{is_gone, terminal_path};
use super::linux_input::size_of_device;
use crate::process::Process;
use crate::terminal::Traffic;

/// `/proc/locks` numbers the devices of some file systems differently from `stat`. So it only names
/// the candidates, by inode, and their open files decide.
pub(crate) fn holders(files: &[PathBuf]) -> io::Result<Vec<Vec<u32>>> {
    let wanted: Vec<_> = files.iter().map(|path| identify(path)).collect();
    let table = fs::read_to_string("/proc/locks")?;
    let locks: BTreeSet<_> = table.lines().filter_map(parse_lock).collect();
    let candidates: BTreeSet<_> = (locks.iter())
        .filter(|(_, inode)| wanted.iter().flatten().any(|file| file.1 == *inode))
        .map(|(pid, _)| *pid)
        .collect();
    let names: BTreeSet<_> = files.iter().filter_map(|file| file.file_name()).collect();
    let mut holders = vec![Vec::new(); files.len()];
    for pid in candidates {
        let descriptors = match fs::read_dir(format!("/proc/{pid}/fd")) {
            Ok(descriptors) => descriptors.flatten(),
            Err(error) if is_gone(&error) => continue,
            // The process is another user's.
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied => continue,
            Err(error) => return Err(error),
        };
        // By name first, since asking about a file on a dead mount would block.
        let is_named = |path: &PathBuf| {
            fs::read_link(path).is_ok_and(|it| it.file_name().is_some_and(|it| names.contains(it)))
        };
        let named = descriptors.map(|entry| entry.path()).filter(is_named);
        let open: BTreeSet<_> = named.filter_map(|path| identify(&path)).collect();
        for (file, holders) in wanted.iter().zip(&mut holders) {
            if file.is_some_and(|file| open.contains(&file) && locks.contains(&(pid, file.1))) {
                holders.push(pid);
            }
        }
    }
    Ok(holders)
}

/// A file's device and inode.
fn identify(path: &Path) -> Option<(u64, u64)> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.dev(), metadata.ino()))
}

/// The pid and the inode in `1: FLOCK ADVISORY WRITE 93 fe:00:1033 0 EOF`. A line for a process that
/// only waits has one field more, and does not parse.
fn parse_lock(line: &str) -> Option<(u32, u64)> {
    let mut fields = line.split_ascii_whitespace().skip(4);
    Some((fields.next()?.parse().ok()?, fields.next()?.rsplit(':').next()?.parse().ok()?))
}

pub(crate) fn written(pid: u32) -> Option<u64> {
    let counts = fs::read_to_string(format!("/proc/{pid}/io")).ok()?;
    counts.lines().find_map(|line| line.strip_prefix("wchar: "))?.parse().ok()
}

pub(crate) struct Meter {
    events: OwnedFd,
    device: PathBuf,
    size: Option<(u16, u16)>,
}

impl Meter {
    pub fn of(process: &Process) -> Option<Meter> {
        let device = terminal_path(process.id.pid, process.terminal?).ok()?;
        let events = inotify::init(CreateFlags::CLOEXEC | CreateFlags::NONBLOCK).ok()?;
        inotify::add_watch(&events, &device, WatchFlags::ACCESS | WatchFlags::MODIFY).ok()?;
        Some(Meter { events, size: size_of_device(&device), device })
    }

    pub fn take(&mut self) -> Traffic {
        let mut buffer = [MaybeUninit::uninit(); 1024];
        let mut reader = inotify::Reader::new(&self.events, &mut buffer);
        let mut traffic = Traffic::default();
        while let Ok(event) = reader.next() {
            traffic.read |= event.events().contains(ReadFlags::ACCESS);
            traffic.read_first |= traffic.read && !traffic.written;
            traffic.written |= event.events().contains(ReadFlags::MODIFY);
        }
        if traffic.written {
            let size = size_of_device(&self.device);
            traffic.resized = std::mem::replace(&mut self.size, size) != size;
        }
        traffic
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_held_only_while_it_is_locked() {
        let folder = tempfile::tempdir().unwrap();
        let paths = ["locked", "open", "missing"].map(|name| folder.path().join(name));
        let [locked, _open] = [&paths[0], &paths[1]].map(|path| fs::File::create(path).unwrap());
        locked.lock().unwrap();
        assert_eq!(holders(&paths).unwrap(), [vec![std::process::id()], vec![], vec![]]);
        locked.unlock().unwrap();
        assert_eq!(holders(&paths[..1]).unwrap(), [Vec::<u32>::new()]);
    }

    #[test]
    fn waiting_for_a_lock_is_not_holding_it() {
        assert_eq!(parse_lock("1: FLOCK  ADVISORY  WRITE 93 fe:00:1033 0 EOF"), Some((93, 1033)));
        assert_eq!(parse_lock("1: -> FLOCK  ADVISORY  WRITE 94 fe:00:1033 0 EOF"), None);
    }
}
