//! What `doctor` and `explain` are told.

use anyhow::Result;
use bellboard_client::version;
use bellboard_core::SessionKey;
use bellboard_protocol::diagnosis::{Diagnosis, EngineReport, SessionReport, WindowReport};
use bellboard_protocol::sessions::Explanation;

use super::marks::Marks;
use crate::config::Config;
use crate::context::{Context, Role};

/// `problems` are those of the features.
pub(crate) fn diagnose(
    cx: &Context,
    marks: &Marks,
    stays: bool,
    problems: Vec<String>,
) -> Diagnosis {
    // The engine's own copy has its problems in English.
    let of_settings = Config::read(cx.paths).problems;
    let mut diagnosis = Diagnosis {
        engine: None,
        folders: cx.sessions.observer.reports(),
        sessions: Vec::new(),
        settings: cx.config.report(),
        problems: [of_settings, cx.sessions.problems(), problems].concat(),
    };
    if cx.role == Role::OneOff {
        return diagnosis;
    }
    let windows = cx.clients.windows().map(|window| WindowReport {
        editor: window.editor.clone(),
        terminals: cx.sessions.terminals.of_window(window.client).count() as u64,
        shows_progress: window.shows_progress,
    });
    diagnosis.engine = Some(EngineReport {
        version: version(),
        pid: std::process::id(),
        stays,
        windows: windows.collect(),
        unwritable: marks.unwritable(),
        watch_failure: cx.sessions.watch_failure(),
    });
    let mut sessions = Vec::from_iter(cx.sessions.table.all());
    sessions.sort_by_cached_key(|session| session.row.sort_key());
    for session in sessions {
        diagnosis.sessions.push(SessionReport {
            key: session.row.key(),
            state: session.row.state,
            obstacle: marks.obstacle(cx, session),
        });
    }
    diagnosis
}

pub(crate) fn explain(cx: &Context, key: &SessionKey) -> Result<Explanation> {
    let session = cx.sessions.table.require(key)?;
    let changes = match cx.role {
        Role::OneOff => None,
        Role::Service | Role::Simulation => cx.sessions.table.history(session.id),
    };
    Ok(Explanation {
        session: session.row.clone(),
        evidence: cx.sessions.evidence(session, cx.settings),
        changes: changes.map(|history| history.changes()),
    })
}
