//! Plays a recording of Codex, Copilot CLI or Gemini CLI into a temporary config folder.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use bellboard_agents::Scope;
use bellboard_core::Agent;
use bellboard_os::process::{Domain, Launch, Process, ProcessId, Processes, System};
use bellboard_os::websocket::{MessageHandler, WebSocketHandle};
use bellboard_protocol::Folder;
use jiff::Timestamp;
use serde_json::{Value, json};

use super::gemini;
use super::server::Server;
use crate::watcher::{Recorded, Watcher};

const SWEEP: i64 = 2000;

struct Program {
    process: Process,
    arguments: Vec<String>,
    /// The pane that it started in.
    pane: Option<String>,
    open: BTreeSet<PathBuf>,
    written: u64,
    parent: u32,
}

pub struct World {
    agent: Agent,
    recording: PathBuf,
    pub entries: Vec<Value>,
    folder: tempfile::TempDir,
    programs: BTreeMap<u32, Program>,
    /// By device.
    panes: BTreeMap<String, String>,
    /// By pane.
    titles: BTreeMap<String, String>,
    server: RefCell<Server>,
    /// The time up to which Gemini CLI's output has been counted.
    drawn_until: i64,
}

pub fn time(entry: &Value) -> i64 {
    (entry["t"].as_f64().unwrap() * 1000.0).round() as i64
}

fn texts(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().unwrap().iter().map(|text| text.as_str().unwrap())
}

impl Processes for World {
    fn find(&self, pid: u32) -> Option<Process> {
        Some(self.programs.get(&pid)?.process)
    }

    fn launch(&self, pid: u32, _variables: &[&str]) -> Launch {
        let arguments = self.programs[&pid].arguments.clone();
        let variables = gemini::variables(&arguments);
        Launch { arguments, variables, cwd: Some("/home/dev/project".into()), ..Launch::default() }
    }

    fn running(&self, is_wanted: &dyn Fn(&Launch) -> bool) -> Vec<u32> {
        self.programs.keys().copied().filter(|pid| is_wanted(&self.launch(*pid, &[]))).collect()
    }

    fn silent_for(&self, pids: &[u32], _time: Duration) -> Vec<u32> {
        pids.iter().copied().filter(|pid| !self.draws(&self.programs[pid])).collect()
    }

    fn lineage(&self, pid: u32) -> Vec<Process> {
        let parent = |child: &&Program| self.programs.get(&child.parent);
        std::iter::successors(self.programs.get(&pid), parent).map(|it| it.process).collect()
    }

    fn domain(&self) -> &Domain {
        System.domain()
    }

    fn holders(&self, files: &[PathBuf]) -> Vec<Vec<u32>> {
        let of_file = |file| self.programs.iter().filter(move |(_, it)| it.open.contains(file));
        files.iter().map(|file| of_file(file).map(|(pid, _)| *pid).collect()).collect()
    }

    fn written(&self, pid: u32) -> Option<u64> {
        Some(self.programs.get(&pid)?.written)
    }

    fn connect_websocket(
        &self,
        _socket: &Path,
        handler: Box<dyn MessageHandler>,
    ) -> WebSocketHandle {
        self.server.borrow_mut().accept(handler);
        WebSocketHandle::default()
    }
}

impl Recorded for World {
    fn clock(&self, t: i64) -> Timestamp {
        let epoch = (self.entries[0]["epoch"].as_f64().unwrap() * 1000.0).round() as i64;
        Timestamp::from_millisecond(epoch + t).unwrap()
    }

    fn folder(&self) -> Folder {
        Folder { agent: self.agent, path: self.folder.path().into() }
    }
}

impl World {
    /// `name` is such as `codex/approve`.
    pub fn new(name: &str) -> World {
        let (agent, recording) = match name.split_once('/').unwrap() {
            ("codex", name) => (Agent::Codex, crate::testdata().join("codex-0.177.3").join(name)),
            ("gemini", name) => (Agent::Gemini, crate::testdata().join("gemini-0.72.0").join(name)),
            (_, name) => (Agent::Copilot, crate::testdata().join("copilot-1.0.102").join(name)),
        };
        let timeline = fs::read_to_string(recording.join("timeline.jsonl")).unwrap();
        World {
            agent,
            recording,
            entries: timeline.lines().map(|line| line.parse().unwrap()).collect(),
            folder: tempfile::tempdir().unwrap(),
            programs: BTreeMap::new(),
            panes: BTreeMap::new(),
            titles: BTreeMap::new(),
            server: RefCell::default(),
            drawn_until: 0,
        }
    }

