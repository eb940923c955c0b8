//! What a task would do to each file. Making a plan writes nothing.

mod install;
mod tints;
mod undo;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use bellboard_core::text::without_controls;
use bellboard_core::tr;
use bellboard_os::digest;
use bellboard_protocol::setup::{Finding, Part, PartStatus, Preview, Task};
use similar::TextDiff;

use crate::record::{self, Action, Entry, Record};
use crate::{SetupTargets, backups, file};

pub struct Plan {
    pub(crate) targets: SetupTargets,
    pub(crate) action: Action,
    /// As it was when the plan was made.
    pub(crate) record: Record,
    pub(crate) changes: Vec<Change>,
    findings: Vec<Finding>,
}

/// One file, by its real path. None stands for a missing one.
#[derive(Clone)]
pub(crate) struct Change {
    pub path: PathBuf,
    pub before: Option<Vec<u8>>,
    pub after: Option<Vec<u8>>,
    pub parts: BTreeSet<Part>,
    /// What the record is to have of it afterwards.
    pub entry: Option<Entry>,
}

impl Change {
    fn read(path: PathBuf, record: &Record) -> Result<Change> {
        let before = file::read(&path)?;
        let entry = record.files.get(&path).cloned();
        Ok(Change { path, after: before.clone(), before, parts: BTreeSet::new(), entry })
    }

    fn text(&self) -> Result<Option<String>> {
        self.after.as_deref().map(file::decode).transpose()
    }

    fn set_text(&mut self, text: Option<&str>) -> Result<()> {
        self.after = text.map(|text| file::encode(text, self.before.as_deref())).transpose()?;
        Ok(())
    }

    /// Whether the file is as we last left it.
    fn is_untouched(&self, entry: &Entry) -> bool {
        self.before.as_deref().is_some_and(|bytes| digest(bytes) == entry.written)
    }

    fn diff(&self) -> String {
        let sides = [&self.before, &self.after];
        let [old, new] = sides.map(|side| file::decode_lossy(side.as_deref().unwrap_or_default()));
        let [from, to] = sides.map(|side| {
            if side.is_some() { self.path.display().to_string() } else { "/dev/null".into() }
        });
        let diff =
            TextDiff::configure().timeout(std::time::Duration::from_secs(2)).diff_lines(&old, &new);
        let diff = diff.unified_diff().context_radius(2).header(&from, &to).to_string();
        // A file may differ in its encoding alone.
        let diff = if diff.is_empty() { format!("--- {from}\n+++ {to}\n") } else { diff };
        without_controls(&diff.replace("\r\n", "\n").replace('\r', "\n"))
    }
}

impl Plan {
    pub fn new(task: &Task, targets: &SetupTargets) -> Result<Plan> {
        let action = match task {
            Task::Install { .. } | Task::Check { .. } => Action::Install,
            Task::Undo { .. } => Action::Undo,
            Task::Restore { .. } => Action::Restore,
        };
        let record = record::load(&targets.paths)?;
        let mut plan = Plan {
            targets: targets.clone(),
            action,
            record,
            changes: Vec::new(),
            findings: Vec::new(),
        };
        match task {
            Task::Install { parts, command } => plan.install(parts, command.as_deref()),
            Task::Check { parts } => plan.check(parts),
            Task::Undo { parts } => plan.undo(parts),
            Task::Restore { backup } => plan.restore(backup)?,
        }
        if record::is_damaged(&targets.paths) {
            let standing = if matches!(task, Task::Check { .. }) {
                PartStatus::Refused
            } else {
                PartStatus::Advice
            };
            plan.add_finding(None, standing, record::damage(&targets.paths));
        }
        Ok(plan)
    }

    /// Undoes every part, and takes the tints off the editors and these projects.
    pub fn uninstall(
        targets: &SetupTargets,
        projects: &[PathBuf],
        is_tracked: &dyn Fn(&Path) -> bool,
    ) -> Result<Plan> {
        let mut plan = Plan::new(&Task::Undo { parts: Vec::new() }, targets)?;
        plan.untint(projects, is_tracked);
        Ok(plan)
    }

    fn restore(&mut self, backup: &Path) -> Result<()> {
        let unknown = || tr!("setup-no-such-backup", backup = backup.display().to_string());
        let known = backups::list(&self.targets.paths)
            .into_iter()
            .find(|it| it.path == backup)
            .with_context(unknown)?;
        let mut change = Change::read(bellboard_os::users_file::resolve(&known.of), &self.record)?;
        change.after = Some(file::read(backup)?.with_context(unknown)?);
        if change.after == change.before {
            self.add_finding(
                None,
                PartStatus::Fine,
                message_about("setup-same-as-backup", &known.of),
            );
        } else if let Some(refusal) =
            file::validate([&known.of, &change.path], &self.targets.markers)
        {
            bail!(refusal);
        } else {
            self.add_finding(
                None,
                PartStatus::Pending,
                message_about("setup-will-restore", &known.of),
            );
            self.changes.push(change);
        }
        Ok(())
    }

    fn add_finding(&mut self, part: Option<Part>, standing: PartStatus, says: String) {
        let finding = Finding { part, standing, says };
        if !self.findings.contains(&finding) {
            self.findings.push(finding);
        }
    }

    pub fn preview(&self) -> Preview {
        let edits = self.changes.iter().filter(|change| change.before != change.after);
        let sides = edits.clone().flat_map(|it| {
            [&it.before, &it.after].map(|side| (&it.path, side.as_deref().map(digest)))
        });
        Preview {
            token: digest(format!("{:?}", Vec::from_iter(sides)).as_bytes()),
            diff: edits.map(Change::diff).collect(),
            findings: self.findings.clone(),
        }
    }

    /// Whether what it installs runs our binary.
    pub fn needs_binary(&self) -> bool {
        let runs_bellboard = |it: &Finding| it.part.is_some_and(crate::parts::runs_bellboard);
        self.action == Action::Install
            && self
                .findings
                .iter()
                .any(|it| runs_bellboard(it) && it.standing != PartStatus::Refused)
    }
}

fn message_about(message: &str, path: &Path) -> String {
    tr!(message, path = path.display().to_string())
}

fn unusable(path: &Path, error: &anyhow::Error) -> String {
    tr!("setup-unusable", path = path.display().to_string(), cause = error.to_string())
}
