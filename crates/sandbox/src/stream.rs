//! Clients that stay connected.

use std::io::{BufRead, BufReader};
use std::process::{ChildStdin, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use lsp_server::{Message, Request};
use serde_json::{Value, json};

use crate::{PATIENCE, Running, Sandbox, Terminal};

/// `bellboard watch --json`.
pub struct Watch {
    _process: Running,
    lines: Receiver<Value>,
    /// The kinds of all alerts so far.
    pub alerts: Vec<String>,
    pub snapshot: Value,
}

/// `bellboard connect`, after the handshake.
pub struct Window {
    pub process: Running,
    input: ChildStdin,
    messages: Receiver<Message>,
}

impl Sandbox {
    /// Returns once the first snapshot has come.
    pub fn watch(&self) -> Watch {
        let mut process =
            Running(self.command(&["watch", "--json"]).stdout(Stdio::piped()).spawn().unwrap());
        let output = BufReader::new(process.0.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            output.lines().map_while(|it| it.ok()?.parse().ok()).try_for_each(|it| sender.send(it))
        });
        let mut watch =
            Watch { _process: process, lines, alerts: Vec::new(), snapshot: Value::Null };
        watch.until(|snapshot| snapshot["schema"] == 1);
        watch
    }

    pub fn window(&self) -> Window {
        let mut command = self.command(&["connect"]);
        let mut process =
            Running(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
        let (input, mut output) =
            (process.0.stdin.take().unwrap(), BufReader::new(process.0.stdout.take().unwrap()));
        let (sender, messages) = mpsc::channel();
        thread::spawn(move || {
            std::iter::from_fn(|| Message::read(&mut output).ok()?)
                .try_for_each(|it| sender.send(it).ok())
        });
        let mut window = Window { process, input, messages };
        window.call("hello", json!({"version": "0.0.0", "capabilities": []})).unwrap();
        window
    }
}

impl Watch {
    /// Reads on until the latest snapshot passes the test.
    #[track_caller]
    pub fn until(&mut self, test: impl Fn(&Value) -> bool) -> &Value {
        while !test(&self.snapshot) {
            let Ok(next) = self.lines.recv_timeout(PATIENCE) else {
                panic!("stuck at {}", self.snapshot)
            };
            let alerts = next["alerts"].as_array().unwrap().iter();
            self.alerts.extend(alerts.map(|alert| alert["kind"].as_str().unwrap().to_owned()));
            self.snapshot = next;
        }
        &self.snapshot
    }

    /// Reads on until the sessions have these states, in the snapshot's order.
    #[track_caller]
    pub fn states(&mut self, states: &[&str]) -> &Value {
        self.until(|it| {
            it["sessions"].as_array().unwrap().iter().map(|session| &session["state"]).eq(states)
        })
    }
}

impl Window {
    /// The result, or the error's message. Notices that come first are dropped.
    pub fn call(&mut self, method: &str, params: Value) -> Result<Value, String> {
        self.send(method, params);
        loop {
            if let Message::Response(response) = self.messages.recv_timeout(PATIENCE).unwrap() {
                return response.response_result.map_err(|error| error.message);
            }
        }
    }

    pub fn send(&mut self, method: &str, params: Value) {
        Message::from(Request { id: 1.into(), method: method.into(), params })
            .write(&mut self.input)
            .unwrap();
    }

    /// The parameters of the next notice of this method.
    pub fn notice(&mut self, method: &str) -> Value {
        loop {
            match self.messages.recv_timeout(PATIENCE).unwrap() {
                Message::Notification(notice) if notice.method == method => return notice.params,
                _ => {}
            }
        }
    }

    /// Reports terminals, each with the name of its tab.
    pub fn report(&mut self, terminals: &[(&Terminal, &str)]) {
        let terminals = terminals.iter().map(|(terminal, name)| {
            json!({"pid": terminal.pid, "tab": {"name": name, "named_by": "process", "in_editor": false}})
        });
        let window = json!({"focused": true, "shows_progress": true, "terminals": Vec::from_iter(terminals)});
        self.call("window", window).unwrap();
    }
}
