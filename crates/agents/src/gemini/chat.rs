//! What a chat file adds up to. It goes by the order of writing, since Gemini CLI takes a cancelled or
//! failed turn back out of the history.

use bellboard_core::{Context, Ending, Outcome, Reason, Verb, Wait};
use jiff::Timestamp;

use super::record::{Call, Record, is_open};
use crate::json::take_record;
use crate::jsonl::Digest;
use crate::transcript::{self, Turn, Waits, Words, label, wait};

pub(super) const ASK: &str = "ask_user";
pub(super) const PLAN: &str = "exit_plan_mode";
pub(super) const SUBAGENT: &str = "invoke_agent";
const GEMINI_WINDOW: u64 = 1_048_576;
const GEMMA_4_WINDOW: u64 = 256_000;

#[derive(Debug, Default)]
pub(super) struct Chat {
    /// From the header.
    pub started_at: Option<Timestamp>,
    /// Of the first message.
    pub first_at: Option<Timestamp>,
    /// Of the newest message. Another program may write a summary later.
    pub last_at: Option<Timestamp>,
    pub prompted_at: Option<Timestamp>,
    pub resumed_at: Option<Timestamp>,
    reopening: Option<Reopening>,
    pub summary: Option<String>,
    pub model: Option<String>,
    pub context: Option<Context>,
    pub words: Words,
    pub turn: Turn,
    /// When the latest turn began, even if it has ended.
    pub began_at: Option<Timestamp>,
    /// Those of the newest reply that have no result.
    pub calls: Waits,
    pub has_subagent: bool,
    /// The newest reply has no text.
    pub is_reply_empty: bool,
    /// A reply is written again whenever it changes.
    reply_id: Option<String>,
    /// The turn was cut short. The results of its calls may still follow.
    is_cancelled: bool,
}

/// Resuming and compressing both set the session's id again, add messages that are no turn, and then
/// set its time. Only compressing adds both a user's text and a reply.
#[derive(Debug, Default)]
struct Reopening {
    has_user_text: bool,
    has_reply: bool,
    /// After a resume that has added nothing, this is a real one.
    prompt: Option<(String, Timestamp)>,
}

impl Digest for Chat {
    fn take(&mut self, line: &[u8]) -> bool {
        take_record(line, |json| serde_json::from_str(json).map(|record| self.add(&record)))
    }

    fn is_enough(&self) -> bool {
        self.words.last_prompt.is_some() && self.words.last_reply.is_some()
    }
}

impl Chat {
    /// The file ends in the mark of a resume, which has no time.
    pub fn ends_in_resume(&self) -> bool {
        self.reopening.as_ref().is_some_and(|it| !it.has_user_text)
    }

    fn add(&mut self, record: &Record) {
        self.started_at = self.started_at.or(record.start_time.time());
        if let Some(changes) = record.set.object() {
            self.summary = label(changes.summary.text()).or(self.summary.take());
            if changes.session_id.text().is_some() {
                self.reopening = Some(Reopening::default());
            } else if let Some(at) = changes.last_updated.time() {
                self.end_reopening(at);
            }
        } else if record.rewind_to.text().is_some() && self.turn.opened().is_some() {
            self.stop();
        } else if let Some(at) = record.timestamp.time() {
            self.first_at.get_or_insert(at);
            self.last_at = self.last_at.max(Some(at));
            match &mut self.reopening {
                Some(reopening) => {
                    reopening.has_user_text |= record.kind.is("user") && !record.has_tool_result();
                    reopening.has_reply |= record.kind.is("gemini");
                    reopening.prompt = record.prompt().map(|text| (text.to_owned(), at));
                }
                None => self.add_message(record, at),
            }
        }
    }

    fn end_reopening(&mut self, at: Timestamp) {
        let Some(reopening) = self.reopening.take() else { return };
        if reopening.has_user_text && reopening.has_reply {
            return;
        }
        self.resumed_at = Some(reopening.prompt.as_ref().map_or(at, |(_, at)| *at));
        self.cancel();
        if let Some((text, at)) = reopening.prompt {
            self.begin(&text, at);
        }
    }

    fn begin(&mut self, prompt: &str, at: Timestamp) {
        self.words.prompt(prompt);
        self.prompted_at = Some(at);
        self.began_at = Some(at);
        self.stop();
        self.go_on(at);
    }

    fn add_message(&mut self, message: &Record, at: Timestamp) {
        let text = message.content.text().unwrap_or_default();
        let is_unanswered = self.began_at.is_some() && self.turn.ending().is_none();
        // An error at any other time is one of a tool or a command.
        let awaits_model =
            is_unanswered && !self.is_cancelled && self.calls.iter().next().is_none();
        if let Some(prompt) = message.prompt() {
            self.begin(prompt, at);
        } else if message.is_reply() {
            self.add_reply(message, text, at);
        } else if message.has_tool_result() && !self.is_cancelled {
            self.stop();
            self.go_on(at);
        } else if message.kind.is("gemini") {
            // A saved conversation has been written again, and that was no turn.
            self.stop();
        } else if message.kind.is("info") && text.contains("cancelled") && is_unanswered {
            self.cancel();
        } else if message.kind.is("error") && awaits_model {
            self.end(message, text, Outcome::Failed, at);
        }
    }

