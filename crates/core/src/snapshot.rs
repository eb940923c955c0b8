//! What every client is shown. Its JSON is public: fields are added, never changed or removed.

use std::path::PathBuf;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::headline::Headline;
use crate::hosts::HostStatus;
use crate::name::{NameSource, name, project};
use crate::naming::NameStatus;
use crate::projects::Badge;
use crate::projects::work::Work;
use crate::state::stalls_at;
use crate::{
    Action, Activity, Agent, Details, Level, MutedBy, Observation, Place, Reason, SessionLocation,
    Settings, State, Verdict, catalog, tr,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Snapshot {
    pub schema: u32,
    /// Most urgent state first, and the muted last; the longest wait first within `needs_you`,
    /// elsewhere by name.
    pub sessions: Vec<Session>,
    /// The finishes that nobody has seen, of agents that have exited.
    #[serde(default)]
    pub ended_unseen: Vec<Session>,
    pub limits: Vec<Limit>,
    /// Those raised since the client's previous snapshot.
    pub alerts: Vec<Alert>,
    #[ts(type = "string | null")]
    pub alerts_paused_until: Option<Timestamp>,
    /// Those that the settings list.
    #[serde(default)]
    pub hosts: Vec<HostStatus>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Session {
    pub id: String,
    pub agent: Agent,
    pub pid: Option<u32>,
    /// Null for this machine.
    pub host: Option<String>,
    pub name: String,
    pub name_source: NameSource,
    /// Null unless the name was chosen in Bellboard.
    pub name_status: Option<NameStatus>,
    pub state: State,
    pub reason: Option<Reason>,
    #[ts(type = "string")]
    pub since: Timestamp,
    /// Null while its agent runs.
    #[ts(type = "string | null")]
    pub ended_at: Option<Timestamp>,
    /// The command, file or question that a session in `needs_you` waits on.
    pub waits_for: Option<String>,
    /// The request, the question, the error, the start of the reply, or the tool that runs, in words.
    pub headline: Option<Headline>,
    /// A turn runs, but has shown no activity for 15 minutes.
    pub stalled: bool,
    pub muted: bool,
    pub muted_by: Option<MutedBy>,
    pub place: Option<Place>,
    /// The shell of the editor terminal that shows the session.
    pub terminal_pid: Option<u32>,
    /// The extension host of the editor window that holds the session.
    pub window_pid: Option<u32>,
    pub project: Option<String>,
    /// The `path` of the deepest project that holds its folder.
    pub project_path: Option<PathBuf>,
    pub project_badge: Option<Badge>,
    /// That project raises no alerts.
    pub project_muted: bool,
    /// The pull request that it was sent to mend, such as `acme/app#7`.
    pub pull_request: Option<String>,
    /// Null unless a window shows git states, and outside a repository.
    pub git: Option<Work>,
    /// The names of the other sessions that work in its checkout while it does.
    pub shares_checkout_with: Vec<String>,
    /// Null while all sessions have one account.
    pub account_label: Option<String>,
    #[serde(flatten)]
    pub details: Details,
    pub effort_label: Option<String>,
    pub context_level: Option<Level>,
    /// The share of the conversation that touches files which are still in use.
    pub focus_percent: Option<u8>,
    pub error_label: Option<String>,
    /// When a schedule starts its next turn, in words. Null while a turn is under way.
    pub next_run_label: Option<String>,
    /// Those that fit the session as it is.
    pub actions: Vec<Action>,
}

/// Names a session. One can be open in two processes, and each machine has pids of its own.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct SessionKey {
    pub id: String,
    pub pid: Option<u32>,
    /// Null for this machine.
    pub host: Option<String>,
}

/// What all the sessions of a snapshot are seen against.
#[derive(Debug, Clone, Copy)]
pub struct RenderContext<'a> {
    pub settings: &'a Settings,
    pub zone: &'a TimeZone,
    pub now: Timestamp,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Limit {
    pub agent: Agent,
    pub account: Option<String>,
    pub window: String,
    pub used_percent: Option<f64>,
    #[ts(type = "string | null")]
    pub resets_at: Option<Timestamp>,
    /// A few words, if it is used up or will be before its reset.
    pub warning: Option<String>,
}

impl Limit {
    /// When the last of an account's spent limits resets.
    pub(crate) fn spent_until(limits: &[Limit], account: Option<&str>) -> Option<Timestamp> {
        let is_spent =
            |it: &&Limit| it.account.as_deref() == account && it.used_percent >= Some(100.0);
        limits.iter().filter(is_spent).filter_map(|it| it.resets_at).max()
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Alert {
    pub session: String,
    pub kind: AlertKind,
    /// How long the turn that has ended ran, without its waits for the user.
    pub worked_seconds: Option<u64>,
}

/// Ordered by urgency.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum AlertKind {
    NeedsYou,
    /// A wait, or a reply that asks, still has no answer.
    Reminder,
    /// The limit that a session stopped on has reset, and it has not gone on.
    Parked,
    Failed,
    Finished,
}

impl AlertKind {
    pub(crate) fn of_wait(reason: Option<Reason>) -> AlertKind {
        if reason == Some(Reason::Quota) { AlertKind::Parked } else { AlertKind::NeedsYou }
    }

    pub fn is_ending(self) -> bool {
        matches!(self, AlertKind::Finished | AlertKind::Failed)
    }
}

impl Limit {
    /// A window goes by its length, such as `five_hour`, or `30_day` if it has no name of its own.
    pub fn window_name(minutes: u64) -> String {
        // Some replies round the length down by a minute.
        let rounded = minutes.saturating_add(1);
        let is_whole_hours = rounded % 60 <= 1;
        match rounded / 60 {
            hours if hours == 0 || !is_whole_hours => format!("{minutes}_minute"),
            5 => "five_hour".into(),
            168 => "seven_day".into(),
            hours if hours % 24 == 0 => format!("{}_day", hours / 24),
            hours => format!("{hours}_hour"),
        }
    }
}

impl SessionKey {
    /// This session among later ones: it may have got another id in its process, or another process.
    pub fn follow<'a>(
        &self,
        sessions: impl IntoIterator<Item = &'a Session>,
    ) -> Option<&'a Session> {
        let near = sessions.into_iter().filter_map(|it| Some((self.distance(&it.key())?, it)));
        near.min_by_key(|(distance, _)| *distance).map(|(_, session)| session)
    }

    /// How unlikely it is that a later key names the same session. None if it cannot.
    pub fn distance(&self, later: &SessionKey) -> Option<u8> {
        if later.host != self.host {
            return None;
        }
        match (later.id == self.id, later.pid, self.pid) {
            (true, new, old) if new == old => Some(0),
            (true, None, _) | (true, _, None) => Some(1),
            (false, Some(new), Some(old)) if new == old => Some(2),
            _ => None,
        }
    }
}

