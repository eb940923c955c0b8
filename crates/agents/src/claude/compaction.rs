//! The window that Claude Code measures its percentage against, and the point at which it compacts.
//! Each rule was measured on 2.1.358. docs/claude-code.md lists them.

use super::model::{self, Model, SMALL_WINDOW, Window, is_tagged_large};
use super::settings::{SessionSettings, SettingsFile, Values};

const WINDOW: &str = "CLAUDE_CODE_AUTO_COMPACT_WINDOW";
const PERCENT: &str = "CLAUDE_AUTOCOMPACT_PCT_OVERRIDE";
const NO_AUTO_COMPACTION: &str = "DISABLE_AUTO_COMPACT";
const NO_COMPACTION: &str = "DISABLE_COMPACT";
const NO_LARGE_WINDOW: &str = "CLAUDE_CODE_DISABLE_1M_CONTEXT";
const FULL_WINDOW: &str = "CLAUDE_CODE_MAX_CONTEXT_TOKENS";
const NO_ENFORCEMENT: &str = "CLAUDE_CODE_DISABLE_UNKNOWN_MODEL_WINDOW_ENFORCEMENT";
const OUTPUT: &str = "CLAUDE_CODE_MAX_OUTPUT_TOKENS";
pub(super) const VARIABLES: [&str; 8] = [
    WINDOW,
    PERCENT,
    NO_AUTO_COMPACTION,
    NO_COMPACTION,
    NO_LARGE_WINDOW,
    FULL_WINDOW,
    NO_ENFORCEMENT,
    OUTPUT,
];

const SMALLEST_WINDOW: u64 = 100_000;
/// Claude Code keeps this much of the window free for a reply, and compacts once only the margin is left besides.
const REPLY_RESERVE: u64 = 20_000;
const MARGIN: u64 = 13_000;

pub(super) struct Compaction<'a> {
    pub settings: &'a SessionSettings,
    pub user: &'a SettingsFile,
    /// The one that Claude Code has asked for.
    pub model: Option<&'a Model>,
}

impl Compaction<'_> {
    fn is_set(&self, variable: &str) -> bool {
        let value = self.settings.variable(self.user, variable).unwrap_or_default();
        ["1", "true", "yes", "on"].iter().any(|it| it.eq_ignore_ascii_case(value))
    }

    fn tokens(&self, variable: &str) -> Option<u64> {
        self.settings.variable(self.user, variable)?.parse().ok().filter(|tokens| *tokens > 0)
    }

    fn percent(&self) -> Option<f64> {
        let percent = self.settings.variable(self.user, PERCENT)?.parse().ok()?;
        if 0.0 < percent && percent <= 100.0 { Some(percent) } else { None }
    }

    fn is_off(&self) -> bool {
        let compacts = self.settings.find(self.user, |values| values.compacts);
        !compacts.unwrap_or(!self.settings.is_compaction_off_in_state)
            || self.is_set(NO_AUTO_COMPACTION)
            || self.is_set(NO_COMPACTION)
    }

    /// Whether the user chose the model with its larger window. Older transcripts do not say.
    fn chose_large(&self) -> bool {
        let in_file = self.settings.find(self.user, |values| values.model.as_ref());
        let chosen = self.settings.model_flag.as_ref().or(in_file);
        let chosen = chosen.filter(|id| is_tagged_large(id)).and_then(|id| Model::parse(id));
        chosen.zip(self.model).is_some_and(|(chosen, model)| chosen.family == model.family)
    }

    /// `is_large` is evidence from the transcript that the session has the larger of its model's windows.
    pub fn model_window(&self, is_large: bool) -> Option<Window> {
        if let Some(full) = self.tokens(FULL_WINDOW)
            && (self.model.is_none() || self.is_set(NO_COMPACTION))
        {
            return Some(Window { full, compacted: full });
        }
        if self.is_set(NO_LARGE_WINDOW) {
            return Some(Window { full: SMALL_WINDOW, compacted: SMALL_WINDOW });
        }
        model::window(self.model, is_large || self.chose_large())
    }

    /// The number of tokens that Claude Code shows as 100%.
    pub fn scale(&self, window: Window, tokens: u64, overhead: Option<u64>) -> u64 {
        if self.is_off() {
            return window.full;
        }
        let in_file = |values: &Values| {
            let own = values.windows_by_model.iter().find(|(of, _)| Some(of) == self.model);
            own.map(|(_, window)| *window).or(values.window)
        };
        let flag = self.settings.window_flag.as_deref().and_then(parse_size);
        if let Some(chosen) =
            self.tokens(WINDOW).or(flag).or(self.settings.find(self.user, in_file))
        {
            return chosen.max(SMALLEST_WINDOW).min(window.full);
        }
        // The default leaves the conversation at least as much room as the overhead takes.
        let least = overhead.unwrap_or(0).saturating_mul(2).saturating_add(REPLY_RESERVE + MARGIN);
        let default = window.compacted.max(least).min(window.full);
        // A context that is fuller would have been compacted, so the default is not in force.
        if self.percent().is_some() || tokens > default { window.full } else { default }
    }

    /// None if it never compacts by itself.
    pub fn compacts_at(&self, scale: u64) -> Option<u64> {
        if self.is_off() || self.model.is_none() && self.is_set(NO_ENFORCEMENT) {
            return None;
        }
        let reserve = self.tokens(OUTPUT).unwrap_or(REPLY_RESERVE).min(REPLY_RESERVE);
        let usable = scale.checked_sub(reserve)?;
        let by_percent = self.percent().map(|percent| (usable as f64 * percent / 100.0) as u64);
        Some(usable.checked_sub(MARGIN)?.min(by_percent.unwrap_or(u64::MAX)))
    }
}

