//! Meeting the engine, configuring it, and ending it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use bellboard_core::Agent;
use semver::Version;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

requests! {
    /// Comes first, and again as a heartbeat.
    Hello("hello", Nothing): Greeting => Greeting;
    /// Passes on a setting that was changed in the editor.
    Configure("configure", Nothing): Setting => ();
    /// The folder of the binary whose path does not change.
    GetBinFolder("binFolder", Nothing): () => PathBuf;
}

rust_requests! {
    /// Asks an engine to make way for a strictly newer one, leaving its marks in place.
    Handover("handover", Nothing): Greeting => ();
    Introduce("introduce", Nothing): Environment => ();
    /// The config folders that the engine reads. It changes nothing.
    ListFolders("folders", Nothing): () => BTreeSet<Folder>;
    /// Keeps the engine running when it has no clients.
    Stay("stay", Nothing): () => ();
    Stop("stop", Nothing): () => ();
    /// Tells the clients to leave, and not to start another engine. Answered with how many are windows.
    Uninstall("uninstall", Nothing): () => usize;
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct Setting {
    pub name: String,
    /// Null resets it.
    #[ts(type = "unknown")]
    pub value: Value,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct Greeting {
    #[ts(type = "string")]
    pub version: Version,
    pub capabilities: Vec<String>,
}

/// What the engine cannot take from its own environment, since it outlives its first client.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Environment {
    pub folders: Vec<Folder>,
    /// For the engine's child processes: `PATH`, and the display, D-Bus and SSH-agent variables.
    /// `TMUX` tells whether the client is in a pane.
    pub variables: BTreeMap<String, String>,
}

/// An agent's config folder.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Folder {
    pub agent: Agent,
    pub path: PathBuf,
}
