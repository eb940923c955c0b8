//! Following other machines, through a stand-in for `ssh`. The end-to-end tests use the real one.

use bellboard_sandbox::{Sandbox, Window, signal, until_true};
use serde_json::json;

use crate::rig::protocol::{configure, next_command};
use crate::rig::ssh::{Machines, host_states, list_hosts, machine, route};
use crate::rig::{assert_says, session_row};
use crate::{assert_has, bash};

fn set_focus(window: &mut Window, is_focused: bool) {
    window.is_focused = is_focused;
    window.report(&[]);
}

fn window(sandbox: &Sandbox, is_focused: bool) -> Window {
    let mut window = sandbox.window();
    set_focus(&mut window, is_focused);
    window
}

#[test]
fn a_hosts_sessions_are_followed_while_something_watches() {
    let machines = Machines::new();
    let _host_window = machines.host.window_on("app");
    let mut agent = machines.host.agent();
    assert_eq!(host_states(&machines.laptop.json(&["status"])), ["not_followed"]);
    assert_eq!(machines.connections(), 0);

    let mut watch = machines.follow();
    watch.states(&["idle"]);
    agent.ask("Bash", bash("make")).unwrap();
    assert_has(
        &watch.states(&["needs_you"])["sessions"][0],
        json!({"id": agent.id, "host": "box", "waits_for": "make", "project_path": null}),
    );
    agent.leave();
    watch.states(&[]);
    assert_eq!(watch.alerts, ["needs_you"]);
    assert_eq!(machines.connections(), 1);
}

#[test]
fn a_look_a_mute_and_a_name_are_carried_out_on_the_host() {
    let machines = Machines::new();
    let Machines { laptop, host } = &machines;
    let mut watch = machines.follow();
    let mut agent = host.agent();
    agent.prompt("Go").unwrap();
    agent.finish("Done.").unwrap();
    watch.states(&["unseen"]);

    for command in [&["seen", &agent.id][..], &["mute", &agent.id], &["name", &agent.id, "Far"]] {
        let output = laptop.run(command);
        assert_eq!(output.code, Some(0), "{output:?}");
    }
    let expected = json!({"state": "idle", "muted": true, "name": "Far"});
    assert_has(&session_row(host, &agent.id), expected.clone());
    assert_has(&watch.until(|it| it["sessions"][0]["name"] == "Far")["sessions"][0], expected);
    assert_eq!(laptop.json(&["explain", &agent.id])["session"]["id"], agent.id.as_str());
}