    fn add_reply(&mut self, reply: &Record, text: &str, at: Timestamp) {
        let id = reply.id.string();
        if self.is_cancelled && id == self.reply_id {
            return;
        }
        self.reply_id = id;
        self.model = label(reply.model.text());
        let usage = reply.tokens.object();
        if let Some(tokens) = usage.and_then(|it| it.input.count()).filter(|it| *it > 0) {
            let cached = usage.and_then(|it| it.cached.count());
            self.context = Some(Context::counted(tokens, cached, window(reply.model.text())));
        }
        self.words.reply(text);
        self.is_reply_empty = text.trim().is_empty();
        if reply.tool_calls.items().is_empty() {
            return self.end(reply, text, Outcome::of_reply(text), at);
        }
        if reply.tool_calls.objects().all(|call| call.status.is("cancelled")) {
            return self.cancel();
        }
        self.stop();
        self.go_on(at);
        for call in reply.tool_calls.objects().filter(|call| is_open(call.status.text())) {
            self.has_subagent |= call.name.is(SUBAGENT);
            self.calls.open(call.id.text(), at, wait_at(call));
        }
    }

    fn go_on(&mut self, at: Timestamp) {
        self.turn = Turn::Open(*self.began_at.get_or_insert(at));
        self.is_cancelled = false;
    }

    fn end(&mut self, message: &Record, text: &str, outcome: Outcome, at: Timestamp) {
        self.stop();
        self.words.end_turn(Some(text), outcome);
        let id = message.id.string().unwrap_or_else(|| at.to_string());
        self.turn = Turn::Ended(Ending { id, at, outcome });
    }

    fn cancel(&mut self) {
        self.stop();
        self.is_cancelled = true;
    }

    fn stop(&mut self) {
        self.turn = Turn::None;
        self.calls.clear();
        self.has_subagent = false;
    }
}

fn window(model: Option<&str>) -> Option<u64> {
    match model? {
        model if model.starts_with("gemma-4") => Some(GEMMA_4_WINDOW),
        model if model.starts_with("gemini") => Some(GEMINI_WINDOW),
        _ => None,
    }
}

/// What the user is asked if the turn stops at this call.
fn wait_at(call: &Call) -> Wait {
    let arguments = call.args.object();
    let command = arguments.and_then(|it| it.command.text());
    let path = arguments.and_then(|it| it.file_path.text());
    match (call.name.text().unwrap_or_default(), command, path) {
        (ASK, ..) => {
            let first = arguments.and_then(|it| it.questions.objects().next());
            wait(Reason::Question, first.and_then(|it| it.question.text()))
        }
        (PLAN, ..) => wait(Reason::Plan, None),
        ("run_shell_command", Some(line), _) => transcript::command(line),
        ("write_file" | "replace", _, Some(path)) => transcript::call(Verb::Edit, path),
        ("read_file", _, Some(path)) => transcript::call(Verb::Read, path),
        (name, ..) => transcript::call(Verb::Use, name),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn message(second: i64, kind: &str, content: Value) -> Value {
        let at = Timestamp::from_second(second).unwrap();
        json!({"id": second.to_string(), "timestamp": at, "type": kind, "content": content})
    }

    fn user(second: i64, text: &str) -> Value {
        message(second, "user", json!([{"text": text}]))
    }

    fn reopened(before: &[Value], added: &[Value]) -> Chat {
        let id = [json!({"$set": {"sessionId": "a"}})];
        let time = [json!({"$set": {"lastUpdated": "1970-01-01T00:01:00Z"}})];
        let mut chat = Chat::default();
        for record in [before, &id, added, &time].concat() {
            assert!(chat.take(record.to_string().as_bytes()));
        }
        chat
    }

    #[test]
    fn compressing_within_a_turn_changes_nothing() {
        let reply = message(50, "gemini", json!([{"text": "Got it."}]));
        let chat = reopened(&[user(1, "Go")], &[user(50, "A summary"), reply, user(50, "Older")]);
        assert_eq!(chat.turn.opened().map(Timestamp::as_second), Some(1));
        assert_eq!((chat.resumed_at, chat.words.last_prompt.as_deref()), (None, Some("Go")));
    }

    #[test]
    fn an_error_leaves_a_call_open_and_its_own_notes_begin_no_turn() {
        let mut call = message(2, "gemini", json!(""));
        call["model"] = json!("gemini-3");
        call["toolCalls"] = json!([{"id": "a", "name": "web_fetch", "status": "scheduled"}]);
        let note = user(4, "User has manually exited Plan Mode. Switching to the default.");
        let mut chat = Chat::default();
        for record in [user(1, "Go"), call, message(3, "error", json!("A server has gone.")), note]
        {
            chat.take(record.to_string().as_bytes());
        }
        assert_eq!(chat.turn.opened().map(Timestamp::as_second), Some(1));
        assert_eq!(chat.calls.iter().count(), 1);
    }

    #[test]
    fn a_resume_ends_the_old_turn_and_keeps_the_prompt_after_it() {
        let chat = reopened(&[user(1, "Go")], &[]);
        assert_eq!((chat.resumed_at.map(Timestamp::as_second), chat.turn), (Some(60), Turn::None));
        let chat = reopened(&[user(1, "Go")], &[user(59, "Go on")]);
        assert_eq!(chat.turn.opened().map(Timestamp::as_second), Some(59));
        assert_eq!(chat.resumed_at, chat.prompted_at);
    }
}
