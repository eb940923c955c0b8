//! The clients: the [`server`] that accepts them, what each has said of itself and subscribed to, and
//! the [`Outbox`] of what it has yet to be sent. Nothing here knows what a request means.

mod clients;
mod outbox;
pub mod server;
mod topics;

use std::sync::Arc;

use lsp_server::RequestId;
use serde_json::Value;

pub(crate) use clients::{Clients, Window, has_desktop};
pub(crate) use outbox::Outbox;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ClientId(pub u64);

pub(crate) enum ClientEvent {
    /// With the pid of its process, if the system names that.
    Joined(ClientId, Arc<Outbox>, Option<u32>),
    Request(ClientId, RawRequest),
    Left(ClientId),
}

pub(crate) struct RawRequest {
    /// None if the client wants no response.
    pub id: Option<RequestId>,
    pub method: String,
    pub params: Value,
}
