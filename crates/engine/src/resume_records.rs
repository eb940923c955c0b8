//! What is remembered of each session so that it can be resumed, and the two files that hold it.
//! They hold no text from a conversation: names are read from the transcripts when asked for.

use std::path::PathBuf;

use bellboard_agents::start::StartOptions;
use bellboard_agents::{Address, Kind};
use bellboard_core::end_reason::{EndReason, EnginePresence, ExitEvidence};
use bellboard_core::{Observation, State};
use bellboard_os::Paths;
use bellboard_os::process::{ProcessId, Processes};
use bellboard_protocol::Folder;
use bellboard_store::{Access, Durability, Format, Persisted};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

/// It is written at each change of state, so the many that have ended are kept apart. One that is
/// found here is moved there.
pub(crate) const RUNNING: Format<Records> =
    Format::new("roster.json", Durability::SurvivesPowerLoss);
pub(crate) const ENDED: Format<Records> = Format::new("ended.json", Durability::SurvivesPowerLoss);

/// Linux dates a process from the time of boot, which moves when the clock is set.
const CLOCK_SLACK: SignedDuration = SignedDuration::from_secs(5);

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Records {
    pub sessions: Vec<Record>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    #[serde(flatten)]
    pub address: Address,
    pub names_folder: bool,
    /// None in a record of version 0.1, which noted none.
    pub start_options: Option<StartOptions>,
    pub process: ProcessId,
    pub state: State,
    pub mid_turn: bool,
    /// Once it has ended, its transcript is to be read for a finish that nobody has seen.
    #[serde(default)]
    pub may_be_unseen: bool,
    #[serde(flatten)]
    pub terminal: TerminalRecord,
    /// When this last changed while the session ran.
    pub noted_at: Timestamp,
    #[serde(rename = "life")]
    pub status: Status,
}

/// What a session ran in. Which of these end along with it tells why it has ended.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct TerminalRecord {
    pub shell: Option<ProcessId>,
    /// The program that draws its terminal.
    #[serde(rename = "host")]
    pub terminal_program: Option<ProcessId>,
    /// Of the window whose terminal it runs in.
    #[serde(rename = "window")]
    pub extension_host: Option<ProcessId>,
    /// That window has left the engine, though its process may take seconds more to end.
    pub window_has_left: bool,
    /// The folders of the window that shows it.
    pub workspace: Vec<PathBuf>,
    pub terminal_name: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Status {
    Running,
    /// It ran when the engine ended of its own accord.
    Unwatched,
    Ended {
        at: Timestamp,
        #[serde(rename = "fate")]
        reason: EndReason,
        offered: bool,
    },
}

impl Records {
    /// Those of their config folders that exist.
    pub fn folders(&self) -> impl Iterator<Item = Folder> {
        let addresses = self.sessions.iter().map(|record| &record.address);
        let folders = addresses.map(|it| Folder { agent: it.agent, path: it.account.clone() });
        folders.filter(|folder| folder.path.is_dir())
    }
}

impl Record {
    pub fn end_reason(&self) -> Option<EndReason> {
        if let Status::Ended { reason, .. } = self.status { Some(reason) } else { None }
    }

    pub fn ended_at(&self) -> Option<Timestamp> {
        if let Status::Ended { at, .. } = self.status { Some(at) } else { None }
    }

    pub fn awaits_offer(&self) -> bool {
        matches!(self.status, Status::Ended { reason: EndReason::CutOff, offered: false, .. })
    }

    /// Whether the turn that was under way when this was noted has come to its end after all.
    pub fn has_finished_since(&self, observation: &Observation) -> bool {
        observation.ending.as_ref().is_some_and(|ending| ending.at > self.noted_at)
    }

    pub fn end(&mut self, reason: EndReason, at: Timestamp) {
        self.status = Status::Ended { at, reason, offered: false };
        // Whoever ends an agent has seen what it did while no engine watched.
        if self.state == State::Idle && reason == EndReason::EndedByUser {
            self.may_be_unseen = false;
        }
    }

    pub fn runs(&self, processes: &dyn Processes) -> bool {
        self.lives(self.process, processes)
    }

    /// Whether the agent's files still name its process.
    pub fn has_entry(&self) -> bool {
        let kind = Kind::of(self.address.agent);
        kind.is_some_and(|kind| (kind.names_process)(&self.address, self.process.pid))
    }

    pub fn exit_evidence(
        &self,
        presence: EnginePresence,
        processes: &dyn Processes,
    ) -> ExitEvidence {
        let lives = |id| self.lives(id, processes);
        let terminal = &self.terminal;
        let program_lives = terminal.terminal_program.map(lives);
        let window_lives = terminal.extension_host.map(|it| !terminal.window_has_left && lives(it));
        ExitEvidence {
            engine_presence: presence,
            was_killed: self.has_entry(),
            was_mid_turn: self.mid_turn,
            shell_lives: terminal.shell.is_some_and(lives),
            terminal_lives: [program_lives, window_lives].into_iter().flatten().min(),
        }
    }

    /// After a reboot another process can have the same pid and the same time since boot.
    fn lives(&self, id: ProcessId, processes: &dyn Processes) -> bool {
        let is_older = |started: Timestamp| started.duration_since(self.noted_at) <= CLOCK_SLACK;
        processes.current(id).is_some_and(|process| process.started_at.is_none_or(is_older))
    }
}

/// The config folders of the stored sessions. It changes no file.
pub(crate) fn read_folders(paths: &Paths) -> Vec<Folder> {
    let files = [&RUNNING, &ENDED].map(|it| Persisted::open(&paths.run, it, Access::ReadOnly));
    files.iter().flat_map(|records| records.folders()).collect()
}
