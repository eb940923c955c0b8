//! `e2e`, `installs` and `pictures`: installs the real programs, packages the extension, and runs Playwright.

use anyhow::{Result, bail, ensure};
use serde_json::json;
use xshell::{Shell, cmd};

use crate::{package, root, target_dir, tools};

const OLDEST: &str = "4.99.4";
const USUAL: &str = "4.114.0";
const NEWEST: &str = "4.139.1";

#[derive(clap::Args)]
pub struct Options {
    /// A folder of e2e/, such as `marks`; every feature if left out
    feature: Option<String>,
    /// Every test on each editor version that it is for, instead of the quick ones on one
    #[arg(long)]
    all: bool,
    /// Passed on to Playwright, such as `--grep tmux`
    #[arg(last = true)]
    playwright: Vec<String>,
}

pub fn run(shell: &Shell, options: &Options) -> Result<()> {
    let is_feature = |name: &str| name != "rig" && root().join("e2e").join(name).is_dir();
    if let Some(feature) = options.feature.as_ref().filter(|it| !is_feature(it)) {
        bail!("There is no feature named {feature} in e2e/.");
    }
    let mut arguments = Vec::from_iter(options.feature.iter().map(|it| format!("e2e/{it}/")));
    if !options.all {
        arguments.extend(["--grep", "@quick"].map(String::from));
    }
    arguments.extend_from_slice(&options.playwright);
    let editors = if options.all { &[USUAL, NEWEST, OLDEST][..] } else { &[USUAL] };
    playwright(shell, "spec", editors, &arguments)
}

/// The extension's part of the benchmark.
pub fn bench(shell: &Shell, arguments: &[String]) -> Result<()> {
    playwright(shell, "bench", &[USUAL, NEWEST], arguments)
}

pub fn installs(shell: &Shell) -> Result<()> {
    let outside = shell.create_temp_dir()?;
    let (folder, archive) =
        (outside.path(), package::archive(shell, &package::Build::here(shell)?)?);
    let _outside = shell.push_dir(folder);
    cmd!(shell, "tar -xzf {archive} --strip-components 1").run()?;
    let url = format!("file://{}", root().display());
    cmd!(shell, "cargo install --locked --git {url} --root cargo bellboard").run()?;
    let _within = shell.push_dir(root());
    ["bellboard", "cargo/bin/bellboard"].into_iter().try_for_each(|binary| {
        let _binary = shell.push_env("BELLBOARD_INSTALLED", folder.join(binary));
        playwright(shell, "spec", &[USUAL], &["--grep".into(), "@installed".into()])
    })
}

pub fn pictures(shell: &Shell) -> Result<()> {
    playwright(shell, "pictures", &[NEWEST], &[])
}

/// Runs the files named `*.<suite>.ts` in these versions of code-server.
fn playwright(shell: &Shell, suite: &str, versions: &[&str], arguments: &[String]) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "The real editor and agent are driven on Linux only.");
    let editors = versions.iter().map(|&version| {
        let install = if version == NEWEST { tools::code_server_from_npm } else { tools::code_server_from_conda };
        let (editor, name) = (install(shell, version)?, version.rsplit_once('.').map(|(name, _)| name));
        Ok(json!({"name": name, "node": editor.node, "entry": editor.entry, "isOldest": version == OLDEST}))
    });
    let programs = json!({
        "suite": suite,
        "editors": editors.collect::<Result<Vec<_>>>()?,
        "agents": tools::agents(shell)?,
        "oldClaude": versions.contains(&OLDEST).then(|| tools::old_claude(shell)).transpose()?,
        // Whether a mark fits depends on the font, and this one is wide.
        "chromium": tools::system(shell, "chromium", &["chromium", "fonts-dejavu-core"])?,
        "gh": tools::gh(shell)?,
        "jq": tools::system(shell, "jq", &["jq"])?,
        "strace": tools::system(shell, "strace", &["strace"])?,
        "tmux": tools::system(shell, "tmux", &["tmux"])?,
        "xvfb": tools::system(shell, "Xvfb", &["xvfb"])?,
        "dbus": tools::system(shell, "dbus-daemon", &["dbus-daemon"])?,
        "dunst": tools::system(shell, "dunst", &["dunst", "dbus-bin"])?,
        "openbox": tools::system(shell, "openbox", &["openbox"])?,
        "wmctrl": tools::system(shell, "wmctrl", &["wmctrl"])?,
        "xterm": tools::system(shell, "xterm", &["xterm"])?,
        "sshd": tools::sshd(shell)?,
        "vsix": package::vsix(shell, &package::Build::here(shell)?)?,
        "bellboard": target_dir().join("extension/bin/bellboard"),
        "output": target_dir().join("e2e"),
    });
    let playwright = tools::npx(shell, "playwright")?.args(["test", "--config", "e2e"]);
    Ok(playwright.args(arguments).env("BELLBOARD_E2E", programs.to_string()).run()?)
}
