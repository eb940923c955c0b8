//! One module for each system, all with the same functions.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
mod linux_dbus;
#[cfg(target_os = "linux")]
mod linux_files;
#[cfg(target_os = "linux")]
mod linux_input;
#[cfg(target_os = "linux")]
mod linux_names;
#[cfg(target_os = "linux")]
mod linux_spaces;
#[cfg(target_os = "linux")]
mod linux_stdin;
#[cfg(target_os = "linux")]
mod linux_tls;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(target_os = "macos")]
mod macos_holders;
#[cfg(target_os = "macos")]
mod macos_mission_control;
#[cfg(target_os = "macos")]
mod macos_spaces;
#[cfg(not(target_os = "linux"))]
mod portable;
#[cfg(not(target_os = "linux"))]
mod portable_stdin;
#[cfg(any(target_os = "macos", test))]
mod spaces_bar;
#[cfg(unix)]
mod unix;
#[cfg(unix)]
mod unix_exits;
#[cfg(unix)]
mod unix_guard;
#[cfg(unix)]
mod unix_terminal;
#[cfg(windows)]
mod windows;

#[cfg(target_os = "linux")]
pub(crate) use linux::*;
#[cfg(target_os = "linux")]
pub(crate) use linux_dbus::*;
#[cfg(target_os = "linux")]
pub(crate) use linux_files::*;
#[cfg(target_os = "linux")]
pub(crate) use linux_input::*;
#[cfg(target_os = "linux")]
pub(crate) use linux_names::*;
#[cfg(target_os = "linux")]
pub(crate) use linux_spaces::*;
#[cfg(target_os = "linux")]
pub(crate) use linux_stdin::*;
#[cfg(target_os = "linux")]
pub(crate) use linux_tls::*;
#[cfg(target_os = "macos")]
pub(crate) use macos::*;
#[cfg(target_os = "macos")]
pub(crate) use macos_holders::{holders, pids};
#[cfg(target_os = "macos")]
pub(crate) use macos_spaces::*;
#[cfg(windows)]
pub(crate) use portable::launches;
#[cfg(not(target_os = "linux"))]
pub(crate) use portable::{
    DbusNotifier, InputWatcher, Meter, avoid_name_service_libraries, http_agent, locale, reads,
    terminal_size, tls,
};
#[cfg(not(target_os = "linux"))]
pub(crate) use portable_stdin::*;
#[cfg(unix)]
pub(crate) use unix::*;
#[cfg(unix)]
pub(crate) use unix_exits::on_exit;
#[cfg(unix)]
pub(crate) use unix_guard::*;
#[cfg(unix)]
pub(crate) use unix_terminal::*;
#[cfg(windows)]
pub(crate) use windows::*;
