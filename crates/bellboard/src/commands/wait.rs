//! `bellboard wait`.

use std::process::ExitCode;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use bellboard_core::catalog::label;
use bellboard_core::hosts::HostState;
use bellboard_core::{Reason, Session, Snapshot, State, tr};
use bellboard_os::Paths;
use clap::ValueEnum;
use jiff::{SignedDuration, Timestamp};
use serde::Serialize;

use super::exit_code;
use crate::cli::{Awaited, Wait};
use crate::feed::{self, Update};
use crate::followed::{Followed, RECHECK};
use crate::{naming, view};

/// A state's time moves a little as the turn's last records arrive.
const SAME_STATE: SignedDuration = SignedDuration::from_secs(2);

/// Its JSON is public.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Outcome {
    Reached,
    /// It has finished, but its turn has failed.
    Failed,
    /// It has closed before it got there.
    Closed,
    /// It has not got there.
    Pending,
}

struct Waiter {
    followed: Followed,
    /// The state to pass over, and since when the session has been in it.
    earlier: Option<(State, Timestamp)>,
    outcome: Outcome,
    has_closed: bool,
}

pub fn run(paths: &Paths, options: &Wait) -> Result<ExitCode> {
    let usual = [Awaited::NeedsYou, Awaited::Finished];
    let until = if options.until.is_empty() { &usual[..] } else { &options.until };
    let deadline = options.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
    let updates = feed::updates(paths);
    let sessions = find_sessions(&updates, &options.sessions, deadline)?;
    let mut waiters =
        Vec::from_iter(sessions.into_iter().map(|it| Waiter::new(it, options.next_turn)));
    let has_timed_out = loop {
        for waiter in waiters.iter_mut().filter(|it| it.outcome == Outcome::Pending) {
            waiter.judge(until);
        }
        if is_over(&waiters, options.any) {
            break false;
        }
        let left = time_left(deadline);
        if left.is_zero() {
            break true;
        }
        let pending = waiters.iter_mut().filter(|it| it.outcome == Outcome::Pending);
        let pending = Vec::from_iter(pending);
        let are_listed = pending.iter().all(|it| it.followed.is_listed());
        match updates.recv_timeout(if are_listed { left } else { left.min(RECHECK) }) {
            Ok(Update::Snapshot(snapshot)) => {
                pending.into_iter().for_each(|it| it.update(&snapshot))
            }
            Ok(Update::Failed(error)) => return Err(error),
            Ok(Update::Lost | Update::Stalled(_)) | Err(_) => {}
        }
    };
    report(&waiters, options, has_timed_out)
}

fn time_left(deadline: Option<Instant>) -> Duration {
    deadline.map_or(Duration::MAX, |it| it.saturating_duration_since(Instant::now()))
}

/// With `--any`, a session that closes leaves the others to be waited for.
fn is_over(waiters: &[Waiter], is_one_enough: bool) -> bool {
    let has_arrived = |it: &Waiter| matches!(it.outcome, Outcome::Reached | Outcome::Failed);
    is_one_enough && waiters.iter().any(has_arrived)
        || waiters.iter().all(|it| it.outcome != Outcome::Pending)
}

/// With no `queries`, every agent that is not muted. The present state is looked at even with no time to spare.
fn find_sessions(
    updates: &Receiver<Update>,
    queries: &[String],
    deadline: Option<Instant>,
) -> Result<Vec<Followed>> {
    let mut missed = None;
    loop {
        let left = if missed.is_some() { time_left(deadline) } else { Duration::MAX };
        match updates.recv_timeout(left) {
            Ok(Update::Snapshot(snapshot)) => {
                let is_connecting =
                    snapshot.hosts.iter().any(|it| it.state == HostState::Connecting);
                match named(&snapshot, queries) {
                    Err(error) if is_connecting => missed = Some(error),
                    Ok(_) if is_connecting && queries.is_empty() => {
                        missed = Some(anyhow::anyhow!(tr!("wait-connecting")))
                    }
                    found => {
                        return Ok(found?
                            .into_iter()
                            .map(|it| Followed::new(it, &snapshot))
                            .collect());
                    }
                }
            }
            Ok(Update::Lost) => {}
            Ok(Update::Stalled(error)) => missed = Some(error),
            Ok(Update::Failed(error)) => return Err(error),
            Err(error) => return Err(missed.unwrap_or(error.into())),
        }
    }
}

fn named(snapshot: &Snapshot, queries: &[String]) -> Result<Vec<Session>> {
    if !queries.is_empty() {
        return queries.iter().map(|query| naming::listed(snapshot, query)).collect();
    }
    let agents =
        Vec::from_iter(snapshot.sessions.iter().filter(|it| it.is_agent() && !it.muted).cloned());
    ensure!(!agents.is_empty(), tr!("wait-no-agents"));
    Ok(agents)
}

