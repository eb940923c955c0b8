//! Which colour and which icon each project gets.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use ts_rs::TS;

use super::color::Color;
use super::icons;
use super::registry::{Choice, ProjectRegistry, Record};
use crate::tr;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Badge {
    /// A codicon's name.
    pub icon: String,
    pub color: Color,
}

/// All that a project's badge can be changed to.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "BadgeChoices")]
pub struct Choices {
    pub name: String,
    pub badge: Badge,
    /// The badge that the project has if nothing is picked.
    pub automatic: Badge,
    pub is_color_picked: bool,
    pub is_icon_picked: bool,
    /// The other projects that share its icon by their names.
    pub family: Vec<String>,
    pub colors: Vec<ColorChoice>,
    pub sections: Vec<Section>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct ColorChoice {
    pub color: Color,
    pub used_by: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "IconSection")]
pub struct Section {
    pub title: String,
    pub icons: Vec<IconChoice>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct IconChoice {
    pub icon: String,
    pub name: String,
    /// Other words that a search finds the icon by.
    pub words: String,
    pub used_by: Vec<String>,
}

/// The family of a project's name: what `web`, `Web2` and `web-3` have in common.
pub(super) fn family(name: &str) -> String {
    let is_kept = |c: &char| !c.is_numeric() && !c.is_whitespace() && !c.is_ascii_punctuation();
    let letters = String::from_iter(name.to_lowercase().chars().filter(is_kept));
    if letters.is_empty() { name.to_owned() } else { letters }
}

/// Every index of a list of `count` items, starting from the one that a text's hash points at.
/// Every version must get the same hash, which the standard hasher does not promise.
fn indexes_from_hash(text: &str, count: usize) -> impl Iterator<Item = usize> + use<> {
    let hash = Sha256::digest(text);
    let first = u32::from_be_bytes([hash[0], hash[1], hash[2], hash[3]]) as usize % count;
    (first..count).chain(0..first)
}

/// How many projects use a colour or an icon. The fields are ordered by how bad a clash with such a
/// project is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct UseCounts {
    open: u32,
    seen: u32,
    imported: u32,
}

impl UseCounts {
    fn add(&mut self, record: &Record, is_open: bool) {
        match record.opened_at {
            _ if is_open => self.open += 1,
            Some(_) => self.seen += 1,
            None => self.imported += 1,
        }
    }
}

impl ProjectRegistry {
    /// Gives a colour and an icon to each project that lacks one: the first that is unused, else
    /// the least used. A family does not get the icon that it has in `former`.
    pub(super) fn assign(
        &mut self,
        palette: &[Color],
        open: &BTreeSet<PathBuf>,
        former: &BTreeMap<String, String>,
    ) {
        let mut paths = Vec::from_iter(self.shown(open).map(|(path, _)| path.clone()));
        paths.retain(|path| self.badge_owner(path) == *path);
        paths.sort_by_key(|path| (!open.contains(path), self.records[path].recency()));
        self.assign_colors(&paths, palette, open);
        self.assign_icons(&paths, open, former);
    }

    fn assign_colors(&mut self, paths: &[PathBuf], palette: &[Color], open: &BTreeSet<PathBuf>) {
        let is_offered = |id: &String| palette.iter().any(|color| color.id == *id);
        let (has, lacks): (Vec<_>, Vec<_>) = (paths.iter())
            .partition(|path| self.records[*path].color.assigned.as_ref().is_some_and(is_offered));
        let mut use_counts = BTreeMap::<String, UseCounts>::new();
        let mut in_family = BTreeSet::<(String, String)>::new();
        for (at, path) in has.iter().chain(&lacks).enumerate() {
            let Some(record) = self.records.get_mut(*path) else { continue };
            let family = family(&record.name);
            if at >= has.len() {
                let ids = indexes_from_hash(&record.name, palette.len()).map(|at| &palette[at].id);
                let cost = |id: &&String| {
                    let is_used_in_family = in_family.contains(&(family.clone(), id.to_string()));
                    (is_used_in_family, use_counts.get(*id).copied().unwrap_or_default())
                };
                record.color.assigned = ids.min_by_key(cost).cloned();
            }
            let id = record.color.get().to_owned();
            use_counts.entry(id.clone()).or_default().add(record, open.contains(*path));
            in_family.insert((family, id));
        }
    }

    fn assign_icons(
        &mut self,
        paths: &[PathBuf],
        open: &BTreeSet<PathBuf>,
        former: &BTreeMap<String, String>,
    ) {
        let all = Vec::from_iter(icons::all());
        let mut families =
            Vec::from_iter(paths.iter().map(|it| (family(&self.records[it].name), it)));
        let has = |choice: &Choice| choice.assigned.as_deref().is_some_and(icons::is_known);
        families.sort_by_cached_key(|(family, _)| !self.icons.get(family).is_some_and(has));
        let mut use_counts = BTreeMap::<String, UseCounts>::new();
        for (family, path) in families {
            let choice = self.icons.entry(family.clone()).or_default();
            if !has(choice) {
                let ids = indexes_from_hash(&format!("{}/{family}", self.seed), all.len())
                    .map(|at| all[at])
                    .filter(|id| icons::is_automatic(id));
                let fresh = ids.filter(|id| former.get(&family).is_none_or(|former| former != id));
                let cost = |id: &&str| use_counts.get(*id).copied().unwrap_or_default();
                choice.assigned = fresh.min_by_key(cost).map(String::from);
            }
            let counts = use_counts.entry(choice.get().to_owned()).or_default();
            counts.add(&self.records[path], open.contains(path));
        }
    }

