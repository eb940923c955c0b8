//! Joins a registry entry and a conversation into an observation.

use std::path::Path;

use bellboard_core::{Agent, Details, Ending, Observation, Outcome, Titles};
use jiff::Timestamp;

use super::activity::History;
use super::conversation::Conversation;
use super::model::Model;
use super::registry::{Entry, Status};
use super::settings::{SessionSettings, SettingsFile};
use super::spool::{self, Hooks};
use super::summary::{Summary, Turn};
use super::team::Teammates;

pub(super) struct SessionFiles<'a> {
    pub folder: Option<&'a Path>,
    /// None before the first prompt.
    pub conversation: Option<&'a Conversation>,
    pub settings: &'a SessionSettings,
    pub user_settings: &'a SettingsFile,
    pub status_line: Option<&'a spool::Status>,
    pub hooks: Option<&'a Hooks>,
    pub teammates: Option<Teammates>,
}

impl SessionFiles<'_> {
    pub fn of_process(&self, entry: &Entry, history: History) -> Observation {
        let (activity, activity_since) = self.activity(entry, history);
        let titles = self.titles();
        let details = self.details();
        // The user has seen what ended before they resumed the session, or before their last prompt.
        // The prompt counts once the status has followed it, so that no idle shows in between.
        let seen_until =
            entry.session_since.max(entry.prompted_at.filter(|at| *at <= activity_since));
        let ending = self.ending(activity_since).filter(|ending| Some(ending.at) >= seen_until);
        let has_failed = ending.as_ref().is_some_and(|ending| ending.outcome.is_failure());
        Observation {
            id: entry.session_id.clone(),
            agent: Agent::Claude,
            pid: Some(entry.pid),
            place: entry.place,
            titles: Titles {
                given: entry.given_name.clone().or(titles.given),
                generated: entry.generated_name.clone().or(titles.generated),
                ..titles
            },
            activity,
            activity_since,
            prompted_at: entry.prompted_at,
            is_at_prompt: matches!(entry.status, Some(Status::Idle | Status::Shell)),
            takes_keys: true,
            server: None,
            ending,
            gist: self.summary().and_then(|it| it.gist.clone()),
            open_call: self
                .summary()
                .and_then(|it| it.calls.iter().last())
                .map(|it| it.wait.clone()),
            is_scheduled_turn: self.summary().is_some_and(|it| it.latest_turn.is_scheduled),
            waits_between_turns: false,
            has_hooks: self.hooks.is_some(),
            focus: self.conversation.and_then(Conversation::focus),
            details: Details {
                error_kind: match self.hooks {
                    Some(hooks) if has_failed => hooks.error.clone(),
                    _ => None,
                },
                next_run_at: self.summary().and_then(|it| it.schedules.next_run_after(history.now)),
                cwd: entry.cwd.clone().or(details.cwd),
                started_at: entry.session_since.or(details.started_at),
                last_activity_at: details.last_activity_at.max(Some(activity_since)),
                ..details
            },
        }
    }

    /// For a transcript by itself, which cannot show that anything still runs.
    pub fn of_transcript(&self, path: &Path) -> Observation {
        let details = self.details();
        let since = details.last_activity_at.unwrap_or_default();
        let file_name = || path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let id = self.summary().and_then(|it| it.session_id.clone()).unwrap_or_else(file_name);
        Observation {
            titles: self.titles(),
            ending: self.ending(since),
            gist: self.summary().and_then(|it| it.gist.clone()),
            focus: self.conversation.and_then(Conversation::focus),
            details,
            ..Observation::new(Agent::Claude, id, since)
        }
    }

    pub fn summary(&self) -> Option<&Summary> {
        self.conversation.map(Conversation::summary)
    }

    fn ending(&self, undated: Timestamp) -> Option<Ending> {
        let Turn::Ended(end) = &self.summary()?.turn else { return None };
        Some(Ending { id: end.id.clone(), at: end.at.unwrap_or(undated), outcome: end.outcome })
    }

    /// For a refusal that does not say when its limit resets.
    fn reset_of_spent_limit(&self) -> Option<Timestamp> {
        let Turn::Ended(end) = &self.summary()?.turn else { return None };
        if end.outcome != Outcome::OutOfQuota {
            return None;
        }
        let spent = self.status_line?.limits.iter().filter(|it| it.used_percent >= Some(100.0));
        spent.filter_map(|limit| limit.resets_at).filter(|at| Some(*at) > end.at).max()
    }

    fn titles(&self) -> Titles {
        self.summary().map_or_else(Titles::default, |summary| Titles {
            given: summary.custom_title.clone(),
            generated: summary.ai_title.clone(),
            first_prompt: summary.first_prompt.clone(),
        })
    }

    fn details(&self) -> Details {
        let id = self.model_id();
        let status = self.current_status();
        let model = id.and_then(Model::parse);
        let reported = Details {
            account: self.folder.map(|folder| folder.display().to_string()),
            model: id.map(String::from),
            model_family: model.as_ref().map(|model| model.family.to_owned()),
            model_label: model.as_ref().map(Model::label),
            effort: status.and_then(|status| status.effort),
            context: self.context(),
            cache_expires_at: self.status_line.and_then(|status| status.cache_expires_at),
            ..Details::default()
        };
        let Some(conversation) = self.conversation else { return reported };
        let summary = conversation.summary();
        let recorded_effort = if id == summary.model.as_deref() { summary.effort } else { None };
        Details {
            cwd: summary.cwd.clone(),
            started_at: summary.first_at,
            last_activity_at: conversation.last_at(),
            effort: reported.effort.or(recorded_effort),
            last_prompt: summary.last_prompt.clone(),
            quota_resets_at: summary.quota_resets_at.or_else(|| self.reset_of_spent_limit()),
            last_reply: summary.last_reply.clone(),
            lines_added: conversation.lines().map(|(added, _)| added),
            lines_removed: conversation.lines().map(|(_, removed)| removed),
            ..reported
        }
    }
}
