//! Another user of the machine, in a home that lets everyone in.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use bellboard_sandbox::{Output, Sandbox, feed};

use super::scenario::Scenario;
use crate::Figure;

/// Prints each of these that this user can read or connect to.
pub fn reach(paths: &[String]) -> Result<()> {
    #[cfg(unix)]
    let connects = |path| std::os::unix::net::UnixStream::connect(path).is_ok();
    #[cfg(not(unix))]
    let connects = |_| false;
    let is_open = |path: &&String| {
        fs::read(path).is_ok_and(|it| !it.is_empty()) || connects(path.to_string())
    };
    for path in paths.iter().filter(is_open) {
        println!("{path}");
    }
    Ok(())
}

pub fn another_user(binary: &Path) -> Result<Figure> {
    let mut tried = 0;
    // Folders that Bellboard makes, one that the user has made, and one too deep for a socket.
    for home in [None, Some("open".to_owned()), Some("d".repeat(120))] {
        let mut sandbox = Sandbox::new(binary);
        sandbox.variables.retain(|(name, _)| *name != "BELLBOARD_HOME");
        sandbox
            .variables
            .extend(home.as_ref().map(|it| ("BELLBOARD_HOME", sandbox.home().join(it))));
        let probe = sandbox.home().join("probe");
        let control = sandbox.write("control", "open to all");
        fs::copy(std::env::current_exe()?, &probe)?;
        let folders = home.unwrap_or(".config .local/share .local/state".into());
        sandbox.script(&format!("mkdir -p {folders}; chmod -R a+rX ."));
        let agent = sandbox.agent();
        let mut scenario = Scenario::new(sandbox)?;
        let sandbox = &scenario.sandbox;
        feed(
            sandbox.command(&["statusline"]),
            agent.status_line(&[("five_hour", 9.0, 60)]).to_string(),
        );
        ensure!(
            sandbox.run(&["setup", "statusline", "--yes"]).code == Some(0),
            "the set-up has failed"
        );
        let setting = serde_json::json!({"name": "alert_command", "value": "true"});
        scenario.window.call("configure", setting).map_err(anyhow::Error::msg)?;

        let socket =
            sandbox.json(&["engine", "status"])["socket"].as_str().unwrap_or_default().into();
        let files = folders
            .split(' ')
            .flat_map(|it| walkdir::WalkDir::new(sandbox.home().join(it)))
            .flatten();
        let mut paths =
            Vec::from_iter(files.filter(|it| it.file_type().is_file()).map(|it| it.into_path()));
        paths.extend([socket, control.clone()]);
        let is_root = sandbox.shell("[ $(id -u) = 0 ]").status()?.success();
        let line = if is_root {
            "setpriv --reuid 65534 --regid 65534 --clear-groups"
        } else {
            "sudo -n -u nobody"
        };
        let mut words = line.split(' ');
        let mut stranger = Command::new(words.next().unwrap_or_default());
        let output =
            Output::from(stranger.args(words).arg(probe).arg("reach").args(&paths).output()?);
        ensure!(Path::new(output.stdout.trim()) == control, "{output:?}");
        tried += paths.len() - 1;
    }
    Ok(Figure {
        measure: "Another user tries the socket and each stored file",
        result: format!("reaches none of {tried}, in three layouts"),
        target: "none",
        reached: true,
    })
}
