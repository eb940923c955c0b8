//! Counting and searching Claude Code's transcripts.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use bellboard_core::search::Part;
use bellboard_core::tokens::Reply;
use memchr::memmem::Finder;
use serde::Deserialize;

use super::location;
use super::record::{self, Record, texts};
use super::user_text::UserText;
use crate::Address;
use crate::history::{self, Counts, Entry, HistoryRules, Listing, TranscriptFile, tokens};
use crate::json::{Loose, take_record};

pub(super) const RULES: HistoryRules = HistoryRules {
    list,
    list_session,
    count,
    has_independent_lines: true,
    read_entry,
    title_mark: Some("-title\""),
    read_titles: |_, _| HashMap::new(),
};

/// Within a string its quotes would be escaped.
static USAGE: LazyLock<Finder> = LazyLock::new(|| Finder::new(br#""usage":"#));

#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct CountedRecord<'a> {
    #[serde(rename = "type")]
    kind: Loose<'a>,
    uuid: Loose<'a>,
    timestamp: Loose<'a>,
    cwd: Loose<'a>,
    #[serde(rename = "sessionId")]
    session: Loose<'a>,
    /// A fork changes the other id in its copies, and leaves this one.
    #[serde(rename = "session_id")]
    first_session: Loose<'a>,
    #[serde(rename = "isSidechain")]
    is_sidechain: Loose<'a>,
    #[serde(rename = "requestId")]
    request_id: Loose<'a>,
    message: Loose<'a, CountedMessage<'a>>,
}

#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct CountedMessage<'a> {
    id: Loose<'a>,
    model: Loose<'a>,
    usage: Loose<'a, Usage<'a>>,
}

#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Usage<'a> {
    #[serde(rename = "type")]
    kind: Loose<'a>,
    model: Loose<'a>,
    speed: Loose<'a>,
    input_tokens: Loose<'a>,
    output_tokens: Loose<'a>,
    cache_read_input_tokens: Loose<'a>,
    cache_creation_input_tokens: Loose<'a>,
    cache_creation: Loose<'a, UsageDetails<'a>>,
    server_tool_use: Loose<'a, UsageDetails<'a>>,
    iterations: Loose<'a, Usage<'a>>,
}

#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct UsageDetails<'a> {
    ephemeral_1h_input_tokens: Loose<'a>,
    web_search_requests: Loose<'a>,
}

fn list(folder: &Path) -> Listing {
    let projects = location::projects(folder);
    let mut listing = Listing::default();
    listing.walk(&projects, 7, |path| recognise(&projects, path));
    listing
}

/// Below its project's folder lies `<session>.jsonl`, and the folder `<session>` of its subagents.
/// Old versions put a subagent's `agent-<id>.jsonl` beside the sessions.
fn recognise(projects: &Path, path: PathBuf) -> Option<TranscriptFile> {
    if !location::is_transcript(&path) {
        return None;
    }
    let mut parts = path.strip_prefix(projects).ok()?.iter().skip(1);
    let name = parts.next()?.to_string_lossy();
    let is_of_subagent = parts.next().is_some() || name.starts_with("agent-");
    let session = name.trim_end_matches(".jsonl").to_owned();
    Some(TranscriptFile { path, session, is_of_subagent, cwd: None })
}

fn list_session(address: &Address) -> Vec<TranscriptFile> {
    let Ok(main) = location::find_transcript(address) else { return Vec::new() };
    let projects = location::projects(&address.account);
    let subagents = location::subagent_transcripts(&main);
    [main].into_iter().chain(subagents).filter_map(|path| recognise(&projects, path)).collect()
}

fn count(line: &[u8], counts: &mut Counts) -> bool {
    let is_reply = !record::is_tool_result(line) && USAGE.find(line).is_some();
    if !is_reply && !record::has_message_behind(line) {
        return history::looks_whole(line);
    }
    take_record(line, |json| serde_json::from_str(json).map(|record| add_reply(&record, counts)))
}

