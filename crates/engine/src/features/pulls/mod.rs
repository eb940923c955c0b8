//! Pull requests: the one [`fetcher`] that serves all clients, the user's checkouts among the
//! [`local_clones`], and a listing for each [`viewer`].

mod check_out;
mod diagnosis;
mod fetcher;
mod local_clones;
mod viewer;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context as _, Result, ensure};
use bellboard_core::pulls::fix::Progress;
use bellboard_core::pulls::{
    EndedFix, FetchScope, Host, Listing, LocalCheckout, Pull, PullContext, ShownOthers, Status,
};
use bellboard_core::tr;
use bellboard_os::Paths;
use bellboard_protocol::pulls::{CurrentPulls, PullsTopic, Subscriber};
use bellboard_repos::github::{Access, Secret, SignIn};

use super::projects::Projects;
use crate::clock::Now;
use crate::context::{Change, Context};
use crate::feature::Feature;
use crate::rpc::ClientId;
use check_out::RunningCheckOut;
use fetcher::PullFetcher;
use local_clones::{CloneUsers, LocalClones};
pub(crate) use viewer::Viewer;

pub(crate) struct Pulls {
    pub fetcher: PullFetcher,
    pub local_clones: LocalClones,
    /// The latest last.
    viewers: Vec<Viewer>,
    /// Of the editors, for as long as each is connected.
    sign_ins: BTreeMap<ClientId, SignIn>,
    /// Of the editor that showed the list last.
    proxy_settings: BTreeMap<String, String>,
    check_out: Option<RunningCheckOut>,
    /// What the listings were last made of.
    inputs: ListingInputs,
}

#[derive(Default, PartialEq)]
struct ListingInputs {
    context: PullContext,
    status: Status,
    /// The fetcher's.
    revision: u64,
}

/// What the rows show of the fixes, by the pull request's id.
pub(crate) struct FixSummary {
    pub running: BTreeMap<String, Progress>,
    pub ended: BTreeMap<String, EndedFix>,
}

/// A pull request as one client sees it.
pub(crate) struct ViewedPull<'a> {
    pub viewer: &'a Viewer,
    pub pull: &'a Pull,
    /// The trusted clones for it, the most fitting first. There is at least one.
    pub clones: Vec<&'a LocalCheckout>,
}

impl Pulls {
    pub fn open(paths: &Paths, access: bellboard_store::Access) -> Pulls {
        let fetcher = PullFetcher::open(paths, access);
        Pulls {
            local_clones: LocalClones::new(&fetcher.host, &paths.home),
            fetcher,
            viewers: Vec::new(),
            sign_ins: BTreeMap::new(),
            proxy_settings: BTreeMap::new(),
            check_out: None,
            inputs: ListingInputs::default(),
        }
    }

    /// Fetches what is due, and tells the viewers what has changed.
    pub fn update(
        &mut self,
        cx: &mut Context,
        change: &Change,
        projects: &Projects,
        fixes: &dyn Fn() -> FixSummary,
    ) {
        let has_news = change.is_general() || change.has_task_news || change.rows.has_new_state;
        if !has_news && !cx.now.has_reached(self.fetcher.due) {
            return;
        }
        self.fetcher.follow_settings(cx.settings);
        self.local_clones.follow_host(&self.fetcher.host, &cx.paths.home);
        self.follow_subscriptions(cx);
        self.fetcher.collect(cx.now.time);
        self.finish_check_out(cx);
        if self.viewers.is_empty() {
            return;
        }
        for viewer in &mut self.viewers {
            viewer.collect_claude();
        }
        let access = self.access(None);
        let users =
            CloneUsers { viewers: &self.viewers, projects, sessions: cx.sessions.table.rows() };
        self.local_clones.follow(cx, users, &access.environment);
        let targets = self.local_clones.targets(users);
        let is_settled = self.local_clones.is_settled();
        let has_one_off = self.viewers.iter().any(|viewer| viewer.is_one_off);
        if has_one_off && is_settled && !self.fetcher.knows_of(&targets) {
            self.fetcher.demand(FetchScope::Everything);
        }
        self.fetcher.show_others(ShownOthers {
            are_all_shown: has_one_off,
            repositories: self.viewers.iter().flat_map(|it| it.shown_others.clone()).collect(),
        });
        self.fetcher.fetch_if_due(cx, targets, is_settled, access);
        let FixSummary { running, ended } = fixes();
        let context = PullContext {
            locals: self.local_clones.list(users),
            fixes: running,
            ended_fixes: ended,
            checking_out: self.check_out.iter().map(|it| it.pull_id.clone()).collect(),
            has_claude: cx.settings.watch_claude
                && self.viewers.iter().any(|it| it.claude.is_some()),
        };
        self.publish(cx, context);
    }

    pub fn refresh(&mut self, cx: &Context) -> Result<()> {
        self.fetcher.demand(FetchScope::Everything);
        self.local_clones.clones.forget_settings();
        self.local_clones.demand(cx.now);
        for viewer in &mut self.viewers {
            viewer.look_for_claude(cx);
        }
        Ok(())
    }

