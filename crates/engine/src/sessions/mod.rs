//! The sessions of this machine, from the agents' files to their rows.
//!
//! The [`observer`] reads the files of the config [`folders`] that [`watching`] says have changed.
//! [`observed`] tells which sessions that has made stale, [`terminals`] where each one shows, and
//! [`rows`] builds theirs again. The [`table`] holds the result, and is all that features read.

mod commands;
mod ended;
mod evidence;
pub mod folders;
mod looks;
mod mutes;
mod observed;
mod observer;
mod origin;
mod placement;
mod rows;
mod table;
pub mod terminals;
mod watching;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use bellboard_agents::Scope;
use bellboard_agents::claude::spool::Spool;
use bellboard_core::naming::Names;
use bellboard_core::{Board, Place, Session, Settings, State};
use bellboard_os::Paths;
use bellboard_os::process::{ProcessId, Processes};
use bellboard_protocol::Folder;
use bellboard_store::{Access, Durability, Format, Persisted};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::clock::{Now, earliest};
use crate::rpc::Clients;
use crate::tasks::Tasks;
pub(crate) use ended::{EndedFinish, EndedFinishes, ExitingSession};
use folders::ConfigFolders;
pub(crate) use looks::LookStore;
use mutes::Mutes;
use observed::ObservedList;
use observer::Observer;
pub(crate) use origin::IGNORE_VARIABLE;
pub(crate) use placement::Placement;
pub(crate) use rows::RowDraft;
pub(crate) use table::{LiveSession, RowChanges, Table};
use terminals::Terminals;
pub(crate) use watching::WatchOptions;
use watching::Watching;

const NAMES: Format<Names> = Format::new("names.json", Durability::SurvivesPowerLoss);
/// For more sessions than this, it is cheaper to read everything once.
const MOST_SINGLE_READS: usize = 8;
/// What a wait is for, or how a turn has ended, can reach the transcript this long after the state.
const FRESH_STATE: Duration = Duration::from_secs(1);

pub(crate) struct Sessions {
    pub table: Table,
    pub ended: EndedFinishes,
    /// By session id.
    pub exiting: BTreeMap<String, ExitingSession>,
    pub observer: Observer,
    pub folders: ConfigFolders,
    pub terminals: Terminals,
    pub looks: LookStore,
    pub mutes: Mutes,
    /// Those that were chosen in Bellboard.
    pub names: Persisted<Names>,
    watching: Watching,
    observed: ObservedList,
    board: Board,
    reads: PendingReads,
    /// Those that the sources were last given.
    titles: BTreeMap<ProcessId, String>,
    viewers: Vec<ProcessId>,
    /// A state has changed since all rows were built, which the next sweep does again to be certain.
    has_partial_rows: bool,
    state_changed_at: Option<Instant>,
    has_unseen_in_tmux: bool,
}

/// What reading and building take from the rest of the engine.
#[derive(Clone, Copy)]
pub(crate) struct Inputs<'a> {
    pub now: Now,
    pub paths: &'a Paths,
    pub settings: &'a Settings,
    pub zone: &'a TimeZone,
    pub processes: &'a dyn Processes,
    pub clients: &'a Clients,
    pub tasks: &'a Tasks,
}

/// What the events so far call for.
#[derive(Default)]
struct PendingReads {
    everything: bool,
    paths: BTreeSet<PathBuf>,
    processes: BTreeSet<u32>,
    job_results: bool,
}

impl PendingReads {
    fn is_empty(&self) -> bool {
        !self.everything && self.paths.is_empty() && self.processes.is_empty() && !self.job_results
    }
}

impl Sessions {
    /// What happened before `watching_since` raises no alert.
    pub fn open(
        paths: &Paths,
        access: Access,
        tasks: &Tasks,
        options: WatchOptions,
        watching_since: Timestamp,
    ) -> Sessions {
        let watching = Watching::new(tasks, options);
        Sessions {
            table: Table::default(),
            ended: EndedFinishes::default(),
            exiting: BTreeMap::new(),
            observer: Observer::new(Spool::new(paths.spool()), watching.source_waker()),
            folders: ConfigFolders::default(),
            terminals: Terminals::default(),
            looks: LookStore::open(paths, access, watching_since),
            mutes: Mutes::open(paths, access),
            names: Persisted::open(&paths.run, &NAMES, access),
            watching,
            observed: ObservedList::default(),
            board: Board::new(watching_since),
            reads: PendingReads { everything: true, ..PendingReads::default() },
            titles: BTreeMap::new(),
            viewers: Vec::new(),
            has_partial_rows: false,
            state_changed_at: None,
            has_unseen_in_tmux: false,
        }
    }

