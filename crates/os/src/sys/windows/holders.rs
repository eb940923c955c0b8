//! Who has a file open, through the Restart Manager. Windows does not tell who has locked it.

use std::io;
use std::path::{Path, PathBuf};
use std::ptr::null;

use widestring::U16CString;
use windows_sys::Win32::Foundation::ERROR_SUCCESS;
use windows_sys::Win32::System::RestartManager::{
    CCH_RM_SESSION_KEY, RM_PROCESS_INFO, RmEndSession, RmGetList, RmRegisterResources,
    RmStartSession,
};

use crate::files;

const MOST_HOLDERS: u32 = 256;

pub(crate) fn holders(files: &[PathBuf]) -> io::Result<Vec<Vec<u32>>> {
    files.iter().map(|file| of_file(file)).collect()
}

fn of_file(file: &Path) -> io::Result<Vec<u32>> {
    let Ok(path) = U16CString::from_os_str(file) else { return Ok(Vec::new()) };
    let mut session = 0;
    let mut key = [0; CCH_RM_SESSION_KEY as usize + 1];
    // SAFETY: the key has room for its characters and a zero.
    check_status(unsafe { RmStartSession(&mut session, 0, key.as_mut_ptr()) })?;
    let listed = list(session, &path);
    // SAFETY: the session is open, and is not used again.
    unsafe { RmEndSession(session) };
    match listed {
        Err(error) if !files::is_temporary(&error) || !file.is_file() => Ok(Vec::new()),
        listed => listed,
    }
}

fn list(session: u32, path: &U16CString) -> io::Result<Vec<u32>> {
    // SAFETY: one path is passed, and it ends in a zero.
    check_status(unsafe { RmRegisterResources(session, 1, &path.as_ptr(), 0, null(), 0, null()) })?;
    let mut found = vec![RM_PROCESS_INFO::default(); MOST_HOLDERS as usize];
    let mut count = MOST_HOLDERS;
    let mut needed = 0;
    let mut reasons = 0;
    // SAFETY: `found` has room for `count` entries.
    check_status(unsafe {
        RmGetList(session, &mut needed, &mut count, found.as_mut_ptr(), &mut reasons)
    })?;
    Ok(found.iter().take(count as usize).map(|it| it.Process.dwProcessId).collect())
}

fn check_status(status: u32) -> io::Result<()> {
    if status == ERROR_SUCCESS { Ok(()) } else { Err(io::Error::from_raw_os_error(status as i32)) }
}
