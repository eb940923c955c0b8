//! Windows.

mod console;
mod guard;
mod holders;
mod pipe;
mod process;
mod spaces;

use std::fs::{self, Metadata};
use std::io;
use std::os::windows::fs::MetadataExt;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

pub(crate) use console::*;
pub(crate) use guard::*;
pub(crate) use holders::holders;
pub(crate) use pipe::*;
pub(crate) use process::*;
pub(crate) use spaces::*;
pub(crate) use uds_windows::UnixStream;

/// It is of another format or processor, a virus scanner has stopped it, a group policy forbids it, or
/// Smart App Control does.
pub(crate) const REFUSALS_TO_RUN: [i32; 6] = [193, 216, 225, 1260, 4551, 4556];

/// Another program's socket.
pub(crate) fn connect_unix(path: &Path) -> io::Result<UnixStream> {
    UnixStream::connect(path)
}

pub(crate) fn file_identity(metadata: &Metadata) -> u64 {
    metadata.creation_time()
}

/// Opening a file does not wait here.
pub(crate) fn never_block(options: &mut fs::OpenOptions) -> &mut fs::OpenOptions {
    options
}

/// A folder in the user's profile inherits access rules that admit only that user.
pub(crate) fn create_private_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

/// For settings, which roam, and for stored data and run-time state, which stay on the machine.
pub(crate) fn usual_folders(base: &impl BaseStrategy) -> [PathBuf; 3] {
    [base.config_dir(), base.cache_dir(), base.cache_dir()]
}

/// Windows cannot open a folder as a file, and journals a rename by itself.
pub(crate) fn sync_folder(_: &Path) {}

/// Windows sets no low limit on handles.
pub(crate) fn raise_open_file_limit() {}

pub(crate) fn has_other_names(path: &Path) -> bool {
    use std::os::windows::io::AsRawHandle;

    use windows_sys::Win32::Storage::FileSystem::{
        BY_HANDLE_FILE_INFORMATION, GetFileInformationByHandle,
    };
    let Ok(file) = fs::File::open(path) else { return false };
    let mut information = BY_HANDLE_FILE_INFORMATION::default();
    // SAFETY: the handle is open, and the pointer is to a value of the right type.
    let asked =
        check(unsafe { GetFileInformationByHandle(file.as_raw_handle(), &mut information) });
    asked.is_ok() && information.nNumberOfLinks > 1
}

/// A new file inherits its folder's access rules.
pub(crate) fn copy_owner(_: &Metadata, _: &fs::File) {}

pub(crate) fn is_executable(_: &Metadata) -> bool {
    true
}

pub(crate) fn is_placeholder(_: &Path) -> bool {
    false
}

pub(crate) fn create_private_file(path: &Path) -> io::Result<fs::File> {
    fs::File::create_new(path)
}

pub(crate) fn kill(pid: u32) {
    use windows_sys::Win32::Foundation::CloseHandle;
    use windows_sys::Win32::System::Threading::{OpenProcess, PROCESS_TERMINATE, TerminateProcess};
    // SAFETY: the handle is checked, used once and closed.
    unsafe {
        let process = OpenProcess(PROCESS_TERMINATE, 0, pid);
        if !process.is_null() {
            TerminateProcess(process, 1);
            CloseHandle(process);
        }
    }
}

/// A Windows process group cannot be ended as one.
pub(crate) fn kill_group(_: u32) {}

/// Turns a Win32 `BOOL` into a result.
fn check(succeeded: i32) -> io::Result<()> {
    if succeeded == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

pub(crate) fn last_terminal_input(
    _process: &crate::process::Process,
) -> Option<std::time::SystemTime> {
    None
}
