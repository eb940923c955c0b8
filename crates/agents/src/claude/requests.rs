//! What a session waits for, in full. A hook that waits says so exactly. Otherwise it is among the
//! calls that have no result.

use std::io;
use std::path::Path;

use bellboard_core::reading::{FoundRequest, Obstacle};
use bellboard_core::{Place, Reason};
use bellboard_os::files::Stamp;

use super::open_calls::{LastCalls, WholeCall};
use super::{ANSWERS_PLUGIN, calls, location, tool_input};
use crate::requests::{Waiting, as_candidates, request_id};

/// Only this many of the subagents that have written last are searched.
const MOST_SUBAGENTS: usize = 16;

pub(super) fn read(waiting: &Waiting) -> io::Result<Vec<FoundRequest>> {
    // A session's first call can reach its hook before there is a transcript.
    let transcript = location::find_transcript(&waiting.address).ok();
    let own_calls = match &transcript {
        Some(path) => LastCalls::read(path)?.calls,
        None => Vec::new(),
    };
    let held = waiting.held.iter().filter(|held| !held.is_settled_among(&own_calls));
    let held = Vec::from_iter(held.map(|held| held.request()));
    if !held.is_empty() {
        return Ok(held);
    }
    let mut requests = open_requests(own_calls, waiting, own_obstacle(waiting));
    if let Some(path) = &transcript {
        requests.extend(open_requests(subagents_calls(path), waiting, Obstacle::Subagent));
    }
    Ok(as_candidates(requests))
}

fn own_obstacle(waiting: &Waiting) -> Obstacle {
    // No hook runs for a dialog of Claude Code's own, which has no reason.
    if waiting.place != Place::Terminal || waiting.wait.reason.is_none() {
        Obstacle::TerminalOnly
    } else if waiting.address.account.join(ANSWERS_PLUGIN).join("hooks/hooks.json").exists() {
        Obstacle::NoHook
    } else {
        Obstacle::NotSetUp
    }
}

fn subagents_calls(transcript: &Path) -> Vec<WholeCall> {
    let mut paths = location::subagent_transcripts(transcript);
    paths.sort_by_cached_key(|path| std::cmp::Reverse(Stamp::of(path).ok().map(|it| it.modified)));
    let readable = paths.iter().take(MOST_SUBAGENTS).filter_map(|path| LastCalls::read(path).ok());
    readable.flat_map(|last| last.calls).collect()
}

fn open_requests(
    calls: Vec<WholeCall>,
    waiting: &Waiting,
    obstacle: Obstacle,
) -> Vec<FoundRequest> {
    let mut requests = Vec::new();
    for call in calls.iter().filter(|call| may_have_stopped_at(call, waiting)) {
        let id = request_id(&[&waiting.address.id, &call.id]);
        let request = tool_input::request(id, &call.tool, &call.input, call.cwd.as_deref());
        requests.push(FoundRequest { obstacle: Some(obstacle), ..request });
    }
    requests
}

fn may_have_stopped_at(call: &WholeCall, waiting: &Waiting) -> bool {
    let is_of_earlier_process = call.at.is_some() && call.at < waiting.started_at;
    let is_question = call.tool == tool_input::ASK;
    call.settled_at.is_none()
        && !is_of_earlier_process
        && !calls::starts_subagent(&call.tool)
        && waiting.wait.reason.is_none_or(|reason| (reason == Reason::Question) == is_question)
}
