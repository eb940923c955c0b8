//! `bellboard doctor`. Its output holds no text from a conversation.

mod report;

use std::collections::BTreeSet;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use bellboard_agents::{Kind, LONGEST_LINE};
use bellboard_client::version;
use bellboard_core::catalog::label;
use bellboard_core::hosts::{HostState, HostStatus};
use bellboard_core::report::FolderReport;
use bellboard_core::{Agent, Limit, tr};
use bellboard_engine::{service, user_setup};
use bellboard_os::Paths;
use bellboard_os::child::Environment;
use bellboard_protocol::diagnosis::{
    Diagnose, DiagnoseAlerts, DiagnoseGitHub, Diagnosis, DoctorLine, EngineReport, Grade,
    NoMarkReason, Origin, SessionReport,
};
use bellboard_protocol::sessions::GetSnapshot;
use bellboard_protocol::setup::{Part, PartStatus, Task};
use bellboard_setup::Plan;
use semver::Version;

use super::exit_code;
use crate::backend::Backend;
use crate::view;
use report::{Line, Report};

/// For a check that starts a program.
const SLOW_CHECK: Duration = Duration::from_secs(25);

/// `of_self_test` are the lines of the self-test, if that has run.
pub fn run(paths: &Paths, of_self_test: Vec<DoctorLine>, is_verbose: bool) -> Result<ExitCode> {
    let (mut backend, engine_error) = Backend::open(paths)?;
    let diagnosis = backend.call::<Diagnose>(())?;
    let snapshot = backend.call::<GetSnapshot>(())?;
    let as_lines = |lines: Vec<DoctorLine>| lines.into_iter().map(|it| (it.grade, it.says));
    let mut report = Report::default();
    report.add(as_lines(of_self_test));
    report.add(match (&diagnosis.engine, engine_error) {
        (Some(engine), _) => of_engine(engine, paths, is_verbose),
        (None, Some(error)) => vec![(Grade::Fail, format!("{error:#}")), fix("fix-engine")],
        (None, None) => vec![(Grade::Note, tr!("doctor-engine-absent"))],
    });
    let folders =
        diagnosis.folders.iter().filter(|it| is_verbose || it.exists || !it.unreadable.is_empty());
    report.add(folders.flat_map(|folder| of_folder(folder, is_verbose)));
    if !diagnosis.folders.iter().any(|folder| folder.exists) {
        report.add([(Grade::Note, tr!("doctor-no-folders"))]);
    }
    report.add(of_marks(&diagnosis, paths));
    if is_verbose {
        report.add(diagnosis.sessions.iter().map(of_session));
    }
    report.add(of_quota(&diagnosis.folders, &snapshot.limits));
    report.add(as_lines(
        backend.call_within::<DiagnoseGitHub>(SLOW_CHECK, Environment::own_variables())?,
    ));
    report.add(snapshot.hosts.into_iter().flat_map(of_host));
    report.add(snapshot.alerts_paused_until.map(|until| (Grade::Note, view::paused(until))));
    report.add(as_lines(backend.call_within::<DiagnoseAlerts>(SLOW_CHECK, ())?));
    report.add(of_own_files(&diagnosis, paths, is_verbose));
    Ok(exit_code(report.print()?))
}

/// One line for each reason why sessions have no mark.
fn of_marks(diagnosis: &Diagnosis, paths: &Paths) -> Vec<Line> {
    let Some(engine) = &diagnosis.engine else { return Vec::new() };
    let count = |reason| diagnosis.sessions.iter().filter(|it| it.obstacle == Some(reason)).count();
    let mut lines = Vec::new();
    let mut reasons = vec![
        NoMarkReason::MarksOff,
        NoMarkReason::Detached,
        NoMarkReason::Unpaired,
        NoMarkReason::EditorArea,
    ];
    let in_tmux = count(NoMarkReason::InTmux);
    if !engine.windows.is_empty() {
        reasons.push(NoMarkReason::Outside);
    } else if in_tmux == 0 || count(NoMarkReason::Outside) > 0 {
        lines.push((Grade::Note, tr!("doctor-no-windows")));
    }
    for reason in reasons.into_iter().filter(|reason| count(*reason) > 0) {
        lines.push((
            Grade::Note,
            tr!("doctor-unmarked", count = count(reason), reason = label("unmarked", reason)),
        ));
    }
    if in_tmux > 0 && is_tmux_set_up(paths) {
        lines.push((Grade::Ok, tr!("doctor-tmux", count = in_tmux)));
    } else if in_tmux > 0 {
        lines
            .extend([(Grade::Note, tr!("doctor-tmux-unmarked", count = in_tmux)), fix("fix-tmux")]);
    }
    lines
}

