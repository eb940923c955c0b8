//! What a window can have done to a session, and what the engine refuses.

use bellboard_sandbox::{Agent, Sandbox, Terminal, Window, signal, until, until_true};
use serde_json::{Value, json};

use crate::marks::{NEEDS_YOU, waiting};
use crate::{assert_has, bash, sandbox};

fn idle(sandbox: &Sandbox) -> (Terminal, Agent, Window) {
    let (terminal, mut agent, window) = waiting(sandbox);
    agent.finish("Done.").unwrap();
    reaches(sandbox, "unseen");
    (terminal, agent, window)
}

fn reaches(sandbox: &Sandbox, state: &str) -> Value {
    until(state, || sandbox.sessions().pop().filter(|session| session["state"] == state))
}

/// Nothing has been sent before, if the window command that this causes is the next.
#[track_caller]
fn assert_no_command(window: &mut Window, agent: &Agent) {
    window.act(agent, "open").unwrap();
    assert_eq!(window.next_command()["kind"], "showTerminal");
}

#[test]
fn each_state_has_the_actions_that_fit_it() {
    let sandbox = sandbox();
    let (_terminal, mut agent, window) = waiting(&sandbox);
    let actions = |state| reaches(&sandbox, state)["actions"].clone();
    assert_eq!(
        actions("needs_you"),
        json!(["open", "mute", "rename", "startSuggesting", "interrupt", "close"])
    );
    agent.finish("Done.").unwrap();
    assert_eq!(
        actions("unseen"),
        json!([
            "open",
            "markSeen",
            "mute",
            "rename",
            "startSuggesting",
            "copyLastReply",
            "clearContext",
            "compact",
            "close"
        ])
    );
    agent.prompt("Again").unwrap();
    assert_eq!(
        actions("working"),
        json!([
            "open",
            "mute",
            "rename",
            "suggestName",
            "startSuggesting",
            "copyLastReply",
            "interrupt",
            "close"
        ])
    );
    drop(window);
    until_true("the window to go", || {
        actions("working")
            == json!(["open", "mute", "suggestName", "startSuggesting", "copyLastReply"])
    });
}

#[test]
fn the_window_that_holds_the_terminal_shows_it_and_pastes_a_command_with_no_enter() {
    let sandbox = sandbox();
    let (terminal, agent, mut window) = idle(&sandbox);
    let mut other = sandbox.window();
    for (action, command) in [("clearContext", "/clear"), ("compact", "/compact")] {
        other.act(&agent, action).unwrap();
        assert_eq!(window.next_command()["kind"], "showTerminal");
        let keys = format!("\x1b[200~{command}\x1b[201~");
        assert_has(
            &window.next_command(),
            json!({"kind": "type", "terminal": terminal.pid, "keys": keys}),
        );
    }
}

#[test]
fn an_interrupt_counts_only_once_the_agents_files_show_it() {
    let sandbox = sandbox();
    let (_terminal, mut agent, mut window) = idle(&sandbox);
    assert!(window.act(&agent, "interrupt").unwrap_err().contains("has stopped already"));
    agent.prompt("Again").unwrap();
    assert_eq!(window.act(&agent, "interrupt").unwrap()["kind"], "stopping");
    assert_eq!(window.next_command()["keys"], "\x1b");
    let request = json!({"session": agent.key(), "action": "interrupt"});
    let running = window.call("stillRunning", request.clone()).unwrap();
    assert!(running.as_str().unwrap().starts_with("The turn has not ended."));
    agent.status("idle", None).unwrap();
    until("its end", || window.call("stillRunning", request.clone()).unwrap().as_null());
}

#[test]
fn close_asks_first_and_counts_only_once_the_agent_has_gone() {
    let sandbox = sandbox();
    let (_terminal, agent, mut window) = idle(&sandbox);
    assert_eq!(window.act(&agent, "close").unwrap()["kind"], "confirm");
    assert_no_command(&mut window, &agent);
    let request = json!({"session": agent.key(), "action": "close", "confirmed": true});
    assert_eq!(window.call("act", request.clone()).unwrap()["kind"], "stopping");
    assert_eq!(window.next_command()["kind"], "close");
    let running = window.call("stillRunning", request.clone()).unwrap();
    assert_eq!(running, "The agent has not ended with its terminal.");
    agent.leave();
    until("its end", || window.call("stillRunning", request.clone()).unwrap().as_null());
}

