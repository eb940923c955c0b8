//! Which files a process has open.

use std::fs::File;
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::path::Path;
use std::ptr;

use windows_sys::Win32::Foundation::DuplicateHandle;
use windows_sys::Win32::Storage::FileSystem::{
    BY_HANDLE_FILE_INFORMATION, FILE_TYPE_DISK, GetFileInformationByHandle, GetFileType,
};
use windows_sys::Win32::System::Threading::{GetCurrentProcess, OpenProcess, PROCESS_DUP_HANDLE};

use super::check;

/// Handles are multiples of four, and a process gets low ones first. An agent has some hundreds.
const HANDLE_STEP: usize = 4;
const MOST_HANDLES: usize = 16_384;

/// A volume, and the two halves of the file's index on it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct FileId([u32; 3]);

pub(super) fn file_id(path: &Path) -> Option<FileId> {
    // With no access asked for, the opening is in nobody's way.
    id_of(&File::options().access_mode(0).open(path).ok()?.into())
}

/// None if the process may not be looked at.
pub(super) fn open_files(pid: u32) -> Vec<FileId> {
    // SAFETY: the call takes no pointers.
    let process = unsafe { OpenProcess(PROCESS_DUP_HANDLE, 0, pid) };
    if process.is_null() {
        return Vec::new();
    }
    // SAFETY: the handle is open, and nothing else owns it.
    let process = unsafe { OwnedHandle::from_raw_handle(process) };
    let copies = (1..=MOST_HANDLES).filter_map(|number| copy(&process, number * HANDLE_STEP));
    copies.filter_map(|handle| id_of(&handle)).collect()
}

/// The copy can neither read nor write. None if the process has no such handle.
fn copy(process: &OwnedHandle, handle: usize) -> Option<OwnedHandle> {
    let theirs = ptr::without_provenance_mut(handle);
    let mut ours = ptr::null_mut();
    // SAFETY: both processes' handles are open, and a number that is no handle only makes the call fail.
    let copied = unsafe {
        DuplicateHandle(process.as_raw_handle(), theirs, GetCurrentProcess(), &mut ours, 0, 0, 0)
    };
    check(copied).ok()?;
    // SAFETY: the call has made this handle, and nothing else owns it.
    Some(unsafe { OwnedHandle::from_raw_handle(ours) })
}

fn id_of(handle: &OwnedHandle) -> Option<FileId> {
    // SAFETY: the handle is open. To ask a pipe for more than its type could hang.
    if unsafe { GetFileType(handle.as_raw_handle()) } != FILE_TYPE_DISK {
        return None;
    }
    let mut info = BY_HANDLE_FILE_INFORMATION::default();
    // SAFETY: the handle is open, and the pointer is to a value of the right type.
    check(unsafe { GetFileInformationByHandle(handle.as_raw_handle(), &mut info) }).ok()?;
    Some(FileId([info.dwVolumeSerialNumber, info.nFileIndexHigh, info.nFileIndexLow]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_among_the_open_ones_while_it_is_open() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("thread.lock");
        let file = File::create(&path).unwrap();
        file.lock().unwrap();
        let id = file_id(&path).unwrap();
        assert!(open_files(std::process::id()).contains(&id));
        assert!(File::open(&path).unwrap().try_lock().is_err(), "the look has undone its lock");
        drop(file);
        assert!(!open_files(std::process::id()).contains(&id));
    }
}
