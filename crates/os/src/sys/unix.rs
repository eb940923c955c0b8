//! What Linux and macOS share.

use std::fs::{self, DirBuilder, Metadata};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt};
pub(crate) use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitCode};

use interprocess::local_socket::{GenericFilePath, Listener, ListenerOptions, Stream, prelude::*};
use rustix::io::Errno;
use rustix::process::{Resource, Rlimit, geteuid, getrlimit, setrlimit};

use crate::short_hash;

pub(crate) const SOCKET_IS_A_FILE: bool = true;
pub(crate) const REFUSALS_TO_RUN: [i32; 1] = [libc::ENOEXEC];
/// `sun_path` holds 104 bytes on macOS and 108 on Linux.
const LONGEST_SOCKET_PATH: usize = 100;

/// Returns false if that cannot be told of this stdout.
pub(crate) fn await_closed_stdout() -> bool {
    use rustix::event::{PollFd, PollFlags, poll};
    let stdout = io::stdout();
    let mut watched = [PollFd::new(&stdout, PollFlags::HUP)];
    while poll(&mut watched, None) == Err(Errno::INTR) {}
    watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
}

pub(crate) fn file_identity(metadata: &Metadata) -> u64 {
    metadata.ino()
}

/// Opening a pipe then does not wait for its other end, and a terminal does not become this process's.
pub(crate) fn never_block(options: &mut fs::OpenOptions) -> &mut fs::OpenOptions {
    options.custom_flags(libc::O_NONBLOCK | libc::O_NOCTTY)
}

/// Asks whether a signal could be sent, which needs no file descriptor.
fn test_signal(pid: u32) -> rustix::io::Result<()> {
    let pid = i32::try_from(pid).ok().and_then(rustix::process::Pid::from_raw);
    rustix::process::test_kill_process(pid.ok_or(Errno::SRCH)?)
}

pub(crate) fn may_exist(pid: u32) -> bool {
    test_signal(pid) != Err(Errno::SRCH)
}

/// False if there is no such process, or it is another user's.
pub(crate) fn may_be_own(pid: u32) -> bool {
    !matches!(test_signal(pid), Err(Errno::SRCH | Errno::PERM))
}

pub(crate) fn create_private_folder(path: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(path)
}

/// Puts a rename on the disk. Not every file system can.
pub(crate) fn sync_folder(path: &Path) {
    let _ = fs::File::open(path).and_then(|folder| folder.sync_all());
}

pub(crate) fn socket_address(run: &Path) -> PathBuf {
    let beside_lock = run.join("engine.sock");
    if beside_lock.as_os_str().len() <= LONGEST_SOCKET_PATH {
        return beside_lock;
    }
    // Not `TMPDIR`: it differs between the clients of one user, and can be deep too.
    let hash = short_hash(run.as_os_str().as_bytes());
    format!("/tmp/bellboard-{}-{hash}/engine.sock", geteuid().as_raw()).into()
}

/// Anyone can make a folder in `/tmp`, so a socket is trusted only in one of the user's own.
fn check_socket_folder(address: &Path) -> io::Result<()> {
    let folder = address.parent().ok_or(io::ErrorKind::InvalidInput)?;
    let metadata = fs::symlink_metadata(folder)?;
    if metadata.is_dir() && metadata.uid() == geteuid().as_raw() {
        return Ok(());
    }
    let message = format!("{} is not a folder of this user's", folder.display());
    Err(io::Error::new(io::ErrorKind::PermissionDenied, message))
}

pub(crate) fn connect(address: &Path) -> io::Result<Stream> {
    check_socket_folder(address)?;
    Stream::connect(address.to_fs_name::<GenericFilePath>()?)
}

#[cfg(not(target_os = "macos"))]
pub(crate) fn peer(stream: &Stream) -> Option<u32> {
    stream.peer_creds().ok()?.pid()?.try_into().ok()
}

/// The credentials of a peer have no pid here.
#[cfg(target_os = "macos")]
pub(crate) fn peer(stream: &Stream) -> Option<u32> {
    use std::os::fd::{AsFd, AsRawFd};

    let Stream::UdSocket(socket) = stream;
    let mut pid: libc::pid_t = 0;
    let mut size = size_of::<libc::pid_t>() as libc::socklen_t;
    // SAFETY: the socket is open, and the buffer has the size that is passed.
    let status = unsafe {
        libc::getsockopt(
            socket.as_fd().as_raw_fd(),
            libc::SOL_LOCAL,
            libc::LOCAL_PEERPID,
            (&raw mut pid).cast(),
            &raw mut size,
        )
    };
    if status == 0 { pid.try_into().ok() } else { None }
}

/// Another program's socket. A link to it may be too long for an address.
pub(crate) fn connect_unix(path: &Path) -> io::Result<UnixStream> {
    let address = fs::canonicalize(path)?;
    check_socket_folder(&address)?;
    UnixStream::connect(address)
}

pub(crate) fn listen(address: &Path, options: ListenerOptions) -> io::Result<Listener> {
    let folder = address.parent().ok_or(io::ErrorKind::InvalidInput)?;
    create_private_folder(folder)?;
    check_socket_folder(address)?;
    fs::set_permissions(folder, fs::Permissions::from_mode(0o700))?;
    // The caller has the lease, so a socket that is there belongs to an engine that was killed.
    let _ = fs::remove_file(address);
    options.create_sync()
}

