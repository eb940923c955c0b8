//! Where a session runs, and what the user can do to it there.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::naming::Naming;
use crate::{Agent, Observation, State};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Terminal,
    /// A pane of tmux, which outlives the terminals that show it.
    Tmux,
    /// The agent's own panel in an editor.
    Chat,
    /// Under a daemon, so it is not in the terminal that started it.
    Background,
    /// In one of several terminals, and the evidence does not say which.
    Unknown,
}

/// Who has muted a session.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum MutedBy {
    User,
    /// The variable `BELLBOARD_IGNORE` is set, so the session cannot be unmuted.
    Environment,
}

/// What is known of a session from around it, rather than from its agent's files.
#[derive(Debug, Clone, Copy, Default)]
pub struct SessionLocation<'a> {
    /// The kind of place that the session runs in. None for a session that no process runs.
    pub place: Option<Place>,
    /// The shell of the editor terminal that shows it.
    pub terminal_pid: Option<u32>,
    /// The name that the user gave that terminal.
    pub given_name: Option<&'a str>,
    /// That terminal shows other sessions too.
    pub is_shared: bool,
    /// The extension host of the window that holds the terminal or the chat.
    pub window_pid: Option<u32>,
    pub window_name: Option<&'a str>,
    /// Keys can be sent that reach this agent and nothing else.
    pub has_keyboard: bool,
    pub muted_by: Option<MutedBy>,
    pub naming: Naming<'a>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    Open,
    MarkSeen,
    Mute,
    Unmute,
    Rename,
    SuggestName,
    StartSuggesting,
    StopSuggesting,
    CopyLastReply,
    ClearContext,
    Compact,
    Interrupt,
    Close,
}

/// Why an action is not available. Each has a message `unavailable-<name>`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ActionUnavailable {
    /// It would change nothing.
    Done,
    Ignored,
    NoReply,
    NoPrompt,
    NoAgent,
    NoTerminal,
    SharedTerminal,
    NoKeyboard,
    InTurn,
    NotInTurn,
    NotAtPrompt,
}

impl Action {
    pub const ALL: [Action; 13] = [
        Action::Open,
        Action::MarkSeen,
        Action::Mute,
        Action::Unmute,
        Action::Rename,
        Action::SuggestName,
        Action::StartSuggesting,
        Action::StopSuggesting,
        Action::CopyLastReply,
        Action::ClearContext,
        Action::Compact,
        Action::Interrupt,
        Action::Close,
    ];

    pub(crate) fn all_available(
        state: State,
        observation: &Observation,
        location: &SessionLocation,
    ) -> Vec<Action> {
        if location.place.is_none() {
            return Vec::new();
        }
        let fits = |action: &Action| action.why_unavailable(state, observation, location).is_none();
        Action::ALL.into_iter().filter(fits).collect()
    }

    pub fn why_unavailable(
        self,
        state: State,
        observation: &Observation,
        location: &SessionLocation,
    ) -> Option<ActionUnavailable> {
        use Action::*;
        let in_turn = match state {
            // A session that waits after its quota's reset stands at its prompt.
            State::NeedsYou => observation.has_open_turn(),
            State::Working => true,
            State::Unseen | State::Idle => false,
        };
        let has_terminal = location.terminal_pid.is_some() && location.window_pid.is_some();
        let titles = &observation.titles;
        Some(match self {
            MarkSeen if state != State::Unseen => ActionUnavailable::Done,
            Mute if location.muted_by.is_some() => ActionUnavailable::Done,
            Unmute if location.muted_by.is_none() => ActionUnavailable::Done,
            Unmute if location.muted_by == Some(MutedBy::Environment) => ActionUnavailable::Ignored,
            CopyLastReply if observation.details.last_reply.is_none() => ActionUnavailable::NoReply,
            SuggestName | StartSuggesting | StopSuggesting if observation.agent == Agent::Other => {
                ActionUnavailable::NoAgent
            }
            SuggestName if titles.generated.is_none() && titles.first_prompt.is_none() => {
                ActionUnavailable::NoPrompt
            }
            StartSuggesting if location.naming.is_automatic => ActionUnavailable::Done,
            StopSuggesting if !location.naming.is_automatic => ActionUnavailable::Done,
            Rename | Close if !has_terminal => ActionUnavailable::NoTerminal,
            Rename if location.is_shared => ActionUnavailable::SharedTerminal,
            ClearContext | Compact if in_turn => ActionUnavailable::InTurn,
            Compact if observation.has_reachable_server() => return None,
            ClearContext | Compact if !observation.is_at_prompt => ActionUnavailable::NotAtPrompt,
            // At the prompt, a second Esc would open a menu.
            Interrupt if !in_turn || observation.is_at_prompt => ActionUnavailable::NotInTurn,
            Interrupt if observation.has_reachable_server() => return None,
            ClearContext | Compact | Interrupt
                if !(location.has_keyboard && observation.takes_keys) =>
            {
                ActionUnavailable::NoKeyboard
            }
            _ => return None,
        })
    }
}
