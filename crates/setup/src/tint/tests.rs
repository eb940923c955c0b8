//! Tints in real files: on then off gives the bytes back, and keeps what the user did in between.

use std::fs::{self, File};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use bellboard_core::tint::{Colors, THEME_SCOPE};
use proptest::prelude::*;
use serde_json::json;

use super::text::{self, COLORS};
use super::*;
use crate::jsonc::Document;

const OWN: &str = r##"{
	// shared by the team
	"editor.rulers": [80,100],
	"workbench.colorCustomizations": {
		// production is blue
		"statusBar.background":"#123456", /* keep */
	},
}"##;

fn colors(digits: &str) -> Colors {
    let keys = ["statusBar.background", "statusBar.foreground"];
    keys.map(|key| (key.into(), format!("#{digits}fe"))).into()
}

struct Project {
    root: tempfile::TempDir,
}

impl Project {
    fn new(bytes: Option<&[u8]>) -> Project {
        let project = Project { root: tempfile::tempdir().unwrap() };
        fs::create_dir(project.folder()).unwrap();
        if let Some(bytes) = bytes {
            project.write(bytes);
        }
        project
    }

    fn folder(&self) -> PathBuf {
        self.root.path().join("app")
    }

    fn file(&self) -> SettingsFile {
        SettingsFile::of_folder(&self.folder())
    }

    /// As a file that was saved a while ago.
    fn write(&self, bytes: impl AsRef<[u8]>) {
        let path = self.file().name;
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        let file = File::options().write(true).open(path).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(60)).unwrap();
    }

    fn text(&self) -> String {
        fs::read_to_string(self.file().name).unwrap()
    }

    /// Opened anew each time, as after a crash.
    fn files(&self) -> TintedFiles {
        TintedFiles::open(&self.root.path().join("run"))
    }

    fn tint(&self, digits: &str) -> anyhow::Result<()> {
        self.files().apply(&self.file(), &colors(digits), &[])
    }

    fn untint(&self) -> anyhow::Result<()> {
        self.files().remove(&self.file().path)
    }
}

#[test]
fn a_file_comes_back_however_it_was_saved() {
    let crlf = OWN.replace('\n', "\r\n");
    let texts = [
        OWN,
        &crlf,
        "",
        "\n\n",
        "// nothing yet",
        "{}",
        "{ }",
        "{\r\n}\r\n",
        "{ /* none */ }",
        r#"{"a":1}"#,
        r#"{"a":1,}"#,
        "{\"a\":1 // one  \n}",
        r#"{"workbench.colorCustomizations":{ }}"#,
        "{\n  \"workbench.colorCustomizations\": {\n    // \"a\": \"#fff\"\n  }\n}\n",
    ];
    for text in texts {
        for mark in ["", "\u{feff}"] {
            let bytes = format!("{mark}{text}").into_bytes();
            let project = Project::new(Some(&bytes));
            project.tint("111111").unwrap();
            project.tint("222222").unwrap();
            let tinted = crate::file::decode(&fs::read(project.file().name).unwrap()).unwrap();
            let tint = Document::parse(&tinted).unwrap().value(&[COLORS, THEME_SCOPE]);
            assert_eq!(tint, Some(json!(colors("222222"))), "{text}");
            project.untint().unwrap();
            assert_eq!(fs::read(project.file().name).unwrap(), bytes, "{text}");
            assert_eq!(project.files().tinted(), [] as [PathBuf; 0]);
        }
    }
}

#[test]
fn a_utf16_file_is_refused_with_the_cause_and_not_recorded() {
    let bytes = crate::tests::utf16("{}", u16::to_le_bytes);
    let project = Project::new(Some(&bytes));
    let error = project.tint("111111").unwrap_err().to_string();
    assert!(error.contains("it is saved as UTF-16LE"), "{error}");
    assert_eq!(fs::read(project.file().name).unwrap(), bytes);
    assert_eq!(project.files().tinted(), [] as [PathBuf; 0]);
}

