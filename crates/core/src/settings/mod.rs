//! Every setting, with its type and its default. Its description is the catalog's message
//! `setting-<name>`. The extension's manifest and docs/settings.md are generated from these.

mod values;
mod window;

use std::collections::BTreeMap;

use jiff::SignedDuration;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::alerts::sound::Sounds;
use crate::naming::suggestion;
use crate::projects::color::Color;
use crate::projects::order::Sort;
use crate::text::one_line;
use crate::{Language, hosts, pulls, quota, tr};
pub use values::Values;
pub use window::{Destination, HeatSettings, WindowSettings};

const FULL: f64 = 100.0;
/// The language of the editor, or of the system.
pub const AUTO: &str = "auto";

/// The engine's settings: one set for the machine, kept in `config.toml`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    #[schemars(schema_with = "written_schema")]
    pub language: String,
    pub watch_claude: bool,
    pub watch_codex: bool,
    pub watch_copilot: bool,
    pub watch_gemini: bool,
    pub claude_config_dirs: Vec<String>,
    pub codex_homes: Vec<String>,
    pub copilot_homes: Vec<String>,
    pub gemini_homes: Vec<String>,
    #[schemars(range(min = 0, max = 10_080))]
    pub background_minutes: f64,
    pub mark_tabs: bool,
    pub mark_other_terminals: bool,
    pub ring_bell: bool,
    #[schemars(range(min = 0, max = FULL))]
    pub context_amber_percent: f64,
    #[schemars(range(min = 0, max = FULL))]
    pub context_red_percent: f64,
    pub watched_commands: Vec<String>,
    #[schemars(range(min = 0.1, max = 10))]
    pub sample_seconds: f64,
    #[schemars(range(min = 0.5, max = 600))]
    pub quiet_seconds: f64,
    #[schemars(range(min = 1, max = 100_000_000))]
    pub least_burst_bytes: f64,
    #[schemars(range(min = 1, max = 3600))]
    pub forget_seconds: f64,
    pub mark_long_commands: bool,
    #[schemars(range(min = 1, max = 86_400))]
    pub long_command_seconds: f64,
    pub long_command_spinner: bool,
    pub own_status_line: bool,
    #[schemars(range(min = 1, max = 365))]
    pub spool_days: f64,
    pub marks_by_hooks: bool,
    pub owned_folder_markers: Vec<String>,
    #[schemars(range(min = 1, max = FULL))]
    pub focus_recent_percent: f64,
    #[schemars(range(min = 0, max = 1440))]
    pub heat_linger_minutes: f64,
    pub usage_limit: String,
    pub quota_warnings: bool,
    pub account_labels: BTreeMap<String, String>,
    pub alerts: bool,
    pub alert_needs_you: bool,
    pub alert_finished: bool,
    pub alert_failed: bool,
    pub alert_parked: bool,
    #[schemars(range(min = 0, max = 600))]
    pub alert_delay_seconds: f64,
    #[schemars(range(min = 0, max = 86_400))]
    pub quick_turn_seconds: f64,
    pub system_notifications: bool,
    pub notification_text: bool,
    pub alert_command: String,
    #[schemars(range(min = 1, max = 300))]
    pub alert_command_seconds: f64,
    pub remind_needs_you: bool,
    pub remind_asked: bool,
    #[schemars(range(min = 0.1, max = 1440))]
    pub reminder_minutes: f64,
    pub sounds: Sounds,
    pub sound_question: bool,
    pub sound_approval: bool,
    pub sound_finish: bool,
    pub sound_question_file: String,
    pub sound_approval_file: String,
    pub sound_finish_file: String,
    #[schemars(schema_with = "spoken_schema")]
    pub speech_language: String,
    pub suggest_names: bool,
    pub name_template: String,
    pub project_sort: Sort,
    pub project_colors: Vec<String>,
    #[schemars(range(min = 0, max = 1440))]
    pub done_minutes: f64,
    pub git_state: bool,
    pub move_spaces: bool,
    pub github_host: String,
    pub pull_search: String,
    pub hosts: Vec<String>,
}

