//! `desktop`: runs `e2e/desktop` in desktop VS Code, on macOS or Windows.

use std::env::consts::EXE_SUFFIX;

use anyhow::{Result, ensure};
use serde_json::json;
use xshell::Shell;

use crate::{package, target_dir, tools};

/// The first names a tab after its process, and the second after the agent's title.
const VS_CODE_VERSIONS: [&str; 2] = ["1.114.0", "1.139.1"];

pub fn run(shell: &Shell, playwright_arguments: &[String]) -> Result<()> {
    ensure!(
        cfg!(any(target_os = "macos", windows)),
        "Desktop VS Code is driven on macOS and Windows only. On Linux, run `cargo xtask e2e`."
    );
    let mut editors = Vec::new();
    for version in VS_CODE_VERSIONS {
        let editor = tools::vs_code(shell, version)?;
        editors.push(json!({
            "version": version,
            "executable": editor.executable,
            "cli": editor.cli,
        }));
    }
    let programs = json!({
        "editors": editors,
        "claudeFolder": tools::claude_as_npm_installs_it(shell)?,
        "vsix": package::vsix(shell, &package::Build::here(shell)?)?,
        "bellboard": target_dir().join(format!("extension/bin/bellboard{EXE_SUFFIX}")),
        "output": target_dir().join("desktop"),
    });
    let playwright = tools::npx(shell, "playwright")?
        .args(["test", "--config", "e2e/desktop"])
        .args(playwright_arguments)
        .env("BELLBOARD_DESKTOP", programs.to_string());
    Ok(playwright.run()?)
}
