//! Counting and searching Copilot CLI's events.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use bellboard_core::Titles;
use bellboard_core::search::Part;
use bellboard_core::tokens::Reply;
use serde::Deserialize;

use super::workspace::Workspace;
use super::{EVENTS, SESSIONS, folder_of};
use crate::history::{self, Counts, Entry, HistoryRules, Listing, TranscriptFile, tokens};
use crate::json::{Loose, take_record};
use crate::prompt::written_by_person;

pub(super) const RULES: HistoryRules = HistoryRules {
    list,
    list_session: |address| Vec::from_iter(recognise(folder_of(address).join(EVENTS))),
    count,
    has_independent_lines: false,
    read_entry,
    title_mark: None,
    read_titles,
};

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase", bound(deserialize = "'de: 'a"))]
struct Event<'a> {
    #[serde(rename = "type")]
    kind: Loose<'a>,
    id: Loose<'a>,
    timestamp: Loose<'a>,
    /// Only a subagent's events have one.
    agent_id: Loose<'a>,
    data: Loose<'a, Data<'a>>,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase", bound(deserialize = "'de: 'a"))]
struct Data<'a> {
    session_id: Loose<'a>,
    context: Loose<'a, Data<'a>>,
    cwd: Loose<'a>,
    branch: Loose<'a>,
    content: Loose<'a>,
    source: Loose<'a>,
    usage: Loose<'a, Usage<'a>>,
    compaction_tokens_used: Loose<'a, Usage<'a>>,
    model_metrics: Loose<'a, BTreeMap<String, Loose<'a, Data<'a>>>>,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase", bound(deserialize = "'de: 'a"))]
struct Usage<'a> {
    model: Loose<'a>,
    input_tokens: Loose<'a>,
    output_tokens: Loose<'a>,
    cache_read_tokens: Loose<'a>,
    cache_write_tokens: Loose<'a>,
}

fn list(home: &Path) -> Listing {
    let mut listing = Listing::default();
    listing.walk(&home.join(SESSIONS), 2, recognise);
    listing
}

fn recognise(path: PathBuf) -> Option<TranscriptFile> {
    if !path.ends_with(EVENTS) {
        return None;
    }
    let session = path.parent()?.file_name()?.to_str()?.to_owned();
    Some(TranscriptFile { path, session, is_of_subagent: false, cwd: None })
}

/// None if the line does not start with it.
fn leading_kind(line: &[u8]) -> Option<&[u8]> {
    let rest = line.strip_prefix(br#"{"type":""#)?;
    Some(&rest[..memchr::memchr(b'"', rest)?])
}

fn count(line: &[u8], counts: &mut Counts) -> bool {
    if leading_kind(line).is_some_and(|kind| !kind.starts_with(b"session.")) {
        return history::looks_whole(line);
    }
    take_record(line, |json| serde_json::from_str(json).map(|event| add_event(&event, counts)))
}

fn add_event(event: &Event, counts: &mut Counts) {
    let Some(data) = event.data.object() else { return };
    let second = event.timestamp.time().unwrap_or_default().as_second();
    let name = event.id.text().or(event.timestamp.text()).unwrap_or_default();
    let reply = Reply { key: history::key(0, name), second, ..Reply::default() };
    match event.kind.text().unwrap_or_default() {
        "session.start" if counts.cwd.is_none() => {
            counts.cwd = data.context.object().and_then(|context| context.cwd.string());
            counts.carried.scope = history::key(0, data.session_id.text().unwrap_or(name));
        }
        "session.usage_record" => {
            counts.carried.has_single_records = true;
            add_call(&data.usage, None, reply, counts);
        }
        "session.compaction_complete" if counts.carried.has_single_records => {
            add_call(&data.compaction_tokens_used, None, reply, counts);
        }
        // Old versions have only the session's sums so far, at each exit.
        "session.shutdown" if !counts.carried.has_single_records => {
            for (model, metrics) in data.model_metrics.object().into_iter().flatten() {
                let Some(metrics) = metrics.object() else { continue };
                let sum =
                    Reply { key: history::key(counts.carried.scope, model), is_sum: true, ..reply };
                add_call(&metrics.usage, Some(model), sum, counts);
            }
        }
        _ => {}
    }
}

/// The cached tokens are within the input's.
fn add_call(usage: &Loose<Usage>, model: Option<&str>, reply: Reply, counts: &mut Counts) {
    let Some(usage) = usage.object() else { return };
    let cache_read = tokens(&usage.cache_read_tokens);
    let cache_write = tokens(&usage.cache_write_tokens);
    let input = tokens(&usage.input_tokens).saturating_sub(cache_read).saturating_sub(cache_write);
    let output = tokens(&usage.output_tokens);
    counts.add(
        model.or(usage.model.text()),
        Reply { input, output, cache_read, cache_write, ..reply },
    );
}

fn read_entry(line: &[u8]) -> Option<Entry> {
    if leading_kind(line).is_some_and(|kind| kind.starts_with(b"tool.")) {
        return None;
    }
    let mut entry = None;
    take_record(line, |json| serde_json::from_str(json).map(|event| entry = entry_of(&event)));
    entry
}

fn entry_of(event: &Event) -> Option<Entry> {
    let data = event.data.object().filter(|_| event.agent_id.text().is_none())?;
    let words = match event.kind.text()? {
        "session.start" => {
            let context = data.context.object()?;
            let branch = context.branch.string();
            return Some(Entry { cwd: context.cwd.string(), branch, ..Entry::default() });
        }
        "user.message" if data.source.text().is_none_or(|source| source == "user") => {
            (Part::Prompt, written_by_person(data.content.text()?))
        }
        "assistant.message" => (Part::Reply, data.content.string()?),
        _ => return None,
    };
    Some(Entry { words: Some(words), ..Entry::default() })
}

fn read_titles(_: &Path, files: &[&TranscriptFile]) -> HashMap<String, Titles> {
    let titles = |file: &&TranscriptFile| {
        Some((file.session.clone(), Workspace::read(file.path.parent()?).titles))
    };
    files.iter().filter_map(titles).collect()
}
