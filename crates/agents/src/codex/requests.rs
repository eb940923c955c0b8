//! Has the shared server do what the user has asked for, over a connection made for that alone. None
//! of it touches the text that the user has half typed, or a menu that is open.

use std::collections::BTreeMap;
use std::io;
use std::time::{Duration, Instant};

use bellboard_core::text::one_line;
use bellboard_os::websocket::Connection;
use serde_json::{Value, json};

use super::observe::DEEPEST_SUBAGENT;
use super::{location, server};
use crate::{Address, ServerReply, ServerRequest};

const DEADLINE: Duration = Duration::from_secs(3);

pub(super) fn send(address: &Address, request: &ServerRequest) -> io::Result<ServerReply> {
    let mut client = Client::connect(address)?;
    let mut reply = ServerReply::default();
    let id = &address.id;
    match request {
        ServerRequest::Compact => {
            client.call("thread/compact/start", json!({"threadId": id}))?;
        }
        ServerRequest::Rename(name) => {
            client.call("thread/name/set", json!({"threadId": id, "name": name}))?;
        }
        ServerRequest::Interrupt => {
            for thread in client.family(id)? {
                client.interrupt(&thread)?;
                reply.running_commands += client.count_commands(&thread).unwrap_or(0);
            }
        }
        ServerRequest::End => {
            let family = client.family(id)?;
            for thread in &family {
                client.interrupt(thread)?;
            }
            for thread in &family {
                client.end_commands(thread)?;
            }
        }
    }
    Ok(reply)
}

struct Client(Connection);

impl Client {
    fn connect(address: &Address) -> io::Result<Client> {
        let mut client = Client(Connection::open(&location::socket(&address.account), DEADLINE)?);
        // A thread's commands are reached only by the experimental methods.
        let capabilities = json!({"experimentalApi": true});
        let hello = json!({"clientInfo": server::client_info(), "capabilities": capabilities});
        client.call("initialize", hello)?;
        client.0.send(json!({"method": "initialized"}).to_string())?;
        Ok(client)
    }

    fn call(&mut self, method: &str, params: Value) -> io::Result<Value> {
        self.0.send(server::request(method, method, params))?;
        let deadline = Instant::now() + DEADLINE;
        while Instant::now() < deadline {
            let mut message: Value = self.0.receive()?.parse().unwrap_or_default();
            if message["id"] != method || message.get("method").is_some() {
                continue;
            }
            return match message["error"]["message"].as_str() {
                Some(cause) => Err(io::Error::other(one_line(cause, 200))),
                None => Ok(message["result"].take()),
            };
        }
        Err(io::ErrorKind::TimedOut.into())
    }

    /// A thread, and then its subagents.
    fn family(&mut self, root: &str) -> io::Result<Vec<String>> {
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

    fn interrupt(&mut self, thread: &str) -> io::Result<()> {
        let Some(turn) = self.running_turn(thread)? else { return Ok(()) };
        match self.call("turn/interrupt", json!({"threadId": thread, "turnId": turn})) {
            // A turn that has ended by itself in the meantime is refused.
            Err(error) if self.running_turn(thread)?.is_some() => Err(error),
            _ => Ok(()),
        }
    }

    fn running_turn(&mut self, thread: &str) -> io::Result<Option<String>> {
        let read = self.call("thread/read", json!({"threadId": thread}))?;
        if read["thread"]["status"]["type"] != "active" {
            return Ok(None);
        }
        let latest = json!({"threadId": thread, "limit": 1, "itemsView": "notLoaded"});
        let turns = self.call("thread/turns/list", latest)?;
        Ok(turns["data"][0]["id"].as_str().map(String::from))
    }

    /// The end of a turn leaves its command running. A Codex without these methods can still be closed.
    fn end_commands(&mut self, thread: &str) -> io::Result<()> {
        match self.call("thread/backgroundTerminals/clean", json!({"threadId": thread})) {
            Err(error) if self.count_commands(thread).is_some_and(|count| count > 0) => Err(error),
            _ => Ok(()),
        }
    }

    fn count_commands(&mut self, thread: &str) -> Option<usize> {
        let listed = self.call("thread/backgroundTerminals/list", json!({"threadId": thread}));
        Some(listed.ok()?["data"].as_array()?.len())
    }
}
