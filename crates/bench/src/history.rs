//! Counting and searching all conversations, beside ccusage and ripgrep on the same files.

use std::ffi::OsStr;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use bellboard_sandbox::{Output, Sandbox};
use serde_json::{Value, json};

use super::corpus::Corpus;
use super::reading::{peak_memory, race};
use super::{Figure, provided};

const ROUNDS: usize = 7;
const SMALL: usize = 200_000_000;
const LARGE: usize = 10 * SMALL;
const BY_DAY: [&str; 4] = ["usage", "--by", "day", "--json"];
const THEIR_DAYS: [&str; 4] = ["claude", "daily", "--json", "--offline"];

fn other_program(sandbox: &Sandbox, program: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(program);
    command
        .args(arguments.iter().map(OsStr::new))
        .env_clear()
        .envs(sandbox.variables.iter().cloned());
    command.current_dir(sandbox.home()).stdin(Stdio::null());
    command
}

fn stdout_of(mut command: Command) -> Result<String> {
    let output = Output::from(command.output()?);
    ensure!(output.code == Some(0), "{output:?}");
    Ok(output.stdout)
}

fn forget_counts(sandbox: &Sandbox) {
    let _ = fs::remove_file(sandbox.home().join("bellboard/counts.bin"));
}

fn count_afresh(sandbox: &Sandbox) -> Result<()> {
    forget_counts(sandbox);
    stdout_of(sandbox.command(&BY_DAY)).map(drop)
}

/// One figure for each corpus, with whether it reaches the target.
fn for_each_corpus(
    measure: &'static str,
    target: &'static str,
    run: impl Fn(Corpus) -> Result<(String, bool)>,
) -> Result<Figure> {
    let mut results = Vec::new();
    let mut reached = true;
    for corpus in Corpus::ALL {
        let (result, is_reached) = run(corpus)?;
        results.push(format!("{}: {result}", corpus.name()));
        reached &= is_reached;
    }
    Ok(Figure { measure, result: results.join("; "), target, reached })
}

fn ensure_same_totals(sandbox: &Sandbox, ccusage: &Path, corpus: Corpus) -> Result<()> {
    let ours: Value = stdout_of(sandbox.command(&BY_DAY))?.parse()?;
    let theirs: Value = stdout_of(other_program(sandbox, ccusage, &THEIR_DAYS))?.parse()?;
    let ours = ["input_tokens", "output_tokens", "cache_read_tokens", "cache_write_tokens"]
        .map(|it| &ours["total"][it]);
    let theirs = ["inputTokens", "outputTokens", "cacheReadTokens", "cacheCreationTokens"]
        .map(|it| &theirs["totals"][it]);
    // ccusage drops the recordings' cache writes, as docs/tokens.md explains.
    let compared = if matches!(corpus, Corpus::Recordings) { 3 } else { 4 };
    ensure!(ours[..compared] == theirs[..compared], "The totals differ: {ours:?} and {theirs:?}.");
    Ok(())
}

pub fn inspect(binary: &Path) -> Result<Figure> {
    let ccusage = provided("CCUSAGE")?;
    for_each_corpus(
        "`inspect` of 16 MB, against `ccusage claude session`",
        "3 times as fast",
        |corpus| {
            let sandbox = Sandbox::new(binary);
            let path = ".claude/projects/p/large.jsonl";
            sandbox.write(path, corpus.transcript(0, 16_000_000)?);
            let ours = || stdout_of(sandbox.command(&["inspect", path, "--json"])).map(drop);
            let arguments = ["claude", "session", "--json", "--offline"];
            let theirs = || stdout_of(other_program(&sandbox, &ccusage, &arguments)).map(drop);
            let [ours, theirs] = race(21, [&ours, &theirs])?;
            Ok((
                format!("{:.1} times ({ours:.0} and {theirs:.0} ms)", theirs / ours),
                theirs / ours >= 3.0,
            ))
        },
    )
}

pub fn tokens(binary: &Path) -> Result<Figure> {
    let ccusage = provided("CCUSAGE")?;
    let measure =
        "`usage --by day` over 200 MB, first and later runs, against `ccusage claude daily`";
    for_each_corpus(measure, "3 and 20 times as fast; the same totals", |corpus| {
        let sandbox = Sandbox::new(binary);
        corpus.write(&sandbox, SMALL)?;
        ensure_same_totals(&sandbox, &ccusage, corpus)?;
        let later = || stdout_of(sandbox.command(&BY_DAY)).map(drop);
        let theirs = || stdout_of(other_program(&sandbox, &ccusage, &THEIR_DAYS)).map(drop);
        let [first, later, theirs] = race(ROUNDS, [&|| count_afresh(&sandbox), &later, &theirs])?;
        let result = format!(
            "{:.1} and {:.0} times ({first:.0}, {later:.0} and {theirs:.0} ms)",
            theirs / first,
            theirs / later
        );
        Ok((result, theirs / first >= 3.0 && theirs / later >= 20.0))
    })
}

pub fn many_tokens(binary: &Path) -> Result<Figure> {
    for_each_corpus(
        "The same first run over 2 GB, against 200 MB",
        "10 times the time; 100 MiB",
        |corpus| {
            let [small, large] = [(); 2].map(|()| Sandbox::new(binary));
            corpus.write(&small, SMALL)?;
            corpus.write(&large, LARGE)?;
            let [small_time, large_time] =
                race(ROUNDS, [&|| count_afresh(&small), &|| count_afresh(&large)])?;
            let script = r#"rm -f bellboard/counts.bin; exec "$0" usage --by day"#;
            let first_run = other_program(
                &large,
                "/bin/sh".as_ref(),
                &["-c", script, &binary.to_string_lossy()],
            );
            let memory = peak_memory(&large, first_run, "/dev/null".as_ref())?;
            let ratio = large_time / small_time;
            Ok((
                format!("{ratio:.1} times ({large_time:.0} ms), {memory:.0} MiB"),
                ratio <= 10.0 && memory < 100.0,
            ))
        },
    )
}

pub fn search(binary: &Path) -> Result<Figure> {
    let ripgrep = provided("RIPGREP")?;
    let measure = "`search` over 2 GB: its first hit, and all of it against `rg -il`";
    for_each_corpus(measure, "200 ms; twice the time", |corpus| {
        let sandbox = Sandbox::new(binary);
        corpus.write(&sandbox, LARGE)?;
        let message = json!({"role": "user", "content": "Where is the Kingfisher?"});
        let prompt =
            json!({"type": "user", "message": message, "timestamp": "2026-12-01T09:00:00Z"});
        sandbox.write(".claude/projects/p/recent.jsonl", format!("{prompt}\n"));
        let search = || sandbox.command(&["search", "kingfisher"]);
        let first_hit = || {
            let mut child = search().stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
            let line = child.stdout.take().and_then(|it| BufReader::new(it).lines().next());
            child.kill()?;
            child.wait()?;
            ensure!(
                line.transpose()?.is_some_and(|it| it.contains("Kingfisher")),
                "It has found nothing."
            );
            Ok(())
        };
        let arguments = ["-il", "kingfisher", ".claude/projects"];
        let theirs = || stdout_of(other_program(&sandbox, &ripgrep, &arguments)).map(drop);
        let [first, ours, theirs] =
            race(ROUNDS, [&first_hit, &|| stdout_of(search()).map(drop), &theirs])?;
        let result =
            format!("{first:.0} ms; {:.1} times ({ours:.0} and {theirs:.0} ms)", ours / theirs);
        Ok((result, first <= 200.0 && ours / theirs <= 2.0))
    })
}
