//! What the user says to a request, and whether that fits it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{AgentRequest, RequestKind};
use crate::tr;

/// None of these changes a mode or adds a rule.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Answer {
    /// Allows it once, or approves a plan.
    Allow,
    /// Refuses it, or sends a plan back. The agent goes on.
    Deny { message: Option<String> },
    /// For each question, the labels that were chosen or the text that was typed.
    Reply { answers: Vec<Vec<String>> },
}

impl Answer {
    /// The sentence that says why this cannot be given to the request, if it cannot.
    pub fn refusal(&self, request: &AgentRequest) -> Option<String> {
        if !request.answerable {
            return request.note.clone();
        }
        let is_question = request.kind == RequestKind::Question;
        match self {
            Answer::Allow if is_question => Some(tr!("answer-needs-reply")),
            Answer::Reply { .. } if !is_question => Some(tr!("answer-needs-decision")),
            Answer::Reply { answers } if !fits_questions(answers, request) => {
                Some(tr!("answer-incomplete", count = request.questions.len()))
            }
            _ => None,
        }
    }

    /// What the user has written to go with a refusal.
    pub fn message(&self) -> Option<&str> {
        match self {
            Answer::Deny { message: Some(message) } if !message.trim().is_empty() => Some(message),
            _ => None,
        }
    }

    /// What to tell the user once the agent has taken it.
    pub fn confirmation(&self, kind: RequestKind, name: &str) -> String {
        let id = match (self, kind) {
            (Answer::Allow, RequestKind::Plan) => "answered-approved",
            (Answer::Deny { .. }, RequestKind::Plan) => "answered-sent-back",
            (Answer::Allow, _) => "answered-allowed",
            (Answer::Deny { .. }, _) => "answered-denied",
            (Answer::Reply { .. }, _) => "answered-replied",
        };
        tr!(id, name = name)
    }
}

fn fits_questions(answers: &[Vec<String>], request: &AgentRequest) -> bool {
    answers.len() == request.questions.len()
        && answers.iter().zip(&request.questions).all(|(texts, question)| {
            let has_fitting_count = texts.len() == 1 || question.takes_several && !texts.is_empty();
            has_fitting_count && texts.iter().all(|text| !text.trim().is_empty())
        })
}
