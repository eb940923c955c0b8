//! Publishes the list of sessions: this machine's rows and the hosts', as they change.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bellboard_core::counts::Counts;
use bellboard_core::text::excerpt;
use bellboard_core::{Alert, Limit, NextSessionCursor, Session, SessionKey, Snapshot};
use bellboard_protocol::WindowCommand;
use bellboard_protocol::sessions::{
    NextWaitingParams, RowId, SessionRow, SessionsParams, SessionsTopic, SessionsUpdate, Summary,
};
use bellboard_store::Persisted;

use super::StartContext;
use super::alerts::Alerts;
use super::hosts::Hosts;
use super::resume::EndedRowChanges;
use crate::context::{Change, Context, Role};
use crate::feature::Feature;
use crate::rpc::ClientId;
use crate::stored_counts::{self, StoredCounts};

/// How long after a handover the clients of the old engine may come for the alerts they missed.
const CATCH_UP: Duration = Duration::from_secs(10);
/// In characters. It is more than a window shows of a prompt.
const SHORT_PROMPT: usize = 400;

pub(crate) struct SessionList {
    /// What has changed since the last update. None stands for a row that has gone.
    unpublished_rows: BTreeMap<RowId, Option<Session>>,
    unpublished_alerts: Vec<Alert>,
    published_summary: Summary,
    /// The hosts' rows as they were last taken in.
    remote_rows: BTreeMap<RowId, Session>,
    /// The alerts since a handover, and until when they are kept.
    missed: Option<(Vec<Alert>, Instant)>,
    next_session: NextSessionCursor,
    counts: Persisted<StoredCounts>,
    are_counts_stale: bool,
}

/// What other features have found in this round.
pub(crate) struct News {
    pub raised: Vec<Alert>,
    pub ended_rows: EndedRowChanges,
    pub has_host_news: bool,
}

impl SessionList {
    pub fn open(
        StartContext { paths, access, now, is_after_handover, .. }: StartContext,
    ) -> SessionList {
        SessionList {
            unpublished_rows: BTreeMap::new(),
            unpublished_alerts: Vec::new(),
            published_summary: Summary::default(),
            remote_rows: BTreeMap::new(),
            missed: if is_after_handover {
                Some((Vec::new(), now.instant + CATCH_UP))
            } else {
                None
            },
            next_session: NextSessionCursor::default(),
            counts: Persisted::open(&paths.run, &stored_counts::FORMAT, access),
            are_counts_stale: false,
        }
    }

    pub fn update(
        &mut self,
        cx: &mut Context,
        change: &Change,
        news: News,
        limits: &[Limit],
        hosts: &Hosts,
        alerts: &Alerts,
    ) {
        let may_change_counts = change.rows.has_new_state
            || change.rows.is_complete
            || news.has_host_news
            || !news.ended_rows.is_empty();
        if cx.clients.has_subscribers::<SessionsTopic>() {
            for (id, _) in &change.rows.removed {
                self.unpublished_rows.insert(id.clone(), None);
            }
            self.unpublished_rows.extend(news.ended_rows);
            for session in cx.sessions.table.select(&change.rows.changed) {
                self.unpublished_rows.insert(session.id.clone(), Some(session.row.clone()));
            }
        }
        if news.has_host_news {
            self.take_remote_rows(hosts);
        }
        self.unpublished_alerts.extend(news.raised);
        // Another round follows at once, and clients are to see only its result.
        self.are_counts_stale |= may_change_counts;
        if !cx.sessions.will_rebuild_rows() {
            self.store_counts(cx, hosts);
            self.publish(cx, summary(cx, limits, hosts, alerts), alerts);
        }
    }

    pub fn snapshot(
        &self,
        cx: &Context,
        limits: &[Limit],
        hosts: &Hosts,
        alerts: &Alerts,
    ) -> Snapshot {
        let Summary { limits, hosts, alerts_paused_until } = summary(cx, limits, hosts, alerts);
        let ended = cx.sessions.ended.values().map(|finish| &finish.row);
        let sessions =
            cx.sessions.table.rows().iter().chain(ended).chain(self.remote_rows.values());
        Snapshot {
            hosts,
            alerts_paused_until,
            ..Snapshot::new(sessions.cloned().collect(), limits)
        }
    }

    pub fn next_waiting(
        &mut self,
        cx: &Context,
        snapshot: &Snapshot,
        params: &NextWaitingParams,
    ) -> Option<SessionKey> {
        let is_in_pane = |row: &Session| {
            let session = cx.sessions.table.find(&row.key());
            session.is_some_and(|it| {
                it.placement.origin.lineage.iter().any(|it| Some(it.id.pid) == params.pane)
            })
        };
        let is_here = |row: &Session| {
            params.terminal.is_some() && row.terminal_pid == params.terminal || is_in_pane(row)
        };
        self.next_session.next(snapshot, is_here, cx.now.time).map(Session::key)
    }

