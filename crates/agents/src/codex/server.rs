//! Listens to the shared server, which alone tells when a thread waits for an approval.
//!
//! The same socket starts turns and answers approvals. So this connection sends only the handshake,
//! `thread/loaded/list` and `thread/read`, and none of the server's requests is ever answered.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bellboard_core::{Effort, Reason, tr};
use bellboard_os::process::{ProcessId, Processes};
use bellboard_os::websocket::{MessageHandler, WebSocketHandle};
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use super::location;
use crate::Wake;
use crate::transcript::label;

/// The server puts the name of any other client in the requests of all its threads. This is the one
/// that it keeps for clients that start no work.
const CLIENT_NAME: &str = "codex_app_server_daemon";
/// The server subscribes every client to each new subagent. These would then come for every word.
const UNWANTED: [&str; 5] = [
    "item/agentMessage/delta",
    "item/plan/delta",
    "item/reasoning/summaryTextDelta",
    "item/reasoning/textDelta",
    "item/commandExecution/outputDelta",
];
/// How long the first reading waits for the list, which takes a few milliseconds. Without it, an
/// approval that was open all along would pass for a new one.
const FIRST_WAIT: Duration = Duration::from_millis(500);
const TIMEOUT: SignedDuration = SignedDuration::from_secs(10);
const FIRST_RETRY: SignedDuration = SignedDuration::from_millis(250);
const LONGEST_RETRY: SignedDuration = SignedDuration::from_secs(60);
const HELLO: &str = "initialize";
const LIST: &str = "thread/loaded/list";
const READ: &str = "thread/read";

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Status {
    Idle,
    Running,
    Waiting(Reason),
    /// It has the usual form, but a word that is not known here.
    Unknown,
}

/// What the server has said of a thread.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct ReportedThread {
    /// None if it is of no known form.
    pub status: Option<Status>,
    /// The server's own words for a status that is not known here.
    pub unknown_status: Option<String>,
    /// None for one from before the connection.
    pub since: Option<Timestamp>,
    pub cwd: Option<String>,
    pub model: Option<String>,
    pub effort: Option<Effort>,
    pub name: Option<String>,
    pub parent: Option<String>,
    pub is_ephemeral: bool,
}

#[derive(Default)]
struct Received {
    threads: BTreeMap<String, ReportedThread>,
    /// Every thread that was loaded at the start has been read.
    is_whole: bool,
    is_subscribed: bool,
    failure: Option<String>,
}

#[derive(Default)]
struct Shared(Mutex<Received>, Condvar);

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Received> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) struct Server {
    pub process: ProcessId,
    /// Empty while the server tells nothing.
    pub threads: BTreeMap<String, ReportedThread>,
    pub error: Option<String>,
    connection: Option<(WebSocketHandle, Arc<Shared>)>,
    /// When to give up on a connection that is not whole, or to make the next.
    deadline: Option<Timestamp>,
    retry: SignedDuration,
    wake: Wake,
}

impl Server {
    pub fn new(process: ProcessId, wake: Wake) -> Server {
        let threads = BTreeMap::new();
        let retry = FIRST_RETRY;
        Server { process, threads, error: None, connection: None, deadline: None, retry, wake }
    }

    pub fn refresh(&mut self, home: &Path, processes: &dyn Processes, now: Timestamp) {
        let is_late = self.deadline.is_some_and(|at| at <= now || now + LONGEST_RETRY < at);
        if self.connection.is_none() && (is_late || self.deadline.is_none()) {
            let wait = if self.deadline.is_none() { FIRST_WAIT } else { Duration::ZERO };
            self.connect_websocket(home, wait, processes, now);
            return self.refresh(home, processes, now);
        }
        let Some(shared) = self.connection.as_ref().map(|(_, shared)| shared.clone()) else {
            return;
        };
        let received = shared.lock();
        let silence = if is_late && !received.is_whole { Some(tr!("server-silent")) } else { None };
        if let Some(cause) = received.failure.clone().or(silence) {
            // One that has worked until now gets one more try before its word is dropped.
            if self.retry > FIRST_RETRY || !received.is_whole {
                self.threads.clear();
            }
            self.connection = None;
            self.error = Some(cause);
            self.deadline = Some(now + self.retry);
            self.retry = (self.retry * 2).min(LONGEST_RETRY);
        } else if received.is_whole {
            self.threads.clone_from(&received.threads);
            self.deadline = None;
            self.retry = FIRST_RETRY;
            let is_understood = self.threads.values().all(|reported| reported.status.is_some());
            self.error = if is_understood { None } else { Some(tr!("server-changed")) };
            // A subscriber keeps a subagent loaded, and only hanging up ends the subscription.
            if received.is_subscribed
                && self.threads.values().all(|it| it.status == Some(Status::Idle))
            {
                self.connect_websocket(home, Duration::ZERO, processes, now);
            }
        }
    }

