//! "Go to Next Waiting Agent".

use jiff::{SignedDuration, Timestamp};

use crate::{Session, SessionKey, Snapshot, State};

/// After a longer pause the user wants the most urgent session again, not the next in line.
const LONGEST_PAUSE: SignedDuration = SignedDuration::from_secs(20);

/// A look does not clear `needs_you`, so a run of steps has to remember where it has been.
#[derive(Debug, Default)]
pub struct NextSessionCursor {
    /// Each with the start of the wait that was seen there.
    visited: Vec<(SessionKey, Timestamp)>,
    last_step: Timestamp,
}

impl NextSessionCursor {
    /// The longest wait first, then the oldest unseen finish, and then round again. `is_here` tells
    /// whether a session is in the terminal that has the focus.
    pub fn next<'a>(
        &mut self,
        snapshot: &'a Snapshot,
        is_here: impl Fn(&Session) -> bool,
        now: Timestamp,
    ) -> Option<&'a Session> {
        let visit = |session: &Session| (session.key(), session.since);
        let waiting = snapshot.sessions.iter().filter(|it| !it.muted && it.state <= State::Unseen);
        let mut queue = Vec::from_iter(waiting);
        queue.sort_by_key(|session| (session.state, session.since));

        let last_step = std::mem::replace(&mut self.last_step, now);
        if now.duration_since(last_step).abs() > LONGEST_PAUSE {
            self.visited.clear();
        }
        // Of several sessions in one terminal, it is not known which the user has before them.
        let mut present = snapshot.sessions.iter().filter(|it| is_here(it));
        if let (Some(session), None) = (present.next(), present.next()) {
            self.visited.push(visit(session));
        }
        let unvisited = queue.iter().find(|session| !self.visited.contains(&visit(session)));
        if unvisited.is_none() {
            self.visited.clear();
        }
        let next = *unvisited.or(queue.first())?;
        self.visited.push(visit(next));
        Some(next)
    }
}
