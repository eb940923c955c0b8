//! Bellboard's own files: what only looks changes none, and what is not understood is left alone.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use bellboard_os::process::{Processes, System};
use bellboard_sandbox::{Sandbox, signal, until_true};
use serde_json::json;

use crate::marks::waiting;
use crate::sandbox;

/// Every file and folder at or below a path. Only a regular file has bytes.
fn contents(path: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let bytes = if path.is_file() { fs::read(path).unwrap() } else { Vec::new() };
    let mut found = BTreeMap::from([(path.to_owned(), bytes)]);
    for entry in fs::read_dir(path).into_iter().flatten() {
        found.extend(contents(&entry.unwrap().path()));
    }
    found
}

fn run_folder(sandbox: &Sandbox) -> PathBuf {
    let log = sandbox.json(&["engine", "status"])["log"].as_str().unwrap().to_owned();
    Path::new(&log).parent().unwrap().to_owned()
}

#[track_caller]
fn assert_looking_changes_nothing(sandbox: &Sandbox) {
    let before = contents(sandbox.home());
    for command in [
        "setup --dry-run",
        "setup --check",
        "setup --undo --dry-run",
        "setup --restore 1 --dry-run",
        "uninstall --dry-run",
        "uninstall --data --dry-run",
    ] {
        let output = sandbox.run(&Vec::from_iter(command.split(' ')));
        assert_ne!(output.code, Some(2), "{command}: {output:?}");
        let after = contents(sandbox.home());
        let paths = before.keys().chain(after.keys());
        let changed = Vec::from_iter(paths.filter(|path| before.get(*path) != after.get(*path)));
        assert!(changed.is_empty(), "{command} changed {changed:?}");
    }
}

#[test]
fn a_dry_run_or_a_check_leaves_the_home_byte_for_byte() {
    let sandbox = sandbox();
    assert_looking_changes_nothing(&sandbox);

    fs::create_dir(sandbox.home().join("app")).unwrap();
    sandbox.write(".claude/settings.json", "{}");
    sandbox.run(&["setup", "hooks", "--yes"]);
    sandbox.run(&["setup", "statusline", "--yes"]);
    let mut agent = sandbox.agent();
    agent.prompt("Go").unwrap();
    sandbox.run(&["engine", "start"]);
    let run = run_folder(&sandbox);
    until_true("the roster", || run.join("roster.json").exists());
    let engine = sandbox.engine_pid().unwrap();
    signal(engine, "KILL");
    until_true("its end", || System.find(engine).is_none());
    fs::rename(&run, run.with_file_name("another-domain")).unwrap();
    assert_looking_changes_nothing(&sandbox);

    fs::rename(run.with_file_name("another-domain"), &run).unwrap();
    let own = contents(&sandbox.home().join("bellboard")).into_keys();
    for path in own.filter(|path| path.extension().is_some_and(|it| it == "json")) {
        fs::write(path, "{ damaged").unwrap();
    }
    assert_looking_changes_nothing(&sandbox);
}

#[test]
fn no_file_of_a_newer_version_is_overwritten_or_deleted() {
    let sandbox = sandbox();
    sandbox.run(&["engine", "start"]);
    let run = run_folder(&sandbox);
    sandbox.run(&["engine", "stop"]);
    let of_run = ["marks", "handover", "mutes", "roster", "alerts", "names", "finishes", "tints"];
    let of_data = ["looks", "projects", "quota", "offers"];
    let paths = of_run.map(|name| run.join(name)).into_iter();
    let paths = paths.chain(of_data.map(|name| sandbox.home().join("bellboard").join(name)));
    let paths = Vec::from_iter(paths.map(|path| path.with_extension("json")));
    let newer = r#"{"version": 99, "unheard_of": true}"#;
    for path in &paths {
        fs::write(path, newer).unwrap();
    }

    let (_terminal, agent, mut window) = waiting(&sandbox);
    window.hold(sandbox.home(), &[sandbox.home()], true);
    assert!(window.act(&agent, "mute").unwrap_err().contains("newer Bellboard"));
    let engine = sandbox.engine_pid().unwrap();
    window.send("handover", json!({"version": "99.0.0", "capabilities": []}));
    until_true("its end", || System.find(engine).is_none());
    for path in paths {
        assert_eq!(fs::read_to_string(&path).ok().as_deref(), Some(newer), "{}", path.display());
    }
}

#[test]
fn no_draft_of_a_killed_set_up_outlasts_the_next_one_or_an_uninstall() {
    for next in [&["setup", "skill", "--yes"][..], &["uninstall", "--data", "--yes"]] {
        let sandbox = sandbox();
        sandbox.write(".claude/settings.json", r#"{"env": {"KEY": "SECRET"}}"#);
        sandbox.run(&["setup", "statusline", "--yes"]);
        sandbox.run(&["setup", "--undo", "--yes"]);
        let data = sandbox.home().join("bellboard");
        let backups = fs::read_dir(data.join("backups")).unwrap().next().unwrap().unwrap().path();
        // A kill leaves one of these, by the write that it falls into.
        let mut drafts = vec![
            sandbox.home().join(".claude/settings.json.bellboard-draft"),
            backups.join(".bellboard-draftAAAAAA"),
            data.join("backups/0123456789ab/.bellboard-draftAAAAAA"),
            data.join("originals/.bellboard-draftAAAAAA"),
        ];
        if next[0] == "uninstall" {
            drafts.extend(["", "bin"].map(|it| data.join(it).join(".bellboard-draftAAAAAA")));
        }
        for draft in &drafts {
            fs::create_dir_all(draft.parent().unwrap()).unwrap();
            fs::write(draft, "SECRET").unwrap();
        }
        assert_eq!(sandbox.run(next).code, Some(0));
        for draft in &drafts {
            assert!(!draft.exists(), "{}", draft.display());
        }
        assert_eq!(data.exists(), next[0] == "setup");
    }
}

#[test]
fn a_setting_that_is_changed_and_reset_in_the_editor_keeps_the_users_comments() {
    let sandbox = sandbox();
    let path = sandbox.write(
        "bellboard/config.toml",
        "version = 1\n\n# Above\nbackground_minutes = 2 # Beside\n# Below\nring_bell = true\n",
    );
    let mut window = sandbox.window();
    let mut set = |value| {
        window.call("configure", json!({"name": "background_minutes", "value": value})).unwrap();
        fs::read_to_string(&path).unwrap()
    };
    assert_eq!(
        set(json!(7)),
        "version = 1\n\n# Above\nbackground_minutes = 7 # Beside # set in the editor to 7\n# Below\nring_bell = true\n"
    );
    assert_eq!(set(json!(null)), "version = 1\n\n# Above\n# Beside\n# Below\nring_bell = true\n");
}
