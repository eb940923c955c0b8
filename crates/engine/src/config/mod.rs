//! `config.toml`: the engine's settings, edited by hand or passed on from the editor.

mod edit;

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use bellboard_core::settings::{AUTO, Values};
use bellboard_core::text::one_line;
use bellboard_core::{Language, Settings, tr};
use bellboard_os::desktop::Desktop;
use bellboard_os::files::{self, Stamp};
use bellboard_os::{Paths, users_file};
use bellboard_protocol::diagnosis::{Origin, SettingReport};
use bellboard_store::unwritable;
use serde::Deserialize;
use serde_json::Value;
use toml_edit::{DocumentMut, Item, TomlError};

const VERSION: i64 = 1;
const LARGEST_FILE: u64 = 1 << 20;
const MOST_BAD_LINES: usize = 10;

pub(crate) struct Config {
    path: PathBuf,
    /// None if the file has to be read again.
    stamp: Option<Option<Stamp>>,
    pub settings: Settings,
    origins: BTreeMap<String, Origin>,
    pub problems: Vec<String>,
}

impl Config {
    pub fn read(paths: &Paths) -> Config {
        Config::at(paths.config_file())
    }

    /// Its problems are in English.
    pub fn for_log(path: PathBuf) -> Config {
        let _language = Language::ENGLISH.enter();
        Config::at(path)
    }

    fn unread(path: PathBuf) -> Config {
        Config {
            path,
            stamp: None,
            settings: Settings::default(),
            origins: BTreeMap::new(),
            problems: Vec::new(),
        }
    }

    fn at(path: PathBuf) -> Config {
        let stamp = Stamp::of(&path).ok();
        let is_reliable = stamp.is_none_or(|stamp| stamp.is_reliable());
        let stamp = if is_reliable { Some(stamp) } else { None };
        let mut config = Config { stamp, ..Config::unread(path) };
        match config.text() {
            Ok(text) => config.apply(&text),
            Err(error) => config.problems.push(error.to_string()),
        }
        config
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Reads the file again if it has changed, and returns whether a setting has.
    pub fn refresh(&mut self) -> bool {
        if self.stamp == Some(Stamp::of(&self.path).ok()) {
            return false;
        }
        let before = std::mem::replace(self, Config::for_log(self.path.clone()));
        if before.problems != self.problems {
            self.log_problems();
        }
        before.settings != self.settings
    }

    pub fn log_problems(&self) {
        for problem in &self.problems {
            tracing::warn!("{problem}");
        }
    }

    fn text(&self) -> Result<String> {
        let path = self.path.display().to_string();
        match files::read_small(&self.path, LARGEST_FILE) {
            Ok(bytes) => {
                let text = String::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
                text.ok_or_else(|| anyhow!(tr!("config-not-utf8", path = path)))
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(String::new()),
            Err(error) => bail!(tr!("file-unreadable", path = path, cause = error.to_string())),
        }
    }

    fn apply(&mut self, text: &str) {
        let Some(document) = self.parse_around_errors(text) else { return };
        for (name, item) in document.iter().filter(|(name, _)| *name != "version") {
            match self.settings.set(name, &to_json(item)) {
                Ok(()) => {
                    self.origins.insert(name.to_owned(), origin(item));
                }
                Err(problem) => {
                    let path = self.path.display().to_string();
                    self.problems.push(tr!("config-bad-value", path = path, problem = problem));
                }
            }
        }
        if self.settings.has_crossed_levels() {
            let path = self.path.display().to_string();
            self.problems.push(tr!("config-crossed", path = path));
        }
    }

    /// A line that is no TOML costs only itself.
    fn parse_around_errors(&mut self, text: &str) -> Option<DocumentMut> {
        let mut lines: Vec<_> = text.lines().collect();
        for _ in 0..MOST_BAD_LINES {
            let text = lines.join("\n");
            let error = match text.parse() {
                Ok(document) => return Some(document),
                Err(error) => error,
            };
            let (line, problem) = self.describe(&text, &error);
            self.problems.push(problem);
            *lines.get_mut(line - 1).filter(|line| !line.is_empty())? = "";
        }
        None
    }

    /// The error's line number, and a sentence about it.
    fn describe(&self, text: &str, error: &TomlError) -> (usize, String) {
        let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start.min(text.len()))];
        let line = before.iter().filter(|byte| **byte == b'\n').count() + 1;
        // A no-break space that was pasted in looks like any other.
        let reveal = |c: char| {
            if c.is_whitespace() && !matches!(c, ' ' | '\t') {
                c.escape_default().to_string()
            } else {
                c.into()
            }
        };
        let quoted: String =
            text.lines().nth(line - 1).unwrap_or_default().chars().map(reveal).collect();
        let problem = tr!(
            "config-bad-line",
            path = self.path.display().to_string(),
            line = line,
            text = one_line(&quoted, 60),
            cause = one_line(error.message(), 120),
        );
        (line, problem)
    }

