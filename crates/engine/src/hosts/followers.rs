//! The engines of other machines that follow this one, and which of them tells of each session.

use std::collections::BTreeMap;
use std::time::Instant;

use bellboard_core::Alert;
use bellboard_core::alerts::Subject;
use bellboard_core::hosts::{AlertOwners, HostUpdate, Presence, RemoteSession};

use super::link::SILENT;
use crate::service::ClientId;

#[derive(Default)]
pub(crate) struct Followers {
    all: BTreeMap<ClientId, Follower>,
    owners: AlertOwners<ClientId>,
    /// Those that a follower was to tell, and may never have got.
    pub orphaned: Vec<Alert>,
}

struct Follower {
    presence: Presence,
    heard_at: Instant,
    sent: Option<Vec<RemoteSession>>,
    /// Given to it since it was last heard.
    unconfirmed: Vec<Alert>,
}

impl Followers {
    /// Returns whether that is news.
    pub fn hear(&mut self, id: ClientId, presence: Presence) -> bool {
        let before = self.all.remove(&id).filter(|it| it.presence == presence);
        let sent = before.and_then(|it| it.sent);
        let is_news = sent.is_none();
        self.all.insert(
            id,
            Follower { presence, heard_at: Instant::now(), sent, unconfirmed: Vec::new() },
        );
        is_news
    }

    /// Returns whether it was one.
    pub fn leave(&mut self, id: ClientId) -> bool {
        self.all.remove(&id).map(|gone| self.orphaned.extend(gone.unconfirmed)).is_some()
    }

    /// A laptop that is shut closes no connection. Returns whether one has fallen silent.
    pub fn sweep(&mut self) -> bool {
        let silent = self.all.iter().filter(|(_, it)| it.heard_at.elapsed() > SILENT);
        Vec::from_iter(silent.map(|(id, _)| *id)).into_iter().filter(|id| self.leave(*id)).count()
            > 0
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn tell_of(&self, session: &str) -> bool {
        !self.is_empty() && self.owners.of(session).is_some()
    }

    /// Picks the tellers, and returns what is news to each follower. With no presence of its `own`,
    /// this machine keeps every alert.
    pub fn serve(
        &mut self,
        subjects: &[Subject],
        raised: &[Alert],
        own: Option<Presence>,
    ) -> Vec<(ClientId, HostUpdate)> {
        let able = Vec::from_iter(
            self.all.iter().filter(|_| own.is_some()).map(|(id, it)| (*id, it.presence)),
        );
        let ids = subjects.iter().map(|it| it.session.id.as_str());
        self.owners.note(ids, raised, own.unwrap_or_default(), &able);
        let news = self.all.iter_mut().filter_map(|(&id, follower)| {
            let is_its = |session: &str| self.owners.of(session) == Some(id);
            follower.unconfirmed.extend(raised.iter().filter(|it| is_its(&it.session)).cloned());
            let remote_sessions = Vec::from_iter(subjects.iter().map(|it| RemoteSession {
                session: it.session.clone(),
                ending: it.ending.cloned(),
                is_yours: is_its(&it.session.id),
            }));
            let is_news = follower.sent.replace(remote_sessions.clone()).as_ref()
                != Some(&remote_sessions)
                || !raised.is_empty();
            is_news.then(|| (id, HostUpdate { remote_sessions, alerts: raised.into() }))
        });
        news.collect()
    }
}
