//! `e2e`: installs the real programs, packages the extension, and runs Playwright.

use anyhow::{Result, bail};
use serde_json::json;
use xshell::Shell;

use crate::{package, root, target_dir, tools};

const OLDEST: &str = "4.99";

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
    if !cfg!(target_os = "linux") {
        bail!("The end-to-end tests run on Linux.");
    }
    if let Some(feature) =
        options.feature.as_ref().filter(|it| *it == "rig" || !root().join("e2e").join(it).is_dir())
    {
        bail!("There is no feature named {feature} in e2e/.");
    }
    let mut editors = vec![("4.114", tools::code_server_from_conda(shell, "4.114.0")?)];
    if options.all {
        editors.push(("4.139", tools::code_server_from_npm(shell, "4.139.1")?));
        editors.push((OLDEST, tools::code_server_from_conda(shell, "4.99.4")?));
    }
    let editors =
        editors.iter().map(|(name, it)| json!({"name": name, "node": it.node, "entry": it.entry, "isOldest": *name == OLDEST}));
    let programs = json!({
        "editors": Vec::from_iter(editors),
        "claude": tools::claude_code(shell)?,
        // Whether a mark fits depends on the font, and this one is wide.
        "chromium": tools::system(shell, "chromium", &["chromium", "fonts-dejavu-core"])?,
        "tmux": tools::system(shell, "tmux", &["tmux"])?,
        "vsix": package::run(shell)?,
        "bellboard": target_dir().join("extension/bin/bellboard"),
        "output": target_dir().join("e2e"),
    });
    let mut playwright = tools::npx(shell, "playwright")?.args(["test", "--config", "e2e"]);
    playwright = playwright.args(options.feature.iter().map(|feature| format!("e2e/{feature}/")));
    if !options.all {
        playwright = playwright.args(["--grep", "@quick"]);
    }
    Ok(playwright.args(&options.playwright).env("BELLBOARD_E2E", programs.to_string()).run()?)
}
