//! Brings the settings files into line with what the open windows want.

use std::collections::BTreeMap;
use std::mem;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Error, Result};
use bellboard_core::tint::{Colors, THEME_SCOPE, global_colors};
use bellboard_core::tr;
use bellboard_protocol::tint::Report;
use bellboard_repos::{
    is_stashed, may_be_committed_with, may_be_tracked, may_show_in_status, may_stop_operation,
};
use bellboard_setup::tint::{FileBeingWritten, Kind, LegacyTintMarker, SettingsFile, TintedFiles};

use super::window::{Request, Window};
use crate::rpc::ClientId;
use crate::tasks::Reporter;

/// How long the windows of the last engine have to come back for their tints.
const RECONNECTING: Duration = Duration::from_secs(3);
const RETRY: Duration = Duration::from_secs(2);

pub(super) struct Writer {
    files: TintedFiles,
    /// The one that had the focus last comes last.
    windows: Vec<Window>,
    /// The colours that each file has been given, by real path. If the user or git takes them out, they
    /// stay out until they change, or until a window of that file gains the focus.
    written: BTreeMap<PathBuf, Colors>,
    /// The colours that were wanted when the user reset a file. They stay out until they change.
    reset: BTreeMap<PathBuf, Colors>,
    /// The files that the last engine left tinted, and that no window has spoken for.
    inherited: Vec<PathBuf>,
    started_at: Instant,
    must_retry: bool,
    reporter: Reporter<(ClientId, Report)>,
}

/// The tint that a file is to have.
struct Target {
    file: SettingsFile,
    colors: Colors,
    /// The index of the window that wants it.
    window: usize,
}

impl Writer {
    pub fn new(folder: &Path, reporter: Reporter<(ClientId, Report)>) -> Writer {
        let files = TintedFiles::open(folder);
        Writer {
            inherited: files.tinted(),
            files,
            windows: Vec::new(),
            written: BTreeMap::new(),
            reset: BTreeMap::new(),
            started_at: Instant::now(),
            must_retry: false,
            reporter,
        }
    }

    pub fn want(&mut self, client: ClientId, request: Request) {
        let window = Window::new(client, request);
        let mut place = 0;
        let mut had_focus = false;
        if let Some(at) = self.index_of(client) {
            let before = self.windows.remove(at);
            place = at;
            had_focus = before.wanted().is_focused;
        }
        if window.wanted().is_focused && !had_focus {
            place = self.windows.len();
            for file in window.files() {
                self.written.remove(&file.path);
            }
        }
        self.inherited.retain(|path| window.files().all(|file| file.path != *path));
        self.windows.insert(place, window);
        self.note_unsaved_files();
    }

    pub fn forget(&mut self, client: ClientId) {
        self.windows.retain(|window| window.client != client);
        self.note_unsaved_files();
    }

    pub fn reset(&mut self, client: ClientId) -> Result<()> {
        let Some(at) = self.index_of(client) else { return Ok(()) };
        let mut targets = self.targets();
        let window = &self.windows[at];
        let _language = window.request.language.enter();
        let mut result = Ok(());
        for file in window.files() {
            self.written.remove(&file.path);
            if let Some(target) = targets.remove(&file.path) {
                self.reset.insert(file.path.clone(), target.colors);
            }
            let is_tracked = || may_be_tracked(&file.name, window.search_path());
            result = result.and(self.files.reset(file, is_tracked));
        }
        result
    }

    pub fn remove_all(&mut self) {
        for path in self.files.tinted() {
            if let Err(error) = self.files.remove(&path) {
                tracing::warn!("a tint is left for the next engine to take out: {error}");
            }
        }
    }

    /// Returns when it is due again, if nothing else happens.
    pub fn update(&mut self) -> Option<Instant> {
        self.must_retry = false;
        if self.started_at.elapsed() >= RECONNECTING {
            self.inherited.clear();
        }
        for at in 0..self.windows.len() {
            self.remove_leftovers(at);
            if let Some(message) = self.windows[at].lack_of_file() {
                self.report_once(at, Report::Failed { message, path: None });
            }
        }
        let mut targets = self.targets();
        self.reset.retain(|path, colors| targets.get(path).is_some_and(|it| it.colors == *colors));
        targets.retain(|path, _| !self.reset.contains_key(path));
        self.written.retain(|path, _| targets.contains_key(path));
        for path in self.files.tinted() {
            if !targets.contains_key(&path) && !self.inherited.contains(&path) {
                self.remove(&path);
            }
        }
        for target in targets.into_values() {
            self.apply(target);
        }
        let is_due = self.must_retry || !self.inherited.is_empty();
        if is_due { Some(Instant::now() + RETRY) } else { None }
    }

