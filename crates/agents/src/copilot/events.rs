//! What a session's `events.jsonl` adds up to.

use std::collections::BTreeMap;

use bellboard_core::{Context, Effort, Ending, Outcome, Reason, Verb, Wait};
use jiff::Timestamp;
use serde::Deserialize;

use crate::json::{Loose, take_record};
use crate::jsonl::Digest;
use crate::transcript::{self, Turn, Waits, Words, label, wait};

const PAYMENT_REQUIRED: u64 = 402;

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
    copilot_version: Loose<'a>,
    context: Loose<'a, Data<'a>>,
    cwd: Loose<'a>,
    selected_model: Loose<'a>,
    new_model: Loose<'a>,
    reasoning_effort: Loose<'a>,
    content: Loose<'a>,
    message: Loose<'a>,
    source: Loose<'a>,
    tool_requests: Loose<'a>,
    tool_call_id: Loose<'a>,
    tool_name: Loose<'a>,
    arguments: Loose<'a, Request<'a>>,
    request_id: Loose<'a>,
    permission_request: Loose<'a, Request<'a>>,
    resolved_by_hook: Loose<'a>,
    usage: Loose<'a, Usage<'a>>,
    trigger: Loose<'a>,
    post_compaction_tokens: Loose<'a>,
    token_limit: Loose<'a>,
    error_type: Loose<'a>,
    status_code: Loose<'a>,
}

/// What a tool is called with, or a permission is asked for.
#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase", bound(deserialize = "'de: 'a"))]
struct Request<'a> {
    command: Loose<'a>,
    full_command_text: Loose<'a>,
    file_name: Loose<'a>,
    path: Loose<'a>,
    url: Loose<'a>,
    tool_name: Loose<'a>,
    message: Loose<'a>,
    question: Loose<'a>,
    summary: Loose<'a>,
    intention: Loose<'a>,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase", bound(deserialize = "'de: 'a"))]
struct Usage<'a> {
    model: Loose<'a>,
    interaction_type: Loose<'a>,
    input_tokens: Loose<'a>,
    cache_read_tokens: Loose<'a>,
    max_prompt_tokens: Loose<'a>,
}

impl Request<'_> {
    fn wait(&self, reason: Reason) -> Wait {
        match (reason, self.full_command_text.text(), self.file_name.text()) {
            (Reason::Permission, Some(line), _) => transcript::command(line),
            (Reason::Permission, _, Some(file)) => transcript::call(Verb::Edit, file),
            _ => wait(reason, self.subject()),
        }
    }

    fn subject(&self) -> Option<&str> {
        let Request { full_command_text, file_name, path, url, tool_name, .. } = self;
        let texts = [&self.message, &self.question, &self.summary, &self.intention];
        [full_command_text, file_name, path, url, tool_name]
            .into_iter()
            .chain(texts)
            .find_map(Loose::text)
    }
}

#[derive(Debug, Default)]
pub(super) struct Events {
    pub session_id: Option<String>,
    pub version: Option<String>,
    pub cwd: Option<String>,
    pub first_at: Option<Timestamp>,
    pub last_at: Option<Timestamp>,
    pub prompted_at: Option<Timestamp>,
    /// The part that was read has an event that sets the model and its effort.
    pub has_chosen_model: bool,
    pub model: Option<String>,
    pub effort: Option<Effort>,
    pub context: Option<Context>,
    pub words: Words,
    pub turn: Turn,
    /// A subagent's included.
    pub waits: Waits,
    /// Its own tool calls that have no result.
    pub calls: Waits,
    /// Those that run, each with its start.
    pub subagents: BTreeMap<String, Timestamp>,
    /// How the turn ends if the present call of the model is its last.
    outcome: Option<Outcome>,
}

impl Digest for Events {
    fn take(&mut self, line: &[u8]) -> bool {
        take_record(line, |json| serde_json::from_str(json).map(|event| self.add(&event)))
    }

    fn is_enough(&self) -> bool {
        self.words.last_prompt.is_some()
            && self.words.last_reply.is_some()
            && self.context.is_some()
    }
}

impl Events {
    fn add(&mut self, event: &Event) {
        let (Some(kind), Some(data)) = (event.kind.text(), event.data.object()) else { return };
        let at = event.timestamp.time().or(self.last_at).unwrap_or_default();
        self.first_at.get_or_insert(at);
        self.last_at = Some(at);
        self.add_wait(kind, data, at);
        match (event.agent_id.text(), kind) {
            (Some(agent), "subagent.started") => drop(self.subagents.insert(agent.into(), at)),
            (Some(agent), "subagent.completed" | "subagent.failed") => {
                self.subagents.remove(agent);
            }
            (Some(_), _) => {}
            (None, _) => {
                self.add_fact(kind, data);
                self.add_call(kind, data, at);
                let id = event.id.string().unwrap_or_else(|| at.to_string());
                self.add_step(kind, data, at, |outcome| Ending { id, at, outcome });
            }
        }
    }