    /// Has every row built again, in this round or the next: something that they depend on has changed.
    pub fn invalidate(&mut self) {
        self.observed.mark_all_stale();
    }

    /// Has every agent's files read again before the next rows are built.
    pub fn request_full_read(&mut self) {
        self.reads.everything = true;
    }

    /// Has the rows show mere activity without the usual pause.
    pub fn show_activity_now(&mut self) {
        self.observed.show_activity_now();
    }

    /// The user has looked at these sessions.
    pub fn look(&mut self, is_meant: impl Fn(&LiveSession) -> bool, now: Now) {
        for (index, session) in self.table.all().enumerate().filter(|(_, it)| is_meant(it)) {
            self.looks.look(session.observation, now.time);
            self.observed.mark_stale(index);
        }
    }

    /// Whether another round is to follow at once.
    pub fn has_pending_work(&self) -> bool {
        self.reads.everything || self.will_rebuild_rows()
    }

    pub fn will_rebuild_rows(&self) -> bool {
        self.observed.has_new_state() || self.folders.have_changed()
    }

    /// Takes in what the system has reported, and what time has made due.
    pub fn take_events(&mut self, now: Now) {
        self.watching.take_events(&mut self.reads);
        self.reads.everything |= now.has_reached(self.observer.next_read());
        let commands = &self.observer.commands;
        let has_command_exited = self.reads.processes.iter().any(|pid| commands.is_watching(*pid));
        if has_command_exited || now.has_reached(commands.next_review()) {
            self.invalidate();
        }
        for (index, process) in self.table.due_sessions(now.time) {
            self.observed.mark_stale(index);
            match process {
                // File events keep the other sessions fresh.
                Some(process) if self.watching.is_reliable() => {
                    self.reads.processes.insert(process.pid);
                }
                _ => self.reads.everything = true,
            }
        }
        self.reads.everything |= self.reads.processes.len() > MOST_SINGLE_READS;
        // A change of state has to be judged with all that was written before it, and just after.
        let is_state_fresh = self.state_changed_at.is_some_and(|at| now.since(at) < FRESH_STATE);
        if !self.reads.is_empty()
            || is_state_fresh
            || self.observed.next_activity(now) <= now.instant
        {
            self.watching.take_detail_writes(&mut self.reads);
        }
    }

    /// Whether this file may have changed since the last reading.
    pub fn may_have_changed(&self, file: &Path) -> bool {
        self.reads.everything || self.reads.paths.iter().any(|path| file.starts_with(path))
    }

    /// File events give speed; this gives certainty.
    pub fn sweep(&mut self, processes: &dyn Processes, now: Now) {
        self.reads.everything = true;
        self.watching.request_renewal();
        self.terminals.request_survey();
        self.looks.save_again_if_lost();
        self.folders.forget_unused(&self.table, now);
        let has_new_looks = self.looks.merge_changes();
        if self.terminals.forget_closed(processes) || self.has_partial_rows || has_new_looks {
            self.invalidate();
        }
    }

    /// Reads what has changed, and builds the rows that this has made stale.
    pub fn refresh(&mut self, inputs: Inputs, annotate: &dyn Fn(&mut RowDraft)) -> RowChanges {
        self.take_survey(inputs);
        self.folders.search(inputs.paths, inputs.tasks, inputs.now);
        let has_read_spool = self.read_files(inputs);
        if self.observer.commands.sample(inputs.settings, inputs.now.time) {
            self.invalidate();
        }
        self.note_viewers();
        self.observed.update(&self.observer.sessions(), inputs.now);
        if self.observed.has_new_state() {
            self.read_terminals(inputs);
            self.observed.update(&self.observer.sessions(), inputs.now);
        }
        let changes = RowChanges { has_read_spool, ..self.build_rows(inputs, annotate) };
        if changes.has_new_state {
            self.state_changed_at = Some(inputs.now.instant);
        }
        self.start_work(inputs, &changes);
        changes
    }

    /// Reads at once, as if an event had called for it.
    pub fn read(&mut self, scope: Scope, processes: &dyn Processes, now: Now) {
        self.observer.refresh(scope, processes, now.time);
    }

    pub fn next_deadline(&self, now: Now) -> Option<Instant> {
        let commands = &self.observer.commands;
        let time = earliest([
            self.observer.next_read(),
            self.table.next_due(),
            commands.next_sample(),
            commands.next_review(),
        ]);
        let has_details = self.watching.has_detail_writes();
        earliest([
            if has_details { Some(self.observed.next_activity(now)) } else { None },
            time.and_then(|time| now.instant_of(time)),
            self.observed.next_deadline(now),
            self.watching.next_deadline(now),
            self.looks.next_deadline(now),
        ])
    }

