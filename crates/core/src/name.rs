//! What a session, its project and its account are called.

use std::collections::{BTreeMap, BTreeSet};

use jiff::tz::TimeZone;

use crate::text::one_line;
use crate::{Observation, tr};

const LONGEST_NAME: usize = 80;
const LONGEST_PROMPT_START: usize = 48;
const LONGEST_LABEL: usize = 40;

/// A name that the user gave wins over one that the agent made, and that over a stand-in.
pub(crate) fn name(observation: &Observation, terminal: Option<&str>, zone: &TimeZone) -> String {
    let titles = &observation.titles;
    [
        (terminal, LONGEST_NAME),
        (titles.given.as_deref(), LONGEST_NAME),
        (titles.generated.as_deref(), LONGEST_NAME),
        (titles.first_prompt.as_deref(), LONGEST_PROMPT_START),
    ]
    .into_iter()
    .filter_map(|(text, longest)| Some(one_line(text?, longest)))
    .find(|name| !name.chars().all(is_blank))
    .unwrap_or_else(|| stand_in(observation, zone))
}

fn is_blank(c: char) -> bool {
    matches!(c, ' ' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

fn stand_in(observation: &Observation, zone: &TimeZone) -> String {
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

/// A window's name says where to look for a session better than its folder does.
pub(crate) fn project(window: Option<&str>, cwd: Option<&str>) -> Option<String> {
    Some(one_line(window.or(cwd.map(last_part))?, LONGEST_LABEL))
}

/// A label for each config folder, if there are several: `work` for `~/.claude-work`. Folders that
/// would share one go by their whole paths.
pub(crate) fn account_labels<'a>(
    folders: impl Iterator<Item = &'a str>,
) -> BTreeMap<String, String> {
    let short = |folder: &'a str| {
        let name = last_part(folder);
        let suffix = name.strip_prefix('.').and_then(|name| name.split_once(['-', '_', '.']));
        match suffix.map(|(_, suffix)| suffix).filter(|suffix| !suffix.is_empty()) {
            Some(suffix) => suffix,
            None => name.trim_start_matches('.'),
        }
    };
    let folders = BTreeSet::from_iter(folders);
    let label = |folder: &&'a str| {
        let is_unique = folders.iter().filter(|it| short(it) == short(folder)).count() == 1;
        let label = if is_unique { short(folder) } else { folder };
        (folder.to_string(), one_line(label, if is_unique { LONGEST_LABEL } else { LONGEST_NAME }))
    };
    folders.iter().filter(|_| folders.len() > 1).map(label).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accounts_are_labelled_only_where_there_are_several() {
        let labels = |folders: &[&'static str]| {
            Vec::from_iter(account_labels(folders.iter().copied()).into_values())
        };
        assert!(labels(&["/h/.claude", "/h/.claude"]).is_empty());
        assert_eq!(
            labels(&["/h/.claude", "/h/.claude-work", "/h/accounts/client-a/", r"C:\h\.claude_b"]),
            ["claude", "work", "client-a", "b"]
        );
        assert_eq!(labels(&["/a/.claude", "/b/.claude"]), ["/a/.claude", "/b/.claude"]);
    }
}
