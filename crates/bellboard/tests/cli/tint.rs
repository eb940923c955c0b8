//! The engine writes the windows' tints, and takes them out again.

use std::fs;

use bellboard_sandbox::{Sandbox, Window, signal, until, until_true};
use serde_json::{Value, json};

use crate::sandbox;

const FILE: &str = "app/.vscode/settings.json";
const USER: &str = "editor/User/settings.json";
const STORAGE: &str = "editor/User/globalStorage/bellboard.bellboard";
const OWN: &str = "{ // mine\r\n\t\"bellboard.tint\":\"global\",\r\n\t\"workbench.colorCustomizations\": { /* none */ },\r\n}";
const RED: &str = "#ff0000fe";
const BLUE: &str = "#0000fffe";

fn read(sandbox: &Sandbox, path: &str) -> Option<String> {
    fs::read_to_string(sandbox.home().join(path)).ok()
}

#[track_caller]
fn until_has(sandbox: &Sandbox, path: &str, color: &str) {
    until(color, || read(sandbox, path).filter(|text| text.contains(color)));
}

#[track_caller]
fn until_is(sandbox: &Sandbox, path: &str, text: Option<&str>) {
    until_true(path, || read(sandbox, path).as_deref() == text);
}

fn heat(color: &str) -> Value {
    json!({"heat": {"statusBar.background": color}})
}

/// A window on the folder `app`.
struct TintedWindow {
    window: Window,
    wanted: Value,
}

impl TintedWindow {
    fn open(sandbox: &Sandbox, changes: Value) -> TintedWindow {
        let wanted = json!({
            "heat_scope": "workspace", "heat": {}, "project": {}, "filled_tag": {},
            "workspace": {"kind": "folder", "path": sandbox.home().join("app")},
            "storage": sandbox.home().join(STORAGE),
            "is_remote": false, "is_trusted": true, "is_focused": true, "has_light_theme": false,
            "git_consent": null, "unsaved_files": [],
        });
        let mut window = TintedWindow { window: sandbox.window_on("app"), wanted };
        window.want(changes);
        window
    }

    fn want(&mut self, changes: Value) {
        self.wanted.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        self.window.call("tint/want", self.wanted.clone()).unwrap();
    }

    fn report(&mut self) -> Value {
        self.window.command("tint")["report"].take()
    }

    #[track_caller]
    fn is_told(&mut self, words: &str) {
        let report = self.report();
        assert!(report["message"].as_str().unwrap().contains(words), "{report}");
    }
}

/// Returns once the engine has dealt with all that was wanted before. It deals with the files in the
/// order of their paths, and this one is the last.
fn settle(sandbox: &Sandbox) {
    let file = "zz/.vscode/settings.json";
    let folder = sandbox.home().join("zz");
    fs::create_dir_all(&folder).unwrap();
    let elsewhere = json!({"workspace": {"kind": "folder", "path": folder}, "storage": folder});
    let mut window = TintedWindow::open(sandbox, elsewhere);
    window.want(heat(RED));
    until_has(sandbox, file, RED);
    drop(window);
    until_is(sandbox, file, None);
}

#[test]
fn a_tint_follows_the_windows_of_a_folder_and_goes_with_the_last() {
    let sandbox = sandbox();
    sandbox.write(FILE, OWN);
    let first = TintedWindow::open(&sandbox, heat(RED));
    until_has(&sandbox, FILE, RED);
    let second = TintedWindow::open(&sandbox, heat(BLUE));
    until_has(&sandbox, FILE, BLUE);
    drop(second);
    until_has(&sandbox, FILE, RED);
    drop(first);
    until_is(&sandbox, FILE, Some(OWN));
}

#[test]
fn an_engine_takes_out_its_own_tints_as_it_ends_and_those_of_a_killed_one() {
    let sandbox = sandbox();
    let _window = TintedWindow::open(&sandbox, heat(RED));
    until_has(&sandbox, FILE, RED);
    assert_eq!(sandbox.run(&["engine", "stop"]).code, Some(0));
    assert!(!sandbox.home().join("app/.vscode").exists());

    sandbox.write(FILE, OWN);
    let _window = TintedWindow::open(&sandbox, heat(RED));
    until_has(&sandbox, FILE, RED);
    kill_engine(&sandbox);
    assert!(read(&sandbox, FILE).unwrap().contains(RED));
    sandbox.run(&["engine", "start"]);
    until_is(&sandbox, FILE, Some(OWN));
}

