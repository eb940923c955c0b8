//! Which terminal shows which thread. Under the shared server no file says, so it is inferred.
//!
//! Each time that a thread is taken up makes a [`Claim`], with the viewers that could have done it.
//! A viewer shows the thread of its latest claim. Evidence only ever removes candidates, and a viewer
//! that is left with a choice of threads is paired with none.

mod claim;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use bellboard_os::process::ProcessId;
use jiff::{SignedDuration, Timestamp};

use super::role::{Intent, Start};
use super::title::Title;
use claim::Claim;

/// A viewer has redrawn within this long of taking up a thread or starting a turn.
const REDRAW: SignedDuration = SignedDuration::from_millis(400);
/// Throughout a turn a viewer writes at least once a second. Its title is reported by then too.
const PULSE: SignedDuration = SignedDuration::from_millis(1500);

/// One of Codex's processes in a terminal.
#[derive(Debug, Clone, Copy)]
pub(super) struct Viewer<'a> {
    pub id: ProcessId,
    pub started: Timestamp,
    pub start: &'a Start,
    /// The last time that it was found to have written something. None if the system does not count.
    pub wrote_at: Option<Timestamp>,
    pub title: Option<&'a Title>,
}

/// A thread that a person has started.
#[derive(Debug, Clone, Copy)]
pub(super) struct Loaded<'a> {
    pub id: &'a str,
    pub name: Option<&'a str>,
    pub cwd: Option<&'a Path>,
    pub created: Option<Timestamp>,
    /// When it was last taken up, or else loaded.
    pub taken_up: Timestamp,
    pub noted: Noted,
    /// The viewer that runs it, with no server.
    pub owner: Option<ProcessId>,
    pub in_turn: bool,
}

/// Whether Codex has noted that a terminal took a thread up.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Noted {
    Yes,
    /// Some other client may have.
    No,
    /// This version notes nothing.
    Never,
}

#[derive(Debug, Default, PartialEq)]
pub(super) struct Pairs {
    pub shown: BTreeMap<ProcessId, String>,
    /// The threads that a viewer may be showing, though it is not known which.
    pub in_doubt: BTreeSet<String>,
    /// Those that were taken up just now, and cannot be judged yet.
    pub pending: BTreeSet<String>,
}

#[derive(Default)]
pub(super) struct Pairing {
    pub pairs: Pairs,
    /// Oldest first.
    claims: Vec<Claim>,
    /// For each thread: the last taking up that is known, and when it was noticed if it has no claim yet.
    takings: BTreeMap<String, (Timestamp, Option<Timestamp>)>,
    write_checks: BTreeMap<String, WriteCheck>,
    in_turn: BTreeSet<String>,
    viewers: BTreeSet<ProcessId>,
    has_run: bool,
    due: Option<Timestamp>,
}

/// A period in which a thread's viewer is sure to write.
#[derive(Clone, Copy)]
struct WriteCheck {
    since: Timestamp,
    until: Timestamp,
    /// It begins with the turn, which some viewer must have started.
    is_prompt: bool,
}

/// For each viewer, the threads that it may be showing.
type Options = BTreeMap<ProcessId, Vec<String>>;

impl Pairing {
    pub fn update(&mut self, viewers: &[Viewer], threads: &[Loaded], now: Timestamp) {
        let is_loaded = |id: &String| threads.iter().any(|thread| thread.id == id);
        self.claims.retain(|claim| is_loaded(&claim.thread));
        self.takings.retain(|id, _| is_loaded(id));
        self.due = None;
        self.claim_takings(viewers, threads, now);
        self.claim_unnoted_resumes(viewers, threads);
        self.check_writes(viewers, threads, now);
        self.read_titles(viewers, threads, now);

        let options = self.options(viewers);
        let (decided, open): (Options, Options) =
            options.into_iter().partition(|(_, it)| it.len() == 1);
        self.pairs.in_doubt = open.into_values().flatten().collect();
        self.pairs.shown.clear();
        for (viewer, options) in &decided {
            // Two viewers can show one thread, but then each has taken it up.
            let has_rival =
                decided.iter().any(|(other, theirs)| other != viewer && theirs == options);
            if has_rival
                && !self.claims.iter().any(|it| it.thread == options[0] && it.is_only(*viewer))
            {
                self.pairs.in_doubt.insert(options[0].clone());
            } else {
                self.pairs.shown.insert(*viewer, options[0].clone());
            }
        }
        self.viewers = viewers.iter().map(|viewer| viewer.id).collect();
        self.has_run = true;
    }

