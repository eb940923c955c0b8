//! The sessions that have ended lately, whose heat lingers.

use jiff::{SignedDuration, Timestamp};

use crate::{Session, Settings};

#[derive(Debug, Default)]
pub struct RecentlyEnded(Vec<(Session, Timestamp)>);

impl RecentlyEnded {
    /// Takes in a change of the live sessions. One that is cleared, resumed or followed by another
    /// in its terminal leaves nothing behind.
    pub fn note(
        &mut self,
        before: &[Session],
        after: &[Session],
        settings: &Settings,
        now: Timestamp,
    ) {
        let is_succeeded = |ended: &Session| {
            after.iter().any(|live| {
                let in_its_place = live.details.account.is_some()
                    && live.terminal_pid.is_some()
                    && live.terminal_pid == ended.terminal_pid;
                in_its_place || live.id == ended.id || live.pid.is_some() && live.pid == ended.pid
            })
        };
        let ended = before.iter().filter(|it| it.details.context.is_some() && !is_succeeded(it));
        self.0.extend(ended.map(|session| (session.clone(), now)));
        self.0.retain(|(session, at)| {
            !is_succeeded(session) && lingers(*at, settings, now).is_some()
        });
    }

    /// Each with how long it lingers on.
    pub fn lingering(
        &self,
        settings: &Settings,
        now: Timestamp,
    ) -> Vec<(&Session, SignedDuration)> {
        self.0
            .iter()
            .filter_map(|(session, at)| Some((session, lingers(*at, settings, now)?)))
            .collect()
    }
}

fn lingers(ended_at: Timestamp, settings: &Settings, now: Timestamp) -> Option<SignedDuration> {
    let whole = SignedDuration::from_secs_f64(settings.heat_linger_minutes * 60.0);
    Some(whole - now.duration_since(ended_at).abs()).filter(SignedDuration::is_positive)
}
