//! What is waiting to be sent to one client. A slow client gets the newest value of each topic rather
//! than a queue of them, but every window command and every response. One that falls too far behind
//! is dropped, so that it connects again and starts afresh.

use std::any::Any;
use std::io;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bellboard_client::wire;
use bellboard_protocol::{Topic, WindowCommand};
use lsp_server::{ErrorCode, RequestId, Response};
use serde_json::Value;

const LARGEST_BACKLOG: usize = 1_000_000;
const MOST_COMMANDS: usize = 10_000;
/// With this many unanswered a client's requests are not read, so one that floods only slows itself.
const MOST_OPEN_REQUESTS: usize = 64;

#[derive(Default)]
pub(crate) struct Outbox {
    state: Mutex<State>,
    /// The writer waits for this.
    filled: Condvar,
    /// The reader and `drain` wait for this.
    emptied: Condvar,
}

#[derive(Default)]
struct State {
    unsent: Unsent,
    open_requests: usize,
    is_sending: bool,
    is_closed: bool,
}

/// In the order in which they are sent, so that a response comes after what its request has changed.
#[derive(Default)]
struct Unsent {
    commands: Vec<WindowCommand>,
    topics: Vec<Box<dyn AnyTopicValue>>,
    responses: Vec<Response>,
}

struct TopicValue<T: Topic>(T::Value);

trait AnyTopicValue: Any + Send {
    fn to_bytes(&self) -> io::Result<Vec<u8>>;
}

impl<T: Topic> AnyTopicValue for TopicValue<T> {
    fn to_bytes(&self) -> io::Result<Vec<u8>> {
        wire::notification(T::NAME, &self.0)
    }
}

impl Unsent {
    fn is_empty(&self) -> bool {
        self.commands.is_empty() && self.topics.is_empty() && self.responses.is_empty()
    }

    fn take_topic<T: Topic>(&mut self) -> Option<T::Value> {
        let at = self.topics.iter().position(|it| (&**it as &dyn Any).is::<TopicValue<T>>())?;
        let value: Box<dyn Any> = self.topics.remove(at);
        Some(value.downcast::<TopicValue<T>>().ok()?.0)
    }

    fn into_bytes(self) -> Vec<u8> {
        let commands = self.commands.iter().map(|it| wire::notification(WindowCommand::METHOD, it));
        let topics = self.topics.iter().map(|it| it.to_bytes());
        let responses = self.responses.into_iter().map(wire::response);
        let mut bytes = Vec::new();
        for message in commands.chain(topics).chain(responses) {
            match message {
                Ok(message) => bytes.extend(message),
                Err(error) => tracing::warn!("a message is not sent: {error}"),
            }
        }
        bytes
    }
}

impl Outbox {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `add` returns false if the client is too far behind.
    fn fill(&self, add: impl FnOnce(&mut Unsent) -> bool) {
        let mut state = self.lock();
        if state.is_closed {
            return;
        }
        let has_room = add(&mut state.unsent);
        drop(state);
        if has_room {
            self.filled.notify_one();
        } else {
            tracing::warn!("a client that has stopped reading is dropped");
            self.close();
        }
    }

    pub fn publish<T: Topic>(&self, newer: T::Value) {
        self.fill(|unsent| {
            let value = match unsent.take_topic::<T>() {
                Some(mut value) => {
                    T::merge(&mut value, newer);
                    value
                }
                None => newer,
            };
            let has_room = T::backlog(&value) <= LARGEST_BACKLOG;
            unsent.topics.push(Box::new(TopicValue::<T>(value)));
            has_room
        });
    }

    pub fn send(&self, command: WindowCommand) {
        self.fill(|unsent| {
            if matches!(command, WindowCommand::RedrawBadges | WindowCommand::KeepToast { .. }) {
                let kind = std::mem::discriminant(&command);
                unsent.commands.retain(|older| std::mem::discriminant(older) != kind);
            }
            unsent.commands.push(command);
            unsent.commands.len() <= MOST_COMMANDS
        });
    }

