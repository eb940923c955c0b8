//! What is remembered of one session.

use std::path::{Path, PathBuf};

use bellboard_agents::start::StartOptions;
use bellboard_agents::{Address, Kind, is_plain_id};
use bellboard_core::end_reason::{EndReason, EnginePresence, ExitEvidence};
use bellboard_core::{RenderContext, Session, SessionLocation, State, Verdict};
use bellboard_os::process::ProcessId;
use bellboard_protocol::Ended;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

/// Linux dates a process from the time of boot, which moves when the clock is set.
const CLOCK_SLACK: SignedDuration = SignedDuration::from_secs(5);

/// A live session, as a round finds it.
pub(crate) struct Sighting {
    pub process: ProcessId,
    pub address: Address,
    pub names_folder: bool,
    pub start_options: StartOptions,
    pub state: State,
    pub is_mid_turn: bool,
    pub surroundings: Surroundings,
    /// A window holds it now.
    pub is_in_window: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Surroundings {
    pub shell: Option<ProcessId>,
    /// The program that draws its terminal.
    pub host: Option<ProcessId>,
    /// The extension host of the window whose terminal it runs in.
    pub window: Option<ProcessId>,
    /// That window has left the engine, though its process may take seconds more to end.
    pub window_has_left: bool,
    /// The folders of the window that shows it.
    pub workspace: Vec<PathBuf>,
    pub terminal_name: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    #[serde(flatten)]
    pub address: Address,
    names_folder: bool,
    /// None in a record of version 0.1, which noted none.
    start_options: Option<StartOptions>,
    pub(super) process: ProcessId,
    state: State,
    mid_turn: bool,
    #[serde(flatten)]
    pub surroundings: Surroundings,
    /// When this last changed while the session ran.
    pub(super) noted_at: Timestamp,
    pub(super) life: Life,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Life {
    Running,
    /// It ran when the engine ended of its own accord.
    Unwatched,
    Ended {
        at: Timestamp,
        fate: EndReason,
        offered: bool,
    },
}

impl Record {
    pub(super) fn new(sighting: Sighting, now: Timestamp) -> Record {
        Record {
            address: sighting.address,
            names_folder: sighting.names_folder,
            start_options: Some(sighting.start_options),
            process: sighting.process,
            state: sighting.state,
            mid_turn: sighting.is_mid_turn,
            surroundings: sighting.surroundings,
            noted_at: now,
            life: Life::Running,
        }
    }

    /// Returns whether it has changed.
    pub(super) fn update(&mut self, mut sighting: Sighting, now: Timestamp) -> bool {
        // A closing window goes just before its agents do.
        if !sighting.is_in_window {
            sighting.surroundings = self.surroundings.clone();
        }
        let new = Record::new(sighting, self.noted_at);
        let changed = new != *self;
        if changed {
            *self = Record { noted_at: now, ..new };
        }
        changed
    }

    pub(super) fn fate(&self) -> Option<EndReason> {
        if let Life::Ended { fate, .. } = self.life { Some(fate) } else { None }
    }

    pub(super) fn runs(&self) -> bool {
        self.lives(self.process)
    }

    /// After a reboot another process can have the same pid and the same time since boot.
    fn lives(&self, id: ProcessId) -> bool {
        let is_older = |started: Timestamp| started.duration_since(self.noted_at) <= CLOCK_SLACK;
        id.current().is_some_and(|process| process.started_at.is_none_or(is_older))
    }

    pub(super) fn exit_evidence(&self, engine_presence: EnginePresence) -> ExitEvidence {
        let Surroundings { shell, host, window, window_has_left, .. } = self.surroundings;
        let lives =
            [host.map(|it| self.lives(it)), window.map(|it| !window_has_left && self.lives(it))];
        ExitEvidence {
            engine_presence,
            was_killed: self.has_entry(),
            shell_lives: shell.is_some_and(|shell| self.lives(shell)),
            hosts_live: lives.into_iter().flatten().min(),
        }
    }

    pub(super) fn has_entry(&self) -> bool {
        let kind = Kind::of(self.address.agent);
        kind.is_some_and(|kind| (kind.names_process)(&self.address, self.process.pid))
    }

    pub(super) fn end(&mut self, fate: EndReason, at: Timestamp) {
        self.life = Life::Ended { at, fate, offered: false };
    }

    pub(super) fn ended_at(&self) -> Option<Timestamp> {
        if let Life::Ended { at, .. } = self.life { Some(at) } else { None }
    }

    pub(super) fn awaits_offer(&self) -> bool {
        matches!(self.life, Life::Ended { fate: EndReason::CutOff, offered: false, .. })
    }

    /// Reads the transcript. None if it holds nothing to resume.
    pub fn recall(self, home: &Path, render: RenderContext) -> Option<Ended> {
        let kind = Kind::of(self.address.agent)?;
        let address = Some(&self.address).filter(|address| is_plain_id(&address.id))?;
        let observation = (kind.recall)(address).ok()?;
        observation.details.last_prompt.as_ref().or(observation.details.last_reply.as_ref())?;
        // It may have gone on, or been resumed, with no engine watching.
        let has_finished = observation.ending.as_ref().is_some_and(|it| it.at > self.noted_at);
        let has_run_again = observation.details.last_activity_at > self.ended_at();
        let given_name = self.surroundings.terminal_name.as_deref();
        let location = SessionLocation { given_name, ..SessionLocation::default() };
        let session = Session::new(&observation, Verdict::dormant(&observation), location, render);
        let mut options = self.start_options.clone().unwrap_or_default();
        options.drop_missing_paths(&kind.start_options);
        let arguments = [(kind.resume_arguments)(&address.id), options.arguments()].concat();
        let mut launch = crate::launch::of_agent(kind, address, arguments, self.names_folder, home);
        launch.variables.extend(options.variables.into_iter().map(|(name, it)| (name, Some(it))));
        launch.terminal_name = given_name.map(String::from);
        Some(Ended {
            id: address.id.clone(),
            pid: self.process.pid,
            name: session.name,
            project: session.project,
            last_state: self.state,
            was_mid_turn: self.mid_turn && !has_finished && !has_run_again,
            at: session.details.last_activity_at.unwrap_or(self.noted_at),
            fate: if has_run_again { EndReason::Unknown } else { self.fate()? },
            launch,
            agent: address.agent,
            endpoint: self.start_options.as_ref().map(|options| options.endpoint.clone()),
            lost_flags: options.lost_flags,
        })
    }
}
