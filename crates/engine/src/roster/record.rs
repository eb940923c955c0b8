//! What is remembered of one session.

use std::path::{Path, PathBuf};

use bellboard_agents::{Address, Kind, is_plain_id};
use bellboard_core::fate::{Aftermath, Fate, Witness};
use bellboard_core::{Scene, Seat, Session, State, Verdict};
use bellboard_os::process::ProcessId;
use bellboard_protocol::{Ended, Launch};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

/// Linux dates a process from the time of boot, which moves when the clock is set.
const CLOCK_SLACK: SignedDuration = SignedDuration::from_secs(5);

/// A live session, as a round finds it.
pub(crate) struct Sighting {
    pub process: ProcessId,
    pub address: Address,
    pub names_folder: bool,
    pub state: State,
    pub is_mid_turn: bool,
    pub surroundings: Surroundings,
    /// A window holds it now.
    pub is_in_window: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Surroundings {
    pub shell: Option<ProcessId>,
    /// The program that draws its terminal, and the extension host of the window that holds that.
    pub hosts: Vec<ProcessId>,
    /// The folders of that window.
    pub workspace: Vec<PathBuf>,
    pub terminal_name: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    #[serde(flatten)]
    pub address: Address,
    names_folder: bool,
    pub(super) process: ProcessId,
    state: State,
    mid_turn: bool,
    #[serde(flatten)]
    pub surroundings: Surroundings,
    /// When this last changed.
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
        fate: Fate,
        offered: bool,
    },
}

impl Record {
    pub(super) fn new(sighting: Sighting, now: Timestamp) -> Record {
        Record {
            address: sighting.address,
            names_folder: sighting.names_folder,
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

    pub(super) fn fate(&self) -> Option<Fate> {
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

    pub(super) fn end(&mut self, witness: Witness, now: Timestamp) {
        let Surroundings { shell, hosts, .. } = &self.surroundings;
        let kind = Kind::of(self.address.agent);
        let aftermath = Aftermath {
            witness,
            was_killed: (kind.runs_in)(&self.address.account, self.process.pid),
            shell_lives: shell.is_some_and(|shell| self.lives(shell)),
            hosts_live: (!hosts.is_empty()).then(|| hosts.iter().all(|host| self.lives(*host))),
        };
        self.life = Life::Ended { fate: aftermath.fate(), offered: false };
        self.noted_at = now;
    }

    /// For a record of a pid domain that has gone, along with all that ran in it.
    pub(super) fn orphaned(self) -> Record {
        let cut_off = Life::Ended { fate: Fate::CutOff, offered: false };
        Record { life: if self.fate().is_some() { self.life } else { cut_off }, ..self }
    }

    /// Reads the transcript. None if it holds nothing to resume.
    pub fn recall(self, home: &Path, scene: Scene) -> Option<Ended> {
        let kind = Kind::of(self.address.agent);
        let address = Some(&self.address).filter(|address| is_plain_id(&address.id))?;
        let observation = (kind.recall)(address).ok()?;
        observation.details.last_prompt.as_ref().or(observation.details.last_reply.as_ref())?;
        let given_name = self.surroundings.terminal_name.as_deref();
        let seat = Seat { given_name, ..Seat::default() };
        let session = Session::new(&observation, Verdict::dormant(&observation), seat, scene);
        let arguments = (kind.resume_arguments)(&address.id);
        Some(Ended {
            id: address.id.clone(),
            pid: self.process.pid,
            name: session.name,
            project: session.project,
            last_state: self.state,
            was_mid_turn: self.mid_turn,
            at: session.details.last_activity_at.unwrap_or(self.noted_at),
            fate: self.fate()?,
            launch: Launch {
                terminal_name: given_name.map(String::from),
                ..crate::launch::of_agent(address, arguments, self.names_folder, home)
            },
        })
    }
}
