//! Stand-ins for GitHub, `claude` and `ssh`, a home of version 0.1.0, and the requests that no command makes.

pub mod claude;
pub mod github;
pub mod protocol;
pub mod released_home;
pub mod ssh;

use bellboard_sandbox::{Sandbox, signal};
use serde_json::Value;

pub fn kill_engine(sandbox: &Sandbox) {
    signal(sandbox.engine_pid().unwrap(), "KILL");
}

/// The row that `status` has for a session, or null.
pub fn session_row(sandbox: &Sandbox, id: &str) -> Value {
    sandbox.sessions().into_iter().find(|row| row["id"] == id).unwrap_or_default()
}

/// The text of a file within the home. It is empty if there is no such file.
pub fn read(sandbox: &Sandbox, path: &str) -> String {
    std::fs::read_to_string(sandbox.home().join(path)).unwrap_or_default()
}

#[track_caller]
pub fn assert_says(text: impl ToString, part: &str) {
    let text = text.to_string();
    assert!(text.contains(part), "expected {part}\nin {text}");
}

/// What the engine has stored of the sessions that run, without white space.
#[cfg(target_os = "linux")]
pub fn running_records(sandbox: &Sandbox) -> String {
    let paths =
        bellboard_os::Paths::under(&sandbox.home().join("bellboard"), sandbox.home().into());
    std::fs::read_to_string(paths.run.join("roster.json"))
        .unwrap_or_default()
        .split_whitespace()
        .collect()
}
