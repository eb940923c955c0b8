//! The user's auto-compact window, which is what Claude Code measures its percentage against.
//!
//! In order of precedence, as measured on 2.1.358: the variable in a settings file's `env`, the
//! variable in the process, `--autocompact`, then the settings files from the project's local one
//! to the user's, where a model's own value comes before the general one.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use bellboard_os::files::{self, Stamp};
use bellboard_os::process::Launch;
use serde::Deserialize;

use super::model::{Model, Window, is_tagged_large};
use crate::json::{Loose, with_repair};

pub(super) const VARIABLE: &str = "CLAUDE_CODE_AUTO_COMPACT_WINDOW";
const SMALLEST_WINDOW: u64 = 100_000;
const LARGEST_SETTINGS: u64 = 4 << 20;

/// What applies to one session, apart from the user's own settings file.
#[derive(Debug, Default)]
pub(super) struct Compaction {
    variable: Option<u64>,
    flag: Option<u64>,
    model_flag: Option<String>,
    pub project: ProjectFiles,
}

/// A project's settings files, in order of precedence.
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
struct Values {
    enabled: Option<bool>,
    variable: Option<u64>,
    window: Option<u64>,
    windows_by_model: Vec<(Model, u64)>,
    model: Option<String>,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase", bound(deserialize = "'de: 'a"))]
struct Fields<'a> {
    auto_compact_enabled: Loose<'a>,
    auto_compact_window: Loose<'a>,
    model: Loose<'a>,
    model_settings: Loose<'a, BTreeMap<String, Loose<'a, Fields<'a>>>>,
    env: Loose<'a, Environment<'a>>,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "SCREAMING_SNAKE_CASE", bound(deserialize = "'de: 'a"))]
struct Environment<'a> {
    claude_code_auto_compact_window: Loose<'a>,
}

