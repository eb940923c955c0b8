//! The settings and variables of one session that decide its context's size and its status line.
//!
//! In order of precedence: the machine's managed settings, `--settings`, the project's local file, its
//! shared one, and the user's. A variable in a file's `env` wins over the one in the process.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use bellboard_os::files::{self, Stamp};
use bellboard_os::process::Launch;
use serde::Deserialize;

use super::compaction::VARIABLES;
use super::model::Model;
use crate::Job;
use crate::json::{Loose, with_repair};
use crate::pending_job::PendingJob;

const LARGEST_SETTINGS: u64 = 4 << 20;
const FLAG: &str = "--settings";
const MANAGED: &str = if cfg!(windows) {
    r"C:\Program Files\ClaudeCode\managed-settings.json"
} else if cfg!(target_os = "macos") {
    "/Library/Application Support/ClaudeCode/managed-settings.json"
} else {
    "/etc/claude-code/managed-settings.json"
};

/// What applies to one session, apart from the user's own settings file.
#[derive(Default)]
pub(super) struct SessionSettings {
    variables: BTreeMap<String, String>,
    pub window_flag: Option<String>,
    pub model_flag: Option<String>,
    flagged: Option<SettingsFile>,
    flagged_probe: PendingJob<SettingsFile>,
    pub project: ProjectFiles,
    /// `.claude.json` says so, where older versions of `/config` put it.
    pub is_compaction_off_in_state: bool,
}

/// The managed settings, and then a project's files in order of precedence.
#[derive(Debug, Default, Clone)]
pub(super) struct ProjectFiles(Vec<SettingsFile>);

#[derive(Debug, Default, Clone)]
pub(super) struct SettingsFile {
    path: PathBuf,
    stamp: Option<Stamp>,
    /// None until the file has been read, or found to be of no use.
    values: Option<Values>,
}

#[derive(Debug, Default, Clone, PartialEq)]
pub(super) struct Values {
    pub compacts: Option<bool>,
    pub window: Option<u64>,
    pub windows_by_model: Vec<(Model, u64)>,
    pub model: Option<String>,
    variables: BTreeMap<String, String>,
    is_status_line_ours: Option<bool>,
    /// That turns the status line off too.
    disables_hooks: Option<bool>,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase", bound(deserialize = "'de: 'a"))]
struct Fields<'a> {
    auto_compact_enabled: Loose<'a>,
    auto_compact_window: Loose<'a>,
    model: Loose<'a>,
    model_settings: Loose<'a, BTreeMap<String, Loose<'a, Fields<'a>>>>,
    env: Loose<'a, BTreeMap<String, Loose<'a>>>,
    status_line: Loose<'a, Fields<'a>>,
    command: Loose<'a>,
    disable_all_hooks: Loose<'a>,
}

impl ProjectFiles {
    pub fn unread(folder: &str) -> ProjectFiles {
        let in_project = |name| Path::new(folder).join(".claude").join(name);
        let paths =
            [MANAGED.into(), in_project("settings.local.json"), in_project("settings.json")];
        ProjectFiles(paths.map(SettingsFile::unread).into())
    }

    /// This blocks for as long as the project's folder does.
    pub fn read_again(mut self) -> ProjectFiles {
        for file in &mut self.0 {
            file.refresh();
        }
        self
    }

    pub fn are_read(&self) -> bool {
        self.0.iter().all(|file| file.values.is_some())
    }
}

impl SessionSettings {
    /// For a session that no process runs. This blocks for as long as the project's folder does.
    pub fn of_project(folder: Option<&str>) -> SessionSettings {
        let project = folder.map(ProjectFiles::unread).unwrap_or_default().read_again();
        SessionSettings { project, ..SessionSettings::default() }
    }

    /// The launch must have been read with [`VARIABLES`].
    pub fn of_launch(launch: &Launch, project: ProjectFiles) -> SessionSettings {
        let variable =
            |name: &&str| Some((name.to_string(), launch.variable(name)?.to_str()?.to_owned()));
        let flagged = option(launch, FLAG).map(|value| {
            if value.trim_start().starts_with('{') {
                SettingsFile {
                    path: FLAG.into(),
                    stamp: None,
                    values: Some(parse(value.as_bytes())),
                }
            } else {
                SettingsFile::unread(launch.cwd.clone().unwrap_or_default().join(value))
            }
        });
        SessionSettings {
            variables: VARIABLES.iter().filter_map(variable).collect(),
            window_flag: option(launch, "--autocompact").map(String::from),
            model_flag: option(launch, "--model").map(String::from),
            flagged,
            project,
            ..SessionSettings::default()
        }
    }

    /// The job that reads the file that `--settings` names, if that is yet to be done.
    pub fn start_probe(&mut self) -> Option<Job> {
        let file = self.flagged.as_ref()?;
        if file.values.is_some() || self.is_probing() {
            return None;
        }
        let path = file.path.clone();
        Some(Job::Probe(self.flagged_probe.start(move || SettingsFile::read(path))))
    }

