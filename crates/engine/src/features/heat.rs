//! Works out the heat that each window is to draw.

use std::time::{Duration, Instant};

use bellboard_core::Limit;
use bellboard_core::heat::{RecentlyEnded, gauge};
use bellboard_protocol::heat::HeatTopic;

use crate::clock::{Now, earliest};
use crate::context::{Change, Context};
use crate::feature::Feature;

#[derive(Default)]
pub(crate) struct Heat {
    recently_ended: RecentlyEnded,
    /// When time alone changes what some window draws.
    due: Option<Instant>,
}

impl Heat {
    pub fn update(
        &mut self,
        cx: &mut Context,
        change: &Change,
        limits: &[Limit],
        has_new_limits: bool,
    ) {
        if change.rows.is_complete {
            let ended = Vec::from_iter(change.rows.removed.iter().map(|(_, row)| row.clone()));
            self.recently_ended.note(&ended, cx.sessions.table.rows(), cx.settings, cx.now.time);
        }
        let is_due = self.due.is_some_and(|due| due <= cx.now.instant);
        let has_new_rows = change.rows.is_complete || !change.rows.changed.is_empty();
        let new_subscribers = cx.clients.take_new_subscribers::<HeatTopic>();
        let subscribers = if is_due || has_new_rows || has_new_limits {
            self.due = None;
            cx.clients.subscribers::<HeatTopic>().map(|(client, it)| (client, it.clone())).collect()
        } else {
            new_subscribers
        };
        for (client, request) in subscribers {
            let _language = cx.language_of(client).enter();
            let mut heat = self.measure(cx, &request, limits);
            let holds = heat.holds_ms.take().map(|ms| Duration::from_millis(ms.max(1).into()));
            self.due = earliest([self.due, holds.map(|holds| cx.now.instant + holds)]);
            cx.clients.publish_if_changed::<HeatTopic>(client, heat);
        }
    }

    pub fn measure(&self, cx: &Context, request: &gauge::Request, limits: &[Limit]) -> gauge::Heat {
        let sessions = cx.sessions.table.sorted_rows();
        gauge::heat(request, &sessions, limits, &self.recently_ended, cx.render())
    }
}

impl Feature for Heat {
    fn next_deadline(&self, _: Now) -> Option<Instant> {
        self.due
    }
}
