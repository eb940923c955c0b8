//! `bellboard setup`.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result, bail};
use bellboard_agents::claude::{self, spool::Spool};
use bellboard_core::catalog::word;
use bellboard_core::{Agent, tr};
use bellboard_engine::user_setup;
use bellboard_os::Paths;
use bellboard_protocol::Folder;
use bellboard_protocol::setup::{Finding, Part, PartStatus, Task};
use bellboard_setup::Plan;
use jiff::tz::TimeZone;

use super::doctor::status_line_problems;
use super::exit_code;
use crate::cli::{Setup, SetupPart};
use crate::view;

pub fn run(paths: &Paths, options: Setup) -> Result<ExitCode> {
    let mut parts = Vec::from_iter(options.parts.iter().map(|part| match part {
        SetupPart::Statusline => Part::Statusline,
        SetupPart::Hooks => Part::Hooks,
        SetupPart::Skill => Part::Skill,
        SetupPart::Tabs => Part::Tabs,
        SetupPart::Copilot => Part::Copilot,
        SetupPart::Answers => Part::Answers,
        SetupPart::Tmux => Part::Tmux,
        SetupPart::OldHooks => Part::OldHooks,
    }));
    parts.extend(options.command.as_ref().map(|_| Part::Statusline));
    let wanted = [Agent::Claude, Agent::Copilot];
    let mut targets = user_setup::known_targets(
        paths,
        &wanted[..1 + usize::from(parts.contains(&Part::Copilot))],
    );
    // Each account may have a command of its own.
    if options.command.is_some() {
        targets.folders = bellboard_client::environment(paths).folders;
    }
    let task = match options.restore {
        Some(named) => Task::Restore { backup: pick_backup(paths, named)? },
        None if options.check => Task::Check { parts },
        None if options.undo => Task::Undo { parts },
        None => Task::Install { parts, command: options.command },
    };
    let plan = Plan::new(&task, &targets)?;
    let mut preview = plan.preview();
    if options.check {
        check_readings(paths, &targets.folders, &mut preview.findings);
    }
    let has = |standing| preview.findings.iter().any(|it| it.standing == standing);
    print_diff(&preview.diff)?;
    for finding in preview.findings.iter() {
        print_finding(finding, options.check)?;
    }
    if options.check {
        return Ok(exit_code(!has(PartStatus::Pending) && !has(PartStatus::Refused)));
    }
    let has_changes = !preview.diff.is_empty();
    if has_changes && !options.dry_run && !options.yes {
        confirm(&tr!("setup-confirm"))?;
    }
    if !options.dry_run {
        user_setup::apply(&plan, &task, paths)?;
    }
    let loads_later = |it: &Finding| {
        it.standing == PartStatus::Pending
            && matches!(it.part, Some(Part::Hooks | Part::Answers | Part::Skill))
    };
    let changes_tmux = preview
        .findings
        .iter()
        .any(|it| it.standing == PartStatus::Pending && it.part == Some(Part::Tmux));
    let message = match task {
        _ if !has(PartStatus::Pending) || options.dry_run => "setup-unchanged",
        Task::Install { .. } if changes_tmux => "setup-tmux-installed",
        Task::Undo { .. } if changes_tmux => "setup-tmux-undone",
        Task::Install { .. } if has_changes && preview.findings.iter().any(loads_later) => {
            "setup-installed"
        }
        _ => "setup-applied",
    };
    view::print(&tr!(
        message,
        path = view::clean(&bellboard_setup::tmux_config(paths).to_string_lossy())
    ))?;
    Ok(exit_code(!has(PartStatus::Refused)))
}

