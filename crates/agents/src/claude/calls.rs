//! The tool calls that have no result yet. A blocked agent waits on one of them.

use bellboard_core::{Reason, Verb, Wait};
use jiff::Timestamp;

use super::record::{Block, ToolInput};
use crate::transcript;

const MOST_CALLS: usize = 64;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Call {
    id: String,
    pub tool: String,
    pub at: Option<Timestamp>,
    /// What the user is asked, should the agent stop at this call.
    pub wait: Wait,
}

/// Those of one thread, in the order in which they run.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Calls(Vec<Call>);

impl Calls {
    pub fn open(&mut self, block: &Block, at: Option<Timestamp>) {
        let name = block.name.text().unwrap_or_default();
        if starts_subagent(name) {
            return;
        }
        if self.0.len() == MOST_CALLS {
            self.0.remove(0);
        }
        let id = block.id.string().unwrap_or_default();
        self.0.push(Call { id, tool: name.into(), at, wait: wait(name, block.input.object()) });
    }

    pub fn close(&mut self, result: &Block) {
        self.0.retain(|call| call.id != result.tool_use_id.text().unwrap_or_default());
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn iter(&self) -> impl Iterator<Item = &Call> {
        self.0.iter()
    }
}

/// What a subagent stops at is in its own records.
pub(super) fn starts_subagent(tool: &str) -> bool {
    matches!(tool, "Agent" | "Task")
}

pub(super) fn wait(tool: &str, input: Option<&ToolInput>) -> Wait {
    match tool {
        "AskUserQuestion" => transcript::wait(Reason::Question, input.and_then(first_question)),
        "ExitPlanMode" => transcript::wait(Reason::Plan, input.and_then(plan_heading)),
        _ => input
            .and_then(|it| with_target(tool, it))
            .unwrap_or_else(|| transcript::call(Verb::Use, tool)),
    }
}

fn first_question<'a>(input: &'a ToolInput) -> Option<&'a str> {
    input.questions.objects().next()?.question.text()
}

fn plan_heading<'a>(input: &'a ToolInput) -> Option<&'a str> {
    Some(input.plan.text()?.trim_start().lines().next()?.trim_start_matches('#'))
}

/// Another's tool may have the same fields, and do anything with them.
fn with_target(tool: &str, input: &ToolInput) -> Option<Wait> {
    let fields = [&input.command, &input.file_path, &input.notebook_path, &input.url, &input.query];
    let target = fields.into_iter().find_map(|field| field.text())?;
    let verb = match tool {
        "Bash" | "PowerShell" => return Some(transcript::command(target)),
        "Edit" | "MultiEdit" | "Write" | "NotebookEdit" => Verb::Edit,
        "Read" => Verb::Read,
        "WebFetch" => Verb::Fetch,
        "WebSearch" => Verb::Search,
        _ => return Some(transcript::wait(Reason::Permission, Some(target))),
    };
    Some(transcript::call(verb, target))
}
