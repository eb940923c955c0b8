//! The names that were chosen in Bellboard, and the suggestions that each session has had.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::{NameStatus, Naming};
use crate::marks::name_before_mark;
use crate::{Action, Agent, Observation, SessionLocation, Settings, State};

const MOST_SESSIONS: usize = 500;
const MOST_OFFERS: u8 = 2;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Names {
    sessions: BTreeMap<String, Entry>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
struct Entry {
    changed_at: Timestamp,
    chosen: Option<Chosen>,
    /// The session's own switch, which wins over the setting.
    is_automatic: Option<bool>,
    offers: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    terminal_name: Option<TerminalName>,
    /// The words of the agent's title at the last offer. They tell of a prompt, so they are not stored.
    #[serde(skip)]
    topic: Option<BTreeSet<String>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Chosen {
    name: String,
    /// The user chose the name, rather than only accepting an automatic suggestion.
    by_user: bool,
    status: NameStatus,
    /// When it got that status.
    since: Timestamp,
    /// The names that the session and its terminal had when this one was chosen. Any other name is
    /// newer, and replaces it.
    #[serde(rename = "outranks")]
    earlier_names: Vec<String>,
}

/// A name that Rename has given a terminal, whose tab has only the start of it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct TerminalName {
    shell_pid: u32,
    name: String,
}

/// What the engine is to do for a name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// Stop the hooks from handing the name to the agent.
    TakeFromHooks,
    /// Offer to copy the name, because the hooks have failed to hand it over.
    OfferCopy,
}

impl Names {
    fn entry(&mut self, session: &str, now: Timestamp) -> &mut Entry {
        if self.sessions.len() >= MOST_SESSIONS && !self.sessions.contains_key(session) {
            let oldest = self.sessions.iter().min_by_key(|(_, entry)| entry.changed_at);
            if let Some(id) = oldest.map(|(id, _)| id.clone()) {
                self.sessions.remove(&id);
            }
        }
        let entry = self.sessions.entry(session.into()).or_default();
        entry.changed_at = now;
        entry
    }