#[test]
fn close_says_when_the_sessions_own_worktree_has_work_that_is_not_committed() {
    let sandbox = sandbox();
    sandbox.script("git init main; cd main; commit a; git worktree add ../app");
    let (_terminal, agent, mut window) = idle(&sandbox);
    let path = sandbox.home().join("app");
    window.call("introduce", json!({"folders": [], "variables": {"PATH": "/usr/bin"}})).unwrap();
    let detail = |window: &mut Window| window.act(&agent, "close").unwrap()["detail"].to_string();
    assert!(!detail(&mut window).contains("worktree"));
    sandbox.script("echo more >> app/a; touch app/new");
    let warning = detail(&mut window);
    assert!(warning.contains("2 files that are not committed"), "{warning}");
    assert!(warning.contains(sandbox.real_home().join("app").to_str().unwrap()));
    window.hold(&path, &[&path], false);
    assert!(detail(&mut window).contains("could not be checked"));
}

#[test]
fn nothing_is_typed_into_a_prompt_a_menu_or_a_shell() {
    let sandbox = sandbox();
    // With no events and no sweep, only the check itself can know of each change.
    let _engine = sandbox.engine(&["--no-file-events", "--sweep-ms", "600000"]);
    let mut terminal = sandbox.terminal();
    let mut agent = sandbox.agent_at(&mut terminal, ".claude");
    let mut window = sandbox.window();
    window.report(&[(&terminal, "bellboard")]);
    assert!(reaches(&sandbox, "idle")["actions"].as_array().unwrap().contains(&json!("compact")));

    agent.status("waiting", Some("dialog open")).unwrap();
    assert!(window.act(&agent, "clearContext").unwrap_err().contains("may have a menu open"));
    agent.ask("Bash", bash("rm -r build")).unwrap();
    assert!(window.act(&agent, "clearContext").unwrap_err().contains("waits for your answer"));
    agent.finish("Done.").unwrap();
    reaches(&sandbox, "unseen");

    terminal.press("\x1a");
    terminal.reads("Stopped");
    assert!(window.act(&agent, "compact").unwrap_err().contains("would not reach the agent"));
    assert_no_command(&mut window, &agent);

    signal(agent.pid, "KILL");
    until_true("the end", || sandbox.sessions().is_empty());
    for action in ["compact", "interrupt", "close", "open", "mute"] {
        assert_eq!(window.act(&agent, action), Err("That session has closed.".into()));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn nothing_is_typed_into_a_text_editor_that_the_agent_has_opened() {
    let sandbox = sandbox();
    let mut terminal = sandbox.terminal();
    terminal.press("sh -c '\"$BELLBOARD\" stand-in; true' agent\n");
    terminal.process("stand-in");
    let agent = sandbox.agent_as(terminal.process("agent"));
    let mut window = sandbox.window();
    window.report(&[(&terminal, "sh")]);
    assert!(window.act(&agent, "compact").unwrap_err().contains("would not reach the agent"));
    assert_no_command(&mut window, &agent);
}

#[test]
fn the_last_reply_is_read_afresh_and_in_full() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    let mut window = sandbox.window();
    assert_eq!(
        window.act(&agent, "copyLastReply"),
        Err("This session has not replied yet.".into())
    );
    agent.prompt("Go").unwrap();
    agent.finish("An earlier reply.").unwrap();
    let long = "word ".repeat(100_000);
    for text in [&format!("  indented\r\n{long}"), "the \x1b[31mend"] {
        let content = json!([{"type": "text", "text": text}]);
        let message = json!({"id": "msg_last", "model": agent.model, "content": content});
        agent.append(json!({"type": "assistant", "message": message})).unwrap();
    }
    agent.call("Bash", bash("make")).unwrap();
    let copied = window.act(&agent, "copyLastReply").unwrap();
    assert!(copied["text"] == format!("  indented\n{long}\n\nthe [31mend"));
}

#[test]
fn sessions_with_no_terminal_are_opened_each_in_its_way() {
    let sandbox = sandbox();
    let mut window = sandbox.window();
    // The agents are children of this process, as a chat is of its extension host.
    window.host = std::process::id();
    window.folder = Some("/srv/shop".into());
    window.report(&[]);
    let agent = |field: &str, value: &str, folder| {
        let mut agent = sandbox.agent_in(folder);
        agent.entry[field] = value.into();
        agent.save().unwrap();
        agent
    };
    sandbox.write("bellboard/config.toml", "claude_config_dirs = ['~/.claude-work']");
    let chat = agent("entrypoint", "claude-vscode", ".claude");
    let background = agent("kind", "bg", ".claude-work");
    let outside = agent("kind", "interactive", ".claude");
    let row =
        |agent: &Agent| sandbox.sessions().into_iter().find(|it| it["pid"] == agent.pid).unwrap();

    assert_has(
        &row(&chat),
        json!({"place": "chat", "window_pid": window.host, "project": "shop", "account_label": "claude"}),
    );
    window.act(&chat, "open").unwrap();
    assert_eq!(
        window.next_command(),
        json!({"kind": "showChat", "agent": "claude", "id": chat.id})
    );

    assert_has(
        &row(&background),
        json!({"place": "background", "window_pid": null, "project": "app", "account_label": "work"}),
    );
    let launch = json!({
        "program": "claude",
        "arguments": ["attach", &background.id[..8]],
        "variables": {"CLAUDE_CONFIG_DIR": sandbox.home().join(".claude-work")},
    });
    assert_has(
        &window.act(&background, "open").unwrap(),
        json!({"kind": "attach", "launch": launch}),
    );

    assert_has(
        &row(&outside),
        json!({"place": "terminal", "terminal_pid": null, "window_pid": null}),
    );
    let message = window.act(&outside, "open").unwrap()["message"].to_string();
    assert!(message.contains(&format!("outside the editor: pid {}", outside.pid)), "{message}");
}

#[test]
fn next_goes_through_the_waits_then_the_unseen_and_round_again() {
    let sandbox = sandbox();
    let (terminal, first, mut window) = waiting(&sandbox);
    let [mut unseen, mut second, mut muted, mut working] = [(); 4].map(|()| sandbox.agent());
    unseen.prompt("Go").unwrap();
    unseen.finish("Done.").unwrap();
    second.ask("Bash", bash("make")).unwrap();
    muted.ask("Bash", bash("make")).unwrap();
    working.prompt("Go").unwrap();
    window.act(&muted, "mute").unwrap();
    sandbox.watch().states(&["needs_you", "needs_you", "unseen", "working", "needs_you"]);

    let mut next =
        |terminal: Option<u32>| window.call("nextWaiting", json!({"terminal": terminal})).unwrap();
    // The user is in the terminal of the first already.
    assert_eq!(next(Some(terminal.pid)), second.key());
    let round = [(); 4].map(|()| next(None));
    assert_eq!(round, [unseen.key(), first.key(), second.key(), unseen.key()]);
}

#[test]
fn a_turn_that_shows_no_activity_for_15_minutes_is_stalled() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    let start = jiff::Timestamp::now() - jiff::SignedDuration::from_secs(15 * 60 - 1);
    agent.time = Some(start);
    agent.entry["sessionSince"] = start.as_millisecond().into();
    agent.prompt("Go").unwrap();
    let mut watch = sandbox.watch();
    watch.until(|it| it["sessions"][0]["stalled"] == true);
    assert!(sandbox.run(&["status"]).stdout.contains("No activity for 15m"));
    agent.time = None;
    agent.call("Bash", bash("make")).unwrap();
    watch.until(|it| it["sessions"][0]["stalled"] == false);
}

