//! Puts `testdata/home-0.1.0` into a sandbox. The README there explains its placeholders.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use bellboard_os::process::{Processes, System};
use bellboard_sandbox::{Agent, Sandbox, Terminal, feed};
use jiff::{SignedDuration, Timestamp};

use super::github::{GitHub, sandbox_with_github};

/// The home was left this long ago, which makes a reminder due.
const AGE: SignedDuration = SignedDuration::from_hours(1);

const MAKE_FOLDERS: &str = "
mkdir docs shop .claude-spooled .claude-handed-over; cd app
git worktree add --detach .claude/worktrees/fix-pr-7 origin/topic
git worktree add --detach .claude/worktrees/fix-pr-8 origin/topic
echo draft > .claude/worktrees/fix-pr-8/draft";

pub struct ReleasedHome {
    pub sandbox: Sandbox,
    pub github: GitHub,
    /// It shows the mark of a session that has ended since.
    pub terminal: Terminal,
    /// The live processes that the files name.
    pub processes: BTreeMap<&'static str, Agent>,
    opened_at: Timestamp,
}

fn fixture() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata/home-0.1.0")
}

impl ReleasedHome {
    pub fn open() -> ReleasedHome {
        let (sandbox, github) = sandbox_with_github();
        sandbox.script(MAKE_FOLDERS);
        let names = ["seen", "unseen", "muted", "waiting", "fixer", "window"];
        let home = ReleasedHome {
            processes: names.map(|name| (name, sandbox.agent_in("unwatched"))).into(),
            terminal: sandbox.terminal(),
            opened_at: Timestamp::now(),
            sandbox,
            github,
        };
        home.copy(Path::new(""));
        home.sandbox.script("chmod 700 bellboard/run/*; chmod +x bellboard/bin/bellboard");
        home
    }

    /// Fills in the placeholders of a text.
    pub fn expand(&self, text: &str) -> String {
        self.expand_as_of(text, self.opened_at - AGE)
    }

    fn copy(&self, path: &Path) {
        let source = fixture().join(path);
        if source.is_dir() {
            for entry in fs::read_dir(source).unwrap() {
                self.copy(&path.join(entry.unwrap().file_name()));
            }
            return;
        }
        let target = self.expand(&path.to_str().unwrap().replace("dot-", "."));
        // A handover holds for less than a minute.
        let is_handover = path.ends_with("handover.json");
        let left_at = if is_handover { self.opened_at } else { self.opened_at - AGE };
        match String::from_utf8(fs::read(source).unwrap()) {
            Ok(text) => self.sandbox.write(&target, self.expand_as_of(&text, left_at)),
            Err(binary) => self.sandbox.write(&target, binary.as_bytes()),
        };
    }

    fn expand_as_of(&self, text: &str, left_at: Timestamp) -> String {
        let mut parts = text.split("{{");
        let mut expanded = parts.next().unwrap().to_owned();
        for part in parts {
            let (placeholder, rest) = part.split_once("}}").unwrap();
            expanded += &self.value_of(placeholder, left_at);
            expanded += rest;
        }
        expanded
    }

    fn value_of(&self, placeholder: &str, left_at: Timestamp) -> String {
        let home = self.sandbox.home().to_str().unwrap();
        let real_home = self.sandbox.real_home().display().to_string();
        let (name, argument) = placeholder.split_once(' ').unwrap_or((placeholder, ""));
        let time = || left_at + SignedDuration::from_secs(argument.parse().unwrap());
        match name {
            "home" => home.into(),
            "home-name" => home.replace(|c: char| !c.is_ascii_alphanumeric(), "-"),
            "domain" => {
                let domain = System.domain();
                fnv(&format!("{}:{}", domain.machine, domain.namespace.as_deref().unwrap_or("")))
            }
            "github" => self.github.address.to_string(),
            "tip" => self.github.tip(),
            "pid" => self.pid(argument).to_string(),
            "start" => System.find(self.pid(argument)).unwrap().id.start.to_string(),
            "time" => time().strftime("%Y-%m-%dT%H:%M:%S").to_string(),
            "second" => time().as_second().to_string(),
            "hash" => fnv(&format!("{home}/{argument}")),
            "account" => self.sha256(&format!("{real_home}/.claude\0account organization"), 32),
            "settings-path" => self.sha256(&format!("{home}/.claude/settings.json"), 12),
            "digest" => {
                let text = fs::read_to_string(fixture().join(argument)).unwrap();
                self.sha256(&self.expand(&text), 32)
            }
            _ => panic!("unknown placeholder {placeholder}"),
        }
    }

    fn pid(&self, name: &str) -> u32 {
        if name == "shell" { self.terminal.pid } else { self.processes[name].pid }
    }

    /// The hashes are not taken from Bellboard's own code, so that a change to that fails a test.
    fn sha256(&self, text: &str, digits: usize) -> String {
        feed(self.sandbox.shell("PATH=/usr/bin:/bin sha256sum"), text).stdout[..digits].to_owned()
    }
}

fn fnv(text: &str) -> String {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for byte in text.bytes() {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    }
    format!("{:012x}", hash >> 16)
}
