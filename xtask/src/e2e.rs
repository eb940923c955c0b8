//! `e2e`, `installs` and `pictures`: installs the real programs, packages the extension, and runs Playwright.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use serde_json::{Value, json};
use xshell::{Shell, cmd};

use crate::{package, root, target_dir, tools};

const OLDEST: &str = "4.99.4";
pub const USUAL: &str = "4.114.0";
pub const NEWEST: &str = "4.139.1";
const KNOWN_KINDS: &str = "e2e/agents/known-kinds.txt";

#[derive(clap::Args)]
pub struct Options {
    /// A folder of e2e/, such as `marks`; every feature if left out
    feature: Option<String>,
    /// Every test on each editor version that it is for, instead of the quick ones
    #[arg(long)]
    all: bool,
    /// The agents' tests against their newest published versions, with a list of what is new in their files
    #[arg(long, conflicts_with_all = ["all", "feature"])]
    latest: bool,
    /// Passed on to Playwright, such as `--grep tmux`
    #[arg(last = true)]
    playwright: Vec<String>,
}

pub fn run(shell: &Shell, options: &Options) -> Result<()> {
    if options.latest {
        return latest(shell, &options.playwright);
    }
    let is_feature =
        |name: &str| !["rig", "desktop"].contains(&name) && root().join("e2e").join(name).is_dir();
    if let Some(feature) = &options.feature
        && !is_feature(feature)
    {
        bail!("There is no feature named {feature} in e2e/.");
    }
    let mut arguments = Vec::new();
    if let Some(feature) = &options.feature {
        arguments.push(format!("e2e/{feature}/"));
    }
    if !options.all {
        // Playwright matches this against the editor's name, followed by the file and the title.
        let quick = format!(r"^\s*{} .*@quick|@quick @newest", editor_name(USUAL));
        arguments.extend(["--grep".into(), quick]);
    }
    arguments.extend_from_slice(&options.playwright);
    let editors = if options.all { &[USUAL, NEWEST, OLDEST][..] } else { &[USUAL, NEWEST] };
    playwright(shell, "spec", editors, &arguments)
}

fn latest(shell: &Shell, more_arguments: &[String]) -> Result<()> {
    let noted = shell.create_dir(target_dir())?.join("kinds.txt");
    shell.write_file(&noted, "")?;
    let agents = Agents { folders: tools::latest_agents(shell)?, kinds: Some(noted.clone()) };
    let arguments = [&["e2e/agents/".into()], more_arguments].concat();
    let result = playwright_with(shell, "spec", &[USUAL], &arguments, agents);
    let known = shell.read_file(root().join(KNOWN_KINDS))?;
    let noted = shell.read_file(&noted)?;
    let new = BTreeSet::from_iter(noted.lines().filter(|kind| known.lines().all(|it| it != *kind)));
    if new.is_empty() {
        println!("The agents have written no new kind of record, and reported no new status.");
    } else {
        println!(
            "Bellboard has not seen these before. Handle each that matters, and add the records to {KNOWN_KINDS}."
        );
        for kind in new {
            println!("  {kind}");
        }
    }
    result
}

/// The extension's part of the benchmark.
pub fn bench(shell: &Shell, arguments: &[String]) -> Result<()> {
    playwright(shell, "bench", &[USUAL, NEWEST], arguments)
}

pub fn installs(shell: &Shell) -> Result<()> {
    let outside = shell.create_temp_dir()?;
    let folder = outside.path();
    let archive = package::archive(shell, &package::Build::here(shell)?)?;
    let _outside = shell.push_dir(folder);
    cmd!(shell, "tar -xzf {archive} --strip-components 1").run()?;
    let url = format!("file://{}", root().display());
    cmd!(shell, "cargo install --locked --git {url} --root cargo bellboard").run()?;
    let _within = shell.push_dir(root());
    for binary in ["bellboard", "cargo/bin/bellboard"] {
        let _binary = shell.push_env("BELLBOARD_INSTALLED", folder.join(binary));
        playwright(shell, "spec", &[USUAL], &["--grep".into(), "@installed".into()])?;
    }
    Ok(())
}

pub fn pictures(shell: &Shell) -> Result<()> {
    playwright(shell, "pictures", &[NEWEST], &[])
}

struct Agents {
    folders: [PathBuf; 4],
    /// The file in which the tests note the kinds of record that these write.
    kinds: Option<PathBuf>,
}

/// Runs the files named `*.<suite>.ts` in these versions of code-server, with the tested agents.
fn playwright(shell: &Shell, suite: &str, versions: &[&str], arguments: &[String]) -> Result<()> {
    playwright_with(
        shell,
        suite,
        versions,
        arguments,
        Agents { folders: tools::agents(shell)?, kinds: None },
    )
}

fn playwright_with(
    shell: &Shell,
    suite: &str,
    versions: &[&str],
    arguments: &[String],
    agents: Agents,
) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "The real editor and agent are driven on Linux only.");
    let editors: Result<Vec<_>> = versions.iter().map(|version| editor(shell, version)).collect();
    let runs_all = versions.contains(&OLDEST);
    let old_claude = if runs_all { Some(tools::old_claude(shell)?) } else { None };
    let powershell = if runs_all { Some(tools::powershell(shell)?) } else { None };
    let programs = json!({
        "suite": suite,
        "editors": editors?,
        "agents": agents.folders,
        "kinds": agents.kinds,
        "oldClaude": old_claude,
        "powershell": powershell,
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

/// Installs a version of code-server, and describes it for `e2e/rig/programs.ts`.
pub fn editor(shell: &Shell, version: &str) -> Result<Value> {
    let server = if version == NEWEST {
        tools::code_server_from_npm(shell, version)?
    } else {
        tools::code_server_from_conda(shell, version)?
    };
    Ok(json!({
        "name": editor_name(version),
        "node": server.node,
        "entry": server.entry,
        "isOldest": version == OLDEST,
    }))
}

/// A version without its last part, such as `4.114`.
fn editor_name(version: &str) -> &str {
    version.rsplit_once('.').map_or(version, |(name, _)| name)
}
