//! Who has some files open. Windows does not tell who has locked one.
//!
//! The Restart Manager goes through all processes, so it is asked once for all the files. It does not
//! say which holder has which, so the handles of those few are looked at.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;
use std::ptr::null;

use widestring::U16CString;
use windows_sys::Win32::Foundation::ERROR_SUCCESS;
use windows_sys::Win32::System::RestartManager::{
    CCH_RM_SESSION_KEY, RM_PROCESS_INFO, RmEndSession, RmGetList, RmRegisterResources,
    RmStartSession,
};

use super::handles::{file_id, open_files};
use crate::files;

const MOST_HOLDERS: u32 = 256;

pub(crate) fn holders(files: &[PathBuf]) -> io::Result<Vec<Vec<u32>>> {
    let pids = holders_of_any(files)?;
    if pids.is_empty() || files.len() == 1 {
        return Ok(vec![pids; files.len()]);
    }
    let ids = Vec::from_iter(files.iter().map(|file| file_id(file)));
    let open = BTreeMap::from_iter(pids.into_iter().map(|pid| (pid, open_files(pid))));
    let is_explained = |open: &Vec<_>| ids.iter().flatten().any(|id| open.contains(id));
    // The handles of an elevated process cannot be looked at.
    if !open.values().all(is_explained) {
        return files.chunks(1).map(holders_of_any).collect();
    }
    let holders_of = |id: &Option<_>| {
        let holding = open.iter().filter(|(_, open)| id.is_some_and(|id| open.contains(&id)));
        holding.map(|(pid, _)| *pid).collect()
    };
    Ok(ids.iter().map(holders_of).collect())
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
    match listed {
        Err(error) if files::is_temporary(&error) => Err(error),
        // One file that it refuses must not hide the holders of the others.
        Err(_) if files.len() > 1 => {
            Ok(files.chunks(1).map(holders_of_any).collect::<io::Result<Vec<_>>>()?.concat())
        }
        listed => Ok(listed.unwrap_or_default()),
    }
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
