//! The projects: what is stored of them, the windows that have them open, their [`folders`], and the
//! [`desktops`] that those windows are on. What a user does to their rows is in [`requests`].
//! Some are [`found`] by an agent or a worktree, and [`finished_worktrees`] can be removed.

mod desktops;
mod finished_worktrees;
mod folders;
mod found;
mod requests;
mod theme;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use bellboard_core::projects::color::{Color, palette};
use bellboard_core::projects::{
    AgentProject, Badge, Fault, Finishes, Listing, ListingContext, OpenedWorkspace,
    ProjectRegistry, ProjectRoots, ProjectStatus, Record,
};
use bellboard_core::{Language, Session};
use bellboard_os::Paths;
use bellboard_protocol::WindowCommand;
use bellboard_protocol::projects::ProjectsTopic;
use bellboard_store::{Access, Durability, Format, Persisted};

use crate::autosave::Autosaved;
use crate::clock::{Now, Throttle, earliest};
use crate::context::{Change, Context, Role};
use crate::feature::{Feature, ShutdownReason};
use crate::reply::Responder;
use crate::rpc::ClientId;
use crate::sessions::RowDraft;
use desktops::Desktops;
use folders::{Folders, Wanted, WindowFolder};

/// Engines in containers can share one home, so each change is made to the file as it then is.
pub(crate) const FORMAT: Format<ProjectRegistry> =
    Format::new("projects.json", Durability::SurvivesPowerLoss);
const FINISHES: Format<Finishes> = Format::new("finishes.json", Durability::SurvivesCrash);
/// While nothing happens, the folders and the listing are gone through every fifth sweep.
const REVIEW_PERIOD: Duration = Duration::from_secs(9);

pub(crate) struct Projects {
    registry: Persisted<ProjectRegistry>,
    palette: Vec<Color>,
    /// The setting that the palette is made of, and the language of its names.
    palette_source: Option<(Vec<String>, Language)>,
    windows: BTreeMap<ClientId, OpenedWorkspace>,
    /// The windows that show the sessions' states in git.
    showing_git: BTreeSet<ClientId>,
    folders: Folders,
    roots: ProjectRoots,
    with_agents: BTreeSet<AgentProject>,
    desktops: Desktops,
    finishes: Autosaved<Finishes>,
    /// The requests that wait for the folders to answer, each until its deadline.
    awaiting_list: Vec<(Responder<Listing>, Instant)>,
    /// The windows have yet to be told.
    have_badges_changed: bool,
    reviews: Throttle,
}

impl Projects {
    pub fn open(paths: &Paths, access: Access) -> Projects {
        let mut projects = Projects {
            registry: Persisted::open(&paths.data, &FORMAT, access),
            palette: Vec::new(),
            palette_source: None,
            windows: BTreeMap::new(),
            showing_git: BTreeSet::new(),
            folders: Folders::new(),
            roots: ProjectRoots::default(),
            with_agents: BTreeSet::new(),
            desktops: Desktops::open(paths, access),
            finishes: Autosaved::new(Persisted::open(&paths.run, &FINISHES, access)),
            awaiting_list: Vec::new(),
            have_badges_changed: false,
            reviews: Throttle::new(REVIEW_PERIOD),
        };
        projects.index();
        projects
    }

    pub fn registry(&self) -> &ProjectRegistry {
        &self.registry
    }

    pub fn badge(&self, path: &Path) -> Option<Badge> {
        Some(self.registry.badge(self.registry.get(path)?, &self.palette))
    }

    pub fn is_open(&self, path: &Path) -> bool {
        self.windows_of(path).next().is_some()
    }

    /// The folders of the open windows.
    pub fn window_folders(&self) -> impl Iterator<Item = &Path> {
        self.folders.of_windows.iter().map(|folder| folder.path.as_path())
    }

    /// Those of the windows in which no git may run, each also with its links followed.
    pub fn untrusted_folders(&self) -> impl Iterator<Item = &Path> {
        let untrusted = self.folders.of_windows.iter().filter(|folder| !folder.is_trusted);
        untrusted.flat_map(|folder| self.folders.with_real_path(&folder.path))
    }