impl Waiter {
    fn new(followed: Followed, awaits_next_turn: bool) -> Waiter {
        let session = &followed.session;
        let is_passed_over = awaits_next_turn && session.state != State::Working;
        let earlier = if is_passed_over { Some((session.state, session.since)) } else { None };
        Waiter { followed, earlier, outcome: Outcome::Pending, has_closed: false }
    }

    fn update(&mut self, snapshot: &Snapshot) {
        self.followed.update(snapshot);
        let Some((state, since)) = self.earlier else { return };
        let session = &self.followed.session;
        // A whole turn can pass between two snapshots.
        let has_ended_turn =
            snapshot.alerts.iter().any(|it| it.session == session.id && it.kind.is_ending());
        let is_new = match session.state {
            State::Working => true,
            State::Idle => state == State::NeedsYou,
            same if same == state => session.since.duration_since(since) > SAME_STATE,
            State::NeedsYou | State::Unseen => true,
        };
        // The alert of the earlier finish may come a moment after its state.
        if is_new || has_ended_turn && session.since > since {
            self.earlier = None;
        }
    }

    fn judge(&mut self, until: &[Awaited]) {
        let session = &self.followed.session;
        let is_finished = matches!(session.state, State::Unseen | State::Idle);
        let is_awaited =
            until.contains(&self.state()) || is_finished && until.contains(&Awaited::Finished);
        let has_failed =
            is_finished && matches!(session.reason, Some(Reason::Failed | Reason::Quota));
        if is_awaited && self.earlier.is_none() {
            self.outcome = if has_failed { Outcome::Failed } else { Outcome::Reached };
        } else if self.followed.has_closed() {
            self.has_closed = true;
            self.outcome =
                if until.contains(&Awaited::Closed) { Outcome::Reached } else { Outcome::Closed };
        }
    }

    fn state(&self) -> Awaited {
        match self.followed.session.state {
            _ if self.has_closed => Awaited::Closed,
            State::NeedsYou => Awaited::NeedsYou,
            State::Unseen => Awaited::Unseen,
            State::Working => Awaited::Working,
            State::Idle => Awaited::Idle,
        }
    }

    fn state_name(&self) -> String {
        self.state().to_possible_value().map(|value| value.get_name().into()).unwrap_or_default()
    }

    /// Why the wait for it has not succeeded.
    fn complaint(&self, is_alone: bool) -> Option<String> {
        let session = &self.followed.session;
        let name = &session.name;
        Some(match self.outcome {
            Outcome::Reached => return None,
            Outcome::Failed => {
                let cause = session
                    .headline
                    .as_ref()
                    .map(|it| it.text.clone())
                    .or(view::sessions::why(session));
                tr!("wait-failed", name = name, cause = cause.unwrap_or_default())
            }
            Outcome::Closed if is_alone => tr!("session-closed"),
            Outcome::Closed => tr!("wait-closed", name = name),
            Outcome::Pending => {
                tr!("wait-timed-out", name = name, state = label("state", session.state))
            }
        })
    }
}

fn report(waiters: &[Waiter], options: &Wait, has_timed_out: bool) -> Result<ExitCode> {
    let is_alone = !options.any && !options.all;
    let has_arrived = |it: &&Waiter| matches!(it.outcome, Outcome::Reached | Outcome::Failed);
    let arrived = Vec::from_iter(waiters.iter().filter(has_arrived));
    let deciding =
        if options.any && !arrived.is_empty() { arrived.clone() } else { waiters.iter().collect() };
    let complaints = Vec::from_iter(deciding.iter().filter_map(|it| it.complaint(is_alone)));
    if options.json {
        let sessions = waiters.iter().map(|it| {
            serde_json::json!({"outcome": it.outcome, "state": it.state_name(), "session": it.followed.session})
        });
        let sessions = Vec::from_iter(sessions);
        let is_ok = complaints.is_empty();
        view::print_json(
            &serde_json::json!({"schema": 1, "ok": is_ok, "timed_out": has_timed_out, "sessions": sessions}),
        )?;
    } else {
        for waiter in arrived {
            let Session { id, name, .. } = &waiter.followed.session;
            let state = waiter.state_name();
            view::print(&if is_alone {
                state
            } else {
                format!("{state}\t{}\t{name}", view::clean(id))
            })?;
        }
    }
    for complaint in &complaints {
        view::warn(complaint);
    }
    Ok(exit_code(complaints.is_empty()))
}
