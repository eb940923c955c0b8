//! The engines of other machines that follow this one, and which of them announces each session.

use std::collections::BTreeMap;
use std::time::Instant;

use bellboard_core::Alert;
use bellboard_core::hosts::{AlertOwners, Presence, RemoteSession};
use bellboard_protocol::hosts::{HostSessionsTopic, HostUpdate};
use bellboard_protocol::sessions::RowId;

use super::hosts::SILENCE_LIMIT;
use crate::context::{Change, Context};
use crate::feature::Feature;
use crate::rpc::ClientId;

#[derive(Default)]
pub(crate) struct Followers {
    all: BTreeMap<ClientId, Follower>,
    owners: AlertOwners<ClientId>,
    /// Those that a follower was to announce, and may never have got.
    orphaned: Vec<Alert>,
}

struct Follower {
    presence: Presence,
    heard_at: Instant,
    /// The rows that it has, each with whether it is to announce it. None until it has been sent any.
    sent: Option<BTreeMap<RowId, bool>>,
    /// Given to it since it was last heard.
    unconfirmed: Vec<Alert>,
}

impl Followers {
    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// Whether a follower announces the session with this id.
    pub fn announce(&self, session: &str) -> bool {
        !self.is_empty() && self.owners.of(session).is_some()
    }

    /// Returns the alerts that a follower has left behind. With no presence of its `own`, this machine
    /// keeps every alert.
    pub fn update(
        &mut self,
        cx: &mut Context,
        change: &Change,
        own: Option<Presence>,
    ) -> Vec<Alert> {
        for (client, presence) in cx.clients.take_new_subscribers::<HostSessionsTopic>() {
            let sent = self.all.remove(&client).and_then(|follower| follower.sent);
            let heard_at = cx.now.instant;
            self.all.insert(client, Follower { presence, heard_at, sent, unconfirmed: Vec::new() });
        }
        if change.is_sweep {
            // A laptop that is shut closes no connection.
            let is_silent = |_: &_, it: &mut Follower| cx.now.since(it.heard_at) > SILENCE_LIMIT;
            for (_, silent) in self.all.extract_if(.., is_silent) {
                self.orphaned.extend(silent.unconfirmed);
            }
        }
        let orphaned = std::mem::take(&mut self.orphaned);
        if !self.is_empty() && (change.is_general() || !change.rows.rebuilt.is_empty()) {
            let raised = [&orphaned[..], &change.rows.alerts].concat();
            self.choose_owners(cx, &raised, own);
            for (&client, follower) in &mut self.all {
                let is_its = |session: &str| self.owners.of(session) == Some(client);
                follower.publish(cx, client, change, &raised, &is_its);
            }
        }
        orphaned
    }

    fn choose_owners(&mut self, cx: &Context, raised: &[Alert], own: Option<Presence>) {
        let mut candidates = Vec::new();
        if own.is_some() {
            candidates
                .extend(self.all.iter().map(|(client, follower)| (*client, follower.presence)));
        }
        let ids = cx.sessions.table.rows().iter().map(|row| row.id.as_str());
        self.owners.note(ids, raised, own.unwrap_or_default(), &candidates);
    }
}

impl Follower {
    /// `is_its` says whether it is to announce the session with an id.
    fn publish(
        &mut self,
        cx: &Context,
        client: ClientId,
        change: &Change,
        raised: &[Alert],
        is_its: &dyn Fn(&str) -> bool,
    ) {
        self.unconfirmed.extend(raised.iter().filter(|alert| is_its(&alert.session)).cloned());
        let mut update = HostUpdate {
            is_complete: self.sent.is_none(),
            rows: BTreeMap::new(),
            alerts: raised.into(),
        };
        let sent = self.sent.get_or_insert_default();
        for (id, _) in &change.rows.removed {
            sent.remove(id);
            update.rows.insert(id.clone(), None);
        }
        for (index, session) in cx.sessions.table.all().enumerate() {
            let is_yours = is_its(&session.row.id);
            // Its ending can change while its row does not.
            let may_have_changed = change.rows.changed.binary_search(&index).is_ok()
                || !change.rows.is_complete && change.rows.rebuilt.binary_search(&index).is_ok();
            if sent.insert(session.id.clone(), is_yours) != Some(is_yours) || may_have_changed {
                let ending = session.observation.ending.clone();
                let remote = RemoteSession { session: session.row.clone(), ending, is_yours };
                update.rows.insert(session.id.clone(), Some(remote));
            }
        }
        if update != HostUpdate::default() {
            cx.clients.publish::<HostSessionsTopic>(client, update);
        }
    }
}

impl Feature for Followers {
    fn client_left(&mut self, _: &mut Context, client: ClientId) {
        if let Some(follower) = self.all.remove(&client) {
            self.orphaned.extend(follower.unconfirmed);
        }
    }
}
