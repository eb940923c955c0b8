//! The protocol's method names and shapes, for the tests that use this rig.

use std::collections::BTreeMap;

use bellboard_sandbox::{Agent, GONE, Sandbox, Window};
use serde_json::{Value, json};

/// From now on the window is sent the list of pull requests.
pub fn show_pulls(window: &mut Window, sandbox: &Sandbox) {
    let variables = BTreeMap::from_iter(sandbox.variables.iter().cloned());
    let folders = Vec::from_iter(&window.folder);
    let subscriber =
        json!({"folders": folders, "variables": variables, "sign_in": null, "is_one_off": false});
    window.call("subscribe/pulls", subscriber).unwrap();
}

/// The next list of pull requests that the window is sent. It skips any window command before that.
pub fn next_pull_listing(window: &mut Window) -> Value {
    window.notification("pulls")
}

/// The next window command of this kind. It skips all that come before it.
pub fn next_command(window: &mut Window, kind: &str) -> Value {
    window.command(kind)
}

pub fn has_command(window: &mut Window, kind: &str) -> bool {
    window.has_command(kind)
}

pub fn is_connected(window: &mut Window) -> bool {
    window.call("snapshot", Value::Null) != Err(GONE.into())
}

pub fn look_without_waiting(window: &mut Window, agent: &Agent) {
    window.send("lookAtSession", json!({"id": agent.id}));
}

pub fn rename_terminal(window: &mut Window, agent: &Agent, name: &str) -> Result<Value, String> {
    window.call("act", json!({"session": agent.key(), "action": "rename", "name": name}))
}

pub fn configure(window: &mut Window, name: &str, value: Value) {
    window.call("configure", json!({"name": name, "value": value})).unwrap();
}

pub fn is_setup_offered(window: &mut Window) -> bool {
    window.call("offer", json!({"may_ask": false})).unwrap()["is_useful"] == true
}

pub fn decline_setup(window: &mut Window) {
    window.call("declineOffer", Value::Null).unwrap();
}

/// Returns once the engine has read the quotas. From then on the window is sent their warnings.
pub fn follow_quotas(window: &mut Window) {
    window.follow_sessions();
    window.call("usage", Value::Null).unwrap();
}

pub fn icon_seed(window: &mut Window) -> Value {
    window.call("projects/seed", Value::Null).unwrap()
}

/// Whether the engine wants the editor's list of recent folders.
pub fn is_import_due(window: &mut Window) -> bool {
    window.call("projects/setOpen", json!({"opening": null})).unwrap() == true
}
