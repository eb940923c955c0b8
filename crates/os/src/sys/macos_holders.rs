//! Who has some files open, in one pass over the user's descriptors. macOS does not tell who has locked one.

use std::ffi::{c_int, c_void};
use std::mem::MaybeUninit;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::{fs, io, ptr};

use crate::files;

const PROCESSES_OF_USER: u32 = 4;
const FILE_OF_DESCRIPTOR: c_int = 1;
/// For what is started or opened between the call that sizes a list and the one that fills it.
const SPARE_ENTRIES: usize = 64;

/// What the system tells of a descriptor that leads to a file.
#[repr(C)]
struct OpenFile {
    open_flags: u32,
    /// Its status, offset, type and guard.
    _rest: [u32; 5],
    file: libc::vnode_info,
}

const _: () = assert!(size_of::<OpenFile>() == 176);

/// A device and an inode.
type FileId = (u32, u64);

pub(crate) fn holders(files: &[PathBuf]) -> io::Result<Vec<Vec<u32>>> {
    let ids = files.iter().map(file_id).collect::<io::Result<Vec<_>>>()?;
    let mut holders = vec![Vec::new(); files.len()];
    if ids.iter().all(Option::is_none) {
        return Ok(holders);
    }
    for pid in own_processes()? {
        let open = open_files(pid);
        for (id, holders) in ids.iter().zip(&mut holders) {
            if id.is_some_and(|id| open.contains(&id)) {
                holders.push(pid.cast_unsigned());
            }
        }
    }
    Ok(holders)
}

fn file_id(file: &PathBuf) -> io::Result<Option<FileId>> {
    match fs::metadata(file) {
        Ok(metadata) => Ok(Some((metadata.dev() as u32, metadata.ino()))),
        Err(error) if files::is_temporary(&error) => Err(error),
        Err(_) => Ok(None),
    }
}

pub(crate) fn pids() -> Vec<u32> {
    let pids = own_processes().unwrap_or_default().into_iter();
    pids.filter(|pid| *pid > 0).map(i32::cast_unsigned).collect()
}

fn own_processes() -> io::Result<Vec<libc::pid_t>> {
    let user = rustix::process::geteuid().as_raw();
    // SAFETY: `list` passes a buffer of the size that it names.
    list(0, |buffer, size| unsafe { libc::proc_listpids(PROCESSES_OF_USER, user, buffer, size) })
}

/// None for a process that has ended, or that may not be looked at.
fn open_files(pid: libc::pid_t) -> Vec<FileId> {
    let blank = libc::proc_fdinfo { proc_fd: 0, proc_fdtype: 0 };
    // SAFETY: `list` passes a buffer of the size that it names.
    let descriptors = list(blank, |buffer, size| unsafe {
        libc::proc_pidinfo(pid, libc::PROC_PIDLISTFDS, 0, buffer, size)
    });
    let is_file = |it: &libc::proc_fdinfo| it.proc_fdtype == libc::PROX_FDTYPE_VNODE as u32;
    let descriptors = descriptors.unwrap_or_default().into_iter().filter(is_file);
    descriptors.filter_map(|it| open_file(pid, it.proc_fd)).collect()
}

/// None for a descriptor that only watches its file.
fn open_file(pid: libc::pid_t, descriptor: c_int) -> Option<FileId> {
    let mut info = MaybeUninit::<OpenFile>::zeroed();
    let size = size_of::<OpenFile>() as c_int;
    // SAFETY: the buffer has the size that is passed.
    let filled = unsafe {
        libc::proc_pidfdinfo(pid, descriptor, FILE_OF_DESCRIPTOR, info.as_mut_ptr().cast(), size)
    };
    // SAFETY: the struct holds only integers, and all of it was zeroed or filled.
    let info = unsafe { info.assume_init() };
    if filled != size || info.open_flags & libc::O_EVTONLY as u32 != 0 {
        return None;
    }
    Some((info.file.vi_stat.vst_dev, info.file.vi_stat.vst_ino))
}

/// `fill` returns how many bytes it has filled, or with no buffer how many it would.
fn list<T: Copy>(blank: T, fill: impl Fn(*mut c_void, c_int) -> c_int) -> io::Result<Vec<T>> {
    let count = |bytes: c_int| match usize::try_from(bytes) {
        Ok(bytes @ 1..) => Ok(bytes / size_of::<T>()),
        _ => Err(io::Error::last_os_error()),
    };
    let mut entries = vec![blank; count(fill(ptr::null_mut(), 0))? + SPARE_ENTRIES];
    let size = size_of_val(&entries[..]) as c_int;
    let filled = count(fill(entries.as_mut_ptr().cast(), size))?;
    entries.truncate(filled);
    Ok(entries)
}
