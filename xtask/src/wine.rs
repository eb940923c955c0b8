//! The tests, built for Windows and run under Wine in a prefix that is thrown away.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::{check, target_dir, tools};

const TARGET: &str = "x86_64-pc-windows-gnu";

/// Wine dates a file's creation by its last write, so that one that grows seems to be replaced.
const SKIPPED: [&str; 1] = ["equals_read_whole"];

/// Rust's standard library imports this one function from a library that Wine 8 lacks.
const RANDOM: &str = "#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count) { return RtlGenRandom(bytes, count); }
";

pub fn test(shell: &Shell) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "Wine is run on Linux only. Pass --no-wine.");
    let compiler = tools::system(shell, "x86_64-w64-mingw32-gcc", &["gcc-mingw-w64-x86-64"])?;
    tools::system(shell, "wine", &["wine", "wine64"])?;
    let rust = tools::cross_rust(shell, &check::OTHER_SYSTEMS)?;

    let home = shell.create_temp_dir()?;
    let prefix = home.path().join("wine");
    let cleared = &[
        "-i".into(),
        "PATH=/usr/bin:/bin".into(),
        "LANG=C.UTF-8".into(),
        "WINEDEBUG=-all".into(),
        "WINEDLLOVERRIDES=mscoree,mshtml=".into(),
        format!("HOME={}", home.path().display()),
        format!("WINEPREFIX={}", prefix.display()),
    ];
    let tested = || {
        cmd!(shell, "env {cleared...} wineboot --init").ignore_stderr().run()?;
        let library = prefix.join("drive_c/windows/system32/bcryptprimitives.dll");
        if !library.exists() {
            cmd!(shell, "{compiler} -shared -o {library} -x c - -ladvapi32").stdin(RANDOM).run()?;
        }
        let skipped = SKIPPED.iter().flat_map(|name| ["--skip", name]);
        // No standard library is published for this target and toolchain, so it is built too.
        cmd!(shell, "{rust}/cargo test --locked --workspace --exclude xtask --exclude bellboard-bench --no-fail-fast -Zbuild-std=std,panic_unwind --target {TARGET} -- {skipped...}")
            .env("PATH", tools::path_with(&rust)?)
            .env("RUSTC_BOOTSTRAP", "1")
            .env("CARGO_TARGET_DIR", target_dir().join("cross"))
            .env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", format!("env {} wine", cleared.join(" ")))
            .env_remove("CARGO")
            .run()?;
        Ok(())
    };
    let tested = tested();
    // It ends this prefix's processes, and no others.
    cmd!(shell, "env {cleared...} wineserver --kill").quiet().ignore_status().run()?;
    tested
}
