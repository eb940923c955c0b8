//! The folders that threads and viewers work in, with their links resolved. Such a folder may be on a
//! mount that hangs, so only probes look at it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use bellboard_os::files;

use crate::Job;
use crate::pending_job::PendingJob;

#[derive(Default)]
pub(super) struct RealPaths {
    by_name: BTreeMap<PathBuf, Resolution>,
    jobs: Vec<Job>,
}

#[derive(Default)]
struct Resolution {
    real: Option<PathBuf>,
    probe: PendingJob<PathBuf>,
}

impl RealPaths {
    /// A folder stands for itself until its probe has returned.
    pub fn of<'a>(&'a self, named: &'a Path) -> &'a Path {
        self.by_name.get(named).and_then(|it| it.real.as_deref()).unwrap_or(named)
    }

    /// Starts a probe for each new folder, and forgets those that are no longer in use.
    pub fn keep(&mut self, in_use: &BTreeSet<&Path>) {
        self.by_name.retain(|named, it| in_use.contains(&**named) || it.probe.is_running());
        for named in in_use {
            let resolution = self.by_name.entry(named.to_path_buf()).or_default();
            if resolution.real.is_none() && !resolution.probe.is_running() {
                let named = named.to_path_buf();
                self.jobs
                    .push(Job::Probe(resolution.probe.start(move || files::real_path(&named))));
            }
        }
    }

    /// Returns whether a folder has turned out to have another name.
    pub fn take_results(&mut self) -> bool {
        let mut has_found_link = false;
        for (named, resolution) in &mut self.by_name {
            if let Some(real) = resolution.probe.take() {
                has_found_link |= real != *named;
                resolution.real = Some(real);
            }
        }
        has_found_link
    }

    pub fn take_jobs(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.jobs)
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_resolved_by_one_probe_and_by_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let real = files::real_path(folder.path());
        let link = real.join("link");
        std::os::unix::fs::symlink(&real, &link).unwrap();
        let mut paths = RealPaths::default();
        paths.keep(&BTreeSet::from([&*link]));
        paths.keep(&BTreeSet::new());
        paths.keep(&BTreeSet::from([&*link]));
        assert_eq!(paths.of(&link), link);
        let Ok([Job::Probe(probe)]) = <[Job; 1]>::try_from(paths.take_jobs()) else {
            panic!("not one probe")
        };
        probe();
        assert!(paths.take_results());
        assert_eq!(paths.of(&link), real);
    }
}
