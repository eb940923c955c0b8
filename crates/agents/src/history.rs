//! What each agent supplies so that all its conversations can be counted and searched.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use bellboard_core::Titles;
use bellboard_core::search::Part;
use bellboard_core::tokens::{Reply, SkippedFile};
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::Address;
use crate::json::Loose;
use crate::transcript::label;

/// A damaged file could name another model in each line.
const MOST_MODELS: usize = 1000;

pub struct HistoryRules {
    /// Finds every transcript of a config folder.
    pub list: fn(&Path) -> Listing,
    /// Finds those of one session, with its subagents'.
    pub list_session: fn(&Address) -> Vec<TranscriptFile>,
    /// Takes in a line, and returns false if it is damaged. Most lines are passed over unparsed.
    pub count: fn(&[u8], &mut Counts) -> bool,
    /// A line can be counted without those before it, so several threads can share a file.
    pub has_independent_lines: bool,
    /// What a line holds of a conversation's words and of where it took place.
    pub read_entry: fn(&[u8]) -> Option<Entry>,
    /// Every line that gives a conversation a title has this. None if no line does.
    pub title_mark: Option<&'static str>,
    /// The titles that are kept outside these transcripts of a config folder, by session id.
    pub read_titles: fn(&Path, &[&TranscriptFile]) -> HashMap<String, Titles>,
}

#[derive(Debug, Default)]
pub struct Listing {
    pub files: Vec<TranscriptFile>,
    pub skipped: Vec<SkippedFile>,
}

#[derive(Debug, Clone)]
pub struct TranscriptFile {
    pub path: PathBuf,
    /// The id of its session, by its path.
    pub session: String,
    /// Its path shows that it is a subagent's.
    pub is_of_subagent: bool,
    /// Its working folder, where its lines do not name that.
    pub cwd: Option<String>,
}

/// What a transcript's lines have used. It is cached, so it holds no text of the conversation.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Counts {
    /// The session that they count for, if that is not the one which the path names.
    pub parent: Option<String>,
    pub cwd: Option<String>,
    pub models: Vec<String>,
    /// A reply may be here more than once, and the last one counts.
    pub replies: Vec<Reply>,
    pub carried: Carried,
}

/// What counting a line needs to know of those before it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Carried {
    pub(crate) model: Option<String>,
    /// What the keys of the next replies are made from, such as their turn's id.
    pub(crate) scope: u64,
    pub(crate) started_second: Option<i64>,
    /// When the present turn really began, if a fork has copied it.
    pub(crate) copied_second: Option<i64>,
    pub(crate) running_total: u64,
    /// The file has a record for each call, so its sums are not needed.
    pub(crate) has_single_records: bool,
}

impl Counts {
    /// A reply with no tokens is one that the agent has made up.
    pub(crate) fn add(&mut self, model: Option<&str>, reply: Reply) {
        if reply.all_tokens() == 0 {
            return;
        }
        let reply = Reply { model: self.model_index(model.unwrap_or_default()), ..reply };
        match self.replies.last_mut() {
            Some(last) if last.key == reply.key => *last = reply,
            _ => self.replies.push(reply),
        }
    }

    /// Adds what was counted of later lines, apart from these.
    pub fn append(&mut self, later: Counts) {
        self.parent = self.parent.take().or(later.parent);
        self.cwd = self.cwd.take().or(later.cwd);
        for reply in later.replies {
            self.add(Some(&later.models[usize::from(reply.model)]), reply);
        }
    }

    fn model_index(&mut self, model: &str) -> u16 {
        if let Some(at) = self.models.iter().position(|known| known == model) {
            return at as u16;
        }
        let name = if self.models.len() < MOST_MODELS { label(Some(model)) } else { None };
        let name = name.unwrap_or_default();
        let known = self.models.iter().position(|known| *known == name);
        known.unwrap_or_else(|| {
            self.models.push(name);
            self.models.len() - 1
        }) as u16
    }
}

/// What one line tells.
#[derive(Debug, Default)]
pub struct Entry {
    pub words: Option<(Part, String)>,
    /// Its title is one that the user gave.
    pub is_given: bool,
    pub cwd: Option<String>,
    pub branch: Option<String>,
    /// It shows that the file is a subagent's.
    pub is_of_subagent: bool,
}

pub(crate) fn key(scope: u64, name: &str) -> u64 {
    xxh3_64_with_seed(name.as_bytes(), scope)
}

/// No call has four billion tokens.
pub(crate) fn tokens<T>(field: &Loose<T>) -> u32 {
    field.count().and_then(|count| count.try_into().ok()).unwrap_or(0)
}

/// Whether a line that is not parsed has the ends of a record.
pub(crate) fn looks_whole(line: &[u8]) -> bool {
    line.starts_with(b"{") && line.ends_with(b"}")
}

impl Listing {
    /// Adds the files below a folder, which need not exist, that `recognise` takes for transcripts.
    pub(crate) fn walk(
        &mut self,
        folder: &Path,
        depth: usize,
        recognise: impl Fn(PathBuf) -> Option<TranscriptFile>,
    ) {
        for entry in WalkDir::new(folder).min_depth(1).max_depth(depth).follow_links(true) {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) => self.files.extend(recognise(entry.into_path())),
                Err(error) => {
                    let path = error.path().unwrap_or(folder);
                    // It may be a link to a folder above it, or have gone meanwhile.
                    let is_lost = |cause: &&io::Error| {
                        cause.kind() != io::ErrorKind::NotFound || path.is_symlink()
                    };
                    let cause = error.io_error().filter(is_lost);
                    self.skipped.extend(cause.map(|cause| SkippedFile::new(path, cause)));
                }
            }
        }
    }
}