fn kill_engine(sandbox: &Sandbox) {
    signal(sandbox.engine_pid().unwrap(), "KILL");
    until_true("the engine's end", || sandbox.engine_pid().is_none());
}

#[test]
fn uninstall_takes_out_what_a_killed_engine_has_left_and_its_dry_run_does_not() {
    let sandbox = sandbox();
    sandbox.write(USER, OWN);
    let mut window = TintedWindow::open(&sandbox, heat(RED));
    window.want(json!({"heat_scope": "global", "filled_tag": {"a": BLUE}}));
    until_has(&sandbox, FILE, BLUE);
    until_has(&sandbox, USER, RED);
    kill_engine(&sandbox);
    let tinted = [FILE, USER].map(|path| read(&sandbox, path));
    let preview = sandbox.run(&["uninstall", "--dry-run"]).stdout;
    assert!(preview.contains(RED) && preview.contains(BLUE), "{preview}");
    assert_eq!([FILE, USER].map(|path| read(&sandbox, path)), tinted);
    assert_eq!(sandbox.run(&["uninstall", "--yes"]).code, Some(0));
    assert_eq!(read(&sandbox, USER).unwrap(), OWN);
    assert!(!sandbox.home().join("app/.vscode").exists());
}

#[test]
fn a_global_tint_follows_the_focus_in_the_profiles_that_ask_for_it() {
    let sandbox = sandbox();
    let profile = "editor/User/profiles/work/settings.json";
    sandbox.write(USER, "{}");
    sandbox.write(profile, OWN);
    let mut hot = TintedWindow::open(&sandbox, json!({"heat_scope": "global"}));
    hot.want(heat(RED));
    until_has(&sandbox, profile, RED);
    assert_eq!(read(&sandbox, USER).unwrap(), "{}");

    let saved = |text: &str| text.replace("/* none */", "\"panel.border\": \"#123456\",");
    hot.want(json!({"is_focused": false}));
    let tinted = read(&sandbox, profile).unwrap();
    sandbox.write(profile, saved(&tinted));
    let _cold = TintedWindow::open(&sandbox, json!({"heat_scope": "global"}));
    let untinted = until("the cold", || read(&sandbox, profile).filter(|it| !it.contains(RED)));
    assert!(untinted.contains("#123456") && !untinted.contains("Bellboard"), "{untinted}");
    hot.want(json!({"is_focused": true}));
    until_has(&sandbox, profile, RED);
    drop(hot);
    until_is(&sandbox, profile, Some(&untinted));
}

#[test]
fn a_tint_that_would_show_in_git_status_needs_consent() {
    let needs_consent = |script: &str, is_trusted: bool| {
        let mut sandbox = sandbox();
        sandbox.script(&format!("mkdir -p app/.vscode; cd app; git init; {script}"));
        if !is_trusted {
            sandbox.only_programs(&[("git", "touch \"$HOME/git-ran\"")]);
        }
        let before = read(&sandbox, FILE);
        let mut window = TintedWindow::open(&sandbox, json!({"is_trusted": is_trusted}));
        window.want(heat(RED));
        settle(&sandbox);
        let is_held_back = read(&sandbox, FILE) == before;
        if is_held_back {
            assert_eq!(window.report()["kind"], "needsConsent");
            window.want(json!({"git_consent": true}));
        }
        until_has(&sandbox, FILE, RED);
        window.want(json!({"git_consent": false}));
        until_is(&sandbox, FILE, before.as_deref());
        assert_eq!(read(&sandbox, "git-ran"), None);
        is_held_back
    };
    let ignore = "echo .vscode > .gitignore";
    assert!(needs_consent("commit a", true));
    assert!(!needs_consent(ignore, true));
    assert!(needs_consent(
        &format!("{ignore}; echo {{}} > .vscode/settings.json; git add -f ."),
        true
    ));
    assert!(needs_consent(ignore, false));
}

