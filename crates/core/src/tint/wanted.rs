//! The tints that a window wants, and what it knows of the settings files that they would go to.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Colors;
use super::paint::is_pane_key;
use crate::heat::TintScope;

/// The tints that a window wants. The window sends this again whenever any of it changes.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[ts(rename = "WantedTint")]
pub struct Wanted {
    pub heat_scope: TintScope,
    pub heat: Colors,
    pub project: Colors,
    pub filled_tag: Colors,
    pub workspace: Workspace,
    /// The extension's folder for all workspaces, which lies in the editor's `User` folder.
    pub storage: PathBuf,
    /// The window is remote, so its User settings are on the other side of the connection.
    pub is_remote: bool,
    pub is_trusted: bool,
    pub is_focused: bool,
    pub has_light_theme: bool,
    /// The user's answer to whether this workspace's tint may show in `git status`.
    pub git_consent: Option<bool>,
    /// The settings files that have unsaved changes in this window.
    pub unsaved_files: Vec<PathBuf>,
}

/// Where a window's workspace keeps its settings.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "TintWorkspace")]
pub enum Workspace {
    None,
    Folder {
        path: PathBuf,
    },
    /// A `.code-workspace` file.
    File {
        path: PathBuf,
    },
    /// Several folders that have not been saved as a workspace.
    Untitled,
    /// Its file is on the other side of a remote connection.
    Unreachable,
}

impl Wanted {
    /// The colours for the workspace's settings. The project's tint gives way to heat's, in either
    /// scope.
    pub fn workspace_colors(&self) -> Colors {
        let mut colors = match self.heat_scope {
            _ if self.git_consent == Some(false) => return Colors::new(),
            _ if self.heat.is_empty() => self.project.clone(),
            TintScope::Workspace => self.heat.clone(),
            TintScope::Global | TintScope::Off => Colors::new(),
        };
        colors.extend(self.filled_tag.clone());
        colors
    }
}

/// The global tint of windows that share their settings. The last of them is the one that had the
/// focus last, and they all follow it.
pub fn global_colors(windows: &[&Wanted]) -> Colors {
    let Some(last_focused) = windows.last() else { return Colors::new() };
    if last_focused.heat_scope != TintScope::Global {
        return Colors::new();
    }
    let mut colors = last_focused.heat.clone();
    if windows.iter().any(|it| it.has_light_theme != last_focused.has_light_theme) {
        colors.retain(|key, _| !is_pane_key(key));
    }
    colors
}

#[cfg(test)]
mod tests {
    use super::*;

    fn colors(keys: &[&str]) -> Colors {
        keys.iter().map(|key| (key.to_string(), "#000000fe".into())).collect()
    }

    fn window(heat_scope: TintScope, heat: &[&str]) -> Wanted {
        Wanted {
            heat_scope,
            heat: colors(heat),
            project: colors(&["project"]),
            filled_tag: colors(&["tag"]),
            workspace: Workspace::None,
            storage: PathBuf::new(),
            is_remote: false,
            is_trusted: true,
            is_focused: false,
            has_light_theme: false,
            git_consent: None,
            unsaved_files: Vec::new(),
        }
    }

    #[test]
    fn the_tint_of_a_project_gives_way_to_heat() {
        let own = |scope, heat| window(scope, heat).workspace_colors();
        assert_eq!(own(TintScope::Workspace, &[]), colors(&["project", "tag"]));
        assert_eq!(own(TintScope::Workspace, &["heat"]), colors(&["heat", "tag"]));
        assert_eq!(own(TintScope::Global, &["heat"]), colors(&["tag"]));
    }

    #[test]
    fn a_global_tint_leaves_the_panes_out_between_dark_and_light_windows() {
        let both = ["statusBar.background", "panel.background"];
        let dark = window(TintScope::Global, &both);
        let light = Wanted { has_light_theme: true, ..window(TintScope::Global, &[]) };
        assert_eq!(global_colors(&[&dark]), colors(&both));
        assert_eq!(global_colors(&[&light, &dark]), colors(&both[..1]));
        assert_eq!(global_colors(&[&dark, &light]), colors(&[]));
    }
}
