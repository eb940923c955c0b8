//! The engine's life, its stream and its store.

use std::fs;
use std::io::BufReader;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use bellboard_os::Paths;
use bellboard_os::process::{Processes, System};
use bellboard_os::socket::{self, Lease};
use bellboard_sandbox::{Sandbox, until_true};
use lsp_server::{Message, Response};
use serde_json::json;

use crate::{assert_has, bash, sandbox};

pub fn paths(sandbox: &Sandbox) -> Paths {
    Paths::under(&sandbox.home().join("bellboard"), sandbox.home().into())
}

fn wait_for_end(pid: u32) {
    until_true("the engine to end", || System.find(pid).is_none());
}

fn follows_a_session(options: &[&str]) {
    let sandbox = sandbox();
    fs::create_dir(sandbox.home().join(".claude")).unwrap();
    let _engine = sandbox.engine(options);
    let mut watch = sandbox.watch();
    let mut agent = sandbox.agent();
    watch.states(&["idle"]);
    agent.prompt("Go").unwrap();
    watch.states(&["working"]);
    agent.ask("Edit", json!({"file_path": "/a.rs"})).unwrap();
    watch.until(|it| it["sessions"][0]["waits_for"] == "/a.rs");
    agent.status("busy", None).unwrap();
    agent.result(2, 1).unwrap();
    watch.until(|it| it["sessions"][0]["lines_added"] == 2);
    agent.status("idle", None).unwrap();
    watch.states(&["idle"]);
    agent.reply("Done.").unwrap();
    watch.states(&["unseen"]);
    agent.prompt("Again").unwrap();
    watch.states(&["working"]);
    agent.fail("API Error: 500").unwrap();
    watch.states(&["unseen"]);
    drop(agent);
    watch.states(&[]);
    assert_eq!(watch.alerts, ["needs_you", "finished", "failed"]);
}

#[test]
fn events_alone_follow_a_session() {
    follows_a_session(&["--sweep-ms", "3600000"]);
}

#[test]
fn the_sweep_alone_follows_a_session() {
    follows_a_session(&["--no-file-events", "--sweep-ms", "50"]);
}

#[test]
fn the_users_menu_is_no_finish_while_background_work_runs() {
    let sandbox = sandbox();
    let mut watch = sandbox.watch();
    let [mut command, mut subagent] = [sandbox.agent(), sandbox.agent()];
    for (agent, status, pending) in [(&mut command, "shell", 0), (&mut subagent, "busy", 1)] {
        agent.prompt("Go").unwrap();
        agent.reply("It runs.").unwrap();
        agent.append(json!({"type": "system", "subtype": "turn_duration", "pendingBackgroundAgentCount": pending})).unwrap();
        agent.status(status, None).unwrap();
        sandbox.sessions();
        agent.status("waiting", Some("dialog open")).unwrap();
    }
    // A finish after those shows that they have had the time to settle.
    let mut last = sandbox.agent();
    last.prompt("Go").unwrap();
    last.finish("Done.").unwrap();
    watch.states(&["unseen", "working", "working"]);
    assert_eq!(watch.alerts, ["finished"]);
}

#[test]
fn a_wait_keeps_its_subject_while_a_subagent_goes_on() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    agent.ask("Bash", bash("rm -r build")).unwrap();
    agent.transcript_path =
        agent.transcript_path.with_extension("").join("subagents/agent-1.jsonl");
    agent.time = Some(jiff::Timestamp::now() + jiff::SignedDuration::from_secs(1));
    agent.call("Read", json!({"file_path": "README.md"})).unwrap();
    assert_eq!(sandbox.sessions()[0]["waits_for"], "rm -r build");
}

#[test]
fn many_clients_at_once_start_one_engine() {
    let sandbox = sandbox();
    let pids: Vec<_> = std::thread::scope(|scope| {
        let start =
            || sandbox.window().call("diagnose", json!(null)).unwrap()["engine"]["pid"].clone();
        Vec::from_iter((0..8).map(|_| scope.spawn(start)))
            .into_iter()
            .map(|it| it.join().unwrap())
            .collect()
    });
    assert_eq!(pids, vec![json!(sandbox.engine_pid().unwrap()); 8]);
}

#[test]
fn it_ends_after_its_last_client_unless_it_was_started_to_stay() {
    let sandbox = sandbox();
    let engine = sandbox.engine(&["--linger-ms", "3000"]);
    wait_for_end(engine.0.id());
    assert_eq!(sandbox.run(&["engine"]).code, Some(1));

    assert!(
        sandbox
            .run(&["engine", "start"])
            .stdout
            .contains("It runs until it is stopped, and alerts")
    );
    let pid = sandbox.engine_pid().unwrap();
    assert_eq!(sandbox.run(&["engine", "stop"]).code, Some(0));
    wait_for_end(pid);
}

