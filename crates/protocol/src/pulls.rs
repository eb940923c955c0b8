//! The user's pull requests.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use bellboard_core::pulls::Listing;
use bellboard_core::pulls::fix::Question;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Topic;

/// The list is fetched for as long as a client subscribes.
pub enum PullsTopic {}

impl Topic for PullsTopic {
    const NAME: &str = "pulls";
    type Params = Subscriber;
    type Value = Arc<Listing>;
}

requests! {
    RefreshPulls("pulls/refresh", Nothing): () => ();
    GetCurrentPulls("pulls/current", Rows): () => CurrentPulls;
    /// Answered with the question to ask first, if there is one.
    AskCheckOut("pulls/askCheckOut", Files): PullId => Option<Question>;
    /// Its outcome comes as a window command.
    CheckOut("pulls/checkOut", Nothing): PullId => ();
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct PullId {
    pub id: String,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct CurrentPulls {
    /// None unless the client subscribes.
    pub listing: Option<Arc<Listing>>,
    /// All the clones have been looked at.
    pub is_settled: bool,
}

/// All of it stays in the engine's memory, and no longer than the client is connected.
#[derive(Clone, Serialize, Deserialize, TS)]
#[ts(rename = "PullSubscriber")]
pub struct Subscriber {
    pub folders: Vec<PathBuf>,
    /// Its whole environment, for `gh`, git and `claude`.
    pub variables: BTreeMap<String, String>,
    pub sign_in: Option<SignIn>,
    /// An editor's `http.proxy` and `http.noProxy`, by those names.
    #[serde(default)]
    pub proxy_settings: BTreeMap<String, String>,
    /// The repositories whose Others are unfolded.
    #[serde(default)]
    pub shown_others: Vec<String>,
    /// It prints one whole list, and cannot wait for the next.
    pub is_one_off: bool,
}

/// The editor's sign-in to GitHub.
#[derive(Clone, Serialize, Deserialize, TS)]
pub struct SignIn {
    /// The only one that the token may be sent to.
    pub host: String,
    pub token: String,
    /// The token of `gh` works but sees too little, so this one is tried first.
    #[serde(default)]
    pub is_preferred: bool,
}

impl fmt::Debug for Subscriber {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Subscriber").field("folders", &self.folders).finish_non_exhaustive()
    }
}
