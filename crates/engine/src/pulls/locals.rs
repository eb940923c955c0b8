//! The checkouts that the folders of windows, projects and sessions lie in.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use bellboard_core::pulls::{Checkout, Home, Host, Interest, Local};
use bellboard_core::{Session, State};
use bellboard_os::child::Environment;
use bellboard_repos::Clones;

use super::Watcher;
use crate::probes::{Probes, Renewal, Wake};
use crate::projects::Projects;

/// Once a sweep.
const OFTEN: Duration = Duration::from_millis(1500);
/// For the folders of closed projects.
const SELDOM: Duration = Duration::from_secs(60);
const PATIENCE: Duration = Duration::from_secs(2);

pub(crate) struct Locals {
    pub clones: Arc<Clones>,
    host: Host,
    home: PathBuf,
    /// The folder's own checkout comes first.
    found: Probes<Vec<Checkout>>,
    demanded_at: Option<Instant>,
    wake: Wake,
}

/// Whose folders matter.
#[derive(Clone, Copy)]
pub(crate) struct Dwellers<'a> {
    pub watchers: &'a [Watcher],
    pub projects: &'a Projects,
    pub sessions: &'a [Session],
}

impl<'a> Dwellers<'a> {
    fn windows(self) -> impl Iterator<Item = &'a Path> {
        let of_watchers = self.watchers.iter().flat_map(|it| &it.folders);
        of_watchers.chain(self.projects.trust().iter().map(|(it, _)| it)).map(PathBuf::as_path)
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
        self.projects.register().listed().flat_map(|(_, it)| &it.folders).map(PathBuf::as_path)
    }

    fn untrusted(self) -> impl Iterator<Item = &'a PathBuf> {
        self.projects.trust().iter().filter(|(_, is_trusted)| !is_trusted).map(|(it, _)| it)
    }
}

impl Locals {
    pub fn new(host: &Host, home: &Path, wake: Wake) -> Locals {
        Locals {
            clones: Arc::new(Clones::new(host.clone(), home)),
            host: host.clone(),
            home: home.into(),
            found: Probes::new(PATIENCE, wake.clone()),
            demanded_at: None,
            wake,
        }
    }

    pub fn demand(&mut self) {
        self.demanded_at = Some(Instant::now());
    }

    pub fn is_settled(&self) -> bool {
        self.found.is_settled()
    }

    /// Takes in what has been found, and asks what is due.
    pub fn follow(&mut self, host: &Host, dwellers: Dwellers, environment: &Environment) {
        if *host != self.host {
            *self = Locals::new(host, &self.home, self.wake.clone());
        }
        self.found.collect();
        let (clones, environment) = (self.clones.clone(), environment.clone());
        let untrusted = Arc::new(Vec::from_iter(dwellers.untrusted().cloned()));
        let read = move |folder: &Path| {
            let is_trusted =
                !untrusted.iter().any(|it| folder.starts_with(it) || it.starts_with(folder));
            clones.read(folder, &environment, is_trusted)
        };
        let renewal = |period| Renewal { period, demanded_at: self.demanded_at };
        let mut folders = dwellers.in_use();
        self.found.ask(folders.iter().copied(), renewal(OFTEN), read.clone());
        self.found.ask(dwellers.remembered(), renewal(SELDOM), read);
        folders.extend(dwellers.remembered());
        self.found.forget(&folders, SELDOM);
    }

    fn of(&self, folder: &Path) -> &[Checkout] {
        self.found.answer(folder).map_or(&[], Vec::as_slice)
    }

    pub fn roots(&self, folders: &[PathBuf]) -> Vec<PathBuf> {
        folders.iter().filter_map(|it| Some(self.of(it).first()?.root.clone())).collect()
    }

    pub fn interest(&self, dwellers: Dwellers) -> Interest {
        let mut interest = Interest::default();
        let folders = dwellers.windows().map(|it| (it, true));
        for (folder, is_in_use) in folders.chain(dwellers.remembered().map(|it| (it, false))) {
            self.of(folder).iter().take(1).for_each(|it| interest.add(it, is_in_use));
        }
        interest
    }

    pub fn list(&self, dwellers: Dwellers) -> Vec<Local> {
        // Those in use have been read more lately, and so come last.
        let folders = dwellers.remembered().chain(dwellers.in_use());
        let checkouts =
            BTreeMap::from_iter(folders.flat_map(|it| self.of(it)).map(|it| (&it.root, it)));
        let projects = dwellers.projects;
        let (mut of_root, mut of_clone) = (BTreeMap::new(), BTreeMap::new());
        let is_open = |path: &Path| projects.windows_of(path).next().is_some();
        let mut shown = Vec::from_iter(projects.register().listed());
        shown.sort_by_cached_key(|(path, record)| (is_open(path), record.opened_at));
        for project @ (_, record) in shown {
            for checkout in record.folders.iter().filter_map(|it| self.of(it).first()) {
                of_root.insert(&checkout.root, project);
                of_clone.insert(&checkout.main, project);
            }
        }
        let mut agents = BTreeMap::<&PathBuf, State>::new();
        for (folder, session) in dwellers.agents().filter(|(_, it)| it.state != State::Idle) {
            let is_agent = session.agent != bellboard_core::Agent::Other || session.details.guessed;
            if let Some(checkout) = self.of(folder).first().filter(|_| is_agent) {
                let state = agents.entry(&checkout.root).or_insert(session.state);
                *state = session.state.min(*state);
            }
        }
        let locals = checkouts.into_values().map(|checkout| {
            let project = of_root.get(&checkout.root).or(of_clone.get(&checkout.main));
            let touches = |folder: &PathBuf| {
                checkout.main.starts_with(folder)
                    || self.of(folder).first().is_some_and(|it| it.main == checkout.main)
            };
            Local {
                home: project.map(|(path, record)| Home {
                    path: path.to_path_buf(),
                    badge: projects.register().badge(record, &projects.palette),
                    is_open: is_open(path),
                    opened_at: record.opened_at,
                }),
                agent: agents.get(&checkout.root).copied(),
                is_untrusted: dwellers.untrusted().any(touches),
                checkout: checkout.clone(),
            }
        });
        locals.collect()
    }
}
