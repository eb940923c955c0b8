//! One line of a chat file: its header, a message, or a change to those.

use serde::Deserialize;

use crate::json::Loose;

/// Gemini CLI speaks as the user in messages that start with these.
const OWN_MESSAGES: [&str; 8] = [
    "<session_context>",
    "<state_snapshot>",
    "<hook_context>",
    "I ran the following shell command:",
    "User has manually exited Plan Mode",
    "- **Workspace Directories:**",
    "System: ",
    "[System: ",
];

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase", bound(deserialize = "'de: 'a"))]
pub(super) struct Record<'a> {
    pub session_id: Loose<'a>,
    pub start_time: Loose<'a>,
    pub last_updated: Loose<'a>,
    pub summary: Loose<'a>,
    pub id: Loose<'a>,
    pub timestamp: Loose<'a>,
    #[serde(rename = "type")]
    pub kind: Loose<'a>,
    pub content: Loose<'a, Part<'a>>,
    /// What was typed, where `content` also has the files that it names.
    pub display_content: Loose<'a, Part<'a>>,
    pub model: Loose<'a>,
    pub tokens: Loose<'a, Tokens<'a>>,
    pub tool_calls: Loose<'a, Call<'a>>,
    #[serde(rename = "$set")]
    pub set: Loose<'a, Record<'a>>,
    #[serde(rename = "$rewindTo")]
    pub rewind_to: Loose<'a>,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase", bound(deserialize = "'de: 'a"))]
pub(super) struct Part<'a> {
    text: Loose<'a>,
    function_response: Loose<'a>,
}

#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub(super) struct Tokens<'a> {
    /// It includes `cached`.
    pub input: Loose<'a>,
    pub cached: Loose<'a>,
    pub output: Loose<'a>,
    pub thoughts: Loose<'a>,
    pub tool: Loose<'a>,
}

#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub(super) struct Call<'a> {
    pub id: Loose<'a>,
    pub name: Loose<'a>,
    pub status: Loose<'a>,
    pub args: Loose<'a, Arguments<'a>>,
}

#[derive(Deserialize, Default)]
#[serde(default, bound(deserialize = "'de: 'a"))]
pub(super) struct Arguments<'a> {
    pub command: Loose<'a>,
    pub file_path: Loose<'a>,
    pub question: Loose<'a>,
    pub questions: Loose<'a, Arguments<'a>>,
}

impl Record<'_> {
    /// The text of a user's message, unless a person did not write it.
    pub fn prompt(&self) -> Option<&str> {
        if !self.kind.is("user") || self.has_tool_result() {
            return None;
        }
        let text = first_text(&self.display_content).or(first_text(&self.content))?;
        let is_own = OWN_MESSAGES.iter().any(|start| text.trim_start().starts_with(start));
        if is_own { None } else { Some(text) }
    }

    pub fn has_tool_result(&self) -> bool {
        self.content.objects().any(|part| part.function_response.object().is_some())
    }

    /// It has come from the model. The copies that compressing makes name none.
    pub fn is_reply(&self) -> bool {
        self.kind.is("gemini") && self.model.text().is_some()
    }
}

fn first_text<'a>(content: &'a Loose<Part>) -> Option<&'a str> {
    content.text().or_else(|| content.objects().find_map(|part| part.text.text()))
}

pub(super) fn is_open(status: Option<&str>) -> bool {
    !matches!(status, Some("success" | "error" | "cancelled"))
}
