//! What the sessions have used. It is read from the transcripts, and only while someone asks.

use std::time::Duration;

use anyhow::Result;
use bellboard_agents::Address;
use bellboard_core::SessionKey;
use bellboard_core::quota::{Account, Report};
use bellboard_core::tokens::{SessionCost, TokenReport};
use bellboard_history::{Catalog, CountCache, last_hour_by_session};

use crate::clock::Throttle;
use crate::context::Context;
use crate::reply::Reply;
use crate::tasks::Task;

const SHORTEST_PAUSE: Duration = Duration::from_secs(5);
const READ_TIMEOUT: Duration = Duration::from_secs(120);

/// The last hour by session, for as long as the report is followed.
pub(super) struct LastHour {
    pub tokens: Option<TokenReport>,
    /// The task has it while one runs.
    cache: CountCache,
    reading: Option<Task<(CountCache, TokenReport)>>,
    is_outdated: bool,
    throttle: Throttle,
}

impl LastHour {
    pub fn new() -> LastHour {
        LastHour {
            tokens: None,
            cache: CountCache::default(),
            reading: None,
            is_outdated: true,
            throttle: Throttle::new(SHORTEST_PAUSE),
        }
    }

    pub fn mark_outdated(&mut self) {
        self.is_outdated = true;
    }

    /// Returns whether there are new figures.
    pub fn update(&mut self, cx: &Context, accounts: &[Account]) -> bool {
        if let Some(task) = &self.reading {
            let Some(result) = task.result_however_late() else { return false };
            self.reading = None;
            let Ok((cache, tokens)) = result else { return false };
            self.cache = cache;
            self.tokens = Some(tokens);
            return true;
        }
        if self.is_outdated && self.throttle.pass(cx.now) {
            self.is_outdated = false;
            let read = reader(cx, accounts);
            let mut cache = std::mem::take(&mut self.cache);
            self.reading = Some(cx.tasks.spawn("last hour", READ_TIMEOUT, move || {
                let tokens = read(&mut cache);
                (cache, tokens)
            }));
        }
        false
    }
}

fn reader(
    cx: &Context,
    accounts: &[Account],
) -> impl FnOnce(&mut CountCache) -> TokenReport + use<> {
    let folders = Vec::from_iter(accounts.iter().map(|it| (it.agent, it.folder.clone().into())));
    let now = cx.now.time;
    move |cache| last_hour_by_session(Catalog::of_folders(folders), cache, now)
}

pub(super) fn with_shares(cx: &Context, accounts: &[Account], mut report: Report) -> Reply<Report> {
    if report.accounts.is_empty() {
        return Reply::ready(report);
    }
    let read = reader(cx, accounts);
    let tokens = Reply::task(cx, "last hour", move || Ok(read(&mut CountCache::default())));
    tokens.and_then(move |cx, tokens| {
        report.add_shares(&tokens, cx.sessions.table.rows());
        Reply::ready(report)
    })
}

pub(crate) fn session_cost(cx: &Context, key: &SessionKey) -> Result<Reply<Option<SessionCost>>> {
    let Some(address) = Address::of(cx.sessions.require_observation(key)?) else {
        return Ok(Reply::ready(None));
    };
    let now = cx.now.time;
    Ok(Reply::task(cx, "session cost", move || Ok(bellboard_history::session_cost(&address, now))))
}
