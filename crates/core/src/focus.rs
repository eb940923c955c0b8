//! Focus: the share of a conversation's tokens that touch files which are still in use at its end.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::Context;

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
    pub fn name(&mut self, path: &str) {
        let mut hasher = DefaultHasher::new();
        path.hash(&mut hasher);
        self.step.insert(hasher.finish());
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
                    focus_counter.name(&file.to_string());
                }
                focus_counter.grow(tokens.parse().unwrap());
            }
        }
        focus_counter.focus()?.percent(recent_percent)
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
