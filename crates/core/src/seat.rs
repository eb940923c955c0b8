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
pub enum Muter {
    User,
    /// `BELLBOARD_IGNORE`, which cannot be undone.
    Environment,
}

/// What is known of a session from around it, rather than from its agent's files.
#[derive(Debug, Clone, Copy, Default)]
pub struct Seat<'a> {
    /// None for a session that no process runs.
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
    pub muter: Option<Muter>,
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

/// Why an action does not fit. Each is a message `misfit-<name>`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Misfit {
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

    pub(crate) fn all_that_fit(
        state: State,
        observation: &Observation,
        seat: &Seat,
    ) -> Vec<Action> {
        let fits = |action: &Action| action.misfit(state, observation, seat).is_none();
        Action::ALL.into_iter().filter(fits).filter(|_| seat.place.is_some()).collect()
    }

    pub fn misfit(self, state: State, observation: &Observation, seat: &Seat) -> Option<Misfit> {
        use Action::*;
        let in_turn = matches!(state, State::NeedsYou | State::Working);
        let has_terminal = seat.terminal_pid.is_some() && seat.window_pid.is_some();
        let titles = &observation.titles;
        Some(match self {
            MarkSeen if state != State::Unseen => Misfit::Done,
            Mute if seat.muter.is_some() => Misfit::Done,
            Unmute if seat.muter.is_none() => Misfit::Done,
            Unmute if seat.muter == Some(Muter::Environment) => Misfit::Ignored,
            CopyLastReply if observation.details.last_reply.is_none() => Misfit::NoReply,
            SuggestName | StartSuggesting | StopSuggesting if observation.agent == Agent::Other => {
                Misfit::NoAgent
            }
            SuggestName if titles.generated.is_none() && titles.first_prompt.is_none() => {
                Misfit::NoPrompt
            }
            StartSuggesting if seat.naming.is_automatic => Misfit::Done,
            StopSuggesting if !seat.naming.is_automatic => Misfit::Done,
            Rename | Close if !has_terminal => Misfit::NoTerminal,
            Rename if seat.is_shared => Misfit::SharedTerminal,
            ClearContext | Compact if in_turn => Misfit::InTurn,
            Compact if observation.has_reachable_server() => return None,
            ClearContext | Compact if !observation.is_at_prompt => Misfit::NotAtPrompt,
            // At the prompt, a second Esc would open a menu.
            Interrupt if !in_turn || observation.is_at_prompt => Misfit::NotInTurn,
            Interrupt if observation.has_reachable_server() => return None,
            ClearContext | Compact | Interrupt
                if !(seat.has_keyboard && observation.takes_keys) =>
            {
                Misfit::NoKeyboard
            }
            _ => return None,
        })
    }
}
