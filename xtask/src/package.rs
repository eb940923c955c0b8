//! `package`: the .vsix and the release archive of one platform.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use bellboard_core::Language;
use bellboard_os::desktop::notifier_app::{beside, install};
use xshell::{Shell, cmd};

use crate::{codegen, notices, notifier_app, root, target_dir, tools};

const FOR_NODE: [&str; 3] =
    ["--platform=node", "--target=node20", "--supported:dynamic-import=false"];

/// A page's style sheet and font are written beside it.
const FOR_PAGE: [&str; 3] = ["--platform=browser", "--target=chrome120", "--loader:.ttf=file"];

/// Each with its entry, its name in `dist`, and its options.
const BUNDLES: [(&str, &str, [&[&str]; 2]); 3] = [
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
    ("src/removal/hook.ts", "removed.js", [&FOR_NODE, &[]]),
];

#[derive(clap::Args)]
pub struct Options {
    /// Package this binary instead of building one
    #[arg(long, requires = "target")]
    binary: Option<PathBuf>,
    /// What that binary is for, such as aarch64-unknown-linux-musl
    #[arg(long, requires = "binary")]
    target: Option<String>,
}

/// A binary, with Rust's name for what it runs on.
pub struct Build {
    binary: PathBuf,
    target: String,
}

impl Build {
    pub fn here(shell: &Shell) -> Result<Build> {
        Ok(Build { binary: build_binary(shell)?, target: own_target(shell)? })
    }

    /// A binary for this machine that has been built already.
    pub fn given(shell: &Shell, binary: &Path) -> Result<Build> {
        ensure!(binary.is_file(), "There is no binary at {}.", binary.display());
        Ok(Build { binary: std::path::absolute(binary)?, target: own_target(shell)? })
    }

    fn name(&self) -> Result<String> {
        Ok(format!("bellboard-{}-{}", env!("CARGO_PKG_VERSION"), platform(&self.target)?))
    }

    /// Copies the binary into a folder, and for macOS the app that lies beside it.
    fn copy_into(&self, shell: &Shell, folder: &Path) -> Result<()> {
        let name = if self.target.contains("windows") { "bellboard.exe" } else { "bellboard" };
        let binary = shell.create_dir(folder)?.join(name);
        shell.copy_file(&self.binary, &binary)?;
        if self.target.contains("darwin") {
            let advice =
                "There is no Bellboard.app beside the binary. Run `cargo xtask notifier-app`.";
            install(&beside(&[&self.binary]).context(advice)?, &binary)?;
        }
        Ok(())
    }
}

pub fn own_target(shell: &Shell) -> Result<String> {
    Ok(cmd!(shell, "rustc --print host-tuple").quiet().read()?)
}

/// As the editor and npm name it.
pub fn platform(target: &str) -> Result<String> {
    let systems =
        [("musl", "alpine"), ("linux", "linux"), ("darwin", "darwin"), ("windows", "win32")];
    let processors = [("x86_64", "x64"), ("aarch64", "arm64")];
    let system = systems.iter().find(|(rust_name, _)| target.contains(rust_name));
    let processor = processors.iter().find(|(rust_name, _)| target.contains(rust_name));
    match (system, processor) {
        (Some((_, system)), Some((_, processor))) => Ok(format!("{system}-{processor}")),
        _ => bail!("Bellboard is not packaged for {target}."),
    }
}

pub fn run(shell: &Shell, Options { binary, target }: Options) -> Result<()> {
    let build = match binary.zip(target) {
        Some((binary, target)) => Build { binary: std::path::absolute(binary)?, target },
        None => Build::here(shell)?,
    };
    vsix(shell, &build)?;
    archive(shell, &build)?;
    Ok(())
}

/// Returns its path. Windows has `tar` too.
pub fn archive(shell: &Shell, build: &Build) -> Result<PathBuf> {
    let name = build.name()?;
    let parent = target_dir().join("archive");
    shell.remove_path(&parent)?;
    let stage = shell.create_dir(parent.join(&name))?;
    build.copy_into(shell, &stage)?;
    for file in ["LICENSE", "README.md", "docs/bellboard.1"] {
        shell.copy_file(root().join(file), &stage)?;
    }
    tools::node_modules(shell)?;
    shell.write_file(stage.join(notices::FILE), notices::write(shell, &build.target)?)?;
    // A drive's letter would be taken for a host's name.
    let file = format!("../{name}.tar.gz");
    let _within = shell.push_dir(&parent);
    cmd!(shell, "tar -czf {file} {name}").run()?;
    let archive = target_dir().join(format!("{name}.tar.gz"));
    println!("Wrote {}", archive.display());
    Ok(archive)
}

pub fn build_binary(shell: &Shell) -> Result<PathBuf> {
    if cfg!(target_os = "macos") {
        cmd!(shell, "cargo build --release --locked -p bellboard -p bellboard-notifier").run()?;
        notifier_app::write(shell, &target_dir().join("release/bellboard-notifier"))?;
    } else {
        cmd!(shell, "cargo build --release --locked").run()?;
    }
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

/// Returns its path.
pub fn vsix(shell: &Shell, build: &Build) -> Result<PathBuf> {
    let source = root().join("editors/vscode");
    let stage = target_dir().join("extension");
    shell.remove_path(&stage)?;
    build.copy_into(shell, &stage.join("bin"))?;
    for file in ["package.json", "package.nls.json", "../../LICENSE"] {
        shell.copy_file(source.join(file), &stage)?;
    }
    for file in shell.read_dir(source.join("media"))? {
        shell.copy_file(file, shell.create_dir(stage.join("media"))?)?;
    }
    for language in Language::all().filter(|it| it.is_written()) {
        let tag = language.tag();
        let _language = language.enter();
        let texts = codegen::manifest_texts(&shell.read_file(source.join("package.json"))?)?;
        shell.write_file(stage.join(format!("package.nls.{}.json", tag.to_lowercase())), texts)?;
        shell.write_file(stage.join(format!("locales/{tag}.ftl")), language.source())?;
    }
    shell.write_file(stage.join("README.md"), readme(shell, &source)?)?;
    shell.write_file(stage.join(".vscodeignore"), "media/icon.svg\n")?;
    for (entry, name, options) in BUNDLES {
        bundle(shell, &source.join(entry), &stage.join("dist").join(name), &options.concat())?;
    }
    // Each folder with a `main.tsx` is a page.
    let panel = source.join("src/panel");
    for folder in shell.read_dir(&panel)?.into_iter().chain([panel]) {
        let entry = folder.join("main.tsx");
        if entry.exists() {
            let name = folder.file_name().unwrap_or_default();
            bundle(shell, &entry, &stage.join("dist").join(name).with_extension("js"), &FOR_PAGE)?;
        }
    }

    shell.write_file(stage.join(notices::FILE), notices::write(shell, &build.target)?)?;

    let platform = platform(&build.target)?;
    let vsix = target_dir().join(format!("{}.vsix", build.name()?));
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

fn bundle(shell: &Shell, entry: &Path, output: &Path, options: &[&str]) -> Result<()> {
    let esbuild = tools::npx(shell, "esbuild")?
        .arg(entry)
        .args(["--bundle", "--minify", "--loader:.ftl=text", "--log-level=warning"])
        .args(options)
        .arg(format!("--outfile={}", output.display()));
    Ok(esbuild.run()?)
}
