//! The settings files in the folders that sessions work in. Such a folder may be on a mount that
//! hangs, so only probes read them.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{SignedDuration, Timestamp};

use super::settings::ProjectFiles;
use crate::Job;
use crate::pending_job::PendingJob;

/// However busy its sessions are, a folder is probed at most once in this long.
const PROBE_INTERVAL: SignedDuration = SignedDuration::from_secs(5);

#[derive(Default)]
pub(super) struct ProjectSettings {
    by_folder: BTreeMap<String, Project>,
    /// The folders whose probes are outstanding.
    running: BTreeSet<String>,
    jobs: Vec<Job>,
}

struct Project {
    files: ProjectFiles,
    probe: PendingJob<ProjectFiles>,
    probed_at: Option<Timestamp>,
    /// The files may have changed since the last probe began.
    needs_probe: bool,
}

impl Project {
    fn was_just_probed(&self, now: Timestamp) -> bool {
        self.probed_at.is_some_and(|at| now.duration_since(at).abs() < PROBE_INTERVAL)
    }
}

impl ProjectSettings {
    /// What a new session starts with. The files are unread unless a probe has just read them.
    pub fn files(&self, folder: &str, now: Timestamp) -> ProjectFiles {
        match self.by_folder.get(folder) {
            Some(it) if it.was_just_probed(now) && !it.probe.is_running() => it.files.clone(),
            _ => ProjectFiles::unread(folder),
        }
    }

    /// Has the folder's files read again: now, or by a later sweep if that would be too soon.
    pub fn request(&mut self, folder: &str, now: Timestamp) {
        let project = self.by_folder.entry(folder.to_owned()).or_insert_with(|| Project {
            files: ProjectFiles::unread(folder),
            probe: PendingJob::default(),
            probed_at: None,
            needs_probe: true,
        });
        if project.probe.is_running() || project.was_just_probed(now) {
            project.needs_probe = true;
            return;
        }
        project.needs_probe = false;
        project.probed_at = Some(now);
        let files = project.files.clone();
        self.jobs.push(Job::Probe(project.probe.start(move || files.read_again())));
        self.running.insert(folder.to_owned());
    }

    /// Forgets the folders that no session works in, and starts the probes that were put off.
    pub fn sweep(&mut self, in_use: &BTreeSet<&str>, now: Timestamp) {
        self.by_folder.retain(|folder, it| in_use.contains(&**folder) || it.probe.is_running());
        for folder in in_use {
            if self.by_folder.get(*folder).is_none_or(|it| it.needs_probe || !it.files.are_read()) {
                self.request(folder, now);
            }
        }
    }

    /// The files that probes have read since the last call, by folder.
    pub fn take_results(&mut self) -> BTreeMap<String, ProjectFiles> {
        let mut results = BTreeMap::new();
        self.running.retain(|folder| {
            let Some(project) = self.by_folder.get_mut(folder) else { return false };
            if let Some(files) = project.probe.take() {
                project.files = files.clone();
                results.insert(folder.clone(), files);
            }
            project.probe.is_running()
        });
        results
    }

    pub fn take_jobs(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.jobs)
    }
}