    /// Whether a window or one of these sessions is in a folder, by whatever link it has come there.
    pub fn is_occupied<'a>(&self, folder: &Path, rows: impl Iterator<Item = &'a Session>) -> bool {
        let is_within =
            |path: &Path| self.folders.with_real_path(path).any(|it| it.starts_with(folder));
        let mut of_sessions = rows.filter_map(|row| row.details.cwd.as_deref().map(Path::new));
        of_sessions.any(is_within) || self.window_folders().any(is_within)
    }

    pub fn update(&mut self, cx: &mut Context, change: &Change) {
        self.follow_palette(cx);
        if change.is_sweep {
            self.follow_file(cx);
        }
        self.note_finishes(cx, change);
        let has_changed = change.has_input || change.rows.is_complete;
        let may_have_answers = change.is_sweep || change.has_task_news;
        let is_review_due = change.is_sweep && self.reviews.pass(cx.now);
        let mut has_news = has_changed || is_review_due || change.rows.has_new_state;
        if has_changed || is_review_due || may_have_answers && self.folders.is_asking() {
            // A folder that has become silent is news too, though it has not answered.
            has_news |= self.probe(cx) || change.is_sweep;
        }
        if cx.role == Role::Service && (has_changed || may_have_answers) {
            has_news |= self.desktops.update(cx, self.are_shown(cx));
        }
        if std::mem::take(&mut self.have_badges_changed) {
            cx.clients.send_to_windows(&WindowCommand::RedrawBadges);
        }
        if has_news && cx.clients.has_subscribers::<ProjectsTopic>() {
            let listing = Arc::new(self.listing(cx));
            cx.clients.publish_to_all::<ProjectsTopic>(&listing);
        }
        self.answer_awaiting(cx);
    }

    pub fn listing(&self, cx: &Context) -> Listing {
        let sessions = self.with_row_paths(cx.sessions.table.sorted_rows());
        let worktrees = self.worktrees(cx);
        let in_use = self.paths_in_use();
        let status = |path: &Path, record: &Record| {
            let is_open = self.is_open(path);
            let windows = self.windows_of(path).filter_map(|window| cx.clients.window(window));
            let place =
                windows.filter_map(|window| self.desktops.place(window.extension_host?)).min();
            let mut fault = self.folders.fault(path);
            if fault.is_none() && record.folders.iter().any(|it| self.folders.fault(it).is_some()) {
                fault = Some(Fault::Incomplete);
            }
            let mut git = Vec::new();
            if cx.settings.git_state && (in_use.contains(path) || self.is_among(path, &worktrees)) {
                git.extend(record.folders.iter().filter_map(|folder| self.folders.work(folder)));
            }
            ProjectStatus {
                is_open,
                fault,
                desktop: place.map(|place| place.desktop),
                is_moving: place.is_some_and(|place| place.is_moving),
                git,
            }
        };
        let mut unopened = worktrees.clone();
        unopened.retain(|worktree, _| self.roots.at(worktree).is_none());
        let context = ListingContext {
            palette: &self.palette,
            sessions: &sessions,
            worktrees: &unopened,
            finishes: &self.finishes,
            render: cx.render(),
        };
        Listing::new(&self.registry, status, context)
    }

    /// Says in a row which project it belongs to. `window` is the one that holds its session.
    pub fn name_project(&self, row: &mut Session, window: Option<ClientId>) {
        let Some(folder) = row.details.cwd.as_deref().map(Path::new) else { return };
        if !folder.is_absolute() {
            return;
        }
        let of_window = window.and_then(|window| self.of_window(window));
        let path = self.roots.owner(folder, self.folders.path_info(folder), of_window);
        let record = path.and_then(|path| self.registry.get(path));
        let window_record = of_window.and_then(|path| self.registry.get(path));
        row.project_path = path.cloned();
        row.project_badge =
            window_record.or(record).map(|it| self.registry.badge(it, &self.palette));
        row.project_muted =
            [record, window_record].iter().flatten().any(|it| it.is_muted && it.is_listed());
        if let Some(record) = record
            && row.window_pid.is_none()
            && !record.is_found_by_agent
        {
            row.project = Some(record.name.clone());
        }
    }

    /// The project that was last opened with these folders, unless a window has it now.
    pub fn closed_with_folders(&self, folders: &[PathBuf]) -> Option<(&PathBuf, &str)> {
        let fitting =
            self.registry.all().filter(|(_, it)| !folders.is_empty() && it.folders == folders);
        let (path, record) = fitting.max_by_key(|(_, record)| record.opened_at)?;
        if self.is_open(path) { None } else { Some((path, &record.name)) }
    }

    fn of_window(&self, window: ClientId) -> Option<&Path> {
        Some(&self.windows.get(&window)?.path)
    }

    fn windows_of(&self, path: &Path) -> impl Iterator<Item = ClientId> {
        self.windows.iter().filter(move |(_, it)| it.path == path).map(|(window, _)| *window)
    }

    fn open_paths(&self) -> BTreeSet<PathBuf> {
        self.windows.values().map(|opening| opening.path.clone()).collect()
    }

    fn paths_with_agents(&self) -> BTreeSet<PathBuf> {
        self.with_agents.iter().map(|project| project.path.clone()).collect()
    }

    /// The projects that have a window or an agent.
    fn paths_in_use(&self) -> BTreeSet<PathBuf> {
        &self.open_paths() | &self.paths_with_agents()
    }

    fn are_shown(&self, cx: &Context) -> bool {
        cx.clients.has_subscribers::<ProjectsTopic>() || !self.awaiting_list.is_empty()
    }

    /// Works out again which project each folder belongs to.
    fn index(&mut self) {
        let path_info = |it: &Path| self.folders.path_info(it);
        self.roots = ProjectRoots::new(
            &self.registry,
            &self.open_paths(),
            &self.paths_with_agents(),
            path_info,
        );
        self.folders.of_windows.clear();
        for OpenedWorkspace { folders, is_trusted, .. } in self.windows.values() {
            let folders =
                folders.iter().map(|it| WindowFolder { path: it.clone(), is_trusted: *is_trusted });
            self.folders.of_windows.extend(folders);
        }
    }

    /// A change that cannot be stored holds for as long as the engine runs, and is tried again.
    fn edit<T>(
        &mut self,
        cx: &mut Context,
        change: impl FnOnce(&mut ProjectRegistry, &[Color], &BTreeSet<PathBuf>) -> T,
    ) -> (T, Result<()>) {
        let in_use = self.paths_in_use();
        let edited = self.registry.edit_shared(|registry| change(registry, &self.palette, &in_use));
        self.have_badges_changed = true;
        self.index();
        cx.sessions.invalidate();
        edited
    }

    fn follow_palette(&mut self, cx: &mut Context) {
        let colors = &cx.settings.project_colors;
        let language = Language::current();
        if self.palette_source.as_ref().is_some_and(|it| it.0 == *colors && it.1 == language) {
            return;
        }
        self.palette = palette(cx.settings);
        if self.palette_source.replace((colors.clone(), language)).is_some() {
            // A failure is kept for `doctor`.
            let _ = self.edit(cx, ProjectRegistry::apply_palette);
        } else {
            // The palette may have changed while no engine ran. This is stored with the next change.
            self.registry.get_mut_without_saving().apply_palette(&self.palette, &BTreeSet::new());
        }
    }

    /// Another engine may have changed the file, and a disk that was full may have room again.
    fn follow_file(&mut self, cx: &mut Context) {
        if self.registry.reload() {
            self.have_badges_changed = true;
            self.index();
            cx.sessions.invalidate();
        }
        self.registry.mark_unsaved_if_lost();
        if self.registry.is_touched() {
            let _ = self.registry.edit_shared(|_| ());
        }
    }

    fn note_finishes(&mut self, cx: &Context, change: &Change) {
        let table = &cx.sessions.table;
        if change.rows.has_new_state {
            let open = self.open_paths();
            let focused = cx.clients.focused_window().and_then(|it| self.windows.get(&it.client));
            let sessions = self.with_row_paths(table.select(&change.rows.rebuilt).map(|it| it.row));
            let finishes = self.finishes.get_mut();
            finishes.note(&sessions, &change.rows.alerts);
            if let Some(opening) = focused {
                finishes.note_focus(&opening.path);
            }
            if change.rows.is_complete {
                finishes.forget_old(table.rows(), &open, cx.now.time);
            }
        }
        if cx.role != Role::OneOff {
            self.finishes.update(cx.tasks, cx.now);
        }
    }

    /// Takes in what has been found out and asks what is due. Returns whether there is news. Closed
    /// projects are left alone until they are shown: a look could wake a disk, or raise a system's question.
    fn probe(&mut self, cx: &mut Context) -> bool {
        let mut has_news = self.folders.collect();
        if has_news {
            self.index();
            self.forget_duplicates(cx);
            self.link_worktrees(cx);
        }
        self.follow_agents(cx);
        let are_shown = self.are_shown(cx);
        let in_use = self.paths_in_use();
        let repositories = if are_shown { self.repositories(cx) } else { BTreeMap::new() };
        let worktrees = if are_shown { self.worktrees(cx) } else { BTreeMap::new() };
        let mut wanted = Wanted::default();
        let mut of_sessions = Vec::from_iter(cx.sessions.table.rows().iter().filter_map(folder_of));
        of_sessions.dedup_by_key(|folder| folder.as_os_str());
        wanted.located.extend(&of_sessions);
        wanted
            .located
            .extend(self.windows.values().flat_map(|it| &it.folders).map(PathBuf::as_path));
        if !self.showing_git.is_empty() {
            wanted.followed.extend(&of_sessions);
            wanted.in_git.extend(&of_sessions);
        }
        wanted.repositories.extend(repositories.keys().map(PathBuf::as_path));
        wanted.followed.extend(worktrees.keys().map(PathBuf::as_path));
        wanted.in_git.extend(worktrees.keys().map(PathBuf::as_path));
        for (path, record) in self.registry.all() {
            if !record.is_listed() && !self.with_agents.iter().any(|it| it.path == *path) {
                continue;
            }
            let folders = || record.folders.iter().map(PathBuf::as_path);
            if are_shown {
                wanted.followed.extend(folders().chain([path.as_path()]));
            } else if record.is_muted {
                wanted.located.extend(folders());
            }
            if are_shown && in_use.contains(path) {
                wanted.in_git.extend(folders());
            }
        }
        if !cx.settings.git_state {
            wanted.in_git.clear();
        }
        has_news |= self.folders.follow(cx, &wanted);
        if has_news {
            self.index();
            cx.sessions.invalidate();
        }
        has_news
    }

    fn answer_awaiting(&mut self, cx: &Context) {
        if self.awaiting_list.is_empty() || cx.sessions.will_rebuild_rows() {
            return;
        }
        let is_settled = self.folders.is_settled() && self.desktops.is_settled();
        let is_ready = |(_, deadline): &mut (_, Instant)| is_settled || *deadline <= cx.now.instant;
        for (responder, _) in Vec::from_iter(self.awaiting_list.extract_if(.., is_ready)) {
            responder.send(Ok(self.listing(cx)));
        }
    }
}

