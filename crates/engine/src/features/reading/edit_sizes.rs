//! Says in the row of a session that wants to edit how large the edit is. The figures are those of the
//! reader's diff, and nothing else of it is kept.

use std::collections::BTreeMap;
use std::time::Duration;

use bellboard_agents::{Kind, Waiting};
use bellboard_core::reading::EditSize;
use bellboard_core::{Activity, Observation, Verb};
use jiff::Timestamp;

use crate::context::{Change, Context, Role};
use crate::feature::Feature;
use crate::sessions::RowDraft;
use crate::tasks::Task;

const READ_TIMEOUT: Duration = Duration::from_secs(10);

/// By session id.
#[derive(Default)]
pub(crate) struct EditSizes(BTreeMap<String, WantedEdit>);

struct WantedEdit {
    moment: Moment,
    read: Option<Task<Option<EditSize>>>,
    size: Option<EditSize>,
}

/// It tells one edit of a session from the next.
#[derive(PartialEq)]
struct Moment {
    waiting_since: Timestamp,
    last_activity_at: Option<Timestamp>,
}

impl Moment {
    /// None unless the session waits to edit.
    fn of(session: &Observation) -> Option<Moment> {
        let Activity::Blocked(wait) = &session.activity else { return None };
        if wait.verb != Some(Verb::Edit) {
            return None;
        }
        let last_activity_at = session.details.last_activity_at;
        Some(Moment { waiting_since: session.activity_since, last_activity_at })
    }
}

impl EditSizes {
    pub fn update(&mut self, cx: &mut Context, change: &Change) {
        if cx.role != Role::Service {
            return;
        }
        for (_, row) in &change.rows.removed {
            self.0.remove(&row.id);
        }
        for session in cx.sessions.table.select(&change.rows.rebuilt) {
            self.follow(cx, session.observation);
        }
        for edit in self.0.values_mut() {
            let Some(result) = edit.read.as_ref().and_then(Task::result) else { continue };
            edit.read = None;
            edit.size = result.ok().flatten();
            if edit.size.is_some() {
                cx.sessions.invalidate();
            }
        }
    }

    fn follow(&mut self, cx: &Context, session: &Observation) {
        let Some(moment) = Moment::of(session) else {
            self.0.remove(&session.id);
            return;
        };
        if self.0.get(&session.id).is_some_and(|edit| edit.moment == moment) {
            return;
        }
        let Some(waiting) = Waiting::of(session, Vec::new()) else { return };
        // Watching subscribes to no thread of a server.
        let waiting = Waiting { has_server: false, ..waiting };
        let read = cx.tasks.spawn("edit size", READ_TIMEOUT, move || read_size(&waiting));
        self.0.insert(session.id.clone(), WantedEdit { moment, read: Some(read), size: None });
    }
}

impl Feature for EditSizes {
    fn annotate(&self, draft: &mut RowDraft) {
        let Some(edit) = self.0.get(&draft.observation.id) else { return };
        if let Some(headline) = &mut draft.row.headline
            && Moment::of(draft.observation).as_ref() == Some(&edit.moment)
        {
            headline.more = edit.size.map(EditSize::text);
        }
    }
}

/// None if there are several requests, since the row could then be about another.
fn read_size(waiting: &Waiting) -> Option<EditSize> {
    let requests = (Kind::of(waiting.address.agent)?.read_requests)(waiting).ok()?;
    let [request] = &requests[..] else { return None };
    EditSize::of(&request.subject)
}
