//! Focus: the share of a conversation's tokens that touch files which are still in use at its end.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};

use std::path::{Component, Path, PathBuf};

use crate::Context;

/// A longer command is mostly a script or a file's contents.
const LONGEST_COMMAND: usize = 2000;
const LONGEST_EXTENSION: usize = 10;

/// Files, each as the hash of its path.
type Files = BTreeSet<u64>;

/// Adds a conversation up as it grows. Its size goes with the number of files, not of records.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct FocusCounter {
    total: u64,
    by_files: BTreeMap<Files, u64>,
    /// How many tokens the conversation had after each file's last use.
    last_use: HashMap<u64, u64>,
    /// The files that the records have named since the last call of `grow`.
    step: Files,
    turn: Files,
    /// The tokens of this turn that name no file. They count towards all the files of the turn.
    unnamed: u64,
}

/// For each group of tokens: how far into the conversation its files are still used, and its size.
#[derive(Debug, Clone, PartialEq)]
pub struct Focus {
    total: u64,
    last_uses: Vec<(u64, u64)>,
}

impl FocusCounter {
    /// `folder` is the agent's working folder.
    pub fn name(&mut self, folder: &str, path: &str) {
        self.step.insert(hash(Path::new(folder), path));
    }

    /// Names the words of a shell command that look like a file, or that are one which is known already.
    pub fn name_in_command(&mut self, folder: &str, command: &str) {
        let start = &command[..command.floor_char_boundary(LONGEST_COMMAND)];
        // What follows the line of a here-document is its text.
        let end = start.find("<<").and_then(|at| Some(at + start[at..].find('\n')?));
        let mut folder = PathBuf::from(folder);
        let mut follows_cd = false;
        for word in shlex::Shlex::new(&start[..end.unwrap_or(start.len())]) {
            for part in
                word.split([';', '|', '&', '<', '>', '(', ')', '=']).filter(|it| !it.is_empty())
            {
                if follows_cd {
                    folder.push(part);
                } else if is_file_name(part) || self.last_use.contains_key(&hash(&folder, part)) {
                    self.step.insert(hash(&folder, part));
                }
                follows_cd = part == "cd";
            }
        }
    }

    /// Adds the tokens of the records since the last call, and of their results.
    pub fn grow(&mut self, tokens: u64) {
        self.total = self.total.saturating_add(tokens);
        let step = std::mem::take(&mut self.step);
        self.last_use.extend(step.iter().map(|file| (*file, self.total)));
        self.turn.extend(&step);
        let group = if step.is_empty() {
            &mut self.unnamed
        } else {
            self.by_files.entry(step).or_default()
        };
        *group = group.saturating_add(tokens);
    }

    pub fn start_turn(&mut self) {
        let group = self.by_files.entry(std::mem::take(&mut self.turn)).or_default();
        *group = group.saturating_add(std::mem::take(&mut self.unnamed));
    }

    /// None while no file has been named.
    pub fn focus(&self) -> Option<Focus> {
        if self.last_use.is_empty() {
            return None;
        }
        let groups = self.by_files.iter().chain([(&self.turn, &self.unnamed)]);
        let last_use = |files: &Files| files.iter().map(|file| self.last_use[file]).max();
        let last_uses = groups.filter_map(|(files, tokens)| Some((last_use(files)?, *tokens)));
        Some(Focus { total: self.total, last_uses: last_uses.collect() })
    }
}

/// One file has one hash, whether its path is written whole or from the folder.
fn hash(folder: &Path, path: &str) -> u64 {
    let mut whole = PathBuf::new();
    for component in folder.join(path).components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if whole.pop() => {}
            other => whole.push(other),
        }
    }
    let mut hasher = DefaultHasher::new();
    whole.hash(&mut hasher);
    hasher.finish()
}

/// Whether a word is a plain path with an extension, and no option, address, pattern or version.
fn is_file_name(word: &str) -> bool {
    let is_plain = |c: char| c.is_alphanumeric() || "/._-+".contains(c);
    let is_extension = |it: &str| {
        it.len() <= LONGEST_EXTENSION
            && it.starts_with(|c: char| c.is_ascii_lowercase())
            && it.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
    };
    !word.starts_with('-')
        && word.chars().all(is_plain)
        && word.rsplit_once('.').is_some_and(|(stem, it)| !stem.ends_with('.') && is_extension(it))
}

impl Focus {
    /// A file is still in use if the last `recent_percent` of the conversation touches it.
    pub fn percent(&self, recent_percent: f64) -> Option<u8> {
        let from = self.total as f64 * (100.0 - recent_percent) / 100.0;
        let in_use = self.last_uses.iter().filter(|(last_use, _)| *last_use as f64 > from);
        Context::share(in_use.map(|(_, tokens)| *tokens).fold(0, u64::saturating_add), self.total)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Turns are parted by `|`. A step is the letters of its files, then its tokens.
    fn focus(conversation: &str, recent_percent: f64) -> Option<u8> {
        let mut focus_counter = FocusCounter::default();
        for turn in conversation.split('|') {
            focus_counter.start_turn();
            for step in turn.split_whitespace() {
                let (files, tokens) = step.split_at(step.find(char::is_numeric).unwrap());
                for file in files.chars() {
                    focus_counter.name("", &file.to_string());
                }
                focus_counter.grow(tokens.parse().unwrap());
            }
        }
        focus_counter.focus()?.percent(recent_percent)
    }

    #[test]
    fn a_shell_command_names_the_files_that_a_tool_would() {
        for (command, expected) in [
            ("sed -n 1,20p src/a.rs", vec!["/app/src/a.rs"]),
            ("cd src && grep -n 'fn main' ./a.rs ../b.md|head", vec!["/app/src/a.rs", "/app/b.md"]),
            ("cat Makefile README >/tmp/out.txt 2>&1", vec!["/app/Makefile", "/tmp/out.txt"]),
            ("cat > a.py <<'E'\nimport os.path\nE", vec!["/app/a.py"]),
            ("git diff v1.2.3..main -- *.rs; curl https://example.com/a.js", vec![]),
            ("git commit -m 'Mend a.rs and it.' --author=a@example.com", vec![]),
        ] {
            let mut counter = FocusCounter::default();
            counter.name("/app", "/app/Makefile");
            counter.grow(1);
            counter.name_in_command("/app", command);
            let expected = Files::from_iter(expected.iter().map(|it| hash(Path::new(""), it)));
            assert_eq!(counter.step, expected, "{command}");
        }
    }

    #[test]
    fn tokens_count_while_their_files_are_in_use() {
        for (conversation, recent, expected) in [
            ("50 | 50", 20.0, None),
            ("a50 | a50", 20.0, Some(100)),
            ("a60 | b40", 20.0, Some(40)),
            ("a60 | b40", 50.0, Some(100)),
            ("a80 | b20", 20.0, Some(20)),
            ("a30 | b50 | a20", 20.0, Some(50)),
            ("ab30 | c50 | b20", 20.0, Some(50)),
            ("10 a10 10 | 10 b30 10 | a20", 20.0, Some(50)),
            ("a40 | 40 | a20", 20.0, Some(60)),
            ("a50 | 50", 20.0, Some(0)),
        ] {
            assert_eq!(focus(conversation, recent), expected, "{conversation}");
        }
    }
}
