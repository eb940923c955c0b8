//! Finds the projects of one config folder in which a program runs. Every program makes a chat file as it
//! starts, so the processes are searched only when a folder of chats has changed.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use bellboard_core::report::{Evidence, FolderReport, Unreadable};
use bellboard_core::{Agent, Observation};
use bellboard_os::files::Stamp;
use bellboard_os::process::Processes;
use jiff::Timestamp;

use super::files::{self, CHATS, PROJECTS};
use super::program::Program;
use super::project::Project;
use crate::{ObservedSession, Scope, Source};

/// A program that works draws several times in this long.
const FIRST_LISTENING: Duration = Duration::from_millis(300);

pub(super) struct ConfigFolder {
    folder: PathBuf,
    /// For each project, that of its folder of chats at the last search.
    stamps: BTreeMap<PathBuf, Stamp>,
    /// Some stamp was too new to rely on.
    needs_search: bool,
    is_read: bool,
    in_use: BTreeMap<PathBuf, Project>,
    due: Option<Timestamp>,
    error: Option<String>,
}

impl ConfigFolder {
    pub fn new(folder: PathBuf) -> ConfigFolder {
        ConfigFolder {
            folder,
            stamps: BTreeMap::new(),
            needs_search: false,
            is_read: false,
            in_use: BTreeMap::new(),
            due: None,
            error: None,
        }
    }

    /// A failure leaves the known ones as they were.
    fn find_programs(&mut self, processes: &dyn Processes, now: Timestamp) {
        let projects = files::projects_of(&self.folder);
        self.error = projects.as_ref().err().map(ToString::to_string);
        let Ok(projects) = projects else { return };
        let stamp = |project: PathBuf| Stamp::of(&project.join(CHATS)).ok().map(|it| (project, it));
        let stamps = BTreeMap::from_iter(projects.into_iter().filter_map(stamp));
        if stamps == self.stamps && !self.needs_search {
            return;
        }
        self.needs_search = !stamps.values().all(Stamp::is_reliable);
        self.stamps = stamps;
        let programs = Program::find_all(&self.folder, processes, now);
        if programs.is_empty() {
            return;
        }
        let with_cwd = |project| Some((project, files::working_folder(project)?));
        let projects =
            Vec::from_iter(self.stamps.keys().map(PathBuf::as_path).filter_map(with_cwd));
        for program in programs {
            let found = projects.iter().find(|(_, cwd)| files::is_same_folder(cwd, &program.cwd));
            let Some(&(path, _)) = found else { continue };
            let new = || Project::new(path.into(), program.cwd.clone(), now);
            self.in_use.entry(path.into()).or_insert_with(new).add(program);
        }
    }

    /// The first reading may be the only one, so it takes a moment to tell which programs work.
    fn listen_once(&mut self, processes: &dyn Processes) {
        let steps = BTreeMap::from_iter(self.in_use.values().flat_map(Project::with_open_turns));
        if steps.is_empty() {
            return;
        }
        for pid in processes.silent_for(&Vec::from_iter(steps.keys().copied()), FIRST_LISTENING) {
            for project in self.in_use.values_mut() {
                project.note_still(pid, steps[&pid]);
            }
        }
    }

    fn read(&mut self, changed: Option<&Path>, processes: &dyn Processes, now: Timestamp) -> bool {
        self.find_programs(processes, now);
        for project in self.in_use.values_mut() {
            project.refresh(changed, processes, now);
        }
        if !std::mem::replace(&mut self.is_read, true) {
            self.listen_once(processes);
        }
        let mut has_changed = false;
        for project in self.in_use.values_mut() {
            has_changed |= project.update_rows(&self.folder, now);
        }
        self.in_use.retain(|_, project| project.is_in_use());
        self.due = self.in_use.values().filter_map(|project| project.due(now)).min();
        has_changed
    }
}

impl Source for ConfigFolder {
    fn refresh(&mut self, scope: Scope, processes: &dyn Processes, now: Timestamp) -> bool {
        match scope {
            Scope::Path(path) if path.starts_with(&self.folder) => {
                self.read(Some(path), processes, now)
            }
            Scope::Process(pid) if self.in_use.values().any(|it| it.has_process(pid)) => {
                self.read(None, processes, now)
            }
            Scope::Everything => self.read(None, processes, now),
            Scope::Path(_) | Scope::Process(_) | Scope::Jobs | Scope::Titles(_) => false,
        }
    }

    fn sessions(&self) -> Vec<ObservedSession<'_>> {
        let rows = self.in_use.values().flat_map(|project| &project.rows);
        rows.map(|(process, row)| (*process, row)).collect()
    }

    /// A start in any other project is left to the sweep, which comes before its first turn has ended.
    fn folders_to_watch(&self) -> Vec<PathBuf> {
        self.in_use.values().flat_map(Project::folders_to_watch).collect()
    }

    fn due(&self) -> Option<Timestamp> {
        self.due
    }

    fn report(&self) -> FolderReport {
        let path = self.folder.display().to_string();
        let mut report = FolderReport::new(Agent::Gemini, path, self.folder.is_dir());
        report.sessions = self.sessions().len() as u64;
        if let Some(cause) = self.error.clone() {
            let path = self.folder.join(PROJECTS).display().to_string();
            report.unreadable.push(Unreadable { path, cause });
        }
        for project in self.in_use.values() {
            project.add_to(&mut report);
        }
        report
    }

    fn evidence(&self, session: &Observation) -> Vec<Evidence> {
        self.in_use.values().flat_map(|project| project.evidence(&session.id)).collect()
    }
}