/// How full a context is, which gives its percentage a colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Low,
    Medium,
    High,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: AUTO.into(),
            watch_claude: true,
            watch_codex: true,
            watch_copilot: true,
            watch_gemini: true,
            claude_config_dirs: Vec::new(),
            codex_homes: Vec::new(),
            copilot_homes: Vec::new(),
            gemini_homes: Vec::new(),
            background_minutes: 5.0,
            mark_tabs: true,
            mark_other_terminals: false,
            ring_bell: false,
            context_amber_percent: 50.0,
            context_red_percent: 80.0,
            watched_commands: ["opencode", "aider", "cursor-agent"].map(String::from).into(),
            sample_seconds: 0.5,
            quiet_seconds: 3.0,
            least_burst_bytes: 500.0,
            forget_seconds: 30.0,
            mark_long_commands: true,
            long_command_seconds: 30.0,
            long_command_spinner: false,
            own_status_line: true,
            spool_days: 7.0,
            marks_by_hooks: false,
            owned_folder_markers: vec!["operations-reference.md".into()],
            focus_recent_percent: 20.0,
            heat_linger_minutes: 15.0,
            usage_limit: "seven_day".into(),
            quota_warnings: true,
            account_labels: BTreeMap::new(),
            alerts: true,
            alert_needs_you: true,
            alert_finished: true,
            alert_failed: true,
            alert_parked: true,
            alert_delay_seconds: 2.0,
            quick_turn_seconds: 30.0,
            system_notifications: true,
            notification_text: false,
            alert_command: String::new(),
            alert_command_seconds: 10.0,
            remind_needs_you: true,
            remind_asked: true,
            reminder_minutes: 10.0,
            sounds: Sounds::Chime,
            sound_question: true,
            sound_approval: true,
            sound_finish: false,
            sound_question_file: String::new(),
            sound_approval_file: String::new(),
            sound_finish_file: String::new(),
            speech_language: AUTO.into(),
            suggest_names: false,
            name_template: "{task}".into(),
            project_sort: Sort::Desktop,
            project_colors: Vec::new(),
            done_minutes: 10.0,
            git_state: true,
            move_spaces: false,
            github_host: pulls::DEFAULT_HOST.into(),
            pull_search: pulls::DEFAULT_SEARCH.into(),
            hosts: Vec::new(),
        }
    }
}

fn written_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
    schema_of(Language::all().filter(|it| it.is_written()))
}

fn spoken_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
    schema_of(Language::all())
}

fn schema_of(languages: impl Iterator<Item = Language>) -> schemars::Schema {
    let tags = [AUTO].into_iter().chain(languages.map(Language::tag));
    schemars::json_schema!({"type": "string", "enum": Vec::from_iter(tags)})
}

/// A setting in seconds as a duration. The setting's range has been checked.
pub fn seconds(count: f64) -> SignedDuration {
    SignedDuration::from_secs_f64(count)
}

impl Values for Settings {
    fn validate(&self) -> Option<String> {
        let is_limit =
            self.usage_limit == quota::BUDGET || quota::period_length(&self.usage_limit).is_some();
        if !is_limit {
            return Some(tr!("settings-not-a-limit", value = one_line(&self.usage_limit, 60)));
        }
        if let Some(error) = hosts::validate(&self.hosts) {
            return Some(error);
        }
        if let Some(error) = suggestion::validate(&self.name_template) {
            return Some(error);
        }
        if let Some(bad) = self.project_colors.iter().find(|it| Color::of_entry(it).is_none()) {
            return Some(tr!("settings-not-a-color", value = one_line(bad, 60)));
        }
        if pulls::Host::parse(&self.github_host).is_none() {
            // What comes before an @ may be a password.
            let shown = match self.github_host.rsplit_once('@') {
                Some((_, host)) => format!("…@{host}"),
                None => self.github_host.clone(),
            };
            return Some(tr!("settings-not-a-host", value = one_line(&shown, 60)));
        }
        None
    }
}

impl Settings {
    pub fn background_timeout(&self) -> SignedDuration {
        SignedDuration::from_secs_f64(self.background_minutes * 60.0)
    }

    pub fn runs_alert_command(&self) -> bool {
        self.alerts && !self.alert_command.trim().is_empty()
    }

