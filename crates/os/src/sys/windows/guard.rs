//! Ends a child once this process has gone, through a job that only this process holds.

use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::process::{Child, Command};
use std::ptr;
use std::time::Duration;

use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_BREAKAWAY_OK,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JobObjectExtendedLimitInformation, SetInformationJobObject,
};

use super::check;

/// A job ends its processes at once, so a child that is owed more time than this gets none.
const LONGEST_GRACE: Duration = Duration::from_secs(5);

pub(crate) struct Guard(OwnedHandle);

impl Guard {
    pub fn new(child: &Child, grace: Duration) -> Option<Guard> {
        if grace > LONGEST_GRACE {
            return None;
        }
        // SAFETY: both arguments may be null.
        let job = unsafe { CreateJobObjectW(ptr::null(), ptr::null()) };
        if job.is_null() {
            return None;
        }
        // SAFETY: the handle is valid, and nothing else owns it.
        let guard = Guard(unsafe { OwnedHandle::from_raw_handle(job) });
        guard.set_limits(JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE).ok()?;
        // SAFETY: both handles are open.
        check(unsafe { AssignProcessToJobObject(job, child.as_raw_handle()) }).ok()?;
        Some(guard)
    }

    fn set_limits(&self, flags: u32) -> io::Result<()> {
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = flags | JOB_OBJECT_LIMIT_BREAKAWAY_OK;
        // SAFETY: the pointer and the length are those of `limits`, which is of the class that is named.
        check(unsafe {
            SetInformationJobObject(
                self.0.as_raw_handle(),
                JobObjectExtendedLimitInformation,
                ptr::from_ref(&limits).cast(),
                size_of_val(&limits) as u32,
            )
        })
    }
}

/// A daemon that the child has left behind runs on.
impl Drop for Guard {
    fn drop(&mut self) {
        let _ = self.set_limits(0);
    }
}

/// The job does what a process group does elsewhere.
pub(crate) fn lead_group(_: &mut Command) {}
