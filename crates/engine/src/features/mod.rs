//! The features, and the order in which they take in a round. One that needs another is given it as
//! an argument.

pub mod actions;
pub mod alerts;
mod attention;
pub mod changes;
mod checkout_access;
pub mod diagnosis;
pub mod fixes;
mod followers;
pub mod heat;
pub mod hosts;
mod languages;
pub mod lifetime;
pub mod looks;
mod marks;
pub mod names;
pub mod new_session;
pub mod projects;
mod pulls;
pub mod quota;
pub mod reading;
mod reload_offers;
pub mod resume;
mod session_list;
pub mod setup;
mod tints;
mod tmux_marks;
pub mod windows;

use bellboard_os::Paths;
use bellboard_store::Access;

use crate::clock::Now;
use crate::context::{Change, Context, Role};
use crate::feature::Feature;
use crate::tasks::Tasks;

/// Declares the fields once, so that no feature can be left out of the trait's calls.
macro_rules! features {
    ($($name:ident: $type:ty,)*) => {
        pub(crate) struct Features {
            $(pub $name: $type,)*
        }

        impl Features {
            pub fn all(&self) -> impl Iterator<Item = &dyn Feature> {
                [$(&self.$name as &dyn Feature),*].into_iter()
            }

            pub fn all_mut(&mut self) -> impl Iterator<Item = &mut dyn Feature> {
                [$(&mut self.$name as &mut dyn Feature),*].into_iter()
            }
        }
    };
}

// Rows are annotated in this order.
features! {
    lifetime: lifetime::Lifetime,
    languages: languages::Languages,
    quota: quota::Quotas,
    fixes: fixes::Fixes,
    projects: projects::Projects,
    resume: resume::Resume,
    marks: marks::Marks,
    tmux_marks: tmux_marks::TmuxMarks,
    tints: tints::Tints,
    pulls: pulls::Pulls,
    hosts: hosts::Hosts,
    followers: followers::Followers,
    attention: attention::Attention,
    alerts: alerts::Alerts,
    actions: actions::Actions,
    held_calls: reading::HeldCalls,
    edit_sizes: reading::EditSizes,
    heat: heat::Heat,
    setup: setup::Setup,
    reload_offers: reload_offers::ReloadOffers,
    session_list: session_list::SessionList,
}

/// What a feature is opened with.
#[derive(Clone, Copy)]
pub(crate) struct StartContext<'a> {
    pub paths: &'a Paths,
    pub access: Access,
    pub role: Role,
    pub tasks: &'a Tasks,
    pub now: Now,
    /// An engine has just handed over to this one.
    pub is_after_handover: bool,
}

impl Features {
    pub fn open(start: StartContext) -> Features {
        let StartContext { paths, access, role, tasks, now, .. } = start;
        Features {
            lifetime: Default::default(),
            languages: Default::default(),
            quota: quota::Quotas::open(paths, access),
            fixes: fixes::Fixes::open(paths, access, tasks),
            projects: projects::Projects::open(paths, access),
            resume: resume::Resume::open(paths, access, role, tasks, now),
            marks: marks::Marks::open(paths, access, now),
            tmux_marks: Default::default(),
            tints: tints::Tints::new(paths, tasks),
            pulls: pulls::Pulls::open(paths, access),
            hosts: hosts::Hosts::open(paths, access),
            followers: Default::default(),
            attention: Default::default(),
            alerts: alerts::Alerts::open(paths, access, tasks, now),
            actions: Default::default(),
            held_calls: Default::default(),
            edit_sizes: Default::default(),
            heat: Default::default(),
            setup: setup::Setup::new(paths, tasks),
            reload_offers: Default::default(),
            session_list: session_list::SessionList::open(start),
        }
    }

    pub fn update(&mut self, cx: &mut Context, change: &Change) {
        if cx.role != Role::OneOff {
            // The user sees these first.
            self.marks.update(cx, change);
        }
        let has_new_limits = self.quota.update(cx, change);
        self.projects.update(cx, change);
        let others = resume::OtherFeatures { projects: &self.projects, attention: &self.attention };
        let ended_rows = self.resume.update(cx, change, others);
        if cx.role == Role::OneOff {
            return;
        }
        self.tmux_marks.update(cx, change);
        self.languages.update(cx, change);
        self.tints.update(cx);
        self.fixes.update(cx, change, &mut self.pulls, &self.projects);
        self.pulls.update(cx, change, &self.projects, &|| self.fixes.summary());

        let presence = hosts::presence(cx, self.lifetime.stays());
        let is_paused = self.alerts.paused_until(cx.now).is_some();
        let host_news = self.hosts.update(cx, presence, self.lifetime.stays());
        // A pause in a remote window must not send its alerts to the user's own machine instead.
        let own_presence = if is_paused { None } else { Some(presence) };
        let orphaned = self.followers.update(cx, change, own_presence);
        let remote = alerts::Remote {
            hosts: &self.hosts,
            news: &host_news,
            followers: &self.followers,
            orphaned,
        };
        self.attention.update(cx, change, &self.marks);
        let raised = self.alerts.update(cx, change, remote, &self.projects, &self.attention);
        for session in self.alerts.take_clicked() {
            self.actions.open_unasked(cx, session, &self.hosts, &self.fixes);
        }
        self.actions.update(cx);
        self.held_calls.update(cx);
        self.edit_sizes.update(cx, change);
        names::update(cx, change, is_paused);

        let limits = self.quota.limits();
        self.heat.update(cx, change, limits, has_new_limits);
        self.reload_offers.update(cx, change);
        let news = session_list::News { raised, ended_rows, has_host_news: host_news.has_changed };
        self.session_list.update(cx, change, news, limits, &self.hosts, &self.alerts);
    }
}
