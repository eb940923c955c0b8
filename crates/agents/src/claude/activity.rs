//! What a session does. The registry's status says so, except where the transcript knows better.

use bellboard_core::{Activity, Outcome, Reason, Wait, tr};
use jiff::{SignedDuration, Timestamp};

use super::calls::{self, Call};
use super::observe::SessionFiles;
use super::registry::{Entry, Status};
use super::summary::{Summary, Turn};
use super::team::Teammates;

/// A reply with no stop reason is taken as final once no further block has come for this long.
const LONGEST_BLOCK: SignedDuration = SignedDuration::from_secs(60);

/// A call is stamped before the wait for it is, give or take this much.
const CALL_SLACK: SignedDuration = SignedDuration::from_millis(100);

/// A hook is told of a wait within this long of its start.
const HOOK_SLACK: SignedDuration = SignedDuration::from_secs(1);

/// The end of a turn reaches the transcript up to this long after the status has changed.
pub(super) const TRANSCRIPT_LAG: SignedDuration = SignedDuration::from_millis(500);

/// A teammate that has become idle starts a turn of its lead within this long.
const TEAMMATE_LAG: SignedDuration = SignedDuration::from_secs(2);

/// What has been seen of an entry over time, beyond what it says now.
#[derive(Debug, Clone, Copy)]
pub(super) struct History {
    pub status_since: Timestamp,
    /// A dialog hides what goes on behind it.
    pub previous_status: Option<Status>,
    /// When it last came back to its prompt.
    pub at_prompt_since: Option<Timestamp>,
    pub had_command_before_turn: bool,
    pub now: Timestamp,
}

