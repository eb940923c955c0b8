//! A client that reads of each update only what the soak checks, so that twenty fit beside the engine.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::{Arc, Mutex, MutexGuard};

use anyhow::{Context, Result};
use bellboard_sandbox::{Running, Sandbox, until_true};
use serde::Deserialize;
use serde_json::json;

/// How many of each kind a session has raised.
pub type Alerts = HashMap<(String, String), u32>;

pub struct Listener {
    pub process: Running,
    heard: Arc<Mutex<Heard>>,
}

#[derive(Default)]
pub struct Heard {
    pub updates: u64,
    pub states: HashMap<String, String>,
    pub alerts: Alerts,
}

#[derive(Deserialize)]
struct Message {
    params: Option<Update>,
}

#[derive(Deserialize)]
struct Update {
    rows: HashMap<String, Option<Row>>,
    alerts: Vec<Alert>,
}

#[derive(Deserialize)]
struct Row {
    session: Session,
}

#[derive(Deserialize)]
struct Session {
    id: String,
    state: String,
}

#[derive(Deserialize)]
struct Alert {
    session: String,
    kind: String,
}

impl Listener {
    /// Returns once the first update has come.
    pub fn start(sandbox: &Sandbox) -> Result<Listener> {
        let mut command = sandbox.command(&["connect"]);
        let mut process = Running(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?);
        for (method, params) in [
            ("hello", json!({"version": "0.0.0", "capabilities": []})),
            ("subscribe/sessions", json!({"resumed": false, "with_long_texts": false})),
        ] {
            let body = json!({"id": 1, "method": method, "params": params}).to_string();
            let input = process.0.stdin.as_mut().context("no stdin")?;
            write!(input, "Content-Length: {}\r\n\r\n{body}", body.len())?;
        }
        let output =
            BufReader::with_capacity(1 << 16, process.0.stdout.take().context("no stdout")?);
        let listener = Listener { process, heard: Arc::default() };
        let heard = listener.heard.clone();
        std::thread::spawn(move || listen(output, &heard));
        until_true("an update", || listener.heard().updates > 0);
        Ok(listener)
    }

    pub fn heard(&self) -> MutexGuard<'_, Heard> {
        self.heard.lock().unwrap()
    }
}

fn listen(mut output: impl BufRead, heard: &Mutex<Heard>) -> Option<()> {
    let mut body = Vec::new();
    loop {
        let mut header = String::new();
        output.read_line(&mut header).and_then(|_| output.read_line(&mut header)).ok()?;
        body.resize(header.trim().strip_prefix("Content-Length: ")?.parse().ok()?, 0);
        output.read_exact(&mut body).ok()?;
        let Ok(Message { params: Some(update) }) = serde_json::from_slice(&body) else {
            continue;
        };
        let mut heard = heard.lock().ok()?;
        heard.updates += 1;
        for Row { session } in update.rows.into_values().flatten() {
            heard.states.insert(session.id, session.state);
        }
        for Alert { session, kind } in update.alerts {
            *heard.alerts.entry((session, kind)).or_default() += 1;
        }
    }
}
