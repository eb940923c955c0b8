//! All that a session's state follows from, for `explain`.

use bellboard_core::catalog::{age, label};
use bellboard_core::report::Evidence;
use bellboard_core::{Looks, Reason, Session, Settings, tr};

use crate::Observer;

pub(crate) fn of(
    session: &Session,
    observer: &Observer,
    looks: &Looks,
    settings: &Settings,
) -> Vec<Evidence> {
    let clue = |source: &str, says, at| Evidence { source: tr!(source), says, at };
    let Some((process, observation)) = observer.session(&session.key()) else { return Vec::new() };
    let lives = process.map(|it| clue("source-process", tr!("clue-process", pid = it.pid), None));
    let mut evidence = Vec::from_iter(lives.into_iter().chain(observer.evidence(observation)));
    evidence.push(match looks.last_at(&session.id) {
        Some(at) => clue("source-looks", tr!("clue-looked"), Some(at)),
        None => clue("source-looks", tr!("clue-never-looked"), Some(looks.first_start())),
    });
    if session.reason == Some(Reason::Background) {
        let patience = age(settings.background_patience());
        evidence.push(clue("source-settings", tr!("clue-patience", patience = patience), None));
    }
    evidence.extend(session.muted_by.map(|by| clue("source-mute", label("muter", by), None)));
    evidence
}
