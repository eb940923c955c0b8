//! What a transcript's records add up to. "Newest" always means file order: timestamps go backwards.

use bellboard_core::focus::FocusCounter;
use bellboard_core::headline::gist;
use bellboard_core::text::{excerpt, one_line};
use bellboard_core::{Effort, Outcome};
use jiff::Timestamp;

use super::calls::Calls;
use super::record::{self, Content, Message, Record, ToolResult, Usage, texts};
use super::schedules::Schedules;
use super::user_text::UserText;
use crate::json::{Loose, whole_objects, with_repair};
use crate::jsonl::Digest;
use crate::{LONGEST_EXCERPT, LONGEST_TITLE};

/// Reading from the end gives up on the last prompt after this many records.
const PROMPT_SEARCH: u64 = 2000;
/// How Claude Code estimates a prompt: by its bytes, and with the notes that it sends along.
const BYTES_PER_TOKEN: u64 = 3;
const TOKENS_BESIDE_PROMPT: u64 = 200;

#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Summary {
    pub is_transcript: bool,
    pub session_id: Option<String>,
    pub cwd: Option<String>,
    /// Of Claude Code, when it wrote the newest reply.
    pub version: Option<String>,
    pub first_at: Option<Timestamp>,
    pub last_at: Option<Timestamp>,
    pub custom_title: Option<String>,
    pub ai_title: Option<String>,
    pub first_prompt: Option<String>,
    pub last_prompt: Option<String>,
    /// From a `last-prompt` record, which can be several prompts behind.
    pub noted_prompt: Option<String>,
    pub last_reply: Option<String>,
    /// Of the latest turn that has ended.
    pub gist: Option<String>,
    pub model: Option<String>,
    /// The one that was asked for. Behind a proxy another can answer.
    pub requested_model: Option<String>,
    /// The model was asked for with its larger window, or has been seen to use it.
    pub large_window: bool,
    pub effort: Option<Effort>,
    pub fill: Option<ContextUse>,
    pub filled_at: Option<Timestamp>,
    /// What the context held before the session's first prompt: instructions, tools and memory.
    pub overhead: Option<u64>,
    /// The tokens of that prompt, until its reply has come.
    first_prompt_tokens: Option<u64>,
    /// Since the last compaction.
    pub focus: FocusCounter,
    pub turn: Turn,
    /// When the limit resets that the newest reply was refused on.
    pub quota_resets_at: Option<Timestamp>,
    pub latest_turn: LatestTurn,
    pub has_started_background_work: bool,
    pub schedules: Schedules,
    /// The team that it has started a teammate in.
    pub team: Option<String>,
    pub calls: Calls,
    pub subagent_calls: Calls,
    pub lines_added: u64,
    pub lines_removed: u64,
    /// The last command that was typed, until it is known whether it starts a turn.
    command: Option<String>,
    /// Slash commands typed during a turn. They run after it, with nobody there.
    queued_commands: u32,
    /// The id of a reply that has asked, if only scheduled turns have followed it.
    open_question: Option<String>,
    records: u64,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct LatestTurn {
    pub started_at: Option<Timestamp>,
    pub is_scheduled: bool,
    pub has_started_background_work: bool,
    pub subagents_outlive_it: bool,
}

