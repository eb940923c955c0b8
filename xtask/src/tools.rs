//! The programs that the chores need, installed on first use. All but the system's own packages go
//! in `target/tools`, or in `BELLBOARD_TOOLS`.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

use crate::{package, root, target_dir};

const CLAUDE_PACKAGE: &str = "@anthropic-ai/claude-code";
const CODEX_PACKAGE: &str = "@openai/codex";
const COPILOT_PACKAGE: &str = "@github/copilot";
const GEMINI_PACKAGE: &str = "@google/gemini-cli";
const CLAUDE_CODE: &str = "2.1.358";
/// Its registry has no status.
const OLD_CLAUDE_CODE: &str = "2.1.116";
const CODEX: &str = "0.177.3";
const COPILOT: &str = "1.0.102";
const GEMINI: &str = "0.72.0";
const ACTIONLINT: &str = "1.7.12";
const CCUSAGE: &str = "20.0.24";
const CCSTATUSLINE: &str = "2.2.30";
const POWERSHELL: &str = "7.6.6";
const GH: &str = "2.102.0";
/// conda-forge has the standard libraries for macOS and Windows at this version.
const CROSS_RUST: &str = "1.96.0";

/// The editor, and the Node.js that runs it.
pub struct CodeServer {
    pub node: PathBuf,
    pub entry: PathBuf,
}

/// Desktop VS Code, and its `code` command.
pub struct VsCode {
    pub executable: PathBuf,
    pub cli: PathBuf,
}

fn program(name: &str, advice: &str) -> Result<PathBuf> {
    which::which(name).ok().with_context(|| format!("`{name}` is not on the PATH. {advice}"))
}

fn npm() -> Result<PathBuf> {
    program("npm", "Install Node.js 20.19, 22.13 or 24.")
}

/// The repository's npm packages.
pub fn node_modules(shell: &Shell) -> Result<PathBuf> {
    let npm = npm()?;
    let lock = shell.read_file(root().join("package-lock.json"))?;
    let installed = root().join("node_modules/.installed-from");
    if shell.read_file(&installed).ok().as_ref() != Some(&lock) {
        let _in_root = shell.push_dir(root());
        cmd!(shell, "{npm} ci --ignore-scripts --loglevel=error").run()?;
        shell.write_file(installed, lock)?;
    }
    Ok(root().join("node_modules"))
}

/// Runs a tool from those.
pub fn npx<'a>(shell: &'a Shell, tool: &str) -> Result<Cmd<'a>> {
    let tools = node_modules(shell)?.join(".bin");
    Ok(shell.cmd(which::which_in(tool, Some(tools), root())?))
}

/// A folder that `fill` has filled. One that was cut short is started again.
fn folder(shell: &Shell, name: &str, fill: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let base =
        std::env::var_os("BELLBOARD_TOOLS").map_or(target_dir().join("tools"), PathBuf::from);
    let folder = shell.create_dir(base)?.join(name);
    if !folder.join(".complete").exists() {
        shell.remove_path(&folder)?;
        fill(&folder)?;
        shell.write_file(folder.join(".complete"), "")?;
    }
    Ok(folder)
}

fn conda(shell: &Shell, name: &str, packages: &[&str]) -> Result<PathBuf> {
    folder(shell, name, |folder| {
        let found =
            ["micromamba", "mamba", "conda"].into_iter().find_map(|name| which::which(name).ok());
        let conda = found.context(
            "Install micromamba, mamba or conda: this chore uses conda-forge's packages.",
        )?;
        Ok(cmd!(
            shell,
            "{conda} create -y -q -p {folder} --override-channels -c conda-forge {packages...}"
        )
        .run()?)
    })
}

/// `PATH` with one more folder at its front.
pub fn path_with(folder: impl AsRef<OsStr>) -> Result<OsString> {
    let rest = std::env::var_os("PATH").unwrap_or_default();
    Ok(std::env::join_paths(
        [PathBuf::from(&folder)].into_iter().chain(std::env::split_paths(&rest)),
    )?)
}

/// A program of the system's, from Debian's `packages` if it is missing.
pub fn system(shell: &Shell, name: &str, packages: &[&str]) -> Result<PathBuf> {
    if which::which(name).is_err() && which::which("apt-get").is_ok() {
        let runner = if cmd!(shell, "id -u").read()? == "0" { "env" } else { "sudo" };
        let apt = ["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"];
        cmd!(shell, "{runner} {apt...} update").run()?;
        cmd!(shell, "{runner} {apt...} install -y --no-install-recommends {packages...}")
            .ignore_stdout()
            .run()?;
    }
    program(name, &format!("Install {}.", packages.join(" and ")))
}