#[test]
fn unsaved_changes_in_any_window_hold_a_write_back() {
    let sandbox = sandbox();
    let path = sandbox.write(FILE, OWN);
    let mut editing = TintedWindow::open(&sandbox, json!({"unsaved_files": [path]}));
    let mut hot = TintedWindow::open(&sandbox, heat(RED));
    hot.is_told("has unsaved changes");
    assert_eq!(read(&sandbox, FILE).unwrap(), OWN);
    editing.want(json!({"unsaved_files": []}));
    until_has(&sandbox, FILE, RED);

    editing.want(json!({"unsaved_files": [path]}));
    drop(hot);
    editing.is_told("cannot be taken out yet");
    editing.want(json!({"unsaved_files": []}));
    until_is(&sandbox, FILE, Some(OWN));
}

#[test]
fn a_window_with_no_file_to_tint_is_told_why() {
    let sandbox = sandbox();
    for (changes, cause) in [
        (json!({"workspace": {"kind": "none"}}), "has no folder"),
        (json!({"workspace": {"kind": "untitled"}}), "has not been saved"),
        (json!({"workspace": {"kind": "unreachable"}}), "other side"),
        (json!({"heat_scope": "global"}), "no User settings"),
    ] {
        let mut window = TintedWindow::open(&sandbox, changes);
        window.want(heat(RED));
        window.is_told(cause);
    }
}

#[test]
fn a_tint_that_git_has_taken_out_stays_out_until_the_window_gains_the_focus() {
    let sandbox = sandbox();
    let mut window = TintedWindow::open(&sandbox, heat(RED));
    until_has(&sandbox, FILE, RED);
    sandbox.write(FILE, OWN);
    window.want(json!({"is_focused": false}));
    settle(&sandbox);
    assert_eq!(read(&sandbox, FILE).unwrap(), OWN);
    window.want(json!({"is_focused": true}));
    until_has(&sandbox, FILE, RED);
    drop(window);
    until_is(&sandbox, FILE, Some(OWN));
}

#[test]
fn a_tint_stays_out_of_the_way_of_a_stash_and_of_a_rebase() {
    let tracked = "echo {} > .vscode/settings.json; git add .; git commit -m b";
    let rebase = "git checkout .; git rebase --exec false HEAD~ || true";
    for (before, begin, end) in [
        (tracked, "git stash", "git stash pop"),
        ("true", "git stash -u", "git stash pop"),
        (tracked, rebase, "git rebase --continue"),
    ] {
        let sandbox = sandbox();
        sandbox.script(&format!("mkdir -p app/.vscode; cd app; git init; commit a; {before}"));
        let mut window = TintedWindow::open(&sandbox, json!({"git_consent": true}));
        window.want(heat(RED));
        until_has(&sandbox, FILE, RED);
        sandbox.script(&format!("cd app; {begin}"));
        window.want(heat(BLUE));
        settle(&sandbox);
        sandbox.script(&format!("cd app; test -z \"$(git status -s)\" && {end}"));
        window.want(json!({"is_focused": false}));
        until_has(&sandbox, FILE, BLUE);
    }
}

#[test]
fn a_global_tint_in_a_repository_of_dotfiles_needs_consent() {
    let sandbox = sandbox();
    sandbox.write(USER, OWN);
    sandbox.script("cd editor; git init; git add .; git commit -m a");
    let mut window = TintedWindow::open(&sandbox, json!({"heat_scope": "global"}));
    window.want(heat(RED));
    assert_eq!(window.report()["kind"], "needsConsent");
    assert_eq!(read(&sandbox, USER).unwrap(), OWN);
    window.want(json!({"git_consent": true}));
    until_has(&sandbox, USER, RED);
    window.want(json!({"git_consent": false}));
    until_is(&sandbox, USER, Some(OWN));
}

