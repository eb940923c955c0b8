//! Plays a recording into a temporary config folder, on a simulated clock and process table.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use bellboard_agents::Scope;
use bellboard_agents::claude::sample::ProcessForm;
use bellboard_agents::claude::spool::Caller;
use bellboard_core::Agent;
use bellboard_os::process::{Domain, Launch, Process, ProcessId, Processes};
use bellboard_os::websocket::{MessageHandler, WebSocketHandle};
use bellboard_protocol::Folder;
use jiff::Timestamp;
use serde_json::Value;

use crate::watcher::{Recorded, Watcher};

pub fn recordings() -> PathBuf {
    crate::testdata().join("claude-code-2.1.358")
}

/// The recorded machine: its files and its processes.
pub struct World {
    recording: PathBuf,
    pub entries: Vec<Value>,
    folder: tempfile::TempDir,
    processes: BTreeMap<u32, Process>,
    domain: Domain,
}

/// How the recorded machine is played.
#[derive(Clone, Copy)]
pub struct Rig {
    /// Our hooks and our status line are set up.
    pub has_extras: bool,
    /// The registry has a status, which that of an older version lacks.
    pub has_status: bool,
    /// The registry is in this system's form.
    pub system: &'static str,
}

pub const PLAIN: Rig = Rig { has_extras: false, has_status: true, system: "linux" };

pub enum Event {
    File(PathBuf),
    Exit(u32),
}

impl Processes for World {
    fn find(&self, pid: u32) -> Option<Process> {
        self.processes.get(&pid).copied()
    }

    fn launch(&self, _pid: u32, _variables: &[&str]) -> Launch {
        Launch::default()
    }

    fn domain(&self) -> &Domain {
        &self.domain
    }

    fn holders(&self, _files: &[PathBuf]) -> Vec<Vec<u32>> {
        unreachable!("Claude Code's files name its processes")
    }

    fn written(&self, _pid: u32) -> Option<u64> {
        None
    }

    fn connect_websocket(
        &self,
        _socket: &Path,
        _dialogue: Box<dyn MessageHandler>,
    ) -> WebSocketHandle {
        unreachable!("Claude Code has no server")
    }
}

impl Recorded for World {
    fn clock(&self, t: i64) -> Timestamp {
        Timestamp::from_millisecond(self.entries[0]["epoch_ms"].as_i64().unwrap() + t).unwrap()
    }

    fn folder(&self) -> Folder {
        Folder { agent: Agent::Claude, path: self.folder.path().into() }
    }
}

impl World {
    pub fn new(name: &str, rig: Rig) -> World {
        let recording = recordings().join(name);
        let mut timeline = fs::read_to_string(recording.join("timeline.jsonl")).unwrap();
        if rig.has_extras {
            timeline += &fs::read_to_string(recording.join("extras.jsonl")).unwrap_or_default();
        }
        let mut entries: Vec<Value> = timeline.lines().map(|line| line.parse().unwrap()).collect();
        assert!(rig.has_extras || entries.iter().all(|entry| entry["src"] != "hook"));
        for record in entries.iter_mut().filter_map(|it| it.get_mut("record")?.as_object_mut()) {
            record.retain(|name, _| {
                rig.has_status
                    || !["status", "waitingFor", "statusUpdatedAt"].contains(&name.as_str())
            });
        }
        entries.sort_by_key(|entry| (entry["src"] != "meta", entry["t"].as_i64()));
        let machine = if rig.system == "linux" { "" } else { "BÜRO-Ω" };
        let domain = Domain { system: rig.system, machine: machine.into(), namespace: None };
        World {
            recording,
            entries,
            folder: tempfile::tempdir().unwrap(),
            processes: BTreeMap::new(),
            domain,
        }
    }

    /// The process that has written a registry entry. It started a moment before it first did.
    fn process_of(&self, pid: u32, record: &Value) -> Option<Process> {
        const FROM_1601: u64 = 11_644_473_600_000_000;
        let started_at = Timestamp::from_millisecond(record["startedAt"].as_i64()? - 400).ok()?;
        let microseconds = started_at.as_microsecond().cast_unsigned();
        let start = match self.domain.system {
            "darwin" => microseconds,
            "win32" => (microseconds + FROM_1601) * 10,
            _ => record["procStart"].as_str()?.parse().ok()?,
        };
        let started_at = if self.domain.system == "linux" { None } else { Some(started_at) };
        Some(Process { id: ProcessId { pid, start }, started_at, terminal: None, in_front: true })
    }