fn add_reply(record: &CountedRecord, counts: &mut Counts) {
    let Some(message) = record.message.object().filter(|_| record.kind.is("assistant")) else {
        return;
    };
    let Some(usage) = message.usage.object() else { return };
    if counts.cwd.is_none() {
        counts.cwd = record.cwd.string();
    }
    if record.is_sidechain.is_true() && counts.parent.is_none() {
        counts.parent = record.session.string();
    }
    let names = [&message.id, &record.request_id, &record.uuid, &record.timestamp];
    let name = names.into_iter().find_map(Loose::text).unwrap_or_default();
    let sessions = record.first_session.text().zip(record.session.text());
    let reply = Reply {
        second: record.timestamp.time().unwrap_or_default().as_second(),
        is_fast: usage.speed.is("fast"),
        is_copy: sessions.is_some_and(|(first, present)| first != present),
        ..Reply::default()
    };
    // The top level adds up the model's own iterations. Others, such as an advisor's, come on top.
    let others = usage
        .iterations
        .objects()
        .filter(|it| it.kind.text().is_some_and(|kind| kind != "message"));
    for (number, other) in (1..).zip(others) {
        let model = other.model.text().or(message.model.text());
        counts.add(model, with_tokens(Reply { key: history::key(number, name), ..reply }, other));
    }
    let is_sum = usage.iterations.objects().filter(|it| it.kind.is("message")).count() > 1;
    let own = Reply { key: history::key(0, name), is_sum, ..reply };
    counts.add(message.model.text(), with_tokens(own, usage));
}

fn with_tokens(reply: Reply, usage: &Usage) -> Reply {
    let searches = usage.server_tool_use.object().map_or(0, |it| tokens(&it.web_search_requests));
    Reply {
        input: tokens(&usage.input_tokens),
        output: tokens(&usage.output_tokens),
        cache_read: tokens(&usage.cache_read_input_tokens),
        cache_write: tokens(&usage.cache_creation_input_tokens),
        cache_write_hour: usage
            .cache_creation
            .object()
            .map_or(0, |it| tokens(&it.ephemeral_1h_input_tokens)),
        web_searches: searches.try_into().unwrap_or(0),
        ..reply
    }
}

fn read_entry(line: &[u8]) -> Option<Entry> {
    if record::is_bookkeeping(line) || record::is_tool_result(line) {
        return None;
    }
    let mut entry = None;
    take_record(line, |json| {
        serde_json::from_str(json).map(|record| entry = Some(entry_of(&record)))
    });
    entry
}

fn entry_of(record: &Record) -> Entry {
    Entry {
        words: if record.is_sidechain.is_true() { None } else { words_of(record) },
        is_given: record.kind.is("custom-title"),
        cwd: record.cwd.string(),
        branch: record.git_branch.string().filter(|branch| branch != "HEAD"),
        is_of_subagent: false,
    }
}

fn words_of(record: &Record) -> Option<(Part, String)> {
    let is_by_person = record.origin.object().is_none_or(|origin| origin.kind.is("human"))
        && !record.is_meta.is_true()
        && !record.is_compact_summary.is_true();
    Some(match record.kind.text()? {
        "custom-title" => (Part::Title, record.custom_title.string()?),
        "ai-title" => (Part::Title, record.ai_title.string()?),
        "user" if is_by_person => (Part::Prompt, prompt_in(&record.message.object()?.content)?),
        // What the user types during a turn is recorded so.
        "attachment" => {
            let attachment =
                record.attachment.object().filter(|it| it.kind.is("queued_command"))?;
            (Part::Prompt, prompt_in(&attachment.prompt)?)
        }
        "assistant" => {
            let message = record.message.object().filter(|it| !it.model.is("<synthetic>"))?;
            (Part::Reply, Vec::from_iter(texts(&message.content)).join("\n"))
        }
        _ => return None,
    })
}

/// A command with no words of the user's, such as `/clear`, is left out.
fn prompt_in(content: &record::Content) -> Option<String> {
    let prompts = texts(content).filter_map(|text| match UserText::of(text) {
        UserText::Prompt(prompt) => Some(prompt),
        UserText::Command(command) if command.trim().contains(' ') => Some(command),
        _ => None,
    });
    let prompt = Vec::from_iter(prompts).join("\n");
    if prompt.is_empty() { None } else { Some(prompt) }
}
