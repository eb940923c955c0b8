//! The sessions that run and those that have ended, kept in `roster.json` so that they can be
//! resumed. It holds no text from a conversation: names are read from the transcripts when asked for.

mod record;

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::thread::{self, JoinHandle};

use bellboard_core::end_reason::{EXIT_SETTLING, EndReason, EnginePresence, FIRST_EXIT_CHECK};
use bellboard_os::Paths;
use bellboard_os::files::Durability;
use bellboard_os::process::ProcessId;
use bellboard_os::socket::Lease;
use bellboard_protocol::Folder;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::store;
use record::Life;
pub(crate) use record::{Record, Sighting, Surroundings};

const FILE: &str = "roster.json";
const MOST_ENDED: usize = 200;
/// Claude Code deletes a transcript after as long.
const LONGEST_KEPT: SignedDuration = SignedDuration::from_hours(30 * 24);
/// A burst of changes makes one write in this long.
const WRITE_PERIOD: SignedDuration = SignedDuration::from_millis(250);

pub(crate) struct Roster {
    path: PathBuf,
    stored: Stored,
    /// The sessions that are no longer listed, and have not been judged.
    missing: HashMap<ProcessId, Inquest>,
    unsaved: bool,
    saved_at: Timestamp,
    /// The write that is under way, which gives its failure.
    writer: Option<JoinHandle<Option<String>>>,
    failure: Option<String>,
    /// The file is a newer version's, or could not be read.
    is_off_limits: bool,
}

#[derive(Clone, Copy)]
struct Inquest {
    /// When to look at what the session has left.
    at: Timestamp,
    engine_presence: EnginePresence,
    /// All that was going to end with the session has had the time to.
    is_final: bool,
}