#[test]
fn what_was_made_goes_again_unless_the_user_has_used_it() {
    let project = Project::new(None);
    let entries = || fs::read_dir(project.folder()).unwrap().count();
    project.tint("111111").unwrap();
    project.tint("222222").unwrap();
    project.untint().unwrap();
    assert_eq!(entries(), 0);

    project.tint("111111").unwrap();
    project.write(project.text().replacen('{', "{\n  \"a\": 1,", 1));
    project.untint().unwrap();
    assert_eq!(project.text(), "{\n  \"a\": 1\n}\n");

    fs::remove_file(project.file().name).unwrap();
    project.tint("111111").unwrap();
    project.untint().unwrap();
    assert!(entries() == 1 && !project.file().name.exists());
}

#[test]
fn what_the_user_saves_meanwhile_is_kept() {
    let edit =
        |text: &str| text.replace("#123456", "#654321").replace("[80,100]", "[72] /* new */");
    let project = Project::new(Some(OWN.as_bytes()));
    project.tint("111111").unwrap();
    project.write(edit(&project.text()));
    project.tint("222222").unwrap();
    project.untint().unwrap();
    assert_eq!(project.text(), edit(OWN));
}

#[test]
fn a_colour_or_comment_that_the_user_puts_into_the_tint_is_kept() {
    let project = Project::new(Some(b"{}"));
    project.tint("111111").unwrap();
    project.write(project.text().replacen("\"#111111fe\",", "\"#abcdef\", // mine", 1));
    project.tint("222222").unwrap();
    assert!(project.text().contains("\"statusBar.foreground\": \"#222222fe\""));
    project.untint().unwrap();
    let text = project.text();
    let left = Document::parse(&text).unwrap().value(&[COLORS, THEME_SCOPE]);
    assert_eq!(left, Some(json!({"statusBar.background": "#abcdef"})));
    assert!(text.contains("// mine"));
}

#[test]
fn a_file_that_has_taken_the_place_of_the_tinted_one_is_left_alone() {
    let project = Project::new(None);
    project.tint("111111").unwrap();
    project.write("{}\n");
    project.untint().unwrap();
    assert_eq!(project.text(), "{}\n");
}

