//! Which ended sessions are offered, and `resume`.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use bellboard_sandbox::{Agent, Sandbox, Terminal, Window, feed, signal, until_true};
use serde_json::{Value, json};

use crate::{assert_has, bash};

/// With a `claude` that prints how it was run.
fn sandbox() -> Sandbox {
    let mut sandbox = crate::sandbox();
    let script = "#!/bin/sh\necho \"$* in $PWD with ${CLAUDE_CONFIG_DIR-nothing}\"\nexit 7\n";
    let program = sandbox.write("bin/claude", script);
    fs::set_permissions(&program, fs::Permissions::from_mode(0o755)).unwrap();
    sandbox
        .variables
        .push(("PATH", format!("{}/bin:/usr/bin:/bin", sandbox.home().display()).into()));
    fs::create_dir(sandbox.home().join("app")).unwrap();
    sandbox
}

fn window(sandbox: &Sandbox, folder: &str) -> Window {
    let mut window = sandbox.window();
    window.folder = Some(folder.into());
    window.report(&[]);
    window
}

/// An agent for each name, which has replied once, each in a terminal of the window.
fn start_sessions<const N: usize>(
    sandbox: &Sandbox,
    window: &mut Window,
    names: [&str; N],
) -> [(Terminal, Agent); N] {
    let sessions = names.map(|name| {
        let mut terminal = sandbox.terminal();
        let mut agent = sandbox.agent_at(&mut terminal, ".claude-work");
        agent.prompt(name).unwrap();
        agent.finish("SECRET reply").unwrap();
        (terminal, agent)
    });
    window.report(&Vec::from_iter(sessions.iter().map(|(terminal, _)| (terminal, "bellboard"))));
    let is_in_window = |it: &&Value| it["window_pid"] == window.host && it["state"] != "working";
    until_true("the sessions", || sandbox.sessions().iter().filter(is_in_window).count() == N);
    sessions
}

fn run_folder(sandbox: &Sandbox) -> PathBuf {
    let log = PathBuf::from(sandbox.json(&["engine", "status"])["log"].as_str().unwrap());
    log.parent().unwrap().into()
}

/// What is stored of the sessions that run and of those that have ended.
fn stored_text(sandbox: &Sandbox) -> String {
    let folder = run_folder(sandbox);
    let read = |name| fs::read_to_string(folder.join(name)).unwrap_or_default();
    read("roster.json") + &read("ended.json")
}

/// Waits until what is stored has this text so many times.
fn stored(sandbox: &Sandbox, text: &str, times: usize) {
    until_true(text, || stored_text(sandbox).matches(text).count() == times);
}

fn end_reasons(window: &mut Window) -> Vec<String> {
    let ended = window.call("ended", Value::Null).unwrap();
    let describe = |it: &Value| {
        format!("{} {} {}", it["name"], it["end_reason"], it["was_mid_turn"]).replace('"', "")
    };
    let mut end_reasons = Vec::from_iter(ended.as_array().unwrap().iter().map(describe));
    end_reasons.sort();
    end_reasons
}