impl ProjectFiles {
    pub fn unread(folder: &str) -> ProjectFiles {
        let names = ["settings.local.json", "settings.json"];
        let paths = names.map(|name| Path::new(folder).join(".claude").join(name));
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

impl Compaction {
    pub fn new(project: ProjectFiles) -> Compaction {
        Compaction { project, ..Compaction::default() }
    }

    pub fn launched_with(self, launch: &Launch) -> Compaction {
        let variable =
            launch.variable(VARIABLE).and_then(|value| value.to_str()?.trim().parse().ok());
        let flag = option(launch, "--autocompact").and_then(parse_size);
        Compaction {
            variable,
            flag,
            model_flag: option(launch, "--model").map(String::from),
            ..self
        }
    }

    /// Whether every settings file that counts has been read.
    pub fn is_known(&self, user: &SettingsFile) -> bool {
        self.project.are_read() && user.values.is_some()
    }

    fn values<'a>(&'a self, user: &'a SettingsFile) -> impl Iterator<Item = &'a Values> + Clone {
        self.project.0.iter().chain([user]).filter_map(|file| file.values.as_ref())
    }

    /// Whether the user chose this model with its larger window. Older transcripts do not say.
    pub fn chose_large(&self, user: &SettingsFile, model: &Model) -> bool {
        let chosen =
            self.model_flag.as_ref().or(self.values(user).find_map(|it| it.model.as_ref()));
        let chosen = chosen.filter(|id| is_tagged_large(id)).and_then(|id| Model::parse(id));
        chosen.is_some_and(|chosen| chosen.family == model.family)
    }

    pub fn is_off(&self, user: &SettingsFile) -> bool {
        self.values(user).find_map(|it| it.enabled) == Some(false)
    }

    /// The number of tokens that Claude Code shows as 100%.
    pub fn window(
        &self,
        user: &SettingsFile,
        model: Option<&Model>,
        window: Window,
        tokens: u64,
    ) -> u64 {
        let values = self.values(user);
        if self.is_off(user) {
            return window.full;
        }
        let in_file = |values: &Values| {
            let own = values.windows_by_model.iter().find(|(of, _)| Some(of) == model);
            own.map(|(_, window)| *window).or(values.window)
        };
        let variable = values.clone().find_map(|it| it.variable).or(self.variable);
        match variable.or(self.flag).or(values.clone().find_map(in_file)) {
            Some(chosen) => chosen.max(SMALLEST_WINDOW).min(window.full),
            // A context this full would have been compacted, so the default is not in force.
            None if tokens > window.compacted => window.full,
            None => window.compacted,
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

    /// Returns whether a value has changed. Claude Code ignores a file that it cannot parse.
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
        let values = with_repair(&bytes, |json| Ok(serde_json::from_str::<Fields>(json)?.values()));
        let before = self.values.replace(values.unwrap_or_default());
        before != self.values
    }
}

impl Fields<'_> {
    fn values(&self) -> Values {
        let by_model =
            self.model_settings.object().into_iter().flatten().filter_map(|(id, settings)| {
                Some((Model::parse(id)?, settings.object()?.auto_compact_window.count()?))
            });
        Values {
            enabled: self.auto_compact_enabled.flag(),
            variable: self.env.object().and_then(|env| env.claude_code_auto_compact_window.count()),
            window: self.auto_compact_window.count(),
            windows_by_model: by_model.collect(),
            model: self.model.string(),
        }
    }
}

/// Up to 2.1.332 the percentage is of the model's full window, whatever the settings. From 2.1.337,
/// the next release, it is not.
pub(super) fn shows_full_window(version: &str) -> bool {
    let numbers: Vec<u32> = version.split(['.', '-']).map_while(|part| part.parse().ok()).collect();
    numbers.len() >= 3 && numbers < vec![2, 1, 337]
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

/// `250000`, `250k`, `1m`, or `250` for thousands.
fn parse_size(text: &str) -> Option<u64> {
    let number: f64 = text.trim_end_matches(['k', 'K', 'm', 'M']).parse().ok()?;
    let unit = match text.chars().next_back()? {
        'm' | 'M' => 1e6,
        _ if number <= 1000.0 => 1e3,
        _ => 1.0,
    };
    Some((number * unit) as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each expected figure is what Claude Code 2.1.358 gave its status line for Opus 5.6 with
    /// 100,000 tokens in use.
    #[test]
    fn the_percentage_is_the_one_that_claude_code_shows() {
        let by_model = r#"{"modelSettings": {"claude-opus-5-6": {"autoCompactWindow": 500000}}}"#;
        let in_env = r#"{"env": {"CLAUDE_CODE_AUTO_COMPACT_WINDOW": "500000"}}"#;
        let set = r#"{"autoCompactWindow": 200000}"#;
        for (user, project, variable, arguments, percent) in [
            ("{}", "{}", "", "", 25),
            (set, "{}", "", "", 50),
            (r#"{"autoCompactWindow": 800000}"#, "{}", "", "", 13),
            (set, r#"{"autoCompactWindow": 500000}"#, "", "", 20),
            (set, "{}", "", "--autocompact 250k", 40),
            ("{}", "{}", "", "--autocompact 250000", 40),
            (set, "{}", "500000", "--autocompact 250k", 20),
            (in_env, "{}", "250000", "", 20),
            (by_model, "{}", "", "", 20),
            (r#"{"autoCompactEnabled": false}"#, "{}", "", "", 10),
        ] {
            let folder = tempfile::tempdir().unwrap();
            std::fs::create_dir(folder.path().join(".claude")).unwrap();
            std::fs::write(folder.path().join(".claude/settings.json"), project).unwrap();
            std::fs::write(folder.path().join("user.json"), user).unwrap();
            let launch = Launch {
                arguments: arguments.split(' ').map(String::from).collect(),
                variables: vec![(VARIABLE.into(), variable.into())],
                ..Launch::default()
            };
            let files = ProjectFiles::unread(folder.path().to_str().unwrap()).read_again();
            let compaction = Compaction::new(files).launched_with(&launch);
            let model = Model::parse("claude-opus-5-6");
            let window = super::super::model::window(model.as_ref(), false).unwrap();
            let settings = SettingsFile::read(folder.path().join("user.json"));
            let window = compaction.window(&settings, model.as_ref(), window, 100_000);
            let shown = bellboard_core::Context::share(100_000, window);
            assert_eq!(shown, Some(percent), "{user} {project} {variable} {arguments}");
        }
    }
}
