//! What a window and the engine say about the window's tint.

use std::path::PathBuf;

use bellboard_core::tint::Wanted;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

requests! {
    /// Holds until the next one, or until the window leaves. What stands in its way comes as a
    /// [`Report`].
    WantTint("tint/want", Nothing): Wanted => ();
    /// Takes every tint out of the window's settings files, until it wants other colours.
    ResetTint("tint/reset", Nothing): () => ();
    /// For a settings file that only the editor can reach. Answered with the text without its tints.
    RemoveTintFromText("tint/removeFromText", Nothing): SettingsText => String;
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct SettingsText {
    pub text: String,
    pub is_workspace: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "TintReport")]
pub enum Report {
    /// A tint in this file would show in `git status`, and the user has not been asked.
    NeedsConsent { path: PathBuf },
    /// `path` is the file that the user can put right, if there is one.
    Failed { message: String, path: Option<PathBuf> },
}
