//! What a client can ask about projects.

use std::path::PathBuf;

use bellboard_core::projects::{Change, Opening, tag};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "ProjectRequest")]
pub enum Request {
    /// What this window has open. Answered with whether the editor's recent list is still to be imported.
    Hold { opening: Option<Opening> },
    /// For as long as a window shows the projects, it is sent each new listing.
    Show { view: View, is_shown: bool },
    /// Looks at every folder again, and is answered with the listing once they have answered, or
    /// after three seconds.
    List,
    /// Answered with the listing, and whether no answer is awaited for it.
    Glance,
    /// Answered with this window's [`tag::Tag`], or null.
    Tag { request: tag::Request },
    /// Answered with the choices for a project's badge.
    Choices { path: PathBuf },
    /// Answered with the seed of the icons.
    Seed,
    /// Answered with how many projects have joined or left the list.
    Change { change: Change },
    /// Answered with what to tell a user who is in a browser, which raises no tab, or with null.
    GoTo { path: PathBuf },
    /// Has a window of the project open a second one. Answered with whether it has a window.
    Duplicate { path: PathBuf },
    /// Puts a row in the place of another. Answered with false if the user has to be told first what
    /// that takes.
    Move { path: PathBuf, onto: PathBuf, is_explained: bool },
}

/// What shows git states.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "GitView")]
pub enum View {
    Projects,
    Switcher,
    Sessions,
}