impl SessionFiles<'_> {
    pub fn activity(&self, entry: &Entry, history: History) -> (Activity, Timestamp) {
        let blocked = |reason| {
            let wait = self.named_wait(entry, history, reason);
            Activity::Blocked(wait.unwrap_or(Wait { reason, ..Wait::default() }))
        };
        let activity = match entry.status {
            Some(Status::Idle) => Activity::Resting,
            Some(Status::Busy) => return self.while_busy(entry, history),
            Some(Status::Shell) => self.beside_command(history),
            Some(Status::Permission) => blocked(Some(Reason::Permission)),
            Some(Status::Input) => blocked(Some(Reason::Question)),
            Some(Status::Dialog) => self.behind_dialog(entry, history),
            // With nothing under way, the wait can only be for the user's own menu.
            Some(Status::Waiting) if self.is_at_rest(entry, history) => Activity::Resting,
            Some(Status::Waiting | Status::Unknown) => blocked(None),
            None => return self.activity_by_transcript(entry, history),
        };
        (activity, history.status_since)
    }

    /// The status stays `busy` after a turn while a subagent runs, or a teammate in tmux exists.
    fn while_busy(&self, entry: &Entry, history: History) -> (Activity, Timestamp) {
        let Some(summary) = self.summary() else {
            return (Activity::Running, history.status_since);
        };
        let turn = summary.latest_turn;
        let running_since = match (self.teammates, turn.started_at) {
            (Some(_), Some(started_at)) => started_at.max(history.status_since),
            _ => history.status_since,
        };
        if let Turn::Ended(end) = &summary.turn
            && let Some(ended_at) = end.at
            && end.certain
            && end.at >= entry.prompted_at.max(entry.session_since)
        {
            let is_team_idle = matches!(self.teammates,
                Some(Teammates::IdleSince(at)) if history.now.duration_since(at).abs() >= TEAMMATE_LAG);
            let has_helpers = self.teammates.is_some() || turn.subagents_outlive_it;
            let is_all_done = is_team_idle && !turn.subagents_outlive_it;
            if is_all_done || has_helpers && end.outcome != Outcome::Replied {
                return (Activity::Resting, ended_at);
            }
        }
        (Activity::Running, running_since)
    }

    /// Not every way to start a command leaves a record, so one is the latest turn's unless an earlier is known.
    fn beside_command(&self, history: History) -> Activity {
        let is_earlier = self.summary().is_some_and(|summary| match summary.turn {
            Turn::None => true,
            _ if summary.latest_turn.has_started_background_work => false,
            _ => summary.has_started_background_work || history.had_command_before_turn,
        });
        if is_earlier { Activity::EarlierBackground } else { Activity::Background }
    }

    /// The user's own menu leaves the status `busy` for as long as a turn runs. So a dialog that is
    /// reported in mid-turn is Claude Code's own, and holds the turn up.
    fn behind_dialog(&self, entry: &Entry, history: History) -> Activity {
        let summary = self.summary().filter(|summary| !is_before(summary.last_at, entry));
        // A turn that the user stops before its first word stays open in the transcript.
        let is_stale = |summary: &Summary| summary.last_at <= history.at_prompt_since;
        let is_open = |summary: &&Summary| matches!(summary.turn, Turn::Open { .. });
        if summary.filter(is_open).is_some_and(is_stale) {
            return match history.previous_status {
                Some(Status::Shell) => self.beside_command(history),
                _ => Activity::Resting,
            };
        }
        if summary.filter(is_open).is_some() {
            let has_settled =
                history.now.duration_since(history.status_since).abs() >= TRANSCRIPT_LAG;
            return match self.named_wait(entry, history, None) {
                Some(wait) => Activity::Blocked(wait),
                None if has_settled => {
                    Activity::Blocked(Wait { subject: Some(tr!("wait-dialog")), ..Wait::default() })
                }
                None => Activity::Running,
            };
        }
        match (history.previous_status, summary) {
            (Some(Status::Shell), _) => self.beside_command(history),
            (Some(Status::Idle), _) | (_, None) => Activity::Resting,
            (_, Some(summary)) if summary.latest_turn.subagents_outlive_it => {
                self.while_busy(entry, history).0
            }
            _ if self.turn_runs(entry, history) => Activity::Running,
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
        let asked = [Reason::Question, Reason::Plan].map(|reason| {
            self.open_calls(entry, history, Some(reason)).first().map(|it| (it.wait.clone(), it.at))
        });
        match asked.into_iter().flatten().next().or_else(|| self.unanswered_request(entry)) {
            Some((wait, at)) => (Activity::Blocked(wait), at.unwrap_or(last_at)),
            None if self.turn_runs(entry, history) => (Activity::Running, last_at),
            None => (Activity::Resting, last_at),
        }
    }

    /// What the present wait is for. A hook knows the tool, even before its call has reached the transcript.
    fn named_wait(&self, entry: &Entry, history: History, wanted: Option<Reason>) -> Option<Wait> {
        let mut calls = self.open_calls(entry, history, wanted);
        let tool = self.requested_tool(history);
        if calls.iter().any(|call| Some(call.tool.as_str()) == tool) {
            calls.retain(|call| Some(call.tool.as_str()) == tool);
        }
        let by_hook = || Some(calls::wait(tool?, None)).filter(|wait| fits(wait, wanted));
        Wait::among(&Vec::from_iter(calls.iter().map(|call| &call.wait))).or_else(by_hook)
    }

    fn requested_tool(&self, history: History) -> Option<&str> {
        let request = self.hooks?.requests.values().max_by_key(|request| request.at)?;
        let is_of_this_wait = request.at.duration_since(history.status_since).abs() <= HOOK_SLACK;
        if is_of_this_wait { Some(&request.tool) } else { None }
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
            && self.open_calls(entry, history, None).is_empty()
    }

    /// The calls that the agent may have stopped at: no file says which.
    fn open_calls(&self, entry: &Entry, history: History, wanted: Option<Reason>) -> Vec<&Call> {
        let all =
            self.conversation.into_iter().flat_map(|it| it.calls()).flat_map(|calls| calls.iter());
        let mut calls = Vec::from_iter(
            all.filter(|call| fits(&call.wait, wanted) && !is_before(call.at, entry)),
        );
        let is_in_time = |call: &&Call| {
            call.at.is_some_and(|at| at.duration_since(history.status_since) <= CALL_SLACK)
        };
        if calls.iter().any(is_in_time) {
            calls.retain(is_in_time);
        }
        calls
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
