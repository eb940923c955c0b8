//! The spool: small files in which `bellboard statusline` and `bellboard hook` leave what Claude Code
//! tells them. Writing needs no engine and lists no folder. Nothing here holds a prompt, a reply or a
//! tool's input.
//!
//! | Folder | Holds |
//! |---|---|
//! | `status` | each session's latest [`Status`] |
//! | `hooks` | each session's latest [`Hooks`] |
//! | `readings` | readings of limits, until they are stored |
//! | `folders` | the config folders that sessions have used |
//! | `marks` | the sessions whose hooks draw their marks |
//! | `names` | the name that a session's hook is to give it at the next prompt |

mod hooks;
mod status;

use std::collections::BTreeMap;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};
use std::{fs, io};

use bellboard_core::State;
use bellboard_core::quota::{KEPT_FOR, Reading};
use bellboard_os::files::{self, Stamp};
use jiff::{SignedDuration, Timestamp};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub(super) use hooks::Hooks;
pub use status::Status;

const VERSION: u64 = 1;
const LARGEST_NOTE: u64 = 1 << 20;

#[derive(Debug, Clone)]
pub struct Spool(PathBuf);

/// Who runs the command, and when.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Caller {
    /// Older versions do not say.
    pub pid: Option<u32>,
    pub at: Timestamp,
}

/// The readings that one run of the status line was given.
#[derive(Debug, Serialize, Deserialize)]
pub struct Batch {
    pub folder: PathBuf,
    /// The [key](crate::account_key) of the sign-in that they were made under, if there was one.
    #[serde(default)]
    pub account: Option<String>,
    pub readings: Vec<Reading>,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    note: T,
}

fn encode(note: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(&Versioned { version: VERSION, note }).unwrap_or_default()
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let file: Versioned<T> = serde_json::from_slice(bytes).ok()?;
    if file.version == VERSION { Some(file.note) } else { None }
}

fn read<T: DeserializeOwned>(path: &Path) -> Option<T> {
    decode(&files::read_small(path, LARGEST_NOTE).ok()?)
}

fn write(path: &Path, note: &impl Serialize) -> io::Result<()> {
    files::rewrite(path, |_| encode(note))
}

/// The first JSON value of the input, without waiting for its end.
pub(super) fn payload<T: Deserialize<'static>>(input: impl Read) -> Option<T> {
    T::deserialize(&mut serde_json::Deserializer::from_reader(BufReader::new(input))).ok()
}

impl Spool {
    pub fn new(folder: PathBuf) -> Spool {
        Spool(folder)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    fn file(&self, folder: &str, name: &str) -> PathBuf {
        self.0.join(folder).join(format!("{name}.json"))
    }

    fn list(&self, folder: &str) -> impl Iterator<Item = PathBuf> + use<> {
        fs::read_dir(self.0.join(folder)).into_iter().flatten().flatten().map(|entry| entry.path())
    }

    pub fn folders_to_watch(&self) -> [PathBuf; 3] {
        ["status", "hooks", "readings"].map(|folder| self.0.join(folder))
    }

    /// A config folder that is set by an alias is known in no other way.
    pub fn config_folders(&self) -> Vec<PathBuf> {
        self.list("folders").filter_map(|path| read(&path)).collect()
    }

    /// Oldest first.
    pub fn batch_paths(&self) -> Vec<PathBuf> {
        let mut paths = Vec::from_iter(self.list("readings"));
        paths.sort();
        paths
    }

    pub fn is_batch(&self, path: &Path) -> bool {
        path.parent() == Some(&self.0.join("readings"))
    }

    /// None while it is being written.
    pub fn batch(path: &Path) -> Option<Batch> {
        read(path)
    }

    pub fn prune(&self, age: SignedDuration, now: Timestamp) {
        for (folder, age) in [
            ("status", age),
            ("hooks", age),
            ("readings", age),
            ("names", age),
            ("folders", KEPT_FOR),
        ] {
            let is_old = |path: &PathBuf| {
                Stamp::of(path)
                    .ok()
                    .and_then(|it| it.time())
                    .is_some_and(|at| now.duration_since(at) > age)
            };
            for path in self.list(folder).filter(is_old) {
                let _ = fs::remove_file(path);
            }
        }
    }

    /// Hands the marks of these sessions to their hooks, and takes back those of `before`. A session
    /// that has `false` is muted, so its hooks only clear.
    pub fn hand_marks(&self, before: &BTreeMap<String, bool>, sessions: &BTreeMap<String, bool>) {
        for id in before.keys().filter(|id| !sessions.contains_key(*id)) {
            let _ = fs::remove_file(self.file("marks", id));
        }
        for (id, shows) in sessions.iter().filter(|(id, shows)| before.get(*id) != Some(shows)) {
            let _ = write(&self.file("marks", id), shows);
        }
    }

    /// What an earlier engine has left of that.
    pub fn handed_marks(&self) -> BTreeMap<String, bool> {
        let handed = |path: PathBuf| Some((path.file_stem()?.to_str()?.to_owned(), read(&path)?));
        self.list("marks").filter_map(handed).collect()
    }

    /// None takes back what has not been handed over.
    pub fn hand_name(&self, session: &str, name: Option<&str>) -> io::Result<()> {
        let path = self.file("names", session);
        match name {
            Some(name) => write(&path, &name),
            None => fs::remove_file(&path),
        }
    }

    /// Only once, or it would undo a later `/rename`.
    fn take_name(&self, session: &str) -> Option<String> {
        let name = read(&self.file("names", session))?;
        self.hand_name(session, None).ok()?;
        Some(name)
    }

    fn mark(&self, session: &str, state: State) -> Option<State> {
        read(&self.file("marks", session)).map(|shows| if shows { state } else { State::Idle })
    }
}

/// One session's files in the spool, followed.
pub(super) struct Notes {
    pub status: NoteFile<Status>,
    pub hooks: NoteFile<Hooks>,
}

pub(super) struct NoteFile<T> {
    pub path: PathBuf,
    stamp: Option<Stamp>,
    pub note: Option<T>,
}

impl Notes {
    pub fn new(spool: &Spool, session: &str) -> Notes {
        Notes {
            status: NoteFile { path: spool.file("status", session), stamp: None, note: None },
            hooks: NoteFile { path: spool.file("hooks", session), stamp: None, note: None },
        }
    }

    /// Returns whether either has changed.
    pub fn refresh(&mut self) -> bool {
        self.status.refresh() | self.hooks.refresh()
    }
}

impl<T: DeserializeOwned + PartialEq> NoteFile<T> {
    /// A file that is half written, or has been pruned, leaves what was read of it.
    fn refresh(&mut self) -> bool {
        let Some(stamp) = Stamp::of(&self.path).ok().filter(|it| Some(*it) != self.stamp) else {
            return false;
        };
        let is_reliable = stamp.is_reliable();
        let bytes = match files::read_small(&self.path, LARGEST_NOTE) {
            Err(error) if files::is_temporary(&error) => return false,
            read => read.unwrap_or_default(),
        };
        self.stamp = if is_reliable { Some(stamp) } else { None };
        let note = decode(&bytes);
        if note.is_none() || note == self.note {
            return false;
        }
        self.note = note;
        true
    }
}