    /// Waits until there is room for another request. Returns false if the client has been dropped.
    pub fn admit_request(&self) -> bool {
        let is_full = |it: &mut State| it.open_requests >= MOST_OPEN_REQUESTS && !it.is_closed;
        let waited = self.emptied.wait_while(self.lock(), is_full);
        let mut state = waited.unwrap_or_else(PoisonError::into_inner);
        state.open_requests += 1;
        !state.is_closed
    }

    /// Ends a request that has been admitted.
    pub fn respond(&self, id: Option<RequestId>, result: Result<Value, String>) {
        let Some(id) = id else {
            self.lock().open_requests -= 1;
            self.emptied.notify_all();
            return;
        };
        let response = match result {
            Ok(value) => Response { id, response_result: Ok(value) },
            Err(message) => Response::new_err(id, ErrorCode::RequestFailed as i32, message),
        };
        self.fill(|unsent| {
            unsent.responses.push(response);
            true
        });
    }

    pub fn close(&self) {
        let mut state = self.lock();
        state.is_closed = true;
        state.unsent = Unsent::default();
        self.filled.notify_all();
        self.emptied.notify_all();
    }

    /// Waits for more to send, once the last has been sent. None when it is closed.
    pub fn next_bytes(&self) -> Option<Vec<u8>> {
        let mut state = self.lock();
        state.is_sending = false;
        self.emptied.notify_all();
        let waited = self.filled.wait_while(state, |it| it.unsent.is_empty() && !it.is_closed);
        let mut state = waited.unwrap_or_else(PoisonError::into_inner);
        if state.is_closed {
            return None;
        }
        let unsent = std::mem::take(&mut state.unsent);
        state.is_sending = true;
        state.open_requests -= unsent.responses.len();
        drop(state);
        Some(unsent.into_bytes())
    }

    /// Waits a little for everything to be sent.
    pub fn drain(&self, longest: Duration) {
        let is_busy = |it: &mut State| !it.is_closed && (it.is_sending || !it.unsent.is_empty());
        drop(self.emptied.wait_timeout_while(self.lock(), longest, is_busy));
    }

    /// For a client in this process, as are the next two.
    pub fn take_response(&self) -> Option<Response> {
        let mut state = self.lock();
        let response = state.unsent.responses.pop()?;
        state.open_requests -= 1;
        Some(response)
    }

    pub fn take_topic<T: Topic>(&self) -> Option<T::Value> {
        self.lock().unsent.take_topic::<T>()
    }

    pub fn take_commands(&self) -> Vec<WindowCommand> {
        std::mem::take(&mut self.lock().unsent.commands)
    }
}

#[cfg(test)]
mod tests {
    use bellboard_core::{Alert, AlertKind};
    use bellboard_protocol::sessions::{RowId, SessionsTopic, SessionsUpdate};

    use super::*;

    fn warning(number: usize) -> WindowCommand {
        WindowCommand::Warn { message: number.to_string() }
    }

    #[test]
    fn a_slow_client_gets_every_changed_row_and_every_alert_in_one_update() {
        let outbox = Outbox::default();
        for id in ["a", "b", "a"] {
            let alert =
                Alert { session: id.into(), kind: AlertKind::Finished, worked_seconds: None };
            outbox.publish::<SessionsTopic>(SessionsUpdate {
                rows: [(RowId(id.into()), None)].into(),
                alerts: vec![alert],
                ..SessionsUpdate::default()
            });
        }
        let update = outbox.take_topic::<SessionsTopic>().unwrap();
        assert_eq!((update.rows.len(), update.alerts.len()), (2, 3));
        assert!(outbox.lock().unsent.is_empty());
    }

    #[test]
    fn a_client_gets_every_window_command_or_is_dropped() {
        let outbox = Outbox::default();
        for number in 0..MOST_COMMANDS {
            outbox.send(warning(number));
        }
        assert_eq!(outbox.lock().unsent.commands.len(), MOST_COMMANDS);
        assert!(outbox.admit_request());
        outbox.send(warning(MOST_COMMANDS));
        assert!(!outbox.admit_request());
    }
}
