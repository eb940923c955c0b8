//! Joins a registry entry and a conversation into an observation.

use std::path::Path;

use bellboard_core::{Activity, Agent, Details, Ending, Observation, Reason, Titles, Wait};
use jiff::{SignedDuration, Timestamp};

use super::calls;
use super::compaction::{Compaction, SettingsFile};
use super::conversation::Conversation;
use super::model::Model;
use super::registry::{Entry, Status};
use super::spool::{self, Hooks};
use super::summary::{Summary, Turn};

/// A reply with no stop reason is taken as final once no further block has come for this long.
const LONGEST_BLOCK: SignedDuration = SignedDuration::from_secs(60);

/// A call is stamped before the wait for it is, give or take this much.
const CALL_SLACK: SignedDuration = SignedDuration::from_millis(100);

/// A hook is told of a wait within this long of its start.
const HOOK_SLACK: SignedDuration = SignedDuration::from_secs(1);

pub(super) struct SessionFiles<'a> {
    pub folder: Option<&'a Path>,
    /// None before the first prompt.
    pub conversation: Option<&'a Conversation>,
    pub compaction: &'a Compaction,
    pub user_settings: &'a SettingsFile,
    pub status_line: Option<&'a spool::Status>,
    pub hooks: Option<&'a Hooks>,
}

