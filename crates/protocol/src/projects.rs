//! The projects, their badges, and the windows that have them open.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use bellboard_core::projects::{Change, Choices, Listing, OpenedWorkspace, tag};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Topic;

/// The projects' folders are looked at for as long as a client subscribes.
pub enum ProjectsTopic {}

impl Topic for ProjectsTopic {
    const NAME: &str = "projects";
    type Params = ();
    type Value = Arc<Listing>;
}

requests! {
    /// Answered with whether the editor's recent list is still to be imported.
    SetOpenProject("projects/setOpen", Nothing): OpenProject => bool;
    /// Git runs for the sessions' folders only while a window shows their states.
    ShowSessionsGit("projects/showSessionsGit", Nothing): Visibility => ();
    /// Looks at every folder again, and waits for three seconds at most.
    ListProjects("projects/list", Files): () => Listing;
    /// As far as they are known now.
    GetCurrentProjects("projects/current", Rows): () => Listing;
    /// That of this window's project.
    GetTag("projects/tag", Nothing): tag::Request => Option<tag::Tag>;
    GetBadgeChoices("projects/choices", Nothing): ProjectPath => Choices;
    GetIconSeed("projects/seed", Nothing): () => String;
    /// Answered with how many projects have joined or left the list.
    ChangeProjects("projects/change", Nothing): Change => usize;
    /// Answered with what to tell a user who is in a browser, which raises no tab.
    GoToProject("projects/goTo", Nothing): ProjectPath => Option<String>;
    /// Has a window of the project open a second one. Answered with whether it has a window.
    DuplicateWindow("projects/duplicate", Nothing): ProjectPath => bool;
    /// Answered with false if the user is first to be offered to move desktops.
    MoveProject("projects/move", Rows): ProjectMove => bool;
    /// The worktrees that are not in use, and hold nothing unmerged or unsaved.
    FindFinishedWorktrees("projects/findFinishedWorktrees", Files): WorktreeSearch => Vec<FinishedWorktree>;
    /// Removes a worktree of the latest listing, if it is still finished.
    RemoveWorktree("projects/removeWorktree", Files): WorktreeRemoval => RemovalReport;
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct OpenProject {
    /// None if the window has none.
    pub opening: Option<OpenedWorkspace>,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct Visibility {
    pub is_shown: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct ProjectPath {
    pub path: PathBuf,
}

/// Puts one project's row in the place of another.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct ProjectMove {
    pub path: PathBuf,
    pub onto: PathBuf,
    /// The user has had the offer to move desktops.
    pub was_offered: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct WorktreeSearch {
    /// The window's environment, for git.
    pub variables: BTreeMap<String, String>,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct FinishedWorktree {
    pub path: PathBuf,
    /// Its main checkout.
    pub main: PathBuf,
    pub branch: Option<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct WorktreeRemoval {
    pub worktree: FinishedWorktree,
    pub variables: BTreeMap<String, String>,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct RemovalReport {
    pub is_removed: bool,
    /// Why it is kept, and where its files have been moved to.
    pub remarks: Vec<String>,
}
