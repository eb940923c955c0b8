//! The projects: their [`store`], the windows that have them open, their [`folders`], and the
//! [`desktops`] that those windows are on.

pub mod desktops;
mod folders;
mod store;
pub mod theme;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use bellboard_core::projects::color::{Color, palette};
use bellboard_core::projects::{
    Badge, Change, Fault, Finishes, Homes, Listing, ListingContext, Opening, ProjectStatus, Record,
    Register, note_shared_checkouts,
};
use bellboard_core::{Alert, Language, RenderContext, Session, Settings};
use bellboard_os::Paths;
use jiff::Timestamp;

use crate::kept::Kept;
use crate::probes::Wake;
use crate::service::ClientId;
use folders::{Folders, Wanted};
use store::Store;

pub(crate) struct Projects {
    store: Store,
    pub palette: Vec<Color>,
    /// The setting that the palette is made of, and the language of its names.
    colors: (Vec<String>, Language),
    windows: BTreeMap<ClientId, Opening>,
    folders: Folders,
    homes: Homes,
    finishes: Kept<Finishes>,
    /// The windows have yet to be told.
    pub have_badges_changed: bool,
}

/// What the user can see.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Demand {
    pub projects: bool,
    pub sessions: bool,
}

impl Projects {
    pub fn open(paths: &Paths, settings: &Settings, wake: &Wake) -> Projects {
        let mut projects = Projects {
            store: Store::open(paths),
            palette: palette(settings),
            colors: (settings.project_colors.clone(), Language::current()),
            windows: BTreeMap::new(),
            folders: Folders::new(&paths.home, wake),
            homes: Homes::default(),
            finishes: Kept::open_unsynced(paths.run.join("finishes.json")),
            have_badges_changed: false,
        };
        // The palette may have changed while no engine ran. This is stored with the next change.
        projects.store.register.repaint(&projects.palette, &BTreeSet::new());
        projects.index();
        projects
    }

    pub fn register(&self) -> &Register {
        &self.store.register
    }

    pub fn badge(&self, path: &Path) -> Option<Badge> {
        Some(self.register().badge(self.register().get(path)?, &self.palette))
    }

    pub fn of_window(&self, window: ClientId) -> Option<&Path> {
        Some(&self.windows.get(&window)?.path)
    }

    pub fn windows_of(&self, path: &Path) -> impl Iterator<Item = ClientId> {
        self.windows.iter().filter(move |(_, it)| it.path == path).map(|(window, _)| *window)
    }

    /// The folders of the open windows, each with whether its workspace is trusted.
    pub fn trust(&self) -> &[(PathBuf, bool)] {
        &self.folders.trust
    }

    fn open_paths(&self) -> BTreeSet<PathBuf> {
        self.windows.values().map(|opening| opening.path.clone()).collect()
    }

    fn index(&mut self) {
        self.homes = Homes::new(self.register(), &self.open_paths(), |it| self.folders.site(it));
        let trust = |it: &Opening| {
            Vec::from_iter(it.folders.iter().map(|folder| (folder.clone(), it.is_trusted)))
        };
        self.folders.trust = self.windows.values().flat_map(trust).collect();
    }

    pub fn edit<T>(
        &mut self,
        change: impl FnOnce(&mut Register, &[Color], &BTreeSet<PathBuf>) -> T,
    ) -> (T, Result<()>) {
        let open = self.open_paths();
        let edited = self.store.edit(|register| change(register, &self.palette, &open));
        self.have_badges_changed = true;
        self.index();
        edited
    }

    pub fn hold(&mut self, window: ClientId, opening: Option<Opening>) {
        match opening.filter(|opening| opening.path.is_absolute()) {
            Some(opening) => {
                self.windows.insert(window, opening.clone());
                // A failure is kept for `doctor`.
                let _ = self.edit(|register, palette, open| register.open(&opening, palette, open));
            }
            None => match self.windows.remove(&window) {
                Some(left)
                    if left.folders.len() > 1 && self.windows_of(&left.path).count() == 0 =>
                {
                    let _ = self.edit(|register, _, _| register.close(&left.path));
                }
                Some(_) => self.index(),
                None => {}
            },
        }
    }

    pub fn change(&mut self, change: Change) -> Result<usize> {
        let (changed, saved) =
            self.edit(|register, palette, open| register.change(change, palette, open));
        changed.map_err(|refusal| anyhow!(refusal)).and_then(|count| saved.map(|()| count))
    }

    pub fn follow_settings(&mut self, settings: &Settings) {
        let colors = (settings.project_colors.clone(), Language::current());
        if self.colors != colors {
            (self.colors, self.palette) = (colors, palette(settings));
            let _ = self.edit(Register::repaint);
        }
    }

