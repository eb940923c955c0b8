//! File events for a changing set of folders. They give speed, not certainty: a folder that cannot
//! be watched is passed over, and tried again at the next call.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use notify::event::ModifyKind;
use notify::{Config, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::files::Stamp;

#[derive(Debug)]
pub enum Change {
    Written(PathBuf),
    /// Created, removed or renamed.
    Moved(PathBuf),
    /// Events were lost, so anything may have changed.
    Anywhere,
}

pub struct Watcher {
    inner: notify::Result<RecommendedWatcher>,
    /// Each watched folder with its identity: a watch ends when its folder is replaced.
    watched: BTreeMap<PathBuf, u64>,
    failure: Option<String>,
}

impl Watcher {
    pub fn new(changed: impl Fn(Change) + Send + 'static) -> Watcher {
        let handler = move |event: notify::Result<notify::Event>| match event {
            Ok(event) if !event.need_rescan() => {
                let moved = matches!(
                    event.kind,
                    EventKind::Create(_)
                        | EventKind::Remove(_)
                        | EventKind::Modify(ModifyKind::Name(_))
                );
                for path in event.paths {
                    changed(if moved { Change::Moved(path) } else { Change::Written(path) });
                }
            }
            _ => changed(Change::Anywhere),
        };
        // Without the mask, Linux reports our own reads.
        let config = Config::default().with_event_kinds(EventKindMask::CORE);
        let inner = RecommendedWatcher::new(handler, config);
        Watcher { inner, watched: BTreeMap::new(), failure: None }
    }

    /// Watches the files directly in `folders`, and nothing else. Returns whether a watch began,
    /// since whatever happened just before that has gone unreported.
    pub fn watch(&mut self, folders: &BTreeSet<PathBuf>) -> bool {
        let Ok(inner) = &mut self.inner else { return false };
        let identify = |path: &PathBuf| Some((path.clone(), Stamp::of(path).ok()?.identity));
        let mut wanted: BTreeMap<_, _> = folders.iter().filter_map(identify).collect();
        for (path, _) in self.watched.extract_if(.., |path, id| wanted.get(path) != Some(id)) {
            let _ = inner.unwatch(&path);
        }
        self.failure = None;
        let before = self.watched.len();
        wanted.retain(|path, _| !self.watched.contains_key(path));
        for (path, identity) in wanted {
            match inner.watch(&path, RecursiveMode::NonRecursive) {
                Ok(()) => drop(self.watched.insert(path, identity)),
                Err(error) => self.failure = Some(error.to_string()),
            }
        }
        self.watched.len() > before
    }

    /// To be called for a path that has moved. A folder that is deleted and made again can get the
    /// same identity, so it is watched anew.
    pub fn forget(&mut self, moved: &Path) {
        if let (Some(_), Ok(inner)) = (self.watched.remove(moved), &mut self.inner) {
            let _ = inner.unwatch(moved);
        }
    }

    /// Why some folder is not watched.
    pub fn failure(&self) -> Option<String> {
        self.inner.as_ref().err().map(ToString::to_string).or_else(|| self.failure.clone())
    }
}