pub(crate) fn spawn_detached(command: &mut Command) -> io::Result<Child> {
    let descriptors = fs::read_dir("/dev/fd").into_iter().flatten().flatten();
    let numbers = descriptors.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let inherited: Vec<i32> = numbers.filter(|number| *number > 2).collect();
    let detach = move || {
        rustix::process::setsid()?;
        for &descriptor in &inherited {
            // SAFETY: setting a flag touches no memory, and a closed descriptor only gives an error.
            unsafe { libc::fcntl(descriptor, libc::F_SETFD, libc::FD_CLOEXEC) };
        }
        // A second fork takes it out of the caller's process tree, which editors kill as a whole.
        // SAFETY: this process has one thread, and the parent does nothing but exit.
        unsafe {
            match libc::fork() {
                -1 => Err(io::Error::last_os_error()),
                0 => Ok(()),
                _ => libc::_exit(0),
            }
        }
    };
    // SAFETY: `detach` allocates nothing, and makes only async-signal-safe calls.
    unsafe { command.pre_exec(detach) }.current_dir("/").spawn()
}

/// `pre_exec` makes the standard library fork, which can crash a macOS process that has used the network.
/// The engine has no terminal to leave, so its children do without.
pub(crate) fn leave_terminal(command: &mut Command) {
    let own_terminal = never_block(fs::File::options().read(true)).open("/dev/tty");
    if own_terminal.is_err_and(|error| error.raw_os_error() == Some(libc::ENXIO)) {
        command.process_group(0);
        return;
    }
    let own_group = rustix::process::getpgrp();
    let leave = move || {
        // The leader of a group cannot start a session, so it goes back to its parent's group first.
        let _ = rustix::process::setpgid(None, Some(own_group));
        rustix::process::setsid()?;
        Ok(())
    };
    // SAFETY: both calls are async-signal-safe, and nothing is allocated.
    unsafe { command.pre_exec(leave) };
}

pub(crate) fn hand_over(command: &mut Command) -> io::Result<ExitCode> {
    Err(command.exec())
}

pub(crate) fn system_shell(line: &str) -> Command {
    crate::filter::shell(line.as_ref())
}

/// Does nothing if this child of ours leads no group.
pub(crate) fn kill_group(leader: u32) {
    if let Some(leader) = i32::try_from(leader).ok().and_then(rustix::process::Pid::from_raw) {
        let _ = rustix::process::kill_process_group(leader, rustix::process::Signal::KILL);
    }
}

pub(crate) fn suspend() {
    let _ = rustix::process::kill_current_process_group(rustix::process::Signal::TSTP);
}

pub(crate) fn raise_open_file_limit() {
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let wanted = maximum.unwrap_or(u64::MAX).min(8192);
    if current.is_some_and(|current| current < wanted) {
        let _ = setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), maximum });
    }
}

pub(crate) fn has_other_names(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| metadata.nlink() > 1)
}

/// Only root can, and only root needs to.
pub(crate) fn copy_owner(from: &Metadata, to: &fs::File) {
    let _ = std::os::unix::fs::fchown(to, Some(from.uid()), Some(from.gid()));
}

pub(crate) fn kill(pid: u32) {
    if let Some(pid) = i32::try_from(pid).ok().and_then(rustix::process::Pid::from_raw) {
        let _ = rustix::process::kill_process(pid, rustix::process::Signal::KILL);
    }
}

pub(crate) fn is_executable(metadata: &Metadata) -> bool {
    metadata.mode() & 0o100 != 0
}

pub(crate) fn create_private_file(path: &Path) -> io::Result<fs::File> {
    fs::File::options().write(true).create_new(true).mode(0o600).open(path)
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    const IS_WITHOUT_TERMINAL: &str = "BELLBOARD_TEST_WITHOUT_TERMINAL";

    /// Only the code that runs after a fork starts a session, so a child that has none was not forked.
    #[test]
    fn a_process_with_no_terminal_starts_its_children_without_a_fork() {
        if std::env::var_os(IS_WITHOUT_TERMINAL).is_none() {
            let mut again = Command::new("/usr/bin/setsid");
            again.arg("--wait").arg(std::env::current_exe().unwrap()).arg("without_a_fork");
            let output = again.env_clear().env(IS_WITHOUT_TERMINAL, "1").output().unwrap();
            let printed = String::from_utf8_lossy(&output.stdout);
            assert!(printed.contains("1 passed"), "{printed}");
            return;
        }
        let mut cat = Command::new("/bin/cat");
        leave_terminal(cat.arg("/proc/self/stat").env_clear());
        let stat = String::from_utf8(cat.output().unwrap().stdout).unwrap();
        let fields = Vec::from_iter(stat.split(' '));
        let own_session = rustix::process::getsid(None).unwrap().as_raw_nonzero().to_string();
        let [pid, group, session, terminal] = [0, 4, 5, 6].map(|at| fields[at]);
        assert_eq!([group, session, terminal], [pid, &own_session, "0"]);
    }
}
