//! The sessions that no agent's files tell of: commands that are watched by their output, and shell
//! commands that take long. Both are in terminals that a window has reported.

use std::collections::BTreeMap;
use std::sync::Arc;

use bellboard_agents::command::Watched;
use bellboard_agents::{AGENTS, ObservedSession};
use bellboard_core::report::Evidence;
use bellboard_core::shell_command::{End, ShellCommand};
use bellboard_core::text::one_line;
use bellboard_core::{Looks, Observation, Settings, tr};
use bellboard_os::process::{self, Process, ProcessId};
use bellboard_protocol::window::Run;
use jiff::{SignedDuration, Timestamp};

const LONGEST_LINE: usize = 200;

#[derive(Default)]
pub(crate) struct Commands {
    watched: BTreeMap<ProcessId, Watched>,
    next_sample: Option<Timestamp>,
    /// By shell.
    latest: BTreeMap<ProcessId, Latest>,
    becomes_long: Option<Timestamp>,
}

struct Latest {
    command: ShellCommand,
    /// It has been the session of an agent whose files are read.
    is_agent: bool,
    observation: Option<Arc<Observation>>,
}

/// The commands to watch. An agent whose files are read needs no guessing.
pub(crate) fn names_to_watch(settings: &Settings) -> Vec<String> {
    let is_read =
        |name: &str| AGENTS.iter().any(|it| it.program == name && (it.is_watched)(settings));
    let names = settings.watched_commands.iter().map(|name| name.trim());
    names.filter(|name| !name.is_empty() && !is_read(name)).map(String::from).collect()
}

impl Commands {
    /// Returns whether it is new. Below a command that is watched, it is part of that one.
    pub fn watch(
        &mut self,
        name: String,
        process: Process,
        settings: &Settings,
        now: Timestamp,
    ) -> bool {
        let is_watched = |process: &Process| self.watched.contains_key(&process.id);
        if is_watched(&process) || process::lineage(process.id.pid).iter().any(is_watched) {
            return false;
        }
        let Some(watched) = Watched::new(name, process, now) else { return false };
        self.watched.insert(process.id, watched);
        self.next_sample.get_or_insert(now + sample_period(settings));
        true
    }

    pub fn is_watching(&self, pid: u32) -> bool {
        self.watched.keys().any(|process| process.pid == pid)
    }

    /// Returns whether a guess has changed.
    pub fn sample(&mut self, settings: &Settings, now: Timestamp) -> bool {
        let period = sample_period(settings);
        // The upper bound is for a clock that was set back.
        if self.next_sample.is_none_or(|next| now < next && next <= now + period) {
            return false;
        }
        self.next_sample = if self.watched.is_empty() { None } else { Some(now + period) };
        let mut has_changed = false;
        for watched in self.watched.values_mut() {
            has_changed |= watched.process.id.current().is_none() || watched.sample(settings, now);
        }
        has_changed
    }

    /// Takes in the start or the end of a shell command.
    pub fn report(&mut self, shell: ProcessId, run: Run, ended: bool, now: Timestamp) {
        let was_agent = self.latest.remove(&shell).is_some_and(|latest| latest.is_agent);
        let failed = run.exit_code.is_some_and(|code| code != 0);
        let command = ShellCommand {
            line: one_line(&run.line, LONGEST_LINE),
            cwd: run.cwd,
            started: now - SignedDuration::from_millis(run.milliseconds.into()),
            end: if ended {
                Some(End { at: now, failed, was_in_view: run.is_active })
            } else {
                None
            },
        };
        self.latest
            .insert(shell, Latest { command, is_agent: ended && was_agent, observation: None });
    }

    /// `in_front` gives the processes of the sessions in front of a shell, and None if its window is
    /// away: a window that comes back does not report the end of what ran before.
    pub fn review(
        &mut self,
        in_front: impl Fn(ProcessId) -> Option<Vec<ProcessId>>,
        looks: &Looks,
        settings: &Settings,
        now: Timestamp,
    ) {
        self.latest.retain(|shell, latest| {
            let runs = latest.command.end.is_none();
            let front = in_front(*shell);
            let others = if runs { front.as_deref().unwrap_or_default() } else { &[] };
            latest.is_agent |= others.iter().any(|process| !self.watched.contains_key(process));
            // A watched command has its own row while it runs, but its exit is news.
            let has_other_row = latest.is_agent || !others.is_empty();
            let id = format!("{}-{}", shell.pid, shell.start);
            let observed =
                if has_other_row { None } else { latest.command.observe(id, settings, now) };
            latest.observation =
                observed.map(|it| Arc::new(Observation { pid: Some(shell.pid), ..it }));
            let is_news = |it: &Observation| !looks.cover(it, now) && shell.current().is_some();
            if runs { front.is_some() } else { latest.observation.as_deref().is_some_and(is_news) }
        });
        if !self.watched.is_empty() {
            let names = names_to_watch(settings);
            self.watched.retain(|id, it| names.contains(&it.name) && id.current().is_some());
        }
        let running = self.latest.values().filter(|it| it.command.end.is_none() && !it.is_agent);
        let times = running.map(|latest| latest.command.becomes_long(settings));
        self.becomes_long = times.filter(|at| settings.long_command_spinner && now < *at).min();
    }

    pub fn sessions(&self) -> impl Iterator<Item = ObservedSession<'_>> {
        let watched = self.watched.iter().map(|(id, it)| (Some(*id), &it.observation));
        let long =
            self.latest.iter().filter_map(|(id, it)| Some((Some(*id), it.observation.as_ref()?)));
        watched.chain(long)
    }

    pub fn next_sample(&self) -> Option<Timestamp> {
        self.next_sample
    }

    /// When to review them even if nothing is reported.
    pub fn next_review(&self) -> Option<Timestamp> {
        self.becomes_long
    }

    pub fn evidence(&self, session: &Observation) -> Option<Evidence> {
        self.sessions().find(|(_, own)| ***own == *session)?;
        Some(Evidence {
            source: tr!("source-terminal"),
            says: tr!(if session.details.guessed {
                "evidence-output"
            } else {
                "evidence-shell-command"
            }),
            at: Some(session.activity_since),
        })
    }
}

fn sample_period(settings: &Settings) -> SignedDuration {
    SignedDuration::from_secs_f64(settings.sample_seconds)
}
