//! Pull requests: the one [`supply`] from GitHub, the user's checkouts among the [`locals`], and the
//! clients that show them. [`fixes`] follows the agents that mend them, and [`mending`] is the slow
//! work of starting and ending one.

pub mod fixes;
mod followed;
pub mod locals;
pub mod mending;
pub mod supply;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;

use bellboard_agents::claude::background;
use bellboard_core::Settings;
use bellboard_core::pulls::fix::Claude;
use bellboard_core::pulls::{Extent, Host, Listing, PullContext, Status};
use bellboard_os::Paths;
use bellboard_os::child::Environment;
use bellboard_protocol::pulls::Asker;
use bellboard_repos::github::{Access, Secret};
use jiff::Timestamp;

use crate::probes::Wake;
use crate::service::ClientId;
use locals::Locals;
use supply::Supply;

pub(crate) struct Pulls {
    pub supply: Supply,
    pub locals: Locals,
    /// The latest last.
    pub watchers: Vec<Watcher>,
    /// Of the editors, for as long as each is connected.
    sign_ins: BTreeMap<ClientId, (Host, Secret)>,
    pub checking_out: BTreeSet<String>,
    /// What the listings were last made of, with the supply's edition.
    drawn: (PullContext, Status, u64),
    home: PathBuf,
}

/// A client that shows the list.
pub(crate) struct Watcher {
    pub client: ClientId,
    pub folders: Vec<PathBuf>,
    pub environment: Environment,
    pub claude: Option<Claude>,
    pub is_passing: bool,
    /// The last that it was sent, and the checkouts that this was for.
    listing: Option<(Vec<PathBuf>, Arc<Listing>)>,
}

impl Pulls {
    pub fn open(paths: &Paths, settings: &Settings, wake: &Wake) -> Pulls {
        let supply = Supply::open(paths, settings, wake.clone());
        Pulls {
            locals: Locals::new(&supply.host, &paths.home, wake.clone()),
            supply,
            watchers: Vec::new(),
            sign_ins: BTreeMap::new(),
            checking_out: BTreeSet::new(),
            drawn: Default::default(),
            home: paths.home.clone(),
        }
    }

    pub fn show(&mut self, client: ClientId, asker: Option<Asker>, now: Timestamp) {
        let was_shown = self.watchers.extract_if(.., |it| it.client == client).count() > 0;
        let Some(Asker { folders, variables, sign_in, is_passing }) = asker else { return };
        let sign_in = sign_in.and_then(|it| Host::parse(&it.host).zip(Secret::new(&it.token)));
        let is_new_token =
            sign_in.as_ref().is_some_and(|new| self.sign_ins.values().all(|it| it != new));
        self.sign_ins.remove(&client);
        self.sign_ins.extend(sign_in.map(|it| (client, it)));
        let environment = Environment::new(variables);
        let claude = background::find(&environment, &self.home);
        self.watchers.push(Watcher {
            client,
            folders,
            environment,
            claude,
            is_passing,
            listing: None,
        });
        if !was_shown {
            self.supply.resume(now);
            self.locals.demand();
        }
        // The user may just have signed in.
        if self.supply.wants_token() && (is_new_token || !was_shown && !self.supply.is_fetching()) {
            self.supply.demand(Extent::Usual);
        }
    }

    pub fn client_left(&mut self, client: ClientId) {
        self.watchers.retain(|it| it.client != client);
        self.sign_ins.remove(&client);
    }

    pub fn refresh(&mut self) {
        self.supply.demand(Extent::Everything);
        self.locals.demand();
        for watcher in &mut self.watchers {
            watcher.claude = background::find(&watcher.environment, &self.home);
        }
    }

    pub fn watcher(&self, client: ClientId) -> Option<&Watcher> {
        self.watchers.iter().find(|it| it.client == client)
    }

    /// With the environment of `first`, else of the latest window: a command's may be another account's.
    pub fn access(&self, first: Option<&Watcher>) -> Access {
        let first = first.or(self.watchers.iter().max_by_key(|it| !it.is_passing));
        let spare =
            self.watchers.iter().rfind(|it| first.is_none_or(|first| first.client != it.client));
        Access {
            environment: first.map(|it| it.environment.clone()).unwrap_or_default(),
            spare: spare.map(|it| it.environment.clone()),
            sign_ins: self.sign_ins.values().cloned().collect(),
        }
    }

    pub fn around(&self) -> &PullContext {
        &self.drawn.0
    }

    pub fn listing(&self, client: ClientId) -> Option<&Listing> {
        Some(&self.watcher(client)?.listing.as_ref()?.1)
    }

    /// Makes the listings again if anything has changed, and returns those that are news.
    pub fn draw(&mut self, around: PullContext, now: Timestamp) -> Vec<(ClientId, Arc<Listing>)> {
        let next = (around, self.supply.status(now), self.supply.edition);
        let has_changed = next != self.drawn;
        self.drawn = next;
        let (around, status, _) = &self.drawn;
        let (mut made, mut news) = (BTreeMap::new(), Vec::new());
        for watcher in &mut self.watchers {
            let here = self.locals.roots(&watcher.folders);
            if !has_changed && watcher.listing.as_ref().is_some_and(|(its, _)| *its == here) {
                continue;
            }
            let make =
                || Arc::new(Listing::new(&self.supply.inventory, status.clone(), around, &here));
            let listing = made.entry(here.clone()).or_insert_with(make).clone();
            if watcher
                .listing
                .replace((here, listing.clone()))
                .is_none_or(|(_, old)| old != listing)
            {
                news.push((watcher.client, listing));
            }
        }
        news
    }
}