impl Inquest {
    fn first(now: Timestamp) -> Inquest {
        Inquest {
            at: now + FIRST_EXIT_CHECK,
            engine_presence: EnginePresence::Present,
            is_final: false,
        }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Stored {
    sessions: Vec<Record>,
}

impl Stored {
    fn folders(&self) -> impl Iterator<Item = Folder> {
        let addresses = self.sessions.iter().map(|record| &record.address);
        let folders = addresses.map(|it| Folder { agent: it.agent, path: it.account.clone() });
        folders.filter(|folder| folder.path.is_dir())
    }
}

impl Roster {
    /// Only for the engine: it moves other pid domains' sessions into its own file.
    pub fn open(paths: &Paths, now: Timestamp) -> Roster {
        let path = paths.run.join(FILE);
        let loaded = store::load::<Stored>(&path);
        let is_off_limits = loaded.is_err();
        let mut stored = loaded.ok().flatten().unwrap_or_default();
        let mut missing = HashMap::new();
        for record in stored.sessions.iter_mut().filter(|record| record.fate().is_none()) {
            let was_watched = std::mem::replace(&mut record.life, Life::Running) == Life::Running;
            let engine_presence =
                if was_watched { EnginePresence::WentWithIt } else { EnginePresence::Absent };
            missing.insert(record.process, Inquest { at: now, engine_presence, is_final: true });
        }
        let unsaved = !missing.is_empty();
        let saved_at = Timestamp::UNIX_EPOCH;
        let mut roster = Roster {
            path,
            stored,
            missing,
            unsaved,
            saved_at,
            writer: None,
            failure: None,
            is_off_limits,
        };
        if !is_off_limits {
            roster.adopt(paths, now);
        }
        roster
    }

    /// A container that is started again is a new pid domain, and inherits from the one before.
    fn adopt(&mut self, paths: &Paths, now: Timestamp) {
        for (folder, _lock) in Lease::vacant_neighbours(paths) {
            let path = folder.join(FILE);
            let Ok(Some(mut theirs)) = store::load::<Stored>(&path) else { continue };
            // An unwatched session may still run there.
            let is_ours = |it: &mut Record| {
                (it.life == Life::Running || it.awaits_offer()) && it.address.cwd.is_dir()
            };
            let before = self.stored.sessions.len();
            for mut record in theirs.sessions.extract_if(.., is_ours) {
                record.end(EndReason::CutOff, record.ended_at().unwrap_or(now));
                self.stored.sessions.push(record);
            }
            if self.stored.sessions.len() > before {
                self.unsaved = true;
                self.save();
                if self.failure.is_none() {
                    let _ = store::save(&path, &theirs, Durability::SurvivesPowerLoss);
                }
            }
        }
    }

    /// A session that runs in one of these has to be seen, or it would be resumed a second time.
    pub fn folders(&self) -> impl Iterator<Item = Folder> {
        self.stored.folders()
    }

    pub fn window_left(&mut self, window: ProcessId) {
        let held = self.stored.sessions.iter_mut().filter(|it| it.fate().is_none());
        for record in held.filter(|record| record.surroundings.window == Some(window)) {
            record.surroundings.window_has_left = true;
            self.unsaved = true;
        }
    }

    /// Takes in every live session.
    pub fn note(&mut self, sightings: Vec<Sighting>, now: Timestamp) {
        let ids: HashSet<_> = sightings.iter().map(|it| it.address.id.clone()).collect();
        // Of several sessions in one process, the first is the one on show.
        let mut live: HashMap<_, _> =
            sightings.into_iter().rev().map(|it| (it.process, it)).collect();
        let before = self.stored.sessions.len();
        self.stored.sessions.retain_mut(|record| {
            if record.fate().is_none()
                && let Some(sighting) = live.remove(&record.process)
            {
                self.missing.remove(&record.process);
                self.unsaved |= record.update(sighting, now);
            } else if ids.contains(&record.address.id) {
                self.missing.remove(&record.process);
                return false;
            } else if record.fate().is_none() {
                self.missing.entry(record.process).or_insert(Inquest::first(now));
            }
            true
        });
        self.unsaved |= !live.is_empty() || self.stored.sessions.len() < before;
        self.stored.sessions.extend(live.into_values().map(|it| Record::new(it, now)));
    }

    /// Judges the sessions whose time has come, and writes if there is anything to write.
    pub fn review(&mut self, now: Timestamp) {
        // The upper bound is for a clock that was set back.
        let is_due = |at: &Timestamp| !(now < *at && *at <= now + EXIT_SETTLING);
        let due: Vec<_> = self.missing.extract_if(|_, inquest| is_due(&inquest.at)).collect();
        due.into_iter().for_each(|(process, inquest)| self.judge(process, inquest, now));
        if self.writer.as_ref().is_some_and(JoinHandle::is_finished) {
            self.await_write();
        }
        if self.unsaved && now.duration_since(self.saved_at).abs() >= WRITE_PERIOD {
            self.prune(now);
            self.saved_at = now;
            if self.writer.is_none() {
                self.start_write();
            }
        }
    }

    fn judge(&mut self, process: ProcessId, inquest: Inquest, now: Timestamp) {
        let sessions = &mut self.stored.sessions;
        let found = sessions.iter().position(|it| it.process == process && it.fate().is_none());
        let Some(at) = found else { return };
        let exit_evidence = sessions[at].exit_evidence(inquest.engine_presence);
        match (sessions[at].runs(), sessions[at].has_entry()) {
            // The process is no session any more: its conversation has moved elsewhere.
            (true, true) => drop(sessions.remove(at)),
            // It is slow to exit.
            (true, false) => drop(self.missing.insert(process, Inquest::first(now))),
            (false, _) if exit_evidence.shell_lives || inquest.is_final => {
                sessions[at].end(exit_evidence.fate(), now)
            }
            (false, _) => {
                self.missing.insert(
                    process,
                    Inquest { at: now + EXIT_SETTLING, is_final: true, ..inquest },
                );
            }
        }
        self.unsaved |= !self.missing.contains_key(&process);
    }

    fn prune(&mut self, now: Timestamp) {
        self.stored.sessions.sort_by_key(|record| std::cmp::Reverse(record.ended_at()));
        let mut ended = HashSet::new();
        self.stored.sessions.retain(|it| {
            it.ended_at().is_none_or(|at| {
                ended.len() < MOST_ENDED
                    && now.duration_since(at) < LONGEST_KEPT
                    && ended.insert(it.address.id.clone())
            })
        });
    }

    pub fn due(&self) -> Option<Timestamp> {
        let write = self.unsaved.then(|| self.saved_at + WRITE_PERIOD);
        self.missing.values().map(|inquest| inquest.at).chain(write).min()
    }

    /// Returns once all is on the disk. A failure is kept for `problems`, and the next change tries again.
    pub fn save(&mut self) {
        self.await_write();
        self.start_write();
        self.await_write();
    }

    /// A busy disk can take seconds to sync, so the loop does not wait for it.
    fn start_write(&mut self) {
        if !std::mem::take(&mut self.unsaved) || self.is_off_limits {
            return;
        }
        let path = self.path.clone();
        let stored = self.stored.clone();
        let write = move || {
            let saved = store::save(&path, &stored, Durability::SurvivesPowerLoss);
            saved.err().map(|error| error.to_string())
        };
        match thread::Builder::new().name("roster".into()).spawn(write) {
            Ok(writer) => self.writer = Some(writer),
            Err(error) => self.failure = Some(store::unwritable(&self.path, &error).to_string()),
        }
    }

    fn await_write(&mut self) {
        if let Some(writer) = self.writer.take() {
            self.failure = writer.join().unwrap_or_default();
        }
    }

    /// The engine is about to end of its own accord, so it will not learn how these sessions do.
    pub fn stop_watching(&mut self) {
        let is_live = |it: &&mut Record| it.fate().is_none() && it.runs();
        for record in self.stored.sessions.iter_mut().filter(is_live) {
            record.life = Life::Unwatched;
            self.unsaved = true;
        }
    }

    /// Those that have ended, or are about to be judged so.
    pub fn ended(&self, now: Timestamp) -> Vec<Record> {
        let ended = self.stored.sessions.iter().filter_map(|record| {
            let mut record = record.clone();
            match self.missing.get(&record.process).filter(|_| record.fate().is_none()) {
                Some(inquest) if !record.runs() => {
                    record.end(record.exit_evidence(inquest.engine_presence).fate(), now)
                }
                _ => {}
            }
            record.fate().map(|_| record)
        });
        ended.collect()
    }

    /// The ids of the sessions that were cut off, each with what `choose` has picked to offer it.
    /// None is given twice. Sessions that end together are held back until all have been judged.
    pub fn take_offers<T>(&mut self, choose: impl Fn(&Record) -> Option<T>) -> Vec<(T, String)> {
        let sessions = &mut self.stored.sessions;
        if !sessions.iter().any(Record::awaits_offer)
            || sessions.iter().any(|it| self.missing.contains_key(&it.process) && !it.runs())
        {
            return Vec::new();
        }
        let offers = sessions.iter_mut().filter(|it| it.awaits_offer()).filter_map(|record| {
            let chosen = choose(record)?;
            record.life =
                Life::Ended { at: record.ended_at()?, fate: EndReason::CutOff, offered: true };
            self.unsaved = true;
            Some((chosen, record.address.id.clone()))
        });
        offers.collect()
    }

    pub fn failure(&self) -> Option<String> {
        self.failure.clone()
    }
}

/// The config folders of the stored sessions. It changes no file.
pub(crate) fn read_folders(paths: &Paths) -> Vec<Folder> {
    let stored = store::read::<Stored>(&paths.run.join(FILE)).ok().flatten();
    stored.unwrap_or_default().folders().collect()
}

/// What is wrong with the file, each as a sentence.
pub(crate) fn problems(paths: &Paths) -> Vec<String> {
    store::problems::<Stored>(&paths.run.join(FILE))
}
