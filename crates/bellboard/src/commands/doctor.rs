//! `bellboard doctor`. Its output holds no text from a conversation.

use std::env::consts::{ARCH, OS};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use bellboard_agents::{Kind, LONGEST_LINE};
use bellboard_client::version;
use bellboard_core::catalog::label;
use bellboard_core::hosts::{HostState, HostStatus};
use bellboard_core::report::FolderReport;
use bellboard_core::tr;
use bellboard_engine::service;
use bellboard_os::Paths;
use bellboard_protocol::diagnosis::{
    Diagnose, DiagnoseAlerts, Diagnosis, DoctorLine, EngineReport, Grade, NoMarkReason,
    SessionReport,
};
use bellboard_protocol::sessions::GetSnapshot;
use semver::Version;

use super::exit_code;
use crate::backend::Backend;
use crate::view;

/// On macOS and Windows it starts a program, which can be slow.
const ALERT_CHECK: Duration = Duration::from_secs(20);

type Line = (Grade, String);

/// The report starts with the lines of the self-test, if that has run.
pub fn run(paths: &Paths, of_self_test: Vec<DoctorLine>) -> Result<ExitCode> {
    let (mut backend, engine_error) = Backend::open(paths)?;
    let diagnosis = backend.call::<Diagnose>(())?;
    let mut lines = Vec::from_iter(of_self_test.into_iter().map(|it| (it.grade, it.says)));
    lines.extend(match (&diagnosis.engine, engine_error) {
        (Some(engine), _) => of_engine(engine, paths),
        (None, Some(error)) => vec![(Grade::Fail, format!("{error:#}")), fix("fix-engine")],
        (None, None) => vec![(Grade::Note, tr!("doctor-engine-absent"))],
    });
    lines.extend(diagnosis.folders.iter().flat_map(of_folder));
    lines.extend(diagnosis.sessions.iter().map(of_session));
    let snapshot = backend.call::<GetSnapshot>(())?;
    lines.extend(snapshot.hosts.into_iter().flat_map(of_host));
    lines.extend(snapshot.alerts_paused_until.map(|until| (Grade::Note, view::paused(until))));
    lines.extend(
        backend
            .call_within::<DiagnoseAlerts>(ALERT_CHECK, ())?
            .into_iter()
            .map(|it| (it.grade, it.says)),
    );
    lines.extend(of_own_files(&diagnosis, paths));

    view::print(&tr!(
        "doctor-title",
        version = version().to_string(),
        system = format!("{OS} {ARCH}")
    ))?;
    for (grade, text) in &lines {
        let (word, style) = match grade {
            Grade::Ok => (Some("doctor-ok"), AnsiColor::Green.on_default()),
            Grade::Note => (Some("doctor-note"), AnsiColor::Yellow.on_default()),
            Grade::Fail => (Some("doctor-fail"), AnsiColor::Red.on_default().bold()),
            Grade::Detail => (None, Style::new()),
        };
        view::print(&format!("{}  {}", view::grade(word, style), view::clean(text)))?;
    }
    Ok(exit_code(lines.iter().all(|(grade, _)| *grade != Grade::Fail)))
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

fn of_engine(engine: &EngineReport, paths: &Paths) -> Vec<Line> {
    let mut lines = vec![
        (Grade::Ok, super::engine::describe(engine)),
        (Grade::Detail, tr!("engine-log", path = service::log_path(paths).display().to_string())),
    ];
    if engine.version != version() {
        lines.push((Grade::Note, tr!("doctor-engine-other-version", own = version().to_string())));
    }
    if engine.windows.is_empty() {
        lines.push((Grade::Note, tr!("doctor-no-windows")));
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
    let grade = match obstacle {
        None | Some(NoMarkReason::Muted | NoMarkReason::Ignored | NoMarkReason::Chat) => Grade::Ok,
        Some(_) => Grade::Note,
    };
    let text = tr!(
        "doctor-session",
        id = key.id.chars().take(8).collect::<String>(),
        pid = view::or_dash(key.pid),
        state = label("state", state),
        mark = obstacle.map_or_else(|| tr!("doctor-mark-shows"), |it| label("obstacle", it)),
    );
    (grade, text)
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

fn of_folder(folder: &FolderReport) -> Vec<Line> {
    let (grade, message) = if folder.exists {
        (Grade::Ok, "doctor-folder")
    } else {
        (Grade::Note, "doctor-folder-missing")
    };
    let agent = label("agent", folder.agent);
    let mut lines =
        vec![(grade, tr!(message, agent = agent, path = &folder.path, count = folder.sessions))];
    let counts = [
        counted(Grade::Detail, "doctor-stale", folder.stale),
        counted(Grade::Detail, "doctor-foreign", folder.foreign),
        counted(Grade::Detail, "doctor-headless", folder.headless),
    ];
    lines.extend(counts.into_iter().flatten());
    let kind = Kind::of(folder.agent);
    lines.extend(folder.versions.iter().filter_map(|it| Some(of_version(it, kind?))));
    if let Some(cause) = &folder.server_error {
        lines.extend([(Grade::Note, tr!("doctor-server", cause = cause)), fix("fix-server")]);
    }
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

fn of_own_files(diagnosis: &Diagnosis, paths: &Paths) -> Vec<Line> {
    let mut lines =
        vec![(Grade::Ok, tr!("doctor-settings", path = paths.config_file().display().to_string()))];
    for setting in &diagnosis.settings {
        // It often holds a token, and this report gets pasted in public.
        let is_secret = setting.name == "alert_command" && setting.value != "";
        let value = if is_secret { tr!("doctor-hidden-value") } else { setting.value.to_string() };
        let origin = label("origin", setting.origin);
        lines.push((
            Grade::Detail,
            tr!("doctor-setting", name = &setting.name, value = value, origin = origin),
        ));
    }
    lines.push((Grade::Ok, tr!("doctor-data", path = paths.data.display().to_string())));
    lines.extend(diagnosis.problems.iter().map(|problem| (Grade::Fail, problem.clone())));
    if !diagnosis.problems.is_empty() {
        lines.push(fix("fix-own-files"));
    }
    lines
}

fn fix(message: &str) -> Line {
    (Grade::Detail, tr!("doctor-fix", fix = tr!(message)))
}

fn counted(grade: Grade, message: &str, count: u64) -> Option<Line> {
    if count > 0 { Some((grade, tr!(message, count = count))) } else { None }
}
