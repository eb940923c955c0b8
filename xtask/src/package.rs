//! `package`: the .vsix for this platform, with the binary in it.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

use crate::{root, target_dir, tools};

const FOR_NODE: [&str; 3] =
    ["--platform=node", "--target=node20", "--supported:dynamic-import=false"];

const FOR_PAGE: [&str; 2] = ["--platform=browser", "--target=chrome120"];

/// Each with its entry, its name in `dist`, and its options.
const BUNDLES: [(&str, &str, [&[&str]; 2]); 7] = [
    (
        "src/extension.ts",
        "extension.js",
        [
            &FOR_NODE,
            &[
                "--external:./link",
                "--external:vscode",
                "--alias:vscode=./editors/vscode/api.js",
                "--alias:vscode-api=vscode",
            ],
        ],
    ),
    // The JSON-RPC library is loaded after activation.
    ("src/engine/link.ts", "link.js", [&FOR_NODE, &[]]),
    // Its style sheet and font are written beside it.
    ("src/panel/main.tsx", "panel.js", [&FOR_PAGE, &["--loader:.ttf=file"]]),
    ("src/panel/usage/main.tsx", "usage.js", [&FOR_PAGE, &[]]),
    ("src/panel/projects/main.tsx", "projects.js", [&FOR_PAGE, &["--loader:.ttf=file"]]),
    ("src/panel/pulls/main.tsx", "pulls.js", [&FOR_PAGE, &["--loader:.ttf=file"]]),
    ("src/panel/customize/main.tsx", "customize.js", [&FOR_PAGE, &["--loader:.ttf=file"]]),
];

/// As the editor and npm name it.
pub fn platform() -> Result<String> {
    let system = match OS {
        "linux" if cfg!(target_env = "musl") => "alpine",
        "linux" => "linux",
        "macos" => "darwin",
        "windows" => "win32",
        other => bail!("Bellboard does not run on {other}."),
    };
    match ARCH {
        "x86_64" => Ok(format!("{system}-x64")),
        "aarch64" => Ok(format!("{system}-arm64")),
        other => bail!("The extension is not packaged for {other}."),
    }
}

pub fn build_binary(shell: &Shell) -> Result<PathBuf> {
    cmd!(shell, "cargo build --release --locked").run()?;
    Ok(target_dir().join(format!("release/bellboard{EXE_SUFFIX}")))
}

/// The editor shows a README's pictures only from an HTTPS address. Without its description, one that
/// is not shown leaves no broken image behind.
fn readme(shell: &Shell, source: &Path) -> Result<String> {
    let text = shell.read_file(source.join("README.md"))?;
    let lines = text.lines().map(|line| match line.rsplit_once("](") {
        Some((_, target)) if line.starts_with("![") => format!("![]({target}\n"),
        _ => format!("{line}\n"),
    });
    Ok(lines.collect())
}

/// Returns the path of the .vsix.
pub fn run(shell: &Shell) -> Result<PathBuf> {
    let binary = build_binary(shell)?;
    let (source, stage) = (root().join("editors/vscode"), target_dir().join("extension"));
    shell.remove_path(&stage)?;
    shell.copy_file(binary, shell.create_dir(stage.join("bin"))?)?;
    for file in ["package.json", "package.nls.json", "../../LICENSE"] {
        shell.copy_file(source.join(file), &stage)?;
    }
    for file in shell.read_dir(source.join("media"))? {
        shell.copy_file(file, shell.create_dir(stage.join("media"))?)?;
    }
    shell.write_file(stage.join("README.md"), readme(shell, &source)?)?;
    shell.write_file(stage.join(".vscodeignore"), "media/icon.svg\n")?;
    for (entry, bundle, options) in BUNDLES {
        tools::npx(shell, "esbuild")?
            .arg(source.join(entry))
            .args(["--bundle", "--minify", "--loader:.ftl=text", "--log-level=warning"])
            .args(options.concat())
            .arg(format!("--outfile={}", stage.join("dist").join(bundle).display()))
            .run()?;
    }

    let platform = platform()?;
    let vsix =
        target_dir().join(format!("bellboard-{}-{platform}.vsix", env!("CARGO_PKG_VERSION")));
    let _in_stage = shell.push_dir(&stage);
    tools::npx(shell, "vsce")?
        .args([
            "package",
            "--no-dependencies",
            "--allow-missing-repository",
            "--no-rewrite-relative-links",
            "--target",
            &platform,
            "--out",
        ])
        .arg(&vsix)
        .ignore_stdout()
        .run()?;
    println!("Wrote {}", vsix.display());
    Ok(vsix)
}