    fn connect_websocket(
        &mut self,
        home: &Path,
        wait: Duration,
        processes: &dyn Processes,
        now: Timestamp,
    ) {
        let shared = Arc::<Shared>::default();
        let listener =
            Listener { shared: shared.clone(), unread: BTreeSet::new(), wake: self.wake.clone() };
        let line = processes.connect_websocket(&location::socket(home), Box::new(listener));
        let is_pending = |received: &mut Received| !received.is_whole && received.failure.is_none();
        drop(shared.1.wait_timeout_while(shared.lock(), wait, is_pending));
        self.connection = Some((line, shared));
        self.deadline = Some(now + TIMEOUT);
    }

    pub fn due(&self) -> Option<Timestamp> {
        self.deadline
    }
}

struct Listener {
    shared: Arc<Shared>,
    /// The threads of the first list that have not been read yet.
    unread: BTreeSet<String>,
    wake: Wake,
}

impl MessageHandler for Listener {
    fn opening(&mut self) -> String {
        let capabilities = json!({"optOutNotificationMethods": UNWANTED});
        request(HELLO, HELLO, json!({"clientInfo": client_info(), "capabilities": capabilities}))
    }

    fn receive(&mut self, message: &str) -> Vec<String> {
        let message: Value = message.parse().unwrap_or_default();
        let shared = self.shared.clone();
        let mut received = shared.lock();
        let replies = match (message["method"].as_str(), message["id"].as_str()) {
            (Some(method), _) if !method.starts_with("thread/") => {
                received.is_subscribed |= method.starts_with("turn/");
                return Vec::new();
            }
            (Some(method), _) => received.notice(method, &message),
            (None, Some(id)) => self.answer(&mut received, id, &message),
            (None, None) => return Vec::new(),
        };
        drop(received);
        self.announce();
        replies
    }

    fn end(&mut self, cause: String) {
        self.shared.lock().failure.get_or_insert(cause);
        self.announce();
    }
}

impl Listener {
    fn announce(&self) {
        self.shared.1.notify_all();
        (self.wake)();
    }

    fn answer(&mut self, received: &mut Received, id: &str, message: &Value) -> Vec<String> {
        let result = &message["result"];
        match (id, result["data"].as_array()) {
            (HELLO, _) if result.is_object() => {
                vec![json!({"method": "initialized"}).to_string(), request(LIST, LIST, json!({}))]
            }
            (LIST, Some(ids)) => {
                self.unread = ids.iter().filter_map(|id| Some(id.as_str()?.to_owned())).collect();
                received.is_whole = self.unread.is_empty();
                self.unread.iter().map(|id| read(id)).collect()
            }
            (HELLO | LIST, _) => {
                received.failure =
                    label(message["error"]["message"].as_str()).or(Some(tr!("server-changed")));
                Vec::new()
            }
            // An error means that the thread has gone since it was listed.
            (thread, _) => {
                received.describe(&result["thread"]);
                received.is_whole |= self.unread.remove(thread) && self.unread.is_empty();
                Vec::new()
            }
        }
    }
}

