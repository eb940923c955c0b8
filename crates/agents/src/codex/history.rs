//! Counting and searching Codex's rollouts.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use bellboard_core::Titles;
use bellboard_core::search::Part;
use bellboard_core::tokens::{Reply, SkippedFile};
use bellboard_core::tr;
use memchr::memmem;
use serde::Deserialize;

use super::location;
use super::names::Names;
use crate::Address;
use crate::history::{self, Counts, Entry, HistoryRules, Listing, TranscriptFile, tokens};
use crate::json::{Loose, take_record};
use crate::jsonl::Follower;
use crate::prompt::written_by_person;

pub(super) const RULES: HistoryRules = HistoryRules {
    list,
    list_session,
    count,
    has_independent_lines: false,
    read_entry,
    title_mark: None,
    read_titles,
};

/// A line names its kind within this many bytes.
const HEAD: usize = 160;
/// The length of `rollout-2026-12-25T09-30-00-`.
const NAME_START: usize = 28;

#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Record<'a> {
    #[serde(rename = "type")]
    kind: Loose<'a>,
    timestamp: Loose<'a>,
    payload: Loose<'a, Payload<'a>>,
}

#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Payload<'a> {
    #[serde(rename = "type")]
    kind: Loose<'a>,
    id: Loose<'a>,
    timestamp: Loose<'a>,
    cwd: Loose<'a>,
    git: Loose<'a, Payload<'a>>,
    branch: Loose<'a>,
    /// An object for a thread that Codex itself has started.
    source: Loose<'a, Payload<'a>>,
    subagent: Loose<'a, Payload<'a>>,
    thread_spawn: Loose<'a, Payload<'a>>,
    parent_thread_id: Loose<'a>,
    forked_from_id: Loose<'a>,
    attached_thread: Loose<'a>,
    turn_id: Loose<'a>,
    model: Loose<'a>,
    info: Loose<'a, Payload<'a>>,
    usage: Loose<'a, Usage<'a>>,
    thread_token_usage: Loose<'a, Usage<'a>>,
    last_token_usage: Loose<'a, Usage<'a>>,
    total_token_usage: Loose<'a, Usage<'a>>,
    message: Loose<'a>,
    item: Loose<'a, Payload<'a>>,
    content: Loose<'a, Payload<'a>>,
    text: Loose<'a>,
}

#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Usage<'a> {
    input_tokens: Loose<'a>,
    cached_input_tokens: Loose<'a>,
    cache_write_input_tokens: Loose<'a>,
    output_tokens: Loose<'a>,
    total_tokens: Loose<'a>,
}

impl Payload<'_> {
    /// Of a subagent or a side chat, from its first line.
    fn parent(&self) -> Option<String> {
        if self.attached_thread.is_true() {
            return self.forked_from_id.string();
        }
        let in_source = || {
            self.source
                .object()?
                .subagent
                .object()?
                .thread_spawn
                .object()?
                .parent_thread_id
                .string()
        };
        self.parent_thread_id.string().or_else(in_source)
    }
}

fn list(home: &Path) -> Listing {
    let mut listing = Listing::default();
    for folder in location::rollout_folders(home) {
        listing.walk(&folder, 4, recognise);
    }
    let is_compressed = |file: &mut TranscriptFile| file.path.extension() == Some("zst".as_ref());
    let compressed = listing.files.extract_if(.., is_compressed);
    listing
        .skipped
        .extend(compressed.map(|it| SkippedFile::new(&it.path, tr!("history-compressed"))));
    listing
}

/// After a rewind the name ends in `<thread>_<new id>`.
fn recognise(path: PathBuf) -> Option<TranscriptFile> {
    let name = path.file_name()?.to_str()?.trim_end_matches(".zst").strip_suffix(".jsonl")?;
    if !name.starts_with("rollout-") {
        return None;
    }
    let session = name.get(NAME_START..).unwrap_or(name).split('_').next()?.to_owned();
    Some(TranscriptFile { path, session, is_of_subagent: false, cwd: None })
}

/// Only its first line says whose subagent a thread is, so that is read of each later thread.
fn list_session(address: &Address) -> Vec<TranscriptFile> {
    const FIRST_LINE: u64 = 256 << 10;
    let began = location::created_at(&address.id);
    let mut later = list(&address.account).files;
    later.retain(|file| file.session == address.id || location::created_at(&file.session) > began);
    // An id starts with its time, so a parent comes before its subagents.
    later.sort_by(|a, b| a.session.cmp(&b.session));
    let mut family: Vec<TranscriptFile> = Vec::new();
    for file in later {
        let is_child = || {
            let parent = crate::jsonl::first_line(&file.path, FIRST_LINE).and_then(|line| {
                let mut counts = Counts::default();
                count(&line, &mut counts);
                counts.parent
            });
            family.iter().any(|it| Some(&it.session) == parent.as_ref())
        };
        if file.session == address.id || is_child() {
            family.push(file);
        }
    }
    family
}

fn has_in_head(line: &[u8], text: &str) -> bool {
    memmem::find(&line[..line.len().min(HEAD)], text.as_bytes()).is_some()
}

