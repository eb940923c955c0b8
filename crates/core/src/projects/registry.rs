//! What is stored of the projects, and each way in which that changes.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::badges::family;
use super::color::Color;
use super::icons;
use crate::text::one_line;
use crate::{LONGEST_NAME, is_blank, tr};

/// With more projects than this, those that were opened longest ago are forgotten.
const MOST_PROJECTS: usize = 2000;
const LONGEST_SEED: usize = 1000;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ProjectRegistry {
    /// Each project, by its folder or its workspace file.
    #[serde(rename = "projects")]
    pub(super) records: BTreeMap<PathBuf, Record>,
    /// The icon of each family of names.
    pub(super) icons: BTreeMap<String, Choice>,
    pub(super) seed: String,
    /// The order that the user has dragged the projects into.
    pub(super) order: Vec<PathBuf>,
    has_imported: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub name: String,
    /// The project's folders. Those of a workspace are unknown until it has been opened.
    pub folders: Vec<PathBuf>,
    /// When the project was last opened. None if it was only imported.
    pub opened_at: Option<Timestamp>,
    /// Its place in the editor's recent list.
    pub(super) rank: usize,
    #[serde(rename = "standing")]
    pub(super) visibility: Visibility,
    pub(super) color: Choice,
    pub is_muted: bool,
    pub is_tinted: bool,
    /// It is known only because an agent has run there.
    pub is_found_by_agent: bool,
    /// An agent has run there while no untrusted window had it, so git may run there too.
    pub has_had_agent: bool,
    /// When the latest agent there started.
    pub last_agent_at: Option<Timestamp>,
    /// If its folder is a linked worktree, the project of the repository.
    pub repository: Option<PathBuf>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Visibility {
    #[default]
    Listed,
    /// Hidden until it is opened again.
    Removed,
    /// Hidden until it is opened again or imported, except while it has an agent.
    Cleared,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Choice {
    pub assigned: Option<String>,
    pub picked: Option<String>,
}

/// What a window has open.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct OpenedWorkspace {
    pub path: PathBuf,
    pub name: String,
    pub folders: Vec<PathBuf>,
    /// When the window opened it, which a new engine is told again.
    #[ts(type = "string")]
    pub at: Timestamp,
    pub is_trusted: bool,
}

/// An entry of the editor's list of recent folders and workspaces.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[ts(rename = "HistoryEntry")]
pub struct Entry {
    pub path: PathBuf,
    pub is_workspace: bool,
}

/// What the user can do to the registry. Picking null goes back to the automatic choice.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(rename = "ProjectChange")]
pub enum Change {
    PickColor {
        path: PathBuf,
        color: Option<String>,
    },
    PickIcon {
        path: PathBuf,
        icon: Option<String>,
    },
    Seed {
        seed: String,
    },
    /// Sets the seed, and unlike `Seed` makes sure that each automatic icon changes.
    Shuffle {
        seed: String,
    },
    Forget {
        picks_too: bool,
    },
    Mute {
        path: PathBuf,
        is_on: bool,
    },
    Tint {
        path: PathBuf,
        is_on: bool,
    },
    Add {
        path: PathBuf,
    },
    Remove {
        paths: Vec<PathBuf>,
    },
    /// Adds the editor's recent projects, which are given newest first.
    Import {
        entries: Vec<Entry>,
    },
    /// Hides all projects that are neither open nor muted.
    Clear,
}

impl Choice {
    pub fn get(&self) -> &str {
        self.picked.as_deref().or(self.assigned.as_deref()).unwrap_or_default()
    }
}

impl Record {
    /// A sort key that puts the most recently opened project first.
    pub(super) fn recency(&self) -> (Reverse<Option<Timestamp>>, usize) {
        (Reverse(self.opened_at), self.rank)
    }

    /// The record of a folder that no window has opened.
    pub fn of_folder(path: &Path) -> Record {
        let name = name(&path.file_name().unwrap_or_default().to_string_lossy(), path);
        Record { name, folders: vec![path.into()], ..Record::default() }
    }

    pub fn is_listed(&self) -> bool {
        self.visibility == Visibility::Listed
    }
}

impl ProjectRegistry {
    pub fn get(&self, path: &Path) -> Option<&Record> {
        self.records.get(path)
    }

    /// Every project, including the hidden ones.
    pub fn all(&self) -> impl Iterator<Item = (&PathBuf, &Record)> {
        self.records.iter()
    }

    pub fn listed(&self) -> impl Iterator<Item = (&PathBuf, &Record)> {
        self.all().filter(|(_, record)| record.is_listed())
    }

    /// The projects whose badge is on the screen. A window keeps its tag when its project is
    /// removed from the list.
    pub(super) fn shown(
        &self,
        open: &BTreeSet<PathBuf>,
    ) -> impl Iterator<Item = (&PathBuf, &Record)> {
        self.all().filter(|(path, record)| record.is_listed() || open.contains(*path))
    }

    pub fn has_imported(&self) -> bool {
        self.has_imported
    }

    pub fn seed(&self) -> &str {
        &self.seed
    }

    /// Brings the badges up to date with the palette.
    pub fn apply_palette(&mut self, palette: &[Color], open: &BTreeSet<PathBuf>) {
        self.assign(palette, open, &BTreeMap::new());
    }

    pub fn open(&mut self, opening: &OpenedWorkspace, palette: &[Color], open: &BTreeSet<PathBuf>) {
        let is_new = |it: &Record| {
            it.opened_at.is_none() || !it.is_listed() && it.opened_at < Some(opening.at)
        };
        if self.get(&opening.path).is_some_and(is_new) {
            self.release_duplicate_badge(&opening.path);
        }
        let record = self.records.entry(opening.path.clone()).or_default();
        if record.opened_at < Some(opening.at) {
            record.opened_at = Some(opening.at);
            record.visibility = Visibility::Listed;
        }
        record.name = name(&opening.name, &opening.path);
        record.folders = opening.folders.clone();
        record.is_found_by_agent = false;
        record.has_had_agent &= opening.is_trusted;
        self.drop_oldest(open);
        self.apply_palette(palette, open);
    }

    /// Notes that a project's window has closed. An unsaved workspace is stored under its first
    /// folder, which then loses the other folders.
    pub fn close(&mut self, path: &Path) {
        if let Some(record) = self.records.get_mut(path)
            && record.folders.iter().any(|folder| folder == path)
        {
            record.folders = vec![path.into()];
        }
    }

    /// Returns how many projects have joined or left the list. A refusal changes nothing.
    pub fn change(
        &mut self,
        change: Change,
        palette: &[Color],
        open: &BTreeSet<PathBuf>,
    ) -> Result<usize, String> {
        let before = self.listed().count();
        let mut former = BTreeMap::new();
        match change {
            Change::PickColor { path, color } => {
                let parse = |text: String| {
                    let refusal = || tr!("badge-not-a-color", value = one_line(&text, 40));
                    Color::parse(&text).map(|color| color.id).ok_or_else(refusal)
                };
                self.record(&self.badge_owner(&path))?.color.picked =
                    color.map(parse).transpose()?;
            }
            Change::PickIcon { path, icon } => {
                if let Some(icon) = &icon
                    && !icons::is_known(icon)
                {
                    return Err(tr!("badge-not-an-icon", value = one_line(icon, 40)));
                }
                let family = family(&self.record(&self.badge_owner(&path))?.name);
                self.icons.entry(family).or_default().picked = icon;
            }
            Change::Seed { seed } => {
                self.reseed(seed)?;
            }
            Change::Shuffle { seed } => former = self.reseed(seed)?,
            Change::Forget { picks_too } => {
                let colors = self.records.values_mut().map(|record| &mut record.color);
                for choice in colors.chain(self.icons.values_mut()) {
                    choice.assigned = None;
                    if picks_too {
                        choice.picked = None;
                    }
                }
            }
            Change::Mute { path, is_on } => {
                let record = self.record(&path)?;
                record.is_muted = is_on;
                if is_on && record.visibility == Visibility::Cleared {
                    record.visibility = Visibility::Listed;
                }
            }
            Change::Tint { path, is_on } => self.record(&path)?.is_tinted = is_on,
            Change::Add { path } => self.record(&path)?.visibility = Visibility::Listed,
            Change::Remove { paths } => {
                for path in paths {
                    if let Some(record) = self.records.get_mut(&path) {
                        record.visibility = Visibility::Removed;
                        record.is_muted = false;
                    }
                }
            }
            Change::Import { entries } => self.import(entries),
            Change::Clear => {
                let closed = self.records.iter_mut().filter(|(path, _)| !open.contains(*path));
                for (_, record) in closed.filter(|(_, it)| it.is_listed() && !it.is_muted) {
                    record.visibility = Visibility::Cleared;
                }
            }
        }
        self.drop_oldest(open);
        self.assign(palette, open, &former);
        Ok(self.listed().count().abs_diff(before))
    }

    fn record(&mut self, path: &Path) -> Result<&mut Record, String> {
        self.records.get_mut(path).ok_or_else(|| tr!("project-unknown"))
    }

    /// Sets the seed and clears the automatic icons. Returns the icon that each family had.
    fn reseed(&mut self, seed: String) -> Result<BTreeMap<String, String>, String> {
        if seed.chars().count() > LONGEST_SEED {
            return Err(tr!("badge-seed-too-long", most = LONGEST_SEED));
        }
        self.seed = seed;
        let mut former = BTreeMap::new();
        for (family, choice) in &mut self.icons {
            if let Some(icon) = choice.assigned.take() {
                former.insert(family.clone(), icon);
            }
        }
        Ok(former)
    }

    fn import(&mut self, entries: Vec<Entry>) {
        self.has_imported = true;
        let entries = entries.into_iter().filter(|entry| entry.path.is_absolute());
        for (rank, Entry { path, is_workspace }) in entries.take(MOST_PROJECTS).enumerate() {
            let last = if is_workspace { path.file_stem() } else { path.file_name() };
            let new = Record {
                name: name(&last.unwrap_or_default().to_string_lossy(), &path),
                folders: if is_workspace { Vec::new() } else { vec![path.clone()] },
                ..Record::default()
            };
            let record = self.records.entry(path).or_insert(new);
            record.rank = rank;
            record.is_found_by_agent = false;
            if record.visibility == Visibility::Cleared {
                record.visibility = Visibility::Listed;
            }
        }
    }

    pub(super) fn drop_oldest(&mut self, open: &BTreeSet<PathBuf>) {
        if self.records.len() > MOST_PROJECTS {
            let mut all = Vec::from_iter(std::mem::take(&mut self.records));
            all.sort_by_key(|(path, it)| (!open.contains(path), !it.is_listed(), it.recency()));
            self.records = all.into_iter().take(MOST_PROJECTS).collect();
            let families = BTreeSet::from_iter(self.records.values().map(|it| family(&it.name)));
            self.icons.retain(|family, _| families.contains(family));
            self.order.retain(|path| self.records.contains_key(path));
        }
    }
}

/// A project's name. A root folder has none of its own, so it goes by its path.
fn name(given: &str, path: &Path) -> String {
    let name = one_line(given, LONGEST_NAME);
    if is_blank(&name) { one_line(&path.to_string_lossy(), LONGEST_NAME) } else { name }
}
