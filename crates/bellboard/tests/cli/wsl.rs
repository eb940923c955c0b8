//! In WSL, alerts go through Windows PowerShell, for which a script stands in.

use bellboard_sandbox::{Sandbox, Window};
use serde_json::json;

use crate::marks::waiting;
use crate::rig::assert_says;
use crate::{assert_has, bash, sandbox};

/// As the real one does, it gets only the variables that `WSLENV` names.
const POWERSHELL: &str = r#"
passed() { case ":$WSLENV" in *":$1"*) printenv "$1";; esac; }
case "$4" in
    *PlaySync*) passed BELLBOARD_FILE >> played;;
    *History.Remove*) passed BELLBOARD_TAG >> removed;;
    *.Show*) echo "$WSL_INTEROP $(passed BELLBOARD_TAG) $(passed BELLBOARD_TOAST)" >> shown;;
esac
cat setting"#;

/// `setting` is what Windows says of PowerShell's notifications.
pub fn wsl(setting: &str) -> Sandbox {
    let mut sandbox = sandbox();
    sandbox.only_programs(&[("powershell.exe", POWERSHELL)]);
    sandbox.write("setting", format!("{setting}\r\n"));
    sandbox.write("bellboard/config.toml", "alert_delay_seconds = 0");
    // WSLg sets a display, which has no notification daemon.
    let variables =
        [("WSL_DISTRO_NAME", "Ubuntu"), ("WSL_INTEROP", "/run/WSL/8"), ("DISPLAY", ":made-up")];
    sandbox.variables.extend(variables.map(|(name, value)| (name, value.into())));
    sandbox
}

/// The editor calls it remote. The user is in another program.
pub fn window(sandbox: &Sandbox, link: &'static str) -> Window {
    let mut window = sandbox.window();
    window.is_remote = true;
    window.is_focused = false;
    window.link = Some(link);
    window.report(&[]);
    window
}

#[test]
fn a_wait_is_a_toast_and_a_sound_of_windows_whose_link_leads_to_the_window_that_holds_it() {
    let sandbox = wsl("Enabled");
    let mut other = window(&sandbox, "vscode://bellboard.bellboard?windowId=1");
    let mut holder = window(&sandbox, "vscode://bellboard.bellboard/?windowId=2");
    let mut terminal = sandbox.terminal();
    let mut agent = sandbox.agent_as(terminal.pid);
    holder.report(&[(&terminal, "claude")]);
    agent.ask("Bash", bash("make")).unwrap();

    let shown = sandbox.lines("shown", 1).remove(0);
    let link = format!("launch=\"vscode://bellboard.bellboard/open/{}?windowId=2\"", agent.id);
    assert!(shown.starts_with("/run/WSL/8 ") && shown.contains(&link), "{shown}");
    assert!(sandbox.lines("played", 1)[0].ends_with("/approval.wav"));
    agent.prompt("No").unwrap();
    assert_eq!(sandbox.lines("removed", 1), [shown.split(' ').nth(1).unwrap()]);
    assert!(!holder.has_command("toast") && !other.has_command("toast"));
    assert_eq!(terminal.bells(), 0);
    terminal.press("exit\n");
    assert_says(sandbox.run(&["doctor", "--verbose"]).stdout, "Notifications go to Windows.");
}

#[test]
fn a_user_who_comes_back_to_several_notifications_gets_one_summary() {
    let sandbox = wsl("Enabled");
    let mut window = window(&sandbox, "vscode://bellboard.bellboard");
    let mut agents = [sandbox.agent(), sandbox.agent()];
    for (count, agent) in (1..).zip(&mut agents) {
        agent.ask("Bash", bash("make")).unwrap();
        sandbox.lines("shown", count);
    }
    window.is_focused = true;
    window.report(&[]);
    assert_has(
        &window.command("toast")["toast"],
        json!({"sessions": 2, "session": agents[0].key()}),
    );
}

#[test]
fn a_notification_that_is_not_confirmed_also_waits_as_a_toast() {
    for (setting, says) in [("", "does not confirm"), ("DisabledForUser", "switched off")] {
        let sandbox = wsl(setting);
        let mut window = window(&sandbox, "vscode://bellboard.bellboard");
        let mut agent = sandbox.agent();
        agent.ask("Bash", bash("make")).unwrap();
        assert_has(&window.command("toast"), json!({"toast": {"session": agent.key()}}));
        let doctor = sandbox.run(&["doctor", "--verbose"]).stdout;
        assert!(doctor.contains(says) && !doctor.contains("dunst"), "{doctor}");
    }
}

#[test]
fn a_window_that_has_come_over_ssh_is_remote_all_the_same() {
    let mut sandbox = wsl("Enabled");
    sandbox.variables.push(("SSH_CONNECTION", "192.0.2.1 1 192.0.2.2 22".into()));
    sandbox.write("bellboard/config.toml", "alert_delay_seconds = 600");
    let (terminal, _agent, mut window) = waiting(&sandbox);
    window.is_remote = true;
    window.is_focused = false;
    window.report(&[(&terminal, "bellboard")]);
    window.call("configure", json!({"name": "alert_delay_seconds", "value": 0})).unwrap();
    assert_eq!(window.command("toast")["rang"], true);
    assert!(!sandbox.home().join("shown").exists());
}

#[test]
fn an_engine_that_ends_withdraws_all_its_toasts_at_once() {
    let sandbox = wsl("Enabled");
    let _window = window(&sandbox, "vscode://bellboard.bellboard");
    let mut agents = [sandbox.agent(), sandbox.agent()];
    for (earlier, agent) in agents.iter_mut().enumerate() {
        agent.ask("Bash", bash("make")).unwrap();
        sandbox.lines("shown", earlier + 1);
    }
    // It is answered after the toasts have been shown.
    sandbox.run(&["doctor", "--verbose"]);
    sandbox.run(&["engine", "stop"]);
    assert_eq!(sandbox.lines("removed", 1)[0].split(' ').count(), 2);
}