    pub fn due(&self) -> Option<Timestamp> {
        self.due
    }

    /// Whether this viewer could have taken up any thread.
    pub fn is_candidate(&self, viewer: ProcessId) -> bool {
        self.claims.iter().any(|claim| claim.candidates.contains(&viewer))
    }

    /// Whether this time has come. If not, it is due.
    fn is_past(&mut self, time: Timestamp, now: Timestamp) -> bool {
        // The upper bound is for a clock that was set back.
        let is_ahead = now < time && time <= now + PULSE;
        if is_ahead {
            self.due = Some(self.due.map_or(time, |due| due.min(time)));
        }
        !is_ahead
    }

    fn claim_takings(&mut self, viewers: &[Viewer], threads: &[Loaded], now: Timestamp) {
        let mut threads = Vec::from_iter(threads);
        threads.sort_by_key(|thread| thread.taken_up);
        self.pairs.pending.clear();
        for thread in &threads {
            let noticed = match self.takings.get(thread.id) {
                // The lock and the note of one taking up are written a moment apart.
                Some(&(at, noticed)) if thread.taken_up.duration_since(at) < REDRAW => noticed,
                _ => Some(now),
            };
            let is_pending = self.has_run
                && thread.owner.is_none()
                && noticed.is_some_and(|noticed| !self.is_past(noticed + REDRAW, now));
            let pending_since = if is_pending { noticed } else { None };
            self.takings.insert(thread.id.into(), (thread.taken_up, pending_since));
            if is_pending {
                self.pairs.pending.insert(thread.id.into());
            } else if noticed.is_some() {
                let is_busy = |viewer| {
                    let shown = self.pairs.shown.get(&viewer);
                    threads.iter().any(|it| {
                        it.in_turn && it.id != thread.id && shown.is_some_and(|id| id == it.id)
                    })
                };
                let claim = Claim::of(thread, viewers, &self.claims, self.has_run, is_busy);
                self.claims.push(claim);
            }
        }
    }

    /// Where Codex notes nothing, resuming a thread that is still loaded leaves no trace.
    fn claim_unnoted_resumes(&mut self, viewers: &[Viewer], threads: &[Loaded]) {
        for viewer in
            viewers.iter().filter(|it| !self.viewers.contains(&it.id) && !it.start.stands_alone)
        {
            let fits = |thread: &&Loaded| match &viewer.start.intent {
                _ if thread.noted != Noted::Never || thread.taken_up > viewer.started => false,
                Intent::Resume(name) => thread.is_called(name),
                Intent::ResumeLast => {
                    thread.cwd.is_none() || viewer.start.cwd.as_deref() == thread.cwd
                }
                Intent::New | Intent::Pick => false,
            };
            let claims = threads.iter().filter(fits).map(|it| Claim::possible(it.id, viewer));
            self.claims.extend(claims);
        }
        self.claims.sort_by_key(|claim| claim.at);
    }

    /// A viewer that stays silent during a thread's turn does not show that thread.
    fn check_writes(&mut self, viewers: &[Viewer], threads: &[Loaded], now: Timestamp) {
        let mut before = std::mem::take(&mut self.write_checks);
        for thread in threads {
            let begins = self.has_run && thread.in_turn && !self.in_turn.contains(thread.id);
            let is_shown = self.pairs.shown.values().any(|id| id == thread.id);
            let next = WriteCheck {
                since: now + SignedDuration::from_nanos(1),
                until: now + PULSE,
                is_prompt: false,
            };
            let mut check = match before.remove(thread.id) {
                _ if is_shown || self.pairs.pending.contains(thread.id) => continue,
                _ if begins => WriteCheck { since: now, until: now + REDRAW, is_prompt: true },
                Some(check) if check.is_prompt || thread.in_turn => check,
                None if thread.in_turn
                    && (!self.has_run || self.pairs.in_doubt.contains(thread.id)) =>
                {
                    next
                }
                _ => continue,
            };
            if self.is_past(check.until, now) {
                self.judge_write_check(thread.id, check, viewers, now);
                if !(thread.in_turn && self.pairs.in_doubt.contains(thread.id)) {
                    continue;
                }
                check = next;
                self.is_past(check.until, now);
            }
            self.write_checks.insert(thread.id.into(), check);
        }
        self.in_turn = threads.iter().filter(|it| it.in_turn).map(|it| it.id.to_owned()).collect();
    }

