//! The real binary, in a temporary home.

#[cfg(unix)]
mod actions;
#[cfg(target_os = "linux")]
mod agents;
#[cfg(target_os = "linux")]
mod alerts;
#[cfg(target_os = "linux")]
mod answers;
mod bad_input;
#[cfg(target_os = "linux")]
mod changes;
#[cfg(target_os = "linux")]
mod children;
#[cfg(target_os = "linux")]
mod claude_figures;
#[cfg(target_os = "linux")]
mod claude_states;
#[cfg(target_os = "linux")]
mod clock;
#[cfg(target_os = "linux")]
mod codex_limits;
#[cfg(target_os = "linux")]
mod commands;
#[cfg(unix)]
mod dashboard;
#[cfg(target_os = "linux")]
mod ended_finishes;
mod engine;
#[cfg(target_os = "linux")]
mod faults;
#[cfg(target_os = "linux")]
mod fixes;
#[cfg(unix)]
mod git;
#[cfg(unix)]
mod heat;
#[cfg(target_os = "linux")]
mod help;
#[cfg(unix)]
mod hook;
#[cfg(target_os = "linux")]
mod hosts;
mod inspect;
mod languages;
#[cfg(unix)]
mod marks;
#[cfg(unix)]
mod mute;
#[cfg(unix)]
mod names;
#[cfg(unix)]
mod projects;
#[cfg(target_os = "linux")]
mod pulls;
#[cfg(target_os = "linux")]
mod reading;
#[cfg(target_os = "linux")]
mod released_data;
#[cfg(unix)]
mod resume;
#[cfg(target_os = "linux")]
mod rig;
mod scripting;
mod search;
#[cfg(target_os = "linux")]
mod self_test;
#[cfg(unix)]
mod setup;
#[cfg(target_os = "linux")]
mod shortages;
#[cfg(target_os = "linux")]
mod snap;
#[cfg(target_os = "linux")]
mod sounds;
mod status;
#[cfg(unix)]
mod statusline;
#[cfg(unix)]
mod stored_files;
#[cfg(unix)]
mod tint;
mod tokens;
#[cfg(unix)]
mod uninstall;
mod usage;
#[cfg(unix)]
mod waiting;
#[cfg(windows)]
mod windows;
#[cfg(unix)]
mod worktrees;
#[cfg(target_os = "linux")]
mod wsl;

use bellboard_sandbox::Sandbox;
use serde_json::Value;

fn sandbox() -> Sandbox {
    Sandbox::new(env!("CARGO_BIN_EXE_bellboard"))
}

/// Every field of `expected`, at any depth, must be in `actual` with the same value.
#[track_caller]
fn assert_has(actual: &Value, expected: Value) {
    fn has(actual: &Value, expected: &Value) -> bool {
        match expected.as_object() {
            Some(fields) => {
                fields.iter().all(|(name, it)| actual.get(name).is_some_and(|found| has(found, it)))
            }
            None => actual == expected,
        }
    }
    assert!(has(actual, &expected), "expected {expected}\nin {actual}");
}

/// A file of `testdata`.
#[cfg(unix)]
fn case(path: &str) -> Vec<u8> {
    std::fs::read(
        std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata").join(path),
    )
    .unwrap()
}

fn bash(command: &str) -> Value {
    serde_json::json!({ "command": command })
}