    /// Drops a project's automatic colour or icon if another project uses it. This is for opening a
    /// project that was only imported or was hidden, and so has no claim to its badge.
    pub(super) fn release_duplicate_badge(&mut self, path: &Path) {
        let Some(own) = self.records.get(path) else { return };
        let own_family = family(&own.name);
        let seen =
            Vec::from_iter(self.listed().map(|(_, it)| it).filter(|it| it.opened_at.is_some()));
        let has_color = seen.iter().any(|it| it.color.get() == own.color.get());
        let has_icon = seen.iter().any(|it| self.icon(it) == self.icon(own))
            && seen.iter().all(|it| family(&it.name) != own_family);
        if has_color && let Some(own) = self.records.get_mut(path) {
            own.color.assigned = None;
        }
        if has_icon && let Some(choice) = self.icons.get_mut(&own_family) {
            choice.assigned = None;
        }
    }

    fn icon(&self, record: &Record) -> &str {
        let chosen = self.icons.get(&family(&record.name)).map(Choice::get);
        chosen.filter(|icon| icons::is_known(icon)).unwrap_or(icons::PLAIN)
    }

    /// The project whose badge a worktree shares. One for which the user has picked a badge keeps it.
    fn badge_lender<'a>(&'a self, record: &'a Record) -> Option<(&'a PathBuf, &'a Record)> {
        let (path, repository) = self.records.get_key_value(record.repository.as_ref()?)?;
        let own_family = family(&record.name);
        let has_picked_icon = own_family != family(&repository.name)
            && self.icons.get(&own_family).is_some_and(|it| it.picked.is_some());
        if has_picked_icon || record.color.picked.is_some() {
            None
        } else {
            Some((path, repository))
        }
    }

    /// The project whose badge is changed when this one's is.
    pub(super) fn badge_owner(&self, path: &Path) -> PathBuf {
        let lender = self.records.get(path).and_then(|record| self.badge_lender(record));
        lender.map_or(path, |(path, _)| path).to_owned()
    }

    pub fn badge(&self, record: &Record, palette: &[Color]) -> Badge {
        let record = self.badge_lender(record).map_or(record, |(_, repository)| repository);
        Badge { icon: self.icon(record).into(), color: color(record.color.get(), palette) }
    }

    pub fn choices(&self, path: &Path, palette: &[Color]) -> Option<Choices> {
        let path = &self.badge_owner(path);
        let own = self.records.get(path)?;
        let own_family = family(&own.name);
        let own_icon = self.icons.get(&own_family).cloned().unwrap_or_default();
        let mut others = Vec::from_iter(self.listed().filter(|it| it.0 != path).map(|it| it.1));
        others.retain(|other| self.badge_lender(other).is_none());
        others.sort_by_key(|other| other.recency());
        let (same_family, other_families): (Vec<&Record>, Vec<_>) =
            others.iter().partition(|other| family(&other.name) == own_family);
        let other_families =
            Vec::from_iter(other_families.iter().map(|it| (self.icon(it), &it.name)));
        let icon_choice = |icon: &&str| {
            let (name, words) = icons::words(icon);
            let users = other_families.iter().filter(|(used, _)| used == icon);
            let used_by = users.map(|(_, name)| name.to_string()).collect();
            IconChoice { icon: icon.to_string(), name, words, used_by }
        };
        let color_choice = |color: &Color| {
            let users = others.iter().filter(|other| other.color.get() == color.id);
            ColorChoice { color: color.clone(), used_by: users.map(|it| it.name.clone()).collect() }
        };
        let section = |(id, icons): &(&str, &[&str])| Section {
            title: tr!(&format!("icons-{id}")),
            icons: icons.iter().map(icon_choice).collect(),
        };
        Some(Choices {
            name: own.name.clone(),
            badge: self.badge(own, palette),
            automatic: Badge {
                icon: own_icon.assigned.unwrap_or(icons::PLAIN.into()),
                color: color(own.color.assigned.as_deref().unwrap_or_default(), palette),
            },
            is_color_picked: own.color.picked.is_some(),
            is_icon_picked: own_icon.picked.is_some(),
            family: same_family.iter().map(|it| it.name.clone()).collect(),
            colors: palette.iter().map(color_choice).collect(),
            sections: icons::SECTIONS.iter().map(section).collect(),
        })
    }
}

pub(super) fn color(id: &str, palette: &[Color]) -> Color {
    let offered = palette.iter().find(|color| color.id == id).cloned();
    offered.or_else(|| Color::parse(id)).unwrap_or_else(|| palette[0].clone())
}