    /// The naming of one session. Prompts of other agents are sent to Claude for a suggestion only
    /// if the user has turned that on for the session.
    pub fn of(&self, session: &Observation, settings: &Settings) -> Naming<'_> {
        let entry = self.sessions.get(&session.id);
        Naming {
            chosen: entry.and_then(|it| it.chosen.as_ref()).map(|it| (&*it.name, it.status)),
            is_automatic: (entry.and_then(|entry| entry.is_automatic))
                .unwrap_or(settings.suggest_names && session.agent == Agent::Claude),
        }
    }

    pub fn set_automatic(&mut self, session: &str, is_on: bool, now: Timestamp) {
        self.entry(session, now).is_automatic = Some(is_on);
    }

    /// Remembers the name of a session's terminal, and returns what its tab is to be called.
    pub fn rename_terminal(
        &mut self,
        session: &str,
        shell_pid: u32,
        name: &str,
        now: Timestamp,
    ) -> String {
        for entry in self.sessions.values_mut() {
            entry.terminal_name.take_if(|it| it.shell_pid == shell_pid);
        }
        let entry = self.entry(session, now);
        entry.chosen = None;
        entry.terminal_name = Some(TerminalName { shell_pid, name: name.into() });
        name_before_mark(name)
    }

    /// The whole of a tab's name. It stays with the terminal through `/clear`, and with the session
    /// when that is resumed.
    pub fn whole_name<'a>(&'a self, tab_name: &'a str, session: &str, shell_pid: u32) -> &'a str {
        let of_session = self.sessions.get(session).and_then(|it| it.terminal_name.as_ref());
        let all = self.sessions.values().filter_map(|it| it.terminal_name.as_ref());
        let mut known = all.filter(|it| it.shell_pid == shell_pid).chain(of_session);
        known.find(|it| name_before_mark(&it.name) == tab_name).map_or(tab_name, |it| &it.name)
    }

    pub fn choose(
        &mut self,
        session: &Observation,
        location: &SessionLocation,
        (name, by_user): (&str, bool),
        now: Timestamp,
    ) -> NameStatus {
        let status = if name_in_agent(session) == Some(name) {
            NameStatus::Confirmed
        } else if session.has_hooks {
            NameStatus::AtNextPrompt
        } else {
            NameStatus::Own
        };
        // The name that was chosen before may still be on its way to the agent.
        let earlier = [
            session.titles.given.as_deref(),
            location.given_name,
            location.naming.chosen.unzip().0,
        ];
        let earlier_names = earlier.into_iter().flatten().map(String::from).collect();
        self.entry(&session.id, now).chosen =
            Some(Chosen { name: name.into(), by_user, status, since: now, earlier_names });
        status
    }

    /// Updates the status of a session's chosen name, and returns what the engine must do about it.
    pub fn follow(
        &mut self,
        session: &Observation,
        state: State,
        location: &SessionLocation,
        now: Timestamp,
    ) -> Option<Step> {
        use NameStatus::*;
        let slot = &mut self.sessions.get_mut(&session.id)?.chosen;
        let chosen = slot.as_mut()?;
        let before = chosen.status;
        let own = name_in_agent(session);
        let is_newer =
            |name: &str| name != chosen.name && !chosen.earlier_names.iter().any(|it| it == name);
        let was_renamed = session.titles.given.as_deref().is_some_and(is_newer)
            || before == Confirmed && own.is_some_and(|it| it != chosen.name);
        if was_renamed || location.given_name.is_some_and(is_newer) {
            *slot = None;
            return if before == AtNextPrompt { Some(Step::TakeFromHooks) } else { None };
        }
        // A prompt is recorded a moment before its turn begins, and a very quick turn leaves only its ending.
        let ended_at = session.ending.as_ref().map(|ending| ending.at);
        let is_resting = session.is_at_prompt
            && matches!(state, State::Idle | State::Unseen)
            && session.prompted_at <= ended_at.max(Some(session.activity_since));
        let hooks_missed_it = is_resting && session.prompted_at > Some(chosen.since);
        let (status, step) = match before {
            Confirmed => return None,
            AtNextPrompt if own == Some(&chosen.name) => (Confirmed, Some(Step::TakeFromHooks)),
            Own if own == Some(&chosen.name) => (Confirmed, None),
            AtNextPrompt if hooks_missed_it => (Own, Some(Step::OfferCopy)),
            AtNextPrompt | Own => return None,
        };
        chosen.status = status;
        chosen.since = now;
        step
    }

    /// Whether a name is to be suggested for a turn that has just finished, which is then counted.
    /// The model is sent the title and the first prompt, so only a new title makes a new topic.
    pub fn take_offer(
        &mut self,
        session: &Observation,
        location: &SessionLocation,
        now: Timestamp,
    ) -> bool {
        let chosen = self.sessions.get(&session.id).and_then(|entry| entry.chosen.as_ref());
        let has_name = session.titles.given.is_some() || location.given_name.is_some();
        let is_users = chosen.map_or(has_name, |chosen| chosen.by_user);
        let fits = Action::SuggestName.why_unavailable(State::Unseen, session, location).is_none();
        if is_users || !fits || !location.naming.is_automatic {
            return false;
        }
        let title = session.titles.generated.as_deref().unwrap_or_default().to_lowercase();
        let topic = BTreeSet::from_iter(title.unicode_words().map(String::from));
        let entry = self.entry(&session.id, now);
        let earlier = match entry.topic.take() {
            Some(earlier) if !earlier.is_empty() => earlier,
            _ => topic.clone(),
        };
        let has_changed = topic.intersection(&earlier).count() * 2 < topic.len();
        let is_due = entry.offers == 0 || has_changed && entry.offers < MOST_OFFERS;
        if is_due {
            entry.offers += 1;
        }
        entry.topic = Some(if is_due { topic } else { earlier });
        is_due
    }
}

/// The name that the agent has been given. Codex does not tell that from a title that it has made.
fn name_in_agent(session: &Observation) -> Option<&str> {
    match session.agent {
        Agent::Codex => session.titles.own(),
        _ => session.titles.given.as_deref(),
    }
}
