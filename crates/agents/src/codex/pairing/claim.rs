//! One taking up of a thread, and the viewers that could have done it.

use std::collections::BTreeSet;

use bellboard_os::process::ProcessId;
use jiff::{SignedDuration, Timestamp};

use super::{Intent, Loaded, Noted, Viewer};

/// A viewer takes up its first thread within this long, unless it stops at a dialog.
const START_UP: SignedDuration = SignedDuration::from_secs(20);
/// A thread that is taken up within this long of its creation is new, not resumed.
const NEW: SignedDuration = SignedDuration::from_secs(3);

#[derive(Debug)]
pub(super) struct Claim {
    pub thread: String,
    pub at: Timestamp,
    /// Those that have ended stay, or the last one alive would seem to have done it.
    pub candidates: BTreeSet<ProcessId>,
    /// One of the candidates did it, and not a viewer that ended unseen or a client of another kind.
    is_complete: bool,
}

impl Claim {
    pub fn certain(thread: &str, viewer: ProcessId, at: Timestamp) -> Claim {
        Claim { thread: thread.into(), at, candidates: BTreeSet::from([viewer]), is_complete: true }
    }

    pub fn possible(thread: &str, viewer: &Viewer) -> Claim {
        Claim { is_complete: false, ..Claim::certain(thread, viewer.id, viewer.started) }
    }

    /// `was_watched` is false if it happened before anything was watched. `is_busy`
    /// tells whether a viewer shows another thread's turn.
    pub fn of(
        thread: &Loaded,
        viewers: &[Viewer],
        earlier: &[Claim],
        was_watched: bool,
        is_busy: impl Fn(ProcessId) -> bool,
    ) -> Claim {
        let at = thread.taken_up;
        if let Some(owner) = thread.owner {
            return Claim::certain(thread.id, owner, at);
        }
        let is_new = thread.created.is_none_or(|created| at.duration_since(created) < NEW);
        let has_none = |viewer: &Viewer| !earlier.iter().any(|claim| claim.is_only(viewer.id));
        let is_here = |viewer: &Viewer| {
            let cwds = viewer.start.cwd.as_deref().zip(thread.cwd);
            cwds.is_none_or(|(own, threads)| own == threads)
        };
        let meant_to = |viewer: &Viewer| match &viewer.start.intent {
            Intent::New => is_new,
            Intent::Resume(name) => thread.is_called(name),
            Intent::ResumeLast | Intent::Pick => !is_new,
        };
        let is_starting = |viewer: &Viewer| {
            has_none(viewer) && meant_to(viewer) && at.duration_since(viewer.started) < START_UP
        };

        let mut candidates = Vec::from_iter(viewers.iter().filter(|it| !it.start.stands_alone));
        // A resumed thread keeps its own folder.
        let fits_folder = |viewer: &Viewer| is_here(viewer) || !is_new && is_starting(viewer);
        if was_watched {
            candidates.retain(|viewer| viewer.wrote_at.is_none_or(|wrote| at <= wrote));
        } else {
            candidates.retain(|viewer| viewer.started <= at && fits_folder(viewer));
        }
        let mut prefer = |test: &dyn Fn(&Viewer) -> bool| {
            let is_any = candidates.iter().any(|viewer| test(viewer));
            candidates.retain(|viewer| !is_any || test(viewer));
            is_any
        };
        let is_near = prefer(&fits_folder);
        let is_start_up = prefer(&is_starting);
        prefer(&|viewer| !was_watched || !has_none(viewer) || meant_to(viewer));
        // Codex starts no new thread in the middle of a turn.
        prefer(&|viewer| !is_busy(viewer.id));
        let is_by_viewer = match thread.noted {
            Noted::Yes => true,
            Noted::No => false,
            Noted::Never => is_near,
        };
        if !is_near && !is_by_viewer {
            candidates.clear();
        }
        Claim {
            thread: thread.id.into(),
            at,
            candidates: candidates.iter().map(|it| it.id).collect(),
            is_complete: is_start_up || was_watched && is_by_viewer,
        }
    }

    pub fn is_only(&self, viewer: ProcessId) -> bool {
        self.candidates.len() == 1 && self.candidates.contains(&viewer)
    }

    pub fn is_certain(&self) -> bool {
        self.is_complete && self.candidates.len() == 1
    }
}
