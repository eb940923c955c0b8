//! `bellboard setup`. The crate's own tests have the generated files and the runs that are cut off.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use bellboard_sandbox::{Output, Running, Sandbox, feed, until_true};
use serde_json::{Value, json};

use crate::{assert_has, case, sandbox};

const CLAUDE: &str = ".claude/settings.json";
const EDITOR: &str = if cfg!(target_os = "macos") {
    "Library/Application Support/Code/User"
} else {
    ".config/Code/User"
};

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

#[track_caller]
fn setup(sandbox: &Sandbox, arguments: &[&str], code: i32) -> String {
    let Output { code: actual, stdout, stderr } = sandbox.run(&[&["setup"], arguments].concat());
    assert_eq!(actual, Some(code), "{stdout}{stderr}");
    stdout + &stderr
}

fn json_in(sandbox: &Sandbox, file: &str) -> Value {
    read(sandbox.home().join(file)).parse().unwrap()
}

fn render(sandbox: &Sandbox) -> Output {
    let command = json_in(sandbox, CLAUDE)["statusLine"]["command"].clone();
    feed(sandbox.shell(command.as_str().unwrap()), case("statusline-cases/plain.json"))
}

#[test]
fn the_settings_cases_pass() {
    let cases: Value = serde_json::from_slice(&case("settings-cases/expected.json")).unwrap();
    // The tint of a workspace is tested in a real editor.
    for (name, expected) in
        cases.as_object().unwrap().iter().filter(|it| it.1["target"] != "vscode-workspace")
    {
        let mut sandbox = sandbox();
        let mut original = String::from_utf8(case(&format!("settings-cases/{name}"))).unwrap();
        sandbox.variables.push(("USER", "me".into()));
        let mut path = sandbox.home().join(CLAUDE);
        if expected["target"] == "vscode-user" {
            // Its description is commented out, which needs no edit.
            path = sandbox.write(&format!("{EDITOR}/settings.json"), &original);
            assert!(setup(&sandbox, &["tabs", "--yes"], 0).contains("sets no tab description"));
            original = original.replace(
                "\t\"[rust]\"",
                "\t\"terminal.integrated.tabs.description\": \"${task}\",\n\t\"[rust]\"",
            );
        }
        let is_linked = expected["setup"]["symlink"] == true;
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        if is_linked {
            fs::set_permissions(
                sandbox.write("dotfiles/claude.json", ""),
                fs::Permissions::from_mode(0o600),
            )
            .unwrap();
            symlink("../dotfiles/claude.json", &path).unwrap();
        }
        fs::write(&path, &original).unwrap();
        for (number, step) in expected["steps"].as_array().unwrap().iter().enumerate() {
            match step.as_str().unwrap() {
                "install" if expected["outcome"] == "refuse" => {
                    let said = setup(&sandbox, &["--yes"], 1);
                    assert!(
                        said.contains(&format!("{}: line 3, column", path.display()))
                            || said.contains(": line 2, column"),
                        "{said}"
                    );
                    assert!(!sandbox.home().join(".claude/skills").exists());
                }
                "install" => {
                    let before = read(&path);
                    setup(&sandbox, &["--yes"], 0);
                    assert_eq!(read(&path) != before, number == 0, "{name}");
                    if original.contains("printf") {
                        assert_eq!(render(&sandbox).stdout, "IT'S ME");
                    }
                }
                "uninstall" => drop(setup(&sandbox, &["--undo", "--yes"], 0)),
                _ => {
                    fs::write(&path, read(&path).replace(sandbox.home().to_str().unwrap(), "$HOME"))
                        .unwrap()
                }
            }
            for text in expected["keep_text"].as_array().into_iter().flatten() {
                assert!(read(&path).contains(text.as_str().unwrap()), "{name}: {text}");
            }
            assert_eq!(path.is_symlink(), is_linked);
            assert!(
                !is_linked || fs::metadata(&path).unwrap().permissions().mode() & 0o777 == 0o600
            );
        }
        assert_eq!(read(&path), original, "{name}");
    }
}

#[test]
fn nothing_is_written_without_a_yes() {
    let sandbox = sandbox();
    let path = sandbox.write(CLAUDE, "{}");
    assert!(setup(&sandbox, &["--dry-run"], 0).contains("+  \"statusLine\": {"));
    assert!(setup(&sandbox, &["--check"], 1).contains("FAIL  statusline"));
    assert!(setup(&sandbox, &[], 1).contains("add --yes"));
    assert_eq!(feed(sandbox.command(&["setup"]), "n\n").code, Some(1));
    for usage in
        [&["--check", "--undo"][..], &["--dry-run", "--yes"], &["nonsense"], &["tabs", "--restore"]]
    {
        setup(&sandbox, usage, 2);
    }
    assert!(read(&path) == "{}" && !sandbox.home().join("bellboard").exists());
    assert_eq!(feed(sandbox.command(&["setup"]), " Y\r\n").code, Some(0));
    assert!(!setup(&sandbox, &["--check"], 0).contains("FAIL"));
}

