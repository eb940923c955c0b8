//! One working folder in which a program runs: its programs, its chats, and the rows that they give.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bellboard_core::report::{Evidence, FolderReport, Unreadable};
use bellboard_core::{Observation, Place, tr};
use bellboard_os::files::Stamp;
use bellboard_os::process::{ProcessId, Processes};
use jiff::{SignedDuration, Timestamp};

use super::files::{self, CHATS, TYPED_LINES, TypedLine};
use super::pairing::{ChatFacts, Facts, ProgramFacts};
use super::program::Program;
use super::session::{Session, is_shortly_before};
use crate::{modified_at, share};

/// A program draws within this long of each message in its chat.
const DRAWING_MARGIN: SignedDuration = SignedDuration::from_secs(1);

pub(super) struct Project {
    path: PathBuf,
    cwd: PathBuf,
    watched_since: Timestamp,
    /// Those that have ended stay, so that their chats are taken for nobody else's.
    programs: Vec<Program>,
    /// Those that have changed since the first program started, by their files.
    sessions: BTreeMap<PathBuf, Session>,
    typed_lines: Vec<TypedLine>,
    /// Of the typed lines and of the folder of chats, when they were last read.
    stamps: Option<[Stamp; 2]>,
    shown: Vec<Shown>,
    pub rows: Vec<(Option<ProcessId>, Arc<Observation>)>,
    error: Option<String>,
}

/// A session that has a row.
struct Shown {
    file: PathBuf,
    /// The places of the programs that may show it.
    programs: Vec<usize>,
    /// Only one program can have taken it up.
    is_paired: bool,
}

impl Shown {
    fn program(&self) -> Option<usize> {
        self.programs.first().copied().filter(|_| self.is_paired)
    }
}

impl Project {
    pub fn new(path: PathBuf, cwd: PathBuf, now: Timestamp) -> Project {
        Project {
            path,
            cwd,
            watched_since: now,
            programs: Vec::new(),
            sessions: BTreeMap::new(),
            typed_lines: Vec::new(),
            stamps: None,
            shown: Vec::new(),
            rows: Vec::new(),
            error: None,
        }
    }

    pub fn add(&mut self, program: Program) {
        if self.programs.iter().all(|known| known.process.id != program.process.id) {
            self.programs.push(program);
            self.stamps = None;
        }
    }

    pub fn is_in_use(&self) -> bool {
        self.programs.iter().any(|program| program.ended_at.is_none())
    }

    pub fn has_process(&self, pid: u32) -> bool {
        self.programs.iter().any(|it| it.process.id.pid == pid && it.ended_at.is_none())
    }

    /// `changed` is a file that is known to have been written.
    pub fn refresh(&mut self, changed: Option<&Path>, processes: &dyn Processes, now: Timestamp) {
        for program in &mut self.programs {
            program.refresh(processes, now);
        }
        let Some(since) = self.programs.iter().map(|it| it.started_at).min() else { return };
        self.find_chats(since, changed);
        let mut moved_on = Vec::new();
        for (file, session) in &mut self.sessions {
            if session.refresh() {
                moved_on.push(file.clone());
            }
            session.note_active_since(since);
            note_silent(session, &self.programs);
        }
        self.shown = self.pair();
        let moved_on = self.shown.iter().filter(|shown| moved_on.contains(&shown.file));
        for &program in moved_on.flat_map(|shown| &shown.programs) {
            self.programs[program].output.note_step(now);
        }
    }

    /// Taking up an old chat changes no folder, but it follows a start or a typed line.
    fn find_chats(&mut self, since: Timestamp, changed: Option<&Path>) {
        let stamp = |name| Stamp::of(&self.path.join(name)).ok().filter(Stamp::is_reliable);
        let stamps = stamp(TYPED_LINES).zip(stamp(CHATS)).map(<[Stamp; 2]>::from);
        let changed_chat = changed.and_then(|path| files::ChatFile::at(path.into()));
        let is_unknown = changed_chat.is_some_and(|it| !self.sessions.contains_key(&it.path));
        if stamps.is_some() && stamps == self.stamps && !is_unknown {
            return;
        }
        self.stamps = stamps;
        if let Some(lines) = files::typed_lines(&self.path) {
            self.typed_lines = lines;
        }
        let chats = files::chats_of(&self.path);
        self.error = chats.as_ref().err().map(ToString::to_string);
        self.stamps.take_if(|_| chats.is_err());
        for chat in chats.unwrap_or_default() {
            if !self.sessions.contains_key(&chat.path) && modified_at(&chat.path) >= Some(since) {
                self.sessions.insert(chat.path.clone(), Session::new(chat));
            }
        }
    }

