//! What a thread's rollout adds up to.

use bellboard_core::{Context, Effort, Ending, Outcome};
use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;

use super::call::wait_for;
use super::limits::{Limits, RateLimits};
use super::location;
use crate::json::{Loose, take_record};
use crate::jsonl::Digest;
use crate::transcript::{Turn, Waits, Words, label};

/// After this many records, reading back stops looking for a prompt and a reply.
const SEARCH: u64 = 2000;
/// A turn's first record is written within this long of its id.
const LONGEST_TURN_START: SignedDuration = SignedDuration::from_mins(1);
/// A fork's copies of its parent's records are written within this long.
const LONGEST_COPYING: SignedDuration = SignedDuration::from_secs(1);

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
    cli_version: Loose<'a>,
    /// An object for a thread that Codex itself has started.
    source: Loose<'a>,
    parent_thread_id: Loose<'a>,
    forked_from_id: Loose<'a>,
    attached_thread: Loose<'a>,
    turn_id: Loose<'a>,
    model: Loose<'a>,
    effort: Loose<'a>,
    reasoning_effort: Loose<'a>,
    thread_settings: Loose<'a, Payload<'a>>,
    model_context_window: Loose<'a>,
    info: Loose<'a, Payload<'a>>,
    last_token_usage: Loose<'a, Usage<'a>>,
    usage: Loose<'a, Usage<'a>>,
    rate_limits: Loose<'a, RateLimits<'a>>,
    message: Loose<'a>,
    item: Loose<'a, Item<'a>>,
    last_agent_message: Loose<'a>,
    error: Loose<'a, Payload<'a>>,
    codex_error_info: Loose<'a>,
    call_id: Loose<'a>,
    name: Loose<'a>,
    arguments: Loose<'a>,
    input: Loose<'a>,
}

#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Item<'a> {
    #[serde(rename = "type")]
    kind: Loose<'a>,
    content: Loose<'a, Item<'a>>,
    text: Loose<'a>,
    delivery: Loose<'a>,
}

#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
struct Usage<'a> {
    input_tokens: Loose<'a>,
    cached_input_tokens: Loose<'a>,
    total_tokens: Loose<'a>,
}

/// From the first line.
#[derive(Debug)]
pub(super) struct Meta {
    pub id: String,
    pub version: Option<String>,
    pub started_at: Timestamp,
    pub is_subagent: bool,
    /// `/side` has opened it beside its parent, in the same terminal.
    pub is_side_chat: bool,
    pub parent: Option<String>,
}

#[derive(Debug, Default)]
pub(super) struct Rollout {
    pub meta: Option<Meta>,
    pub cwd: Option<String>,
    pub last_at: Option<Timestamp>,
    pub model: Option<String>,
    pub effort: Option<Effort>,
    pub context: Option<Context>,
    pub limits: Limits,
    pub words: Words,
    pub turn: Turn,
    /// The tool calls that have no result. An approval looks like a slow one.
    pub calls: Waits,
    /// When the last of them last got its result.
    pub settled_at: Option<Timestamp>,
    pub latest: LatestTurn,
    window: Option<u64>,
    /// When the thread was started that this one is a fork of, if its records have been copied.
    parent_started_at: Option<Timestamp>,
    /// The real time of the turn that is being read, if a fork has copied it under a later one.
    copied_from: Option<Timestamp>,
    /// The prompt of a review is Codex's own.
    is_reviewing: bool,
    has_turn_start: bool,
    records: u64,
}

#[derive(Debug, Default)]
pub(super) struct LatestTurn {
    /// It has asked a question that it does not stop for.
    pub asks_in_passing: bool,
    /// It has proposed a plan, so it ends at a menu.
    pub has_plan: bool,
    was_prompted: bool,
}

impl Digest for Rollout {
    fn take(&mut self, line: &[u8]) -> bool {
        self.records += 1;
        take_record(line, |json| serde_json::from_str(json).map(|record| self.add(&record)))
    }

    fn is_enough(&self) -> bool {
        let has_words = self.words.last_prompt.is_some() && self.words.last_reply.is_some();
        self.has_turn_start && self.model.is_some() && (has_words || self.records > SEARCH)
    }
}

impl Rollout {
    fn add(&mut self, record: &Record) {
        let (Some(kind), Some(payload)) = (record.kind.text(), record.payload.object()) else {
            return;
        };
        let at = record.timestamp.time().or(self.last_at).unwrap_or_default();
        self.last_at = Some(at);
        match (kind, payload.kind.text().unwrap_or_default()) {
            // A fork repeats that of the thread that it came from.
            ("session_meta", _) if self.meta.is_none() => self.add_meta(payload, at),
            ("session_meta", _) => self.parent_started_at = payload.timestamp.time(),
            ("turn_context", _) => self.add_settings(payload),
            ("token_usage_record", _) => self.add_usage(payload.usage.object()),
            ("compacted", _) => self.context = None,
            ("event_msg", event) => self.add_event(event, payload, at),
            ("response_item", "function_call" | "custom_tool_call") => {
                let input = payload.arguments.text().or(payload.input.text()).unwrap_or_default();
                let wait = wait_for(payload.name.text().unwrap_or_default(), input);
                self.calls.open(payload.call_id.text(), at, wait);
            }
            ("response_item", "function_call_output" | "custom_tool_call_output") => {
                self.calls.close(payload.call_id.text());
                if self.calls.iter().next().is_none() {
                    self.settled_at = Some(at);
                }
            }
            _ => {}
        }
    }

