//! Offers each window of an older version a reload, once, when that would disturb none of its agents.

use std::collections::BTreeMap;

use bellboard_client::{greeting, version};
use bellboard_core::State;
use bellboard_protocol::{Greeting, WindowCommand};

use crate::context::{Change, Context};
use crate::feature::Feature;
use crate::rpc::ClientId;

/// Long enough for the sessions of a window that has just connected to have been found in it.
const IDLE_SWEEPS: u32 = 3;

#[derive(Default)]
pub(crate) struct ReloadOffers {
    /// For each client of an older version, the sweeps in a row that have found its agents idle.
    idle_sweeps: BTreeMap<ClientId, u32>,
}

impl ReloadOffers {
    pub fn greet(&mut self, client: ClientId, theirs: &Greeting) -> Greeting {
        if theirs.version < version() {
            self.idle_sweeps.entry(client).or_default();
        }
        greeting()
    }

    pub fn update(&mut self, cx: &Context, change: &Change) {
        if !change.is_sweep {
            return;
        }
        for (&client, sweeps) in &mut self.idle_sweeps {
            if *sweeps == IDLE_SWEEPS || cx.clients.window(client).is_none() {
                continue;
            }
            let mut own = cx.sessions.table.all().filter(|it| it.placement.window == Some(client));
            let is_busy = own.any(|it| matches!(it.row.state, State::NeedsYou | State::Working));
            *sweeps = if is_busy { 0 } else { *sweeps + 1 };
            if *sweeps == IDLE_SWEEPS {
                cx.clients
                    .send(client, WindowCommand::OfferReload { version: version().to_string() });
            }
        }
    }
}

impl Feature for ReloadOffers {
    fn client_left(&mut self, _: &mut Context, client: ClientId) {
        self.idle_sweeps.remove(&client);
    }
}