    fn pair(&self) -> Vec<Shown> {
        let mut sessions = Vec::from_iter(&self.sessions);
        // Of a session's files, the one that it has gone on in counts.
        sessions
            .sort_by_key(|(_, it)| (it.id_start(), Reverse(it.last_at().max(Some(it.taken_at)))));
        sessions.dedup_by_key(|(_, session)| session.id_start());
        sessions.sort_by_key(|(_, session)| session.taken_at);
        let place_of = |id: &ProcessId| self.programs.iter().position(|it| it.process.id == *id);
        let programs = self.programs.iter().map(|program| ProgramFacts {
            started_at: program.started_at,
            ended_at: program.ended_at,
            is_headless: program.is_headless,
            named_chat: program.named_chat.as_deref(),
        });
        let chats = sessions.iter().map(|(_, session)| ChatFacts {
            id: &session.id,
            taken_at: session.taken_at,
            last_at: session.last_at().unwrap_or(session.taken_at),
            silent: session.silent.iter().filter_map(place_of).collect(),
        });
        let facts = Facts {
            programs: programs.collect(),
            chats: chats.collect(),
            typed_lines: &self.typed_lines,
            watched_since: self.watched_since,
        };
        let pairs = facts.pair();
        let mut shown = Vec::new();
        for (place, ((file, _), candidates)) in sessions.iter().zip(&pairs).enumerate() {
            let has_moved_on =
                |program: usize| pairs[place + 1..].iter().any(|it| *it == [program]);
            let may_show = |&it: &usize| self.programs[it].is_attended() && !has_moved_on(it);
            let programs = Vec::from_iter(candidates.iter().copied().filter(may_show));
            if !programs.is_empty() {
                shown.push(Shown {
                    file: (*file).clone(),
                    programs,
                    is_paired: candidates.len() == 1,
                });
            }
        }
        shown
    }

    /// The programs that may have a turn open, each with the time of its latest step.
    pub fn with_open_turns(&self) -> Vec<(u32, Timestamp)> {
        let mut steps = Vec::new();
        for shown in &self.shown {
            let Some(at) = self.sessions[&shown.file].open_step_at() else { continue };
            steps.extend(shown.programs.iter().map(|it| (self.programs[*it].process.id.pid, at)));
        }
        steps
    }

    /// Since when every program that may show a session has drawn nothing.
    fn still_since(&self, shown: &Shown) -> Option<Timestamp> {
        let times = shown.programs.iter().map(|it| self.programs[*it].output.still_since());
        times.collect::<Option<Vec<_>>>()?.into_iter().max()
    }

    pub fn note_still(&mut self, pid: u32, since: Timestamp) {
        for program in self.programs.iter_mut().filter(|it| it.process.id.pid == pid) {
            program.output.note_still_since(since);
        }
    }

    /// Returns whether they have changed.
    pub fn update_rows(&mut self, account: &Path, now: Timestamp) -> bool {
        for shown in &self.shown {
            if let Some((since, session)) =
                self.still_since(shown).zip(self.sessions.get_mut(&shown.file))
            {
                session.note_still_since(since, now);
            }
        }
        let row = |shown: &Shown| {
            let program = shown.program().map(|place| &self.programs[place]);
            let still_since = self.still_since(shown);
            let mut row = self.sessions[&shown.file].observe(account, &self.cwd, still_since, now);
            let process = program.map(|it| it.process.id);
            row.pid = process.map(|it| it.pid);
            row.place = if process.is_some() { Place::Terminal } else { Place::Unknown };
            (process, share(row, self.rows.iter().map(|(_, row)| row)))
        };
        let rows = Vec::from_iter(self.shown.iter().map(row));
        let has_changed = rows != self.rows;
        self.rows = rows;
        has_changed
    }

    pub fn due(&self, now: Timestamp) -> Option<Timestamp> {
        let mut times = Vec::new();
        for (shown, (_, row)) in self.shown.iter().zip(&self.rows) {
            let session = &self.sessions[&shown.file];
            times.extend(session.settles_at().filter(|at| is_shortly_before(now, *at)));
            if row.activity.is_in_turn() && (row.open_call.is_some() || !shown.is_paired) {
                let samples =
                    shown.programs.iter().filter_map(|it| self.programs[*it].output.next_sample());
                times.extend(samples.filter(|at| *at > now));
            }
        }
        times.into_iter().min()
    }

    pub fn folders_to_watch(&self) -> impl Iterator<Item = PathBuf> {
        let of_subagents = self.sessions.values().filter_map(Session::subagent_folder);
        of_subagents.chain([self.path.join(CHATS)])
    }

    pub fn add_to(&self, report: &mut FolderReport) {
        let running = self.programs.iter().filter(|it| it.ended_at.is_none());
        report.headless += running.filter(|it| it.is_headless).count() as u64;
        for shown in &self.shown {
            self.sessions[&shown.file].add_to(report);
            let is_blind = shown.programs.iter().any(|it| !self.programs[*it].output.is_counted());
            report.without_output += u64::from(is_blind);
        }
        if let Some(cause) = self.error.clone() {
            let path = self.path.join(CHATS).display().to_string();
            report.unreadable.push(Unreadable { path, cause });
        }
    }

    pub fn evidence(&self, id: &str) -> Vec<Evidence> {
        let Some(shown) = self.shown.iter().find(|it| self.sessions[&it.file].id == id) else {
            return Vec::new();
        };
        let cite = |says, at| Evidence { source: tr!("source-terminal"), says: tr!(says), at };
        let pairing = if shown.is_paired { "evidence-paired" } else { "evidence-unpaired" };
        let mut evidence = vec![cite(pairing, None), self.sessions[&shown.file].evidence()];
        evidence.extend(self.still_since(shown).map(|at| cite("evidence-still", Some(at))));
        evidence
    }
}

/// Rules out the programs that drew nothing at a session's newest message, if another one did.
fn note_silent(session: &mut Session, programs: &[Program]) {
    let Some(at) = session.last_at().filter(|at| *at > session.taken_at) else { return };
    let open =
        programs.iter().filter(|it| it.is_attended() && !session.silent.contains(&it.process.id));
    let (silent, others): (Vec<_>, Vec<_>) =
        open.partition(|program| program.output.was_silent_around(at, DRAWING_MARGIN));
    if !others.is_empty() {
        session.silent.extend(silent.iter().map(|program| program.process.id));
    }
}
