//! Finds the config folders that nobody has named, such as that of a second account. It looks at no
//! process, and may hang with the home folder.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use bellboard_core::Agent;
use bellboard_os::files;
use jiff::{SignedDuration, Timestamp};

use crate::{AGENTS, Kind};

/// A folder that has not been used for longer is a backup, or an account that was given up.
const LONGEST_UNUSED: SignedDuration = SignedDuration::from_hours(30 * 24);
const COPY_WORDS: [&str; 7] = ["bak", "backup", "backups", "copy", "old", "orig", "save"];
const MOST_SUBFOLDERS: usize = 32;
const LARGEST_SHELL_FILE: u64 = 1 << 20;
const SHELL_FILES: [&str; 8] = [
    ".bashrc",
    ".bash_aliases",
    ".bash_profile",
    ".profile",
    ".zshrc",
    ".zshenv",
    ".zprofile",
    ".config/fish/config.fish",
];

/// Those that are in use.
pub fn find(home: &Path, now: Timestamp) -> BTreeSet<(Agent, PathBuf)> {
    find_used_within(LONGEST_UNUSED, home, now)
}

/// All that may hold conversations, however old.
pub fn find_with_unused(home: &Path, now: Timestamp) -> BTreeSet<(Agent, PathBuf)> {
    let mut found = find_used_within(SignedDuration::MAX, home, now);
    found.extend(AGENTS.iter().map(|kind| (kind.agent, kind.folder(None, home))));
    found
}

fn find_used_within(
    time: SignedDuration,
    home: &Path,
    now: Timestamp,
) -> BTreeSet<(Agent, PathBuf)> {
    let neighbours = [within(home), within(&home.join(".config"))].concat();
    let read = |name| files::read_small(&home.join(name), LARGEST_SHELL_FILE).unwrap_or_default();
    let shell_text = SHELL_FILES.map(read).join(&b'\n');
    let shell_text = String::from_utf8_lossy(&shell_text);
    let mut found = BTreeSet::new();
    for kind in AGENTS {
        let assigned = assigned_in(&shell_text, kind.folder_variable, home).into_iter();
        let mut candidates =
            Vec::from_iter(assigned.map(|it| kind.folder(Some(it.as_os_str()), home)));
        for folder in neighbours.iter().filter(|path| is_named_after(path, kind)) {
            candidates.push(folder.clone());
            // Tools that switch accounts keep a folder for each, as in `~/.claude-profiles/work`.
            if (kind.last_used)(folder).is_none() {
                let subfolders = within(folder).into_iter().filter(|path| !is_copy(path));
                candidates.extend(subfolders.take(MOST_SUBFOLDERS));
            }
        }
        for folder in candidates {
            if (kind.last_used)(&folder).is_some_and(|at| now.duration_since(at) < time) {
                found.insert((kind.agent, folder));
            }
        }
    }
    found
}

fn within(folder: &Path) -> Vec<PathBuf> {
    files::list(folder).unwrap_or_default().into_iter().map(|name| folder.join(name)).collect()
}

fn is_named_after(path: &Path, kind: &Kind) -> bool {
    lowercase_name(path).contains(kind.program) && !is_copy(path)
}

/// Its name has a word such as "backup", or a year.
fn is_copy(path: &Path) -> bool {
    let name = lowercase_name(path);
    let is_date = |number: &str| number.len() >= 4 && number.starts_with("20");
    name.split(|c: char| !c.is_alphabetic()).any(|word| COPY_WORDS.contains(&word))
        || name.split(|c: char| !c.is_ascii_digit()).any(is_date)
}

fn lowercase_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The folders that a shell's start-up files give a variable, as in an alias.
fn assigned_in(text: &str, variable: &str, home: &Path) -> Vec<PathBuf> {
    let folder = |after: &str| {
        let value = after.strip_prefix(['=', ' '])?.trim_start_matches('\\');
        let value = match value.strip_prefix(['"', '\'']) {
            Some(quoted) => quoted.split(['"', '\'', '\\', '\n']).next()?,
            None => value.split([' ', ';', '"', '\'', '\r', '\n']).next()?,
        };
        match ["~/", "$HOME/", "${HOME}/"].iter().find_map(|start| value.strip_prefix(start)) {
            Some(in_home) => Some(home.join(in_home)),
            None if Path::new(value).is_absolute() => Some(value.into()),
            None => None,
        }
    };
    text.split(variable).skip(1).filter_map(folder).collect()
}
