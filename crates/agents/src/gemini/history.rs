//! Counting and searching Gemini CLI's chats.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use bellboard_core::search::Part;
use bellboard_core::tokens::{Reply, SkippedFile};

use super::files::{self, CHATS, ChatFile, PROJECTS};
use super::record::Record;
use crate::Address;
use crate::history::{self, Counts, Entry, HistoryRules, Listing, TranscriptFile, tokens};
use crate::json::take_record;
use crate::prompt::written_by_person;

pub(super) const RULES: HistoryRules = HistoryRules {
    list,
    list_session,
    count,
    has_independent_lines: true,
    read_entry,
    title_mark: Some(r#"{"$set":{"summary":"#),
    read_titles: |_, _| HashMap::new(),
};

fn list(account: &Path) -> Listing {
    let mut listing = Listing::default();
    let projects = files::projects_of(account).unwrap_or_else(|cause| {
        listing.skipped.push(SkippedFile::new(&account.join(PROJECTS), &cause));
        Vec::new()
    });
    for project in projects.iter().filter(|it| it.is_dir()) {
        let cwd = files::working_folder(project);
        listing.walk(&project.join(CHATS), 2, |path| recognise(path, cwd.as_deref()));
    }
    listing
}

fn list_session(address: &Address) -> Vec<TranscriptFile> {
    let Ok(chat) = files::chat_of(address) else { return Vec::new() };
    let subagents = files::subagents_of(&chat, &address.id);
    let paths = [chat].into_iter().chain(subagents);
    paths.filter_map(|path| recognise(path, Some(&address.cwd))).collect()
}

fn recognise(path: PathBuf, cwd: Option<&Path>) -> Option<TranscriptFile> {
    let folder = path.parent()?.file_name()?.to_str()?;
    let is_of_subagent = folder != CHATS;
    let session = if is_of_subagent {
        path.extension().filter(|it| *it == "jsonl")?;
        folder.to_owned()
    } else {
        let file = ChatFile::at(path.clone())?;
        file.read_id().unwrap_or(file.id_start)
    };
    let cwd = cwd.map(|cwd| cwd.display().to_string());
    Some(TranscriptFile { path, session, is_of_subagent, cwd })
}

fn count(line: &[u8], counts: &mut Counts) -> bool {
    if memchr::memmem::find(line, br#""tokens""#).is_none() {
        return history::looks_whole(line);
    }
    take_record(line, |json| serde_json::from_str(json).map(|record| add_reply(&record, counts)))
}

/// Thoughts are paid for as output.
fn add_reply(record: &Record, counts: &mut Counts) {
    let Some((usage, id)) = record.tokens.object().zip(record.id.text()) else { return };
    let cache_read = tokens(&usage.cached);
    let reply = Reply {
        key: history::key(0, id),
        second: record.timestamp.time().unwrap_or_default().as_second(),
        input: tokens(&usage.input).saturating_sub(cache_read).saturating_add(tokens(&usage.tool)),
        output: tokens(&usage.output).saturating_add(tokens(&usage.thoughts)),
        cache_read,
        ..Reply::default()
    };
    counts.add(record.model.text(), reply);
}

fn read_entry(line: &[u8]) -> Option<Entry> {
    let mut words = None;
    take_record(line, |json| serde_json::from_str(json).map(|record| words = words_of(&record)));
    Some(Entry { words: Some(words?), ..Entry::default() })
}

fn words_of(record: &Record) -> Option<(Part, String)> {
    if let Some(changes) = record.set.object() {
        return Some((Part::Title, changes.summary.string()?));
    }
    if let Some(prompt) = record.prompt() {
        return Some((Part::Prompt, written_by_person(prompt)));
    }
    // A reply with calls has been written before without them.
    let is_first_writing = record.is_reply() && record.tool_calls.items().is_empty();
    if is_first_writing { Some((Part::Reply, record.content.string()?)) } else { None }
}
