//! What a session, its project and its account are called.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::text::one_line;
use crate::{Observation, SessionLocation, Settings, Titles, tr};

pub const LONGEST_NAME: usize = 80;
const LONGEST_PROMPT_START: usize = 48;
const LONGEST_LABEL: usize = 40;

/// Where a session's name comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum NameSource {
    User,
    Agent,
    /// The start of its first prompt.
    Prompt,
    /// The line of a shell command.
    Command,
    Folder,
}

/// Picks a session's name. One that the user gave wins over one that the agent made, and that over
/// the first prompt and the folder.
pub(crate) fn name(
    observation: &Observation,
    location: &SessionLocation,
    zone: &TimeZone,
) -> (String, NameSource) {
    use NameSource::*;
    let given_source = if observation.is_shell_command() { Command } else { User };
    let chosen = [location.naming.chosen.unzip().0, location.given_name];
    let [given, generated, prompt] = title_candidates(&observation.titles, given_source);
    let [in_bellboard, on_tab] = chosen.map(|name| (name, LONGEST_NAME, User));
    first_name([in_bellboard, on_tab, given, generated, prompt])
        .unwrap_or_else(|| (fallback_name(observation, zone), Folder))
}

/// The name of a conversation of which only the titles are known.
pub fn name_by_titles(titles: &Titles) -> Option<String> {
    first_name(title_candidates(titles, NameSource::User)).map(|(name, _)| name)
}

/// A text, the length that it is cut to, and where it comes from.
type Candidate<'a> = (Option<&'a str>, usize, NameSource);

fn title_candidates(titles: &Titles, given_source: NameSource) -> [Candidate<'_>; 3] {
    [
        (titles.given.as_deref(), LONGEST_NAME, given_source),
        (titles.generated.as_deref(), LONGEST_NAME, NameSource::Agent),
        (titles.first_prompt.as_deref(), LONGEST_PROMPT_START, NameSource::Prompt),
    ]
}

fn first_name<const N: usize>(candidates: [Candidate; N]) -> Option<(String, NameSource)> {
    candidates
        .into_iter()
        .filter_map(|(text, longest, source)| Some((one_line(text?, longest), source)))
        .find(|(name, _)| !is_blank(name))
}

pub fn is_blank(name: &str) -> bool {
    name.chars()
        .all(|c| matches!(c, ' ' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'))
}

fn fallback_name(observation: &Observation, zone: &TimeZone) -> String {
    let details = &observation.details;
    let folder = one_line(details.cwd.as_deref().map_or(&observation.id, last_part), LONGEST_NAME);
    match details.started_at {
        Some(start) => {
            let time = start.to_zoned_datetime(zone.clone()).strftime("%H:%M").to_string();
            tr!("session-stand-in-name", folder = folder, time = time)
        }
        None => folder,
    }
}

fn last_part(path: &str) -> &str {
    path.rsplit(['/', '\\']).find(|part| !part.is_empty()).unwrap_or(path)
}

/// The name of a session's project. The window's name is preferred to the folder's, since it says
/// where to look for the session.
pub fn project(window: Option<&str>, cwd: Option<&str>) -> Option<String> {
    Some(one_line(window.or(cwd.map(last_part))?, LONGEST_LABEL))
}

/// A label for each config folder: the user's, else such as `work` for `~/.claude-work`. Folders
/// that would share one go by their whole paths.
pub fn account_labels<'a>(
    folders: impl Iterator<Item = &'a str>,
    settings: &Settings,
) -> BTreeMap<String, String> {
    let short = |folder: &'a str| {
        let name = last_part(folder);
        let suffix = name.strip_prefix('.').and_then(|name| name.split_once(['-', '_', '.']));
        match suffix {
            Some((_, suffix)) if !suffix.is_empty() => suffix,
            _ => name.trim_start_matches('.'),
        }
    };
    let folders = BTreeSet::from_iter(folders);
    let label = |folder: &&'a str| {
        let is_unique = folders.iter().filter(|it| short(it) == short(folder)).count() == 1;
        let usual = if is_unique { short(folder) } else { folder };
        let given = settings
            .account_labels
            .iter()
            .find(|(typed, _)| *typed == usual || names_folder(typed, folder));
        let label = match given {
            Some((_, label)) if !label.trim().is_empty() => label.trim(),
            _ => usual,
        };
        (folder.to_string(), one_line(label, if is_unique { LONGEST_LABEL } else { LONGEST_NAME }))
    };
    folders.iter().map(label).collect()
}

fn names_folder(typed: &str, folder: &str) -> bool {
    match Path::new(typed.trim()).strip_prefix("~") {
        Ok(within_home) => Path::new(folder).ends_with(within_home),
        Err(_) => Path::new(folder) == Path::new(typed.trim()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accounts_go_by_the_users_labels_or_by_their_folders() {
        let given = [("~/.claude-x/", "Home"), ("y", "Client")].map(|(a, b)| (a.into(), b.into()));
        let settings = Settings { account_labels: given.into(), ..Settings::default() };
        let labels = |folders: &[&'static str]| {
            Vec::from_iter(account_labels(folders.iter().copied(), &settings).into_values())
        };
        assert_eq!(labels(&["/h/.claude-x", "/h/.claude-x", "/h/.claude-y"]), ["Home", "Client"]);
        assert_eq!(
            labels(&["/h/.claude", "/h/.claude-work", "/h/accounts/client-a/", r"C:\h\.claude_b"]),
            ["claude", "work", "client-a", "b"]
        );
        assert_eq!(labels(&["/a/.claude", "/b/.claude"]), ["/a/.claude", "/b/.claude"]);
    }
}
