//! A stand-in for the `claude` that runs a fix. It registers a background session that the test
//! has prepared, and the test then acts as that session.

use bellboard_agents::claude::sample::Sample;
use bellboard_os::process::{Processes, System};
use bellboard_sandbox::{Agent, Sandbox, Window, until_true};
use jiff::Timestamp;
use serde_json::{Value, json};

use super::github::PULL_ID;
use super::{protocol, read, session_row};

pub const WORKTREE: &str = "app/.claude/worktrees/fix-pr-7";

/// It notes each call in `claude-calls`. While the file `hold-claude` exists, it does not print
/// the id of a session that it has started.
pub const SCRIPT: &str = r#"
read -r id pid < session
case $1 in
--bg)
    cat > instructions
    grep -q hasTrustDialogAccepted .claude.json || { echo "Workspace not trusted" >&2; exit 1; }
    mkdir -p .claude/sessions
    mv session.json ".claude/sessions/$pid.json"
    echo "$2 in ${OLDPWD#"$(pwd -P)"/}" >> claude-calls
    while [ -e hold-claude ]; do sleep 0.05; done
    echo "backgrounded · $id · Fix";;
stop)
    echo "$*" >> claude-calls
    [ "$2" = "$id" ] && rm ".claude/sessions/$pid.json" && kill -s KILL "$pid";;
rm)
    echo "$*" >> claude-calls;;
esac"#;

pub fn trust_clone(sandbox: &Sandbox) {
    let clone = sandbox.home().join("app").display().to_string();
    let state = json!({"projects": {clone: {"hasTrustDialogAccepted": true}}});
    sandbox.write(".claude.json", state.to_string());
}

pub fn distrust_clone(sandbox: &Sandbox) {
    sandbox.write(".claude.json", r#"{"projects": {}}"#);
}

/// The start of a session's id, by which `claude` names it.
pub fn short_id(agent: &Agent) -> &str {
    &agent.id[..8]
}

/// Makes this the session that `claude stop` ends.
pub fn let_stop(sandbox: &Sandbox, agent: &Agent) {
    sandbox.write("session", format!("{} {}\n", short_id(agent), agent.pid));
}

/// The session that the next `claude --bg` registers.
pub fn prepare_session(sandbox: &Sandbox) -> Agent {
    let mut agent = sandbox.agent_in("unwatched");
    let process = System.find(agent.pid).unwrap().id;
    let account = sandbox.home().join(".claude");
    let worktree = sandbox.real_home().join(WORKTREE);
    *agent = Sample::new(&account, process, worktree.to_str().unwrap(), Timestamp::now());
    agent.entry["kind"] = "bg".into();
    agent.entry["status"] = "busy".into();
    sandbox.write("session.json", agent.entry.to_string());
    let_stop(sandbox, &agent);
    agent
}

/// Waits until `claude` has registered the session, which then takes up its instructions.
pub fn begin_work(sandbox: &Sandbox, agent: &mut Agent) {
    until_true("the fix's session", || agent.entry_path.exists());
    agent.prompt(&read(sandbox, "instructions")).unwrap();
}

/// Returns the question that it has agreed to.
pub fn agree_to_fix(window: &mut Window) -> Value {
    let question = window.call("fixes/ask", json!({"id": PULL_ID})).unwrap();
    window.call("fixes/start", json!({"id": PULL_ID, "agreed": question})).unwrap();
    question
}

/// Returns the session of a new fix, once that is at work.
pub fn start_fix(sandbox: &Sandbox, window: &mut Window) -> Agent {
    let mut agent = prepare_session(sandbox);
    agree_to_fix(window);
    begin_work(sandbox, &mut agent);
    protocol::next_command(window, "endTrust");
    until_true("the fix's row", || session_row(sandbox, &agent.id)["state"] == "working");
    agent
}

/// Waits for a fix to end, and returns its report.
pub fn next_report(window: &mut Window) -> Value {
    let ended = protocol::next_command(window, "fixEnded");
    window.call("fixes/report", json!({"id": ended["id"]})).unwrap()
}
