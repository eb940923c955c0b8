//! The program of `Bellboard.app`. It is apart from `bellboard`, which would start more slowly with
//! macOS's frameworks. `bellboard_os::desktop::notifier_app` has the other end, and the lines that the
//! two exchange.
//!
//! [`notifications`] decides what is shown when, and `macos` does that through the system's
//! notification centre.

#[cfg(target_os = "macos")]
#[allow(unsafe_code)]
mod macos;
#[cfg(any(target_os = "macos", test))]
mod notifications;

#[cfg(target_os = "macos")]
fn main() {
    macos::run();
}

#[cfg(not(target_os = "macos"))]
fn main() -> std::process::ExitCode {
    eprintln!("This program is for macOS.");
    std::process::ExitCode::FAILURE
}
