//! Who is spoken to in which language. The catalogs themselves are tested in `core`.

use bellboard_core::{Language, tr};
use bellboard_sandbox::feed;
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::{assert_has, bash, sandbox};

fn said(tag: &str, id: &str) -> String {
    let _language = Language::of_locale(tag).enter();
    tr!(id)
}

#[test]
fn a_command_follows_the_system_unless_the_setting_picks_another() {
    for (variables, setting, tag) in [
        (&[("LANG", "de_AT.UTF-8")][..], "auto", "de"),
        (&[("LANG", "de_DE"), ("LC_MESSAGES", "fr_FR")], "auto", "fr"),
        (&[("LANG", "de_DE"), ("LANGUAGE", "pl:ru")], "auto", "pl"),
        (&[("LC_ALL", "C"), ("LANGUAGE", "pl")], "auto", "en"),
        (&[("LANG", "de_DE"), ("BELLBOARD_LOCALE", "zh-cn")], "auto", "zh-CN"),
        (&[("LANG", "hi_IN")], "auto", "en"),
        (&[("LANG", "de_DE")], "ja", "ja"),
        (&[("LANG", "de_DE")], "Klingon", "de"),
    ] {
        let mut sandbox = sandbox();
        sandbox.variables.extend(variables.iter().map(|(name, it)| (*name, it.into())));
        sandbox.write("bellboard/config.toml", format!("language = '{setting}'"));
        assert_eq!(sandbox.run(&["engine"]).stdout.trim(), said(tag, "engine-not-running"));
    }
}

#[test]
fn every_language_fits_the_terminal_and_leaves_the_json_alone() {
    let mut sandbox = sandbox();
    let mut agent = sandbox.agent();
    agent.ask("Bash", bash("make")).unwrap();
    sandbox.variables.push(("COLUMNS", "80".into()));
    for language in Language::all().filter(|it| it.is_written()) {
        let tag = language.tag();
        sandbox.variables.push(("LANG", tag.into()));
        let table = sandbox.run(&["status"]).stdout;
        assert!(table.contains(&said(tag, "state-needs_you")), "{table}");
        assert!(table.lines().all(|line| line.width() <= 80), "{table}");
        assert_has(&sandbox.sessions()[0], json!({"state": "needs_you", "reason": "permission"}));
        let line = feed(sandbox.command(&["statusline"]), agent.status_line(&[]).to_string());
        let _language = language.enter();
        assert_eq!(line.stdout.trim(), format!("Opus 5.6 · {}", tr!("line-context", percent = 25)));
    }
}

#[test]
fn each_client_is_answered_in_its_own_and_alerts_are_in_the_focused_windows() {
    let sandbox = sandbox();
    sandbox.write("bellboard/config.toml", "alert_delay_seconds = 0");
    let [mut french, mut german] = [("fr", false), ("de", true)].map(|(tag, is_focused)| {
        let mut window = sandbox.window();
        window.language = Some(tag);
        window.is_focused = is_focused;
        window.report(&[]);
        assert_eq!(window.command("speak")["language"], tag);
        window
    });
    let too_long = json!({"seconds": 1e9});
    assert_eq!(french.call("pause", too_long.clone()), Err(said("fr", "pause-too-long")));
    assert_eq!(german.call("pause", too_long), Err(said("de", "pause-too-long")));
    assert_eq!(sandbox.run(&["pause", "8d"]).stderr.trim(), said("en", "pause-too-long"));

    let mut agent = sandbox.agent();
    agent.ask("Bash", bash("make")).unwrap();
    let toast = german.command("toast");
    let phrase = said("de", "alert-permission").replace("{$who}", "");
    assert!(toast["toast"]["text"].as_str().unwrap().contains(&phrase), "{toast}");

    sandbox.write("bellboard/config.toml", "language = 'ko'");
    assert_eq!(french.command("speak")["language"], "ko");
    assert_eq!(
        french.call("snapshot", json!(null)).unwrap()["sessions"][0]["effort_label"],
        said("ko", "effort-high")
    );
}