    fn store_counts(&mut self, cx: &Context, hosts: &Hosts) {
        if cx.role != Role::Service || !std::mem::take(&mut self.are_counts_stale) {
            return;
        }
        let ended = cx.sessions.ended.values().map(|finish| &finish.row);
        let rows = cx.sessions.table.rows().iter().chain(ended).chain(self.remote_rows.values());
        let counts = Some(Counts::of(rows, &hosts.statuses(cx.settings)));
        if self.counts.counts != counts {
            self.counts.get_mut().counts = counts;
            // Without the file, `status --short` asks the engine.
            if self.counts.save().is_err() {
                stored_counts::forget(cx.paths);
            }
        }
    }

    fn take_remote_rows(&mut self, hosts: &Hosts) {
        let mut before = std::mem::take(&mut self.remote_rows);
        for (id, remote) in hosts.rows() {
            if before.remove(&id).as_ref() != Some(&remote.session) {
                self.unpublished_rows.insert(id.clone(), Some(remote.session.clone()));
            }
            self.remote_rows.insert(id, remote.session.clone());
        }
        self.unpublished_rows.extend(before.into_keys().map(|id| (id, None)));
    }

    fn publish(&mut self, cx: &mut Context, summary: Summary, alerts: &Alerts) {
        let changed = std::mem::take(&mut self.unpublished_rows);
        let raised = std::mem::take(&mut self.unpublished_alerts);
        let is_news =
            !changed.is_empty() || !raised.is_empty() || summary != self.published_summary;
        self.published_summary = summary;
        self.missed.take_if(|(_, until)| *until <= cx.now.instant);
        let new_subscribers = cx.clients.take_new_subscribers::<SessionsTopic>();
        if is_news {
            // Each of the two forms is made once, and shared by its subscribers.
            let mut updates = BTreeMap::new();
            for (client, params) in cx.clients.subscribers::<SessionsTopic>() {
                if new_subscribers.iter().any(|(new, _)| *new == client) {
                    continue;
                }
                let update = updates.entry(params.with_long_texts).or_insert_with(|| {
                    let rows = changed.iter().map(|(id, session)| (id, session.as_ref()));
                    self.update_of(rows, raised.clone(), params)
                });
                cx.clients.publish::<SessionsTopic>(client, update.clone());
            }
        }
        for (client, params) in new_subscribers {
            self.send_first_update(cx, client, &params, &raised, alerts);
        }
        if let Some((missed, _)) = &mut self.missed {
            missed.extend(raised);
        }
    }

    fn send_first_update(
        &self,
        cx: &mut Context,
        client: ClientId,
        params: &SessionsParams,
        raised: &[Alert],
        alerts: &Alerts,
    ) {
        let missed = match &self.missed {
            Some((missed, _)) if params.resumed => &missed[..],
            _ => &[],
        };
        let own = cx.sessions.table.all().map(|session| (session.id, session.row));
        let ended = cx.sessions.ended.values().map(|finish| (&finish.row_id, &finish.row));
        let rows =
            own.chain(ended).chain(&self.remote_rows).map(|(id, session)| (id, Some(session)));
        let update = self.update_of(rows, [missed, raised].concat(), params);
        cx.clients.publish::<SessionsTopic>(client, SessionsUpdate { is_complete: true, ..update });
        // It may have a toast open that an earlier engine sent.
        if params.resumed && cx.clients.window(client).is_some() {
            cx.clients.send(client, WindowCommand::KeepToast { toast: alerts.current_toast(cx) });
        }
    }

    fn update_of<'a>(
        &self,
        rows: impl Iterator<Item = (&'a RowId, Option<&'a Session>)>,
        alerts: Vec<Alert>,
        params: &SessionsParams,
    ) -> SessionsUpdate {
        let rows = rows.map(|(id, session)| (id.clone(), session.map(|it| row_of(it, params))));
        SessionsUpdate {
            is_complete: false,
            rows: rows.collect(),
            alerts,
            summary: self.published_summary.clone(),
        }
    }
}

impl Feature for SessionList {}

fn summary(cx: &Context, limits: &[Limit], hosts: &Hosts, alerts: &Alerts) -> Summary {
    Summary {
        limits: limits.into(),
        hosts: hosts.statuses(cx.settings),
        alerts_paused_until: alerts.paused_until(cx.now),
    }
}

fn row_of(session: &Session, params: &SessionsParams) -> Arc<SessionRow> {
    let mut session = session.clone();
    if !params.with_long_texts {
        let details = &mut session.details;
        details.last_reply = None;
        details.last_prompt = details.last_prompt.as_ref().map(|it| excerpt(it, SHORT_PROMPT));
    }
    Arc::new(SessionRow { sort_key: session.list_key(), session })
}
