//! Keeps an agent from answering its own requests, or another's.

use anyhow::{Result, bail};
use bellboard_core::tr;
use bellboard_os::process::Process;

use crate::context::Context;
use crate::rpc::ClientId;

/// What the agents put in the environment of their commands. These outlast a parent that has gone.
const CLAUDE_PID: &str = "CLAUDE_PID";
const SESSION_IDS: [&str; 2] = ["CODEX_THREAD_ID", "COPILOT_AGENT_SESSION_ID"];

pub(super) fn refuse_agents(cx: &Context, client: ClientId) -> Result<()> {
    let lineage = cx.clients.pid(client).map(|pid| cx.processes.lineage(pid)).unwrap_or_default();
    if lineage.is_empty() {
        bail!(tr!("answer-unknown-caller"));
    }
    if has_agent_among(cx, &lineage) || has_agents_environment(cx, lineage[0].id.pid) {
        bail!(tr!("answer-from-agent"));
    }
    Ok(())
}

fn has_agent_among(cx: &Context, lineage: &[Process]) -> bool {
    let sessions = cx.sessions.table.all().filter(|it| !it.observation.is_shell_command());
    let mut agents = Vec::from_iter(sessions.filter_map(|session| session.process));
    agents.extend(cx.sessions.observer.viewers());
    agents.extend(cx.sessions.observer.servers());
    lineage.iter().any(|process| agents.contains(&process.id))
}

fn has_agents_environment(cx: &Context, pid: u32) -> bool {
    let launch = cx.processes.launch(pid, &[&SESSION_IDS[..], &[CLAUDE_PID]].concat());
    let has = |name: &str, value: &str| launch.variable(name).is_some_and(|it| it == value);
    cx.sessions.table.observations().any(|session| {
        session.pid.is_some_and(|pid| has(CLAUDE_PID, &pid.to_string()))
            || SESSION_IDS.iter().any(|name| has(name, &session.id))
    })
}