fn is_tmux_set_up(paths: &Paths) -> bool {
    let plan =
        Plan::new(&Task::Check { parts: vec![Part::Tmux] }, &user_setup::known_targets(paths, &[]));
    plan.is_ok_and(|plan| plan.preview().findings.iter().all(|it| it.standing == PartStatus::Fine))
}

/// An account that runs no session may well have no reading.
fn of_quota(folders: &[FolderReport], limits: &[Limit]) -> Vec<Line> {
    let mut lines = Vec::new();
    for folder in folders.iter().filter(|it| matches!(it.agent, Agent::Claude | Agent::Codex)) {
        let is_read = limits.iter().any(|it| it.account.as_ref() == Some(&folder.path));
        if !is_read && folder.sessions > 0 {
            lines.push((
                Grade::Note,
                tr!("doctor-no-quota", agent = label("agent", folder.agent), path = &folder.path),
            ));
            lines.push(fix(if folder.agent == Agent::Claude {
                "fix-quota-claude"
            } else {
                "fix-quota-codex"
            }));
        }
    }
    let accounts = BTreeSet::from_iter(limits.iter().map(|it| &it.account));
    if !accounts.is_empty() || lines.is_empty() {
        lines.push((Grade::Ok, tr!("doctor-quota", count = accounts.len())));
    }
    lines
}

fn of_host(HostStatus { name, state, label, .. }: HostStatus) -> Vec<Line> {
    match state {
        HostState::Connected => vec![(Grade::Ok, label)],
        HostState::OutOfReach => {
            vec![
                (Grade::Fail, label),
                (Grade::Detail, tr!("doctor-fix", fix = tr!("fix-host", host = name))),
            ]
        }
        _ => vec![(Grade::Note, label)],
    }
}

fn of_engine(engine: &EngineReport, paths: &Paths, is_verbose: bool) -> Vec<Line> {
    let mut lines = vec![(Grade::Ok, super::engine::describe(engine))];
    if is_verbose {
        lines.push((
            Grade::Detail,
            tr!("engine-log", path = service::log_path(paths).display().to_string()),
        ));
    }
    if engine.version != version() {
        lines.push((Grade::Note, tr!("doctor-engine-other-version", own = version().to_string())));
    }
    for window in &engine.windows {
        lines.push((
            Grade::Ok,
            tr!("doctor-window", editor = &window.editor, count = window.terminals),
        ));
        if !window.shows_progress {
            lines.extend([(Grade::Fail, tr!("doctor-no-progress")), fix("fix-progress")]);
        }
    }
    for (pid, cause) in &engine.unwritable {
        lines.push((Grade::Fail, tr!("doctor-unwritable", pid = *pid, cause = cause)));
        lines.push(fix("fix-unwritable"));
    }
    if let Some(cause) = &engine.watch_failure {
        lines.extend([(Grade::Note, tr!("doctor-no-watch", cause = cause)), fix("fix-watch")]);
    }
    lines
}

/// By id and pid, since a name can be the start of a prompt.
fn of_session(SessionReport { key, state, obstacle }: &SessionReport) -> Line {
    let text = tr!(
        "doctor-session",
        id = key.id.chars().take(8).collect::<String>(),
        pid = view::or_dash(key.pid),
        state = label("state", state),
        mark = obstacle.map_or_else(|| tr!("doctor-mark-shows"), |it| label("obstacle", it)),
    );
    (Grade::Ok, text)
}

fn of_version(version: &str, kind: &Kind) -> Line {
    let [oldest, newest] = kind.tested_versions;
    let (grade, message) = match [version, oldest, newest].map(|it| it.parse::<Version>().ok()) {
        [Some(own), Some(oldest), _] if own < oldest => (Grade::Note, "doctor-version-old"),
        [Some(own), _, Some(newest)] if own <= newest => (Grade::Ok, "doctor-version-tested"),
        _ => (Grade::Note, "doctor-version-new"),
    };
    let agent = label("agent", kind.agent);
    (grade, tr!(message, agent = agent, version = version, oldest = oldest, newest = newest))
}