    pub fn level(&self, percent: u8) -> Level {
        let bounds = if self.has_crossed_levels() { &Settings::default() } else { self };
        match f64::from(percent) {
            percent if percent >= bounds.context_red_percent => Level::High,
            percent if percent >= bounds.context_amber_percent => Level::Medium,
            _ => Level::Low,
        }
    }

    /// Whether amber is set above red. This is not refused, since the two may cross while the user
    /// changes one after the other.
    pub fn has_crossed_levels(&self) -> bool {
        self.context_amber_percent > self.context_red_percent
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_crossed_pair_of_levels_falls_back_on_the_defaults() {
        use Level::*;
        let levels = |context_amber_percent, context_red_percent| {
            let settings =
                Settings { context_amber_percent, context_red_percent, ..Settings::default() };
            [0, 49, 50, 79, 80].map(|percent| settings.level(percent))
        };
        assert_eq!(levels(50.0, 80.0), [Low, Low, Medium, Medium, High]);
        assert_eq!(levels(10.0, 50.0), [Low, Medium, High, High, High]);
        assert_eq!(levels(49.0, 49.0), [Low, High, High, High, High]);
        assert_eq!(levels(70.0, 20.0), levels(50.0, 80.0));
    }

    #[test]
    fn a_bad_value_is_named_and_changes_nothing() {
        for (name, value, message) in [
            ("mark_tabs", json!("yes"), r#"mark_tabs must be true or false, not "yes"."#),
            (
                "background_minutes",
                json!(-1),
                "background_minutes must be a number from 0 to 10080, not -1.",
            ),
            (
                "claude_config_dirs",
                json!("~/a"),
                r#"claude_config_dirs must be a list of texts in quotes, such as ["a", "b"], not "~/a"."#,
            ),
            (
                "context_red_percent",
                json!(101),
                "context_red_percent must be a number from 0 to 100, not 101.",
            ),
            ("sample_seconds", json!(0), "sample_seconds must be a number from 0.1 to 10, not 0."),
            ("usage_limit", json!(7), "usage_limit must be a text in quotes, not 7."),
            (
                "account_labels",
                json!(["a"]),
                r#"account_labels must be a table that gives each name a text, not ["a"]."#,
            ),
            (
                "usage_limit",
                json!("weekly"),
                r#"usage_limit must name a limit, such as "seven_day", "five_hour" or "budget", not "weekly"."#,
            ),
            (
                "name_template",
                json!("{time}_{task}"),
                r#"name_template must have {task}, and may have {kind}, {project} and {clock}; it cannot be "{time}_{task}"."#,
            ),
            (
                "language",
                json!("German"),
                r#"language must be one of auto, en, ar, de, es, fr, it, ja, ko, pl, pt-BR, ru, tr, zh-CN, not "German"."#,
            ),
            (
                "project_colors",
                json!(["Amber #ff8800", "#12345"]),
                r##"project_colors must be colours such as "#ff8800" or "Amber #ff8800", not "#12345"."##,
            ),
            (
                "github_host",
                json!("https://me:s3cret@git.example.com"),
                r#"github_host must name a host that is reached over HTTPS, such as "git.example.com", not "…@git.example.com"."#,
            ),
            ("marktabs", json!(true), "There is no setting named marktabs."),
        ] {
            let mut settings = Settings::default();
            assert_eq!(settings.set(name, &value).unwrap_err(), message);
            assert_eq!(settings, Settings::default());
        }
    }

    #[test]
    fn a_bad_choice_is_told_the_good_ones() {
        let bands = "may give a number from 0 to 100 to any of blazing, critical, hot, meltdown, toasty, warm";
        for (name, value, message) in [
            ("tint", json!(true), "tint must be one of off, workspace, global, not true."),
            (
                "heatShows",
                json!(["x"]),
                "must be a list of any of context, five_hour, weekly, focus",
            ),
            ("heatBands", json!({"hot": 101}), bands),
            ("heatBands", json!({"cold": 5}), bands),
        ] {
            let problem = HeatSettings::default().set(name, &value).unwrap_err();
            assert!(problem.contains(message), "{problem}");
        }
    }
}
