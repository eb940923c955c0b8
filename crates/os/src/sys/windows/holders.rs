//! Who has some files open. Windows does not tell who has locked one.
//!
//! The Restart Manager goes through all processes, and does not say which holder has which file. So it is
//! asked about all the files at once, and about each alone only if any is held. To look at a holder's
//! handles instead could hang.

use std::io;
use std::path::PathBuf;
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
    let is_any_held = files.len() == 1 || !holders_of_any(files).is_ok_and(|pids| pids.is_empty());
    if !is_any_held {
        return Ok(vec![Vec::new(); files.len()]);
    }
    let of_file = |file| match holders_of_any(file) {
        Err(error) if !files::is_temporary(&error) => Ok(Vec::new()),
        found => found,
    };
    files.chunks(1).map(of_file).collect()
}

fn holders_of_any(files: &[PathBuf]) -> io::Result<Vec<u32>> {
    let existing = files.iter().filter(|file| file.is_file());
    let paths = Vec::from_iter(existing.filter_map(|file| U16CString::from_os_str(file).ok()));
    if paths.is_empty() {
        return Ok(Vec::new());
    }
    let mut session = 0;
    let mut key = [0; CCH_RM_SESSION_KEY as usize + 1];
    // SAFETY: the key has room for its characters and a zero.
    check_status(unsafe { RmStartSession(&mut session, 0, key.as_mut_ptr()) })?;
    let listed = list(session, &paths);
    // SAFETY: the session is open, and is not used again.
    unsafe { RmEndSession(session) };
    listed
}

fn list(session: u32, paths: &[U16CString]) -> io::Result<Vec<u32>> {
    let pointers = Vec::from_iter(paths.iter().map(|path| path.as_ptr()));
    // SAFETY: there are as many paths as is said, and each ends in a zero.
    check_status(unsafe {
        RmRegisterResources(session, pointers.len() as u32, pointers.as_ptr(), 0, null(), 0, null())
    })?;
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
