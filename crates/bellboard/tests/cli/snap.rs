//! Under an editor that is a snap, which moves `XDG_DATA_HOME` into a folder of its revision.

use std::fs;

use bellboard_sandbox::Sandbox;
use serde_json::json;

use crate::sandbox;

const IN_SNAP: &str = "snap/code/170/.local/share";
const USUAL: &str = ".local/share/bellboard";

fn in_snap() -> Sandbox {
    let mut sandbox = sandbox();
    sandbox.variables.retain(|(name, _)| *name != "BELLBOARD_HOME");
    sandbox.variables.push(("XDG_DATA_HOME", sandbox.home().join(IN_SNAP)));
    sandbox.script(&format!("mkdir -p {IN_SNAP}; ln -s 170 snap/code/current"));
    sandbox
}

#[test]
fn data_goes_where_it_would_outside_the_snap() {
    for original in [None, Some("data")] {
        let mut sandbox = in_snap();
        let value = original.map(|folder| sandbox.home().join(folder));
        sandbox.variables.extend(value.map(|it| ("XDG_DATA_HOME_VSCODE_SNAP_ORIG", it)));
        let _watch = sandbox.watch();
        let data = original.map_or(USUAL.into(), |folder| format!("{folder}/bellboard"));
        assert!(sandbox.home().join(data).join("looks.json").exists());
        assert!(!sandbox.home().join(IN_SNAP).join("bellboard").exists());
    }
}

#[test]
fn what_was_stored_in_the_snap_moves_out_and_nothing_is_lost() {
    let sandbox = in_snap();
    sandbox.script(&format!(
        "mkdir -p {USUAL}/backups {IN_SNAP}/bellboard/backups
         cd {USUAL}; echo 'usual old' > a; echo 'usual new' > b; echo usual > backups/one; touch -t 202001010000 a
         cd ~/{IN_SNAP}/bellboard; echo 'snap new' > a; echo 'snap old' > b; echo snap > backups/two; touch -t 202001010000 b"
    ));
    for _ in 0..2 {
        assert_eq!(sandbox.run(&["status"]).stderr, "");
    }
    let through_link =
        |name| fs::read_to_string(sandbox.home().join(IN_SNAP).join("bellboard").join(name));
    assert_eq!(through_link("a").unwrap(), "snap new\n");

    sandbox.script("rm -r snap");
    sandbox.script(&format!("cd {USUAL}; cat a b backups/one backups/two from-snap/* > ~/kept"));
    assert_eq!(
        sandbox.lines("kept", 6),
        ["snap new", "usual new", "usual", "snap", "usual old", "snap old"]
    );
}

#[test]
fn the_projects_of_both_folders_are_listed() {
    let sandbox = in_snap();
    for (folder, name) in [(USUAL.into(), "shop"), (format!("{IN_SNAP}/bellboard"), "docs")] {
        let path = sandbox.write(&format!("{name}/file"), "").with_file_name("");
        let project = json!({"name": name, "folders": [path], "opened_at": "2026-01-01T00:00:00Z"});
        let stored = json!({"version": 1, "projects": {path.to_str().unwrap(): project}});
        sandbox.write(&format!("{folder}/projects.json"), stored.to_string());
    }
    let listed = sandbox.run(&["projects"]).stdout;
    assert!(listed.contains("shop") && listed.contains("docs"), "{listed}");
}
