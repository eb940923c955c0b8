//! The rows as they were last built, with what each was built from.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};
use bellboard_core::projects::checkout_sharers;
use bellboard_core::{Alert, History, Observation, Session, SessionKey, tr};
use bellboard_os::process::ProcessId;
use bellboard_protocol::sessions::RowId;
use jiff::Timestamp;

use super::Placement;

/// In the order of the sources.
#[derive(Default)]
pub(crate) struct Table {
    entries: Vec<Entry>,
    /// One for each entry.
    rows: Vec<Session>,
    histories: HashMap<RowId, History>,
    /// By config folder. It is empty while all sessions have one account.
    pub(super) account_labels: BTreeMap<String, String>,
}

pub(super) struct Entry {
    pub id: RowId,
    pub process: Option<ProcessId>,
    pub observation: Arc<Observation>,
    pub placement: Arc<Placement>,
    /// The root of the git checkout that it works in.
    pub checkout: Option<PathBuf>,
    /// When time alone changes it.
    pub due: Option<Timestamp>,
}

/// One session of this machine.
#[derive(Clone, Copy)]
pub(crate) struct LiveSession<'a> {
    pub id: &'a RowId,
    /// The process through which the user works in it. One that a server runs may have none.
    pub process: Option<ProcessId>,
    pub observation: &'a Observation,
    pub placement: &'a Placement,
    pub row: &'a Session,
}

/// What a round has done to the rows.
#[derive(Default)]
pub(crate) struct RowChanges {
    /// All have been built again. Only then can there be other sessions than before.
    pub is_complete: bool,
    /// The indexes of those that have been built again, in order.
    pub rebuilt: Vec<usize>,
    /// The indexes of those that are new or differ.
    pub changed: Vec<usize>,
    pub removed: Vec<(RowId, Session)>,
    /// Of the rows that were removed.
    pub last_observations: HashMap<RowId, Arc<Observation>>,
    /// More has happened than mere activity.
    pub has_new_state: bool,
    pub alerts: Vec<Alert>,
    /// The spool may have new readings of limits.
    pub has_read_spool: bool,
}