/// These are most of a rollout, and repeat what the events say.
fn is_response_item(line: &[u8]) -> bool {
    has_in_head(line, r#""type":"response_item""#)
}

fn count(line: &[u8], counts: &mut Counts) -> bool {
    if is_response_item(line) || has_in_head(line, r#""type":"item_completed""#) {
        return history::looks_whole(line);
    }
    take_record(line, |json| serde_json::from_str(json).map(|record| add_record(&record, counts)))
}

fn add_record(record: &Record, counts: &mut Counts) {
    let Some(payload) = record.payload.object() else { return };
    let second = record.timestamp.time().unwrap_or_default().as_second();
    match (record.kind.text().unwrap_or_default(), payload.kind.text().unwrap_or_default()) {
        ("session_meta", _) => {
            // A fork repeats that of the thread that it came from, before the records that it copies.
            counts.carried.scope = history::key(0, payload.id.text().unwrap_or_default());
            if counts.carried.started_second.is_none() {
                let started = payload.timestamp.time().map(|at| at.as_second());
                counts.carried.started_second = started.or(Some(second));
                counts.cwd = payload.cwd.string();
                counts.parent = payload.parent();
            }
        }
        ("turn_context", _) => {
            counts.carried.model = payload.model.string().or(counts.carried.model.take());
            note_turn(payload, counts);
        }
        ("event_msg", "task_started" | "turn_started") => note_turn(payload, counts),
        ("token_usage_record", _) => {
            counts.carried.has_single_records = true;
            add_call(payload, [&payload.usage, &payload.thread_token_usage], second, counts);
        }
        ("event_msg", "token_count") if !counts.carried.has_single_records => {
            if let Some(info) = payload.info.object() {
                add_call(info, [&info.last_token_usage, &info.total_token_usage], second, counts);
            }
        }
        _ => {}
    }
}

/// A turn's id is the same in a fork's copy, and tells when it really began.
fn note_turn(payload: &Payload, counts: &mut Counts) {
    let Some(id) = payload.turn_id.text() else { return };
    // Old versions number the turns of each thread.
    let Some(began) = location::created_at(id).map(|at| at.as_second()) else { return };
    let carried = &mut counts.carried;
    carried.scope = history::key(0, id);
    carried.copied_second = if Some(began) < carried.started_second { Some(began) } else { None };
}

/// The running total tells one call from the next, since a call's figures are repeated.
fn add_call(
    holder: &Payload,
    [usage, running]: [&Loose<Usage>; 2],
    second: i64,
    counts: &mut Counts,
) {
    let Some(usage) = usage.object() else { return };
    let running = running.object().and_then(|it| it.total_tokens.count());
    if running == Some(counts.carried.running_total) {
        return;
    }
    let carried = &mut counts.carried;
    carried.running_total = running.unwrap_or_default();
    let cache_read = tokens(&usage.cached_input_tokens);
    let cache_write = tokens(&usage.cache_write_input_tokens);
    let reply = Reply {
        key: history::key(carried.scope, &running.unwrap_or(second.unsigned_abs()).to_string()),
        second: carried.copied_second.unwrap_or(second),
        input: tokens(&usage.input_tokens).saturating_sub(cache_read).saturating_sub(cache_write),
        output: tokens(&usage.output_tokens),
        cache_read,
        cache_write,
        is_copy: carried.copied_second.is_some(),
        ..Reply::default()
    };
    let model = holder.model.string().or(carried.model.clone());
    counts.add(model.as_deref(), reply);
}

fn read_entry(line: &[u8]) -> Option<Entry> {
    if is_response_item(line) {
        return None;
    }
    let mut entry = None;
    take_record(line, |json| serde_json::from_str(json).map(|record| entry = entry_of(&record)));
    entry
}

fn entry_of(record: &Record) -> Option<Entry> {
    let payload = record.payload.object()?;
    if record.kind.is("session_meta") {
        return Some(Entry {
            cwd: payload.cwd.string(),
            branch: payload.git.object().and_then(|git| git.branch.string()),
            is_of_subagent: payload.parent().is_some() || payload.source.object().is_some(),
            ..Entry::default()
        });
    }
    let event = payload.item.object().unwrap_or(payload);
    let parts = event.content.objects().filter_map(|part| part.text.text());
    let text =
        Vec::from_iter(parts.chain(event.message.text()).chain(event.text.text())).join("\n");
    let words = match event.kind.text()? {
        "user_message" | "UserMessage" => (Part::Prompt, written_by_person(&text)),
        "agent_message" | "AgentMessage" | "Plan" => (Part::Reply, text),
        _ => return None,
    };
    Some(Entry { words: Some(words), ..Entry::default() })
}

fn read_titles(home: &Path, files: &[&TranscriptFile]) -> HashMap<String, Titles> {
    let mut names = Follower::<Names>::new(&location::names(home));
    // Threads that have no name go by their first prompts.
    let _ = names.catch_up();
    let titles = |file: &&TranscriptFile| {
        let given = Some(names.digest.of(&file.session)?.to_owned());
        Some((file.session.clone(), Titles { given, ..Titles::default() }))
    };
    files.iter().filter_map(titles).collect()
}
