//! Every setting, with its type and its default. Its description is the catalog's message
//! `setting-<name>`. The extension's manifest and docs/settings.md are generated from these.

use jiff::SignedDuration;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::text::one_line;
use crate::tr;

const FULL: f64 = 100.0;

/// The engine's settings: one set for the machine, kept in `config.toml`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub watch_claude: bool,
    pub watch_codex: bool,
    pub watch_copilot: bool,
    pub claude_config_dirs: Vec<String>,
    pub codex_homes: Vec<String>,
    pub copilot_homes: Vec<String>,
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
            watch_claude: true,
            watch_codex: true,
            watch_copilot: true,
            claude_config_dirs: Vec::new(),
            codex_homes: Vec::new(),
            copilot_homes: Vec::new(),
            background_minutes: 5.0,
            mark_tabs: true,
            mark_other_terminals: false,
            ring_bell: false,
            context_amber_percent: 50.0,
            context_red_percent: 80.0,
            watched_commands: ["gemini", "opencode", "aider", "cursor-agent"]
                .map(String::from)
                .into(),
            sample_seconds: 0.5,
            quiet_seconds: 3.0,
            least_burst_bytes: 500.0,
            forget_seconds: 30.0,
            mark_long_commands: true,
            long_command_seconds: 30.0,
            long_command_spinner: false,
        }
    }
}

/// The settings that each editor window has for itself.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct WindowSettings {
    pub seen_on_window_focus: bool,
    pub show_status_bar: bool,
    pub show_peek: bool,
    pub offer_resume: bool,
}

impl Default for WindowSettings {
    fn default() -> WindowSettings {
        WindowSettings {
            seen_on_window_focus: false,
            show_status_bar: true,
            show_peek: true,
            offer_resume: true,
        }
    }
}

impl Settings {
    pub fn background_patience(&self) -> SignedDuration {
        SignedDuration::from_secs_f64(self.background_minutes * 60.0)
    }

    pub fn level(&self, percent: u8) -> Level {
        let bounds = if self.has_crossed_levels() { &Settings::default() } else { self };
        match f64::from(percent) {
            percent if percent >= bounds.context_red_percent => Level::High,
            percent if percent >= bounds.context_amber_percent => Level::Medium,
            _ => Level::Low,
        }
    }

    /// Each value is taken by itself, since a pair is crossed while the user moves both.
    pub fn has_crossed_levels(&self) -> bool {
        self.context_amber_percent > self.context_red_percent
    }

    /// Every setting's name and value.
    pub fn values(&self) -> serde_json::Map<String, Value> {
        match serde_json::to_value(self) {
            Ok(Value::Object(values)) => values,
            _ => unreachable!("settings are a struct of plain data"),
        }
    }

    /// Changes one setting, or leaves it alone and says what is wrong with the value.
    pub fn set(&mut self, name: &str, value: &Value) -> Result<(), String> {
        let mut values = self.values();
        let Some(before) = values.insert(name.to_owned(), value.clone()) else {
            return Err(tr!("settings-unknown", name = one_line(name, 60)));
        };
        let range = range(name);
        let is_in_range =
            range.zip(value.as_f64()).is_none_or(|(it, value)| (it.0..=it.1).contains(&value));
        let changed = serde_json::from_value(Value::Object(values)).ok().filter(|_| is_in_range);
        let value = one_line(&value.to_string(), 60);
        *self = changed.ok_or_else(|| match (before, range) {
            (_, Some((least, most))) => {
                tr!("settings-not-in-range", name = name, value = value, least = least, most = most)
            }
            (Value::Bool(_), _) => tr!("settings-not-a-switch", name = name, value = value),
            _ => tr!("settings-not-a-list", name = name, value = value),
        })?;
        Ok(())
    }
}

/// The least and the most that a number may be.
fn range(name: &str) -> Option<(f64, f64)> {
    let schema = schemars::schema_for!(Settings);
    let setting = schema.get("properties")?.get(name)?;
    setting["minimum"].as_f64().zip(setting["maximum"].as_f64())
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
            ("marktabs", json!(true), "There is no setting named marktabs."),
        ] {
            let mut settings = Settings::default();
            assert_eq!(settings.set(name, &value).unwrap_err(), message);
            assert_eq!(settings, Settings::default());
        }
    }
}
