//! Where the holder of a lock is found only by going through all processes, as on macOS and Windows.
#![cfg(unix)]

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bellboard_agents::claude::spool::Spool;
use bellboard_agents::{Kind, Scope, Source, SourceContext};
use bellboard_core::Agent;
use bellboard_os::process::{Domain, HolderScan, Launch, Process, Processes, System};
use bellboard_os::websocket::{MessageHandler, WebSocketHandle};
use jiff::{SignedDuration, Timestamp};

thread_local! {
    static SCANS: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
    static SCANS_FAIL: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

/// The test's own process passes for the agent, in a terminal.
struct Scanning;

impl Processes for Scanning {
    fn find(&self, pid: u32) -> Option<Process> {
        Some(Process { terminal: Some(1), ..System.find(pid)? })
    }

    fn launch(&self, _pid: u32, _variables: &[&str]) -> Launch {
        Launch { arguments: vec!["codex".into()], ..Launch::default() }
    }

    fn domain(&self) -> &Domain {
        System.domain()
    }

    fn holders(&self, _files: &[PathBuf]) -> Vec<Vec<u32>> {
        panic!("a refresh has waited for the system")
    }

    fn holder_scan(&self) -> Option<HolderScan> {
        fn scan(files: &[PathBuf]) -> io::Result<Vec<Vec<u32>>> {
            SCANS.set(SCANS.get() + 1);
            if SCANS_FAIL.get() {
                Err(io::Error::other("no"))
            } else {
                System.checked_holders(files)
            }
        }
        Some(scan)
    }

    fn written(&self, _pid: u32) -> Option<u64> {
        None
    }

    fn connect_websocket(&self, _: &Path, _: Box<dyn MessageHandler>) -> WebSocketHandle {
        unreachable!("no server runs")
    }
}

struct Fixture {
    home: tempfile::TempDir,
    agent: Agent,
    source: Box<dyn Source>,
    now: Timestamp,
}

impl Fixture {
    fn new(agent: Agent) -> Fixture {
        SCANS.set(0);
        let home = tempfile::tempdir().unwrap();
        let context =
            SourceContext { wake: Arc::new(|| ()), spool: Spool::new(home.path().join("spool")) };
        let source = (Kind::of(agent).unwrap().open)(home.path().into(), &context);
        Fixture { home, agent, source, now: Timestamp::now() }
    }

    /// Makes a session's files, and returns the one to lock.
    fn session(&self, number: u8) -> PathBuf {
        let id = format!("01a2ac89-2684-7a32-a363-d510081f17e{number}");
        let own = format!("session-state/{id}/inuse.{}", std::process::id());
        let names = match self.agent {
            Agent::Codex => vec![format!("thread-writer-locks/{id}.lock")],
            _ => vec![format!("{own}.hold"), format!("{own}.lock")],
        };
        for path in names.iter().map(|name| self.home.path().join(name)) {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, "").unwrap();
        }
        self.home.path().join(&names[0])
    }

    fn refresh(&mut self, scope: Scope) {
        self.source.refresh(scope, &Scanning, self.now);
    }

    /// The jobs take this long, during which a sweep comes.
    fn run_jobs(&mut self, milliseconds: i64) {
        let jobs = self.source.take_jobs();
        self.now += SignedDuration::from_millis(milliseconds);
        self.refresh(Scope::Everything);
        for job in jobs {
            job.run();
        }
        self.refresh(Scope::Jobs);
    }

    fn unheld_locks(&self) -> u64 {
        self.source.report().stale
    }
}

fn lock(path: PathBuf) -> File {
    let file = File::open(path).unwrap();
    file.lock().unwrap();
    file
}

#[test]
fn the_first_reading_finds_all_holders_in_one_scan() {
    for agent in [Agent::Codex, Agent::Copilot] {
        let mut fixture = Fixture::new(agent);
        let _locks = [1, 2, 3].map(|number| lock(fixture.session(number)));
        fixture.refresh(Scope::Everything);
        assert!(!fixture.source.sessions().is_empty(), "{agent:?}");
        assert_eq!((SCANS.get(), fixture.unheld_locks()), (1, 0), "{agent:?}");
    }
}

#[test]
fn later_holders_are_found_by_one_job() {
    for agent in [Agent::Codex, Agent::Copilot] {
        let mut fixture = Fixture::new(agent);
        fixture.refresh(Scope::Everything);
        let _locks = [1, 2, 3].map(|number| lock(fixture.session(number)));
        fixture.refresh(Scope::Everything);
        assert_eq!(SCANS.get(), 0, "{agent:?}");
        fixture.run_jobs(50);
        assert!(!fixture.source.sessions().is_empty(), "{agent:?}");
        assert_eq!(fixture.unheld_locks(), 0, "{agent:?}");
        fixture.run_jobs(2000);
        assert_eq!(SCANS.get(), 1, "{agent:?}");
    }
}

#[test]
fn a_lock_that_is_taken_just_after_a_slow_scan_is_still_found() {
    for agent in [Agent::Codex, Agent::Copilot] {
        let mut fixture = Fixture::new(agent);
        fixture.refresh(Scope::Everything);
        let path = fixture.session(1);
        fixture.refresh(Scope::Everything);
        fixture.run_jobs(5000);
        assert_eq!(fixture.unheld_locks(), 1, "{agent:?}");

        let _lock = lock(path);
        fixture.now = fixture.source.due().expect("another try");
        fixture.refresh(Scope::Everything);
        fixture.run_jobs(50);
        assert!(!fixture.source.sessions().is_empty(), "{agent:?}");
    }
}

#[test]
fn a_lock_that_nobody_holds_is_given_up() {
    for agent in [Agent::Codex, Agent::Copilot] {
        let mut fixture = Fixture::new(agent);
        fixture.session(1);
        for _ in 0..50 {
            fixture.run_jobs(250);
        }
        assert_eq!(fixture.source.due(), None, "{agent:?}");
        assert!((2..=6).contains(&SCANS.get()), "{agent:?}: {}", SCANS.get());
    }
}

#[test]
fn a_scan_that_fails_is_made_again_only_at_the_next_sweep() {
    for agent in [Agent::Codex, Agent::Copilot] {
        let mut fixture = Fixture::new(agent);
        fixture.refresh(Scope::Everything);
        let path = fixture.session(1);
        let _lock = lock(path.clone());
        fixture.refresh(Scope::Everything);
        SCANS_FAIL.set(true);
        fixture.run_jobs(50);
        fixture.refresh(Scope::Path(&path));
        assert!(fixture.source.take_jobs().is_empty(), "{agent:?}");

        SCANS_FAIL.set(false);
        fixture.refresh(Scope::Everything);
        fixture.run_jobs(50);
        assert!(!fixture.source.sessions().is_empty(), "{agent:?}");
    }
}