/// The `node_modules` folder that holds one package.
fn from_npm(shell: &Shell, package: &str, version: &str) -> Result<PathBuf> {
    let name = package.rsplit('/').next().unwrap_or(package);
    let folder = folder(shell, &format!("{name}-{version}"), |folder| {
        let npm = npm()?;
        shell.create_dir(folder)?;
        let install =
            cmd!(shell, "{npm} install --prefix {folder} --ignore-scripts --loglevel=error");
        Ok(install.arg(format!("{package}@{version}")).run()?)
    })?;
    Ok(folder.join("node_modules"))
}

fn claude_code(shell: &Shell, version: &str) -> Result<PathBuf> {
    let native =
        format!("@anthropic-ai/claude-code-{}", package::platform(&package::own_target(shell)?)?);
    Ok(from_npm(shell, CLAUDE_PACKAGE, version)?.join(native))
}

/// The folder of the `claude` command that `npm install` gives a user. The package's install script
/// puts the executable at `bin/claude.exe` on every system, and macOS names a tab after that.
pub fn claude_as_npm_installs_it(shell: &Shell) -> Result<PathBuf> {
    let modules = from_npm(shell, CLAUDE_PACKAGE, CLAUDE_CODE)?;
    let script = modules.join(CLAUDE_PACKAGE).join("install.cjs");
    cmd!(shell, "node {script}").run()?;
    Ok(modules.join(".bin"))
}

pub fn old_claude(shell: &Shell) -> Result<PathBuf> {
    Ok(claude_code(shell, OLD_CLAUDE_CODE)?.join("claude"))
}

pub fn actionlint(shell: &Shell) -> Result<PathBuf> {
    let name = format!("actionlint-{ACTIONLINT}");
    let package = format!("actionlint={ACTIONLINT}");
    Ok(conda(shell, &name, &[&package])?.join("bin/actionlint"))
}

/// It is not on a user's `PATH`.
pub fn sshd(shell: &Shell) -> Result<PathBuf> {
    let path = PathBuf::from("/usr/sbin/sshd");
    if path.exists() { Ok(path) } else { system(shell, "/usr/sbin/sshd", &["openssh-server"]) }
}

pub fn powershell(shell: &Shell) -> Result<PathBuf> {
    let name = format!("powershell-{POWERSHELL}");
    Ok(conda(shell, &name, &[&format!("powershell={POWERSHELL}")])?.join("bin/pwsh"))
}

pub fn gh(shell: &Shell) -> Result<PathBuf> {
    Ok(conda(shell, &format!("gh-{GH}"), &[&format!("gh={GH}")])?.join("bin/gh"))
}

/// The folders that hold the tested `claude`, `codex`, `copilot` and `gemini`.
pub fn agents(shell: &Shell) -> Result<[PathBuf; 4]> {
    agents_at(shell, [CLAUDE_CODE, CODEX, COPILOT, GEMINI])
}

/// The same for the newest that have been published.
pub fn latest_agents(shell: &Shell) -> Result<[PathBuf; 4]> {
    let npm = npm()?;
    let latest = |package: &str| -> Result<String> {
        let version = cmd!(shell, "{npm} view {package} version").read()?;
        println!("{package} {version}");
        Ok(version)
    };
    agents_at(
        shell,
        [
            &latest(CLAUDE_PACKAGE)?,
            &latest(CODEX_PACKAGE)?,
            &latest(COPILOT_PACKAGE)?,
            &latest(GEMINI_PACKAGE)?,
        ],
    )
}

fn agents_at(shell: &Shell, [claude, codex, copilot, gemini]: [&str; 4]) -> Result<[PathBuf; 4]> {
    Ok([
        claude_code(shell, claude)?,
        from_npm(shell, CODEX_PACKAGE, codex)?.join(".bin"),
        from_npm(shell, COPILOT_PACKAGE, copilot)?.join(".bin"),
        from_npm(shell, GEMINI_PACKAGE, gemini)?.join(".bin"),
    ])
}