#[test]
fn a_process_whose_conversation_has_moved_to_the_background_only_shows_it() {
    let sandbox = sandbox();
    let (terminal, mut parked, mut window) = idle(&sandbox);
    let [mut moved, mut spare] = [(); 2].map(|()| sandbox.agent());
    // As Claude Code 2.1.358 leaves its registry after the left arrow key.
    parked.entry["parkedJobId"] = moved.id[..8].into();
    spare.entry["spare"] = true.into();
    moved.entry["kind"] = "bg".into();
    moved.ask("Bash", bash("make")).unwrap();
    parked.save().and(spare.save()).unwrap();
    terminal.shows(NEEDS_YOU);
    let sessions = sandbox.sessions();
    assert_eq!(sessions.len(), 1);
    assert_has(&sessions[0], json!({"id": moved.id, "terminal_pid": terminal.pid}));
    assert_eq!(window.act(&parked, "clearContext"), Err("That session has closed.".into()));
    assert!(window.act(&moved, "interrupt").unwrap_err().contains("would not reach the agent"));
}

#[test]
fn esc_is_not_sent_while_only_a_background_command_runs() {
    let sandbox = sandbox();
    let (_terminal, mut agent, mut window) = waiting(&sandbox);
    agent.reply("The server runs.").and_then(|()| agent.status("shell", None)).unwrap();
    reaches(&sandbox, "working");
    assert!(window.act(&agent, "interrupt").unwrap_err().contains("has stopped already"));
}

#[test]
fn passing_by_a_session_that_cannot_be_shown_is_no_look() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    let mut window = sandbox.window();
    agent.prompt("Go").and_then(|()| agent.finish("Done.")).unwrap();
    reaches(&sandbox, "unseen");
    window
        .call("act", json!({"session": agent.key(), "action": "open", "in_passing": true}))
        .unwrap();
    assert_eq!(sandbox.sessions()[0]["state"], "unseen");
    window.act(&agent, "open").unwrap();
    assert_eq!(sandbox.sessions()[0]["state"], "idle");
}
