//! The checkouts that the folders of windows, projects and sessions lie in.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use bellboard_core::pulls::{Checkout, CloneProject, FetchTargets, Host, LocalCheckout};
use bellboard_core::{Session, State};
use bellboard_os::child::Environment;
use bellboard_repos::Clones;

use super::Viewer;
use crate::clock::Now;
use crate::context::Context;
use crate::features::projects::Projects;
use crate::probes::{Probes, Renewal};

/// Once a sweep.
const OFTEN: Duration = Duration::from_millis(1500);
/// For the folders of closed projects.
const SELDOM: Duration = Duration::from_secs(60);
const TIMEOUT: Duration = Duration::from_secs(2);

pub(crate) struct LocalClones {
    pub clones: Arc<Clones>,
    host: Host,
    /// The folder's own checkout comes first.
    found: Probes<Vec<Checkout>>,
    demanded_at: Option<Instant>,
}

/// Whose folders matter.
#[derive(Clone, Copy)]
pub(crate) struct CloneUsers<'a> {
    pub viewers: &'a [Viewer],
    pub projects: &'a Projects,
    pub sessions: &'a [Session],
}

impl<'a> CloneUsers<'a> {
    fn windows(self) -> impl Iterator<Item = &'a Path> {
        let of_viewers = self.viewers.iter().flat_map(|it| &it.folders);
        of_viewers.map(PathBuf::as_path).chain(self.projects.window_folders())
    }

    /// A fix has its own place in a row.
    fn agents(self) -> impl Iterator<Item = (&'a Path, &'a Session)> {
        let own = self.sessions.iter().filter(|it| it.pull_request.is_none());
        own.filter_map(|it| Some((Path::new(it.details.cwd.as_ref()?), it)))
    }

    fn in_use(self) -> BTreeSet<&'a Path> {
        self.windows().chain(self.agents().map(|it| it.0)).filter(|it| it.is_absolute()).collect()
    }

    fn remembered(self) -> impl Iterator<Item = &'a Path> {
        self.projects.registry().listed().flat_map(|(_, it)| &it.folders).map(PathBuf::as_path)
    }
}

impl LocalClones {
    pub fn new(host: &Host, home: &Path) -> LocalClones {
        LocalClones {
            clones: Arc::new(Clones::new(host.clone(), home)),
            host: host.clone(),
            found: Probes::new(TIMEOUT),
            demanded_at: None,
        }
    }

    pub fn follow_host(&mut self, host: &Host, home: &Path) {
        if *host != self.host {
            *self = LocalClones::new(host, home);
        }
    }

    pub fn demand(&mut self, now: Now) {
        self.demanded_at = Some(now.instant);
    }

    pub fn is_settled(&self) -> bool {
        self.found.is_settled()
    }

    /// Takes in what has been found, and asks what is due.
    pub fn follow(&mut self, cx: &Context, users: CloneUsers, environment: &Environment) {
        self.found.collect();
        let clones = self.clones.clone();
        let environment = environment.clone();
        let untrusted =
            Arc::new(Vec::from_iter(users.projects.untrusted_folders().map(PathBuf::from)));
        let read = move |folder: &Path| {
            let is_trusted =
                !untrusted.iter().any(|it| folder.starts_with(it) || it.starts_with(folder));
            clones.read(folder, &environment, is_trusted)
        };
        let renewal = |period| Renewal { period, demanded_at: self.demanded_at };
        let mut folders = users.in_use();
        self.found.ask(cx.tasks, cx.now, folders.iter().copied(), renewal(OFTEN), read.clone());
        self.found.ask(cx.tasks, cx.now, users.remembered(), renewal(SELDOM), read);
        folders.extend(users.remembered());
        self.found.forget(&folders, SELDOM, cx.now);
    }

    fn of(&self, folder: &Path) -> &[Checkout] {
        self.found.answer(folder).map_or(&[], Vec::as_slice)
    }

    pub fn roots(&self, folders: &[PathBuf]) -> Vec<PathBuf> {
        folders.iter().filter_map(|it| Some(self.of(it).first()?.root.clone())).collect()
    }

    pub fn targets(&self, users: CloneUsers) -> FetchTargets {
        let mut targets = FetchTargets::default();
        let folders = users.windows().map(|it| (it, true));
        for (folder, is_in_use) in folders.chain(users.remembered().map(|it| (it, false))) {
            if let Some(checkout) = self.of(folder).first() {
                targets.add(checkout, is_in_use);
            }
        }
        targets
    }

    pub fn list(&self, users: CloneUsers) -> Vec<LocalCheckout> {
        // Those in use have been read more lately, and so come last.
        let folders = users.remembered().chain(users.in_use());
        let checkouts =
            BTreeMap::from_iter(folders.flat_map(|it| self.of(it)).map(|it| (&it.root, it)));
        let projects = users.projects;
        let mut of_root = BTreeMap::new();
        let mut of_clone = BTreeMap::new();
        let is_open = |path: &Path| projects.is_open(path);
        let mut shown = Vec::from_iter(projects.registry().listed());
        shown.sort_by_cached_key(|(path, record)| (is_open(path), record.opened_at));
        for project @ (_, record) in shown {
            for checkout in record.folders.iter().filter_map(|it| self.of(it).first()) {
                of_root.insert(&checkout.root, project);
                of_clone.insert(&checkout.main, project);
            }
        }
        let mut agents = BTreeMap::<&PathBuf, State>::new();
        for (folder, session) in users.agents().filter(|(_, it)| it.state != State::Idle) {
            if session.is_agent()
                && let Some(checkout) = self.of(folder).first()
            {
                let state = agents.entry(&checkout.root).or_insert(session.state);
                *state = session.state.min(*state);
            }
        }
        let locals = checkouts.into_values().map(|checkout| {
            let project = of_root.get(&checkout.root).or(of_clone.get(&checkout.main));
            let touches = |folder: &Path| {
                checkout.main.starts_with(folder)
                    || self.of(folder).first().is_some_and(|it| it.main == checkout.main)
            };
            LocalCheckout {
                home: project.and_then(|(path, record)| {
                    Some(CloneProject {
                        path: path.to_path_buf(),
                        badge: projects.badge(path)?,
                        is_open: is_open(path),
                        opened_at: record.opened_at,
                    })
                }),
                agent: agents.get(&checkout.root).copied(),
                is_untrusted: projects.untrusted_folders().any(touches),
                checkout: checkout.clone(),
            }
        });
        locals.collect()
    }
}