#[test]
fn an_actions_result_comes_back_and_names_no_program_but_ssh() {
    let machines = Machines::new();
    let mut agent = machines.host.agent();
    agent.entry["kind"] = "bg".into();
    agent.save().unwrap();
    let mut watch = machines.follow();
    watch.states(&["idle"]);
    let mut window = machines.laptop.window();
    let key = json!({"id": agent.id, "pid": agent.pid, "host": "box"});
    let mut act = |action: &str| window.call("act", json!({"session": key, "action": action}));
    assert_says(act("copyLastReply").unwrap_err(), "On box: ");

    agent.prompt("Go").unwrap();
    agent.finish("Done.").unwrap();
    watch.states(&["unseen"]);
    assert_eq!(act("copyLastReply").unwrap()["text"], "Done.");
    let launch = &act("open").unwrap()["launch"];
    assert_eq!(launch["program"], "ssh");
    assert_says(&launch["arguments"], r#""--","box","#);
    assert_says(&launch["arguments"], &format!("claude attach {}", &agent.id[..8]));
}

#[test]
fn each_alert_is_shown_only_on_the_machine_where_the_user_is() {
    for starts_at_laptop in [true, false] {
        let machines = Machines::new();
        let mut first = machines.host.agent();
        let mut second = machines.host.agent();
        let mut here = window(&machines.laptop, starts_at_laptop);
        let mut there = window(&machines.host, !starts_at_laptop);
        if !starts_at_laptop {
            std::mem::swap(&mut here, &mut there);
        }
        let mut watch = machines.follow();
        watch.states(&["idle", "idle"]);
        first.ask("Bash", bash("make")).unwrap();
        assert_has(
            &next_command(&mut here, "toast")["toast"],
            json!({"session": {"id": first.id}}),
        );

        set_focus(&mut here, false);
        set_focus(&mut there, true);
        // A look travels behind the news of where the user is.
        assert_eq!(machines.laptop.run(&["seen", &second.id]).code, Some(0));
        second.ask("Bash", bash("make")).unwrap();
        assert_has(
            &next_command(&mut there, "toast")["toast"],
            json!({"session": {"id": second.id}, "sessions": 1}),
        );
    }
}

#[test]
fn a_wait_that_its_host_has_told_of_is_not_told_again_when_the_user_moves() {
    let machines = Machines::new();
    let mut first = machines.host.agent();
    let mut second = machines.host.agent();
    let mut laptop_window = window(&machines.laptop, false);
    let mut host_window = window(&machines.host, true);
    let mut watch = machines.follow();
    watch.states(&["idle", "idle"]);
    first.ask("Bash", bash("make")).unwrap();
    next_command(&mut host_window, "toast");
    watch.states(&["needs_you", "idle"]);

    set_focus(&mut host_window, false);
    set_focus(&mut laptop_window, true);
    assert_eq!(machines.laptop.run(&["seen", &second.id]).code, Some(0));
    second.ask("Bash", bash("make")).unwrap();
    assert_has(
        &next_command(&mut laptop_window, "toast")["toast"],
        json!({"session": {"id": second.id}, "sessions": 1}),
    );
}

#[test]
fn the_host_shows_an_alert_that_its_follower_may_have_missed() {
    let machines = Machines::new();
    let mut agent = machines.host.agent();
    let _laptop_window = window(&machines.laptop, true);
    let mut host_window = window(&machines.host, false);
    let _watch = machines.follow();
    machines.refuse_connections();
    let mut host_watch = machines.host.watch();

    signal(machines.ssh_pid(), "STOP");
    agent.ask("Bash", bash("make")).unwrap();
    host_watch.states(&["needs_you"]);
    signal(machines.ssh_pid(), "KILL");
    let toast = next_command(&mut host_window, "toast");
    assert_has(&toast["toast"], json!({"session": agent.key(), "is_reminder": false}));
}

#[test]
fn a_host_that_drops_is_out_of_reach_with_its_waits_counted_until_it_is_back() {
    let machines = Machines::new();
    let mut agent = machines.host.agent();
    let mut watch = machines.follow();
    agent.ask("Bash", bash("make")).unwrap();
    watch.states(&["needs_you"]);

    machines.refuse_connections();
    signal(machines.ssh_pid(), "KILL");
    let snapshot = watch.until(|it| it["hosts"][0]["cause"] == "Connection refused");
    assert_has(&snapshot["hosts"][0], json!({"state": "out_of_reach", "waiting": 1}));
    assert_eq!(snapshot["sessions"], json!([]));
    assert_says(machines.laptop.run(&["doctor", "--verbose"]).stdout, "ssh -o BatchMode=yes box");

    route(&machines.laptop, "box", &machines.host);
    let snapshot = watch.states(&["needs_you"]);
    assert_has(&snapshot["hosts"][0], json!({"state": "connected", "cause": null}));
    assert_eq!(watch.alerts, ["needs_you"]);
}

#[test]
fn a_host_with_no_bellboard_or_an_old_one_says_so() {
    let machines = Machines::new();
    let greeting = r#"{"id":1,"result":{"version":"0.1.0","capabilities":["hosts-1"]}}"#;
    let message = format!("Welcome!\nContent-Length: {}\r\n\r\n{greeting}", greeting.len());
    machines.laptop.write("greeting", message);
    machines.laptop.write("routes/old", "read -r header; cat greeting; cat > /dev/null");
    machines.laptop.write("routes/bare", "exit 127");
    list_hosts(&machines.laptop, &["old", "bare"]);
    let mut watch = machines.laptop.watch();
    watch.until(|it| it["hosts"][1]["cause"] == "Bellboard is not installed there");
    let snapshot = watch.until(|it| it["hosts"][0]["cause"].to_string().contains("0.1.0"));
    assert_says(&snapshot["hosts"][0]["cause"], "Update");
    assert_eq!(host_states(snapshot), ["out_of_reach", "out_of_reach"]);
}

#[test]
fn a_host_that_is_listed_twice_or_is_this_machine_counts_once() {
    let machines = Machines::new();
    let Machines { laptop, host } = &machines;
    let _agents = [laptop.agent(), host.agent()];
    route(laptop, "alias", host);
    route(laptop, "itself", laptop);
    let mut watch = machines.follow();
    list_hosts(laptop, &["box", "alias", "itself"]);
    let snapshot = watch.until(|it| host_states(it) == ["connected", "duplicate", "duplicate"]);
    assert_eq!(snapshot["sessions"].as_array().unwrap().len(), 2);

    list_hosts(laptop, &["alias"]);
    let snapshot = watch.until(|it| host_states(it) == ["connected"]);
    let sessions = snapshot["sessions"].as_array().unwrap();
    assert_eq!(sessions.len(), 2);
    assert!(sessions.iter().any(|row| row["host"] == "alias"), "{snapshot}");
}

#[test]
fn a_host_passes_on_only_its_own_sessions() {
    let third = machine();
    let machines = Machines::new();
    let _far = third.agent();
    let mut near = machines.host.agent();
    route(&machines.host, "third", &third);
    configure(&mut machines.host.window(), "hosts", json!(["third"]));
    let mut host_watch = machines.host.watch();
    host_watch.states(&["idle", "idle"]);

    let mut watch = machines.follow();
    near.prompt("Go").unwrap();
    let snapshot = watch.until(|it| it["sessions"][0]["state"] == "working");
    assert_eq!(snapshot["sessions"].as_array().unwrap().len(), 1);
}

#[test]
fn a_field_that_only_the_host_knows_is_ignored() {
    let machines = Machines::new();
    machines.rewrite(r#""agent":"claude""#, r#""agent":"claude","unheard_of":1"#);
    let _agent = machines.host.agent();
    machines.follow().states(&["idle"]);
    until_true("a rewritten message", || machines.has_rewritten());
    assert_eq!(machines.connections(), 1);
}

#[test]
fn a_host_that_refuses_the_login_is_left_alone_until_the_user_asks() {
    let machines = Machines::new();
    let laptop = &machines.laptop;
    let route = std::fs::read_to_string(laptop.home().join("routes/box")).unwrap();
    laptop.write("routes/box", "echo 'me@box: Permission denied (publickey).' >&2; exit 255");
    let host = || laptop.json(&["status"])["hosts"][0].clone();
    for _ in 0..2 {
        laptop.run(&["engine", "start"]);
        until_true("the refusal", || host()["refused"] == true);
        std::thread::sleep(std::time::Duration::from_millis(1500));
        laptop.run(&["engine", "stop"]);
    }
    assert_eq!(std::fs::read_to_string(laptop.home().join("connections")).unwrap(), "box\n");
    laptop.write("routes/box", route);
    laptop.run(&["engine", "start"]);
    assert_eq!(laptop.run(&["reconnect"]).stdout, "To be tried again: box.\n");
    until_true("the connection", || host()["state"] == "connected");
}
