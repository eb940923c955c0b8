//! The licences of all that is built into the binary and the extension.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

use crate::root;

pub const FILE: &str = "THIRD-PARTY-NOTICES.txt";

const HEADER: &str = "\
Bellboard is not affiliated with the makers of the agents that it watches.

The icons of its views, badges and notifications are Codicons (https://github.com/microsoft/vscode-codicons),
by Microsoft, under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/). They are recoloured.

The prices of models are taken from genai-prices (https://github.com/pydantic/genai-prices), copyright
Pydantic Services Inc., under the MIT licence.

The released binaries for Linux contain a C library. Those for Alpine have musl (https://musl.libc.org), under
the MIT licence. The others have the GNU C Library (https://sourceware.org/glibc), unmodified from Ubuntu's
package, under the GNU Lesser General Public License 2.1 or later (https://www.gnu.org/licenses/lgpl-2.1.html).
Bellboard's source is all that is needed to link it with another version: run `cargo build-static`.

It contains the following work of others. Each group is followed by the texts that its packages come with.
";

struct Package {
    line: String,
    texts: Vec<String>,
}

pub fn write(shell: &Shell, target: &str) -> Result<String> {
    let mut groups = BTreeMap::<Vec<String>, BTreeSet<String>>::new();
    for Package { line, texts } in crates(shell, target)?.into_iter().chain(npm_packages(shell)?) {
        groups.entry(texts).or_default().insert(line);
    }
    let mut notices = HEADER.to_owned();
    for (texts, lines) in groups {
        writeln!(notices, "\n{}\n{}", "=".repeat(100), Vec::from_iter(lines).join("\n"))?;
        for text in texts {
            writeln!(notices, "\n{text}")?;
        }
    }
    Ok(notices)
}

fn package(shell: &Shell, manifest: &Value, folder: &Path) -> Result<Package> {
    let is_notice = |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        path.is_file()
            && ["LICEN", "COPYING", "NOTICE", "UNLICENSE"].iter().any(|it| name.starts_with(it))
    };
    let files = shell.read_dir(folder)?.into_iter().filter(|path| is_notice(path));
    let read =
        |path| Ok(String::from_utf8_lossy(&shell.read_binary_file(path)?).trim().replace('\r', ""));
    let field = |name: &str| manifest[name].as_str().unwrap_or_default();
    let texts = files.map(read).collect::<Result<Vec<_>>>()?;
    // With no text, only its source says who holds the copyright.
    let source = if texts.is_empty() { field("repository") } else { "" };
    let line = format!("{} {} ({}) {source}", field("name"), field("version"), field("license"));
    Ok(Package { line: line.trim_end().into(), texts })
}

fn crates(shell: &Shell, target: &str) -> Result<Vec<Package>> {
    let tree = "tree --locked --edges normal,no-proc-macro --prefix none".split(' ');
    let programs = ["--package", "bellboard", "--package", "bellboard-notifier"];
    let linked = cmd!(shell, "cargo {tree...} {programs...} --target {target}").quiet().read()?;
    let linked = BTreeSet::from_iter(linked.lines().map(|line| line.trim_end_matches(" (*)")));
    let metadata =
        cmd!(shell, "cargo metadata --locked --format-version 1 --filter-platform {target}");
    let metadata: Value = metadata.quiet().read()?.parse()?;
    let is_linked = |it: &&Value| {
        let [name, version] =
            ["name", "version"].map(|field| it[field].as_str().unwrap_or_default());
        it["source"].is_string() && linked.contains(&*format!("{name} v{version}"))
    };
    let all = metadata["packages"].as_array().context("cargo lists packages")?;
    let packages = all.iter().filter(is_linked).map(|it| {
        let folder = it["manifest_path"].as_str().and_then(|path| Path::new(path).parent());
        package(shell, it, folder.context("a crate has a manifest")?)
    });
    packages.collect()
}

/// The extension's own dependencies are those that its bundles import.
fn npm_packages(shell: &Shell) -> Result<Vec<Package>> {
    let read =
        |folder: &Path| anyhow::Ok(shell.read_file(folder.join("package.json"))?.parse::<Value>()?);
    let manifest = read(&root().join("editors/vscode"))?;
    let names =
        manifest["dependencies"].as_object().context("the extension has dependencies")?.keys();
    let folders = names.map(|name| root().join("node_modules").join(name));
    folders.map(|folder| package(shell, &read(&folder)?, &folder)).collect()
}