#[test]
fn a_tint_that_a_second_setting_hides_is_reported_and_not_forgotten() {
    let sandbox = sandbox();
    sandbox.write(FILE, "{}");
    let mut window = TintedWindow::open(&sandbox, heat(RED));
    until_has(&sandbox, FILE, RED);
    let tinted = read(&sandbox, FILE).unwrap();
    let open = tinted.strip_suffix('}').unwrap();
    sandbox.write(FILE, format!(r#"{open}, "workbench.colorCustomizations": {{}} }}"#));
    window.want(json!({"heat": {}}));
    window.is_told("more than once");
    sandbox.write(FILE, tinted);
    until_is(&sandbox, FILE, Some("{}"));
}

#[test]
fn a_stray_tint_is_taken_out_and_a_committed_one_only_by_a_reset() {
    let sandbox = sandbox();
    let stray = json!({"a": 1, "workbench.colorCustomizations": {"[*][Bellboard]": {"b": BLUE}}});
    sandbox.write(FILE, r#"{"a":1}"#);
    sandbox.script("cd app; git init; git add .; git commit -m a");
    sandbox.write(FILE, stray.to_string());
    let mut window = TintedWindow::open(&sandbox, json!({"git_consent": true}));
    until_is(&sandbox, FILE, Some(r#"{"a":1}"#));
    // As `git stash pop` does.
    sandbox.write(FILE, stray.to_string());
    window.want(heat(RED));
    until_has(&sandbox, FILE, RED);
    drop(window);
    until_is(&sandbox, FILE, Some(r#"{"a":1}"#));

    sandbox.write(FILE, stray.to_string());
    sandbox.script("cd app; git commit -am b");
    let mut window = TintedWindow::open(&sandbox, json!({"git_consent": true}));
    window.want(heat(RED));
    window.is_told("was committed");
    assert_eq!(read(&sandbox, FILE).unwrap(), stray.to_string());
    window.window.call("tint/reset", Value::Null).unwrap();
    settle(&sandbox);
    assert_eq!(read(&sandbox, FILE).unwrap(), r#"{"a":1}"#);
    window.want(heat(BLUE));
    until_has(&sandbox, FILE, BLUE);
}

const FIRST_RELEASE: &str = r##"{
    // mine
    "workbench.colorCustomizations": {
        "statusBar.background": "#ee7d1bff",
        "editor.background": "#000000",
        "statusBar.foreground": "#030201"
    },
    "bellboard.coveredColors": {
        "statusBar.background": "#00ff00"
    }
}"##;
const PUT_BACK: &str = r##"{
    // mine
    "workbench.colorCustomizations": {
        "statusBar.background": "#00ff00",
        "editor.background": "#000000"
    }
}"##;

/// Returns its path within the home.
fn write_note(sandbox: &Sandbox, made: &[&str]) -> String {
    let hash = bellboard_os::digest(sandbox.home().join(FILE).to_str().unwrap().as_bytes());
    let note = format!("{STORAGE}/colors/{}.json", &hash[..16]);
    let made = Vec::from_iter(made.iter().map(|path| sandbox.home().join(path)));
    sandbox.write(&note, json!({"version": 1, "made": made}).to_string());
    note
}

#[test]
fn the_first_releases_tints_come_out_where_this_machine_wrote_them() {
    let sandbox = sandbox();
    sandbox.write(FILE, FIRST_RELEASE);
    sandbox.write(USER, FIRST_RELEASE);
    let _window = TintedWindow::open(&sandbox, json!({}));
    until_is(&sandbox, USER, Some(PUT_BACK));
    assert_eq!(read(&sandbox, FILE).unwrap(), FIRST_RELEASE);

    let note = write_note(&sandbox, &[]);
    let _window = TintedWindow::open(&sandbox, json!({}));
    until_is(&sandbox, &note, None);
    assert_eq!(read(&sandbox, FILE).unwrap(), PUT_BACK);

    let of_project = json!({"workbench.colorCustomizations": {"statusBar.background": BLUE}});
    sandbox.write(FILE, of_project.to_string());
    let note = write_note(&sandbox, &[FILE, "app/.vscode"]);
    let _window = TintedWindow::open(&sandbox, json!({}));
    until_is(&sandbox, &note, None);
    assert!(!sandbox.home().join("app/.vscode").exists());
}
