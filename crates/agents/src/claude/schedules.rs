//! When a session's `/loop`, or another schedule of its own, starts the next turn.

use std::collections::BTreeMap;

use croner::Cron;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::record::{Message, Record, ToolResult};
use crate::json::Loose;

/// Claude Code allows no more.
const MOST_JOBS: usize = 50;

#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Schedules {
    /// By id.
    jobs: BTreeMap<String, Job>,
    /// A loop that paces itself sets one wake-up at a time.
    wake_up: Option<Timestamp>,
}

#[derive(Debug, Clone, PartialEq)]
struct Job {
    due_at: Timestamp,
    recurs: bool,
}

impl Schedules {
    pub fn next_run_after(&self, now: Timestamp) -> Option<Timestamp> {
        self.jobs.values().map(|job| job.due_at).chain(self.wake_up).filter(|at| now < *at).min()
    }

    pub fn add_result(&mut self, result: &ToolResult) {
        self.wake_up = time(&result.scheduled_for).or(self.wake_up);
        if let Some((id, due_at)) = result.id.string().zip(time(&result.next_fire_at)) {
            self.insert(id, Job { due_at, recurs: result.recurring.is_true() });
        }
    }

    pub fn add_calls(&mut self, message: &Message) {
        for block in message.content.objects() {
            match (block.name.text(), block.input.object()) {
                (Some("CronDelete"), Some(input)) => {
                    self.jobs.remove(input.id.text().unwrap_or_default());
                }
                (Some("ScheduleWakeup"), Some(input)) if input.stop.is_true() => {
                    self.wake_up = None
                }
                _ => {}
            }
        }
    }

    /// A job whose start lies in the unread part of the transcript is taken to recur.
    pub fn add_run(&mut self, record: &Record, at: Option<Timestamp>) {
        if record.task_kind.is("loop") {
            self.wake_up = None;
            return;
        }
        let Some(id) = record.task_id.string() else { return };
        if self.jobs.remove(&id).is_none_or(|job| job.recurs)
            && let Some(due_at) =
                record.cron.text().zip(at).and_then(|(cron, at)| run_after(cron, at))
        {
            self.insert(id, Job { due_at, recurs: true });
        }
    }

    fn insert(&mut self, id: String, job: Job) {
        if self.jobs.len() < MOST_JOBS {
            self.jobs.insert(id, job);
        }
    }
}

/// Epoch milliseconds, which may have a fraction.
fn time(field: &Loose) -> Option<Timestamp> {
    Timestamp::from_millisecond(field.number()? as i64).ok()
}

/// Claude Code puts each run of a job off by the same time.
fn run_after(cron: &str, last_run: Timestamp) -> Option<Timestamp> {
    let cron: Cron = cron.parse().ok()?;
    let local = last_run.to_zoned_datetime(TimeZone::system());
    let last_tick = cron.find_previous_occurrence(&local, true).ok()?.timestamp();
    let next_tick = cron.find_next_occurrence(&local, false).ok()?.timestamp();
    next_tick.checked_add(last_run.duration_since(last_tick)).ok()
}
