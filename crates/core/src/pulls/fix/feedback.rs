//! What people have written on GitHub, as the file that the agent reads.
//!
//! None of it goes into the prompt, where Claude Code's permission check would take it for the
//! user's own intent.

use serde_json::json;

use super::Plan;
use crate::text::excerpt;

/// The folder of the feedback file, within the worktree. git ignores it.
pub const FOLDER: &str = ".bellboard-fix";
/// The name of the feedback file. It holds JSON, but ends in `.txt` so that a project's formatter
/// skips it.
pub const FILE: &str = "feedback.txt";

const LONGEST_REMARK: usize = 20_000;

/// A review, or a comment in a thread that is not resolved.
#[derive(Debug, Clone, PartialEq)]
pub struct FeedbackComment {
    pub author: Option<String>,
    pub role: Role,
    /// The review's verdict, or the thread's file and line.
    pub about: String,
    pub text: String,
}

/// What a remark's author is to the repository.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    User,
    Writer,
    /// An app can write only where it has been installed.
    Bot,
    Untrusted,
}

impl FeedbackComment {
    pub fn is_trusted(&self) -> bool {
        self.role != Role::Untrusted
    }
}

pub fn contents(plan: &Plan) -> String {
    let feedback = plan.feedback.iter().map(|remark| {
        // An agent's reading tool cuts long lines short.
        let text = excerpt(&remark.text, LONGEST_REMARK);
        let lines = Vec::from_iter(text.lines());
        json!({"author": remark.author, "role": remark.role, "about": remark.about, "lines": lines})
    });
    let pull = &plan.pull;
    let unnamed = (pull.checks.failing as usize).saturating_sub(pull.failing.len());
    let all = json!({
        "title": pull.title,
        "failing_checks": pull.failing,
        "failing_checks_left_out": unnamed,
        "feedback": Vec::from_iter(feedback),
    });
    format!("{all:#}\n")
}