    pub fn current(&self, client: ClientId) -> CurrentPulls {
        let viewer = self.viewer(client);
        CurrentPulls {
            listing: viewer.and_then(|viewer| viewer.listing.clone()),
            is_settled: self.local_clones.is_settled() && viewer.is_none_or(Viewer::is_settled),
        }
    }

    pub fn viewer(&self, client: ClientId) -> Option<&Viewer> {
        self.viewers.iter().find(|viewer| viewer.client == client)
    }

    pub fn latest_viewer(&self) -> Option<&Viewer> {
        self.viewers.last()
    }

    /// With the environment of `first`, else of the latest window: a command's may be another account's.
    pub fn access(&self, first: Option<&Viewer>) -> Access {
        let first = first.or(self.viewers.iter().max_by_key(|viewer| !viewer.is_one_off));
        let second =
            self.viewers.iter().rfind(|it| first.is_none_or(|first| first.client != it.client));
        Access {
            environment: first.map(|viewer| viewer.environment.clone()).unwrap_or_default(),
            spare: second.map(|viewer| viewer.environment.clone()),
            sign_ins: self.sign_ins.values().cloned().collect(),
            proxy_settings: self.proxy_settings.clone(),
        }
    }

    /// Fails if it has no clone in which git may run.
    pub fn viewed(&self, client: ClientId, id: &str) -> Result<ViewedPull<'_>> {
        let fetched_pulls = &self.fetcher.fetched_pulls;
        let viewer = self.viewer(client).context(tr!("pull-gone"))?;
        let pull = fetched_pulls.get(id).context(tr!("pull-gone"))?;
        let here = self.local_clones.roots(&viewer.folders);
        let mut clones = self.inputs.context.clones(pull, fetched_pulls, &here);
        ensure!(!clones.is_empty(), tr!("pull-no-clone"));
        clones.retain(|clone| !clone.is_untrusted);
        ensure!(!clones.is_empty(), tr!("git-untrusted-detail"));
        Ok(ViewedPull { viewer, pull, clones })
    }

    fn follow_subscriptions(&mut self, cx: &mut Context) {
        self.viewers.retain(|viewer| cx.clients.is_subscribed::<PullsTopic>(viewer.client));
        for (client, subscriber) in cx.clients.take_new_subscribers::<PullsTopic>() {
            self.add_viewer(cx, client, subscriber);
        }
    }

    fn add_viewer(&mut self, cx: &Context, client: ClientId, mut subscriber: Subscriber) {
        let before = self.viewers.extract_if(.., |viewer| viewer.client == client).last();
        let was_shown = before.is_some();
        let sign_in = subscriber.sign_in.take();
        let sign_in = sign_in.and_then(|it| {
            let host = Host::parse(&it.host)?;
            Some(SignIn { host, token: Secret::new(&it.token)?, is_preferred: it.is_preferred })
        });
        let is_new_token =
            sign_in.as_ref().is_some_and(|new| self.sign_ins.values().all(|it| it != new));
        match sign_in {
            Some(sign_in) => self.sign_ins.insert(client, sign_in),
            None => self.sign_ins.remove(&client),
        };
        if !subscriber.is_one_off {
            self.proxy_settings = subscriber.proxy_settings.clone();
        }
        self.viewers.push(Viewer::new(cx, client, subscriber, before.and_then(|it| it.claude)));
        if !was_shown {
            self.fetcher.resume(cx.now.time);
            self.local_clones.demand(cx.now);
        }
        // The user may just have signed in.
        let may_have_gh_token =
            !was_shown && self.fetcher.is_signed_out() && !self.fetcher.is_fetching();
        if self.fetcher.wants_token() && is_new_token || may_have_gh_token {
            self.fetcher.demand(FetchScope::Everything);
        }
    }

    /// Viewers of the same checkouts share one listing.
    fn publish(&mut self, cx: &mut Context, context: PullContext) {
        let status = self.fetcher.status(cx);
        let inputs = ListingInputs { context, status, revision: self.fetcher.revision };
        let has_changed = inputs != self.inputs;
        self.inputs = inputs;
        let ListingInputs { context, status, .. } = &self.inputs;
        let mut made = BTreeMap::<Vec<PathBuf>, Arc<Listing>>::new();
        for viewer in &mut self.viewers {
            let roots = self.local_clones.roots(&viewer.folders);
            if !has_changed && viewer.listing.is_some() && viewer.listed_roots == roots {
                continue;
            }
            let make =
                || Listing::new(&self.fetcher.fetched_pulls, status.clone(), context, &roots);
            let listing = made.entry(roots.clone()).or_insert_with(|| Arc::new(make()));
            cx.clients.publish_if_changed::<PullsTopic>(viewer.client, listing.clone());
            viewer.listing = Some(listing.clone());
            viewer.listed_roots = roots;
        }
    }
}

impl Feature for Pulls {
    fn next_deadline(&self, now: Now) -> Option<Instant> {
        now.instant_of(self.fetcher.due?)
    }

    fn client_left(&mut self, _: &mut Context, client: ClientId) {
        self.viewers.retain(|viewer| viewer.client != client);
        self.sign_ins.remove(&client);
    }

    fn problems(&self) -> Vec<String> {
        self.fetcher.problems()
    }
}