    /// Writes a value that was set in the editor, or removes one for null. The rest of the file stays.
    pub fn set(&self, name: &str, value: &Value) -> Result<()> {
        let default = Settings::default().values().remove(name).unwrap_or_default();
        let checked = if value.is_null() { &default } else { value };
        Settings::default().set(name, checked).map_err(|problem| anyhow!(problem))?;
        let text = self.text()?;
        let mut document: DocumentMut =
            text.parse().map_err(|error| anyhow!(self.describe(&text, &error).1))?;
        if document.get("version").and_then(Item::as_integer).is_some_and(|it| it > VERSION) {
            bail!(tr!("file-newer", path = self.path.display().to_string()));
        }
        if value.is_null() && !document.contains_key(name) {
            return Ok(());
        }
        let mut edited = if value.is_null() {
            edit::without(document, name)
        } else {
            document.entry("version").or_insert(VERSION.into());
            edit::with(document, name, value)?
        };
        if text.contains("\r\n") {
            edited = edited.replace("\r\n", "\n").replace('\n', "\r\n");
        }
        let written = users_file::replace(&self.path, edited.as_bytes());
        written.map_err(|error| unwritable(&self.path, &error))
    }

    pub fn report(&self) -> Vec<SettingReport> {
        let report = |(name, value): (String, Value)| {
            let origin = self.origins.get(&name).copied().unwrap_or(Origin::Default);
            SettingReport { name, value, origin }
        };
        self.settings.values().into_iter().map(report).collect()
    }
}

/// The settings that a command needs before it knows whether it has time for the whole file.
pub struct EarlySettings {
    pub language: Language,
    pub own_status_line: bool,
}

impl EarlySettings {
    pub fn take(paths: &Paths) -> EarlySettings {
        let language = "language";
        let line = "own_status_line";
        let mut config = Config::unread(paths.config_file());
        let text = config.text().ok().filter(|it| it.contains(language) || it.contains(line));
        let document = text.and_then(|text| config.parse_around_errors(&text)).unwrap_or_default();
        let is_known = |tag: &&str| Language::all().any(|it| it.tag() == *tag && it.is_written());
        let setting = document.get(language).and_then(Item::as_str).filter(is_known);
        EarlySettings {
            language: Language::chosen(setting.unwrap_or(AUTO), Desktop::own().locale().as_deref()),
            own_status_line: document.get(line).and_then(Item::as_bool) != Some(false),
        }
    }
}

fn to_json(item: &Item) -> Value {
    use serde::de::IntoDeserializer;
    let value = item.clone().into_value().ok();
    value.and_then(|value| Value::deserialize(value.into_deserializer()).ok()).unwrap_or_default()
}