    /// Returns whether another engine has changed the file.
    pub fn refresh(&mut self) -> bool {
        let has_changed = self.store.refresh();
        self.store.save_again();
        if has_changed {
            self.have_badges_changed = true;
            self.index();
        }
        has_changed
    }

    /// Has every folder looked at again.
    pub fn demand(&mut self) {
        self.folders.demand();
    }

    pub fn is_settled(&self) -> bool {
        self.folders.is_settled()
    }

    /// Takes in what has been found out and asks what is due. Returns whether there is news. Closed
    /// projects are left alone until they are shown: a look could wake a disk, or raise a system's question.
    pub fn probe(
        &mut self,
        sessions: &[Session],
        demand: Demand,
        settings: &Settings,
        search_path: Option<String>,
    ) -> bool {
        let is_news = self.folders.collect();
        let (open, mut wanted) = (self.open_paths(), Wanted::default());
        let of_sessions = || sessions.iter().filter_map(folder_of);
        wanted.located.extend(of_sessions());
        if demand.sessions {
            wanted.followed.extend(of_sessions());
            wanted.in_git.extend(of_sessions());
        }
        for (path, record) in self.store.register.listed() {
            let folders = || record.folders.iter().map(PathBuf::as_path);
            if demand.projects {
                wanted.followed.extend(folders().chain([path.as_path()]));
                wanted.in_git.extend(folders().filter(|_| open.contains(path)));
            } else if record.is_muted {
                wanted.located.extend(folders());
            }
        }
        wanted.in_git.retain(|_| settings.git_state);
        wanted
            .located
            .extend(self.windows.values().flat_map(|it| &it.folders).map(PathBuf::as_path));
        let is_news = is_news | self.folders.follow(&wanted, search_path);
        if is_news {
            self.index();
        }
        is_news
    }

    /// Gives each session its project and its state in git. `window` finds the one that holds it.
    pub fn annotate(
        &self,
        sessions: &mut [Session],
        window: impl Fn(&Session) -> Option<ClientId>,
        settings: &Settings,
    ) {
        for session in sessions.iter_mut() {
            let Some(folder) = folder_of(session) else { continue };
            let own = window(session).and_then(|window| self.of_window(window));
            let site = self.folders.site(folder);
            let path = self.homes.owner(folder, site, own);
            let record = path.and_then(|path| self.register().get(path));
            let is_shown = settings.git_state && site.is_some_and(|site| site.checkout.is_some());
            session.git = is_shown.then(|| self.folders.work(folder)).flatten();
            session.project_path = path.cloned();
            session.project_muted = [record, own.and_then(|own| self.register().get(own))]
                .iter()
                .flatten()
                .any(|it| it.is_muted);
            if let Some(record) = record.filter(|_| session.window_pid.is_none()) {
                session.project = Some(record.name.clone());
            }
        }
        note_shared_checkouts(sessions, |it| {
            self.folders.site(folder_of(it)?)?.checkout.as_deref()
        });
    }

    pub fn note_finishes(
        &mut self,
        sessions: &[Session],
        alerts: &[Alert],
        focused: Option<ClientId>,
        now: Timestamp,
    ) {
        let focused = focused.and_then(|window| Some(self.windows.get(&window)?.path.as_path()));
        let open = self.open_paths();
        self.finishes.value.note(sessions, alerts, &open, focused, now);
    }

    /// A failure is kept for `doctor`.
    pub fn save_finishes(&mut self) {
        let _ = self.finishes.save();
    }

    /// `desktop` gives a window's, and whether that is being moved.
    pub fn listing(
        &self,
        sessions: &[Session],
        desktop: impl Fn(ClientId) -> Option<(u32, bool)>,
        render: RenderContext,
    ) -> Listing {
        let circumstances = |path: &Path, record: &Record| {
            let is_open = self.windows_of(path).next().is_some();
            let place = self.windows_of(path).filter_map(&desktop).min();
            let folders = record.folders.iter().filter(|_| is_open && render.settings.git_state);
            let lacks_one = record.folders.iter().any(|it| self.folders.fault(it).is_some());
            ProjectStatus {
                is_open,
                fault: self.folders.fault(path).or(lacks_one.then_some(Fault::Incomplete)),
                desktop: place.map(|(number, _)| number),
                is_moving: place.is_some_and(|(_, is_moving)| is_moving),
                git: folders.filter_map(|folder| self.folders.work(folder)).collect(),
            }
        };
        let (palette, finishes) = (&self.palette, &self.finishes.value);
        Listing::new(
            self.register(),
            circumstances,
            ListingContext { palette, sessions, finishes, render },
        )
    }

    pub fn problems(&self) -> Vec<String> {
        [self.store.problems(), self.finishes.problems()].concat()
    }
}

fn folder_of(session: &Session) -> Option<&Path> {
    session.details.cwd.as_deref().map(Path::new).filter(|folder| folder.is_absolute())
}
