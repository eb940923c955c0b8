use std::fs;

use bellboard_sandbox::{Sandbox, until};
use serde_json::json;

use crate::sandbox;

const SETTINGS: &str = "{ \"model\": \"opus\" }\n";
const TINTED: &str = r##"{
  // Mine
  "workbench.colorCustomizations": {
    "statusBar.background": "#e80021ff",
    "titleBar.activeBackground": "#123456fe",
    "editor.background": "#000000"
  },
  "bellboard.coveredColors": { "statusBar.background": "#00ff00" }
}
"##;
const UNTINTED: &str = r##"{
  // Mine
  "workbench.colorCustomizations": {
    "statusBar.background": "#00ff00",
    "editor.background": "#000000"
  }
}
"##;

fn read(sandbox: &Sandbox, path: &str) -> Option<String> {
    fs::read_to_string(sandbox.home().join(path)).ok()
}

/// Set up, with tints in two folders and a workspace.
fn installed() -> Sandbox {
    let sandbox = sandbox();
    sandbox.write(".claude/settings.json", SETTINGS);
    sandbox.write("app/.vscode/settings.json", TINTED);
    let ours = json!({"workbench.colorCustomizations": {"statusBar.background": "#123456fe"}});
    sandbox.write("shop/.vscode/settings.json", ours.to_string());
    sandbox.write("all.code-workspace", json!({"folders": [], "settings": ours}).to_string());
    let projects = ["app", "shop", "all.code-workspace"].map(|name| {
        let record = json!({"name": name, "opened_at": "2026-01-01T00:00:00Z"});
        (sandbox.home().join(name).display().to_string(), record)
    });
    let stored = json!({"version": 1, "projects": serde_json::Map::from_iter(projects)});
    sandbox.write("bellboard/projects.json", stored.to_string());
    assert_eq!(sandbox.run(&["setup", "--yes"]).code, Some(0));
    sandbox
}

fn left(sandbox: &Sandbox) -> Vec<String> {
    let entries = fs::read_dir(sandbox.home().join("bellboard")).into_iter().flatten().flatten();
    let mut names = Vec::from_iter(entries.map(|it| it.file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn it_puts_every_file_back_and_keeps_what_is_stored() {
    let sandbox = installed();
    let mut watch = sandbox.command(&["watch", "--json"]);
    let mut watch = bellboard_sandbox::Running(
        watch
            .stdout(std::process::Stdio::piped())
            .stderr(std::process::Stdio::null())
            .spawn()
            .unwrap(),
    );
    std::io::Read::read_exact(watch.0.stdout.as_mut().unwrap(), &mut [0]).unwrap();
    let output = sandbox.run(&["uninstall", "--yes"]);
    assert_eq!(output.code, Some(0), "{output:?}");
    assert_eq!(until("the end of watch", || watch.0.try_wait().unwrap()).code(), Some(1));
    assert_eq!(sandbox.engine_pid(), None);
    assert_eq!(read(&sandbox, ".claude/settings.json").unwrap(), SETTINGS);
    assert_eq!(read(&sandbox, "app/.vscode/settings.json").unwrap(), UNTINTED);
    assert_eq!(read(&sandbox, "shop/.vscode/settings.json"), None);
    assert_eq!(read(&sandbox, "all.code-workspace").unwrap(), r#"{"folders":[],"settings":{}}"#);
    assert!(!sandbox.home().join(".claude/skills").exists());
    assert!(
        !left(&sandbox).contains(&"bin".into()) && left(&sandbox).contains(&"projects.json".into())
    );
}

#[test]
fn on_request_the_data_goes_too_but_nothing_else_in_its_folder() {
    let sandbox = installed();
    sandbox.run(&["engine", "start"]);
    sandbox.write("bellboard/config.toml", "ring_bell = true\n");
    for own in ["notes.txt", "bin/tool", "backups/photos/a.jpg"] {
        sandbox.write(&format!("bellboard/{own}"), "mine");
    }
    assert_eq!(sandbox.run(&["uninstall", "--data", "--yes"]).code, Some(0));
    assert_eq!(left(&sandbox), ["backups", "bin", "notes.txt"]);
    let count =
        |folder: &str| fs::read_dir(sandbox.home().join("bellboard").join(folder)).unwrap().count();
    assert_eq!([count("bin"), count("backups")], [1, 1]);

    let clean = installed();
    assert_eq!(clean.run(&["uninstall", "--data", "--yes"]).code, Some(0));
    assert_eq!(left(&clean), [""; 0]);
    assert_eq!(clean.run(&["uninstall", "--data", "--yes"]).code, Some(0));
    assert!(!clean.home().join("bellboard").exists());
}

#[test]
fn nothing_changes_without_a_yes() {
    let sandbox = installed();
    let before = (left(&sandbox), read(&sandbox, ".claude/settings.json"));
    let outputs = [&["uninstall", "--data", "--dry-run"][..], &["uninstall", "--data"]]
        .map(|it| sandbox.run(it));
    assert_eq!(outputs.each_ref().map(|it| it.code), [Some(0), Some(1)]);
    assert!(outputs[0].stdout.contains("-    \"titleBar.activeBackground\""), "{outputs:?}");
    assert_eq!((left(&sandbox), read(&sandbox, ".claude/settings.json")), before);
}

#[test]
fn a_file_that_cannot_be_put_back_keeps_its_backups() {
    let sandbox = installed();
    sandbox.write(".claude/settings.json", "{ broken");
    let output = sandbox.run(&["uninstall", "--data", "--yes"]);
    assert!(
        output.code == Some(1) && output.stderr.contains("could not be put back"),
        "{output:?}"
    );
    assert!(left(&sandbox).contains(&"backups".into()) && left(&sandbox).contains(&"bin".into()));
}

#[test]
fn a_file_that_git_tracks_is_not_deleted() {
    let sandbox = installed();
    sandbox.script("cd shop; git init; git add .");
    assert_eq!(sandbox.run(&["uninstall", "--yes"]).code, Some(0));
    assert_eq!(read(&sandbox, "shop/.vscode/settings.json").unwrap(), "{}");
}