impl Session {
    pub fn new(
        observation: &Observation,
        verdict: Verdict,
        location: SessionLocation,
        render: RenderContext,
    ) -> Session {
        let details = &observation.details;
        let percent = details.context.and_then(|context| context.percent);
        let (name, name_source) = name(observation, &location, render.zone);
        Session {
            id: observation.id.clone(),
            agent: observation.agent,
            pid: observation.pid,
            host: None,
            name,
            name_source,
            name_status: location.naming.chosen.unzip().1,
            state: verdict.state,
            reason: verdict.reason,
            since: verdict.since,
            ended_at: None,
            waits_for: match &observation.activity {
                Activity::Blocked(wait) if verdict.state == State::NeedsYou => wait.subject.clone(),
                _ => None,
            },
            headline: Headline::of(observation, verdict),
            stalled: stalls_at(observation).is_some_and(|at| at <= render.now),
            muted: location.muted_by.is_some(),
            muted_by: location.muted_by,
            place: location.place,
            terminal_pid: location.terminal_pid,
            window_pid: location.window_pid,
            project: project(location.window_name, details.cwd.as_deref()),
            project_path: None,
            project_badge: None,
            project_muted: false,
            pull_request: None,
            git: None,
            shares_checkout_with: Vec::new(),
            account_label: None,
            details: details.clone(),
            effort_label: details.effort.map(|effort| catalog::label("effort", effort)),
            context_level: percent.map(|percent| render.settings.level(percent)),
            focus_percent: (observation.focus.as_ref())
                .and_then(|focus| focus.percent(render.settings.focus_recent_percent)),
            error_label: match (&details.error_kind, verdict.reason) {
                (Some(kind), Some(Reason::Failed)) => catalog::known_label("error", kind),
                _ => None,
            },
            next_run_label: match details.next_run_at {
                Some(at) if !observation.activity.is_in_turn() => {
                    Some(tr!("note-next-run", time = catalog::moment(at, render.now, render.zone)))
                }
                _ => None,
            },
            actions: Action::all_available(verdict.state, observation, &location),
        }
    }

    /// Says when the limit resets that it stopped on. If its own files do not, that is the last of
    /// its account's spent limits.
    pub fn note_reset(&mut self, limits: &[Limit], render: RenderContext) {
        if self.reason != Some(Reason::Quota) {
            self.details.quota_resets_at = None;
            return;
        }
        let of_account = Limit::spent_until(limits, self.details.account.as_deref());
        let Some(at) = self.details.quota_resets_at.or(of_account) else { return };
        let message = if render.now < at { "note-resets" } else { "note-was-reset" };
        let time = catalog::moment(at, render.now, render.zone);
        self.error_label = Some(tr!(message, time = time));
        self.details.quota_resets_at = Some(at);
    }

    /// What to call it where others may read along: a prompt or a command line can hold a secret.
    pub fn discreet_name(&self) -> String {
        match self.name_source {
            NameSource::Prompt => catalog::label("agent", self.agent),
            NameSource::Command => tr!("alert-a-command"),
            NameSource::User | NameSource::Agent | NameSource::Folder => self.name.clone(),
        }
    }

    /// It raises no alert.
    pub fn is_silent(&self) -> bool {
        self.muted || self.project_muted
    }