#[test]
fn a_closed_editor_cuts_off_what_the_user_has_not_ended_and_it_is_offered_once() {
    let sandbox = sandbox();
    let mut first = window(&sandbox, "/srv/shop");
    // Its extension host outlives it.
    first.host = std::process::id();
    let [exited, closed, mut busy, resting] =
        start_sessions(&sandbox, &mut first, ["Exited", "Closed", "Busy", "Resting"]);
    busy.1.ask("Bash", bash("SECRET command")).unwrap();
    exited.1.leave();
    closed.1.leave();
    drop(closed);
    stored(&sandbox, "ended_by_user", 2);

    let ids = [&busy, &resting].map(|(_, agent)| json!(agent.id));
    drop(first);
    for (terminal, agent) in [busy, resting] {
        agent.leave();
        drop(terminal);
    }
    let mut unrelated = window(&sandbox, "/srv/docs");
    let mut second = window(&sandbox, "/srv/shop");
    let offer = second.next_command();
    assert_eq!(offer["kind"], "offerResume");
    let offered = offer["ids"].as_array().unwrap();
    assert!(offered.len() == 2 && ids.iter().all(|id| offered.contains(id)), "{offer}");
    assert_eq!(
        end_reasons(&mut unrelated),
        [
            "Busy cut_off true",
            "Closed ended_by_user false",
            "Exited ended_by_user false",
            "Resting cut_off false"
        ]
    );
    // A reload takes the offer away unanswered.
    drop(second);
    let mut reloaded = window(&sandbox, "/srv/shop");
    assert_eq!(reloaded.next_command(), offer);
    reloaded.call("resumeOfferClosed", json!({"ids": offered})).unwrap();
    stored(&sandbox, r#""offered": true"#, 2);
    let text = stored_text(&sandbox);
    assert!(!text.contains("SECRET") && !text.contains("Resting"), "{text}");

    // The next offer, even of another engine, has only what has been cut off since.
    sandbox.run(&["engine", "stop"]);
    let mut third = window(&sandbox, "/srv/shop");
    let [(_terminal, crashed)] = start_sessions(&sandbox, &mut third, ["Crashed"]);
    signal(crashed.pid, "KILL");
    assert_eq!(third.next_command()["ids"], json!([crashed.id]));
}

#[test]
fn an_ended_session_keeps_the_whole_of_a_name_that_was_cut_on_its_tab() {
    let sandbox = sandbox();
    let mut window = window(&sandbox, "/srv/shop");
    let [(terminal, agent)] = start_sessions(&sandbox, &mut window, ["Go"]);
    let request = json!({"session": agent.key(), "action": "rename", "name": "Payment docs"});
    window.call("act", request).unwrap();
    let rename = window.command("rename");
    assert_eq!(rename["name"], "Payme…");
    window.report(&[(&terminal, "Payme…")]);
    stored(&sandbox, "Payme…", 1);
    agent.leave();
    stored(&sandbox, "ended_by_user", 1);
    assert_eq!(end_reasons(&mut window), ["Payment docs ended_by_user false"]);
}

#[test]
fn a_reboot_cuts_off_everything_and_resume_runs_the_agent_as_before() {
    let sandbox = sandbox();
    let mut first = window(&sandbox, "/srv/shop");
    let [(terminal, mut work)] = start_sessions(&sandbox, &mut first, ["Of work"]);
    let mut own = sandbox.agent();
    let _unprompted = sandbox.agent();
    own.prompt("Of my own").unwrap();
    work.prompt("Go on").unwrap();
    assert!(sandbox.run(&["resume", "of work"]).stderr.contains("is still running"));
    stored(&sandbox, r#""mid_turn": true"#, 2);
    signal(sandbox.engine_pid().unwrap(), "KILL");
    work.leave();
    own.leave();
    drop((first, terminal, _unprompted));

    let list = sandbox.run(&["resume"]).stdout;
    assert_eq!(list.matches("Cut off, mid-turn").count(), 2, "{list}");
    let home = sandbox.home().display();
    let resumed = sandbox.run(&["resume", "of work"]);
    assert_eq!(
        resumed.stdout,
        format!("--resume {} in {home}/app with {home}/.claude-work\n", work.id)
    );
    assert!(resumed.stderr.contains("in the middle of a turn"));
    assert_eq!(resumed.code, Some(7));
    let mut elsewhere = sandbox.command(&["resume", &own.id[..8]]);
    let output = elsewhere.env("CLAUDE_CONFIG_DIR", "/another/account").output().unwrap();
    assert_eq!(
        output.stdout,
        format!("--resume {} in {home}/app with nothing\n", own.id).as_bytes()
    );

    assert!(sandbox.run(&["resume", "nobody"]).stderr.starts_with("No ended session has"));
    fs::remove_dir(sandbox.home().join("app")).unwrap();
    assert!(sandbox.run(&["resume", "of work"]).stderr.contains("no longer exists"));
    fs::remove_file(sandbox.home().join("bin/claude")).unwrap();
    let mut without_agent = sandbox.command(&["resume", "of work"]);
    let output = without_agent.env("PATH", sandbox.home()).output().unwrap();
    assert_eq!(output.stderr, b"Cannot run claude: it is not on the PATH.\n");
}

#[test]
fn what_ends_unwatched_is_not_called_cut_off_and_what_runs_again_is_not_listed() {
    let sandbox = sandbox();
    let mut first = window(&sandbox, "/srv/shop");
    let [mut left, killed, _living] =
        start_sessions(&sandbox, &mut first, ["Left", "Killed", "Living"]);
    left.1.prompt("Once more").unwrap();
    stored(&sandbox, r#""mid_turn": true"#, 1);
    sandbox.run(&["engine", "stop"]);
    left.1.finish("Done, with nobody watching.").unwrap();
    let killed_id = killed.1.id.clone();
    left.1.leave();
    signal(killed.1.pid, "KILL");
    drop((first, left, killed));
    let mut second = window(&sandbox, "/srv/shop");
    assert_eq!(second.next_command()["ids"], json!([killed_id]));
    assert_eq!(end_reasons(&mut second), ["Killed cut_off false", "Left unknown false"]);

    // No client knows of this config folder.
    let mut again = sandbox.agent_in(".claude-work");
    again.entry["sessionId"] = killed_id.into();
    again.save().unwrap();
    assert_eq!(end_reasons(&mut second), ["Left unknown false"]);
}

#[test]
fn a_restarted_container_inherits_the_sessions_of_the_one_before() {
    let sandbox = sandbox();
    let mut first = window(&sandbox, "/srv/shop");
    let [(_terminal, agent)] = start_sessions(&sandbox, &mut first, ["Before"]);
    stored(&sandbox, "/srv/shop", 1);
    let run = run_folder(&sandbox);
    signal(sandbox.engine_pid().unwrap(), "KILL");
    until_true("the end", || sandbox.engine_pid().is_none());
    agent.leave();
    fs::rename(&run, run.with_file_name("another-domain")).unwrap();

    let mut second = window(&sandbox, "/srv/shop");
    assert_has(&second.next_command(), json!({"kind": "offerResume", "ids": [agent.id]}));
}

/// A session that was started in this way and has been killed. Returns its id.
fn killed(sandbox: &Sandbox, arguments: &[&str], variables: &[(&str, &str)]) -> String {
    let mut agent = sandbox.agent_with(arguments, variables);
    agent.prompt("Go").unwrap();
    sandbox.run(&["engine", "start"]);
    stored(sandbox, &agent.id, 1);
    signal(agent.pid, "KILL");
    until_true("its end", || sandbox.run(&["resume"]).stdout.contains(&agent.id[..8]));
    assert!(!stored_text(sandbox).contains("SECRET"));
    agent.id.clone()
}

#[test]
fn the_flags_that_are_safe_to_store_are_kept() {
    let sandbox = sandbox();
    sandbox.write("team.json", "{}");
    let line = "SECRET --model opus --add-dir app gone /usr --settings=team.json \
        --append-system-prompt SECRET --dangerously-skip-permissions --resume older";
    let id = killed(&sandbox, &Vec::from_iter(line.split(' ')), &[]);
    let home = sandbox.home().display();
    let real_home = sandbox.real_home().display().to_string();
    assert_eq!(
        sandbox.run(&["resume", &id]).stdout,
        format!(
            "--resume {id} --model opus --add-dir {real_home}/app --add-dir /usr \
            --settings {real_home}/team.json in {home}/app with nothing\n"
        )
    );
}

#[test]
fn it_asks_before_a_conversation_goes_to_another_endpoint() {
    let sandbox = sandbox();
    let gateway = [
        ("ANTHROPIC_BASE_URL", "https://me:SECRET@gateway.example/SECRET?key=SECRET"),
        ("ANTHROPIC_AUTH_TOKEN", "SECRET"),
    ];
    let id = killed(&sandbox, &[], &gateway);
    let resume = |variables: &[(&str, &str)], answer| {
        let mut command = sandbox.command(&["resume", &id]);
        command.envs(variables.iter().copied());
        feed(command, answer)
    };
    for answer in ["", "\n", "n\n"] {
        let refused = resume(&[], answer);
        assert_eq!(refused.code, Some(1));
        assert!(
            refused.stdout.contains("ANTHROPIC_BASE_URL=https://gateway.example"),
            "{refused:?}"
        );
        assert!(!refused.stdout.contains("--resume"));
    }
    let other_path = [("ANTHROPIC_BASE_URL", "https://gateway.example/other"), gateway[1]];
    assert_eq!(resume(&other_path, "").code, Some(1));
    assert_eq!(resume(&[], "y\n").code, Some(7));
    assert_eq!(resume(&gateway, "").code, Some(7));
    assert_eq!(sandbox.run(&["resume", &id, "--yes"]).code, Some(7));

    let usual = killed(&sandbox, &[], &[]);
    let mut command = sandbox.command(&["resume", &usual]);
    command.env("CLAUDE_CODE_USE_BEDROCK", "1");
    assert!(feed(command, "").stdout.contains("CLAUDE_CODE_USE_BEDROCK=1"));

    let inline =
        killed(&sandbox, &["--settings", r#"{"env": {"ANTHROPIC_API_KEY": "SECRET"}}"#], &[]);
    let refused = sandbox.run(&["resume", &inline]);
    assert!(refused.code == Some(1) && refused.stdout.contains("--settings"), "{refused:?}");
}

#[test]
fn an_endpoint_that_a_file_of_settings_gave_is_compared_too() {
    let gateway = r#"{"env": {"ANTHROPIC_BASE_URL": "https://gateway.example/SECRET"}}"#;
    for file in [".claude/settings.json", "app/.claude/settings.local.json", "team.json"] {
        let sandbox = sandbox();
        sandbox.write("team.json", "{}");
        sandbox.write(file, gateway);
        let id = killed(&sandbox, &["--settings", "team.json"], &[]);
        assert_eq!(sandbox.run(&["resume", &id]).code, Some(7), "{file}");
        sandbox.write(file, "{}");
        let refused = sandbox.run(&["resume", &id]);
        assert!(refused.code == Some(1) && refused.stdout.contains("gateway"), "{refused:?}");
    }
}

#[test]
fn a_session_that_was_stored_with_no_start_options_is_resumed_as_before() {
    let sandbox = sandbox();
    let id = killed(&sandbox, &["--model", "opus"], &[]);
    stored(&sandbox, "cut_off", 1);
    let path = run_folder(&sandbox).join("ended.json");
    sandbox.run(&["engine", "stop"]);
    let mut stored: Value = fs::read_to_string(&path).unwrap().parse().unwrap();
    stored["sessions"][0].as_object_mut().unwrap().remove("start_options").unwrap();
    fs::write(&path, stored.to_string()).unwrap();
    assert!(sandbox.run(&["resume", &id]).stdout.starts_with(&format!("--resume {id} in ")));
}
