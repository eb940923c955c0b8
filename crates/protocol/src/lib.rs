//! The messages between the engine and its clients, in a file for each feature. They travel as
//! JSON-RPC with `Content-Length` headers, and the extension's types are generated from them.
//!
//! A client makes [`Request`]s, which may be answered in any order, and subscribes to [`Topic`]s.
//! The engine sends each topic's newest value, and [`WindowCommand`]s. Only [`lifetime::Hello`],
//! [`lifetime::Handover`] and their [`Greeting`] are frozen, so that any two versions can sort out
//! which of them runs. Any other incompatible change needs a new capability name.

#[macro_use]
mod message;

pub mod actions;
pub mod alerts;
pub mod changes;
pub mod diagnosis;
pub mod fixes;
pub mod heat;
pub mod history;
pub mod hosts;
pub mod lifetime;
pub mod names;
pub mod new_session;
pub mod projects;
pub mod pulls;
pub mod quota;
pub mod reading;
pub mod resume;
pub mod sessions;
pub mod setup;
pub mod tint;
pub mod window;
mod window_command;

pub use actions::Launch;
pub use lifetime::{Environment, Folder, Greeting};
pub use message::{AboutSession, Refresh, Request, Topic, Visitor};
pub use window_command::WindowCommand;

/// Sessions, looks, settings and the engine's own affairs.
pub const SESSIONS: &str = "sessions-3";
/// What editor windows report and are told.
pub const WINDOWS: &str = "windows-4";
/// What the engine of another machine needs to follow this one.
pub const HOSTS: &str = "hosts-3";
pub const CAPABILITIES: [&str; 3] = [SESSIONS, WINDOWS, HOSTS];

/// Shows the visitor every request and topic that the extension can use.
pub fn visit_messages(visitor: &mut impl Visitor) {
    actions::visit_requests(visitor);
    alerts::visit_requests(visitor);
    changes::visit_requests(visitor);
    fixes::visit_requests(visitor);
    heat::visit_requests(visitor);
    hosts::visit_requests(visitor);
    lifetime::visit_requests(visitor);
    names::visit_requests(visitor);
    new_session::visit_requests(visitor);
    projects::visit_requests(visitor);
    pulls::visit_requests(visitor);
    quota::visit_requests(visitor);
    reading::visit_requests(visitor);
    resume::visit_requests(visitor);
    sessions::visit_requests(visitor);
    setup::visit_requests(visitor);
    tint::visit_requests(visitor);
    window::visit_requests(visitor);
    visitor.topic::<heat::HeatTopic>();
    visitor.topic::<projects::ProjectsTopic>();
    visitor.topic::<pulls::PullsTopic>();
    visitor.topic::<quota::UsageTopic>();
    visitor.topic::<sessions::SessionsTopic>();
}
