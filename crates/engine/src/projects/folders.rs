//! What is known of the folders of projects and sessions: where each leads, and its state in git.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use bellboard_core::projects::work::{Status, Trouble, Work};
use bellboard_core::projects::{Fault, Site};
use bellboard_repos::{Git, locate};

use crate::probes::{Probes, Renewal, Wake};

/// Twenty seconds, counted in sweeps of two.
const PERIOD: Duration = Duration::from_secs(19);
/// An answer that nobody has renewed for this long is no longer shown.
const LIFE: Duration = Duration::from_secs(60);
const DISK_PATIENCE: Duration = Duration::from_secs(2);
const GIT_PATIENCE: Duration = Duration::from_secs(10);

pub(super) struct Folders {
    sites: Probes<Result<Site, Fault>>,
    statuses: Probes<Result<Status, Trouble>>,
    renewal: Renewal,
    home: PathBuf,
    /// The folders of the open windows, each with whether its workspace is trusted.
    pub trust: Vec<(PathBuf, bool)>,
}

/// The paths that matter now.
#[derive(Default)]
pub(super) struct Wanted<'a> {
    /// Looked up once.
    pub located: BTreeSet<&'a Path>,
    /// Looked up again and again.
    pub followed: BTreeSet<&'a Path>,
    /// Those of the followed whose state in git is shown.
    pub in_git: BTreeSet<&'a Path>,
}

impl Folders {
    pub fn new(home: &Path, wake: &Wake) -> Folders {
        Folders {
            sites: Probes::new(DISK_PATIENCE, wake.clone()),
            statuses: Probes::new(GIT_PATIENCE, wake.clone()),
            renewal: Renewal { period: PERIOD, demanded_at: None },
            home: home.into(),
            trust: Vec::new(),
        }
    }

    pub fn demand(&mut self) {
        self.renewal.demanded_at = Some(Instant::now());
    }

    /// Returns whether an answer is news.
    pub fn collect(&mut self) -> bool {
        self.sites.collect() | self.statuses.collect()
    }

    pub fn is_settled(&self) -> bool {
        self.sites.is_settled() && self.statuses.is_settled()
    }

    /// Asks what is due, and returns whether an answer has been forgotten.
    pub fn follow(&mut self, wanted: &Wanted, search_path: Option<String>) -> bool {
        let home = self.home.clone();
        let find = move |path: &Path| {
            locate(path, &home).map_err(|error| match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => Fault::Missing,
                _ => Fault::Unreachable,
            })
        };
        self.sites.ask(wanted.followed.iter().copied(), self.renewal, find.clone());
        self.sites.ask(wanted.located.iter().copied(), Renewal::NEVER, find);
        // Until a folder has been looked up, it is not known which checkout it makes untrusted.
        let is_sure = self.trust.iter().all(|(it, is_trusted)| {
            *is_trusted || self.site(it).is_some() || self.fault(it).is_some()
        });
        let allowed = wanted.in_git.iter().filter(|it| is_sure && self.fault(it).is_none());
        let roots = allowed.filter_map(|it| self.site(it)?.checkout.as_ref());
        let roots = Vec::from_iter(roots.filter(|it| self.is_trusted(it)).cloned());
        let roots = BTreeSet::from_iter(roots.iter().map(PathBuf::as_path));
        let status =
            move |root: &Path| Git::find(search_path.as_deref().unwrap_or_default())?.status(root);
        self.statuses.ask(roots.iter().copied(), self.renewal, status);
        self.sites.forget(&(&wanted.located | &wanted.followed), LIFE)
            | self.statuses.forget(&roots, LIFE)
    }

    /// A window that has the checkout itself open has the last word.
    fn is_trusted(&self, checkout: &Path) -> bool {
        let sites =
            || self.trust.iter().filter_map(|(it, is_trusted)| Some((self.site(it)?, *is_trusted)));
        let touches = |site: &Site| {
            checkout.starts_with(&site.real) || site.checkout.as_deref() == Some(checkout)
        };
        sites().any(|(site, is_trusted)| is_trusted && site.real == checkout)
            || sites().all(|(site, is_trusted)| is_trusted || !touches(site))
    }

    pub fn site(&self, path: &Path) -> Option<&Site> {
        self.sites.answer(path)?.as_ref().ok()
    }

    pub fn fault(&self, path: &Path) -> Option<Fault> {
        let answered = || self.sites.answer(path)?.as_ref().err().copied();
        self.sites.is_silent(path).then_some(Fault::Unreachable).or_else(answered)
    }

    /// None while it is unknown.
    pub fn work(&self, folder: &Path) -> Option<Work> {
        let site = self.site(folder).filter(|_| self.fault(folder).is_none())?;
        let reading = match &site.checkout {
            None => Err(Trouble::NoRepository),
            Some(root) if !self.is_trusted(root) => Err(Trouble::Untrusted),
            Some(root) if self.statuses.is_silent(root) => Err(Trouble::Slow),
            Some(root) => self.statuses.answer(root)?.clone(),
        };
        Some(Work::new(site.checkout.as_ref().unwrap_or(&site.real), reading))
    }
}
