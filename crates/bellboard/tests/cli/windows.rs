//! What only Windows has. `cargo xtask cross` runs these under Wine.

use std::fs;

use bellboard_os::process;
use bellboard_sandbox::{feed, until_true};
use serde_json::{Value, json};

use crate::{bash, sandbox};

#[test]
fn the_engine_listens_on_a_pipe_of_its_own_home() {
    let pipes = [sandbox(), sandbox()].map(|sandbox| {
        let _window = sandbox.window();
        sandbox.json(&["engine", "status"])["socket"].as_str().unwrap().to_owned()
    });
    assert!(pipes[0].starts_with(r"\\.\pipe\bellboard-") && pipes[0] != pipes[1], "{pipes:?}");
}

#[test]
fn a_mark_reaches_the_console_of_another_process() {
    let sandbox = sandbox();
    let console = sandbox.console();
    let mut agent = sandbox.agent_as(console.pid);
    let mut window = sandbox.window();
    let tab = json!({"name": "bellboard", "named_by": "process", "in_editor": false});
    window.report_raw(json!([{"pid": console.pid, "tab": tab}]));
    agent.ask("Bash", bash("make")).unwrap();
    console.is_sent("]9;4;2;0");
    agent.finish("Done.").unwrap();
    console.is_sent("]9;4;4;0");
}

#[test]
fn a_registry_entry_of_a_process_that_had_the_pid_before_is_no_session() {
    let sandbox = sandbox();
    let mut agent = sandbox.agent();
    assert_eq!(sandbox.sessions().len(), 1);
    (agent.entry["procStart"], agent.entry["startedAt"]) = ("1".into(), 1000.into());
    agent.save().unwrap();
    assert_eq!(sandbox.sessions().len(), 0);
}

#[test]
fn the_set_up_writes_a_command_that_runs_and_is_undone_to_the_byte() {
    let mut sandbox = sandbox();
    let original = "\u{feff}{\r\n  \"model\": \"opus\"\r\n}\r\n";
    let settings = sandbox.write(".claude/settings.json", original);
    let agent = sandbox.agent();
    sandbox.write("Git/bin/git.exe", "");
    sandbox.variables.push(("PATH", sandbox.home().join("Git/bin")));
    let done = sandbox.run(&["setup", "statusline", "--yes"]);
    assert!(done.code == Some(0) && !done.stdout.contains(r"\\?\"), "{done:?}");
    let written: Value = fs::read_to_string(&settings).unwrap()[3..].parse().unwrap();
    let command = written["statusLine"]["command"].as_str().unwrap();
    assert!(
        command.contains("/bellboard/bin/bellboard.exe") && !command.contains('\\'),
        "{command}"
    );

    let built = sandbox.binary.clone();
    sandbox.binary = sandbox.home().join("bellboard/bin/bellboard.exe");
    let line = feed(sandbox.command(&["statusline"]), agent.status_line(&[]).to_string());
    assert_eq!(line.stdout.trim(), "Opus 5.6 · context 25%");
    sandbox.binary = built;
    assert_eq!(sandbox.run(&["uninstall", "--yes", "--data"]).code, Some(0));
    assert_eq!(fs::read_to_string(settings).unwrap(), original);
    assert!(!sandbox.home().join("bellboard/bin").exists());
}

#[test]
fn a_hard_link_to_a_settings_file_stays_one() {
    let sandbox = sandbox();
    let settings = sandbox.write(".copilot/settings.json", "{}");
    let link = sandbox.home().join("link.json");
    fs::hard_link(settings, &link).unwrap();
    assert_eq!(sandbox.run(&["setup", "copilot", "--yes"]).code, Some(0));
    assert!(fs::read_to_string(link).unwrap().contains("terminalProgress"));
}

#[test]
fn an_agent_whose_parent_has_ended_marks_the_tab_of_its_console() {
    let sandbox = sandbox();
    let test = std::env::current_exe().unwrap();
    let console = sandbox.console_with(&format!("\"{}\" --ignored as_git_bash", test.display()));
    let orphan: u32 = sandbox.lines("orphan", 1)[0].parse().unwrap();
    until_true("its parent's end", || process::lineage(orphan).len() == 1);
    let mut agent = sandbox.agent_as(orphan);
    let mut window = sandbox.window();
    let tab = json!({"name": "bash", "named_by": "process", "in_editor": false});
    window.report_raw(json!([{"pid": console.pid, "tab": tab}]));
    agent.ask("Bash", bash("make")).unwrap();
    console.is_sent("]9;4;2;0");
    assert_eq!(sandbox.sessions()[0]["terminal_pid"], console.pid);
}

/// The three processes of the test above: a shell, a parent that ends at once, and an agent.
#[test]
#[ignore = "another test runs it"]
#[allow(clippy::zombie_processes)]
fn as_git_bash() {
    let home = std::path::PathBuf::from(std::env::var_os("HOME").unwrap());
    let start = |role| {
        let mut again = std::process::Command::new(std::env::current_exe().unwrap());
        again.args(["--ignored", "as_git_bash"]).env("ROLE", role).spawn().unwrap()
    };
    match std::env::var("ROLE").as_deref() {
        Ok("parent") => {
            return fs::write(home.join("orphan"), format!("{}\n", start("agent").id())).unwrap();
        }
        Ok(_) => {}
        Err(_) => assert!(start("parent").wait().unwrap().success()),
    }
    until_true("the test's end", || {
        !home.join("bellboard").exists() && !home.join("orphan").exists()
    });
}
