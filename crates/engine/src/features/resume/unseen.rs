//! Keeps a row for each finish that nobody has seen, after its agent has exited.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use bellboard_core::{Action, Observation, Session, State, Verdict};
use bellboard_protocol::sessions::RowId;

use super::read_ended::{read_observation, row_of};
use super::store::ResumeStore;
use crate::context::{Change, Context};
use crate::features::attention::Attention;
use crate::features::projects::Projects;
use crate::resume_records::Record;
use crate::sessions::{EndedFinish, ExitingSession};
use crate::tasks::Task;

const READ_TIMEOUT: Duration = Duration::from_secs(30);
const RETRY_PERIOD: Duration = Duration::from_secs(60);
const LONGEST_EXIT: Duration = Duration::from_secs(20);

#[derive(Default)]
pub(super) struct UnseenFinishes {
    /// By session id.
    reads: BTreeMap<String, Task<Option<Observation>>>,
    /// When each read has failed. That is no look, so it is tried again.
    failures: BTreeMap<String, Instant>,
}

/// The rows that have changed. None stands for one that has gone.
pub(crate) type EndedRowChanges = Vec<(RowId, Option<Session>)>;

#[derive(Clone, Copy)]
pub(crate) struct OtherFeatures<'a> {
    pub projects: &'a Projects,
    pub attention: &'a Attention,
}

impl UnseenFinishes {
    pub fn update(
        &mut self,
        cx: &mut Context,
        change: &Change,
        store: &mut ResumeStore,
        others: OtherFeatures,
    ) -> EndedRowChanges {
        let mut records = store.maybe_unseen(cx.processes);
        // It may have been resumed, and a turn of Codex outlives its terminal.
        records
            .retain(|record| !cx.sessions.table.rows().iter().any(|it| it.id == record.address.id));
        let records =
            BTreeMap::from_iter(records.into_iter().map(|it| (it.address.id.as_str(), it)));

        note_exiting(cx, change, store);
        self.start_reads(cx, &records);
        let mut changes = EndedRowChanges::new();
        let mut seen = Vec::new();
        self.reads.retain(|id, read| {
            let Some(result) = read.result_however_late() else { return true };
            let Ok(Some(observation)) = result else {
                self.failures.insert(id.clone(), cx.now.instant);
                return false;
            };
            let row_id = cx.sessions.exiting.remove(id).map(|session| session.row_id);
            match unseen_finish(cx, records[id.as_str()], observation, row_id, others) {
                Some(finish) => {
                    changes.push((finish.row_id.clone(), Some(finish.row.clone())));
                    cx.sessions.ended.insert(id.clone(), finish);
                }
                None => seen.push(id.clone()),
            }
            false
        });
        for (id, mut finish) in std::mem::take(&mut cx.sessions.ended) {
            let Some(record) = records.get(id.as_str()) else {
                changes.push((finish.row_id, None));
                continue;
            };
            if cx.sessions.looks.get().cover(&finish.observation, cx.now.time) {
                changes.push((finish.row_id, None));
                seen.push(id);
                continue;
            }
            if change.rows.is_complete {
                let row = build_row(cx, record, &finish.observation, others.projects);
                if row != finish.row {
                    changes.push((finish.row_id.clone(), Some(row.clone())));
                    finish.row = row;
                }
            }
            cx.sessions.ended.insert(id, finish);
        }
        for id in seen {
            store.note_seen(&id);
        }
        changes
    }

    fn start_reads(&mut self, cx: &Context, records: &BTreeMap<&str, &Record>) {
        self.reads.retain(|id, _| records.contains_key(id.as_str()));
        self.failures.retain(|_, at| cx.now.since(*at) < RETRY_PERIOD);
        let is_new = |record: &&Record| {
            let id = &record.address.id;
            !self.reads.contains_key(id)
                && !self.failures.contains_key(id)
                && !cx.sessions.ended.contains_key(id)
        };
        let new = Vec::from_iter(records.values().copied().filter(is_new));
        let works = new.iter().map(|&record| {
            let record = record.clone();
            move || read_observation(&record)
        });
        for (record, task) in new.iter().zip(cx.tasks.spawn_all("read ended", READ_TIMEOUT, works))
        {
            self.reads.insert(record.address.id.clone(), task);
        }
    }
}

fn note_exiting(cx: &mut Context, change: &Change, store: &ResumeStore) {
    for (row_id, row) in &change.rows.removed {
        if let Some(observation) = change.rows.last_observations.get(row_id)
            && store.may_leave_unseen(&row.id)
        {
            let session = ExitingSession {
                row_id: row_id.clone(),
                row: row.clone(),
                observation: observation.clone(),
                since: cx.now.instant,
            };
            cx.sessions.exiting.insert(row.id.clone(), session);
        }
    }
    let live = cx.sessions.table.rows();
    cx.sessions.exiting.retain(|id, session| {
        cx.now.since(session.since) < LONGEST_EXIT && live.iter().all(|row| row.id != *id)
    });
}

/// None if its last turn was cut off, or has been seen. `row_id` is that of the row that it has just had.
fn unseen_finish(
    cx: &mut Context,
    record: &Record,
    observation: Observation,
    row_id: Option<RowId>,
    others: OtherFeatures,
) -> Option<EndedFinish> {
    let had_finished = !record.mid_turn && matches!(record.state, State::Unseen | State::Working);
    if !had_finished && !record.has_finished_since(&observation) {
        return None;
    }
    let shell = record.terminal.shell;
    let has_just_ended = row_id.is_some();
    if has_just_ended && shell.is_some_and(|shell| others.attention.is_in_terminal(cx, shell)) {
        cx.sessions.looks.look(&observation, cx.now.time);
    }
    if cx.sessions.looks.get().cover(&observation, cx.now.time) {
        return None;
    }
    let own_id = || RowId(format!("ended {}", record.address.id));
    let row_id = row_id.unwrap_or_else(own_id);
    let row = build_row(cx, record, &observation, others.projects);
    Some(EndedFinish { row_id, row, observation, shell })
}

fn build_row(
    cx: &Context,
    record: &Record,
    observation: &Observation,
    projects: &Projects,
) -> Session {
    let verdict = Verdict::ended_unseen(observation);
    let mut row = row_of(record, observation, verdict, &cx.sessions.names, cx.render());
    row.pid = None;
    row.ended_at = Some(record.ended_at().unwrap_or(cx.now.time));
    row.actions = vec![Action::MarkSeen];
    if observation.details.last_reply.is_some() {
        row.actions.push(Action::CopyLastReply);
    }
    row.account_label = cx.sessions.table.account_label(&row);
    projects.name_project(&mut row, None);
    row
}