fn origin(item: &Item) -> Origin {
    if edit::has_note(item, &to_json(item)) { Origin::Editor } else { Origin::File }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use serde_json::json;

    use super::*;

    fn config(bytes: &[u8]) -> (Config, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("config.toml"), bytes).unwrap();
        (Config::at(folder.path().join("config.toml")), folder)
    }

    #[test]
    fn a_file_reads_the_same_however_it_was_saved() {
        let clean = "background_minutes = 2\nclaude_config_dirs = ['~/é']\n";
        let expected = Settings {
            background_minutes: 2.0,
            claude_config_dirs: vec!["~/é".into()],
            ..Settings::default()
        };
        for text in
            [clean.into(), clean.replace('\n', " \r\n"), format!("\u{feff}{}", clean.trim())]
        {
            let (config, _folder) = config(text.as_bytes());
            assert_eq!((config.settings, config.problems), (expected.clone(), vec![]));
        }
    }

    #[test]
    fn a_bad_line_or_value_costs_only_itself() {
        let (config, _folder) =
            config(b"mark_tabs = no\nbackground_minutes = 'x'\nmark_other_terminals = true\n");
        assert_eq!(config.settings, Settings { mark_other_terminals: true, ..Settings::default() });
        assert!(config.problems[0].contains("line 1 (mark_tabs = no)"), "{:?}", config.problems);
        assert!(config.problems[1].contains("background_minutes must be a number"));
    }

    #[test]
    fn an_edit_repeats_no_secret_and_respects_links_and_a_read_only_file() {
        let (config, folder) = config(b"");
        let twin = folder.path().join("twin");
        std::fs::hard_link(&config.path, &twin).unwrap();
        let command = Value::from("curl https://example.invalid/SECRET");
        config.set("alert_command", &command).unwrap();
        let text = std::fs::read_to_string(&twin).unwrap();
        assert_eq!(text.matches("SECRET").count(), 1);
        assert!(edit::has_note(&text.parse::<DocumentMut>().unwrap()["alert_command"], &command));

        let mut permissions = std::fs::metadata(&twin).unwrap().permissions();
        permissions.set_readonly(true);
        std::fs::set_permissions(&twin, permissions).unwrap();
        assert!(config.set("mark_tabs", &false.into()).is_err());
        assert_eq!(config.text().unwrap(), text);
    }

    #[test]
    fn an_invisible_cause_is_shown() {
        let (config, _folder) = config("mark_tabs =\u{a0}false".as_bytes());
        assert!(config.problems[0].contains(r"(mark_tabs =\u{a0}false)"), "{:?}", config.problems);
    }

    #[test]
    fn the_latest_change_wins_and_its_origin_is_known() {
        let (mut config, _folder) = config(b"# mine\r\nbackground_minutes = 2\r\n");
        let minutes = |config: &mut Config| {
            config.refresh();
            (config.settings.background_minutes, config.origins.get("background_minutes").copied())
        };
        config.set("background_minutes", &json!(7)).unwrap();
        assert_eq!(minutes(&mut config), (7.0, Some(Origin::Editor)));
        let text = fs::read_to_string(&config.path).unwrap();
        assert_eq!(
            text,
            "# mine\r\nbackground_minutes = 7 # set in the editor to 7\r\nversion = 1\r\n"
        );

        fs::write(&config.path, text.replace("= 7", "= 9")).unwrap();
        assert_eq!(minutes(&mut config), (9.0, Some(Origin::File)));
        config.set("background_minutes", &Value::Null).unwrap();
        assert_eq!(minutes(&mut config), (5.0, None));
    }

    #[test]
    fn no_comment_is_lost_wherever_it_stands() {
        let text = "# 1\ncodex_homes = [ # 2\n  '/a', # 3\n  # 4\n  '/b#', # 5\n] # 6\n\
            ring_bell = true # set in the editor to true # 7\n\n\
            # 8\n[account_labels] # 9\n# 10\n'~/a' = 'A' # 11\n# 12\n";
        let changes = [
            ("codex_homes", json!(["/c # d"])),
            ("ring_bell", json!(false)),
            ("account_labels", json!({"~/b": "B"})),
        ];
        for sets_first in [false, true] {
            let (mut config, _folder) = config(text.as_bytes());
            let path = config.path.clone();
            let assert_whole = || {
                let saved = fs::read_to_string(&path).unwrap();
                let comments = saved.split('#').filter_map(|it| it.split_whitespace().next());
                let mut numbers = Vec::from_iter(comments.filter_map(|it| it.parse::<u8>().ok()));
                numbers.sort();
                assert_eq!(numbers, Vec::from_iter(1..=12), "{saved}");
                saved
            };
            for (name, value) in &changes {
                if sets_first {
                    config.set(name, value).unwrap();
                    assert_whole();
                    config.refresh();
                    assert_eq!(config.settings.values()[*name], *value);
                    assert_eq!(config.origins[*name], Origin::Editor);
                }
                config.set(name, &Value::Null).unwrap();
                assert_whole();
            }
            config.refresh();
            assert_eq!((config.settings, config.problems), (Settings::default(), vec![]));
            assert!(!assert_whole().contains("set in the editor"));
        }
    }

    #[test]
    fn a_broken_or_newer_file_is_not_written_over() {
        for bytes in [&b"mark_tabs = "[..], b"version = 2\n", b"\xff\xfem\0"] {
            let (config, _folder) = config(bytes);
            assert!(config.set("mark_tabs", &json!(false)).is_err());
            assert_eq!(fs::read(&config.path).unwrap(), bytes);
        }
    }

    #[test]
    fn fuzz_config_toml() {
        let seed = "version = 1\nmark_tabs = false # é\r\nreminder_minutes = 2\nhosts = ['box']\nname_template = '{task}'\n\
            project_colors = ['Amber #ff8800']\nusage_limit = '90_minute'\n[account_labels]\n'~/a' = \"b\"\n";
        bellboard_fuzz::bytes(&[seed], |bytes| {
            let (config, _folder) = config(bytes);
            let expected = Settings { ring_bell: true, ..config.settings.clone() };
            match config.set("ring_bell", &json!(true)) {
                Ok(()) => assert_eq!(Config::at(config.path).settings, expected),
                Err(_) => assert_eq!(fs::read(&config.path).unwrap(), bytes),
            }
        });
    }
}