fn of_folder(folder: &FolderReport, is_verbose: bool) -> Vec<Line> {
    let message = if folder.exists { "doctor-folder" } else { "doctor-folder-missing" };
    let agent = label("agent", folder.agent);
    let mut lines = vec![(
        Grade::Ok,
        tr!(message, agent = agent, path = &folder.path, count = folder.sessions),
    )];
    let counts = [
        counted(Grade::Detail, "doctor-stale", folder.stale),
        counted(Grade::Detail, "doctor-foreign", folder.foreign),
        counted(Grade::Detail, "doctor-headless", folder.headless),
    ];
    if is_verbose {
        lines.extend(counts.into_iter().flatten());
    }
    let kind = Kind::of(folder.agent);
    let versions = folder.versions.iter().filter_map(|it| Some(of_version(it, kind?)));
    lines.extend(versions.filter(|(grade, _)| is_verbose || *grade != Grade::Ok));
    if let Some(cause) = &folder.server_error {
        lines.extend([(Grade::Note, tr!("doctor-server", cause = cause)), fix("fix-server")]);
    }
    lines.extend(counted(Grade::Note, "doctor-without-output", folder.without_output));
    lines.extend(counted(Grade::Note, "doctor-by-title", folder.by_title));
    if let Some(line) = counted(Grade::Note, "doctor-without-title", folder.without_title) {
        lines.extend([line, fix("fix-title")]);
    }
    if let Some(line) = counted(Grade::Note, "doctor-without-status", folder.without_status) {
        let plugin = Path::new(&folder.path).join("skills").join("bellboard");
        let advice = tr!("fix-status", path = plugin.display().to_string());
        lines.extend([line, (Grade::Detail, tr!("doctor-fix", fix = advice))]);
    }
    if let Some(line) = counted(Grade::Note, "doctor-without-transcript", folder.without_transcript)
    {
        lines.extend([line, fix("fix-transcript")]);
    }
    for (path, &count) in &folder.skipped_lines {
        let skipped = tr!("inspect-skipped", count = count, limit = LONGEST_LINE >> 20);
        lines.extend([(Grade::Note, format!("{path}: {skipped}")), fix("fix-skipped")]);
    }
    for status in &folder.unknown_statuses {
        lines.extend([
            (Grade::Note, tr!("doctor-unknown-status", status = status)),
            fix("fix-unknown-status"),
        ]);
    }
    lines.extend(status_line_problems(folder).into_iter().map(|problem| (Grade::Note, problem)));
    for model in &folder.unknown_models {
        lines.extend([(Grade::Note, tr!("doctor-unknown-model", model = model)), fix("fix-model")]);
    }
    if let Some(file) = &folder.usage_error {
        lines.push((
            Grade::Note,
            tr!("doctor-no-usage-cache", path = &file.path, cause = &file.cause),
        ));
    }
    for file in &folder.unreadable {
        lines.push((Grade::Fail, tr!("file-unreadable", path = &file.path, cause = &file.cause)));
        lines.push(fix("fix-unreadable"));
    }
    lines
}

/// Why Bellboard's status line, which is set up, does not run in some sessions.
pub fn status_line_problems(folder: &FolderReport) -> Vec<String> {
    let overrides = folder.status_line_overrides.iter();
    let mut problems =
        Vec::from_iter(overrides.map(|path| tr!("status-line-overridden", path = path)));
    if folder.without_status_line > 0 {
        problems.push(tr!("status-line-silent", count = folder.without_status_line));
    }
    problems
}

fn of_own_files(diagnosis: &Diagnosis, paths: &Paths, is_verbose: bool) -> Vec<Line> {
    let mut lines =
        vec![(Grade::Ok, tr!("doctor-settings", path = paths.config_file().display().to_string()))];
    for setting in diagnosis.settings.iter().filter(|it| is_verbose || it.origin != Origin::Default)
    {
        // It often holds a token, and this report gets pasted in public.
        let is_secret = setting.name == "alert_command" && setting.value != "";
        let value = if is_secret { tr!("doctor-hidden-value") } else { setting.value.to_string() };
        let origin = label("origin", setting.origin);
        lines.push((
            Grade::Detail,
            tr!("doctor-setting", name = &setting.name, value = value, origin = origin),
        ));
    }
    if is_verbose {
        lines.push((Grade::Ok, tr!("doctor-data", path = paths.data.display().to_string())));
    }
    for problem in &diagnosis.problems {
        lines.extend([(Grade::Fail, problem.clone()), fix("fix-own-files")]);
    }
    lines
}

fn fix(message: &str) -> Line {
    (Grade::Detail, tr!("doctor-fix", fix = tr!(message)))
}

fn counted(grade: Grade, message: &str, count: u64) -> Option<Line> {
    if count > 0 { Some((grade, tr!(message, count = count))) } else { None }
}
