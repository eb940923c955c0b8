//! Pausing and snoozing alerts, and trying their sounds.

use std::path::PathBuf;

use bellboard_core::alerts::sound::SoundKind;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

requests! {
    /// Answered with a sentence that says how things stand.
    Pause("pause", Nothing): PauseParams => String;
    /// Starts the time of a toast's reminder again.
    Snooze("snooze", Nothing): ToastId => ();
    /// The user has closed a toast, which is then not brought back.
    Dismiss("dismiss", Nothing): ToastId => ();
    /// The link of the self-test's notification has been opened.
    TestLinkOpened("selfTest/linkOpened", Nothing): () => ();
    /// Plays sounds as an alert would, whether or not they are switched on.
    PreviewSounds("preview", Nothing): PreviewParams => ();
    /// Fails if the file is no sound that can be used.
    CheckSound("checkSound", Nothing): SoundFile => ();
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct PauseParams {
    /// 0 ends a pause.
    pub seconds: f64,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct ToastId {
    /// The toast's.
    pub id: u64,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct PreviewParams {
    pub cues: Vec<SoundKind>,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct SoundFile {
    pub path: PathBuf,
}
