//! Plans on real files: any settings come back as they were, wherever a run is cut off.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use bellboard_core::Agent;
use bellboard_os::Paths;
use bellboard_protocol::Folder;
use bellboard_protocol::setup::{Part, PartStatus, Task};
use proptest::prelude::*;

use crate::file::{decode, encode};
use crate::jsonc::Document;
use crate::{Plan, SetupTargets};

const CLAUDE: &str = ".claude/settings.json";
const FILES: [&str; 3] = [CLAUDE, ".copilot/settings.json", "User/settings.json"];

struct Home {
    root: tempfile::TempDir,
    targets: SetupTargets,
}

fn install(parts: &[Part]) -> Task {
    Task::Install { parts: parts.into(), command: None }
}

fn undo(parts: &[Part]) -> Task {
    Task::Undo { parts: parts.into() }
}

/// A text as Windows PowerShell or Notepad's "Unicode" saves it.
pub(crate) fn utf16(text: &str, byte_order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(byte_order).collect()
}

impl Home {
    fn new(files: &[(&str, &[u8])]) -> Home {
        let root = tempfile::tempdir().unwrap();
        let home = root.path().join("home");
        let folders = [(Agent::Claude, ".claude"), (Agent::Copilot, ".copilot")];
        let targets = SetupTargets {
            paths: Paths::under(&root.path().join("it's $ours"), home.clone()),
            folders: folders.map(|(agent, name)| Folder { agent, path: home.join(name) }).into(),
            editors: vec![home.join("User")],
            markers: Vec::new(),
            has_shell: true,
        };
        let made = Home { root, targets };
        fs::create_dir(home).unwrap();
        for (name, bytes) in files {
            made.write(name, bytes);
        }
        made
    }

    fn path(&self, name: &str) -> PathBuf {
        self.root.path().join("home").join(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    fn text(&self, name: &str) -> String {
        decode(&fs::read(self.path(name)).unwrap()).unwrap()
    }

    /// Every file and folder.
    fn all(&self) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
        fn walk(path: &Path) -> Vec<PathBuf> {
            let entries = fs::read_dir(path).into_iter().flatten().map(|it| it.unwrap().path());
            entries.flat_map(|path| [walk(&path), vec![path]].concat()).collect()
        }
        let entry = |path: PathBuf| {
            (path.strip_prefix(self.path("")).unwrap().into(), fs::read(&path).ok())
        };
        walk(&self.path("")).into_iter().map(entry).collect()
    }

    fn plan(&self, task: &Task) -> Plan {
        Plan::new(task, &self.targets).unwrap()
    }

    #[track_caller]
    fn run(&self, task: &Task) -> String {
        let plan = self.plan(task);
        let preview = plan.preview();
        assert!(
            preview.findings.iter().all(|it| it.standing != PartStatus::Refused),
            "{preview:?}"
        );
        plan.apply().unwrap();
        preview.diff
    }
}

/// A settings file in one of the ways that people write them, with one of these properties in it.
fn settings(ours: &'static [&'static str]) -> impl Strategy<Value = Vec<u8>> {
    let pick = |texts: &'static [&'static str]| prop::sample::select(texts);
    let others = prop::sample::subsequence(
        &[
            r#""a": 1.50"#,
            r#""url":"http://x/*y*/,""#,
            r#""l" : [100,]"#,
            r#""é😀": {"statusLine": {}}"#,
        ][..],
        0..=4,
    );
    let gaps = prop::collection::vec(
        pick(&["", " ", "\n  ", "\n\n\t", " // a, \"b}\n    ", " /* ] */ "]),
        12,
    );
    let mark = pick(&["", "\u{feff}"]);
    let frame = (
        pick(&["", "// {\n"]),
        pick(&["", ","]),
        pick(&["", "\n", "\n// end"]),
        pick(&["\n", "\r\n"]),
    );
    (others, prop::option::of(pick(ours)), 0..5usize, gaps, frame, mark).prop_map(
        |(mut items, own, place, gaps, (head, comma, tail, line_end), mark)| {
            if let Some(own) = own {
                items.insert(place.min(items.len()), own);
            }
            let spaced = items
                .iter()
                .zip(gaps.chunks(2))
                .map(|(item, gap)| format!("{}{item}{}", gap[0], gap[1]));
            let comma = if items.is_empty() { "" } else { comma };
            let text =
                format!("{head}{{{}{comma}{}}}{tail}", Vec::from_iter(spaced).join(","), gaps[11]);
            format!("{mark}{}", text.replace('\n', line_end)).into_bytes()
        },
    )
}