    fn add_meta(&mut self, payload: &Payload, at: Timestamp) {
        let is_side_chat = payload.attached_thread.is_true();
        let parent = if is_side_chat { &payload.forked_from_id } else { &payload.parent_thread_id };
        let parent = parent.string();
        self.cwd = payload.cwd.string();
        self.meta = label(payload.id.text()).map(|id| Meta {
            id,
            version: label(payload.cli_version.text()),
            started_at: payload.timestamp.time().unwrap_or(at),
            is_subagent: parent.is_some() || payload.source.object().is_some(),
            is_side_chat,
            parent,
        });
    }

    /// A turn's id tells when it really began, except in old versions.
    fn original_time(&self, turn: &Payload, at: Timestamp) -> Option<Timestamp> {
        let forked_at = self.meta.as_ref().map(|meta| meta.started_at);
        match turn.turn_id.text().and_then(location::created_at) {
            Some(began) => {
                let is_before_fork = self.parent_started_at.is_some() && Some(began) < forked_at;
                if is_before_fork || at.duration_since(began) > LONGEST_TURN_START {
                    Some(began)
                } else {
                    None
                }
            }
            None if at.duration_since(forked_at?) < LONGEST_COPYING => self.parent_started_at,
            None => None,
        }
    }

    fn add_settings(&mut self, settings: &Payload) {
        self.cwd = settings.cwd.string().or(self.cwd.take());
        self.model = label(settings.model.text()).or(self.model.take());
        let effort = settings.effort.text().or(settings.reasoning_effort.text());
        self.effort = effort.and_then(Effort::parse);
    }

    fn add_event(&mut self, event: &str, payload: &Payload, at: Timestamp) {
        match event {
            "task_started" | "turn_started" => {
                self.window = payload.model_context_window.count().or(self.window);
                self.copied_from = self.original_time(payload, at);
                self.turn = Turn::Open(self.copied_from.unwrap_or(at));
                self.latest = LatestTurn::default();
                self.has_turn_start = true;
                self.calls.clear();
            }
            "task_complete" | "turn_complete" => {
                self.end_turn(payload, self.copied_from.unwrap_or(at))
            }
            "turn_aborted" => {
                self.is_reviewing = false;
                self.turn = Turn::None;
                self.calls.clear();
            }
            "thread_settings_applied" => {
                if let Some(settings) = payload.thread_settings.object() {
                    self.add_settings(settings);
                }
            }
            "token_count" => {
                if let Some(info) = payload.info.object() {
                    self.window = info.model_context_window.count().or(self.window);
                    self.add_usage(info.last_token_usage.object());
                }
                if let Some(limits) = payload.rate_limits.object() {
                    self.limits.add(limits, self.copied_from.unwrap_or(at));
                }
            }
            "user_message" => self.add_prompt(payload.message.text().unwrap_or_default()),
            "agent_message" => self.words.reply(payload.message.text().unwrap_or_default()),
            "item_completed" => {
                if let Some(item) = payload.item.object() {
                    self.add_item(item);
                }
            }
            _ => {}
        }
    }

    fn add_item(&mut self, item: &Item) {
        let text =
            || Vec::from_iter(item.content.objects().filter_map(|it| it.text.text())).join("\n");
        match item.kind.text() {
            Some("EnteredReviewMode") => self.is_reviewing = true,
            Some("ExitedReviewMode") => self.is_reviewing = false,
            Some("UserMessage") if self.is_reviewing => self.add_prompt("/review"),
            Some("UserMessage") => self.add_prompt(&text()),
            Some("AgentMessage") => {
                self.latest.asks_in_passing |= item.delivery.is("async");
                self.words.reply(&text());
            }
            Some("Plan") => {
                self.latest.has_plan = true;
                self.words.reply(item.text.text().unwrap_or_default());
            }
            _ => {}
        }
    }

    fn add_prompt(&mut self, text: &str) {
        self.words.prompt(text);
        self.latest.was_prompted = true;
    }

    /// Cached tokens are within the input's. After a compaction only the total is filled in.
    fn add_usage(&mut self, usage: Option<&Usage>) {
        let Some(usage) = usage else { return };
        let Some(tokens) = usage.total_tokens.count().filter(|tokens| *tokens > 0) else { return };
        self.context = Some(match usage.input_tokens.count() {
            Some(0) => Context::compacted(tokens, self.window),
            _ => Context::counted(tokens, usage.cached_input_tokens.count(), self.window),
        });
    }

    /// A compaction and a shell command are turns too, with no prompt and no reply.
    fn end_turn(&mut self, payload: &Payload, at: Timestamp) {
        let reply = payload.last_agent_message.text();
        self.words.reply(reply.unwrap_or_default());
        let outcome = match (payload.error.object(), reply) {
            (Some(error), _) if error.codex_error_info.is("usage_limit_exceeded") => {
                Some(Outcome::OutOfQuota)
            }
            (Some(_), _) => Some(Outcome::Failed),
            _ if self.latest.has_plan => Some(Outcome::Asked),
            (None, Some(reply)) => Some(Outcome::of_reply(reply)),
            (None, None) if self.latest.was_prompted => Some(Outcome::Replied),
            (None, None) => None,
        };
        let error = payload.error.object().map(|error| error.message.text());
        self.words.end_turn(error.unwrap_or(reply), outcome.unwrap_or(Outcome::Replied));
        let id = payload.turn_id.string().unwrap_or_else(|| at.to_string());
        self.turn = outcome.map_or(Turn::None, |outcome| Turn::Ended(Ending { id, at, outcome }));
        self.calls.clear();
    }
}
