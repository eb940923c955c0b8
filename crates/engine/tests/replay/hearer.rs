//! Holds what a recording announces against what a person would want: each wait and each ending that
//! lasts two seconds, once, at most every five seconds, and nothing else.

use std::collections::BTreeMap;

use bellboard_core::{AlertKind, Session, State};

use crate::watcher::Watcher;

#[derive(Default)]
pub struct Hearer {
    /// By session: the alert that is yet to be told, and when it was raised.
    untold: BTreeMap<String, (AlertKind, i64)>,
    /// When the next announcement is wanted.
    due: Option<i64>,
    quiet_until: i64,
    pub texts: Vec<String>,
    pub toasts: Vec<String>,
}

impl Hearer {
    #[track_caller]
    pub fn hear(&mut self, name: &str, t: i64, watcher: &Watcher) {
        assert!(self.due.is_none_or(|due| t <= due), "{name}: untold at {t}");
        self.untold.extend(watcher.alerts.iter().map(|it| (it.session.clone(), (it.kind, t))));
        let holds = |id: &str, kind: AlertKind| {
            let state = if kind.is_ending() { State::Unseen } else { State::NeedsYou };
            let mut rows = watcher.sessions.iter().chain(&watcher.ended_unseen);
            rows.any(|it: &Session| it.id == id && it.state == state)
        };
        for announcement in &watcher.announced {
            assert!(t >= self.quiet_until, "{name}: too soon at {t}");
            for item in &announcement.message.sessions {
                let wanted = self.untold.remove(&item.id).filter(|(_, raised)| t >= raised + 2000);
                assert_eq!(wanted.unzip().0, Some(item.kind), "{name}: unwanted at {t}");
                assert!(holds(&item.id, item.kind), "{name}: too late at {t}");
            }
            self.quiet_until = t + 5000;
            self.texts.push(announcement.body.clone());
            self.toasts.push(announcement.toast.text.clone());
        }
        let holding = self.untold.iter().filter(|(id, (kind, _))| holds(id, *kind));
        self.due = holding.map(|(_, (_, raised))| self.quiet_until.max(raised + 2000).max(t)).max();
    }
}