/// The tools that the benchmark runs beside Bellboard, each by the variable that names it.
pub fn rivals(shell: &Shell) -> Result<[(&'static str, PathBuf); 4]> {
    let native = format!("@ccusage/ccusage-{}", package::platform(&package::own_target(shell)?)?);
    let ccusage = from_npm(shell, &native, CCUSAGE)?.join(native).join("bin/ccusage");
    cmd!(shell, "chmod +x {ccusage}").quiet().run()?;
    let script = from_npm(shell, "ccstatusline", CCSTATUSLINE)?.join(".bin/ccstatusline");
    Ok([
        ("CCUSAGE", ccusage),
        ("NODE", program("node", "Install Node.js.")?),
        ("CCSTATUSLINE", script),
        ("RIPGREP", conda(shell, "ripgrep", &["ripgrep"])?.join("bin/rg")),
    ])
}

/// For macOS or Windows, from Microsoft's download service.
pub fn vs_code(shell: &Shell, version: &str) -> Result<VsCode> {
    let build = match package::platform(&package::own_target(shell)?)?.as_str() {
        "darwin-x64" => "darwin".to_owned(),
        "darwin-arm64" => "darwin-arm64".to_owned(),
        windows => format!("{windows}-archive"),
    };
    let folder = folder(shell, &format!("vscode-{version}"), |folder| {
        let url = format!("https://update.code.visualstudio.com/{version}/{build}/stable");
        let _within = shell.push_dir(shell.create_dir(folder)?);
        cmd!(shell, "curl --fail --no-progress-meter --location --retry 3 -o code.zip {url}")
            .run()?;
        if cfg!(windows) {
            // Git has a tar too, which cannot read a zip file.
            let tar = Path::new(&shell.var("SystemRoot")?).join(r"System32\tar.exe");
            cmd!(shell, "{tar} -xf code.zip").run()?;
        } else {
            cmd!(shell, "ditto -x -k code.zip .").run()?;
        }
        Ok(shell.remove_path("code.zip")?)
    })?;
    if cfg!(windows) {
        return Ok(VsCode {
            executable: folder.join("Code.exe"),
            cli: folder.join(r"bin\code.cmd"),
        });
    }
    let contents = folder.join("Visual Studio Code.app/Contents");
    Ok(VsCode {
        executable: contents.join("MacOS/Code"),
        cli: contents.join("Resources/app/bin/code"),
    })
}

/// conda-forge has the older editor ready built.
pub fn code_server_from_conda(shell: &Shell, version: &str) -> Result<CodeServer> {
    let folder =
        conda(shell, &format!("code-server-{version}"), &[&format!("code-server={version}")])?;
    Ok(CodeServer {
        node: folder.join("bin/node"),
        entry: folder.join("share/code-server/out/node/entry.js"),
    })
}

/// Takes minutes. Install scripts are skipped, and only the native modules in use are built.
pub fn code_server_from_npm(shell: &Shell, version: &str) -> Result<CodeServer> {
    let node = conda(shell, "node-24", &["nodejs=24"])?;
    let folder = folder(shell, &format!("code-server-{version}"), |folder| {
        for name in ["g++", "make", "python3"] {
            system(shell, name, &[name])?;
        }
        let _path = shell.push_env("PATH", path_with(node.join("bin"))?);
        let _node_folder = shell.push_env("npm_config_nodedir", &node);
        let _headers = shell.push_env("CPATH", node.join("include"));
        let npm = node.join("bin/npm");
        let server = "node_modules/code-server";
        let editor = format!("{server}/lib/vscode");
        for (within, arguments) in [
            (".", format!("install --prefix . --ignore-scripts code-server@{version}").as_str()),
            (server, "rebuild argon2"),
            (&editor, "install --omit=dev --ignore-scripts"),
            (&editor, "rebuild node-pty @vscode/spdlog @vscode/native-watchdog"),
            (&format!("{editor}/extensions"), "install --omit=dev --ignore-scripts"),
        ] {
            let _within = shell.push_dir(shell.create_dir(folder)?.join(within));
            shell.cmd(&npm).args(arguments.split(' ')).arg("--loglevel=error").run()?;
        }
        Ok(())
    })?;
    Ok(CodeServer {
        node: node.join("bin/node"),
        entry: folder.join("node_modules/code-server/out/node/entry.js"),
    })
}

/// The `bin` folder of a second toolchain that can check code for `targets`.
pub fn cross_rust(shell: &Shell, targets: &[&str]) -> Result<PathBuf> {
    let libraries = targets.iter().map(|target| format!("rust-std-{target}"));
    let packages: Vec<_> = ["rust", "rust-src"]
        .map(|it| format!("{it}={CROSS_RUST}"))
        .into_iter()
        .chain(libraries)
        .collect();
    let packages: Vec<_> = packages.iter().map(String::as_str).collect();
    Ok(conda(shell, &format!("cross-rust-{CROSS_RUST}"), &packages)?.join("bin"))
}