#[test]
fn what_is_installed_is_harmless_without_our_binary() {
    for (settings, with, without) in [
        (
            json!({"statusLine": {"type": "command", "command": "head -c 13 # mine"}}),
            "{\"session_id\"",
            "{\"session_id\"",
        ),
        (json!({}), "Sonnet 4.6 · context 25%\n", ""),
    ] {
        let sandbox = sandbox();
        sandbox.write(CLAUDE, settings.to_string());
        setup(&sandbox, &["--yes"], 0);
        assert_eq!(render(&sandbox).stdout, with);
        fs::remove_dir_all(sandbox.home().join("bellboard/bin")).unwrap();
        let Output { code, stdout, stderr } = render(&sandbox);
        assert_eq!((code, stdout.as_str(), stderr.as_str()), (Some(0), without, ""));
        for groups in json_in(&sandbox, ".claude/skills/bellboard/hooks/hooks.json")["hooks"]
            .as_object()
            .unwrap()
            .values()
        {
            let Output { code, stdout, stderr } =
                feed(sandbox.shell(groups[0]["hooks"][0]["command"].as_str().unwrap()), "{}");
            assert_eq!((code, stdout + &stderr), (Some(0), String::new()));
        }
        assert!(setup(&sandbox, &["--check"], 1).contains("is gone"));
        setup(&sandbox, &["--yes"], 0);
        setup(&sandbox, &["--check"], 0);
    }
}

#[test]
fn the_wrapped_command_can_be_changed() {
    let sandbox = sandbox();
    setup(&sandbox, &["--command", "echo 'one'", "--yes"], 0);
    assert_eq!(render(&sandbox).stdout, "one\n");
    let ours =
        json_in(&sandbox, CLAUDE)["statusLine"]["command"].as_str().unwrap().replace("one", "two");
    setup(&sandbox, &["--command", &ours, "--yes"], 0);
    assert_eq!(json_in(&sandbox, CLAUDE)["statusLine"]["command"], ours);
    setup(&sandbox, &["--command", "", "--yes"], 0);
    assert!(render(&sandbox).stdout.starts_with("Sonnet 4.6"));
}

#[test]
fn every_known_folder_and_profile_is_set_up() {
    let sandbox = sandbox();
    sandbox.write("bellboard/config.toml", "claude_config_dirs = ['~/.claude-work', '~/gone']");
    let own = sandbox.write(".claude/commands/remaining.md", "Mine");
    let work = sandbox.write(".claude-work/settings.json", "{}");
    let twin = sandbox.home().join("twin.json");
    fs::hard_link(&work, &twin).unwrap();
    sandbox.write(".copilot/settings.json", "{\r\n\t\"a\": 1 // one\r\n}");
    let fork = EDITOR.replace("Code", "Cursor");
    let profile = sandbox.write(
        &format!("{fork}/profiles/1a/settings.json"),
        r#"{"terminal.integrated.tabs.description": "${cwd}"}"#,
    );
    assert!(setup(&sandbox, &["--yes"], 0).contains("You have a /remaining of your own"));
    assert!(read(own) == "Mine" && !sandbox.home().join(".claude/skills/remaining").exists());
    assert!(
        sandbox.home().join(".claude-work/skills/remaining/SKILL.md").exists()
            && !sandbox.home().join("gone").exists()
    );
    assert!(read(twin).contains("statusline"));
    assert_eq!(
        read(sandbox.home().join(".copilot/settings.json")),
        "{\r\n\t\"a\": 1, // one\r\n\t\"terminalProgress\": false\r\n}"
    );
    assert!(read(profile).ends_with(r#""${progress}${separator}${cwd}"}"#));
}

#[test]
fn a_file_that_is_not_ours_to_write_is_refused_with_its_cause() {
    for (bytes, cause) in [
        (&b""[..], "it is blank"),
        (b"[]", "no JSON object"),
        (b"{\"\xe9\":1}", "neither UTF-8"),
        (b"{\"statusLine\":5}", "statusLine is not in the form"),
    ] {
        let sandbox = sandbox();
        let path = sandbox.write(CLAUDE, bytes);
        let said = setup(&sandbox, &["--yes"], 1);
        assert!(said.contains(cause) && said.contains(path.to_str().unwrap()), "{said}");
        assert_eq!(fs::read(path).unwrap(), bytes);
    }
    let sandbox = sandbox();
    let path = sandbox.write("vault/deep/settings.json", "{}");
    symlink(path.parent().unwrap(), sandbox.home().join(".claude")).unwrap();
    let marker = sandbox.write("vault/operations-reference.md", "");
    assert!(setup(&sandbox, &["--yes"], 1).contains("operations-reference.md marks its folder"));
    assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
    fs::remove_file(marker).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o444)).unwrap();
    assert!(setup(&sandbox, &["--yes"], 1).contains("settings.json is read-only"));
    assert_eq!(read(path), "{}");
}

