//! Reading what a session asks or has replied, and answering it.

use std::collections::BTreeMap;

use bellboard_core::SessionKey;
use bellboard_core::reading::markdown::Node;
use bellboard_core::reading::{Answer, Reading};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::AboutSession;

requests! {
    Read("read", Files): SessionKey => Page;
    /// Responds once the agent has been seen to take the answer, with a sentence that says so.
    GiveAnswer("answer", Files): AnswerParams => String;
}

rust_requests! {
    /// Claude Code's hook asks this with its call, and is told what to print. None leaves the request to
    /// the terminal.
    AwaitAnswer("awaitAnswer", Files): Value => Option<Value>;
}

/// A reading, with its Markdown laid out.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "ReaderPage")]
pub struct Page {
    pub reading: Reading,
    /// By the id of their request.
    pub plans: BTreeMap<String, Vec<Node>>,
    pub reply: Vec<Node>,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct AnswerParams {
    pub session: SessionKey,
    /// The id of the request that the user was shown.
    pub request: String,
    pub answer: Answer,
}

impl AboutSession for AnswerParams {
    fn session_mut(&mut self) -> &mut SessionKey {
        &mut self.session
    }
}
