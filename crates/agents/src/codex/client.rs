//! A connection to the shared server that is made for one thing that the user has asked for.

use std::collections::BTreeMap;
use std::io;
use std::time::{Duration, Instant};

use bellboard_core::text::one_line;
use bellboard_os::websocket::Connection;
use serde_json::{Value, json};

use super::observe::DEEPEST_SUBAGENT;
use super::{location, server};
use crate::Address;

const DEADLINE: Duration = Duration::from_secs(3);

pub(super) struct Client {
    connection: Connection,
    /// The requests and notifications that the server has sent by itself.
    pub received: Vec<Value>,
}

impl Client {
    pub fn connect(address: &Address) -> io::Result<Client> {
        let connection = Connection::open(&location::socket(&address.account), DEADLINE)?;
        let mut client = Client { connection, received: Vec::new() };
        // A thread's commands are reached only by the experimental methods.
        let capabilities = json!({"experimentalApi": true});
        let hello = json!({"clientInfo": server::client_info(), "capabilities": capabilities});
        client.call("initialize", hello)?;
        client.send(&json!({"method": "initialized"}))?;
        Ok(client)
    }

    pub fn send(&mut self, message: &Value) -> io::Result<()> {
        self.connection.send(message.to_string())
    }

    pub fn call(&mut self, method: &str, params: Value) -> io::Result<Value> {
        self.connection.send(server::request(method, method, params))?;
        let deadline = Instant::now() + DEADLINE;
        loop {
            let Some(mut response) = self.receive(deadline)? else { continue };
            if response["id"] != method {
                continue;
            }
            return match response["error"]["message"].as_str() {
                Some(cause) => Err(io::Error::other(one_line(cause, 200))),
                None => Ok(response["result"].take()),
            };
        }
    }

    /// Waits until the server has sent such a message by itself.
    pub fn await_message(&mut self, is_awaited: impl Fn(&Value) -> bool) -> io::Result<()> {
        let deadline = Instant::now() + DEADLINE;
        while !self.received.iter().any(&is_awaited) {
            self.receive(deadline)?;
        }
        Ok(())
    }

    /// Returns the next message if it is a response, and keeps any other.
    fn receive(&mut self, deadline: Instant) -> io::Result<Option<Value>> {
        if Instant::now() >= deadline {
            return Err(io::ErrorKind::TimedOut.into());
        }
        let message: Value = self.connection.receive()?.parse().unwrap_or_default();
        if message.get("method").is_none() {
            return Ok(Some(message));
        }
        self.received.push(message);
        Ok(None)
    }

    /// A thread, and then its subagents.
    pub fn family(&mut self, root: &str) -> io::Result<Vec<String>> {
        let loaded = self.call("thread/loaded/list", json!({}))?;
        let mut parents = BTreeMap::new();
        for id in loaded["data"].as_array().into_iter().flatten().filter_map(Value::as_str) {
            // An error means that the thread has gone since it was listed.
            let read = match self.call("thread/read", json!({"threadId": id})) {
                Err(error) if error.kind() == io::ErrorKind::TimedOut => return Err(error),
                read => read.unwrap_or_default(),
            };
            if let Some(parent) = read["thread"]["parentThreadId"].as_str() {
                parents.insert(id.to_owned(), parent.to_owned());
            }
        }
        let descends = |id: &&String| {
            let ancestors = std::iter::successors(parents.get(*id), |it| parents.get(*it));
            ancestors.take(DEEPEST_SUBAGENT).any(|ancestor| ancestor == root)
        };
        let subagents = parents.keys().filter(descends).cloned();
        Ok([root.to_owned()].into_iter().chain(subagents).collect())
    }
}
