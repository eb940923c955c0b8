//! Has the shared server do what the user has asked for, over a connection made for that alone. None
//! of it touches the text that the user has half typed, or a menu that is open.

use std::io;

use serde_json::json;

use super::client::Client;
use crate::{Address, ServerReply, ServerRequest};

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

impl Client {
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
