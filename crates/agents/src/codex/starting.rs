//! Viewers that stand at a dialog before their first thread, such as whether to trust a folder.

use std::collections::BTreeMap;
use std::path::Path;

use bellboard_core::{Agent, Observation};
use bellboard_os::files;
use bellboard_os::process::ProcessId;
use jiff::{SignedDuration, Timestamp};

use super::location;
use super::role::Intent;
use super::thread::Thread;
use super::viewer::Screen;
use crate::LONGEST_START;

/// The first viewer has to start the shared server. So this long is allowed wherever the question of
/// trust is not known to be open.
const SLOW_START: SignedDuration = SignedDuration::from_secs(20);
const LARGEST_SETTINGS: u64 = 1 << 20;

/// A row for each that has had no thread for longer than a start takes.
pub(super) fn rows(
    home: &Path,
    screens: &mut BTreeMap<ProcessId, Screen>,
    unshown: &[&Thread],
    now: Timestamp,
) -> Vec<(Option<ProcessId>, Observation)> {
    let mut rows = Vec::new();
    for (id, screen) in screens {
        let may_have_thread =
            screen.may_have_had_thread || unshown.iter().any(|it| it.taken_up() >= screen.started);
        if may_have_thread
            || screen.start.intent == Intent::Pick
            || now.duration_since(screen.started) < LONGEST_START
        {
            continue;
        }
        let waits_from = *screen.waits_from.get_or_insert_with(|| {
            let is_undecided =
                screen.start.cwd.as_deref().is_some_and(|cwd| is_trust_undecided(home, cwd));
            screen.started + if is_undecided { LONGEST_START } else { SLOW_START }
        });
        if waits_from <= now && !location::lacks_locks(home) {
            rows.push((
                Some(*id),
                Observation::at_start_dialog(Agent::Codex, id.pid, screen.cwd(), waits_from),
            ));
        }
    }
    rows
}

/// `config.toml` has a table `[projects."<folder>"]` for each answer. One for a folder above may count.
fn is_trust_undecided(home: &Path, cwd: &Path) -> bool {
    let Ok(settings) = files::read_small(&home.join("config.toml"), LARGEST_SETTINGS) else {
        return false;
    };
    let settings = String::from_utf8_lossy(&settings);
    !cwd.ancestors().any(|folder| {
        ['"', '\'']
            .iter()
            .any(|quote| settings.contains(&format!("{quote}{}{quote}", folder.display())))
    })
}
