//! Every build chore, as `cargo xtask <chore>`. Each installs what it needs.

mod badges;
mod check;
mod codegen;
mod desktop;
mod e2e;
mod install;
mod message_ids;
mod notices;
mod notifier_app;
mod package;
mod playground;
mod prices;
mod settings;
mod soak;
mod tools;
mod translations;
mod typescript;
mod wine;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use xshell::Shell;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Build, install the binary and the extension, and show the status
    Install,
    /// Run the Rust and TypeScript tests
    Test,
    /// Check formatting, lints, types and generated files
    Lint,
    /// Run clippy for macOS and Windows, and the Windows tests under Wine
    Cross {
        /// Only clippy
        #[arg(long)]
        no_wine: bool,
    },
    /// Write the .vsix and the release archive
    Package(package::Options),
    /// Write Bellboard.app for macOS, beside the program that goes into it
    NotifierApp {
        /// The built bellboard-notifier
        #[arg(long)]
        binary: PathBuf,
    },
    /// Run the release archive, and what `cargo install --git` builds, against the real Claude Code
    Installs,
    /// Test against the real agents in a real editor
    E2e(e2e::Options),
    /// Test the marks in desktop VS Code with the real Claude Code, on macOS or Windows
    Desktop {
        /// Passed on to Playwright, such as `--project 1.114.0`
        #[arg(last = true)]
        playwright: Vec<String>,
    },
    /// Start a throwaway editor with the real agents, a mock model and a mock GitHub
    Playground(playground::Options),
    /// Measure speed and memory against their targets
    Bench {
        /// Only these of the binary's, such as `hook`
        only: Vec<String>,
        /// Only what is measured in the editor, with these options for Playwright
        #[arg(last = true)]
        playwright: Vec<String>,
    },
    /// Put the engine under load and through faults, and fuzz the parsers
    Soak {
        /// Only these, such as `kills` or `fuzz`
        only: Vec<String>,
    },
    /// Take the screenshots of the READMEs and the walkthrough again
    Pictures,
    /// Write the table of prices from the latest published list
    Prices,
    /// Write the files that are generated from the Rust types and the catalog
    Codegen,
    /// Count the texts that each language lacks
    Translations {
        /// List those that this language lacks, such as `de`
        tag: Option<String>,
    },
}

fn main() -> ExitCode {
    forget_own_package();
    match run(Chore::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error:#}");
            ExitCode::FAILURE
        }
    }
}

/// `cargo run` describes this package in variables that a nested `cargo` would inherit. The build
/// script of `ring` watches them, so it and all that depends on it would be built again whenever a
/// chore follows a plain `cargo build`.
#[allow(unsafe_code)]
fn forget_own_package() {
    for (name, _) in std::env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            // SAFETY: No other thread has been started yet.
            unsafe { std::env::remove_var(&name) };
        }
    }
}

fn run(chore: Chore) -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(root());
    match chore {
        Chore::Install => install::run(&shell),
        Chore::Test => check::test(&shell),
        Chore::Lint => check::lint(&shell),
        Chore::Cross { no_wine } => {
            check::cross(&shell)?;
            if no_wine { Ok(()) } else { wine::test(&shell) }
        }
        Chore::Soak { only } => soak::run(&shell, &only),
        Chore::Package(options) => package::run(&shell, options),
        Chore::NotifierApp { binary } => {
            notifier_app::write(&shell, &std::path::absolute(binary)?).map(drop)
        }
        Chore::Installs => e2e::installs(&shell),
        Chore::E2e(options) => e2e::run(&shell, &options),
        Chore::Desktop { playwright } => desktop::run(&shell, &playwright),
        Chore::Playground(options) => playground::run(&shell, &options),
        Chore::Bench { only, playwright } if playwright.is_empty() => check::bench(&shell, &only),
        Chore::Bench { playwright, .. } => e2e::bench(&shell, &playwright),
        Chore::Pictures => e2e::pictures(&shell),
        Chore::Prices => prices::write(&shell),
        Chore::Codegen => codegen::write(&shell),
        Chore::Translations { tag } => translations::run(tag.as_deref()),
    }
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is in the repository")
}

fn target_dir() -> PathBuf {
    root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}
