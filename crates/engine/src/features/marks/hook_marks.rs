//! Which sessions have their marks drawn by their hooks. A terminal has one writer at a time: the
//! engine takes its mark off before it hands over, and paints again only once it has taken back.

use std::collections::BTreeMap;

use bellboard_agents::claude::spool::Spool;

pub(super) struct HookMarks {
    spool: Spool,
    /// By session id: whether it is to show marks, which a muted one is not.
    handed: BTreeMap<String, bool>,
}

impl HookMarks {
    pub fn new(spool: Spool) -> HookMarks {
        HookMarks { handed: spool.handed_marks(), spool }
    }

    /// Takes back all but these.
    pub fn keep(&mut self, sessions: &BTreeMap<String, bool>) {
        let mut kept = self.handed.clone();
        kept.retain(|id, _| sessions.contains_key(id));
        self.hand_to_hooks(kept);
    }

    pub fn hand_to_hooks(&mut self, sessions: BTreeMap<String, bool>) {
        self.spool.hand_marks(&self.handed, &sessions);
        self.handed = sessions;
    }
}
