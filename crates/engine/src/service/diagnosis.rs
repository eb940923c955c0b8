//! What the running engine tells `doctor`.

use bellboard_core::{MutedBy, Place};
use bellboard_protocol::{Diagnosis, EngineReport, Obstacle, SessionReport, WindowReport};

use super::engine::Engine;
use super::seats::Whereabouts;
use crate::{extras, roster, version};

impl Engine {
    pub(super) fn diagnose(&self) -> Diagnosis {
        let windows = self.clients.windows().map(|window| WindowReport {
            editor: window.editor.clone(),
            terminals: self.tabs.count_of(window.client),
            shows_progress: window.shows_progress,
        });
        let engine = EngineReport {
            version: version(),
            pid: std::process::id(),
            stays: self.stays,
            windows: windows.collect(),
            unwritable: self.tabs.unwritable(),
            watch_failure: self.watcher.as_ref().and_then(|watcher| watcher.failure()),
        };
        let live = self.observer.sessions();
        let sessions = self.clients.snapshot().sessions.iter().filter_map(|session| {
            let found = live.iter().find(|(_, it)| it.id == session.id && it.pid == session.pid)?;
            let obstacle = self.obstacle(&self.whereabouts(*found)?);
            Some(SessionReport { key: session.key(), state: session.state, obstacle })
        });
        let stores = [
            self.looks.problems(),
            self.mutes.problems(),
            self.quotas.problems(),
            self.announcer.problems(),
            self.names.problems(),
            self.projects.problems(),
            self.pulls.supply.problems(),
            self.fixes.problems(),
            extras::problems(&self.paths),
            roster::problems(&self.paths),
            Vec::from_iter(self.roster.failure()),
        ];
        Diagnosis {
            engine: Some(engine),
            folders: self.observer.reports(),
            sessions: sessions.collect(),
            settings: self.config.report(),
            problems: [crate::config::Config::read(&self.paths).problems, stores.concat()].concat(),
        }
    }

    fn obstacle(&self, at: &Whereabouts) -> Option<Obstacle> {
        let settings = &self.config.settings;
        Some(match (at.muted_by, at.terminal, at.place()) {
            _ if !settings.mark_tabs => Obstacle::MarksOff,
            (Some(MutedBy::User), ..) => Obstacle::Muted,
            (Some(MutedBy::Environment), ..) => Obstacle::Ignored,
            (None, Some(terminal), _) => {
                terminal.obstacle(at.window.is_none_or(|window| window.shows_progress))?
            }
            (None, None, Place::Unknown) => Obstacle::Unpaired,
            (None, None, Place::Chat) => Obstacle::Chat,
            (None, None, Place::Tmux | Place::Background) => Obstacle::Detached,
            (None, None, Place::Terminal) if settings.mark_other_terminals => return None,
            (None, None, Place::Terminal) => Obstacle::Outside,
        })
    }
}