/// A status line that is set up is fine only if it runs: in the sessions, and in this folder.
fn check_readings<'a>(
    paths: &Paths,
    folders: impl IntoIterator<Item = &'a Folder>,
    findings: &mut Vec<Finding>,
) {
    let is_fine =
        |it: &Finding| it.part == Some(Part::Statusline) && it.standing == PartStatus::Fine;
    let Some(at) = findings.iter().position(is_fine) else { return };
    let here = std::env::current_dir().ok();
    let mut problems = BTreeSet::new();
    for folder in folders.into_iter().filter(|folder| folder.agent == Agent::Claude) {
        let report =
            claude::check_status_line(&folder.path, Spool::new(paths.spool()), here.as_deref());
        problems.extend(status_line_problems(&report));
    }
    if !problems.is_empty() {
        findings.retain(|finding| !is_fine(finding));
    }
    let finding =
        |says| Finding { part: Some(Part::Statusline), standing: PartStatus::Refused, says };
    findings.splice(at..at, problems.into_iter().map(finding));
}

pub fn print_diff(diff: &str) -> Result<()> {
    for line in diff.lines() {
        let style = match line.as_bytes() {
            [b'-', b'-', b'-', ..] | [b'+', b'+', b'+', ..] => Style::new().bold(),
            [b'+', ..] => AnsiColor::Green.on_default(),
            [b'-', ..] => AnsiColor::Red.on_default(),
            [b'@', ..] => Style::new().dimmed(),
            _ => Style::new(),
        };
        view::print(&format!("{style}{line}{style:#}"))?;
    }
    if diff.is_empty() { Ok(()) } else { view::print("") }
}

pub fn print_finding(Finding { part, standing, says }: &Finding, is_check: bool) -> Result<()> {
    let (grade, style) = match standing {
        PartStatus::Fine => ("doctor-ok", AnsiColor::Green.on_default()),
        PartStatus::Advice => ("doctor-note", AnsiColor::Yellow.on_default()),
        PartStatus::Pending if !is_check => ("setup-edit", AnsiColor::Yellow.on_default()),
        PartStatus::Pending | PartStatus::Refused => {
            ("doctor-fail", AnsiColor::Red.on_default().bold())
        }
    };
    let part = part.map(|part| format!("{:<12}", word(part).replace('_', "-"))).unwrap_or_default();
    view::print(&format!("{}  {part}{}", view::grade(Some(grade), style), view::clean(says)))
}

/// Fails unless the answer is yes.
pub fn confirm(question: &str) -> Result<()> {
    if !is_agreed(question)?.with_context(|| tr!("setup-unanswered"))? {
        bail!(tr!("setup-unchanged"));
    }
    Ok(())
}

/// None at the end of the input.
pub fn is_agreed(question: &str) -> Result<Option<bool>> {
    Ok(ask(question)?.map(|answer| ["y", "yes"].contains(&answer.to_lowercase().as_str())))
}

/// None at the end of the input.
fn ask(question: &str) -> Result<Option<String>> {
    write!(io::stdout(), "{question} ")
        .and_then(|()| io::stdout().flush())
        .map_err(view::OutputError)?;
    let answer = io::stdin().lines().next().and_then(Result::ok);
    if answer.is_none() {
        view::print("")?;
    }
    Ok(answer.map(|answer| answer.trim().to_owned()))
}

fn pick_backup(paths: &Paths, named: Option<String>) -> Result<PathBuf> {
    let backups = bellboard_setup::backups(paths);
    if backups.is_empty() {
        bail!(tr!("setup-no-backups"));
    }
    let answer = match named {
        Some(named) => named,
        None => {
            for (number, backup) in (1..).zip(&backups) {
                let time = TimeZone::system()
                    .to_datetime(backup.at)
                    .strftime("%Y-%m-%d %H:%M:%S")
                    .to_string();
                view::print(&format!(
                    "{number:>3}  {time}  {}",
                    view::clean(&backup.of.to_string_lossy())
                ))?;
            }
            ask(&tr!("setup-which-backup"))?.with_context(|| tr!("setup-no-backup-picked"))?
        }
    };
    let numbered =
        answer.parse::<usize>().ok().and_then(|number| backups.get(number.checked_sub(1)?));
    let found = numbered
        .or(backups.iter().find(|backup| !answer.is_empty() && backup.path.ends_with(&answer)));
    Ok(found.with_context(|| tr!("setup-no-such-backup", backup = &answer))?.path.clone())
}
