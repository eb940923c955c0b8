//! The engine's part in names: it takes each to its agent, and has a window ask for suggestions.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use bellboard_agents::ServerRequest;
use bellboard_core::catalog::label;
use bellboard_core::naming::suggestion::Brief;
use bellboard_core::naming::{NameStatus, Step};
use bellboard_core::text::one_line;
use bellboard_core::{
    Action, ActionUnavailable, Agent, Alert, AlertKind, LONGEST_NAME, SessionKey, Snapshot,
    is_blank, tr,
};
use bellboard_protocol::{Call, Request, WindowCommand};
use jiff::Timestamp;

use super::control::server_task;
use super::engine::Engine;
use super::{Answer, ClientId, server};

/// How long an agent's files may take to show a name that its server has accepted.
const CONFIRMING: Duration = Duration::from_secs(1);

impl Engine {
    pub(super) fn brief(&self, key: &SessionKey) -> Result<Brief> {
        let target = self.checked(&Request::new(key.clone(), Action::SuggestName))?;
        let titles = &target.observation.titles;
        Ok(Brief {
            title: titles.generated.clone(),
            first_prompt: titles.first_prompt.clone(),
            project: target.session.project.clone(),
            started_at: target.session.details.started_at,
            template: self.config.settings.name_template.clone(),
        })
    }

    pub(super) fn name(&mut self, key: &SessionKey, name: &str, by_user: bool) -> Result<Answer> {
        let name = one_line(name, LONGEST_NAME);
        ensure!(!is_blank(&name), tr!("naming-blank"));
        let live @ (_, session) = self.observer.session(key).context(tr!("session-closed"))?;
        ensure!(session.agent != Agent::Other, label("unavailable", ActionUnavailable::NoAgent));
        let location = self.whereabouts(live).context(tr!("session-closed"))?.location();
        let rename = server_task(session, ServerRequest::Rename(name.clone()));
        let mut names = self.names.value.clone();
        let status = names.choose(session, &location, (&name, by_user), Timestamp::now());
        self.names.value = names;
        let for_hooks = (status == NameStatus::AtNextPrompt).then_some(&*name);
        let _ = self.observer.spool().hand_name(&key.id, for_hooks);
        self.todo.update = true;
        self.round();
        self.names.save()?;
        let Some(rename) = rename else { return Answer::now(status) };
        let key = key.clone();
        let events = self.events.clone();
        Answer::later(move || {
            if let Err(error) = rename() {
                tracing::warn!("{error}");
                return Ok(status);
            }
            let deadline = Instant::now() + CONFIRMING;
            while Instant::now() < deadline {
                let snapshot = server::ask(ClientId::OWN, Call::Snapshot, &events)?;
                let snapshot: Snapshot = serde_json::from_value(snapshot.unwrap_or_default())?;
                let row = key.follow(&snapshot.sessions);
                if row.is_some_and(|row| row.name_status == Some(NameStatus::Confirmed)) {
                    return Ok(NameStatus::Confirmed);
                }
                thread::sleep(Duration::from_millis(50));
            }
            Ok(status)
        })
    }

    /// After the snapshot is out, which another update then brings up to date.
    pub(super) fn follow_names(&mut self, raised: &[Alert], now: Timestamp) {
        let is_paused = self.announcer.value.paused_until(now).is_some();
        let has_finished =
            |id: &str| raised.iter().any(|it| it.session == id && it.kind == AlertKind::Finished);
        let rows = self.clients.snapshot().sessions.iter();
        let mut names = None;
        for row in rows.filter(|row| row.name_status.is_some() || has_finished(&row.id)) {
            let Some(live @ (_, session)) = self.observer.session(&row.key()) else { continue };
            let Some(at) = self.whereabouts(live) else { continue };
            let names = names.get_or_insert_with(|| self.names.value.clone());
            let location = at.location();
            let window =
                self.clients.focused_window().or(at.window).or(self.clients.foremost_window());
            let step = names.follow(session, row.state, &location, now);
            if let (Some(Step::OfferCopy), Some(window)) = (step, window) {
                self.clients
                    .send(window.client, WindowCommand::OfferCopy { name: row.name.clone() });
            }
            if step.is_some() {
                let _ = self.observer.spool().hand_name(&row.id, None);
            }
            if let Some(window) = window.filter(|_| has_finished(&row.id) && !is_paused)
                && names.take_offer(session, &location, now)
            {
                self.clients.send(window.client, WindowCommand::SuggestName { session: row.key() });
            }
        }
        if let Some(names) = names.filter(|names| *names != self.names.value) {
            self.names.value = names;
            self.todo.update = true;
            // A failure is kept for `doctor`.
            let _ = self.names.save();
        }
    }
}