/// What has been seen of an entry over time, beyond what it says now.
#[derive(Debug, Clone, Copy)]
pub(super) struct History {
    pub status_since: Timestamp,
    /// A dialog hides what goes on behind it.
    pub previous_status: Option<Status>,
    pub now: Timestamp,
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
            has_hooks: self.hooks.is_some(),
            focus: self.conversation.and_then(Conversation::focus),
            details: Details {
                error_kind: match self.hooks {
                    Some(hooks) if has_failed => hooks.error.clone(),
                    _ => None,
                },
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
            focus: self.conversation.and_then(Conversation::focus),
            details,
            ..Observation::new(Agent::Claude, id, since)
        }
    }

    pub fn summary(&self) -> Option<&Summary> {
        self.conversation.map(Conversation::summary)
    }

    fn activity(&self, entry: &Entry, history: History) -> (Activity, Timestamp) {
        let blocked = |reason| {
            let wait = self.open_call(entry, history, reason).map(|(wait, _)| wait);
            let wait = wait.or_else(|| self.requested(history, reason));
            Activity::Blocked(wait.unwrap_or(Wait { reason, subject: None }))
        };
        let activity = match entry.status {
            Some(Status::Idle) => Activity::Resting,
            Some(Status::Busy) => Activity::Running,
            Some(Status::Shell) => Activity::Background,
            Some(Status::Permission) => blocked(Some(Reason::Permission)),
            Some(Status::Input) => blocked(Some(Reason::Question)),
            Some(Status::OtherWait) => blocked(None),
            Some(Status::Dialog) => self.behind_dialog(entry, history),
            // With nothing under way, the wait can only be for the user's own menu.
            Some(Status::Waiting) if self.is_at_rest(entry, history) => Activity::Resting,
            Some(Status::Waiting) => blocked(None),
            None => return self.activity_by_transcript(entry, history),
        };
        (activity, history.status_since)
    }

    fn behind_dialog(&self, entry: &Entry, history: History) -> Activity {
        let subagents_run = self
            .summary()
            .is_some_and(|it| it.subagents_outlive_turn && !is_before(it.last_at, entry));
        match history.previous_status {
            Some(Status::Shell) => Activity::Background,
            Some(Status::Idle) => Activity::Resting,
            _ if subagents_run || self.turn_runs(entry, history) => Activity::Running,
            _ => Activity::Resting,
        }
    }

    /// A transcript shows an open question or plan, but only a hook tells a permission prompt from a
    /// slow tool.
    fn activity_by_transcript(&self, entry: &Entry, history: History) -> (Activity, Timestamp) {
        let last_at = self
            .summary()
            .and_then(|it| it.last_at)
            .max(entry.session_since)
            .unwrap_or(history.status_since);
        let asked = [Reason::Question, Reason::Plan]
            .map(|reason| self.open_call(entry, history, Some(reason)));
        match asked.into_iter().flatten().next().or_else(|| self.unanswered_request(entry)) {
            Some((wait, at)) => (Activity::Blocked(wait), at.unwrap_or(last_at)),
            None if self.turn_runs(entry, history) => (Activity::Running, last_at),
            None => (Activity::Resting, last_at),
        }
    }

    /// What a hook has said of the present wait, before its call has reached the transcript.
    fn requested(&self, history: History, wanted: Option<Reason>) -> Option<Wait> {
        let request = self.hooks?.requests.values().max_by_key(|request| request.at)?;
        let is_of_this_wait = request.at.duration_since(history.status_since).abs() <= HOOK_SLACK;
        Some(calls::wait(&request.tool, None)).filter(|wait| is_of_this_wait && fits(wait, wanted))
    }

    /// A call that a hook has seen the agent stop at, and that still has no result.
    fn unanswered_request(&self, entry: &Entry) -> Option<(Wait, Option<Timestamp>)> {
        let conversation = self.conversation?;
        self.hooks?.requests.values().find_map(|request| {
            let mut calls = conversation.calls().flat_map(|calls| calls.iter());
            let call = calls.find(|it| {
                it.tool == request.tool && it.at <= Some(request.at) && !is_before(it.at, entry)
            })?;
            Some((call.wait.clone(), Some(request.at)))
        })
    }

    /// A turn that was open when an earlier process was killed does not run.
    fn turn_runs(&self, entry: &Entry, history: History) -> bool {
        self.summary().is_some_and(|summary| match &summary.turn {
            _ if is_before(summary.last_at, entry) => false,
            Turn::Open { .. } => true,
            Turn::Ended(end) => {
                !end.certain
                    && end.at.is_some_and(|at| history.now.duration_since(at) < LONGEST_BLOCK)
            }
            Turn::None => false,
        })
    }

    fn is_at_rest(&self, entry: &Entry, history: History) -> bool {
        self.summary().is_some()
            && !self.turn_runs(entry, history)
            && self.open_call(entry, history, None).is_none()
    }

    /// The call that the agent has most likely stopped at: no file says which. A thread runs its
    /// calls in order, and the thread that called last before the wait began has stopped.
    fn open_call(
        &self,
        entry: &Entry,
        history: History,
        wanted: Option<Reason>,
    ) -> Option<(Wait, Option<Timestamp>)> {
        let firsts = self.conversation?.calls().filter_map(|calls| {
            calls.iter().find(|call| fits(&call.wait, wanted) && !is_before(call.at, entry))
        });
        let is_in_time = |at: Timestamp| at.duration_since(history.status_since) <= CALL_SLACK;
        firsts
            .max_by_key(|call| (call.at.is_some_and(is_in_time), call.at))
            .map(|call| (call.wait.clone(), call.at))
    }

    fn ending(&self, undated: Timestamp) -> Option<Ending> {
        let Turn::Ended(end) = &self.summary()?.turn else { return None };
        Some(Ending { id: end.id.clone(), at: end.at.unwrap_or(undated), outcome: end.outcome })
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
            context: self.context(model.as_ref()),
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
            quota_resets_at: summary.quota_resets_at,
            last_reply: summary.last_reply.clone(),
            lines_added: conversation.lines().map(|(added, _)| added),
            lines_removed: conversation.lines().map(|(_, removed)| removed),
            ..reported
        }
    }
}

/// A plan is approved at a permission prompt.
fn fits(wait: &Wait, wanted: Option<Reason>) -> bool {
    match wanted {
        Some(Reason::Permission) => wait.reason != Some(Reason::Question),
        Some(_) => wait.reason == wanted,
        None => true,
    }
}

/// Whether a record was written before this process took up the session.
fn is_before(at: Option<Timestamp>, entry: &Entry) -> bool {
    at.is_some() && at < entry.session_since
}