    pub fn pane_of(&self, pid: Option<u32>) -> Option<&str> {
        self.programs.get(&pid?)?.pane.as_deref()
    }

    /// What windows would report.
    fn titles(&self) -> BTreeMap<ProcessId, String> {
        let title =
            |it: &Program| Some((it.process.id, self.titles.get(it.pane.as_ref()?)?.clone()));
        self.programs.values().filter_map(title).collect()
    }

    fn draws(&self, program: &Program) -> bool {
        let title = program.pane.as_ref().and_then(|pane| self.titles.get(pane));
        self.agent == Agent::Gemini && title.is_some_and(|title| gemini::draws_under(title))
    }

    fn draw_until(&mut self, t: i64) {
        let drawing = self.programs.iter().filter(|(_, it)| self.draws(it));
        let bytes = (t - self.drawn_until).max(0) as u64 * gemini::BYTES_A_MILLISECOND;
        for pid in Vec::from_iter(drawing.map(|(pid, _)| *pid)) {
            self.programs.get_mut(&pid).unwrap().written += bytes;
        }
        self.drawn_until = t;
    }

    fn touch(&self, file: &str, t: i64) -> PathBuf {
        let path = self.folder.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let file = fs::File::options().create(true).append(true).open(&path).unwrap();
        file.set_modified(self.clock(t).try_into().unwrap()).unwrap();
        path
    }

    fn session_file(&self, name: &str) -> PathBuf {
        let path = match (name.strip_suffix(".events.jsonl"), name.strip_prefix("rollout-")) {
            (Some(id), _) => format!("session-state/{id}/events.jsonl"),
            (_, Some(dated)) => format!("sessions/{}/{name}", dated[..10].replace('-', "/")),
            _ => name.into(),
        };
        self.folder.path().join(path)
    }

    /// Returns the files that have changed.
    fn apply(&mut self, entry: &Value, t: i64) -> Vec<PathBuf> {
        let pid = entry["pid"].as_u64().unwrap_or(0) as u32;
        let file = entry["file"].as_str();
        let text = |field: &str| entry[field].as_str().map(String::from);
        match entry["kind"].as_str().unwrap() {
            "append" | "rewrite" | "removed" if self.agent == Agent::Gemini => {
                return Vec::from_iter(gemini::write(entry, self.folder.path(), self.clock(t)));
            }
            "key" if self.agent == Agent::Gemini => {
                for program in self.programs.values_mut().filter(|it| it.pane == text("pane")) {
                    program.written += gemini::BYTES_A_KEY;
                }
            }
            "pane" => drop(self.panes.insert(text("tty").unwrap(), text("pane").unwrap())),
            "process" => {
                let pane = text("tty").and_then(|device| self.panes.get(&device).cloned());
                let id = ProcessId { pid, start: t as u64 };
                let started_at = Some(self.clock(t - 100));
                let process = Process { id, started_at, terminal: None, in_front: true };
                let new = Program {
                    process,
                    arguments: Vec::new(),
                    pane: None,
                    open: BTreeSet::new(),
                    written: 0,
                    parent: entry["ppid"].as_u64().unwrap_or(0) as u32,
                };
                let program = self.programs.entry(pid).or_insert(new);
                program.process.terminal = pane.as_ref().map(|_| 1);
                program.arguments = texts(&entry["argv"]).map(String::from).collect();
                program.pane = pane;
            }
            "exit" => drop(self.programs.remove(&pid)),
            "wchar" => {
                for (pid, total) in entry["total"].as_object().unwrap() {
                    let program = self.programs.entry(pid.parse().unwrap());
                    program.and_modify(|it| it.written = total.as_u64().unwrap());
                }
            }
            "osc" => {
                let title = entry["data"].as_str().unwrap().strip_prefix("0;");
                self.titles.extend(title.map(|title| (text("pane").unwrap(), title.into())));
            }
            "daemon" => self.server.get_mut().take(&entry["message"]),
            "fds" => {
                let opened: Vec<_> = texts(&entry["opened"]).map(|it| self.touch(it, t)).collect();
                let open = &mut self.programs.get_mut(&pid).unwrap().open;
                open.retain(|path| texts(&entry["closed"]).all(|closed| !path.ends_with(closed)));
                open.extend(opened.clone());
                return opened;
            }
            "files" => {
                let removed = texts(&entry["removed"]).map(|it| self.folder.path().join(it));
                let removed = removed.inspect(|path| fs::remove_file(path).unwrap());
                return removed
                    .chain(texts(&entry["created"]).map(|it| self.touch(it, t)))
                    .collect();
            }
            "rewrite" => {
                let path = self.touch(file.unwrap(), t);
                fs::write(&path, text("text").unwrap()).unwrap();
                return vec![path];
            }
            "append" => return Vec::from_iter(self.append(entry, t)),
            "truncate" => {
                let path = self.session_file(file.unwrap());
                let lines = fs::read_to_string(&path).unwrap();
                let kept = lines
                    .split_inclusive('\n')
                    .take(entry["kept_lines"].as_u64().unwrap() as usize);
                fs::write(&path, String::from_iter(kept)).unwrap();
                return vec![path];
            }
            _ => {}
        }
        Vec::new()
    }

