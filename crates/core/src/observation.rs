//! What an agent's files say about one session, in terms that fit every agent.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::focus::Focus;
use crate::question::asks;
use crate::{Place, Reason, tr};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Agent {
    Claude,
    Codex,
    Copilot,
    Gemini,
    /// Any other command.
    Other,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Observation {
    pub id: String,
    pub agent: Agent,
    pub pid: Option<u32>,
    /// Where the session runs. It is never `Tmux`, because an agent's files do not tell tmux from a
    /// terminal.
    pub place: Place,
    pub titles: Titles,
    pub activity: Activity,
    pub activity_since: Timestamp,
    /// When the user set off the present or the last turn, where that is known.
    pub prompted_at: Option<Timestamp>,
    /// The agent is known to be at its prompt, with no turn under way and no menu open.
    pub is_at_prompt: bool,
    /// Its wait is at a dialog before its first turn or after its last, which holds up no turn.
    pub waits_between_turns: bool,
    /// Keys that reach its process reach this session, and mean what its agent's usually do.
    pub takes_keys: bool,
    /// The server that runs the session's turns. None if they run in the process that shows it.
    pub server: Option<ServerLink>,
    /// How the latest turn ended, unless it was cut short or the user has typed since.
    pub ending: Option<Ending>,
    /// The latest turn's question, its error, or the first sentence of its reply.
    pub gist: Option<String>,
    /// The latest of its calls that have no result.
    pub open_call: Option<Wait>,
    /// A schedule, such as a `/loop`, has started the latest turn.
    pub is_scheduled_turn: bool,
    /// Bellboard's hooks run in this session.
    pub has_hooks: bool,
    pub focus: Option<Focus>,
    pub details: Details,
}

impl Observation {
    /// A session at rest in a terminal, of which nothing more is known.
    pub fn new(agent: Agent, id: String, since: Timestamp) -> Observation {
        Observation {
            id,
            agent,
            pid: None,
            place: Place::Terminal,
            titles: Titles::default(),
            activity: Activity::Resting,
            activity_since: since,
            prompted_at: None,
            is_at_prompt: false,
            waits_between_turns: false,
            takes_keys: false,
            server: None,
            ending: None,
            gist: None,
            open_call: None,
            is_scheduled_turn: false,
            has_hooks: false,
            focus: None,
            details: Details::default(),
        }
    }

    /// A process that stands at a dialog before it has a session, such as whether to trust a folder.
    pub fn at_start_dialog(
        agent: Agent,
        pid: u32,
        cwd: Option<String>,
        since: Timestamp,
    ) -> Observation {
        Observation {
            pid: Some(pid),
            activity: Activity::Blocked(Wait::at_start()),
            waits_between_turns: true,
            details: Details { cwd, started_at: Some(since), ..Details::default() },
            ..Observation::new(agent, format!("starting-{pid}"), since)
        }
    }

    /// A turn is under way, which an interrupt or the agent's end would cut short.
    pub fn has_open_turn(&self) -> bool {
        self.activity.is_in_turn() && !self.waits_between_turns
    }

    /// Its server can be asked to compact, interrupt and rename it.
    pub fn has_reachable_server(&self) -> bool {
        self.server == Some(ServerLink::Reachable)
    }

    /// Whether a later observation of this session shows mere activity, such as more tokens or another
    /// reply, which can wait for a moment before it is shown.
    pub fn has_same_state(&self, later: &Observation) -> bool {
        let Observation {
            id,
            agent,
            pid,
            place,
            titles,
            activity,
            activity_since,
            prompted_at,
            is_at_prompt,
            waits_between_turns,
            takes_keys,
            server,
            ending,
            gist: _,
            open_call: _,
            is_scheduled_turn,
            has_hooks,
            focus: _,
            details,
        } = later;
        // The details of a session at rest say how its turn has ended.
        *activity == Activity::Running
            && self.id == *id
            && self.agent == *agent
            && self.pid == *pid
            && self.place == *place
            && self.titles == *titles
            && self.activity == *activity
            && self.activity_since == *activity_since
            && self.prompted_at == *prompted_at
            && self.is_at_prompt == *is_at_prompt
            && self.waits_between_turns == *waits_between_turns
            && self.takes_keys == *takes_keys
            && self.server == *server
            && self.ending == *ending
            && self.is_scheduled_turn == *is_scheduled_turn
            && self.has_hooks == *has_hooks
            && self.details.cwd == details.cwd
            && self.details.account == details.account
    }

    pub fn is_shell_command(&self) -> bool {
        self.agent == Agent::Other && !self.details.guessed
    }
}

/// Whether Bellboard can reach the server that runs a session's turns. Such a server outlives the
/// session's terminal.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ServerLink {
    Reachable,
    Unreachable,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Activity {
    Blocked(Wait),
    Running,
    /// No turn runs, but a command that the latest one started does.
    Background,
    /// No turn runs, but a command from before the latest one does, such as a dev server.
    EarlierBackground,
    Resting,
}

impl Activity {
    pub fn is_in_turn(&self) -> bool {
        matches!(self, Activity::Running | Activity::Blocked(_))
    }
}

/// What a blocked agent asks for.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Wait {
    pub reason: Option<Reason>,
    /// The command, file or question, as one clean line.
    pub subject: Option<String>,
    /// What a call does to its subject.
    pub verb: Option<Verb>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Verb {
    /// The first `first_length` bytes of the subject are one command, and `more` others follow it.
    Run {
        first_length: usize,
        more: usize,
    },
    /// The same, for the lines of a script.
    RunLines {
        first_length: usize,
        more: usize,
    },
    Edit,
    Read,
    Fetch,
    Search,
    /// The subject is a tool's name.
    Use,
}

impl Wait {
    pub fn at_start() -> Wait {
        Wait { subject: Some(tr!("wait-at-start")), ..Wait::default() }
    }

    /// The wait of an agent that has stopped at one of these open calls. To name any of several
    /// could be to name the wrong one.
    pub fn among(calls: &[&Wait]) -> Option<Wait> {
        let first = *calls.first()?;
        if calls.iter().all(|call| *call == first) {
            return Some(first.clone());
        }
        let has_one_reason = calls.iter().all(|call| call.reason == first.reason);
        Some(Wait {
            reason: if has_one_reason { first.reason } else { None },
            subject: Some(tr!("wait-one-of-calls", count = calls.len())),
            verb: None,
        })
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    /// Tells one ending from the next; `at` may move as the turn's last records arrive.
    pub id: String,
    pub at: Timestamp,
    pub outcome: Outcome,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Replied,
    /// The reply's last paragraph has a question.
    Asked,
    Failed,
    OutOfQuota,
}

impl Outcome {
    pub fn of_reply(reply: &str) -> Outcome {
        if asks(reply) { Outcome::Asked } else { Outcome::Replied }
    }

    pub fn is_failure(self) -> bool {
        matches!(self, Outcome::Failed | Outcome::OutOfQuota)
    }
}

/// The candidates for a session's name.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Titles {
    pub given: Option<String>,
    pub generated: Option<String>,
    pub first_prompt: Option<String>,
}

impl Titles {
    /// The name that the agent itself goes by, and puts in its terminal's title.
    pub fn own(&self) -> Option<&str> {
        self.given.as_deref().or(self.generated.as_deref())
    }
}

/// The facts that pass from an observation to a session as they are.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize, TS)]
pub struct Details {
    /// The agent's config folder.
    pub account: Option<String>,
    pub cwd: Option<String>,
    #[ts(type = "string | null")]
    pub started_at: Option<Timestamp>,
    #[ts(type = "string | null")]
    pub last_activity_at: Option<Timestamp>,
    pub model: Option<String>,
    pub model_family: Option<String>,
    pub model_label: Option<String>,
    pub effort: Option<Effort>,
    pub last_prompt: Option<String>,
    pub last_reply: Option<String>,
    pub context: Option<Context>,
    #[ts(type = "string | null")]
    pub cache_expires_at: Option<Timestamp>,
    /// The agent's word for what made the last turn fail, such as `server_error`.
    pub error_kind: Option<String>,
    /// When the limit resets that the last turn stopped on.
    #[ts(type = "string | null")]
    pub quota_resets_at: Option<Timestamp>,
    /// When a schedule, such as a `/loop`, starts the next turn.
    #[ts(type = "string | null")]
    pub next_run_at: Option<Timestamp>,
    pub lines_added: Option<u64>,
    pub lines_removed: Option<u64>,
    /// The state is a guess from the command's output.
    pub guessed: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Effort {
    Minimal,
    Low,
    Medium,
    High,
    XHigh,
    Max,
}

impl Effort {
    pub fn parse(word: &str) -> Option<Effort> {
        serde_json::from_value(word.to_lowercase().into()).ok()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Context {
    pub tokens: u64,
    /// The model's full window.
    pub window: Option<u64>,
    /// What the agent itself would show, which may be a share of less than `window`.
    pub percent: Option<u8>,
    /// Some figure here is not the agent's own.
    pub estimated: bool,
    /// `tokens` itself is approximate, as it is just after a compaction.
    pub tokens_estimated: bool,
    /// The share of `tokens` that was read from the prompt cache.
    pub cached_percent: Option<u8>,
    /// The tokens at which the agent compacts by itself.
    pub compacts_at: Option<u64>,
}

impl Context {
    /// A context from the agent's own token count, cached tokens and window size.
    pub fn counted(tokens: u64, cached: Option<u64>, window: Option<u64>) -> Context {
        let window = window.filter(|window| *window > 0);
        Context {
            tokens,
            window,
            percent: window.and_then(|window| Context::share(tokens, window)),
            estimated: false,
            tokens_estimated: false,
            cached_percent: cached.and_then(|cached| Context::share(cached, tokens)),
            compacts_at: None,
        }
    }

    /// An estimated context, from the size that an agent reports just after a compaction.
    pub fn compacted(tokens: u64, window: Option<u64>) -> Context {
        Context {
            estimated: true,
            tokens_estimated: true,
            ..Context::counted(tokens, None, window)
        }
    }

    /// `part` of `whole` as a rounded percentage of at most 100.
    pub fn share(part: u64, whole: u64) -> Option<u8> {
        if whole == 0 {
            return None;
        }
        Some((part as f64 * 100.0 / whole as f64).round().min(100.0) as u8)
    }
}