/// Up to 2.1.332 the percentage is of the model's full window, whatever the settings. From 2.1.337,
/// the next release, it is not.
pub(super) fn shows_full_window(version: &str) -> bool {
    let numbers: Vec<u32> = version.split(['.', '-']).map_while(|part| part.parse().ok()).collect();
    numbers.len() >= 3 && numbers < vec![2, 1, 337]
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
    use bellboard_os::process::Launch;
    use serde_json::json;

    use super::super::settings::ProjectFiles;
    use super::*;

    /// The percent for 100,000 tokens, and the thousands of tokens at which it compacts.
    fn figures(
        files: [&str; 2],
        variables: &[(&str, &str)],
        arguments: &str,
        model: &str,
    ) -> (u8, Option<u64>) {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join(".claude")).unwrap();
        std::fs::write(folder.path().join("user.json"), files[0]).unwrap();
        std::fs::write(folder.path().join(".claude/settings.json"), files[1]).unwrap();
        let launch = Launch {
            arguments: arguments.split(' ').map(String::from).collect(),
            variables: variables
                .iter()
                .map(|(name, value)| ((*name).into(), value.into()))
                .collect(),
            ..Launch::default()
        };
        let project = ProjectFiles::unread(folder.path().to_str().unwrap()).read_again();
        let parsed = Model::parse(model);
        let compaction = Compaction {
            settings: &SessionSettings::of_launch(&launch, project),
            user: &SettingsFile::read(folder.path().join("user.json")),
            model: parsed.as_ref(),
        };
        let window = compaction.model_window(is_tagged_large(model)).unwrap();
        let scale = compaction.scale(window, 100_000, None);
        let percent = bellboard_core::Context::share(100_000, scale).unwrap();
        (percent, compaction.compacts_at(scale).map(|tokens| tokens / 1000))
    }

    /// Each expected figure is what Claude Code 2.1.358 gave its status line.
    #[test]
    fn settings_and_flags_give_the_percentage_that_claude_code_shows() {
        let by_model = r#"{"modelSettings": {"claude-opus-5-6": {"autoCompactWindow": 500000}}}"#;
        let in_env = r#"{"env": {"CLAUDE_CODE_AUTO_COMPACT_WINDOW": "500000"}}"#;
        let set = r#"{"autoCompactWindow": 200000}"#;
        for (user, project, variable, arguments, percent) in [
            ("{}", "{}", "", "", 25),
            (set, "{}", "", "", 50),
            (r#"{"autoCompactWindow": 800000}"#, "{}", "", "", 13),
            (set, r#"{"autoCompactWindow": 500000}"#, "", "", 20),
            (set, set, "", r#"--settings {"autoCompactWindow":500000}"#, 20),
            (set, "{}", "", "--autocompact 250k", 40),
            ("{}", "{}", "", "--autocompact 250000", 40),
            (set, "{}", "500000", "--autocompact 250k", 20),
            (in_env, "{}", "250000", "", 20),
            (by_model, "{}", "", "", 20),
            (r#"{"autoCompactEnabled": false}"#, "{}", "", "", 10),
        ] {
            let (shown, _) =
                figures([user, project], &[(WINDOW, variable)], arguments, "claude-opus-5-6");
            assert_eq!(shown, percent, "{user} {project} {variable} {arguments}");
        }
    }

    /// The points of compaction are those of its `/context`, or where it was seen to compact.
    #[test]
    fn each_variable_counts_from_the_process_and_from_env() {
        let opus = "claude-opus-5-6";
        for (variables, model, expected) in [
            (&[(PERCENT, "60")][..], opus, (10, Some(588))),
            (&[(PERCENT, "60"), (WINDOW, "250000")], opus, (40, Some(138))),
            (&[(PERCENT, "0")], opus, (25, Some(367))),
            (&[(NO_AUTO_COMPACTION, "true"), (WINDOW, "250000")], opus, (10, None)),
            (&[(NO_AUTO_COMPACTION, "0")], opus, (25, Some(367))),
            (&[(NO_COMPACTION, "1")], opus, (10, None)),
            (&[(NO_COMPACTION, "1"), (FULL_WINDOW, "500000")], opus, (20, None)),
            (&[(FULL_WINDOW, "500000")], opus, (25, Some(367))),
            (&[(FULL_WINDOW, "500000")], "glm-4.7", (20, Some(467))),
            (&[(NO_LARGE_WINDOW, "1")], "claude-opus-4-6[1m]", (50, Some(167))),
            (&[(NO_LARGE_WINDOW, "1"), (WINDOW, "500000")], opus, (50, Some(167))),
            (&[(OUTPUT, "8000")], opus, (25, Some(379))),
            (&[(OUTPUT, "64000")], opus, (25, Some(367))),
        ] {
            assert_eq!(figures(["{}", "{}"], variables, "", model), expected, "{variables:?}");
            let env = std::collections::BTreeMap::from_iter(variables.iter().copied());
            let file = json!({"env": env}).to_string();
            assert_eq!(figures([&file, "{}"], &[], "", model), expected, "{file}");
        }
    }
}