fn all_settings() -> impl Strategy<Value = [Vec<u8>; 3]> {
    [
        settings(&[
            r#""statusLine": null"#,
            r#""statusLine": {"type": "command", "command": "echo 'it'\\''s' \"$X\" \u00e9 # \n ls \/", "padding": 0}"#,
            r#""statusLine": {"type": "command", "command": ""}"#,
        ]),
        settings(&[r#""terminalProgress": true"#, r#""terminalProgress": false"#]),
        settings(&[
            r#""terminal.integrated.tabs.description": "\u0024{cwd}""#,
            r#""terminal.integrated.tabs.description": """#,
        ]),
    ]
}

fn home_with(files: &[Vec<u8>; 3]) -> Home {
    Home::new(&Vec::from_iter(FILES.into_iter().zip(files.iter().map(Vec::as_slice))))
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(96))]

    #[test]
    fn set_up_then_undo_is_the_identity(files in all_settings()) {
        let home = home_with(&files);
        let before = home.all();
        prop_assert_ne!(home.run(&install(&[])), "");
        prop_assert_eq!(home.run(&install(&[])), "");
        home.run(&undo(&[]));
        prop_assert_eq!(home.all(), before);
    }

    #[test]
    fn undo_keeps_what_the_user_has_changed_since(files in all_settings()) {
        let home = home_with(&files);
        let originals = FILES.map(|name| home.text(name));
        home.run(&install(&[]));
        for (name, bytes) in FILES.iter().zip(&files) {
            home.write(name, &encode(&format!("/* mine */{}", home.text(name)), Some(bytes)).unwrap());
        }
        home.run(&undo(&[]));
        for (name, original) in FILES.iter().zip(originals) {
            let undone = home.text(name);
            let expected = format!("/* mine */{original}");
            // The space within an object that has no property is not remembered.
            if Document::parse(&original).unwrap().value(&[]) == Some(serde_json::json!({})) {
                prop_assert!(undone.split_whitespace().collect::<String>() == expected.split_whitespace().collect::<String>());
            } else {
                prop_assert_eq!(undone, expected);
            }
        }
    }
}

#[test]
fn a_run_that_is_cut_off_at_any_step_is_repaired_by_a_second_or_an_undo() {
    let own = br#"{"statusLine": {"type": "command", "command": "date"}}"#;
    let tabs = br#"{"terminal.integrated.tabs.description": "x"}"#;
    for files in [&[(CLAUDE, &own[..]), (FILES[2], tabs)][..], &[]] {
        for (is_undo, repairs_by_undo) in
            [(false, false), (false, true), (true, false), (true, true)]
        {
            for steps in 0.. {
                let home = Home::new(files);
                let before = home.all();
                if is_undo {
                    home.run(&install(&[]));
                }
                let plan = home.plan(&if is_undo { undo(&[]) } else { install(&[]) });
                let all = plan.steps();
                for step in &all[..steps] {
                    plan.run(step).unwrap();
                }
                for (path, bytes) in home
                    .all()
                    .into_iter()
                    .filter(|it| it.0.extension().is_some_and(|it| it == "json"))
                {
                    assert!(
                        serde_json::from_slice::<serde_json::Value>(&bytes.unwrap()).is_ok(),
                        "{path:?}"
                    );
                }
                if !repairs_by_undo {
                    home.run(&install(&[]));
                    assert_eq!(home.run(&install(&[])), "");
                }
                home.run(&undo(&[]));
                assert_eq!(home.all(), before, "after {steps} steps, undo {is_undo}");
                if steps == all.len() {
                    break;
                }
            }
        }
    }
}

#[test]
fn a_file_that_changes_after_the_preview_is_refused() {
    let home = Home::new(&[(CLAUDE, b"{}")]);
    let plan = home.plan(&install(&[]));
    home.write(CLAUDE, b"{ }");
    let before = home.all();
    assert!(plan.apply().unwrap_err().to_string().contains("has changed since the preview"));
    assert_eq!(home.all(), before);
}