#[test]
fn it_keeps_nothing_of_its_first_client() {
    let mut sandbox = sandbox();
    sandbox.variables.extend([("SECRET", "1".into()), ("CLAUDE_CONFIG_DIR", "work".into())]);
    let _work = sandbox.agent_in("work");
    let window = sandbox.window();
    let pid = sandbox.engine_pid().unwrap();
    let launch = System.launch(pid, &["SECRET", "CLAUDE_CONFIG_DIR", "PATH"]);
    assert_eq!(launch.variables, []);
    assert_ne!(launch.cwd.unwrap(), sandbox.home());
    assert_eq!(System.find(pid).unwrap().terminal, None);
    drop(window);

    sandbox.variables.pop();
    let _own = sandbox.agent();
    assert_eq!(sandbox.sessions().len(), 2, "the clients' folders are united");
}

#[cfg(unix)]
#[test]
fn looks_survive_a_kill_and_a_restart_raises_no_alert() {
    let sandbox = sandbox();
    let mut watch = sandbox.watch();
    let [mut seen, mut unseen, mut waiting] = [(); 3].map(|()| sandbox.agent());
    for agent in [&mut seen, &mut unseen] {
        agent.prompt("Go").unwrap();
        agent.finish("Done.").unwrap();
    }
    waiting.ask("Bash", bash("make")).unwrap();
    watch.states(&["needs_you", "unseen", "unseen"]);
    sandbox.run(&["seen", &seen.id]);
    assert!(sandbox.run(&["seen", &waiting.id]).stdout.contains("still needs you"));
    bellboard_sandbox::signal(sandbox.engine_pid().unwrap(), "KILL");

    let _late = sandbox.agent();
    let snapshot = watch.states(&["needs_you", "unseen", "idle", "idle"]);
    assert_eq!(snapshot["sessions"][1]["id"], unseen.id);
    assert_eq!(watch.alerts.len(), 3);
}

#[test]
fn a_newer_client_replaces_an_older_engine() {
    let sandbox = sandbox();
    let mut lease = Lease::take(&paths(&sandbox)).unwrap().unwrap();
    let listener = lease.listen().unwrap();
    let older_engine = std::thread::spawn(move || {
        let stream = socket::accept(&listener).unwrap();
        let mut reader = BufReader::new(&stream);
        let mut request = || match Message::read(&mut reader).unwrap() {
            Some(Message::Request(request)) => request,
            other => panic!("{other:?}"),
        };
        let greeting = json!({"version": "0.0.1", "capabilities": []});
        Message::from(Response::new_ok(request().id, greeting)).write(&mut &stream).unwrap();
        let second = request().method;
        drop((listener, lease));
        second
    });
    let _watch = sandbox.watch();
    assert_eq!(older_engine.join().unwrap(), "handover");
    assert_eq!(sandbox.json(&["engine", "status"])["version"], env!("CARGO_PKG_VERSION"));
}

#[test]
fn only_a_newer_version_gets_a_handover_and_it_loses_no_alert() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    let mut window = sandbox.window();
    let pid = sandbox.engine_pid().unwrap();
    let greeting = |version| json!({"version": version, "capabilities": []});
    assert!(window.call("handover", greeting(env!("CARGO_PKG_VERSION"))).is_err());
    window.send("handover", greeting("999.0.0"));
    wait_for_end(pid);

    agent.ask("Bash", bash("make")).unwrap();
    let mut window = sandbox.window();
    window.send("subscribe/sessions", json!({"resumed": true, "with_long_texts": false}));
    assert_eq!(
        window.notification("sessions")["alerts"],
        json!([{"session": agent.id, "kind": "needs_you", "worked_seconds": null}])
    );
}

#[test]
fn the_stable_copy_is_replaced_only_by_a_newer_version() {
    let sandbox = sandbox();
    let stable = paths(&sandbox).stable_binary();
    sandbox.run(&["engine", "start"]);
    for (kept, is_replaced) in [("0.0.1", true), ("999.0.0", false)] {
        sandbox.write(
            "bellboard/bin/version.json",
            json!({"version": 1, "binary_version": kept}).to_string(),
        );
        fs::write(&stable, "other").unwrap();
        assert_eq!(sandbox.run(&["connect", "--keep-copy"]).code, Some(0));
        assert_eq!(fs::metadata(&stable).unwrap().len() > 5, is_replaced);
    }
}

#[test]
fn settings_apply_at_once_from_the_file_and_from_the_editor() {
    let sandbox = sandbox();
    let mut watch = sandbox.watch();
    let mut agent = sandbox.agent_in("team");
    agent.prompt("Serve").unwrap();
    agent.reply("It runs.").unwrap();
    agent.status("shell", None).unwrap();
    sandbox.write("bellboard/config.toml", "claude_config_dirs = ['~/team']\n");
    assert_has(&watch.states(&["working"])["sessions"][0], json!({"reason": "background"}));

    let mut window = sandbox.window();
    let refusal =
        window.call("configure", json!({"name": "background_minutes", "value": -1})).unwrap_err();
    assert!(refusal.contains("background_minutes must be"));
    window.call("configure", json!({"name": "background_minutes", "value": 0.001})).unwrap();
    watch.states(&["unseen"]);
    assert!(
        sandbox
            .run(&["doctor", "--verbose"])
            .stdout
            .contains("background_minutes = 0.001 (set in the editor)")
    );
}

