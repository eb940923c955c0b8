//! One line of a transcript: the fields that are read, and nothing about what they mean.

use std::sync::LazyLock;

use memchr::memmem::Finder;
use serde::Deserialize;

use crate::json::Loose;
use crate::long_strings::without_long_values;

static MESSAGE_START: LazyLock<Finder> = LazyLock::new(|| Finder::new(br#"{"parentUuid":"#));
static TOOL_USE_ID: LazyLock<Finder> = LazyLock::new(|| Finder::new(br#""tool_use_id":"#));
static NEW_FILE: LazyLock<Finder> = LazyLock::new(|| Finder::new(br#""create""#));

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase", bound(deserialize = "'de: 'a"))]
pub(super) struct Record<'a> {
    #[serde(rename = "type")]
    pub kind: Loose<'a>,
    pub subtype: Loose<'a>,
    pub uuid: Loose<'a>,
    pub timestamp: Loose<'a>,
    pub session_id: Loose<'a>,
    pub cwd: Loose<'a>,
    pub git_branch: Loose<'a>,
    pub version: Loose<'a>,
    pub is_sidechain: Loose<'a>,
    pub is_meta: Loose<'a>,
    pub is_compact_summary: Loose<'a>,
    pub is_api_error_message: Loose<'a>,
    pub is_aborted_mid_stream: Loose<'a>,
    pub origin: Loose<'a, Origin<'a>>,
    pub message: Loose<'a, Message<'a>>,
    pub effort: Loose<'a>,
    pub requested_model: Loose<'a>,
    pub quota_limits: Loose<'a, QuotaLimits<'a>>,
    pub api_error: Loose<'a>,
    pub tool_use_result: Loose<'a, ToolResult<'a>>,
    pub tool_denial_kind: Loose<'a>,
    pub attachment: Loose<'a, Attachment<'a>>,
    pub compact_metadata: Loose<'a, CompactMetadata<'a>>,
    pub pending_background_agent_count: Loose<'a>,
    pub operation: Loose<'a>,
    pub content: Loose<'a>,
    pub ai_title: Loose<'a>,
    pub custom_title: Loose<'a>,
    pub last_prompt: Loose<'a>,
    pub turn_origin: Loose<'a>,
    pub turn_position: Loose<'a, TurnPosition<'a>>,
    pub task_id: Loose<'a>,
    pub task_kind: Loose<'a>,
    pub cron: Loose<'a>,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase", bound(deserialize = "'de: 'a"))]
pub(super) struct TurnPosition<'a> {
    pub turn_index: Loose<'a>,
}

#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub(super) struct QuotaLimits<'a> {
    #[serde(rename = "resetsAt")]
    pub resets_at: Loose<'a>,
}

#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub(super) struct Origin<'a> {
    pub kind: Loose<'a>,
}

#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub(super) struct Message<'a> {
    pub id: Loose<'a>,
    pub model: Loose<'a>,
    pub content: Content<'a>,
    pub stop_reason: Loose<'a>,
    pub usage: Loose<'a, Usage<'a>>,
}

/// A string, or a list of blocks.
pub(super) type Content<'a> = Loose<'a, Block<'a>>;

#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub(super) struct Block<'a> {
    #[serde(rename = "type")]
    pub kind: Loose<'a>,
    pub text: Loose<'a>,
    pub id: Loose<'a>,
    pub name: Loose<'a>,
    pub input: Loose<'a, ToolInput<'a>>,
    pub tool_use_id: Loose<'a>,
}

#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub(super) struct ToolInput<'a> {
    pub command: Loose<'a>,
    pub file_path: Loose<'a>,
    pub notebook_path: Loose<'a>,
    pub url: Loose<'a>,
    pub query: Loose<'a>,
    pub plan: Loose<'a>,
    pub questions: Loose<'a, Question<'a>>,
    pub id: Loose<'a>,
    pub stop: Loose<'a>,
}

#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub(super) struct Question<'a> {
    pub question: Loose<'a>,
}

#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub(super) struct Usage<'a> {
    #[serde(rename = "type")]
    pub kind: Loose<'a>,
    pub input_tokens: Loose<'a>,
    pub cache_creation_input_tokens: Loose<'a>,
    pub cache_read_input_tokens: Loose<'a>,
    pub iterations: Loose<'a, Usage<'a>>,
}