#[test]
fn undo_leaves_alone_what_is_no_longer_ours() {
    let home = Home::new(&[]);
    home.run(&install(&[]));
    let changed = [
        (CLAUDE, r#"{"statusLine": {"type": "command", "command": "other"}}"#),
        (FILES[1], r#"{"terminalProgress": true}"#),
        (".claude/skills/remaining/SKILL.md", "Mine now"),
    ];
    for (name, text) in changed {
        home.write(name, text.as_bytes());
    }
    home.run(&undo(&[]));
    for (name, text) in changed {
        assert_eq!(home.text(name), text);
    }
    assert!(!home.path(".claude/skills/bellboard").exists());
}

#[test]
fn a_file_that_we_made_goes_only_if_nothing_else_is_in_it() {
    let home = Home::new(&[]);
    home.run(&install(&[]));
    home.write(CLAUDE, home.text(CLAUDE).replacen('{', "{\n  \"model\": \"opus\",", 1).as_bytes());
    home.write(FILES[1], br#"{"terminalProgress":false}"#);
    home.run(&undo(&[]));
    assert_eq!(home.text(CLAUDE), "{\n  \"model\": \"opus\"\n}\n");
    assert!(!home.path(FILES[1]).exists());
}

#[test]
fn a_change_of_the_users_between_two_of_ours_is_not_lost() {
    let mark = r#"{"type": "command", "command": "printf '\\033]9;4;3\\007'"}"#;
    let home = Home::new(&[(
        CLAUDE,
        format!(r#"{{"a": 1, "hooks": {{"Stop": [{{"hooks": [{mark}]}}]}}}}"#).as_bytes(),
    )]);
    let expected = home.text(CLAUDE).replace("\"a\": 1", "\"a\": 2");
    home.run(&install(&[Part::Statusline]));
    home.write(CLAUDE, home.text(CLAUDE).replace("\"a\": 1", "\"a\": 2").as_bytes());
    home.run(&install(&[Part::OldHooks]));
    assert!(!home.text(CLAUDE).contains("9;4"));
    home.run(&undo(&[Part::OldHooks]));
    assert!(home.text(CLAUDE).contains("statusLine"));
    home.run(&undo(&[]));
    assert_eq!(
        home.text(CLAUDE).parse::<serde_json::Value>().unwrap(),
        expected.parse::<serde_json::Value>().unwrap()
    );
}

#[test]
fn the_newest_thirty_backups_stay_and_the_original_outlasts_them() {
    let home = Home::new(&[(CLAUDE, b"{ \"a\":1 }")]);
    for number in 0..33 {
        home.run(&Task::Install {
            parts: vec![Part::Statusline],
            command: Some(format!("echo {number}")),
        });
    }
    let backups = crate::backups(&home.targets.paths);
    let holds =
        |at: usize, text: &str| fs::read_to_string(&backups[at].path).unwrap().contains(text);
    assert!(backups.len() == 30 && holds(0, "echo 31'") && holds(29, "echo 2'"));
    home.run(&undo(&[]));
    assert_eq!(home.text(CLAUDE), "{ \"a\":1 }");
}

#[test]
fn a_changed_command_is_undone_alike_whatever_else_has_changed() {
    let original =
        r#"{"a": 1, "statusLine": {"type": "command", "command": "echo old", "padding": 2}}"#;
    for (command, (from, to), expected) in [
        ("echo new", ("\"a\"", "\"b\""), original.replace("\"a\"", "\"b\"")),
        ("", ("\"a\"", "\"b\""), original.replace("\"a\"", "\"b\"")),
        ("echo new", ("echo new", "echo by hand"), original.replace("old", "by hand")),
    ] {
        let home = Home::new(&[(CLAUDE, original.as_bytes())]);
        home.run(&install(&[Part::Statusline]));
        home.run(&Task::Install { parts: vec![Part::Statusline], command: Some(command.into()) });
        home.write(CLAUDE, home.text(CLAUDE).replace(from, to).as_bytes());
        home.run(&undo(&[]));
        assert_eq!(home.text(CLAUDE), expected);
    }
}

#[cfg(unix)]
#[test]
fn a_folder_that_has_moved_behind_a_link_is_undone_there() {
    let home = Home::new(&[(CLAUDE, b"{ }")]);
    home.run(&install(&[]));
    fs::rename(home.path(".claude"), home.path("dotfiles")).unwrap();
    std::os::unix::fs::symlink("dotfiles", home.path(".claude")).unwrap();
    home.run(&undo(&[]));
    assert_eq!(
        (home.text(CLAUDE).as_str(), fs::read_dir(home.path("dotfiles")).unwrap().count()),
        ("{ }", 1)
    );
}

#[test]
fn what_would_not_work_is_refused_and_writes_nothing() {
    let piped =
        br#"{"statusLine": {"type": "command", "command": "bellboard statusline | cut -c1-9"}}"#;
    let command =
        |text: &str| Task::Install { parts: vec![Part::Statusline], command: Some(text.into()) };
    for (file, bytes, task) in [
        (CLAUDE, &br#"{"disableAllHooks": true}"#[..], install(&[Part::Statusline, Part::Hooks])),
        (".claude/skills/bellboard/.claude-plugin/plugin.json", b"{}", install(&[Part::Hooks])),
        (CLAUDE, b"{}", command("bellboard statusline | rev")),
        (CLAUDE, piped, command("date")),
        (CLAUDE, piped, undo(&[])),
    ] {
        let preview = Home::new(&[(file, bytes)]).plan(&task).preview();
        assert!(
            preview.diff.is_empty() && preview.findings[0].standing == PartStatus::Refused,
            "{preview:?}"
        );
    }
}

#[test]
fn a_file_that_cannot_be_written_back_is_refused_with_the_cause() {
    let wrapped = Home::new(&[]);
    wrapped.run(&install(&[Part::Statusline]));
    for (bytes, task, cause) in [
        (utf16("{}", u16::to_le_bytes), install(&[]), "it is saved as UTF-16LE"),
        (utf16("{}", u16::to_be_bytes), install(&[]), "it is saved as UTF-16BE"),
        (utf16(&wrapped.text(CLAUDE), u16::to_le_bytes), undo(&[]), "it is saved as UTF-16LE"),
        (b"{\"caf\xe9\": 1}".into(), install(&[]), "neither UTF-8 nor UTF-16"),
        (b"{\0}\0".into(), install(&[]), "neither UTF-8 nor UTF-16"),
    ] {
        let home = Home::new(&[(CLAUDE, &bytes)]);
        let before = home.all();
        let plan = home.plan(&task);
        let finding = &plan.preview().findings[0];
        assert_eq!(finding.standing, PartStatus::Refused);
        assert!(finding.says.contains(cause), "{finding:?}");
        plan.apply().unwrap();
        assert_eq!(home.all(), before);
    }
}

#[test]
fn a_utf16_file_is_read() {
    let settings = utf16(r#"{"disableAllHooks": true}"#, u16::to_le_bytes);
    let preview = Home::new(&[(CLAUDE, &settings)]).plan(&install(&[Part::Hooks])).preview();
    assert!(preview.findings[0].says.contains("disableAllHooks"), "{preview:?}");
}

#[test]
fn a_utf16_file_that_an_earlier_release_set_up_gets_its_original_back() {
    let original = utf16("{ }", u16::to_le_bytes);
    let home = Home::new(&[(CLAUDE, b"{ }")]);
    let mut plan = home.plan(&install(&[Part::Statusline]));
    let change = &mut plan.changes[0];
    let written = utf16(&decode(change.after.as_ref().unwrap()).unwrap(), u16::to_le_bytes);
    let entry = change.entry.as_mut().unwrap();
    entry.original = Some(bellboard_os::digest(&original));
    entry.written = bellboard_os::digest(&written);
    change.before = Some(original.clone());
    change.after = Some(written);
    home.write(CLAUDE, &original);
    plan.apply().unwrap();

    home.run(&undo(&[]));
    assert_eq!(fs::read(home.path(CLAUDE)).unwrap(), original);
}

#[test]
fn a_competing_hook_is_known_by_its_code() {
    for (command, competes) in [
        ("bash ~/mark.sh; true", true),
        ("${CLAUDE_CONFIG_DIR}/../mark.sh", true),
        ("~/guard.sh", false),
    ] {
        let settings =
            serde_json::json!({"hooks": {"Stop": [{"hooks": [{"command": command}]}]}}).to_string();
        let home = Home::new(&[
            (CLAUDE, settings.as_bytes()),
            ("mark.sh", b"printf '\\e]9;4;0'"),
            ("guard.sh", b" # no ]9;4; here"),
        ]);
        assert_eq!(home.run(&install(&[Part::OldHooks])).is_empty(), !competes, "{command}");
    }
}