/// How much of the context is in use.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum ContextUse {
    Counted {
        tokens: u64,
        cached: u64,
    },
    /// A low estimate, from a compaction that no reply has followed yet.
    Compacted {
        tokens: u64,
    },
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(super) enum Turn {
    /// There has been none, it was cut short, or the user has typed a command since its end.
    #[default]
    None,
    Open {
        answered: bool,
    },
    Ended(End),
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct End {
    pub id: String,
    pub at: Option<Timestamp>,
    pub outcome: Outcome,
    /// Some versions record a reply's blocks with no stop reason, so a tool call may yet follow.
    pub certain: bool,
}

impl Digest for Summary {
    fn take(&mut self, line: &[u8]) -> bool {
        self.records += 1;
        if self.is_transcript && record::is_bookkeeping(line) {
            return true;
        }
        if self.parse(record::without_output(line).as_deref().unwrap_or(line)) {
            return true;
        }
        for record in whole_objects(line) {
            self.parse(record);
        }
        false
    }

    fn is_enough(&self) -> bool {
        self.model.is_some() && (self.last_prompt.is_some() || self.records > PROMPT_SEARCH)
    }
}

impl Summary {
    /// Returns whether the line is a record.
    fn parse(&mut self, line: &[u8]) -> bool {
        line.starts_with(b"{")
            && with_repair(line, |json| serde_json::from_str(json).map(|it| self.add(&it))).is_ok()
    }

    fn add(&mut self, record: &Record) {
        let Some(kind) = record.kind.text() else { return };
        let message =
            if matches!(kind, "user" | "assistant") { record.message.object() } else { None };
        self.is_transcript |= message.is_some() || record.session_id.text().is_some();
        keep(&mut self.session_id, record.session_id.text());
        if self.cwd.is_none() {
            self.cwd = record.cwd.string();
        }
        let at = if message.is_some() || kind == "system" { record.timestamp.time() } else { None };
        self.first_at = self.first_at.or(at);
        self.last_at = self.last_at.max(at);
        if let Some(result) = record.tool_use_result.object() {
            self.count_lines(result);
            self.schedules.add_result(result);
            self.latest_turn.has_started_background_work |=
                result.background_task_id.text().is_some();
            self.has_started_background_work |= self.latest_turn.has_started_background_work;
            keep(&mut self.team, result.team_name.text());
        }
        let title = |field: &Loose| Some(one_line(field.text()?, LONGEST_TITLE));
        match (kind, message) {
            (_, Some(message)) if record.is_sidechain.is_true() => {
                self.add_of_subagent(message, at)
            }
            _ if record.is_sidechain.is_true() => {}
            ("user", Some(message)) => self.add_user(record, message, at),
            ("assistant", Some(message)) => self.add_assistant(record, message, at),
            ("system", _) => self.add_system(record, at),
            ("attachment", _) => self.add_attachment(record),
            ("queue-operation", _) if record.operation.is("enqueue") => {
                let is_command = record.content.text().is_some_and(|text| text.starts_with('/'));
                self.queued_commands = self.queued_commands.saturating_add(is_command.into());
            }
            ("ai-title", _) => self.ai_title = title(&record.ai_title),
            ("custom-title", _) => self.custom_title = title(&record.custom_title),
            ("last-prompt", _) => {
                if let Some(UserText::Prompt(prompt)) = record.last_prompt.text().map(UserText::of)
                {
                    self.noted_prompt = Some(excerpt(&prompt, LONGEST_EXCERPT));
                }
            }
            _ => {}
        }
    }

    fn add_user(&mut self, record: &Record, message: &Message, at: Option<Timestamp>) {
        let mut results =
            message.content.objects().filter(|it| it.kind.is("tool_result")).peekable();
        if results.peek().is_some() {
            for result in results {
                self.calls.close(result);
            }
            let rejected = record.tool_denial_kind.is("user-rejected")
                || record.tool_use_result.is("User rejected tool use");
            let stopped = rejected || is_interrupt(&message.content);
            self.turn = if stopped { Turn::None } else { Turn::Open { answered: true } };
        } else if record.turn_origin.is("scheduled") {
            self.open_turn();
            self.latest_turn.is_scheduled = true;
        } else if !record.is_meta.is_true() && !record.is_compact_summary.is_true() {
            if record.turn_position.object().is_some_and(|it| it.turn_index.count() == Some(1)) {
                let bytes: usize = texts(&message.content).map(str::len).sum();
                self.first_prompt_tokens =
                    Some(bytes as u64 / BYTES_PER_TOKEN + TOKENS_BESIDE_PROMPT);
            }
            let by_person = record.origin.object().is_none_or(|origin| origin.kind.is("human"));
            match texts(&message.content).map(UserText::of).find(|text| *text != UserText::Note) {
                Some(UserText::Prompt(_)) if !by_person => self.open_notified_turn(),
                // Version 2.1.116 can write a session's first reply before its prompt.
                Some(UserText::Prompt(prompt))
                    if self.first_prompt.is_none()
                        && self.model.is_some()
                        && at.is_some_and(|at| Some(at) < self.last_at) =>
                {
                    self.note_prompt(&prompt)
                }
                // `/goal` prints something, and starts a turn all the same.
                Some(UserText::CommandOutput) if record.turn_origin.is("human") => {}
                Some(text) => self.add_user_text(text),
                None if message.content.objects().any(|it| it.kind.is("image")) => self.open_turn(),
                None => {}
            }
        }
    }

    fn add_user_text(&mut self, text: UserText) {
        match text {
            UserText::Prompt(prompt) => {
                self.note_prompt(&prompt);
                self.open_turn();
            }
            UserText::Notification => self.open_notified_turn(),
            UserText::Command(command) => {
                self.command = Some(excerpt(&command, LONGEST_EXCERPT));
                match self.queued_commands.checked_sub(1) {
                    Some(rest) => self.queued_commands = rest,
                    // Bellboard types this one too, when the user may not have read the reply.
                    None if command.starts_with("/rename ") => {}
                    None if matches!(self.turn, Turn::Ended(_)) => self.turn = Turn::None,
                    None => {}
                }
            }
            UserText::CommandOutput => self.command = None,
            UserText::Interrupt => {
                self.command = None;
                self.calls.clear();
                self.turn = Turn::None;
            }
            UserText::Note => {}
        }
    }

    fn open_turn(&mut self) {
        self.command = None;
        self.queued_commands = 0;
        self.latest_turn = LatestTurn { started_at: self.last_at, ..LatestTurn::default() };
        self.focus.start_turn();
        self.calls.clear();
        self.turn = Turn::Open { answered: false };
    }

    /// A turn that takes in the result of a scheduled run's background work belongs to that run.
    fn open_notified_turn(&mut self) {
        let before = self.latest_turn;
        self.open_turn();
        self.latest_turn.is_scheduled = before.is_scheduled
            && (before.has_started_background_work || before.subagents_outlive_it);
    }

    fn note_prompt(&mut self, prompt: &str) {
        let prompt = excerpt(prompt, LONGEST_EXCERPT);
        self.first_prompt.get_or_insert_with(|| one_line(&prompt, LONGEST_TITLE));
        self.last_prompt = Some(prompt);
        self.open_question = None;
    }

    fn add_assistant(&mut self, record: &Record, message: &Message, at: Option<Timestamp>) {
        if let Some(command) = self.command.take() {
            self.note_prompt(&command);
            self.latest_turn = LatestTurn { started_at: at, ..LatestTurn::default() };
        }
        let text = texts(&message.content).rfind(|text| !text.trim().is_empty());
        // Claude Code makes up a reply for an error, and another when it resumes a killed turn.
        let made_up = message.model.is("<synthetic>");
        let failed = record.is_api_error_message.is_true()
            || made_up && text.is_some_and(|text| text.starts_with("API Error"));
        if !made_up && !failed {
            self.note_model(record, message, at);
            self.schedules.add_calls(message);
        }
        if let Some(text) = text
            && (failed || !made_up)
        {
            self.last_reply = Some(excerpt(text, LONGEST_EXCERPT));
        }
        self.quota_resets_at =
            record.quota_limits.object().and_then(|it| it.resets_at.epoch_seconds());
        let calls_tool = open_calls(&mut self.calls, message, at);
        let stop_reason = message.stop_reason.text();
        let outcome = match text {
            _ if !failed && (made_up || record.is_aborted_mid_stream.is_true()) => {
                self.turn = Turn::None;
                return;
            }
            _ if record.quota_limits.object().is_some()
                || record.api_error.is("usage_limit_reached") =>
            {
                Outcome::OutOfQuota
            }
            _ if failed => Outcome::Failed,
            // After a refusal Claude Code tries again, or asks the user what to do.
            _ if calls_tool
                || matches!(stop_reason, Some("tool_use" | "pause_turn" | "refusal")) =>
            {
                self.turn = Turn::Open { answered: true };
                return;
            }
            _ => Outcome::of_reply(text.unwrap_or_default()),
        };
        self.gist = text.and_then(|text| gist(text, outcome));
        // A reply is one record for each of its blocks, and the first of them names it.
        let message_id =
            format!("{} ", message.id.text().or(record.uuid.text()).unwrap_or_default());
        let id = match &self.turn {
            Turn::Ended(end) if end.id.starts_with(&message_id) => end.id.clone(),
            _ => message_id + record.timestamp.text().unwrap_or_default(),
        };
        let certain = failed || stop_reason.is_some();
        if certain {
            self.calls.clear();
        }
        self.end_turn(End { id, at, outcome, certain });
    }

    /// A scheduled run answers no question, so it ends as the reply that has asked did.
    fn end_turn(&mut self, mut end: End) {
        match (end.outcome, &self.open_question) {
            (Outcome::Replied, Some(id)) if self.latest_turn.is_scheduled => {
                end = End { id: id.clone(), outcome: Outcome::Asked, ..end };
            }
            (Outcome::Asked, _) => self.open_question = Some(end.id.clone()),
            _ => self.open_question = None,
        }
        self.turn = Turn::Ended(end);
    }

    fn note_model(&mut self, record: &Record, message: &Message, at: Option<Timestamp>) {
        if let Some(model) =
            message.model.text().filter(|model| self.model.as_deref() != Some(model))
        {
            self.model = Some(one_line(model, LONGEST_TITLE));
            self.requested_model = None;
            self.large_window = false;
        }
        keep(&mut self.version, record.version.text());
        self.effort = record.effort.text().and_then(Effort::parse);
        if let Some(requested) = record.requested_model.text() {
            self.large_window = super::model::is_tagged_large(requested);
            keep(&mut self.requested_model, Some(requested));
        }
        if let Some((tokens, cached)) = message.usage.object().and_then(Usage::counted) {
            // What the context has grown by is the previous reply, with its results and any prompt.
            if let Some(ContextUse::Counted { tokens: before, .. }) =
                self.fill.filter(|it| *it != ContextUse::Counted { tokens, cached })
            {
                self.focus.grow(tokens.saturating_sub(before));
            }
            self.fill = Some(ContextUse::Counted { tokens, cached });
            self.filled_at = at;
            self.overhead = match self.first_prompt_tokens.take() {
                Some(prompt) => Some(tokens.saturating_sub(prompt)),
                None => self.overhead.map(|overhead| overhead.min(tokens)),
            };
            self.large_window |= tokens > super::model::SMALL_WINDOW;
        }
        let folder = record.cwd.text().unwrap_or_default();
        for input in message.content.objects().filter_map(|block| block.input.object()) {
            if let Some(path) = input.file_path.text().or(input.notebook_path.text()) {
                self.focus.name(folder, path);
            } else if let Some(command) = input.command.text() {
                self.focus.name_in_command(folder, command);
            }
        }
    }

    fn add_system(&mut self, record: &Record, at: Option<Timestamp>) {
        if record.subtype.is("turn_duration") {
            self.latest_turn.subagents_outlive_it =
                record.pending_background_agent_count.count() > Some(0);
        }
        match (record.subtype.text(), &mut self.turn) {
            (Some("compact_boundary"), _) => {
                let tokens = record.compact_metadata.object().and_then(|it| it.post_tokens.count());
                self.fill = tokens.map(|tokens| ContextUse::Compacted { tokens });
                self.focus = FocusCounter::default();
            }
            (Some("scheduled_task_fire"), _) => self.schedules.add_run(record, at),
            (Some("local_command"), _) => match record.content.text().map(UserText::of) {
                Some(command @ UserText::Command(_)) => {
                    self.add_user_text(command);
                    self.command = None;
                }
                _ => self.command = None,
            },
            // Stop hooks run between the reply and this, and the turn is over only after them.
            (Some("turn_duration"), Turn::Ended(end)) => {
                end.at = end.at.max(at);
                end.certain = true;
            }
            // The model may have nothing to add to a tool's result.
            (Some("turn_duration"), Turn::Open { answered: true }) => {
                let id = record.uuid.string().or(record.timestamp.string()).unwrap_or_default();
                self.calls.clear();
                self.end_turn(End { id, at, outcome: Outcome::Replied, certain: true });
            }
            _ => {}
        }
    }

    /// A prompt that joins a running turn gets no `user` record.
    fn add_attachment(&mut self, record: &Record) {
        if let Some(attachment) = record.attachment.object()
            && attachment.kind.is("queued_command")
            && attachment.command_mode.text().is_none_or(|mode| mode == "prompt")
            && attachment.origin.object().is_none_or(|origin| origin.kind.is("human"))
            && let Some(UserText::Prompt(prompt)) =
                texts(&attachment.prompt).map(UserText::of).find(|text| *text != UserText::Note)
        {
            self.note_prompt(&prompt);
            self.latest_turn.is_scheduled = false;
        }
    }

    fn add_of_subagent(&mut self, message: &Message, at: Option<Timestamp>) {
        let calls = &mut self.subagent_calls;
        open_calls(calls, message, at);
        for result in message.content.objects().filter(|it| it.kind.is("tool_result")) {
            calls.close(result);
        }
        if is_interrupt(&message.content) {
            calls.clear();
        }
    }

    /// As Claude Code counts them. A new file has an empty patch.
    fn count_lines(&mut self, result: &ToolResult) {
        let hunks = result.structured_patch.objects();
        for line in hunks.flat_map(|hunk| hunk.lines.items()).filter_map(Loose::text) {
            self.lines_added += u64::from(line.starts_with('+'));
            self.lines_removed += u64::from(line.starts_with('-'));
        }
        if result.kind.is("create") && result.structured_patch.items().is_empty() {
            self.lines_added += result.content.text().map_or(0, |text| text.lines().count() as u64);
        }
    }
}

/// Returns whether the message calls a tool.
fn open_calls(calls: &mut Calls, message: &Message, at: Option<Timestamp>) -> bool {
    let blocks = message.content.objects().filter(|block| block.kind.is("tool_use"));
    blocks.map(|block| calls.open(block, at)).count() > 0
}

fn is_interrupt(content: &Content) -> bool {
    texts(content).any(|text| UserText::of(text) == UserText::Interrupt)
}

/// Replaces a value that nearly every record repeats, without allocating each time.
fn keep(kept: &mut Option<String>, value: Option<&str>) {
    if let Some(value) = value.filter(|value| kept.as_deref() != Some(value)) {
        *kept = Some(one_line(value, LONGEST_TITLE));
    }
}
