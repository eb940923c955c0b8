//! Interrupting and closing a session: what the user is told beforehand, and whether it has worked.

use std::path::PathBuf;

use crate::text::one_line;
use crate::{Action, Agent, Observation, Place, ServerLink, SessionKey, tr};

/// What closing its terminal does to a session.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Closing {
    EndsCommand,
    EndsAgent,
    /// The terminal only shows it.
    Detaches,
    /// A server that cannot be told to stop goes on with its turn.
    LeavesTurn,
}

/// A worktree that a session has to itself, and that may hold work which is not committed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct UncommittedWork {
    pub worktree: PathBuf,
    /// How many files are not committed. None if git could not be asked.
    pub files: Option<usize>,
}

impl Closing {
    pub fn of(session: &Observation, place: Place, all: &[&Observation]) -> Closing {
        let is_shown_twice = all.iter().any(|it| it.id == session.id && it.pid != session.pid);
        if place != Place::Terminal || session.server.is_some() && is_shown_twice {
            Closing::Detaches
        } else if session.agent == Agent::Other {
            Closing::EndsCommand
        } else if session.server == Some(ServerLink::Unreachable) && session.has_open_turn() {
            Closing::LeavesTurn
        } else {
            Closing::EndsAgent
        }
    }

    pub fn detail(self, uncommitted_work: Option<UncommittedWork>) -> String {
        let effect = tr!(match self {
            Closing::EndsCommand => "ask-close-command",
            Closing::EndsAgent => "ask-close-detail",
            Closing::Detaches => "ask-close-detached",
            Closing::LeavesTurn => "ask-close-leaves-turn",
        });
        let Some(UncommittedWork { worktree, files }) = uncommitted_work else { return effect };
        let path = one_line(&worktree.to_string_lossy(), 200);
        let warning = match files {
            Some(count) => tr!("ask-close-uncommitted", path = path, count = count),
            None => tr!("ask-close-unchecked", path = path),
        };
        format!("{warning}\n\n{effect}")
    }
}

/// The sentence that says how an interrupted or closed session still runs. None once it has stopped.
pub fn still_running<'a>(
    action: Action,
    key: &SessionKey,
    sessions: impl IntoIterator<Item = &'a Observation>,
) -> Option<String> {
    // A server's session loses its process with its terminal. One in another process is another row.
    let is_same = |it: &&Observation| {
        it.id == key.id && (it.pid == key.pid || it.pid.is_none() || key.pid.is_none())
    };
    let session = sessions.into_iter().find(is_same)?;
    let is_in_turn = session.has_open_turn();
    match action {
        Action::Close if is_in_turn => Some(tr!("close-turn-runs")),
        Action::Close if session.pid.is_some() => Some(tr!("close-agent-runs")),
        Action::Interrupt if is_in_turn && session.agent == Agent::Claude => {
            Some(tr!("interrupt-claude-runs"))
        }
        Action::Interrupt if is_in_turn => Some(tr!("interrupt-turn-runs")),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Activity;

    #[test]
    fn closing_ends_a_servers_turn_only_if_it_can_and_no_other_terminal_shows_it() {
        let mut session = Observation::new(Agent::Codex, "s".into(), jiff::Timestamp::UNIX_EPOCH);
        session.pid = Some(1);
        session.activity = Activity::Running;
        session.server = Some(ServerLink::Reachable);
        let twin = Observation { pid: Some(2), ..session.clone() };
        assert_eq!(Closing::of(&session, Place::Terminal, &[&session]), Closing::EndsAgent);
        assert_eq!(Closing::of(&session, Place::Terminal, &[&session, &twin]), Closing::Detaches);
        assert_eq!(Closing::of(&session, Place::Tmux, &[&session]), Closing::Detaches);
        session.server = Some(ServerLink::Unreachable);
        assert_eq!(Closing::of(&session, Place::Terminal, &[&session]), Closing::LeavesTurn);
    }
}
