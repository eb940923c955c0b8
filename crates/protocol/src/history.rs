//! What `search` and `usage --by` print for the extension, which runs them as processes of their own so
//! that it can end them at any time.

use bellboard_core::search::Hit;
use bellboard_core::tokens::{SkippedFile, TokenReport};
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum HistoryLine {
    Progress { percent: u64 },
    Hit { hit: Hit },
    Skipped { file: SkippedFile },
    Tokens { report: TokenReport },
}
