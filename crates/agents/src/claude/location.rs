//! Where Claude Code keeps things within a config folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::WalkDir;

use crate::Address;

const LONGEST_PROJECT_NAME: usize = 200;

pub(super) fn registry(folder: &Path) -> PathBuf {
    folder.join("sessions")
}

pub(super) fn registry_entry(folder: &Path, pid: u32) -> PathBuf {
    registry(folder).join(format!("{pid}.json"))
}

pub(super) fn settings(folder: &Path) -> PathBuf {
    folder.join("settings.json")
}

pub(super) fn team(folder: &Path, name: &str) -> PathBuf {
    folder.join("teams").join(name).join("config.json")
}

pub(super) fn projects(folder: &Path) -> PathBuf {
    folder.join("projects")
}

/// Where a session's transcript should be.
pub(super) fn transcript(folder: &Path, cwd: &str, session: &str) -> PathBuf {
    projects(folder).join(project_name(cwd)).join(format!("{session}.jsonl"))
}

/// Looks in every project: links, worktrees and resuming elsewhere all defeat the naming rule.
pub(super) fn search_for_transcript(folder: &Path, session: &str) -> Option<PathBuf> {
    let projects = fs::read_dir(projects(folder)).ok()?.flatten();
    let candidates = projects.map(|project| project.path().join(format!("{session}.jsonl")));
    let dated =
        candidates.filter_map(|path| Some((fs::metadata(&path).ok()?.modified().ok(), path)));
    dated.max().map(|(_, path)| path)
}

pub(super) fn find_transcript(Address { account, cwd, id, .. }: &Address) -> io::Result<PathBuf> {
    let expected = Some(transcript(account, &cwd.to_string_lossy(), id)).filter(|it| it.is_file());
    expected.or_else(|| search_for_transcript(account, id)).ok_or(io::ErrorKind::NotFound.into())
}

pub(super) fn subagents(transcript: &Path) -> PathBuf {
    transcript.with_extension("").join("subagents")
}

pub(super) fn subagent_transcripts(transcript: &Path) -> Vec<PathBuf> {
    let entries = WalkDir::new(subagents(transcript)).max_depth(4).into_iter().flatten();
    entries.map(|entry| entry.into_path()).filter(|path| is_transcript(path)).collect()
}

pub(super) fn is_transcript(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "jsonl")
}

pub(super) fn is_subagent_transcript(path: &Path, main_transcript: &Path) -> bool {
    is_transcript(path) && path.starts_with(subagents(main_transcript))
}

/// The config folder that a transcript lies in, if it lies in one.
pub(super) fn folder_of(transcript: &Path) -> Option<&Path> {
    transcript.parent()?.parent().filter(|projects| projects.ends_with("projects"))?.parent()
}

/// Each UTF-16 unit that is no ASCII letter or digit becomes `-`. A long name is cut, and gets a
/// hash of the path.
fn project_name(cwd: &str) -> String {
    let plain = |unit: u16| u8::try_from(unit).ok().filter(u8::is_ascii_alphanumeric);
    let name: String = cwd.encode_utf16().map(|unit| plain(unit).map_or('-', char::from)).collect();
    if name.len() <= LONGEST_PROJECT_NAME {
        return name;
    }
    let step = |hash: i32, unit: u16| hash.wrapping_mul(31).wrapping_add(unit.into());
    let hash = cwd.encode_utf16().fold(0, step).unsigned_abs();
    let quotients =
        std::iter::successors(Some(hash), |rest| if *rest >= 36 { Some(rest / 36) } else { None });
    let digits: Vec<_> = quotients.filter_map(|rest| char::from_digit(rest % 36, 36)).collect();
    format!("{}-{}", &name[..LONGEST_PROJECT_NAME], String::from_iter(digits.iter().rev()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn project_names_are_those_that_claude_code_made() {
        let recording =
            include_str!("../../../../testdata/claude-code-2.1.358/folder-names/timeline.jsonl");
        let entries = recording.lines().map(|line| line.parse::<serde_json::Value>().unwrap());
        let folders: Vec<_> = entries.filter(|entry| entry["cwd"].is_string()).collect();
        assert_eq!(folders.len(), 6);
        for folder in folders {
            assert_eq!(project_name(folder["cwd"].as_str().unwrap()), folder["name"][0]);
        }
    }
}