    /// How long it is until time alone changes a session.
    pub fn time_until_due(&self, now: Now) -> Option<Duration> {
        let due = earliest([self.observer.next_read(), self.table.next_due()])?;
        Some(now.instant_of(due)? - now.instant)
    }

    /// The config folders that are read.
    pub fn followed_folders(&self) -> BTreeSet<Folder> {
        self.observer.folders()
    }

    /// Why some folder is not watched.
    pub fn watch_failure(&self) -> Option<String> {
        self.watching.failure()
    }

    /// From now on, transcripts are also read in full.
    pub fn count_totals(&mut self) {
        self.watching.count_totals();
    }

    pub fn problems(&self) -> Vec<String> {
        [self.looks.problems(), self.mutes.problems(), self.names.problems()].concat()
    }

    pub fn set_limits(&mut self, limits: &[bellboard_core::Limit]) {
        self.board.set_limits(limits);
    }

    fn take_survey(&mut self, inputs: Inputs) {
        let Some(survey) = self.terminals.take_survey(inputs.processes) else { return };
        let is_selected = |session: &LiveSession| {
            let lineage = &session.placement.origin.lineage;
            session.placement.place == Place::Tmux
                && lineage.iter().any(|it| survey.selected_panes.contains(&it.id.pid))
        };
        self.look(is_selected, inputs.now);
        let mut is_news = survey.changes_matches;
        self.folders.add(survey.discoveries.folders, inputs.now);
        for (name, process) in survey.discoveries.commands {
            is_news |=
                self.observer.commands.watch(name, process, inputs.settings, inputs.now.time);
        }
        if is_news {
            self.invalidate();
        }
    }

    /// Returns whether the spool may have new readings.
    fn read_files(&mut self, inputs: Inputs) -> bool {
        let mut reads = std::mem::take(&mut self.reads);
        let spool = self.observer.spool();
        let has_read_spool = reads.everything || reads.paths.iter().any(|it| spool.is_batch(it));
        if has_read_spool {
            self.folders.add(folders::spooled(spool), inputs.now);
        }
        if let Some(folders) = self.folders.take_changed(inputs.settings, inputs.paths) {
            self.observer.follow(folders, inputs.settings);
            self.invalidate();
            reads.everything = true;
        }
        let mut read = |scope| self.observer.refresh(scope, inputs.processes, inputs.now.time);
        if reads.everything {
            read(Scope::Everything);
            return true;
        }
        for pid in reads.processes {
            read(Scope::Process(pid));
        }
        for path in &reads.paths {
            read(Scope::Path(path));
        }
        if reads.job_results {
            read(Scope::Jobs);
        }
        has_read_spool
    }

    fn note_viewers(&mut self) {
        let viewers = self.observer.viewers();
        if viewers != self.viewers {
            self.viewers = viewers;
            self.invalidate();
        }
    }

    /// Tells the sources and the commands what the windows have said of their terminals.
    fn read_terminals(&mut self, inputs: Inputs) {
        let titles = self.terminals.titles(&self.viewers, inputs.processes);
        if titles != self.titles {
            self.read(Scope::Titles(&titles), inputs.processes, inputs.now);
            self.titles = titles;
        }
        let in_front = |shell| self.terminals.agents_in_front(shell, inputs.processes);
        self.observer.commands.review(in_front, self.looks.get(), inputs.settings, inputs.now.time);
    }

    fn start_work(&mut self, inputs: Inputs, changes: &RowChanges) {
        self.watching.run_jobs(&mut self.observer, inputs.tasks);
        if changes.has_new_state || changes.is_complete {
            let is_unseen_in_tmux =
                |row: &Session| row.state == State::Unseen && row.place == Some(Place::Tmux);
            let has_any = self.table.rows().iter().any(is_unseen_in_tmux);
            if has_any && !self.has_unseen_in_tmux {
                self.terminals.request_survey();
            }
            self.has_unseen_in_tmux = has_any;
        }
        self.terminals.start_survey(inputs, self.has_unseen_in_tmux);
        self.looks.update(inputs.tasks, inputs.now);
        if changes.is_complete {
            let processes = self.table.all().filter_map(|session| session.process);
            self.watching.watch_exits(processes.chain(self.viewers.clone()), inputs.processes);
            self.watching.request_renewal();
        } else if changes.has_new_state {
            self.watching.request_renewal_soon();
        }
        // What changed just before a watch began has gone unreported.
        self.reads.everything |= self.watching.renew(&self.observer, inputs);
    }
}
