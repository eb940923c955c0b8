//! Recordings of the real agents, replayed on a simulated clock and process table.
//!
//! Each `expected.txt` has a table for each recording: what the person did, then the states that they
//! should have been shown, in order. `+` marks an alert. The tables are written from the recordings,
//! never from this code's output.

mod claude;
mod hearer;
mod others;
mod watcher;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use bellboard_core::Session;
use serde::Serialize;

fn testdata() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata")
}

fn tables(text: &str) -> BTreeMap<&str, String> {
    let rows = |table: &str| {
        Vec::from_iter(table.lines().filter(|it| !it.is_empty() && !it.starts_with('#'))).join("\n")
    };
    let tables = text.split("== ").skip(1).map(|table| table.split_once('\n').unwrap());
    tables.map(|(name, table)| (name, rows(table))).collect()
}

#[track_caller]
fn assert_tables(expected: BTreeMap<&str, String>, table: impl Fn(&str) -> String) {
    let tables = expected.into_iter().map(|(name, expected)| (name, expected, table(name)));
    let wrong = tables.filter(|(_, expected, actual)| expected != actual);
    let report: String = wrong
        .map(|(name, expected, actual)| format!("== {name}\n{expected}\n-- but got\n{actual}\n"))
        .collect();
    assert!(report.is_empty(), "{report}");
}

fn word(value: impl Serialize) -> String {
    serde_json::to_value(value).unwrap().as_str().unwrap().to_owned()
}

fn state(session: &Session) -> String {
    let reason = session.reason.map(|reason| format!("/{}", word(reason))).unwrap_or_default();
    let subject = session.waits_for.as_ref().map(|it| format!(" ({it})")).unwrap_or_default();
    format!("{}{reason}{subject}", word(session.state))
}
