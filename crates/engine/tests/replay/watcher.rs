//! The engine itself, on a recording's clock and process table. Nobody ever looks at a session.

use std::time::Duration;

use bellboard_agents::Scope;
use bellboard_agents::claude::spool::Spool;
use bellboard_core::alerts::Announcement;
use bellboard_core::{Alert, Limit, Session};
use bellboard_engine::{OneOffEngine, Simulation};
use bellboard_os::Paths;
use bellboard_os::process::Processes;
use bellboard_protocol::Folder;
use jiff::Timestamp;

/// Every turn counts as long.
const SETTINGS: &str = "quick_turn_seconds = 0";
/// The players do the sweeping, or leave it out.
const NO_SWEEP: Duration = Duration::from_hours(24 * 365);

/// A recorded machine.
pub trait Recorded: Processes {
    /// The time so many milliseconds into the recording.
    fn clock(&self, t: i64) -> Timestamp;
    fn folder(&self) -> Folder;

    fn paths(&self) -> Paths {
        let folder = self.folder().path;
        Paths::under(&folder.join("bellboard"), folder)
    }

    fn spool(&self) -> Spool {
        Spool::new(self.paths().spool())
    }
}

pub struct Watcher {
    pub engine: Simulation,
    pub sessions: Vec<Session>,
    pub ended_unseen: Vec<Session>,
    pub limits: Vec<Limit>,
    pub alerts: Vec<Alert>,
    /// What has just reached a user who is in no window.
    pub announced: Vec<Announcement>,
}

impl Watcher {
    pub fn start(world: &impl Recorded, t: i64) -> Watcher {
        let paths = world.paths();
        if !paths.config_file().exists() {
            OneOffEngine::pretend_first_start(&paths, world.clock(0));
            std::fs::write(paths.config_file(), SETTINGS).unwrap();
        }
        let engine =
            Simulation::start(&paths, vec![world.folder()], world.clock(t), NO_SWEEP, world);
        let mut watcher = Watcher {
            engine: engine.unwrap(),
            sessions: Vec::new(),
            ended_unseen: Vec::new(),
            limits: Vec::new(),
            alerts: Vec::new(),
            announced: Vec::new(),
        };
        watcher.take_results();
        watcher
    }

    pub fn read(&mut self, world: &impl Recorded, scope: Scope, t: i64) {
        self.engine.jump_to(world.clock(t));
        self.engine.read(scope, world);
        self.take_results();
    }

    pub fn due(&self, world: &impl Recorded) -> Option<i64> {
        let nanoseconds = self.engine.next_deadline().duration_since(world.clock(0)).as_nanos();
        i64::try_from(nanoseconds.unsigned_abs().div_ceil(1_000_000)).ok()
    }

    fn take_results(&mut self) {
        self.sessions = self.engine.snapshot().sessions.clone();
        self.ended_unseen = self.engine.snapshot().ended_unseen.clone();
        self.limits = self.engine.snapshot().limits.clone();
        self.alerts = self.engine.take_alerts();
        self.announced = self.engine.take_announcements();
    }
}