impl Table {
    pub fn get(&self, index: usize) -> LiveSession<'_> {
        let Entry { id, process, observation, placement, .. } = &self.entries[index];
        LiveSession { id, process: *process, observation, placement, row: &self.rows[index] }
    }

    pub fn all(&self) -> impl Iterator<Item = LiveSession<'_>> {
        (0..self.entries.len()).map(|index| self.get(index))
    }

    pub fn select<'a>(&'a self, indexes: &'a [usize]) -> impl Iterator<Item = LiveSession<'a>> {
        indexes.iter().map(|index| self.get(*index))
    }

    pub fn find(&self, key: &SessionKey) -> Option<LiveSession<'_>> {
        self.all().find(|session| session.row.has_key(key))
    }

    /// The same, with the error that a user is told.
    pub fn require(&self, key: &SessionKey) -> Result<LiveSession<'_>> {
        self.find(key).with_context(|| tr!("session-closed"))
    }

    pub fn rows(&self) -> &[Session] {
        &self.rows
    }

    /// In the order of a snapshot.
    pub fn sorted_rows(&self) -> Vec<&Session> {
        let mut rows = Vec::from_iter(&self.rows);
        rows.sort_by_cached_key(|row| row.sort_key());
        rows
    }

    pub fn observations(&self) -> impl Iterator<Item = &Observation> {
        self.entries.iter().map(|entry| &*entry.observation)
    }

    pub fn account_label(&self, row: &Session) -> Option<String> {
        self.account_labels.get(row.details.account.as_ref()?).cloned()
    }

    pub fn history(&self, id: &RowId) -> Option<&History> {
        self.histories.get(id)
    }

    pub(super) fn placement(&self, index: usize) -> Arc<Placement> {
        self.entries[index].placement.clone()
    }

    pub(super) fn next_due(&self) -> Option<Timestamp> {
        self.entries.iter().filter_map(|entry| entry.due).min()
    }

    pub(super) fn due_sessions(&self, now: Timestamp) -> Vec<(usize, Option<ProcessId>)> {
        let entries = self.entries.iter().enumerate();
        let due = entries.filter(|(_, entry)| entry.due.is_some_and(|due| due <= now));
        due.map(|(index, entry)| (index, entry.process)).collect()
    }

    pub(super) fn replace_all(
        &mut self,
        built: Vec<(Entry, Session)>,
        now: Timestamp,
    ) -> RowChanges {
        let old_entries = std::mem::take(&mut self.entries);
        let ids = old_entries.iter().map(|entry| entry.id.clone());
        let mut before: HashMap<_, _> = ids.zip(std::mem::take(&mut self.rows)).collect();
        (self.entries, self.rows) = built.into_iter().unzip();
        let rebuilt = Vec::from_iter(0..self.rows.len());
        self.note_sharers(&rebuilt);
        let mut changed = Vec::new();
        for (index, entry) in self.entries.iter().enumerate() {
            if before.remove(&entry.id).as_ref() != Some(&self.rows[index]) {
                changed.push(index);
            }
        }
        self.histories.retain(|id, _| !before.contains_key(id));
        self.note_histories(&changed, now);
        let gone = old_entries.into_iter().filter(|entry| before.contains_key(&entry.id));
        let last_observations = gone.map(|entry| (entry.id, entry.observation)).collect();
        let removed = Vec::from_iter(before);
        RowChanges {
            is_complete: true,
            rebuilt,
            changed,
            removed,
            last_observations,
            ..RowChanges::default()
        }
    }

    pub(super) fn replace_some(
        &mut self,
        rebuilt: Vec<usize>,
        built: Vec<(Entry, Session)>,
        now: Timestamp,
    ) -> RowChanges {
        let mut changed = BTreeSet::new();
        for (&index, (entry, mut row)) in rebuilt.iter().zip(built) {
            row.shares_checkout_with = self.rows[index].shares_checkout_with.clone();
            if row != self.rows[index] {
                changed.insert(index);
            }
            self.entries[index] = entry;
            self.rows[index] = row;
        }
        changed.extend(self.note_sharers(&rebuilt));
        let changed = Vec::from_iter(changed);
        self.note_histories(&changed, now);
        RowChanges { rebuilt, changed, ..RowChanges::default() }
    }

    /// Says in each row of these sessions' checkouts who else works there. Returns those that changed.
    fn note_sharers(&mut self, indexes: &[usize]) -> Vec<usize> {
        let checkouts = indexes.iter().filter_map(|index| self.entries[*index].checkout.as_ref());
        let mut groups: HashMap<_, _> = checkouts.map(|it| (it.as_os_str(), Vec::new())).collect();
        if groups.is_empty() {
            return Vec::new();
        }
        for (index, entry) in self.entries.iter().enumerate() {
            if let Some(group) =
                entry.checkout.as_ref().and_then(|it| groups.get_mut(it.as_os_str()))
            {
                group.push(index);
            }
        }
        let mut changed = Vec::new();
        for group in groups.values() {
            let rows = Vec::from_iter(group.iter().map(|index| &self.rows[*index]));
            let sharers = Vec::from_iter(rows.iter().map(|row| checkout_sharers(row, &rows)));
            for (&index, names) in group.iter().zip(sharers) {
                if self.rows[index].shares_checkout_with != names {
                    self.rows[index].shares_checkout_with = names;
                    changed.push(index);
                }
            }
        }
        changed
    }

    fn note_histories(&mut self, indexes: &[usize], now: Timestamp) {
        for &index in indexes {
            let history = self.histories.entry(self.entries[index].id.clone()).or_default();
            history.note(&self.rows[index], now);
        }
    }
}
