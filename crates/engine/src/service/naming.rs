//! The engine's part in names: it takes each to its agent, and has a window ask for suggestions.

use anyhow::{Context, Result, ensure};
use bellboard_agents::Kind;
use bellboard_core::catalog::label;
use bellboard_core::naming::suggestion::Brief;
use bellboard_core::naming::{NameStatus, Step};
use bellboard_core::text::one_line;
use bellboard_core::{
    Action, Agent, Alert, AlertKind, LONGEST_NAME, Misfit, Observation, Seat, SessionKey, is_blank,
    tr,
};
use bellboard_protocol::{Errand, Request};
use jiff::Timestamp;

use super::engine::Engine;
use super::seats::Whereabouts;

/// Here the keyboard counts only if the agent can be renamed from it now.
fn seat_for_names<'a>(at: &Whereabouts<'a>, session: &Observation) -> Seat<'a> {
    let seat = at.seat();
    let has_command = Kind::of(session.agent).is_some_and(|kind| kind.rename_keys.is_some());
    Seat { has_keyboard: seat.has_keyboard && has_command, ..seat }
}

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

    pub(super) fn name(
        &mut self,
        key: &SessionKey,
        name: &str,
        by_user: bool,
    ) -> Result<NameStatus> {
        let name = one_line(name, LONGEST_NAME);
        ensure!(!is_blank(&name), tr!("naming-blank"));
        let live @ (_, session) = self.observer.session(key).context(tr!("session-closed"))?;
        ensure!(session.agent != Agent::Other, label("misfit", Misfit::NoAgent));
        let seat = seat_for_names(&self.whereabouts(live).context(tr!("session-closed"))?, session);
        let mut names = self.names.value.clone();
        let status = names.choose(session, &seat, (&name, by_user), Timestamp::now());
        self.names.value = names;
        // A name that the hooks do not get is typed after the next prompt.
        let for_hooks = (status == NameStatus::AtNextPrompt).then_some(&*name);
        let _ = self.observer.spool().hand_name(&key.id, for_hooks);
        self.todo.update = true;
        self.round();
        self.names.save()?;
        Ok(self.row(key).and_then(|row| row.name_status).unwrap_or(status))
    }

    /// After the snapshot is out, which another update then brings up to date.
    pub(super) fn follow_names(&mut self, raised: &[Alert], now: Timestamp) {
        let is_paused = self.announcer.value.paused_until(now).is_some();
        let has_finished =
            |id: &str| raised.iter().any(|it| it.session == id && it.kind == AlertKind::Finished);
        let rows = self.clients.snapshot().sessions.iter();
        let (mut names, mut to_type) = (None, Vec::new());
        for row in rows.filter(|row| row.name_status.is_some() || has_finished(&row.id)) {
            let Some(live @ (_, session)) = self.observer.session(&row.key()) else { continue };
            let Some(at) = self.whereabouts(live) else { continue };
            let names = names.get_or_insert_with(|| self.names.value.clone());
            let mut seat = seat_for_names(&at, session);
            seat.has_keyboard &= row.name_status != Some(NameStatus::WhenIdle) || at.is_listening();
            let window =
                self.clients.focused_window().or(at.window).or(self.clients.foremost_window());
            let step = names.follow(session, row.state, &seat, now);
            match (step, window) {
                (Some(Step::Type), _) => to_type.push((row.key(), row.name.clone())),
                (Some(Step::OfferCopy), Some(window)) => {
                    self.clients.send(window.client, Errand::OfferCopy { name: row.name.clone() });
                }
                _ => {}
            }
            if step.is_some() {
                let _ = self.observer.spool().hand_name(&row.id, None);
            }
            if let Some(window) = window.filter(|_| has_finished(&row.id) && !is_paused)
                && names.take_offer(session, &seat, now)
            {
                self.clients.send(window.client, Errand::SuggestName { session: row.key() });
            }
        }
        if let Some(names) = names.filter(|names| *names != self.names.value) {
            self.names.value = names;
            self.todo.update = true;
            // Stored first, so that no other engine types it again. A failure is kept for `doctor`.
            let _ = self.names.save();
        }
        for (key, name) in to_type {
            let request = Request { name: Some(name), ..Request::new(key, Action::TypeName) };
            let answer = self.checked(&request).and_then(|it| self.type_in(&it, request));
            self.finish_unasked(answer);
        }
    }
}
