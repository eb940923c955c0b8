//! The engine's named pipe.

use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::path::{Path, PathBuf};
use std::ptr::null_mut;

use interprocess::local_socket::{GenericFilePath, Listener, ListenerOptions, Stream, prelude::*};
use interprocess::os::windows::local_socket::ListenerOptionsExt;
use interprocess::os::windows::security_descriptor::SecurityDescriptor;
use widestring::{U16CStr, U16CString};
use windows_sys::Win32::Foundation::LocalFree;
use windows_sys::Win32::Security::Authorization::ConvertSidToStringSidW;
use windows_sys::Win32::Security::{GetTokenInformation, TOKEN_QUERY, TOKEN_USER, TokenUser};
use windows_sys::Win32::System::Threading::OpenProcessToken;

use super::check;
use crate::short_hash;

pub(crate) const SOCKET_IS_A_FILE: bool = false;

pub(crate) fn socket_address(run: &Path) -> PathBuf {
    let folder = run.to_string_lossy().to_lowercase();
    format!(r"\\.\pipe\bellboard-{}", short_hash(folder.as_bytes())).into()
}

/// Anyone can make a pipe of any name, so it is trusted only if a process of the user's serves it.
pub(crate) fn connect(address: &Path) -> io::Result<Stream> {
    let stream = Stream::connect(address.to_fs_name::<GenericFilePath>()?)?;
    let server = stream.peer_creds()?.pid().ok_or(io::ErrorKind::PermissionDenied)?;
    if user_sid(server)? == user_sid(std::process::id())? {
        return Ok(stream);
    }
    let message = format!("{} belongs to another user", address.display());
    Err(io::Error::new(io::ErrorKind::PermissionDenied, message))
}

pub(crate) fn peer(stream: &Stream) -> Option<u32> {
    stream.peer_creds().ok()?.pid()
}

pub(crate) fn listen(_address: &Path, options: ListenerOptions) -> io::Result<Listener> {
    // Full access for this user, and no inherited entries.
    let rule =
        U16CString::from_str_truncate(format!("D:P(A;;GA;;;{})", user_sid(std::process::id())?));
    options.security_descriptor(SecurityDescriptor::deserialize(&rule)?).create_sync()
}

fn user_sid(pid: u32) -> io::Result<String> {
    let process = super::process::open(pid)?;
    let mut token = null_mut();
    let mut text = null_mut();
    let mut length = 0;
    // Aligned for `TOKEN_USER`, with room for the longest SID after it.
    let mut buffer = [0usize; 32];
    // SAFETY: each pointer is to a live local of the right type and size. The SID points into
    // `buffer`, and `text` is read before it is freed.
    unsafe {
        check(OpenProcessToken(process.as_raw_handle(), TOKEN_QUERY, &mut token))?;
        let token = OwnedHandle::from_raw_handle(token);
        let start = buffer.as_mut_ptr().cast();
        let size = size_of_val(&buffer) as u32;
        check(GetTokenInformation(token.as_raw_handle(), TokenUser, start, size, &mut length))?;
        check(ConvertSidToStringSidW((*start.cast::<TOKEN_USER>()).User.Sid, &mut text))?;
        let sid = U16CStr::from_ptr_str(text).to_string_lossy();
        LocalFree(text.cast());
        Ok(sid)
    }
}
