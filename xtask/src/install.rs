//! `install`: the binary beside `cargo`, and the extension in every editor that is found.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use xshell::{Shell, cmd};

use crate::{package, target_dir};

/// Each editor's command, and its application on macOS, where the command is often not on the PATH.
const EDITORS: [(&str, &str); 8] = [
    ("code", "Visual Studio Code"),
    ("code-insiders", "Visual Studio Code - Insiders"),
    ("codium", "VSCodium"),
    ("cursor", "Cursor"),
    ("windsurf", "Windsurf"),
    ("positron", "Positron"),
    ("code-oss", "Code - OSS"),
    ("code-server", "code-server"),
];

pub fn run(shell: &Shell) -> Result<()> {
    let root = install_root()?;
    let target = target_dir();
    cmd!(
        shell,
        "cargo install --locked --force --path crates/bellboard --root {root} --target-dir {target}"
    )
    .run()?;
    let binary = root.join(format!("bin/bellboard{EXE_SUFFIX}"));

    let editors: Vec<_> =
        EDITORS.iter().filter_map(|(command, application)| find(command, application)).collect();
    let mut failed = Vec::new();
    if editors.is_empty() {
        println!("\nNo VS Code or fork was found, so only the binary is installed.");
        println!("`cargo xtask package` writes a .vsix for \"Extensions: Install from VSIX\".");
    } else {
        let vsix = package::vsix(shell, &package::Build::here(shell)?)?;
        for editor in editors {
            match cmd!(shell, "{editor} --install-extension {vsix} --force").run() {
                Ok(()) => println!(
                    "Installed the extension with {}. Reload its open windows.",
                    editor.display()
                ),
                Err(error) => failed.push(error.to_string()),
            }
        }
    }
    // An engine of the same version would not be replaced. Its clients start the new one.
    cmd!(shell, "{binary} engine stop").quiet().ignore_stdout().ignore_status().run()?;
    println!();
    cmd!(shell, "{binary} status").run()?;
    if !failed.is_empty() {
        bail!("The extension could not be installed everywhere:\n{}", failed.join("\n"));
    }
    Ok(())
}

fn install_root() -> Result<PathBuf> {
    let chosen = ["CARGO_INSTALL_ROOT", "CARGO_HOME"].into_iter().find_map(std::env::var_os);
    chosen
        .map(PathBuf::from)
        .or_else(|| Some(std::env::home_dir()?.join(".cargo")))
        .context("There is no home folder.")
}

fn find(command: &str, application: &str) -> Option<PathBuf> {
    let bundle =
        Path::new("/Applications").join(format!("{application}.app/Contents/Resources/app/bin"));
    which::which(command)
        .ok()
        .or_else(|| [command, "code"].map(|it| bundle.join(it)).into_iter().find(|it| it.is_file()))
}