#[test]
fn a_file_that_cannot_be_edited_is_not_tinted_and_the_error_says_why() {
    let committed = json!({COLORS: {THEME_SCOPE: colors("333333")}}).to_string();
    for (bytes, cause) in [
        (&b"{ \"a\": "[..], "is not valid JSON"),
        (b"[]", "holds no JSON object"),
        (b"{} // caf\xe9", "neither UTF-8"),
        (br#"{"workbench.colorCustomizations": null}"#, "colorCustomizations is not in the form"),
        (committed.as_bytes(), "Reset Window Colours"),
    ] {
        let project = Project::new(Some(bytes));
        let error = project.tint("111111").unwrap_err().to_string();
        assert!(error.contains(cause) && error.contains("settings.json"), "{error}");
        assert_eq!(fs::read(project.file().name).unwrap(), bytes);
    }
}

#[test]
fn a_read_only_file_is_not_tinted() {
    let project = Project::new(Some(OWN.as_bytes()));
    let mut permissions = fs::metadata(project.file().name).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(project.file().name, permissions).unwrap();
    assert!(project.tint("111111").unwrap_err().to_string().contains("is read-only"));
    assert_eq!(project.text(), OWN);
}

#[test]
fn a_file_that_the_editor_has_emptied_to_save_it_is_waited_for() {
    let project = Project::new(Some(OWN.as_bytes()));
    project.tint("111111").unwrap();
    let tinted = project.text();
    // A second ahead, so that a slow machine finds it fresh too.
    let empty = || {
        let file = File::create(project.file().name).unwrap();
        file.set_modified(SystemTime::now() + Duration::from_secs(1)).unwrap();
    };
    empty();
    assert!(project.tint("222222").unwrap_err().is::<FileBeingWritten>());
    empty();
    assert!(project.untint().unwrap_err().is::<FileBeingWritten>());
    project.write(tinted);
    project.untint().unwrap();
    assert_eq!(project.text(), OWN);
}

#[test]
fn the_record_holds_none_of_the_text() {
    let project = Project::new(Some(b"// s3cret\n{ \"token\": \"s3cret\" /* s3cret */ }"));
    project.tint("111111").unwrap();
    let stored = Vec::from_iter(fs::read_dir(project.root.path().join("run")).unwrap());
    assert_eq!(stored.len(), 1);
    assert!(!fs::read_to_string(stored[0].as_ref().unwrap().path()).unwrap().contains("s3cret"));
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_a_broken_one_makes_no_file() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let project = Project::new(None);
    let target = project.root.path().join("shared.json");
    fs::create_dir(project.folder().join(".vscode")).unwrap();
    symlink(&target, project.file().name).unwrap();
    assert!(project.tint("111111").unwrap_err().to_string().contains("broken link"));
    assert!(!target.exists());

    project.write(OWN);
    fs::set_permissions(&target, fs::Permissions::from_mode(0o664)).unwrap();
    project.tint("111111").unwrap();
    assert!(fs::read_to_string(&target).unwrap().contains(THEME_SCOPE));
    project.untint().unwrap();
    assert!(project.file().name.is_symlink() && project.text() == OWN);
    assert_eq!(fs::metadata(target).unwrap().permissions().mode() & 0o777, 0o664);
}

#[test]
fn only_the_first_releases_own_colours_count_as_its_tint() {
    let own = r##"{"workbench.colorCustomizations":{"editor.background":"#101010fe","editorCursor.foreground":"#e80021"}}"##;
    assert_eq!(without_any_tint(own, Kind::Folder).unwrap(), own);
    let of_project = r##"{"workbench.colorCustomizations":{"statusBar.background":"#101010fe"}}"##;
    assert_eq!(without_any_tint(of_project, Kind::Global).unwrap(), of_project);
    assert_eq!(without_any_tint(of_project, Kind::Folder).unwrap(), "{}");
}

/// An object with white space and comments between all its tokens.
fn object(values: impl Strategy<Value = (&'static str, String)>) -> impl Strategy<Value = String> {
    let gap = || {
        let pieces = [" ", "\t", "\n", "\r\n", "\n  ", "/* a, } */", "// b \n", "/* // */"];
        prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..3)
            .prop_map(|it| it.concat())
    };
    let property = (gap(), values, gap())
        .prop_map(|(before, (key, value), after)| format!("{before}\"{key}\":{value}{after}"));
    (prop::collection::vec(property, 0..3), any::<bool>(), gap()).prop_map(
        |(properties, has_trailing_comma, end)| {
            let comma = if has_trailing_comma && !properties.is_empty() { "," } else { "" };
            format!("{{{}{comma}{end}}}", properties.join(","))
        },
    )
}

fn settings() -> impl Strategy<Value = String> {
    let own_colors = object(Just(("statusBar.background", "\"#123456\"".to_owned())));
    object(prop_oneof![Just(("a", "1".to_owned())), (Just(COLORS), own_colors)])
}

proptest! {
    #[test]
    fn any_layout_is_tinted_and_comes_back(
        folder in settings(),
        workspace in object(prop_oneof![Just(("folders", "[]".to_owned())), (Just("settings"), settings())]),
    ) {
        for (before, kind) in [(folder, Kind::Folder), (workspace, Kind::Workspace)] {
            let (tinted, original) = text::add(Some(&before), kind, &colors("111111")).unwrap();
            let path = [kind.settings(), &[COLORS, THEME_SCOPE]].concat();
            let tint = Document::parse(&tinted).unwrap().value(&path);
            prop_assert_eq!(tint, Some(json!(colors("111111"))));
            prop_assert_eq!(text::remove(&tinted, kind, &original).unwrap(), Some(before));
        }
    }
}

#[test]
fn fuzz_a_tint_in_settings() {
    bellboard_fuzz::bytes(&bellboard_fuzz::recorded("settings-cases/", "."), |bytes| {
        let Ok(before) = crate::file::decode(bytes) else { return };
        let _ = without_any_tint(&before, Kind::Workspace);
        let Ok((tinted, original)) = text::add(Some(&before), Kind::Folder, &colors("111111"))
        else {
            return;
        };
        assert!(may_have_tint(&tinted));
        assert_eq!(text::remove(&tinted, Kind::Folder, &original).unwrap(), Some(before));
    });
}