    /// A line that was cut out again is not in the saved file, so only its type is known.
    fn append(&self, entry: &Value, t: i64) -> Option<PathBuf> {
        let name = entry["file"].as_str()?;
        let number = entry["line"].as_u64()?;
        let cuts = |it: &Value| {
            it["kind"] == "truncate" && time(it) > t && it["kept_lines"].as_u64() < Some(number)
        };
        let line = if self.entries.iter().any(cuts) {
            json!({"type": entry["record"], "data": {}, "timestamp": self.clock(t)}).to_string()
        } else {
            let saved = fs::read_to_string(self.recording.join(name)).unwrap();
            saved.lines().nth(number as usize - 1).unwrap().into()
        };
        let path = self.session_file(name);
        let mut file = fs::File::options().create(true).append(true).open(&path).ok()?;
        file.write_all(format!("{line}\n").as_bytes()).unwrap();
        Some(path)
    }
}

/// What reaches the engine, besides its own sweep.
#[derive(Clone, Copy)]
pub struct Senses {
    pub file_events: bool,
    pub titles: bool,
    /// The editor passes no output on while it never pauses, as it does not under a spinner.
    pub spinners: bool,
}

/// `see` gets the entry that is about to happen, or nothing if the watcher has just judged.
pub fn play(
    name: &str,
    senses: Senses,
    mut see: impl FnMut(Option<&Value>, i64, &World, &Watcher),
) {
    let mut world = World::new(name);
    let mut watcher = Watcher::start(&world, 0);
    let mut entries = world.entries.clone();
    entries.push(json!({"kind": "end", "t": entries.last().unwrap()["t"].as_f64().unwrap() + 3.0}));
    let mut sweep = SWEEP;
    let mut titles = BTreeMap::<_, String>::new();
    for entry in &entries {
        let t = time(entry);
        while let Some(at) =
            Some(watcher.due(&world).unwrap_or(sweep).min(sweep)).filter(|at| *at <= t)
        {
            sweep += if at == sweep { SWEEP } else { 0 };
            world.draw_until(at);
            watcher.read(&world, Scope::Everything, at);
            see(None, at, &world, &watcher);
        }
        world.draw_until(t);
        see(Some(entry), t, &world, &watcher);
        let paths = world.apply(entry, t);
        let mut scopes =
            Vec::from_iter(paths.iter().filter(|_| senses.file_events).map(|it| Scope::Path(it)));
        scopes.extend((entry["kind"] == "daemon").then_some(Scope::Jobs));
        scopes.extend(
            (entry["kind"] == "exit")
                .then(|| Scope::Process(entry["pid"].as_u64().unwrap() as u32)),
        );
        let viewers = watcher.engine.viewers();
        let mut reported = world.titles();
        reported.retain(|process, _| senses.titles && viewers.contains(process));
        for (process, title) in reported.iter_mut().filter(|_| !senses.spinners) {
            let spins = title.starts_with(|c| ('\u{2800}'..='\u{28ff}').contains(&c));
            *title = titles.get(process).filter(|_| spins).unwrap_or(title).clone();
        }
        scopes.extend((reported != titles).then_some(Scope::Titles(&reported)));
        for scope in scopes {
            watcher.read(&world, scope, t);
            see(None, t, &world, &watcher);
        }
        titles = reported;
    }
}
