//! The tool calls that have no result yet. A blocked agent waits on one of them.

use bellboard_core::{Reason, Wait};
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
        // What a subagent stops at is in its own records.
        if matches!(name, "Agent" | "Task") {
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

pub(super) fn wait(tool: &str, input: Option<&ToolInput>) -> Wait {
    let (reason, subject) = match tool {
        "AskUserQuestion" => (Reason::Question, input.and_then(first_question)),
        "ExitPlanMode" => (Reason::Plan, input.and_then(plan_heading)),
        _ => (Reason::Permission, input.and_then(target).or(Some(tool))),
    };
    transcript::wait(reason, subject)
}

fn first_question<'a>(input: &'a ToolInput) -> Option<&'a str> {
    input.questions.objects().next()?.question.text()
}

fn plan_heading<'a>(input: &'a ToolInput) -> Option<&'a str> {
    Some(input.plan.text()?.trim_start().lines().next()?.trim_start_matches('#'))
}

fn target<'a>(input: &'a ToolInput) -> Option<&'a str> {
    let fields = [&input.command, &input.file_path, &input.notebook_path, &input.url, &input.query];
    fields.into_iter().find_map(|field| field.text())
}
