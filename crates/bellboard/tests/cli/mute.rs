//! `mute`, `unmute` and `BELLBOARD_IGNORE`.

use bellboard_sandbox::{signal, until_true};
use serde_json::json;

use crate::marks::{NEEDS_YOU, NONE, UNSEEN, waiting};
use crate::{assert_has, bash, sandbox};

#[test]
fn a_mute_takes_away_the_mark_and_the_alerts_but_the_state_is_followed() {
    let sandbox = sandbox();
    let (terminal, mut agent, _window) = waiting(&sandbox);
    let mut watch = sandbox.watch();
    let pid = agent.pid.to_string();
    assert!(sandbox.run(&["mute", &pid]).stdout.starts_with("Muted: "));
    terminal.shows(NONE);
    terminal.forget_marks();
    agent.finish("Done.").unwrap();
    assert_has(
        &watch.states(&["unseen"])["sessions"][0],
        json!({"muted": true, "muted_by": "user"}),
    );
    assert!(terminal.marks().iter().all(|mark| mark == NONE));

    assert_eq!(sandbox.run(&["unmute", &pid]).code, Some(0));
    terminal.shows(UNSEEN);
    agent.ask("Bash", bash("make")).unwrap();
    watch.states(&["needs_you"]);
    assert_eq!(watch.alerts, ["needs_you"]);
}

#[test]
fn a_mute_belongs_to_its_terminal_and_outlasts_the_engine() {
    let sandbox = sandbox();
    let (mut terminal, first, mut window) = waiting(&sandbox);
    window.act(&first, "mute").unwrap();
    signal(sandbox.engine_pid().unwrap(), "KILL");
    first.leave();
    until_true("the end", || sandbox.sessions().is_empty() && sandbox.engine_pid().is_none());

    let mut second = sandbox.agent_at(&mut terminal, ".claude");
    second.ask("Bash", bash("make")).unwrap();
    assert_eq!(sandbox.sessions()[0]["muted"], true);
    let (other_terminal, other, _window) = waiting(&sandbox);
    other_terminal.shows(NEEDS_YOU);
    let rows = sandbox.sessions().into_iter().map(|it| json!([it["pid"], it["muted"]]));
    assert_eq!(Vec::from_iter(rows), [json!([other.pid, false]), json!([second.pid, true])]);
}

#[test]
fn with_no_engine_a_mute_is_stored_and_concerns_one_session() {
    let sandbox = sandbox();
    let [agent, _other] = [(); 2].map(|()| sandbox.agent());
    let muted = || Vec::from_iter(sandbox.sessions().iter().map(|it| it["muted"] == true));
    for _ in 0..2 {
        assert_eq!(sandbox.run(&["mute", &agent.id[..8]]).code, Some(0));
        assert_eq!(muted(), [false, true]);
    }
    assert_eq!(sandbox.engine_pid(), None);
    let _watch = sandbox.watch();
    assert_eq!(muted(), [false, true]);
    sandbox.run(&["unmute", &agent.id]);
    assert_eq!(muted(), [false, false]);
}

#[test]
fn bellboard_ignore_mutes_for_good() {
    for (value, muted_by) in [
        ("1", json!("environment")),
        ("false", json!("environment")),
        ("0", json!(null)),
        ("", json!(null)),
    ] {
        let mut sandbox = sandbox();
        sandbox.variables.push(("BELLBOARD_IGNORE", value.into()));
        let agent = sandbox.agent();
        let unmute = sandbox.run(&["unmute", &agent.id]);
        assert_eq!(unmute.stderr.contains("BELLBOARD_IGNORE"), !muted_by.is_null(), "{value}");
        assert_eq!(sandbox.sessions()[0]["muted_by"], muted_by, "{value}");
    }
}

#[test]
fn a_newer_versions_file_is_left_alone_and_the_mute_refused() {
    let sandbox = sandbox();
    let agent = sandbox.agent();
    let log = sandbox.json(&["engine", "status"])["log"].as_str().unwrap().to_owned();
    let newer = r#"{"version": 2, "muted": {}}"#;
    let path = sandbox.write(&log.replace("engine.log", "mutes.json"), newer);
    assert!(sandbox.run(&["mute", &agent.id]).stderr.contains("written by a newer Bellboard"));
    assert_eq!(std::fs::read_to_string(path).unwrap(), newer);
}
