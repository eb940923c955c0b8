//! Clients that stay connected.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{ChildStdin, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;

use jiff::Timestamp;
use lsp_server::{Message, Notification, Request, RequestId};
use serde_json::{Value, json};

use crate::{Agent, Running, Sandbox, TIMEOUT, Terminal};

/// The error of a call whose engine has ended.
pub const GONE: &str = "the connection has closed";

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
    requests: i32,
    messages: Receiver<Message>,
    notifications: VecDeque<Notification>,
    /// What it reports as its extension host; at first, its own process.
    pub host: u32,
    /// The folder that it has open.
    pub folder: Option<String>,
    pub is_focused: bool,
    pub is_remote: bool,
    pub link: Option<&'static str>,
    /// Its editor's.
    pub language: Option<&'static str>,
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

    /// One that has a folder of the home open, and no focus.
    pub fn window_on(&self, folder: &str) -> Window {
        let path = self.home().join(folder);
        let mut window = self.window();
        std::fs::create_dir_all(&path).unwrap();
        window.folder = path.to_str().map(String::from);
        window.is_focused = false;
        window.report(&[]);
        window.hold(&path, &[&path], true);
        window
    }

    pub fn window(&self) -> Window {
        let mut command = self.command(&["connect"]);
        let mut process =
            Running(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
        let input = process.0.stdin.take().unwrap();
        let mut output = BufReader::new(process.0.stdout.take().unwrap());
        let (sender, messages) = mpsc::channel();
        thread::spawn(move || {
            std::iter::from_fn(|| Message::read(&mut output).ok()?)
                .try_for_each(|it| sender.send(it).ok())
        });
        let mut window = Window {
            host: process.0.id(),
            process,
            input,
            requests: 0,
            messages,
            notifications: VecDeque::new(),
            folder: None,
            is_focused: true,
            is_remote: false,
            link: None,
            language: None,
        };
        window.call("hello", json!({"version": "0.0.0", "capabilities": []})).unwrap();
        window
    }
}

impl Watch {
    /// Reads on until the latest snapshot passes the test.
    #[track_caller]
    pub fn until(&mut self, test: impl Fn(&Value) -> bool) -> &Value {
        while !test(&self.snapshot) {
            let Ok(next) = self.lines.recv_timeout(TIMEOUT) else {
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
    /// The result, or the error's message.
    pub fn call(&mut self, method: &str, params: Value) -> Result<Value, String> {
        let id = self.send(method, params);
        loop {
            let message = match self.messages.recv_timeout(TIMEOUT) {
                Err(RecvTimeoutError::Disconnected) => return Err(GONE.into()),
                other => other.unwrap(),
            };
            match message {
                Message::Response(it) if it.id == id => {
                    return it.response_result.map_err(|error| error.message);
                }
                Message::Notification(notification) => self.notifications.push_back(notification),
                Message::Response(_) | Message::Request(_) => {}
            }
        }
    }

    pub fn act(&mut self, agent: &Agent, action: &str) -> Result<Value, String> {
        self.call("act", json!({"session": agent.key(), "action": action}))
    }

    /// From now on it is sent the sessions, as the extension is.
    pub fn follow_sessions(&mut self) {
        let params = json!({"resumed": false, "with_long_texts": false});
        self.call("subscribe/sessions", params).unwrap();
    }

    /// Says that it has opened a project of these folders just now.
    pub fn hold(&mut self, path: &Path, folders: &[&Path], is_trusted: bool) {
        let name = path.file_stem().unwrap().to_str();
        let at = Timestamp::now();
        let opening = json!({"path": path, "name": name, "folders": folders, "at": at, "is_trusted": is_trusted});
        self.call("projects/setOpen", json!({"opening": opening})).unwrap();
    }

    pub fn show_projects(&mut self) {
        self.call("subscribe/projects", Value::Null).unwrap();
    }

    pub fn show_sessions_git(&mut self) {
        self.call("projects/showSessionsGit", json!({"is_shown": true})).unwrap();
    }

    /// Makes a request, and does not wait for its answer. Returns its id.
    pub fn send(&mut self, method: &str, params: Value) -> RequestId {
        self.requests += 1;
        let id = RequestId::from(self.requests);
        let request = Request { id: id.clone(), method: method.into(), params };
        // The answer tells of a connection that has closed.
        let _ = Message::from(request).write(&mut self.input);
        id
    }

    /// The parameters of the next notification of this method.
    pub fn notification(&mut self, method: &str) -> Value {
        loop {
            let next = self.notifications.pop_front().map(Message::Notification);
            match next.unwrap_or_else(|| self.messages.recv_timeout(TIMEOUT).unwrap()) {
                Message::Notification(notification) if notification.method == method => {
                    return notification.params;
                }
                _ => {}
            }
        }
    }

    pub fn next_command(&mut self) -> Value {
        self.notification("windowCommand")
    }

    /// The next window command of this kind.
    pub fn command(&mut self, kind: &str) -> Value {
        std::iter::repeat_with(|| self.next_command()).find(|it| it["kind"] == kind).unwrap()
    }

    /// Whether one has come that has not been taken.
    pub fn has_command(&mut self, kind: &str) -> bool {
        self.call("snapshot", Value::Null).unwrap();
        self.notifications.iter().any(|notification| notification.params["kind"] == kind)
    }

    /// Reports terminals, each with the name of its tab.
    pub fn report(&mut self, terminals: &[(&Terminal, &str)]) {
        let terminals = terminals.iter().map(|(terminal, name)| {
            json!({"pid": terminal.pid, "tab": {"name": name, "named_by": "process", "in_editor": false}})
        });
        self.report_raw(terminals.collect());
    }

    pub fn report_raw(&mut self, terminals: Value) {
        let name = |folder: &str| folder.rsplit('/').next().map(String::from);
        let workspace = self.folder.as_deref().map(|it| json!({"name": name(it), "folders": [it]}));
        let window = json!({
            "pid": self.host,
            "editor": "Test Editor 1.0",
            "workspace": workspace,
            "focused": self.is_focused,
            "reach": {"is_idle": false, "is_remote": self.is_remote, "plays_bell": false, "language": self.language, "link": self.link},
            "shows_progress": true,
            "names_show_progress": true,
            "terminals": terminals,
        });
        self.call("window", window).unwrap();
    }
}