impl Received {
    fn notice(&mut self, method: &str, message: &Value) -> Vec<String> {
        let details = &message["params"];
        match (method, details["threadId"].as_str()) {
            ("thread/started", _) => self.describe(&details["thread"]),
            ("thread/closed", Some(id)) => drop(self.threads.remove(id)),
            ("thread/status/changed", Some(id)) if details["status"]["type"] == "notLoaded" => {
                self.threads.remove(id);
            }
            ("thread/status/changed", Some(id)) => {
                let is_new = !self.threads.contains_key(id);
                let reported = self.threads.entry(id.into()).or_default();
                let status = parse_status(&details["status"]);
                if reported.status != status {
                    let at = message["emittedAtMs"].as_i64();
                    reported.status = status;
                    reported.unknown_status = unknown_words(&details["status"]);
                    reported.since = at.and_then(|it| Timestamp::from_millisecond(it).ok());
                }
                // A thread that is resumed is not announced.
                if is_new {
                    return vec![read(id)];
                }
            }
            ("thread/name/updated", Some(id)) => {
                self.threads
                    .entry(id.into())
                    .and_modify(|it| it.name = label(details["threadName"].as_str()));
            }
            _ => {}
        }
        Vec::new()
    }

    fn describe(&mut self, thread: &Value) {
        let Some(id) = thread["id"].as_str() else { return };
        if thread["status"]["type"] == "notLoaded" {
            return;
        }
        let text = |field: &str| thread[field].as_str();
        // An answer can be older than a notice that came before it.
        let known = self.threads.get(id).map(|reported| (reported.status, reported.since));
        let (status, since) = known.unwrap_or((parse_status(&thread["status"]), None));
        let reported = ReportedThread {
            status,
            unknown_status: unknown_words(&thread["status"]),
            since,
            cwd: text("cwd").map(String::from),
            model: label(text("model")),
            effort: text("reasoningEffort").and_then(Effort::parse),
            name: label(text("name")),
            parent: text("parentThreadId").map(String::from),
            is_ephemeral: thread["ephemeral"] == true,
        };
        self.threads.insert(id.into(), reported);
    }
}

fn unknown_words(status: &Value) -> Option<String> {
    if parse_status(status)? != Status::Unknown {
        return None;
    }
    let flags = status["activeFlags"].as_array().into_iter().flatten();
    let words = [&status["type"]].into_iter().chain(flags).filter_map(Value::as_str);
    label(Some(&Vec::from_iter(words).join(": ")))
}

fn parse_status(status: &Value) -> Option<Status> {
    match status["type"].as_str()? {
        "idle" | "systemError" => Some(Status::Idle),
        "active" => {
            let flags = status["activeFlags"].as_array()?;
            let has = |flag: &str| flags.iter().any(|it| it == flag);
            if has("waitingOnApproval") {
                Some(Status::Waiting(Reason::Permission))
            } else if has("waitingOnUserInput") {
                Some(Status::Waiting(Reason::Question))
            } else if flags.is_empty() {
                Some(Status::Running)
            } else {
                Some(Status::Unknown)
            }
        }
        _ => Some(Status::Unknown),
    }
}

pub(super) fn client_info() -> Value {
    json!({"name": CLIENT_NAME, "title": "Bellboard", "version": env!("CARGO_PKG_VERSION")})
}

fn read(thread: &str) -> String {
    request(thread, READ, json!({"threadId": thread}))
}

pub(super) fn request(id: &str, method: &str, params: Value) -> String {
    json!({"id": id, "method": method, "params": params}).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_status_or_a_flag_that_is_not_known_is_named() {
        for (status, words) in [
            (json!({"type": "active", "activeFlags": []}), None),
            (json!({"type": "active", "activeFlags": ["waitingOnApproval", "new"]}), None),
            (json!({"type": "active", "activeFlags": ["onHold"]}), Some("active: onHold")),
            (json!({"type": "paused"}), Some("paused")),
        ] {
            assert_eq!(unknown_words(&status).as_deref(), words, "{status}");
        }
    }

    #[test]
    fn fuzz_the_servers_messages() {
        let seeds = bellboard_fuzz::recorded_field("codex-0.177.3", "timeline", "message");
        let mut listener =
            Listener { shared: Arc::default(), unread: BTreeSet::new(), wake: Arc::new(|| ()) };
        bellboard_fuzz::text(&seeds, |text| {
            assert!(listener.receive(text).iter().all(|reply| reply.parse::<Value>().is_ok()));
        });
    }
}