#[cfg(unix)]
#[test]
fn the_socket_is_private_and_short_however_deep_the_home_is() {
    use std::os::unix::fs::PermissionsExt;
    for depth in [1, 200] {
        let mut sandbox = sandbox();
        sandbox.variables.push(("BELLBOARD_HOME", sandbox.home().join("d".repeat(depth))));
        assert_eq!(sandbox.run(&["engine", "start"]).code, Some(0));
        let socket = std::path::PathBuf::from(
            sandbox.json(&["engine", "status"])["socket"].as_str().unwrap(),
        );
        assert!(socket.as_os_str().len() <= 100);
        assert_eq!(
            fs::metadata(socket.parent().unwrap()).unwrap().permissions().mode() & 0o777,
            0o700
        );
        sandbox.run(&["engine", "stop"]);
        assert!(!socket.exists());
    }
}

#[cfg(unix)]
#[test]
fn an_engine_whose_folder_is_deleted_makes_way_for_another() {
    let sandbox = sandbox();
    let mut watch = sandbox.watch();
    let pid = sandbox.engine_pid().unwrap();
    fs::remove_dir_all(sandbox.home().join("bellboard")).unwrap();
    wait_for_end(pid);
    let _agent = sandbox.agent();
    watch.states(&["idle"]);
}

#[test]
fn a_failure_to_start_names_its_cause() {
    let sandbox = sandbox();
    sandbox.write("bellboard", "a file in the folder's place");
    let output = sandbox.run(&["watch", "--json"]);
    assert_eq!(output.code, Some(1));
    assert!(
        output.stderr.contains("Cannot write") && output.stderr.contains("bellboard"),
        "{output:?}"
    );
    assert_eq!(sandbox.run(&["status"]).code, Some(0));
}

#[test]
fn nothing_from_a_conversation_is_stored_or_logged() {
    let mut sandbox = sandbox();
    sandbox.variables.push(("BELLBOARD_LOG", "trace".into()));
    let mut watch = sandbox.watch();
    let mut agent = sandbox.agent();
    agent.prompt("SECRET prompt").unwrap();
    agent.ask("Bash", bash("SECRET command")).unwrap();
    watch.states(&["needs_you"]);
    agent.append_bytes(b"{\"type\": \"user\", SECRET\n").unwrap();
    agent.finish("SECRET reply").unwrap();
    watch.states(&["unseen"]);
    sandbox.run(&["seen", &agent.id]);
    assert!(!sandbox.run(&["doctor", "--verbose"]).stdout.contains("SECRET"));
    let paths = paths(&sandbox);
    let files =
        [paths.data, paths.run].into_iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    let stored: String =
        files.filter_map(|file| fs::read_to_string(file.unwrap().path()).ok()).collect();
    assert!(
        stored.contains(&agent.id) && stored.contains("started") && !stored.contains("SECRET"),
        "{stored}"
    );
}

#[test]
fn a_finish_counts_though_the_clock_was_set_back_before_the_sessions_start() {
    let sandbox = sandbox();
    let mut watch = sandbox.watch();
    let mut agent = sandbox.agent();
    agent.entry["sessionSince"] = (jiff::Timestamp::now().as_millisecond() + 3_600_000).into();
    agent.prompt("Go").unwrap();
    watch.states(&["working"]);
    agent.finish("Done.").unwrap();
    watch.states(&["unseen"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_data_folder_that_is_deleted_is_written_again() {
    let mut sandbox = sandbox();
    sandbox.variables.retain(|(name, _)| *name != "BELLBOARD_HOME");
    let _window = sandbox.window_on("app");
    let data = sandbox.home().join(".local/share/bellboard");
    let read =
        || fs::read(data.join("looks.json")).ok().zip(fs::read(data.join("projects.json")).ok());
    let before = bellboard_sandbox::until("the files", read);
    fs::rename(&data, sandbox.home().join("trash")).unwrap();
    assert_eq!(bellboard_sandbox::until("them again", read), before);
}

#[test]
fn a_flood_of_file_events_does_not_stop_it_while_it_adds_watches() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    let mut watch = sandbox.watch();
    let is_over = std::sync::atomic::AtomicBool::new(false);
    let noise = ["a", "b"].map(|name| sandbox.write(&format!(".claude/sessions/{name}"), ""));
    std::thread::scope(|scope| {
        scope.spawn(|| {
            let deadline = Instant::now() + Duration::from_secs(40);
            while !is_over.load(Ordering::Relaxed) && Instant::now() < deadline {
                for path in &noise {
                    _ = fs::write(path, "x");
                }
            }
        });
        // A working session's subagents are watched, and an idle one's are not.
        fs::create_dir_all(agent.transcript_path.with_extension("").join("subagents")).unwrap();
        for _ in 0..20 {
            for (status, state) in [("busy", "working"), ("idle", "idle")] {
                agent.status(status, None).unwrap();
                watch.states(&[state]);
            }
        }
        is_over.store(true, Ordering::Relaxed);
    });
}
