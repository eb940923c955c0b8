//! All that a session's state follows from, for `explain`.

use bellboard_core::catalog::{age, label};
use bellboard_core::report::Evidence;
use bellboard_core::{Reason, Settings, tr};

use super::{LiveSession, Sessions};

impl Sessions {
    pub fn evidence(&self, session: LiveSession, settings: &Settings) -> Vec<Evidence> {
        let item = |source, says, at| Evidence { source, says, at };
        let mut evidence = Vec::new();
        if let Some(process) = session.process {
            let says = tr!("evidence-process", pid = process.pid);
            evidence.push(item(tr!("source-process"), says, None));
        }
        evidence.extend(self.observer.evidence(session.observation));
        let looks = self.looks.get();
        evidence.push(match looks.last_at(&session.row.id) {
            Some(at) => item(tr!("source-looks"), tr!("evidence-looked"), Some(at)),
            None => {
                item(tr!("source-looks"), tr!("evidence-never-looked"), Some(looks.first_start()))
            }
        });
        if session.row.reason == Some(Reason::Background) {
            let says =
                tr!("evidence-background-timeout", timeout = age(settings.background_timeout()));
            evidence.push(item(tr!("source-settings"), says, None));
        }
        if let Some(by) = session.row.muted_by {
            evidence.push(item(tr!("source-mute"), label("muter", by), None));
        }
        evidence
    }
}