impl Feature for Projects {
    /// Gives a session its project and its state in git.
    fn annotate(&self, draft: &mut RowDraft) {
        self.name_project(&mut draft.row, draft.window);
        let Some(folder) = draft.observation.details.cwd.as_deref().map(Path::new) else { return };
        draft.checkout = self.folders.path_info(folder).and_then(|it| it.checkout.clone());
        if draft.render.settings.git_state && draft.checkout.is_some() {
            draft.row.git = self.folders.work(folder);
        }
    }

    fn next_deadline(&self, now: Now) -> Option<Instant> {
        let list = self.awaiting_list.iter().map(|(_, deadline)| *deadline).min();
        earliest([list, self.finishes.next_deadline(now)])
    }

    fn client_left(&mut self, cx: &mut Context, client: ClientId) {
        self.showing_git.remove(&client);
        self.set_open(cx, client, None);
    }

    fn problems(&self) -> Vec<String> {
        [self.registry.problems(), self.finishes.problems()].concat()
    }

    fn shut_down(&mut self, cx: &mut Context, reason: ShutdownReason) {
        if reason != ShutdownReason::Displaced {
            let _ = self.finishes.save_now(cx.now);
        }
    }
}

fn folder_of(session: &Session) -> Option<&Path> {
    session.details.cwd.as_deref().map(Path::new).filter(|folder| folder.is_absolute())
}
