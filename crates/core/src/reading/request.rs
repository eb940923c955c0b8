//! What an agent asks for, as it is found and as it is shown.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{LONGEST_TEXT, reveal};
use crate::catalog::{grouped, word};
use crate::text::relative_path;
use crate::tr;

/// A request in the agent's own characters.
#[derive(Debug, Clone, PartialEq)]
pub struct FoundRequest {
    pub id: String,
    pub subject: Subject,
    /// All else that the request says. Nothing that could change its effect is left out.
    pub details: Vec<Detail>,
    pub obstacle: Option<Obstacle>,
    /// It is one of several open calls, and the agent does not say at which it has stopped.
    pub is_uncertain: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Subject {
    Command(String),
    Edit(Vec<FileEdit>),
    Plan(String),
    Questions(Vec<Question>),
    Tool {
        name: String,
        input: String,
    },
    /// With what little is known of it.
    Unreadable(Option<String>),
}

#[derive(Debug, Clone, PartialEq)]
pub struct FileEdit {
    pub path: String,
    /// The hunks of a unified diff.
    pub hunks: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "RequestDetail")]
pub struct Detail {
    pub name: String,
    pub value: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "AgentQuestion")]
pub struct Question {
    pub text: String,
    pub choices: Vec<Choice>,
    pub takes_several: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "AgentChoice")]
pub struct Choice {
    pub label: String,
    pub description: String,
}

/// Why a request has to be answered in its terminal.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Obstacle {
    TooLarge,
    Unreadable,
    /// `bellboard setup answers` would help.
    NotSetUp,
    /// That is set up, but no hook waits for this request.
    NoHook,
    Subagent,
    /// The plan's file has been edited since the agent asked.
    PlanEdited,
    /// To allow it would also allow later requests.
    AddsRule,
    #[serde(other)]
    TerminalOnly,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum RequestKind {
    Command,
    Edit,
    Plan,
    Question,
    Tool,
    #[serde(other)]
    Unreadable,
}

/// A request as the user is shown it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct AgentRequest {
    /// No later request has the same.
    pub id: String,
    pub kind: RequestKind,
    pub heading: String,
    /// The command, the diff, the plan, the questions with their choices, or a tool's input.
    pub text: String,
    pub details: Vec<Detail>,
    pub questions: Vec<Question>,
    pub answerable: bool,
    pub obstacle: Option<Obstacle>,
    /// The obstacle, as a sentence.
    pub note: Option<String>,
}

impl FoundRequest {
    pub fn new(id: String, subject: Subject, obstacle: Option<Obstacle>) -> FoundRequest {
        FoundRequest { id, subject, details: Vec::new(), obstacle, is_uncertain: false }
    }
}

impl AgentRequest {
    pub fn new(found: FoundRequest, cwd: Option<&str>) -> AgentRequest {
        let FoundRequest { id, subject, details, obstacle, is_uncertain } = found;
        let kind = subject.kind();
        let heading = reveal::in_code(&subject.heading(cwd));
        let mut request = AgentRequest {
            id,
            kind,
            heading: if is_uncertain {
                tr!("request-uncertain", heading = heading)
            } else {
                heading
            },
            text: subject.text(cwd),
            details: details.iter().map(Detail::revealed).collect(),
            questions: match &subject {
                Subject::Questions(questions) => questions.iter().map(Question::revealed).collect(),
                _ => Vec::new(),
            },
            answerable: false,
            obstacle: if kind == RequestKind::Unreadable {
                Some(Obstacle::Unreadable)
            } else {
                obstacle
            },
            note: None,
        };
        if request.length() > LONGEST_TEXT {
            request.leave_out_content();
        }
        request.answerable = request.obstacle.is_none();
        request.note = request.obstacle.map(|obstacle| {
            tr!(&format!("obstacle-{}", word(obstacle)), limit = grouped(LONGEST_TEXT as u64))
        });
        request
    }

    fn length(&self) -> usize {
        let details = self.details.iter().flat_map(|it| [&it.name, &it.value]);
        details.chain([&self.heading, &self.text]).map(|text| text.chars().count()).sum()
    }

    /// A part would look like the whole.
    fn leave_out_content(&mut self) {
        self.heading = crate::text::one_line(&self.heading, 200);
        self.text.clear();
        self.details.clear();
        self.questions.clear();
        self.obstacle = Some(Obstacle::TooLarge);
    }
}

impl Subject {
    pub fn kind(&self) -> RequestKind {
        match self {
            Subject::Command(_) => RequestKind::Command,
            Subject::Edit(_) => RequestKind::Edit,
            Subject::Plan(_) => RequestKind::Plan,
            Subject::Questions(_) => RequestKind::Question,
            Subject::Tool { .. } => RequestKind::Tool,
            Subject::Unreadable(_) => RequestKind::Unreadable,
        }
    }

    fn heading(&self, cwd: Option<&str>) -> String {
        match self {
            Subject::Command(_) => tr!("request-command"),
            Subject::Edit(files) => match &files[..] {
                [file] => tr!("request-edit", path = relative_path(&file.path, cwd)),
                _ => tr!("request-edit-files", count = files.len()),
            },
            Subject::Plan(_) => tr!("request-plan"),
            Subject::Questions(questions) => tr!("request-questions", count = questions.len()),
            Subject::Tool { name, .. } => tr!("request-tool", tool = name),
            Subject::Unreadable(_) => tr!("request-unreadable"),
        }
    }

    fn text(&self, cwd: Option<&str>) -> String {
        match self {
            Subject::Command(text) | Subject::Tool { input: text, .. } => reveal::in_code(text),
            Subject::Edit(files) => {
                let diffs = Vec::from_iter(files.iter().map(|file| file.diff(cwd)));
                reveal::in_code(&diffs.join("\n"))
            }
            Subject::Plan(text) => reveal::in_prose(text),
            Subject::Questions(questions) => reveal::in_prose(
                &Vec::from_iter(questions.iter().map(Question::listed)).join("\n\n"),
            ),
            Subject::Unreadable(known) => reveal::in_code(known.as_deref().unwrap_or_default()),
        }
    }
}

impl FileEdit {
    fn diff(&self, cwd: Option<&str>) -> String {
        let path = relative_path(&self.path, cwd);
        format!("--- {path}\n+++ {path}\n{}", self.hunks.strip_suffix('\n').unwrap_or(&self.hunks))
    }
}

impl Detail {
    fn revealed(&self) -> Detail {
        Detail { name: reveal::in_code(&self.name), value: reveal::in_code(&self.value) }
    }
}

impl Question {
    fn revealed(&self) -> Question {
        let choices = self.choices.iter().map(|choice| Choice {
            label: reveal::in_prose(&choice.label),
            description: reveal::in_prose(&choice.description),
        });
        Question { text: reveal::in_prose(&self.text), choices: choices.collect(), ..*self }
    }

    /// With its choices numbered, each on a line.
    pub fn listed(&self) -> String {
        let mut lines = vec![self.text.clone()];
        for (number, Choice { label, description }) in (1..).zip(&self.choices) {
            if description.is_empty() || description == label {
                lines.push(format!("  {number}. {label}"));
            } else {
                lines.push(format!("  {number}. {label}: {description}"));
            }
        }
        lines.join("\n")
    }
}