    fn judge_write_check(
        &mut self,
        thread: &str,
        check: WriteCheck,
        viewers: &[Viewer],
        now: Timestamp,
    ) {
        let is_active = |title: &Title| title.spins || title.asks;
        let titles_tell = viewers.iter().filter_map(|viewer| viewer.title).any(is_active);
        let is_silent = |viewer: &&Viewer| match viewer.wrote_at {
            Some(at) => at < check.since,
            None => titles_tell && viewer.title.is_some_and(|title| !is_active(title)),
        };
        let options = self.options(viewers);
        let may_show = |viewer: &&Viewer| {
            let options = &options[&viewer.id];
            options.iter().any(|it| it == thread)
                || options.is_empty() && !viewer.start.stands_alone
        };
        let (silent, active): (Vec<&Viewer>, Vec<_>) =
            viewers.iter().filter(may_show).partition(is_silent);
        for claim in self.claims.iter_mut().filter(|claim| claim.thread == thread) {
            claim
                .candidates
                .retain(|candidate| silent.iter().all(|viewer| viewer.id != *candidate));
        }
        if let ([viewer], true) = (&active[..], check.is_prompt) {
            self.learn(viewer.id, thread, now);
        }
    }

    /// A title that has a thread's id, or a name that no other thread has, settles any doubt.
    fn read_titles(&mut self, viewers: &[Viewer], threads: &[Loaded], now: Timestamp) {
        for (viewer, title) in viewers.iter().filter_map(|it| Some((it.id, it.title?))) {
            let is_named =
                |it: &&Loaded| title.has_id(it.id) || it.name.is_some_and(|it| title.has_name(it));
            let [thread] = Vec::from_iter(threads.iter().filter(is_named))[..] else { continue };
            let is_known = self.pairs.shown.get(&viewer).is_some_and(|id| id == thread.id);
            let last_taking = self.takings.values().map(|(at, _)| *at).max().unwrap_or_default();
            let may_be_own = thread.owner.is_none_or(|owner| owner == viewer);
            let is_open = !self.pairs.shown.contains_key(&viewer) || title.has_id(thread.id);
            if !is_known && is_open && may_be_own && self.is_past(last_taking + PULSE, now) {
                self.learn(viewer, thread.id, now);
            }
        }
    }

    /// The viewer shows this thread, so whatever was taken up since was another viewer's doing.
    fn learn(&mut self, viewer: ProcessId, thread: &str, now: Timestamp) {
        let own = self
            .claims
            .iter()
            .rposition(|it| it.thread == thread && it.candidates.contains(&viewer));
        if let Some(own) = own {
            self.claims[own].candidates = BTreeSet::from([viewer]);
            for later in &mut self.claims[own + 1..] {
                later.candidates.remove(&viewer);
            }
        }
        self.claims.push(Claim::certain(thread, viewer, now));
    }

    fn options(&self, viewers: &[Viewer]) -> Options {
        let mut options = Options::new();
        for viewer in viewers {
            let threads = options.entry(viewer.id).or_default();
            for claim in self.claims.iter().rev().filter(|it| it.candidates.contains(&viewer.id)) {
                if !threads.contains(&claim.thread) {
                    threads.push(claim.thread.clone());
                }
                if claim.is_certain() {
                    break;
                }
            }
        }
        // A viewer has to show something, so its only option is not open to the others.
        while let Some((viewer, taken)) = options.iter().find_map(|(viewer, own)| {
            let is_taken =
                |id: &&String| options.values().any(|it| std::slice::from_ref(*id) == it);
            let is_own =
                |id: &str| self.claims.iter().any(|it| it.thread == id && it.is_only(*viewer));
            let taken = own.iter().filter(is_taken).find(|id| own.len() > 1 && !is_own(id))?;
            Some((*viewer, taken.clone()))
        }) {
            options.entry(viewer).or_default().retain(|id| *id != taken);
        }
        options
    }
}

impl Loaded<'_> {
    fn is_called(&self, name: &str) -> bool {
        self.id == name || self.name == Some(name)
    }
}