    /// By real path. Of the windows that want colours in one file, the one that had the focus last wins.
    fn targets(&self) -> BTreeMap<PathBuf, Target> {
        let mut targets = BTreeMap::new();
        for (at, window) in self.windows.iter().enumerate() {
            let mut add = |file: SettingsFile, colors: Colors| {
                targets.insert(file.path.clone(), Target { file, colors, window: at });
            };
            let colors = window.wanted().workspace_colors();
            if let Some(file) = &window.workspace_file
                && !colors.is_empty()
            {
                add(file.clone(), colors);
            }
            let shares_settings = |other: &&Window| {
                other.wanted().storage == window.wanted().storage
                    && other.wanted().is_remote == window.wanted().is_remote
            };
            if self.windows[at + 1..].iter().any(|later| shares_settings(&later)) {
                continue;
            }
            let sharing = self.windows.iter().filter(shares_settings).map(Window::wanted);
            let colors = global_colors(&Vec::from_iter(sharing));
            if !colors.is_empty() {
                for file in window.files_for_global_tint() {
                    add(file, colors.clone());
                }
            }
        }
        targets
    }

    fn apply(&mut self, Target { file, colors, window: at }: Target) {
        let window = &self.windows[at];
        let _language = window.request.language.enter();
        let search_path = window.search_path();
        if window.wanted().git_consent == Some(false) && may_show_in_status(&file.name, search_path)
        {
            self.written.remove(&file.path);
            return self.remove(&file.path);
        }
        if self.written.get(&file.path) == Some(&colors) {
            return;
        }
        if !self.files.holds_tint(&file.path) {
            if self.needs_consent(at, &file) {
                return self.report_once(at, Report::NeedsConsent { path: file.name });
            }
            if may_stop_operation(&file.name, search_path) {
                return;
            }
            if is_stashed(&file.name, search_path) {
                let message = tr!("tint-stashed", path = file.name.display().to_string());
                return self.report_once(at, Report::Failed { message, path: None });
            }
        }
        match self.files.apply(&file, &colors, &window.request.markers) {
            Ok(()) => {
                self.written.insert(file.path, colors);
            }
            Err(error) => self.fail(at, "tint-not-written", &file.name, &error),
        }
    }

    fn needs_consent(&self, at: usize, file: &SettingsFile) -> bool {
        let window = &self.windows[at];
        if window.wanted().git_consent.is_some() {
            return false;
        }
        let is_asked = window.reports.contains(&Report::NeedsConsent { path: file.name.clone() });
        is_asked || may_show_in_status(&file.name, window.search_path())
    }

    fn remove(&mut self, path: &Path) {
        let has_file = |window: &Window| window.files().any(|file| file.path == path);
        let Some(at) = self.windows.iter().rposition(has_file) else {
            self.must_retry |= self.files.remove(path).is_err();
            return;
        };
        let _language = self.windows[at].request.language.enter();
        if let Err(error) = self.files.remove(path) {
            self.fail(at, "tint-not-removed", path, &error);
        }
    }

    fn remove_leftovers(&mut self, at: usize) {
        let _language = self.windows[at].request.language.enter();
        for file in mem::take(&mut self.windows[at].unsearched) {
            let window = &self.windows[at];
            let note = LegacyTintMarker::find(&window.wanted().storage, &file);
            let is_committed = || {
                file.kind != Kind::Global
                    && may_be_committed_with(&file.name, THEME_SCOPE, window.search_path())
            };
            if let Err(error) = self.files.remove_leftovers(&file, note.as_ref(), is_committed) {
                self.fail(at, "tint-not-removed", &file.name, &error);
                self.windows[at].unsearched.push(file);
            }
        }
    }

    /// `message` is the id of one that takes a cause.
    fn fail(&mut self, at: usize, message: &str, path: &Path, error: &Error) {
        self.must_retry = true;
        if !error.is::<FileBeingWritten>() {
            let message = tr!(message, cause = error.to_string());
            self.report_once(at, Report::Failed { message, path: Some(path.into()) });
        }
    }

    fn report_once(&mut self, at: usize, report: Report) {
        let window = &mut self.windows[at];
        if !window.reports.contains(&report) {
            window.reports.push(report.clone());
            self.reporter.send((window.client, report));
        }
    }

    fn note_unsaved_files(&mut self) {
        let unsaved = self.windows.iter().flat_map(|window| window.unsaved_files.iter().cloned());
        self.files.unsaved = unsaved.collect();
    }

    fn index_of(&self, client: ClientId) -> Option<usize> {
        self.windows.iter().position(|window| window.client == client)
    }
}