    pub fn apply(&mut self, entry: &Value) -> Option<Event> {
        let file = entry["file"].as_str().unwrap_or_default();
        match entry["src"].as_str()? {
            "registry" => {
                let path = self.folder.path().join(file);
                let pid = path.file_stem()?.to_str()?.parse().ok()?;
                if entry["removed"] == true {
                    fs::remove_file(&path).unwrap();
                    // Only the processes that ran in a terminal have their exit recorded.
                    if !self.entries.iter().any(|it| it["action"] == "exit" && it["pid"] == pid) {
                        self.processes.remove(&pid);
                    }
                } else {
                    fs::create_dir_all(path.parent()?).unwrap();
                    let mut record = entry["record"].clone();
                    let process = self.process_of(pid, &record)?;
                    self.processes.insert(pid, process);
                    if self.domain.system != "linux" {
                        let form = ProcessForm::new(&self.domain, process.id.start);
                        record["pidDomain"] = form.domain.into();
                        record["procStart"] = form.start.into();
                    }
                    fs::write(&path, record.to_string()).unwrap();
                }
                Some(Event::File(path))
            }
            "transcript" => {
                let recorded =
                    fs::read_to_string(self.recording.join("transcripts").join(file)).unwrap();
                let line = recorded.lines().nth(entry["line"].as_u64()? as usize - 1).unwrap();
                let path = self.folder.path().join("projects/-home-dev-project").join(file);
                fs::create_dir_all(path.parent()?).unwrap();
                let mut transcript =
                    fs::File::options().create(true).append(true).open(&path).unwrap();
                transcript.write_all(format!("{line}\n").as_bytes()).unwrap();
                Some(Event::File(path))
            }
            source @ ("hook" | "statusline") => {
                let pid = entry["CLAUDE_PID"].as_str().and_then(|pid| pid.parse().ok());
                let caller = Caller { pid, at: self.clock(entry["t"].as_i64()?) };
                let spool = self.spool();
                let payload = entry["payload"].to_string();
                let folder = if source == "hook" {
                    assert_eq!(spool.note_hook(payload.as_bytes(), caller), None);
                    "hooks"
                } else {
                    spool.note_status(payload.as_bytes(), caller).unwrap();
                    "status"
                };
                let file = format!("{}.json", entry["payload"]["session_id"].as_str()?);
                Some(Event::File(spool.path().join(folder).join(file)))
            }
            "process" if entry["action"] == "exit" => {
                let pid = entry["pid"].as_u64()? as u32;
                self.processes.remove(&pid);
                Some(Event::Exit(pid))
            }
            _ => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Wake {
    OnEvents,
    /// Never on events, but after every so many milliseconds.
    Every(i64),
}

pub enum Step<'a> {
    /// This entry is about to happen.
    Before(&'a Value),
    /// The watcher has just read and judged.
    Judged,
}

pub fn play(name: &str, wake: Wake, see: impl FnMut(Step, i64, &World, &Watcher)) {
    play_on(PLAIN, name, wake, see);
}

pub fn play_on(rig: Rig, name: &str, wake: Wake, mut see: impl FnMut(Step, i64, &World, &Watcher)) {
    let mut world = World::new(name, rig);
    let mut watcher = Watcher::start(&world, 0);
    let mut entries = world.entries[1..].to_vec();
    entries.push(serde_json::json!({"src": "end", "t": entries.last().unwrap()["t"].as_i64().unwrap() + 3000}));
    let mut sweep = match wake {
        Wake::OnEvents => i64::MAX,
        Wake::Every(period) => period,
    };
    for entry in &entries {
        let t = entry["t"].as_i64().unwrap();
        while let Some(at) =
            Some(watcher.due(&world).unwrap_or(sweep).min(sweep)).filter(|at| *at <= t)
        {
            if let (Wake::Every(period), true) = (wake, at == sweep) {
                sweep += period;
            }
            watcher.read(&world, Scope::Everything, at);
            see(Step::Judged, at, &world, &watcher);
        }
        see(Step::Before(entry), t, &world, &watcher);
        match world.apply(entry).filter(|_| wake == Wake::OnEvents) {
            Some(Event::File(path)) => watcher.read(&world, Scope::Path(&path), t),
            Some(Event::Exit(pid)) => watcher.read(&world, Scope::Process(pid), t),
            None => continue,
        }
        see(Step::Judged, t, &world, &watcher);
    }
}
