//! Whether the user ended a session, or it was cut off. An agent's files look the same after
//! `/exit` and after a hang-up, so this goes by what ended along with it.

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// When to check first after an agent's exit. A shell that outlives its agent by this long was not
/// hung up on.
pub const FIRST_EXIT_CHECK: SignedDuration = SignedDuration::from_millis(500);
/// If the shell has exited too, how much longer a closing editor needs to end its other processes.
pub const EXIT_SETTLING: SignedDuration = SignedDuration::from_secs(2);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum EndReason {
    EndedByUser,
    CutOff,
    /// It ended while Bellboard was not watching, and left no trace of how.
    Unknown,
}

/// Where the engine was when a session ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EnginePresence {
    Present,
    /// The engine was killed or shut down, and the session was gone by its next start.
    EndedWithSession,
    /// The engine had exited normally before.
    Absent,
}

#[derive(Debug, Clone, Copy)]
pub struct ExitEvidence {
    pub engine_presence: EnginePresence,
    /// The agent did not get to tidy up.
    pub was_killed: bool,
    pub was_mid_turn: bool,
    pub shell_lives: bool,
    /// Whether the terminal program and the editor window that held the session still run. None if
    /// it had neither.
    pub terminal_lives: Option<bool>,
}

impl ExitEvidence {
    pub fn end_reason(self) -> EndReason {
        match (self.shell_lives, self.terminal_lives, self.engine_presence) {
            // The terminal alone was closed. On Windows that kills the agent outright.
            (false, Some(true), _) => EndReason::EndedByUser,
            _ if self.was_killed => EndReason::CutOff,
            // A plain `kill` lets it tidy up. The user's own keys end the turn first.
            (true, _, EnginePresence::Present) if self.was_mid_turn => EndReason::CutOff,
            (true, _, _) | (_, None, EnginePresence::Present) => EndReason::EndedByUser,
            (_, _, EnginePresence::Absent) => EndReason::Unknown,
            _ => EndReason::CutOff,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::EndReason::*;
    use super::EnginePresence::*;
    use super::*;

    #[test]
    fn only_what_the_user_did_not_end_is_cut_off() {
        #[rustfmt::skip]
        let cases = [
            ("/exit",                        Present,    false, true,  Some(true),  EndedByUser),
            ("the terminal is closed",       Present,    false, false, Some(true),  EndedByUser),
            ("the same on Windows",          Present,    true,  false, Some(true),  EndedByUser),
            ("/exit in `tmux new claude`",   Present,    false, false, None,        EndedByUser),
            ("/exit in an engine's restart", EndedWithSession, false, true,  Some(true),  EndedByUser),
            ("a crash",                      Present,    true,  true,  Some(true),  CutOff),
            ("the editor is closed",         Present,    false, false, Some(false), CutOff),
            ("a reboot",                     EndedWithSession, false, false, Some(false), CutOff),
            ("a reboot, in the background",  EndedWithSession, false, false, None,        CutOff),
            ("a power cut, unwatched",       Absent,     true,  false, Some(false), CutOff),
            ("either, unwatched",            Absent,     false, false, Some(false), Unknown),
        ];
        for (case, engine_presence, was_killed, shell_lives, terminal_lives, expected) in cases {
            let exit_evidence = ExitEvidence {
                engine_presence,
                was_killed,
                was_mid_turn: false,
                shell_lives,
                terminal_lives,
            };
            assert_eq!(exit_evidence.end_reason(), expected, "{case}");
            let in_mid_turn = ExitEvidence { was_mid_turn: true, ..exit_evidence }.end_reason();
            assert_eq!(in_mid_turn, if case == "/exit" { CutOff } else { expected }, "{case}");
        }
    }
}
