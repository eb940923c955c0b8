//! Naming a session.

use bellboard_core::SessionKey;
use bellboard_core::naming::NameStatus;
use bellboard_core::naming::suggestion::NamingInput;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::AboutSession;

requests! {
    NameSession("name", Files): NameParams => NameStatus;
}

rust_requests! {
    /// What a model is told, so that it can suggest a name.
    GetNamingInput("brief", Files): SessionKey => NamingInput;
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct NameParams {
    pub session: SessionKey,
    pub name: String,
    /// False for an automatic suggestion that was accepted as it came.
    pub by_user: bool,
}

impl AboutSession for NameParams {
    fn session_mut(&mut self) -> &mut SessionKey {
        &mut self.session
    }
}

/// What `bellboard name --json` prints. Its JSON is public.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct Suggestion {
    pub name: String,
    /// Why the model gave none, in which case the name is made of the agent's own title.
    pub failure: Option<String>,
}