    pub fn is_probing(&self) -> bool {
        self.flagged_probe.is_running()
    }

    /// Returns whether that job has just ended.
    pub fn take_probe(&mut self) -> bool {
        let Some(file) = self.flagged_probe.take() else { return false };
        self.flagged = Some(file);
        true
    }

    fn files<'a>(&'a self, user: &'a SettingsFile) -> impl Iterator<Item = &'a SettingsFile> {
        let (managed, project) = self.project.0.split_at(self.project.0.len().min(1));
        managed.iter().chain(&self.flagged).chain(project).chain([user])
    }

    /// Whether every settings file that counts has been read.
    pub fn are_known(&self, user: &SettingsFile) -> bool {
        self.files(user).all(|file| file.values.is_some())
    }

    /// The value from the first file that has one.
    pub fn find<'a, T>(
        &'a self,
        user: &'a SettingsFile,
        value: impl Fn(&'a Values) -> Option<T>,
    ) -> Option<T> {
        self.files(user).find_map(|file| value(file.values.as_ref()?))
    }

    pub fn variable<'a>(&'a self, user: &'a SettingsFile, name: &str) -> Option<&'a str> {
        let in_file = self.find(user, |values| values.variables.get(name));
        Some(in_file.or(self.variables.get(name))?.trim())
    }

    /// The file whose setting keeps the status line in the user's file, which is ours, from running.
    pub fn status_line_override(&self, user: &SettingsFile) -> Option<String> {
        if !user.has_our_status_line() {
            return None;
        }
        let deciding = |value: fn(&Values) -> Option<bool>| {
            self.files(user).find_map(|file| Some((value(file.values.as_ref()?)?, &file.path)))
        };
        match (deciding(|it| it.disables_hooks), deciding(|it| it.is_status_line_ours)) {
            (Some((true, path)), _) | (_, Some((false, path))) => Some(path.display().to_string()),
            _ => None,
        }
    }
}

impl SettingsFile {
    fn unread(path: PathBuf) -> SettingsFile {
        SettingsFile { path, ..SettingsFile::default() }
    }

    pub fn read(path: PathBuf) -> SettingsFile {
        let mut file = SettingsFile::unread(path);
        file.refresh();
        file
    }

    /// Returns whether a value has changed.
    pub fn refresh(&mut self) -> bool {
        let stamp = Stamp::of(&self.path).ok();
        let is_reliable = stamp.is_none_or(|stamp| stamp.is_reliable());
        if self.values.is_some() && stamp == self.stamp && is_reliable {
            return false;
        }
        let bytes = match files::read_small(&self.path, LARGEST_SETTINGS) {
            Err(error) if files::is_temporary(&error) => return false,
            read => read.unwrap_or_default(),
        };
        self.stamp = stamp;
        self.values.replace(parse(&bytes)) != self.values
    }

    pub fn has_our_status_line(&self) -> bool {
        self.values.as_ref().is_some_and(|values| values.is_status_line_ours == Some(true))
    }

    pub fn written_at(&self) -> Option<jiff::Timestamp> {
        self.stamp?.time()
    }
}

/// Claude Code ignores a file that it cannot parse.
fn parse(bytes: &[u8]) -> Values {
    with_repair(bytes, |json| Ok(serde_json::from_str::<Fields>(json)?.values()))
        .unwrap_or_default()
}

impl Fields<'_> {
    fn values(&self) -> Values {
        let by_model =
            self.model_settings.object().into_iter().flatten().filter_map(|(id, settings)| {
                Some((Model::parse(id)?, settings.object()?.auto_compact_window.count()?))
            });
        let variable = |name: &&str| {
            let value = self.env.object()?.get(*name)?;
            let text = value.string().or(value.number().map(|it| it.to_string()));
            Some((name.to_string(), text.or(value.flag().map(|it| it.to_string()))?))
        };
        let command = self.status_line.object().and_then(|line| line.command.text());
        Values {
            compacts: self.auto_compact_enabled.flag(),
            window: self.auto_compact_window.count(),
            windows_by_model: by_model.collect(),
            model: self.model.string(),
            variables: VARIABLES.iter().filter_map(variable).collect(),
            is_status_line_ours: command
                .map(|it| it.contains("bellboard") && it.contains(" statusline")),
            disables_hooks: self.disable_all_hooks.flag(),
        }
    }
}

/// The value of `--name value` or `--name=value`.
fn option<'a>(launch: &'a Launch, name: &str) -> Option<&'a str> {
    launch.arguments.iter().enumerate().find_map(|(at, argument)| {
        match argument.strip_prefix(name)? {
            "" => launch.arguments.get(at + 1).map(String::as_str),
            joined => joined.strip_prefix('='),
        }
    })
}