#[test]
fn a_check_notices_removed_entries_and_competing_hooks() {
    let sandbox = sandbox();
    sandbox.write(CLAUDE, "{}");
    setup(&sandbox, &["--yes"], 0);
    sandbox.write("mark.sh", "printf '\\e]9;4;2;0\\a' > /dev/tty");
    let hook = |command| json!({"type": "command", "command": command});
    let settings =
        json!({"hooks": {"Stop": [{"hooks": [hook("say done"), hook("sh $HOME/mark.sh 4")]}]}});
    let path = sandbox.write(CLAUDE, format!("{settings:#}"));
    let said = setup(&sandbox, &["--check"], 1);
    assert!(
        said.contains("but something has removed it")
            && said.contains("`bellboard setup old-hooks`"),
        "{said}"
    );
    setup(&sandbox, &["old-hooks", "statusline", "--yes"], 0);
    assert_has(
        &json_in(&sandbox, CLAUDE),
        json!({"hooks": {"Stop": [{"hooks": [hook("say done")]}]}}),
    );
    setup(&sandbox, &["--check"], 0);
    setup(&sandbox, &["--undo", "--yes"], 0);
    assert_eq!(read(path), format!("{settings:#}"));
}

#[test]
fn a_restore_backs_up_what_it_replaces() {
    let sandbox = sandbox();
    let path = sandbox.write(CLAUDE, "{\"first\": 1}");
    assert!(setup(&sandbox, &["--restore"], 1).contains("There is no backup"));
    setup(&sandbox, &["statusline", "--yes"], 0);
    fs::write(&path, "broken {").unwrap();
    assert!(setup(&sandbox, &["--restore", "7", "--yes"], 1).contains("no backup \"7\""));
    assert_eq!(feed(sandbox.command(&["setup", "--restore"]), "1\ny\n").code, Some(0));
    assert_eq!(read(&path), "{\"first\": 1}");
    setup(&sandbox, &["--restore", "1", "--yes"], 0);
    assert_eq!(read(&path), "broken {");
    let record = json_in(&sandbox, "bellboard/setup.json");
    let actions =
        Vec::from_iter(record["changes"].as_array().unwrap().iter().map(|it| &it["action"]));
    assert_eq!(actions, ["install", "restore", "restore"]);

    let record = sandbox.write("bellboard/setup.json", "{");
    assert!(setup(&sandbox, &["--check", "tabs"], 1).contains("is damaged") && read(record) == "{");
    fs::remove_file(&path).unwrap();
    setup(&sandbox, &["--restore", "3", "--yes"], 0);
    assert_eq!(
        (read(&path).as_str(), fs::metadata(&path).unwrap().permissions().mode() & 0o777),
        ("{\"first\": 1}", 0o600)
    );
}

#[test]
fn an_editor_is_offered_what_would_add_something_and_writes_what_it_previewed() {
    let sandbox = sandbox();
    let path = sandbox.write(CLAUDE, "{}");
    let mut window = sandbox.window();
    let offer = |window: &mut bellboard_sandbox::Window, may_ask: bool| {
        window.call("snapshot", Value::Null).unwrap();
        let offer = window.call("offer", json!({"may_ask": may_ask})).unwrap();
        [&offer["is_useful"], &offer["asks"]].map(|it| it == true)
    };
    assert_eq!(offer(&mut window, true), [false, false]);
    let _agent = sandbox.agent();
    assert_eq!(
        [false, true, true].map(|it| offer(&mut window, it)),
        [[true, false], [true, true], [true, false]]
    );

    let mut request = json!({"task": {"kind": "install", "parts": [], "command": null}, "storage": "/", "agreed": null});
    request["agreed"] = window.call("setUp", request.clone()).unwrap()["token"].clone();
    fs::write(&path, "{ }").unwrap();
    assert!(
        window.call("setUp", request.clone()).unwrap_err().contains("changed since the preview")
    );
    fs::write(&path, "{}").unwrap();
    window.call("setUp", request).unwrap();
    assert_eq!(offer(&mut window, true), [false, false]);
    setup(&sandbox, &["--undo", "--yes"], 0);
    assert_eq!((read(path).as_str(), offer(&mut window, true)), ("{}", [false, false]));
}

/// Where each kill lands differs from run to run, and all must hold wherever it does.
#[test]
fn a_killed_run_is_mended() {
    let sandbox = sandbox();
    let original = "{\n  \"model\": \"opus\"\n}\n";
    let path = sandbox.write(CLAUDE, original);
    let record = sandbox.home().join("bellboard/setup.json");
    for round in 0..12 {
        let before = fs::read(&record).ok();
        let mut command = sandbox.command(&["setup", "--yes"]);
        let run = Running(command.stdout(Stdio::null()).spawn().unwrap());
        until_true("its first step", || fs::read(&record).ok() != before);
        std::thread::sleep(Duration::from_millis(round));
        drop(run);
        assert_eq!(json_in(&sandbox, CLAUDE)["model"], "opus");
        if round % 2 == 0 {
            setup(&sandbox, &["--yes"], 0);
            setup(&sandbox, &["--check"], 0);
        }
        setup(&sandbox, &["--undo", "--yes"], 0);
        assert_eq!(read(&path), original);
        assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
    }
}