    fn add_wait(&mut self, kind: &str, data: &Data, at: Timestamp) {
        let (id, reason, request) = match (kind, data.tool_name.text()) {
            ("permission.requested", _) if !data.resolved_by_hook.is_true() => {
                (&data.request_id, Reason::Permission, &data.permission_request)
            }
            ("tool.execution_start", Some("ask_user")) => {
                (&data.tool_call_id, Reason::Question, &data.arguments)
            }
            ("tool.execution_start", Some("exit_plan_mode")) => {
                (&data.tool_call_id, Reason::Plan, &data.arguments)
            }
            ("permission.completed", _) => return self.waits.close(data.request_id.text()),
            ("tool.execution_complete", _) => return self.waits.close(data.tool_call_id.text()),
            _ => return,
        };
        let wait = request.object().map_or_else(|| wait(reason, None), |it| it.wait(reason));
        self.waits.open(id.text(), at, wait);
    }

    fn add_call(&mut self, kind: &str, data: &Data, at: Timestamp) {
        if kind == "tool.execution_complete" {
            self.calls.close(data.tool_call_id.text());
        } else if kind == "tool.execution_start" {
            let call = match data.arguments.object().and_then(|it| it.command.text()) {
                Some(line) => transcript::command(line),
                None => transcript::call(Verb::Use, data.tool_name.text().unwrap_or_default()),
            };
            self.calls.open(data.tool_call_id.text(), at, call);
        }
    }

    fn add_fact(&mut self, kind: &str, data: &Data) {
        match kind {
            "session.start" | "session.resume" | "session.model_change" => {
                self.session_id = self.session_id.take().or(label(data.session_id.text()));
                self.version = label(data.copilot_version.text()).or(self.version.take());
                self.cwd = data.context.object().and_then(|it| it.cwd.string()).or(self.cwd.take());
                let model = data.new_model.text().or(data.selected_model.text());
                self.model = label(model).or(self.model.take());
                self.has_chosen_model = true;
                self.effort = data.reasoning_effort.text().and_then(Effort::parse);
            }
            "session.context_changed" => self.cwd = data.cwd.string().or(self.cwd.take()),
            "session.usage_record" => self.add_usage(data.usage.object()),
            "session.compaction_complete" => {
                let window = data.token_limit.count().or(self.context.and_then(|it| it.window));
                let tokens = data.post_compaction_tokens.count();
                self.context = tokens.map(|it| Context::compacted(it, window)).or(self.context);
            }
            _ => {}
        }
    }

    fn add_usage(&mut self, usage: Option<&Usage>) {
        let is_conversation = |usage: &&Usage| {
            let kind = usage.interaction_type.text();
            matches!(kind, None | Some("conversation-agent" | "conversation-user"))
        };
        if let Some(usage) = usage.filter(is_conversation)
            && let Some(tokens) = usage.input_tokens.count().filter(|tokens| *tokens > 0)
        {
            let cached = usage.cache_read_tokens.count();
            let window = usage.max_prompt_tokens.count();
            self.context = Some(Context::counted(tokens, cached, window));
            self.model = label(usage.model.text()).or(self.model.take());
        }
    }

    /// `assistant.turn_start` and `assistant.turn_end` wrap one call of the model, not a turn.
    fn add_step(
        &mut self,
        kind: &str,
        data: &Data,
        at: Timestamp,
        ending: impl FnOnce(Outcome) -> Ending,
    ) {
        let text = data.content.text().unwrap_or_default();
        match kind {
            "user.message" => {
                // Skills and autopilot speak as the user too, and name themselves.
                if data.source.text().is_none_or(|source| source == "user") {
                    self.words.prompt(text);
                    self.prompted_at = Some(at);
                }
                self.go_on(at);
            }
            "assistant.turn_start" => self.go_on(at),
            "session.compaction_start" if data.trigger.is("manual") => self.go_on(at),
            "assistant.message" => {
                self.words.reply(text);
                let is_last = data.tool_requests.items().is_empty();
                self.outcome = if is_last { Some(Outcome::of_reply(text)) } else { None };
                self.words.end_turn(Some(text), self.outcome.unwrap_or(Outcome::Replied));
            }
            "session.task_complete" => self.outcome = Some(Outcome::Replied),
            "assistant.turn_end" if self.turn.opened().is_some() => {
                if let Some(outcome) = self.outcome.take() {
                    self.turn = Turn::Ended(ending(outcome));
                }
            }
            "session.error" if self.turn.opened().is_some() => {
                let is_quota = data.error_type.is("quota")
                    || data.status_code.count() == Some(PAYMENT_REQUIRED);
                self.stop();
                self.words.end_turn(data.message.text(), Outcome::Failed);
                self.turn = Turn::Ended(ending(if is_quota {
                    Outcome::OutOfQuota
                } else {
                    Outcome::Failed
                }));
            }
            "session.compaction_complete" if data.trigger.is("manual") => self.turn = Turn::None,
            "tool.user_requested" if self.turn.opened().is_none() => self.turn = Turn::None,
            "session.shutdown" if self.turn.ending().is_some() => {}
            "abort" | "session.resume" | "session.shutdown" => self.stop(),
            _ => {}
        }
    }

    fn go_on(&mut self, at: Timestamp) {
        self.turn = Turn::Open(self.turn.opened().unwrap_or(at));
        self.outcome = None;
    }

    fn stop(&mut self) {
        self.turn = Turn::None;
        self.outcome = None;
        self.waits.clear();
        self.calls.clear();
        self.subagents.clear();
    }
}
