//! What the engine tells a window for its heat.

use serde_json::json;

use crate::marks::waiting;
use crate::sandbox;
use bellboard_sandbox::until_true;

#[test]
fn focus_follows_the_files_and_heat_lingers() {
    let sandbox = sandbox();
    let (_terminal, mut agent, mut window) = waiting(&sandbox);
    for (file, tokens) in [("old.rs", 60_000), ("new.rs", 40_000)] {
        agent.prompt("Read it").unwrap();
        agent.call("Bash", json!({"command": format!("cat {file}")})).unwrap();
        agent.result(0, 0).unwrap();
        agent.tokens += tokens;
        agent.finish("Done.").unwrap();
    }
    until_true("the focus", || sandbox.sessions()[0]["focus_percent"] == 40);
    let settings = json!({"heatShows": ["context", "focus"]});
    let request = json!({"window_pid": window.host, "settings": settings, "reduces_motion": false, "wants_readings": false});
    let mut item = || window.call("heat", request.clone()).unwrap()["item"].clone();
    assert_eq!(item()["frames"], json!(["$(flame)$(flame) Context ~50% · Focus 40%"]));
    agent.leave();
    until_true("its end", || item()["tooltip"].as_str().unwrap().contains("(ended)"));
    sandbox.write("bellboard/config.toml", "heat_linger_minutes = 0");
    until_true("the cold", || item().is_null());
}
