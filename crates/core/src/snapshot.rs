//! What every client is shown. Its JSON is public: fields are added, never changed or removed.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::name::name;
use crate::{Activity, Agent, Details, Observation, Reason, State, Verdict, catalog};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Snapshot {
    pub schema: u32,
    /// Most urgent state first; the longest wait first within `needs_you`, elsewhere by name.
    pub sessions: Vec<Session>,
    pub limits: Vec<Limit>,
    /// Those raised since the client's previous snapshot.
    pub alerts: Vec<Alert>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Session {
    pub id: String,
    pub agent: Agent,
    pub pid: Option<u32>,
    /// Null for this machine.
    pub host: Option<String>,
    pub name: String,
    pub state: State,
    pub reason: Option<Reason>,
    #[ts(type = "string")]
    pub since: Timestamp,
    /// The command, file or question that a session in `needs_you` waits on.
    pub waits_for: Option<String>,
    pub muted: bool,
    /// The shell of the editor terminal that shows the session.
    pub terminal_pid: Option<u32>,
    #[serde(flatten)]
    pub details: Details,
    pub effort_label: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Limit {
    pub agent: Agent,
    pub account: Option<String>,
    pub window: String,
    pub used_percent: Option<f64>,
    #[ts(type = "string | null")]
    pub resets_at: Option<Timestamp>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Alert {
    pub session: String,
    pub kind: AlertKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum AlertKind {
    NeedsYou,
    Finished,
    Failed,
}

/// The editor terminal that shows a session.
#[derive(Debug, Clone, Copy)]
pub struct Seat<'a> {
    pub terminal_pid: u32,
    /// The name that the user gave the terminal.
    pub given_name: Option<&'a str>,
}

impl Session {
    pub fn new(
        observation: &Observation,
        verdict: Verdict,
        seat: Option<Seat>,
        zone: &TimeZone,
    ) -> Session {
        Session {
            id: observation.id.clone(),
            agent: observation.agent,
            pid: observation.pid,
            host: None,
            name: name(observation, seat.and_then(|seat| seat.given_name), zone),
            state: verdict.state,
            reason: verdict.reason,
            since: verdict.since,
            waits_for: match &observation.activity {
                Activity::Blocked(wait) if verdict.state == State::NeedsYou => wait.subject.clone(),
                _ => None,
            },
            muted: false,
            terminal_pid: seat.map(|seat| seat.terminal_pid),
            details: observation.details.clone(),
            effort_label: observation.details.effort.map(|effort| catalog::label("effort", effort)),
        }
    }
}

impl Snapshot {
    pub fn new(mut sessions: Vec<Session>) -> Snapshot {
        sessions.sort_by_cached_key(|session| {
            let waiting_since = (session.state == State::NeedsYou).then_some(session.since);
            (session.state, waiting_since, session.name.to_lowercase(), session.pid)
        });
        Snapshot { schema: 1, sessions, limits: Vec::new(), alerts: Vec::new() }
    }

    /// The sessions that `query` names, as a whole id, a pid, a name or the start of an id.
    /// A closer kind of match hides the looser ones.
    pub fn find(&self, query: &str) -> Vec<&Session> {
        let query = query.trim();
        let lowered = query.to_lowercase();
        let tests: [&dyn Fn(&Session) -> bool; 5] = [
            &|session| session.id == query,
            &|session| session.pid.is_some_and(|pid| pid.to_string() == query),
            &|session| session.name == query,
            &|session| session.name.to_lowercase() == lowered,
            &|session| !query.is_empty() && session.id.starts_with(&lowered),
        ];
        tests
            .iter()
            .map(|test| self.sessions.iter().filter(|session| test(session)).collect::<Vec<_>>())
            .find(|found| !found.is_empty())
            .unwrap_or_default()
    }
}
