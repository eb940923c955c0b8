//! `bellboard doctor`. Its output holds no text from a conversation.

use std::env::consts::{ARCH, OS};
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use bellboard_agents::LONGEST_LINE;
use bellboard_core::catalog::label;
use bellboard_core::report::FolderReport;
use bellboard_core::tr;
use bellboard_engine::{service, version};
use bellboard_os::Paths;
use bellboard_protocol::{Diagnosis, EngineReport};

use super::exit_code;
use crate::backend::Backend;
use crate::view;

#[derive(Clone, Copy, PartialEq)]
enum Grade {
    Ok,
    Note,
    Fail,
    /// More about the line above.
    Detail,
}

type Line = (Grade, String);

pub fn run(paths: &Paths) -> Result<ExitCode> {
    let (mut backend, engine_trouble) = Backend::open(paths);
    let diagnosis = backend.diagnose()?;
    let mut lines = match (&diagnosis.engine, engine_trouble) {
        (Some(engine), _) => of_engine(engine, paths),
        (None, Some(error)) => vec![(Grade::Fail, format!("{error:#}"))],
        (None, None) => vec![(Grade::Note, tr!("doctor-engine-absent"))],
    };
    lines.extend(diagnosis.folders.iter().flat_map(of_folder));
    lines.extend(of_own_files(&diagnosis, paths));

    view::print(&tr!(
        "doctor-title",
        version = version().to_string(),
        system = format!("{OS} {ARCH}")
    ))?;
    for (grade, text) in &lines {
        let (word, style) = match grade {
            Grade::Ok => (tr!("doctor-ok"), AnsiColor::Green.on_default()),
            Grade::Note => (tr!("doctor-note"), AnsiColor::Yellow.on_default()),
            Grade::Fail => (tr!("doctor-fail"), AnsiColor::Red.on_default().bold()),
            Grade::Detail => (String::new(), Style::new()),
        };
        view::print(&format!("{style}{word:<4}{style:#}  {}", view::clean(text)))?;
    }
    Ok(exit_code(lines.iter().all(|(grade, _)| *grade != Grade::Fail)))
}

fn of_engine(engine: &EngineReport, paths: &Paths) -> Vec<Line> {
    let mut lines = vec![
        (Grade::Ok, super::engine::describe(engine)),
        (Grade::Detail, tr!("engine-log", path = service::log_path(paths).display().to_string())),
    ];
    if engine.version != version() {
        lines.push((Grade::Note, tr!("doctor-engine-other-version", own = version().to_string())));
    }
    lines.push(match engine.windows {
        0 => (Grade::Note, tr!("doctor-no-windows")),
        windows => {
            (Grade::Ok, tr!("doctor-windows", windows = windows, terminals = engine.terminals))
        }
    });
    lines.extend(counted(Grade::Fail, "doctor-no-progress", engine.windows_without_progress));
    for (pid, cause) in &engine.unwritable {
        lines.push((Grade::Fail, tr!("doctor-unwritable", pid = *pid, cause = cause)));
    }
    lines.extend(
        engine.watch_failure.iter().map(|it| (Grade::Note, tr!("doctor-no-watch", cause = it))),
    );
    lines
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
    if !folder.versions.is_empty() {
        let versions = Vec::from_iter(folder.versions.iter().cloned()).join(", ");
        lines.push((Grade::Detail, tr!("doctor-versions", versions = versions)));
    }
    let counts = [
        counted(Grade::Detail, "doctor-stale", folder.stale),
        counted(Grade::Detail, "doctor-foreign", folder.foreign),
        counted(Grade::Detail, "doctor-headless", folder.headless),
        counted(Grade::Note, "doctor-without-status", folder.without_status),
        counted(Grade::Note, "doctor-without-transcript", folder.without_transcript),
    ];
    lines.extend(counts.into_iter().flatten());
    if folder.skipped_lines > 0 {
        lines.push((
            Grade::Note,
            tr!("inspect-skipped", count = folder.skipped_lines, limit = LONGEST_LINE >> 20),
        ));
    }
    for model in &folder.unknown_models {
        lines.push((Grade::Note, tr!("doctor-unknown-model", model = model)));
    }
    for file in &folder.unreadable {
        lines.push((Grade::Fail, tr!("file-unreadable", path = &file.path, cause = &file.cause)));
    }
    lines
}

fn of_own_files(diagnosis: &Diagnosis, paths: &Paths) -> Vec<Line> {
    let mut lines =
        vec![(Grade::Ok, tr!("doctor-settings", path = paths.config_file().display().to_string()))];
    for setting in &diagnosis.settings {
        let (value, origin) = (setting.value.to_string(), label("origin", setting.origin));
        lines.push((
            Grade::Detail,
            tr!("doctor-setting", name = &setting.name, value = value, origin = origin),
        ));
    }
    lines.extend(diagnosis.problems.iter().map(|problem| (Grade::Fail, problem.clone())));
    lines
}

fn counted(grade: Grade, message: &str, count: u64) -> Option<Line> {
    (count > 0).then(|| (grade, tr!(message, count = count)))
}
