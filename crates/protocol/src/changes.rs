//! What a session has done to files.

use bellboard_core::SessionKey;
use bellboard_core::changes::{Changes, Lines, Scope};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::AboutSession;

requests! {
    GetChanges("changes", Rows): ChangesParams => Review;
    /// Those of the session's checkout against its base. None where git cannot tell.
    CountChanges("countChanges", Nothing): SessionKey => Option<Lines>;
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct ChangesParams {
    pub session: SessionKey,
    pub scope: Scope,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[ts(rename = "ChangesReview")]
pub struct Review {
    pub summary: String,
    #[serde(flatten)]
    pub changes: Changes,
}

impl AboutSession for ChangesParams {
    fn session_mut(&mut self) -> &mut SessionKey {
        &mut self.session
    }
}