    /// Whether it is a coding agent, and not some other command.
    pub fn is_agent(&self) -> bool {
        self.agent != Agent::Other || self.details.guessed
    }

    /// The project whose row it counts in. A fix counts in its pull request's instead.
    pub fn counts_in(&self) -> Option<&PathBuf> {
        if self.pull_request.is_some() { None } else { self.project_path.as_ref() }
    }

    /// Its project, and its host if that is another.
    pub fn project_and_host(&self) -> Option<String> {
        project_and_host(self.project.as_ref(), self.host.as_ref())
    }

    pub fn key(&self) -> SessionKey {
        SessionKey { id: self.id.clone(), pid: self.pid, host: self.host.clone() }
    }

    pub fn has_key(&self, key: &SessionKey) -> bool {
        self.id == key.id && self.pid == key.pid && self.host == key.host
    }

    /// Compared as text, these put sessions in the order of a [`Snapshot`].
    pub fn sort_key(&self) -> String {
        let waiting_since = match self.state {
            State::NeedsYou => self.since.as_microsecond().max(0),
            _ => 0,
        };
        let muted = u8::from(self.muted);
        let state = self.state as u8;
        let name = self.name.to_lowercase();
        let pid = self.pid.unwrap_or_default();
        format!("{muted}{state}{waiting_since:018}{name}\t{pid:010}")
    }

    /// The same, for the order of the view and the dashboard. Of the finishes, failures come first, then
    /// questions, and of each the newest. A question stays at the top once it has been seen.
    pub fn list_key(&self) -> String {
        let age = Timestamp::MAX.as_microsecond() - self.since.as_microsecond().max(0);
        let (rank, age) = match (self.state, self.reason) {
            (State::Unseen, Some(Reason::Failed | Reason::Quota)) => (0, age),
            (State::Unseen | State::Idle, Some(Reason::Asked)) => (1, age),
            (State::Unseen, _) => (2, age),
            _ => (2, 0),
        };
        format!("{}{}{rank}{age:018}{}", u8::from(self.muted), self.state as u8, self.sort_key())
    }
}

impl Snapshot {
    pub fn new(mut rows: Vec<Session>, limits: Vec<Limit>) -> Snapshot {
        rows.sort_by_cached_key(Session::sort_key);
        let ended_unseen = rows.extract_if(.., |row| row.ended_at.is_some()).collect();
        Snapshot {
            schema: 1,
            sessions: rows,
            ended_unseen,
            limits,
            alerts: Vec::new(),
            alerts_paused_until: None,
            hosts: Vec::new(),
        }
    }

    /// The live sessions and the ended ones together, in the order of `sessions`.
    pub fn rows(&self) -> Vec<&Session> {
        let mut rows = Vec::from_iter(self.sessions.iter().chain(&self.ended_unseen));
        rows.sort_by_cached_key(|row| row.sort_key());
        rows
    }
}

pub(crate) fn project_and_host(project: Option<&String>, host: Option<&String>) -> Option<String> {
    let both = project.zip(host).map(|(it, host)| tr!("host-project", project = it, host = host));
    both.or(project.or(host).cloned())
}

/// The items that `query` names, as a whole id, a pid, a name, the start of an id or a name, or the starts
/// of any words of a name. A closer kind of match hides the looser ones. `names` gives an item's id, pid and name.
pub fn find<'a, T>(
    items: &'a [T],
    query: &str,
    names: impl Fn(&T) -> (&str, Option<u32>, &str),
) -> Vec<&'a T> {
    let query = query.trim();
    let lowered = query.to_lowercase();
    let closeness = |item: &T| {
        let (id, pid, name) = names(item);
        let fits = [
            id == query,
            pid.is_some_and(|pid| pid.to_string() == query),
            name == query,
            name.to_lowercase() == lowered,
            !query.is_empty() && as_one_word(name) == lowered,
            !query.is_empty() && id.starts_with(&lowered),
            !query.is_empty() && name.to_lowercase().starts_with(&lowered),
            !query.is_empty() && has_words(&name.to_lowercase(), &lowered),
        ];
        fits.iter().position(|fits| *fits)
    };
    let closest = items.iter().filter_map(closeness).min();
    items.iter().filter(|item| closest.is_some() && closeness(item) == closest).collect()
}

/// A name as a word that needs no quotes in a shell, such as `fix-the-login`.
pub fn as_one_word(name: &str) -> String {
    let name = name.to_lowercase();
    let is_gap = |c: char| {
        c.is_whitespace() || c.is_control() || c.is_ascii_punctuation() || "‘’‚‛“”„…".contains(c)
    };
    Vec::from_iter(name.split(is_gap).filter(|word| !word.is_empty())).join("-")
}

/// Scripts that put no spaces between words match anywhere.
fn has_words(name: &str, query: &str) -> bool {
    let starts_word = |at: usize| {
        name[..at].chars().next_back().is_none_or(|it| !it.is_alphanumeric() || it >= '\u{e00}')
    };
    query.split_whitespace().all(|word| name.match_indices(word).any(|(at, _)| starts_word(at)))
}
