//! Who has a file open, through the Restart Manager. Windows does not tell who has locked it.

use std::path::{Path, PathBuf};
use std::ptr::null;

use widestring::U16CString;
use windows_sys::Win32::Foundation::ERROR_SUCCESS;
use windows_sys::Win32::System::RestartManager::{
    CCH_RM_SESSION_KEY, RM_PROCESS_INFO, RmEndSession, RmGetList, RmRegisterResources,
    RmStartSession,
};

const MOST_HOLDERS: u32 = 256;

pub(crate) fn holders(files: &[PathBuf]) -> Vec<Vec<u32>> {
    files.iter().map(|file| of_file(file).unwrap_or_default()).collect()
}

fn of_file(file: &Path) -> Option<Vec<u32>> {
    let path = U16CString::from_os_str(file).ok()?;
    let (mut session, mut key) = (0, [0; CCH_RM_SESSION_KEY as usize + 1]);
    // SAFETY: the key has room for its characters and a zero.
    if unsafe { RmStartSession(&mut session, 0, key.as_mut_ptr()) } != ERROR_SUCCESS {
        return None;
    }
    let mut found = vec![RM_PROCESS_INFO::default(); MOST_HOLDERS as usize];
    let (mut needed, mut count, mut reasons) = (0, MOST_HOLDERS, 0);
    // SAFETY: the session is open, one path is passed, and `found` has room for `count` entries.
    let is_listed = unsafe {
        RmRegisterResources(session, 1, &path.as_ptr(), 0, null(), 0, null()) == ERROR_SUCCESS
            && RmGetList(session, &mut needed, &mut count, found.as_mut_ptr(), &mut reasons)
                == ERROR_SUCCESS
    };
    // SAFETY: the session is open, and is not used again.
    unsafe { RmEndSession(session) };
    is_listed.then(|| found.iter().take(count as usize).map(|it| it.Process.dwProcessId).collect())
}