impl Usage<'_> {
    /// The tokens of the context, and the cached part of them. The top level adds up all iterations
    /// of an advisor turn, so the last real one is used instead.
    pub fn counted(&self) -> Option<(u64, u64)> {
        let usage = self.iterations.objects().rfind(|it| it.kind.is("message")).unwrap_or(self);
        let cached = usage.cache_read_input_tokens.count().unwrap_or(0);
        let fresh = [&usage.input_tokens, &usage.cache_creation_input_tokens];
        let tokens = fresh.into_iter().filter_map(Loose::count).fold(cached, u64::saturating_add);
        if tokens > 0 { Some((tokens, cached)) } else { None }
    }
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase", bound(deserialize = "'de: 'a"))]
pub(super) struct ToolResult<'a> {
    #[serde(rename = "type")]
    pub kind: Loose<'a>,
    pub content: Loose<'a>,
    pub structured_patch: Loose<'a, Hunk<'a>>,
    pub background_task_id: Loose<'a>,
    #[serde(rename = "team_name")]
    pub team_name: Loose<'a>,
    pub id: Loose<'a>,
    pub recurring: Loose<'a>,
    pub next_fire_at: Loose<'a>,
    pub scheduled_for: Loose<'a>,
}

#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub(super) struct Hunk<'a> {
    pub lines: Loose<'a>,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase", bound(deserialize = "'de: 'a"))]
pub(super) struct Attachment<'a> {
    #[serde(rename = "type")]
    pub kind: Loose<'a>,
    pub prompt: Content<'a>,
    pub command_mode: Loose<'a>,
    pub origin: Loose<'a, Origin<'a>>,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase", bound(deserialize = "'de: 'a"))]
pub(super) struct CompactMetadata<'a> {
    pub post_tokens: Loose<'a>,
}

/// The texts of a message, whichever form its content has.
pub(super) fn texts<'b>(content: &'b Content) -> impl DoubleEndedIterator<Item = &'b str> {
    let blocks = content.objects().filter(|block| block.kind.is("text"));
    content.text().into_iter().chain(blocks.filter_map(|block| block.text.text()))
}

/// Whether a line's first bytes show that nothing in it is read. Most of a transcript is copies of
/// requests and attachments, so this spares most of the parsing. Any other layout is parsed in full.
pub(super) fn is_bookkeeping(line: &[u8]) -> bool {
    const READ: [&[u8]; 8] = [
        b"user",
        b"assistant",
        b"system",
        b"attachment",
        b"queue-operation",
        b"ai-title",
        b"custom-title",
        b"last-prompt",
    ];
    /// The string that `bytes` start in, and what follows it.
    fn string(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
        let end = memchr::memchr(b'"', bytes)?;
        Some((&bytes[..end], &bytes[end + 1..]))
    }
    fn attachment_kind(line: &[u8]) -> Option<&[u8]> {
        let (_, rest) = string(line.strip_prefix(br#"{"parentUuid":""#)?)?;
        let rest = rest.strip_prefix(br#","isSidechain":false,"attachment":{"type":""#)?;
        Some(string(rest)?.0)
    }
    let starts_so = match line.strip_prefix(br#"{"type":""#).and_then(string) {
        Some((kind, _)) => !READ.contains(&kind),
        None => attachment_kind(line).is_some_and(|kind| kind != b"queued_command"),
    };
    starts_so && !has_message_behind(line)
}

/// A record that was cut short may have a message right behind it. The line is not empty.
pub(super) fn has_message_behind(line: &[u8]) -> bool {
    MESSAGE_START.find(&line[1..]).is_some()
}

/// A tool's result says within its first bytes that it is one.
pub(super) fn is_tool_result(line: &[u8]) -> bool {
    TOOL_USE_ID.find(&line[..line.len().min(512)]).is_some()
}

/// A tool's result without its output, of which nothing is read. None for any other line, and for the
/// result that has a new file, whose lines are counted.
pub(super) fn without_output(line: &[u8]) -> Option<Vec<u8>> {
    if line.len() < 2048 || !is_tool_result(line) {
        return None;
    }
    let short = without_long_values(line, |key| key == b"cwd")?;
    if NEW_FILE.find(&short).is_some() { None } else { Some(short) }
}
