//! What an agent's files say about one session, in terms that fit every agent.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Place, Reason};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Agent {
    Claude,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Observation {
    pub id: String,
    pub agent: Agent,
    pub pid: Option<u32>,
    /// Never `Tmux`, which the agent's files do not tell from a terminal.
    pub place: Place,
    pub titles: Titles,
    pub activity: Activity,
    pub activity_since: Timestamp,
    /// The agent is known to be at its prompt, with no turn under way and no menu open.
    pub is_at_prompt: bool,
    /// How the latest turn ended, unless it was cut short or the user has typed since.
    pub ending: Option<Ending>,
    pub details: Details,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Activity {
    Blocked(Wait),
    Running,
    /// No turn runs, but a command that one started does.
    Background,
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
}

#[derive(Debug, Clone, PartialEq)]
pub struct Ending {
    /// Tells one ending from the next; `at` may move as the turn's last records arrive.
    pub id: String,
    pub at: Timestamp,
    pub outcome: Outcome,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Replied,
    /// The reply ends in a question.
    Asked,
    Failed,
    OutOfQuota,
}

impl Outcome {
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
    pub lines_added: Option<u64>,
    pub lines_removed: Option<u64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Effort {
    Low,
    Medium,
    High,
    XHigh,
    Max,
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
}

impl Context {
    /// `part` of `whole` as a rounded percentage of at most 100.
    pub fn share(part: u64, whole: u64) -> Option<u8> {
        (whole > 0).then(|| (part as f64 * 100.0 / whole as f64).round().min(100.0) as u8)
    }
}
